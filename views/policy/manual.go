// Package policy is the pages that a school reads before it approves the product: privacy and accessibility.
package policy

import (
	"bytes"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"

	"lastcoin/docs"
)

var (
	privacyDetail       = sync.OnceValue(func() templ.Component { return fromMarkdown(docs.Privacy) })
	accessibilityDetail = sync.OnceValue(func() templ.Component { return fromMarkdown(docs.Accessibility) })
)

// fromMarkdown renders a page of the manual without its first line, which is its title.
func fromMarkdown(source []byte) templ.Component {
	_, body, _ := bytes.Cut(source, []byte("\n"))
	var html strings.Builder
	err := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID())).Convert(body, &html)
	// A wide table scrolls on a phone, and a keyboard can scroll only what it can focus.
	return templ.Raw(strings.ReplaceAll(html.String(), "<table>", `<table tabindex="0">`), err)
}
