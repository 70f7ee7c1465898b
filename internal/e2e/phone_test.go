package e2e_test

import (
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

// inLesson runs test with a class of two that has reached step.
func inLesson(t *testing.T, step string, test func(*testing.T, *Site, *Class)) {
	t.Helper()
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
		class.Reach(step)
		if step == "act1" && !class.Phone(0).Has(Button("take", 1)) {
			class.Students[0], class.Students[1] = class.Students[1], class.Students[0]
		}
		test(t, site, class)
	})
}

func TestAPhoneKeepsItsOneSeatInEveryStep(t *testing.T) {
	inLesson(t, "lobby", func(t *testing.T, site *Site, class *Class) {
		student := site.Visitor()
		door := student.Get(class.Door)
		for console := class.Press(); console.Step() != "ended"; console = console.Press("action", "next") {
			again := door.Press("join", 1) // Back, and Join once more
			for _, page := range []*Page{again, student.Get(strings.ToLower(class.Door) + "/"), again.Watch().View()} {
				Equal(t, "the step", page.Step(), console.Step())
			}
			class.Press().Says("Joined3")
		}
	})
}

func TestLookingTakesNoSeat(t *testing.T) {
	inLesson(t, "lobby", func(t *testing.T, site *Site, class *Class) {
		crawler := site.Visitor()
		for _, suffix := range []string{"", "?join=1", "/view", "/events"} {
			crawler.Get(class.Door + suffix)
		}
		site.Visitor().Post(class.Door, url.Values{"join": {"1"}}).Says("Allow cookies")
		class.Press().Says("Joined2")
	})
}

func TestJoiningWorksInEveryStepOrSaysWhyNot(t *testing.T) {
	inLesson(t, "lobby", func(t *testing.T, site *Site, class *Class) {
		for _, place := range sessiontest.Steps() {
			if step := place.ID; place.ID != "ended" {
				door := site.Visitor().Get(class.Door)
				class.Reach(step) // while the student is on the join page
				Equal(t, "a newcomer's step", door.Press("join", 1).Step(), step)
			}
		}
		late := site.Visitor().Get(class.Door)
		class.Press("lock")
		late.Press("join", 1).Says("Joining is closed")
		class.Projector().Says("Joining is closed")
		Equal(t, "a seated student's step", class.Phone(0).Step(), "debrief")

		class.Press("unlock", "end", "end")
		late.Press("join", 1).Says("This lesson has ended")
		Equal(t, "a Join button after the end", site.Visitor().Get(class.Door).Has("[name=join]"), false)
	})
}

func TestACodeIsReadAsPeopleTypeIt(t *testing.T) {
	inLesson(t, "lobby", func(t *testing.T, site *Site, class *Class) {
		enter := func(code string) *Page {
			return site.Visitor().Get("/").Submit("main button", url.Values{"code": {code}})
		}
		shown := class.Projector().Text(".code")
		for _, typed := range []string{shown, strings.ToLower(shown), " " + strings.ReplaceAll(shown, " ", " - ") + "\u00a0", class.Door} {
			Equal(t, typed, enter(typed).URL.String(), class.Door)
		}
		for typed, cause := range map[string]string{"2222 2222": "No lesson has that code", "K7F": "this has 3", "<b>O</b>": "character O"} {
			page := enter(typed).Says(cause)
			Equal(t, "what was typed", page.Find("[name=code]").AttrOr("value", ""), typed)
		}
	})
}

func TestAWrongTapChangesNothingAndShowsTheTruth(t *testing.T) {
	inLesson(t, "act1", func(t *testing.T, site *Site, class *Class) {
		opening := class.Phone(0)
		opening.Press("take", 2)
		tap := func(game, turn, take string) url.Values {
			return url.Values{"game": {game}, "turn": {turn}, "take": {take}, "student": {"1"}}
		}
		for _, script := range []string{"", "true"} {
			for _, student := range class.Students {
				student.Header.Set("HX-Request", script)
			}
			for what, page := range map[string]*Page{
				"a repeat":        opening.Press("take", 2),
				"out of turn":     class.Students[0].Post(class.Door, tap("1", "1", "1")),
				"too many":        class.Students[1].Post(class.Door, tap("1", "1", "4")),
				"none":            class.Students[1].Post(class.Door, tap("1", "1", "0")),
				"another game":    class.Students[1].Post(class.Door, tap("2", "1", "1")),
				"the house early": class.Students[0].Post(class.Door, url.Values{"game": {"1"}, "turn": {"1"}, "house": {"1"}}),
				"a prediction":    class.Students[0].Post(class.Door, url.Values{"choices": {"0"}, "seat": {"first"}}),
			} {
				Equal(t, "the pile after "+what, page.Pile(), 19)
			}
		}
		Equal(t, "a word for a take", class.Students[1].Post(class.Door, tap("1", "1", "two")).Status, http.StatusBadRequest)
		Equal(t, "a huge form", class.Students[1].Post(class.Door, tap("1", "1", strings.Repeat("1", 9000))).Status, http.StatusRequestEntityTooLarge)
		site.Visitor().Post(class.Door, tap("1", "1", "1"))
		other := site.Class(class.Teacher, 1, nil)
		other.Students[0].Post(class.Door, tap("1", "1", "1"))
		Equal(t, "the pile after strangers' taps", class.Phone(1).Pile(), 19)

		// The same turn of the same pile comes round again two games later.
		class.Play(3, 3, 3, 3, 3, 3, 1)
		time.Sleep(BetweenGames)
		class.Play(3, 3, 3, 3, 3, 3, 3)
		time.Sleep(BetweenGames)
		Equal(t, "the pile after a very late repeat", opening.Press("take", 2).Pile(), 21)
	})
}

