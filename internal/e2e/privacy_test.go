package e2e_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

var (
	beforeThePen = []string{"lobby", "rules", "act1", "trays1", "strip1"}
	giveaways    = regexp.MustCompile(`(?i)trap|induction|ring-|missed|stuck|/solo|/explore`)
	// A view's number and the milliseconds on its clock say nothing about the game.
	incidental = regexp.MustCompile(`(data-view|data-left|name="once" value)="[^"]*"|role="timer"[^<]*`)
)

func checkBoardKeptItsSecrets(t *testing.T, views []*Page) {
	t.Helper()
	ringed := map[string]string{"rung1": "1", "rung2": "1", "rung3": "5 1", "rung4": "21 17 13 9 5 1", "strip2": "21 17 13 9 5 1"}
	for _, view := range views {
		step := view.Step()
		if found := giveaways.FindString(view.Body); found != "" && slices.Contains(beforeThePen, step) {
			t.Errorf("the board holds %q at %s", found, step)
		}
		if view.Has("[data-pile], form, #controls") || step == "predict" && view.Has("[data-predicted]") {
			t.Errorf("the board holds a game, a control or the split at %s", step)
		}
		var rings []string
		for _, column := range view.Find("[data-trap]").EachIter() {
			rings = append(rings, column.AttrOr("data-coins", ""))
		}
		Equal(t, "the rings at "+step, strings.Join(rings, " "), ringed[step])
	}
}

func TestTheBoardIsSentNothingAboutAGameInPlay(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
		class.Reach("act1")
		page := class.Projector()
		stream := page.Watch()
		class.Play(3, 3, 3, 3, 3, 3, 2)
		time.Sleep(2 * time.Second)
		Equal(t, "views streamed during a game", len(stream.Views()), 1)
		Equal(t, "the page during a game", incidental.ReplaceAllString(class.Projector().Body, ""), incidental.ReplaceAllString(page.Body, ""))
		class.Play(1)
		checkTrays(t, stream.View(), 1, 0)
	})
}

func TestAPhoneIsSentNothingAboutAnotherPair(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		// One student plays the house, while the only pair plays or does not.
		transcript := func(email string, takes ...int) string {
			class := site.Class(site.Teacher(email), 2, nil)
			class.Reach("act1")
			stream := class.Join().Watch()
			class.Play(takes...)
			var all strings.Builder
			for console := class.Press(); console.Step() != "ended"; console = console.Press("action", "next") {
				all.WriteString(class.Phone(2).Body + stream.View().Body)
			}
			code := class.Door[strings.LastIndex(class.Door, "/"):]
			return incidental.ReplaceAllString(strings.ReplaceAll(all.String(), code, ""), "")
		}
		if transcript("idle@school.example") != transcript("busy@school.example", 3, 3, 3, 3, 3, 3, 2, 1) {
			t.Error("what a phone is sent depends on another pair's game")
		}
	})
}

func TestNothingGivesATrapAwayBeforeThePen(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
		pages := []*Page{site.Visitor().Get(class.Door)}
		phone, board := class.Phone(0).Watch(), class.Projector().Watch()
		for _, step := range append(slices.Clone(beforeThePen), "rung1", "rung2", "rung3") {
			class.Reach(step)
			if step == "act1" {
				class.Play(1, 3, 2, 2, 3, 2, 3, 1, 3, 1)
			}
			Settle()
			pages = append(pages, class.Phone(0), class.Phone(1))
			if slices.Contains(beforeThePen, step) {
				pages = append(pages, class.Projector(), class.Teacher.Get(class.Board))
			}
		}
		for _, page := range append(pages, phone.Views()...) {
			if found := giveaways.FindString(page.Body); found != "" {
				t.Errorf("%s holds %q at %s", page.URL.Path, found, page.Step())
			}
			// A stylesheet or script could hide the pattern in a selector or a sum.
			for _, asset := range page.Find("link[rel=stylesheet], script[type=module]").EachIter() {
				source := site.Visitor().Get(asset.AttrOr("href", asset.AttrOr("src", ""))).Body
				if found := regexp.MustCompile(`(?i)\btrap|nth-child\(\d+n|[a-z)] ?% ?4\b`).FindString(source); found != "" {
					t.Errorf("an asset of %s holds %q", page.URL.Path, found)
				}
			}
		}
		checkBoardKeptItsSecrets(t, board.Views())

		class.Reach("rung4")
		phone.View().Says("left a trap")
	})
}

func TestTheTeachersNotesStayOnTheConsole(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
		settings := sessiontest.Settings()
		for _, place := range sessiontest.Steps() {
			page := class.Reach(place.ID)
			if place.Page > 0 {
				page = class.Press("next")
			}
			prompt := session.Frame{Plan: settings.Plan, Step: place, Words: settings.Book()}.Prompt()
			page.Says(prompt.Ask.String())
			Equal(t, "the answer behind Show", page.Text(".now details:not([open]) p"), prompt.Answer.String())
			for _, public := range []*Page{class.Projector(), class.Teacher.Get(class.Board), class.Phone(0)} {
				for _, note := range []string{prompt.Advice.String(), prompt.Answer.String()} {
					if note != "" && strings.Contains(public.Text("body"), note) {
						t.Errorf("%s holds the note %q", public.URL.Path, note)
					}
				}
			}
		}
	})
}
