package grundy

import (
	"iter"
	"slices"
)

// Family is one of the explorer's games on piles, before its numbers are chosen.
type Family struct {
	Name   string
	Credit string // whose game it is
	// Example is a game worth opening on. The fields that it fills are those the family has.
	Example Form
	Limits  Limits
	// PileNotes say how each pile differs, in a game whose piles are not alike.
	PileNotes []string

	move  string // what a move is, with {set}, {k} and so on to be filled in
	end   string // who wins, unless that is simply whoever moves last
	moves func(Rules, Position) iter.Seq[Position]
	foul  func(Rules, Move) string // explains why a move is illegal; moves alone decides whether it is
	shape func(Position) error     // if set, refuses piles that are no position of the game; their order then matters

	floor    int  // the smallest pile there can be
	roundsUp bool // a division need not be exact
}

// The limits keep the slowest request to a few hundred thousand moves.
var (
	onePile   = Limits{Fewest: 1, Coins: []int{200}}
	fewMoves  = Limits{Fewest: 1, Coins: []int{50, 50, 31, 15, 11, 9, 7}}
	manyMoves = Limits{Fewest: 2, Coins: []int{31, 15, 9, 6, 4}}
	twoPiles  = Limits{Fewest: 2, Coins: []int{50}, InAll: true}

	// ListedSetLimits hold for Hypergraph Nim when its sets are listed, not given by size.
	ListedSetLimits = Limits{Fewest: 2, Coins: []int{31, 11, 6, 4, 3, 2}}
)

const (
	byBoros   = "Studied by Boros, Gurvich, Ho, Makino and Mursic."
	byGurvich = "Studied by Gurvich, Heubach, Ho and Chikin."
)

