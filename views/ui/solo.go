package ui

import (
	"net/url"

	"lastcoin/internal/nim"
)

// SoloPath returns the path at which anyone can play v against the computer.
func SoloPath(v nim.Variant) string { return WithQuery("/solo", v.Fields()) }

// WithQuery returns a path with its query, if there is one.
func WithQuery(path string, query url.Values) string {
	return (&url.URL{Path: path, RawQuery: query.Encode()}).String()
}
