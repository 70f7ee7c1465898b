package grundy

import (
	"slices"
	"strconv"
	"strings"

	"lastcoin/internal/typed"
)

// Form is a game as it is typed.
type Form struct {
	Game, Piles, Set, Divisors, K, Sets, Sizes, Base, Last string
}

// What a form's Last may say of the last move.
const (
	LastWins  = "wins"
	LastLoses = "loses"
)

// ErrNoMisere refuses to let the last move lose, in a game that is not played so.
var ErrNoMisere = typed.Mistakef("Only Subtraction and Nim can be played so that the last one loses.")

// Mistakes holds an error for each field of a [Form] that was refused.
type Mistakes struct {
	Game, Piles, Set, Divisors, K, Sets, Sizes, Base, Last error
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
		return s, Mistakes{Game: typed.Mistakef("There is no game called %s. Choose one from the list.", typed.Quote(f.Game))}
	}
	has := s.Example
	bySize := has.Sets != "" && strings.TrimSpace(f.Sizes) != ""
	if has.Sets != "" && !bySize {
		s.Sets, wrong.Sets = readPileSets(f.Sets) // before the piles, whose limits depend on it
	}
	s.Start, wrong.Piles = s.Position(f.Piles)
	if len(s.Sets) > 0 && wrong.Piles == nil {
		wrong.Sets = checkPileSets(s.Sets, s.Start)
	}
	if bySize {
		s.Sizes, wrong.Sizes = readSizes(f.Sizes, s.Start)
		if strings.TrimSpace(f.Sets) != "" {
			wrong.Sets = typed.Mistakef("There are both sets and sizes. Empty one of the two.")
		}
	}
	if has.Set != "" {
		s.Set, wrong.Set = readSet(f.Set, "take", 1)
	}
	if has.Divisors != "" {
		s.Divisors, wrong.Divisors = readSet(f.Divisors, "divide by", 2)
	}
	if has.K != "" {
		s.K, wrong.K = readK(f.K, s.Start)
	}
	if has.Base != "" {
		s.Base, wrong.Base = readBase(f.Base)
	}
	switch s.Misere = f.Last == LastLoses; {
	case s.Misere && has.Last == "":
		wrong.Last = ErrNoMisere
	case !s.Misere && f.Last != LastWins && f.Last != "":
		wrong.Last = typed.Mistakef("The last one either wins or loses, and %s is neither.", typed.Quote(f.Last))
	}
	return s, wrong
}

// Form returns the tidiest form that reads as s.
func (s Setup) Form() Form {
	f := Form{
		Game: s.Example.Game, Piles: s.Start.String(), Set: typed.Join(s.Set), Divisors: typed.Join(s.Divisors),
		Sets: strings.Join(setNames(s.Sets), ", "), Sizes: typed.Join(s.Sizes), Base: typed.Join(s.Base),
	}
	if s.K > 0 {
		f.K = strconv.Itoa(s.K)
	}
	if s.Misere {
		f.Last = LastLoses
	}
	return f
}

// readSet reads the numbers to take or to divide by, and puts them in order. It refuses a
// number below least, with which a move would change nothing and play would never end.
func readSet(list, verb string, least int) ([]int, error) {
	set, err := typed.Numbers(list)
	if err != nil {
		return nil, err
	}
	slices.Sort(set)
	set = slices.Compact(set)
	if set[0] < least {
		return nil, typed.Mistakef("To %s %d is not a move. Use numbers from %d up.", verb, set[0], least)
	}
	return set, checkSetLimits(list, set)
}

func readBase(list string) (Base, error) {
	base, err := typed.Numbers(list)
	if err != nil {
		return nil, err
	}
	if least := slices.Min(base); least < 2 {
		return nil, typed.Mistakef("Nothing can be written in base %d. Use numbers from 2 up.", least)
	}
	return base, checkSetLimits(list, base)
}

func checkSetLimits(list string, set []int) error {
	switch largest := slices.Max(set); {
	case largest > MaxSetMember:
		return typed.BlameThousands(list, typed.Mistakef("%d is too large: the limit is %d.", largest, MaxSetMember))
	case len(set) > MaxSetSize:
		return typed.Mistakef("That is %d numbers, and the limit is %d.", len(set), MaxSetSize)
	}
	return nil
}

func readK(list string, start Position) (int, error) {
	switch sizes, err := readSizes(list, start); {
	case err != nil:
		return 0, err
	case len(sizes) > 1:
		return 0, typed.Mistakef("That is %d numbers. Type just one.", len(sizes))
	default:
		return sizes[0], nil
	}
}

// readSizes reads how many piles a move may take from. It compares that with the
// start only if the start could be read.
func readSizes(list string, start Position) ([]int, error) {
	sizes, err := typed.Numbers(list)
	if err != nil {
		return nil, err
	}
	slices.Sort(sizes)
	switch largest := slices.Max(sizes); {
	case sizes[0] == 0:
		return nil, typed.Mistakef("A move must take from at least 1 pile.")
	case start.Len() > 0 && largest > start.Len():
		return nil, typed.BlameThousands(list, typed.Mistakef("A move cannot take from %s when the game has only %d.", piles(largest), start.Len()))
	}
	return slices.Compact(sizes), nil
}
