package store

import (
	"os"
	"reflect"
	"testing"

	"lastcoin/internal/archive/history"
)

// In the first released database, session 3 is pooled with session 1.
func TestAnUpgradedPoolIsTheOneThatWouldBeMadeToday(t *testing.T) {
	dir := t.TempDir()
	released, err := os.ReadFile("../e2e/testdata/released/format-1/lastcoin.db")
	wantError(t, err, nil)
	wantError(t, os.WriteFile(databasePath(dir), released, privateFile), nil)
	s := openFolder(t, dir)
	earlier, err := s.Session(t.Context(), 1)
	wantError(t, err, nil)
	pooled, err := s.Session(t.Context(), 3)
	wantError(t, err, nil)

	want := history.Groups(history.Record{Info: earlier.Info(), Results: earlier.Results()})[0].Pool()
	for act := range want.Acts {
		want.Acts[act].Curve = nil // which no older pool kept
	}
	if got := pooled.Info().Pool; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	const second = `SELECT pool -> '$.acts[0].positions[1]' FROM sessions WHERE id = 3`
	if got := queryText(t, s.read, second); got != `{"piles":[2],"won":14,"lost":0}` {
		t.Errorf("a position is stored as %s", got)
	}
}
