package lesson

import (
	"slices"

	"lastcoin/internal/words"
)

// Samples returns the values with which a teacher is shown how their own wording reads.
func (p *Plan) Samples() words.Samples {
	game := p.NewGame(1)
	best, _ := WinningMove(p.Rules, game.Start)
	moves, notation := slices.Collect(Moves(p.Rules, game.Start)), game.Notation()
	return words.Samples{Planned: p.Phrases(), Quantities: map[words.Quantity]any{
		words.ActOnePile:  Spoken(p.Start(0)),
		words.ActTwoPile:  Spoken(game.Start),
		words.ActTwoTake:  notation.Say(best),
		words.ActTwoTrap:  Spoken(best.From(game.Start)),
		words.ActTwoCoins: best.Take,
		words.LargestTake: notation.Say(moves[len(moves)-1]),
	}}
}

// Phrases lists the phrases that the plan holds, with their values.
func (p *Plan) Phrases() []words.Phrase {
	phrases, polls := slices.Clone(p.HowToPlay[:]), slices.Clone(p.Check[:])
	for _, step := range p.Steps {
		c := step.Caption
		phrases = append(phrases, c.Title, c.Lead, c.Note, c.Method, step.Question)
		if vote := p.Votes[step.ID]; vote != nil {
			polls = append(polls, &vote.Poll)
		}
	}
	for _, page := range p.AllPages() {
		phrases = append(phrases, page.Caption.Title, page.Caption.Lead, page.Caption.Note)
	}
	for _, poll := range polls {
		phrases = append(phrases, poll.Topic)
		for _, version := range poll.Versions {
			phrases = append(phrases, version.Ask, version.Reason, version.Choices[0].Label)
		}
	}
	return slices.DeleteFunc(phrases, words.Phrase.IsZero)
}
