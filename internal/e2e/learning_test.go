package e2e_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session"
)

// arithmetic says, without the solver, what each lesson allows and which positions are traps.
var arithmetic = map[string]struct {
	takes  []int
	isTrap func(piles []int) bool
}{
	"one": {[]int{1, 2, 3}, func(piles []int) bool { return piles[0]%4 == 1 }},
	"many": {[]int{1, 2, 3, 4, 5, 6, 7}, func(piles []int) bool {
		sum := 0
		for _, pile := range piles {
			sum ^= pile
		}
		return sum == 0
	}},
	"any": {[]int{1, 3, 4}, func(piles []int) bool {
		sum := 0
		for _, pile := range piles {
			sum ^= []int{0, 1, 0, 1, 2, 3, 2}[pile%7]
		}
		return sum == 0
	}},
}

// chance is a turn from a winning position, as the test noted it while playing.
type chance struct {
	student     session.StudentID
	game, coins int
	taken       bool
	odds        *big.Rat
}

// nextMover finishes one game before it starts another, so that a seed gives the same games however pairs were drawn.
func nextMover(s *session.Session) (mover session.StudentID, found bool) {
	for id := range s.NextID() {
		if table := s.Phone(id).Table; table.MyTurn() {
			if mover, found = id, true; table.Play.Played() > 0 {
				break
			}
		}
	}
	return mover, found
}

// movesFrom lists a lesson's legal moves from some piles, and those of them that leave a trap.
func movesFrom(lessonID string, piles []int) (legal, winning []lesson.Move) {
	rules := arithmetic[lessonID]
	for pile, size := range piles {
		for _, take := range rules.takes {
			if take > size {
				break
			}
			move, left := lesson.Move{Pile: pile, Take: take}, slices.Clone(piles)
			legal = append(legal, move)
			if left[pile] -= take; rules.isTrap(left) {
				winning = append(winning, move)
			}
		}
	}
	return legal, winning
}

// playNoting has every pair finish so many games in the act under way, and returns
// the chances in them. A student who knows leaves a trap whenever they can; the rest tap at random.
func playNoting(class *Class, lessonID string, games int, knows func(student session.StudentID, game, coins int) bool) (noted []chance) {
	class.Do(func(s *session.Session, m session.Moment) error {
		rng := rand.New(rand.NewPCG(uint64(class.ID), uint64(s.Info().Reached.Act)))
		for game := 1; game <= games; game++ {
			for id, found := nextMover(s); found; id, found = nextMover(s) {
				table := s.Phone(id).Table
				faced := table.Play.Position()
				legal, winning := movesFrom(lessonID, faced.Piles())
				move := legal[rng.IntN(len(legal))]
				if len(winning) > 0 {
					if knows(id, game, faced.Total()) {
						move = winning[0]
					}
					odds := big.NewRat(int64(len(winning)), int64(len(legal)))
					noted = append(noted, chance{id, game, faced.Total(), slices.Contains(winning, move), odds})
				}
				if err := s.Take(id, table.Cue, move, m); err != nil {
					return err
				}
			}
			s.Hurry(BetweenGames, m)
		}
		return nil
	})
	return noted
}

// playLesson runs a whole lesson with playNoting, and returns each act's chances.
func playLesson(site *Site, teacher *Visitor, lessonID string, students, games int, knows func(session.StudentID, int, int) bool) (*Class, [][]chance) {
	class := site.Class(teacher, 0, url.Values{"lesson": {lessonID}})
	class.Crowd(students)
	var acts [][]chance
	chosen, _ := lessons.List.Find(lessonID)
	for act := range chosen.Published().Acts {
		class.Reach(fmt.Sprint("act", act+1))
		acts = append(acts, playNoting(class, lessonID, games, knows))
	}
	class.Reach("ended")
	return class, acts
}

func where(all []chance, keep func(chance) bool) []chance {
	return slices.DeleteFunc(slices.Clone(all), func(c chance) bool { return !keep(c) })
}

func countTaken(all []chance) int { return len(where(all, func(c chance) bool { return c.taken })) }

