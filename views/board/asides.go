package board

import (
	"fmt"

	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
	"lastcoin/views/coins"
	"lastcoin/views/figure"
)

// PageFigure returns the tree or the curve, as the page on the board has it.
func (v View) PageFigure() figure.Figure {
	if v.Page.Aside == lesson.CurveAside {
		return v.curve().figure()
	}
	return v.Figures.(figure.Trees).Tree(figure.Chart{Prefix: "tree-", Plan: v.Plan, Words: v.Words, Tally: v.Pooled(0), OnBoard: true}, v.Page.Number)
}

func (v View) pageCaption() Caption {
	text, planned := v.Words.Text, v.Page.Caption
	c := Caption{Title: text(planned.Title), Note: text(planned.Note)}
	switch {
	case v.Page.Aside == lesson.CurveAside:
		curve := v.curve()
		c.Lead, c.Note = v.ActTitle(curve.act)+" · "+curve.count()+v.leftOut(curve.tally), curve.verdict()
	case planned.Lead.Key() == words.StripCount:
		c.Lead = v.chartCount(planned.Lead, 0)
	default:
		c.Lead = text(planned.Lead)
	}
	return c
}

// exampleCaption says whose turn it is in the game on the board, or who has won it.
func (v View) exampleCaption() Caption {
	example, game, rules := v.Example, v.Example.Play, v.HowToPlay()
	// These are by player at the rules. In the class's game, the class's comes first.
	turns, wins, side := [2]words.Key{words.ExampleFirst, words.ExampleSecond}, figure.TrayLabels, v.examplePlayer()
	versus := words.VersusComputer
	if example.ByClass {
		turns, wins = [2]words.Key{words.ClassTurn, words.VolunteerTurn}, [2]words.Key{words.ClassWon, words.ComputerWon}
		side ^= example.Seat
	}
	if example.Volunteer {
		versus, wins[1] = words.VersusVolunteer, words.VolunteerWon
	}
	c := Caption{Title: v.Words.Say(turns[side]), Lead: rules[1] + " " + rules[2]}
	switch {
	case example.Choosing():
		c.Title, c.Note = v.Words.Say(versus), v.Words.Say(words.PredictAsk)
	case game.Over():
		c.Title = v.Words.Say(wins[side])
	}
	if example.ComputerMoved() {
		c.Note = v.Words.Text(words.HouseTook.With(game.Notation().Say(game.LastMove())))
	}
	return c
}

// coinsInRow suits the shape of the stage.
const coinsInRow = 10

// RowLength returns how many coins to lay in a row of the game on the board.
// Several piles get one row each, or they would run together.
func RowLength(game lesson.Game) int {
	if game.Start.Len() > 1 {
		return coins.Widest(game.Start)
	}
	return figure.RowLength(game.Rules, game.Start.Total(), coinsInRow)
}

// examplePlayer returns the mover in the game on the board, or its winner.
func (v View) examplePlayer() lesson.Player {
	if game := v.Example.Play; game.Over() {
		return game.Winner()
	}
	return v.Example.Play.Mover()
}

// noteID changes whenever the pen should write its note afresh.
func (v View) noteID() string {
	switch {
	case v.Page != nil:
		return fmt.Sprint(v.Page.Aside, v.Page.Number)
	case v.Example != nil:
		return fmt.Sprint("game", v.Example.Play.Played())
	}
	return v.Step.ID
}

// keepsFooter reports whether notes come and go under one figure, which should keep its size.
func (v View) keepsFooter() bool { return v.Page != nil || v.Example != nil && v.Example.ByClass }
