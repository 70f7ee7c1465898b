package webtest

import (
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// Page is an answer from the site, or one view from a stream.
type Page struct {
	Status int
	Header http.Header
	URL    *url.URL
	Body   string

	visitor *Visitor
	parsed  *goquery.Document
}

// Find returns the elements that match a CSS selector.
func (p *Page) Find(selector string) *goquery.Selection {
	if p.parsed == nil {
		var err error
		p.parsed, err = goquery.NewDocumentFromReader(strings.NewReader(p.Body))
		Must(p.visitor.t, err)
	}
	return p.parsed.Find(selector)
}

// Showing returns a page at the same URL with other markup, such as a browser's.
func (p *Page) Showing(markup string) *Page {
	return &Page{Status: p.Status, URL: p.URL, Body: markup, visitor: p.visitor}
}

// Has reports whether any element matches.
func (p *Page) Has(selector string) bool { return p.Find(selector).Length() > 0 }

// Text returns the text of the first match, with its spaces tidied.
func (p *Page) Text(selector string) string {
	return strings.Join(strings.Fields(p.Find(selector).First().Text()), " ")
}

// Number returns an attribute of the first match, which must be a number.
func (p *Page) Number(selector, attribute string) int {
	p.visitor.t.Helper()
	n, err := strconv.Atoi(p.Find(selector).AttrOr(attribute, ""))
	if err != nil {
		p.visitor.t.Fatalf("%s has no %s with a number in %s:\n%s", p.URL, selector, attribute, p.Body)
	}
	return n
}

// Step returns the step that a live page shows.
func (p *Page) Step() string { return p.Find("[data-step]").AttrOr("data-step", "") }

// Pile returns the pile that a phone shows.
func (p *Page) Pile() int {
	p.visitor.t.Helper()
	return p.Number("[data-pile]", "data-pile")
}

// Says fails the test unless the page's text holds each of phrases.
func (p *Page) Says(phrases ...string) *Page {
	p.visitor.t.Helper()
	for _, phrase := range phrases {
		if text := p.Text("body"); !strings.Contains(text, phrase) {
			p.visitor.t.Errorf("%s (%d) does not say %q:\n%s", p.URL.Path, p.Status, phrase, text)
		}
	}
	return p
}

// Link returns the whole address of the first link that matches.
func (p *Page) Link(selector string) string {
	p.visitor.t.Helper()
	return p.resolve(p.one(selector).AttrOr("href", "")).String()
}

// Button returns the selector of an enabled button that sends name=value.
func Button(name string, value any) string {
	return fmt.Sprintf(`button[name="%s"][value="%v"]:not([disabled])`, name, value)
}

// Press submits a form by its enabled button name=value.
func (p *Page) Press(name string, value any) *Page {
	p.visitor.t.Helper()
	return p.Submit(Button(name, value), nil)
}

// Submit submits the form of the first button that matches, with typed in place
// of what its fields held.
func (p *Page) Submit(selector string, typed url.Values) *Page {
	p.visitor.t.Helper()
	button := p.one(selector)
	form := button.Closest("form")
	if id, detached := button.Attr("form"); detached {
		form = p.one("form#" + id)
	}
	values := p.fields(form)
	for name, value := range typed {
		if p.Find(fmt.Sprintf("[name=%q]", name)).Length() == 0 {
			p.visitor.t.Fatalf("%s has no field %q", p.URL, name)
		}
		values[name] = value
	}
	if name, named := button.Attr("name"); named {
		values.Add(name, button.AttrOr("value", ""))
	}
	target := p.resolve(button.AttrOr("formaction", form.AttrOr("action", "")))
	if strings.EqualFold(button.AttrOr("formmethod", form.AttrOr("method", "get")), "get") {
		target.RawQuery = values.Encode()
		return p.visitor.Get(target.String())
	}
	return p.visitor.Post(target.String(), values)
}

func (p *Page) fields(form *goquery.Selection) url.Values {
	values := url.Values{}
	fields := form.Find("input, select, textarea").AddSelection(p.Find(fmt.Sprintf("input[form=%q]", form.AttrOr("id", ""))))
	for _, field := range fields.Filter("[name]:not([disabled])").EachIter() {
		name := field.AttrOr("name", "")
		switch {
		case field.Is("textarea"):
			values.Add(name, field.Text())
		case field.Is("select"):
			values.Add(name, field.Find("option[selected]").AttrOr("value", field.Find("option").AttrOr("value", "")))
		case !field.Is("[type=checkbox], [type=radio]"):
			values.Add(name, field.AttrOr("value", ""))
		case field.Is("[checked]"):
			values.Add(name, field.AttrOr("value", "on"))
		}
	}
	return values
}

func (p *Page) one(selector string) *goquery.Selection {
	p.visitor.t.Helper()
	if !p.Has(selector) {
		p.visitor.t.Fatalf("%s (%d) has no %s:\n%s", p.URL, p.Status, selector, p.Text("body"))
	}
	return p.Find(selector).First()
}

func (p *Page) resolve(reference string) *url.URL {
	u, err := p.URL.Parse(reference)
	Must(p.visitor.t, err)
	return u
}
