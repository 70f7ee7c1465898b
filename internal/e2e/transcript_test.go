package e2e_test

import (
	"flag"
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	. "lastcoin/internal/e2e/webtest"
)

var rewrite = flag.Bool("rewrite", false, "write the transcripts in testdata from what the screens say now")

// A transcript is what every screen and file says at every step of the sample room.
// After changing words on purpose, run this test with -rewrite and read the difference.
func TestTheScreensSayWhatTheTranscriptsDo(t *testing.T) {
	t.Parallel()
	for name, typed := range map[string]url.Values{
		"coins":  {},
		"flags":  {"rules": {"flags"}},
		"custom": {"rules": {"custom"}, "max": {"4"}, "last": {"wins"}, "start": {"25"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			Run(t, func(t *testing.T, site *Site) {
				typed.Set("title", "Year 10")
				tr := newTranscript(site.Class(site.Teacher("teacher@school.example"), Sample().Students, typed))
				tr.record(tr.playSample)
				tr.compare(t, name)
			}, NoPublicURL)
		})
	}
}

// transcript follows a class through HTTP alone, so that it knows nothing of how the server is built.
type transcript struct {
	*Class
	text  strings.Builder
	last  map[string]string // what each screen said when it was last written down
	pairs [][2]int          // students, in the order in which they first moved
}

func newTranscript(class *Class) *transcript {
	class.Teacher.SetCookie("lastcoin_zone", "UTC")
	return &transcript{Class: class, last: map[string]string{}}
}

// record presses Next to the end, and has play fill each step that has a clock.
func (tr *transcript) record(play func(step string)) {
	for console := tr.Press(); ; console = tr.Press("next") {
		step := console.Step()
		fmt.Fprintf(&tr.text, "\n======== %s\n", step)
		timed := console.Has(".where .clock")
		if timed {
			play(step)
		}
		tr.look()
		if step == "ended" {
			return
		}
		if timed {
			tr.Press("next") // stopping a clock early takes two presses
		}
	}
}

func (tr *transcript) look() {
	for student := range tr.Students {
		tr.Phone(student) // so that everyone counts as connected
	}
	time.Sleep(time.Second) // the console's counts follow once a second
	followed := 0
	if len(tr.pairs) > 0 {
		followed = tr.pairs[0][0]
	}
	console := tr.Press()
	console.Find(".copy").Remove()
	tr.write("board", lines(tr.Projector().Find("#board")))
	tr.write("console", lines(console.Find("#console")))
	tr.write("phone", lines(tr.Phone(followed).Find("#phone")))

	pictures := tr.Teacher.Get(tr.Console + "/slides")
	latest := pictures.Find(".pictures img").Not(`[id*="_tree"], [id*="_curve"]`).Last()
	picture := tr.Teacher.Get(latest.AttrOr("src", ""))
	tr.write("picture "+path.Base(picture.URL.Path), strings.Join(picture.Find("text").Map(func(_ int, text *goquery.Selection) string {
		return strings.Join(strings.Fields(lines(text)), " ")
	}), " | "))
	for _, page := range []string{"results", "notes"} {
		tr.write(page, lines(tr.Teacher.Get(tr.Console+"/"+page).Find("main")))
	}
	for _, button := range tr.Teacher.Get(tr.Console + "/results").Find(".download button").EachIter() {
		file := path.Base(button.AttrOr("formaction", ""))
		tr.write(file, strings.NewReplacer("\ufeff", "", "\r", "").Replace(tr.Teacher.Get(tr.Console+"/"+file).Body))
	}
}

// write adds what a screen says, unless it said the same at the step before.
func (tr *transcript) write(screen, says string) {
	code := path.Base(tr.Door)
	says = strings.NewReplacer(code[:4]+" "+code[4:], "JOIN CODE", code, "JOINCODE").Replace(strings.TrimSpace(says))
	if tr.last[screen] != says {
		tr.last[screen] = says
		fmt.Fprintf(&tr.text, "\n-- %s\n%s\n", screen, says)
	}
}

