// Package about tells a visiting teacher what the lessons are, and gives each one's plan.
package about

import (
	"slices"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
)

// lastPen returns the step on which a plan's pen finishes.
func lastPen(plan *lesson.Plan) *lesson.Step {
	return plan.Steps[slices.IndexFunc(plan.Steps, func(s *lesson.Step) bool { return s.Reveals.Taught })]
}

var questions = []struct{ ask, answer i18n.Message }{{
	i18n.M("Do students need an account or an app?"),
	i18n.M("No. They scan the code on the board, or type it, and play in the browser. They never give a name."),
}, {
	i18n.M("What if there are not enough phones?"),
	i18n.M("Two students can share one laptop or tablet. With no devices at all, pairs play on printed slips and you enter their games."),
}, {
	i18n.M("What about an odd number, or latecomers?"),
	i18n.M("Whoever has no partner plays the computer until you pair them up. Those games stay out of the class’s counts."),
}, {
	i18n.M("Can anyone be shown up on the projector?"),
	i18n.M("No. The board, your pages and the downloads show only counts for the class. A student’s own games are on their phone alone."),
}, {
	i18n.M("What if a phone locks, or the network drops?"),
	i18n.M("Every move is saved before it is shown. The phone comes back to the same partner and the same pile."),
}, {
	i18n.M("What if the results do not show the pattern?"),
	i18n.M("Beginners slip, so expect some disagreement. The reasoning on the board holds whatever the room did, and your console suggests a question to ask."),
}, {
	i18n.M("Do I need to know game theory?"),
	i18n.M("No. You press Next, and your console gives the question to ask and its answer. You can rehearse first with a fictional class."),
}, {
	i18n.M("Can I change it, or put it in my slides?"),
	i18n.M("You can change the clocks, every word that the class reads, and the first lesson’s rules. The board can go into your slides live, or as pictures."),
}, {
	i18n.M("How do I get an account?"),
	i18n.M("Last Coin runs on your school’s own server. Ask whoever runs this one for an invitation."),
}}
