package store

import (
	"context"
	"fmt"
	"strings"

	"lastcoin/internal/archive/history"
	"lastcoin/internal/session"
)

// roleOf is the one rule for who has which [session.Role]. It is SQL about a row
// of sessions, for the teacher whose ID the expression gives.
func roleOf(teacher string) string {
	return fmt.Sprintf(`CASE
		WHEN sessions.teacher_id = %[1]s THEN %[2]d
		WHEN NOT (`+openable+`) THEN %[5]d
		WHEN EXISTS (SELECT 1 FROM co_teachers AS co WHERE (co.session_id, co.teacher_id) = (sessions.id, %[1]s)) THEN %[3]d
		WHEN sessions.id IN shared_results THEN %[4]d
		ELSE %[5]d END`, teacher, session.Owner, session.CoTeacher, session.Reader, session.Stranger)
}

// hasRole holds for a row of sessions in which the teacher has at least that role.
func hasRole(teacher string, least session.Role) string {
	return fmt.Sprintf(`%s >= %d`, roleOf(teacher), least)
}

// readableByAll holds for a row of sessions that every one of some teachers may read.
// The query selects their IDs, in a column named viewer.
func readableByAll(viewers string) string {
	return `NOT EXISTS (SELECT 1 FROM (` + viewers + `) WHERE NOT ` + hasRole("viewer", session.Reader) + `)`
}

// presentersOf selects a session's owner and co-teachers, for [readableByAll].
func presentersOf(id string) string {
	return fmt.Sprintf(`SELECT own.teacher_id AS viewer FROM sessions AS own WHERE own.id = %[1]s
		UNION ALL SELECT co.teacher_id FROM co_teachers AS co WHERE co.session_id = %[1]s`, id)
}

// CheckRole returns [session.ErrNoSession] unless a teacher has at least the given role in a session.
func (s *Store) CheckRole(ctx context.Context, teacherID, id int64, least session.Role) error {
	_, err := s.sessionWhere(ctx, `id = ?2 AND `+hasRole("?1", least), teacherID, id)
	return err
}

// selectIn returns a query for the sessions in teacher ?1's scope that meet a
// condition. It has a part for each index, since OR would read every session.
func selectIn(scope history.Scope, columns, condition string) string {
	const (
		coTaught = `SELECT session_id FROM co_teachers WHERE teacher_id = ?1`
		shared   = `SELECT session_id FROM shared_results`
	)
	owned := `teacher_id = ?1`
	among := func(ids string) string { return `id IN (` + ids + `) AND ` + hasRole("?1", session.Reader) }
	parts := map[history.Scope][]string{
		history.Mine:   {owned, among(coTaught)},
		history.School: {among(shared)},
		history.All:    {owned, `teacher_id <> ?1 AND ` + among(coTaught+` UNION `+shared)},
	}[scope]
	for i, part := range parts {
		parts[i] = `SELECT ` + columns + ` FROM sessions WHERE ` + part + ` AND ` + condition
	}
	return strings.Join(parts, ` UNION ALL `)
}
