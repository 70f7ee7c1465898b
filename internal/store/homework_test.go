package store

import (
	"path/filepath"
	"testing"

	"lastcoin/internal/alone/homework"
	"lastcoin/internal/session"
)

const openHomework = `UPDATE sessions SET homework_until_at = unixepoch('now', '+1 day') * 1000`

func doHomework(t *testing.T, s *Store, id int64, student byte, lesson string) error {
	return s.ChangeHomework(t.Context(), id, homework.Key{student}, func(row homework.Row) homework.Row {
		row.Lesson = lesson
		return row
	})
}

func TestHomeworkHasAsManyPlacesAsASessionHasSeats(t *testing.T) {
	s := openFolder(t, t.TempDir())
	id := addSession(t, s, enrol(t, s, "teacher"))
	wantError(t, doHomework(t, s, id, 1, "first"), session.ErrEnded)
	change(t, s, openHomework)
	wantError(t, doHomework(t, s, id, 1, "first"), nil)
	change(t, s, `
		WITH RECURSIVE flood (n) AS (SELECT 2 UNION SELECT n + 1 FROM flood WHERE n < 2000)
		INSERT INTO homework SELECT 1, randomblob(32), '', '', NULL FROM flood`)
	wantError(t, doHomework(t, s, id, 2, "one too many"), session.ErrFull)
	wantError(t, doHomework(t, s, id, 1, "second"), nil)

	wantError(t, s.DeleteSession(t.Context(), id), nil)
	wantError(t, doHomework(t, s, id, 1, "third"), session.ErrNoSession)
	if left := queryText(t, s.read, `SELECT count(*) FROM homework`); left != "0" {
		t.Errorf("%s rows outlived their session", left)
	}
}

func TestARestoreBringsBackHomeworkButDoesNotReopenIt(t *testing.T) {
	dir, file := t.TempDir(), filepath.Join(t.TempDir(), "copy.db")
	s := openFolder(t, dir)
	id := addSession(t, s, enrol(t, s, "teacher"))
	change(t, s, openHomework)
	wantError(t, doHomework(t, s, id, 1, "before"), nil)
	wantError(t, Backup(t.Context(), dir, file), nil)
	wantError(t, doHomework(t, s, id, 1, "after"), nil)
	change(t, s, `UPDATE sessions SET homework_until_at = 1`)
	wantError(t, s.Close(), nil)

	_, err := Restore(t.Context(), dir, file)
	wantError(t, err, nil)
	s = openFolder(t, dir)
	if row, err := s.StudentHomework(t.Context(), id, homework.Key{1}); err != nil || row.Lesson != "before" {
		t.Errorf("restored %+v, %v", row, err)
	}
	wantError(t, doHomework(t, s, id, 1, "late"), session.ErrEnded)
}
