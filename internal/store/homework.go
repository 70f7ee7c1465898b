package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"lastcoin/internal/alone/homework"
	"lastcoin/internal/session"
)

const selectHomework = `SELECT key, lesson, challenges, finished IS NOT NULL FROM homework WHERE session_id = ?`

func scanHomework(from scanner) (row homework.Row, err error) {
	var key []byte
	err = from.Scan(&key, &row.Lesson, &row.Challenges, &row.Finished)
	copy(row.Key[:], key)
	return row, err
}

// StudentHomework returns one student's row, which is empty until they have done something.
func (s *Store) StudentHomework(ctx context.Context, sessionID int64, key homework.Key) (homework.Row, error) {
	row, err := scanHomework(s.read.QueryRowContext(ctx, selectHomework+` AND key = ?`, sessionID, key[:]))
	row.Key = key
	return row, s.health.noteDamage(ifNoRows(err, nil))
}

// ClassHomework returns every student's row, in the order that [homework.Count] needs.
func (s *Store) ClassHomework(ctx context.Context, sessionID int64) (all []homework.Row, err error) {
	rows, err := s.read.QueryContext(ctx, selectHomework+` ORDER BY finished`, sessionID)
	if err != nil {
		return nil, fmt.Errorf("read homework: %w", s.health.noteDamage(err))
	}
	defer rows.Close()
	for rows.Next() {
		row, err := scanHomework(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, s.health.noteDamage(rows.Err())
}

// ChangeHomework stores what change makes of a student's row. It fails with [session.ErrEnded] unless
// the homework is open, and with [session.ErrFull] for one student more than a session has seats.
//
// Homework takes turns at the writing connection, so that however much of it is waiting,
// a move in a live lesson waits for one write at most.
func (s *Store) ChangeHomework(ctx context.Context, sessionID int64, key homework.Key, change func(homework.Row) homework.Row) error {
	select {
	case s.homeworkTurn <- struct{}{}:
		defer func() { <-s.homeworkTurn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	return s.transact(ctx, func(tx *sql.Tx) error {
		var set session.Homework
		if err := tx.QueryRow(`SELECT homework_until_at FROM sessions WHERE id = ? AND `+openable, sessionID).Scan(instant{&set.Until}); err != nil {
			return sessionError(err)
		}
		if !set.Open(time.Now()) {
			return session.ErrEnded
		}
		old, err := scanHomework(tx.QueryRow(selectHomework+` AND key = ?`, sessionID, key[:]))
		isNew := errors.Is(err, sql.ErrNoRows)
		if err != nil && !isNew {
			return err
		}
		old.Key = key
		if row := change(old); row != old {
			return putHomework(tx, sessionID, row, isNew)
		}
		return nil
	})
}

func putHomework(tx *sql.Tx, sessionID int64, row homework.Row, isNew bool) error {
	if isNew {
		var students int
		if err := tx.QueryRow(`SELECT count(*) FROM homework WHERE session_id = ?`, sessionID).Scan(&students); err != nil {
			return err
		}
		if students >= session.MaxStudents {
			return session.ErrFull
		}
	}
	_, err := tx.Exec(`
		INSERT INTO homework VALUES (?1, ?2, ?3, ?4, iif(?5, (SELECT coalesce(max(finished), 0) + 1 FROM homework WHERE session_id = ?1), NULL))
		ON CONFLICT DO UPDATE SET lesson = ?3, challenges = ?4, finished = iif(?5, coalesce(finished, excluded.finished), NULL)`,
		sessionID, row.Key[:], row.Lesson, row.Challenges, row.Finished)
	return err
}
