package solo

import (
	"math/rand/v2"
	"net/url"
	"reflect"
	"testing"

	"lastcoin/internal/chart"
	"lastcoin/internal/nim"
)

func TestEveryRunSurvivesItsAddressAndHasAGridForItsPile(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for most := nim.MinMaxTake; most <= nim.MaxMaxTake; most++ {
		for start := nim.MinStart; start < nim.MaxPile; start++ {
			v := nim.Variant{Rules: nim.Rules{MaxTake: most, LastWins: chance.IntN(2) == 0}, Start: start}
			if columns, rows := chart.PileGrid(v); columns > 13 || rows > 6 {
				t.Errorf("%+v: the stylesheet has no grid of %d by %d", v, columns, rows)
			}
			run := nim.NewSolo(v, nim.Record{})
			for range 30 {
				if run.Game.Over() {
					run = run.Next()
				} else {
					run, _ = run.Play(1 + chance.IntN(v.Largest(run.Game.Pile())))
				}
				address, _ := url.Parse(Path(run))
				if read, err := Parse(address.Query()); err != nil || !reflect.DeepEqual(read, run) {
					t.Fatalf("%s reads as %+v (%v), not %+v", address, read, err, run)
				}
			}
		}
	}
}
