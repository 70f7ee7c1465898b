//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"

	. "lastcoin/internal/e2e/webtest"
)

var binFolder string

func TestMain(m *testing.M) {
	var err error
	if binFolder, err = os.MkdirTemp("", "lastcoin-bin"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(binFolder)
	m.Run()
}

var install = sync.OnceValue(func() error {
	build := exec.Command("go", "install", "-buildvcs=false", ".")
	build.Env = append(os.Environ(), "GOBIN="+binFolder)
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("go install: %w\n%s", err, output)
	}
	return nil
})

// installation is the real program, as go install leaves it, in an empty folder of its own.
type installation struct {
	URL string

	t       *testing.T
	folder  string
	addr    string
	env     []string
	server  *exec.Cmd
	printed *bufio.Reader
	log     strings.Builder // to be read only while the server is stopped
}

func startInstalled(t *testing.T, env ...string) *installation {
	t.Helper()
	if testing.Short() {
		t.Skip("building the program is too slow for -short")
	}
	Must(t, install())
	p := &installation{t: t, folder: t.TempDir(), addr: "127.0.0.1:0", env: env}
	t.Cleanup(func() {
		if p.server != nil {
			p.kill()
		}
		if t.Failed() {
			t.Log(p.log.String())
		}
	})
	p.start()
	return p
}

func (p *installation) data() string { return filepath.Join(p.folder, "data") }

func (p *installation) command(args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(binFolder, "lastcoin"), args...)
	cmd.Dir, cmd.Env = p.folder, append([]string{"LASTCOIN_ADDR=" + p.addr, "LASTCOIN_URL=http://" + Host}, p.env...)
	return cmd
}

func (p *installation) run(args ...string) {
	p.t.Helper()
	if output, err := p.command(args...).CombinedOutput(); err != nil {
		p.t.Fatalf("lastcoin %s: %v\n%s", args, err, output)
	}
}

// start returns once the server is listening, on the same port as last time.
func (p *installation) start() {
	p.t.Helper()
	server := p.command()
	listening := make(addrWatcher, 1)
	server.Stderr = io.MultiWriter(&p.log, listening)
	stdout, err := server.StdoutPipe()
	Must(p.t, err)
	Must(p.t, server.Start())
	p.server, p.printed = server, bufio.NewReader(stdout)
	p.nextAddress() // which fails the test if the server has exited
	p.addr = <-listening
	p.URL = "http://" + p.addr
}

// addrWatcher is a log that passes on the address at which the server listens.
type addrWatcher chan string

var servingLine = regexp.MustCompile(`msg=serving .*addr=(\S+)`)

func (w addrWatcher) Write(lines []byte) (int, error) {
	if match := servingLine.FindSubmatch(lines); match != nil {
		w <- string(match[1])
	}
	return len(lines), nil
}

// nextAddress returns the next web address that the server prints.
func (p *installation) nextAddress() string {
	p.t.Helper()
	for {
		line, err := p.printed.ReadString('\n')
		Must(p.t, err)
		if at := strings.Index(line, "http"); at >= 0 {
			return strings.TrimSpace(line[at:])
		}
	}
}

func (p *installation) signal(signal os.Signal) error {
	Must(p.t, p.server.Process.Signal(signal))
	_, _ = io.Copy(io.Discard, p.printed)
	defer func() { p.server = nil }()
	return p.server.Wait()
}

func (p *installation) kill() { _ = p.signal(syscall.SIGKILL) }

func (p *installation) stop() {
	p.t.Helper()
	Must(p.t, p.signal(syscall.SIGTERM))
}

func (p *installation) visitor() *Visitor { return Remote(p.t, p.URL).Visitor() }

// setUp follows the link that the first start printed, and returns where it leads.
func (p *installation) setUp() (*Visitor, *Page) {
	p.t.Helper()
	admin := p.visitor()
	return admin, admin.Get(p.nextAddress()).Submit("main button.primary", credentials)
}

var credentials = map[string][]string{"email": {testEmail}, "password": {testPassword}}

func (p *installation) class(teacher *Visitor, students int) *Class {
	p.t.Helper()
	return Remote(p.t, p.URL).Class(teacher, students, nil)
}
