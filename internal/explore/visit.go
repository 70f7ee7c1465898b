// Package explore plays the explorer's games, and works out the results that its page shows.
//
// The URL holds the whole state: the game, the position reached and the visitor's
// move from it. The computer always replies the same way, so a URL always gives
// the same page, and the browser's Back button takes a move back.
package explore

import (
	"cmp"
	"fmt"
	"strings"

	"lastcoin/internal/explore/graphgame"
	"lastcoin/internal/grundy"
	"lastcoin/internal/typed"
	"lastcoin/internal/words"
)

// A table is a game in progress, on piles or on a graph.
type table interface {
	// Rules says what a move is, and who wins.
	Rules() (move, end string)
	// Position returns a text that is different for each position.
	Position() string
	// Note says whatever the drawing of the position does not.
	Note() string
	Over() bool
	// Begun reports whether play has left the starting position.
	Begun() bool

	// resume goes to the position in a URL, and save writes it into one.
	resume(URL) error
	save(*URL)
	// play makes the move in a URL, if there is one, and reply makes
	// the computer's. Both return a description of the move.
	play(URL) (string, error)
	reply() string
	// mover is the side whose turn it is, 0 or 1.
	mover() int
	verdict() graphgame.Verdict
	choices() []Choice
}

// Visit is one view of the explorer. The game is solved lazily, as far as NewVisit and each method need.
type Visit struct {
	Here URL
	Game *Game // nil if the URL names none

	// At most one of these is set, and neither if the game was refused.
	Piles *Piles
	Graph *Graph
	table

	Story []Turn // the moves just made

	// Why the game or the move was refused.
	noSuchGame    error
	PileMistakes  grundy.Mistakes
	GraphMistakes graphgame.Mistakes
	Illegal       error

	you int // the visitor's side, against the computer
}

// Turn is what one player did.
type Turn struct{ Who, Did string }

// NewVisit sets up the game in a URL, and plays the move in it.
func NewVisit(a URL) *Visit {
	v := &Visit{Here: a, Game: find(a.Game)}
	if v.setUp(); v.Playable() {
		if v.Illegal = v.playOn(); v.Illegal != nil {
			v.Here = v.Resting()
		}
	}
	return v
}

func (v *Visit) setUp() {
	switch a := &v.Here; {
	case v.Game == nil:
		v.noSuchGame = typed.Mistakef("There is no game called %s. Choose one from the list.", typed.Quote(a.Game))
	case v.Game.OnPiles != nil:
		var setup grundy.Setup
		if setup, v.PileMistakes = a.Piles.Read(); !v.PileMistakes.Any() {
			v.Piles = newPiles(setup)
			v.table, a.Piles, a.Graph = v.Piles, setup.Form(), graphgame.Form{}
		}
	case a.Piles.Last == grundy.LastLoses:
		v.GraphMistakes.Graph = grundy.ErrNoMisere
	default:
		var game *graphgame.Game
		if game, v.GraphMistakes = v.Game.OnGraph.Read(a.Graph); game != nil {
			v.Graph = newGraph(game)
			v.table, a.Piles, a.Graph = v.Graph, grundy.Form{}, game.Form()
		}
	}
}

func (v *Visit) playOn() error {
	if err := v.resume(v.Here); err != nil {
		return fmt.Errorf("The position in this link cannot be played, so here is the start. %w", err)
	}
	v.you = v.mover()
	did, err := v.play(v.Here)
	switch {
	case err != nil:
		return err
	case did != "":
		v.Story = append(v.Story, Turn{v.Player(v.you), did})
	case v.Here.first == computer && !v.WithFriend():
		v.you = 1 - v.you
	}
	var replies []string // in a parity game, one side may move many times
	for !v.WithFriend() && v.mover() != v.you && !v.Over() {
		replies = append(replies, v.reply())
	}
	if replies != nil {
		v.Story = append(v.Story, Turn{v.Player(1 - v.you), strings.Join(replies, ", then ")})
	}
	return nil
}

