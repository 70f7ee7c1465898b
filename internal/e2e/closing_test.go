package e2e_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
)

func TestTheTreeReturnsToWhereTheClassWas(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		class := site.SampleLesson(site.Teacher("teacher@school.example"), "strip2")
		Equal(t, "it is offered before the debrief", class.Press().Has(Button("action", "tree")), false)
		Equal(t, "it is pictured before the debrief", class.Teacher.Get(class.Console+"/slides").Has(`img[src*="_tree"], img[src*="_curve"]`), false)
		question := func() int { return class.Projector().Number("[data-question]", "data-question") }
		class.Reach("ended")
		class.Press("back", "back")

		class.Press("tree").Says("subgame")
		class.Press("next", "next", "next", "back", "next").Says("A strategy is")
		site.Stop()
		site.Start()
		class.Press("next", "next", "next").Says("subgame-perfect")
		class.Projector().Says("From 5, the second mover wins")
		class.Press("next", "next").Says("223317")
		Equal(t, "games lost from 5", class.Projector().Number(`[data-coins="5"]`, "data-lost"), 46)
		class.Press("next")
		Equal(t, "the question after the last page", question(), 4)
		class.Press("tree", "back")
		Equal(t, "the question before the first page", question(), 4)
		class.Press("tree", "next", "curve", "return")
		Equal(t, "the question after leaving early", question(), 4)

		console := class.Press("tree", "check")
		Equal(t, "the tree is on show during the check", class.Projector().Has("#tree"), false)
		Equal(t, "it is offered during the check", console.Has(Button("action", "tree")), false)
		class.RestAnswer()
		class.Press("next", "next", "curve", "next", "next")
		Equal(t, "the step after the curve", class.Projector().Says("Start at the end").Step(), "ended")

		class.Press("tree", "end", "end")
		Equal(t, "a closed session shows the tree", class.Projector().Has("#tree"), false)
		Equal(t, "a closed session offers a game", class.Press().Has("[name=control]"), false)
		pictures := class.Teacher.Get(class.Console + "/slides").Find(`img[src*="_tree"], img[src*="_curve"]`)
		Equal(t, "pictures", pictures.Length(), 9+2)
		for _, picture := range pictures.EachIter() {
			Equal(t, "a picture's status", class.Teacher.Get(picture.AttrOr("src", "")).Status, http.StatusOK)
		}
	})
}

func TestTheCurveFollowsTheCountsAndThePool(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		class := site.SampleLesson(teacher, "debrief")
		class.Press("curve")
		board := class.Projector().Says("Act one: 21 coins", "46 finished games", "beat luck")
		Equal(t, "the board's points", board.Text(".point text"), teacher.Get(class.Console+"/results").Text(`[data-curve="1"] .point text`))
		verdict := board.Text(".note")
		class.Press("next")
		class.Projector().Says("41 finished games", "We beat luck all the way back to 22.")
		class.Press("end", "end")

		small := site.Class(teacher, 2, nil)
		small.Reach("act1")
		small.PlayMany(2)
		small.Reach("debrief")
		console := small.Press("curve")
		small.Projector().Says("2 finished games", "Too few games to tell.")
		console.Press("pool", "on")
		site.Stop()
		site.Start()
		small.Projector().Says("Pooled with 1 earlier class: 48 finished games", verdict)
	})
}

func TestEveryLessonClosesWithTheCurveAndAGameEvenOnPaper(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		for _, plan := range lessons.Published() {
			class := paperClass(site, teacher, plan)
			Equal(t, "the tree is offered", class.Reach("debrief").Has(Button("action", "tree")), plan.Lesson == "one")
			class.Press("curve")
			for range plan.Acts {
				class.Projector().Says("0 finished games", "Too few games to tell.")
				class.Press("next")
			}

			console := class.Press().Press("control", "start").Press("control", "another")
			class.Projector().Says("The class against the computer", "first or second?")
			game := lesson.Game{Rules: plan.Rules, Start: plan.Unplayed()[1]}
			seat := lesson.Favourite(game.Rules, game.Start)
			console.Press("control", seat.Other().String()).Press("control", "undo").Press("control", seat.String())
			site.Stop()
			site.Start()
			for game = game.AgainstHouse(seat); !game.Over(); game = game.AgainstHouse(seat) {
				move := lesson.HouseMove(game.Rules, game.Position())
				left := class.Projector().Says("The class’s turn").Find(".remaining b:not(.before)").Text()
				Equal(t, "coins left", left, strings.ReplaceAll(game.Position().String(), ", ", ""))
				class.Press().Press("take", game.Written(move))
				game, _ = game.Play(move)
			}
			class.Projector().Says("The class won!")

			class.Press().Press("control", "start").Press("control", "volunteer").Press("control", "second")
			class.Projector().Says("The volunteer’s turn")
			class.Press("next")
			Equal(t, "the question after the game", class.Projector().Number("[data-question]", "data-question"), 1)
			for _, act := range plan.Acts {
				Equal(t, fmt.Sprint("games in act ", act.Act.Number()), summaryCell(t, class, act.Act.Number(), "games"), 0)
			}
		}
	})
}

func TestThePlansPicturesOfTheTreeFollowTheRules(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		class := site.Class(teacher, 0, url.Values{"rules": {"custom"}, "max": {"6"}, "start": {"22"}})
		plan := teacher.Get(class.Console+"/plan").Says("Ways to close", "subgame-perfect")
		picture := teacher.Get(plan.Find(`img[src*="_tree"]`).AttrOr("src", ""))
		Equal(t, "its title", picture.Find("title").First().Text(), "From 4, the first mover wins")
	})
}
