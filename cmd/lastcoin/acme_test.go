//go:build ci

package main

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"os/exec"
	"strings"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
)

// freeAddr returns a loopback address for a program that cannot choose a port itself.
func freeAddr(t *testing.T) *net.TCPAddr {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Must(t, err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr)
}

// await waits up to half a minute for a condition.
func await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	deadline := time.Now().Add(30 * time.Second)
	for tick := time.Tick(50 * time.Millisecond); !holds(); <-tick {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for " + what)
		}
	}
}

// startDaemon returns once the program listens on addr.
func startDaemon(t *testing.T, addr net.Addr, program string, args ...string) (stop func()) {
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0"}, t.Output(), t.Output()
	Must(t, cmd.Start())
	stop = func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}
	t.Cleanup(stop)
	await(t, program, func() bool {
		conn, err := net.Dial("tcp", addr.String())
		return err == nil && conn.Close() == nil
	})
	return stop
}

// pebble is Let's Encrypt's test authority, on loopback.
type pebble struct {
	settings []string // with which the server uses it
	root     *x509.Certificate
	stop     func()
}

// startPebble starts an authority that resolves every name to loopback, and checks it at the given ports.
func startPebble(t *testing.T, tlsPort, httpPort int, lifetime time.Duration) pebble {
	dns := freeAddr(t)
	startDaemon(t, dns, "pebble-challtestsrv", "-dns01="+dns.String(), "-management=127.0.0.1:0",
		"-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv4=127.0.0.1", "-defaultIPv6=")
	own, api, management := newKeyPair(t, "pebble.test", day), freeAddr(t), freeAddr(t)
	config := writeFile(t, fmt.Appendf(nil, `{"pebble": {"listenAddress": %q, "managementListenAddress": %q,
		"certificate": %q, "privateKey": %q, "tlsPort": %d, "httpPort": %d, "certificateValidityPeriod": %.0f}}`,
		api, management, own.cert, own.key, tlsPort, httpPort, lifetime.Seconds()))
	stop := startDaemon(t, management, "pebble", "-config="+config, "-dnsserver="+dns.String())

	client := http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}}
	response, err := client.Get(fmt.Sprintf("https://%s/roots/0", management))
	Must(t, err)
	defer response.Body.Close()
	rootPEM, err := io.ReadAll(response.Body)
	Must(t, err)
	block, _ := pem.Decode(rootPEM)
	root, err := x509.ParseCertificate(block.Bytes)
	Must(t, err)
	settings := []string{"LASTCOIN_URL=https://" + Host, fmt.Sprintf("LASTCOIN_ACME=https://%s/dir", api), "SSL_CERT_FILE=" + own.cert}
	return pebble{settings, root, stop}
}

func TestACMEGetsACertificateAndKeepsIt(t *testing.T) {
	t.Parallel()
	addr := freeAddr(t)
	authority := startPebble(t, addr.Port, freeAddr(t).Port, 90*day)
	p := startInstalled(t, append(authority.settings, "LASTCOIN_ADDR="+addr.String())...)
	await(t, "health, with no visitor", func() bool { return p.command("healthcheck").Run() == nil })
	p.trusting(authority.root).Get(p.nextAddress()).Submit("main button.primary", credentials).Says("Sessions")

	first := p.served()
	authority.stop()
	p.stop()
	p.start()
	Equal(t, "the same certificate after a restart", p.served().Equal(first), true)
}

func TestACMERenewsWhereOnlyPlainHTTPReachesTheServer(t *testing.T) {
	t.Parallel()
	addr := freeAddr(t)
	authority := startPebble(t, freeAddr(t).Port, addr.Port, 8*time.Second)
	p := startInstalled(t, append(authority.settings, "LASTCOIN_ADDR="+addr.String())...)
	first := p.served()
	await(t, "a renewal", func() bool { return p.served().NotAfter.After(first.NotAfter) })
	p.trusting(authority.root).Get("/login").Says("Teacher sign-in")
}

func TestACMESaysWhatItNeedsIfTheAuthorityCannotReachTheServer(t *testing.T) {
	t.Parallel()
	p := startInstalled(t, startPebble(t, freeAddr(t).Port, freeAddr(t).Port, day).settings...)
	if _, err := tls.Dial("tcp", p.addr, &tls.Config{InsecureSkipVerify: true}); err == nil {
		t.Error("there was a certificate")
	}
	p.visitor().Get("/healthz").Says("no https certificate")
	p.stop()
	Equal(t, "lines that name the ports", strings.Count(p.log.String(), "on port 443 or 80"), 1)
}
