package lesson

import "testing"

// twoOrThree is a game in which a single coin cannot be taken, and every move leaves a winner.
type twoOrThree struct{}

func (twoOrThree) Allows(take int) bool { return take == 2 || take == 3 }
func (twoOrThree) IsTrap(Position) bool { return false }

func TestWithNoWinningMoveTheHouseTakesTheLeastThatTheRulesAllow(t *testing.T) {
	if got := HouseMove(twoOrThree{}, Piles(1, 4, 6, 6)); got != (Move{Pile: 2, Take: 2}) {
		t.Errorf("the house plays %v", got)
	}
}
