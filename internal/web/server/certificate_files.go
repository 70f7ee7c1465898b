package server

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"sync"
	"time"
)

// FromFiles returns the certificate in two PEM files, which may be the same one. It must be valid
// now, and for host unless that is empty. Each handshake reads the files again, which costs
// little beside the handshake and finds a renewal however the files were replaced.
func FromFiles(certFile, keyFile, host string, log *slog.Logger) (*Certificate, error) {
	files := &pemFiles{certFile: certFile, keyFile: keyFile, host: host}
	if _, err := files.load(); err != nil {
		return nil, err
	}
	c := &Certificate{load: files.load, log: log}
	_, err := c.refresh()
	return c, err
}

type pemFiles struct {
	certFile, keyFile, host string

	mu              sync.Mutex
	certPEM, keyPEM []byte // what parsed came from
	parsed          *tls.Certificate
}

func (f *pemFiles) load() (*tls.Certificate, error) {
	certPEM, certErr := os.ReadFile(f.certFile)
	keyPEM, keyErr := os.ReadFile(f.keyFile)
	if err := cmp.Or(certErr, keyErr); errors.Is(err, os.ErrPermission) {
		return nil, fmt.Errorf("%w: let the server's user read it, which in the container is 65532", err)
	} else if err != nil {
		return nil, err
	}

	f.mu.Lock()
	defer f.mu.Unlock()
	if f.parsed != nil && bytes.Equal(certPEM, f.certPEM) && bytes.Equal(keyPEM, f.keyPEM) {
		return f.parsed, nil
	}
	parsed, err := tls.X509KeyPair(withoutBOM(certPEM), withoutBOM(keyPEM))
	if err != nil {
		return nil, f.explain(err, string(certPEM), string(keyPEM))
	}
	if err := f.check(parsed.Leaf); err != nil {
		return nil, err
	}
	f.certPEM, f.keyPEM, f.parsed = certPEM, keyPEM, &parsed
	return f.parsed, nil
}

// withoutBOM drops the byte order mark that Windows editors add, which would hide the first PEM block.
func withoutBOM(text []byte) []byte { return bytes.TrimPrefix(text, []byte("\ufeff")) }

// explain says why the files do not make a pair.
func (f *pemFiles) explain(err error, cert, key string) error {
	const certMark, keyMark = "BEGIN CERTIFICATE-", "PRIVATE KEY-"
	switch {
	case strings.Contains(cert, keyMark) && !strings.Contains(key, keyMark) && strings.Contains(key, certMark):
		return fmt.Errorf("the files are swapped: %s holds the key, and %s the certificate", f.certFile, f.keyFile)
	case !strings.Contains(cert, certMark):
		return fmt.Errorf("%s holds no certificate in PEM format, which starts -----BEGIN CERTIFICATE-----: convert a .pfx or .der file with openssl", f.certFile)
	case !strings.Contains(key, keyMark):
		return fmt.Errorf("%s holds no private key in PEM format, which starts -----BEGIN PRIVATE KEY-----", f.keyFile)
	case strings.Contains(key, "ENCRYPTED"):
		return fmt.Errorf("the key in %s has a passphrase: remove it with openssl pkey", f.keyFile)
	case strings.Contains(err.Error(), "does not match"): // crypto/tls has no error value for it
		return fmt.Errorf("the key in %s does not match the first certificate in %s", f.keyFile, f.certFile)
	}
	return fmt.Errorf("the certificate in %s or the key in %s is damaged: %w", f.certFile, f.keyFile, err)
}

// check returns why a browser would refuse leaf.
func (f *pemFiles) check(leaf *x509.Certificate) error {
	switch now := time.Now(); {
	case now.After(leaf.NotAfter):
		return fmt.Errorf("the certificate in %s expired on %s", f.certFile, date(leaf.NotAfter))
	case now.Before(leaf.NotBefore):
		return fmt.Errorf("the certificate in %s is not valid until %s: check this machine's clock", f.certFile, date(leaf.NotBefore))
	}
	if f.host == "" {
		return nil
	}
	if err := leaf.VerifyHostname(f.host); err != nil {
		return fmt.Errorf("the certificate in %s does not match LASTCOIN_URL's name, %s: %w", f.certFile, f.host, err)
	}
	return nil
}
