package session_test

import (
	"fmt"
	"maps"
	"reflect"
	"strings"
	"testing"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

// ledger recounts a lesson from its rows, sharing no logic with it.
type ledger struct {
	pairs map[int]session.Pair
	games map[int]session.Game
	turns map[int][]session.Turn
	paper map[int]session.PaperGame
	hands [2]int

	students map[session.StudentID]session.Student
	choices  map[session.StudentID]lesson.Player
	asked    map[session.StudentID]bool // had a seat while the prediction was open
	voting   bool

	met map[string]int // the cases that have come up
}

func newLedger(met map[string]int) *ledger {
	return &ledger{
		pairs: map[int]session.Pair{}, games: map[int]session.Game{}, turns: map[int][]session.Turn{},
		students: map[session.StudentID]session.Student{}, choices: map[session.StudentID]lesson.Player{},
		paper: map[int]session.PaperGame{}, asked: map[session.StudentID]bool{}, met: met,
	}
}

func (g *ledger) add(rows []session.Row) {
	for _, row := range rows {
		switch row := row.(type) {
		case session.Info:
			g.hands = row.Hands.Counts
			if row.Example.Takes != "" { // which the recount ignores
				g.met["on the board"]++
			}
			g.voting = row.Reached.ID == "predict" // paused or not
		case session.Student:
			g.students[row.ID] = row
		case session.Answer:
			if row.Poll == lesson.Prediction.ID {
				g.choices[row.Student] = lesson.Player(row.Picks - 1)
			}
		case session.Pair:
			g.pairs[row.ID] = row
		case session.Game:
			if g.games[row.ID].LeftOut && !row.LeftOut {
				g.met["put back"]++
			}
			g.games[row.ID] = row
		case session.PaperGame:
			g.paper[row.ID] = row
		case session.Turn:
			g.turns[row.GameID] = append(g.turns[row.GameID], row)
		}
	}
	for id := range g.students {
		g.asked[id] = g.asked[id] || g.voting
	}
}

func (g *ledger) recount(plan *lesson.Plan, act lesson.Act) (tally lesson.Tally, turns int) {
	tally.Faced = map[lesson.Position]lesson.Count{}
	add := func(moves []session.Turn) {
		winner := len(moves) % 2
		if plan.Export.LastWins {
			winner = 1 - winner
		}
		tally.Wins[winner]++
		turns += len(moves)
		for i, move := range moves {
			count := tally.Faced[move.Faced]
			if i%2 == winner {
				count.Won++
			} else {
				count.Lost++
			}
			tally.Faced[move.Faced] = count
		}
	}
	for _, game := range g.paper {
		switch {
		case game.Act != act:
		case game.Undone:
			g.met["undone"]++
		default:
			g.met[fmt.Sprint("on paper in ", plan.Lesson)]++
			tally.OnPaper++
			add(turnsOf(plan.Start(act), game.Takes))
		}
	}
	for id, game := range g.games {
		moves := g.turns[id]
		switch {
		case game.Act != act || len(moves) == 0:
		case g.pairs[game.PairID].Students[1] == session.House:
			g.met["house"]++
		case game.Outcome == session.Abandoned:
			g.met["abandoned"]++
		case moves[len(moves)-1].Take < moves[len(moves)-1].Faced.Total():
			g.met["unfinished"]++
		case game.LeftOut:
			g.met["left out"]++
			tally.LeftOut++
		default:
			g.met["counted"]++
			add(moves)
		}
	}
	return tally, turns
}

func turnsOf(faced lesson.Position, takes string) (turns []session.Turn) {
	for take := range strings.FieldsSeq(takes) {
		move, _ := lesson.ParseMove(take)
		turns = append(turns, session.Turn{Faced: faced, Move: move})
		faced = move.From(faced)
	}
	return turns
}

func TestCountsHoldUnderRandomCommands(t *testing.T) {
	met := map[string]int{}
	for seed := range uint64(60) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			walk, info := sessiontest.NewWalk(seed, 1)
			s := session.Restore(info, nil)
			book := newLedger(met)
			for step := range 1000 {
				command := walk.Step(s)
				book.add(s.TakeChanges().Rows)
				err := command()
				rows := s.TakeChanges().Rows
				if err != nil && len(rows) > 0 {
					t.Fatalf("refused with %v, yet wrote %v", err, rows)
				}
				book.add(rows)
				if step%20 == 0 {
					checkCounts(t, s, book)
					checkLearning(t, s, book)
					checkSeats(t, s, book)
					checkPairs(t, s, book)
					checkDevices(t, s, book)
					checkSecrets(t, s, walk.Students())
				}
			}
			met[s.Info().Reached.ID]++
			if acts := s.Results().Acts; len(acts) == 3 && acts[2].Games() > 0 {
				met["a third act"]++
			}
		})
	}
	for _, kind := range []string{
		"counted", "house", "abandoned", "unfinished", "left out", "put back", "dropped", "dropped vote", "not asked", "ended", "a third act",
		"chances on one device",
		"on paper in one", "on paper in many", "undone", "hands", "on the board",
		"shared game", "shared answer", "dropped guest",
	} {
		if met[kind] == 0 {
			t.Errorf("no walk met the case %q", kind)
		}
	}
}

