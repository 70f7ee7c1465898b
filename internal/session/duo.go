package session

import (
	"slices"
	"time"
)

// Two students who share a device are ordinary students, and partners for the
// whole lesson. The host holds the device's key, and the guest the twin of that key.

// Side tells apart the two students on one device.
type Side int

// The sides.
const (
	Alone    Side = iota
	Triangle      // the host
	Square        // the guest
)

// Sides lists the two who share a device.
var Sides = [2]Side{Triangle, Square}

var sideNames = []string{Alone: "", Triangle: "triangle", Square: "square"}

func (s Side) String() string { return sideNames[s] }

// ParseSide is the inverse of [Side.String].
func ParseSide(name string) (Side, bool) {
	i := slices.Index(sideNames, name)
	return Side(i), i >= 0
}

// changeover is how long a shared device takes no move after one has been made,
// so that the second half of a double tap cannot play the partner's.
const changeover = 700 * time.Millisecond

// twin returns the key of the other student on the same device.
func (k Key) twin() Key {
	k[len(k)-1] ^= 0xff
	return k
}

// JoinTwo seats two students on the device that holds key. Until pairs are
// drawn, it also adds a second student to a device that has one.
func (s *Session) JoinTwo(key Key, m Moment) error {
	s.Settle(m)
	host, guest := s.seated[key], s.seated[key.twin()]
	switch {
	case guest != nil:
		return nil
	case s.info.Devices != SharedDevices, host != nil && s.info.Drawn():
		return ErrNotNow
	}
	if err := s.turnAway(s.mayReturn(key) && host == nil); err != nil {
		return err
	}
	if host == nil && len(s.seated)+2 > MaxStudents {
		return ErrFull
	}
	if host == nil {
		host = s.seat(Student{ID: s.NextID(), Key: key})
	}
	guest = s.seat(Student{ID: s.guestID(key.twin()), Key: key.twin(), Guest: true})
	if s.info.Drawn() {
		s.match(host.ID, guest.ID, Sharing, m)
	}
	return nil
}

// guestID gives a guest who comes back before the draw the seat that they
// left, so that a device cannot fill the session by changing its mind.
func (s *Session) guestID(key Key) StudentID {
	if i := slices.IndexFunc(s.students, func(st *student) bool { return st.Key == key }); i >= 0 && !s.info.Drawn() {
		return StudentID(i)
	}
	return s.NextID()
}

// mate returns the other student on a seated student's device, or nil.
func (s *Session) mate(st *student) *student {
	if st.Dropped {
		return nil
	}
	return s.seated[st.Key.twin()]
}

// host returns the student whose key a student's device holds.
func (s *Session) host(st *student) *student {
	if st.Guest && !st.Dropped {
		return s.mate(st)
	}
	return st
}

func (s *Session) side(st *student) Side {
	switch {
	case s.mate(st) == nil:
		return Alone
	case st.Guest:
		return Square
	default:
		return Triangle
	}
}

// connected reports whether a student's device is there.
func (s *Session) connected(st *student, m Moment) bool { return m.Connected(s.host(st).ID) }

// touchDevice marks for an update the device that shows a student, or did until they were dropped.
func (s *Session) touchDevice(st *student) {
	s.changes.Students = append(s.changes.Students, st.ID)
	if host := s.seated[st.Key.twin()]; st.Guest && host != nil {
		s.changes.Students = append(s.changes.Students, host.ID)
	}
}

// OnDevice returns the student on one side of the device that holds host's key.
func (s *Session) OnDevice(host StudentID, side Side) (StudentID, error) {
	st, err := s.student(host)
	if err != nil {
		return 0, err
	}
	for _, one := range []*student{st, s.mate(st)} {
		if one != nil && s.side(one) == side {
			return one.ID, nil
		}
	}
	return 0, ErrStale
}

func (p *pair) sharing() bool { return p.Origin == Sharing }

// changingOver reports whether a shared device is between one student's move and the other's.
func (g *game) changingOver() bool {
	return g.pair.sharing() && !g.pair.changedOver && g.play.Played() > 0 && !g.play.Over()
}
