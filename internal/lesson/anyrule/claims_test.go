package anyrule

import (
	"fmt"
	"hash/crc32"
	"iter"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"lastcoin/internal/grundy"
	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
)

// search plays out whole positions, and knows nothing of nim-sums or periods.
type search struct {
	*grundy.Solver[lesson.Position]
}

func newSearch(takes []int) search {
	return search{grundy.NewSolver(grundy.Game[lesson.Position]{Moves: func(p lesson.Position) iter.Seq[lesson.Position] {
		var left []lesson.Position
		for pile, coins := range p.Piles() {
			for _, take := range takes {
				if take <= coins {
					left = append(left, p.With(pile, coins-take))
				}
			}
		}
		return slices.Values(left)
	}})}
}

func (s search) value(piles ...int) int  { return s.Value(lesson.Piles(piles...)) }
func (s search) loses(piles ...int) bool { return s.value(piles...) == 0 }

func numbersIn(text string) (numbers []int) {
	for _, digits := range regexp.MustCompile(`\d+`).FindAllString(text, -1) {
		n, _ := strconv.Atoi(digits)
		numbers = append(numbers, n)
	}
	return numbers
}

// A claim reports whether something that the lesson says or relies on is true.
type claim func(holds bool, what ...any)

func underEverySet(t *testing.T, test func(*lesson.Plan, *Variant, search, claim)) {
	if len(TakeSets()) != 22 {
		t.Fatalf("%d sets of takes are on offer", len(TakeSets()))
	}
	for _, takes := range TakeSets() {
		plan := PlanFor(takes)
		test(plan, VariantOf(plan), newSearch(takes), func(holds bool, what ...any) {
			if t.Helper(); !holds {
				t.Errorf("with takes of %v, it is false that %v", takes, fmt.Sprintln(what...))
			}
		})
	}
}

