//go:build ci

package engines

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	. "lastcoin/internal/e2e/webtest"
)

// object is a JSON object.
type object = map[string]any

// A command is one of WebDriver's, by its name in Firefox and its route everywhere else.
type command struct{ name, method, path string }

var (
	newSession = command{"NewSession", "POST", ""}
	newWindow  = command{"NewWindow", "POST", "/window/new"}
	switchTo   = command{"SwitchToWindow", "POST", "/window"}
	resize     = command{"SetWindowRect", "POST", "/window/rect"}
	navigate   = command{"Navigate", "POST", "/url"}
	refresh    = command{"Refresh", "POST", "/refresh"}
	execute    = command{"ExecuteScript", "POST", "/execute/sync"}
	click      = command{"ElementClick", "POST", "/element/{id}/click"}
	sendKeys   = command{"ElementSendKeys", "POST", "/element/{id}/value"}
	screenshot = command{"TakeScreenshot", "GET", "/screenshot"}
)

// A driver sends a command to a browser, and decodes its value into result.
type driver func(c command, params object, result any) error

// startWebKit starts WebKitGTK on a display of its own. It sends every request to proxy.
func startWebKit(t *testing.T, proxy string) driver {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Must(t, err)
	address := listener.Addr().(*net.TCPAddr)
	Must(t, listener.Close()) // the driver cannot choose a free port itself
	start(t, t.TempDir(), "xvfb-run", "--auto-servernum", "--server-args=-screen 0 2800x900x24",
		"WebKitWebDriver", fmt.Sprint("--port=", address.Port))

	base := fmt.Sprintf("http://%s/session", address)
	drive := func(c command, params object, result any) error {
		body, _ := json.Marshal(params)
		request, _ := http.NewRequest(c.method, base+strings.Replace(c.path, "{id}", fmt.Sprint(params["id"]), 1), bytes.NewReader(body))
		response, err := (&http.Client{Timeout: patience}).Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		if response.StatusCode != http.StatusOK {
			reason, _ := io.ReadAll(response.Body)
			return fmt.Errorf("%s: %s", c.name, reason)
		}
		return json.NewDecoder(response.Body).Decode(&struct{ Value any }{result})
	}
	var session struct{ SessionID string }
	wanted := object{"proxy": object{"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy}}
	eventually(t, func() error {
		return drive(newSession, object{"capabilities": object{"alwaysMatch": wanted}}, &session)
	})
	base += "/" + session.SessionID
	return drive
}

const firefoxPreferences = `
user_pref("marionette.port", 0);
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", %[1]q);
user_pref("network.proxy.http_port", %[2]s);
user_pref("network.proxy.ssl", %[1]q);
user_pref("network.proxy.ssl_port", %[2]s);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.failover_direct", false);
user_pref("network.dns.disabled", true);
user_pref("network.connectivity-service.enabled", false);
`

// startFirefox starts a headless Firefox that sends every request to proxy. Debian has no geckodriver,
// so this speaks Marionette, Firefox's own protocol: WebDriver's commands as "length:JSON" over TCP.
func startFirefox(t *testing.T, proxy string) driver {
	profile := t.TempDir()
	host, port, _ := net.SplitHostPort(proxy)
	Must(t, os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, firefoxPreferences, host, port), 0o600))
	start(t, profile, "firefox-esr", "--headless", "--marionette", "--profile", profile)

	var conn net.Conn
	eventually(t, func() error {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			conn, err = net.Dial("tcp", "127.0.0.1:"+string(bytes.TrimSpace(port)))
		}
		return err
	})
	t.Cleanup(func() { conn.Close() })
	replies := bufio.NewReader(conn)
	receive := func(message any) error {
		var length int64
		if _, err := fmt.Fscanf(replies, "%d:", &length); err != nil {
			return err
		}
		return json.NewDecoder(io.LimitReader(replies, length)).Decode(message)
	}
	drive := func(c command, params object, result any) error {
		request, _ := json.Marshal([]any{0, 0, "WebDriver:" + c.name, params})
		if _, err := fmt.Fprintf(conn, "%d:%s", len(request), request); err != nil {
			return err
		}
		var failure object
		var value any = &struct{ Value any }{result}
		if c == newWindow { // whose result alone has no wrapper
			value = result
		}
		if err := receive(&[]any{nil, nil, &failure, value}); err != nil || failure == nil {
			return err
		}
		return fmt.Errorf("%s: %s", c.name, failure["message"])
	}
	Must(t, receive(new(object))) // its greeting
	Must(t, drive(newSession, object{}, nil))
	return drive
}

// start runs a program, and whatever it starts, until the test ends.
func start(t *testing.T, home, program string, args ...string) {
	cmd := exec.Command(program, args...)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "TMPDIR=" + home}
	cmd.Stdout, cmd.Stderr = t.Output(), t.Output()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	Must(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM)
		_ = cmd.Wait()
	})
}
