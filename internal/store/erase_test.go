package store

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

// Rows that grow and shrink move between pages, and may leave copies behind.
func TestDeletedSessionsLeaveNoCopiesInAWornDatabase(t *testing.T) {
	dir := t.TempDir()
	s := openFolder(t, dir)
	teacher, rng := enrol(t, s, "teacher@school.example"), rand.New(rand.NewPCG(6, 2))
	mark := func(id int64) string { return fmt.Sprintf("<class %d>", id) }
	var sessions []session.Info
	for round := range 100 {
		info := session.NewInfo(teacher, "", sessiontest.Settings(), time.Now(), rng)
		var err error
		info.ID, err = s.CreateSession(t.Context(), info)
		wantError(t, err, nil)
		sessions = append(sessions, info)
		for range 3 {
			edited := sessions[rng.IntN(round+1)]
			edited.Title = strings.Repeat(mark(edited.ID), 1+rng.IntN(8))
			if rng.IntN(8) == 0 {
				edited.Pool = &session.Pool{Sessions: make([]int64, 1000)}
			}
			wantError(t, s.Save(edited.ID, []session.Row{edited}), nil)
		}
	}
	rng.Shuffle(len(sessions), func(i, j int) { sessions[i], sessions[j] = sessions[j], sessions[i] })
	for _, info := range sessions[:40] {
		wantError(t, s.DeleteSession(t.Context(), info.ID), nil)
	}
	wantError(t, s.Vacuum(t.Context()), nil)
	for _, info := range sessions[:40] {
		if onDisk(dir, mark(info.ID)) || onDisk(dir, info.BoardToken) {
			t.Errorf("session %d is still on disk", info.ID)
		}
	}
	if left := queryText(t, s.read, `SELECT count(*) || ' ' || (SELECT * FROM pragma_integrity_check) FROM sessions`); left != "60 ok" {
		t.Errorf("sessions left, and the integrity check: %s", left)
	}
}

func TestScrubbingLeavesBoardLinksAsTheyWere(t *testing.T) {
	s := openFolder(t, t.TempDir())
	teacher := enrol(t, s, "teacher@school.example")
	wantError(t, s.PutBoardLink(t.Context(), teacher, "", "token"), nil)
	linked := func() string { return queryText(t, s.read, `SELECT coalesce(session_id, 'none') FROM board_links`) }
	startWalk(t, s, 1, teacher)
	startWalk(t, s, 2, teacher)
	wantError(t, s.SetLinkHolder(t.Context(), teacher, 2), nil)

	wantError(t, s.DeleteSession(t.Context(), 2), nil)
	s.Scrub(t.Context())
	if got := linked(); got != "none" {
		t.Errorf("the link went back to session %s", got)
	}
}

// Rows that grow and shrink move between pages, and may leave copies behind.
func TestRemovedTeachersLeaveNoCopiesInAWornDatabase(t *testing.T) {
	dir := t.TempDir()
	s := openFolder(t, dir)
	const teachers = 200
	rng := rand.New(rand.NewPCG(17, 2))
	email := func(id int) string { return fmt.Sprintf("teacher.%d@school.example", id) }
	wantError(t, s.transact(t.Context(), func(tx *sql.Tx) (err error) {
		for id := 1; id <= teachers && err == nil; id++ {
			_, err = tx.Exec(`
				INSERT INTO teachers (email) VALUES (?1);
				UPDATE teachers SET password_hash = ?2 WHERE id % 7 = ?3`, email(id), strings.Repeat("x", rng.IntN(200)), rng.IntN(7))
		}
		return err
	}), nil)
	leavers := rng.Perm(teachers)[:30]
	for _, index := range leavers {
		wantError(t, s.RemoveTeacher(t.Context(), int64(index+1)), nil)
	}
	wantError(t, s.Vacuum(t.Context()), nil)
	for _, index := range leavers {
		if onDisk(dir, email(index+1)) {
			t.Errorf("%s is still on disk", email(index+1))
		}
	}
}

func TestADeletionThatWasCutShortShowsNothingAndIsFinished(t *testing.T) {
	s := openFolder(t, t.TempDir())
	_, live := startWalk(t, s, 1, enrol(t, s, "teacher@school.example"))
	id := live.Info().ID
	var students []session.Row
	for n := range session.StudentID(2*rowsAtOnce + 1) {
		students = append(students, session.Student{ID: n})
	}
	wantError(t, s.Save(id, students), nil)
	wantError(t, s.transact(t.Context(), func(tx *sql.Tx) error {
		_, err := deleteSome(tx, id)
		return err
	}), nil)

	const rows = `SELECT (SELECT count(*) FROM sessions) + (SELECT count(*) FROM students) + (SELECT count(*) FROM deletions)`
	if left := queryText(t, s.read, rows); left != fmt.Sprint(rowsAtOnce+3) {
		t.Errorf("one transaction left %s rows", left)
	}
	_, err := s.Session(t.Context(), id)
	wantError(t, err, session.ErrNoSession)
	s.Scrub(t.Context())
	if left := queryText(t, s.read, rows); left != "0" {
		t.Errorf("%s rows are left", left)
	}
}
