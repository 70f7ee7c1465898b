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
	g, err := graph.Read(text, graph.Kind{Directed: directed, Weighted: true})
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
		"1-2, 2-10":    {"1-2,2-10", "1 2, 2 10", "[[1,2],[2,10]]", "01-02-10", "١-٢ ٢-١٠", "1 to 2, 2 to 10"},
		"V1-V2, V2-V3": {"v1-v2, v2-v3", "v1v2 v2v3", "(v1, v2), (v2, v3)"},
		"C1-C2, C2-P3": {"c1-c2, c2-p3", "C1C2 C2P3", "C1,C2\nC2,P3", "C1 C2, C2 P3"},
		"AB, BC":       {"A -B, B- C", "[('A', 'B'), ('B', 'C')]", "“AB, BC”", "\"A,B\nB,C\""},
		"AB, C":        {"AB, C", "c a-b"},
		"AB:3, BC":     {"AB3, BC", "AB:3 BC", "A-B=3, B-C", "AB(3), BC", "AB 3, BC", "(A,B,3), (B,C)"},
		"1-2:4, 2-3:5": {
			"1-2 4, 2-3 5", "1-2 4 2-3 5", "1 2 4\r\n2 3 5", "1\t2\t4\n2\t3\t5\n\t\t\n", "1;2;4,0\n2;3;5,0", "1,2,4.0\n2,3,5.0", "1-2,4\n2-3,5",
			"From\tTo\tWeight\n1\t2\t4\n2\t3\t5", "u v w\n1 2 4\n2 3 5", "Node 1,Node 2,Strength\n1,2,4\n2,3,5", "起点，终点，权重\n1，2，4\n2，3，5",
			"My roads\n\n\tWeight (km)\tSource\tTarget\n\t4\t1\t2\n\t5\t2\t3", ",from,to,weight\n0,1,2,4\n1,2,3,5", "Edge;Weight\n1-2;4\n2-3;5",
			"sep=;\n\"Von\";\"Nach\";\"Gewicht\"\n1;2;4\n2;3;5", "| from | to | w |\n|--|--|--|\n| 1 | 2 | 4 |\n| 2 | 3 | 5 |",
			"x y z\n1 2 4\n2 3 5", "v w weight\n1 2 4\n2 3 5",
			"0 4 0\n4 0 5\n0 5 0", "0 4 0; 0 0 5; 0 0 0", "\t1\t2\t3\n1\t\t4\t\n2\t4\t\t5\n3\t\t5\t",
		},
		"1-2, 1-4, 2-3, 3-4": {"0 1 0 1\n1 0 1 0\n0 1 0 1\n1 0 1 0", "[[0,1,0,1],\n [1,0,1,0],\n [0,1,0,1],\n [1,0,1,0]]", "0101\n1010\n0101\n1010"},
		"1-2, 2-3, 3-4":      {"1-2, 2 3, 3-4", "1,2 2,3 3,4", "from to\n1 2\n2 3\n3 4"},
		"AB, BC, CD":         {"AB, B C, CD", "AB, BC\nCD", "A, B, C, D, AB, BC, CD", "From,To\nA,B\nB,C\nC,D", "A B C D\nA 0 1 0 0\nB 1 0 1 0\nC 0 1 0 1\nD 0 0 1 0"},
		"1-2, 3":             {"1-2,3", "0 1 0\n1 0 0\n0 0 0"},
		"1-2:3":              {"1-2:3", "1-2 = 3"},
		"P1-P2, P2-P3":       {"P1,P2\nP2,P3", "P1 P2\nP2 P3", "P1;P2\nP2;P3"},
		"path:3, path:3":     {"P3, P3", "P3\nP3", "P3 + P3"},
		"UV, VW":             {"u v\nv w"},
		"cycle:5":            {"cycle:5", "Cycle 5", "cycle(5)", "C5", "c_5", "5-cycle", "ｃｙｃｌｅ：５"},
		"bipartite:2x3":      {"K2,3", "K_{2,3}", "bipartite 2 x 3", "complete:2,3"},
		"grid:3x4":           {"grid:3x4", "grid 3×4", "3x4 grid", "grid:3,4"},
		"petersen":           {"Petersen", "petersen graph"},
		"path:3, complete:4": {"path:3+complete:4", "P3 + K4", "path:3 complete:4", "path 3, complete 4", "3-path\nK4"},
	} {
		for _, text := range spellings {
			if g, err := graph.Read(text, graph.Kind{Weighted: true}); err != nil || g.String() != want {
				t.Errorf("%q was read as %v, %v, want %s", text, g, err, want)
			}
		}
	}
}

