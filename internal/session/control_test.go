package session_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
	"lastcoin/internal/typed"
)

func TestAnActionAppliesOnce(t *testing.T) {
	c := newClassroom(t, 2, sessiontest.Settings())
	c.must(c.steer("", 0, session.Next))
	equal(t, "a repeat", c.steer("", 0, session.Next), session.ErrStale)
	c.reach("act1")
	before := c.Info().Revision
	c.wait(5 * time.Minute)
	equal(t, "a press that raced the bell", c.steer("", before, session.Next), session.ErrStale)
	equal(t, "an unknown action", c.try("dance"), session.ErrNotNow)
	equal(t, "step", c.Board().Step.ID, "trays1")
}

func TestClosingEarlyTakesASecondPress(t *testing.T) {
	c := twoPlaying(t)
	c.press(session.Next)
	c.wait(10 * time.Second)
	c.press(session.Next, session.Cancel, session.Next, session.Extend, session.Next)
	equal(t, "step after presses that were not in a row", c.Board().Step.ID, "act1")
	c.press(session.Next)
	equal(t, "step", c.Board().Step.ID, "trays1")
}

func TestPauseStopsEveryTimer(t *testing.T) {
	c := twoPlaying(t)
	equal(t, "Back while the clock runs", c.try(session.Back), session.ErrNotNow)
	c.play(toLastCoin...)
	c.wait(4 * time.Second)
	c.press(session.Pause, session.Extend)
	c.wait(time.Hour)
	equal(t, "a move while paused", c.take(c.mover(), 1), session.ErrNotNow)
	c.press(session.Back, session.Resume)
	equal(t, "step", c.Board().Step.ID, "act1")
	equal(t, "time left", c.Board().Clock.Left(c.now), 5*time.Minute+26*time.Second)
	equal(t, "games", c.Board().Acts[0].Games(), 0)
	c.wait(time.Second)
	equal(t, "games", c.Board().Acts[0].Games(), 1)
}

func TestBackAndNextOnlyMoveTheStepShown(t *testing.T) {
	c := twoPlaying(t)
	c.play(toLastCoin...)
	c.reach("ended")
	results := c.Results()
	for range sessiontest.Steps()[1:] {
		c.press(session.Back)
		equal(t, "a clock is open", c.Board().Clock.Open(), false)
		equal(t, "taught", c.Phone(0).Seen.Taught, !c.Board().Step.Before(sessiontest.Step("rung4")))
	}
	equal(t, "step", c.Board().Step.ID, "lobby")
	for range sessiontest.Steps()[1:] {
		c.press(session.Next)
	}
	equal(t, "step", c.Board().Step.ID, "ended")
	equal(t, "results", c.Results(), results)
}

func TestOneMoreMinuteResumesUnfinishedGames(t *testing.T) {
	c := twoPlaying(t)
	c.play(3, 2)
	c.reach("strip1")
	c.wait(time.Hour)
	c.press(session.Reopen)
	equal(t, "pile", c.table(0).Play.Position().Total(), 16)
	equal(t, "time left", c.Board().Clock.Left(c.now), time.Minute)
	c.reach("rung1")
	c.press(session.Back)
	equal(t, "once the pen has started", c.try(session.Reopen), session.ErrNotNow)

	c.reach("predicted")
	c.press(session.Reopen)
	equal(t, "step", c.Board().Step.ID, "predict")
	c.reach("debrief")
	c.press(session.Reopen)
	equal(t, "step", c.Board().Step.ID, "act2")
}

func TestEndRingsTheBellAndGivesNothingAway(t *testing.T) {
	c := twoPlaying(t)
	c.play(toLastCoin...)
	c.press(session.End, session.End)
	equal(t, "step", c.Board().Step.ID, "ended")
	equal(t, "games", c.Results().Acts[0].Games(), 1)
	equal(t, "games in the phones' scores", c.Phone(0).Won+c.Phone(1).Won, 1)
	equal(t, "taught", c.Board().Seen.Taught || c.Phone(0).Seen.Taught, false)
	equal(t, "controls", len(c.Console(c.moment()).Allowed), 0)
	equal(t, "joining", c.Join(session.Key{9}, c.moment()), session.ErrEnded)
}

func TestOnlyADrawnSessionClosesWhenIdle(t *testing.T) {
	c := newClassroom(t, 2, sessiontest.Settings())
	c.wait(72 * time.Hour)
	c.reach("act1")
	c.play(toLastCoin...)
	c.press(session.Pause)
	c.wait(23 * time.Hour)
	equal(t, "closed early", c.Info().Closed, false)
	c.wait(time.Hour)
	equal(t, "closed", c.Info().Closed, true)
	equal(t, "games", c.Results().Acts[0].Games(), 1)
}

func TestNewCodeEmptiesTheLobby(t *testing.T) {
	c := newClassroom(t, 3, sessiontest.Settings())
	old := c.Info().Secrets
	c.press(session.NewCode, session.NewCode)
	equal(t, "students", c.Board().Students, 0)
	equal(t, "a link is kept", c.Info().Code == old.Code || c.Info().BoardToken == old.BoardToken, false)
	c.must(c.Join(session.Key{}, c.moment()))
	equal(t, "students after one rejoins", c.Board().Students, 1)
	c.reach("act1")
	equal(t, "after the draw", c.try(session.NewCode), session.ErrNotNow)
}

func TestCodesCanBeTypedAndSpellNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	unfit := regexp.MustCompile(`[A-Z]{3}|[AEIOUL0134]`)
	for range 1000 {
		code := session.NewInfo(1, "", sessiontest.Settings(), time.Time{}, rng).Code
		equal(t, string(code)+" is unfit", unfit.MatchString(string(code)), false)
		misread := strings.NewReplacer("5", "s", "2", "z", "8", "B", " ", " – ").Replace(strings.ToLower(code.Spaced()))
		got, err := typed.Code("\u00a0" + misread + ".\n")
		equal(t, misread, got, string(code))
		equal(t, "error", err, nil)
	}
}

func TestASecondPressThatTheBellOvertookSkipsNothing(t *testing.T) {
	c := newClassroom(t, 2, sessiontest.Settings())
	c.reach("predict")
	c.wait(44 * time.Second)
	c.press(session.Next)
	c.wait(1500 * time.Millisecond)
	equal(t, "the second press", c.try(session.Next), session.ErrNotNow)
	equal(t, "step", c.Board().Step.ID, "predicted")
	c.wait(2 * time.Second)
	c.press(session.Next)
}

func TestTitlesAreTidiedAndBounded(t *testing.T) {
	longest := strings.Repeat("é", session.MaxTitle)
	for text, want := range map[string]string{" \r\n": "", " Year\t10 \x00\r\n maths ": "Year 10 maths", longest + " ": longest} {
		if got, err := session.ParseTitle(text); got != want || err != nil {
			t.Errorf("ParseTitle(%q) = %q, %v, want %q", text, got, err, want)
		}
	}
	if _, err := session.ParseTitle(longest + "é"); err == nil || !strings.Contains(err.Error(), "101 characters") {
		t.Errorf("a title that is too long gave %v", err)
	}
}
