package results

import (
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
)

// summary is up to three sentences that can be quoted without the rest of the page.
// Like the figures, they hold back what the class has not seen.
func (r report) summary() i18n.Message {
	games, onPaper := countGames(r.Results)
	if games == 0 {
		return r.understanding()
	}
	return i18n.Sentences(r.activity(games, onPaper), r.progress(), r.understanding())
}

// activity gives no number of students if some played on paper, since those are not counted.
func (r report) activity(games, onPaper int) i18n.Message {
	switch {
	case r.Contributed > 1 && onPaper > 0:
		return i18n.M("Together, {classes} classes played {games} {games|game|games}, {paper} of them on paper.", r.Contributed, games, onPaper)
	case r.Contributed > 1:
		return i18n.M("Together, {classes} classes played {games} {games|game|games}.", r.Contributed, games)
	case onPaper == games:
		return i18n.M("The class played {games} {games|game|games} on paper.", games)
	case onPaper > 0:
		return i18n.M("The class played {games} {games|game|games}, {paper} of them on paper.", games, onPaper)
	default:
		return i18n.M("A class of {students} played {games} {games|game|games}.", r.Students, games)
	}
}

// progress compares the first act with the last, or else judges all that may be shown together.
func (r report) progress() i18n.Message {
	explained := r.explained()
	first, last := r.Acts[0].Score, r.Acts[len(r.Acts)-1].Score
	if len(explained) == len(r.Acts) && first.Chances > 0 && last.Chances > 0 {
		return i18n.M("When there was a winning move, they found it {first} of the time in the first act and {last} in the last, {verdict}.",
			percent(first.Percent()), percent(last.Percent()), againstRandom(last))
	}
	var all lesson.Score
	for _, a := range explained {
		all = all.Plus(r.Acts[a.Act].Score)
	}
	if all.Chances == 0 {
		return i18n.Message{}
	}
	return i18n.M("When there was a winning move, they found it {share} of the time, {verdict}.", percent(all.Percent()), againstRandom(all))
}

func againstRandom(s lesson.Score) i18n.Message {
	if s.BeatsRandom() {
		return i18n.M("clearly above the {random} of random play", percent(s.RandomPercent()))
	}
	return i18n.M("not clearly above the {random} of random play", percent(s.RandomPercent()))
}

// understanding reports the check, or the prediction if there was no check.
func (r report) understanding() i18n.Message {
	const all = lesson.CheckLength
	switch {
	case r.Check.Marked() > 0:
		guessed := r.Check.GuessedScores()
		return i18n.M("In the closing check, {passed} of {students} got at least two of the three questions right, against about {guessed} by guessing.",
			r.Check.Scores[all-1]+r.Check.Scores[all], r.Check.Marked(), guessed[all-1]+guessed[all])
	case r.hasSplit() && r.settled():
		right, answered := r.Split[r.rightSeat()], r.Split[lesson.First]+r.Split[lesson.Second]
		if r.Hands > 0 {
			return i18n.M("Asked to predict whether moving first or second would win, {right} of {answered} {right|was|were} right, counting raised hands.", right, answered)
		}
		return i18n.M("Asked to predict whether moving first or second would win, {right} of {answered} {right|was|were} right.", right, answered)
	default:
		return i18n.Message{}
	}
}
