package sim

import (
	"math/rand/v2"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
)

// The size of the class in a [SampleBoard], and how many games each pair finishes in an act.
const samplePairs, sampleGames = 15, 4

// SampleBoard returns a step's board as a fictional class fills it, to illustrate a lesson. It is the same every time.
func SampleBoard(settings session.Settings, step *lesson.Step) *session.BoardView {
	plan, rng := settings.Plan, rand.New(rand.NewPCG(1, 1))
	v := &session.BoardView{
		Frame:    session.Frame{Plan: plan, Step: step, Seen: step.Reveals, Words: settings.Book()},
		Counts:   lesson.Counts{Acts: make([]lesson.Tally, len(plan.Acts))},
		Students: 2 * samplePairs, Predictions: session.Predictions{Asked: 2 * samplePairs},
	}
	for range samplePairs {
		minds := [2]lesson.Learner{plan.NewLearner(rng), plan.NewLearner(rng)}
		for _, at := range plan.Steps {
			for _, mind := range minds {
				if mind.Watch(at.Reveals); at.Kind == lesson.Predict {
					v.Split[mind.Prefers(plan.Start(plan.Predicted()))]++
					v.Answers++
				}
			}
			for nth := 0; at.Kind == lesson.Play && nth < sampleGames; nth++ {
				v.Acts[at.Act].Add(playOut(plan.NewGame(at.Act), minds), lesson.NoPair, 1)
				minds[0], minds[1] = minds[1], minds[0]
			}
		}
	}
	return v
}

func playOut(game lesson.Game, minds [2]lesson.Learner) lesson.Game {
	for !game.Over() {
		game, _ = game.Play(minds[game.Mover()].Move(game.Position())) // a learner's moves are legal
	}
	minds[game.Winner().Other()].Lost()
	return game
}
