package phone

import (
	"bytes"
	"testing"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/nim"
)

// Every move renders this twice.
func BenchmarkATable(b *testing.B) {
	settings := lesson.DefaultSettings()
	v := View{Path: "/j/K7FM2P9X", PhoneView: &lesson.PhoneView{
		Frame: lesson.Frame{
			Place: lesson.Place{Step: lesson.Act1}, Variant: settings.Variant, Words: settings.Book(),
			Clock: lesson.Clock{Ends: time.Now().Add(time.Minute)},
		},
		Table: lesson.Table{Cue: lesson.Cue{Game: 1, Turn: 2}, Play: nim.Game{Rules: settings.Variant.Rules, Start: 21, Takes: []int{3, 2}}},
	}}
	var markup bytes.Buffer
	b.ReportAllocs()
	for b.Loop() {
		markup.Reset()
		if err := Live(v, "1.1").Render(b.Context(), &markup); err != nil {
			b.Fatal(err)
		}
	}
}
