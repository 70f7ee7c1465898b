package site

import (
	"net/http"
	"net/netip"
	"testing"
)

func TestASenderCannotChooseTheirOwnAddress(t *testing.T) {
	sender := SenderBehind([]netip.Prefix{netip.MustParsePrefix("10.0.0.2/32")})
	for _, c := range []struct{ peer, forwarded, want string }{
		{"10.0.0.77:1", "203.0.113.1", "10.0.0.77"},
		{"127.0.0.1:1", "203.0.113.1", "127.0.0.1"},
		{"10.0.0.2:1", "10.0.0.77", "10.0.0.77"},
		{"10.0.0.2:1", "203.0.113.1, 10.0.0.77", "10.0.0.77"},
	} {
		if got := sender(&http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}); got != c.want {
			t.Errorf("%+v gave %s", c, got)
		}
	}
}
