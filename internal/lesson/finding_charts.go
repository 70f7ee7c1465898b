package lesson

import (
	"cmp"
	"slices"

	"lastcoin/internal/i18n"
)

// ShallowColumns finds the traps on an act's strip from which movers won at least as often as they lost.
func ShallowColumns(act Act) Check {
	return func(p *Plan, counts Counts) (Finding, bool) {
		faced := counts.Pooled(act).Faced
		var shallow []Position
		for pile := range Within(p.Start(act)) {
			if count := faced[pile]; p.Rules.IsTrap(pile) && count.Won > 0 && count.Won >= count.Lost {
				shallow = append(shallow, pile)
			}
		}
		if len(shallow) == 0 {
			return Finding{}, false
		}
		fact := i18n.M("{act}: this class’s strip did not sink at {traps}.", act.Title(), i18n.And(shallow))
		if counts.PooledClasses(act) > 0 {
			fact = i18n.M("{act}: the pooled strip did not sink at {traps}.", act.Title(), i18n.And(shallow))
		}
		highest := shallow[len(shallow)-1]
		return shallowTrap(fact, Fared{highest, faced[highest]}), true
	}
}

// ShallowPositions is [ShallowColumns] for an act with several piles.
func ShallowPositions(act Act) Check {
	return func(p *Plan, counts Counts) (Finding, bool) {
		shallow := slices.DeleteFunc(merged(counts.Pooled(act)), func(f Fared) bool { return !p.Rules.IsTrap(f.Position) || f.Won < f.Lost })
		if len(shallow) == 0 {
			return Finding{}, false
		}
		worst := slices.MaxFunc(shallow, func(a, b Fared) int { return cmp.Compare(a.Won-a.Lost, b.Won-b.Lost) })
		return shallowTrap(i18n.M("{games}: {traps} {traps|trap|traps} did not sink.", charted(counts, act), len(shallow)), worst), true
	}
}

// shallowTrap returns a finding that gives the summary, and then one trap's counts as an example.
func shallowTrap(summary i18n.Message, trap Fared) Finding {
	return Finding{
		Fact:     i18n.Sentences(summary, i18n.M("From {trap} the mover won {won} and lost {lost}.", trap.Position, trap.Won, trap.Lost)),
		Question: i18n.M("If {trap} is a trap, what must have happened in every game that was won from it?", trap.Position),
	}
}

// FalseTraps finds a position, with no pile empty, that sank although it wins. It would spoil the search for a rule.
func FalseTraps(act Act) Check {
	return func(p *Plan, counts Counts) (Finding, bool) {
		sunk := Sank(p.Start(act), counts.Pooled(act))
		for _, f := range slices.Concat(sunk.TwoPiles, sunk.ThreePiles) {
			if f.Position.Len() == p.Start(act).Len() && !p.Rules.IsTrap(f.Position) {
				return Finding{
					Fact: i18n.M("{games}: {position} sank but is no trap, since taking {moves} wins.",
						charted(counts, act), f.Position, WinningMoves(p.Rules, f.Position)),
					Question: i18n.M("What did the movers miss at {position}?", f.Position),
				}, true
			}
		}
		return Finding{}, false
	}
}

// charted labels the games on an act's chart.
func charted(counts Counts, act Act) i18n.Message {
	if counts.PooledClasses(act) > 0 {
		return i18n.M("{act}, pooled games", act.Title())
	}
	return act.Title()
}

// WinningMoves lists every move from p that leaves a trap, as in "2 from the 3 or 1 from the 5".
func WinningMoves(r Rules, p Position) i18n.Message {
	var moves []i18n.Message
	for m := range Moves(r, p) {
		if r.IsTrap(m.From(p)) {
			moves = append(moves, i18n.M("{take} from the {pile}", m.Take, p.Pile(m.Pile)))
		}
	}
	return i18n.Or(moves)
}
