package grundy

import "strconv"

// Form is a game as it is typed.
type Form struct {
	Game, Piles, Set, Divisors, K, Last string
}

// What a form's Last may say of the last move.
const (
	LastWins  = "wins"
	LastLoses = "loses"
)

// Mistakes holds a [Mistake] for each field of a [Form] that was refused.
type Mistakes struct {
	Game, Piles, Set, Divisors, K, Last error
}

// Any reports whether the form was refused.
func (m Mistakes) Any() bool { return m != Mistakes{} }

// Setup is a game that is ready to play.
type Setup struct {
	Rules
	Start Position
}

// Read returns the game that f describes, which is of use only if there are no
// mistakes. Numbers that the game has no use for are ignored.
func (f Form) Read() (s Setup, wrong Mistakes) {
	if s.Family = Find(f.Game); s.Family == nil {
		return s, Mistakes{Game: mistake("There is no game called %s. Choose one from the list.", excerpt(f.Game))}
	}
	s.Start, wrong.Piles = s.Position(f.Piles)
	if s.Example.Set != "" {
		s.Set, wrong.Set = readSet(f.Set, "take", 1)
	}
	if s.Example.Divisors != "" {
		s.Divisors, wrong.Divisors = readSet(f.Divisors, "divide by", 2)
	}
	if s.Example.K != "" {
		s.K, wrong.K = readK(f.K, s.Start)
	}
	switch s.Misere = f.Last == LastLoses; {
	case s.Misere && s.Example.Last == "":
		wrong.Last = Mistake("Only Subtraction and Nim can be played so that the last one loses.")
	case !s.Misere && f.Last != LastWins && f.Last != "":
		wrong.Last = mistake("The last one either wins or loses, and %s is neither.", excerpt(f.Last))
	}
	return s, wrong
}

// readK compares k with the start only if that could be read.
func readK(typed string, start Position) (int, error) {
	numbers, err := readNumbers(typed)
	switch {
	case err != nil:
		return 0, err
	case len(numbers) > 1:
		return 0, mistake("That is %d numbers. Type just one.", len(numbers))
	case numbers[0] == 0:
		return 0, Mistake("A move must take from at least 1 pile.")
	case start.Len() > 0 && numbers[0] > start.Len():
		return 0, mistake("A move cannot take from %s when the game has only %d.", piles(numbers[0]), start.Len())
	}
	return numbers[0], nil
}

// Form returns the tidiest form that reads as s.
func (s Setup) Form() Form {
	f := Form{Game: s.Example.Game, Piles: s.Start.String(), Set: join(s.Set), Divisors: join(s.Divisors)}
	if s.K > 0 {
		f.K = strconv.Itoa(s.K)
	}
	if s.Misere {
		f.Last = LastLoses
	}
	return f
}