func TestThePublishedLesson(t *testing.T) {
	plan := Lesson.Published()
	v := VariantOf(plan)
	var ids []string
	for _, step := range plan.Steps {
		ids = append(ids, step.ID)
	}
	for want, got := range map[string]any{
		"[16 8, 6 5, 8, 11]":                  v.Starts,
		"[4, 6 4, 5]":                         []lesson.Position{v.Matched, v.Unmatched},
		"[0 1 0 1 2 3 2 0 1 0 1 2 3 2 0 1 0]": v.values[:17],
		"[lobby rules act1 trays1 strip1 sieve1 sieve2 sieve3 act2 trays2 grid2 values1 values2 values3 predict predicted act3 trays3 debrief ended]": slices.Compact(ids),
	} {
		if fmt.Sprint(got) != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestTheStartsDoTheirJobs(t *testing.T) {
	underEverySet(t, func(_ *lesson.Plan, v *Variant, s search, claim claim) {
		for _, start := range v.Starts {
			for p := range lesson.Within(start) {
				claim(v.IsTrap(p) == s.loses(p.Piles()...), "the values decide", p)
			}
		}
		one, two, three := v.Starts[ActOne].Total(), v.Starts[ActTwo].Piles(), v.Starts[ActThree].Piles()
		claim(s.loses(one) && one >= 16, "act one starts far out, on a trap")
		claim(one >= 2*v.Period && one >= v.Period+v.LargestTake()-1, "the strip shows the period and proves it")
		claim(v.Period >= 3 && v.Period <= 11, "the period is from 3 to 11")
		claim(!s.loses(two...) && !s.loses(two[0]) && !s.loses(two[1]), "act two's piles win alone and together")
		claim(s.loses(three...) && len(slices.Compact(three)) == 3, "act three starts on a trap with no equal piles")

		grid, a, b, c := slices.Collect(lesson.Within(v.Starts[ActTwo])), v.Matched.Pile(0), v.Matched.Pile(1), v.Unmatched.Pile(1)
		claim(slices.Contains(grid, v.Matched) && slices.Contains(grid, v.Unmatched), "the pen's two cells are on the grid")
		claim(a != b && s.loses(a, b) && s.value(a) >= 2 && !s.loses(a, c), "one is an unequal trap, and the other no trap")
		claim(!s.loses(a) && !s.loses(b) && !s.loses(c), "each of their piles wins alone")
	})
}

func TestWhatTheBoardAndTheConsoleSayIsTrue(t *testing.T) {
	underEverySet(t, func(plan *lesson.Plan, v *Variant, s search, claim claim) {
		book := words.Stock(plan.Wording)
		note := func(id string) []int { return numbersIn(book.Text(plan.Step(id, 0).Caption.Note)) }
		answer := func(id string, page int) []int { return numbersIn(plan.Step(id, page).Prompt.Answer.String()) }
		var traps []int
		for pile := range v.Starts[ActOne].Total() + 1 {
			if s.loses(pile) {
				traps = append(traps, pile)
			}
		}
		claim(slices.Equal(answer("strip1", 0), traps), "the traps are", traps)
		claim(slices.Equal(note("sieve1")[1:], v.Takes), "the takes reach 0")
		for i, take := range v.Takes {
			claim(note("sieve2")[i] == traps[1]+take && traps[1]+take <= v.Starts[ActOne].Total(), take, "reaches the second trap, on the strip")
		}
		for nth, id := range []string{"sieve1", "sieve2"} {
			said := answer(id, 0)
			claim(said[0] == traps[nth+1] && !slices.ContainsFunc(said[1:], func(pile int) bool { return s.loses(pile) }), id, "leads to the next trap")
		}
		period := numbersIn(book.Text(plan.Step("sieve3", 0).Caption.Title))[0]
		for shift := 1; shift <= period; shift++ {
			repeats := true
			for pile := range 60 {
				repeats = repeats && s.loses(pile) == s.loses(pile+shift)
			}
			claim(repeats == (shift == period), "the traps repeat first after", period)
		}
		claim(s.loses(1, 1) && !s.loses(1), "1, 1 is two wins that lose")
		claim(answer("values2", 0)[0] == s.value(v.Asked()), "the open value is as answered")

		two, won := v.Starts[ActTwo], answer("values3", 0)
		claim(won[0] == s.value(two.Pile(0)) && won[1] == s.value(two.Pile(1)) && len(won) > 2, "act two's values are", won[:2])
		for move := range slices.Chunk(won[2:], 2) {
			claim(s.loses(two.With(slices.Index(two.Piles(), move[1]), move[1]-move[0]).Piles()...), move, "wins act two")
		}
		rights := 0
		for _, choice := range plan.Step("values3", 0).Prompt.Choices {
			left := numbersIn(choice.Says.String())
			claim(choice.Right == s.loses(left...) && choice.Right == choice.Why.IsZero(), "leaving", left, "is marked right, or told why not")
			if choice.Right {
				rights++
			}
		}
		claim(rights == 1 && len(plan.Step("values3", 0).Prompt.Choices) > 1, "one of the moves on offer wins act two")
		three := answer("trays3", 0)
		claim(three[3] == s.value(three[0]) && three[4] == s.value(three[1]) && three[5] == s.value(three[2]), "act three's values are", three[3:6])

		other := newSearch(numbersIn(book.Text(plan.Step("debrief", 4).Question)))
		for values, pile := answer("debrief", 4), 0; pile < 20; pile++ {
			claim(other.value(pile) == values[pile%len(values)], "the other game's values are", values)
		}
	})
}

func TestEveryVoteIsMarkedRightBeforeThePenAnswers(t *testing.T) {
	underEverySet(t, func(plan *lesson.Plan, v *Variant, s search, claim claim) {
		ids := map[string]bool{}
		for at, vote := range plan.Votes {
			ids[vote.ID] = true
			version := vote.Version(0)
			named := numbersIn(words.Stock(plan.Wording).Text(version.Ask))
			for _, choice := range version.Choices {
				right, n := s.loses(choice.Position.Piles()...), choice.Position.Total()
				switch at {
				case "sieve2":
					right = right && n > named[0] && len(v.Traps(n)) == len(v.Traps(named[0]))+1
				case "values2":
					right = n == s.value(named[0])
				}
				claim(choice.Right == right, choice.Value, "is marked right at", at)
			}
			claim(version.Right() != 0 && len(version.Choices) < 64, at, "has an answer that can be stored")
			claim(vote.Rung > plan.Step(at, 0).Reveals.Rungs && vote.Columns >= 5 && vote.Columns <= 7, at, "is still open, and fits a phone")
		}
		claim(len(ids) == 4, "each vote is stored apart")
		_, offered := plan.Votes["grid2"].Version(0).Find(lesson.PositionChoice(v.Matched, true).Value)
		claim(offered, "the pen's trap can be voted for")
		claim(slices.ContainsFunc(plan.Step("sieve1", 0).Prompt.Choices, func(c lesson.Choice) bool { return c.Right }), "a lone student is offered the second trap")
	})
}

func TestTheCheckIsMarkedRightAndGivesNothingAway(t *testing.T) {
	underEverySet(t, func(plan *lesson.Plan, v *Variant, s search, claim claim) {
		book := words.Stock(plan.Wording)
		for question, poll := range plan.Check {
			seen, timesRight := map[string]bool{}, map[string]int{}
			for _, version := range poll.Versions {
				whole := book.Text(version.Ask)
				asked := numbersIn(whole)
				last := asked[len(asked)-1]
				for _, choice := range version.Choices {
					chosen, _ := strconv.Atoi(choice.Value)
					var right bool
					switch question {
					case 0:
						right = s.loses(last - chosen)
						claim(last > v.Starts[ActOne].Total() && v.Allows(chosen), whole, "is beyond the strip")
					case 1:
						right = s.loses(asked...) == (choice.Value == "second")
						claim(asked[0] > v.Starts[ActTwo].Pile(0), whole, "is beyond the grid")
					default:
						right = newSearch(asked[:len(asked)-1]).value(last) == chosen
						claim(!right || chosen != s.value(last), whole, "has a new answer")
					}
					if claim(choice.Right == right, choice.Value, "is marked right for", whole); right {
						timesRight[choice.Value]++
					}
				}
				claim(len(version.Choices) > 1 && version.Right() == lesson.Pick(version.Right().First()), whole, "has one answer among several")
				seen[fmt.Sprint(whole, version.Choices)] = true
			}
			claim(len(seen) == checkVersions, "neighbours get different versions of", poll.ID)
			for value, times := range timesRight {
				claim(times == checkVersions/len(timesRight), value, "is right as often as any other in", poll.ID)
			}
		}
	})
}

func TestTakesAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]any{
		"": "1,3,4", " 4 3 1 ": "1,3,4", "1, 2 or 5": "1,2,5", "{1;4}": "1,4", "146": "1,4,6", "1-3": "1,2,3", "1 to 4": "1,2,3,4",
		"1-2-6": "1,2,6", "١، ٤": "1,4", "１，２": "1,2", "1,2,2": "1,2", "1.2.4": "1,2,4",
		"1-3, 6": "1,2,3,6", "1, 2-4": "1,2,3,4", "1-2, 4-5": "1,2,4,5", "1...4": "1,2,3,4", "1, 2, …, 4": "1,2,3,4",
		"1, 2, ..., 6": errHowMany, "1, 2, ...": errUnreadable, "1, 4-2": errUnreadable,
		"1, 2 oder 5": "1,2,5", "1, 2 o 5": "1,2,5", "1、2或5": "1,2,5", "1 أو 2 أو 5": "1,2,5", "1,2,o": errUnreadable,
		"2,3": errNoOne, "1,3,5": errAllOdd, "1": errHowMany, "1-6": errHowMany,
		"1,12": errUnreadable, "0,1,2": errUnreadable, "1,-2": errUnreadable, "1,8": errUnreadable, "one, two": errUnreadable,
	} {
		plan, err := Lesson.Plan(url.Values{TakesField: {typed}})
		var got any = err
		if fields, _ := url.ParseQuery(plan.Variant); err == nil {
			got = fields.Get(TakesField)
		}
		if got != want {
			t.Errorf("%q is read as %v, want %v", typed, got, want)
		}
	}
}

// Stored answers name a choice by its place, and a version by the student's.
func TestStoredAnswersKeepTheirMeaning(t *testing.T) {
	sum := crc32.NewIEEE()
	for _, takes := range TakeSets() {
		plan := PlanFor(takes)
		fmt.Fprintln(sum, VariantOf(plan).Starts)
		for _, poll := range plan.Check {
			for _, version := range poll.Versions {
				fmt.Fprintln(sum, poll.ID, len(version.Choices), version.Right())
			}
		}
	}
	if got := sum.Sum32(); got != 2738226190 {
		t.Errorf("the starts or the check have changed (%d), so past sessions would be read afresh", got)
	}
}
