//go:build unix

package e2e_test

import (
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/store"
	"lastcoin/internal/web"
)

func TestADeletedDatabaseTakesNoStudentAndIsUnhealthy(t *testing.T) {
	t.Parallel()
	var log strings.Builder
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 0, nil)
		door := site.Visitor().Get(class.Door)
		Equal(t, "health", site.Visitor().Get("/healthz").Body, "ok\n")

		Must(t, os.Remove(filepath.Join(site.Dir, "lastcoin.db")))
		Equal(t, "a join", door.Press("join", 1).Status, http.StatusServiceUnavailable)
		health := site.Visitor().Get("/healthz")
		Equal(t, "health", health.Status, http.StatusServiceUnavailable)
		Equal(t, "the fault", strings.TrimSpace(health.Body), string(store.FileMissing))
	}, func(c *web.Config) { c.Log = slog.New(slog.NewTextHandler(&log, nil)) })
	Equal(t, "the log gives the cause", strings.Contains(log.String(), `route=/healthz status=503 error="`+string(store.FileMissing)), true)
}
