package picture_test

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
	"lastcoin/internal/words"
	"lastcoin/views/board"
	"lastcoin/views/picture"
)

var (
	plainElements = []string{"svg", "title", "g", "rect", "circle", "ellipse", "path", "pattern", "use", "text", "tspan"}
	outside       = regexp.MustCompile(`url\([^#]|href="[^#]|style="`)
	reference     = regexp.MustCompile(`(?:url\(|href=")#([\w-]*)`)
)

func TestEveryPictureIsPlainSelfContainedXML(t *testing.T) {
	const awkward = "</text><script>\x01\uFFFF & \"مرحبا\" data-trap> 硬貨"
	for seed := range uint64(3) {
		walk, info := sessiontest.NewWalk(seed, 1)
		info.Words = map[string]string{}
		for _, entry := range words.Catalogue() {
			info.Words[entry.ID] = awkward
		}
		s := session.Restore(info, nil)
		for range seed * 500 { // the first has no games at all
			_ = walk.Step(s)()
		}
		checked := s.Board()
		checked.Step, checked.Check = info.Plan.Last(), &session.CheckView{}
		for _, view := range append(s.Boards(true), checked) {
			var file strings.Builder
			if err := picture.Of(board.View{BoardView: &view, Figures: lessons.FiguresOf(info.Plan)}).Render(t.Context(), &file); err != nil {
				t.Fatal(err)
			}
			if err := checkPlain(file.String()); err != nil {
				t.Errorf("seed %d, %s: %v", seed, picture.NameOf(&view), err)
			}
		}
	}
}

// Every room shares the solver's list of traps, which the last board shows backward.
func TestDrawingTheLastBoardLeavesTheTrapsInOrder(t *testing.T) {
	_, info := sessiontest.NewWalk(0, 1)
	info.Settings = sessiontest.Settings()
	last := info.Plan.Last()
	view := session.Restore(info, nil).BoardAt(last, last.Reveals)
	if err := picture.Of(board.View{BoardView: &view, Figures: lessons.FiguresOf(info.Plan)}).Render(t.Context(), io.Discard); err != nil {
		t.Fatal(err)
	}
	if traps := onepile.Coins.Traps(21); !slices.Equal(traps, []int{1, 5, 9, 13, 17, 21}) {
		t.Errorf("the traps are now %v", traps)
	}
}

func TestAnArabicPictureMirrorsItsHeadingAndNotItsTrays(t *testing.T) {
	heading, tray := regexp.MustCompile(`text-anchor="(\w+)"><tspan x="(\d+)"`), regexp.MustCompile(`data-tray="first"[^>]*`)
	draw := func(code string) string {
		_, info := sessiontest.NewWalk(0, 1)
		info.Settings = sessiontest.Settings()
		info.Language = i18n.NewLanguage(code, func(i18n.Source) string { return "" })
		step := info.Plan.Step("trays1", 0)
		view := session.Restore(info, nil).BoardAt(step, step.Reveals)
		var file strings.Builder
		if err := picture.Of(board.View{BoardView: &view, Figures: lessons.FiguresOf(info.Plan)}).Render(t.Context(), &file); err != nil {
			t.Fatal(err)
		}
		return file.String()
	}
	german, arabic := draw("de"), draw("ar")
	if got := slices.Concat(heading.FindStringSubmatch(german)[1:], heading.FindStringSubmatch(arabic)[1:]); !slices.Equal(got, []string{"start", "80", "end", "1840"}) {
		t.Errorf("the headings are anchored at %q", got)
	}
	if got, want := tray.FindString(arabic), tray.FindString(german); got != want || want == "" {
		t.Errorf("the first tray is at %q, want %q", got, want)
	}
	label := regexp.MustCompile(`text-anchor="(\w+)"><tspan[^>]*>[^<]*First mover won`)
	if got := []string{label.FindStringSubmatch(german)[1], label.FindStringSubmatch(arabic)[1]}; !slices.Equal(got, []string{"start", "end"}) {
		t.Errorf("the tray's name is anchored at %q, and in Arabic should be beside its count", got)
	}
}

func checkPlain(file string) error {
	// The fonts are most of the file, and slow to search.
	before, _, _ := strings.Cut(file, "<style>")
	_, after, _ := strings.Cut(file, "</style>")
	file = before + after
	if found := outside.FindString(file); found != "" {
		return errors.New("it holds " + found)
	}
	for _, match := range reference.FindAllStringSubmatch(file, -1) {
		if strings.Count(file, ` id="`+match[1]+`"`) != 1 {
			return errors.New("no one element answers to " + match[0])
		}
	}
	for decoder := xml.NewDecoder(strings.NewReader(file)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if element, opens := token.(xml.StartElement); opens && !slices.Contains(plainElements, element.Name.Local) {
			return errors.New("it holds the element " + element.Name.Local)
		}
	}
}
