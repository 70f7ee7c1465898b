package manypiles

import (
	"slices"
	"strings"
	"testing"

	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
)

func TestSteps(t *testing.T) {
	var ids []string
	for _, step := range published.Steps {
		ids = append(ids, step.ID)
	}
	const want = "lobby rules act1 trays1 grid1 rung1 rung2 rung3 rung4 act2 trays2 table2 twins1 twins2 twins3 " +
		"predict predicted act3 trays3 debrief ended"
	if got := strings.Join(slices.Compact(ids), " "); got != want {
		t.Errorf("the steps are %s", got)
	}
	if got := published.Last().Reveals.Rungs; got != GridRungs+TwinRungs {
		t.Errorf("%d rungs", got)
	}
}

func TestSamplesAreTrueOfThisLesson(t *testing.T) {
	book := words.NewBook(published.Wording, nil)
	const want = "Thrown away at 3, 4, 5: you took 5 from C. Taking 2 from A would have left 1, 4, 5."
	if got := book.Samples(words.TurnsLostAt, published.Samples())[0]; got != want {
		t.Errorf("got %q", got)
	}
}

func TestFindingsNameWhatDisagreesWithTheSolver(t *testing.T) {
	counts := lesson.Counts{Acts: []lesson.Tally{ActTwo: {Faced: map[lesson.Position]lesson.Count{
		lesson.Piles(3, 2, 1): {Won: 4, Lost: 1},
		lesson.Piles(0, 4, 4): {Won: 1},
		lesson.Piles(1, 1, 0): {Lost: 9},
		lesson.Piles(2, 3, 4): {Lost: 4},
	}}}}
	var facts []string
	for _, finding := range published.Findings(published.Step("table2", 0), counts) {
		facts = append(facts, finding.Fact.String())
	}
	if want := []string{
		"Act two: 2 traps did not sink. From 1, 2, 3 the mover won 4 and lost 1.",
		"Act two: 2, 3, 4 sank but is no trap, since taking 3 from the 4 wins.",
	}; !slices.Equal(facts, want) {
		t.Errorf("got %q", facts)
	}
}
