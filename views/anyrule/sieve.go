package anyrule

import (
	"fmt"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/anyrule"
	"lastcoin/internal/words"
	"lastcoin/views/chart"
	"lastcoin/views/figure"
	"lastcoin/views/figure/strip"
)

// sievePen rings each trap on the strip, and crosses off the piles that can reach it.
type sievePen struct {
	*strip.Strip
	*anyrule.Variant
	words   *words.Book
	start   int
	crossed map[int]bool
}

// sieve gives the first two traps a rung each, with their arrows. The last rung runs through the rest.
func sieve(c figure.Chart, v *anyrule.Variant) figure.Figure {
	p := sievePen{strip.New(c), v, c.Words, c.Plan.Start(c.Act).Total(), map[int]bool{}}
	traps, rung := v.Traps(p.start), min(c.Rungs, anyrule.SieveRungs)
	if rung == 0 {
		return p.Figure()
	}
	for _, dry := range traps[:rung-1] {
		p.sift(dry, 0)
	}
	if rung < anyrule.SieveRungs {
		p.argue(traps[rung-1])
		return p.Figure()
	}
	rest := traps[rung-1:]
	for _, trap := range rest {
		p.sift(trap, min(2, (figure.LastBeat-4)/len(rest))) // leaving four beats for the period
	}
	p.repeat()
	return p.Figure()
}

// argue rings a trap, and draws each move to it before it crosses that pile off.
func (p sievePen) argue(trap int) {
	p.Trap(trap, 0, "middle")
	var arcs []lesson.Arc
	for _, pile := range p.Above(trap) {
		arcs = append(arcs, lesson.Arc{From: pile, To: trap})
	}
	first := p.Beat
	p.Fan("reach", arcs, strip.Above)
	for i, arc := range arcs {
		p.cross(arc.From, first+i+1) // as its arrow lands
	}
	p.Beat = first + len(arcs) + 1
}

// sift rings a trap and crosses off its piles, in so many beats.
func (p sievePen) sift(trap, beats int) {
	first := p.Beat
	p.Ring(trap)
	for _, pile := range p.Above(trap) {
		p.cross(pile, first+beats/2)
	}
	p.Beat = first + beats
}

// cross is one thin stroke, so that the number can still be read.
func (p sievePen) cross(pile, beat int) {
	if pile > p.start || p.crossed[pile] {
		return
	}
	p.crossed[pile], p.Beat = true, beat
	reach := p.PileSize * 3 / 5
	p.Draw(fmt.Sprint("cross-", pile), fmt.Sprintf("M%vl-%d %[2]d", chart.Point{X: p.X(pile) + reach, Y: p.Middle() - reach}, 2*reach))
}

// repeat underlines the first run of piles that decides the next, and the same run a period later.
func (p sievePen) repeat() {
	run := p.LargestTake()
	for i, text := range []string{p.words.Say(anyrule.PenRun, run), p.words.Say(anyrule.PenAgain)} {
		right, left, y := p.X(i*p.Period)+p.Pitch*2/5, p.X(i*p.Period+run-1)-p.Pitch*2/5, p.Middle()+42
		if run > p.Period { // the runs overlap
			y += i * 12
		}
		p.Draw(fmt.Sprint("run-", i), fmt.Sprintf("M%d %dv10H%dv-10", right, y, left))
		p.Remark(fmt.Sprint("run-", i), text, chart.Point{X: (left + right) / 2, Y: p.Bottom - 8}, "middle")
	}
	first, y := p.Beat, p.Middle()-p.PileSize
	for pile := 0; pile < 2*p.Period; pile += p.Period {
		from, to := chart.Point{X: p.X(pile) - 10, Y: y}, chart.Point{X: p.X(pile+p.Period) + 14, Y: y}
		p.Arrow(fmt.Sprint("period-", pile), from, from.Plus(-p.Pitch, -24), to.Plus(p.Pitch, -24), to)
		p.Remark(fmt.Sprint("period-", pile), fmt.Sprint("+", p.Period), chart.Point{X: (from.X + to.X) / 2, Y: p.Top + 36}, "middle")
	}
	p.Beat = first + 2
}
