package e2e_test

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/session"
)

// tabClosed is how long the console may take to notice that a phone has gone.
const tabClosed = 12 * time.Second

func summaryCell(t *testing.T, class *Class, act int, column string) int {
	t.Helper()
	rows := table(t, class.Teacher.Get(class.Console+"/summary.csv").Body)
	n, err := strconv.Atoi(rows[act][slices.Index(rows[0], column)])
	Must(t, err)
	return n
}

func TestDropRecoversAClassFromAPranksSeats(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 0, nil)
		const present, taken = 6, 30
		for range present {
			class.Join().Watch()
		}
		for range taken {
			Must(t, class.Join().Says("You’re in").Watch().Close())
		}
		Equal(t, "suggested while every phone is fresh", class.Reach("predict").Has("#suggest-drop"), false)
		for student := range class.Students {
			class.Phone(student).Press("seat", map[bool]string{true: "first", false: "second"}[student < present])
		}
		time.Sleep(tabClosed)
		class.Press().Says("30 seats with no phone connected")
		Equal(t, "suggested again", class.Press("drop").Has("#suggest-drop"), false)

		class.Projector().Says("6 of 6 answered")
		class.Reach("act2").Says("Joined6", "Playing the computer0")
		for column, want := range map[string]int{"students": 6, "pairs": 3, "predicted_first": 6, "predicted_second": 0} {
			Equal(t, column, summaryCell(t, class, 2, column), want)
		}
	})
}

func TestADroppedPhoneGetsBackInWithOneTap(t *testing.T) {
	inLesson(t, "act1", func(t *testing.T, site *Site, class *Class) {
		class.Phone(0).Watch()
		time.Sleep(tabClosed)
		class.Press("lock", "drop")
		class.Phone(0).Says("Playing the computer")
		site.Stop()
		site.Start()

		site.Visitor().Get(class.Door).Says("Joining is closed")
		class.Phone(1).Says("your seat was freed").Press("join", 1).Says("Playing the computer")
		class.Phone(0)
		time.Sleep(time.Second)
		synctest.Wait() // for the pulse that falls at this instant
		class.Press().Says("2 students are playing the computer")
		class.Press("pair").Says("Joined2", "Playing the computer0")
	})
}

func TestAPartnerWhoWalkedOffIsNotPairedAgainAndLearnsWhy(t *testing.T) {
	inLesson(t, "act1", func(t *testing.T, _ *Site, class *Class) {
		class.Play(1, 1)
		stays, leaves := 0, 1
		if class.Phone(0).Has(Button("take", 1)) {
			stays, leaves = 1, 0
		}
		class.Phone(leaves).Watch()
		time.Sleep(time.Minute + time.Second) // past the stall wait: at its very end, this could run before the room
		class.Phone(stays).Press("house", 1)
		Equal(t, "Pair them up is suggested", class.Press().Has("#suggest-pair"), false)
		class.Press().Says("1 student whose partner gave up waiting cannot be paired until they make a move.")

		class.Reach("trays1")
		class.Phone(leaves).Says("no games", "Your partner moved on while you were away.")
		class.Join().Says("no games", "You joined after the games were played.")
	})
}

func TestPairThemUpSaysWhyItCannot(t *testing.T) {
	inLesson(t, "act1", func(t *testing.T, _ *Site, class *Class) {
		presses := 0
		refusal := func() string {
			presses++
			class.Teacher.Header.Set("HX-Request", "true")
			defer class.Teacher.Header.Del("HX-Request")
			revision := class.Teacher.Get(class.Console+"/view").Find("[name=revision]").AttrOr("value", "")
			view := class.Teacher.Post(class.Console, url.Values{"action": {"pair"}, "revision": {revision}, "page": {fmt.Sprint("page", presses)}, "number": {"1"}})
			return view.Find("[data-refused]").AttrOr("data-refused", "")
		}
		Equal(t, "with nobody alone", refusal(), `{"1":"Fewer than two students are playing the computer."}`)

		class.Join().Watch()
		class.Join()
		time.Sleep(tabClosed)
		synctest.Wait()
		const asleep = "1 student playing the computer cannot be paired: no phone is connected."
		class.Press().Says(asleep)
		Equal(t, "with a phone asleep", refusal(), `{"1":"`+asleep+`"}`)

		Equal(t, "a notice after the last act", class.Reach("trays2").Has("#unpaired"), false)
		Equal(t, "after the last act", refusal(), `{"1":"There are no more games to play."}`)
	})
}

func TestLatecomersAreNotCountedAsUnanswered(t *testing.T) {
	inLesson(t, "predict", func(t *testing.T, _ *Site, class *Class) {
		class.Phone(0).Press("seat", "first")
		class.Reach("predicted")
		for range 3 {
			class.Join()
		}
		for _, page := range []*Page{class.Projector(), class.Teacher.Get(class.Console + "/results")} {
			page.Says("1 of 2 answered")
		}
	})
}

func TestGamesLeftOutAreLeftOutEverywhereUntilPutBack(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 6, nil)
		class.Reach("act1")
		class.PlayMany(3)
		Equal(t, "offered to an even class", class.Press().Has("#flood"), false)
		class.Throw(20)
		class.Press().Says("1 pair played far more than the rest: 21 games, where a typical pair has 1.")

		agree := func(games, leftOut int) {
			t.Helper()
			board, results := class.Projector(), class.Teacher.Get(class.Console+"/results")
			for _, page := range []*Page{board, results} {
				page.Says(fmt.Sprint(games, " finished games"))
			}
			if leftOut > 0 {
				board.Says(fmt.Sprintf("(%d games left out)", leftOut))
				results.Says(fmt.Sprintf("The teacher left out %d games.", leftOut))
			}
			Equal(t, "games", summaryCell(t, class, 1, "games"), games)
			Equal(t, "left_out", summaryCell(t, class, 1, "left_out"), leftOut)
			opening := table(t, class.Teacher.Get(class.Console+"/strip.csv").Body)[1]
			Equal(t, "strip.csv's first column", fmt.Sprint(opening[6:8]),
				fmt.Sprint([]int{summaryCell(t, class, 1, "first_won"), summaryCell(t, class, 1, "second_won")}))
		}
		class.Press(string(session.LeaveOut)).Says("You have left 21 games out")
		class.Reach("trays1")
		agree(2, 21)
		site.Stop()
		site.Start()
		class.Reach("strip1")
		agree(2, 21)
		class.Press(string(session.PutBack))
		agree(23, 0)

		class.Press("end", "end", string(session.LeaveOut))
		Equal(t, "games, left out after the end", summaryCell(t, class, 1, "games"), 2)
	})
}
