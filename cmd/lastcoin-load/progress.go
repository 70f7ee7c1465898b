package main

import (
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

// progress rewrites one line, once a second, with what a run is doing.
type progress struct {
	moves       atomic.Int64
	name, stage atomic.Value
	close       func()
}

func showProgress(w io.Writer, name string) *progress {
	const line = "\r%-78.78s\r"
	p := &progress{}
	p.rename(name)
	p.begin("starting")
	done := make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() {
		start, ticks := time.Now(), time.Tick(time.Second)
		for before := int64(0); ; {
			select {
			case <-done:
				fmt.Fprintf(w, line, "")
				return
			case <-ticks:
			}
			moves := p.moves.Load()
			fmt.Fprintf(w, line, fmt.Sprintf("%v  %s: %s, %d moves, %d a second",
				time.Since(start).Round(time.Second), p.name.Load(), p.stage.Load(), moves, moves-before))
			before = moves
		}
	})
	p.close = func() {
		close(done)
		showing.Wait()
	}
	return p
}

func (p *progress) rename(name string) { p.name.Store(name) }

func (p *progress) begin(stage string) { p.stage.Store(stage) }
