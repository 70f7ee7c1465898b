package lesson

import "testing"

func TestReachFollowsTheCounts(t *testing.T) {
	// Luck takes a third of the chances in each band.
	band := func(taken, chances int) Score {
		return Score{Chances: chances, Taken: taken, Random: Odds(chances) * Certain / 3, Variance: Odds(chances) * Certain * 2 / 9}
	}
	good, lucky, few, forced := band(28, 30), band(12, 30), band(9, 9), Score{Chances: 30, Taken: 30, Random: 30 * Certain}
	for name, c := range map[string]struct {
		games int
		bands []Score // from the end of the game
		want  Reach
	}{
		"no games":           {0, nil, Reach{}},
		"four games":         {4, []Score{good, good}, Reach{}},
		"few chances":        {9, []Score{few}, Reach{}},
		"few in each band":   {9, []Score{few, few, band(1, 10)}, Reach{Known: true, Coins: 2, Stops: true}},
		"few, and then luck": {9, []Score{few, band(1, 3)}, Reach{Known: true, Coins: 1, Stops: true}},
		"only in sum":        {9, []Score{band(7, 10), band(7, 10)}, Reach{}},
		"luck":               {9, []Score{lucky, lucky}, Reach{Known: true, Stops: true}},
		"near the end":       {9, []Score{good, good, lucky}, Reach{Known: true, Coins: 2, Stops: true}},
		"all the way":        {9, []Score{good, good, good}, Reach{Known: true, Coins: 3}},
		"as far as is known": {9, []Score{good, few}, Reach{Known: true, Coins: 1, Stops: true}},
		"a forced last move": {9, []Score{forced, good}, Reach{Known: true, Coins: 2}},
		"with a gap":         {9, []Score{good, lucky, good}, Reach{Known: true, Coins: 1, Stops: true, Elsewhere: true}},
		"not at the end":     {9, []Score{lucky, good}, Reach{Known: true, Stops: true, Elsewhere: true}},
	} {
		tally := Tally{Wins: [2]int{c.games}}
		for i, score := range c.bands {
			tally.Curve.add(When{Coins: i + 1}, score)
		}
		if got := tally.Reach(); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
