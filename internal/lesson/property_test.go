package lesson_test

import (
	"fmt"
	"reflect"
	"testing"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessontest"
	"lastcoin/internal/nim"
)

// ledger recounts a lesson from its rows, sharing no logic with it.
type ledger struct {
	pairs map[int]lesson.Pair
	games map[int]lesson.Game
	turns map[int][]lesson.Turn
}

func (g *ledger) add(rows []lesson.Row) {
	for _, row := range rows {
		switch row := row.(type) {
		case lesson.Pair:
			g.pairs[row.ID] = row
		case lesson.Game:
			g.games[row.ID] = row
		case lesson.Turn:
			g.turns[row.GameID] = append(g.turns[row.GameID], row)
		}
	}
}

// recount also says how many games it had to leave out, by reason.
func (g *ledger) recount(act lesson.Act, lastWins bool, left map[string]int) (tally lesson.Tally, turns int) {
	for id, game := range g.games {
		moves := g.turns[id]
		switch {
		case game.Act != act || len(moves) == 0:
		case g.pairs[game.PairID].Students[1] == lesson.House:
			left["house"]++
		case game.Outcome == lesson.Abandoned:
			left["abandoned"]++
		case moves[len(moves)-1].Take < moves[len(moves)-1].Pile:
			left["unfinished"]++
		default:
			left["none"]++
			winner := len(moves) % 2
			if lastWins {
				winner = 1 - winner
			}
			tally.Wins[winner]++
			turns += len(moves)
			for i, move := range moves {
				if i%2 == winner {
					tally.Strip[move.Pile].Won++
				} else {
					tally.Strip[move.Pile].Lost++
				}
			}
		}
	}
	return tally, turns
}

func TestCountsHoldUnderRandomCommands(t *testing.T) {
	met := map[string]int{}
	for seed := range uint64(60) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			walk, session := lessontest.NewWalk(seed, 1)
			l := lesson.Restore(session, nil)
			book := ledger{map[int]lesson.Pair{}, map[int]lesson.Game{}, map[int][]lesson.Turn{}}
			for step := range 1000 {
				command := walk.Step(l)
				book.add(l.TakeChanges().Rows)
				err := command()
				rows := l.TakeChanges().Rows
				if err != nil && len(rows) > 0 {
					t.Fatalf("refused with %v, yet wrote %v", err, rows)
				}
				book.add(rows)
				if step%20 == 0 {
					checkCounts(t, l, &book, met)
					checkSecrets(t, l, walk.Students())
				}
			}
			met[l.Session().Reached.Step.String()]++
		})
	}
	for _, kind := range []string{"none", "house", "abandoned", "unfinished", "ended"} {
		if met[kind] == 0 {
			t.Errorf("no walk met the case %q", kind)
		}
	}
}

func checkCounts(t *testing.T, l *lesson.Lesson, book *ledger, met map[string]int) {
	t.Helper()
	variant := l.Session().Variant
	for _, act := range lesson.Acts {
		got := l.Results().Acts[act]
		want, turns := book.recount(act, variant.LastWins, met)
		equal(t, "trays", got.Wins, want.Wins)
		equal(t, "strip", got.Strip, want.Strip)
		equal(t, "the columns' sum", got.Turns(), turns)
		equal(t, "the starting column", got.Strip[lesson.StartOf(variant, act)],
			lesson.Column{Won: got.Wins[nim.First], Lost: got.Wins[nim.Second]})
	}
}

func checkSecrets(t *testing.T, l *lesson.Lesson, students int) {
	t.Helper()
	board := l.Board()
	if board.Step < lesson.Rung1 && !reflect.ValueOf(board.Ink).IsZero() {
		t.Errorf("the board has ink at %v", board.Step)
	}
	for id := range lesson.StudentID(students) {
		if _, chances := l.Phone(id).Chances(); chances > 0 && l.Session().Reached.Step < lesson.Rung4 {
			t.Errorf("a phone judges turns at %v", l.Session().Reached.Step)
		}
	}
}

// A view that changes without being named in Changes would leave a screen stale.
func TestChangesNameEveryViewThatChanged(t *testing.T) {
	for seed := range uint64(12) {
		walk, session := lessontest.NewWalk(seed, 1)
		l := lesson.Restore(session, nil)
		var board lesson.BoardView
		phones := map[lesson.StudentID]lesson.PhoneView{}
		for step := range 800 {
			_ = walk.Step(l)()
			changes := l.TakeChanges()
			if changes.Board {
				board = l.Board()
			}
			for _, id := range changes.Students {
				phones[id] = l.Phone(id)
			}
			if !reflect.DeepEqual(board, l.Board()) {
				t.Fatalf("seed %d, step %d: the board is stale", seed, step)
			}
			for id, phone := range phones {
				if !reflect.DeepEqual(phone, l.Phone(id)) {
					t.Fatalf("seed %d, step %d: phone %d is stale", seed, step, id)
				}
			}
		}
	}
}
