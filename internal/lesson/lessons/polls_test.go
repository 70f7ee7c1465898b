package lessons

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/manypiles"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/words"
)

func everyPlan() []*lesson.Plan {
	plans := []*lesson.Plan{manypiles.Lesson.Published(), onepile.Flags.Plan()}
	for take := onepile.MinMaxTake; take <= onepile.MaxMaxTake; take++ {
		for _, lastWins := range []bool{false, true} {
			rules := onepile.Rules{MaxTake: take, LastWins: lastWins}
			for _, start := range rules.Starts() {
				plans = append(plans, onepile.Variant{Rules: rules, Start: start}.Plan())
			}
		}
	}
	return plans
}

func numbersIn(text string) (numbers []int) {
	for _, digits := range regexp.MustCompile(`\d+`).FindAllString(text, -1) {
		n, _ := strconv.Atoi(digits)
		numbers = append(numbers, n)
	}
	return numbers
}

// loses is the textbook formula for either game, where most is the largest take.
func loses(plan *lesson.Plan, most int, piles ...int) bool {
	sum := 0
	for _, pile := range piles {
		sum ^= pile % (most + 1)
	}
	if plan.Export.LastWins {
		return sum == 0
	}
	return sum == 1
}

func mostTaken(plan *lesson.Plan) int {
	if plan.Export.MaxTake == 0 {
		return 99
	}
	return plan.Export.MaxTake
}

// isRight marks a choice from nothing but the words on the phone.
func isRight(plan *lesson.Plan, question int, ask, choice string) bool {
	asked, chosen := numbersIn(ask), numbersIn(choice)
	switch question {
	case 0:
		pile := 0
		if len(chosen) > 1 {
			pile = slices.Index(asked, chosen[1])
		}
		asked[pile] -= chosen[0]
		return loses(plan, mostTaken(plan), asked...)
	case 1:
		return loses(plan, mostTaken(plan), asked...) == (choice == "Move second")
	default:
		return loses(plan, slices.Max(asked), chosen...)
	}
}

func TestTheCheckIsMarkedRightAndGivesNothingAway(t *testing.T) {
	for _, plan := range everyPlan() {
		book := words.NewBook(plan.Wording, nil)
		for question, poll := range plan.Check {
			name := fmt.Sprintf("%s from %v, question %d", plan.Summary, plan.Start(0), question+1)
			rightAt, seen := make([]int, len(poll.Version(0).Choices)), map[string]bool{}
			for _, version := range poll.Versions {
				ask := book.Text(version.Ask)
				whole := ask
				for i, choice := range version.Choices {
					whole += " " + choice.Text(book)
					if want := isRight(plan, question, ask, choice.Text(book)); choice.Right != want {
						t.Errorf("%s: %q to %q is marked %v", name, choice.Text(book), ask, choice.Right)
					}
					if choice.Right {
						rightAt[i]++
					}
					if question == 2 && choice.Right && loses(plan, mostTaken(plan), choice.Position.Piles()...) {
						t.Errorf("%s: %v was a trap under the old rule too", name, choice.Position)
					}
				}
				if version.Right() != lesson.Pick(version.Right().First()) || version.Reason.IsZero() || seen[whole] {
					t.Errorf("%s: %q has no single answer with a reason, or is a repeat", name, whole)
				}
				seen[whole] = true
				if piles := numbersIn(ask); question < 2 && len(piles) == 1 && piles[0] <= plan.Start(1).Total() {
					t.Errorf("%s: %q is on the strip", name, ask)
				}
			}
			if slices.Min(rightAt) != slices.Max(rightAt) || len(seen) < 10 {
				t.Errorf("%s: in %d versions, each place is right %v times", name, len(seen), rightAt)
			}
		}
	}
}

func TestAVoteOffersTheWholeChartAndIsMarkedRight(t *testing.T) {
	for _, plan := range everyPlan() {
		book, most, votes := words.NewBook(plan.Wording, nil), mostTaken(plan), 0
		for _, step := range plan.Steps {
			vote := plan.Votes[step.ID]
			if vote == nil {
				continue
			}
			votes++
			version := vote.Version(0)
			named := numbersIn(book.Text(version.Ask))
			for _, choice := range version.Choices {
				piles, changed, gap := choice.Position.Piles(), 0, 0
				for i := range named {
					gap += piles[i] - named[i]
					if piles[i] != named[i] {
						changed++
					}
				}
				want := map[string]bool{
					"sank":  loses(plan, most, piles...),
					"leave": changed == 1 && gap > 0 && gap <= most,
					"next":  loses(plan, most, piles...) && (gap == most+1 || len(piles) == 2 && gap == 2),
				}[vote.ID]
				if choice.Right != want {
					t.Errorf("%s, %v: %v is marked %v", plan.Summary, step, choice.Position, choice.Right)
				}
			}
			if _, found := version.Find(lesson.PositionChoice(plan.Start(0), false).Value); !found || len(version.Choices) > 63 {
				t.Errorf("%s, %v: %d choices, with the start: %v", plan.Summary, step, len(version.Choices), found)
			}
			if columns := vote.Columns; columns%(most+1) == 0 || (most+1)%columns == 0 {
				t.Errorf("%s: rows of %d are in step with the traps", plan.Summary, columns)
			}
			if vote.Rung <= step.Reveals.Rungs {
				t.Errorf("%s, %v: the pen has answered already", plan.Summary, step)
			}
		}
		if votes != 3 {
			t.Errorf("%s has %d votes", plan.Summary, votes)
		}
	}
}

// Stored answers name a choice by its place, and a version by the student's.
func TestStoredAnswersKeepTheirMeaning(t *testing.T) {
	sum := crc32.NewIEEE()
	for _, plan := range everyPlan() {
		for _, poll := range plan.Check {
			for _, version := range poll.Versions {
				fmt.Fprintln(sum, poll.ID, len(version.Choices), version.Right())
			}
		}
	}
	if got := sum.Sum32(); got != 664803844 {
		t.Errorf("the check has changed (%d), so past sessions would be marked afresh: give the changed poll a new ID", got)
	}
}
