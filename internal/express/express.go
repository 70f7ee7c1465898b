// Package express stands in front of an [http.Server], and answers phones' small requests itself.
//
// net/http keeps two buffers and a grown stack, about 20 KB, for each idle
// connection, and a phone's is idle nearly all lesson. Here it waits with
// none of those. When a request comes, net/http's parser reads it and
// the server's own handler answers it. If it is anything but plain and small,
// the server gets the connection for good, from that request's first byte.
// docs/performance.md says what this earns.
package express

import (
	"context"
	"math"
	"net"
	"net/http"
	"sync"

	"golang.org/x/sync/semaphore"
)

// Server is an [http.Server] with an express lane. The lane uses the server's timeouts, which start afresh for a request that it hands over.
type Server struct {
	http      *http.Server
	isBrief   func(*http.Request) bool
	open      *openConns
	answering *semaphore.Weighted // one for each request under way
	rest      *handover
	poller    *poller
}

// New takes server over, with its ConnState. isBrief picks the requests whose answers
// are small and whole: their handler must name the content's type, cannot flush or hijack, and is
// not told if the client hangs up. At most limit connections stay open, not counting hijacked ones.
func New(server *http.Server, isBrief func(*http.Request) bool, limit int) *Server {
	s := &Server{http: server, isBrief: isBrief, open: &openConns{limit: limit}, answering: semaphore.NewWeighted(math.MaxInt64)}
	server.ConnState = s.follow
	return s
}

// Serve is [http.Server.Serve], for one listener.
func (s *Server) Serve(listener net.Listener) (err error) {
	if s.poller, err = newPoller(listener); err != nil {
		return err
	}
	defer s.poller.close()
	s.rest = newHandover(listener)
	go s.accept(listener)
	return s.http.Serve(s.rest)
}

// Shutdown lets requests under way finish until ctx ends, and then closes every connection but hijacked ones.
func (s *Server) Shutdown(ctx context.Context) {
	// Both fail only if ctx ends first, and a stalled client must not hold up the exit.
	var both sync.WaitGroup
	both.Go(func() { _ = s.http.Shutdown(ctx) })
	both.Go(func() { _ = s.answering.Acquire(ctx, math.MaxInt64) })
	both.Wait()
	s.open.closeAll()
}

func (s *Server) accept(listener net.Listener) {
	for {
		socket, err := listener.Accept()
		if err != nil {
			if s.rest.pass(nil, err) { // net/http knows which errors are worth waiting out
				continue
			}
			return
		}
		c := newConn(socket, s)
		s.open.add(c)
		c.await(s.http.ReadHeaderTimeout)
	}
}

// follow keeps count of the connections that net/http has been given.
func (s *Server) follow(c net.Conn, state http.ConnState) {
	switch state {
	case http.StateActive, http.StateIdle:
		s.open.touch(c.(*conn))
	case http.StateHijacked:
		s.open.remove(c.(*conn))
	default:
	}
}
