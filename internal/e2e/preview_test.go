package e2e_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"
	"time"

	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

// previewReach presses Next, or fast-forwards a running clock, until step is shown.
func previewReach(page *webtest.Page, step string) *webtest.Page {
	for page.Step() != step {
		if page.Has("#fast-forward:not([disabled])") {
			page = page.Submit("#fast-forward", nil)
		} else {
			page = page.Press("action", "next")
		}
	}
	return page
}

func previewGames(page *webtest.Page) int {
	return page.Number("[data-tray=first]", "data-count") + page.Number("[data-tray=second]", "data-count")
}

func TestAPreviewIsAWholeLessonThatLeavesNoTrace(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		teacher := site.Teacher("teacher@school.example")
		page := teacher.Get("/preview").Says("30 joined", "DEMO ONLY")
		page.Says("Connected30")
		webtest.Equal(t, "labelled screens", page.Find(".board .fictional, .phone .fictional").Length(), 2)
		webtest.Equal(t, "live regions", page.Find("[data-feed]").Length(), 2)
		webtest.Equal(t, "ways out of the preview", page.Has(`iframe, a[href*="/j/"], a[href*="/board/"], a[href*=".csv"]`), false)
		for _, path := range []string{"/j/DEMOONLY", "/board/", "/sessions/-1", "/sessions/-1/strip.csv"} {
			webtest.Equal(t, path, teacher.Get(path).Status, http.StatusNotFound)
		}

		began := time.Now()
		page = previewReach(page, "trays1")
		if games := previewGames(page); games < 25 || time.Since(began) > 0 {
			t.Errorf("fast-forward took %v to finish %d games", time.Since(began), games)
		}
		webtest.Equal(t, "the teacher has turns to look back on", previewReach(page, "rung4").Has("#phone .record article"), true)
		ending := previewReach(teacher.Get("/preview"), "ended").Text(".advice")
		webtest.Equal(t, "the ending's advice", ending, "Leave the last board up while the class packs away.")

		teacher.Get("/preview").Press("action", "tree").Says("Every game from 5").Press("action", "curve").Says("beat luck").
			Press("control", "start").Press("control", "second").Says("The computer took 2")

		webtest.Equal(t, "live sessions", len(site.Rooms.Live()), 0)
		webtest.Equal(t, "in history", teacher.Get("/sessions").Has(`a[href*="/sessions/-"], a[href*="/sessions/1"]`), false)
		webtest.Equal(t, "exported", teacher.Get("/export/summary.csv").Body, site.Teacher("other@school.example").Get("/export/summary.csv").Body)
	})
}

func TestClassmatesPlayAsTheClockRunsAndAnswerTheTeacher(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		teacher := site.Teacher("teacher@school.example")
		console := previewReach(teacher.Get("/preview"), "act1").Watch()
		moves := 0
		for range 36 {
			time.Sleep(5 * time.Second)
			if page := teacher.Get("/preview"); page.Has(webtest.Button("take", 1)) {
				pile := page.Pile()
				webtest.Equal(t, "the pile after the teacher's take", page.Press("take", 1).Pile(), pile-1)
				moves++
			}
		}
		if games := previewGames(console.View()); games < 10 || moves < 5 {
			t.Errorf("in three minutes the class finished %d games and the teacher moved %d times", games, moves)
		}
		webtest.Equal(t, "connected", console.View().Text(".health div:nth-child(2) dd"), "30")

		paused := teacher.Get("/preview").Press("action", "pause")
		time.Sleep(time.Minute)
		webtest.Equal(t, "games while paused", previewGames(teacher.Get("/preview")), previewGames(paused))
	})
}

func TestALateFastForwardOrANewCodeDoesNothing(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		teacher := site.Teacher("teacher@school.example")
		webtest.Equal(t, "New code is offered", teacher.Get("/preview").Has(webtest.Button("action", "newcode")), false)
		for revision := range 2 {
			teacher.Post("/preview/console", url.Values{"action": {"newcode"}, "revision": {fmt.Sprint(revision)}}).Says("30 joined")
		}
		old := previewReach(teacher.Get("/preview"), "act1")
		previewReach(old, "predict")
		webtest.Equal(t, "the step", old.Submit("#fast-forward", nil).Step(), "predict")
	})
}

