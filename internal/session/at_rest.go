package session

import (
	"time"

	"lastcoin/internal/lesson"
)

// AtRest reports whether any change to the session's counts would also save its [Info]
// row. Counts that were taken at rest are therefore valid until that row changes.
func (p Progress) AtRest(now time.Time) bool {
	// All that is left for a session that is over is to close,
	// which changes no count unless a clock is still open.
	return (p.finished() || p.Over(now)) && !p.open()
}

func (p Progress) finished() bool { return p.Closed || p.Reached.Kind == lesson.End }

// keepAtRest saves a finished session's [Info] with any other
// change, which is what [Progress.AtRest] promises.
func (s *Session) keepAtRest() {
	if len(s.changes.Rows) > 0 && s.info.finished() {
		s.changes.Rows = append(s.changes.Rows, s.info)
	}
}
