package browser

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"net/url"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/views/palette"
)

// unreachable lists the parts of a game that are clipped, or that scrolling the page does not bring into view.
const unreachable = `[...document.querySelectorAll(".game, #say, .left, .game button, .foot")].filter(element => {
	const box = element.getBoundingClientRect(), line = parseFloat(getComputedStyle(element).fontSize);
	return element.scrollHeight > element.clientHeight + line || box.right > document.documentElement.clientWidth + 1 ||
		box.bottom + scrollY > document.documentElement.scrollHeight + 1;
}).map(element => element.outerHTML.slice(0, 60)).join("\n")`

// brokenWords lists the words of a game that run over two lines.
const brokenWords = `[...document.querySelectorAll(".game, .game *")].flatMap(element => [...element.childNodes])
	.filter(node => node instanceof Text)
	.flatMap(node => [...node.data.matchAll(/\p{L}+/gu)].filter(word => {
		const range = new Range();
		range.setStart(node, word.index);
		range.setEnd(node, word.index + word[0].length);
		return range.getClientRects().length > 1;
	})).join(" ")`

// moversPhone opens the phone of the student whose turn it is, in a new class of two.
func moversPhone(tab *chrome.Tab, class *webtest.Class) {
	class.Reach("act1")
	mover := class.Students[0]
	if !class.Phone(0).Has(webtest.Button("take", 1)) {
		mover = class.Students[1]
	}
	tab.As(mover, class.Door).Await(".go")
}

func TestAGameCanBePlayedAtAnySizeOfText(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	teacher, phone := site.Teacher("teacher@school.example"), browser.Tab(chrome.Phone)
	for name, open := range map[string]func(){
		"coins": func() { moversPhone(phone, site.Class(teacher, 2, nil)) },
		"german": func() {
			moversPhone(phone, site.Class(teacher, 2, url.Values{"rules": {"custom"}, "max": {"5"}, "start": {"19"}, "word.game.take": {"Wegnehmen"}}))
			phone.AwaitText(".verb", "Wegnehmen")
		},
		"solo": func() { phone.Open(site.URL + "/solo?rules=custom&max=6&start=29").Await(webtest.Button("take", 6)) },
	} {
		open()
		for _, screen := range []struct{ width, height, text int64 }{{320, 568, 100}, {360, 560, 130}, {360, 560, 200}, {320, 256, 100}, {480, 230, 100}} {
			what := fmt.Sprintf("%s-%dx%d-text%d", name, screen.width, screen.height, screen.text)
			phone.Resize(chrome.Size{Width: screen.width, Height: screen.height})
			phone.Script(fmt.Sprintf(`document.documentElement.style.fontSize = "%d%%"`, screen.text))
			phone.Finish()
			webtest.Equal(t, "out of reach in "+what, chrome.Eval[string](phone, unreachable), "")
			webtest.Equal(t, "broken words in "+what, chrome.Eval[string](phone, brokenWords), "")
			phone.Shoot(what)
		}
	}
}

// painted returns the colour that the screen shows at a point of an element, given as shares of its size.
func painted(t *testing.T, tab *chrome.Tab, selector string, across, down float64) color.RGBA {
	t.Helper()
	tab.Finish()
	at := chrome.Eval[[2]float64](tab, fmt.Sprintf(`(box => [box.x + box.width * %v, box.y + box.height * %v].map(n => n * devicePixelRatio))
		(document.querySelector(%q).getBoundingClientRect())`, across, down, selector))
	screen, err := png.Decode(bytes.NewReader(chrome.Call(tab, page.CaptureScreenshot, page.CaptureScreenshotParams{}).Data))
	if err != nil {
		t.Fatal(err)
	}
	return color.RGBAModel.Convert(screen.At(int(at[0]), int(at[1]))).(color.RGBA)
}

func TestPicturesSurviveABrowserThatRepaintsPages(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	class, tab := site.Class(site.Teacher("teacher@school.example"), 2, nil), browser.Tab(chrome.Phone)
	force := func(colours, theme string) {
		chrome.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
			{Name: "forced-colors", Value: colours}, {Name: "prefers-color-scheme", Value: theme},
		}})
	}
	checkPaper := func(mode string) {
		c := painted(t, tab, ".board", 0.01, 0.5)
		webtest.Equal(t, "the board under "+mode, fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B), palette.Paper)
		tab.Shoot("board-" + mode)
	}

	force("active", "dark")
	moversPhone(tab, class)
	if coin := painted(t, tab, ".pile i", 0.5, 0.5); coin.R < 200 || coin.B > 120 {
		t.Errorf("a coin is painted %v", coin)
	}
	if button := webtest.Button("take", 1); painted(t, tab, button, 0.01, 0.5) == painted(t, tab, button, 0.1, 0.5) {
		t.Error("a button has no outline")
	}
	tab.Shoot("phone-forced-colours")

	playOneGame(class)
	class.Reach("rung2")
	tab.Resize(chrome.OldProjector)
	tab.Open(class.Board)
	checkPaper("forced-colours")

	force("none", "dark")
	chrome.Call(tab, emulation.SetAutoDarkModeOverride, emulation.SetAutoDarkModeOverrideParams{Enabled: new(true)})
	checkPaper("forced-dark")

	force("none", "light") // under which Chrome darkens even a board
	if ground := painted(t, tab, ".strip svg", 0.5, 0.02); ground.G < 180 {
		t.Errorf("the strip's dark numbers stand on %v", ground)
	}
	tab.Shoot("board-forced-dark-under-a-light-theme")
}

// wholeHand names the typeface of the pen's remark, if the remark is as wide whichever typeface stands in for missing letters.
const wholeHand = `{
	const remark = document.querySelector(".ink text"), hand = getComputedStyle(remark).fontFamily.split(",")[0];
	const pen = document.createElement("canvas").getContext("2d");
	const width = standIn => (pen.font = "700 40px " + hand + "," + standIn, pen.measureText(remark.textContent).width);
	width("serif") === width("monospace") ? hand.replaceAll('"', "") : "none";
}`

func TestOtherAlphabetsKeepTheirOrderAndThePensHand(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	teacher, tab := site.Teacher("teacher@school.example"), browser.Tab(chrome.Phone)

	moversPhone(tab, site.Class(teacher, 2, url.Values{"word.game.score": {"{won} فوز · {lost} خسارة"}}))
	webtest.Equal(t, "the wins stand at the right", chrome.Eval[bool](tab, `{
		const score = document.querySelector(".foot").lastChild, range = new Range();
		const x = at => (range.setStart(score, at), range.setEnd(score, at + 1), range.getBoundingClientRect().x);
		x(score.data.indexOf("0")) > x(score.data.lastIndexOf("0"));
	}`), true)
	tab.Shoot("phone-arabic")

	tab.Resize(chrome.OldProjector)
	for trap, hand := range map[string]string{"příšerná léčka": "Caveat", "cái bẫy ở đây": "Patrick Hand"} {
		class := site.Class(teacher, 2, url.Values{"word.pen.trap": {trap}})
		class.Reach("rung1")
		tab.Open(class.Board).Finish()
		webtest.Equal(t, "the hand that has every letter of "+trap, chrome.Eval[string](tab, wholeHand), hand)
		tab.Shoot("pen-" + hand)
	}
}
