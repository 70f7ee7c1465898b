package graphgame

import (
	"cmp"
	"slices"
)

// Family is one of the explorer's games on graphs, before its graph is chosen.
type Family struct {
	Name   string
	Credit string // whose game it is
	// Example is a game worth opening on. The fields that it fills are those the family has.
	Example Form
	Graphs  []string // other graphs worth trying
	Move    string   // what a move is
	Fits    string   // which graphs are sure to be within the limits of a search
	Answer  Answer
	Sides   [2]string // their names, if their aims or moves differ
	Arrows  bool
	// EdgeMarks says that the game keeps a number for each edge. Otherwise any weights are the vertices'.
	EdgeMarks bool

	end        string // who wins, unless whoever cannot move loses
	fallsApart bool   // its value is the nim-sum of its connected parts'
	start      func(*Game)
	moves      func(*Game, Position) moves
	ending     func(*Game, Position) Verdict // of a position with no move, unless that loses
	solve      func(*search) func(Position) Verdict
	places     func(*Game) []Place
	describe   func(*Game, Position, Option, Tense) string
	draw       func(*Game, Position, *Board) // corrects a board on which what is gone takes its edges with it
}

// End says who wins.
func (f *Family) End() string { return cmp.Or(f.end, "Whoever cannot move loses.") }

// HasToken reports whether a token moves about the graph.
func (f *Family) HasToken() bool { return f.Example.Start != "" }

func (f *Family) sided() bool { return f.Sides != [2]string{} }

var (
	largeGraphs = []string{"path:7", "cycle:9", "complete:5", "star:6", "wheel:7", "grid:3x4", "bipartite:3x4", "cube", "petersen", "path:4, cycle:5"}
	smallGraphs = []string{"path:5", "cycle:5", "complete:4", "star:5", "wheel:5", "grid:2x3", "bipartite:2x3", "cube"}
)