// shares returns the percentages taken, and that random play would take.
func shares(all []chance) (taken, random string) {
	sum := new(big.Rat)
	for _, c := range all {
		sum.Add(sum, c.odds)
	}
	percent := func(r *big.Rat) string { return r.Mul(r, big.NewRat(100, int64(len(all)))).FloatString(0) + "%" }
	return percent(big.NewRat(int64(countTaken(all)), 1)), percent(sum)
}

func scoreText(all []chance) string {
	if len(all) == 0 {
		return "No chances"
	}
	taken, random := shares(all)
	return fmt.Sprintf("%d of %d, %s; random %s", countTaken(all), len(all), taken, random)
}

// oddsOfTaking returns the odds that random play takes at least so many of the chances.
func oddsOfTaking(atLeast int, all []chance, known map[[2]int]float64) float64 {
	if atLeast == 0 || atLeast > len(all) {
		return float64(1 - min(atLeast, 1))
	}
	key := [2]int{atLeast, len(all)}
	if _, found := known[key]; !found {
		p, _ := all[0].odds.Float64()
		known[key] = p*oddsOfTaking(atLeast-1, all[1:], known) + (1-p)*oddsOfTaking(atLeast, all[1:], known)
	}
	return known[key]
}

// checkLearning compares every figure of an act on a page with a recount of its chances.
func checkLearning(t *testing.T, page *Page, act int, classes ...[]chance) {
	t.Helper()
	all := slices.Concat(classes...)
	var judged, most int
	var byLuck float64
	for _, class := range classes {
		for id := range session.StudentID(30) {
			if own := where(class, func(c chance) bool { return c.student == id }); len(own) >= 5 {
				judged++
				byLuck += oddsOfTaking(len(own)/2+1, own, map[[2]int]float64{})
				if countTaken(own) > len(own)/2 {
					most++
				}
			}
		}
	}
	taken, random := shares(all)
	text := page.Text(fmt.Sprintf(`[data-learned="%d"]`, act+1))
	for _, want := range []string{
		fmt.Sprintf("%d of %d turns %s", countTaken(all), len(all), taken),
		"Random play would score " + random,
		fmt.Sprintf("%d of %d students took most of their chances. At random, about %.0f would", most, judged, math.Round(byLuck)),
	} {
		if !strings.Contains(text, want) {
			t.Errorf("act %d says %q, want %q", act+1, text, want)
		}
	}

	rows, covered := page.Find(fmt.Sprintf(`[data-curve="%d"] .unseen tr`, act+1)), 0
	for row := 1; row < rows.Length()-1; row++ {
		var high, low int
		if n, _ := fmt.Sscanf(rows.Eq(row).Find("th").Text(), "%d–%d", &high, &low); n == 1 {
			low = high
		}
		band := where(all, func(c chance) bool { return low <= c.coins && c.coins <= high })
		covered += len(band)
		for game := range 4 {
			want := scoreText(where(band, func(c chance) bool { return game == 0 || min(c.game, 3) == game }))
			Equal(t, fmt.Sprintf("act %d, game %d, up to %d coins", act+1, game, high), rows.Eq(row).Find("td").Eq(game).Text(), want)
		}
	}
	Equal(t, "chances on the curve", covered, len(all))
}

// learningRows returns what learning.csv should hold, in the form of csvColumns.
func learningRows(acts [][]chance) string {
	var rows []string
	for act, all := range acts {
		for game := 1; game <= 9; game++ {
			for coins := 24; coins > 0; coins-- {
				if cell := where(all, func(c chance) bool { return c.game == game && c.coins == coins }); len(cell) > 0 {
					rows = append(rows, fmt.Sprintf("%d,%d,%d,%d,%d", act+1, game, coins, len(cell), countTaken(cell)))
				}
			}
		}
	}
	return strings.Join(rows, "|")
}

