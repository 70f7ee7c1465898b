package room_test

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

// disk is a database in memory that can be slow or full.
type disk struct {
	mu       sync.Mutex
	sessions map[int64]session.Info
	rows     map[int64][]session.Row
	delay    time.Duration
	full     bool
	saves    int
	beat     time.Time
}

func (d *disk) Session(_ context.Context, id int64) (*session.Session, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	info, ok := d.sessions[id]
	if !ok {
		return nil, session.ErrNoSession
	}
	return session.Restore(info, d.rows[id]), nil
}

func (d *disk) Save(id int64, rows []session.Row) error {
	time.Sleep(d.delay)
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.full {
		return errors.New("disk full")
	}
	d.saves++
	d.rows[id] = append(d.rows[id], rows...)
	return nil
}

func (d *disk) setFull(full bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.full = full
}

func (*disk) SessionByCode(context.Context, session.Code) (int64, error) {
	return 0, session.ErrNoSession
}
func (*disk) SessionByBoard(context.Context, string) (int64, error)    { return 0, session.ErrNoSession }
func (*disk) ResumeClocks(context.Context, time.Time) ([]int64, error) { return nil, nil }

func (d *disk) LastBeat(context.Context) (time.Time, error) { return d.beat, nil }

func (d *disk) Beat(_ context.Context, now time.Time) error {
	d.beat = now
	return nil
}

