package session_test

import (
	"fmt"
	"slices"
	"testing"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

// pollBook recounts votes and the check from what phones showed while they could still be changed.
type pollBook struct {
	picked  map[string]map[session.StudentID][]string // by poll, for everyone who was asked it
	dropped map[session.StudentID]bool
}

func (b pollBook) watch(s *session.Session) {
	for _, row := range s.TakeChanges().Rows {
		if student, isStudent := row.(session.Student); isStudent {
			b.dropped[student.ID] = student.Dropped
		}
	}
	if info := s.Info(); info.VoteStage() != session.Open && info.CheckStage() != session.Open {
		return
	}
	for id := range s.NextID() {
		for _, own := range s.Phone(id).Asking {
			var values []string
			for i, choice := range own.Choices {
				if own.Picks.Has(i) {
					values = append(values, choice.Value)
				}
			}
			if b.picked[own.Poll.ID] == nil {
				b.picked[own.Poll.ID] = map[session.StudentID][]string{}
			}
			b.picked[own.Poll.ID][id] = values
		}
	}
}

// count returns how many seated students' answers to a poll pass a test.
func (b pollBook) count(poll *lesson.Poll, passes func(session.StudentID, []string) bool) (students int) {
	for id, values := range b.picked[poll.ID] {
		if !b.dropped[id] && passes(id, values) {
			students++
		}
	}
	return students
}

func anyAnswer(_ session.StudentID, values []string) bool { return len(values) > 0 }

func (b pollBook) checkVote(t *testing.T, vote *session.VoteView, met map[string]int) {
	equal(t, "voters", vote.Answered, b.count(&vote.Poll, anyAnswer))
	equal(t, "more voters than were asked", vote.Answered > vote.Asked, false)
	equal(t, "counts are shown", vote.Picked != nil, !vote.Open)
	for i, got := range vote.Picked {
		value := vote.Version(0).Choices[i].Value
		equal(t, "votes for "+value, got, b.count(&vote.Poll, func(_ session.StudentID, values []string) bool { return slices.Contains(values, value) }))
		met["landed "+vote.ID] += got
	}
}

func (b pollBook) checkCheck(t *testing.T, s *session.Session, met map[string]int) {
	got, scores := s.Results().Check, map[session.StudentID]int{}
	var rights [lesson.CheckLength]int
	for i, poll := range s.Info().Plan.Check {
		rights[i] = b.count(poll, func(id session.StudentID, values []string) bool {
			if len(values) == 0 {
				return false
			}
			scores[id] += 0
			isRight := slices.ContainsFunc(poll.Version(int(id)).Choices, func(c lesson.Choice) bool { return c.Right && c.Value == values[0] })
			if isRight {
				scores[id]++
			}
			return isRight
		})
		equal(t, poll.ID, got.Questions[i].Answered, b.count(poll, anyAnswer))
	}
	var want [4]int
	for _, score := range scores {
		want[score]++
		met[fmt.Sprint("score ", score)]++
	}
	if s.Info().CheckStage() == session.Open || len(scores) < 3 {
		want, rights = [4]int{}, [3]int{}
	} else {
		met["marks shown"]++
	}
	equal(t, "answered", got.Answered, len(scores))
	equal(t, "right", [3]int{got.Questions[0].Right, got.Questions[1].Right, got.Questions[2].Right}, rights)
	equal(t, "scores", got.Scores, want)
	for id := range s.NextID() {
		if phone := s.Phone(id); len(phone.Marks) > 0 {
			equal(t, "marks while it can be answered", s.Info().CheckStage() == session.Open, false)
			equal(t, "a student's own score", phone.Score(), scores[id])
		}
	}
}

func TestVotesAndTheCheckHoldUnderRandomCommands(t *testing.T) {
	met := map[string]int{}
	for seed := range uint64(24) {
		walk, info := sessiontest.NewWalk(seed, 1)
		s := session.Restore(info, nil)
		book := pollBook{map[string]map[session.StudentID][]string{}, map[session.StudentID]bool{}}
		for step := 0; step < 1500 && !s.Info().Closed && !t.Failed(); step++ {
			_ = walk.Step(s)() // a refusal is one of the cases
			book.watch(s)
			if step%5 > 0 {
				continue
			}
			if board := s.Board(); board.Vote != nil {
				book.checkVote(t, board.Vote, met)
			}
			if s.Info().CheckStage() != session.Unasked && step%25 == 0 {
				book.checkCheck(t, s, met)
			}
		}
	}
	for _, kind := range []string{"landed sank", "landed leave", "landed next", "score 0", "score 1", "score 2", "marks shown"} {
		if met[kind] == 0 {
			t.Errorf("no walk met the case %q", kind)
		}
	}
}
