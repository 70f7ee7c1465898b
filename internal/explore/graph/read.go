package graph

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lastcoin/internal/fold"
	"lastcoin/internal/typed"
)

const digits = "0123456789"

// Read reads a named graph, such as "cycle:5", or a list of edges, such as
// "AB, BC". In a directed graph an edge is an arrow from its first vertex.
func Read(text string, directed bool) (*Graph, error) {
	text = strings.Join(strings.Fields(strings.ReplaceAll(fold.Typed(text), "\n", ";")), " ")
	if len(typed.Words(text)) == 0 {
		return nil, errNoGraph
	}
	if g, err := readNamed(text, directed); g != nil || err != nil {
		return g, err
	}
	links, err := readLinks(strings.ToUpper(text))
	if err != nil {
		return nil, err
	}
	return assemble(links, directed)
}

var errNoGraph = typed.Mistakef("There is no graph here. Type edges such as AB, BC, or a name such as cycle:5.")

func tooManyVertices(n int) error {
	return typed.Mistakef("That is %d vertices, and the limit is %d.", n, MaxVertices)
}

func unknownName(word string) error {
	return typed.Mistakef("%s is neither an edge nor a named graph. Give each vertex one letter, as in AB, BC, or type %s.",
		typed.Quote(word), namedExamples)
}

// A link is an edge as it was typed, or with no to, a vertex on its own.
type link struct {
	from, to string
	weight   int
}

type rewrite struct {
	pattern *regexp.Regexp
	as      string
}

// rewrites reduce every way of joining two vertices to one of - > < and ~, which is both ways.
var rewrites = []rewrite{
	{regexp.MustCompile(`["'“”‘’]|\bAND\b|\.$`), " "},
	{regexp.MustCompile(`(\b\w|\d) TO `), "$1>"},
	{regexp.MustCompile(`\s*(<[-=]*>|[↔⇄⇔~])\s*`), "~"},
	{regexp.MustCompile(`\s*([-–—=]*>|[→⟶⇒])\s*`), ">"},
	{regexp.MustCompile(`\s*(<[-–—=]*|←)\s*`), "<"},
	{regexp.MustCompile(`\s*[-–—−]+\s*`), "-"},
}

// A naming is one way to name vertices. Where their names hold no digits, any number is a weight.
type naming struct {
	name   *regexp.Regexp
	item   *regexp.Regexp // a vertex, an edge or a chain of edges, and then any weight
	weight *regexp.Regexp
}

func newNaming(name, weight string) naming {
	return naming{
		name:   regexp.MustCompile(name),
		item:   regexp.MustCompile(strings.ReplaceAll(`^(N(?:[-<>~]N)*|NN)(?::(\d+))?$`, "N", "(?:"+name+")")),
		weight: regexp.MustCompile(weight),
	}
}

var (
	byLetter     = newNaming(`\pL`, `(\pL)[\s,:=(]*(\d+)`)
	byNumber     = newNaming(`\d{1,2}\b`, `(\d)\s*[:=]\s*(\d+)`)
	byBoth       = newNaming(`\pL\d{1,2}`, `(\d)\s*[:=]\s*(\d+)`)
	anyLetter    = regexp.MustCompile(`\pL`)
	letterAlone  = regexp.MustCompile(`\pL(\D|$)`)
	longWord     = regexp.MustCompile(`\pL{3}`)
	digitPairs   = regexp.MustCompile(`^\D*\d\d(\D+\d\d)*\D*$`)
	leadingZeros = regexp.MustCompile(`(^|\D)0+(\d)`)
)

