package strip

import (
	"testing"

	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
	"lastcoin/views/chart"
)

func TestALongRemarkIsWrittenWholeAndOnTheStrip(t *testing.T) {
	at := chart.Point{X: layOut(lesson.Tally{}, 1, 21, stripWidth, false).X(1)}
	text, at := remark{Text: "Verlustposition", Point: at, Anchor: "middle"}.set(words.Stock(words.Game{}), stripWidth)
	if len(text.Lines) != 1 || text.Size < 40 || at.X+text.Width()/2 > stripWidth {
		t.Errorf("the word was set as %+v at %v", text, at)
	}
}

func TestStacksStayOnTheCanvasAndToScale(t *testing.T) {
	for _, games := range []int{0, 1, 46, 3000} {
		tally := lesson.Tally{Faced: map[lesson.Position]lesson.Count{
			lesson.Piles(1): {Lost: games}, lesson.Piles(2): {Won: games}, lesson.Piles(3): {Won: min(games, 1)},
		}}
		s := layOut(tally, 1, 21, stripWidth, false)
		lost, won, single := s.Columns[20], s.Columns[19], s.Columns[18]
		if lost.Depth != won.Rise || s.Top-won.Rise < countRoom-1 || s.Bottom+lost.Depth > stripHeight-countRoom+1 {
			t.Errorf("%d games: band %d to %d, rise %d, depth %d", games, s.Top, s.Bottom, won.Rise, lost.Depth)
		}
		if (single.Rise > 0) != (games > 0) {
			t.Errorf("%d games: a single turn is %d high", games, single.Rise)
		}
	}
}
