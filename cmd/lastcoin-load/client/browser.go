// Package client visits a Last Coin server as its pages' scripts do,
// cheaply enough for one core to stand in for thousands of phones.
//
// It talks only to the URL it is given: links and redirects never lead it elsewhere. Every exchange
// has a time limit, and every connection closes when the context that it was opened under ends.
package client

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"time"
)

// Patience is how long the server has to respond to a request, or to show its result.
const Patience = 30 * time.Second

// ErrURL means that a text is not a server's URL.
var ErrURL = errors.New("not an address like https://school.example/coins or http://127.0.0.1:8080")

// Site is a server's URL, which may have a path.
type Site struct{ url url.URL }

// UnmarshalText reads a URL that starts with http:// or https://.
func (s *Site) UnmarshalText(text []byte) error {
	u, err := url.Parse(strings.TrimSpace(string(text)))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return ErrURL
	}
	s.url = url.URL{Scheme: u.Scheme, Host: strings.ToLower(u.Host), Path: strings.TrimRight(u.Path, "/")}
	return nil
}

func (s Site) String() string { return s.url.String() }

// IsZero reports whether no URL has been read.
func (s Site) IsZero() bool { return s.url.Host == "" }

func (s Site) origin() string { return s.url.Scheme + "://" + s.url.Host }

// browser is a jar of cookies and one connection for pages and forms. It does
// one thing at a time. Its paths are the site's own, without the site's prefix.
type browser struct {
	jar  http.CookieJar
	line *line
}

func newBrowser(ctx context.Context, site Site) *browser {
	jar, _ := cookiejar.New(nil) // never fails
	return &browser{jar: jar, line: &line{ctx: ctx, site: site}}
}

// tab returns a browser with the same cookies and a connection of its own.
func (b *browser) tab(ctx context.Context) *browser {
	return &browser{jar: b.jar, line: &line{ctx: ctx, site: b.line.site}}
}

// userAgent is as long as a phone's, and still names the tool in a proxy's log.
const userAgent = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Mobile Safari/537.36 lastcoin-load"

// request is a GET or, if it has a form, a POST.
func (b *browser) request(path string, form url.Values) *http.Request {
	site := b.line.site
	target := site.url
	target.Path, target.RawQuery, _ = strings.Cut(target.Path+path, "?")
	r := &http.Request{Method: http.MethodGet, URL: &target, Header: http.Header{"User-Agent": {userAgent}}}
	if form != nil {
		body := form.Encode()
		r.Method, r.Body, r.ContentLength = http.MethodPost, io.NopCloser(strings.NewReader(body)), int64(len(body))
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		r.Header.Set("Origin", site.origin())
		if target.Scheme == "https" { // browsers do not send it over plain http
			r.Header.Set("Sec-Fetch-Site", "same-origin")
		}
	}
	return r
}

func (b *browser) withCookies(r *http.Request) *http.Request {
	for _, cookie := range b.jar.Cookies(r.URL) {
		r.AddCookie(cookie)
	}
	return r
}

func fromScript(r *http.Request) *http.Request {
	r.Header.Set("HX-Request", "true")
	return r
}

// page is where a request ended up, after any redirects.
type page struct {
	path string
	body []byte
}

// StatusError is a response with a status other than the one expected.
type StatusError struct {
	Request string
	Status  int
}

func (e StatusError) Error() string {
	return fmt.Sprintf("%s was answered %d %s", e.Request, e.Status, http.StatusText(e.Status))
}

func (b *browser) visit(path string, form url.Values) (page, error) {
	return b.do(b.request(path, form))
}

func (b *browser) do(r *http.Request) (page, error) {
	response, err := (&http.Client{Transport: b.line, Jar: b.jar}).Do(r)
	if err != nil {
		return page{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = StatusError{r.Method + " " + r.URL.Path, response.StatusCode}
	}
	return page{strings.TrimPrefix(response.Request.URL.Path, b.line.site.url.Path), body}, err
}

// CheckHealth returns nil once the server has said that it is well.
func CheckHealth(ctx context.Context, site Site) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	_, err := newBrowser(ctx, site).visit("/healthz", nil)
	return err
}