func readLinks(text string) ([]link, error) {
	for _, r := range rewrites {
		text = r.pattern.ReplaceAllString(text, r.as)
	}
	text = leadingZeros.ReplaceAllString(text, "$1$2")
	names := byLetter
	switch {
	case !anyLetter.MatchString(text):
		names = byNumber
	case !letterAlone.MatchString(text):
		names = byBoth
	}
	text = names.weight.ReplaceAllString(text, "$1:$2")
	var links []link
	for _, item := range typed.Words(text) {
		more, err := names.readItem(item)
		if err != nil {
			return nil, err
		}
		links = append(links, more...)
	}
	switch {
	case len(links) == 0:
		return nil, errNoGraph
	case slices.ContainsFunc(links, func(l link) bool { return l.to != "" }):
		return links, nil
	case names == byNumber && digitPairs.MatchString(text):
		return nil, typed.Mistakef("%s could be a vertex or an edge. Put a dash between numbered vertices, as in 1-2, 2-3.", typed.Quote(links[0].from))
	case len(links) == 1 && names == byLetter:
		return links, nil
	case len(links) == 1: // "5" or "Q3" was hardly meant as one vertex
		return nil, unknownName(links[0].from)
	}
	return pairUp(links, text)
}

func (n naming) readItem(item string) ([]link, error) {
	match := n.item.FindStringSubmatch(item)
	switch {
	case match == nil && longWord.MatchString(item):
		return nil, unknownName(item)
	case match == nil:
		return nil, typed.Mistakef("%s is not an edge. Name the vertices all with letters or all with numbers, as in AB, BC or 1-2, 2-3.",
			typed.Quote(item))
	}
	chain, weight := match[1], 0
	if match[2] != "" {
		if weight, _ = strconv.Atoi(match[2]); weight < 1 || weight > MaxWeight { // too long a number reads as the largest
			return nil, typed.Mistakef("%s has a weight that is not from 1 to %d.", typed.Quote(item), MaxWeight)
		}
	}
	vertices, joints := n.name.FindAllString(chain, -1), n.name.Split(chain, -1)
	if len(vertices) == 1 {
		return []link{{from: chain, weight: weight}}, nil
	}
	var links []link
	for i, to := range vertices[1:] {
		joint := "-"
		if len(joints) > i+1 {
			joint = joints[i+1]
		}
		if joint != "<" {
			links = append(links, link{vertices[i], to, weight})
		}
		if joint == "<" || joint == "~" {
			links = append(links, link{to, vertices[i], weight})
		}
	}
	return links, nil
}

var itemPattern = regexp.MustCompile(`[\pL\d:]+`)

// pairUp reads a list of nothing but vertices two at a time, as in "(A, B), (B, C)"
// or "1 2; 2 3", provided that its punctuation shows the pairs or there is none.
func pairUp(vertices []link, text string) ([]link, error) {
	errUnpaired := typed.Mistakef("It is not clear which of these vertices are joined. Type each edge as AB or 1-2, with commas between.")
	gaps := itemPattern.Split(text, -1)
	gap := func(before int) string { return strings.ReplaceAll(gaps[before], " ", "") }
	if len(vertices)%2 == 1 {
		return nil, errUnpaired
	}
	var links []link
	for i := 0; i < len(vertices); i += 2 {
		if gap(i+1) != gap(1) || i > 0 && gap(i) == gap(1) && gap(1) != "" || vertices[i].weight > 0 {
			return nil, errUnpaired
		}
		links = append(links, link{vertices[i].from, vertices[i+1].from, vertices[i+1].weight})
	}
	return links, nil
}

func assemble(links []link, directed bool) (*Graph, error) {
	var names []string
	for _, l := range links {
		names = append(names, l.from, cmp.Or(l.to, l.from))
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	if names = slices.Compact(names); len(names) > MaxVertices {
		return nil, tooManyVertices(len(names))
	}
	g := &Graph{Names: names, Directed: directed, next: make([]Set, MaxVertices)}
	for _, l := range links {
		e := Edge{slices.Index(names, l.from), slices.Index(names, l.to), l.weight}
		switch {
		case l.to == "" && l.weight > 0:
			return nil, typed.Mistakef("%s is a vertex, but only an edge can be typed with a weight.", l.from)
		case l.to == "":
		case l.from == l.to && !directed:
			return nil, typed.Mistakef("%s joins a vertex to itself, which this game does not allow.", g.EdgeName(e))
		case g.join(e).Weight != e.Weight:
			return nil, typed.Mistakef("%s is listed twice, with different weights.", g.EdgeName(e))
		}
	}
	return g, nil
}
