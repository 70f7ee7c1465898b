// Package notes is the console's questions and answers, on one sheet to print.
package notes

import (
	"slices"
	"strings"

	"lastcoin/internal/lesson"
	"lastcoin/views/console"
	"lastcoin/views/ui"
)

// cue is the teacher's part at one place.
type cue struct {
	console.Prompt
	Name  string
	Clock string // if the place has one
}

func cues(settings lesson.Settings) []cue {
	clocks := map[lesson.Step]string{
		lesson.Act1:    ui.Minutes(settings.Clocks.Act1),
		lesson.Predict: ui.Minutes(settings.Clocks.Predict),
		lesson.Act2:    ui.Minutes(settings.Clocks.Act2),
	}
	frame := lesson.Frame{Variant: settings.Variant, Words: settings.Book()}
	var all []cue
	for _, frame.Place = range lesson.Places() {
		all = append(all, cue{Prompt: console.PromptAt(frame), Name: console.PlaceName(frame.Place), Clock: clocks[frame.Step]})
	}
	return all
}

// findings lists, once each, the console's notes on the boards.
func findings(boards []lesson.BoardView) []console.Finding {
	var all []console.Finding
	for i := range boards {
		if boards[i].Step == lesson.Debrief { // which has no counts of its own
			continue
		}
		for _, finding := range console.Findings(&boards[i]) {
			if !slices.Contains(all, finding) {
				all = append(all, finding)
			}
		}
	}
	return all
}

// ownWords returns the part of the sheet that a teacher can reword, and so lengthen.
func ownWords(f lesson.Frame) string {
	rules, questions := f.Rules(), f.Debrief()
	return strings.Join(slices.Concat(rules[:], questions[:]), " ")
}
