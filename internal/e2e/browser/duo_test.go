package browser

import (
	"net/url"
	"os"
	"testing"
	"time"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
)

func TestTwoShareALaptop(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t)
	class := site.ClassAt(site.Teacher("teacher@school.example").Post("/sessions/new", url.Values{"devices": {"shared"}}), 0)
	laptop := chrome.Launch(t).Tab(chrome.Laptop)
	before := site.Traffic()
	laptop.Open(class.Door).Click(webtest.Button("join", 2))
	laptop.AwaitText("#say", "You’re both in")
	laptop.Finish()
	used := site.Traffic() - before
	t.Logf("the first load: %d bytes", used)
	webtest.Equal(t, "the first load is within 50,000 bytes", used <= 50_000, true)
	laptop.Audit("the lobby for two")

	class.Reach("act1")
	laptop.AwaitText("#say", "Triangle’s turn")
	// A key is pressed again at the very moment that the partner's turn is drawn.
	laptop.Script(`const press = () => document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "3", bubbles: true}));
		addEventListener("htmx:after:swap", () => document.querySelector(".held.square") && !window.again && (window.again = true) && press());
		press()`)
	laptop.Await(".held.square [name=take]:enabled")
	awaitPile(laptop, 18)
	webtest.Equal(t, "Square's buttons are at Square's end",
		chrome.Eval[bool](laptop, `document.querySelector("[name=take]").getBoundingClientRect().left > innerWidth * 0.6`), true)
	auditAtSizes(laptop, "two-playing", chrome.SmallPhone, chrome.Laptop)
	laptop.Click(webtest.Button("take", 1))
	laptop.AwaitText("#say", "Square took 1")

	class.Reach("strip1")
	laptop.Await(".records")
	laptop.Audit("two records")

	class.Reach("predict")
	for _, tap := range [][2]string{{"hand", "square"}, {"seat", "first"}, {"hand", "triangle"}, {"seat", "second"}} {
		button := webtest.Button(tap[0], tap[1])
		laptop.Await(button)
		laptop.Finish()
		laptop.Audit("answering, before " + tap[1])
		laptop.Click(button)
	}
	laptop.AwaitText("#say", "You have both answered")
	class.Projector().Says("2 of 2 answered")
}

// This only takes pictures, of two on a device and of one alone.
func TestStudentsPagesOnWideScreens(t *testing.T) {
	if os.Getenv("LASTCOIN_SHOTS") == "" {
		t.Skip("LASTCOIN_SHOTS is not set")
	}
	site, browser := webtest.Listen(t), chrome.Launch(t)
	teacher := site.Teacher("teacher@school.example")
	sizes := map[string]chrome.Size{"chromebook": {Width: 1366, Height: 650}, "tablet": {Width: 768, Height: 960}, "phone": chrome.SmallPhone, "sideways": {Width: 720, Height: 340}}
	for _, lesson := range []string{"one", "many"} {
		class := site.ClassAt(teacher.Post("/sessions/new", url.Values{"devices": {"shared"}, "lesson": {lesson}}), 2)
		class.JoinTwo()
		tab := browser.Tab(chrome.Laptop)
		shoot := func(name string, visitor *webtest.Visitor) {
			tab.As(visitor, class.Door)
			for device, size := range sizes {
				tab.Resize(size)
				tab.Shoot("wide-" + device + "-" + lesson + "-" + name)
			}
		}
		both := func(name string) {
			shoot(name+"-alone", class.Students[0])
			shoot(name+"-two", class.Students[2])
		}
		shoot("door", site.Visitor())
		both("lobby")
		class.Reach("rules")
		shoot("rules", class.Students[0])
		class.Reach("act1")
		both("playing")
		for range 40 {
			for student := range class.Students {
				if move := class.Phone(student).Find("[name=take]:not([disabled])").Last(); move.Length() > 0 {
					class.Phone(student).Press("take", move.AttrOr("value", ""))
				}
			}
			if class.Phone(2).Has(".win") && class.Phone(2).Text(".top span")[:6] == "Game 2" {
				both("won")
				break
			}
			class.Hurry(time.Second)
		}
		class.Reach("predict")
		both("predict")
		class.Phone(2).Press("hand", "square")
		shoot("predict-held", class.Students[2])
		class.Reach(map[string]string{"one": "act2", "many": "act3"}[lesson])
		class.Phone(2).Press("take", map[string]string{"one": "2", "many": "A2"}[lesson])
		both("last-act")
		class.Reach("debrief")
		both("record")
	}
}
