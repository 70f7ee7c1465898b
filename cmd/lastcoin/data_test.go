package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestCommandsSayWhenTheyCreateADatabase(t *testing.T) {
	t.Setenv("LASTCOIN_DATA", "")
	says := func(want bool, args ...string) string {
		t.Helper()
		output := command(t, nil, "", args...)
		dir, _ := filepath.Abs("data")
		if got := strings.Contains(output, "new database in "+dir) && strings.Contains(output, "LASTCOIN_DATA"); got != want {
			t.Errorf("lastcoin %s printed:\n%s", args, output)
		}
		return output
	}
	file := filepath.Join(t.TempDir(), "copy.db")
	t.Chdir(t.TempDir())
	says(true, "teacher", "add", testEmail)
	says(false, "teacher", "add", "second@school.example")
	says(false, "backup", file)
	if output := says(false, "restore", file); !strings.Contains(output, "links for slides no longer work") {
		t.Errorf("restore printed:\n%s", output)
	}
	t.Chdir(t.TempDir())
	says(true, "restore", file)
}