func TestLearningMatchesARecount(t *testing.T) {
	t.Parallel()
	for _, plan := range lessons.Published() {
		lessonID := plan.Lesson
		t.Run(lessonID, func(t *testing.T) {
			Run(t, func(t *testing.T, site *Site) {
				teacher := site.Teacher("teacher@school.example")
				tappers, tapped := playLesson(site, teacher, lessonID, 30, 4, func(session.StudentID, int, int) bool { return false })
				learners, learnt := playLesson(site, teacher, lessonID, 30, 4, func(_ session.StudentID, game, coins int) bool { return coins <= 4*game })
				check := func() {
					random, taught := teacher.Get(tappers.Console+"/results"), teacher.Get(learners.Console+"/results")
					pooled := teacher.Get("/sessions/compare")
					for act := range tapped {
						checkLearning(t, random, act, tapped[act])
						checkLearning(t, taught, act, learnt[act])
						checkLearning(t, pooled, act, tapped[act], learnt[act])
					}
					Equal(t, "acts in which random tappers show nothing", strings.Count(random.Text(".learned"), "Not clearly better than random"), len(tapped))
					Equal(t, "acts in which learners do better", strings.Count(taught.Text(".learned"), "Better than random play"), len(tapped))
					columns := []string{"act", "game", "coins", "winning_turns", "left_trap"}
					Equal(t, "one file", csvColumns(t, teacher.Get(tappers.Console+"/learning.csv"), columns...), learningRows(tapped))
					Equal(t, "the export", csvColumns(t, teacher.Get("/export/learning.csv"), columns...), learningRows(tapped)+"|"+learningRows(learnt))
				}
				check() // from the live rooms, and by replaying
				site.Stop()
				site.Start()
				check() // from the stored counts
			})
		})
	}
}

func TestOneGoodPlayerDoesNotSpeakForTheirPartner(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		for _, c := range []struct {
			games int
			want  string
		}{
			{12, "1 of 2 students took most of their chances"},
			{2, "Another 1 had fewer than 5 chances"},
		} {
			var seen []session.StudentID
			class, _ := playLesson(site, teacher, "one", 2, c.games, func(id session.StudentID, _, _ int) bool {
				seen = append(seen, id)
				return id == seen[0] // whoever has the first chance, so that the draw does not matter
			})
			if text := teacher.Get(class.Console + "/results").Text(`[data-learned="2"]`); !strings.Contains(text, c.want) {
				t.Errorf("after %d games the results say %q, want %q", c.games, text, c.want)
			}
		}
	})
}

func TestAGameOnPaperHasChancesButNoStudentsAndNoNumber(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 0, url.Values{"devices": {"none"}})
		class.Reach("act1")
		class.Teacher.Post(class.Console+"/paper", url.Values{"takes": {"3 1 3 3 3 3 3 1 1"}})
		class.Reach("ended")
		page := class.Teacher.Get(class.Console+"/results").Says("3 of 5 turns 60%", "would score 37%")
		Equal(t, "students are judged", strings.Contains(page.Text("[data-learned]"), "student"), false)
		Equal(t, "panels", page.Find(".plot").Length(), 1)
		Equal(t, "the file", csvColumns(t, class.Teacher.Get(class.Console+"/learning.csv"), "game", "coins", "left_trap"),
			",18,1|,14,0|,11,0|,8,1|,2,1")
	})
}

func TestAPreviewEndsWithItsResults(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		page := previewReach(teacher.Get("/preview"), "act1").Submit("#fast-forward", nil)
		page = teacher.Get(previewReach(page, "ended").Link(`a[href$="/results"]`)).Says("a fictional class", "Better than random play")
		Equal(t, "act one's curve", page.Has(`[data-curve="1"]`), true)
	})
}

func TestTheComparisonSaysWhatWasNeverReached(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		site.SampleLesson(teacher, "ended")
		early := site.SampleLesson(teacher, "trays1")
		row := teacher.Get("/sessions/compare?show=all").Find(fmt.Sprintf(`tr[data-session="%d"] td[colspan]`, early.ID))
		Equal(t, "the prediction and act two", row.Text(), "Not askedNot played")
	})
}
