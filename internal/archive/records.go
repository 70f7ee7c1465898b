package archive

import (
	"context"
	"errors"
	"iter"
	"log/slog"
	"slices"
	"time"

	"lastcoin/internal/archive/history"
	"lastcoin/internal/chore"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/store"
)

// sessionsAtOnce is how many sessions are read in one query,
// and have their counts stored in one transaction.
const sessionsAtOnce = 16

// restBetweenReads leaves the processor to lessons. On one core, an export that never
// rests holds up a move for a whole time slice at each goroutine that the move passes.
const restBetweenReads = time.Millisecond

// Record returns a session and its counts as they are stored.
func (a *Archive) Record(ctx context.Context, id int64) (history.Record, error) {
	if r := a.rooms.InMemory(id); r != nil {
		if record, err := LiveRecord(r); err == nil {
			owner, err := a.store.Teacher(ctx, record.TeacherID)
			return record.By(owner.Email), err
		}
	}
	for record, err := range a.Records(ctx, []int64{id}) {
		return record, err
	}
	return history.Record{}, session.ErrNoSession
}

// LiveRecord returns a session's record from its room, which has the counts in
// memory. It returns only once everything counted has been saved.
func LiveRecord(r *room.Room) (record history.Record, err error) {
	err = r.Do(func(s *session.Session, _ session.Moment) error {
		record = history.Record{Info: s.Info(), Results: s.Results()}
		return nil
	})
	return record, err
}

// Records reads sessions a few at a time, in short
// transactions, and skips any that have been deleted meanwhile.
func (a *Archive) Records(ctx context.Context, ids []int64) iter.Seq2[history.Record, error] {
	return func(yield func(history.Record, error) bool) {
		for some := range slices.Chunk(ids, sessionsAtOnce) {
			records, err := a.read(ctx, some)
			if err != nil {
				yield(history.Record{}, err)
				return
			}
			for _, record := range records {
				if !yield(record, nil) {
					return
				}
			}
			if len(some) == sessionsAtOnce {
				time.Sleep(restBetweenReads)
			}
		}
	}
}

// read replays the sessions whose counts are not stored, and keeps the counts of those at rest.
func (a *Archive) read(ctx context.Context, ids []int64) (records []history.Record, err error) {
	stored, err := a.store.Counts(ctx, ids)
	if err != nil {
		return nil, err
	}
	now := room.Now()
	var fresh []store.Counted
	for _, id := range ids {
		c, exists := stored[id]
		if !exists {
			continue
		}
		if c.Results != nil && c.AtRest(now) {
			records = append(records, history.Recall(c.Info, *c.Results, now).By(c.Teacher))
			continue
		}
		s, err := a.store.Session(ctx, id)
		if errors.Is(err, session.ErrNoSession) {
			continue
		} else if err != nil {
			return nil, err
		}
		record := history.RecordOf(s, now).By(c.Teacher)
		records = append(records, record)
		if c.Results = &record.Results; c.AtRest(now) {
			fresh = append(fresh, c)
		}
	}
	if len(fresh) > 0 {
		_ = a.store.KeepCounts(ctx, fresh) // a full disk must not keep a teacher from their results
	}
	return records, nil
}

// FillCounts gives the entries their counts, except those that have none yet or are still changing.
func (a *Archive) FillCounts(ctx context.Context, entries []history.Entry) error {
	var ids []int64
	places, now := map[int64]int{}, room.Now()
	for i, entry := range entries {
		if entry.Drawn() && !history.UnderWay(entry.Info, now) {
			ids, places[entry.ID] = append(ids, entry.ID), i
		}
	}
	for record, err := range a.Records(ctx, ids) {
		if err != nil {
			return err
		}
		entries[places[record.ID]].Results = record.Results
	}
	return nil
}

// Groups reads sessions and adds together those with the same rules.
func (a *Archive) Groups(ctx context.Context, ids []int64) ([]history.Group, error) {
	var all []history.Record
	for record, err := range a.Records(ctx, ids) {
		if err != nil {
			return nil, err
		}
		all = append(all, record)
	}
	return history.Groups(all...), nil
}

// CountAhead calls [Archive.CountFinished] every hour until ctx ends.
func (a *Archive) CountAhead(ctx context.Context, log *slog.Logger) {
	chore.Hourly(ctx, log, "counting finished sessions", func() error { return a.CountFinished(ctx) })
}

// CountFinished stores the counts of finished sessions, so that even a teacher's first export is quick.
func (a *Archive) CountFinished(ctx context.Context) error {
	ids, err := a.store.Uncounted(ctx)
	if err != nil {
		return err
	}
	for _, err := range a.Records(ctx, ids) {
		if err != nil {
			return err
		}
	}
	return nil
}
