package e2e_test

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/session/sessiontest"
	"lastcoin/internal/store"
)

// BenchmarkHousekeeping times a class's moves during each chore, beside 10,000 copies
// of the sample room. Every tenth has 60 KB of its own wording. Run it with -benchtime 1x.
func BenchmarkHousekeeping(b *testing.B) {
	ctx, sessions := b.Context(), ifShort(30, 10_000)
	site := Listen(b)
	teacher := site.Teacher("teacher@school.example")
	site.SampleLesson(teacher, "ended")
	site.Teacher("leaver@school.example")
	const leaver, hall = 2, 2
	fillHistory(b, site, sessions)
	db, err := sql.Open("sqlite", filepath.Join(site.Dir, "lastcoin.db")+"?_pragma=busy_timeout(5000)")
	Must(b, err)
	defer db.Close()
	_, err = db.Exec(`
		UPDATE sessions SET words = json_object('thanks', hex(zeroblob(30000))) WHERE id % 10 = 0;
		UPDATE sessions SET teacher_id = ?1 WHERE id % 30 = 5;
		UPDATE sessions SET active_at = iif(id % 10 = 7, 1, unixepoch() * 1000);
		WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?3)
		INSERT INTO turns (session_id, game_id, number, pile, take, played_ms)
		SELECT ?2, game_id, number + n * 100, pile, take, played_ms FROM copies, turns WHERE session_id = 1`,
		leaver, hall, ifShort(1, 66))
	Must(b, err)
	Must(b, site.Store.Checkpoint(ctx))
	Must(b, site.Store.SavePreset(ctx, 1, "Set three", sessiontest.Settings()))
	class := startPlaying(site)

	for _, chore := range []struct {
		name string
		do   func() error
	}{
		{"none", rest},
		{"start-up", func() error { site.Store.Scrub(ctx); return nil }},
		{"delete-session", func() error { return site.Archive.Erase(ctx, 10) }},
		{"delete-hall", func() error { return site.Archive.Erase(ctx, hall) }},
		{"delete-preset", func() error { return site.Store.DeletePreset(ctx, 1, 1) }},
		{"remove-teacher", func() error { return site.Accounts.Remove(ctx, leaver) }},
		{"backup", func() error { return store.Backup(ctx, site.Dir, filepath.Join(b.TempDir(), "backup.db")) }},
		{"integrity-check", func() error { return site.Store.CheckIntegrity(ctx) }},
		{"counts", func() error { return site.Archive.CountFinished(ctx) }},
		{"export", func() error { return drain(teacher, site.URL+"/export/strip.csv") }},
		{"retention", func() error { return site.Archive.EraseUnused(ctx, 30, site.Log) }},
	} {
		b.Run(chore.name, func(b *testing.B) {
			for b.Loop() {
				before := residentMB(b)
				peak := before
				delays := playDuring(b, class, chore.do, func() { peak = max(peak, residentMB(b)) })
				b.ReportMetric(delays[len(delays)/2], "p50-ms")
				b.ReportMetric(delays[len(delays)*99/100], "p99-ms")
				b.ReportMetric(delays[len(delays)-1], "max-ms")
				b.ReportMetric(peak-before, "more-MB")
			}
		})
	}
}

// BenchmarkVacuum vacuums a small and a large database three times: undisturbed, with writes that
// interrupt it as it fills the log, and with writes that begin once it has committed. Run it with -benchtime 1x.
func BenchmarkVacuum(b *testing.B) {
	for _, sessions := range ifShort([]int{10}, []int{1_000, 10_000}) {
		b.Run(fmt.Sprint(sessions), func(b *testing.B) {
			ctx, site := b.Context(), Listen(b)
			site.SampleLesson(site.Teacher("teacher@school.example"), "ended")
			fillHistory(b, site, sessions)
			file := func(name string) os.FileInfo {
				info, err := os.Stat(filepath.Join(site.Dir, name))
				Must(b, err)
				return info
			}
			// vacuumUntil starts a vacuum, and returns when it ends or is ready.
			vacuumUntil := func(ready func() bool) (wait func() error) {
				outcome := make(chan error, 1)
				go func() { outcome <- site.Store.Vacuum(ctx) }()
				for tick := time.Tick(2 * time.Millisecond); len(outcome) == 0 && !ready(); {
					<-tick
				}
				return func() error { return <-outcome }
			}
			// longestDelay writes every 10 ms until the vacuum has ended and the log is emptied.
			// It plays no class, whose running clock would write too soon.
			longestDelay := func(wait func() error) (ms float64) {
				emptied := make(chan error, 1)
				go func() {
					_ = wait() // it fails if it gives way
					emptied <- site.Store.Checkpoint(ctx)
				}()
				for done := false; !done; done = len(emptied) > 0 {
					due := time.Now().Add(10 * time.Millisecond)
					time.Sleep(time.Until(due))
					Must(b, site.Store.Beat(ctx, due))
					ms = max(ms, time.Since(due).Seconds()*1000)
				}
				Must(b, <-emptied)
				return ms
			}
			for b.Loop() {
				before, began := residentMB(b), time.Now()
				peak := before
				Must(b, vacuumUntil(func() bool { peak = max(peak, residentMB(b)); return false })())
				b.ReportMetric(time.Since(began).Seconds(), "vacuum-s")
				b.ReportMetric(peak-before, "more-MB")
				size := file("lastcoin.db").Size()
				b.ReportMetric(float64(size)/1e6, "database-MB")

				b.ReportMetric(longestDelay(vacuumUntil(func() bool { return file("lastcoin.db-wal").Size() > size*8/10 })), "interrupted-max-ms")
				written := file("lastcoin.db").ModTime()
				b.ReportMetric(longestDelay(vacuumUntil(func() bool { return file("lastcoin.db").ModTime().After(written) })), "committed-max-ms")
			}
		})
	}
}

// residentMB includes SQLite's memory, which lies outside Go's heap.
func residentMB(b *testing.B) float64 {
	status, err := os.ReadFile("/proc/self/statm")
	Must(b, err)
	var size, resident int
	_, err = fmt.Sscan(string(status), &size, &resident)
	Must(b, err)
	return float64(resident*os.Getpagesize()) / 1e6
}
