package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"lastcoin/internal/account"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/store"
)

func TestRestoreSaysWhoCanSignInAndAsOfWhen(t *testing.T) {
	dir, file := useFreshFolder(t), filepath.Join(t.TempDir(), "copy.db")
	restoreSays := func(patterns ...string) {
		t.Helper()
		output := command(t, nil, "", "restore", file)
		for _, pattern := range patterns {
			if !regexp.MustCompile(pattern).MatchString(output) {
				t.Errorf("restore did not print %q:\n%s", pattern, output)
			}
		}
	}
	command(t, nil, testPassword, "teacher", "add", testEmail, "--admin", "--password-stdin")
	command(t, nil, "", "backup", file)
	command(t, nil, "", "teacher", "reset", testEmail)

	restoreSays("passwords are still today's", testEmail+" +administrator +needs a new link", "To undo", "sessions that are back: 0")
	_, err := accountsIn(t, dir).SignIn(t.Context(), testEmail, testPassword, "")
	webtest.Equal[error](t, "the password that was reset", err, account.ErrWrongPassword)

	useFreshFolder(t)
	restoreSays(`last record is from \d+ \w+ 2\d+ at`, "passwords are as they were then", testEmail+" +administrator +can sign in with a password")
}

func TestRestoreListsTheSharesThatItCouldNotKeep(t *testing.T) {
	var output strings.Builder
	printSharing(&output, store.Restored{SharingKept: true, LostShares: []store.Share{
		{Kind: store.CoTaught, Name: "Year 9", Owner: "a@school.example", CoTeacher: "b@school.example"},
		{Kind: store.SharedResults, Name: "Year 9", Owner: "a@school.example"},
		{Kind: store.SharedPreset, Name: "Set three", Owner: "b@school.example"},
	}})
	_, list, _ := strings.Cut(output.String(), "private:\n")
	webtest.Equal(t, "the list", list, `  a@school.example  session "Year 9", co-taught by b@school.example
  a@school.example  session "Year 9", shared with the school
  b@school.example  preset "Set three", shared with the school
`)
}