func TestArrowsPointTheWayTheyAreTyped(t *testing.T) {
	for text, want := range map[string]string{
		"BA, A-C": "BA AC", "A<-B, A←C": "BA CA", "A<->B": "AB BA", "A<—>B。": "AB BA", "A=>B>C, CC": "AB BC CC",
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
		" , ":                                 "There is no graph here",
		"path:27":                             "“27” is too large: the limit is 26 vertices",
		"grid:6x5":                            "That is 30 vertices, and the limit is 26",
		"cycle:2":                             "starts at 3",
		"grid:3":                              "“grid” has the wrong number of sizes",
		"path":                                "“path” has the wrong number of sizes",
		"pth:7":                               "“pth:7” is neither an edge nor a named graph",
		"Q3":                                  "“Q3” is neither",
		"5":                                   "“5” is neither",
		"ABC":                                 "“ABC” is neither",
		"Paris-Rome":                          "Give each vertex one letter",
		"AB, B-":                              "“B-” is not an edge",
		"A-1":                                 "all with single letters or all with numbers",
		"12, 23, 31":                          "not clear which vertices “12, 23, 31” joins",
		"A, B, C, D":                          "not clear which",
		"A B, B C, D":                         "“D” stands alone",
		"AA":                                  "AA joins a vertex to itself",
		"AB:10":                               "a weight that is not a whole number from 1 to 9",
		"AB:1, BA:2":                          "BA is listed twice",
		"AB, C:2":                             "“C:2” is not an edge",
		numberedPath(27):                      "That is 27 vertices",
		"path:3, cylce:5":                     "“cylce:5” is neither",
		"AB, BC, cycle:5":                     "“cycle:5” is a named graph, and cannot be mixed with “AB, BC”",
		"1-2, 2-3, 3-4, 4-l":                  "“4-l” is not an edge",
		"l 2\n2 3\n3 4":                       "“l 2” does not match the rest",
		"AB, BC, C0":                          "“C0” does not match the rest",
		"C0":                                  "the size of a cycle graph starts at 3",
		"AB:2.5":                              "“AB:2.5” has a weight that is not a whole number",
		"1;2;2,5\n2;3;1":                      "“1 2 2,5” has a weight that is not a whole number",
		"1-2, 23, 3-4":                        "“23” could be one vertex or two",
		"1-22-3":                              "“22” could be one vertex or two",
		"AB, B, C, CD":                        "“B” stands alone",
		"AB, C D":                             "“C D” could be an edge or two lone vertices",
		"1-2, 5, 2-3, 7":                      "what the number “5” belongs to",
		"1 2 4 2 3 5":                         "not clear which vertices “1 2 4 2 3 5” joins",
		"1 2 4\n2 5":                          "“1 2 4” seems to have a weight, and “2 5” has none",
		"4 3\n1 2\n2 3\n3 4":                  "“4 3” could be an edge, or a count",
		"From,To,Weight,Colour\nA,B,1,red":    "The column “Colour” is one too many",
		"From,To\nA,B\nParis,C":               "The row “Paris C” does not have two vertices",
		"0 1 1\n1 0 1\n1 0 0":                 "“1” from 2 to 3, but “0” the other way",
		"0 1 0 1\n1 0 1 0\n0 1 0\n1 0 1 0":    "Row 3 has 3 numbers",
		",A,B,C\nA,0,1,n/a\nB,1,0,1\nC,0,1,0": "“n/a”, in row 1 of the matrix, is not a number",
		",A,B,C,D\nA,0,1,0,1\nB,1,0,1,0\nC,0,1,0,1": "the same vertices, in the same order",
		strings.Repeat("AB,", 3000):                 "That is 9000 characters",
		numberedPath(1500):                          "That is 1500 vertices",
		"AB, BA', A'C":                              "“BA'” is not an edge",
		"1-2, 2-1’":                                 "“2-1’” is not an edge",
		"Edge,From,To\n1,A,B\n2,B,C":                "The column “Edge” is one too many",
		"From,To,ID\nA,B,1\nB,C,2":                  "The column “ID” is one too many",
		"Edge,Node 1,Node 2\n1,2,3\n2,3,4":          "The column “Edge” is one too many",
		"Vertex,Weight\n1,2\n2,3":                   "The row “1 2” does not have two vertices",
		"u\tv\nA\tB\nB\tC":                          "“u v” could be an edge or a heading",
		"AB:999999999999":                           "a weight that is not a whole number from 1 to 9",
	} {
		if _, err := graph.Read(text, graph.Kind{Weighted: true}); !strings.Contains(fmt.Sprint(err), want) {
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

func TestAWeightKeepsClearOfOtherEdges(t *testing.T) {
	for _, text := range []string{"complete:4", "complete:5", "bipartite:2x3", "bipartite:3x3", "petersen", "AB, BC, CD, AD, AC, BD"} {
		g := read(t, text, false)
		l := g.Layout()
		var curves []graph.Curve
		for _, e := range g.Edges {
			curves = append(curves, l.Curve(e))
		}
		for i, at := range l.Handles(curves) {
			for j, c := range curves {
				if d := c.Distance(at); j != i && d < 12 {
					t.Errorf("in %s, the weight of %s is %.0f from %s", text, g.EdgeName(g.Edges[i]), d, g.EdgeName(g.Edges[j]))
				}
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"AB,BC", "a->b<-c", "[[1,2],[2,3]]", "v1v2:3", "K3,3 + path:4", "5-cycle", "(A,B,3)", "A", "From,To\n1,2", "0 1\n1 0", ",A,B\nA,0,2\nB,2,0"} {
		f.Add(seed, false)
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, directed bool) {
		g, err := graph.Read(text, graph.Kind{Directed: directed, Weighted: true})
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
