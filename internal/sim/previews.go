package sim

import (
	"errors"
	"maps"
	"sync"

	"lastcoin/internal/lesson"
	"lastcoin/internal/room"
)

// MaxPreviews is how many previews may run at once. A teacher has at most one.
const MaxPreviews = 100

// ErrBusy refuses a preview while [MaxPreviews] other teachers have one.
var ErrBusy = errors.New("sim: too many previews are running")

// code stands on a preview's board. It has vowels, so it is no session's.
const code lesson.Code = "DEMOONLY"

// Plan is what a preview is of.
type Plan struct {
	Settings lesson.Settings
	Source   string // where the settings came from, in the teacher's terms
	// Latest is the settings of the teacher's latest session when the plan was
	// made. Once those change, the plan is out of date.
	Latest lesson.Settings
}

// Preview is one teacher's rehearsal.
type Preview struct {
	Plan
	Room  *room.Room
	Seat  *room.Seat // the teacher's own
	class *Class
}

// FastForward plays through to the bell that the teacher was waiting for at revision.
func (p *Preview) FastForward(revision int) error {
	return p.Room.Do(func(l *lesson.Lesson, m lesson.Moment) error {
		if l.Session().Revision != revision {
			return lesson.ErrStale
		}
		return p.class.FastForward(l, m)
	})
}

func (p *Preview) ended() bool {
	select {
	case <-p.Room.Stopped():
		return true
	default:
		return false
	}
}

// Previews holds each teacher's preview. It is safe for concurrent use.
type Previews struct {
	rooms *room.Registry

	mu        sync.Mutex
	byTeacher map[int64]*Preview
}

// NewPreviews returns an empty set of previews, which end when rooms closes.
func NewPreviews(rooms *room.Registry) *Previews {
	return &Previews{rooms: rooms, byTeacher: map[int64]*Preview{}}
}

// Of returns a teacher's preview, or [lesson.ErrNoSession] if none is running.
func (ps *Previews) Of(teacherID int64) (*Preview, error) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	p := ps.byTeacher[teacherID]
	if p == nil || p.ended() {
		return nil, lesson.ErrNoSession
	}
	p.Room.Touch()
	return p, nil
}

// Start gives a teacher a new preview, in its lobby, in place of any they had.
func (ps *Previews) Start(teacherID int64, plan Plan) (*Preview, error) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	if old := ps.byTeacher[teacherID]; old != nil {
		old.Room.Stop()
	}
	maps.DeleteFunc(ps.byTeacher, func(_ int64, p *Preview) bool { return p.ended() })
	if len(ps.byTeacher) >= MaxPreviews {
		return nil, ErrBusy
	}

	now, chance := room.Now(), room.NewChance()
	session := lesson.NewSession(teacherID, "Preview", plan.Settings, now, chance)
	session.ID, session.Links = -teacherID, lesson.Links{Code: code}
	l := lesson.Restore(session, nil)
	class, err := Enrol(l, now, chance)
	if err != nil {
		return nil, err
	}
	r, err := ps.rooms.Preview(l, Beat, class.Play)
	if err != nil {
		return nil, err
	}
	p := &Preview{Plan: plan, Room: r, Seat: r.Seat(keyOf(teacherSeat)), class: class}
	ps.byTeacher[teacherID] = p
	return p, nil
}
