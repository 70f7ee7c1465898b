package store

import (
	"fmt"
	"path/filepath"
	"testing"

	"lastcoin/internal/session/sessiontest"
)

func TestSharingFollowsTodayAndUndoingARestoreBringsItAllBack(t *testing.T) {
	dir, file := t.TempDir(), filepath.Join(t.TempDir(), "copy.db")
	s := openFolder(t, dir)
	add := func(name string) {
		id := enrol(t, s, name)
		addSession(t, s, id)
		wantError(t, s.SavePreset(t.Context(), id, name+"'s", sessiontest.Settings()), nil)
	}
	add("sharer")
	add("deleter")
	change(t, s, `INSERT INTO co_teachers VALUES (2, 1); UPDATE presets SET shared = id = 2`)
	wantError(t, Backup(t.Context(), dir, file), nil)

	add("newcomer")
	change(t, s, `
		DELETE FROM sessions WHERE id = 2; DELETE FROM presets WHERE id = 2;
		INSERT INTO co_teachers VALUES (1, 3), (3, 1);
		INSERT INTO shared_results VALUES (1), (3);
		UPDATE presets SET shared = 1;
		UPDATE sessions SET pool = json_object('sessions', json_array(3)) WHERE id = 1`)
	today := queryText(t, s.read, allShares)
	wantError(t, s.Close(), nil)

	restore := func(file, wantShares, wantReport string) Restored {
		t.Helper()
		r, err := Restore(t.Context(), dir, file)
		wantError(t, err, nil)
		s := openFolder(t, dir)
		defer s.Close()
		report := fmt.Sprintf("%d back, %d gone", r.BroughtBack, r.LeftBehind)
		for _, share := range r.LostShares {
			report += fmt.Sprintf("; %s: %s %s", share.Owner, share.Kind, share.Name+share.CoTeacher)
		}
		if shares := queryText(t, s.read, allShares); shares != wantShares || report != wantReport {
			t.Errorf("got\n%s\n%s, want\n%s\n%s", shares, report, wantShares, wantReport)
		}
		return r
	}
	r := restore(file, "co-teachers 1:3; results 1; presets 1",
		"1 back, 1 gone; deleter: co-teacher sharer; deleter: preset deleter's; "+
			"newcomer: co-teacher sharer; newcomer: preset newcomer's; newcomer: results ")
	restore(r.Replaced, today, "1 back, 1 gone")
}

func TestARestoreLeavesASessionWithWhoeverTookItOver(t *testing.T) {
	dir, file := t.TempDir(), filepath.Join(t.TempDir(), "copy.db")
	s := openFolder(t, dir)
	leaver := enrol(t, s, "leaver")
	addSession(t, s, leaver)
	addSession(t, s, enrol(t, s, "stayer"))
	wantError(t, Backup(t.Context(), dir, file), nil)

	heir := enrol(t, s, "heir")
	wantError(t, s.AddCoTeachers(t.Context(), 1, heir), nil)
	wantError(t, s.HandOver(t.Context(), 1, leaver, heir), nil)
	wantError(t, s.RemoveTeacher(t.Context(), leaver), nil)
	wantError(t, s.Close(), nil)

	_, err := Restore(t.Context(), dir, file)
	wantError(t, err, nil)
	const owners = `SELECT group_concat(` + teacherEmail + ` ORDER BY id) || ', ' || (SELECT count(*) FROM co_teachers) FROM sessions`
	if got, want := queryText(t, openFolder(t, dir).read, owners), "heir,stayer, 0"; got != want {
		t.Errorf("the owners and the number of co-teachers are %q, want %q", got, want)
	}
}
