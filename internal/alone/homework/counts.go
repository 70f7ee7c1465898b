package homework

import (
	"lastcoin/internal/alone/challenge"
	"lastcoin/internal/lesson"
)

// Counts is a class's homework, with nothing of any one student's.
type Counts struct {
	Students   int // who have started anything
	Lesson     Part
	Challenges map[string]Part // by ID
	// Check has the marks of those who finished the lesson, except the latest one or two. See [Count].
	Check lesson.CheckTally
}

// Part counts the students who have reached each stage of the lesson, or of one challenge.
type Part struct {
	Started, Finished int
	WithHints         int // whether or not they have finished
}

// Count adds up a class's rows. Those of students who finished the lesson must be in order of finishing.
//
// Marks are added [lesson.FewestMarked] students at a time, and a student's marks never change. So
// comparing the counts at two times never reveals the marks of fewer students than that.
func Count(plan *lesson.Plan, rows []Row) Counts {
	counts := Counts{Challenges: map[string]Part{}}
	var marks lesson.CheckTally
	for _, row := range rows {
		w := row.Work(plan)
		if w.Started() {
			counts.Students++
		}
		if w.Lesson.Started() {
			counts.Lesson.add(challenge.Effort{Solved: w.Lesson.Finished()})
		}
		for id, effort := range w.Challenges {
			part := counts.Challenges[id]
			part.add(effort)
			counts.Challenges[id] = part
		}
		if w.Lesson.Finished() {
			if addMarks(&marks, w); marks.Answered%lesson.FewestMarked == 0 {
				counts.Check = marks
			}
		}
	}
	return counts
}

func (p *Part) add(e challenge.Effort) {
	p.Started++
	if e.Solved {
		p.Finished++
	}
	if e.Hints > 0 {
		p.WithHints++
	}
}

func addMarks(tally *lesson.CheckTally, w Work) {
	var versions [lesson.CheckLength]*lesson.Version
	var picks [lesson.CheckLength]lesson.Picks
	for i, answer := range w.Lesson.Check() {
		versions[i], picks[i] = answer.Version, answer.Picks
	}
	tally.Add(versions, picks)
}
