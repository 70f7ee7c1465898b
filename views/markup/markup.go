// Package markup writes the HTML that every move sends, without templ.
//
// templ allocates for each component, attribute and expression, which made a
// phone's table a third of what a move cost. A [Func] is a templ component too,
// so either kind can hold the other. Write any other view in templ.
package markup

import (
	"bytes"
	"context"
	"html"
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/a-h/templ"
)

// Func is a component that writes itself.
type Func func(*Writer)

// Writer gathers the HTML of one outermost [Func].
type Writer struct {
	ctx  context.Context
	html bytes.Buffer
	err  error
}

var writers = sync.Pool{New: func() any { return new(Writer) }}

// Render implements [templ.Component].
func (f Func) Render(ctx context.Context, out io.Writer) error {
	w := writers.Get().(*Writer)
	defer writers.Put(w)
	w.ctx, w.err = ctx, nil
	w.html.Reset()
	if f(w); w.err != nil {
		return w.err
	}
	_, err := w.html.WriteTo(out)
	return err
}

// Context returns the context that the component is rendered with.
func (w *Writer) Context() context.Context { return w.ctx }

// constant is HTML from the source. Other packages cannot name the type, so they cannot pass a user's text as one.
type constant string

// Add writes HTML with a value, a string or an int, in place of each {}. Strings
// are escaped for text and for quoted attributes, but not checked as addresses.
func (w *Writer) Add(format constant, values ...any) {
	rest := string(format)
	for _, value := range values {
		before, after, found := strings.Cut(rest, "{}")
		if !found {
			panic("markup: too many values for " + format)
		}
		w.html.WriteString(before)
		switch value := value.(type) {
		case string:
			w.html.WriteString(html.EscapeString(value))
		case int:
			w.html.Write(strconv.AppendInt(w.html.AvailableBuffer(), int64(value), 10))
		default:
			panic("markup: a value is no string or int in " + format)
		}
		rest = after
	}
	if strings.Contains(rest, "{}") {
		panic("markup: too few values for " + format)
	}
	w.html.WriteString(rest)
}

// Repeat writes HTML n times.
func (w *Writer) Repeat(element constant, n int) {
	for range n {
		w.html.WriteString(string(element))
	}
}

// Attributes writes attributes whose values are strings, each after a space.
func (w *Writer) Attributes(attributes templ.OrderedAttributes) {
	for _, a := range attributes {
		w.Add(` {}="{}"`, a.Key, a.Value)
	}
}

// Put writes a component of either kind. Calling a Func with w is the same, and lets it stay off the heap.
func (w *Writer) Put(c templ.Component) {
	if f, ours := c.(Func); ours {
		f(w)
	} else if w.err == nil {
		w.err = c.Render(templ.ClearChildren(w.ctx), &w.html)
	}
}

// Children writes what a template has put in braces after the outermost [Func].
func Children(w *Writer) { w.Put(templ.GetChildren(w.ctx)) }

// Disabled returns the attribute, with its leading space, of a control that is off.
func Disabled(off bool) string {
	if off {
		return " disabled"
	}
	return ""
}
