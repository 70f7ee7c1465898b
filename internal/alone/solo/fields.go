package solo

import (
	"errors"
	"net/url"

	"lastcoin/internal/grundy"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/manypiles"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/typed"
)

// The values of a form's or a URL's fields: "rules" for a game
// of many piles, and "against" for each opponent.
const (
	ManyPiles = "piles"
	Computer  = "computer"
	Friend    = "friend"
)

// Refusals of a setup.
var (
	ErrRules    = i18n.Error("the “rules” must be coins, flags, custom or piles")
	ErrPiles    = i18n.Error("the “piles” must be two or three numbers from 1 to {largest}, such as 3,4,5", manypiles.MaxPile)
	ErrEnding   = i18n.Error("the “ending” must be wins or loses")
	ErrOpponent = i18n.Error("the opponent, “against”, must be computer or friend")
)

// fields returns the fewest fields that readSetup reads as s.
func (s Setup) fields() url.Values {
	fields := s.Variant.Fields()
	if s.Many() {
		fields = url.Values{"rules": {ManyPiles}, "piles": {join(s.Piles.Piles())}}
	}
	if s.LastLoses {
		fields.Set("ending", grundy.LastLoses)
	}
	if s.Friend {
		fields.Set("against", Friend)
	}
	return fields
}

// readSetup reads a setup. It ignores the fields of the game
// that was not chosen, which the form sends too.
func readSetup(fields url.Values) (s Setup, err error) {
	if s.Friend, err = either(fields.Get("against"), Computer, Friend, ErrOpponent); err != nil {
		return s, err
	}
	if onepile.Choice(fields) != ManyPiles {
		if s.Variant, err = onepile.ReadVariant(fields); errors.Is(err, onepile.ErrName) {
			err = ErrRules
		}
		return s, err
	}
	if s.LastLoses, err = either(fields.Get("ending"), grundy.LastWins, grundy.LastLoses, ErrEnding); err != nil {
		return s, err
	}
	s.Piles, err = readPiles(list(fields, "piles"))
	return s, err
}

// either parses a field that has two possible values, and reports whether it is
// other. An empty field means usual. Anything else returns refusal.
func either(word, usual, other string, refusal error) (bool, error) {
	switch typed.Keyword(word) {
	case "", usual:
		return false, nil
	case other:
		return true, nil
	default:
		return false, refusal
	}
}

func readPiles(sizes []string) (none lesson.Position, _ error) {
	if len(sizes) == 0 {
		return UsualPiles, nil
	}
	if len(sizes) < MinPiles || len(sizes) > manypiles.MaxPiles {
		return none, ErrPiles
	}
	piles := make([]int, len(sizes))
	for i, size := range sizes {
		var ok bool
		if piles[i], ok = typed.Number(size, 1, manypiles.MaxPile); !ok {
			return none, ErrPiles
		}
	}
	return lesson.Piles(piles...), nil
}
