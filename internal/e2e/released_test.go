package e2e_test

import (
	"encoding/csv"
	"encoding/json"
	"flag"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/store"
	"lastcoin/views/setup"
)

var release = flag.String("release", "", "add a filled database of today's format to testdata/released, under this name")

const (
	releasedFolder   = "testdata/released"
	releasedEmail    = "teacher@school.example"
	releasedPassword = "three little words"
)

var exports = []string{"summary.csv", "strip.csv"}

// keys is what people hold that must still open a released database's sessions.
type keys struct {
	SignIn, Seat        string // cookies
	Code, Board, Slides string
}

// Every release's database must open in every later one. Never change or remove one.
func TestEveryReleasedDatabaseOpensWhole(t *testing.T) {
	t.Parallel()
	if *release != "" {
		Run(t, func(t *testing.T, site *Site) { fillRelease(t, site, filepath.Join(releasedFolder, *release)) })
	}
	folders, err := os.ReadDir(releasedFolder)
	Must(t, err)
	for _, folder := range folders {
		t.Run(folder.Name(), func(t *testing.T) {
			Run(t, func(t *testing.T, site *Site) { openRelease(t, site, filepath.Join(releasedFolder, folder.Name())) })
		})
	}
}

func openRelease(t *testing.T, site *Site, folder string) {
	read := func(name string) []byte {
		content, err := os.ReadFile(filepath.Join(folder, name))
		Must(t, err)
		return content
	}
	var held keys
	Must(t, json.Unmarshal(read("keys.json"), &held))
	site.Stop()
	Must(t, os.WriteFile(filepath.Join(site.Dir, "lastcoin.db"), read("lastcoin.db"), 0o600))
	site.Start()

	teacher := site.Visitor()
	teacher.SetCookie(site.SignInCookie(), held.SignIn)
	teacher.SetCookie("lastcoin_zone", "UTC")
	teacher.Get("/sessions").Says("Flaggen für 9b")
	for _, name := range exports {
		want, got := table(t, string(read(name))), table(t, teacher.Get("/export/"+name).Body)
		// Later releases may add columns, but the teacher's stays last.
		kept := func(row []string) []string {
			if last := len(want[0]) - 1; want[0][last] == "teacher" {
				return append(slices.Clone(row[:last]), row[len(row)-1])
			}
			return row[:len(want[0])]
		}
		if !slices.EqualFunc(got, want, func(got, want []string) bool { return slices.Equal(kept(got), want) }) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
	signIn := url.Values{"email": {releasedEmail}, "password": {releasedPassword}}
	Equal(t, "where the password leads", site.Visitor().Get("/login").Submit("main button", signIn).URL.Path, "/sessions")

	phone := site.Visitor()
	phone.SetCookie("lastcoin_seat", held.Seat)
	Equal(t, "the pile in the game under way", phone.Get("/j/"+held.Code).Says("Du bist dran").Press("take", 2).Pile(), 15)
	for _, board := range []string{"/board/" + held.Board, held.Slides} {
		site.Visitor().Get(board).Says("Act one: 20 flags", "7:00")
	}

	// A clock that was added since has its usual length.
	preset := teacher.Get("/sessions/new").Submit(".saved button", nil)
	Equal(t, "the preset's clocks", clocksOn(preset), "act1=7:00 predict=0:45 act2=4:00 checking=2:00 stall=1:00 ")
	underWay := site.ClassAt(teacher.Get(teacher.Get("/sessions").Link(`a:contains("Flags")`)), 0)
	underWay.Reach("debrief").Press("action", "check")
	underWay.Projector().Says("0 of 2 finished", "2:00")
}

func table(t *testing.T, text string) [][]string {
	records, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\ufeff"))).ReadAll()
	Must(t, err)
	return records
}

// fillRelease puts something in every table: a whole lesson, a lobby, a shared class on paper,
// the second lesson in French, the third, homework, and a reworded act under way.
func fillRelease(t *testing.T, site *Site, folder string) {
	link, err := site.Accounts.FirstRunLink(t.Context())
	Must(t, err)
	teacher := site.Visitor()
	teacher.SetCookie("lastcoin_zone", "UTC")
	teacher.Get(link.Path()).Submit("main button", url.Values{"email": {releasedEmail}, "password": {releasedPassword}})
	_, err = site.Accounts.Invite(t.Context(), "invited@school.example", false)
	Must(t, err)

	sample := site.SampleLesson(teacher, "ended")
	sample.Press("end", "end")
	startHomework(site.Visitor(), setHomework(sample)).GoOn()
	site.Class(teacher, 3, url.Values{"title": {`=1+1, "lobby"`}, "rules": {"custom"}, "max": {"4"}, "last": {"wins"}, "start": {"25"}})
	pooled := site.Class(teacher, 3, nil)
	pooled.Reach("strip1").Press("pool", "on")

	onPaper := site.Class(teacher, 0, noDevices())
	onPaper.Reach("act1")
	enterGame(deskOf(onPaper), slipOf21)
	site.Teacher("colleague@school.example")
	addCoTeacher(onPaper, "colleague@school.example")
	shareResults(onPaper, "on")

	form := teacher.Get("/sessions/new?lesson=many")
	piles := site.ClassAt(form.Submit("main button.primary", url.Values{"devices": {"shared"}, setup.LanguageField: {"fr"}}), 2)
	piles.Reach("act1")
	piles.PlayMany(2)
	piles.JoinTwo()

	site.Class(teacher, 2, url.Values{"lesson": {"any"}}).Reach("debrief").Press("action", "curve")

	class := site.Class(teacher, 2, url.Values{
		"title": {"Flags"}, "name": {"Flaggen für 9b"}, "rules": {"flags"}, "act1": {"7:00"}, "word.game.your-turn": {"Du bist dran"},
	})
	slides := "/live/" + path.Base(makeBoardLink(teacher))
	class.Reach("act1")
	class.Play(1, 2)
	mover := class.Students[0]
	if !class.Phone(0).Has(Button("take", 1)) {
		mover = class.Students[1]
	}

	held := keys{Code: path.Base(class.Door), Board: path.Base(class.Board), Slides: slides, Seat: mover.Cookies()[0].Value}
	for _, cookie := range teacher.Cookies() {
		if strings.HasPrefix(cookie.Name, "lastcoin_sign_in") {
			held.SignIn = cookie.Value
		}
	}
	listed, err := json.MarshalIndent(held, "", "\t")
	Must(t, err)
	Must(t, os.MkdirAll(releasedFolder, 0o755))
	Must(t, os.Mkdir(folder, 0o755)) // which refuses to replace a release
	Must(t, os.WriteFile(filepath.Join(folder, "keys.json"), listed, 0o644))
	for _, name := range exports {
		Must(t, os.WriteFile(filepath.Join(folder, name), []byte(teacher.Get("/export/"+name).Body), 0o644))
	}
	Must(t, store.Backup(t.Context(), site.Dir, filepath.Join(folder, "lastcoin.db")))
}
