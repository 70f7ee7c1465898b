package browser

import (
	"fmt"
	"net/url"
	"os"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/animation"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/manypiles"
	"lastcoin/views/picture"
)

// walkManyPiles runs the second lesson with so many games in each act, and calls look at each step.
func walkManyPiles(site *webtest.Site, teacher *webtest.Visitor, games int, look func(*webtest.Class, *lesson.Step)) *webtest.Class {
	class := site.Class(teacher, 0, url.Values{"lesson": {manypiles.Lesson.ID}, "title": {"Year 10 maths"}})
	class.Crowd(2 * min(1+games/4, 100))
	for _, step := range manypiles.Lesson.Published().Steps {
		if step.Page > 0 {
			continue
		}
		if class.Reach(step.ID); step.Kind == lesson.Play {
			class.PlayMany(games)
		}
		look(class, step)
	}
	return class
}

// unreadable lists the text in a chart that is too small for the back row of an old projector, or lies outside the drawing.
const unreadable = `[...document.querySelectorAll(".chart text")].filter(text => {
	const box = text.getBoundingClientRect(), board = document.querySelector(".board").getBoundingClientRect();
	return parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a < 16 || box.left < board.left || box.right > board.right;
}).map(text => text.textContent)`

func TestTheManyPilesBoardsReadFromTheBackRow(t *testing.T) {
	t.Parallel()
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.OldProjector)
	teacher := site.Teacher("teacher@school.example")
	walkManyPiles(site, teacher, 60, func(class *webtest.Class, step *lesson.Step) {
		if !slices.Contains([]string{"rules", "rung3", "table2", "twins3", "predict", "ended"}, step.ID) {
			return
		}
		checkFits(t, tab.Open(class.Board), step.ID)
		webtest.Equal(t, "unreadable at "+step.ID, fmt.Sprint(chrome.Eval[[]string](tab, unreadable)), "[]")
		if step.Kind == lesson.Pen {
			tab.Audit(step.ID)
		}
	})
}

func TestTheDebriefShowsThePositionThatItAsksAbout(t *testing.T) {
	t.Parallel()
	site, board := webtest.Listen(t), chrome.Launch(t).Tab(chrome.OldProjector)
	class := site.Class(site.Teacher("teacher@school.example"), 2, url.Values{"lesson": {manypiles.Lesson.ID}})
	class.Reach("debrief")
	class.Press("next")
	board.Open(class.Board).Await(".exhibit [data-position='1 2 3'][data-trap]")
	webtest.Equal(t, "the position cannot break", chrome.Eval[bool](board, `document.querySelector(".question").textContent.includes("1,\u00a02,\u00a03")`), true)
	webtest.Equal(t, "unreadable", fmt.Sprint(chrome.Eval[[]string](board, unreadable)), "[]")
}

// moving lists the pen's strokes that are waiting or being drawn, in order.
const moving = `document.getAnimations().filter(a => a.animationName === "draw" && a.effect.target.id.includes("-ink-"))
	.sort((a, b) => a.effect.getTiming().delay - b.effect.getTiming().delay).map(a => a.effect.target.id.split("-ink-")[1]).join(" ")`

// rowsOfCoins counts the heights at which the first position's coins lie.
const rowsOfCoins = `new Set([...document.querySelectorAll("[data-split]:first-child .slide")].map(coin => Math.round(coin.getBoundingClientRect().y))).size`

func TestThePenDrawsOnlyWhatIsNewAndCoinsSlideIntoGroups(t *testing.T) {
	t.Parallel()
	site, board := webtest.Listen(t), chrome.Launch(t).Tab(chrome.OldProjector)
	class := site.Class(site.Teacher("teacher@school.example"), 2, url.Values{"lesson": {manypiles.Lesson.ID}})
	class.Reach("rung1")
	board.Open(class.Board).Finish()
	chrome.Call(board, animation.SetPlaybackRate, animation.SetPlaybackRateParams{PlaybackRate: 0})

	class.Reach("rung2")
	board.AwaitStep("rung2")
	webtest.Equal(t, "new ink", chrome.Eval[string](board, moving), "move-1-1-0-1 move-1-1-1-0 ring-1-1")

	class.Reach("twins1")
	board.AwaitStep("twins1")
	webtest.Equal(t, "rows of 3, 3 at first", chrome.Eval[int](board, rowsOfCoins), 2)
	board.Prefer("light", true)
	webtest.Equal(t, "rows of 3, 3 in groups, with reduced motion", chrome.Eval[int](board, rowsOfCoins), 6)
}

// The hall of 3,000 games is photographed in greyscale.
func TestPhotographTheManyPilesBoards(t *testing.T) {
	if os.Getenv("LASTCOIN_SHOTS") == "" {
		t.Skip("only takes pictures")
	}
	site, browser := webtest.Listen(t), chrome.Launch(t)
	teacher, board, laptop := site.Teacher("teacher@school.example"), browser.Tab(chrome.OldProjector), browser.Tab(chrome.Laptop)
	for _, games := range []int{60, 0, 1, 3000} {
		name := func(screen string) string { return fmt.Sprint("piles-", games, "-", screen) }
		class := walkManyPiles(site, teacher, games, func(class *webtest.Class, step *lesson.Step) {
			if step.Kind == lesson.Lobby {
				board.Open(class.Board)
			}
			if games == 60 || step.Kind == lesson.Chart || step.ID == "rung3" {
				board.AwaitStep(step.ID)
				board.Script(fmt.Sprintf(`document.documentElement.style.filter = "grayscale(%d)"`, games/3000))
				board.Shoot(name(picture.Name(step)))
			}
		})
		if games == 60 {
			for _, paper := range []string{"results", "notes", "slides"} {
				laptop.As(teacher, class.Console+"/"+paper).Shoot(name(paper))
			}
		}
	}
}
