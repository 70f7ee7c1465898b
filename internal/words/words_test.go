package words

import (
	"strings"
	"testing"

	"lastcoin/internal/i18n"
)

func TestSay(t *testing.T) {
	book := NewBook(Game{Sets: OnePile}, map[string]string{
		"game.you-took": "Cymeraist { Take } { take | darn | darnau }",
		"rules.pile":    "{pile} <b>{pile}</b>",
	})
	for want, got := range map[string]string{
		"1 was still going and is not counted.":   book.Say(TraysGoing, 1),
		"0 were still going and are not counted.": book.Say(TraysGoing, 0),
		"Cymeraist 1 darn":                        book.Say(YouTook, 1),
		"Cymeraist 2 darnau":                      book.Say(YouTook, 2),
		"{pile} <b>{pile}</b>":                    book.Say(RulesPile, "{pile}"),
		"1, 2 or 3":                               book.oneOf(OneOf{1, 2, 3}),
		"7":                                       book.oneOf(OneOf{7}),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCheckNamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"You took {coins}":       "{coins} is not known here: use {take}",
		"You took {take":         "a brace has no partner",
		"You took take}":         "a brace has no partner",
		"{{take}}":               "a brace has no partner",
		"{take|coin}":            "singular and the plural",
		strings.Repeat("é", 201): "201 characters",
	} {
		if err := catalogue[YouTook].Check(text, i18n.English); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Check(%q) = %v, want %q", text, err, want)
		}
	}
}

func TestParseKeepsOnlyTheTeachersOwnWording(t *testing.T) {
	for typed, want := range map[string]string{
		" \r\n":                       "",
		" You  took {take}\n":         "",
		"Took\r\n\t{take}\x00\xff":    "Took {take}\ufffd",
		"Pris\u00a0: {take}":          "Pris\u00a0: {take}",
		"｛ｔａｋｅ｝枚\u3000取った！":           "{take}枚\u3000取った！",
		"أخذت {\u200etake\u200e}":     "أخذت {\u200etake\u200e}",
		"می\u200cگیرید <b>{take}</b>": "می\u200cگیرید <b>{take}</b>",
	} {
		if got, err := catalogue[YouTook].Parse(typed, Game{}); got != want || err != nil {
			t.Errorf("Parse(%q) = %q, %v, want %q", typed, got, err, want)
		}
	}
}