// Families lists the games on piles. It must not be modified.
var Families = []*Family{
	Subtraction,
	Nim,
	{
		Name: "Wythoff’s game", Example: Form{Game: "wythoff", Piles: "9, 12"}, Limits: Limits{Fewest: 2, Coins: []int{50}},
		move:   "Take as many coins as you like from one pile, or the same number from both.",
		Credit: "Willem Wythoff’s game, from 1907.",
		moves:  Rules.wythoffMoves, foul: Rules.wythoffFoul,
	},
	Chomp,
	{
		Name: "Moore’s Nim", Example: Form{Game: "moore", Piles: "3, 5, 6, 7", K: "2"}, Limits: manyMoves,
		move:   "Take as many coins as you like from at least 1 pile and at most {k}.",
		Credit: "E. H. Moore’s game, from 1910.",
		moves:  Rules.mooreMoves, foul: Rules.mooreFoul,
	},
	{
		Name: "Exact Nim", Example: Form{Game: "exact", Piles: "2, 4, 5, 7", K: "2"}, Limits: manyMoves,
		move:   "Take at least one coin from each of exactly {k}.",
		Credit: byBoros,
		moves:  Rules.exactMoves, foul: Rules.exactFoul,
	},
	{
		Name: "Exact slow Nim", Example: Form{Game: "slow", Piles: "3, 4, 6", K: "2"}, Limits: fewMoves,
		move:   "Take exactly one coin from each of exactly {k}.",
		Credit: byGurvich,
		moves:  Rules.slowMoves, foul: Rules.slowFoul,
	},
	{
		Name: "Slow Moore’s Nim", Example: Form{Game: "slow-moore", Piles: "3, 4, 6", K: "2"}, Limits: fewMoves,
		move:   "Take exactly one coin from each of at least 1 pile and at most {k}.",
		Credit: byGurvich,
		moves:  Rules.slowMooreMoves, foul: Rules.slowMooreFoul,
	},
	{
		Name: "Hypergraph Nim", Example: Form{Game: "hypergraph", Piles: "3, 5, 4, 2", Sets: "AB, BC, D"},
		Limits: Limits{Fewest: 2, Coins: []int{31, 15, 9, 6, 4, 3}},
		move:   "Choose {sets}, and take at least one coin from each pile chosen.",
		Credit: byBoros,
		moves:  Rules.hypergraphMoves, foul: Rules.hypergraphFoul,
	},
	{
		Name: "Mixed-base Nim", Example: Form{Game: "mixed-base", Piles: "4, 7, 10", Base: "3, 2, 5"}, Limits: manyMoves,
		move:   "Take from any piles. Written in base {base}, the total taken must end in as many zeros as the take that ends in the fewest.",
		Credit: "Yuki Irie’s game.",
		moves:  Rules.mixedBaseMoves, foul: Rules.mixedBaseFoul,
	},
	{
		Name: "Josephus Nim", Example: Form{Game: "josephus", Piles: "12, 3"}, Limits: Limits{Fewest: 2, Coins: []int{50}},
		PileNotes: []string{"each weighs 1", "each weighs −2"},
		move:      "A coin in A weighs 1, and a coin in B weighs −2. Take coins from one pile, weighing at most half the total weight, rounded down.",
		Credit:    "Shoei Takahashi’s game, solved with Manabe, Murakami and Miyadera.",
		moves:     Rules.josephusMoves, foul: Rules.josephusFoul,
	},
	{
		Name: "i-Mark", Example: Form{Game: "imark", Piles: "20", Set: "1", Divisors: "2"}, Limits: onePile,
		move:   "Take {set} from the pile, or divide it by {divisors} if that goes exactly and the pile is not empty.",
		Credit: "Éric Sopena’s game, after Berlekamp and Buhler’s Mark.",
		moves:  Rules.stepMoves, foul: Rules.stepFoul,
	},
	{
		Name: "Subtraction-division", Example: Form{Game: "division", Piles: "30", Set: "1", Divisors: "2"}, Limits: onePile,
		move:   "Take {set} from the pile, leaving at least 1, or divide it by {divisors} and round up. Play ends at 1.",
		Credit: "Studied by Elizabeth Kupin.",
		moves:  Rules.stepMoves, foul: Rules.stepFoul, floor: 1, roundsUp: true,
	},
	{
		Name: "Yama Nim", Example: Form{Game: "yama", Piles: "6, 10"}, Limits: twoPiles,
		move:   "Take at least 2 coins from one pile, and add 1 to the other.",
		Credit: "Takahiro Yamashita’s game.",
		moves:  Rules.yamaMoves, foul: Rules.yamaFoul,
	},
	{
		Name: "Triangular Nim", Example: Form{Game: "triangular", Piles: "5, 10"}, Limits: twoPiles,
		move:   "Take at least 2 coins from one pile, and add at least 1 to the other, but fewer than you took.",
		Credit: "Shun-ichi Kimura and Takahiro Yamashita’s game.",
		moves:  Rules.triangularMoves, foul: Rules.triangularFoul,
	},
	{
		Name: "Sharing Nim", Example: Form{Game: "sharing", Piles: "1, 4, 10"}, Limits: Limits{Fewest: 3, Coins: []int{31}},
		move:   "Move some coins from one pile to a smaller one, which may not end up the larger of the two.",
		Credit: "Studied by Nhan Bao Ho.",
		moves:  Rules.sharingMoves, foul: Rules.sharingFoul,
	},
	{
		Name: "Common divisor Nim", Example: Form{Game: "divisor", Piles: "4, 8, 10"}, Limits: fewMoves,
		move:   "Take from one pile a number of coins that divides every pile. Any number divides an empty pile.",
		Credit: "From Albert, Nowakowski and Wolfe’s Lessons in Play.",
		moves:  Rules.divisorMoves, foul: Rules.divisorFoul,
	},
}

// Subtraction is the family of the lesson's own game, which is its example.
var Subtraction = &Family{
	Name: "Subtraction", Example: Form{Game: "subtraction", Piles: "21", Set: "1, 2, 3", Last: LastLoses},
	Limits: Limits{Fewest: 1, Coins: []int{200, 50, 31, 15, 11, 9, 7}},
	move:   "Take {set} from {pile}.",
	Credit: "A traditional game.",
	moves:  Rules.subtractionMoves, foul: Rules.subtractionFoul,
}

// Nim is the game that a binary sum explains.
var Nim = &Family{
	Name: "Nim", Example: Form{Game: "nim", Piles: "3, 4, 5", Last: LastWins}, Limits: fewMoves,
	move:   "Take as many coins as you like from one pile.",
	Credit: "A traditional game, which Charles Bouton solved in 1901.",
	moves:  Rules.nimMoves, foul: Rules.nimFoul,
}

// Find returns the family that a form calls game, or nil.
func Find(game string) *Family {
	if i := slices.IndexFunc(Families, func(f *Family) bool { return f.Example.Game == game }); i >= 0 {
		return Families[i]
	}
	return nil
}
