package browser

import (
	"testing"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/session"
)

// With LASTCOIN_SHOTS set, this makes the README's pictures.
func TestTheReadmesPicturesShowWhatItSays(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t, webtest.PublicURL("http://coins.school.example")), chrome.Launch(t)
	teacher := site.Teacher("teacher@school.example")
	class := site.SampleLesson(teacher, "trays1")
	class.Do(func(s *session.Session, _ session.Moment) error {
		s.Rename("Year 10 maths")
		return nil
	})
	console := browser.Tab(chrome.Laptop).As(teacher, class.Console)
	console.AwaitText(".prompt h1", "Which seat won more?")
	console.Shoot("console")

	class.Reach("rung4")
	board := browser.Tab(chrome.Size{Width: 1600, Height: 900}).Open(class.Board)
	board.Await("[data-coins='21'][data-trap]")
	board.Shoot("strip")

	tb := newTable(t)
	tb.Play(3, 1, 2, 2)
	tb.open().AwaitText("#say", "Your partner took 2")
	tb.phone.Shoot("phone")
}
