package onepile

import (
	"cmp"
	"maps"
	"net/url"
	"strconv"

	"lastcoin/internal/grundy"
	"lastcoin/internal/i18n"
	"lastcoin/internal/typed"
)

// Custom is the [Variant.Name] of any variant that is not ready-made.
const Custom = "custom"

// MinStart is the smallest pile that any lesson starts from.
const MinStart = 6

// Refusals of a field by [ReadVariant]. Students may read them, so none lists the traps.
var (
	ErrName    = i18n.Error("the “rules” must be {names}", i18n.Or([]string{Coins.Name(), Flags.Name(), Young.Name(), Custom}))
	ErrMaxTake = i18n.Error("the largest take, “max”, must be from {least} to {most}", MinMaxTake, MaxMaxTake)
	ErrEnding  = i18n.Error("the ending, “last”, must be {endings}", i18n.Or([]string{grundy.LastWins, grundy.LastLoses}))
	ErrStart   = i18n.Error("the pile, “start”, must be from {least} to {most}", MinStart, MaxPile-1)
)

// Name is what forms, URLs and CSV files call v.
func (v Variant) Name() string {
	switch v {
	case Coins:
		return "coins"
	case Flags:
		return "flags"
	case Young:
		return "young"
	}
	return Custom
}

// Title is what teachers call v, such as "21 coins".
func (v Variant) Title() i18n.Message {
	if v.Flags { // the game is known as "21 flags", which is act two's pile
		return i18n.M("{flags} {flags|flag|flags}", v.Pile(ActTwo))
	}
	return i18n.M("{coins} {coins|coin|coins}", v.Pile(ActOne))
}

// summary gives v's rules in a line.
func (v Variant) summary() i18n.Message {
	switch {
	case v.Flags:
		return i18n.M("{title}, take up to {most}, last flag wins", v.Title(), v.MaxTake)
	case v.LastWins:
		return i18n.M("{title}, take up to {most}, last coin wins", v.Title(), v.MaxTake)
	default:
		return i18n.M("{title}, take up to {most}, last coin loses", v.Title(), v.MaxTake)
	}
}

// Ending is what forms and URLs call the effect of taking the last one: "wins" or "loses".
func (r Rules) Ending() string {
	if r.LastWins {
		return grundy.LastWins
	}
	return grundy.LastLoses
}

// Fields returns the fewest fields that [ReadVariant] reads as v.
func (v Variant) Fields() url.Values {
	switch name := v.Name(); {
	case v == Coins:
		return url.Values{}
	case name != Custom:
		return url.Values{"rules": {name}}
	}
	return url.Values{"rules": {Custom}, "max": {strconv.Itoa(v.MaxTake)}, "last": {v.Ending()}, "start": {strconv.Itoa(v.Start)}}
}

// ReadVariant reads a form or a URL, in which an empty field means the default. With an
// error it returns all that could be read, and defaults for the rest. The variant can be
// played, but only [Variant.Teachable] says whether it can be taught.
func ReadVariant(fields url.Values) (v Variant, err error) {
	word := func(name, usual string) string {
		return cmp.Or(typed.Keyword(fields.Get(name)), usual)
	}
	number := func(name string, usual, least, most int, refusal error) int {
		n, ok := typed.Number(word(name, strconv.Itoa(usual)), least, most)
		if !ok {
			n, err = usual, cmp.Or(err, refusal)
		}
		return n
	}
	switch Choice(fields) {
	case Coins.Name():
		return Coins, nil
	case Flags.Name():
		return Flags, nil
	case Young.Name():
		return Young, nil
	case Custom:
	default:
		return Coins, ErrName
	}
	v.MaxTake = number("max", Coins.MaxTake, MinMaxTake, MaxMaxTake, ErrMaxTake)
	last := word("last", Coins.Ending())
	if v.LastWins = last == grundy.LastWins; last != v.Ending() {
		err = cmp.Or(err, ErrEnding)
	}
	v.Start = number("start", v.NearestStart(Coins.Start), MinStart, MaxPile-1, ErrStart)
	return v, err
}

// Choice returns the name of the rules that fields choose, which may be invalid.
func Choice(fields url.Values) string {
	return cmp.Or(typed.Keyword(fields.Get("rules")), Coins.Name())
}

// Own returns the teachable variant nearest to the fields for custom rules,
// which a form keeps while the teacher looks at others.
func Own(fields url.Values) Variant {
	custom := url.Values{}
	maps.Copy(custom, fields)
	custom.Set("rules", Custom)
	v, _ := ReadVariant(custom) // if these rules are chosen, [Lesson] reports their error
	v.Start = v.NearestStart(v.Start)
	return v
}
