package e2e_test

import (
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/session"
)

func TestSentencesAboutResultsFollowTheCounts(t *testing.T) {
	firstWins, secondWins := []int{3, 3, 3, 3, 3, 3, 2, 1}, []int{3, 3, 3, 3, 3, 3, 3}
	for name, test := range map[string]struct {
		games          [][]int
		board, console string
	}{
		"no games":       {nil, "No game finished", "the trays say nothing"},
		"a tie":          {[][]int{firstWins, secondWins}, "The two seats are level", "level, at 1 game each"},
		"the wrong seat": {[][]int{firstWins}, "The first mover won more", "the first mover is ahead, 1 to 0"},
		"the right seat": {[][]int{secondWins}, "The second mover won more", ""},
	} {
		t.Run(name, func(t *testing.T) {
			inLesson(t, "act1", func(t *testing.T, _ *Site, class *Class) {
				for _, game := range test.games {
					class.Play(game...)
					time.Sleep(BetweenGames)
				}
				console := class.Reach("trays1").Says(test.console)
				Equal(t, "a finding", console.Has("details .finding"), test.console != "")
				class.Projector().Says(test.board)
				class.Reach("debrief").Says(test.console)
			})
		})
	}
}

func TestThePenRingsATrapThatTheRoomWonFrom(t *testing.T) {
	inLesson(t, "act1", func(t *testing.T, _ *Site, class *Class) {
		class.Play(3, 3, 3, 3, 3, 3, 2, 1)
		class.Reach("rung4").Says("Act one: this class’s strip did not sink at 9 and 21", "If 21 is a trap")
		Equal(t, "21 is ringed", class.Projector().Has(`[data-coins="21"][data-won="1"][data-trap]`), true)
	})
}

func TestABusyBoardsUpdatesAreCoalesced(t *testing.T) {
	inLesson(t, "lobby", func(t *testing.T, _ *Site, class *Class) {
		board := class.Projector().Watch()
		for student := range byte(100) {
			class.Do(func(s *session.Session, m session.Moment) error { return s.Join(session.Key{student}, m) })
			time.Sleep(10 * time.Millisecond)
		}
		Settle()
		board.View().Says("102 joined")
		if views := len(board.Views()); views > 12 {
			t.Errorf("a second's joins made %d updates", views)
		}
	})
}
