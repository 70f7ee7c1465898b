package session

import "lastcoin/internal/lesson"

// VoteView is a vote on the board. Until it closes, it has no count of any choice.
type VoteView struct {
	*lesson.Vote
	Votes
	AskedAt  *lesson.Step
	Asked    int
	Open     bool
	Judged   bool // the pen has shown the result
	MakesWay bool // the same rung settles an earlier vote, which Next will show instead
}

// Right counts the picks that were right, and all picks.
func (v *VoteView) Right() (right, all int) {
	for choice, count := range v.Picked {
		all += count
		if v.Version(0).Choices[choice].Right {
			right += count
		}
	}
	return right, all
}

// CheckView is the check on the board.
type CheckView struct {
	lesson.CheckTally
	Open bool
}

// votesShown returns the votes that belong on the step shown, latest first. An
// open vote is shown only on its own step. A closed one stays until the pen has
// moved past its result. The board has room only for the first.
func (s *Session) votesShown() (votes []*VoteView) {
	info := &s.info
	for step := info.Shown; step.ShowsChart(); step = step.Previous() {
		stage := info.Rounds[step.ID].Stage
		if !stage.Closed() && (stage != Open || step != info.Reached) {
			continue
		}
		if step != info.Shown && !info.Shown.ShowsTurns() { // the chart that was voted on is not up
			continue
		}
		vote := s.voteView(step, info.Shown)
		if vote != nil && vote.Rung >= info.Shown.Reveals.Rungs && (stage != PutAway || !vote.Judged) {
			votes = append(votes, vote)
		}
	}
	return votes
}

// voteShown returns the vote that is on the board, or nil.
func (s *Session) voteShown() *VoteView {
	votes := s.votesShown()
	if len(votes) == 0 {
		return nil
	}
	vote := votes[0]
	vote.MakesWay = s.info.Shown == s.info.Reached && vote.Judged && len(votes) > 1 && votes[1].Judged
	return vote
}

// voteView returns the vote that was asked at one step as it stands on another, or nil if there is nothing to show.
func (s *Session) voteView(at, on *lesson.Step) *VoteView {
	vote, round := s.info.Plan.Votes[at.ID], s.info.Rounds[at.ID]
	if vote == nil {
		return nil
	}
	v := &VoteView{Vote: vote, Votes: s.votes(&vote.Poll), AskedAt: at, Open: round.Stage == Open, Judged: on.Reveals.Rungs == vote.Rung}
	for _, st := range s.students {
		if round.includes(st) {
			v.Asked++
		}
	}
	if v.Open {
		v.Picked = nil
	} else if v.Answered == 0 { // as when the button was pressed by mistake
		return nil
	}
	return v
}

func (s *Session) checkView() *CheckView {
	if !s.info.checkIsUp() || s.info.Shown != s.info.Reached {
		return nil
	}
	return &CheckView{CheckTally: s.checkTally(), Open: s.info.CheckStage() == Open}
}

// marks returns a student's answers to the check, from its bell on.
func (s *Session) marks(st *student) []OwnAnswer {
	round := s.info.Rounds[checkRound]
	if !round.Stage.Closed() || !round.includes(st) || s.info.Shown.Kind < lesson.Debrief {
		return nil
	}
	return st.answersTo(s.info.Plan.Check[:])
}

// Score returns how many of the student's marks are right.
func (v PhoneView) Score() (right int) {
	for _, own := range v.Marks {
		if own.IsRight() {
			right++
		}
	}
	return right
}
