package main

import (
	"io/fs"
	"runtime"
	"testing"
	"testing/fstest"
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

func TestOnlyAReadableProcOfOurOwnListsThreads(t *testing.T) {
	link := func(to string) *fstest.MapFile { return &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte(to)} }
	Equal(t, "our own", listsThreads(fstest.MapFS{"self": link("7"), "7/task/7": {}}, "7"), true)
	Equal(t, "none", listsThreads(fstest.MapFS{}, "7"), false)
	Equal(t, "no list", listsThreads(fstest.MapFS{"self": link("7")}, "7"), false)
	Equal(t, "another namespace's", listsThreads(fstest.MapFS{"self": link("912"), "7/task/7": {}}, "7"), false)
}
