package e2e_test

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
)

const slipOf21 = "3 3 3 3 3 3 2 1"

func noDevices() url.Values { return url.Values{"devices": {"none"}} }

func deskOf(class *Class) *Page { return class.Teacher.Get(class.Console + "/paper") }

func enterGame(desk *Page, takes string) *Page {
	return desk.Submit("#slip button", url.Values{"takes": {takes}})
}

// anyGame returns the takes of a whole game of an act.
func anyGame(plan *lesson.Plan, act lesson.Act) string {
	game := plan.NewGame(act)
	for !game.Over() {
		game, _ = game.Play(lesson.HouseMove(game.Rules, game.Position()))
	}
	return game.Takes()
}

func TestARefusedGameStaysInTheField(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 0, noDevices())
		refused := func(takes, why string) {
			t.Helper()
			page := enterGame(deskOf(class), takes)
			Equal(t, "status", page.Status, http.StatusUnprocessableEntity)
			Equal(t, "the field", page.Find("#takes").AttrOr("value", ""), takes)
			if got := page.Text("#takes-problem"); !strings.Contains(got, why) {
				t.Errorf("%q: got %q, want %q", takes, got, why)
			}
		}
		refused(slipOf21, "once their act has started")
		class.Reach("act1")
		refused("3,1,4", "Take 3 is 4")
		refused("312", "after take 3")
		refused(`3 "><b>`, "Take 2 is B")
		Equal(t, "games", summaryCell(t, class, 1, "games"), 0)
	})
}

func TestAGameOnPaperCountsOnceAndCanBeUndone(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
		class.Reach("act1")
		class.Play(3, 3, 3, 3, 3, 3, 3)
		first := deskOf(class)
		enterGame(first, slipOf21)
		enterGame(first, slipOf21)
		site.Stop()
		site.Start()
		enterGame(first, slipOf21)
		checkTrays(t, class.Projector(), 1, 1)

		class.Reach("strip1")
		listed := enterGame(deskOf(class), slipOf21).Says("3 games", "Act one, slip 2: first mover won")
		Equal(t, "entries, none of them played on a device", listed.Find(".entered li").Length(), 2)
		Equal(t, "the starting column", class.Projector().Number(`[data-coins="21"]`, "data-won"), 2)

		listed.Press("undo", 0)
		listed.Press("undo", 0).Says("Undone")
		site.Stop()
		site.Start()
		checkTrays(t, class.Projector(), 1, 1)
		Equal(t, "games", summaryCell(t, class, 1, "games"), 2)
		Equal(t, "of them on paper", summaryCell(t, class, 1, "paper_games"), 1)
		class.Teacher.Get(class.Console+"/results").Says("2 finished games", "That includes 1 game on paper.")
	})
}

func TestLateSlipsAndHandsAreTakenUntilTheSessionIsDeleted(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 0, noDevices())
		class.Reach("rung1").Says("Enter games")
		openSinceActOne := enterGame(deskOf(class), slipOf21)
		Equal(t, "a choice of one act", openSinceActOne.Has("[type=radio]"), false)
		Equal(t, "the console reloads while hands are typed", strings.Contains(class.Reach("predict").Body, `http-equiv="refresh"`), false)

		class.Reach("act2").Says("Enter the prediction’s hands")
		Equal(t, "the act offered", deskOf(class).Find("[name=act][checked]").AttrOr("value", ""), "2")
		desk := enterGame(openSinceActOne, slipOf21)
		for range 12 { // the page stays on act one
			desk = enterGame(desk, slipOf21)
		}
		desk = enterGame(desk, "3 3").Says("after take 2")
		Equal(t, "the act after a refusal", desk.Find("[name=act][checked]").AttrOr("value", ""), "1")
		for _, act := range []string{"0", "3"} {
			desk.Submit("#slip button", url.Values{"act": {act}, "takes": {slipOf21}}).Says("once their act has started")
		}
		showHands(desk, 8, 21)
		Equal(t, "hands are still asked for", class.Press().Has(`[href$="#late-hands"]`), false)

		class.Press("end", "end")
		counts := func() string {
			site.Stop()
			site.Start()
			return csvColumns(t, class.Teacher.Get("/export/summary.csv"), "games", "predicted_first", "predicted_second")
		}
		Equal(t, "at the end", counts(), "14,,|0,8,21")
		time.Sleep(72 * time.Hour)
		desk = enterGame(deskOf(class), "3 3 3 3 3 3 3 1")
		Equal(t, "after a late slip", counts(), "14,,|1,8,21")
		showHands(desk.Submit("#earlier-entries [name=undo][value='0']", nil), 9, 20)
		Equal(t, "after corrections", counts(), "13,,|1,9,20")
	})
}

