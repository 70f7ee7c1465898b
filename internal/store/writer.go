package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"lastcoin/internal/session"
)

// commitInterval is the least time between the starts of two commits while several rooms are busy. It lets
// their saves gather. Without it, on one core, many commits hold a single save and the rate falls by 40%.
const commitInterval = 2 * time.Millisecond

// rowWriter commits what every room has waiting in one transaction, so that one fsync serves them all.
type rowWriter struct {
	saves      chan *save
	closed     <-chan struct{}
	close      func()
	statements map[string]*sql.Stmt // by query; the writing goroutine's alone
}

var errClosed = errors.New("store: closed")

type save struct {
	sessionID int64
	rows      []session.Row
	done      chan error
}

// Save returns once all of a session's rows are on disk, or none are.
func (s *Store) Save(sessionID int64, rows []session.Row) error {
	job := &save{sessionID: sessionID, rows: rows, done: make(chan error, 1)}
	select {
	case s.rows.saves <- job:
		return <-job.done
	case <-s.rows.closed:
		return errClosed
	}
}

// startWriter starts the goroutine that saves rows until the store is closed.
func (s *Store) startWriter() {
	ctx, cancel := context.WithCancel(context.Background())
	s.rows = rowWriter{saves: make(chan *save), closed: ctx.Done(), close: cancel}
	go func() {
		var due time.Time
		var batch []*save
		for {
			select {
			case <-ctx.Done():
				return
			case first := <-s.rows.saves:
				// A room that had the last commit to itself has nobody to wait for.
				if alone := len(batch) == 1 && batch[0].sessionID == first.sessionID; !alone {
					time.Sleep(time.Until(due))
				}
				due, batch = time.Now().Add(commitInterval), s.rows.gather(first)
				s.finishSaves(batch)
			}
		}
	}()
}

// gather returns first and every other save that is waiting. A room has one save
// under way at most, so those that arrive during a commit make up the next batch.
func (w *rowWriter) gather(first *save) []*save {
	batch := []*save{first}
	for {
		select {
		case job := <-w.saves:
			batch = append(batch, job)
		default:
			return batch
		}
	}
}

func (s *Store) finishSaves(batch []*save) {
	err := s.commitSaves(batch...)
	for _, job := range batch {
		if err != nil && len(batch) > 1 {
			job.done <- s.commitSaves(job) // one room's fault must not fail the others
		} else {
			job.done <- err
		}
	}
}

func (s *Store) commitSaves(batch ...*save) error {
	if err := s.rows.prepare(s.write); err != nil {
		return err
	}
	// A time limit would cost each commit a timer and a goroutine. What a save can wait for is short, or has a limit of its own.
	return s.transactUntil(context.Background(), func(tx *sql.Tx) error {
		bound := map[string]*sql.Stmt{}
		for _, job := range batch {
			for _, row := range job.rows {
				query, args := statementFor(job.sessionID, row)
				if bound[query] == nil {
					bound[query] = tx.Stmt(s.rows.statements[query])
				}
				if _, err := bound[query].Exec(args...); err != nil {
					return fmt.Errorf("save %T of session %d: %w", row, job.sessionID, err)
				}
			}
		}
		return nil
	})
}

// prepare compiles the statements once; closing the database closes them.
func (w *rowWriter) prepare(db *sql.DB) error {
	if w.statements != nil {
		return nil
	}
	statements := map[string]*sql.Stmt{}
	for _, query := range rowStatements {
		statement, err := db.PrepareContext(context.Background(), query)
		if err != nil {
			return fmt.Errorf("prepare to save: %w", err)
		}
		statements[query] = statement
	}
	w.statements = statements
	return nil
}