func TestAStalledPartnerIsLeftForTheLabelledHouse(t *testing.T) {
	inLesson(t, "act1", func(t *testing.T, _ *Site, class *Class) {
		waiter := class.Phone(1).Watch()
		time.Sleep(time.Minute + time.Second)
		waiter.View().Says("gone quiet")
		class.Press().Says("Stalled pairs1", "Connected1")

		waiter.View().Press("house", 1).Says("Playing the computer").Press("take", 3)
		time.Sleep(2 * time.Second)
		waiter.View().Says("The computer took 1")
		class.Phone(0).Says("Your partner moved on", "Playing the computer").Press("take", 1) // which shows that they are back
		time.Sleep(2 * time.Second)                                                           // the console's next pulse
		class.Press("pair").Says("Playing the computer0")
		waiter.View().Says("You now have a partner")
		class.Reach("trays1")
		class.Projector().Says("No game finished", "0 finished games")
	})
}

func TestTheLessonGoesOnAfterARestart(t *testing.T) {
	inLesson(t, "act1", func(t *testing.T, site *Site, class *Class) {
		class.Play(3, 3, 3, 3, 3, 3, 2, 1)
		time.Sleep(BetweenGames)
		class.Play(2, 1)
		time.Sleep(time.Minute - BetweenGames + time.Second/2) // between two heartbeats
		before, stream := class.Phone(1), class.Phone(1).Watch()

		site.Stop()
		Equal(t, "the stream has ended", stream.Ended(), true)
		time.Sleep(time.Hour)
		site.Start()

		// The teacher's laptop has also died, and they go on from a phone.
		remote := site.Visitor()
		for _, cookie := range class.Teacher.Cookies() {
			remote.SetCookie(cookie.Name, cookie.Value)
		}
		console := remote.Get(class.Console)
		Equal(t, "the clock", console.Text(".where .clock"), "4:00")
		checkTrays(t, console, 1, 0)
		Equal(t, "a tap from before the restart", before.Press("take", 3).Pile(), 15)
		time.Sleep(4*time.Minute + time.Second)
		class.Projector().Says("1 finished game", "1 was still going")
	})
}

func TestAStreamPingsAndKeepsItsPhoneConnected(t *testing.T) {
	inLesson(t, "lobby", func(t *testing.T, _ *Site, class *Class) {
		stream := class.Phone(0).Watch()
		time.Sleep(time.Hour + time.Second)
		Equal(t, "pings", stream.Pings(), 360)
		class.Press().Says("Connected1", "Drop unused seats")
		Must(t, stream.Close())
		time.Sleep(12 * time.Second)
		class.Press("drop").Says("Connected0", "Joined0")
	})
}

func TestASeatsOldestStreamMakesWay(t *testing.T) {
	inLesson(t, "lobby", func(t *testing.T, _ *Site, class *Class) {
		var streams []*Stream
		for range 5 {
			streams = append(streams, class.Phone(0).Watch())
		}
		Equal(t, "the oldest has ended", streams[0].Ended(), true)
		Equal(t, "the next has ended", streams[1].Ended(), false)
	})
}

func TestNewCodeShutsOutEveryoneWithTheOldOne(t *testing.T) {
	inLesson(t, "rules", func(t *testing.T, site *Site, class *Class) {
		phone, board := class.Phone(0).Watch(), class.Projector().Watch()
		console := class.Press("newcode", "newcode").Says("Joined0")
		Settle()
		Equal(t, "the old streams have ended", phone.Ended() && board.Ended(), true)
		Equal(t, "the old door", class.Phone(0).Status, http.StatusNotFound)
		Equal(t, "the old board", class.Projector().Status, http.StatusNotFound)

		fresh := site.ClassAt(console, 1)
		for _, view := range board.Views() {
			if strings.Contains(strings.ReplaceAll(view.Body, " ", ""), path.Base(fresh.Door)) {
				t.Error("the old board showed the new code")
			}
		}
		fresh.Press().Says("Joined1")
	})
}

func TestATeachersLineBreaksCannotForgeEvents(t *testing.T) {
	inLesson(t, "lobby", func(t *testing.T, _ *Site, class *Class) {
		stream := class.Press().Watch()
		class.Do(func(s *session.Session, _ session.Moment) error {
			s.Rename("a\r\revent: ping\r\n\ndata: <b>b</b>")
			return nil
		})
		Equal(t, "the title", stream.View().Text(".where [dir]"), "a event: ping data: <b>b</b>")
		Equal(t, "pings", stream.Pings(), 0)
	})
}

func TestAPageFromBeforePagesHadNamesIsToldToReload(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 1, nil)
		for query, want := range map[string]bool{"": true, "?page=today": false} {
			poll := class.Students[0].Get(class.Door + "/view" + query)
			Equal(t, "the view's step", poll.Step(), "lobby")
			Equal(t, "a reload for /view"+query, poll.Header.Get("Lastcoin-Gone") != "", want)
		}
	})
}
