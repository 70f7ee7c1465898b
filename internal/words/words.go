// Package words says every word on the board and the phones. It holds the phrases that
// lessons share, and each lesson defines its own in a [Set].
//
// A phrase is plain text with placeholders, as [i18n.Slot] describes. A teacher may reword any of them.
package words

import (
	"cmp"
	"slices"

	"golang.org/x/text/unicode/norm"

	"lastcoin/internal/i18n"
)

// Key names a phrase.
type Key int

// Entry describes a phrase to the teacher who may change it.
type Entry struct {
	Key   Key
	ID    string // stored with overrides, so it never changes
	Group Group
	// Params names the values that [Book.Say] takes for this phrase, in order.
	Params []string

	set        Set     // or 0, if every lesson says it
	samples    []param // one for each of Params
	text       string
	ifLastWins string // the text when the last one wins, where it differs
	ifFlags    string // and when the pile is of flags
	ifYoung    string // and for ages 7 to 9
}

// Group is the part of the lesson in which a phrase first appears.
type Group string

// Source returns the group's name, for translators.
func (g Group) Source() i18n.Source { return i18n.Source{Context: "group", Text: string(g)} }

var catalogue []Entry

// Catalogue lists every phrase of every lesson. The result must not be modified.
func Catalogue() []Entry { return catalogue }

// Game is what the wording needs to know about the rules.
type Game struct {
	Sets     Set // the phrases that the lesson says, besides those of every lesson
	LastWins bool
	Flags    bool
	Young    bool           // the class is aged 7 to 9
	Language *i18n.Language // English if nil
}

func (g Game) language() *i18n.Language { return cmp.Or(g.Language, i18n.English) }

func (e Entry) isSaidIn(game Game) bool { return e.set == 0 || e.set&game.Sets != 0 }

// Default returns the phrase as it reads for game before any teacher changes it.
func (e Entry) Default(game Game) string { return game.language().Translate(e.source(game)) }

func (e Entry) source(game Game) i18n.Source {
	text := e.text
	if game.LastWins && e.ifLastWins != "" {
		text = e.ifLastWins
	}
	if game.Flags && game.LastWins && e.ifFlags != "" {
		text = e.ifFlags
	}
	if game.Young && !game.LastWins && e.ifYoung != "" {
		text = e.ifYoung
	}
	return i18n.Source{Context: e.ID, Text: text}
}

// Sources lists each English text that the phrase can have, for translators.
func (e Entry) Sources() []i18n.Source {
	var sources []i18n.Source
	for _, game := range []Game{{}, {LastWins: true}, {LastWins: true, Flags: true}, {Young: true}} {
		if source := e.source(game); !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
	}
	return sources
}

// Book is the wording of one session. It is immutable.
type Book struct {
	game       Game
	overrides  map[string]string
	texts      []string
	vietnamese bool
}

// NewBook returns the defaults for game, with overrides by phrase ID on top.
func NewBook(game Game, overrides map[string]string) *Book {
	if len(overrides) == 0 {
		return Stock(game)
	}
	return newBook(game, overrides)
}

func newBook(game Game, overrides map[string]string) *Book {
	book := &Book{game: game, overrides: overrides, texts: make([]string, len(catalogue))}
	for i, entry := range catalogue {
		if !entry.isSaidIn(game) {
			continue
		}
		text, overridden := overrides[entry.ID]
		if !overridden {
			text = entry.Default(game)
		}
		// A typeface has whole letters, and some keyboards send a letter and its accent apart.
		book.texts[i] = norm.NFC.String(text)
		book.vietnamese = book.vietnamese || hasVietnamese(book.texts[i])
	}
	isolate(book.texts)
	return book
}

// Language returns the language of the wording.
func (b *Book) Language() *i18n.Language { return b.game.language() }

// Reworded reports whether a phrase is the teacher's own.
func (b *Book) Reworded(key Key) bool { return b.overrides[catalogue[key].ID] != "" }

// Say returns a phrase with values, one for each of its Params, filled in.
func (b *Book) Say(key Key, values ...any) string {
	text := b.texts[key]
	if len(values) == 0 {
		return text
	}
	return b.Language().Fill(text, catalogue[key].Params, values)
}
