package explorer

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"lastcoin/internal/explore"
	"lastcoin/internal/explore/graph"
	"lastcoin/internal/explore/graphgame"
)

// A drawing is a position on a graph, laid out. The play and each
// result draw the same one, with marks of their own.
type drawing struct {
	width, height float64
	vertices      []vertex
	edges         []edge
	arrows        bool
	handles       bool // each edge has a place for its weight or its button
}

type vertex struct {
	graphgame.Vertex
	mark
	at          graph.Point
	name        string
	token       bool
	justDeleted bool
	part        int // from 1, when parts are told apart
}

type edge struct {
	graphgame.Edge
	mark
	curve     graph.Curve
	handle    graph.Point
	travelled bool
	justMoved bool
}

// A mark is what is added to a vertex or an edge.
type mark struct {
	target *explore.Target // the move that a tap on it makes or begins
	picked bool
	ring   bool
	badge  string
}

func newDrawing(v *explore.Visit) drawing {
	if v.Graph == nil {
		return drawing{}
	}
	g, layout, trail := v.Graph.Graph, v.Graph.Graph.Layout(), v.Graph.Trail()
	now, before := v.Graph.Boards()
	d := drawing{width: layout.Width, height: layout.Height, arrows: g.Directed, handles: v.Graph.EdgeMarks}
	for i, look := range now.Vertices {
		d.vertices = append(d.vertices, vertex{
			Vertex: look, at: layout.Points[i], name: g.Names[i], token: trail != nil && i == trail[len(trail)-1] && !look.Gone,
			justDeleted: look.Gone && !before.Vertices[i].Gone && !g.Directed,
		})
	}
	var curves []graph.Curve
	for i, look := range now.Edges {
		e := edge{Edge: look, curve: layout.Curve(look.Edge)}
		e.justMoved = d.handles && look != before.Edges[i]
		for step := 1; d.arrows && step < len(trail); step++ {
			e.travelled = e.travelled || trail[step-1] == e.From && trail[step] == e.To
		}
		d.edges, curves = append(d.edges, e), append(curves, e.curve)
	}
	if d.handles {
		for i, at := range layout.Handles(curves) {
			d.edges[i].handle = at
		}
	}
	return d
}

// marking returns a copy of d, in which change has marked each thing that can be tapped.
func (d drawing) marking(v *explore.Visit, change func(*mark, explore.Target)) drawing {
	d.vertices, d.edges = slices.Clone(d.vertices), slices.Clone(d.edges)
	for _, target := range v.Graph.Targets() {
		if target.Vertex != graphgame.None {
			change(&d.vertices[target.Vertex].mark, target)
		} else {
			change(&d.edges[target.Edge].mark, target)
		}
	}
	return d
}

// forPlay has a button for each move. An edge that the token can take works as that move's button too.
func (d drawing) forPlay(v *explore.Visit) drawing {
	d = d.marking(v, func(m *mark, target explore.Target) {
		m.target, m.picked = &target, target.Name == v.Graph.Picked
		if v.Here.Shows(explore.EachMove) {
			m.badge = badge(v, target)
		}
	})
	for i, e := range d.edges {
		if from, to := d.vertices[e.From], d.vertices[e.To]; from.token && !e.Gone {
			d.edges[i].target = to.target
		} else if to.token && !e.Gone && !d.arrows {
			d.edges[i].target = from.target
		}
	}
	return d
}

// initials shorten a result, so that its badge hides no arrow. A draw is spelled out, since a D would look like a vertex.
var initials = strings.NewReplacer("win in ", "W", "lose in ", "L")

func badge(v *explore.Visit, target explore.Target) string {
	const most = 4
	var worths []string
	for _, c := range target.Choices[:min(len(target.Choices), most)] {
		worths = append(worths, initials.Replace(v.Worth(c)))
	}
	if len(target.Choices) > most {
		worths[most-1] = "…"
	}
	return strings.Join(worths, " · ")
}

