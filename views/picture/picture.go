// Package picture draws a board as a 16:9 SVG file, to paste into slides.
//
// A picture refers to nothing outside itself, and uses only shapes, text and
// their attributes, since slide programs lay out no HTML and apply no CSS. It
// leaves out what would soon be stale: the clock, and the code in the corner.
package picture

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/a-h/templ"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/views/board"
)

// The canvas.
const (
	Width  = 1920
	Height = 1080

	margin = 80
	inner  = Width - 2*margin
)

// Name names a step's file, less its ending. Names sort in the lesson's order.
func Name(step *lesson.Step) string { return fmt.Sprintf("%02d-%s", step.Index+1, step.ID) }

// NameOf names a board's file. A vote's or an aside's sorts just after its step's.
func NameOf(v *session.BoardView) string {
	switch {
	case v.Check != nil:
		return Name(v.Step) + "_check"
	case v.Page != nil:
		return PageName(v.Plan, *v.Page)
	case v.Vote != nil:
		return Name(v.Step) + "_votes"
	}
	return Name(v.Step)
}

// PageName names the file of a page of the tree or the curve.
func PageName(plan *lesson.Plan, page lesson.Page) string {
	return fmt.Sprint(Name(plan.LastQuestion()), "_", page.Aside, page.Number+1)
}

// Of returns the whole file.
func Of(v board.View) templ.Component { return file(v, document(v)) }

func file(v board.View, svg templ.Component) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		var markup strings.Builder
		if err := svg.Render(withMirror(ctx, v.Words.Language().RightToLeft), &markup); err != nil {
			return err
		}
		_, err := withXLink.WriteString(w, strings.Map(xmlCharacter, markup.String()))
		return err
	})
}

// withXLink respells references for renderers that know only SVG 1.1. Text cannot match: its quotes are escaped.
var withXLink = strings.NewReplacer(` href="#`, ` xlink:href="#`)

// xmlCharacter replaces with a space the characters that XML forbids, which would make the whole file unreadable.
func xmlCharacter(r rune) rune {
	if r < ' ' || r == 0xFFFE || r == 0xFFFF {
		return ' '
	}
	return r
}
