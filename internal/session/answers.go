package session

import (
	"slices"

	"lastcoin/internal/lesson"
)

// Tap is a student's press of one of a poll's choices.
type Tap struct {
	Poll   string // its ID
	Choice string // its value
	Unpick bool   // takes the choice back, in a poll where several may be picked
}

// Answer records or changes a student's answer to an open poll.
func (s *Session) Answer(id StudentID, tap Tap, m Moment) error {
	s.Settle(m)
	st, err := s.student(id)
	if err != nil {
		return err
	}
	open := s.info.openPolls()
	i := slices.IndexFunc(open, func(p *lesson.Poll) bool { return p.ID == tap.Poll })
	if i < 0 || s.info.paused() {
		return ErrNotNow
	}
	own := st.answerTo(open[i])
	choice, found := own.Find(tap.Choice)
	if !found {
		return ErrNotNow
	}
	picks := lesson.Pick(choice)
	switch {
	case own.Poll.Several && tap.Unpick:
		picks = own.Picks &^ picks
	case own.Poll.Several:
		picks |= own.Picks
	}
	s.write(Answer{Student: id, Poll: tap.Poll, Picks: picks})
	if len(open) == 1 && !own.Poll.Several { // one tap was all that was asked
		s.cover(st)
	}
	return nil
}

// openPolls returns what the class is being asked, even if the clock is paused.
func (info Info) openPolls() []*lesson.Poll {
	switch {
	case info.predicting():
		return []*lesson.Poll{lesson.Prediction}
	case info.VoteStage() == Open:
		return []*lesson.Poll{&info.Plan.Votes[info.Reached.ID].Poll}
	case info.CheckStage() == Open:
		return info.Plan.Check[:]
	}
	return nil
}

// OwnAnswer is a poll as one student has it, with what they have picked.
type OwnAnswer struct {
	Poll *lesson.Poll
	*lesson.Version
	Picks lesson.Picks
}

// Given reports whether the student has picked anything.
func (a OwnAnswer) Given() bool { return a.Picks != 0 }

// IsRight reports whether the student has picked the right choices, and no other.
func (a OwnAnswer) IsRight() bool { return a.Picks == a.Right() }

// Tap returns a tap on a choice, as the student sees it now.
func (a OwnAnswer) Tap(choice int) Tap {
	return Tap{Poll: a.Poll.ID, Choice: a.Choices[choice].Value, Unpick: a.Picks.Has(choice)}
}

func (st *student) answerTo(poll *lesson.Poll) OwnAnswer {
	return OwnAnswer{Poll: poll, Version: poll.Version(int(st.ID)), Picks: st.answers[poll.ID].Picks}
}

func (st *student) answersTo(polls []*lesson.Poll) (answers []OwnAnswer) {
	for _, poll := range polls {
		answers = append(answers, st.answerTo(poll))
	}
	return answers
}

// Votes is the seated students' answers to a poll, as counts.
type Votes struct {
	Answered int
	Picked   []int // by choice
}

// votes counts the answers to a poll that has one version.
func (s *Session) votes(poll *lesson.Poll) Votes {
	votes := Votes{Picked: make([]int, len(poll.Version(0).Choices))}
	for _, st := range s.students {
		picks := st.answers[poll.ID].Picks
		if st.Dropped || picks == 0 {
			continue
		}
		votes.Answered++
		for choice := range votes.Picked {
			if picks.Has(choice) {
				votes.Picked[choice]++
			}
		}
	}
	return votes
}

// Predictions is the answers to the prediction, on devices and by hand, as counts.
type Predictions struct {
	Asked      int    // students who joined in time for it, and those who raised a hand
	Answers    int    // those of them who chose
	Predicting bool   // it is open, so Split is held back
	Split      [2]int // by player
}

// predictions returns the prediction's counts. Every page and file gets them here.
func (s *Session) predictions() Predictions {
	votes, hands := s.votes(lesson.Prediction), s.info.Hands
	p := Predictions{
		Asked:      s.presentFor(s.info.Plan.First(lesson.Predict)) + hands.Total(),
		Answers:    votes.Answered + hands.Total(),
		Predicting: s.info.predicting(),
	}
	if !p.Predicting {
		for player, picked := range votes.Picked {
			p.Split[player] = picked + hands.Counts[player]
		}
	}
	return p
}
