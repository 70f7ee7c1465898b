package manypiles

import (
	"lastcoin/internal/grundy"
	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
	"lastcoin/views/phone"
)

// PhoneAssets adds the rows of coins, and the script that lifts them.
func (Views) PhoneAssets() (styles []string, script string) { return []string{"rows"}, "rows" }

// Move names the number taken and its pile.
func (Views) Move(book *words.Book, m lesson.Move) any {
	return book.Say(words.PilesMove, m.Take, grundy.PileName(m.Pile))
}

// RecordKey speaks of several piles.
func (Views) RecordKey() words.Key { return words.PilesRecordKey }

// takesFrom lists a pile's moves as its coins stand: each takes that coin and those after it.
func takesFrom(p lesson.Position, pile int) (moves []lesson.Move) {
	for take := p.Pile(pile); take > 0; take-- {
		moves = append(moves, lesson.Move{Pile: pile, Take: take})
	}
	return moves
}

// justTaken returns how many coins the latest move took from a pile.
func justTaken(g lesson.Game, pile int) int {
	if last := g.LastMove(); last.Pile == pile {
		return last.Take
	}
	return 0
}

// idleLabel is what the large button says while no coin is lifted.
func idleLabel(v phone.View) words.Key {
	switch {
	case v.Table.Play.Over():
		return words.NextGame
	case v.Clock.Paused():
		return words.Paused
	case v.Table.MyTurn():
		return words.PilesTapCoin
	default:
		return words.PilesWait
	}
}
