package onepile

import (
	"fmt"
	"math"

	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/words"
	"lastcoin/views/chart"
	"lastcoin/views/figure"
	"lastcoin/views/figure/strip"
)

// The tree's canvas is as wide as the strip's, so that one can turn into the other.
const (
	treeWidth, treeHeight = 1600, 720

	treeGutter = 190 // on the left, for the names of the levels
	rootY      = 52
	lowestY    = 632 // of the end of the longest game
	nodeRadius = 35
	pileSize   = 48 // of the number in a node
	rowZoom    = 2  // how much larger a pile is once its equals have joined it
)

// tree is one page of the game tree.
type tree struct {
	page  int
	words *words.Book
	rules onepile.Rules
	root  *onepile.Node
	nodes []*node // level by level, each from left to right
}

// node is a position, and where it is drawn.
type node struct {
	*onepile.Node
	chart.Point
	name   string // the takes that lead to it
	parent *node
	beat   int // when the pen reaches it, on its page
}

// Tree draws the game tree as far as the pen has solved it, and then what it folds into.
func (Views) Tree(c figure.Chart, page int) figure.Figure {
	t := &tree{page: page, words: c.Words, rules: onepile.VariantOf(c.Plan).Rules}
	t.root = t.rules.Tree()
	t.layOut()
	f := figure.Figure{Width: treeWidth, Height: treeHeight}
	switch page {
	case t.root.MergedPage() + 1:
		p := pen{strip.New(c), c.Words}
		p.Beat = stripBeats
		for _, trap := range t.rules.Traps(c.Plan.Start(c.Act).Total()) {
			p.Ring(trap)
		}
		f.Shapes, f.Beats = becomingStrip(t, p.Strip), p.Beat
	case t.root.MergedPage():
		ink := t.rowInk()
		f.Shapes, f.Beats = merging(t, ink), ink.Beat
	default:
		f.Shapes, f.Beats = branches(t), t.beats()
	}
	return figure.Charted("tree", f, treeTable(t))
}

// layOut gives each leaf a column of its own, and centres every other node over its children.
func (t *tree) layOut() {
	levels := make([][]*node, t.root.Pile+1)
	pitch, leaves := (treeWidth-treeGutter)/int(t.rules.Games(t.root.Pile)), 0
	var place func(n *node) *node
	place = func(n *node) *node {
		n.Y = t.levelY(n.Depth)
		var below []int
		for _, child := range n.Children {
			below = append(below, place(&node{Node: child, name: fmt.Sprint(n.name, n.Pile-child.Pile), parent: n}).X)
		}
		if n.Pile == 0 {
			n.X, n.beat = treeGutter+pitch/2+leaves*pitch, leaves/3
			leaves++
		} else {
			n.X = (below[0] + below[len(below)-1]) / 2
		}
		levels[n.Depth] = append(levels[n.Depth], n)
		return n
	}
	place(&node{Node: t.root, name: "n"})
	for _, level := range levels {
		beat := 0
		for _, n := range level {
			if t.nodes = append(t.nodes, n); n.Pile > 0 {
				n.beat = beat
				beat++
			}
		}
	}
}

func (t *tree) levelY(depth int) int { return rootY + depth*(lowestY-rootY)/t.root.Pile }

func (t *tree) solved(n *node) bool { return t.root.PageOf(n.Node) <= t.page }

// beats returns how long the pen takes over what is new on the page.
func (t *tree) beats() (beats int) {
	for _, n := range t.nodes {
		if t.root.PageOf(n.Node) == t.page {
			beats = max(beats, n.markBeat()+1)
		}
	}
	return beats
}

// markBeat is when a node takes its colour, which is after its moves have been judged.
func (n *node) markBeat() int {
	if n.Pile == 0 {
		return n.beat
	}
	return n.beat + 1
}

// verdict says what the pen has made of the move that leads to n. From a trap no move is better than another.
func (t *tree) verdict(n *node) string {
	switch {
	case !t.solved(n.parent) || n.parent.IsTrap():
		return "open"
	case n.parent.Strikes(n.Node):
		return "struck"
	default:
		return "kept"
	}
}

