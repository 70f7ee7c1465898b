package site

import (
	"context"
	"net/http"
)

type headKey struct{}

// HeadAsGet returns a HEAD request as a GET, so that every route serves both.
// net/http still holds the original, and so leaves the body out.
func HeadAsGet(r *http.Request) *http.Request {
	if r.Method != http.MethodHead {
		return r
	}
	get := r.WithContext(context.WithValue(r.Context(), headKey{}, true))
	get.Method = http.MethodGet
	return get
}

// WasHead reports whether [HeadAsGet] changed the request. A
// handler that writes to the connection itself must check it.
func WasHead(r *http.Request) bool { return r.Context().Value(headKey{}) != nil }
