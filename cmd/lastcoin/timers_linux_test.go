package main

import (
	"runtime"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	. "lastcoin/internal/web/webtest"
)

func TestAThreadThatIsAlreadyRunningGetsTheSlack(t *testing.T) {
	slack := make(chan time.Duration)
	go func() {
		runtime.LockOSThread() // for good, so that nothing else gets the thread
		_ = unix.Prctl(unix.PR_SET_TIMERSLACK, 1, 0, 0, 0)
		slack <- 0
		<-slack
		nanoseconds, _ := unix.PrctlRetInt(unix.PR_GET_TIMERSLACK, 0, 0, 0, 0)
		slack <- time.Duration(nanoseconds)
	}()
	<-slack
	slackenTimers()
	slack <- 0
	Equal(t, "the slack", <-slack, timerSlack)
}
