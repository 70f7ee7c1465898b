package e2e_test

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/onepile"
)

// replay is the sample room played by thirty phones, through streams and forms alone.
type replay struct {
	*Class
	t      *testing.T
	phones []*Stream
	pairs  [][2]*Stream
}

func TestTheSampleRoomGivesItsPublishedCounts(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		sample := Sample()
		r := &replay{Class: site.Class(site.Teacher("teacher@school.example"), 0, nil), t: t}
		board := r.Projector().Watch()
		for range sample.Students {
			phone := r.Join().Watch()
			r.phones = append(r.phones, phone)
			r.Students[len(r.phones)-1].Header.Set("HX-Request", "true")
		}

		r.Reach("act1")
		r.playAct(sample, onepile.ActOne)
		time.Sleep(5 * time.Minute)
		board.View().Says("46 finished games", "3 were still going")
		checkTrays(t, board.View(), 18, 28)
		r.Reach("strip1")
		Settle()
		checkStrip(t, board.View().Says("508 turns from 46 finished games"), sample, onepile.ActOne)

		r.Reach("predict")
		for student, phone := range r.phones {
			if seat, made := sample.Choice(student); made {
				phone.View().Press("seat", seat)
			}
		}
		time.Sleep(46 * time.Second)
		board.View().Says("29 of 30 answered", "Move first8", "Move second21")

		r.Reach("act2")
		r.playAct(sample, onepile.ActTwo)
		time.Sleep(4 * time.Minute)
		checkTrays(t, board.View(), 31, 10)
		r.Reach("strip2")
		Settle()
		checkStrip(t, board.View(), sample, onepile.ActTwo)

		r.Reach("ended")
		r.checkExports(sample)
		checkBoardKeptItsSecrets(t, board.Views())
	})
}

func (r *replay) playAct(sample SampleRoom, act lesson.Act) {
	for _, round := range sample.Rounds(act) {
		for i, takes := range round {
			for _, take := range takes {
				r.move(i, take)
			}
		}
		time.Sleep(BetweenGames)
	}
}

// move makes a pair's next move, and checks that it reached their two phones and no other.
func (r *replay) move(pair, take int) {
	before := map[*Stream]int{}
	var mover *Stream
	for _, phone := range r.phones {
		before[phone] = len(phone.Views())
	}
	candidates := r.phones
	if pair < len(r.pairs) {
		candidates = r.pairs[pair][:]
	}
	for _, phone := range candidates {
		if phone.View().Has(Button("take", take)) {
			mover = phone
		}
	}
	pile := mover.View().Pile()
	mover.View().Press("take", take)

	var reached []*Stream
	for _, phone := range r.phones {
		if len(phone.Views()) != before[phone] {
			reached = append(reached, phone)
			Equal(r.t, "the pile after a move", phone.View().Pile(), pile-take)
		}
	}
	if len(reached) != 2 {
		r.t.Fatalf("a move reached %d phones", len(reached))
	}
	if pair == len(r.pairs) {
		r.pairs = append(r.pairs, [2]*Stream(reached))
	}
	Equal(r.t, "the phones that a move reached", [2]*Stream(reached), r.pairs[pair])
}

func checkTrays(t *testing.T, board *Page, first, second int) {
	t.Helper()
	Equal(t, "the first tray", board.Number("[data-tray=first]", "data-count"), first)
	Equal(t, "the second tray", board.Number("[data-tray=second]", "data-count"), second)
}

func checkStrip(t *testing.T, board *Page, sample SampleRoom, act lesson.Act) {
	t.Helper()
	Equal(t, "columns", board.Find("[data-coins]").Length(), sample.Acts[act].Start)
	for _, want := range sample.Acts[act].Expect.Strip {
		column := fmt.Sprintf(`[data-coins="%d"]`, want.Coins)
		Equal(t, column+" won", board.Number(column, "data-won"), want.Won)
		Equal(t, column+" lost", board.Number(column, "data-lost"), want.Lost)
	}
}

// columns returns a download's rows from the act onward, cut to width cells.
func (r *replay) columns(file string, width int) string {
	records, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(r.Teacher.Get(r.Console+file).Body, "\ufeff"))).ReadAll()
	Must(r.t, err)
	var text strings.Builder
	for _, record := range records {
		fmt.Fprintln(&text, strings.Join(record[3:3+width], ","))
	}
	return text.String()
}

func (r *replay) checkExports(sample SampleRoom) {
	Equal(r.t, "summary.csv", r.columns("/summary.csv", 11),
		"act,start,students,pairs,games,unfinished,turns,first_won,second_won,predicted_first,predicted_second\n"+
			"1,21,30,15,46,3,508,18,28,,\n"+
			"2,22,30,15,41,0,484,31,10,8,21\n")

	traps := map[int]int{1: 1, 5: 1, 9: 1, 13: 1, 17: 1, 21: 1}
	want := "act,coins,trap,won,lost\n"
	for act, played := range sample.Acts {
		for _, column := range played.Expect.Strip {
			want += fmt.Sprintf("%d,%d,%d,%d,%d\n", act+1, column.Coins, traps[column.Coins], column.Won, column.Lost)
		}
	}
	Equal(r.t, "strip.csv", r.columns("/strip.csv", 5), want)
}
