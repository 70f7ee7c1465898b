package lesson

import "lastcoin/internal/i18n"

// Finding is a place where a room's counts disagree with the solver.
type Finding struct {
	Fact     i18n.Message
	Question i18n.Message // for the debrief
}

// Check looks in a room's counts for one kind of finding.
type Check func(*Plan, Counts) (f Finding, found bool)

// Findings returns what the checks of a step find in a room's counts.
func (p *Plan) Findings(step *Step, counts Counts) []Finding {
	var findings []Finding
	for _, check := range step.Checks {
		if finding, found := check(p, counts); found {
			findings = append(findings, finding)
		}
	}
	return findings
}

// WrongPlayerAhead finds trays that do not favour the player who can force a win.
func WrongPlayerAhead(act Act) Check {
	return func(p *Plan, counts Counts) (Finding, bool) {
		start, tally := p.Start(act), counts.Acts[act]
		leader, ahead := tally.Leader()
		favourite := Favourite(p.Rules, start)
		f := Finding{Question: i18n.M("If the first mover can always win from {start}, why did they not win more of our games?", start)}
		if favourite == Second {
			f.Question = i18n.M("If the second mover can always win from {start}, why did they not win more of our games?", start)
		}
		more, fewer := tally.Wins[leader], tally.Wins[favourite]
		switch {
		case tally.Games() == 0:
			f.Fact = i18n.M("No game from {start} finished between two students, so the trays say nothing either way.", start)
			f.Question = i18n.M("How can we be sure who wins from {start} without playing at all?", start)
		case !ahead:
			f.Fact = i18n.M("From {start} the trays are level, at {games} {games|game|games} each.", start, more)
		case leader == favourite:
			return Finding{}, false
		case leader == First:
			f.Fact = i18n.M("From {start} the first mover is ahead, {more} to {fewer}.", start, more, fewer)
		default:
			f.Fact = i18n.M("From {start} the second mover is ahead, {more} to {fewer}.", start, more, fewer)
		}
		return f, true
	}
}
