package sessiontest

import (
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/session"
)

// Settings returns the settings of the first lesson, as published.
func Settings() session.Settings { return session.DefaultSettings(onepile.Coins.Plan()) }

// Steps returns that lesson's steps.
func Steps() []*lesson.Step { return onepile.Coins.Plan().Steps }

// Step returns that lesson's step with an ID.
func Step(id string) *lesson.Step { return onepile.Coins.Plan().Step(id, 0) }

// Predict returns a tap on a seat.
func Predict(seat lesson.Player) session.Tap {
	return session.Tap{Poll: lesson.Prediction.ID, Choice: seat.String()}
}
