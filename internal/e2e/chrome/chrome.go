// Package chrome drives a real Chromium for tests.
package chrome

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"lastcoin/internal/e2e/webtest"
)

// Browser is a test's share of a Chromium in which every name under .test leads to loopback and no other resolves.
type Browser struct {
	t   testing.TB
	ctx context.Context
}

// One Chromium serves every test, because starting it costs more than many of them do. Tabs share no cookies or cache.
var (
	shared = sync.OnceValues(start)
	stop   = func() {}
)

var errNoChromium = errors.New(`no Chromium on PATH: install one, on Debian with "apt install chromium-headless-shell"`)

// Main runs a package's tests, and then closes Chromium. Call it from TestMain.
func Main(m *testing.M) {
	m.Run()
	stop()
}

// Launch starts Chromium unless it is running. Without one it skips the test, or under CI fails it.
func Launch(t testing.TB) *Browser {
	t.Helper()
	if testing.Short() {
		t.Skip("a browser is too slow for -short")
	}
	ctx, err := shared()
	if errors.Is(err, errNoChromium) {
		Missing(t, err.Error())
	}
	webtest.Must(t, err)
	return &Browser{t: t, ctx: ctx}
}

func start() (context.Context, error) {
	path, err := find()
	if err != nil {
		return nil, err
	}
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("host-resolver-rules", "MAP *.test 127.0.0.1, MAP * ~NOTFOUND"),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("site-per-process", true), // as Chrome does, so that a cross-site frame is a target of its own
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium will not otherwise start as root
	})
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	stop = func() {
		cancel()
		release()
	}
	return ctx, chromedp.Do(ctx)
}

// find prefers the headless shell, which draws no window around each tab and so costs far less.
func find() (string, error) {
	for _, name := range []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errNoChromium
}

// Missing skips a test that lacks a tool, or under CI fails it.
func Missing(t testing.TB, remedy string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(remedy)
	}
	t.Skip(remedy)
}
