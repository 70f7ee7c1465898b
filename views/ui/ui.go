// Package ui is what every page shares: the document around it, the region that
// a stream keeps current, and links that hold under any base path.
package ui

import (
	"context"
	"fmt"
	"net/url"
	"time"
	"unicode"

	"lastcoin/internal/words"
	"lastcoin/static"
)

type baseKey struct{}

// WithBase makes every link rendered with the context start with base, the
// path at which the site is mounted.
func WithBase(ctx context.Context, base string) context.Context {
	return context.WithValue(ctx, baseKey{}, base)
}

// URL returns the URL of one of the site's paths.
func URL(ctx context.Context, path string) string {
	base, _ := ctx.Value(baseKey{}).(string)
	return base + withCarriedLanguage(ctx, path)
}

// Asset returns the URL of a static file.
func Asset(ctx context.Context, name string) string { return URL(ctx, static.Path(name)) }

// SessionPath returns the path of a session's console.
func SessionPath(id int64) string { return fmt.Sprint("/sessions/", id) }

// When writes a date and time for a teacher.
func When(t time.Time, zone *time.Location) string { return t.In(zone).Format("Mon 2 Jan 2006, 15:04") }

// Length returns a CSS class that says how far a phrase exceeds the number of characters its
// place was designed for, so that the stylesheet can set a teacher's long wording smaller.
func Length(phrase string, designed int) string {
	switch length := width(phrase); {
	case length > 3*designed:
		return "longest"
	case length > 3*designed/2:
		return "longer"
	case length > designed:
		return "long"
	default:
		return ""
	}
}

// width counts a phrase in Latin letters: a Chinese character takes the room of two, and a mark none.
func width(phrase string) (letters int) {
	for _, r := range phrase {
		switch {
		case r < unicode.MaxASCII: // the usual case, which needs no Unicode tables
			letters++
		case unicode.Is(unicode.Han, r):
			letters += 2
		case !unicode.In(r, unicode.Mn, unicode.Cf):
			letters++
		}
	}
	return letters
}

// Typeface returns the class, with its leading space, that sets book in typefaces that have all its letters.
func Typeface(book *words.Book) string {
	if book.Vietnamese() {
		return " vietnamese"
	}
	return ""
}

// WithQuery returns a path with its query, if there is one.
func WithQuery(path string, query url.Values) string {
	return (&url.URL{Path: path, RawQuery: query.Encode()}).String()
}