// inBubble runs test on a fake clock, with sessions 1 and 2 in their lobbies.
func inBubble(t *testing.T, delay time.Duration, test func(*testing.T, *disk, *room.Registry)) {
	synctest.Test(t, func(t *testing.T) {
		d := &disk{sessions: map[int64]session.Info{}, rows: map[int64][]session.Row{}, delay: delay}
		for id := range int64(2) {
			d.sessions[id+1] = session.NewInfo(1, "", sessiontest.Settings(), room.Now(), room.NewRand())
		}
		rooms, err := room.Open(t.Context(), d, slog.New(slog.DiscardHandler))
		must(t, err)
		defer rooms.Close()
		test(t, d, rooms)
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func get(t *testing.T, rooms *room.Registry, id int64) *room.Room {
	t.Helper()
	r, err := rooms.Get(id)
	must(t, err)
	return r
}

func join(n int) room.Command {
	return func(s *session.Session, m session.Moment) error { return s.Join(session.Key{byte(n)}, m) }
}

func next(s *session.Session, m session.Moment) error {
	return s.Control(session.Next, m)
}

func board(r *room.Room) *session.BoardView {
	view, _ := r.Board.Latest()
	return view
}

func TestNothingIsShownBeforeItIsSaved(t *testing.T) {
	inBubble(t, time.Second, func(t *testing.T, _ *disk, rooms *room.Registry) {
		r := get(t, rooms, 1)
		done := make(chan error, 1)
		go func() { done <- r.Do(join(0)) }()
		synctest.Wait()
		if board(r).Students != 0 || r.Seat(session.Key{}) != nil || len(done) > 0 {
			t.Error("the join showed while it was being saved")
		}
		must(t, <-done)
		if board(r).Students != 1 || r.Seat(session.Key{}) == nil {
			t.Error("the join was answered before it showed")
		}
	})
}

func TestOnlyASavedActIsLeftToItsResponse(t *testing.T) {
	inBubble(t, 0, func(t *testing.T, d *disk, rooms *room.Registry) {
		r := get(t, rooms, 1)
		must(t, r.Do(join(0)))
		seat := r.Seat(session.Key{})
		changed, _ := seat.Watch(1)

		must(t, seat.Act(next))
		if len(changed) != 0 {
			t.Error("the stream was signalled for the page's own action")
		}
		must(t, r.Do(next))
		<-changed
		d.setFull(true)
		if err := seat.Act(next); !errors.Is(err, room.ErrNotSaved) {
			t.Errorf("got %v, want it not saved", err)
		}
		<-changed // the clock is shown held
	})
}

func TestWaitingCommandsShareOneSave(t *testing.T) {
	inBubble(t, 20*time.Millisecond, func(t *testing.T, d *disk, rooms *room.Registry) {
		r := get(t, rooms, 1)
		var phones sync.WaitGroup
		for n := range 200 {
			phones.Go(func() { _ = r.Do(join(n)) })
		}
		phones.Wait()
		if board(r).Students != 200 || d.saves > 2 {
			t.Errorf("%d joined in %d saves, want 200 in at most 2", board(r).Students, d.saves)
		}
	})
}

func TestAFailedSaveLeavesNoTraceAndTheRoomRecovers(t *testing.T) {
	inBubble(t, 0, func(t *testing.T, d *disk, rooms *room.Registry) {
		r := get(t, rooms, 1)
		for _, command := range []room.Command{join(0), next, next} {
			must(t, r.Do(command))
		}
		d.setFull(true)
		if err := r.Do(join(1)); !errors.Is(err, room.ErrNotSaved) {
			t.Errorf("joining on a full disk: %v", err)
		}
		time.Sleep(6 * time.Minute)
		if view := board(r); view.Students != 1 || view.Step.ID != "act1" {
			t.Errorf("unsaved changes show: %d students at %v", view.Students, view.Step)
		}
		d.setFull(false)
		must(t, r.Do(join(2)))
		if view := board(r); view.Students != 2 || view.Step.ID != "act1" {
			t.Errorf("after recovery: %d students at %v", view.Students, view.Step)
		}
	})
}

func TestOnlyChangedViewsWakeTheirWatchers(t *testing.T) {
	inBubble(t, 0, func(t *testing.T, _ *disk, rooms *room.Registry) {
		r := get(t, rooms, 1)
		for _, command := range []room.Command{join(0), join(1), join(2), join(3), next, next} {
			must(t, r.Do(command))
		}
		boardWake, _ := r.Board.Watch(1)
		var wakes []<-chan struct{}
		var mover *room.Seat
		for n := range byte(4) {
			seat := r.Seat(session.Key{n})
			wake, _ := seat.Watch(1)
			wakes = append(wakes, wake)
			if view, _ := seat.Latest(); view.Table.MyTurn() {
				mover = seat
			}
		}
		must(t, r.Do(func(s *session.Session, m session.Moment) error {
			return s.Take(mover.ID, session.Cue{Game: 1}, lesson.Move{Take: 2}, m)
		}))
		woken := 0
		for _, wake := range wakes {
			woken += len(wake)
		}
		if woken != 2 || len(boardWake) != 0 {
			t.Errorf("a move woke %d phones and %d boards, want 2 and 0", woken, len(boardWake))
		}
	})
}

func TestTheOldestWatcherMakesWay(t *testing.T) {
	inBubble(t, 0, func(t *testing.T, _ *disk, rooms *room.Registry) {
		r := get(t, rooms, 1)
		oldest, _ := r.Board.Watch(1)
		newest, _ := r.Board.Watch(1)
		must(t, r.Do(join(0)))
		if _, open := <-oldest; open || len(newest) != 1 {
			t.Errorf("the oldest watcher is open: %v, and the newest heard of %d changes", open, len(newest))
		}
	})
}

func TestIdleRoomsLeaveMemoryUnlessAClockRuns(t *testing.T) {
	inBubble(t, 0, func(t *testing.T, _ *disk, rooms *room.Registry) {
		must(t, get(t, rooms, 1).Do(join(0)))
		for range 2 {
			must(t, get(t, rooms, 2).Do(next))
		}
		for _, want := range []int{1, 0} {
			time.Sleep(3 * time.Minute)
			if live := len(rooms.Live()); live != want {
				t.Errorf("%d rooms are live, want %d", live, want)
			}
		}
		if board(get(t, rooms, 1)).Students != 1 || board(get(t, rooms, 2)).Step.ID != "trays1" {
			t.Error("a room came back changed")
		}
	})
}

func TestAPanicStopsOneRoomOnly(t *testing.T) {
	inBubble(t, 0, func(t *testing.T, _ *disk, rooms *room.Registry) {
		other := get(t, rooms, 2)
		must(t, get(t, rooms, 1).Do(join(0)))
		err := get(t, rooms, 1).Do(func(s *session.Session, m session.Moment) error {
			_ = join(1)(s, m)
			panic("a bug")
		})
		if !errors.Is(err, room.ErrNotSaved) {
			t.Errorf("the command that panicked: %v", err)
		}
		must(t, other.Do(join(0)))
		if students := board(get(t, rooms, 1)).Students; students != 1 {
			t.Errorf("the reloaded room has %d students, want 1", students)
		}
	})
}
