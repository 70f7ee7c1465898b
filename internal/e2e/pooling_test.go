package e2e_test

import (
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson/onepile"
)

func TestFindingsSpeakOfThePooledStrip(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		site.SampleLesson(teacher, "trays1")
		class := pairUnder(site, teacher, "Small", onepile.Coins)
		class.Play(3, 3, 3, 3, 3, 3, 2, 1)
		console := class.Reach("strip1").Says("Act one: this class’s strip did not sink at 9 and 21")
		Equal(t, "a finding, though every pooled trap sank", console.Press("pool", "on").Has(".finding"), false)
		class.Reach("ended")
		Equal(t, "one in the notes", strings.Contains(teacher.Get(class.Console+"/notes").Body, "did not sink"), false)

		next := pairUnder(site, site.Teacher("other@school.example"), "First", onepile.Coins)
		next.Play(3, 3, 3, 3, 3, 3, 2, 1)
		next = pairUnder(site, next.Teacher, "Second", onepile.Coins)
		next.Play(3, 3, 3, 3, 3, 3, 2, 1)
		const finding = "Act one: the pooled strip did not sink at 9 and 21. From 21 the mover won 2 and lost 0."
		next.Reach("strip1").Press("pool", "on").Says(finding)
		next.Teacher.Get(next.Console + "/notes").Says(finding)
	})
}

func TestPoolsCountOnlyTheClassesThatTookPart(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		site.SampleLesson(teacher, "trays1")
		small := pairUnder(site, teacher, "Small", onepile.Coins)
		small.Reach("strip1").Press("pool", "on")
		Equal(t, "pooled with no games of act two", strings.Contains(small.Reach("strip2").Text(".copy"), "Pooled"), false)
		teacher.Post(small.Console+"/delete", nil)

		site.SampleLesson(teacher, "ended")
		class := site.Class(teacher, 2, nil)
		page := teacher.Get("/sessions/compare?show=all").Says("Pooled: 2 sessions together", "Left out: 1 session", "29 of 30 answered")
		Equal(t, "pooled students", page.Text(".pooled td"), "60")
		Equal(t, "act one's source", strings.Contains(page.Text(`[data-act="1"]`), "from 2 sessions"), true)
		Equal(t, "act two's source", strings.Contains(page.Text(`[data-act="2"]`), "from 1 session."), true)

		class.Reach("strip1").Press("pool", "on").Says("Pooled with 2 earlier classes")
		class.Reach("strip2").Says("Pooled with 1 earlier class:")
	})
}
