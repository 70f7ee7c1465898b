package client

import (
	"bytes"
	"strconv"
	"time"
)

// View is what a script needs from a live region. What the region lacks is zero.
type View struct {
	Number     int // rises with each view, until the server restarts
	Step       string
	Game, Turn int  // that a phone's move must name
	MyTurn     bool // the phone may take one
	Revision   int  // that a teacher's action must name
	Size       int  // in bytes
	Arrived    time.Time
}

// Shows reports whether a phone has reached a turn of a game, or has gone past it.
func (v View) Shows(game, turn int) bool {
	return v.Game > game || v.Game == game && v.Turn >= turn
}

// readView searches for attributes instead of parsing the HTML, since it runs twice for each
// move. Text cannot imitate an attribute, because its quotation marks are escaped.
func readView(markup []byte) View {
	v := View{Size: len(markup), Arrived: time.Now(), Step: string(quoted(markup, `data-step="`))}
	_, number, _ := bytes.Cut(quoted(markup, `data-view="`), []byte("."))
	v.Number, _ = strconv.Atoi(string(number))
	_, forms, _ := bytes.Cut(markup, []byte("<form"))
	if v.Game = hidden(forms, `name="game" value="`); v.Game == 0 {
		v.Revision = hidden(forms, `name="revision" value="`)
		return v
	}
	v.Turn = hidden(forms, `name="turn" value="`)
	v.MyTurn = bytes.Contains(forms, []byte(`name="take" value="1">`))
	return v
}

// quoted returns what stands between mark and the next quotation mark.
func quoted(markup []byte, mark string) []byte {
	_, rest, _ := bytes.Cut(markup, []byte(mark))
	value, _, _ := bytes.Cut(rest, []byte(`"`))
	return value
}

func hidden(markup []byte, mark string) int {
	n, _ := strconv.Atoi(string(quoted(markup, mark)))
	return n
}