// Families lists the games on graphs. It must not be modified.
var Families = []*Family{
	{
		Name: "Grim", Credit: "Adams, Dixon, Elder, Peabody, Vega and Willis’s game.",
		Example: Form{Game: "grim", Graph: "AB, BC, AC, CD, DE, EF, FG, EG, GH"}, Graphs: largeGraphs,
		Move:  "Delete a vertex. Any vertex that is left with no edge goes too.",
		Fits:  "Any path or cycle fits, and any graph of up to 14 vertices.",
		start: (*Game).grimStart, moves: (*Game).grimMoves, solve: byMex, fallsApart: true, describe: (*Game).describeDeletion,
	},
	{
		Name: "Node Kayles", Credit: "Thomas Schaefer’s game, after Dudeney’s Kayles.",
		Example: Form{Game: "kayles", Graph: "grid:3x4"}, Graphs: largeGraphs,
		Move:  "Delete a vertex and its neighbours.",
		Fits:  "Any path or cycle fits, and any graph of up to 14 vertices.",
		moves: (*Game).kaylesMoves, solve: byMex, fallsApart: true, describe: (*Game).describeDeletion,
	},
	{
		Name: "Nim on graphs", Credit: "Masahiko Fukuyama’s game.",
		Example: Form{Game: "edge-nim", Graph: "AB, BC, CD, AD, AC", Weights: "3, 2, 4, 2, 1", Start: "A"}, Graphs: smallGraphs, EdgeMarks: true,
		Move:  "Move the token along an edge, and lower that edge’s weight. An edge at 0 is gone.",
		Fits:  "Any 14 edges of weight 1 fit, and any 3 edges of any weight.",
		moves: (*Game).edgeNimMoves, solve: byMex, describe: (*Game).describeEdgeNim, draw: (*Game).drawEdgeNim,
	},
	{
		Name: "Vertex Nim", Credit: "Éric Duchêne and Gabriel Renault’s game. Staying put on a lone vertex is our reading of it.",
		Example: Form{Game: "vertex-nim", Graph: "cycle:5", Weights: "2, 3, 1, 2, 1", Start: "A"}, Graphs: smallGraphs,
		Move: "Lower the weight of the token’s vertex, then move to a neighbour, or stay if none is left. " +
			"A vertex at 0 is removed, and its neighbours are joined to each other.",
		Fits:  "Any 12 vertices of weight 1 fit, and any 3 vertices of any weight.",
		moves: (*Game).vertexNimMoves, solve: byMex, describe: (*Game).describeVertexNim, draw: (*Game).drawVertexNim,
	},
	{
		Name: "Geography", Credit: "A word game, which Thomas Schaefer studied on graphs.",
		Example: Form{Game: "geography", Graph: "AB, AC, BD, CB, CE, DE, DF, EG, FG, GH, HF", Start: "A"}, Graphs: largeGraphs[:9], Arrows: true,
		Move:  "Move the token along an arrow, to a vertex that it has not visited.",
		Fits:  "Any graph of up to 12 vertices fits.",
		moves: (*Game).geographyMoves, solve: byMex, describe: (*Game).describeStep,
	},
	{
		Name: "A token on arrows", Credit: "Studied by Cedric Smith, and by Aviezri Fraenkel.",
		Example: Form{Game: "loops", Graph: "AB, AE, BC, CD, DB, DF, EF, FG, CH, HA, HE", Start: "A"}, Graphs: []string{"path:6", "cycle:5", "AB, BC, CA, CD", "AB, BA, BC, CD"},
		Arrows: true, Answer: Result,
		Move: "Move the token along any arrow.", end: "Whoever cannot move loses, and endless play is a draw.",
		moves: (*Game).loopsMoves, solve: byRounds, places: (*Game).loopsPlaces, describe: (*Game).describeStep,
	},
	{
		Name: "The triangle race", Credit: "A strong Ramsey game, of the kind that Frank Harary introduced.",
		Example: Form{Game: "triangle", Graph: "complete:5"}, Graphs: []string{"complete:3", "complete:4", "complete:5", "wheel:5", "wheel:6"},
		EdgeMarks: true, Answer: Result, Sides: [2]string{"Player 1", "Player 2"},
		Move: "Claim an edge.", end: "The first with a triangle of their own wins. If the edges run out, it is a draw.",
		Fits:  "Any 10 edges fit, and so the complete graph on 5 points does.",
		moves: (*Game).triangleMoves, ending: (*Game).triangleEnding, solve: byMinimax, describe: (*Game).describeClaim, draw: (*Game).drawTriangle,
	},
	{
		Name: "The transversal game", Credit: "Csilla Bujtás, Michael Henning and Zsolt Tuza’s game.",
		Example: Form{Game: "transversal", Graph: "AB, BC, CD, BE, BF, DG, DH, CI, IJ"}, Graphs: largeGraphs,
		Answer: Length, Sides: [2]string{"Hitter", "Staller"},
		Move: "Choose a vertex that hits an edge not yet hit, until all are.", end: "Hitter moves first, and wants few moves. Staller wants many.",
		Fits:  "Any graph of up to 14 vertices fits.",
		moves: (*Game).transversalMoves, ending: (*Game).transversalEnding, solve: byMinimax, describe: (*Game).describeChoice, draw: (*Game).drawTransversal,
	},
	{
		Name: "A parity game", Credit: "From the work of Emerson and Jutla, and of Mostowski.",
		Example: Form{Game: "parity", Graph: "AB, AD, BC, BA, CA, CF, DE, ED, EF, FE, FC", Numbers: "2, 1, 4, 3, 2, 0", Odd: "B, D, E", Start: "A"},
		Graphs:  []string{"cycle:5", "complete:4", "wheel:5", "grid:2x3", "cube"},
		Arrows:  true, Answer: Winner, Sides: [2]string{"Even", "Odd"},
		Move:  "The owner of the token’s vertex moves it along an arrow. Even owns the circles, and Odd the squares.",
		end:   "When a vertex repeats, Even wins if the greatest number on the cycle is even, and Odd if it is odd.",
		Fits:  "Any graph of up to 7 vertices fits.",
		moves: (*Game).parityMoves, ending: (*Game).parityEnding, solve: byMinimax, places: (*Game).parityPlaces,
		describe: (*Game).describeStep, draw: (*Game).drawParity,
	},
}

// Find returns the family that a form calls game, or nil.
func Find(game string) *Family {
	if i := slices.IndexFunc(Families, func(f *Family) bool { return f.Example.Game == game }); i >= 0 {
		return Families[i]
	}
	return nil
}
