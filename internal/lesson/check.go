package lesson

import (
	"cmp"
	"slices"
)

const (
	// CheckLength is how many questions the closing check has.
	CheckLength = 3
	// FewestMarked is how many students must answer the check before its marks
	// are shown as counts. With fewer, the counts would give away each one's marks.
	FewestMarked = 3
)

// CheckTally is the check as counts.
type CheckTally struct {
	Asked     int  // students who had a seat while it was open
	Answered  int  // those who answered anything
	Finished  int  // those who answered every question
	HeldBack  bool // the marks are left out; see [CheckTally.WithoutMarks]
	Questions [CheckLength]QuestionTally
	// Scores counts the students who answered anything, by how many they got right.
	// Guessed is what those counts would average, had each guessed the questions that they answered.
	Scores  [CheckLength + 1]int
	Guessed [CheckLength + 1]float64
}

// QuestionTally counts the answers to one question of the check.
type QuestionTally struct {
	Answered, Right int
	Guessed         float64 // what Right would average, had they all guessed
}

// Add counts one student, who made these picks in these versions of the questions.
func (t *CheckTally) Add(versions [CheckLength]*Version, picks [CheckLength]Picks) {
	t.Asked++
	answered, score := 0, 0
	odds := [CheckLength + 1]float64{1} // of each score so far, by guessing
	for i, version := range versions {
		if picks[i] == 0 {
			continue
		}
		question, chance := &t.Questions[i], 1/float64(len(version.Choices))
		answered++
		question.Answered++
		question.Guessed += chance
		if picks[i] == version.Right() {
			score++
			question.Right++
		}
		for n := answered; n > 0; n-- {
			odds[n] = odds[n]*(1-chance) + odds[n-1]*chance
		}
		odds[0] *= 1 - chance
	}
	if answered == 0 {
		return
	}
	t.Answered++
	if answered == CheckLength {
		t.Finished++
	}
	t.Scores[score]++
	for n, chance := range odds {
		t.Guessed[n] += chance
	}
}

// WithoutMarks returns only how many were asked and have answered.
func (t CheckTally) WithoutMarks() CheckTally {
	turnout := CheckTally{Asked: t.Asked, Answered: t.Answered, Finished: t.Finished, HeldBack: true}
	for i, q := range t.Questions {
		turnout.Questions[i].Answered = q.Answered
	}
	return turnout
}

// Plus returns t with another class's counts added. If that class's marks are held
// back, so are its answers to each question, which would otherwise count as wrong.
func (t CheckTally) Plus(other CheckTally) CheckTally {
	t.Asked += other.Asked
	t.Answered += other.Answered
	t.Finished += other.Finished
	if other.HeldBack {
		return t
	}
	for i, q := range other.Questions {
		t.Questions[i].Answered += q.Answered
		t.Questions[i].Right += q.Right
		t.Questions[i].Guessed += q.Guessed
	}
	for n := range t.Scores {
		t.Scores[n] += other.Scores[n]
		t.Guessed[n] += other.Guessed[n]
	}
	return t
}

// Marked returns how many students' marks are in the counts.
func (t CheckTally) Marked() (students int) {
	for _, count := range t.Scores {
		students += count
	}
	return students
}

// GuessedScores rounds Guessed to whole students who add up to [CheckTally.Marked].
// The scores with the largest fractions are the ones rounded up.
func (t CheckTally) GuessedScores() (students [CheckLength + 1]int) {
	left := t.Marked()
	var scores []int
	for score, guessed := range t.Guessed {
		students[score] = int(guessed)
		left -= students[score]
		scores = append(scores, score)
	}
	fraction := func(score int) float64 { return t.Guessed[score] - float64(students[score]) }
	slices.SortStableFunc(scores, func(a, b int) int { return cmp.Compare(fraction(b), fraction(a)) })
	for _, score := range scores[:left] {
		students[score]++
	}
	return students
}
