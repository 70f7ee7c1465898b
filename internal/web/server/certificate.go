package server

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/crypto/acme/autocert"
)

// expiryNotice is how long before a certificate expires that administrators are warned.
const expiryNotice = 14 * 24 * time.Hour

// Certificate is the server's certificate. It follows renewals, and keeps the last good one if a renewal is bad.
type Certificate struct {
	load func() (*tls.Certificate, error)
	acme *autocert.Manager // nil if it comes from files
	log  *slog.Logger

	mu      sync.Mutex
	current *tls.Certificate // nil until ACME has supplied one
	problem error            // why the last load failed
}

func (c *Certificate) forHandshake(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	if c.acme != nil && isChallenge(hello) {
		return c.acme.GetCertificate(hello)
	}
	return c.refresh()
}

// refresh loads the certificate, logs any change, and returns the one to serve.
func (c *Certificate) refresh() (*tls.Certificate, error) {
	loaded, err := c.load()

	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case err == nil:
		if c.current == nil || !c.current.Leaf.Equal(loaded.Leaf) {
			c.log.Info("certificate loaded", "expires", loaded.Leaf.NotAfter)
		}
		c.current = loaded
	case c.problem == nil || c.problem.Error() != err.Error():
		c.log.Error("certificate not loaded", "error", err)
	}
	c.problem = err
	if c.current == nil {
		return nil, err
	}
	return c.current, nil
}

// refreshHourly gets the first certificate before anyone visits, and
// keeps Fault and Warnings up to date while there are no visitors.
func (c *Certificate) refreshHourly(ctx context.Context) {
	for {
		_, _ = c.refresh() // which logs its error
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Hour):
		}
	}
}

// Fault says why browsers would refuse the certificate, or
// returns "". The text is safe for anyone to read.
func (c *Certificate) Fault() string {
	switch current, _ := c.state(); {
	case current == nil:
		return "There is no https certificate yet. If none arrives, the server’s log says why."
	case time.Now().After(current.Leaf.NotAfter):
		return fmt.Sprintf("The https certificate expired on %s. %s.", date(current.Leaf.NotAfter), c.remedy())
	}
	return ""
}

// Warnings tells administrators what will lead to a fault.
func (c *Certificate) Warnings() (warnings []string) {
	current, problem := c.state()
	if problem != nil {
		warnings = append(warnings, fmt.Sprintf("A new https certificate could not be loaded: %v.", problem))
	}
	if current == nil {
		return warnings
	}
	leaf, notice := current.Leaf, expiryNotice
	if c.acme != nil { // a short-lived one is not due until a third of its life is left
		notice = min(notice, leaf.NotAfter.Sub(leaf.NotBefore)/4)
	}
	if left := time.Until(leaf.NotAfter); 0 <= left && left <= notice {
		warnings = append(warnings, fmt.Sprintf("The https certificate expires on %s. %s.", date(leaf.NotAfter), c.remedy()))
	}
	return warnings
}

func (c *Certificate) state() (*tls.Certificate, error) {
	if c.acme == nil { // ACME can take minutes to answer
		_, _ = c.refresh()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.current, c.problem
}

func (c *Certificate) remedy() string {
	if c.acme != nil {
		return "Its renewal is overdue. " + acmeNeeds
	}
	return "Put a new one in the files that LASTCOIN_TLS_CERT and LASTCOIN_TLS_KEY name. No restart is needed"
}

func date(t time.Time) string { return t.UTC().Format("2 January 2006 at 15:04 MST") }
