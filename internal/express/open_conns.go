package express

import (
	"container/list"
	"sync"
)

// openConns holds at most limit connections. To make room it closes the least
// recently used, which a browser replaces unasked. Refusing the newest instead would
// hand the server to whoever hoards sockets, and a limit for each address would refuse a school.
type openConns struct {
	mu    sync.Mutex
	limit int
	byUse list.List // of *conn, least recently used first
}

func (o *openConns) add(c *conn) {
	o.mu.Lock()
	c.place = o.byUse.PushBack(c)
	o.mu.Unlock()
	o.closeExcess()
}

func (o *openConns) touch(c *conn) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.byUse.MoveToBack(c.place)
}

func (o *openConns) remove(c *conn) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.byUse.Remove(c.place)
}

// closeAll also closes any that is added later.
func (o *openConns) closeAll() {
	o.mu.Lock()
	o.limit = 0
	o.mu.Unlock()
	o.closeExcess()
}

func (o *openConns) closeExcess() {
	for c := o.takeExcess(); c != nil; c = o.takeExcess() {
		_ = c.Close()
	}
}

// takeExcess returns nil if there is room for all.
func (o *openConns) takeExcess() *conn {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.byUse.Len() <= o.limit {
		return nil
	}
	return o.byUse.Remove(o.byUse.Front()).(*conn)
}