func TestAClassThatPlayedOnlyOnPaperIsPooled(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		undone, earlier := site.Class(teacher, 0, noDevices()), site.Class(teacher, 0, noDevices())
		undone.Reach("act1")
		enterGame(deskOf(undone), slipOf21).Press("undo", 0)
		Equal(t, "a class whose one game is undone is offered", earlier.Reach("strip1").Has(Button("pool", "on")), false)
		enterGame(deskOf(earlier), slipOf21)

		class := site.Class(teacher, 2, nil)
		class.Reach("strip1").Press("pool", "on")
		Equal(t, "the pooled column", class.Projector().Says("Pooled with 1 earlier class").Number(`[data-coins="21"]`, "data-won"), 1)
	})
}

func TestEveryActOfEveryLessonHasSlipsAndTakesGames(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		for _, plan := range lessons.Published() {
			class := paperClass(site, teacher, plan)
			slips := teacher.Get(deskOf(class).Link(`a[href$="/slips"]`))
			Equal(t, "the slips speak of traps", strings.Contains(slips.Body, "trap"), false)
			for _, a := range plan.Acts {
				sheet := slips.Find(fmt.Sprintf(`[data-act="%d"] .slip`, a.Act.Number()))
				Equal(t, "slips on a sheet", sheet.Length(), map[bool]int{false: 5, true: 4}[a.Start.Total() > 22]) // so many coins take two lines
				Equal(t, "coins", sheet.First().Find(".coins span").Length(), a.Start.Total())
				Equal(t, "boxes", sheet.First().Find(".box").Length(), a.Start.Total())

				class.Reach(fmt.Sprint("trays", a.Act.Number()))
				Equal(t, "paper_games at first", summaryCell(t, class, a.Act.Number(), "paper_games"), 0)
				enterGame(deskOf(class), strings.ToLower(anyGame(plan, a.Act)))
				wins := [2]int{}
				wins[lesson.Favourite(plan.Rules, a.Start)]++
				checkTrays(t, class.Projector(), wins[lesson.First], wins[lesson.Second])
				Equal(t, "paper_games", summaryCell(t, class, a.Act.Number(), "paper_games"), 1)
			}
		}
	})
}

func paperClass(site *Site, teacher *Visitor, plan *lesson.Plan) *Class {
	form := teacher.Get("/sessions/new?lesson=" + plan.Lesson)
	return site.ClassAt(form.Submit("main button.primary", noDevices()), 0)
}

func TestTheSampleRoomOnPaperGivesItsPublishedTable(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		sample := Sample()
		class := site.Class(site.Teacher("teacher@school.example"), 0, noDevices())
		enterAct := func(act lesson.Act) {
			class.Reach(fmt.Sprint("trays", act.Number()))
			desk := deskOf(class)
			for i, pair := range sample.Acts[act].Pairs {
				separator := []string{" ", ",", ""}[i%3]
				for _, takes := range append(slices.Clone(pair.Finished), pair.Unfinished) { // the last is refused
					desk = enterGame(desk, strings.ReplaceAll(strings.Trim(fmt.Sprint(takes), "[]"), " ", separator))
				}
			}
			want := sample.Acts[act].Expect
			checkTrays(t, class.Projector(), want.FirstWon, want.SecondWon)
			class.Reach(fmt.Sprint("strip", act.Number()))
			checkStrip(t, class.Projector(), sample, act)
		}
		enterAct(0)
		showHands(class.Reach("predict"), sample.Predictions.First, sample.Predictions.Second)
		site.Stop()
		site.Start()
		enterAct(1)

		Equal(t, "summary.csv", csvColumns(t, class.Teacher.Get(class.Console+"/summary.csv"),
			"start", "games", "turns", "first_won", "second_won", "predicted_first", "predicted_second", "paper_games"),
			"21,46,508,18,28,,,46|22,41,484,31,10,8,21,41")
	})
}

