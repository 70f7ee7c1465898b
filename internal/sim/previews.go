package sim

import (
	"errors"
	"maps"
	"math/rand/v2"
	"sync"
	"time"

	"lastcoin/internal/i18n"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
)

// MaxPreviews is how many previews may run at once. A teacher has at most one.
const MaxPreviews = 100

// ErrBusy refuses a preview while [MaxPreviews] other teachers have one.
var ErrBusy = errors.New("sim: too many previews are running")

// Plan is what a preview is of.
type Plan struct {
	Settings session.Settings
	Source   i18n.Message // where the settings came from, or zero for the standard ones
	Title    string       // typed on the form with those settings, for a real session
	// Latest is the settings of the teacher's latest session when the plan was
	// made. Once those change, the plan is out of date.
	Latest session.Settings
}

// Preview is one teacher's rehearsal.
type Preview struct {
	Plan
	Room  *room.Room
	Seat  *room.Seat // the teacher's own; nil with no devices
	class players
}

// players is a [Class] or a [PaperClass].
type players interface {
	Play(*session.Session, session.Moment) error
	FastForward(*session.Session, session.Moment) error
}

func newPlayers(s *session.Session, now time.Time, rng *rand.Rand) (players, error) {
	if info := s.Info(); info.Devices == session.NoDevices {
		return NewPaperClass(info.Plan, rng), nil
	}
	return Enrol(s, now, rng)
}

// FastForward is a [room.Command] that plays through to the bell.
func (p *Preview) FastForward(s *session.Session, m session.Moment) error {
	return p.class.FastForward(s, m)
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

// Of returns a teacher's preview, or [session.ErrNoSession] if none is running.
func (ps *Previews) Of(teacherID int64) (*Preview, error) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	p := ps.byTeacher[teacherID]
	if p == nil || p.ended() {
		return nil, session.ErrNoSession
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

	now, rng := room.Now(), room.NewRand()
	title := plan.Settings.Language.Say(i18n.M("Preview"))
	info := session.NewInfo(teacherID, title, plan.Settings, now, rng)
	info.ID, info.Secrets = -teacherID, session.Secrets{Code: session.DemoCode}
	s := session.Restore(info, nil)
	class, err := newPlayers(s, now, rng)
	if err != nil {
		return nil, err
	}
	r, err := ps.rooms.Preview(s, Beat, class.Play)
	if err != nil {
		return nil, err
	}
	p := &Preview{Plan: plan, Room: r, Seat: r.Seat(keyOf(teacherSeat)), class: class}
	ps.byTeacher[teacherID] = p
	return p, nil
}
