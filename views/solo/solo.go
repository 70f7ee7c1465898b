// Package solo is the page on which anyone plays the computer.
//
// Its address holds all there is to know, so the server keeps nothing. It shows
// the visitor's own games, and never the solver's opinion of them.
package solo

import (
	"fmt"
	"slices"

	"lastcoin/internal/lesson"
	"lastcoin/internal/nim"
	"lastcoin/internal/words"
	"lastcoin/views/phone"
)

// asPhone shows a run as the lesson's phone shows a game against the house.
func asPhone(s nim.Solo) phone.View {
	record := s.Record()
	return phone.View{Path: Path(s), PhoneView: &lesson.PhoneView{
		Frame: lesson.Frame{Place: lesson.Place{Step: lesson.Act1}, Variant: s.Variant, Words: book(s.Variant)},
		Table: lesson.Table{
			Cue:  lesson.Cue{Game: s.Past.Won + s.Past.Lost + 1, Turn: len(s.Game.Takes)},
			Play: s.Game, Seat: s.Seat(), House: true,
		},
		Won: record.Won, Lost: record.Lost,
	}}
}

func book(v nim.Variant) *words.Book {
	// Here the next game waits to be asked for, which leaves time to study the strip.
	return lesson.Settings{Variant: v, Words: map[string]string{words.Catalogue()[words.NextGame].ID: ""}}.Book()
}

// depth returns how far a pile's stack hangs, as a share of the strip's height.
func depth(record nim.Record, pile int) string {
	const shallowest = 4 // so that one loss does not fill the strip
	return fmt.Sprint(100*record.Faced[pile]/max(slices.Max(record.Faced[:]), shallowest), "%")
}
