package lesson

import "maps"

// Count is the turns taken from one position, by how the mover's game ended.
type Count struct{ Won, Lost int }

// Plus returns both counts together.
func (c Count) Plus(other Count) Count { return Count{c.Won + other.Won, c.Lost + other.Lost} }

// Tally counts one act's finished games between two students.
type Tally struct {
	Wins  [2]int             // the trays, by player
	Faced map[Position]Count // the chart
	Score
	Curve    Curve     // the same score, by when each chance came
	Students Headcount // those on devices

	Unfinished int // begun, and still going at the bell
	Pairs      int // on devices
	OnPaper    int // finished games that the teacher entered
	LeftOut    int // finished games that the teacher took out of every other count
}

// Add counts a finished game n times, and an n of -1 takes it off again. Every game reaches a
// tally this way. nth is the game's number among its pair's games in the act, or [NoPair].
func (t *Tally) Add(g Game, nth, n int) {
	winner := g.Winner()
	t.Wins[winner] += n
	for turn := range g.Turns() {
		if turn.Player == winner {
			t.count(turn.Faced, Count{Won: n})
		} else {
			t.count(turn.Faced, Count{Lost: n})
		}
		if score := scoreOf(g.Rules, turn); score.Chances > 0 {
			t.Score = t.Score.Plus(score.times(n))
			t.Curve.add(When{nth, turn.Faced.Total()}, score.times(n))
		}
	}
}

func (t *Tally) count(p Position, more Count) {
	if t.Faced == nil {
		t.Faced = map[Position]Count{}
	}
	if t.Faced[p] = t.Faced[p].Plus(more); t.Faced[p] == (Count{}) {
		delete(t.Faced, p)
	}
}

// Clone returns a copy that a later [Tally.Add] leaves as it is.
func (t Tally) Clone() Tally {
	t.Faced, t.Curve = cloneOrNil(t.Faced), cloneOrNil(t.Curve)
	return t
}

// cloneOrNil makes empty tallies equal, however they came about.
func cloneOrNil[M ~map[K]V, K comparable, V any](m M) M {
	if len(m) == 0 {
		return nil
	}
	return maps.Clone(m)
}

// Plus returns the counts of t and other together.
func (t Tally) Plus(other Tally) Tally {
	t = t.Clone()
	for player, wins := range other.Wins {
		t.Wins[player] += wins
	}
	for p, count := range other.Faced {
		t.count(p, count)
	}
	for when, score := range other.Curve {
		t.Curve.add(when, score)
	}
	t.Score = t.Score.Plus(other.Score)
	t.Students = t.Students.Plus(other.Students)
	t.Unfinished += other.Unfinished
	t.Pairs += other.Pairs
	t.OnPaper += other.OnPaper
	t.LeftOut += other.LeftOut
	return t
}

// Games returns the number of finished games.
func (t Tally) Games() int { return t.Wins[First] + t.Wins[Second] }

// Turns returns the number of turns in the finished games.
func (t Tally) Turns() int {
	turns := 0
	for _, count := range t.Faced {
		turns += count.Won + count.Lost
	}
	return turns
}

// Leader returns the player who won more games, unless the trays are level.
func (t Tally) Leader() (p Player, ahead bool) {
	if t.Wins[Second] > t.Wins[First] {
		return Second, true
	}
	return First, t.Wins[First] > t.Wins[Second]
}
