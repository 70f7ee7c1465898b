package phone

import (
	"lastcoin/internal/words"
	"lastcoin/views/markup"
	"lastcoin/views/ui"
)

// table is sent on every move, so its markup is spare.
func table(w *markup.Writer, v View) {
	top(v, v.gameLine())(w)
	message(v.headline(), v.lastMove())(w)
	v.Lesson.Table(w, v)
	w.Add(`<p class="foot" dir="auto">`)
	if v.Table.House {
		w.Add(`<em>{}</em> `, v.Words.Say(words.HouseLabel))
	}
	w.Add(`{}</p>`, v.Words.Say(words.Score, v.Won, v.Lost))
}

// game is the lesson's table as a component.
func game(v View) markup.Func { return func(w *markup.Writer) { v.Lesson.Table(w, v) } }

// MoveForm sends one of the moves, which are buttons. While the house is on offer, that takes their place.
func MoveForm(v View, moves markup.Func) markup.Func {
	return ui.Form(v.Path, func(w *markup.Writer) {
		ui.Hidden("game", v.Table.Cue.Game)(w)
		ui.Hidden("turn", v.Table.Cue.Turn)(w)
		if v.Table.Offer {
			w.Add(`<button name="house" value="1"{}>{}</button>`, markup.Disabled(v.Clock.Paused()), v.Words.Say(words.HouseAccept))
		} else {
			moves(w)
		}
	})
}
