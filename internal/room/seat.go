package room

import (
	"sync/atomic"
	"time"

	"lastcoin/internal/session"
)

// connectedFor is how long a phone with no stream counts as connected after a
// request. A page that cannot stream asks every second, or every three without script.
const connectedFor = 10 * time.Second

// Seat is one student's place in a room.
type Seat struct {
	Feed[session.PhoneView]
	ID session.StudentID

	room     *Room
	lastSeen atomic.Int64 // Unix milliseconds of steady time
}

// Seat returns the seat that key holds, or nil.
func (r *Room) Seat(key session.Key) *Seat {
	r.seatsMu.RLock()
	defer r.seatsMu.RUnlock()
	return r.byKey[key]
}

// KeepAlive notes that the student's phone is there now.
func (s *Seat) KeepAlive() {
	s.lastSeen.Store(s.room.clock.read().steady.UnixMilli())
	s.room.Touch()
}

// Act is [Room.Do] for a caller who, if it succeeds, sends the seat's page its new view. The page's stream is not signalled.
func (s *Seat) Act(command Command) error { return s.room.do(command, s) }

// connected reports whether the phone holds a stream, or has just been heard from.
func (s *Seat) connected(now time.Time) bool {
	return now.UnixMilli()-s.lastSeen.Load() < connectedFor.Milliseconds() || s.watching() > 0
}

// Door returns the view of the phone that holds key, while it has no seat.
func (r *Room) Door(key session.Key) *session.DoorView {
	r.seatsMu.RLock()
	defer r.seatsMu.RUnlock()
	door := &r.newcomers
	if r.mayReturn[key] {
		door = &r.returners
	}
	view, _ := door.Latest()
	return view
}

func (r *Room) publishSeat(student session.Student, joined time.Time) {
	isNew := int(student.ID) == len(r.seats)
	if isNew {
		r.seats = append(r.seats, &Seat{ID: student.ID, room: r})
		r.seats[student.ID].lastSeen.Store(joined.UnixMilli())
	}
	seat := r.seats[student.ID]
	if student.Guest { // who is shown on the host's seat
		return
	}
	if student.Dropped {
		r.unseat(student, seat)
		return
	}
	seat.show(r.session.Device(student.ID))
	if isNew { // only now, when it has a view
		r.seatsMu.Lock()
		defer r.seatsMu.Unlock()
		r.byKey[student.Key] = seat
	}
}

// show publishes a phone's view. After a move the view has certainly
// changed, so it skips the costly comparison with the last one.
func (s *Seat) show(view session.PhoneView) {
	if last, _ := s.Latest(); last != nil && last.Table.Cue != view.Table.Cue {
		s.announce(&view)
	} else {
		s.publish(view)
	}
}

// unseat removes a student's seat, unless their key now belongs to another seat.
func (r *Room) unseat(student session.Student, seat *Seat) {
	r.seatsMu.Lock()
	defer r.seatsMu.Unlock()
	if r.byKey[student.Key] == seat {
		delete(r.byKey, student.Key)
	}
	r.mayReturn[student.Key] = student.MayReturn
	seat.close()
}
