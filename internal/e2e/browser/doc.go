// Package browser holds the tests that use the site in a real Chromium. It has no other code.
package browser
