package e2e_test

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"lastcoin/internal/archive/export"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session"
	"lastcoin/internal/store"
)

// ifShort chooses a benchmark's size. With -short, it only shows that the benchmark runs.
func ifShort[T any](small, full T) T {
	if testing.Short() {
		return small
	}
	return full
}

// Each feature is timed through HTTP on loopback, the client's work included.
func BenchmarkFeatures(b *testing.B) {
	sizes := []struct{ students, games int }{{30, 46}, {1000, 3000}}
	for _, plan := range lessons.Published() {
		for _, size := range ifShort(sizes[:1], sizes) {
			b.Run(fmt.Sprint(plan.Lesson, "/", size.students, " students"), func(b *testing.B) {
				site := webtest.Listen(b)
				class := site.Class(site.Teacher("teacher@school.example"), 1, unhurried(plan))
				class.Crowd(size.students - 1)
				timeLesson(b, site, class, plan, size.games)
				timeAfterLesson(b, site, class, plan)
			})
		}
		b.Run(plan.Lesson+"/devices", func(b *testing.B) { timeFewDevices(b, plan) })
	}
	b.Run("languages", timeLanguages)
	b.Run("starting", timeStarting)
}

// unhurried is a form for a session whose clocks outlast a benchmark.
func unhurried(plan *lesson.Plan) url.Values {
	form := url.Values{"lesson": {plan.Lesson}}
	for _, clock := range []string{"act1", "act2", "predict", session.CheckClock, session.StallClock} {
		form.Set(clock, "60:00")
	}
	return form
}

func timeLesson(b *testing.B, site *webtest.Site, class *webtest.Class, plan *lesson.Plan, games int) {
	timeScreens := func(moment string) {
		timeGet(b, "board "+moment, site.Visitor(), class.Board)
		timeGet(b, "phone "+moment, class.Students[0], class.Door)
		timeGet(b, "console "+moment, class.Teacher, class.Console)
	}
	timeRound := func(action string, closing ...string) {
		class.Press(action)
		class.RestAnswer()
		phone := class.Phone(0)
		timeRequest(b, "answer "+action, func() *webtest.Page {
			phone = phone.Press("answer", phone.Find("[name=answer]:not([aria-pressed=true])").AttrOr("value", ""))
			return phone
		})
		timeScreens(action)
		class.Press(closing...)
		timeScreens(action + " closed")
	}
	timeGet(b, "settings", class.Teacher, class.Console+"/settings")
	for _, step := range plan.Steps {
		class.Reach(step.ID)
		if step.Kind == lesson.Play {
			class.PlayMany(games)
		}
		timeScreens(step.ID)
		if step.ID == "rung3" {
			timeRound("ask", "next")
		}
	}
	timeRound("check", "next", "next")
}

func timeAfterLesson(b *testing.B, site *webtest.Site, class *webtest.Class, plan *lesson.Plan) {
	var lastPen string
	for _, step := range plan.Steps {
		if step.Kind == lesson.Pen && step.Act == 0 {
			lastPen = step.ID
		}
	}
	for _, page := range []string{"results", "notes", "slides", "paper/slips"} {
		timeGet(b, page, class.Teacher, class.Console+"/"+page)
	}
	for _, table := range export.Tables(plan) {
		timeGet(b, table.Name, class.Teacher, class.Console+"/"+table.Name)
	}
	timeGet(b, "picture", class.Teacher, class.Teacher.Get(class.Console+"/slides").Link(`a[href$="`+lastPen+`.svg"]`))
	site.Rooms.Evict(class.ID)
	webtest.Must(b, site.Archive.CountFinished(b.Context()))
	timeGet(b, "stored results", class.Teacher, class.Console+"/results")
	b.Run("backup", func(b *testing.B) {
		for b.Loop() {
			webtest.Must(b, store.Backup(b.Context(), site.Dir, filepath.Join(b.TempDir(), "copy.db")))
		}
	})
}

func timeFewDevices(b *testing.B, plan *lesson.Plan) {
	site, form := webtest.Listen(b), unhurried(plan)
	form.Set("devices", "shared")
	class := site.Class(site.Teacher("teacher@school.example"), 0, form)
	class.JoinTwo()
	class.Reach("act1")
	timeGet(b, "two on a device", class.Students[0], class.Door)

	game := plan.NewGame(0)
	for !game.Over() {
		game, _ = game.Play(lesson.HouseMove(game.Rules, game.Position()))
	}
	timeRequest(b, "enter a game", func() *webtest.Page {
		return class.Teacher.Post(class.Console+"/paper", url.Values{"takes": {game.Takes()}, "once": {rand.Text()}})
	})
}

func timeLanguages(b *testing.B) {
	site := webtest.Listen(b)
	teacher := site.Teacher("teacher@school.example")
	for _, language := range i18n.Languages {
		form := unhurried(lessons.Default())
		form.Set("lang", language.Code)
		class := site.Class(teacher, 30, form)
		teacher.SetCookie("lastcoin_lang", language.Code)
		class.Reach("act1")
		class.PlayMany(46)
		timeGet(b, language.Code+" phone", class.Students[0], class.Door)
		class.Reach("rung4")
		timeGet(b, language.Code+" board", site.Visitor(), class.Board)
		timeGet(b, language.Code+" console", teacher, class.Console)
		timeGet(b, language.Code+" results", teacher, class.Console+"/results")
	}
}

func timeStarting(b *testing.B) {
	site := webtest.Listen(b)
	teacher, visitor := site.Teacher("teacher@school.example"), site.Visitor()
	timeRequest(b, "new session", func() *webtest.Page { return teacher.Post("/sessions/new", nil) })
	timeRequest(b, "start a preview", func() *webtest.Page { return teacher.Post("/preview", nil) })
	for _, page := range []string{"about", "lessons/many", "solo", "challenges", "challenges/worksheet"} {
		timeGet(b, page, visitor, "/"+page)
	}

	class, joined := site.Class(teacher, 0, nil), 0
	timeRequest(b, "join", func() *webtest.Page {
		if joined++; joined%session.MaxStudents == 0 {
			class = site.Class(teacher, 0, nil)
		}
		visitor.SetCookie("lastcoin_seat", fmt.Sprint(joined))
		return visitor.Post(class.Door, url.Values{"join": {"1"}})
	})
}

func timeGet(b *testing.B, name string, visitor *webtest.Visitor, address string) {
	timeRequest(b, name, func() *webtest.Page { return visitor.Get(address) })
}

func timeRequest(b *testing.B, name string, request func() *webtest.Page) {
	b.Run(strings.ReplaceAll(name, "/", " "), func(b *testing.B) {
		var page *webtest.Page
		for b.Loop() {
			if page = request(); page.Status != http.StatusOK {
				b.Fatalf("status %d", page.Status)
			}
		}
		b.ReportMetric(float64(len(page.Body)), "bytes")
	})
}
