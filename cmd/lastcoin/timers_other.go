//go:build !linux

package main

// slackenTimers does nothing here, where timers have no slack to set.
func slackenTimers() {}
