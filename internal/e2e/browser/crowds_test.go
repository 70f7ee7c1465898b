package browser

import (
	"fmt"
	"strings"
	"testing"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

func TestTheBoardReadsWithAnyNumberOfGames(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	teacher, board := site.Teacher("teacher@school.example"), browser.Tab(chrome.OldProjector)
	for games, students := range map[int]int{0: 2, 1: 2, 3000: 200} {
		class := site.Class(teacher, 0, nil)
		class.Crowd(students)
		class.Reach("act1")
		class.PlayMany(games)
		board.Open(class.Board)
		for _, step := range []string{"trays1", "rung4", "trays2"} {
			class.Reach(step)
			board.AwaitStep(step)
			name := fmt.Sprintf("crowd-%d-%s", games, step)
			checkFits(t, board, name)
			board.Shoot(name)
			if size := len(class.Projector().Body); size > 20_000 {
				t.Errorf("%s is %d bytes of markup", name, size)
			}
		}
	}
}

// faint lists the colours in the strip's text whose contrast with the paper is
// under 4.5 to 1. axe-core does not look inside figures.
const faint = `{
	const luminance = colour => colour.match(/\d+/g).slice(0, 3)
		.map(c => c / 255).map(c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
		.reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
	const paper = luminance(getComputedStyle(document.querySelector(".board")).backgroundColor);
	const stack = selector => luminance(getComputedStyle(document.querySelector(selector)).stroke);
	[...document.querySelectorAll(".strip text")].map(text => getComputedStyle(text).fill)
		.filter(colour => paper / luminance(colour) < 4.5)
		.concat(stack(".sink") / stack(".rise") < 2 ? ["won and lost, in greyscale"] : [])
		.concat(paper / stack(".sink") < 3 ? ["the lost stacks"] : [])
}`

func TestTheStripSurvivesAPaleProjector(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := site.SampleLesson(site.Teacher("teacher@school.example"), "rung4")
	board := browser.Tab(chrome.OldProjector)
	board.Prefer("dark", false)
	board.Open(class.Board)
	webtest.Equal(t, "too faint", strings.Join(chrome.Eval[[]string](board, faint), "; "), "")
	board.Script(`document.querySelector(".board").style.filter = "grayscale(1)"`)
	board.Shoot("board-greyscale")
}
