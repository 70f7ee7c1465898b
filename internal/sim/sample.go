package sim

import (
	"math/rand/v2"
	"sync"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
)

// The size of the class in a [SampleBoard], and how many games each pair finishes in an act.
const samplePairs, sampleGames = 15, 4

// SampleBoard returns a step's board as a fictional class fills it, to illustrate a lesson. It is the same every time.
func SampleBoard(settings session.Settings, step *lesson.Step) *session.BoardView {
	counts, predictions := SampleClass(settings.Plan)
	return &session.BoardView{
		Frame:  session.Frame{Plan: settings.Plan, Step: step, Seen: step.Reveals, Words: settings.Book()},
		Counts: counts, Predictions: predictions, Students: 2 * samplePairs,
	}
}

type sample struct {
	lesson.Counts
	session.Predictions
}

// samples holds each plan's fictional class, once it has been needed.
var samples sync.Map

// SampleClass returns the games and predictions of a plan's fictional class. They must not be modified.
func SampleClass(plan *lesson.Plan) (lesson.Counts, session.Predictions) {
	class, found := samples.Load(plan)
	if !found {
		class, _ = samples.LoadOrStore(plan, playSample(plan))
	}
	return class.(sample).Counts, class.(sample).Predictions
}

func playSample(plan *lesson.Plan) sample {
	rng := rand.New(rand.NewPCG(1, 1))
	v := sample{lesson.Counts{Acts: make([]lesson.Tally, len(plan.Acts))}, session.Predictions{Asked: 2 * samplePairs}}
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
