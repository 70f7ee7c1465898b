package room_test

import (
	"errors"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
)

const day = 24 * time.Hour

// machine is a server whose system clock can jump while its timers stand still.
type machine struct {
	*room.Registry
	t      *testing.T
	disk   *disk
	offset atomic.Int64
}

func (m *machine) now() time.Time { return room.Now().Add(time.Duration(m.offset.Load())) }

func (m *machine) jump(by time.Duration) { m.offset.Add(int64(by)) }

func (m *machine) start() {
	var err error
	m.Registry, err = room.OpenOn(m.t.Context(), m.disk, slog.New(slog.DiscardHandler), m.now)
	must(m.t, err)
}

// midAct runs test ten seconds into act one of session 1, which has two students.
func midAct(t *testing.T, test func(*testing.T, *machine, *room.Room)) {
	inBubble(t, 0, func(t *testing.T, d *disk, rooms *room.Registry) {
		rooms.Close()
		m := &machine{t: t, disk: d}
		m.start()
		defer func() { m.Close() }()
		r := get(t, m.Registry, 1)
		for _, command := range []room.Command{join(0), join(1), next, next} {
			must(t, r.Do(command))
		}
		pass(10 * time.Second)
		test(t, m, r)
	})
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func press(action session.Action) room.Command {
	return func(s *session.Session, m session.Moment) error { return s.Control(action, m) }
}

func phone(r *room.Room, n byte) *session.PhoneView {
	view, _ := r.Seat(session.Key{n}).Latest()
	return view
}

func takeTwo(r *room.Room) error {
	mover := r.Seat(session.Key{0})
	if !phone(r, 0).Table.MyTurn() {
		mover = r.Seat(session.Key{1})
	}
	view, _ := mover.Latest()
	cue := session.Cue{Game: 1, Turn: view.Table.Play.Played()}
	return r.Do(func(s *session.Session, m session.Moment) error {
		return s.Take(mover.ID, cue, lesson.Move{Take: min(2, view.Table.Play.Position().Total())}, m)
	})
}

func (m *machine) wantLeft(r *room.Room, want time.Duration) {
	m.t.Helper()
	if left := board(r).Clock.Left(m.now()); left != want {
		m.t.Errorf("%v is left, want %v", left, want)
	}
}

func TestAJumpInTimeTakesNothingFromAnAct(t *testing.T) {
	for name, by := range map[string]time.Duration{
		"a closed lid": 90 * time.Second, "a day ahead": 25 * time.Hour, "an hour back": -time.Hour, "years back": -9000 * day,
	} {
		t.Run(name, func(t *testing.T) {
			midAct(t, func(t *testing.T, m *machine, r *room.Room) {
				left := board(r).Clock.Left(m.now())
				r.Seat(session.Key{0}).KeepAlive()
				r.Seat(session.Key{1}).KeepAlive()
				m.jump(by)
				pass(time.Second)
				m.wantLeft(r, left)
				if console, _ := r.Console.Latest(); console.Health.Connected != 2 {
					t.Errorf("%d phones count as connected, want 2", console.Health.Connected)
				}
				if phone(r, 0).Table.Offer || phone(r, 1).Table.Offer {
					t.Error("a student was offered the house")
				}

				for !phone(r, 0).Table.Play.Over() {
					must(t, takeTwo(r))
				}
				pass(3 * time.Second)
				if phone(r, 0).Table.Play.Over() {
					t.Error("the next game was not dealt")
				}
				pass(left - 3*time.Second)
				if step := board(r).Step; step.ID != "trays1" {
					t.Errorf("when its time was up, the lesson was at %v", step)
				}
			})
		})
	}
}

func TestAFullDiskHoldsTheClock(t *testing.T) {
	midAct(t, func(t *testing.T, m *machine, r *room.Room) {
		left := board(r).Clock.Left(m.now())
		m.disk.setFull(true)
		if err := takeTwo(r); !errors.Is(err, room.ErrNotSaved) {
			t.Errorf("a move on a full disk: %v", err)
		}
		pass(time.Hour)
		m.wantLeft(r, left)
		if !phone(r, 0).Clock.Paused() {
			t.Error("a phone's clock is not shown as stopped")
		}
		m.disk.setFull(false)
		pass(6 * time.Second)
		m.wantLeft(r, left-5*time.Second)
		must(t, takeTwo(r))
	})
}

func TestAStoppedRoomsClockWaitsForIt(t *testing.T) {
	midAct(t, func(t *testing.T, m *machine, r *room.Room) {
		left := board(r).Clock.Left(m.now())
		m.Evict(1)
		pass(time.Hour)
		m.wantLeft(get(t, m.Registry, 1), left)
	})
}

func TestASecondPressLapsesThoughTheClockIsSetBack(t *testing.T) {
	midAct(t, func(t *testing.T, m *machine, r *room.Room) {
		must(t, r.Do(press(session.End)))
		m.jump(-time.Hour)
		pass(12 * time.Second)
		if armed := r.Info().Armed; armed != "" {
			t.Errorf("%s is still armed", armed)
		}
	})
}

func TestAClockSetAheadClosesNothingUntilItIsBelieved(t *testing.T) {
	for name, jump := range map[string]func(*machine){
		"in memory":     func(m *machine) { m.jump(2 * day) },
		"out of memory": func(m *machine) { pass(5 * time.Minute); m.jump(2 * day) },
		"while stopped": func(m *machine) { m.Close(); m.jump(2 * day); m.start() },
	} {
		t.Run(name, func(t *testing.T) {
			midAct(t, func(t *testing.T, m *machine, r *room.Room) {
				must(t, r.Do(press(session.Pause)))
				jump(m)
				for _, believed := range []bool{false, true} {
					pass(7 * time.Hour)
					if closed := get(t, m.Registry, 1).Info().Closed; closed != believed {
						t.Errorf("closed is %v, want %v", closed, believed)
					}
					if behind := m.now().Sub(m.TrustedNow()); (behind < 2*day) != believed {
						t.Errorf("the trusted time is %v behind", behind)
					}
				}
			})
		})
	}
}

func TestAClockThatIsPutRightIsTrustedAtOnce(t *testing.T) {
	midAct(t, func(t *testing.T, m *machine, _ *room.Room) {
		for _, by := range []time.Duration{365 * day, -365 * day} {
			m.jump(by)
			if trusted := m.TrustedNow(); !trusted.Equal(room.Now()) {
				t.Errorf("after a jump of %v, the trusted time is %v", by, trusted)
			}
		}
	})
}
