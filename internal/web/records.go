package web

import (
	"context"
	"errors"
	"iter"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/history"
	"lastcoin/internal/lesson"
	"lastcoin/internal/room"
)

// recordHandler serves a teacher one of their own sessions, as it is stored.
type recordHandler func(echo.Context, account.Teacher, history.Record) error

// withRecord is like asOwner, but leaves the session's room alone.
func (s *Server) withRecord(handle recordHandler) echo.HandlerFunc {
	return s.asTeacher(func(c echo.Context, teacher account.Teacher) error {
		id, err := s.ownSession(c, teacher)
		if err != nil {
			return err
		}
		record, err := s.record(c.Request().Context(), id)
		if err != nil {
			return err
		}
		return handle(c, teacher, record)
	})
}

func (s *Server) record(ctx context.Context, id int64) (history.Record, error) {
	l, err := s.Store.Lesson(ctx, id)
	if err != nil {
		return history.Record{}, err
	}
	return history.RecordOf(l, room.Now()), nil
}

// breather is a rest between sessions. On one core, Go looks at the network only
// every 10 ms while it has work to do, and a class would feel that at each tap.
const breather = time.Millisecond

// records reads sessions one at a time, each in a short transaction of its own,
// and passes over any that have been deleted meanwhile.
func (s *Server) records(ctx context.Context, ids []int64) iter.Seq2[history.Record, error] {
	return func(yield func(history.Record, error) bool) {
		for i, id := range ids {
			if i > 0 {
				time.Sleep(breather)
			}
			record, err := s.record(ctx, id)
			if !errors.Is(err, lesson.ErrNoSession) && !yield(record, err) {
				return
			}
		}
	}
}

func (s *Server) groups(ctx context.Context, ids []int64) ([]history.Group, error) {
	var all []history.Record
	for record, err := range s.records(ctx, ids) {
		if err != nil {
			return nil, err
		}
		all = append(all, record)
	}
	return history.Groups(all...), nil
}
