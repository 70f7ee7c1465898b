package onepile

import (
	"unicode/utf8"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/words"
	"lastcoin/views/markup"
	"lastcoin/views/phone"
)

// Table writes the pile, and a button for each take. It is sent on every move, so its markup is spare.
func (Views) Table(w *markup.Writer, v phone.View) {
	variant, game := onepile.VariantOf(v.Plan), v.Table.Play
	pile := game.Position().Total()
	w.Add(`<div class="heap">`)
	pileMarkup(variant, pile, game.LastMove().Take)(w)
	w.Add(`</div><p class="left" data-pile="{}" aria-live="polite" aria-atomic="true" dir="auto">`, pile)
	if game.Over() {
		w.Add(`{}</p>`, v.Words.Say(words.NextGame))
	} else {
		w.Add(`<b>{}</b> {}</p>`, pile, v.Words.Say(words.Left, pile))
	}
	phone.MoveForm(v, func(w *markup.Writer) { takeButtons(w, v, variant) })(w)
}

func takeButtons(w *markup.Writer, v phone.View, variant onepile.Variant) {
	verb := v.Words.Say(words.Take)
	if crowded(verb, variant) {
		w.Add(`<p class="verb" aria-hidden="true">{}</p>`, verb)
	}
	for take := 1; take <= variant.MaxTake; take++ {
		w.Add(`<button name="take" value="{}"{}>{} <b>{}</b></button>`, take, markup.Disabled(!v.MayPlay(lesson.Move{Take: take})), verb, take)
	}
}

// crowded reports whether the word for "Take" is too long to stand on each button of the narrowest phone.
func crowded(verb string, v onepile.Variant) bool {
	const lettersAcross = 21
	return utf8.RuneCountInString(verb)*v.MaxTake > lettersAcross
}

// pileMarkup shows the coins that are left, and outlines of those just taken.
func pileMarkup(v onepile.Variant, left, taken int) markup.Func {
	return func(w *markup.Writer) {
		columns, rows := pileGrid(v)
		w.Add(`<div class="pile{} c{} r{}">`, pieces(v), columns, rows)
		w.Repeat(`<i></i>`, left)
		w.Repeat(`<s></s>`, taken)
		w.Add(`</div>`)
	}
}
