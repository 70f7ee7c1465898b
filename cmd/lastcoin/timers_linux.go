package main

import (
	"io/fs"
	"os"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
	"kernel.org/pub/linux/libs/security/libcap/psx"
)

// timerSlack is how late the kernel may end a sleep. It outlasts a commit to a fast disk, and much more lowers the rate.
const timerSlack = 300 * time.Microsecond

// slackenTimers slows the runtime's monitor. Waking every 70 µs, it would find each
// commit blocked and hand its processor to another thread. On one core, a thread
// that is collecting garbage then keeps the commit waiting for several 4 ms ticks.
func slackenTimers() {
	// Built with cgo, psx kills the process if /proc does not list its threads, as in a chroot or a sandbox.
	if !listsThreads(os.DirFS("/proc"), strconv.Itoa(os.Getpid())) {
		return
	}
	// No goroutine runs on the monitor's thread, so psx makes the call on all of them. A refusal costs only speed.
	_, _, _ = psx.Syscall3(unix.SYS_PRCTL, unix.PR_SET_TIMERSLACK, uintptr(timerSlack), 0)
}

func listsThreads(proc fs.FS, pid string) bool {
	self, _ := fs.ReadLink(proc, "self") // another number if proc is another namespace's
	_, err := fs.ReadDir(proc, pid+"/task")
	return self == pid && err == nil
}
