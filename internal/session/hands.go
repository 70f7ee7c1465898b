package session

import "errors"

// ErrHands refuses a show of hands that no class could give.
var ErrHands = errors.New("session: the number of hands is out of range")

// Hands is the predictions of students who have no device, as the teacher counted
// them. They are added to any from devices, and are stored as JSON.
type Hands struct {
	Counts  [2]int `json:"counts"`  // by player
	Changes int    `json:"changes"` // which an entry names, so that a late copy cannot undo a newer one
}

// Total returns how many hands were raised.
func (h Hands) Total() int { return h.Counts[0] + h.Counts[1] }

// TakesHands reports whether a show of hands can be entered: from the prediction on, even once the session has closed.
func (p Progress) TakesHands() bool { return p.Reached.Reveals.Asked }

// CountHands replaces the show of hands, by an entry that was made after so many changes.
func (s *Session) CountHands(counts [2]int, changes int) error {
	switch {
	case min(counts[0], counts[1]) < 0 || max(counts[0], counts[1]) > MaxStudents:
		return ErrHands
	case changes != s.info.Hands.Changes:
		return ErrStale
	case !s.info.TakesHands():
		return ErrNotNow
	}
	s.update(func(info *Info) { info.Hands = Hands{Counts: counts, Changes: changes + 1} })
	return nil
}