func checkCounts(t *testing.T, s *session.Session, book *ledger) {
	t.Helper()
	plan := s.Info().Plan
	for act := range lesson.Act(len(plan.Acts)) {
		got := s.Results().Acts[act]
		want, turns := book.recount(plan, act)
		equal(t, "trays", got.Wins, want.Wins)
		equal(t, "the charts are the same", maps.Equal(got.Faced, want.Faced), true)
		equal(t, "left out", got.LeftOut, want.LeftOut)
		equal(t, "on paper", got.OnPaper, want.OnPaper)
		board := s.Board().Acts[act]
		equal(t, "the board's trays", board.Wins, want.Wins)
		equal(t, "left out on the board", board.LeftOut, want.LeftOut)
		equal(t, "the columns' sum", got.Turns(), turns)
		equal(t, "the starting column", got.Faced[plan.Start(act)],
			lesson.Count{Won: got.Wins[lesson.First], Lost: got.Wins[lesson.Second]})
	}
}

func checkSeats(t *testing.T, s *session.Session, book *ledger) {
	t.Helper()
	want := session.Results{Predictions: session.Predictions{Split: book.hands, Asked: book.hands[0] + book.hands[1]}}
	book.met["hands"] += want.Asked
	predicted := s.Info().Reached.Reveals.Asked
	for id, student := range book.students {
		seat, chose := book.choices[id]
		switch {
		case student.Dropped && chose:
			book.met["dropped vote"]++
			continue
		case student.Dropped:
			book.met["dropped"]++
			continue
		case predicted && !book.asked[id]:
			book.met["not asked"]++
		default:
			want.Asked++
		}
		want.Students++
		if chose {
			want.Split[seat]++
		}
	}
	got := s.Results()
	equal(t, "students", got.Students, want.Students)
	equal(t, "asked", got.Asked, want.Asked)
	equal(t, "answers", got.Answers, want.Split[lesson.First]+want.Split[lesson.Second])
	if s.Info().Reached.Kind == lesson.Predict {
		want.Split = [2]int{}
	}
	equal(t, "the split", got.Split, want.Split)
}

func checkPairs(t *testing.T, s *session.Session, book *ledger) {
	t.Helper()
	pairsOf := map[session.StudentID]int{}
	for _, pair := range book.pairs {
		if !pair.Ended {
			pairsOf[pair.Students[0]]++
			pairsOf[pair.Students[1]]++
		}
	}
	for id, student := range book.students {
		want := 0
		if s.Info().Drawn() && !student.Dropped {
			want = 1
		}
		equal(t, fmt.Sprint("pairs of student ", id), pairsOf[id], want)
	}

	leftOut := map[[2]int]bool{} // by pair and act
	for id, game := range book.games {
		series := [2]int{game.PairID, int(game.Act)}
		if other, seen := leftOut[series]; seen && other != game.LeftOut {
			t.Errorf("only some games of pair %d are left out", game.PairID)
		}
		leftOut[series] = game.LeftOut
		for _, turn := range book.turns[id] {
			if mover := book.pairs[game.PairID].Students[(game.Opener+turn.Number)%2]; book.students[mover].Dropped {
				t.Errorf("student %d moved, and was dropped", mover)
			}
		}
	}
}

// explainedAt names the step at which each lesson's pen has explained each act.
var explainedAt = map[string][]string{
	"one":  {"rung4", "rung4"},
	"many": {"rung4", "twins3", "twins3"},
	"any":  {"sieve3", "values3", "values3"},
}

func checkSecrets(t *testing.T, s *session.Session, students int) {
	t.Helper()
	board, plan := s.Board(), s.Info().Plan
	if board.Step.Before(plan.First(lesson.Pen)) && board.Seen.Rungs > 0 {
		t.Errorf("the board has ink at %v", board.Step)
	}
	for id := range session.StudentID(students) {
		for _, game := range s.Phone(id).Games {
			explained := plan.Step(explainedAt[plan.Lesson][game.Act], 0)
			if game.Turns()[0].Verdict != 0 && s.Info().Reached.Before(explained) {
				t.Errorf("a phone judges %s at %v", game.Act.Title(), s.Info().Reached.ID)
			}
		}
	}
}

// A view that changes without being named in Changes would leave a screen stale.
func TestChangesNameEveryViewThatChanged(t *testing.T) {
	for seed := range uint64(12) {
		walk, info := sessiontest.NewWalk(seed, 1)
		s := session.Restore(info, nil)
		var board session.BoardView
		phones := map[session.StudentID]session.PhoneView{}
		for step := range 800 {
			_ = walk.Step(s)()
			changes := s.TakeChanges()
			if changes.Board {
				board = s.Board()
			}
			for _, id := range changes.Students {
				phones[id] = s.Device(id)
			}
			if !reflect.DeepEqual(board, s.Board()) {
				t.Fatalf("seed %d, step %d: the board is stale", seed, step)
			}
			for id, phone := range phones {
				if !reflect.DeepEqual(phone, s.Device(id)) {
					t.Fatalf("seed %d, step %d: phone %d is stale", seed, step, id)
				}
			}
		}
	}
}
