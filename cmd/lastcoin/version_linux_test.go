package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"testing/fstest"
)

func TestAnImageIsNamedByItsDayAndCommit(t *testing.T) {
	script, _ := filepath.Abs("version.sh")
	const commit = "0123456789abcdef0123456789abcdef01234567"
	file := func(line string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(line + "\n")} }
	onMain := file("ref: refs/heads/main")
	for name, c := range map[string]struct {
		clone fstest.MapFS
		want  string
	}{
		"a branch":   {fstest.MapFS{".git/HEAD": onMain, ".git/refs/heads/main": file(commit)}, "-0123456789ab"},
		"packed":     {fstest.MapFS{".git/HEAD": onMain, ".git/packed-refs": file("ffff refs/heads/main2\n" + commit + " refs/heads/main")}, "-0123456789ab"},
		"detached":   {fstest.MapFS{".git/HEAD": file(commit)}, "-0123456789ab"},
		"an archive": {fstest.MapFS{}, ""},
	} {
		sh := exec.CommandContext(t.Context(), "sh", script)
		sh.Dir = t.TempDir()
		if err := os.CopyFS(sh.Dir, c.clone); err != nil {
			t.Fatal(err)
		}
		if got, err := sh.CombinedOutput(); err != nil || !regexp.MustCompile(`^\d{4}-\d\d-\d\d`+c.want+`\n$`).Match(got) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}
