package challenge

import (
	"fmt"
	"maps"
	"net/url"
	"strings"
)

// Record is a student's effort on each challenge that they have started, by ID.
type Record map[string]Effort

// Effort is what a challenge has taken so far.
type Effort struct {
	Hints  int
	Slips  int // games lost, or wrong answers
	Solved bool
}

// unsolvedMark follows the counts of a challenge that is not solved yet.
const unsolvedMark = "-"

// ReadRecord is the inverse of [Record.String]. It skips whatever it cannot read.
func ReadRecord(text string) Record {
	record := Record{}
	fields, _ := url.ParseQuery(text)
	for _, c := range Path {
		counts, unsolved := strings.CutSuffix(fields.Get(c.ID), unsolvedMark)
		e := Effort{Solved: !unsolved}
		if _, err := fmt.Sscanf(counts, "%2d.%2d", &e.Hints, &e.Slips); err == nil && min(e.Hints, e.Slips) >= 0 {
			record[c.ID] = e
		}
	}
	return record
}

func (r Record) String() string {
	fields := url.Values{}
	for id, e := range r {
		counts := fmt.Sprint(e.Hints, ".", e.Slips)
		if !e.Solved {
			counts += unsolvedMark
		}
		fields.Set(id, counts)
	}
	return fields.Encode()
}

// With notes the effort on a challenge. Its counts never fall, so going back to an earlier page
// undoes none. They stop at the first solution, since that shows the answer.
func (r Record) With(c *Challenge, e Effort) Record {
	before := r[c.ID]
	if before.Solved {
		return r
	}
	with := Record{}
	maps.Copy(with, r)
	with[c.ID] = Effort{Hints: max(e.Hints, before.Hints), Slips: min(max(e.Slips, before.Slips), maxCount), Solved: e.Solved}
	return with
}

// Solved reports whether a challenge is solved.
func (r Record) Solved(c *Challenge) bool { return r[c.ID].Solved }

// CountSolved returns how many challenges are solved.
func (r Record) CountSolved() (solved int) {
	for _, e := range r {
		if e.Solved {
			solved++
		}
	}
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
