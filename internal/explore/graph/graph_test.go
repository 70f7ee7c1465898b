package graph_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lastcoin/internal/explore/graph"
)

func read(t *testing.T, text string, directed bool) *graph.Graph {
	t.Helper()
	g, err := graph.Read(text, directed)
	if err != nil {
		t.Fatalf("%q was refused: %v", text, err)
	}
	return g
}

func TestAGraphReadsTheSameHoweverItIsSpelled(t *testing.T) {
	for want, spellings := range map[string][]string{
		"AB, BC, AC": {
			"AB,BC,CA", "ab bc ca", " a-b; b - c;\nc–a ", "A-B-C-A", "A--B, B--C, C--A", "A->B, B→C, C to A", "AB, BC and CA.",
			"(A,B),(B,C),(C,A)", "{{a, b}, {b, c}, {c, a}}", `[["a","b"],["b","c"],["c","a"]]`, "A B, B C, C A", "A,B;B,C;C,A", "A,B B,C C,A",
			"A B\r\nB C\r\nC A", "A B B C C A", "ＡＢ，ＢＣ、ＣＡ", "AB BA BC CA AB", "{AB, BC, CA}",
		},
		"1-2, 2-10":          {"1-2,2-10", "1 2, 2 10", "[[1,2],[2,10]]", "01-02-10", "١-٢ ٢-١٠", "1 to 2, 2 to 10"},
		"V1-V2, V2-V3":       {"v1-v2, v2-v3", "v1v2 v2v3", "(v1, v2), (v2, v3)"},
		"C1-C2, C2-P3":       {"c1-c2, c2-p3", "C1C2 C2P3"},
		"AB, C":              {"AB, C", "c a-b"},
		"AB:3, BC":           {"AB3, BC", "AB:3 BC", "A-B=3, B-C", "AB(3), BC", "AB 3, BC", "(A,B,3), (B,C)"},
		"1-2:3":              {"1-2:3", "1-2 = 3"},
		"cycle:5":            {"cycle:5", "Cycle 5", "cycle(5)", "C5", "c_5", "5-cycle", "ｃｙｃｌｅ：５"},
		"bipartite:2x3":      {"K2,3", "K_{2,3}", "bipartite 2 x 3", "complete:2,3"},
		"grid:3x4":           {"grid:3x4", "grid 3×4", "3x4 grid", "grid:3,4"},
		"petersen":           {"Petersen", "petersen graph"},
		"path:3, complete:4": {"path:3+complete:4", "P3 + K4", "path:3 complete:4", "path 3, complete 4"},
	} {
		for _, text := range spellings {
			if g, err := graph.Read(text, false); err != nil || g.String() != want {
				t.Errorf("%q was read as %v, %v, want %s", text, g, err, want)
			}
		}
	}
}

func TestArrowsPointTheWayTheyAreTyped(t *testing.T) {
	for text, want := range map[string]string{
		"BA, A-C": "BA AC", "A<-B, A←C": "BA CA", "A<->B": "AB BA", "A=>B>C, CC": "AB BC CC",
		"path:3": "AB BC", "cycle:3": "AB BC CA", "complete:2": "AB BA",
	} {
		g := read(t, text, true)
		var arrows []string
		for _, e := range g.Edges {
			arrows = append(arrows, g.EdgeName(e))
		}
		if got := strings.Join(arrows, " "); got != want {
			t.Errorf("%q has the arrows %s, want %s", text, got, want)
		}
	}
}

func TestNamedGraphsHaveTheirDegrees(t *testing.T) {
	for text, want := range map[string]string{
		"path:1": "0", "path:4": "1221", "cycle:4": "2222", "complete:5": "44444", "star:4": "3111", "wheel:5": "43333",
		"grid:2x3": "232232", "grid:3x1": "121", "bipartite:2x3": "33222", "cube": "33333333", "petersen": "3333333333", "P2+C3": "11222",
	} {
		g, got := read(t, text, false), ""
		for v := range g.Len() {
			got += fmt.Sprint(g.Next(v).Len())
		}
		if got != want {
			t.Errorf("%s has the degrees %s, want %s", text, got, want)
		}
	}
	// The Petersen graph is the only one of its size and degrees with every vertex within two steps of every other.
	if g := read(t, "petersen", false); g.Next(0)|g.Around(g.Next(0)) != g.All() || g.Next(7)|g.Around(g.Next(7)) != g.All() {
		t.Error("that is not the Petersen graph")
	}
}

func TestARefusedGraphNamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		" , ":             "There is no graph here",
		"path:27":         "“27” is too large: the limit is 26 vertices",
		"grid:6x5":        "That is 30 vertices, and the limit is 26",
		"cycle:2":         "starts at 3",
		"grid:3":          "“grid” has the wrong number of sizes",
		"path":            "“path” has the wrong number of sizes",
		"pth:7":           "“PTH:7” is neither an edge nor a named graph",
		"Q3":              "“Q3” is neither",
		"5":               "“5” is neither",
		"ABC":             "“ABC” is neither",
		"Paris-Rome":      "Give each vertex one letter",
		"AB, B-":          "“B-” is not an edge",
		"A-1":             "all with letters or all with numbers",
		"12, 23, 31":      "“12” could be a vertex or an edge",
		"A, B, C, D":      "not clear which",
		"A B, B C, D":     "not clear which",
		"AA":              "AA joins a vertex to itself",
		"AB:10":           "a weight that is not from 1 to 9",
		"AB:1, BA:2":      "BA is listed twice",
		"AB, C:2":         "only an edge can be typed with a weight",
		numberedPath(27):  "That is 27 vertices",
		"AB:999999999999": "a weight that is not from 1 to 9",
	} {
		if _, err := graph.Read(text, false); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func numberedPath(n int) string {
	text := "1"
	for v := 2; v <= n; v++ {
		text += fmt.Sprint("-", v)
	}
	return text
}

func TestEveryVertexHasRoomInThePicture(t *testing.T) {
	texts := []string{"path:26", "cycle:26", "complete:26", "star:26", "wheel:26", "grid:2x13", "grid:5x5", "bipartite:13x13", "petersen+cube", "A", numberedPath(26)}
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		text, n := "", 2+random.IntN(25)
		for range 1 + random.IntN(2*n) {
			text += fmt.Sprintf("%c%c ", 'A'+random.IntN(n), 'A'+random.IntN(n))
		}
		texts = append(texts, text)
	}
	for _, text := range texts {
		checkLayout(t, read(t, text, true))
	}
}

func checkLayout(t *testing.T, g *graph.Graph) {
	t.Helper()
	l := g.Layout()
	for v, p := range l.Points {
		inside := p.X >= graph.Radius && p.X <= min(l.Width, graph.Width)-graph.Radius && p.Y >= graph.Radius && p.Y <= l.Height-graph.Radius
		if !inside || slices.ContainsFunc(l.Points[:v], func(q graph.Point) bool { return p.Distance(q) < graph.Spacing }) {
			t.Fatalf("in %v, %s is crowded or outside the picture, at %v", g, g.Names[v], p)
		}
	}
	for _, e := range g.Edges {
		if c := l.Curve(e); strings.Contains(fmt.Sprint(c, c.Head()), "NaN") {
			t.Fatalf("in %v, %s cannot be drawn", g, g.EdgeName(e))
		}
	}
}

func TestAnEdgeGoesRoundAVertexThatItDoesNotEndAt(t *testing.T) {
	l := read(t, "path:3", false).Layout()
	if d := l.Curve(graph.Edge{From: 0, To: 2}).At(0.5).Distance(l.Points[1]); d <= graph.Radius {
		t.Errorf("AC passes %.0f from the middle of B", d)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"AB,BC", "a->b<-c", "[[1,2],[2,3]]", "v1v2:3", "K3,3 + path:4", "5-cycle", "(A,B,3)", "A"} {
		f.Add(seed, false)
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, directed bool) {
		g, err := graph.Read(text, directed)
		if err != nil {
			if len(err.Error()) > 300 {
				t.Errorf("the refusal repeats too much: %v", err)
			}
			return
		}
		if again := read(t, g.String(), directed); !slices.Equal(again.Names, g.Names) || !slices.Equal(again.Edges, g.Edges) {
			t.Errorf("%q is %v %v, but its spelling %q is %v %v", text, g.Names, g.Edges, g, again.Names, again.Edges)
		}
		checkLayout(t, g)
	})
}
