package store

import (
	"cmp"
	"context"
	"database/sql"
	"time"

	"lastcoin/internal/archive/history"
	"lastcoin/internal/session"
)

// FindSessions returns the IDs of the sessions that pass a teacher's filter, newest first.
func (s *Store) FindSessions(ctx context.Context, teacherID int64, filter history.Filter, zone *time.Location) ([]int64, error) {
	const newestFirst = ` ORDER BY created_at DESC, id DESC`
	from, until := filter.Span(zone)
	where, args := `created_at >= ?2 AND created_at < ?3`, []any{teacherID, from.UnixMilli(), until.UnixMilli()}
	if len(filter.IDs) > 0 {
		where, args = where+` AND id IN (SELECT value FROM json_each(?4))`, append(args, asJSON{filter.IDs})
	}
	if len(filter.Search) == 0 {
		return scanIDs(s.read.QueryContext(ctx, `SELECT id FROM (`+selectIn(filter.Scope, `id, created_at`, where)+newestFirst+`)`, args...))
	}

	// SQLite folds case in ASCII alone, so titles are searched here.
	const searched = `title, iif(teacher_id = ?1, '', ` + teacherEmail + `) AS colleague`
	rows, err := s.read.QueryContext(ctx, `SELECT id, title, colleague FROM (`+selectIn(filter.Scope, `id, created_at, `+searched, where)+newestFirst+`)`, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var found []int64
	var id int64
	var title, colleague string
	for rows.Next() {
		if err := rows.Scan(&id, &title, &colleague); err != nil {
			return nil, err
		}
		if filter.Finds(title, colleague) {
			found = append(found, id)
		}
	}
	return found, rows.Err()
}

// Entries returns those of the sessions that still exist and that a teacher may read, newest first.
func (s *Store) Entries(ctx context.Context, teacherID int64, ids ...int64) ([]history.Entry, error) {
	return s.entriesWhere(ctx, `id IN (SELECT value FROM json_each(?2)) AND `+hasRole("?1", session.Reader)+` ORDER BY created_at DESC, id DESC`,
		teacherID, asJSON{append([]int64{}, ids...)})
}

// Entry returns a session that a teacher may read, or [session.ErrNoSession].
func (s *Store) Entry(ctx context.Context, teacherID, id int64) (history.Entry, error) {
	entries, err := s.Entries(ctx, teacherID, id)
	if len(entries) == 0 {
		return history.Entry{}, cmp.Or(err, session.ErrNoSession)
	}
	return entries[0], err
}

// ActiveSince returns up to limit of the sessions that a teacher runs which are not stored
// as closed and have been used since a time, the latest to be used first.
func (s *Store) ActiveSince(ctx context.Context, teacherID int64, since time.Time, limit int) ([]history.Entry, error) {
	const latestFirst = ` ORDER BY active_at DESC, id DESC`
	active := selectIn(history.Mine, `id, active_at`, `NOT closed AND active_at >= ?2`) + latestFirst + ` LIMIT ?3`
	return s.entriesWhere(ctx, `id IN (SELECT id FROM (`+active+`))`+latestFirst, teacherID, since.UnixMilli(), limit)
}

// entriesWhere reads sessions as teacher ?1 sees them.
func (s *Store) entriesWhere(ctx context.Context, condition string, args ...any) ([]history.Entry, error) {
	rows, err := s.read.QueryContext(ctx, selectInfo+`, (SELECT count(*) FROM students WHERE session_id = sessions.id AND NOT dropped),
		`+teacherEmail+`, `+roleOf("?1")+`, id IN shared_results, (SELECT count(*) FROM co_teachers WHERE session_id = sessions.id)
		FROM sessions WHERE `+condition, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var entries []history.Entry
	for rows.Next() {
		var entry history.Entry
		if entry.Info, err = s.scanInfo(rows, &entry.Students, &entry.Teacher, &entry.Role, &entry.Shared, &entry.CoTeachers); err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	return entries, rows.Err()
}

// Conditions on a row of sessions.
const (
	// alike holds for the other sessions with the same plan as session ?2.
	alike = `id <> ?2 AND (lesson, variant) = (SELECT lesson, variant FROM sessions WHERE id = ?2)`
	// earlier holds for sessions created before session ?2, or ended before it was last used.
	earlier = `(id < ?2 OR (closed OR reached_step = 'ended') AND active_at <= (SELECT active_at FROM sessions WHERE id = ?2))`
	// played holds once two students have finished a game that counts, on devices or on paper.
	played = `(EXISTS (SELECT 1 FROM games JOIN pairs ON (pairs.session_id, pairs.id) = (games.session_id, pair_id)
		WHERE games.session_id = sessions.id AND outcome = '` + string(session.Finished) + `' AND student_b IS NOT NULL AND NOT left_out)
		OR EXISTS (SELECT 1 FROM paper_games WHERE session_id = sessions.id AND NOT undone))`
)

// Poolable returns up to limit of the sessions in a teacher's scope that one can be pooled with,
// newest first. Its owner and all its co-teachers will see the pool, so each must be able to read them.
func (s *Store) Poolable(ctx context.Context, teacherID int64, scope history.Scope, info *session.Info, limit int) ([]int64, error) {
	query := selectIn(scope, `id`, alike+` AND `+earlier+` AND `+played+` AND `+readableByAll(presentersOf("?2")))
	return scanIDs(s.read.QueryContext(ctx, query+` ORDER BY id DESC LIMIT ?3`, teacherID, info.ID, limit))
}

// scanIDs reads the outcome of a query for one column of IDs.
func scanIDs(rows *sql.Rows, err error) ([]int64, error) {
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var ids []int64
	var id int64
	for rows.Next() {
		if err := rows.Scan(&id); err != nil {
			return nil, err
		}
		ids = append(ids, id)
	}
	return ids, rows.Err()
}
