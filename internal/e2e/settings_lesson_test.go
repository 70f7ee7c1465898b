package e2e_test

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session/sessiontest"
	"lastcoin/internal/words"
	"lastcoin/views/setup"
)

func TestALessonUnderOtherRules(t *testing.T) {
	for query, want := range map[string]struct {
		start  int
		game   []int // the second mover wins act one with it
		ladder string
	}{
		"rules=flags":                            {20, []int{1, 3, 2, 2, 3, 1, 1, 3, 2, 2}, "201612840"},
		"rules=custom&max=6&last=loses&start=15": {15, []int{6, 1, 2, 5, 1}, "1581"},
	} {
		webtest.Run(t, func(t *testing.T, site *webtest.Site) {
			typed, _ := url.ParseQuery(query + "&act1=30&act2=20s")
			class := site.Class(site.Teacher("teacher@school.example"), 2, typed)

			class.Reach("act1")
			webtest.Equal(t, "act one's pile", class.Phone(0).Pile(), want.start)
			class.Play(want.game...)
			time.Sleep(31 * time.Second)
			webtest.Equal(t, "after act one's clock", class.Projector().Step(), "trays1")
			webtest.Equal(t, "won by the second mover", class.Projector().Number("[data-tray=second]", "data-count"), 1)

			class.Reach("act2")
			webtest.Equal(t, "act two's pile", class.Phone(0).Pile(), want.start+1)
			class.Play(append([]int{1}, want.game...)...)
			time.Sleep(21 * time.Second)
			webtest.Equal(t, "after act two's clock", class.Projector().Step(), "trays2")
			webtest.Equal(t, "won by the first mover", class.Projector().Number("[data-tray=first]", "data-count"), 1)

			class.Reach("ended")
			webtest.Equal(t, "the traps", class.Projector().Text("#ladder"), want.ladder)
		})
	}
}

func TestTeachersWordsStayTextOnPagesAndStreams(t *testing.T) {
	const (
		typed = "<mark>\"'&amp;</mark>\r\n\r\nevent: ping\rdata: %s مرحبا שלום"
		shown = "<mark>\"'&amp;</mark> event: ping data: %s مرحبا שלום"
	)
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		form := url.Values{}
		for _, entry := range words.Versions(lessons.Default().Wording) {
			form.Set(setup.WordField(entry.Name), typed+" "+entry.Placeholders())
		}
		class := site.Class(site.Teacher("teacher@school.example"), 2, form)
		board, phone := class.Projector().Watch(), class.Phone(0).Watch()
		for _, step := range sessiontest.Steps() {
			console := class.Reach(step.ID)
			webtest.Settle()
			for _, page := range []*webtest.Page{class.Projector(), board.View(), class.Phone(0), phone.View(), console} {
				webtest.Equal(t, "step", page.Says(shown).Step(), step.ID)
				webtest.Equal(t, "markup got through", page.Has("mark"), false)
				webtest.Equal(t, "a brace is shown", strings.ContainsAny(page.Text("[data-step]"), "{}"), false)
			}
		}
	})
}
