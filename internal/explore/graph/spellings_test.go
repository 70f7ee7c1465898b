package graph_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lastcoin/internal/explore/graph"
)

// A sample is a random connected graph, to be written in every spelling.
type sample struct {
	graph.Kind
	names []string
	edges []graph.Edge
}

func randomSample(random *rand.Rand) sample {
	s := sample{Kind: graph.Kind{Directed: random.IntN(2) == 0, Weighted: random.IntN(2) == 0}}
	naming := random.IntN(3)
	for v := range 4 + random.IntN(6) {
		s.names = append(s.names, []string{string(rune('A' + v)), fmt.Sprint(v + 1), fmt.Sprint("V", v+1)}[naming])
		// Every vertex is named at least twice, so that a slip cannot remove all trace of one.
		for u := range v {
			if u >= v-2 || random.IntN(4) == 0 {
				e := graph.Edge{From: u, To: v}
				if s.Directed && random.IntN(2) == 0 {
					e.From, e.To = v, u
				}
				if s.Weighted {
					e.Weight = 2 + random.IntN(8)
				}
				s.edges = append(s.edges, e)
			}
		}
	}
	return s
}

// list writes each edge in a pattern, where f, t and w stand for its ends and its weight, and w follows a separator.
func (s sample) list(pattern, beforeWeight, between string) string {
	var items []string
	for _, e := range s.edges {
		weight := ""
		if s.Weighted {
			weight = fmt.Sprint(beforeWeight, e.Weight)
		}
		items = append(items, strings.NewReplacer("f", s.names[e.From], "t", s.names[e.To], "w", weight).Replace(pattern))
	}
	return strings.Join(items, between)
}

func (s sample) matrix(separator string, labelled bool) string {
	rows := make([][]string, len(s.names))
	for v := range rows {
		rows[v] = slices.Repeat([]string{"0"}, len(rows))
	}
	for _, e := range s.edges {
		if rows[e.From][e.To] = fmt.Sprint(max(e.Weight, 1)); !s.Directed {
			rows[e.To][e.From] = rows[e.From][e.To]
		}
	}
	var lines []string
	if labelled {
		lines = append(lines, separator+strings.Join(s.names, separator))
	}
	for v, row := range rows {
		if labelled {
			row = append([]string{s.names[v]}, row...)
		}
		lines = append(lines, strings.Join(row, separator))
	}
	return strings.Join(lines, "\n")
}

func (s sample) spellings() []string {
	texts := []string{
		s.list("f-tw", ":", ", "), s.list("f-tw", ":", " "), s.list("f -> tw", " ", "; "), s.list("f-tw", " ", ", "), s.list("f-tw", "\t", "\n"),
		s.list("f tw", " ", ", "), s.list("(f, tw)", ", ", ", "), "[" + s.list("[f,tw]", ",", ",") + "]",
	}
	for _, separator := range []string{"\t", ",", ";", " "} {
		rows, heading := s.list("f"+separator+"tw", separator, "\r\n"), "From"+separator+"To"
		if s.Weighted {
			heading += separator + "Weight"
		}
		texts = append(texts, rows, heading+"\r\n"+rows, s.matrix(separator, true))
		if s.names[0] == "1" {
			texts = append(texts, s.matrix(separator, false))
		}
	}
	if s.names[0] != "1" {
		texts = append(texts, s.list("ftw", ":", ", "), s.list("ftw", " ", "\n"))
	}
	return texts
}

func (s sample) is(g *graph.Graph) bool {
	return slices.Equal(g.Names, s.names) && len(g.Edges) == len(s.edges) &&
		!slices.ContainsFunc(s.edges, func(e graph.Edge) bool { return !slices.Contains(g.Edges, e) })
}

// Each slip replaces one match of its pattern. None turns a name or a weight into another, which no reader could notice.
var slips = []struct {
	pattern *regexp.Regexp
	as      []string
}{
	{regexp.MustCompile(` -> |-`), []string{" ", ",", ", ", "--", "_", "."}},
	{regexp.MustCompile(`, |[,;\t]`), []string{" ", ".", ",,", "\n", "/"}},
	{regexp.MustCompile(`\r?\n`), []string{" ", "\n\n", "\t"}},
	{regexp.MustCompile(`:`), []string{" ", ";", "::", "."}},
	{regexp.MustCompile(`[()\[\]]`), []string{""}},
	{regexp.MustCompile(`\b(V?\d|[A-Z])\b`), []string{"", "?"}},
	{regexp.MustCompile(`\b\d\b`), []string{"l", "2.5"}},
}

func TestARandomGraphComesBackOrIsRefusedAfterASlip(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 60 {
		s := randomSample(random)
		for _, text := range s.spellings() {
			if g, err := graph.Read(text, s.Kind); err != nil || !s.is(g) {
				t.Fatalf("%q was read as %v, %v", text, g, err)
			}
			for _, slip := range slips {
				places := slip.pattern.FindAllStringIndex(text, -1)
				if places == nil {
					continue
				}
				at := places[random.IntN(len(places))]
				slipped := text[:at[0]] + slip.as[random.IntN(len(slip.as))] + text[at[1]:]
				if g, err := graph.Read(slipped, s.Kind); err == nil && !s.is(g) {
					t.Errorf("%q, with a slip at %d, was read as %v", slipped, at[0], g)
				}
			}
		}
	}
}
