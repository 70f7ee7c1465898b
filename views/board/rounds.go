package board

import (
	"slices"

	"lastcoin/internal/words"
	"lastcoin/views/figure"
)

// Voting reports whether a vote is open on the board.
func (v View) Voting() bool { return v.Vote != nil && v.Vote.Open }

// voteCaption puts the question on the board. On later steps it moves down, under the pen's title.
func (v View) voteCaption(step Caption) Caption {
	question := v.Words.Text(v.Vote.Version(0).Ask)
	switch {
	case v.Vote.Open && v.Vote.Several:
		return Caption{Title: question, Lead: v.Words.Say(words.VoteSeveral)}
	case v.Vote.Open:
		return Caption{Title: question, Lead: v.Words.Say(words.VoteOne)}
	case v.Vote.AskedAt == v.Step:
		step.Title, step.Lead = question, v.Answered()
	case v.Vote.Judged:
		right, all := v.Vote.Right()
		step.Lead = question + " " + v.Words.Say(words.VoteRight, right, all)
	default:
		step.Lead = question + " " + v.Answered()
	}
	return step
}

// votes returns what has landed on the chart.
func (v View) votes() figure.Votes {
	if v.Vote == nil || v.Vote.Open {
		return nil
	}
	votes, most := figure.Votes{}, slices.Max(v.Vote.Picked)
	for i, choice := range v.Vote.Version(0).Choices {
		if count := v.Vote.Picked[i]; count > 0 {
			votes[choice.Position] = figure.Vote{Count: count, Most: most, Wrong: v.Vote.Judged && !choice.Right}
		}
	}
	return votes
}

func (v View) checkCaption() Caption {
	if v.Check.Open {
		return Caption{Title: v.Words.Say(words.CheckTitle), Lead: v.Words.Say(words.CheckLead)}
	}
	return Caption{Title: v.Words.Say(words.CheckResults), Lead: v.Answered()}
}

// Turnout returns how many students have answered whatever is on the board, and how many were asked.
// While the check is open, only those who have finished it count.
func (v View) Turnout() (answered, asked int) {
	switch {
	case v.Vote != nil:
		return v.Vote.Answered, v.Vote.Asked
	case v.Check != nil && v.Check.Open:
		return v.Check.Finished, v.Check.Asked
	case v.Check != nil:
		return v.Check.Answered, v.Check.Asked
	}
	return v.Answers, v.Asked
}

// Answered says the [View.Turnout].
func (v View) Answered() string {
	answered, asked := v.Turnout()
	switch {
	case v.Check != nil && v.Check.Open:
		return v.Words.Say(words.CheckDone, answered, asked)
	case !v.OnPaper():
		return v.Words.Say(words.PredictCount, answered, asked)
	case answered == 0:
		return v.Words.Say(words.HandsAsk)
	default:
		return v.Words.Say(words.HandsCount, answered)
	}
}
