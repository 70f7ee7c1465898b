package e2e_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/session/sessiontest"
)

// chancesIn counts the sample room's chances by arithmetic, without the solver.
func chancesIn(act lesson.Act) (taken, chances int) {
	played := Sample().Acts[act]
	for _, pair := range played.Pairs {
		for _, takes := range pair.Finished {
			pile := played.Start
			for _, take := range takes {
				if pile%4 != 1 {
					chances++
				}
				if pile -= take; pile%4 == 1 {
					taken++
				}
			}
		}
	}
	return taken, chances
}

func TestResultsShowTheSampleRoom(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.SampleLesson(site.Teacher("teacher@school.example"), "ended")
		page := class.Teacher.Get(class.Console+"/results").Says(
			"30 students", "46 finished games, with 508 turns", "3 games still going", "29 of 30 answered", "Move second21")
		Equal(t, "predicted first", page.Number("[data-seat=first]", "data-predicted"), 8)
		for act := range lesson.Act(2) {
			within, want := fmt.Sprintf(`[data-act="%d"] `, act.Number()), Sample().Acts[act].Expect
			Equal(t, "the first tray", page.Number(within+"[data-tray=first]", "data-count"), want.FirstWon)
			Equal(t, "rings", page.Find(within+"[data-trap]").Length(), 6)
			for _, column := range want.Strip {
				Equal(t, "lost", page.Number(fmt.Sprintf(`%s[data-coins="%d"]`, within, column.Coins), "data-lost"), column.Lost)
			}
			taken, chances := chancesIn(act)
			page.Says(fmt.Sprintf("%d of %d turns %.0f%%", taken, chances, 100*float64(taken)/float64(chances)))
		}
		Equal(t, "a notice", page.Has(".notice"), false)
	})
}

func TestResultsHoldBackWhatTheClassHasNotSeen(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		class := site.Class(teacher, Sample().Students, nil)
		for _, place := range sessiontest.Steps() {
			step := place
			if class.Reach(step.ID); step.Timed() {
				class.PlaySample()
			}
			for _, address := range []string{class.Console + "/results", "/sessions/compare"} {
				page := teacher.Get(address)
				what := fmt.Sprint(address, " at ", step)
				Equal(t, what+" names traps", strings.Contains(strings.ToLower(page.Body), "trap"), !step.Before(sessiontest.Step("rung4")))
				Equal(t, what+" has a strip", page.Has(".strip"), !step.Before(sessiontest.Step("strip1")))
				Equal(t, what+" has the split", page.Has(".split"), !step.Before(sessiontest.Step("predicted")))
				if step.ID == "act1" {
					Equal(t, what+" when asked", teacher.Get(page.Link(".notice a")).Find("[data-trap]").Length(), 6)
				}
			}
		}
	})
}

func TestResultsWithNoGamesSaySo(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 1, nil)
		class.Teacher.Get(class.Console+"/results").Says("1 student", "Not played", "Not asked")
		class.Reach("ended")
		page := class.Teacher.Get(class.Console+"/results").Says("No finished games", "no turns to count", "0 of 1 answered")
		Equal(t, "a share", strings.Contains(page.Text("main"), "%"), false)
	})
}

// playShortGame finishes a game from 20 or 21 in seven turns.
func playShortGame(class *Class) *Class {
	class.Play(3, 3, 3, 3, 3, 3)
	class.Play(class.Phone(0).Pile())
	return class
}

func TestOnlySessionsWithTheSameRulesArePooled(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		var ticked []string
		for i, variant := range []onepile.Variant{onepile.Coins, onepile.Flags, onepile.Coins, onepile.Coins} {
			class := playShortGame(pairUnder(site, teacher, fmt.Sprint("Class ", i), variant))
			class.Reach("ended")
			ticked = append(ticked, fmt.Sprint(class.ID))
		}
		page := teacher.Get("/sessions").Submit("#ticked button", url.Values{"id": ticked[:3]})
		page.Says("2 sets of rules", "Pooled: 2 sessions", "2 finished games, with 14 turns", "Act one: 20 flags")
		Equal(t, "rows", page.Find("tr[data-session]").Length(), 3)
		Equal(t, "pooled rows", page.Find(".pooled").Length(), 1)
		Equal(t, "pooled turns lost from 21", page.Number(`#group0-strip1 [data-coins="21"]`, "data-lost"), 2)
		Equal(t, "20 flags is a trap", page.Has(`#group1-strip1 [data-coins="20"][data-trap]`), true)
		Equal(t, "its export", csvColumns(t, page.Submit(`[formaction$="summary.csv"]`, nil), "session", "start", "rules", "last_wins"),
			"1,21,coins,0|1,22,coins,0|2,20,flags,1|2,21,flags,1|3,21,coins,0|3,22,coins,0")
	})
}

func TestASmallClassIsPooledOnTheBoard(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		playShortGame(pairUnder(site, site.Teacher("other@school.example"), "Not mine", onepile.Coins))
		playShortGame(pairUnder(site, teacher, "Other rules", onepile.Flags))
		gameless := pairUnder(site, teacher, "No games", onepile.Coins)
		class := playShortGame(pairUnder(site, teacher, "Small", onepile.Coins))
		Equal(t, "an offer with nothing to pool", class.Reach("strip1").Has(Button("pool", "on")), false)
		teacher.Post(class.Console+"/pool", url.Values{"pool": {"on"}})
		alone := func(when string) {
			t.Helper()
			Equal(t, "pooled "+when, strings.Contains(class.Projector().Says("7 turns from 1 finished game").Body, "Pooled"), false)
		}
		alone("with nothing")

		earlier := site.SampleLesson(teacher, "trays1")
		Equal(t, "an offer of a class created later and still running", class.Press().Has(Button("pool", "on")), false)
		earlier.Reach("ended")
		console := class.Press("lock").Press("pool", "on") // a press shows that this class went on after that one
		const pooled = "Pooled with 1 earlier class: 515 turns from 47 finished games"
		class.Projector().Says(pooled)
		Equal(t, "its own export", csvColumns(t, teacher.Get(class.Console+"/summary.csv"), "games"), "1|0")
		console = console.Press("pool", "off")
		alone("when switched off")

		console.Press("pool", "on")
		teacher.Post(gameless.Console+"/delete", nil)
		class.Projector().Says(pooled)
		teacher.Post(earlier.Console+"/delete", nil)
		alone("with a deleted class")
		class.Press("next")
		site.Stop()
		site.Start()
		alone("after a restart")
	})
}
