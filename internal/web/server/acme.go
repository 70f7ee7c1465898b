package server

import (
	"crypto/tls"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"sync"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
)

// LetsEncrypt is the ACME directory of Let's Encrypt.
const LetsEncrypt = acme.LetsEncryptURL

// acmeRetry is the wait after a failure. Let's Encrypt shuts out a name that fails too often.
const acmeRetry = 15 * time.Minute

const acmeNeeds = "The server must be able to reach the certificate authority, which must reach it by its name on port 443 or 80"

// FromACME returns a certificate for host that the authority at directoryURL issues and
// renews once it is being served. It is kept in folder.
func FromACME(directoryURL, host, folder string, log *slog.Logger) *Certificate {
	manager := &autocert.Manager{
		Prompt: autocert.AcceptTOS,
		Client: &acme.Client{DirectoryURL: directoryURL},
		Cache:  autocert.DirCache(folder),
	}
	// The certificate is always requested with this fixed hello,
	// so no visitor can make the server ask for another.
	hello := &tls.ClientHelloInfo{ServerName: host, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
	var (
		mu      sync.Mutex
		failure error
		retryAt time.Time
	)
	return &Certificate{acme: manager, log: log, load: func() (*tls.Certificate, error) {
		mu.Lock()
		defer mu.Unlock()
		if time.Now().Before(retryAt) {
			return nil, failure
		}
		cert, err := manager.GetCertificate(hello)
		if err != nil {
			failure, retryAt = fmt.Errorf("get a certificate for %s: %w. %s", host, err, acmeNeeds), time.Now().Add(acmeRetry)
			return nil, failure
		}
		return cert, nil
	}}
}

// serveChallenges lets the authority check the name over either TLS or plain http.
func (c *Certificate) serveChallenges(config *tls.Config, site http.Handler) http.Handler {
	config.NextProtos = append(config.NextProtos, acme.ALPNProto)
	return c.acme.HTTPHandler(site)
}

func isChallenge(hello *tls.ClientHelloInfo) bool {
	return slices.Equal(hello.SupportedProtos, []string{acme.ALPNProto})
}
