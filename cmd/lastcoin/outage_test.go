//go:build unix

package main

import (
	"syscall"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
)

func TestAStoppedProcessGivesTheTimeBack(t *testing.T) {
	const outage = 3500 * time.Millisecond
	server := startInstalled(t)
	teacher, _ := server.setUp()
	class := server.class(teacher, 2)
	class.Reach("act1")
	left := func() time.Duration {
		return time.Duration(class.Phone(0).Number("[data-left]", "data-left")) * time.Millisecond
	}
	began, before := time.Now(), left()

	Must(t, server.server.Process.Signal(syscall.SIGSTOP))
	time.Sleep(outage) // is the fault, and waits for nothing
	Must(t, server.server.Process.Signal(syscall.SIGCONT))

	class.Play(3)
	if lost, running := before-left(), time.Since(began)-outage; lost > running+outage/10 {
		t.Errorf("the act lost %v, though the server ran for only %v", lost, running)
	}
}
