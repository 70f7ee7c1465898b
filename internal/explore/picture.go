package explore

import (
	"fmt"
	"slices"

	"lastcoin/internal/grundy"
	"lastcoin/internal/i18n"
)

// Strip is the picture of a game of one pile.
type Strip struct {
	Rows    [][]grundy.Cell // one, unless the strip is wrapped at its period
	Wrapped bool
	Caption string
}

// Strip returns every pile up to the present one or beyond. With wrap, its rows
// are as long as the period of the traps or, without trapsOnly, of the values.
func (p *Piles) Strip(trapsOnly, wrap bool) Strip {
	cells := p.game.Strip(p.Now)
	if !wrap {
		return Strip{Rows: [][]grundy.Cell{cells}, Caption: trapsIn(cells)}
	}
	limit := p.game.Bounds().Largest(1)
	period, found := p.game.Period(trapsOnly)
	if !found {
		return Strip{Rows: [][]grundy.Cell{cells}, Caption: fmt.Sprintf("%s No period shows as far as %d.", trapsIn(cells), limit)}
	}
	cells = p.game.Strip(grundy.NewPosition(min(max(p.Now.Pile(0), period.From+2*period.Length-1), limit)))
	const mostRows = 15 // beyond which a row holds the period several times
	width := period.Length
	for len(cells) > mostRows*width {
		width += period.Length
	}
	caption := fmt.Sprintf("From %d as far as the limit of %d, the pattern repeats every %d. ", period.From, limit, period.Length)
	if period.Proved {
		caption = fmt.Sprintf("The period is %d: from %d on, the pattern repeats for ever. ", period.Length, period.From)
	}
	return Strip{Rows: slices.Collect(slices.Chunk(cells, width)), Wrapped: true, Caption: caption + trapsIn(cells)}
}

func trapsIn(strip []grundy.Cell) string {
	var traps []int
	for _, cell := range strip {
		if cell.Value == 0 {
			traps = append(traps, cell.Pile(0))
		}
	}
	if len(traps) == 0 {
		return "There is no trap this far."
	}
	return "Traps: " + listNumbers(traps) + "."
}

// Grid returns the picture of a game of several piles, in which the first two vary.
func (p *Piles) Grid() (rows [][]grundy.Cell, caption string) {
	caption = "Pile A runs down the side, and pile B across the top."
	if p.IsBar() {
		caption = "Row A’s length runs down the side, and row B’s across the top. A shaded cell is not a bar."
	}
	var fixed []string
	for pile := 2; pile < p.Now.Len(); pile++ {
		fixed = append(fixed, fmt.Sprintf("%s stays at %d", grundy.PileName(pile), p.Now.Pile(pile)))
	}
	if len(fixed) > 0 {
		caption += " This is the slice in which " + i18n.And(fixed).String() + "."
	}
	return p.game.Grid(p.Now), caption
}
