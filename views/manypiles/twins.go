package manypiles

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/manypiles"
	"lastcoin/internal/words"
	"lastcoin/views/chart"
	"lastcoin/views/coins"
	"lastcoin/views/figure"
)

// A panel is one position: its name, and a row for each pile with a column for each size of group.
const (
	panelWidth     = 410
	firstRow, step = 166, 178 // the top of the first pile's groups, and the distance to the next
	groupCoin      = 56
	groupPad       = 6
	groupHeight    = 2*groupCoin + 2*groupPad
	settled        = 5 // the beat by which the coins have slid into their groups
)

// groupCentres places each size's column within a panel, so that twins stand one above the other.
var groupCentres = map[int]int{4: 144, 2: 264, 1: 358}

// scene is a few positions split into groups, and what the pen makes of them.
type scene struct {
	id     string
	words  *words.Book
	panels []panel
	pen    figure.Pen
}

type panel struct {
	position lesson.Position
	left     int
	groups   []group
}

// group is some coins of one pile.
type group struct {
	pile, size int
	first      int // the place of its first coin in the pile's row
	centre     chart.Point
	lone       bool
}

func newScene(id string, book *words.Book, shown manypiles.Scene) *scene {
	s := &scene{id: id, words: book}
	s.pen.Beat = settled
	pitch := figure.ChartWidth / len(shown.Positions)
	for i, p := range shown.Positions {
		panel := newPanel(p, i*pitch+(pitch-panelWidth)/2)
		if i > 0 && shown.Move.Take > 0 {
			s.move(s.panels[i-1], panel, shown.Move)
		}
		s.panels = append(s.panels, panel)
		s.pair(panel)
		if shown.Summed {
			at := chart.Point{X: panel.name().X, Y: figure.ChartHeight - 20}
			s.pen.Write(figure.StrokeName("sum", p), figure.Label{Text: book.Say(manypiles.TwinsSum, manypiles.NimSum(p)), Point: at, Width: panelWidth, Height: 66, Size: 54})
		}
	}
	return s
}

func (s *scene) figure() figure.Figure {
	return figure.Charted(s.id, figure.Figure{Shapes: sceneShapes(s), Width: figure.ChartWidth, Height: figure.ChartHeight, Beats: s.pen.Beat}, sceneTable(s))
}

func newPanel(p lesson.Position, left int) panel {
	panel := panel{position: p, left: left}
	for pile, coins := range p.Piles() {
		first := 0
		for _, size := range manypiles.Groups(coins) {
			holders := manypiles.Holders(p, size)
			lone := len(holders)%2 == 1 && pile == holders[len(holders)-1]
			panel.groups = append(panel.groups, group{pile: pile, size: size, first: first, centre: panel.at(pile, size), lone: lone})
			first += size
		}
	}
	return panel
}

func (p panel) at(pile, size int) chart.Point {
	return chart.Point{X: p.left + groupCentres[size], Y: firstRow + pile*step + groupHeight/2}
}

func (p panel) isTrap() bool { return manypiles.Rules{}.IsTrap(p.position) }

func (p panel) name() figure.Label {
	return figure.Label{Text: p.position.String(), Point: chart.Point{X: p.left + panelWidth/2, Y: 48}, Width: panelWidth, Height: 76, Size: 60}
}

// totals gives each row its number of coins.
func (p panel) totals() (labels []figure.Label) {
	for pile, coins := range p.position.Piles() {
		at := chart.Point{X: p.left + 38, Y: p.at(pile, 1).Y}
		labels = append(labels, figure.Label{Text: strconv.Itoa(coins), Point: at, Width: 60, Height: 64, Size: 52})
	}
	return labels
}

// sizes heads each column.
func (p panel) sizes() (labels []figure.Label) {
	for _, size := range manypiles.GroupSizes {
		at := chart.Point{X: p.at(0, size).X, Y: firstRow - 40}
		labels = append(labels, figure.Label{Text: strconv.Itoa(size), Point: at, Width: 60, Height: 48, Size: 38})
	}
	return labels
}

