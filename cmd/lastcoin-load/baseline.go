package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"lastcoin/cmd/lastcoin-load/client"
)

const (
	// fragment is the least markup that lets a phone tell one view from the
	// next. It is padded to the size of the real server's views.
	fragment    = `<div data-step="act1">%s<form><input name="game" value="%d"><input name="turn" value="%d"></form></div>`
	maxFragment = 16 << 10
)

type baselineCommand struct {
	Addr string `default:"127.0.0.1:8081" help:"Host and port to listen on."`
}

func (c *baselineCommand) Run(ctx context.Context, term terminal) error {
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return err
	}
	fmt.Fprintf(term.stdout, "The baseline is at http://%s\n", listener.Addr())
	server := &http.Server{Handler: newBaseline(), ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// baseline is a minimal server, to measure what a move costs in net/http alone. Phones are
// numbered, and 2n plays 2n+1. It checks nothing, and keeps nothing but their streams.
type baseline struct {
	viewers sync.Map // of *viewer, by phone
}

type viewer struct {
	cues    chan cue
	padding string
}

type cue struct{ game, turn int }

func newBaseline() http.Handler {
	b, mux := &baseline{}, http.NewServeMux()
	mux.HandleFunc("POST /{phone}", b.move)
	mux.HandleFunc("GET /{phone}/events", b.stream)
	return mux
}

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func (b *baseline) move(w http.ResponseWriter, r *http.Request) {
	phone := number(r.PathValue("phone"))
	mover, partner := b.viewer(phone), b.viewer(phone^1)
	if mover == nil || partner == nil {
		http.NotFound(w, r)
		return
	}
	next := cue{number(r.PostFormValue("game")), number(r.PostFormValue("turn")) + 1}
	partner.show(next)
	if next.turn == turnsInAGame {
		time.AfterFunc(gamePause, func() {
			mover.show(cue{next.game + 1, 0})
			partner.show(cue{next.game + 1, 0})
		})
	}
	w.Header().Set("Content-Type", "text/html")
	fmt.Fprintf(w, fragment, mover.padding, next.game, next.turn)
}

func (b *baseline) viewer(phone int) *viewer {
	found, _ := b.viewers.Load(phone)
	v, _ := found.(*viewer)
	return v
}

func (v *viewer) show(next cue) {
	select {
	case v.cues <- next:
	default: // it has stopped reading
	}
}

func (b *baseline) stream(w http.ResponseWriter, r *http.Request) {
	bare := len(fmt.Sprintf(fragment, "", 1, 10))
	padding := strings.Repeat(".", max(min(number(r.FormValue("size")), maxFragment)-bare, 0))
	phone, v := number(r.PathValue("phone")), &viewer{make(chan cue, 4), padding}
	b.viewers.Store(phone, v)
	defer b.viewers.CompareAndDelete(phone, v)

	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	for next := (cue{1, 0}); ; {
		fmt.Fprintf(w, "event: view\ndata: "+fragment+"\n\n", padding, next.game, next.turn)
		w.(http.Flusher).Flush()
		select {
		case next = <-v.cues:
		case <-r.Context().Done():
			return
		}
	}
}

// driveBaseline repeats a result's timed play on a baseline, with views of the size that the server sent.
func driveBaseline(ctx context.Context, site client.Site, r *result, progress *progress) error {
	ctx, cancel := context.WithTimeoutCause(ctx, r.plan.limit(), errTooSlow)
	defer cancel()
	progress.begin("joining")
	pairs := make([]*pair, r.plan.Rooms*r.plan.Phones/2)
	err := each(pairs, r.plan.InFlight, func(i int, _ *pair) (err error) {
		p := &pair{}
		for seat := range p.phones {
			path := fmt.Sprintf("/%d", 2*i+seat)
			if p.phones[seat], err = client.Attach(ctx, site, path, fmt.Sprintf("%s/events?size=%d", path, r.server.meanViewSize())); err != nil {
				return err
			}
		}
		pairs[i] = p
		_, err = p.move() // as in finding partners
		return err
	})
	if err == nil {
		d := driver{plan: r.plan, progress: progress, figures: &r.baseline}
		err = d.drive(ctx, pairs)
	}
	return blame(ctx, err)
}