func showHands(page *Page, first, second any) *Page {
	return page.Submit(".hands button", url.Values{"first": {fmt.Sprint(first)}, "second": {fmt.Sprint(second)}})
}

func TestAShowOfHandsJoinsThePrediction(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
		Equal(t, "hands are asked for early", deskOf(class).Has(".hands"), false)
		class.Reach("predict")
		class.Phone(0).Press("seat", "first")
		early := deskOf(class)
		showHands(showHands(early, 30, 30), " ３ ", "")
		showHands(early, 30, 30) // a late copy
		class.Projector().Says("4 of 5 answered")
		for _, bad := range []string{"-1", "1.5", "many", "2001"} {
			showHands(deskOf(class), bad, 1).Says("whole number from 0 to 2000")
		}
		class.Reach("predicted")
		Equal(t, "first", summaryCell(t, class, 2, "predicted_first"), 4)
		Equal(t, "second", summaryCell(t, class, 2, "predicted_second"), 0)
	})
}

func TestWithNoDevicesNothingSpeaksOfThem(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		for _, plan := range lessons.Published() {
			class := paperClass(site, teacher, plan)
			code := path.Base(class.Door)
			deviceTalk := regexp.MustCompile(`(?i)phone|join|\bscan|\bcode\b|connected|playing the computer|\b0 students|\bof 0\b|draw pairs|` + code[:4] + ` ?` + code[4:])
			check := func(page *Page) {
				t.Helper()
				if found := deviceTalk.FindString(page.Text("body")); found != "" || page.Has(".qr") {
					t.Errorf("%s at %s says %q, or has a QR code", page.URL.Path, page.Step(), found)
				}
			}
			for console := class.Press(); ; console = console.Press("action", "next") {
				check(console)
				check(teacher.Get(class.Board))
				if console.Step() == "ended" {
					break
				}
			}
			for _, page := range []string{"/notes", "/results", "/paper"} {
				check(teacher.Get(class.Console + page))
			}
			check(teacher.Get(teacher.Get(class.Console + "/slides").Link(`a[href$="lobby.svg"]`)))
		}
	})
}

func TestAPreviewRehearsesWithNoDevices(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		for _, plan := range lessons.Published() {
			page := teacher.Get("/preview").Submit(".again button", url.Values{"from": {plan.Lesson}}).Press("action", "devices-none")
			teacher.Get("/preview/paper/view").Says("once their act has started")
			Equal(t, "a student's phone, or a code", page.Has("#phone, .qr"), false)
			Equal(t, "an open phone is told to reload", teacher.Get("/preview/phone/view").Header.Get("Lastcoin-Problem"), "gone")
			teacher.Get(page.Link(`a[href$="/slips"]`)).Says("First mover")

			page = enterGame(page.Press("action", "next").Press("action", "next"), anyGame(plan, 0)).Says("1 game entered")
			enterGame(page, "9").Says("Take 1 is 9")
			for page.Step() != "predicted" {
				if page.Has("#fast-forward:enabled") {
					page = page.Submit("#fast-forward", nil)
				} else {
					page = page.Press("action", "next")
				}
				if page.Step() == "trays1" && page.Number("[data-tray=first]", "data-count")+page.Number("[data-tray=second]", "data-count") < 30 {
					t.Errorf("the class played little: %s", page.Text(".trays"))
				}
			}
			page.Says("30 hands counted")
		}
	})
}
