// Package e2e tests the whole product through HTTP, on a fake clock: scenarios, transcripts of
// every screen, and the databases of past releases. Tests that need a browser are in [lastcoin/internal/e2e/browser].
package e2e
