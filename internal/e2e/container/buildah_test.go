//go:build ci

package container

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
)

const (
	repository = "../../.."
	name       = "lastcoin-working-container" // what buildah calls a container of the image "lastcoin"
	roots      = "/etc/ssl/certs/ca-certificates.crt"
)

// container is one container of the image. Its volume lasts from one command to the next.
type container struct {
	t       *testing.T
	storage string
	addr    string
	image   struct {
		Entrypoint  []string
		Healthcheck struct{ Test []string }
	}
}

// newContainer builds the image with no registry and no daemon. In place of Go's own image,
// the builder is busybox, with this machine's Go and its caches mounted.
func newContainer(t *testing.T) *container {
	c := &container{t: t, storage: t.TempDir(), addr: "127.0.0.1:0"}
	download := exec.Command("go", "mod", "download")
	download.Dir = repository
	c.output(download)
	busybox, err := exec.LookPath("busybox")
	Must(t, err)

	base := c.output(c.buildah("from", "scratch"))
	c.output(c.buildah("copy", base, busybox, "/bin/busybox"))
	c.output(c.buildah("copy", base, roots, roots))
	c.output(c.buildah("run", base, "/bin/busybox", "sh", "-c", "/bin/busybox --install -s /bin && mkdir /tmp"))
	c.output(c.buildah("config", "--env=PATH=/go/bin:/bin", "--env=GOMODCACHE=/modules", "--env=GOCACHE=/cache",
		"--env=GOPROXY=off", "--env=GOTOOLCHAIN=local", base))
	c.output(c.buildah("commit", base, "builder"))

	goEnv := func(key string) string { return c.output(exec.Command("go", "env", key)) }
	c.output(c.buildah("bud", "--pull-never", "--format=docker", "--tag=lastcoin", "--build-arg=BUILDER=localhost/builder",
		"--volume="+goEnv("GOROOT")+":/go:ro", "--volume="+goEnv("GOMODCACHE")+":/modules", "--volume="+goEnv("GOCACHE")+":/cache",
		repository))
	c.output(c.buildah("from", "--pull-never", "lastcoin"))

	var inspected struct{ Docker struct{ Config any } }
	inspected.Docker.Config = &c.image
	Must(t, json.Unmarshal([]byte(c.output(c.buildah("inspect", "--type=image", "lastcoin"))), &inspected))
	return c
}

func (c *container) buildah(args ...string) *exec.Cmd {
	storage := []string{"--storage-driver=vfs", "--root=" + filepath.Join(c.storage, "root"), "--runroot=" + filepath.Join(c.storage, "run")}
	cmd := exec.Command("buildah", append(storage, args...)...)
	cmd.Env = append(os.Environ(), "BUILDAH_ISOLATION=chroot")
	return cmd
}

// output runs a command that must succeed.
func (c *container) output(cmd *exec.Cmd) string {
	c.t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		c.t.Fatalf("%s: %v\n%s%s", cmd, err, stdout, &stderr)
	}
	return strings.TrimSpace(string(stdout))
}

// command runs as the image's user, with its environment, folder and volume.
func (c *container) command(args ...string) *exec.Cmd {
	return c.buildah(append([]string{"run", "--cap-drop=ALL", "--env=LASTCOIN_ADDR=" + c.addr, "--env=LASTCOIN_URL=http://" + Host, name, "--"}, args...)...)
}

func (c *container) lastcoin(args ...string) string {
	c.t.Helper()
	return c.output(c.command(slices.Concat(c.image.Entrypoint, args)...))
}

// healthy runs the image's HEALTHCHECK, which follows the word CMD.
func (c *container) healthy() bool { return c.command(c.image.Healthcheck.Test[1:]...).Run() == nil }

// owner returns the user who owns a file in the volume.
func (c *container) owner(file string) uint32 {
	c.t.Helper()
	paths, err := filepath.Glob(filepath.Join(c.storage, "root/vfs-containers/*/userdata/buildah-volumes/*", file))
	if len(paths) != 1 {
		c.t.Fatalf("looking for %s in the volume found %v, %v", file, paths, err)
	}
	info, err := os.Stat(paths[0])
	Must(c.t, err)
	return info.Sys().(*syscall.Stat_t).Uid
}

type server struct {
	cmd          *exec.Cmd
	output       *bufio.Reader
	firstRunLink string
}

var (
	linkPattern    = regexp.MustCompile(`/welcome/\w+`)
	servingPattern = regexp.MustCompile(`msg=serving .*addr=(\S+)`)
)

// serve runs the entry point, and returns once it is listening, on the same port as last time.
func (c *container) serve() *server {
	c.t.Helper()
	cmd := c.command(c.image.Entrypoint...)
	pipe, err := cmd.StdoutPipe()
	Must(c.t, err)
	cmd.Stderr = cmd.Stdout
	Must(c.t, cmd.Start())
	s := &server{cmd: cmd, output: bufio.NewReader(io.TeeReader(pipe, c.t.Output()))}
	c.t.Cleanup(func() { Must(c.t, s.terminate()) })
	for {
		line, err := s.output.ReadString('\n')
		Must(c.t, err)
		if link := linkPattern.FindString(line); link != "" {
			s.firstRunLink = link
		}
		if match := servingPattern.FindStringSubmatch(line); match != nil {
			c.addr = match[1]
			return s
		}
	}
}

// terminate stops the server as Docker does, and fails unless it exits cleanly.
// Buildah would turn SIGTERM into SIGKILL, so the signal goes to the server itself.
func (s *server) terminate() error {
	if s.cmd.ProcessState != nil {
		return nil
	}
	if err := syscall.Kill(lastDescendant(s.cmd.Process.Pid), syscall.SIGTERM); err != nil {
		return err
	}
	defer time.AfterFunc(10*time.Second, func() { _ = s.cmd.Process.Signal(syscall.SIGTERM) }).Stop()
	_, _ = io.Copy(io.Discard, s.output)
	return s.cmd.Wait()
}

func lastDescendant(pid int) int {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, thread := range threads {
		children, _ := os.ReadFile(thread) // a thread that has just ended has none
		var child int
		if _, err := fmt.Sscan(string(children), &child); err == nil {
			return lastDescendant(child)
		}
	}
	return pid
}
