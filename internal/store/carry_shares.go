package store

import (
	"context"
	"database/sql"
	"fmt"
)

// A Share lets someone besides its owner see a session or a preset.
type Share struct {
	Kind      ShareKind
	Name      string // the session's title or the preset's name
	Owner     string // an email address
	CoTeacher string // an email address, for a [CoTaught] share

	id     int64
	inBoth bool // the backup and the replaced database both have this session or preset
}

// ShareKind is a way of sharing.
type ShareKind string

// The ways of sharing.
const (
	CoTaught      ShareKind = "co-teacher"
	SharedResults ShareKind = "results"
	SharedPreset  ShareKind = "preset"
)

// selectShares lists the shares of the database %[1]s, and whether %[2]s has what they share.
const selectShares = `
	WITH known AS (
		SELECT id, title, teacher_id, (id, created_at) IN (SELECT id, created_at FROM %[2]s.sessions) AS in_both
		FROM %[1]s.sessions WHERE id NOT IN %[1]s.deletions
	), shares (kind, id, name, owner_id, co_teacher_id, in_both) AS (
		SELECT 'co-teacher', id, title, known.teacher_id, co.teacher_id, in_both FROM known JOIN %[1]s.co_teachers AS co ON session_id = id
		UNION ALL
		SELECT 'results', id, title, teacher_id, NULL, in_both FROM known WHERE id IN %[1]s.shared_results
		UNION ALL
		SELECT 'preset', id, name, teacher_id, NULL, (id, folded) IN (SELECT id, folded FROM %[2]s.presets) FROM %[1]s.presets WHERE shared
	)
	SELECT kind, shares.id, name, owner.email, coalesce(co.email, ''), in_both FROM shares
	JOIN %[1]s.teachers AS owner ON owner.id = owner_id LEFT JOIN %[1]s.teachers AS co ON co.id = co_teacher_id
	ORDER BY owner.email, shares.id, kind, co.email`

// grantShare gives the backup a share of each kind. Teachers
// are matched by email address, as their accounts are.
var grantShare = map[ShareKind]string{
	CoTaught:      `INSERT OR IGNORE INTO main.co_teachers SELECT :id, id FROM main.teachers WHERE email = :email`,
	SharedResults: `INSERT OR IGNORE INTO main.shared_results VALUES (:id)`,
	SharedPreset:  `UPDATE main.presets SET shared = 1 WHERE id = :id`,
}

// carryShares makes the backup share what today's database shares, and notes what it cannot.
//
// A session or preset that only the backup has was deleted since, and comes back private.
// When a restore is being undone, it was that restore which removed it, so it keeps its shares.
func (r *Restored) carryShares(ctx context.Context, conn *sql.Conn, undoing bool) error {
	then, err := listShares(ctx, conn, "main", "today")
	if err != nil {
		return err
	}
	now, err := listShares(ctx, conn, "today", "main")
	if err != nil {
		return err
	}
	var kept []Share
	for _, share := range then {
		switch {
		case share.inBoth: // today's database decides
		case undoing:
			kept = append(kept, share)
		default:
			r.LostShares = append(r.LostShares, share)
		}
	}
	for _, share := range now {
		if share.inBoth {
			kept = append(kept, share)
		} else {
			r.LostShares = append(r.LostShares, share)
		}
	}

	tx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if _, err := tx.ExecContext(ctx, unshareAll); err != nil {
		return err
	}
	for _, share := range kept {
		if _, err := tx.ExecContext(ctx, grantShare[share.Kind], sql.Named("id", share.id), sql.Named("email", share.CoTeacher)); err != nil {
			return err
		}
	}
	return tx.Commit()
}

// listShares returns the shares of one attached database, compared with another.
func listShares(ctx context.Context, conn *sql.Conn, schema, other string) (shares []Share, err error) {
	rows, err := conn.QueryContext(ctx, fmt.Sprintf(selectShares, schema, other))
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var s Share
		if err := rows.Scan(&s.Kind, &s.id, &s.Name, &s.Owner, &s.CoTeacher, &s.inBoth); err != nil {
			return nil, err
		}
		shares = append(shares, s)
	}
	return shares, rows.Err()
}