// Playable reports whether there is a game. Without one, only a visit's fields mean anything.
func (v *Visit) Playable() bool { return v.table != nil }

// Refused reports whether the game or the move was turned down.
func (v *Visit) Refused() bool { return !v.Playable() || v.Illegal != nil }

// Refusal returns the first reason why there is no game, or nil.
func (v *Visit) Refusal() error {
	p, g := v.PileMistakes, v.GraphMistakes
	return cmp.Or(v.noSuchGame, p.Piles, p.Sets, p.Sizes, p.Set, p.Divisors, p.K, p.Base, p.Last, g.Graph, g.Weights, g.Numbers, g.Odd, g.Start)
}

// WithFriend reports whether two people share the screen, and the computer does not play.
func (v *Visit) WithFriend() bool { return v.Here.with == friend }

// Kind returns what kind of result the game has.
func (v *Visit) Kind() graphgame.Answer {
	if v.Graph != nil {
		return v.Graph.Answer
	}
	return graphgame.Grundy
}

// Player names whoever plays a side, 0 or 1.
func (v *Visit) Player(side int) string {
	switch {
	case v.WithFriend():
		return v.side(side)
	case side == v.you:
		return "You"
	default:
		return "The computer"
	}
}

func (v *Visit) hasRoles() bool { return v.Graph != nil && v.Graph.Sides != [2]string{} }

func (v *Visit) side(side int) string {
	if v.hasRoles() {
		return v.Graph.Sides[side]
	}
	return fmt.Sprint("Player ", side+1)
}

// winner returns the side that wins a position, given that one does.
func winner(mover int, outcome graphgame.Outcome) int {
	if outcome == graphgame.Win {
		return mover
	}
	return 1 - mover
}

// Headline says whose turn it is, or how the game ended.
func (v *Visit) Headline() string {
	switch {
	case !v.Over() && v.WithFriend():
		return v.side(v.mover()) + "’s turn"
	case !v.Over() && v.hasRoles():
		return "Your turn, as " + v.side(v.you)
	case !v.Over():
		return "Your turn"
	case v.Story == nil:
		return "There is no move from here"
	}
	end := v.verdict()
	switch won := winner(v.mover(), end.Outcome); {
	case v.Kind() == graphgame.Length:
		return "Done in " + words.Count(end.Value, "move")
	case end.Outcome == graphgame.Draw:
		return "A draw"
	case won == v.you && !v.WithFriend():
		return "You win"
	default:
		return v.Player(won) + " wins"
	}
}

// Afresh returns the URL of the game's start.
func (v *Visit) Afresh() URL {
	a := v.Here.Blank()
	a.Piles, a.Graph = v.Here.Piles, v.Here.Graph
	return a
}

// Resting returns the URL of the position shown, with the next move still to be made.
func (v *Visit) Resting() URL {
	a := v.Afresh()
	v.save(&a)
	return a
}

// Playing returns the URL at which a move is made.
func (v *Visit) Playing(c Choice) URL {
	a := v.Resting()
	c.write(&a)
	return a
}

// Dividing returns the URL from which the move that is sent next counts as a division.
func (v *Visit) Dividing(by int) URL {
	a := v.Resting()
	a.divide = fmt.Sprint(by)
	return a
}

// ChangingOpponent returns the URL of the position shown, against a
// friend in place of the computer, or the other way round.
func (v *Visit) ChangingOpponent() URL {
	a := v.Resting()
	if a.with, a.turn = friend, ""; v.WithFriend() {
		a.with = ""
	}
	return a
}

// Shared returns two URLs to give to someone else: the position shown,
// and the game's start. Neither shows the solver's results.
func (v *Visit) Shared() (position, start URL) {
	position, start = v.Resting(), v.Afresh()
	if v.Over() {
		position = v.Here // whose move says who won
	}
	position.shown, start.shown = nil, nil
	return position, start
}
