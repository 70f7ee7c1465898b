package i18n

import (
	"context"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Message is a text and its values, to be said once the reader is known. The zero value says nothing.
type Message struct {
	text   string
	values []any
}

// M returns a message. Its text must be a constant, so that translators can be
// given it. There is one value for each name among the placeholders, in the
// order in which they first appear; a value may itself be a Message.
func M(text string, values ...any) Message { return Message{text, values} }

// T says a message at once, to a context's reader.
func T(ctx context.Context, text string, values ...any) string {
	return Of(ctx).Say(Message{text, values})
}

// In says the message to a context's reader.
func (m Message) In(ctx context.Context) string { return Of(ctx).Say(m) }

// String says the message in English.
func (m Message) String() string { return English.Say(m) }

// IsZero reports whether there is no message.
func (m Message) IsZero() bool { return m.text == "" }

// Say returns a message in the language.
func (l *Language) Say(m Message) string {
	text := l.Translate(Source{Text: m.text})
	if len(m.values) == 0 {
		return text
	}
	return l.Fill(text, Params(m.text), m.values)
}

// Sentences joins whole sentences, and leaves out those that are zero.
func Sentences(sentences ...Message) (all Message) {
	for _, next := range sentences {
		switch {
		case all.IsZero():
			all = next
		case !next.IsZero():
			all = M("{sentence} {next}", all, next)
		}
	}
	return all
}

// Refusal is an error whose message is written for the person who was refused.
type Refusal struct{ Message }

func (r *Refusal) Error() string { return r.String() }

// Refuse returns a refusal that says m.
func Refuse(m Message) *Refusal { return &Refusal{m} }

// Error returns a [Refusal] that only names its cause, in lower case and with no full stop, for [Explain].
func Error(text string, values ...any) error { return Refuse(Message{text, values}) }

// Explain turns an error that names its cause into a sentence for a context's reader.
func Explain(ctx context.Context, err error) string {
	text := err.Error()
	if r, translatable := errors.AsType[*Refusal](err); translatable {
		text = r.In(ctx)
	}
	first, size := utf8.DecodeRuneInString(text)
	return T(ctx, "{cause}.", string(unicode.ToUpper(first))+strings.TrimSuffix(text[size:], "."))
}
