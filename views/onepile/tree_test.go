package onepile

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/words"
	"lastcoin/views/figure"
)

func eachRules(t *testing.T, test func(*testing.T, onepile.Variant)) {
	t.Helper()
	for most := onepile.MinMaxTake; most <= onepile.MaxMaxTake; most++ {
		for _, lastWins := range []bool{false, true} {
			rules := onepile.Rules{MaxTake: most, LastWins: lastWins}
			t.Run(fmt.Sprint(rules), func(t *testing.T) { test(t, onepile.Variant{Rules: rules, Start: rules.Starts()[0]}) })
		}
	}
}

func drawTree(t *testing.T, v onepile.Variant, page int) *goquery.Document {
	t.Helper()
	var markup strings.Builder
	f := Views{}.Tree(figure.Chart{Plan: v.Plan(), Words: words.Stock(v.Plan().Wording)}, page)
	if err := f.Markup.Render(t.Context(), &markup); err != nil {
		t.Fatal(err)
	}
	doc, err := goquery.NewDocumentFromReader(strings.NewReader(markup.String()))
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

// The tree solves itself, so the lesson's solver is an independent judge of it.
func TestEveryMarkOnTheTreeAgreesWithTheSolver(t *testing.T) {
	eachRules(t, func(t *testing.T, v onepile.Variant) {
		pile, pages := v.TreePile(), len(v.Plan().Tree)
		for page := range pages - 2 {
			doc, nodes := drawTree(t, v, page), 0
			expect := func(id string, want bool) {
				if got := doc.Find("#tree-"+id).Length() == 1; got != want {
					t.Errorf("page %d: %s is there: %t", page, id, got)
				}
			}
			var walk func(name string, game lesson.Game)
			walk = func(name string, game lesson.Game) {
				nodes++
				trap, winner := v.IsTrap(game.Position()), game.Mover()
				if trap {
					winner = winner.Other()
				}
				solved := page > pile-game.Played() || page > 0 && game.Over()
				expect(fmt.Sprintf("winner-%s[data-winner=%s]", name, winner), solved)
				expect("ink-ring-"+name, solved && trap)
				if got := doc.Find("#tree-node-" + name).Text(); got != game.Position().String() {
					t.Errorf("%s shows %q", name, got)
				}
				for move := range lesson.Moves(v, game.Position()) {
					next, _ := game.Play(move)
					child, wins := fmt.Sprint(name, move.Take), v.IsTrap(next.Position())
					expect("ink-keep-"+child, solved && wins)
					expect("ink-strike-"+child, solved && !trap && !wins)
					walk(child, next)
				}
			}
			walk("n", lesson.Game{Rules: v, Start: lesson.Piles(pile)})
			if drawn := doc.Find(".node").Length(); drawn != nodes {
				t.Errorf("page %d draws %d of %d positions", page, drawn, nodes)
			}
		}
		row, strip := drawTree(t, v, pages-2), drawTree(t, v, pages-1)
		for left := range pile + 1 {
			trap := v.IsTrap(lesson.Piles(left))
			marks := [3]bool{
				row.Find(fmt.Sprint("#tree-row-ink-ring-", left)).Length() == 1,
				row.Find(fmt.Sprint("#tree-row-ink-keep-", left)).Length() == 1,
				strip.Find(fmt.Sprintf(`[data-coins="%d"][data-trap]`, left)).Length() == 1,
			}
			if marks != [3]bool{trap, !trap && left > 0, trap} {
				t.Errorf("%d is ringed, has a winning move, and is ringed on the strip: %v", left, marks)
			}
		}
	})
}

func TestNoMoveOfTheTreeCrossesAnotherPosition(t *testing.T) {
	if pile := onepile.Coins.TreePile(); pile != 5 {
		t.Errorf("the published tree is of %d", pile)
	}
	eachRules(t, func(t *testing.T, v onepile.Variant) {
		drawn := &tree{rules: v.Rules, root: v.Tree()}
		drawn.layOut()
		for _, n := range drawn.nodes[1:] {
			for _, other := range drawn.nodes {
				for along := 0.0; along <= n.edgeLength() && other != n && other != n.parent; along += 5 {
					if at := n.along(along, 0); math.Hypot(float64(at.X-other.X), float64(at.Y-other.Y)) < nodeRadius+4 {
						t.Fatalf("the move to %s touches %s", n.name, other.name)
					}
				}
			}
		}
	})
}
