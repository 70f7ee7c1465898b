package account

import (
	"context"
	"hash/maphash"
	"net/netip"
	"runtime/debug"
)

// maxInQueue lets a whole staff room sign in at once, and keeps the longest wait
// to a few seconds.
const maxInQueue = 64

// A queue lets one caller through at a time, and refuses callers when it is full.
type queue struct {
	places chan struct{} // one for each caller that is running or waiting
	turn   chan struct{} // held by the caller that is running
}

func newQueue() queue {
	return queue{places: make(chan struct{}, maxInQueue), turn: make(chan struct{}, 1)}
}

func (q queue) enter(ctx context.Context) error {
	select {
	case q.places <- struct{}{}:
	default:
		return ErrBusy
	}
	select {
	case q.turn <- struct{}{}:
		return nil
	case <-ctx.Done():
		<-q.places
		return ctx.Err()
	}
}

func (q queue) leave() {
	<-q.turn
	<-q.places
}

// hashLimiter hashes one password at a time, which bounds the memory and processor
// time that signing in can take from lessons.
type hashLimiter struct{ queue }

func newHashLimiter() hashLimiter { return hashLimiter{newQueue()} }

func (l hashLimiter) leave() {
	if len(l.places) == 1 {
		// A hash takes more memory than the whole idle server, and left alone
		// the runtime would keep it for minutes.
		debug.FreeOSMemory()
	}
	l.queue.leave()
}

// sources are the queues in front of the hashLimiter for unknown browsers.
// Each network address hashes to one queue, so that a flood from one
// device holds up no other, and no address need be remembered.
type sources struct {
	seed   maphash.Seed
	queues [maxInQueue]queue
}

func newSources() sources {
	s := sources{seed: maphash.MakeSeed()}
	for i := range s.queues {
		s.queues[i] = newQueue()
	}
	return s
}

type sourceKey struct{}

// From tells [Service.SignIn] the network address that a password came from.
func From(ctx context.Context, address string) context.Context {
	ip, _ := netip.ParseAddr(address) // those that cannot be read share a queue
	if ip = ip.Unmap(); ip.Is6() {
		ip = netip.PrefixFrom(ip, 64).Masked().Addr() // a device can make up the rest
	}
	return context.WithValue(ctx, sourceKey{}, ip)
}

func (s *sources) queueFor(ctx context.Context) queue {
	ip, _ := ctx.Value(sourceKey{}).(netip.Addr)
	return s.queues[maphash.Comparable(s.seed, ip.As16())%maxInQueue]
}
