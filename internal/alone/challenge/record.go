package challenge

import (
	"fmt"
	"maps"
	"net/url"
)

// Record is the challenges that a student has solved, by ID. Their browser keeps it.
type Record map[string]Effort

// Effort is what it took to solve a challenge.
type Effort struct {
	Hints int
	Slips int // games lost, or wrong answers
}

// ReadRecord is the inverse of [Record.String]. It passes over whatever it cannot read.
func ReadRecord(text string) Record {
	record := Record{}
	fields, _ := url.ParseQuery(text)
	for _, c := range Path {
		var e Effort
		if _, err := fmt.Sscanf(fields.Get(c.ID), "%2d.%2d", &e.Hints, &e.Slips); err == nil && min(e.Hints, e.Slips) >= 0 {
			record[c.ID] = e
		}
	}
	return record
}

func (r Record) String() string {
	fields := url.Values{}
	for id, e := range r {
		fields.Set(id, fmt.Sprint(e.Hints, ".", e.Slips))
	}
	return fields.Encode()
}

// With adds a challenge. Only the first time counts, since that shows the answer.
func (r Record) With(c *Challenge, e Effort) Record {
	with := Record{c.ID: e}
	maps.Copy(with, r)
	return with
}

// Solved reports whether a challenge is in the record.
func (r Record) Solved(c *Challenge) bool {
	_, solved := r[c.ID]
	return solved
}

// Next returns the first challenge that is not solved after c, or from the
// start if c is nil. It returns nil if there is none.
func (r Record) Next(c *Challenge) *Challenge {
	for _, next := range Path[c.Number():] {
		if !r.Solved(next) {
			return next
		}
	}
	return nil
}
