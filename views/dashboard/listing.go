package dashboard

import (
	"cmp"
	"net/url"
	"strconv"

	"lastcoin/internal/archive/history"
	"lastcoin/views/ui"
)

// Listing is where a teacher is in their sessions: what they searched for, the
// page and the ticks. Whatever leaves the dashboard and comes back carries it.
type Listing struct {
	Filter
	Page   int // of past sessions, from 1
	Ticked []int64
}

// Filter is the search form.
type Filter struct {
	Scope            history.Scope
	Search, From, To ui.Typed
}

// Problem returns the first of the fields' problems, or "".
func (f Filter) Problem() string { return cmp.Or(f.Search.Problem, f.From.Problem, f.To.Problem) }

func (f Filter) set() bool { return f != Filter{} }

// searches reports whether anything was typed, whichever tab is open.
func (f Filter) searches() bool { return f != Filter{Scope: f.Scope} }

// Query returns the listing as a URL's query.
func (l Listing) Query() url.Values {
	query := url.Values{}
	for name, text := range map[string]string{"q": l.Search.Text, "from": l.From.Text, "to": l.To.Text, ScopeParam: string(l.Scope)} {
		if text != "" {
			query.Set(name, text)
		}
	}
	if l.Page > 1 {
		query.Set("page", strconv.Itoa(l.Page))
	}
	for _, id := range l.Ticked {
		query.Add("id", strconv.FormatInt(id, 10))
	}
	return query
}

// Path returns the dashboard's URL for the listing. It opens
// at the past sessions, which are below the lessons.
func (l Listing) Path() string { return l.at("/sessions") + "#past" }

// PathAfter is [Listing.Path] with a parameter that says what was just done.
func (l Listing) PathAfter(done, value string) string {
	query := l.Query()
	query.Set(done, value)
	return ui.WithQuery("/sessions", query) + "#past"
}

// at returns a path that carries the listing.
func (l Listing) at(path string) string { return ui.WithQuery(path, l.Query()) }