func TestAPreviewUsesTheTeachersOwnSettings(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		teacher, other := site.Teacher("teacher@school.example"), site.Teacher("other@school.example")
		again := func(from string) *webtest.Page {
			return previewReach(teacher.Get("/preview").Submit(".again button", url.Values{"from": {from}}), "act1")
		}
		previewReach(teacher.Get("/preview"), "act1").Says("21 coins", "5:00")

		own := sessiontest.Settings()
		own.Clocks["act1"], own.Words = 90*time.Second, map[string]string{"act.one": "<b>Runde eins</b>"}
		class := site.Class(teacher, 0, nil)
		class.Do(func(s *session.Session, _ session.Moment) error { return s.Configure(own) })
		previewReach(teacher.Get("/preview"), "act1").Says("<b>Runde eins</b>", "1:30")
		webtest.Equal(t, "after a reload", teacher.Get("/preview").Step(), "act1")
		webtest.Equal(t, "another teacher's", other.Get("/preview").Step(), "lobby")

		own.Plan, own.Words = onepile.Flags.Plan(), nil
		sess, err := site.Rooms.Get(class.ID)
		webtest.Must(t, err)
		webtest.Must(t, site.Store.SavePreset(t.Context(), sess.Info().TeacherID, "Flags", own))
		preset := teacher.Get("/preview").Find("optgroup option").AttrOr("value", "")
		again(preset).Says("20 flags")
		again("same").Says("20 flags")
		again("standard").Says("21 coins", "5:00")
		again("latest").Says("Runde eins")
		previewReach(teacher.Post("/preview", url.Values{"preset": {preset}}), "act1").Says("20 flags")

		try := func(typed url.Values) *webtest.Page {
			return teacher.Get("/sessions/new").Submit(`[formaction$="/preview"]`, typed)
		}
		previewReach(try(url.Values{"act1": {"2 min"}}), "act1").Says("2:00")
		webtest.Equal(t, "a bad clock", try(url.Values{"act1": {"soon"}}).Has("#act1[aria-invalid]"), true)
		teacher.Get("/preview").Says("2:00")
		webtest.Equal(t, "another's preset", other.Post("/preview/again", url.Values{"from": {preset}}).Status, http.StatusNotFound)
	})
}

func TestAPreviewNeedsASignInAndEndsWhenReplacedOrForgotten(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		webtest.Equal(t, "a stranger's page", site.Visitor().Get("/preview").URL.Path, "/login")
		webtest.Equal(t, "a stranger's phone", site.Visitor().Get("/preview/phone/view").Status, http.StatusUnauthorized)

		teacher := site.Teacher("teacher@school.example")
		page := teacher.Get("/preview")
		replaced := page.Watch()
		old := page.Submit(".again button", nil).Press("action", "next")
		webtest.Settle()
		webtest.Equal(t, "the replaced preview has ended", replaced.Ended(), true)

		time.Sleep(room.PreviewIdle - time.Minute)
		webtest.Equal(t, "after a break", teacher.Get("/preview").Step(), "rules")
		time.Sleep(room.PreviewIdle + time.Minute)
		webtest.Equal(t, "once forgotten", teacher.Get("/preview/console/view").Status, http.StatusNotFound)
		webtest.Equal(t, "an old form leads to", old.Press("action", "next").Step(), "lobby")
	})
}

func TestARealSessionKeepsWhatWasRehearsed(t *testing.T) {
	t.Parallel()
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		teacher := site.Teacher("teacher@school.example")
		webtest.Equal(t, "with no preview", teacher.Get("/preview/setup").URL.Path, "/sessions/new")
		page := teacher.Post("/preview", url.Values{"title": {"Year 9"}, "rules": {"flags"}, "act1": {"3:10"}})
		page = page.Submit(".again button", url.Values{"lang": {"de"}}).Says("Your console").Press("action", string(session.UseShared))
		webtest.Equal(t, "the board and the phone in German", page.Find(`#board[lang=de], #phone[lang=de]`).Length(), 2)

		class := site.ClassAt(teacher.Get(page.Link(".again a")).Submit("main button.primary", nil), 0)
		class.Do(func(s *session.Session, _ session.Moment) error {
			info := s.Info()
			webtest.Equal(t, "the session", fmt.Sprintln(info.Title, info.Clocks["act1"], info.Language.Code, info.Devices),
				fmt.Sprintln("Year 9", 190*time.Second, "de", session.SharedDevices))
			webtest.Equal(t, "its rules", info.Plan.Variant, onepile.Flags.Plan().Variant)
			return nil
		})

		teacher.Get("/preview").Submit(".again button", url.Values{"from": {"many"}, "lang": {"ar"}})
		page = teacher.Get("/preview").Submit(".again button", url.Values{"from": {"one"}})
		webtest.Equal(t, "another lesson keeps the language", page.Has("#board[lang=ar]"), true)
		page = page.Submit(".again button", url.Values{"from": {"latest"}})
		webtest.Equal(t, "a session's settings bring their own", page.Has("#board[lang=de]"), true)
	})
}
