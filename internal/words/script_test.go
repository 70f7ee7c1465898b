package words

import (
	"slices"
	"strings"
	"testing"

	"lastcoin/internal/i18n"
)

// visible spells the isolates as brackets that point the way their text reads.
var visible = strings.NewReplacer(i18n.OpenLeftToRight, "[>", i18n.OpenRightToLeft, "[<", i18n.OpenEitherWay, "[", i18n.CloseIsolate, "]").Replace

func TestEachPhraseHasItsOwnDirection(t *testing.T) {
	for wording, want := range map[string]string{
		"{won} فوز · {lost} خسارة":   "[<1 فوز · 0 خسارة]",
		"{won|ניצחון|ניצחונות} Nim":  "[<ניצחון Nim]",
		"Nim: {won} انتصارات":        "[<Nim: 1 انتصارات]",
		"Won {won} at the game نيم.": "[>Won 1 at the game نيم.]",
		"{won} : {lost}":             "[<1 : 0]",
	} {
		book := NewBook(Game{Sets: OnePile}, map[string]string{"game.score": wording, "game.take": "خذ"})
		if got := visible(book.Say(Score, 1, 0)); got != want {
			t.Errorf("%q reads %q, want %q", wording, got, want)
		}
	}
	if got := NewBook(Game{Sets: OnePile}, map[string]string{"game.take": "Vezmi"}).Say(Score, 1, 0); got != "Won 1 · lost 0" {
		t.Errorf("with no right-to-left wording, the score reads %q", got)
	}
}

func TestAPositionKeepsItsOrderInARightToLeftSentence(t *testing.T) {
	book := NewBook(Game{Sets: ManyPiles}, map[string]string{catalogue[PilesLeft].ID: "بقي {piles}"})
	arabic := i18n.NewLanguage("ar", func(i18n.Source) string { return "" })
	for want, got := range map[string]string{
		"[<بقي [3, 4, 5]]":       book.Say(PilesLeft, "3, 4, 5"),
		"[3, 4, 5] [B2] 21 5:00": arabic.Say(i18n.M("{piles} {take} {n} {clock}", "3, 4, 5", "B2", 21, "5:00")),
		"[A], [B] or [C]":        arabic.Say(i18n.Or([]string{"A", "B", "C"})),
		"3, 4, 5":                i18n.Verbatim("3, 4, 5").String(),
	} {
		if visible(got) != want {
			t.Errorf("got %q, want %q", visible(got), want)
		}
	}
}

func TestEachWrappedLineKeepsItsPhrasesDirections(t *testing.T) {
	book := NewBook(Game{Sets: OnePile}, map[string]string{"game.take": "خذ الآن"})
	lines := strings.Fields(book.Say(Take) + " " + book.Say(YourTurn))
	IsolateLines(lines)
	for i, line := range lines {
		lines[i] = visible(line)
	}
	if want := []string{"[<[<خذ]]", "[<[<الآن]]", "[<[>Your]]", "[<[>turn]]"}; !slices.Equal(lines, want) {
		t.Errorf("the lines are %q, want %q", lines, want)
	}
}

func TestVietnameseIsKnownHoweverItIsTyped(t *testing.T) {
	for wording, want := range map[string]bool{"bẫy": true, "ba\u0302\u0303y": true, "thưa": true, "příliš žluťoučký": false, "trap": false} {
		if got := NewBook(Game{Sets: OnePile}, map[string]string{"pen.trap": wording}).Vietnamese(); got != want {
			t.Errorf("%q is Vietnamese: %v, want %v", wording, got, want)
		}
	}
}
