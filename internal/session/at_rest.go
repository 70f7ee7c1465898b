package session

import (
	"time"

	"lastcoin/internal/lesson"
)

// AtRest reports whether the session's counts can change only in a save that
// holds its [Info] too. So counts that were taken at rest hold until that row changes.
func (p Progress) AtRest(now time.Time) bool {
	// A session that is over has only to close. That changes no count, unless it rings a bell.
	return (p.finished() || p.Over(now)) && !p.open()
}

func (p Progress) finished() bool { return p.Closed || p.Reached.Kind == lesson.End }

// keepAtRest makes [Progress.AtRest] true, whatever the commands have written.
func (s *Session) keepAtRest() {
	if len(s.changes.Rows) > 0 && s.info.finished() {
		s.changes.Rows = append(s.changes.Rows, s.info)
	}
}
