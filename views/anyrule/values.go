package anyrule

import (
	"fmt"
	"strconv"

	"lastcoin/internal/lesson/anyrule"
	"lastcoin/internal/typed"
	"lastcoin/internal/words"
	"lastcoin/views/chart"
	"lastcoin/views/coins"
	"lastcoin/views/figure"
)

// gutter is on the left of a table, for the names of its rows.
const gutter = 170

// table has a column for each pile, largest first as on the strip, with its value underneath.
type table struct {
	*anyrule.Variant
	figure.Pen
	id            string
	words         *words.Book
	width, height int
	largest       int  // of the piles
	open          bool // the largest pile's value is left to the class
	pitch         int
	top, bottom   int // of the stripes that tell the columns apart

	names, numbers []figure.Label
	reached        []figure.Remark // the values that each pile's moves reach
	passing        []figure.Stroke // arrows that fade once their pile has its value
	stacks         []chart.Point   // the coins of the Nim piles
	votes          figure.Votes
}

func newTable(id string, book *words.Book, v *anyrule.Variant, largest, width, height int) *table {
	return &table{Variant: v, id: id, words: book, width: width, height: height, bottom: height, largest: largest, pitch: (width - gutter) / (largest + 1)}
}

// figure returns the table as a chart. It takes at least one beat, since the pen always writes on it.
func (t *table) figure() figure.Figure {
	return figure.Charted(t.id, figure.Figure{Shapes: tableShapes(t), Width: t.width, Height: t.height, Beats: max(t.Beat, 1)}, tableRows(t))
}

func (t *table) x(pile int) int { return gutter + t.pitch/2 + (t.largest-pile)*t.pitch }

// cell fits text into a pile's column.
func (t *table) cell(text string, pile, y, size int) figure.Label {
	return figure.Label{Text: text, Point: chart.Point{X: t.x(pile), Y: y}, Width: t.pitch * 7 / 8, Height: size * 13 / 10, Size: min(size, t.pitch)}
}

func (t *table) nameRow(name words.Key, y int) {
	t.names = append(t.names, figure.Label{Text: t.words.Say(name), Point: chart.Point{X: gutter/2 - 6, Y: y}, Width: gutter - 12, Height: 96, Size: 38})
}

// numberRow sets the piles' numbers.
func (t *table) numberRow(y, size int) {
	t.nameRow(words.StripPile, y)
	for pile := range t.largest + 1 {
		t.numbers = append(t.numbers, t.cell(strconv.Itoa(pile), pile, y, min(size, t.pitch*3/5)))
	}
}

// valueRow writes every value, with no working.
func (t *table) valueRow(y, size int) {
	t.nameRow(anyrule.PenValue, y)
	for pile := range t.largest + 1 {
		t.Write(fmt.Sprint("value-", pile), t.cell(strconv.Itoa(t.Value(pile)), pile, y, size))
	}
}

// The heights of the rows while the values are worked out.
const numbersY, reachedY, valuesY, votesY = 220, 345, 490, 660

// working takes each pile in turn, from 0 up: its moves, the values that they reach, and the least missing.
// It draws the moves of the pile that the class is asked about, and stops there.
func working(c figure.Chart, v *anyrule.Variant) figure.Figure {
	t := newTable(c.ID("working"), c.Words, v, v.Asked(), figure.ChartWidth, figure.ChartHeight)
	t.open, t.top, t.bottom = true, numbersY-50, valuesY+90
	t.votes = c.Votes
	t.numberRow(numbersY, 76)
	t.nameRow(anyrule.PenReaches, reachedY)
	t.nameRow(anyrule.PenValue, valuesY)
	pace := min(2, (figure.LastBeat-1)/t.largest)
	for pile := range t.largest {
		first := t.Beat
		for _, to := range v.Below(pile) {
			t.passing = append(t.passing, figure.Stroke{Name: fmt.Sprint(pile, "-", to), Path: t.arrow(pile, to), Beat: first})
		}
		reached := t.cell(typed.Join(v.Reached(pile)), pile, reachedY, 46)
		if pile == 0 {
			reached.Text = "–"
		}
		t.reached = append(t.reached, figure.Remark{Label: reached, Beat: first})
		t.Beat = first + pace/2
		t.Write(fmt.Sprint("value-", pile), t.cell(strconv.Itoa(v.Value(pile)), pile, valuesY, 150))
		t.Beat = first + pace
	}
	last := t.Beat
	for _, to := range v.Below(t.largest) {
		t.Beat = last
		t.Draw(fmt.Sprint("move-", to), t.arrow(t.largest, to))
	}
	t.Write("open", t.cell("?", t.largest, valuesY, 150))
	return t.figure()
}

// arrow arches over the numbers, higher for a longer move.
func (t *table) arrow(from, to int) string {
	const foot = numbersY - 56
	start, end := chart.Point{X: t.x(from), Y: foot}, chart.Point{X: t.x(to), Y: foot}
	rise := 50 + 140*(from-to)/t.LargestTake()
	return chart.Arrow(start, start.Plus(t.pitch/5, -rise), end.Plus(-t.pitch/5, -rise), end, figure.ArrowHead)
}

// reminder is a low table that reaches the largest pile in focus.
func reminder(c figure.Chart, v *anyrule.Variant) figure.Figure {
	t := newTable(c.ID("values"), c.Words, v, coins.Widest(c.Focus), figure.ChartWidth, 170)
	t.numberRow(36, 56)
	t.valueRow(122, 90)
	return t.figure()
}

// disguises draws, under each pile of the strip, the Nim pile that has the same value.
func disguises(book *words.Book, v *anyrule.Variant) figure.Figure {
	const width, stacksY = 1600, 290
	t := newTable("takeaway", book, v, v.Starts[anyrule.ActOne].Total(), width, stacksY)
	t.numberRow(70, 56)
	t.valueRow(200, 110)
	for pile := range t.largest + 1 {
		t.height = max(t.height, stacksY+v.Value(pile)*t.coinSize()+24)
		for coin := range v.Value(pile) {
			t.stacks = append(t.stacks, chart.Point{X: t.x(pile) - t.coinSize()/2, Y: stacksY + coin*t.coinSize()})
		}
	}
	t.bottom = t.height
	return t.figure()
}

func (t *table) coinSize() int { return min(t.pitch-6, 74) }