// ink returns the pen's marks. Each keeps its name and beat from page to page, so that dry ink is not drawn again.
func (t *tree) ink() (p figure.Pen) {
	for _, n := range t.nodes {
		if n.parent != nil {
			p.Beat = n.parent.beat
			switch t.verdict(n) {
			case "kept":
				p.Draw("keep-"+n.name, fmt.Sprintf("M%vL%v", n.along(nodeRadius+4, 0), n.along(n.edgeLength()-nodeRadius-9, 0)))
			case "struck":
				p.Draw("strike-"+n.name, n.strike())
			}
		}
		if p.Beat = n.markBeat(); t.solved(n) && n.IsTrap() {
			p.Draw("ring-"+n.name, chart.Ring(n.Point, nodeRadius+13, nodeRadius+12, n.X))
		}
	}
	return p
}

func (n *node) edgeLength() float64 {
	return math.Hypot(float64(n.X-n.parent.X), float64(n.Y-n.parent.Y))
}

// along returns the point so far along the move that leads to n, and so far to its side.
func (n *node) along(distance, aside float64) chart.Point {
	from := n.parent.Point
	dx, dy := float64(n.X-from.X)/n.edgeLength(), float64(n.Y-from.Y)/n.edgeLength()
	return from.Plus(int(math.Round(distance*dx-aside*dy)), int(math.Round(distance*dy+aside*dx)))
}

// strike is two short strokes across the move, as textbooks prune a branch.
func (n *node) strike() string {
	at := max(n.edgeLength()/2, n.edgeLength()-nodeRadius-60) // clear of where the branches part
	return fmt.Sprintf("M%vL%vM%vL%v", n.along(at-9, -17), n.along(at-4, 17), n.along(at+4, -17), n.along(at+9, 17))
}

func (n *node) edge() string { return fmt.Sprintf("M%vL%v", n.parent.Point, n.Point) }

// The pen waits so many beats for the piles to slide together, and for the strip to land.
const slideBeats, stripBeats = 4, 6

// inRow returns where a pile stands once equal piles have slid together.
func (t *tree) inRow(pile int) chart.Point {
	pitch := treeWidth / (t.root.Pile + 1)
	return chart.Point{X: pitch/2 + (t.root.Pile-pile)*pitch, Y: treeHeight / 2}
}

// arc is a move in the row. The winning ones arch over it, and the others hang under it.
func (t *tree) arc(from, to, side int) string {
	const rim = rowZoom*nodeRadius + 28
	take := from - to
	a, b := t.inRow(from).Plus(56-28*take, side*rim), t.inRow(to).Plus(28*take-56, side*rim)
	rise, lean := side*(40+60*take), (b.X-a.X)/20
	return chart.Arrow(a, a.Plus(lean, rise), b.Plus(-lean, rise), b, figure.ArrowHead)
}

// rowInk rings the traps and draws the winning moves, from the end of the game.
func (t *tree) rowInk() figure.Pen {
	p := figure.Pen{Beat: slideBeats}
	for pile := range t.root.Pile + 1 {
		if take := t.rules.WinningTake(pile); take > 0 {
			p.Draw(fmt.Sprint("keep-", pile), t.arc(pile, pile-take, strip.Above))
		} else if pile > 0 || t.rules.LastWins {
			p.Draw(fmt.Sprint("ring-", pile), chart.Ring(t.inRow(pile), rowZoom*nodeRadius+18, rowZoom*nodeRadius+14, pile))
		}
	}
	return p
}

// losingArcs is the path of every move in the row that does not win.
func (t *tree) losingArcs() (path string) {
	for pile := range t.root.Pile + 1 {
		for _, take := range t.rules.Takes() {
			if take <= pile && take != t.rules.WinningTake(pile) {
				path += t.arc(pile, pile-take, strip.Below)
			}
		}
	}
	return path
}

// move returns the transform that carries a drawing from one point to another, and scales it about that point.
func move(from, to chart.Point, zoom float64) string {
	return fmt.Sprintf("matrix(%g 0 0 %[1]g %.0f %.0f)", zoom, float64(to.X)-zoom*float64(from.X), float64(to.Y)-zoom*float64(from.Y))
}
