package main

import (
	"fmt"
	"time"

	"lastcoin/cmd/lastcoin-load/client"
	"lastcoin/internal/lesson/onepile"
)

// take is how many coins every move takes. One makes the longest
// games, so the least time goes on pauses between them.
const take = 1

// turnsInAGame follows from taking one at a time.
var turnsInAGame = onepile.Coins.Start

// phone is the part of a [client.Phone] that plays.
type phone interface {
	Take(game, turn, take int) error
	Await(within time.Duration, wanted func(client.View) bool) (client.View, error)
}

// pair is two phones and their own record of where their play stands.
type pair struct {
	phones   [2]phone // the first opens the odd-numbered games
	finished int      // games
	turn     int      // in the game after those

	delays   sample // of the timed moves
	inTime   int    // timed moves that were shown before the timed play ended
	viewSize int    // summed over the timed moves
}

func (p *pair) advance() {
	if p.turn++; p.turn == turnsInAGame {
		p.finished, p.turn = p.finished+1, 0
	}
}

// atLastCoin reports whether the server would soon make the move itself.
func (p *pair) atLastCoin() bool { return p.turn == turnsInAGame-1 }

// await returns the view with which the phone at index i reached a turn of the current game.
func (p *pair) await(i, turn int) (client.View, error) {
	return p.phones[i%2].Await(client.Patience, func(v client.View) bool { return v.Shows(p.finished+1, turn) })
}

// dealt waits out the pause between games, and returns the time at which the opener saw the new one.
func (p *pair) dealt() (time.Time, error) {
	view, err := p.await(p.finished, 0)
	if err != nil {
		err = fmt.Errorf("the start of game %d: %w", p.finished+1, err)
	}
	return view.Arrived, err
}

// move makes the next move, waits until both phones show it, and returns the partner's view.
func (p *pair) move() (shown client.View, err error) {
	mover := p.finished + p.turn
	if err = p.phones[mover%2].Take(p.finished+1, p.turn, take); err == nil {
		_, err = p.await(mover, p.turn+1)
	}
	if err == nil {
		shown, err = p.await(mover+1, p.turn+1)
	}
	if err != nil {
		return shown, fmt.Errorf("move %d of game %d: %w", p.turn+1, p.finished+1, err)
	}
	p.advance()
	return shown, nil
}
