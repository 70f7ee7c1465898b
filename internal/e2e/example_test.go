package e2e_test

import (
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
)

func TestAGameOnTheBoardIsInNoCount(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		for _, plan := range lessons.Published() {
			class := paperClass(site, teacher, plan)
			Equal(t, "it is offered in the lobby", teacher.Get(class.Board).Has("[name=example]"), false)
			class.Reach("rules")
			board := teacher.Get(class.Board).Press("control", "start").Says("First mover’s turn")

			game := plan.NewGame(0)
			board.Press("take", game.Written(lesson.Move{Take: 3}))
			board.Press("take", game.Written(lesson.Move{Take: 3})) // a second tap
			site.Stop()
			site.Start()
			watching := class.Projector().Says("Second mover’s turn")
			Equal(t, "coins after one take", watching.Find("#example i").Length(), game.Start.Total()-3)
			Equal(t, "a board that only watches has buttons", watching.Has("#example button"), false)

			console := class.Press().Press("control", "undo")
			for !game.Over() {
				move := lesson.HouseMove(game.Rules, game.Position())
				game, _ = game.Play(move)
				console = console.Press("take", game.Written(move))
			}
			class.Projector().Says("Second mover won")

			class.Reach("act1")
			checkTrays(t, class.Projector(), 0, 0)
			console.Press("control", "start") // a late press
			Equal(t, "the rules are back", class.Press("pause", "back").Has("#rules"), true)
			Equal(t, "games", summaryCell(t, class, 1, "games"), 0)
		}
	})
}
