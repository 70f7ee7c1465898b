package site

import (
	"context"
	"net/http"
)

type headKey struct{}

// HeadAsGet returns a HEAD request as a GET, so that every page answers both.
// net/http still holds the original, and so leaves the body out.
func HeadAsGet(r *http.Request) *http.Request {
	if r.Method != http.MethodHead {
		return r
	}
	get := r.WithContext(context.WithValue(r.Context(), headKey{}, true))
	get.Method = http.MethodGet
	return get
}

// WasHead is for a handler that would write to the connection itself.
func WasHead(r *http.Request) bool { return r.Context().Value(headKey{}) != nil }
