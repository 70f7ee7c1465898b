package lessons

import (
	"slices"
	"testing"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/anyrule"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/views/board"
	"lastcoin/views/coins"
)

func TestEveryPlanCanBeClosedWithTheCurveAndANewGame(t *testing.T) {
	plans := Published()
	for _, takes := range anyrule.TakeSets() {
		plans = append(plans, anyrule.PlanFor(takes))
	}
	for i := range 2 * (onepile.MaxMaxTake - 1) {
		rules := onepile.Rules{MaxTake: onepile.MinMaxTake + i/2, LastWins: i%2 == 0}
		for _, start := range rules.Starts() {
			plans = append(plans, onepile.Variant{Rules: rules, Start: start}.Plan())
		}
	}
	for _, plan := range plans {
		if !plan.First(lesson.Debrief).Reveals.Taught {
			t.Errorf("%s: the curve would be offered before every act is explained", plan.Summary)
		}
		starts := plan.Unplayed()
		if trap := slices.IndexFunc(starts, plan.Rules.IsTrap); trap < 0 {
			t.Errorf("%s: none of %v is a trap", plan.Summary, starts)
		}
		for _, start := range starts {
			for _, act := range plan.Acts {
				for played := range lesson.Within(act.Start) {
					if lesson.InPlay(played) == start {
						t.Errorf("%s: %s can arise from %s", plan.Summary, start, act.Start)
					}
				}
			}
			// The stylesheet has classes for grids of these sizes.
			widest := coins.Widest(start)
			columns := board.RowLength(lesson.Game{Rules: plan.Rules, Start: start})
			if rows := (widest + columns - 1) / columns * start.Len(); columns < 5 || columns > 13 || rows > 6 || start.Len() > 1 && rows != start.Len() {
				t.Errorf("%s: %s is laid out %d by %d", plan.Summary, start, columns, rows)
			}
		}
	}
}
