// Package docs holds the pages of the manual that every server also serves, so that they are written once.
// Their links must lead within the page or to another site, since a server has no other page of the manual.
package docs

import _ "embed"

// Privacy is the Markdown of /privacy, after its summary.
//
//go:embed privacy.md
var Privacy []byte

// Accessibility is the Markdown of /accessibility.
//
//go:embed accessibility.md
var Accessibility []byte
