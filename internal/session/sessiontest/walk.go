// Package sessiontest gives tests the usual settings, and plays sessions at random.
package sessiontest

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/anyrule"
	"lastcoin/internal/lesson/manypiles"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/session"
)

// Walk is a seeded stream of commands, good and bad, and of jumps of the clock.
type Walk struct {
	Now time.Time

	rng      *rand.Rand
	asleep   map[session.StudentID]bool
	students int
}

// NewWalk returns a walk, and a session with random settings to take it in.
// Every third seed is of the many-piles lesson.
func NewWalk(seed uint64, teacherID int64) (*Walk, session.Info) {
	w := &Walk{
		Now:    time.UnixMilli(1_800_000_000_000),
		rng:    rand.New(rand.NewPCG(seed, 0)),
		asleep: map[session.StudentID]bool{},
	}
	settings := Settings()
	if seed%3 == 2 {
		settings = session.DefaultSettings(manypiles.Lesson.Published())
	}
	if sets := anyrule.TakeSets(); seed%6 == 4 {
		settings = session.DefaultSettings(anyrule.PlanFor(sets[w.rng.IntN(len(sets))]))
	}
	settings.AutoPair = w.oneIn(2)
	if w.oneIn(2) {
		settings.Devices = session.SharedDevices
	} else if w.oneIn(4) {
		settings.Devices = session.NoDevices
	}
	settings.Clocks[session.StallClock] = 10 * time.Second
	if settings.Plan.Lesson == onepile.Lesson.ID && w.oneIn(2) {
		rules := onepile.Rules{MaxTake: onepile.MinMaxTake + w.rng.IntN(5), LastWins: w.oneIn(2)}
		settings.Plan = onepile.Variant{Rules: rules, Start: rules.Starts()[w.rng.IntN(2)]}.Plan()
		settings.Words = map[string]string{"lobby.title": "Münze \"<1>\""}
	}
	return w, session.NewInfo(teacherID, "Random", settings, w.Now, w.rng)
}

// Moment returns the walk's present.
func (w *Walk) Moment() session.Moment {
	return session.Moment{Now: w.Now, Rand: w.rng, Connected: func(id session.StudentID) bool { return !w.asleep[id] }}
}

// Step lets time pass, and returns a command to try on the settled session.
func (w *Walk) Step(s *session.Session) func() error {
	w.jump()
	m := w.Moment()
	s.Settle(m)
	if w.students == 0 || w.oneIn(5+w.students*w.students) {
		return func() error { return w.join(s) }
	}
	if w.oneIn(6) && (!s.Info().Running() || w.oneIn(4)) {
		action, revision := w.action(s.Console(m)), s.Info().Revision+w.slip()
		press := session.Press{Sender: session.Teachers, Page: "console", Number: s.Console(m).Receipts.Of("console").Applied + 1 + w.slip()}
		return func() error {
			return s.Once(press, func() error { return s.Steer("", revision, m, func() error { return s.Control(action, m) }) })
		}
	}
	if w.oneIn(40) || s.Info().OffersExample() && w.oneIn(2) {
		return w.byHand(s)
	}

	id := session.StudentID(w.rng.IntN(w.students))
	if w.oneIn(30) {
		w.asleep[id] = !w.asleep[id]
	}
	phone := s.Phone(id)
	if phone.Table.MyTurn() && w.oneIn(60) {
		return func() error { return w.flood(s, id) }
	}
	if duo := s.Device(id).Duo; duo != nil && duo.Private && w.oneIn(3) {
		return func() error { return s.Hand(id, session.Side(w.rng.IntN(3)), m) }
	}
	cue := session.Cue{Game: phone.Table.Cue.Game + w.slip(), Turn: phone.Table.Cue.Turn + w.slip()}
	switch {
	case len(phone.Asking) > 0:
		own := phone.Asking[w.rng.IntN(len(phone.Asking))]
		tap := own.Tap(w.rng.IntN(len(own.Choices)))
		return func() error { return s.Answer(id, tap, m) }
	case phone.Table.Offer && w.oneIn(3) || w.oneIn(50):
		return func() error { return s.AcceptHouse(id, cue, m) }
	default:
		return func() error { return s.Take(id, cue, w.move(phone.Table.Play), m) }
	}
}

// move is usually a legal one, if the game has any.
func (w *Walk) move(game lesson.Game) lesson.Move {
	moves := slices.Collect(lesson.Moves(game.Rules, game.Position()))
	if len(moves) == 0 {
		return lesson.Move{Take: 1}
	}
	move := moves[w.rng.IntN(len(moves))]
	move.Take += w.slip()
	return move
}

// Students returns how many have joined, dropped ones included.
func (w *Walk) Students() int { return w.students }

// join is now and then from a phone that has had a seat before, or from one that leaves at once.
// Half of the devices try to join as two.
func (w *Walk) join(s *session.Session) error {
	key, join := session.Key{byte(w.students)}, s.Join
	if w.oneIn(2) {
		join = s.JoinTwo
	}
	if w.students > 0 && w.oneIn(4) {
		key = session.Key{byte(w.rng.IntN(w.students))}
	}
	err := join(key, w.Moment())
	for ; w.students < int(s.NextID()); w.students++ {
		w.asleep[session.StudentID(w.students)] = w.oneIn(5)
	}
	return err
}

// flood has a student's pair throw games for 45 seconds of play. A phone does
// not name its partner, so the move goes to anyone who faces the same game.
func (w *Walk) flood(s *session.Session, id session.StudentID) error {
	for range 150 {
		game := s.Phone(id).Table.Play
		for other := range session.StudentID(w.students) {
			if table := s.Phone(other).Table; table.MyTurn() && reflect.DeepEqual(table.Play, game) {
				moves := slices.Collect(lesson.Moves(game.Rules, game.Position()))
				large := moves[max(len(moves)-1-w.rng.IntN(2), 0)]
				_ = s.Take(other, table.Cue, large, w.Moment()) // which a pause refuses
			}
		}
		s.Hurry(300*time.Millisecond, w.Moment())
	}
	return nil
}

func (w *Walk) jump() {
	switch {
	case w.oneIn(5000):
		w.Now = w.Now.Add(25 * time.Hour)
	case w.oneIn(400):
		w.Now = w.Now.Add(2 * time.Minute)
	case w.oneIn(100):
		w.Now = w.Now.Add(12 * time.Second)
	case w.oneIn(100):
		w.Now = w.Now.Add(-3 * time.Second)
	default:
		w.Now = w.Now.Add(time.Duration(w.rng.IntN(500)) * time.Millisecond)
	}
}

func (w *Walk) action(console session.ConsoleView) session.Action {
	switch {
	case console.Allows(session.Ask) && w.oneIn(3):
		return session.Ask
	case console.Allows(session.Check) && w.oneIn(6):
		return session.Check
	case w.oneIn(2):
		return session.Next
	case w.oneIn(4):
		return session.Resume
	case w.oneIn(3):
		return []session.Action{session.Drop, session.PairUp, session.LeaveOut, session.PutBack}[w.rng.IntN(4)]
	default:
		return session.Actions[w.rng.IntN(len(session.Actions))]
	}
}

// slip is usually 0, and now and then makes a number wrong by one.
func (w *Walk) slip() int {
	if w.oneIn(15) {
		return w.rng.IntN(2)*2 - 1
	}
	return 0
}

func (w *Walk) oneIn(n int) bool { return w.rng.IntN(n) == 0 }
