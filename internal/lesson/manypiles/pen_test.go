package manypiles

import (
	"math/bits"
	"reflect"
	"slices"
	"testing"

	"lastcoin/internal/grundy"
	"lastcoin/internal/lesson"
)

// everyPosition lists all that the rules can judge.
func everyPosition() (all []lesson.Position) {
	for piles := 1; piles <= MaxPiles; piles++ {
		all = slices.AppendSeq(all, lesson.Within(lesson.Piles(slices.Repeat([]int{MaxPile}, piles)...)))
	}
	return all
}

func xor(p lesson.Position) (sum int) {
	for _, coins := range p.Piles() {
		sum ^= coins
	}
	return sum
}

func TestSolverAgreesWithXOR(t *testing.T) {
	all := everyPosition()
	if len(all) != 8+64+512 {
		t.Fatalf("%d positions", len(all))
	}
	for _, p := range all {
		if got := (Rules{}).IsTrap(p); got != (xor(p) == 0) {
			t.Errorf("IsTrap(%v) = %v", p, got)
		}
	}
}

func TestEachRingOfTheGridFollowsFromTheInkBeforeIt(t *testing.T) {
	if ink := GridInk(0); !reflect.ValueOf(ink).IsZero() {
		t.Errorf("ink before the pen: %v", ink)
	}
	for rung := 1; rung < GridRungs; rung++ {
		ink := GridInk(rung)
		var winning []lesson.Position
		for _, ring := range ink.Winners {
			for _, cell := range slices.Concat(Reaching(ring, 0), Reaching(ring, 1)) {
				if winning = append(winning, cell); traps[cell] || !slices.Contains(slices.Collect(following(cell)), ring) {
					t.Errorf("rung %d says that %v wins by leaving %v", rung, cell, ring)
				}
			}
		}
		newest := ink.Rings[len(ink.Rings)-1]
		if len(ink.Rings) != rung || !traps[newest] || len(ink.Losing) != newest.Total() {
			t.Errorf("rung %d rings %v, and draws %v", rung, ink.Rings, ink.Losing)
		}
		for _, a := range ink.Losing {
			if a.From != newest || !slices.Contains(winning, a.To) {
				t.Errorf("rung %d draws %v, which does not lead from %v to a marked winner", rung, a, newest)
			}
		}
	}
}

func TestTheFinishedGridRingsEqualPilesAndCopiesItsWayDownThem(t *testing.T) {
	ink := GridInk(GridRungs)
	for p := range lesson.Within(starts[ActOne]) {
		if ringed := slices.Contains(ink.Rings, p); ringed != traps[p] || ringed != (p.Pile(0) == p.Pile(1)) {
			t.Errorf("%v is ringed: %v", p, ringed)
		}
	}
	at := starts[ActOne]
	for i, a := range ink.Copying {
		if a.From != at || !slices.Contains(slices.Collect(following(at)), a.To) || traps[a.To] != (i%2 == 1) {
			t.Errorf("from %v the pen plays %v", at, a)
		}
		at = a.To
	}
}

func TestScenesShowWhatTheirCaptionsSay(t *testing.T) {
	for name, c := range map[string]struct {
		Scene
		traps []bool
	}{
		"twins":    {TwinScene(1), []bool{true, true, true}},
		"breaking": {TwinScene(2), []bool{true, false}},
		"mending":  {TwinScene(3), []bool{false, true}},
		"takeaway": {Takeaway(), []bool{true, true, true}},
	} {
		if !slices.EqualFunc(c.Positions, c.traps, func(p lesson.Position, trap bool) bool { return traps[p] == trap }) {
			t.Errorf("%s shows %v", name, c.Positions)
		}
		if c.Move.Take > 0 && !lesson.Legal(Rules{}, c.Positions[0], c.Move) {
			t.Errorf("%s plays %v", name, c.Move)
		}
	}
}

func TestGroupsAreThePileInBinary(t *testing.T) {
	for pile := range MaxPile + 1 {
		sum := 0
		for _, size := range Groups(pile) {
			sum |= size
		}
		if sum != pile || len(Groups(pile)) != bits.OnesCount(uint(pile)) {
			t.Errorf("Groups(%d) = %v", pile, Groups(pile))
		}
	}
}

func TestTwinsExplainEveryPosition(t *testing.T) {
	for _, p := range everyPosition() {
		if NimSum(p) != xor(p) || traps[p] != (len(Lone(p)) == 0) {
			t.Errorf("in %v the lone groups are %v", p, Lone(p))
		}
		m, found := Mend(p)
		if found == traps[p] || found && (!lesson.Legal(Rules{}, p, m) || !traps[m.From(p)]) {
			t.Errorf("Mend(%v) = %v, %v", p, m, found)
		}
		for next := range following(p) {
			if traps[p] && len(Lone(next)) == 0 {
				t.Errorf("moving from %v to %v leaves no group alone", p, next)
			}
		}
	}
}

func TestModelAnswersAboutCopying(t *testing.T) {
	if lesson.Favourite(Rules{}, starts[ActOne]) != lesson.Second {
		t.Error("the first mover wins act one")
	}
	var equal []lesson.Position
	for n := range MaxPile + 1 {
		equal = append(equal, lesson.Piles(n, n))
	}
	for _, p := range equal {
		for m := range lesson.Moves(Rules{}, p) {
			if copied := (lesson.Move{Pile: 1 - m.Pile, Take: m.Take}); !traps[copied.From(m.From(p))] {
				t.Errorf("copying %v from %v leaves no trap", m, p)
			}
		}
	}
	for next := range following(Twinned[1]) {
		reply, _ := lesson.WinningMove(Rules{}, next)
		if left := lesson.InPlay(reply.From(next)); !slices.Contains(equal, left) {
			t.Errorf("the reply to %v leaves %v, not two equal piles", next, left)
		}
	}
}

func TestModelAnswersAboutThreePiles(t *testing.T) {
	var found []lesson.Position
	for p := range lesson.Within(starts[ActTwo]) {
		if p = lesson.InPlay(p); p.Len() == 3 && traps[p] && !slices.Contains(found, p) {
			found = append(found, p)
		}
	}
	if !slices.Equal(found, Twinned[1:]) {
		t.Errorf("act two's three-pile traps are %v", found)
	}
	if traps[lesson.Piles(1, 1, 2)] {
		t.Error("1, 1, 2 is a trap")
	}
	for act, want := range map[lesson.Act]string{
		ActTwo:   "2 from the 3",
		ActThree: "1 from the 3, 1 from the 5 or 1 from the 7",
	} {
		if got := lesson.WinningMoves(Rules{}, starts[act]).String(); got != want {
			t.Errorf("%s is won by taking %s", act.Title(), got)
		}
	}
}

func TestModelAnswerAboutTheLastCoinLosing(t *testing.T) {
	misere := grundy.NewSolver(grundy.Game[lesson.Position]{Moves: following, Misere: true})
	for _, p := range everyPosition() {
		want := traps[p]
		if slices.Max(p.Piles()) <= 1 {
			want = p.Total()%2 == 1
		}
		if got := misere.Value(p) == 0; got != want {
			t.Errorf("when the last coin loses, %v is a trap: %v", p, got)
		}
	}
}
