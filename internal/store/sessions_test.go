package store

import (
	"fmt"
	"reflect"
	"sync"
	"testing"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

// startWalk stores a new random session.
func startWalk(t *testing.T, s *Store, seed uint64, teacherID int64) (*sessiontest.Walk, *session.Session) {
	t.Helper()
	walk, info := sessiontest.NewWalk(seed, teacherID)
	id, err := s.CreateSession(t.Context(), info)
	wantError(t, err, nil)
	info.ID = id
	return walk, session.Restore(info, nil)
}

// screens is all that anyone can learn from a lesson.
func screens(s *session.Session, walk *sessiontest.Walk) []any {
	all := []any{s.Info(), s.Results(), s.Console(walk.Moment())}
	for id := range session.StudentID(walk.Students()) {
		all = append(all, s.Student(id), s.Phone(id))
	}
	return all
}

func TestARebuiltLessonEqualsTheLiveOne(t *testing.T) {
	s := openFolder(t, t.TempDir())
	teacher := enrol(t, s, "teacher@school.example")
	for seed := range uint64(12) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			walk, live := startWalk(t, s, seed, teacher)
			for range 10 {
				for range 100 {
					_ = walk.Step(live)()
				}
				// A stall is noticed, not stored, so let both lessons catch up with a later time.
				walk.Now = walk.Now.Add(30 * time.Second)
				wantError(t, s.Save(live.Info().ID, live.TakeChanges().Rows), nil)
				rebuilt, err := s.Session(t.Context(), live.Info().ID)
				wantError(t, err, nil)

				asleep := walk.Moment()
				asleep.Connected = func(session.StudentID) bool { return false }
				live.Settle(asleep)
				rebuilt.Settle(asleep)
				want := screens(live, walk)
				for i, got := range screens(rebuilt, walk) {
					if !reflect.DeepEqual(got, want[i]) {
						t.Fatalf("rebuilt: %+v\nlive:    %+v", got, want[i])
					}
				}
			}
		})
	}
}

func TestOneRoomsFaultDoesNotFailTheOthers(t *testing.T) {
	s := openFolder(t, t.TempDir())
	_, sess := startWalk(t, s, 1, enrol(t, s, "teacher@school.example"))
	id := sess.Info().ID

	// Holding the one connection makes the saves queue up into a single batch.
	busy, err := s.write.Conn(t.Context())
	wantError(t, err, nil)
	errs := make([]error, 20)
	var saves, started sync.WaitGroup
	for i := range errs {
		rows := []session.Row{session.Student{ID: session.StudentID(i)}}
		if i%2 == 1 {
			rows = append(rows, session.Turn{GameID: 99, Faced: lesson.Piles(1), Move: lesson.Move{Take: 1}})
		}
		started.Add(1)
		saves.Go(func() { started.Done(); errs[i] = s.Save(id, rows) })
	}
	started.Wait()
	busy.Close()
	saves.Wait()

	for i, err := range errs {
		if (err != nil) != (i%2 == 1) {
			t.Errorf("save %d: %v", i, err)
		}
	}
	if got := queryText(t, s.read, `SELECT group_concat(id, ' ') FROM students`); got != "0 2 4 6 8 10 12 14 16 18" {
		t.Errorf("stored students: %s", got)
	}
}

func TestLookUpsFindOnlyTheRightSession(t *testing.T) {
	s := openFolder(t, t.TempDir())
	owner, other := enrol(t, s, "owner@school.example"), enrol(t, s, "other@school.example")
	_, sess := startWalk(t, s, 1, owner)
	info := sess.Info()

	byCode, _ := s.SessionByCode(t.Context(), info.Code)
	byBoard, _ := s.SessionByBoard(t.Context(), info.BoardToken)
	if byCode != info.ID || byBoard != info.ID {
		t.Errorf("found %d and %d, want %d", byCode, byBoard, info.ID)
	}
	wantError(t, s.CheckRole(t.Context(), owner, info.ID, session.Owner), nil)
	wantError(t, s.CheckRole(t.Context(), other, info.ID, session.Reader), session.ErrNoSession)
	_, err := s.Session(t.Context(), info.ID+1)
	wantError(t, err, session.ErrNoSession)
}

func TestAnOutageCostsARunningClockNothing(t *testing.T) {
	s := openFolder(t, t.TempDir())
	walk, sess := startWalk(t, s, 1, enrol(t, s, "teacher@school.example"))
	for range 2 {
		wantError(t, sess.Control(session.Next, walk.Moment()), nil)
	}
	wantError(t, s.Save(sess.Info().ID, sess.TakeChanges().Rows), nil)
	wantError(t, s.Beat(t.Context(), walk.Now.Add(time.Minute)), nil)

	for _, outage := range []time.Duration{time.Hour, 2 * time.Hour} {
		now := walk.Now.Add(outage)
		ids, err := s.ResumeClocks(t.Context(), now)
		wantError(t, err, nil)
		resumed, err := s.Session(t.Context(), ids[0])
		wantError(t, err, nil)
		if left := resumed.Board().Clock.Left(now); left != 4*time.Minute {
			t.Errorf("after %v, %v is left; want 4m", outage, left)
		}
	}
}
