package session_test

import (
	"math"
	"testing"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

// vote taps piles in turn, in the vote that is on a student's phone.
func (c *classroom) vote(id session.StudentID, piles ...string) {
	c.t.Helper()
	for _, pile := range piles {
		own := c.Phone(id).Asking[0]
		choice, _ := own.Find(pile)
		c.must(c.Answer(id, own.Tap(choice), c.moment()))
	}
}

// landed returns the board's votes, by pile.
func (c *classroom) landed() map[string]int {
	counts := map[string]int{}
	if vote := c.Board().Vote; vote != nil {
		for i, count := range vote.Picked {
			if count > 0 {
				counts[vote.Version(0).Choices[i].Value] = count
			}
		}
	}
	return counts
}

func TestAVoteOpensLandsAndIsAnsweredByThePen(t *testing.T) {
	c := newClassroom(t, 3, sessiontest.Settings())
	c.reach("trays1")
	equal(t, "asking with no question", c.try(session.Ask), session.ErrNotNow)
	c.reach("rung1")
	c.press(session.Ask)
	c.vote(0, "2", "3", "4")
	c.vote(1, "2", "5", "3", "3")
	c.vote(2, "7", "7")
	equal(t, "answered", c.Board().Vote.Answered, 2)
	equal(t, "counts while it is open", c.landed(), map[string]int{})

	c.press(session.Back)
	equal(t, "on an earlier step", c.Board().Vote == nil && c.Phone(0).Asking == nil, true)
	c.press(session.Next)
	equal(t, "open again", c.Board().Vote.Open && c.Phone(0).Asking[0].Given(), true)

	c.press(session.Next)
	c.join()
	want := map[string]int{"2": 2, "3": 1, "4": 1, "5": 1}
	equal(t, "the step", c.Board().Step.ID, "rung1")
	equal(t, "landed", c.landed(), want)
	equal(t, "asked", c.Board().Vote.Asked, 3)
	equal(t, "judged before the pen", c.Board().Vote.Judged, false)
	equal(t, "a late tap", c.Answer(2, session.Tap{Poll: "leave", Choice: "2"}, c.moment()), session.ErrNotNow)

	c.press(session.Next)
	right, all := c.Board().Vote.Right()
	equal(t, "judged", []any{c.Board().Vote.Judged, right, all}, []any{true, 4, 5})
	c.press(session.Back)
	equal(t, "asking once the answer has been shown", c.try(session.Ask), session.ErrNotNow)
	equal(t, "looking back", c.landed(), want)
	c.reach("rung3")
	equal(t, "a rung later", c.landed(), map[string]int{})
}

func TestAVoteCanBeAskedAgainAndOutlastsOneMoreMinute(t *testing.T) {
	c := newClassroom(t, 2, sessiontest.Settings())
	c.reach("strip1")
	c.press(session.Ask)
	c.vote(0, "5")
	c.press(session.Ask, session.Ask, session.Reopen)
	equal(t, "asked during play", len(c.Phone(1).Asking), 0)
	c.wait(time.Minute)
	c.reach("strip1")
	c.vote(1, "5", "6")
	c.reach("rung3")
	equal(t, "judged before the last rung", c.Board().Vote.Judged, false)
	c.reach("rung4")
	equal(t, "judged", c.Board().Vote.Judged, true)
	equal(t, "landed", c.landed(), map[string]int{"5": 2, "6": 1})
}

func TestATapSaysWhetherItsChoiceIsWanted(t *testing.T) {
	c := newClassroom(t, 1, sessiontest.Settings())
	c.reach("strip1")
	c.press(session.Ask)
	tap := func(pile string, unpick bool) error {
		return c.Answer(0, session.Tap{Poll: "sank", Choice: pile, Unpick: unpick}, c.moment())
	}
	for _, pile := range []string{"1", "5", "9", "1"} {
		c.must(tap(pile, false))
	}
	c.must(tap("5", true))
	c.must(tap("5", true))
	equal(t, "a pile that is not offered", tap("22", false), session.ErrNotNow)
	c.press(session.Ask)
	equal(t, "landed", c.landed(), map[string]int{"1": 1, "9": 1})
}

func TestTheCheckRunsAgainstAClockWithinTheDebrief(t *testing.T) {
	c := newClassroom(t, 3, sessiontest.Settings())
	c.reach("strip2")
	equal(t, "before the debrief", c.try(session.Check), session.ErrNotNow)
	c.press(session.Next, session.Check)
	at := c.Board().Step
	for _, own := range c.Phone(0).Asking {
		c.must(c.Answer(0, own.Tap(own.Right().First()), c.moment()))
	}
	seat := c.Phone(1).Asking[1]
	wrong := seat.Tap(1 - seat.Right().First())
	equal(t, "while it is open", *c.Board().Check, session.CheckView{Open: true, CheckTally: lesson.CheckTally{
		Asked: 3, Answered: 1, Finished: 1, HeldBack: true, Questions: [3]lesson.QuestionTally{{Answered: 1}, {Answered: 1}, {Answered: 1}},
	}})
	equal(t, "marks while it is open", len(c.Phone(0).Marks), 0)
	equal(t, "one more minute of play", c.try(session.Reopen), session.ErrNotNow)

	c.wait(time.Minute)
	c.press(session.Pause, session.Back)
	equal(t, "while paused", c.Answer(1, wrong, c.moment()), session.ErrNotNow)
	equal(t, "on an earlier step", c.Board().Check == nil, true)
	c.wait(time.Hour)
	c.press(session.Resume)
	c.must(c.Answer(1, wrong, c.moment()))
	seat = c.Phone(2).Asking[1]
	c.must(c.Answer(2, seat.Tap(seat.Right().First()), c.moment()))
	equal(t, "time left", c.Phone(1).Clock.Left(c.now), time.Minute)
	c.wait(time.Minute)

	late := c.join()
	equal(t, "scores", c.Board().Check.Scores, [4]int{1, 1, 0, 1})
	equal(t, "asked", c.Results().Check.Asked, 3)
	equal(t, "marks", []int{c.Phone(0).Score(), c.Phone(1).Score(), len(c.Phone(2).Marks), len(c.Phone(late).Marks)}, []int{3, 0, 3, 0})
	c.press(session.Next)
	equal(t, "put away, at the same step", c.Board().Check == nil && c.Board().Step == at, true)
	c.press(session.Check)
	equal(t, "brought back closed", c.Board().Check.Open || c.Info().Running(), false)
}

func TestNextAloneGetsThroughAnOpenCheckEvenOnTheLastBoard(t *testing.T) {
	c := newClassroom(t, 1, sessiontest.Settings())
	c.reach("ended")
	c.press(session.Check)
	c.must(c.Answer(0, c.Phone(0).Asking[0].Tap(0), c.moment()))
	c.press(session.Next)
	equal(t, "open after one press", c.Board().Check.Open, true)
	c.press(session.Next)
	equal(t, "open after two", c.Board().Check.Open, false)
	c.press(session.Next)
	equal(t, "put away", c.Board().Check == nil, true)
	equal(t, "a further press", c.try(session.Next), session.ErrNotNow)
}

func TestACheckThatNobodyAnsweredCanStillBeGiven(t *testing.T) {
	c := newClassroom(t, 2, sessiontest.Settings())
	c.reach("debrief")
	c.press(session.Check, session.Bell, session.Bell)
	equal(t, "on the screens", c.Board().Check == nil && c.Phone(0).Marks == nil, true)
	equal(t, "asked", c.Results().Check.Asked, 0)
	c.press(session.Check)
	equal(t, "questions", len(c.Phone(0).Asking), lesson.CheckLength)
	equal(t, "time left", c.Phone(0).Clock.Left(c.now), 2*time.Minute)
}

func TestEndingKeepsTheAnswersAndLeavesNothingOpen(t *testing.T) {
	for step, action := range map[string]session.Action{"rung3": session.Ask, "debrief": session.Check, "ended": session.Check} {
		c := newClassroom(t, 1, sessiontest.Settings())
		c.reach(step)
		c.press(action)
		own := c.Phone(0).Asking[0]
		c.must(c.Answer(0, own.Tap(own.Right().First()), c.moment()))
		c.press(session.End, session.End)
		equal(t, "a tap after the end", c.Answer(0, own.Tap(2), c.moment()), session.ErrNotNow)
		equal(t, "on the screens", c.Board().Vote == nil && c.Board().Check == nil && c.Phone(0).Asking == nil, true)
		equal(t, "a mark", c.Phone(0).Score() == 1 && c.Results().Check.Answered == 1, action == session.Check)
	}
}

func TestAClassWithNoDevicesIsNotAsked(t *testing.T) {
	settings := sessiontest.Settings()
	settings.Devices = session.NoDevices
	c := newClassroom(t, 0, settings)
	for c.Board().Step.Next() != nil {
		c.press(session.Next)
		console := c.Console(c.moment())
		equal(t, "offered at "+c.Board().Step.ID, console.Allows(session.Ask) || console.Allows(session.Check), false)
	}
}

func TestThoseWhoDoNotThinkScoreWhatGuessingWould(t *testing.T) {
	const students = 600
	for name, choose := range map[string]func(c *classroom, choices int) int{
		"at random":        func(c *classroom, choices int) int { return c.rng.IntN(choices) },
		"always the first": func(*classroom, int) int { return 0 },
		"always the last":  func(_ *classroom, choices int) int { return choices - 1 },
	} {
		c := newClassroom(t, students, sessiontest.Settings())
		c.reach("debrief")
		c.press(session.Check)
		for id := range session.StudentID(students) {
			for _, own := range c.Phone(id).Asking {
				c.must(c.Answer(id, own.Tap(choose(c, len(own.Choices))), c.moment()))
			}
		}
		c.press(session.Bell, session.Bell)
		tally := c.Results().Check
		near := func(what string, got int, guessed, want float64) {
			if math.Abs(guessed-want) > 1e-6 || math.Abs(float64(got)-want) > 3*math.Sqrt(want) {
				t.Errorf("%s, %s: %d beside a guess of %.1f, want both near %.1f", name, what, got, guessed, want)
			}
		}
		for i, choices := range []float64{3, 2, 4} {
			near("right answers", tally.Questions[i].Right, tally.Questions[i].Guessed, students/choices)
		}
		if name != "at random" { // a fixed habit has the same average, but not the same spread
			continue
		}
		for score, ways := range []float64{6, 11, 6, 1} { // of the 24 ways to answer
			near("a score", tally.Scores[score], tally.Guessed[score], students*ways/24)
		}
	}
}

func TestGuessingCountsOnlyTheQuestionsAnswered(t *testing.T) {
	two := &lesson.Version{Choices: []lesson.Choice{{Right: true}, {}}}
	var tally lesson.CheckTally
	tally.Add([3]*lesson.Version{two, two, two}, [3]lesson.Picks{lesson.Pick(0), 0, lesson.Pick(1)})
	tally.Add([3]*lesson.Version{two, two, two}, [3]lesson.Picks{})
	equal(t, "the tally", tally, lesson.CheckTally{
		Asked:     2,
		Answered:  1,
		Questions: [3]lesson.QuestionTally{{Answered: 1, Right: 1, Guessed: 0.5}, {}, {Answered: 1, Guessed: 0.5}},
		Scores:    [4]int{0, 1, 0, 0}, Guessed: [4]float64{0.25, 0.5, 0.25, 0},
	})
}
