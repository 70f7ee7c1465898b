//go:build unix

package main

import (
	"fmt"
	"testing"

	. "lastcoin/internal/e2e/webtest"
)

func TestHomeworkThatWasShownSurvivesAKill(t *testing.T) {
	t.Parallel()
	p := startInstalled(t)
	teacher, _ := p.setUp()
	class := p.class(teacher, 0)
	link := class.Door + "/homework/lesson"
	teacher.Get(class.Console+"/homework").Press("homework", "on")
	student := p.visitor()
	page := student.Get(link)
	for _, step := range []string{"act1", "rung2", "ended"} {
		if page = page.GoOnTo(step); step != "ended" {
			page = page.GoOn() // a take, and then a pick
		}
		p.kill()
		p.start()
		shown := page.Find("#run").Text()
		page = student.Get(link)
		Equal(t, fmt.Sprint("the page after a kill at ", step), page.Find("#run").Text(), shown)
	}
	Equal(t, "finished", teacher.Get(class.Console+"/results").Text(`[data-part="lesson"] td:nth-of-type(2)`), "1")
}