// inRow returns where a pile's nth coin lies before the pile is split.
func (p panel) inRow(pile, n int) chart.Point {
	const from = 76
	pitch := min(groupCoin, (panelWidth-from-groupCoin)/max(coins.Widest(p.position)-1, 1))
	return chart.Point{X: p.left + from + n*pitch, Y: p.at(pile, 1).Y - groupCoin/2}
}

// split writes each pile as its groups, such as "1; 4; 4 + 1".
func (p panel) split() string {
	var piles []string
	for _, coins := range p.position.Piles() {
		piles = append(piles, figure.Joined(manypiles.Groups(coins), " + "))
	}
	return strings.Join(piles, "; ")
}

// shape returns how many coins wide and high the group is.
func (g group) shape() (wide, high int) { return (g.size + 1) / 2, min(g.size, 2) }

// coin returns the corner of the group's nth coin.
func (g group) coin(n int) chart.Point {
	wide, high := g.shape()
	return g.centre.Plus(n/2*groupCoin-wide*groupCoin/2, n%2*groupCoin-high*groupCoin/2)
}

// edge returns the middle of the group's top (-1) or foot (1).
func (g group) edge(side int) chart.Point {
	_, high := g.shape()
	return g.centre.Plus(0, side*(high*groupCoin/2+groupPad))
}

// pair ties each group to its twin and points out any that has none. It rings a position in which none is alone.
func (s *scene) pair(p panel) {
	beat := s.pen.Beat
	for i, g := range p.groups {
		name := figure.StrokeName(fmt.Sprint("group", i), p.position)
		twin := slices.IndexFunc(p.groups[i+1:], func(other group) bool { return other.size == g.size && !other.lone })
		switch {
		case g.lone:
			s.pen.Write(name, figure.Label{Text: s.words.Say(manypiles.TwinsAlone), Point: g.edge(1).Plus(0, 34), Width: 136, Height: 54, Size: 44})
		case twin >= 0:
			from, to := g.edge(1), p.groups[i+1+twin].edge(-1)
			bow := (to.Y - from.Y) / 16
			s.pen.Draw(name, fmt.Sprintf("M%vq%d %d 0 %dM%vq%[2]d %d 0 %d", from.Plus(-8, 0), bow, (to.Y-from.Y)/2, to.Y-from.Y, from.Plus(8, 0)))
		}
		s.pen.Beat = beat // all in one beat
	}
	s.pen.Beat++
	if p.isTrap() {
		s.pen.Draw(figure.StrokeName("ring", p.position), chart.Ring(p.name().Point, float64(43*p.position.Len()+14), 44, len(s.panels)))
	}
}

// move crosses out the coins that are taken, and leads to what is left.
func (s *scene) move(before, after panel, m lesson.Move) {
	var crosses string
	for _, g := range before.groups {
		for n := 0; g.pile == m.Pile && n < g.size && g.first+n < m.Take; n++ {
			crosses += fmt.Sprintf("M%vl%d %[2]dm0-%[2]dl-%[2]d %[2]d", g.coin(n).Plus(10, 10), groupCoin-20)
		}
	}
	s.pen.Draw("taken", crosses)
	y := before.at(m.Pile, 1).Y
	from, to := chart.Point{X: before.left + panelWidth + 30, Y: y}, chart.Point{X: after.left - 24, Y: y}
	s.pen.Draw("move", chart.Arrow(from, from.Plus(60, -24), to.Plus(-60, -24), to, figure.ArrowHead+6))
	s.pen.Write("take", figure.Label{Text: s.words.Say(words.PenTake, m.Take), Point: chart.Point{X: (from.X + to.X) / 2, Y: y - 62}, Width: to.X - from.X + 30, Height: 76, Size: 60})
}
