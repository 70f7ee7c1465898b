package ui

import (
	"strconv"
	"time"

	"lastcoin/internal/session"
	"lastcoin/views/markup"
)

// Clock shows the time to the bell. It sends the time left, not the time of
// day, so a device's own clock does not matter.
func Clock(clock session.Clock) markup.Func {
	return func(w *markup.Writer) {
		left := clock.Left(time.Now())
		w.Add(`<span class="clock" role="timer"`)
		if clock.Running() {
			w.Add(` data-left="{}"`, int(left.Milliseconds()))
		}
		w.Add(`>{}</span>`, Minutes(left))
	}
}

// Minutes writes a length of time as a clock shows it, rounding up so that 0:00 is the bell.
func Minutes(d time.Duration) string {
	seconds := int((d + time.Second - 1) / time.Second)
	return strconv.Itoa(seconds/60) + ":" + strconv.Itoa(seconds%60/10) + strconv.Itoa(seconds%10)
}
