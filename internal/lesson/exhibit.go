package lesson

import "lastcoin/internal/words"

// Exhibit is what stands on the board beside a question of the debrief: another
// step's figure, or else analogies.
type Exhibit struct {
	// Step is the ID of the step whose figure is shown. A Trays step gives every act's trays so far,
	// a chart gives that chart with its ink, a Play step the act's coins, and the End the takeaway.
	Step string
	// Focus, if set, is the position asked about, which a chart brings to the fore.
	Focus     Position
	Analogies []Analogy
}

// Analogy is a place outside the game where its idea is at work.
type Analogy struct {
	Drawing    Drawing
	Name, Line words.Key
}

// Drawing names an analogy's picture.
type Drawing int

// The drawings.
const (
	Chess Drawing = iota
	Calendar
	Conversation
)
