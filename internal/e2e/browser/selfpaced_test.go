package browser

import (
	"fmt"
	"net/url"
	"testing"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

func TestTheLessonAloneOnASmallPhone(t *testing.T) {
	t.Parallel()
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.SmallPhone)
	tab.Open(site.URL + "/lessons/many/alone").Finish()
	used := site.Traffic()
	if t.Logf("the first load: %d bytes", used); used > 50_000 {
		t.Error("the first load is over the 50,000 bytes allowed")
	}
	tab.Audit("the first page")
	tab.Click("#next")
	tab.AwaitStep("rules")

	tab.Open(site.URL + "/lessons/many/alone?step=act1")
	tab.Click("[name=take][value=A6]")
	tab.Click("#take")
	tab.AwaitText("#say", "Computer’s turn")
	tab.AwaitText("#next", "Play the other seat")
	tab.Audit("a lost game")

	tab.Open(site.URL + "/lessons/one/alone?step=rung1")
	tab.Audit("a question")
	// These come faster than the server answers, and none may be lost.
	tab.Script(`for (const pile of [5, 4, 3, 2]) document.querySelector("[name=answer][value='" + pile + "']").click()`)
	tab.Until(`location.search.includes("to.leave=983040")`)
	tab.Click("#next")
	tab.AwaitText("#verdict", "No move from 5 leaves 1.")
	tab.Until(`document.activeElement.id === "verdict"`)
	tab.Open(chrome.Eval[string](tab, "location.href")) // as a reload does
	tab.AwaitText("#verdict", "You chose: 5 · 4 · 3 · 2")
	tab.Audit("a verdict")
	tab.Click("#next")
	tab.AwaitStep("rung2")
	tab.Until(`scrollY === 0 && document.activeElement.matches("h1")`)
}

func TestTheDebriefAloneDrawsTheStripAfterItsCloseUp(t *testing.T) {
	t.Parallel()
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.SmallPhone)
	tab.Open(site.URL + "/lessons/one/alone?step=debrief&page=1").Click("#next")
	tab.Await("[data-question='3']")
	webtest.Equal(t, "columns drawn", chrome.Eval[int](tab, `[...document.querySelectorAll("[data-coins]")].filter(column => column.getBoundingClientRect().width).length`), 21)
}

func TestTheDebriefAloneFocusesEachQuestion(t *testing.T) {
	t.Parallel()
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.SmallPhone)
	tab.Open(site.URL + "/lessons/one/alone?step=debrief").Click("#next")
	tab.Until(`document.activeElement.dataset.question === "2"`)
}

func TestNextCoversNothingAfterAGameAlone(t *testing.T) {
	t.Parallel()
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.SmallPhone)
	const covered = `[...document.querySelectorAll("#say > *, .pile, .aid, .foot")].filter(part => {
		const a = part.getBoundingClientRect();
		return getComputedStyle(part).visibility === "visible" && [...document.querySelectorAll("#buttons button")].some(button => {
			const b = button.getBoundingClientRect();
			return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
		});
	}).map(part => part.className || part.textContent).join()`
	for _, games := range []string{
		"one/alone?step=act1&act1=3.3.3.3.3.1",
		"many/alone?step=act1&act1=A6",
		"many/alone?step=act3&act3=C1.C1.C1.C1.C1.C1&act3=C1.C1.C1.C1.C1.C1.C1",
	} {
		tab.Open(site.URL + "/lessons/" + games).Await(".over #next")
		for _, size := range []chrome.Size{chrome.SmallPhone, {Width: 568, Height: 320}, chrome.Laptop} {
			tab.Resize(size)
			tab.Finish()
			webtest.Equal(t, fmt.Sprint(games, " at ", size), chrome.Eval[string](tab, covered), "")
		}
	}
}

func TestHomeworkFromTheTeachersPressToTheCard(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class := site.Class(site.Teacher("teacher@school.example"), 0, url.Values{"title": {"Period 3"}})
	laptop := browser.Tab(chrome.Laptop).As(class.Teacher, class.Console+"/results")
	laptop.Click("[name=homework]")
	laptop.Click("[data-copy]")
	laptop.AwaitText("[data-copy]", "Copied")
	link, phone := laptop.Text("#homework-link"), browser.Tab(chrome.SmallPhone)

	before := site.Traffic()
	phone.Open(link).Finish()
	used := site.Traffic() - before
	if t.Logf("the first load: %d bytes", used); used > 50_000 {
		t.Error("the first load is over the 50,000 bytes allowed")
	}
	phone.Audit("homework")
	phone.Click("#lesson")
	phone.Click("#next")
	phone.AwaitStep("rules")
	phone.Open(link + "/card").Audit("the card")

	laptop.Click("[name=homework][value=off]")
	laptop.AwaitText("#homework-counts", "Students who have started: 1.")
	laptop.Audit("the teacher's page")
	phone.Open(link).Audit("closed homework")
}

func TestARemoteStudentsBoardFollowsNext(t *testing.T) {
	t.Parallel()
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.SmallPhone)
	class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
	class.Reach("act1")
	class.Play(3, 3, 3, 3, 3, 3, 2, 1)
	class.Reach("strip1")
	tab.As(class.Students[0], class.Door).Shoot("remote-0")
	tab.Click("#show-board")
	tab.AwaitText("#board h1", "Which piles sank?")
	tab.Audit("the board on a phone")
	tab.Shoot("remote-1")
	const smallest = `Math.min(...[...document.querySelectorAll("[data-coins] text")].map(text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a))`
	if size := chrome.Eval[float64](tab, smallest); size < 11 {
		t.Errorf("the strip's numbers are %.1f px", size)
	}
	class.Reach("rung4")
	tab.Await("#board [data-trap][data-coins='21']")
	tab.Shoot("remote-2")
	class.Reach("act2")
	tab.Await("[data-pile]")
	tab.Until(`!document.querySelector("#board") && document.documentElement.scrollHeight <= innerHeight`)
	class.Reach("trays2")
	tab.Await("#comparison")
	tab.Shoot("remote-3")
	tab.Click("#hide-board")
	tab.Until(`!document.querySelector("#remote-board") && !!document.querySelector("#phone")`)
}

func TestAChartsWordsCanBeReadOnASmallPhone(t *testing.T) {
	t.Parallel()
	site, tab := webtest.Listen(t), chrome.Launch(t).Tab(chrome.SmallPhone)
	tab.Open(site.URL + "/lessons/any/alone?step=sieve3&lang=de").Finish()
	const cut = `[...document.querySelectorAll("[id$=remarks] text")].filter(text => {
		const {left, right} = text.getBoundingClientRect(), fold = text.closest(".chart").getBoundingClientRect().left;
		return left < fold - 1 && right > fold + 1;
	}).map(text => text.textContent).join()`
	webtest.Equal(t, "remarks that the fold cuts", chrome.Eval[string](tab, cut), "")

	tab.Open(site.URL+"/lessons/any/alone?step=grid2").AwaitText(".cell-key", "Dunkler")
	const tiny = `[...document.querySelectorAll(".chart text")].filter(text =>
		/[a-z]/i.test(text.textContent) && parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a < 11
	).map(text => text.textContent).join()`
	webtest.Equal(t, "words under 11 px", chrome.Eval[string](tab, tiny), "")
}
