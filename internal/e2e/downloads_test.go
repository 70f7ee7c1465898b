package e2e_test

import (
	"encoding/csv"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

// csvColumns returns the named columns of a download, with a bar between rows.
func csvColumns(t *testing.T, file *Page, names ...string) string {
	t.Helper()
	reader := csv.NewReader(strings.NewReader(strings.TrimPrefix(file.Body, "\ufeff")))
	if file.URL.Query().Get("separator") == "semicolon" {
		reader.Comma = ';'
	}
	records, err := reader.ReadAll()
	Must(t, err)
	var rows []string
	for _, record := range records[1:] {
		var cells []string
		for _, name := range names {
			cells = append(cells, record[slices.Index(records[0], name)])
		}
		rows = append(rows, strings.Join(cells, ","))
	}
	return strings.Join(rows, "|")
}

// recount is an act's counts, kept from the takes alone.
type recount struct {
	games, turns, first int
	won, lost           [23]int
}

func (r *recount) add(pile int, takes []int) {
	r.games, r.turns, r.first = r.games+1, r.turns+len(takes), r.first+1-len(takes)%2
	for i, take := range takes {
		if (len(takes)-i)%2 == 1 { // this mover took the last coin
			r.lost[pile]++
		} else {
			r.won[pile]++
		}
		pile -= take
	}
}

// playHall has every pair of students finish a game at random, and counts it.
func playHall(class *Class, students int, count *recount) {
	class.Do(func(s *session.Session, m session.Moment) error {
		for moved := true; moved; {
			moved = false
			for id := range session.StudentID(students) {
				table := s.Phone(id).Table
				if !table.MyTurn() {
					continue
				}
				take := 1 + m.Rand.IntN(min(3, table.Play.Position().Total()))
				if take == table.Play.Position().Total() {
					var takes []int
					for turn := range table.Play.Turns() {
						takes = append(takes, turn.Take)
					}
					count.add(table.Play.Start.Total(), append(takes, take))
				}
				if err := s.Take(id, table.Cue, lesson.Move{Take: take}, m); err != nil {
					return err
				}
				moved = true
			}
		}
		return nil
	})
}

func TestAnExportInAnyStepEqualsTheBoardAndARecount(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		const students = 200
		class := site.Class(site.Teacher("teacher@school.example"), students, nil)
		var counts [2]recount
		for _, step := range sessiontest.Steps() {
			if class.Reach(step.ID); step.Kind == lesson.Play {
				playHall(class, students, &counts[step.Act])
				Equal(t, "games played", counts[step.Act].games, students/2)
			}
			var summary, strip []string
			for act, c := range counts {
				summary = append(summary, fmt.Sprintf("%d,%d,%d,%d,%d", students, c.games, c.turns, c.first, c.games-c.first))
				for pile := 21 + act; pile > 0; pile-- {
					strip = append(strip, fmt.Sprintf("%d,%d,%d,%d", act+1, pile, c.won[pile], c.lost[pile]))
				}
			}
			Equal(t, fmt.Sprint("summary.csv at ", step),
				csvColumns(t, class.Teacher.Get(class.Console+"/summary.csv"), "students", "games", "turns", "first_won", "second_won"),
				strings.Join(summary, "|"))
			Equal(t, fmt.Sprint("strip.csv at ", step),
				csvColumns(t, class.Teacher.Get("/export/strip.csv"), "act", "coins", "won", "lost"), strings.Join(strip, "|"))

			board, c := class.Projector(), counts[step.Act]
			if step.Kind == lesson.Debrief { // whose trays start with act one's
				c = counts[0]
			}
			if board.Has("[data-tray]") {
				checkTrays(t, board, c.first, c.games-c.first)
			}
			for pile := 1; step.ShowsChart() && pile <= 21; pile++ {
				column := fmt.Sprintf(`[data-coins="%d"][data-won="%d"][data-lost="%d"]`, pile, c.won[pile], c.lost[pile])
				Equal(t, "the board has "+column, board.Has(column), true)
			}
		}
	})
}

