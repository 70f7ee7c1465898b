// Package i18n says things in the reader's language.
//
// A message is written in the source as one whole English sentence, with
// placeholders in braces. Each other language is one gettext PO file in
// languages/, which finds a translation by that sentence.
package i18n

import (
	"context"
	"slices"

	"golang.org/x/text/cases"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
)

// Language is one that the product speaks. It is safe for concurrent use.
type Language struct {
	Code        string // as in the lang attribute
	Name        string // in the language itself
	Script      string // by its ISO 15924 code, such as [Latin]
	RightToLeft bool

	tag       language.Tag
	plurals   []plural.Form // those that whole numbers take, in the order in which a message lists them
	translate func(Source) string
}

// The scripts that have typefaces of their own.
const (
	Latin   = "Latn"
	Arabic  = "Arab"
	Chinese = "Hans"
)

// Source is what a translation is looked up by.
type Source struct {
	Context string // tells equal texts apart; usually empty
	Text    string // in English
}

// English is the language of the source.
var English = NewLanguage("en", func(Source) string { return "" })

// Languages lists English, and then each language that has a file.
var Languages = append([]*Language{English}, translated()...)

// NewLanguage returns a language. Where translate returns "", the English stands.
func NewLanguage(code string, translate func(Source) string) *Language {
	tag := language.MustParse(code)
	script, _ := tag.Script()
	return &Language{
		Code:        code,
		Name:        cases.Title(tag, cases.NoLower).String(display.Self.Name(tag)),
		Script:      script.String(),
		RightToLeft: slices.Contains([]string{Arabic, "Hebr", "Syrc", "Thaa"}, script.String()),
		tag:         tag,
		plurals:     pluralsOf(tag),
		translate:   translate,
	}
}

// Translate returns a text in the language, with its placeholders unfilled.
func (l *Language) Translate(source Source) string {
	switch text := l.translate(source); {
	case text == "":
		return source.Text
	case l.RightToLeft:
		return keepNumbersInOrder(text)
	default:
		return text
	}
}

type languageKey struct{}

// With returns a context whose reader reads l.
func With(ctx context.Context, l *Language) context.Context {
	return context.WithValue(ctx, languageKey{}, l)
}

// Of returns the language of a context's reader, which is English unless one was set.
func Of(ctx context.Context) *Language {
	if l, set := ctx.Value(languageKey{}).(*Language); set {
		return l
	}
	return English
}
