package store

import (
	"fmt"
	"reflect"
	"sync"
	"testing"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessontest"
)

// startWalk stores a new random session.
func startWalk(t *testing.T, s *Store, seed uint64, teacherID int64) (*lessontest.Walk, *lesson.Lesson) {
	t.Helper()
	walk, session := lessontest.NewWalk(seed, teacherID)
	id, err := s.CreateSession(t.Context(), session)
	wantError(t, err, nil)
	session.ID = id
	return walk, lesson.Restore(session, nil)
}

// screens is all that anyone can learn from a lesson.
func screens(l *lesson.Lesson, walk *lessontest.Walk) []any {
	all := []any{l.Session(), l.Results(), l.Console(walk.Moment())}
	for id := range lesson.StudentID(walk.Students()) {
		all = append(all, l.Student(id), l.Phone(id))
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
				wantError(t, s.Save(live.Session().ID, live.TakeChanges().Rows), nil)
				rebuilt, err := s.Lesson(t.Context(), live.Session().ID)
				wantError(t, err, nil)

				asleep := walk.Moment()
				asleep.Connected = func(lesson.StudentID) bool { return false }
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
	_, l := startWalk(t, s, 1, enrol(t, s, "teacher@school.example"))
	id := l.Session().ID

	// Holding the one connection makes the saves queue up into a single batch.
	busy, err := s.write.Conn(t.Context())
	wantError(t, err, nil)
	errs := make([]error, 20)
	var saves, started sync.WaitGroup
	for i := range errs {
		rows := []lesson.Row{lesson.Student{ID: lesson.StudentID(i)}}
		if i%2 == 1 {
			rows = append(rows, lesson.Turn{GameID: 99, Pile: 1, Take: 1})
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
	_, l := startWalk(t, s, 1, owner)
	session := l.Session()

	byCode, _ := s.SessionByCode(t.Context(), session.Code)
	byBoard, _ := s.SessionByBoard(t.Context(), session.BoardToken)
	if byCode != session.ID || byBoard != session.ID {
		t.Errorf("found %d and %d, want %d", byCode, byBoard, session.ID)
	}
	wantError(t, s.CheckOwner(t.Context(), owner, session.ID), nil)
	wantError(t, s.CheckOwner(t.Context(), other, session.ID), lesson.ErrNoSession)
	_, err := s.Lesson(t.Context(), session.ID+1)
	wantError(t, err, lesson.ErrNoSession)
}

func TestAnOutageCostsARunningClockNothing(t *testing.T) {
	s := openFolder(t, t.TempDir())
	walk, l := startWalk(t, s, 1, enrol(t, s, "teacher@school.example"))
	for revision := range 2 {
		wantError(t, l.Control(lesson.Next, revision, walk.Moment()), nil)
	}
	wantError(t, s.Save(l.Session().ID, l.TakeChanges().Rows), nil)
	wantError(t, s.Beat(t.Context(), walk.Now.Add(time.Minute)), nil)

	for _, outage := range []time.Duration{time.Hour, 2 * time.Hour} {
		now := walk.Now.Add(outage)
		ids, err := s.ResumeClocks(t.Context(), now)
		wantError(t, err, nil)
		resumed, err := s.Lesson(t.Context(), ids[0])
		wantError(t, err, nil)
		if left := resumed.Board().Clock.Left(now); left != 4*time.Minute {
			t.Errorf("after %v, %v is left; want 4m", outage, left)
		}
	}
}