func TestASessionLeftIdleExportsAsItsRoomWillCloseIt(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := pairUnder(site, site.Teacher("teacher@school.example"), "Left", onepile.Coins)
		class.Play(1)
		class.Press("pause")
		site.Stop()
		time.Sleep(25 * time.Hour)
		site.Start()
		before := class.Teacher.Get(class.Console + "/summary.csv")
		Equal(t, "unfinished", csvColumns(t, before, "unfinished"), "1|0")
		class.Press().Says("closed")
		Equal(t, "once closed", class.Teacher.Get(class.Console+"/summary.csv").Body, before.Body)
	})
}

func TestAnExportOpensCleanly(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		teacher.SetCookie("lastcoin_zone", "America/New_York")
		class := pairUnder(site, teacher, `=Élèves; "3ème", 数学`, onepile.Variant{Rules: onepile.Rules{MaxTake: 2, LastWins: true}, Start: 6})
		results := teacher.Get(class.Console + "/results")

		file := results.Submit(`[formaction$="summary.csv"]`, nil)
		Equal(t, "summary.csv", file.Body, "\ufeff"+
			"session,title,date,act,start,students,pairs,games,unfinished,turns,first_won,second_won,predicted_first,predicted_second,"+
			"winning_turns,left_trap,rules,max_take,last_wins,act1_start,time,left_out,paper_games,takes,teacher\r\n"+
			`1,"'=Élèves; ""3ème"", 数学",1999-12-31,1,6,2,1,0,0,0,0,0,,,0,0,custom,2,1,6,19:00,0,0,,"teacher@school.example"`+"\r\n"+
			`1,"'=Élèves; ""3ème"", 数学",1999-12-31,2,7,2,0,0,0,0,0,0,0,0,0,0,custom,2,1,6,19:00,0,0,,"teacher@school.example"`+"\r\n")
		_, disposition, err := mime.ParseMediaType(file.Header.Get("Content-Disposition"))
		Must(t, err)
		Equal(t, "its name", disposition["filename"], "lastcoin-1999-12-31-élèves-3ème-数学-summary.csv")

		file = results.Submit(`[formaction$="strip.csv"]`, url.Values{"separator": {"semicolon"}})
		Equal(t, "traps", csvColumns(t, file, "coins", "trap"), "6,1|5,0|4,0|3,1|2,0|1,0|7,0|6,1|5,0|4,0|3,1|2,0|1,0")
		Equal(t, "an unknown separator", teacher.Get("/export/strip.csv?separator=tab").Status, http.StatusBadRequest)
		Equal(t, "no sessions", teacher.Get("/export/strip.csv?q=none").Body,
			"\ufeffsession,title,date,act,coins,trap,won,lost,rules,max_take,last_wins,act1_start,time,left_out,teacher\r\n")
	})
}

// startExport begins a download of many sessions, and returns it barely read.
func startExport(t *testing.T, site *Site) (teacher *Visitor, rest io.Reader, last int64) {
	t.Helper()
	teacher = site.Teacher("teacher@school.example")
	for range 30 {
		last = storeClosed(t, site, "Class", time.Now())
	}
	response, err := teacher.Client.Get(site.URL + "/export/strip.csv")
	Must(t, err)
	t.Cleanup(func() { response.Body.Close() })
	Settle()
	return teacher, response.Body, last
}

func TestAnExportIsStreamedAndHoldsNoTransaction(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher, rest, last := startExport(t, site)
		teacher.Post(fmt.Sprint("/sessions/", last, "/delete"), nil)
		Must(t, site.Store.Checkpoint(t.Context())) // a reader's transaction would block this
		file, err := io.ReadAll(rest)
		Must(t, err)
		Equal(t, "lines, without the session deleted meanwhile", strings.Count(string(file), "\r\n"), 1+29*(21+22))
	})
}

func TestAnExportThatFailsMidwayDoesNotEndCleanly(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		_, rest, _ := startExport(t, site)
		Must(t, site.Store.Close())
		_, err := io.ReadAll(rest)
		Equal(t, "the download's end", err, io.ErrUnexpectedEOF)
	})
}
