package main

import (
	"bufio"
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

	"lastcoin/internal/client"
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

func (p *processes) start(ctx context.Context) error {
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
	p.server.stop()
	p.baseline.stop()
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

type process struct {
	cmd     *exec.Cmd
	log     string
	site    client.Site
	startUp time.Duration // until it answered
}

// startProcess starts a program whose first line of output ends with its address.
func startProcess(cmd *exec.Cmd, logPath string) (*process, error) {
	log, err := os.Create(logPath)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	cmd.Stderr = log
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p := &process{cmd: cmd, log: logPath}
	defer time.AfterFunc(client.Patience, func() { stdout.Close() }).Stop()
	line, _ := bufio.NewReader(stdout).ReadBytes('\n')
	if p.site.UnmarshalText(line[bytes.LastIndexByte(line, ' ')+1:]) != nil {
		p.stop()
		return nil, fmt.Errorf("%v did not say where it listens: %w", cmd, p.lastWords())
	}
	return p, nil
}

func (p *process) stop() {
	if p != nil {
		defer time.AfterFunc(client.Patience, func() { _ = p.cmd.Process.Kill() }).Stop()
		_ = p.cmd.Process.Signal(os.Interrupt) // it may have gone already
		_ = p.cmd.Wait()
	}
}

// lastWords returns the end of the log, which goes with the temporary folder.
func (p *process) lastWords() error {
	log, err := os.ReadFile(p.log)
	if err != nil {
		return err
	}
	lines := strings.Split(strings.TrimSpace(string(log)), "\n")
	return fmt.Errorf("its log ends:\n%s", strings.Join(lines[max(len(lines)-5, 0):], "\n"))
}

// proc returns the words after mark in one of the process's files, or none if it has gone.
func (p *process) proc(file, mark string) []string {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.cmd.Process.Pid, file))
	_, rest, _ := strings.Cut(string(text), mark)
	return strings.Fields(rest)
}

// memory returns one of the sizes in /proc's status file.
func (p *process) memory(field string) string {
	words := p.proc("status", field+":")
	if len(words) == 0 {
		return "unknown"
	}
	return fmt.Sprintf("%.1f MB", float64(number(words[0]))*1024/1e6)
}

func (p *process) cpuTime() time.Duration {
	const user, system, tick = 11, 12, 10 * time.Millisecond
	words := p.proc("stat", ") ")
	if len(words) <= system {
		return 0
	}
	return time.Duration(number(words[user])+number(words[system])) * tick
}
