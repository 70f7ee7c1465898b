package lesson_test

import (
	"math"
	"testing"

	"lastcoin/internal/lesson"
)

func TestGuessedScoresAddUpToTheClass(t *testing.T) {
	var versions [lesson.CheckLength]*lesson.Version
	for i, choices := range []int{3, 2, 4} {
		versions[i] = &lesson.Version{Choices: make([]lesson.Choice, choices)}
	}
	var tally lesson.CheckTally
	for class := 1; class <= 200; class++ {
		picks := [lesson.CheckLength]lesson.Picks{1, 1, 1}
		if class%7 == 0 {
			picks[class%lesson.CheckLength] = 0
		}
		tally.Add(versions, picks)
		sum := 0
		for score, students := range tally.GuessedScores() {
			sum += students
			if math.Abs(float64(students)-tally.Guessed[score]) >= 1 {
				t.Errorf("in a class of %d, %.2f is rounded to %d", class, tally.Guessed[score], students)
			}
		}
		if sum != class {
			t.Errorf("in a class of %d, the guesses add up to %d", class, sum)
		}
	}
}
