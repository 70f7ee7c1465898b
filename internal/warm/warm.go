// Package warm runs jobs on goroutines whose stacks have already grown.
//
// Rendering and SQLite both need deep stacks. Growing a new one for each job
// is slow, and keeping one for each waiting phone is most of its memory.
package warm

import "time"

// linger is how long a goroutine waits for another job.
const linger = time.Second

// Pool is any number of goroutines, and none when there is no work.
type Pool chan func()

// Go runs job on a waiting goroutine, or else on a new one. It never blocks.
func (p Pool) Go(job func()) {
	select {
	case p <- job:
	default:
		go p.work(job)
	}
}

func (p Pool) work(job func()) {
	idle := time.NewTimer(linger)
	for {
		job()
		idle.Reset(linger)
		select {
		case job = <-p:
		case <-idle.C:
			return
		}
	}
}
