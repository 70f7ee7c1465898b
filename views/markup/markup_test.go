package markup

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/a-h/templ"
)

func drawn(t *testing.T, ctx context.Context, f Func) string {
	t.Helper()
	var out strings.Builder
	if err := f.Render(ctx, &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestValuesStayText(t *testing.T) {
	const typed = `"><script>'{}&`
	got := drawn(t, t.Context(), func(w *Writer) {
		w.Add(`<p title="{}"`, typed)
		w.Attributes(templ.OrderedAttributes{{Key: "data-note", Value: typed}})
		w.Add(`>{} {}</p>`, typed, -12)
	})
	escaped := templ.EscapeString(typed)
	if want := `<p title="` + escaped + `" data-note="` + escaped + `">` + escaped + ` -12</p>`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAWrongValuePanics(t *testing.T) {
	for name, f := range map[string]Func{
		"one too many": func(w *Writer) { w.Add(`{}`, 1, 2) },
		"one too few":  func(w *Writer) { w.Add(`{} {}`, 1) },
		"another type": func(w *Writer) { w.Add(`{}`, 1.5) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("it was written")
				}
			}()
			drawn(t, t.Context(), f)
		})
	}
}

func TestChildrenGoOnlyWhereTheyAreAskedFor(t *testing.T) {
	greedy := templ.ComponentFunc(func(ctx context.Context, w io.Writer) error { return templ.GetChildren(ctx).Render(ctx, w) })
	got := drawn(t, templ.WithChildren(t.Context(), templ.Raw("<i></i>")), func(w *Writer) {
		w.Put(greedy)
		w.Add(`<b>`)
		Children(w)
		w.Add(`</b>`)
	})
	if want := "<b><i></i></b>"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAFailureWithinWritesNothingAndIsNotRemembered(t *testing.T) {
	broken := errors.New("broken")
	var out strings.Builder
	err := Func(func(w *Writer) {
		w.Add(`<p>`)
		w.Put(templ.Raw("", broken))
		w.Put(templ.Raw("<i></i>"))
	}).Render(t.Context(), &out)
	if !errors.Is(err, broken) || out.Len() > 0 {
		t.Errorf("got %q and %v, want only the failure", out.String(), err)
	}
	if got := drawn(t, t.Context(), func(w *Writer) { w.Repeat(`<s></s>`, 2) }); got != "<s></s><s></s>" {
		t.Errorf("the next component wrote %s", got)
	}
}
