package browser

import (
	"testing"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

func TestLeavingGamesOutFitsEveryScreen(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := site.Class(site.Teacher("teacher@school.example"), 6, nil)
	class.Reach("act1")
	class.PlayMany(3)
	class.Throw(20)

	console := browser.Tab(chrome.Phone).As(class.Teacher, class.Console)
	console.AwaitText("#flood", "far more than the rest")
	console.Audit("remote-flood")
	console.Shoot("remote-flood")
	console.Resize(chrome.Laptop)
	console.Click("#do-leaveout")
	console.AwaitText("#flood", "You have left 21 games out")
	console.Shoot("console-left-out")

	board := browser.Tab(chrome.OldProjector).Open(class.Board)
	for _, step := range []string{"trays1", "trays2"} {
		class.Reach(step)
		board.AwaitStep(step)
		board.AwaitText(".board", "(21 games left out)")
		checkFits(t, board, step)
		board.Shoot("board-left-out-" + step)
	}
}
