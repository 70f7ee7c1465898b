package graph

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"lastcoin/internal/typed"
)

// maxText bounds the time that reading takes. The largest graph fits several times over.
const maxText = 8000

// Kind says what a game's edges are like.
type Kind struct {
	Directed bool // an edge is an arrow from its first vertex
	Weighted bool // an edge may be typed with a weight
}

// Read reads a named graph, a list of edges, rows from a spreadsheet or an adjacency
// matrix. It never guesses: a part that it cannot place, or that has two readings, is refused.
func Read(text string, kind Kind) (*Graph, error) {
	if length := utf8.RuneCountInString(text); length > maxText {
		return nil, typed.Mistakef("That is %d characters, and the limit is %d. A graph has at most %d vertices.", length, maxText, MaxVertices)
	}
	text = tidy(text)
	if g, err := readNamed(text, kind.Directed); g != nil || err != nil {
		return g, err
	}
	links, source, err := readLinks(text, kind.Directed)
	if err != nil {
		return nil, err
	}
	g, err := assemble(links, kind)
	if err != nil {
		return nil, err
	}
	g.Source = source
	return g, nil
}

// A link is an edge as it was typed or, with no to, a lone vertex.
type link struct {
	from, to string
	weight   string
	text     string // the part of the text that it came from

	inRow      bool // its ends were separate cells, as in "A B"
	bareWeight bool // its weight had no colon, as in "1-2 3"
	midChain   bool // from was also the end of the link before, as 2 is in "1-2-3"
}

func (l link) isLone() bool { return l.to == "" }
func (l link) isEdge() bool { return l.to != "" }

// readLinks also returns the form that the text was taken to have, unless that is a plain list.
func readLinks(text string, directed bool) (links []link, source string, err error) {
	if m, ok := findMatrix(text); ok {
		links, err = m.links(directed)
		return links, "an adjacency matrix", err
	}
	if isMislabelled(text) {
		return nil, "", typed.Mistakef("A matrix needs the same vertices, in the same order, across its top and down its side, and a cell for each pair.")
	}
	if t, ok := findTable(text); ok {
		links, err = t.links()
		source = "the rows below " + typed.Quote(strings.Join(nonEmpty(t.heading), ", "))
	} else if links, err = readList(text); err == nil {
		err = cmp.Or(checkNoCounts(links), checkNoHeading(links))
	}
	if err != nil {
		return nil, "", err
	}
	return links, source, checkLinks(links)
}

type rewrite struct {
	pattern *regexp.Regexp
	as      string
}

func rewritten(text string, rewrites []rewrite) string {
	for _, r := range rewrites {
		text = r.pattern.ReplaceAllString(text, r.as)
	}
	return text
}

// tidying removes what carries no meaning in any form. Tabs and line breaks stay, since they mark cells and rows.
var tidying = []rewrite{
	{regexp.MustCompile(`\r\n?|[\v\f\x{85}\x{2028}\x{2029}]`), "\n"},
	// Quotation marks go, but not a prime, since A' is not A.
	{regexp.MustCompile(`(^|[^\pL\d])["'“”‘’](?:([^"'“”‘’]*)["'“”‘’])?`), "$1$2"},
	{regexp.MustCompile(`(?i)\Asep=.\n|[.。]\s*\z`), ""},
	{regexp.MustCompile(`\pZ+`), " "},
	{regexp.MustCompile(`[、،]`), ","},
	{regexp.MustCompile(`؛`), ";"},
	{regexp.MustCompile(`(?m)^[-:|,; \t]*$`), ""}, // an empty row, or the rule under a heading
	{regexp.MustCompile(`(\d)\.0+\b`), "$1"},      // a spreadsheet's 4.0
	{regexp.MustCompile(`(?m)^ +| +$|\A\n+|\n+\z`), ""},
}

func tidy(text string) string { return rewritten(typed.Fold(text), tidying) }

func tooManyVertices(n int) error {
	return typed.Mistakef("That is %d vertices, and the limit is %d.", n, MaxVertices)
}

// vertexNames returns the vertices of some links, in order.
func vertexNames(links []link) []string {
	var names []string
	for _, l := range links {
		names = append(names, l.from, cmp.Or(l.to, l.from))
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	return slices.Compact(names)
}

func assemble(links []link, kind Kind) (*Graph, error) {
	const longestName = 3 // letters and digits that fit in a vertex
	names := vertexNames(links)
	if len(names) > MaxVertices {
		return nil, tooManyVertices(len(names))
	}
	if last := names[len(names)-1]; len([]rune(last)) > longestName {
		return nil, typed.Mistakef("%s is too long a name for a vertex. Number the vertices from 1.", typed.Quote(last))
	}
	g := &Graph{Names: names, Directed: kind.Directed, next: make([]Set, MaxVertices)}
	for _, l := range links {
		weight, err := l.readWeight(kind)
		e := Edge{slices.Index(names, l.from), slices.Index(names, l.to), weight}
		switch {
		case err != nil:
			return nil, err
		case l.isLone():
		case l.from == l.to && !kind.Directed:
			return nil, typed.Mistakef("%s joins a vertex to itself, which this game does not allow.", g.EdgeName(e))
		case g.join(e).Weight != e.Weight:
			return nil, typed.Mistakef("%s is listed twice, with different weights.", g.EdgeName(e))
		}
	}
	return g, nil
}

var zeroAfterComma = regexp.MustCompile(`,0+$`)

func (l link) readWeight(kind Kind) (int, error) {
	switch weight, _ := strconv.Atoi(zeroAfterComma.ReplaceAllString(l.weight, "")); {
	case l.weight == "":
		return 0, nil
	case l.isLone():
		return 0, typed.Mistakef("%s is not an edge: it has only one vertex.", typed.Quote(l.text))
	case !kind.Weighted:
		return 0, typed.Mistakef("%s gives an edge a weight, but edges have none in this game.", typed.Quote(l.text))
	case weight < 1 || weight > MaxWeight:
		return 0, typed.Mistakef("%s has a weight that is not a whole number from 1 to %d.", typed.Quote(l.text), MaxWeight)
	default:
		return weight, nil
	}
}
