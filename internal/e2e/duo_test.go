package e2e_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"lastcoin/internal/e2e/webtest"
)

// sharedClass has two on its first device.
func sharedClass(site *webtest.Site, lesson string) *webtest.Class {
	teacher := site.Teacher("teacher@school.example")
	class := site.ClassAt(teacher.Post("/sessions/new", url.Values{"lesson": {lesson}}), 0)
	class.Press("devices-shared").Says("tap Two of us")
	class.JoinTwo().Says("You’re both in", "Triangle", "Square")
	return class
}

func TestTheDoorOffersTwoOnlyWhereDevicesAreShared(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 1, nil)
		two := webtest.Button("join", 2)
		webtest.Equal(t, "offered by default", site.Visitor().Get(class.Door).Has(two) || class.Phone(0).Has(two), false)

		class.Press("devices-shared")
		class.Projector().Says("Sit in twos")
		oldDoor := site.Visitor().Get(class.Door).Says("Just me", "Two of us")
		class.Phone(0).Press("join", 2).Says("You’re both in")
		class.Press().Says("Joined2", "Connected2")
		class.Phone(0).Press("join", 1).Says("You’re in")

		class.Press("devices-each")
		refused := oldDoor.Press("join", 2)
		webtest.Equal(t, "a door that was left open", refused.Status, http.StatusConflict)
		refused.Press("join", 1)
		class.Press().Says("Joined2")
	})
}

func TestNewCodeTurnsOutBothOnADevice(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		class := sharedClass(site, "one")
		console := class.Press("newcode", "newcode").Says("Joined0")
		class.Students[0].Get(site.ClassAt(console, 0).Door).Press("join", 2)
		site.Stop()
		site.Start()
		class.Press().Says("Joined2")
	})
}

func TestTwoPlayOnOneScreenAcrossARestart(t *testing.T) {
	for lesson, move := range map[string]string{"one": "1", "many": "A1"} {
		webtest.Run(t, func(t *testing.T, site *webtest.Site) {
			class := sharedClass(site, lesson)
			class.Reach("act1")
			stream := class.Phone(0).Watch()
			first := class.Phone(0).Says("Triangle’s turn", "Game 1 · Triangle moves first")
			next := first.Press("take", move).Says("Square’s turn", "Triangle took 1")
			webtest.Equal(t, "a move to tap at once", next.Has("[name=take]:not([disabled])"), false)
			time.Sleep(time.Second)
			webtest.Equal(t, "a move to tap a second later", stream.View().Has("[name=take]:not([disabled])"), true)

			for _, query := range []string{"", "?side=triangle"} {
				class.Students[0].Post(class.Door+query, url.Values{"game": {"1"}, "turn": {"1"}, "take": {move}}).Says("Square’s turn")
			}
			unknown := class.Students[0].Post(class.Door+"?side=circle", url.Values{"game": {"1"}, "turn": {"1"}, "take": {move}})
			webtest.Equal(t, "an unknown side", unknown.Status, http.StatusBadRequest)

			site.Stop()
			site.Start()
			class.Phone(0).Says("Square’s turn").Press("take", move).Says("Triangle’s turn", "Square took 1")
			records := class.Reach("trays1")
			records.Says("Joined2")
			webtest.Equal(t, "games in the two records", class.Phone(0).Find(".records section article").Length(), 2)
		})
	}
}

func TestTwoSeeTheirChancesAsThePenFinishes(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		class := sharedClass(site, "one")
		class.Reach("act1")
		for range 7 { // Square faces 18, 12 and 6, and leaves a trap only from 12
			class.Phone(0).Press("take", 3)
			time.Sleep(time.Second)
		}
		class.Reach("rung4")
		records := class.Phone(0).Says("You left a trap 1 time in 3 chances")
		webtest.Equal(t, "the heading that follows Look up", records.Text(".records > h2"), "Your turns")
	})
}

func TestEachOfTwoPredictsUnseen(t *testing.T) {
	for _, lesson := range []string{"one", "many"} {
		webtest.Run(t, func(t *testing.T, site *webtest.Site) {
			class := sharedClass(site, lesson)
			class.Reach("predict")
			cover := class.Phone(0).Says("One at a time").Press("hand", "triangle").Press("seat", "first").Says("Triangle Answered", "Square Tap to answer")
			webtest.Equal(t, "choices on the cover", cover.Has("[name=seat]"), false)
			peek := cover.Press("hand", "triangle")
			webtest.Equal(t, "the choice, to whoever taps the other's shape", peek.Has("[aria-pressed=true]"), false)
			peek.Press("hand", "").Press("hand", "square").Press("seat", "second").Says("You have both answered")
			class.Projector().Says("2 of 2 answered")

			class.Press("bell", "bell")
			class.Phone(0).Says("Your own answers").Press("hand", "square").Says("You chose to move second").
				Press("hand", "").Press("hand", "triangle").Says("You chose to move first")
		})
	}
}

func TestAPreviewFollowsTheChoiceOfDevices(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		page := site.Teacher("teacher@school.example").Get("/preview").Press("action", "devices-shared").Says("You’re both in", "Joined30")
		page = page.Press("action", "devices-each").Says("You’re in", "Joined30").Press("action", "devices-shared")
		page.Press("action", "next").Press("action", "next").Says("Triangle’s turn").Press("take", 2).Says("Triangle took 2")
	})
}

func TestEachOfTwoVotesAndTakesTheCheckUnseen(t *testing.T) {
	for lesson, withVote := range map[string]string{"one": "rung1", "many": "rung2"} {
		webtest.Run(t, func(t *testing.T, site *webtest.Site) {
			class := sharedClass(site, lesson)
			// answer has a side pick the first choice of each open poll, and then put the device down.
			answer := func(side string) {
				t.Helper()
				page := class.Phone(0).Press("hand", side)
				webtest.Equal(t, "picks on "+side+"'s fresh screen", page.Has("[aria-pressed=true]"), false)
				for _, poll := range page.Find(".poll").Map(func(_ int, s *goquery.Selection) string { return s.AttrOr("id", "") }) {
					page = page.Submit(fmt.Sprintf("[id=%q] button:first-of-type", poll), nil)
				}
				if page.Has("#holder") {
					page = page.Press("hand", "")
				}
				webtest.Equal(t, "choices on the cover", page.Has(".poll"), false)
			}
			class.Reach(withVote)
			class.Teacher.Get(class.Board).Press("action", "ask")
			answer("triangle")
			class.Projector().Says("1 of 2")
			answer("square")
			class.Projector().Says("2 of 2")

			class.Reach("debrief")
			class.Teacher.Get(class.Board).Press("action", "check")
			answer("square")
			site.Stop()
			site.Start()
			class.Phone(0).Says("Triangle Tap to answer", "Square Answered").Press("hand", "triangle")
			class.Press("bell", "bell")
			cover := class.Phone(0).Says("Your own answers")
			webtest.Equal(t, "marks on the cover", cover.Has("#marks"), false)
			triangles := cover.Press("hand", "triangle").Says("0 of 3")
			squares := triangles.Press("hand", "").Press("hand", "square")
			webtest.Equal(t, "the two had the same questions", triangles.Text("#marks li p:first-child") == squares.Text("#marks li p:first-child"), false)
		})
	}
}
