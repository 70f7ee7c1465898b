package history

import (
	"slices"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
)

// Group is sessions with one plan, and their counts added together.
type Group struct {
	Plan    *lesson.Plan
	Records []Record
	// Results is the sum of the classes' results. Students counts only classes that
	// contributed, and Asked only classes that reached the prediction. The split leaves out
	// classes that are still predicting, and is held back if there are no others.
	session.Results

	Contributed int   // classes that finished a game or were asked to predict
	Played      []int // classes that finished a game, by act
	Hands       int   // how many of the predictions were raised hands
}

// Groups pools records by plan, keeping their order.
func Groups(records ...Record) []Group {
	var groups []Group
	for _, r := range records {
		i := slices.IndexFunc(groups, func(g Group) bool { return g.Plan == r.Plan })
		if i < 0 {
			i, groups = len(groups), append(groups, newGroup(r.Plan))
		}
		groups[i].add(r)
	}
	return groups
}

func newGroup(plan *lesson.Plan) Group {
	acts := len(plan.Acts)
	return Group{Plan: plan, Results: session.Results{Acts: make([]lesson.Tally, acts)}, Played: make([]int, acts)}
}

func (g *Group) add(r Record) {
	g.Records = append(g.Records, r)
	contributed := r.Reached.Reveals.Asked && r.Students+r.Hands.Total() > 0
	if contributed {
		g.Asked += r.Asked
		g.Hands += r.Hands.Total()
	}
	if r.Closed || r.CheckStage().Closed() { // not while a class is at work on it
		g.Check = g.Check.Plus(r.Check)
	}
	for act := range g.Acts {
		g.Acts[act] = g.Acts[act].Plus(r.Acts[act])
		if r.Acts[act].Games() > 0 {
			g.Played[act]++
			contributed = true
		}
	}
	if contributed {
		g.Contributed++
		g.Students += r.Students
	}
	g.Answers += r.Answers
	for _, player := range lesson.Players {
		g.Split[player] += r.Split[player]
	}
	g.Predicting = (g.Predicting || r.Predicting) && g.Split == [2]int{}
}

// Pool returns the group's counts for another class's board.
func (g Group) Pool() *session.Pool {
	pool := &session.Pool{}
	for _, r := range g.Records {
		pool.Sessions = append(pool.Sessions, r.ID)
	}
	for act, tally := range g.Acts {
		pool.Acts = append(pool.Acts, session.NewPooledAct(tally, g.Played[act]))
	}
	return pool
}

// Reached returns the furthest step that any of the classes has reached.
func (g Group) Reached() *lesson.Step {
	return slices.MaxFunc(g.Records, func(a, b Record) int { return a.Reached.Index - b.Reached.Index }).Reached
}

// Seen returns how much the results can show without spoiling the lesson for a class that is
// in the middle of it, or that never saw the pen finish. The sessions in elsewhere cannot see
// the reader's screen, so they do not hold back the results of finished ones.
func (g Group) Seen(elsewhere ...int64) lesson.Reveal {
	step := g.Reached()
	if step.Reveals.Taught {
		step = g.Plan.Last()
	}
	anyFinished := slices.ContainsFunc(g.Records, func(r Record) bool { return r.Closed || r.Reached.Kind >= lesson.Debrief })
	for _, r := range g.Records {
		if r.Drawn() && !r.Closed && (!anyFinished || !slices.Contains(elsewhere, r.ID)) {
			step = lesson.Earlier(step, r.Reached)
		}
	}
	return step.Reveals
}
