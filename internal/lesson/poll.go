package lesson

import (
	"math/bits"
	"slices"

	"lastcoin/internal/i18n"
	"lastcoin/internal/words"
)

// Poll is a question with choices, which each student answers on their own screen.
// The prediction, a vote and each question of the check are all polls.
//
// Answers are stored by the poll's ID and the choices' places. A poll whose
// versions or choices change therefore needs a new ID.
type Poll struct {
	ID       string
	Several  bool      // an answer may hold more than one choice
	Versions []Version // dealt in turn, so that neighbours can get different numbers

	Topic   words.Phrase // names a question of the check, whatever its numbers
	Columns int          // of buttons in a row, if their layout matters
	// Knows reports whether a fictional classmate can tell that a right choice is right.
	Knows func(l Learner, right Choice) bool
}

// Version is a poll as one student gets it.
type Version struct {
	Ask     words.Phrase
	Choices []Choice
	Reason  words.Phrase // for the right answer, in one line
}

// Choice is one button of a poll.
type Choice struct {
	Value    string       // what the button sends
	Label    words.Phrase // unless it is a number or a position
	Position Position     // if it is one
	Right    bool         // by the solver

	Says i18n.Message // in place of Label, in the answer to a [Prompt]
	Why  i18n.Message // it is right or wrong, for a student who works alone
}

// Text returns what the button says.
func (c Choice) Text(book *words.Book) string {
	switch {
	case !c.Label.IsZero():
		return book.Text(c.Label)
	case !c.Says.IsZero():
		return book.Language().Say(c.Says)
	case c.Position.Len() > 0:
		return c.Position.String()
	}
	return c.Value
}

// Picks is a set of a version's choices, by their places. There are fewer than 64.
type Picks int64

// Pick returns the set of one choice.
func Pick(choice int) Picks { return 1 << choice }

// Has reports whether a choice is in the set.
func (p Picks) Has(choice int) bool { return p&Pick(choice) != 0 }

// First returns the earliest choice in a set that is not empty.
func (p Picks) First() int { return bits.TrailingZeros64(uint64(p)) }

// Version returns what the nth student to join is asked.
func (p *Poll) Version(nth int) *Version { return &p.Versions[nth%len(p.Versions)] }

// Find returns the place of the choice with a value.
func (v *Version) Find(value string) (choice int, found bool) {
	choice = slices.IndexFunc(v.Choices, func(c Choice) bool { return c.Value == value })
	return choice, choice >= 0
}

// Right returns the right choices.
func (v *Version) Right() (right Picks) {
	for i, choice := range v.Choices {
		if choice.Right {
			right |= Pick(i)
		}
	}
	return right
}

// KnownFrom returns a [Poll.Knows] that holds for whoever sees how to win from p.
func KnownFrom(p Position) func(Learner, Choice) bool {
	return func(l Learner, _ Choice) bool { return l.Sees(p) }
}

// SeatVersion asks which player can force a win from start.
func SeatVersion(r Rules, start Position, ask, reason words.Phrase) Version {
	choices := seatChoices()
	choices[Favourite(r, start)].Right = true
	return Version{Ask: ask, Choices: choices, Reason: reason}
}

// Prediction asks which seat a student would rather have in the next act. It is the same in every lesson.
var Prediction = &Poll{ID: "predict", Versions: []Version{{Ask: words.PredictAsk.With(), Choices: seatChoices()}}}

// seatChoices has each [Player] at its own index.
func seatChoices() []Choice {
	return []Choice{
		First:  {Value: First.String(), Label: words.PredictFirst.With()},
		Second: {Value: Second.String(), Label: words.PredictSecond.With()},
	}
}
