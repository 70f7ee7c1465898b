package main

import (
	"time"

	"golang.org/x/sys/unix"
	"kernel.org/pub/linux/libs/security/libcap/psx"
)

// timerSlack is how late the kernel may end a sleep. It is longer than a commit to a fast disk.
const timerSlack = 300 * time.Microsecond

// slackenTimers slows the runtime's monitor, which otherwise wakes every 70 µs and gives a committing thread's
// processor to another. If that one is collecting garbage and shares its core, each commit then waits for the kernel's next ticks.
// The monitor runs no goroutine, so the call has to be made on every thread.
func slackenTimers() {
	_, _, _ = psx.Syscall3(unix.SYS_PRCTL, unix.PR_SET_TIMERSLACK, uintptr(timerSlack), 0) // a sandbox that refuses loses only speed
}
