// Package coins draws piles of coins: as figures, and as markup in which they can be tapped.
//
// A tap on a coin stands for the move that takes it and those after it. Only
// a coin whose move the rules allow can be tapped.
package coins

import (
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"lastcoin/internal/lesson"
)

// Coin is one coin of a game in play.
type Coin struct {
	lesson.Move
	Tappable bool
}

// Of returns the coins that are left in a pile, in order. Unless live, none can be tapped.
func Of(g lesson.Game, pile int, live bool) []Coin {
	coins := make([]Coin, g.Position().Pile(pile))
	for i := range coins {
		move := lesson.Move{Pile: pile, Take: len(coins) - i}
		coins[i] = Coin{move, live && g.Rules.Allows(move.Take)}
	}
	return coins
}

// JustTaken returns how many coins the latest move took from a pile.
func JustTaken(g lesson.Game, pile int) int {
	if last := g.LastMove(); last.Pile == pile {
		return last.Take
	}
	return 0
}

// Loose is so many coins that are only to be looked at.
func Loose(n int) templ.Component { return templ.Raw(strings.Repeat("<i></i>", n)) }

// Outlines marks the places of so many coins that have just been taken.
func Outlines(n int) templ.Component { return templ.Raw(strings.Repeat("<s></s>", n)) }

// InPlay is a single pile, with outlines of the coins just taken. If live, a coin that can be
// tapped names the take whose button it presses. This is sent twice for every move, so it is one string.
func (h Heap) InPlay(g lesson.Game, live bool) templ.Component {
	left, taken := g.Position().Total(), JustTaken(g, 0)
	var markup strings.Builder
	markup.Grow(len("<i></i>")*(left+taken) + 160)
	markup.WriteString(`<div class="` + h.class() + `">`)
	for take := left; take > 0; take-- {
		if live && g.Rules.Allows(take) {
			markup.WriteString(`<i data-take="` + strconv.Itoa(take) + `"></i>`)
		} else {
			markup.WriteString("<i></i>")
		}
	}
	for range taken {
		markup.WriteString("<s></s>")
	}
	markup.WriteString("</div>")
	return templ.Raw(markup.String())
}
