//go:build unix

package e2e_test

import (
	"crypto/rand"
	"database/sql"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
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
	copyRows("sessions", "id", ",title,form_key,code,board_token,created_at,active_at",
		`, iif(n % 2, 'Year 10 maths, set ', 'Élèves de 3ème, groupe ') || n, n, n, n, created_at - n * 14400000, active_at - n * 14400000`)
	for _, table := range []string{"students", "pairs", "games", "turns", "answers"} {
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
	for _, sessions := range ifShort([]int{10}, []int{1_000, 10_000}) {
		b.Run(fmt.Sprint(sessions), func(b *testing.B) {
			site := Listen(b)
			teacher := site.Teacher("teacher@school.example")
			site.SampleLesson(teacher, "ended")
			fillHistory(b, site, sessions)
			for _, page := range [][2]string{
				{"dashboard", "/sessions"},
				{"last-page", "/sessions?page=9999"},
				{"search", "/sessions?q=ELEVES+groupe+7"},
				{"results", "/sessions/5/results"},
				{"compare-5", "/sessions/compare?id=1&id=2&id=3&id=4&id=5"},
				{"console", "/sessions/1/view"},
				{"one-csv", "/sessions/5/strip.csv"},
			} {
				b.Run(page[0], func(b *testing.B) {
					before := processorTime(b)
					for b.Loop() {
						Must(b, drain(teacher, site.URL+page[1]))
					}
					reportProcessor(b, before)
				})
			}
			b.Run("count-ahead", func(b *testing.B) { // as the server does when it starts; it has work only the first time
				before := processorTime(b)
				for b.Loop() {
					Must(b, site.Archive.CountFinished(b.Context()))
				}
				reportProcessor(b, before)
			})
			b.Run("export", func(b *testing.B) { benchmarkExport(b, site, teacher) })
		})
	}
}

// benchmarkExport downloads everything while a class plays, and times the class's moves with and without it.
func benchmarkExport(b *testing.B, site *Site, teacher *Visitor) {
	class := startPlaying(site)
	quiet := playDuring(b, class, rest, func() {})
	var busy []float64
	var peak uint64
	before := processorTime(b)
	for b.Loop() {
		busy = playDuring(b, class, func() error { return drain(teacher, site.URL+"/export/strip.csv") }, func() {
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			peak = max(peak, memory.HeapInuse)
		})
	}
	reportProcessor(b, before)
	b.ReportMetric(float64(peak)/1e6, "peak-heap-MB")
	for name, delays := range map[string][]float64{"quiet": quiet, "busy": busy} {
		b.ReportMetric(delays[len(delays)/2], name+"-p50-ms")
		b.ReportMetric(delays[len(delays)*99/100], name+"-p99-ms")
	}
}

// rest is the work of a quiet server.
func rest() error {
	time.Sleep(ifShort(50*time.Millisecond, 3*time.Second))
	return nil
}

// startPlaying returns a new teacher's class of two, in a long act.
func startPlaying(site *Site) *Class {
	class := site.Class(site.Teacher(rand.Text()+"@school.example"), 2, url.Values{"act1": {"60:00"}})
	class.Reach("act1")
	return class
}

// playDuring makes a move every 10 ms, and calls sample, until work is done. It returns
// the milliseconds from when each move was due until a phone had its view, in order.
func playDuring(b *testing.B, class *Class, work func() error, sample func()) (delays []float64) {
	outcome := make(chan error, 1)
	go func() { outcome <- work() }()
	for done := false; !done; done = len(outcome) > 0 {
		due := time.Now().Add(10 * time.Millisecond)
		time.Sleep(time.Until(due))
		class.Do(takeOne)
		Must(b, drain(class.Students[0], class.Door+"/view"))
		delays = append(delays, time.Since(due).Seconds()*1000)
		sample()
	}
	Must(b, <-outcome)
	slices.Sort(delays)
	return delays
}

// takeOne makes a pair's next move, or between games deals their next.
func takeOne(s *session.Session, m session.Moment) error {
	for id := range session.StudentID(2) {
		if table := s.Phone(id).Table; table.MyTurn() {
			return s.Take(id, table.Cue, lesson.Move{Take: 1}, m)
		}
	}
	s.Hurry(BetweenGames, m)
	return nil
}
