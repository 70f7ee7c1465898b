package explore

import (
	"fmt"
	"slices"
	"strconv"

	"lastcoin/internal/explore/graphgame"
	"lastcoin/internal/i18n"
	"lastcoin/internal/words"
)

// Choice is a move that can be made now. Its words are worked out only if they
// are wanted, because a position may have thousands of moves.
type Choice struct {
	move
	Good    bool // it wins or, if no move does, makes the best of a game that is not lost
	By      int  // how far it lowers a weight
	verdict graphgame.Verdict
}

type move interface {
	// Label tells the move from the others in a few characters.
	Label() string
	// Order words the move, such as "Delete B".
	Order() string
	write(*URL)
}

// Choices returns every move that can be made now.
func (v *Visit) Choices() []Choice { return v.choices() }

// GoodChoices returns the moves that perfect play would make, or none from a lost
// position. The quickest come first: a move that only keeps a win can go round for ever.
func (v *Visit) GoodChoices() []Choice {
	good := slices.DeleteFunc(v.choices(), func(c Choice) bool { return !c.Good })
	slices.SortStableFunc(good, func(a, b Choice) int { return a.verdict.Moves - b.verdict.Moves })
	return good
}

var outcomes = map[graphgame.Outcome]string{graphgame.Lose: "lose", graphgame.Draw: "draw", graphgame.Win: "win"}

// Value returns the result for the position shown, as a number or one word.
func (v *Visit) Value() string { return v.worth(v.verdict(), v.mover()) }

// Worth returns the result after a move, for the player who makes it, in a word or two.
func (v *Visit) Worth(c Choice) string {
	if v.Kind() == graphgame.Result && c.verdict.Outcome != graphgame.Draw {
		return fmt.Sprint(outcomes[c.verdict.Outcome], " in ", c.verdict.Moves)
	}
	return v.worth(c.verdict, v.mover())
}

func (v *Visit) worth(verdict graphgame.Verdict, mover int) string {
	switch v.Kind() {
	case graphgame.Result:
		return outcomes[verdict.Outcome]
	case graphgame.Winner:
		return v.side(winner(mover, verdict.Outcome))
	default:
		return strconv.Itoa(verdict.Value)
	}
}

// IsTrap reports whether whoever is to move loses against perfect play.
func (v *Visit) IsTrap() bool { return v.verdict().Outcome == graphgame.Lose }

// Misere reports whether the last move loses.
func (v *Visit) Misere() bool { return v.Piles != nil && v.Piles.game.Misere }

// Verdict says what the result means.
func (v *Visit) Verdict() string {
	switch verdict := v.verdict(); {
	case v.Kind() == graphgame.Length:
		return fmt.Sprintf("With perfect play from here, the whole game lasts %s.", words.Count(verdict.Value, "move"))
	case v.Kind() == graphgame.Winner:
		return v.Value() + " wins from here, with perfect play."
	case verdict.Outcome == graphgame.Draw:
		return "Neither player can force a win from here."
	case v.Kind() == graphgame.Result && v.Over():
		return "Whoever is to move here has lost."
	case v.Kind() == graphgame.Result && v.IsTrap():
		return fmt.Sprintf("Whoever is to move here loses within %s, counting both players’.", words.Count(verdict.Moves, "move"))
	case v.Kind() == graphgame.Result:
		return fmt.Sprintf("Whoever is to move here can win within %s, counting both players’.", words.Count(verdict.Moves, "move"))
	case v.IsTrap():
		return "A trap: whoever is to move here loses against perfect play."
	case v.Over():
		return "Not a trap: whoever is to move here has already won."
	default:
		return "Not a trap: whoever is to move here can force a win."
	}
}

// Mex shows where a Sprague-Grundy value comes from.
type Mex struct {
	// Slots holds the moves that lead to each value, from 0 up. It is nil if there is no move.
	Slots   [][]Choice
	Gap     int // the first empty slot, which is the value
	Working string
}

// Mex sorts the moves by the values that they lead to.
func (v *Visit) Mex() Mex {
	m := Mex{Gap: v.verdict().Value}
	for _, c := range v.choices() {
		for len(m.Slots) <= max(c.verdict.Value, m.Gap) {
			m.Slots = append(m.Slots, nil)
		}
		m.Slots[c.verdict.Value] = append(m.Slots[c.verdict.Value], c)
	}
	var reached []int
	for value, slot := range m.Slots {
		if slot != nil {
			reached = append(reached, value)
		}
	}
	switch len(reached) {
	case 0:
		m.Working = fmt.Sprintf("A position with no move has the value %d.", m.Gap)
	case 1:
		m.Working = fmt.Sprintf("One move can reach the value %d. Counting from 0, the first number missing is %d.", reached[0], m.Gap)
	default:
		m.Working = fmt.Sprintf("One move can reach the values %s. Counting from 0, the first number missing is %d.", listNumbers(reached), m.Gap)
	}
	return m
}

// Place is the result for a game that starts with the token on one vertex.
type Place struct {
	Name, Worth string
	Next        string // where its owner should move the token, if anything helps
	Trap        bool
}

// Places returns the result at every vertex, or nil if the game has no such result.
func (v *Visit) Places() []Place {
	if v.Graph == nil {
		return nil
	}
	var places []Place
	names := v.Graph.Graph.Names
	for vertex, p := range v.Graph.game.Places() {
		verdict := graphgame.Verdict{Outcome: p.Outcome, Moves: p.Moves}
		place := Place{Name: names[vertex], Worth: v.worth(verdict, p.Mover)}
		if v.Kind() == graphgame.Result {
			place.Worth, place.Trap = v.Worth(Choice{verdict: verdict}), p.Outcome == graphgame.Lose
		}
		if p.Next != graphgame.None {
			place.Next = names[p.Next]
		}
		places = append(places, place)
	}
	return places
}

// listNumbers writes rising numbers, with any long run of them as "3 to 9".
func listNumbers(numbers []int) string {
	const longRun = 4
	var items []string
	for len(numbers) > 0 {
		run := 1
		for run < len(numbers) && numbers[run] == numbers[0]+run {
			run++
		}
		if run >= longRun {
			items, numbers = append(items, fmt.Sprint(numbers[0], " to ", numbers[run-1])), numbers[run:]
		} else {
			items, numbers = append(items, strconv.Itoa(numbers[0])), numbers[1:]
		}
	}
	return i18n.And(items).String()
}
