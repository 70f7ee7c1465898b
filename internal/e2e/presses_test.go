package e2e_test

import (
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
)

func TestOneMoreMinuteSaysWhatItReopens(t *testing.T) {
	inLesson(t, "trays1", func(t *testing.T, _ *Site, class *Class) {
		for _, at := range [][2]string{{"strip1", "Act one"}, {"predicted", "Prediction"}, {"ended", "Act two"}} {
			Equal(t, "on the console at "+at[0], class.Reach(at[0]).Text("#do-reopen small"), at[1])
			Equal(t, "on the toolbar at "+at[0], class.Teacher.Get(class.Board).Text("#do-reopen small"), at[1])
		}
		class.Press("reopen", "bell", "bell").Says("The class has reached: The end")
		Equal(t, "the dashboard says stopped", strings.Contains(class.Teacher.Get("/").Text("main"), "Stopped at"), false)
	})
}

func TestAClosedLobbyInvitesNobody(t *testing.T) {
	inLesson(t, "lobby", func(t *testing.T, _ *Site, class *Class) {
		class.Press("lock")
		board := class.Projector()
		Equal(t, "the lead", board.Text(".lead"), "Joining is closed")
		Equal(t, "a way in", board.Has(".qr, .way-in"), false)
		class.Press("unlock")
		class.Projector().Says("Scan to join")
	})
}
