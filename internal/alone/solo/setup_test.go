package solo

import (
	"testing"

	"lastcoin/internal/lesson"
)

func TestWhenTheLastCoinLosesATrapIsWhatReachesNoTrap(t *testing.T) {
	for _, start := range []lesson.Position{lesson.Piles(7, 7), lesson.Piles(7, 7, 7)} {
		for p := range lesson.Within(start) {
			_, reaches := lesson.WinningMove(misere{}, p)
			if want := p.Total() > 0 && !reaches; (misere{}).IsTrap(p) != want {
				t.Errorf("IsTrap(%v) = %t", p, !want)
			}
		}
	}
}
