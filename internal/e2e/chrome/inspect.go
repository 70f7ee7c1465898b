package chrome

import (
	_ "embed"
	"os"
	"path/filepath"

	"github.com/chromedp/chromedp"

	"lastcoin/internal/e2e/webtest"
)

// Finish waits for the fonts, and takes every animation to its end.
func (tab *Tab) Finish() {
	tab.t.Helper()
	tab.Script(`document.fonts.ready.then(() => {
	for (const animation of document.getAnimations()) animation.finish();
	return document.fonts.ready;
}).then(() => {})`)
}

// axe is vendored, so that a fresh clone runs the same audits as CI.
//
//go:embed axe-core/axe.min.js
var axe string

// Audit fails the test for each of axe-core's WCAG 2.2 AA violations, and if the
// page scrolls sideways.
func (tab *Tab) Audit(what string) {
	tab.t.Helper()
	tab.Finish()
	if Eval[bool](tab, `document.documentElement.scrollWidth > innerWidth`) {
		tab.t.Errorf("%s scrolls sideways", what)
	}
	if !Eval[bool](tab, `"axe" in window`) {
		tab.Script(axe)
	}
	for _, violation := range Eval[[]string](tab, `axe.run({
		runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"], preload: false,
	}).then(({violations}) => violations.flatMap(v => v.nodes.map(node => v.id + " at " + node.target + ": " + node.failureSummary)))`) {
		tab.t.Errorf("%s: %s", what, violation)
	}
}

// Shoot saves a screenshot as name.png in the folder that LASTCOIN_SHOTS names, if it is set.
func (tab *Tab) Shoot(name string) {
	tab.t.Helper()
	folder := os.Getenv("LASTCOIN_SHOTS")
	if folder == "" {
		return
	}
	tab.Finish()
	webtest.Must(tab.t, os.MkdirAll(folder, 0o755))
	shot := chromedp.CaptureScreenshot() // a full one can shift a right-to-left page sideways
	if Eval[bool](tab, `document.documentElement.scrollHeight > innerHeight`) {
		shot = chromedp.FullScreenshot(100)
	}
	webtest.Must(tab.t, os.WriteFile(filepath.Join(folder, name+".png"), Run(tab, shot), 0o644))
}
