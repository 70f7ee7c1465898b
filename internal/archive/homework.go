package archive

import (
	"context"
	"iter"

	"lastcoin/internal/alone/homework"
	"lastcoin/internal/archive/history"
)

// WithHomework returns a record with its homework counted. Few pages need that, so [Archive.Record] leaves it out.
func (a *Archive) WithHomework(ctx context.Context, record history.Record) (history.Record, error) {
	if !record.Homework.WasSet() {
		return record, nil
	}
	rows, err := a.store.ClassHomework(ctx, record.ID)
	record.AtHome = homework.Count(record.Plan, rows)
	return record, err
}

// AllWithHomework is [Archive.WithHomework] for each of some records.
func (a *Archive) AllWithHomework(ctx context.Context, records iter.Seq2[history.Record, error]) iter.Seq2[history.Record, error] {
	return func(yield func(history.Record, error) bool) {
		for record, err := range records {
			if err == nil {
				record, err = a.WithHomework(ctx, record)
			}
			if !yield(record, err) {
				return
			}
		}
	}
}
