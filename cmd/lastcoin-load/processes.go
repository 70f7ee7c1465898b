package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"lastcoin/cmd/lastcoin-load/client"
)

// slowCommits runs a program with 20 ms added to each flush to disk. With -D the
// program keeps its process ID, and with the filter no other call is slowed.
var slowCommits = []string{
	"strace", "-D", "-f", "--seccomp-bpf", "-o", os.DevNull,
	"-e", "trace=fsync,fdatasync", "-e", "inject=fsync,fdatasync:delay_exit=20ms",
}

// processes are a server and a baseline of our own, on loopback ports and one core.
type processes struct {
	program, dir string
	core         int
	slowDisk     bool

	server, baseline *process
}

// command ignores the caller's LASTCOIN_ variables: they may describe a real school's server.
func (p *processes) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "taskset", append([]string{"-c", strconv.Itoa(p.core)}, args...)...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "LASTCOIN_") })
	cmd.Env = append(cmd.Env, "LASTCOIN_ADDR=127.0.0.1:0", "LASTCOIN_DATA="+filepath.Join(p.dir, "data"))
	return cmd
}

func (p *processes) addTeacher(ctx context.Context, email, password string) error {
	cmd := p.command(ctx, p.program, "teacher", "add", email, "--password-stdin")
	cmd.Stdin = strings.NewReader(password)
	return complete(cmd)
}

// start replaces any that are running. The data folder stays.
func (p *processes) start(ctx context.Context) error {
	p.stop()
	self, err := os.Executable()
	if err != nil {
		return err
	}
	p.baseline, err = startProcess(p.command(ctx, self, "baseline", "--addr=127.0.0.1:0"), filepath.Join(p.dir, "baseline.log"))
	if err != nil {
		return err
	}
	serve := []string{p.program, "serve"}
	if p.slowDisk {
		serve = slices.Concat(slowCommits, serve)
	}
	start := time.Now()
	if p.server, err = startProcess(p.command(ctx, serve...), filepath.Join(p.dir, "server.log")); err != nil {
		return err
	}
	err = client.CheckHealth(ctx, p.server.site)
	p.server.startUp = time.Since(start)
	return err
}

func (p *processes) stop() {
	p.server.stop(os.Interrupt)
	p.baseline.stop(os.Interrupt)
	p.server, p.baseline = nil, nil
}

func pinSelf(ctx context.Context, core int) error {
	runtime.GOMAXPROCS(1)
	return complete(exec.CommandContext(ctx, "taskset", "-a", "-p", "-c", strconv.Itoa(core), strconv.Itoa(os.Getpid())))
}

func complete(cmd *exec.Cmd) error {
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%v: %w: %s", cmd, err, bytes.TrimSpace(output))
	}
	return nil
}