func (d drawing) withTrapsRinged(v *explore.Visit) drawing {
	return d.marking(v, func(m *mark, target explore.Target) {
		m.ring = slices.ContainsFunc(target.Choices, func(c explore.Choice) bool { return c.Good })
	})
}

func (d drawing) withParts(parts []graphgame.Part) drawing {
	d.vertices = slices.Clone(d.vertices)
	for i, part := range parts {
		for v := range part.Vertices.All() {
			d.vertices[v].part = i + 1
		}
		d.vertices[part.Vertices.First()].badge = fmt.Sprint(part.Value)
	}
	return d
}

func (d drawing) withPlaces(places []explore.Place) drawing {
	d.vertices, d.edges = slices.Clone(d.vertices), slices.Clone(d.edges)
	for i, place := range places {
		at := &d.vertices[i]
		at.badge, at.ring, at.token, at.Used = initials.Replace(place.Worth), place.Trap, false, false
	}
	for i, e := range d.edges {
		d.edges[i].travelled = places[e.From].Next == d.vertices[e.To].name
	}
	return d
}

func (v vertex) classes() templ.CSSClasses {
	const tints = 4
	return templ.Classes("vertex", templ.KV("gone", v.Gone), templ.KV("just", v.justDeleted), templ.KV("used", v.Used), templ.KV("token", v.token),
		templ.KV("open", v.target != nil), templ.KV("picked", v.picked), templ.KV(fmt.Sprint("part", v.part%tints), v.part > 0))
}

func (e edge) classes() templ.CSSClasses {
	return templ.Classes("edge", templ.KV("gone", e.Gone && !e.travelled), templ.KV("travelled", e.travelled), templ.KV("just", e.justMoved),
		templ.KV("open", e.target != nil && !e.isButton()), templ.KV(fmt.Sprint("side", e.Owner), e.Owner > 0))
}

// isButton reports whether the edge is itself the move, and not only the way to a vertex.
func (e edge) isButton() bool { return e.target != nil && e.target.Vertex == graphgame.None }

// inWords is the drawing for someone who cannot see it.
func (d drawing) inWords() string {
	var vertices, edges []string
	for _, v := range d.vertices {
		if !v.Gone {
			vertices = append(vertices, v.name+notes(v.Number, when(v.Square, "square"), when(v.token, "token"), when(v.Used, "used"), when(v.ring, "ringed"), v.badge))
		}
	}
	for _, e := range d.edges {
		if !e.Gone {
			name := d.vertices[e.From].name + " to " + d.vertices[e.To].name
			edges = append(edges, name+notes(when(e.Weight > 0, fmt.Sprint("weight ", e.Weight)), when(e.Owner > 0, fmt.Sprint("player ", e.Owner))))
		}
	}
	return fmt.Sprintf("%d vertices: %s. %d edges: %s.", len(vertices), strings.Join(vertices, ", "), len(edges), strings.Join(edges, ", "))
}

func when(holds bool, note string) string {
	if holds {
		return note
	}
	return ""
}

func notes(all ...string) string {
	all = slices.DeleteFunc(all, func(note string) bool { return note == "" })
	return when(len(all) > 0, " ("+strings.Join(all, ", ")+")")
}

func xy(p graph.Point) string { return fmt.Sprintf("%.1f %.1f", p.X, p.Y) }

func moveTo(p graph.Point) string { return "translate(" + xy(p) + ")" }

func (e edge) line() string {
	return "M" + xy(e.curve.Start) + "C" + xy(e.curve.C1) + " " + xy(e.curve.C2) + " " + xy(e.curve.End)
}

func (e edge) head() string {
	corners := e.curve.Head()
	return xy(corners[0]) + " " + xy(corners[1]) + " " + xy(corners[2])
}

// along returns the transform that lays the x axis along an edge, from its start, and the edge's length.
func (e edge) along() (transform string, length int) {
	from, to := e.curve.Start, e.curve.End
	return fmt.Sprintf("%s rotate(%.1f)", moveTo(from), math.Atan2(to.Y-from.Y, to.X-from.X)*180/math.Pi), int(from.Distance(to))
}
