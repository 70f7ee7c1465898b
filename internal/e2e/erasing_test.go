package e2e_test

import (
	"bytes"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/session"
)

func onDisk(site *Site, text string) bool {
	database, _ := os.ReadFile(filepath.Join(site.Dir, "lastcoin.db"))
	log, _ := os.ReadFile(filepath.Join(site.Dir, "lastcoin.db-wal"))
	return bytes.Contains(append(database, log...), []byte(text))
}

func TestRetentionErasesASessionAndThePoolOfALiveRoom(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		old := playShortGame(pairUnder(site, teacher, "An old title", onepile.Coins))
		old.Reach("ended")
		site.Stop()
		time.Sleep(25 * time.Hour)
		site.Start()
		class := playShortGame(pairUnder(site, teacher, "A recent title", onepile.Coins))
		class.Reach("strip1").Press("pool", "on").Says("Pooled with 1 earlier class")
		Equal(t, "the old title and its pool on disk", onDisk(site, "An old title") && onDisk(site, `"positions"`), true)

		go site.Archive.Retain(t.Context(), 1, site.Log)
		time.Sleep(time.Second)
		synctest.Wait()
		teacher.Post(class.Console+"/rename", url.Values{"title": {"Saved again"}})
		Equal(t, "the old session", site.Store.CheckRole(t.Context(), 1, old.ID, session.Owner), session.ErrNoSession)
		Equal(t, "its title on disk", onDisk(site, "An old title"), false)
		Equal(t, "its pool on disk", onDisk(site, `"positions"`), false)
		Equal(t, "pooled", strings.Contains(class.Projector().Says("1 finished game").Body, "Pooled"), false)
	})
}

func TestDeletingASessionLeavesAPoolThatDoesNotHoldIt(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		playShortGame(pairUnder(site, teacher, "Earlier", onepile.Coins))
		class := playShortGame(pairUnder(site, teacher, "Small", onepile.Coins))
		later := playShortGame(pairUnder(site, teacher, "Later", onepile.Coins))
		class.Reach("strip1").Press("pool", "on")
		teacher.Post(later.Console+"/delete", nil)
		class.Projector().Says("Pooled with 1 earlier class: 14 turns from 2 finished games")
	})
}
