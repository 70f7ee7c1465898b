package session

import (
	"math/rand/v2"
	"time"

	"lastcoin/internal/address"
	"lastcoin/internal/lesson"
)

// idleLimit is how long after the draw a session may lie untouched before it closes.
const idleLimit = 24 * time.Hour

// Info is a session's own row: whose it is, how it is set up and how far it has got.
type Info struct {
	ID        int64
	TeacherID int64
	Created   time.Time
	Edited    time.Time // when its teacher last saved its title or settings
	FormKey   string    // if set, the same form sent again creates no second session
	Title     string
	Address   address.Known // where phones reach the server, if the teacher's browser told us
	Pool      *Pool         // nil unless the charts are shown pooled; replaced, never modified
	Secrets
	Settings
	Progress
}

// Progress is the teacher's place in the lesson.
//
// Every timer is set in play time, which passes only while a clock runs. So a
// pause, a bell or an outage stops them all by stopping one stopwatch.
type Progress struct {
	Reached *lesson.Step // only passing this draws pairs or starts a clock
	Shown   *lesson.Step
	// OpenedFrom was the step reached when the latest clock started. One more
	// minute steps back from it only until the bell.
	OpenedFrom *lesson.Step

	Revision  int    // raised by each teacher's action and each bell
	SteeredBy string // the page whose action made this revision, if one did

	Played       time.Duration // play time at RunningSince
	RunningSince time.Time     // zero while no clock runs
	Deadline     time.Duration // play time at which the bell rings

	Rounds map[string]Round // the votes and the asides, once used; replaced, never modified

	Armed      Action // pressed once, and waiting for its second press
	ArmedUntil time.Time

	Example Example
	Hands   Hands

	Homework Homework

	Locked bool      // joining is closed
	Closed bool      // for good
	Active time.Time // the latest teacher's action or bell
}

// NewInfo returns a session in its lobby. The store gives it an ID.
func NewInfo(teacherID int64, title string, settings Settings, now time.Time, rng *rand.Rand) Info {
	lobby := settings.Plan.Steps[0]
	return Info{
		TeacherID: teacherID,
		Created:   now,
		Title:     title,
		Secrets:   newSecrets(rng),
		Settings:  settings,
		Progress:  Progress{Reached: lobby, Shown: lobby, OpenedFrom: lobby, Active: now},
	}
}

// Drawn reports whether pairs have been drawn.
func (p Progress) Drawn() bool { return p.Reached.Reveals.Begun(0) }

// Running reports whether a clock is running.
func (p Progress) Running() bool { return !p.RunningSince.IsZero() }

// Over reports whether the session is closed at now, or would be if asked.
func (p Progress) Over(now time.Time) bool {
	return p.Closed || p.Drawn() && now.Sub(p.Active) >= idleLimit
}

// open reports whether a timed step or the check is waiting for its bell, paused or not.
func (p Progress) open() bool { return (p.Reached.Timed() || p.CheckStage() == Open) && !p.Closed }

func (p Progress) paused() bool { return p.open() && !p.Running() }

// playing reports whether an act is waiting for its bell, paused or not.
func (p Progress) playing() bool { return p.open() && p.Reached.Kind == lesson.Play }

// predicting reports whether the prediction is waiting for its bell, paused or not.
func (p Progress) predicting() bool { return p.open() && p.Reached.Kind == lesson.Predict }

func (p Progress) playTime(now time.Time) time.Duration {
	if !p.Running() {
		return p.Played
	}
	return p.Played + max(now.Sub(p.RunningSince), 0)
}

// wallTime is the inverse of playTime while a clock runs.
func (p Progress) wallTime(play time.Duration) time.Time { return p.RunningSince.Add(play - p.Played) }

func (p *Progress) startClock(length time.Duration, now time.Time) {
	p.RunningSince, p.Deadline = now, p.Played+length
}

func (p *Progress) stopClock(at time.Duration) { p.Played, p.RunningSince = at, time.Time{} }

func (p *Progress) disarm() { p.Armed, p.ArmedUntil = "", time.Time{} }

// Rename changes the session's title.
func (s *Session) Rename(title string) { s.update(func(info *Info) { info.Title = title }) }

// SetOwner tells a live session of a new owner, whom the database already has.
func (s *Session) SetOwner(teacherID int64) {
	s.update(func(info *Info) { info.TeacherID, info.FormKey = teacherID, "" })
}

// NoteEdit records an edit, which counts as use of the session. Unlike a press,
// it does not bring back a class that was taken to have left.
func (s *Session) NoteEdit(m Moment) { s.update(func(info *Info) { info.Edited = m.Now }) }

// SetAddress changes where the board tells phones to go.
func (s *Session) SetAddress(to address.Known) { s.update(func(info *Info) { info.Address = to }) }

// Configure replaces the settings, which is possible until act one starts. The
// lesson cannot change, because open phones have loaded only its styles and script.
func (s *Session) Configure(settings Settings) error {
	if s.info.Drawn() || s.info.Closed || settings.Plan.Lesson != s.info.Plan.Lesson {
		return ErrNotNow
	}
	s.update(func(info *Info) {
		steps := settings.Plan.Steps
		info.Settings = settings
		info.putAway() // the game on the board, whose rules may have changed
		info.Reached, info.Shown, info.OpenedFrom = steps[info.Reached.Index], steps[info.Shown.Index], steps[info.OpenedFrom.Index]
	})
	return nil
}
