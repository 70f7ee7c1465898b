package session

import "errors"

// ErrHands refuses a show of hands that no class could give.
var ErrHands = errors.New("session: the number of hands is out of range")

// Hands is the predictions of students who have no device, as the teacher counted
// them. They are added to any from devices, and are stored as JSON.
type Hands struct {
	Counts  [2]int `json:"counts"`  // by player
	Entered bool   `json:"entered"` // even if no hand was raised
}

// Total returns how many hands were raised.
func (h Hands) Total() int { return h.Counts[0] + h.Counts[1] }

// TakesHands reports whether a show of hands can be entered: from the prediction on, even once the session has closed.
func (p Progress) TakesHands() bool { return p.Reached.Reveals.Asked }

// CountHands replaces the show of hands.
func (s *Session) CountHands(counts [2]int) error {
	switch {
	case min(counts[0], counts[1]) < 0 || max(counts[0], counts[1]) > MaxStudents:
		return ErrHands
	case !s.info.TakesHands():
		return ErrNotNow
	}
	s.update(func(info *Info) { info.Hands = Hands{Counts: counts, Entered: true} })
	return nil
}
