//go:build unix

package main

import (
	"bufio"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
)

const day = 24 * time.Hour

// keyPair is a self-signed certificate and its key, in files.
type keyPair struct {
	cert, key string
	leaf      *x509.Certificate
}

// newKeyPair returns one for host and loopback that has lasted, or will last, 90 days.
func newKeyPair(t *testing.T, host string, expiresIn time.Duration) keyPair {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	Must(t, err)
	expires := time.Now().Add(expiresIn)
	template := &x509.Certificate{
		DNSNames: []string{host}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotBefore: expires.Add(-90 * day), NotAfter: expires,
	}
	certDER, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	Must(t, err)
	keyDER, err := x509.MarshalPKCS8PrivateKey(key)
	Must(t, err)
	leaf, err := x509.ParseCertificate(certDER)
	Must(t, err)
	return keyPair{writePEM(t, "CERTIFICATE", certDER), writePEM(t, "PRIVATE KEY", keyDER), leaf}
}

func writePEM(t *testing.T, kind string, der []byte) string {
	return writeFile(t, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}))
}

func writeFile(t *testing.T, content []byte) string {
	file := filepath.Join(t.TempDir(), "file")
	Must(t, os.WriteFile(file, content, 0o600))
	return file
}

// trusting returns a visitor who speaks HTTP/2, and trusts only root.
func (p *installation) trusting(root *x509.Certificate) *Visitor {
	roots := x509.NewCertPool()
	roots.AddCert(root)
	v := p.visitor()
	transport := v.Client.Transport.(*http.Transport)
	transport.TLSClientConfig, transport.ForceAttemptHTTP2 = &tls.Config{RootCAs: roots}, true
	return v
}

// served returns the certificate that a new connection gets.
func (p *installation) served() *x509.Certificate {
	p.t.Helper()
	conn, err := tls.Dial("tcp", p.addr, &tls.Config{InsecureSkipVerify: true})
	Must(p.t, err)
	defer conn.Close()
	return conn.ConnectionState().PeerCertificates[0]
}

func TestALessonOverHTTPSUnderASubpath(t *testing.T) {
	const public = "https://" + Host + "/coins"
	pair := newKeyPair(t, Host, 80*day)
	p := startInstalled(t, "LASTCOIN_URL="+public, "LASTCOIN_TLS_CERT="+pair.cert, "LASTCOIN_TLS_KEY="+pair.key)
	p.run("healthcheck")

	teacher := p.trusting(pair.leaf)
	console := teacher.Get(p.nextAddress()).Submit("main button.primary", credentials).Submit("main button.primary", nil)
	door := console.Link(`a[href*="/j/"]`)
	student := p.trusting(pair.leaf)
	for _, typed := range []string{"http://" + Host + "/coins/j/", "http://192.168.1.20:8080/j/"} {
		Equal(t, "where "+typed+" leads", student.Get(typed+path.Base(door)+"?a=b").URL.String(), door+"?a=b")
	}
	student.Get(door).Press("join", 1)
	for who, v := range map[string]*Visitor{"teacher": teacher, "student": student} {
		plain := *console.URL
		Equal(t, "the "+who+" has cookies", len(v.Client.Jar.Cookies(&plain)) > 0, true)
		plain.Scheme = "http"
		Equal(t, "the "+who+"'s cookies over plain http", len(v.Client.Jar.Cookies(&plain)), 0)
	}

	stream, err := student.Client.Get(door + "/events")
	Must(t, err)
	defer stream.Body.Close()
	Equal(t, "the stream's protocol", stream.Proto, "HTTP/2.0")
	console.Press("action", "next")
	for lines := bufio.NewScanner(stream.Body); !strings.Contains(lines.Text(), `data-step="rules"`); {
		if !lines.Scan() {
			t.Fatalf("the stream ended: %v", lines.Err())
		}
	}
	Equal(t, "a warning, 80 days ahead", strings.Contains(teacher.Get(public+"/admin").Body, "certificate"), false)
	p.stop()
}

func TestARenewedCertificateIsServedWithoutARestart(t *testing.T) {
	old, renewed := newKeyPair(t, Host, 13*day), newKeyPair(t, Host, 15*day)
	p := startInstalled(t, "LASTCOIN_URL=https://"+Host, "LASTCOIN_TLS_CERT="+old.cert, "LASTCOIN_TLS_KEY="+old.key)
	admin := p.trusting(old.leaf)
	admin.Get(p.nextAddress()).Submit("main button.primary", credentials)
	admin.Get("/admin").Says("certificate expires on " + old.leaf.NotAfter.Format("2 January 2006"))

	Must(t, os.Rename(renewed.cert, old.cert))
	Equal(t, "the old one is served until the key arrives", p.served().Equal(old.leaf), true)
	admin.Get("/admin").Says("does not match")
	p.run("healthcheck")

	Must(t, os.Rename(renewed.key, old.key))
	Equal(t, "the new one is served", p.served().Equal(renewed.leaf), true)
	Equal(t, "a warning", strings.Contains(admin.Get("/admin").Body, "certificate"), false)
}

func TestTheHealthCheckFailsOnceTheCertificateExpires(t *testing.T) {
	good := newKeyPair(t, Host, day)
	p := startInstalled(t, "LASTCOIN_URL=https://"+Host, "LASTCOIN_TLS_CERT="+good.cert, "LASTCOIN_TLS_KEY="+good.key)
	brief := newKeyPair(t, Host, 2*time.Second)
	Must(t, os.Rename(brief.cert, good.cert))
	Must(t, os.Rename(brief.key, good.key))
	p.served()
	<-time.After(time.Until(brief.leaf.NotAfter))
	if output, err := p.command("healthcheck").CombinedOutput(); err == nil || !strings.Contains(string(output), "expired on") {
		t.Errorf("got %v: %s", err, output)
	}
}

func TestHTTPSThatCannotWorkIsRefusedAtTheStart(t *testing.T) {
	good, other := newKeyPair(t, Host, day), newKeyPair(t, "other.test", day)
	expired, early := newKeyPair(t, Host, -day), newKeyPair(t, Host, 91*day)
	files := func(cert, key string, more ...string) []string {
		return append([]string{"--url=https://" + Host, "--tls-cert=" + cert, "--tls-key=" + key}, more...)
	}
	const acme = "--acme=https://127.0.0.1/directory"
	for want, args := range map[string][]string{
		"needs both":               files(good.cert, ""),
		"no such file":             files(good.cert+".missing", good.key),
		"are swapped":              files(good.key, good.cert),
		"no certificate in PEM":    files(writeFile(t, good.leaf.Raw), good.key),
		"no private key":           files(good.cert, good.cert),
		"has a passphrase":         files(good.cert, writePEM(t, "ENCRYPTED PRIVATE KEY", []byte("locked"))),
		"is damaged":               files(writePEM(t, "CERTIFICATE", good.leaf.Raw[:99]), good.key),
		"does not match the first": files(good.cert, other.key),
		"valid for other.test":     files(other.cert, other.key),
		"expired on":               files(expired.cert, expired.key),
		"not valid until":          files(early.cert, early.key),
		"start with https://":      files(good.cert, good.key, "--url=http://"+Host),
		"but not both":             files(good.cert, good.key, acme),
		"needs LASTCOIN_URL":       {acme},
		"a domain name":            {acme, "--url=https://192.168.1.20"},
		"is not on, off":           {"--acme=maybe"},
	} {
		useFreshFolder(t)
		if err := run(t.Context(), args, nil, io.Discard, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
