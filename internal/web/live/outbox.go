package live

import (
	"runtime"
	"sync"
)

// outbox writes every stream's events from one goroutine, which runs while there are any.
// Writes cost less in a run of their own than between renderings.
type outbox struct {
	mu      sync.Mutex
	waiting *batch // nil while there are no events
	sending bool
}

// batch is events for several streams, end to end.
type batch struct {
	parcels []parcel
	data    []byte
}

type parcel struct {
	to   *stream
	size int
}

var batches = sync.Pool{New: func() any { return new(batch) }}

// post copies event, and has it written to a stream.
func (o *outbox) post(to *stream, event []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.waiting == nil {
		o.waiting = batches.Get().(*batch)
	}
	o.waiting.parcels = append(o.waiting.parcels, parcel{to, len(event)})
	o.waiting.data = append(o.waiting.data, event...)
	if !o.sending {
		o.sending = true
		go o.send()
	}
}

func (o *outbox) send() {
	for b := o.take(); b != nil; b = o.take() {
		rest := b.data
		for _, p := range b.parcels {
			p.to.write(rest[:p.size])
			rest = rest[p.size:]
		}
		clear(b.parcels)
		b.parcels, b.data = b.parcels[:0], b.data[:0]
		batches.Put(b)
	}
}

// take returns what is waiting. If nothing is, the caller must stop sending.
func (o *outbox) take() *batch {
	runtime.Gosched() // the other rooms of the same commit get into this batch
	o.mu.Lock()
	defer o.mu.Unlock()
	b := o.waiting
	o.waiting, o.sending = nil, b != nil
	return b
}
