package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"lastcoin/cmd/lastcoin-load/client"
)

// process is a program of ours that serves HTTP, as Linux reports on it.
type process struct {
	cmd     *exec.Cmd
	log     string
	site    client.Site
	startUp time.Duration // until its first response
}

// startProcess starts a program whose first line of output ends with its URL.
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
		p.stop(os.Kill)
		return nil, fmt.Errorf("%v did not say where it listens: %w", cmd, p.lastWords())
	}
	return p, nil
}

func (p *process) stop(signal os.Signal) {
	if p != nil {
		defer time.AfterFunc(client.Patience, func() { _ = p.cmd.Process.Kill() }).Stop()
		_ = p.cmd.Process.Signal(signal) // it may have gone already
		_ = p.cmd.Wait()
	}
}

// quit ends the process, which makes Go list its goroutines, and counts those that are not the runtime's own.
func (p *process) quit() (goroutines int, err error) {
	p.stop(syscall.SIGQUIT)
	log, err := os.ReadFile(p.log)
	return 1 + bytes.Count(log, []byte("\ncreated by ")) - bytes.Count(log, []byte("\ncreated by runtime.")), err
}

// lastWords returns the end of the log as an error, since the log is deleted with the temporary folder.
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
