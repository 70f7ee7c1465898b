package explore_test

import (
	"strings"
	"testing"

	"lastcoin/internal/explore"
)

func queryOf(a explore.URL) string { return strings.TrimPrefix(a.Path(), "/explore?") }

// Any address gives a game or a refusal, and the addresses that it offers lead where they say.
func FuzzAddress(f *testing.F) {
	for _, group := range explore.Groups {
		for _, game := range group.Games {
			f.Add(queryOf(game.Example()) + "&first=computer")
		}
	}
	for _, seed := range []string{
		"piles=50%", "game=nim&at=1;2;3&to1=0&to2=2&to3=3&with=friend&turn=2", "game=imark&to1=10&divide=2", "game=edge-nim&played=B:1&move=C",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, query string) {
		v := explore.NewVisit(explore.ReadURL(query))
		if !v.Playable() {
			return
		}
		v.Headline()
		v.Verdict()
		v.Mex()
		v.Places()
		if v.SumKind() != explore.NoSum {
			v.Sum()
		}
		if again := explore.NewVisit(explore.ReadURL(queryOf(v.Resting()))); again.Refused() || again.Position() != v.Position() {
			t.Fatalf("%q rests at %q, but %s does not", query, v.Position(), v.Resting().Path())
		}
		if choices := v.Choices(); len(choices) > 0 {
			last := v.Playing(choices[len(choices)-1])
			if next := explore.NewVisit(explore.ReadURL(queryOf(last))); next.Refused() || next.Story == nil {
				t.Fatalf("%q offers %s, which is not played: %v", query, last.Path(), next.Illegal)
			}
		}
	})
}
