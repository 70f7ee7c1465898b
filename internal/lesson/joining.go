package lesson

import "errors"

// MaxStudents is how many seats a session has.
const MaxStudents = 2000

// Reasons that a newcomer gets no seat.
var (
	ErrEnded  = errors.New("lesson: the session has ended")
	ErrLocked = errors.New("lesson: joining is closed")
	ErrFull   = errors.New("lesson: the session is full")
)

// Join seats the phone that holds key, unless it has a seat already.
func (l *Lesson) Join(key Key, m Moment) error {
	l.Settle(m)
	if _, seated := l.seated[key]; seated {
		return nil
	}
	if err := l.turnAway(); err != nil {
		return err
	}
	id := StudentID(len(l.students))
	l.write(Student{ID: id, Key: key})
	if l.session.Drawn() && !l.autoPair(id, m) {
		l.match(id, House, Late, m)
	}
	return nil
}

func (l *Lesson) turnAway() error {
	switch {
	case l.session.Shown.Step == Ended:
		return ErrEnded
	case l.session.Locked:
		return ErrLocked
	case len(l.seated) >= MaxStudents:
		return ErrFull
	}
	return nil
}

// See records that a student's phone is really there, so that [Drop] spares it.
func (l *Lesson) See(id StudentID) {
	if s, err := l.student(id); err == nil && !s.Seen && !l.session.Closed {
		row := s.Student
		row.Seen = true
		l.write(row)
	}
}

// ghost reports whether a seat was taken and then never used.
func (s *student) ghost(m Moment) bool { return !s.Dropped && !s.Seen && !m.Connected(s.ID) }

// drop takes away the seats of the students it picks. A partner who is left
// behind plays the house.
func (l *Lesson) drop(m Moment, picks func(*student) bool) {
	for _, s := range l.students {
		if !s.Dropped && picks(s) {
			row := s.Student
			row.Dropped = true
			l.write(row)
		}
	}
	for _, p := range l.pairs {
		var staying []StudentID
		leaving := false
		for _, id := range p.Students {
			if _, err := l.student(id); err == nil {
				staying = append(staying, id)
			} else if id != House {
				leaving = true
			}
		}
		if leaving && !p.Ended {
			l.part(p)
			for _, id := range staying {
				l.match(id, House, Stranded, m)
			}
		}
	}
}
