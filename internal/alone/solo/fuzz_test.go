package solo

import (
	"net/url"
	"testing"

	"lastcoin/internal/lesson"
)

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"", "takes=1-2-3", "rules=flags&won=1&takes=3", "rules=custom&max=6&start=6&lost=2&faced=2-0-1", "won=998", "takes=0",
		"rules=piles&piles=1,2&ending=loses&against=friend&won=1&faced=1&takes=a1&takes=B2&review=1",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		query, _ := url.ParseQuery(raw) // as the server does, use what can be read
		r, err := Parse(query)
		if err != nil {
			return
		}
		// Whatever is accepted can be played to its end, and on into the next game.
		for ; !r.Game.Over(); r, _ = r.Play(lesson.HouseMove(r.Game.Rules, r.Game.Position())) {
			survivesItsAddress(t, r)
		}
		survivesItsAddress(t, r.Review())
		survivesItsAddress(t, r.Next())
	})
}
