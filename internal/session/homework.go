package session

import "time"

// HomeworkLife is how long homework stays open, unless the teacher closes it.
const HomeworkLife = 30 * 24 * time.Hour

// Homework says whether a class can carry on at home. The students' work is no part of the session.
type Homework struct {
	Until time.Time // when it closes, or closed; zero if it was never set
}

// WasSet reports whether there is homework, open or closed.
func (h Homework) WasSet() bool { return !h.Until.IsZero() }

// Open reports whether students can work on it.
func (h Homework) Open(now time.Time) bool { return now.Before(h.Until) }

// SetHomework opens the homework or closes it. If it is so already, nothing changes.
func (s *Session) SetHomework(open bool, m Moment) {
	if open == s.info.Homework.Open(m.Now) {
		return
	}
	s.update(func(info *Info) {
		info.Homework.Until, info.Edited = m.Now, m.Now
		if open {
			info.Homework.Until = m.Now.Add(HomeworkLife)
		}
	})
}
