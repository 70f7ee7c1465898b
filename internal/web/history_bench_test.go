//go:build unix

package web_test

import (
	"database/sql"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/nim"
	. "lastcoin/internal/web/webtest"
)

// fillHistory copies session 1 until there are so many, each four hours older than the last.
func fillHistory(b *testing.B, site *Site, sessions int) {
	db, err := sql.Open("sqlite", filepath.Join(site.Dir, "lastcoin.db")+"?_pragma=busy_timeout(5000)&_pragma=synchronous(off)")
	Must(b, err)
	defer db.Close()
	copyRows := func(table, key, changed, values string) {
		var rest string
		Must(b, db.QueryRow(`SELECT group_concat(name) FROM pragma_table_info(?) WHERE instr(?, ',' || name || ',') = 0`,
			table, ","+key+changed+",").Scan(&rest))
		_, err := db.Exec(fmt.Sprintf(`WITH RECURSIVE copies (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < ?)
			INSERT INTO %[1]s (%[2]s%[3]s, %[5]s) SELECT n%[4]s, %[5]s FROM copies CROSS JOIN %[1]s WHERE %[2]s = 1`,
			table, key, changed, values, rest), sessions)
		Must(b, err)
	}
	copyRows("sessions", "id", ",title,code,board_token,created_at,active_at",
		`, iif(n % 2, 'Year 10 maths, set ', 'Élèves de 3ème, groupe ') || n, n, n, created_at - n * 14400000, active_at - n * 14400000`)
	for _, table := range []string{"students", "pairs", "games", "turns", "predictions"} {
		copyRows(table, "session_id", "", "")
	}
	Must(b, site.Store.Checkpoint(b.Context()))
}

func reportProcessor(b *testing.B, before time.Duration) {
	b.ReportMetric((processorTime(b)-before).Seconds()*1000/float64(b.N), "cpu-ms/op")
}

// drain fetches an address and keeps none of it.
func drain(teacher *Visitor, address string) error {
	response, err := teacher.Client.Get(address)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", address, response.Status)
	}
	_, err = io.Copy(io.Discard, response.Body)
	return err
}

// BenchmarkHistory gives one teacher many copies of the sample room: 30 students and 1,000 turns each.
func BenchmarkHistory(b *testing.B) {
	for _, sessions := range []int{1_000, 10_000} {
		b.Run(fmt.Sprint(sessions), func(b *testing.B) {
			site := Listen(b)
			teacher := site.Teacher("teacher@school.example")
			site.SampleLesson(teacher, lesson.Ended)
			fillHistory(b, site, sessions)
			for _, page := range [][2]string{
				{"dashboard", "/sessions"},
				{"last-page", "/sessions?page=9999"},
				{"search", "/sessions?q=ELEVES+groupe+7"},
				{"results", "/sessions/500/results"},
				{"compare-5", "/sessions/compare?id=1&id=2&id=3&id=4&id=5"},
				{"console", "/sessions/1/view"},
				{"one-csv", "/sessions/500/strip.csv"},
			} {
				b.Run(page[0], func(b *testing.B) {
					before := processorTime(b)
					for b.Loop() {
						Must(b, drain(teacher, site.URL+page[1]))
					}
					reportProcessor(b, before)
				})
			}
			deleted := 500
			b.Run("delete", func(b *testing.B) {
				before := processorTime(b)
				for b.Loop() {
					deleted++
					Equal(b, "status", teacher.Post(fmt.Sprint("/sessions/", deleted, "/delete"), nil).Status, http.StatusOK)
				}
				reportProcessor(b, before)
			})
			b.Run("export", func(b *testing.B) { benchmarkExport(b, site, teacher) })
		})
	}
}

// benchmarkExport downloads everything while a class plays, and times the class's moves with and without it.
func benchmarkExport(b *testing.B, site *Site, teacher *Visitor) {
	class := pairUnder(site, teacher, "Running", nim.Coins)
	var peak uint64
	playUntil := func(done func() bool) (p50, p99 float64) {
		var moves []float64
		for !done() {
			due := time.Now().Add(20 * time.Millisecond)
			time.Sleep(time.Until(due))
			class.Do(func(l *lesson.Lesson, m lesson.Moment) error { // saved before it returns, as a move is
				return l.Control(lesson.Extend, l.Session().Revision, m)
			})
			Must(b, drain(class.Students[0], class.Door+"/view"))
			moves = append(moves, time.Since(due).Seconds()*1000)
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			peak = max(peak, memory.HeapInuse)
		}
		slices.Sort(moves)
		return moves[len(moves)/2], moves[len(moves)*99/100]
	}
	start := time.Now()
	quiet50, quiet99 := playUntil(func() bool { return time.Since(start) > 3*time.Second })

	var busy50, busy99 float64
	before := processorTime(b)
	for b.Loop() {
		outcome := make(chan error, 1)
		go func() { outcome <- drain(teacher, site.URL+"/export/strip.csv") }()
		busy50, busy99 = playUntil(func() bool { return len(outcome) > 0 })
		Must(b, <-outcome)
	}
	reportProcessor(b, before)
	b.ReportMetric(float64(peak)/1e6, "peak-heap-MB")
	for name, ms := range map[string]float64{"quiet-p50": quiet50, "quiet-p99": quiet99, "busy-p50": busy50, "busy-p99": busy99} {
		b.ReportMetric(ms, name+"-ms")
	}
}
