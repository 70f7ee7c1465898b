package sim_test

import (
	"testing"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/manypiles"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/session"
	"lastcoin/internal/sim"
)

func TestClassmatesAnswerBetterThanChanceButNotPerfectly(t *testing.T) {
	for _, plan := range []*lesson.Plan{onepile.Coins.Plan(), onepile.Flags.Plan(), manypiles.Lesson.Published()} {
		var check lesson.CheckTally
		votes := map[string][2]int{} // right and all, by poll
		for seed := range uint64(5) {
			r := rehearse(t, session.DefaultSettings(plan), seed)
			press := func(action session.Action) { must(t, r.Control(action, r.moment)) }
			for r.Info().Reached.Kind != lesson.Debrief {
				press(session.Next)
				r.fastForward()
				if vote := plan.Votes[r.Info().Reached.ID]; vote != nil {
					press(session.Ask)
					for range 30 { // seconds
						must(t, r.class.Play(r.Session, r.moment))
					}
					press(session.Ask)
					right, all := r.Board().Vote.Right()
					votes[vote.ID] = [2]int{votes[vote.ID][0] + right, votes[vote.ID][1] + all}
					if answered := r.Board().Vote.Answered; answered < sim.Students-5 || answered == sim.Students {
						t.Errorf("%s, %s: %d voted, and the teacher's seat must not", plan.Title, vote.ID, answered)
					}
				}
			}
			press(session.Check)
			r.fastForward()
			check = check.Plus(r.Results().Check)
		}
		t.Log(plan.Title, votes, check)
		for id, count := range votes {
			if share := percent(count[0], count[1]-count[0]); share < 30 || share > 99 {
				t.Errorf("%s, %s: %.0f%% of the votes were right", plan.Title, id, share)
			}
		}
		for i, q := range check.Questions {
			if float64(q.Right) < 1.1*q.Guessed || q.Right == q.Answered || q.Answered < check.Asked*9/10 {
				t.Errorf("%s, question %d: %+v", plan.Title, i+1, q)
			}
		}
	}
}
