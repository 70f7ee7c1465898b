package store

import (
	"context"
	"database/sql"
	"errors"
)

// The replaced database is attached as "today". It may be of an older format or, when
// an upgrade is undone, of a newer one, so these name only what the first format had.
const (
	// carryAccounts first disables each of the backup's teachers whose ID today's database
	// had given out, and then overwrites those who still exist. The rest were removed. They
	// lose their password too, which may have been reset before they left.
	carryAccounts = `
		UPDATE main.teachers
		SET disabled = 1, admin = 0, openid_issuer = NULL, openid_subject = NULL,
			password_hash = iif(` + teacherIsInvited + `, '', ` + resetHash + `)
		WHERE id <= (SELECT seq FROM today.sqlite_sequence WHERE name = 'teachers');

		UPDATE main.teachers SET openid_issuer = NULL, openid_subject = NULL
		WHERE (openid_issuer, openid_subject) IN (SELECT openid_issuer, openid_subject FROM today.teachers);

		INSERT INTO main.teachers (id, email, created_at, password_hash, admin, disabled, openid_issuer, openid_subject)
		SELECT iif(id IN (SELECT id FROM main.teachers), NULL, id),
			email, created_at, password_hash, admin, disabled, openid_issuer, openid_subject
		FROM today.teachers ORDER BY id DESC
		ON CONFLICT (email) DO UPDATE SET
			password_hash = excluded.password_hash, admin = excluded.admin, disabled = excluded.disabled,
			openid_issuer = excluded.openid_issuer, openid_subject = excluded.openid_subject;`

	// carryIDs keeps IDs from being given out twice, or a console
	// left open could end up controlling another session.
	carryIDs = `
		INSERT INTO main.sqlite_sequence SELECT * FROM today.sqlite_sequence WHERE name NOT IN (SELECT name FROM main.sqlite_sequence);

		UPDATE main.sqlite_sequence AS old SET seq = new.seq
		FROM today.sqlite_sequence AS new WHERE new.name = old.name AND new.seq > old.seq;`

	carryCodes = `
		UPDATE main.sessions AS old SET code = new.code, board_token = new.board_token
		FROM today.sessions AS new WHERE (new.id, new.created_at) = (old.id, old.created_at);`

	// A session that has been handed over since stays with its new owner.
	carryOwners = `
		UPDATE main.sessions AS old SET teacher_id = owner.id, form_key = ''
		FROM today.sessions AS new
		JOIN today.teachers AS known ON known.id = new.teacher_id JOIN main.teachers AS owner ON owner.email = known.email
		WHERE (new.id, new.created_at) = (old.id, old.created_at) AND owner.id <> old.teacher_id;`

	// carryHomework keeps homework closed if it has been closed
	// since. It runs only on a format that has homework.
	carryHomework = `
		UPDATE main.sessions AS old SET homework_until_at = new.homework_until_at
		FROM today.sessions AS new WHERE (new.id, new.created_at) = (old.id, old.created_at) AND new.homework_until_at IS NOT NULL;`

	// The sessions that only the backup has, and those that only today has.
	countUnmatched = `
		SELECT
			(SELECT count(*) FROM main.sessions
			 WHERE id NOT IN main.deletions AND (id, created_at) NOT IN (SELECT id, created_at FROM today.sessions)),
			(SELECT count(*) FROM today.sessions WHERE (id, created_at) NOT IN (SELECT id, created_at FROM main.sessions))`
)

// carryOver gives db, which holds a backup, the accounts, codes, owners and shares of the database that
// it replaces, as far as they can be read. A teacher who has since been removed is disabled.
// It takes nothing from another installation, such as a fresh one on a new machine.
func (r *Restored) carryOver(ctx context.Context, db *sql.DB, undoing bool) error {
	conn, err := db.Conn(ctx) // an attachment belongs to one connection
	if err != nil {
		return err
	}
	defer conn.Close()
	if _, err := conn.ExecContext(ctx, `ATTACH ? AS today`, r.Replaced); err != nil {
		return err
	}
	if !sound(ctx, conn, "teachers", "sqlite_sequence") {
		r.Damaged = true
		return ctx.Err()
	}
	if same, err := sameInstallation(ctx, conn); err != nil || !same {
		return err
	}
	if _, err := conn.ExecContext(ctx, carryIDs+carryAccounts); err != nil {
		return err
	}
	r.AccountsKept = true
	if !sound(ctx, conn, "sessions") {
		r.Damaged = true
		return ctx.Err()
	}
	if _, err := conn.ExecContext(ctx, carryCodes+carryOwners); err != nil {
		return err
	}
	r.CodesKept = true
	if sound(ctx, conn, "homework") {
		if _, err := conn.ExecContext(ctx, carryHomework); err != nil {
			return err
		}
	}
	if err := conn.QueryRowContext(ctx, countUnmatched).Scan(&r.BroughtBack, &r.LeftBehind); err != nil {
		return err
	}
	// An older format lacks these tables, and so shares nothing.
	if r.SharingKept = sound(ctx, conn, "co_teachers", "shared_results", "presets", "deletions"); !r.SharingKept {
		return ctx.Err()
	}
	return r.carryShares(ctx, conn, undoing)
}

// sound reports whether the database attached as "today" has the tables, undamaged.
func sound(ctx context.Context, conn *sql.Conn, tables ...string) bool {
	for _, table := range tables {
		var verdict string
		if err := conn.QueryRowContext(ctx, `PRAGMA today.integrity_check(`+table+`)`).Scan(&verdict); err != nil || verdict != "ok" {
			return false
		}
	}
	return true
}

// sameInstallation reports whether the two databases have a teacher or the installation's name in
// common. The name alone is not enough: the first format has none, and a restore can change it.
func sameInstallation(ctx context.Context, conn *sql.Conn) (same bool, err error) {
	err = conn.QueryRowContext(ctx, `SELECT 1 FROM main.teachers JOIN today.teachers USING (email, created_at)`).Scan(&same)
	if errors.Is(err, sql.ErrNoRows) && sound(ctx, conn, "installation") {
		err = conn.QueryRowContext(ctx, `SELECT 1 FROM main.installation JOIN today.installation USING (name)`).Scan(&same)
	}
	return same, ifNoRows(err, nil)
}
