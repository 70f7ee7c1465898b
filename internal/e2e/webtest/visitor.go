package webtest

import (
	"context"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"
)

// Visitor is a browser without script: a cookie jar that follows redirects.
// Whatever host it is asked for, it reaches only its own site.
type Visitor struct {
	Header http.Header // added to every request
	Client *http.Client

	t    testing.TB
	site *url.URL
}

// Visit returns a visitor to a server that the test has started on loopback, such as the real binary.
func Visit(t testing.TB, address string) *Visitor {
	u, err := url.Parse(address)
	Must(t, err)
	return newVisitor(t, address, dialer(u.Host))
}

func newVisitor(t testing.TB, address string, dial func(context.Context) (net.Conn, error)) *Visitor {
	site, err := url.Parse(address)
	Must(t, err)
	jar, err := cookiejar.New(nil)
	Must(t, err)
	transport := &http.Transport{DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) { return dial(ctx) }}
	t.Cleanup(transport.CloseIdleConnections)
	return &Visitor{Header: http.Header{}, Client: &http.Client{Jar: jar, Transport: transport}, t: t, site: site}
}

// SetCookie gives the visitor a cookie for the whole site.
func (v *Visitor) SetCookie(name, value string) {
	v.Client.Jar.SetCookies(v.site, []*http.Cookie{{Name: name, Value: value, Path: v.site.Path + "/"}})
}

// Cookies returns what the visitor would send to the site.
func (v *Visitor) Cookies() []*http.Cookie { return v.Client.Jar.Cookies(v.site.JoinPath("/")) }

// Get opens one of the site's paths, or a whole address.
func (v *Visitor) Get(path string) *Page {
	v.t.Helper()
	return v.Send(http.MethodGet, path, nil)
}

// Post sends a form that no page offered.
func (v *Visitor) Post(path string, form url.Values) *Page {
	v.t.Helper()
	return v.Send(http.MethodPost, path, form)
}

// Send makes a request, and returns the page that it ends at.
func (v *Visitor) Send(method, path string, form url.Values) *Page {
	v.t.Helper()
	response := v.request(method, path, form)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	Must(v.t, err)
	return &Page{Status: response.StatusCode, Header: response.Header, URL: response.Request.URL, Body: string(body), visitor: v}
}

func (v *Visitor) request(method, path string, form url.Values) *http.Response {
	v.t.Helper()
	if strings.HasPrefix(path, "/") {
		path = v.site.String() + path
	}
	request, err := http.NewRequestWithContext(v.t.Context(), method, path, strings.NewReader(form.Encode()))
	Must(v.t, err)
	if method == http.MethodPost {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		request.Header.Set("Origin", request.URL.Scheme+"://"+request.URL.Host)
	}
	maps.Copy(request.Header, v.Header)
	response, err := v.Client.Do(request)
	Must(v.t, err)
	return response
}

// Speaking gives the visitor's browser an Accept-Language header.
func (v *Visitor) Speaking(languages string) *Visitor {
	v.Header.Set("Accept-Language", languages)
	return v
}
