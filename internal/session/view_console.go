package session

import "slices"

// ConsoleView is what the teacher sees.
type ConsoleView struct {
	Board    BoardView
	ID       int64
	Title    string
	Secrets  Secrets
	Clocks   Clocks
	Progress Progress
	Allowed  []Action
	Health   Health
	Flood    Flood
	Receipts Receipts
	// SaveFailure is why the lesson is being held, while its changes cannot be saved.
	SaveFailure error
	BoardOpen   bool         // some screen is showing the board
	Paper       []PaperEntry // in the order entered
}

// Allows reports whether the control can be used now.
func (v ConsoleView) Allows(action Action) bool { return slices.Contains(v.Allowed, action) }

// Health is the state of the room, as counts that the board does not have.
type Health struct {
	Connected int
	House     int // students playing the house
	Waiting   int // those of them who are connected, and not away
	// Asleep and Away are the rest of them, while there are games to come: those who
	// are not connected, and those who were left for stalling and have not moved since.
	Asleep, Away int
	Unused       int // seats with no phone, no move and no answer to the check
	Stalled      int // pairs
}

// Console returns the teacher's view.
func (s *Session) Console(m Moment) ConsoleView {
	info := s.info
	v := ConsoleView{Board: s.Board(), ID: info.ID, Title: info.Title, Secrets: info.Secrets, Progress: info.Progress, Health: s.health(m), Flood: s.flood()}
	v.Clocks, v.Paper = info.Clocks, slices.Clip(s.paper)
	v.Receipts = s.receipts[Teachers]
	for _, action := range Actions {
		if s.allows(action, m) {
			v.Allowed = append(v.Allowed, action)
		}
	}
	return v
}

func (s *Session) health(m Moment) Health {
	h := Health{Waiting: len(s.waiting(m)), Unused: len(s.unusedSeats(m))}
	for _, st := range s.students {
		if !st.Dropped && s.connected(st, m) {
			h.Connected++
		}
	}
	for _, p := range s.pairs {
		switch {
		case !p.Ended && p.house():
			h.House++
			switch id := p.Students[0]; {
			case !s.playToCome():
			case !m.Connected(id):
				h.Asleep++
			case s.students[id].away():
				h.Away++
			}
		case p.stalled && s.current(p) != nil:
			h.Stalled++
		}
	}
	return h
}
