package grundy

import (
	"iter"
	"slices"
)

// Family is one of the explorer's games, before its numbers are chosen.
type Family struct {
	Name string
	// Example is a game worth opening on. The fields that it fills are those the family has.
	Example Form
	Limits  Limits

	move  string // what a move is, with {set}, {divisors} and {k} to be filled in
	moves func(Rules, Position) iter.Seq[Position]
	foul  func(Rules, Move) string // words a refusal; only moves decides it

	floor    int  // the smallest pile there can be
	roundsUp bool // a division need not be exact
}

// The limits keep the slowest request to a few hundred thousand moves.
var (
	onePile   = Limits{Fewest: 1, Coins: []int{200}}
	fewMoves  = Limits{Fewest: 1, Coins: []int{50, 50, 31, 15, 11, 9, 7}}
	manyMoves = Limits{Fewest: 2, Coins: []int{31, 15, 9, 6, 4}}
	twoPiles  = Limits{Fewest: 2, Coins: []int{50}, InAll: true}
)

// Families lists the explorer's games. It must not be modified.
var Families = []*Family{
	Subtraction,
	Nim,
	{
		Name: "Moore’s Nim", Example: Form{Game: "moore", Piles: "3, 5, 6, 7", K: "2"}, Limits: manyMoves,
		move:  "Take as many coins as you like from at least 1 pile and at most {k}.",
		moves: Rules.mooreMoves, foul: Rules.mooreFoul,
	},
	{
		Name: "Exact Nim", Example: Form{Game: "exact", Piles: "2, 4, 5, 7", K: "2"}, Limits: manyMoves,
		move:  "Take at least one coin from each of exactly {k}.",
		moves: Rules.exactMoves, foul: Rules.exactFoul,
	},
	{
		Name: "Exact slow Nim", Example: Form{Game: "slow", Piles: "3, 4, 6", K: "2"}, Limits: fewMoves,
		move:  "Take exactly one coin from each of exactly {k}.",
		moves: Rules.slowMoves, foul: Rules.slowFoul,
	},
	{
		Name: "i-Mark", Example: Form{Game: "imark", Piles: "20", Set: "1", Divisors: "2"}, Limits: onePile,
		move:  "Take {set} from the pile, or divide it by {divisors} if that goes exactly and the pile is not empty.",
		moves: Rules.stepMoves, foul: Rules.stepFoul,
	},
	{
		Name: "Subtraction-division", Example: Form{Game: "division", Piles: "30", Set: "1", Divisors: "2"}, Limits: onePile,
		move:  "Take {set} from the pile, leaving at least 1, or divide it by {divisors} and round up. Play ends at 1.",
		moves: Rules.stepMoves, foul: Rules.stepFoul, floor: 1, roundsUp: true,
	},
	{
		Name: "Yama Nim", Example: Form{Game: "yama", Piles: "6, 10"}, Limits: twoPiles,
		move:  "Take at least 2 coins from one pile, and add 1 to the other.",
		moves: Rules.yamaMoves, foul: Rules.yamaFoul,
	},
	{
		Name: "Triangular Nim", Example: Form{Game: "triangular", Piles: "5, 10"}, Limits: twoPiles,
		move:  "Take at least 2 coins from one pile, and add at least 1 to the other, but fewer than you took.",
		moves: Rules.triangularMoves, foul: Rules.triangularFoul,
	},
	{
		Name: "Sharing Nim", Example: Form{Game: "sharing", Piles: "1, 4, 10"}, Limits: Limits{Fewest: 3, Coins: []int{31}},
		move:  "Move some coins from one pile to a smaller one, which may not end up the larger of the two.",
		moves: Rules.sharingMoves, foul: Rules.sharingFoul,
	},
	{
		Name: "Common divisor Nim", Example: Form{Game: "divisor", Piles: "4, 8, 10"}, Limits: fewMoves,
		move:  "Take from one pile a number of coins that divides every pile. Any number divides an empty pile.",
		moves: Rules.divisorMoves, foul: Rules.divisorFoul,
	},
}

// Subtraction is the family of the lesson's own game, which is its example.
var Subtraction = &Family{
	Name: "Subtraction", Example: Form{Game: "subtraction", Piles: "21", Set: "1, 2, 3", Last: LastLoses}, Limits: onePile,
	move:  "Take {set} from the pile.",
	moves: Rules.stepMoves, foul: Rules.stepFoul,
}

// Nim is the game that a binary sum explains.
var Nim = &Family{
	Name: "Nim", Example: Form{Game: "nim", Piles: "3, 4, 5", Last: LastWins}, Limits: fewMoves,
	move:  "Take as many coins as you like from one pile.",
	moves: Rules.nimMoves, foul: Rules.nimFoul,
}

// Find returns the family that a form calls game, or nil.
func Find(game string) *Family {
	if i := slices.IndexFunc(Families, func(f *Family) bool { return f.Example.Game == game }); i >= 0 {
		return Families[i]
	}
	return nil
}
