package i18n

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Slot is a placeholder: the text between a pair of braces.
//
// {name} is replaced by a value, and {name|one|other} by the form that suits the
// value. A language with more forms lists them all in CLDR's order, and may then
// put # in a form for the value itself. Nothing else is special, and a value is
// never read as a text, so neither can become markup or code.
type Slot string

// CutSlot finds the first placeholder in a text.
func CutSlot(text string) (before string, s Slot, after string, found bool) {
	before, rest, opened := strings.Cut(text, "{")
	inside, after, closed := strings.Cut(rest, "}")
	if !opened || !closed {
		return text, "", "", false
	}
	return before, Slot(inside), after, true
}

// Slots yields a text's placeholders in order.
func Slots(text string) iter.Seq[Slot] {
	return func(yield func(Slot) bool) {
		for _, s, rest, found := CutSlot(text); found && yield(s); _, s, rest, found = CutSlot(rest) {
		}
	}
}

// Params returns the names of a text's placeholders, each once, in order.
func Params(text string) (names []string) {
	for s := range Slots(text) {
		if name := s.Name(); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Name returns the placeholder's name. It ignores case, spaces, and the
// marks that right-to-left keyboards put around Latin letters.
func (s Slot) Name() string {
	name, _, _ := strings.Cut(string(s), "|")
	return strings.ToLower(strings.TrimFunc(name, func(r rune) bool {
		return unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
	}))
}

// Forms returns how many plural forms the placeholder lists.
func (s Slot) Forms() int { return strings.Count(string(s), "|") }

// Fill returns text with values, one for each of params, in its placeholders. The text must be in l.
func (l *Language) Fill(text string, params []string, values []any) string {
	var filled strings.Builder
	filled.Grow(len(text))
	rightToLeft := l.RightToLeft || strings.HasPrefix(text, OpenRightToLeft)
	for {
		before, s, after, found := CutSlot(text)
		filled.WriteString(before)
		if !found {
			return filled.String()
		}
		if i := slices.Index(params, s.Name()); i >= 0 && i < len(values) {
			filled.WriteString(l.fillSlot(s, values[i], rightToLeft))
		} else {
			filled.WriteString("{" + string(s) + "}")
		}
		text = after
	}
}

func (l *Language) fillSlot(s Slot, value any, rightToLeft bool) string {
	forms := s.Forms()
	if forms == 0 {
		if _, isOurs := value.(Message); rightToLeft && !isOurs {
			return inOwnOrder(l.written(value))
		}
		return l.written(value)
	}
	rest := string(s)
	for range l.formFor(value, forms) + 1 {
		_, rest, _ = strings.Cut(rest, "|")
	}
	form, _, _ := strings.Cut(rest, "|")
	if forms > 2 {
		form = strings.ReplaceAll(form, "#", l.written(value))
	}
	return strings.TrimSpace(form)
}

func (l *Language) written(value any) string {
	switch value := value.(type) {
	case int: // common in every move's view, so avoid the cost of fmt
		return strconv.Itoa(value)
	case Message:
		return l.Say(value)
	default:
		return fmt.Sprint(value)
	}
}
