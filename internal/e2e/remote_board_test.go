package e2e_test

import (
	"net/url"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson/lessons"
)

func TestAStudentsOwnBoardShowsWhatTheProjectorDoes(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		for _, plan := range lessons.Published() {
			class := site.ClassAt(teacher.Get("/sessions/new?"+url.Values{"lesson": {plan.Lesson}}.Encode()).Submit("main button.primary", nil), 2)
			asked := false
			for _, step := range plan.Steps {
				class.Reach(step.ID)
				remote, inRoom, projector := class.Phone(0), class.Phone(1), class.Projector()
				Equal(t, step.ID+": the offer", inRoom.Has("#show-board"), inRoom.Text("h1") == "Look up")
				Equal(t, step.ID+": a board that was not asked for", strings.Contains(inRoom.Body, "remote-board"), false)
				if !asked && remote.Has("#show-board") {
					remote, asked = class.Students[0].Get(remote.Link("#show-board")), true
				}
				Equal(t, step.ID+": the board is shown", remote.Has("#board"), asked && !step.Timed())
				Equal(t, step.ID+": what stays up", remote.Text("#reminder"), projector.Text("#reminder"))
				if remote.Has("#board") {
					Equal(t, step.ID+": its title", remote.Text("#board h1"), projector.Text("#board h1"))
					Equal(t, step.ID+": its figure", figureText(remote), figureText(projector))
					Equal(t, step.ID+": its rings", remote.Find("[data-trap]").Length(), projector.Find("[data-trap]").Length())
				}
			}
			Equal(t, "in the student's language", class.Students[0].Get(class.Door+"?lang=de").Text("#hide-board"), "Tafel ausblenden")
			class.Students[0].Get(class.Phone(0).Link("#hide-board"))
			Equal(t, "after it was hidden", class.Phone(0).Has("#board"), false)
		}
	})
}

// figureText leaves out a grid's legend, which a small screen sets differently.
func figureText(board *Page) string {
	legend := strings.NewReplacer("pileA", "A", "pileB", "B", "Moverwon/moverlost.Darkerlostmoreoften.", "")
	return legend.Replace(strings.ReplaceAll(board.Text("#stage"), " ", ""))
}
