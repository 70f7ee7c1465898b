package lesson_test

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/onepile"
)

// anyTake is the rules of a game with several piles.
type anyTake struct{}

func (anyTake) Allows(int) bool               { return true }
func (anyTake) IsTrap(p lesson.Position) bool { return p.Total() == 0 }

var (
	onePile    = onepile.Coins.Plan()
	threePiles = &lesson.Plan{Rules: anyTake{}, Acts: []lesson.ActPlan{{Start: lesson.Piles(3, 4, 5)}}}
)

var wellWritten = []struct {
	plan  *lesson.Plan
	takes string
	typed []string
}{
	{onePile, "3 1 2 3 3 3 3 2 1", []string{
		"3 1 2 3 3 3 3 2 1", "3,1,2,3,3,3,3,2,1", "312333321", " 312 333 321\r\n", "3-1-2-3-3-3-3-2-1", "3; 1/2.3+3→3、3\t2 1.",
		"３１２３３３３２１", "٣،١،٢،٣،٣،٣،٣،٢،١", "\u200f312333321",
	}},
	{onePile, "2 1 3 3 3 3 3 2 1", []string{"21 33 33 32 1"}},
	{threePiles, "A2 B4 C5 A1", []string{"A2 B4 C5 A1", "a2b4c5a1", "a 2, b 4, c 5, a 1", "2A 4B 5C 1A", "A-2; B:4 ｃ５ A01"}},
}

func TestTakesAreReadHoweverTheyAreTyped(t *testing.T) {
	for _, c := range wellWritten {
		for _, typed := range c.typed {
			if game, err := c.plan.ReadGame(0, typed); err != nil || game.Takes() != c.takes {
				t.Errorf("%q is read as %q, %v", typed, game.Takes(), err)
			}
		}
	}
}

var badlyWritten = []struct {
	plan        *lesson.Plan
	typed, want string
}{
	{onePile, " , ", "There are no takes here."},
	{onePile, "3 1 2", "after take 3 there are still 15 left"},
	{onePile, "3 3 3 3 3 3 2", "after take 7 there is still 1 left"},
	{onePile, "3 1 4 2", "Take 3 is 4, but the rules allow only 1, 2 or 3."},
	{onePile, "3 10", "Take 3 is 0, but a player must take at least 1."},
	{onePile, "3 3 3 3 3 3 2 3", "Take 8 is 3, but the pile had only 1 left."},
	{onePile, "3 3 3 3 3 3 3 1", "Take 8 is 1, but the game ended with take 7."},
	{onePile, "3 l 2", "Take 2 is L, but a take is a number."},
	{onePile, "18 17 15 12 9 6 3 1 0", "Take 1 is 18, which looks like a pile."},
	{onePile, strings.Repeat("1", 100_000), "Take 22 is 1, but the game ended with take 21."},
	{threePiles, "A2 B4", "after take 2 there are still 1, 0, 5 left"},
	{threePiles, "A2 A2", "Take 2 is A2, but pile A had 1 left."},
	{threePiles, "A2 D1", "Take 2 is D1, but the piles are A, B and C."},
	{threePiles, "A2 B C1", "Take 2 is B, but a take needs a pile and a number"},
	{threePiles, "2 1", "Take 1 is 2, but a take needs a pile and a number"},
	{threePiles, "A" + strings.Repeat("9", 30), "Take 1 is A9999999, but pile A had 3 left."},
}

func TestABadGameIsRefusedByItsTake(t *testing.T) {
	for _, c := range badlyWritten {
		if _, err := c.plan.ReadGame(0, c.typed); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %v, want %q", c.typed, err, c.want)
		}
	}
}

func FuzzReadGame(f *testing.F) {
	for _, c := range wellWritten {
		for _, typed := range c.typed {
			f.Add(typed)
		}
	}
	for _, c := range badlyWritten {
		f.Add(c.typed[:min(len(c.typed), 100)])
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, plan := range []*lesson.Plan{onePile, threePiles} {
			game, err := plan.ReadGame(0, typed)
			if err != nil {
				if why, named := errors.AsType[*i18n.Refusal](err); !named || len(why.Error()) > 200 || !utf8.ValidString(why.Error()) {
					t.Fatalf("%q is refused with %q", typed, err)
				}
				continue
			}
			taken := 0
			for turn := range game.Turns() {
				taken += turn.Take
			}
			again, err := plan.ReadGame(0, game.Takes())
			if taken != plan.Start(0).Total() || err != nil || again.Takes() != game.Takes() {
				t.Fatalf("%q is read as %q, and that as %q, %v", typed, game.Takes(), again.Takes(), err)
			}
		}
	})
}