func (tr *transcript) compare(t *testing.T, name string) {
	t.Helper()
	compareWithFile(t, filepath.Join("testdata", "transcripts", name+".txt"), tr.text.String())
}

func compareWithFile(t *testing.T, file, text string) {
	t.Helper()
	if *rewrite {
		Must(t, os.WriteFile(file, []byte(text), 0o644))
	}
	kept, err := os.ReadFile(file)
	Must(t, err)
	got, want := strings.Split(text+"(the end)", "\n"), strings.Split(string(kept)+"(the end)", "\n")
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("%s:%d\n got %s\nwant %s", file, i+1, got[i], want[i])
		}
	}
}

// lines writes out the text in some markup, a line for each block. A table or
// a list of numbers takes one line, and a chart is left to its table.
func lines(markup *goquery.Selection) string {
	markup = markup.Clone()
	markup.Find("svg, #languages, button[disabled]").Remove()
	markup.Find("*").AppendHtml(" ")
	markup.Find("button").PrependHtml("[").AppendHtml("]")
	markup.Find("tr, article li, .health div").AppendHtml("; ")
	markup.Find("h1, h2, h3, p, form, table, ol, dl, summary, .more").AppendHtml("¶")
	var all []string
	for line := range strings.SplitSeq(markup.Text(), "¶") {
		if line = strings.Join(strings.Fields(line), " "); line != "" && line != ";" {
			all = append(all, strings.NewReplacer(" ]", "]", "[ ", "[", " ;", ";").Replace(strings.TrimPrefix(line, "; ")))
		}
	}
	return strings.Join(all, "\n")
}

// playSample does what the sample room did. Under other rules each game keeps
// its takes as far as they are legal, and repeats them until it is over.
func (tr *transcript) playSample(step string) {
	sample := Sample()
	if step == "predict" {
		for i := range 2 * len(tr.pairs) {
			if seat, made := sample.Choice(i); made {
				tr.Phone(tr.pairs[i/2][i%2]).Press("seat", seat)
			}
		}
		return
	}
	act := sample.Acts[slices.Index([]string{"act1", "act2"}, step)]
	for round, more := 0, true; more; round++ {
		more = false
		for pair, games := range act.Pairs {
			switch {
			case round < len(games.Finished):
				more = true
				tr.playGame(pair, games.Finished[round], true)
			case round == len(games.Finished) && games.Unfinished != nil:
				tr.playGame(pair, games.Unfinished, false)
			}
		}
		time.Sleep(BetweenGames)
	}
}

func (tr *transcript) playGame(pair int, takes []int, finish bool) {
	if pair == len(tr.pairs) {
		tr.pairs = append(tr.pairs, [2]int{tr.unpairedAt(0), -1})
	}
	students, opener := &tr.pairs[pair], 0
	phone := tr.Phone(students[0])
	if !phone.Has(Button("take", 1)) {
		opener = 1
	}
	game, pile := phone.Number("[name=game]", "value"), phone.Pile()
	for turn := 0; pile > 0 && (finish || turn < len(takes)); turn++ {
		mover := &students[(opener+turn)%2]
		if *mover < 0 {
			*mover = tr.unpairedAt(1)
		}
		take := min(takes[turn%len(takes)], pile)
		tr.Students[*mover].Post(tr.Door, url.Values{"game": {fmt.Sprint(game)}, "turn": {fmt.Sprint(turn)}, "take": {fmt.Sprint(take)}})
		pile -= take
	}
}

// unpairedAt finds out who the draw put together: it returns the first student who
// is in no known pair, and whose game waits for them at a turn.
func (tr *transcript) unpairedAt(turn int) int {
	for student := range tr.Students {
		if slices.ContainsFunc(tr.pairs, func(pair [2]int) bool { return slices.Contains(pair[:], student) }) {
			continue
		}
		if phone := tr.Phone(student); phone.Has(Button("take", 1)) && phone.Number("[name=turn]", "value") == turn {
			return student
		}
	}
	panic("nobody is to move")
}
