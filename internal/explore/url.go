package explore

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"lastcoin/internal/explore/graphgame"
	"lastcoin/internal/grundy"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/typed"
)

// Answer is one of the solver's results, which the page hides until the visitor asks for it.
type Answer string

// The results that can be shown, by their names in the URL.
const (
	TheTraps   Answer = "traps"
	TheMoves   Answer = "moves"
	TheValue   Answer = "value"
	EachMove   Answer = "each"
	TheSum     Answer = "sum"
	ThePicture Answer = "picture"
	ThePeriod  Answer = "period"
)

var answers = []Answer{TheTraps, TheMoves, TheValue, EachMove, TheSum, ThePicture, ThePeriod}

// URL is the page's whole state, as its query holds it.
type URL struct {
	Game  string
	Piles grundy.Form
	Graph graphgame.Form

	// Where play has got to.
	at     string // on piles, if not the start
	turn   string // on piles, "2" when it is the second friend's
	played string // on a graph, every move so far

	// The visitor's move from there.
	to     []string // on piles, what it leaves in each
	divide string   // on one pile, what it divides by
	move   string   // on a graph, or the square that it eats in Chomp

	first string // "computer" to let it start
	with  string // "friend" to play without it
	shown []Answer
}

const (
	computer = "computer"
	friend   = "friend"
)

func (a *URL) fields() map[string]*string {
	p, g := &a.Piles, &a.Graph
	return map[string]*string{
		"game": &a.Game, "piles": &p.Piles, "set": &p.Set, "divisors": &p.Divisors, "k": &p.K, "sets": &p.Sets, "sizes": &p.Sizes,
		"base": &p.Base, "last": &p.Last,
		"graph": &g.Graph, "weights": &g.Weights, "numbers": &g.Numbers, "odd": &g.Odd, "start": &g.Start,
		"at": &a.at, "turn": &a.turn, "played": &a.played, "divide": &a.divide, "move": &a.move, "first": &a.first, "with": &a.with,
	}
}

// LeavesField names the field for what a move leaves in a pile.
func LeavesField(pile int) string { return fmt.Sprint("to", pile+1) }

// ReadURL reads a query. Missing fields come from the game's
// example. If no game is named, it is the lesson's own.
func ReadURL(rawQuery string) URL {
	query := parseQuery(rawQuery)
	id := typed.Keyword(query.Get("game"))
	a := URL{Piles: grundy.Subtraction.Example}
	if game := find(id); game != nil {
		a = game.Example()
		a.Piles.Last = ""
	}
	// A graph or a list of sizes in the query replaces the example's related fields too.
	if query.Has("graph") {
		a.Graph = graphgame.Form{}
	}
	if query.Has("sizes") {
		a.Piles.Sets = ""
	}
	for name, field := range a.fields() {
		if query.Has(name) {
			*field = query.Get(name)
		}
	}
	a.Game = cmp.Or(id, grundy.Subtraction.Example.Game)
	a.Piles.Game, a.Piles.Last, a.first, a.with = a.Game, typed.Keyword(a.Piles.Last), typed.Keyword(a.first), typed.Keyword(a.with)
	for query.Has(LeavesField(len(a.to))) {
		a.to = append(a.to, query.Get(LeavesField(len(a.to))))
	}
	asked := strings.Split(typed.Keyword(strings.Join(query["show"], ",")), ",")
	a.shown = slices.DeleteFunc(slices.Clone(answers), func(answer Answer) bool { return !slices.Contains(asked, string(answer)) })
	return a
}

// parseQuery keeps a semicolon or a bare percent sign that was typed into the
// URL. net/url would refuse the whole query, and could name no field.
func parseQuery(raw string) url.Values {
	query := url.Values{}
	for pair := range strings.SplitSeq(raw, "&") {
		name, value, _ := strings.Cut(pair, "=")
		if plain, err := url.QueryUnescape(value); err == nil {
			value = plain
		} else {
			value = strings.NewReplacer("+", " ", "%20", " ").Replace(value)
		}
		query.Add(name, strings.ToValidUTF8(value, "\uFFFD"))
	}
	return query
}

// Query returns the URL as a form's fields.
func (a URL) Query() url.Values {
	query := url.Values{}
	for name, field := range a.fields() {
		if *field != "" {
			query.Set(name, strings.ReplaceAll(*field, ", ", ","))
		}
	}
	for pile, coins := range a.to {
		query.Set(LeavesField(pile), coins)
	}
	for _, asked := range a.shown {
		query.Add("show", string(asked))
	}
	return query
}

var readable = strings.NewReplacer("%2C", ",", "%3A", ":")

// Path starts with the game and leaves commas and colons
// unescaped, so that a link can be read aloud or typed.
func (a URL) Path() string {
	rest := a.Query()
	rest.Del("game")
	return strings.TrimSuffix("/explore?game="+url.QueryEscape(a.Game)+"&"+readable.Replace(rest.Encode()), "&")
}

// Shows reports whether a result has been asked for.
func (a URL) Shows(asked Answer) bool { return slices.Contains(a.shown, asked) }

// Toggling returns the URL with a result shown, or hidden if it was shown.
func (a URL) Toggling(asked Answer) URL {
	if i := slices.Index(a.shown, asked); i >= 0 {
		a.shown = slices.Concat(a.shown[:i], a.shown[i+1:])
	} else {
		a.shown = append(slices.Clip(a.shown), asked)
	}
	return a
}

// Blank returns the URL without its game's numbers or any moves, for a form to fill in.
func (a URL) Blank() URL { return URL{Game: a.Game, with: a.with, shown: a.shown} }

// OnGraph returns the URL of the same game on another graph.
func (a URL) OnGraph(graph string) URL {
	a = a.Blank()
	a.Graph.Graph = graph
	return a
}

// LessonPath returns the path at which the explorer opens on a lesson's game.
func LessonPath(v onepile.Variant) string {
	rules := grundy.Rules{Family: grundy.Subtraction, Misere: !v.LastWins}
	for take := range v.MaxTake {
		rules.Set = append(rules.Set, take+1)
	}
	return setupPath(rules, grundy.NewPosition(v.Start))
}

// TakesPath returns the path at which the explorer opens on a game with a set of takes.
func TakesPath(takes []int, start grundy.Position) string {
	return setupPath(grundy.Rules{Family: grundy.Subtraction, Set: takes}, start)
}

// NimPath returns the path at which the explorer opens on plain Nim.
func NimPath(start grundy.Position) string { return setupPath(grundy.Rules{Family: grundy.Nim}, start) }

func setupPath(rules grundy.Rules, start grundy.Position) string {
	form := grundy.Setup{Rules: rules, Start: start}.Form()
	return URL{Game: form.Game, Piles: form}.Path()
}
