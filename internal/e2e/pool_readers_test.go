package e2e_test

import (
	"net/url"
	"testing"

	. "lastcoin/internal/e2e/webtest"
)

func TestAPoolEndsWhenACoTeacherMayNotReadAClassInIt(t *testing.T) {
	t.Parallel()
	coTeach := func(earlier *Class) { addCoTeacher(earlier, assistantsEmail) }
	share := func(earlier *Class) { shareResults(earlier, "on") }
	remove := func(earlier, _ *Class, _ *Visitor) { removeCoTeacher(earlier, assistantsEmail) }
	join := func(email string) func(_, _ *Class, _ *Visitor) {
		return func(_, class *Class, _ *Visitor) { addCoTeacher(class, email) }
	}
	for name, c := range map[string]struct {
		grant  func(earlier *Class)
		change func(earlier, class *Class, assistant *Visitor)
		pooled bool
	}{
		"removed":   {coTeach, remove, false},
		"left":      {coTeach, func(earlier, _ *Class, assistant *Visitor) { assistant.Post(earlier.Console+"/leave", nil) }, false},
		"withdrawn": {share, func(earlier, _ *Class, _ *Visitor) { shareResults(earlier, "off") }, false},

		"removed, but it is shared":       {func(earlier *Class) { coTeach(earlier); share(earlier) }, remove, true},
		"joined by a stranger to it":      {coTeach, join(headsEmail), false},
		"joined by one who may read it":   {share, join(headsEmail), true},
		"joined by one who is on already": {coTeach, join(assistantsEmail), true},
	} {
		t.Run(name, func(t *testing.T) {
			Run(t, func(t *testing.T, site *Site) {
				teacher, assistant := site.Teacher(ownersEmail), site.Teacher(assistantsEmail)
				site.Teacher(headsEmail)
				earlier, class := playedClass(site, teacher, "Earlier"), playedClass(site, teacher, "Together")
				addCoTeacher(class, assistantsEmail)
				c.grant(earlier)
				console := class.Press().Press("pool", "on").Says("Pooled with 1 earlier class:")
				board := class.Projector().Watch()

				c.change(earlier, class, assistant)
				Settle()
				Equal(t, "the open board is pooled", isPooled(board.View()), c.pooled)
				Equal(t, "offered again", class.Press().Has(Button("pool", "on")), false)
				site.Stop()
				site.Start()
				Equal(t, "pooled after a restart", isPooled(assistant.Get(console.URL.String())), c.pooled)
			})
		})
	}
}

func TestAnOwnerCannotPoolWhatACoTeacherMayNotRead(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher(ownersEmail)
		site.Teacher(assistantsEmail)
		playedClass(site, teacher, "Private")
		class := playedClass(site, teacher, "Together")
		addCoTeacher(class, assistantsEmail)
		for _, scope := range []string{"on", "school"} {
			Equal(t, "pooled "+scope, isPooled(teacher.Post(class.Console+"/pool", url.Values{"pool": {scope}})), false)
		}
		removeCoTeacher(class, assistantsEmail)
		class.Press().Press("pool", "on").Says("Pooled with 1 earlier class:")
		teacher.Get(class.Console + "/share").Says("switches the pool off")
	})
}

func TestSharedResultsLeaveOutTheirPool(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher, head := site.Teacher(ownersEmail), site.Teacher(headsEmail)
		playedClass(site, teacher, "Private")
		class := playedClass(site, teacher, "Shared")
		shareResults(class, "on")
		read := func() string {
			return head.Get(class.Console+"/results").Text("main") + head.Get(class.Console+"/strip.csv").Body
		}
		alone := read()
		class.Press().Press("pool", "on").Says("Pooled with 1 earlier class:")
		Equal(t, "what a reader gets", read(), alone)
	})
}
