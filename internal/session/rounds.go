package session

import (
	"maps"
	"time"

	"lastcoin/internal/lesson"
)

// Round is how far a vote or a [lesson.Aside] has got. Neither is a step. A vote or the
// check happens within the step reached, and waits there while an earlier one is shown.
type Round struct {
	Stage Stage `json:"stage"`
	Seats int   `json:"seats"`          // how many students had joined when it closed
	Page  int   `json:"page,omitempty"` // of the tree or the curve
}

// Stage is a round's state.
type Stage string

// The stages. A vote's counts stay on its chart. They are put away only to make room for marking an earlier vote.
const (
	Unasked Stage = ""
	Open    Stage = "open"
	Counted Stage = "counted"
	Showing Stage = "showing" // an aside that asks the students nothing
	PutAway Stage = "away"
)

// checkRound is the check's key in [Progress.Rounds]. Each aside's is its name, and a vote's is its step's ID.
const checkRound = string(lesson.CheckAside)

// Closed reports whether the round has been asked, and takes no more answers.
func (s Stage) Closed() bool { return s == Counted || s == PutAway }

// VoteStage returns the stage of the vote of the step reached.
func (p Progress) VoteStage() Stage { return p.Rounds[p.Reached.ID].Stage }

// CheckStage returns the stage of the check.
func (p Progress) CheckStage() Stage { return p.Rounds[checkRound].Stage }

// checkIsUp reports whether the check, or its counts, stand in front of the step reached.
func (p Progress) checkIsUp() bool { return p.CheckStage() == Open || p.CheckStage() == Counted }

// mayAsk is false once the next step has been shown, because that gives the answer.
func (info Info) mayAsk() bool {
	return info.Devices != NoDevices && info.Plan.Votes[info.Reached.ID] != nil && info.Shown == info.Reached
}

func (info Info) mayCheck() bool {
	return info.Devices != NoDevices && info.Shown.Kind >= lesson.Debrief && !info.checkIsUp()
}

// toggleVote opens the vote of the step reached, with any earlier answers standing, or closes it.
func (s *Session) toggleVote() {
	stage := Open
	if s.info.VoteStage() == Open {
		stage = Counted
	}
	s.setStage(s.info.Reached.ID, stage)
}

// showCheck starts the check. Once students have seen their marks, it only brings the counts back.
func (s *Session) showCheck(m Moment) {
	s.update(func(info *Info) {
		info.putAway()
		info.Shown = info.Reached
	})
	if s.info.CheckStage().Closed() {
		s.setStage(checkRound, Counted)
		return
	}
	s.setStage(checkRound, Open)
	s.update(func(info *Info) { info.startClock(info.Clocks[CheckClock], m.Now) })
}

// closeCheck marks the check. If nobody has answered, as when it was started by
// mistake, it shows no answers, so that the class can still take it.
func (s *Session) closeCheck(at time.Duration) {
	s.update(func(info *Info) {
		info.stopClock(at)
		info.Shown = info.Reached
	})
	stage := Counted
	if s.checkTally().Answered == 0 {
		stage = Unasked
	}
	s.setStage(checkRound, stage)
}

// closeRounds leaves nothing open, and nothing in front of the last board.
func (s *Session) closeRounds() {
	for key, round := range s.info.Rounds {
		if round.Stage == Open {
			s.setStage(key, Counted)
		}
	}
	s.update((*Info).putAway)
	if s.info.checkIsUp() { // waiting at a later step than the one shown
		s.setStage(checkRound, PutAway)
	}
}

func (s *Session) setStage(key string, stage Stage) {
	round := s.info.Rounds[key]
	if round.Stage == Open {
		round.Seats = len(s.students)
	}
	round.Stage = stage
	s.update(func(info *Info) { info.setRound(key, round) })
}

func (p *Progress) setRound(key string, round Round) {
	rounds := map[string]Round{}
	maps.Copy(rounds, p.Rounds)
	rounds[key] = round
	p.Rounds = rounds
}

// includes reports whether a student has been asked in the round, and still has a seat.
func (r Round) includes(st *student) bool {
	return !st.Dropped && (r.Stage == Open || r.Stage.Closed() && int(st.ID) < r.Seats)
}

// checkTally returns the check's counts. Every page and file gets them here, so
// this is where the marks are held back: while it is open, and if too few answered.
func (s *Session) checkTally() (tally lesson.CheckTally) {
	round := s.info.Rounds[checkRound]
	for _, st := range s.students {
		if !round.includes(st) {
			continue
		}
		var versions [lesson.CheckLength]*lesson.Version
		var picks [lesson.CheckLength]lesson.Picks
		for i, poll := range s.info.Plan.Check {
			own := st.answerTo(poll)
			versions[i], picks[i] = own.Version, own.Picks
		}
		tally.Add(versions, picks)
	}
	if round.Stage == Open || round.Stage.Closed() && tally.Answered < lesson.FewestMarked {
		return tally.WithoutMarks()
	}
	return tally
}
