package store

import (
	"testing"

	"modernc.org/sqlite"
)

func TestCommitsUseFdatasync(t *testing.T) {
	s, err := Open(t.Context(), t.TempDir(), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	if !sqlite.FdatasyncEnabled() {
		t.Error("the driver uses fsync")
	}
}
