package webtest

import (
	"net/url"
	"testing"
)

// Remote returns a site that the test has started on loopback, such as the real
// binary. It can be visited, and have classes, but its insides are out of reach.
func Remote(t testing.TB, address string) *Site {
	u, err := url.Parse(address)
	Must(t, err)
	return &Site{URL: "http://" + Host, t: t, dial: dialer(u.Host)}
}
