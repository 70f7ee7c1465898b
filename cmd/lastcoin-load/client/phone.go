package client

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
)

// ErrRefused means that the server understood an action and did not carry it out.
var ErrRefused = errors.New("the server refused it")

// Phone is a seated student's page, with its stream open.
type Phone struct {
	*Stream

	line  *line
	head  []byte       // the start of every move's request, up to Content-Length
	body  bytes.Buffer // the body of the latest response
	page  string       // its name, as a script would choose one
	moves int
}

// Join opens a session's student page and takes a seat. The phone lasts as long as ctx.
func Join(ctx context.Context, site Site, door string) (*Phone, error) {
	b := newBrowser(ctx, site)
	if _, err := b.visit(door, nil); err != nil {
		return nil, err
	}
	if _, err := b.visit(door, url.Values{"join": {"1"}}); err != nil {
		return nil, err
	}
	return b.phone(door, door+"/events")
}

// Attach returns a phone that needs no seat: it posts to one path and follows another.
func Attach(ctx context.Context, site Site, moves, events string) (*Phone, error) {
	b := newBrowser(ctx, site)
	if err := b.line.dial(); err != nil { // as joining would have
		return nil, err
	}
	return b.phone(moves, events)
}

func (b *browser) phone(moves, events string) (*Phone, error) {
	r := fromScript(b.withCookies(b.request(moves, url.Values{})))
	r.Header.Set("HX-Request-Type", "partial")
	// A browser sends these too, and the server's time to read them counts.
	r.Header.Set("Connection", "keep-alive")
	r.Header.Set("Accept", "*/*")
	r.Header.Set("Accept-Encoding", "gzip, deflate")
	r.Header.Set("Accept-Language", "en-GB,en-US;q=0.9,en;q=0.8")
	r.Header.Set("Referer", r.URL.String())
	var head bytes.Buffer
	fmt.Fprintf(&head, "POST %s HTTP/1.1\r\nHost: %s\r\n", r.URL.RequestURI(), r.URL.Host)
	if err := r.Header.Write(&head); err != nil {
		return nil, err
	}
	stream, err := b.watch(events)
	return &Phone{Stream: stream, line: b.line, head: head.Bytes(), page: rand.Text()[:13]}, err
}

// Take sends a move, and returns when the server has accepted it.
func (p *Phone) Take(game, turn, take int) error {
	p.moves++
	form := fmt.Appendf(make([]byte, 0, 64), "game=%d&turn=%d&take=%d&page=%s&number=%d", game, turn, take, p.page, p.moves)
	request := fmt.Appendf(p.head, "Content-Length: %d\r\n\r\n%s", len(form), form)
	p.head = request[:len(p.head)] // reuse the larger buffer next time
	response, err := p.line.exchange(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	p.body.Reset()
	switch _, err := p.body.ReadFrom(io.LimitReader(response.Body, maxEvent)); {
	case err != nil:
		return err
	case response.StatusCode != http.StatusOK:
		return StatusError{"a move", response.StatusCode}
	case bytes.Contains(p.body.Bytes(), []byte(`data-refused="`)):
		return ErrRefused
	}
	p.show(readView(p.body.Bytes()))
	return nil
}
