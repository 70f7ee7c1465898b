package phone

import (
	"lastcoin/internal/words"
	"lastcoin/views/markup"
	"lastcoin/views/ui"
)

// Live is the part of the page that follows the lesson.
func Live(v View, version string) markup.Func {
	return func(w *markup.Writer) {
		w.Add(`<div id="phone" class="phone{}{}{}" data-view="{}" data-step="{}"`, v.mood(), v.drying(), ui.Typeface(v.Words), version, v.Step.ID)
		w.Add(` lang="{}" dir="{}"`, v.Words.Language().Code, v.Words.Language().Direction())
		w.Attributes(ui.RewordedToasts(v.Words))
		w.Add(`>`)
		if v.Duo != nil || v.MayRegroup {
			w.Add(`<link id="duo" rel="stylesheet" href="{}">`, ui.Asset(w.Context(), "css/duo.css"))
		}
		switch {
		case v.Duo != nil:
			w.Put(duo(v.signed()))
		case v.atTable():
			table(w, v)
		default:
			w.Put(own(v))
		}
		if v.Preview {
			w.Add(`<p class="fictional">{}</p>`, v.Words.Say(words.Fictional))
		} else if v.spoken != nil && !v.Clock.Open() {
			w.Put(languages(v.Languages, v.Words, v.spoken))
		}
		w.Add(`</div>`)
	}
}

// top is a line of small print, and the clock if there is one.
func top(v View, note string) markup.Func {
	return func(w *markup.Writer) {
		w.Add(`<p class="top"><span>{}</span> `, note)
		if v.Clock.Open() {
			ui.Clock(v.Clock)(w)
		}
		w.Add(`</p>`)
	}
}

// message is the same element in every step, so that screen readers announce its changes.
func message(title, lead string) markup.Func {
	return func(w *markup.Writer) {
		w.Add(`<div id="say" role="status" dir="auto"><h1`)
		if length := ui.Length(title, 22); length != "" {
			w.Add(` class="{}"`, length)
		}
		w.Add(`>{}</h1><p>{}</p></div>`, title, lead)
	}
}
