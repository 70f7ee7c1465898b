package words

import "slices"

// Phrase is a key with its values, ready to be said in any session's wording.
// The zero value says nothing.
type Phrase struct {
	key    Key
	values []any
	set    bool
}

// With returns the phrase with its last values, or all of them, filled in.
func (k Key) With(values ...any) Phrase { return Phrase{k, values, true} }

// Key returns the phrase's key.
func (p Phrase) Key() Key { return p.key }

// IsZero reports whether there is no phrase.
func (p Phrase) IsZero() bool { return !p.set }

// Text says a phrase. Any values in first come before those that the phrase holds.
func (b *Book) Text(p Phrase, first ...any) string {
	if p.IsZero() {
		return ""
	}
	values := slices.Concat(first, p.values)
	for i, value := range values {
		switch value := value.(type) {
		case OneOf:
			values[i] = b.oneOf(value)
		case Phrase:
			values[i] = b.Text(value)
		}
	}
	return b.Say(p.key, values...)
}
