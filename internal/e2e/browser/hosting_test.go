package browser

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session/sessiontest"
)

// stockNginx sets nothing but where to write and what to pass on: it buffers
// answers, speaks HTTP/1.0 upstream and replaces Host.
const stockNginx = `daemon off; pid nginx.pid;
events {}
http {
	access_log off; gzip on; proxy_max_temp_file_size 0;
	client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
	server {
		listen %s;
		location / { return 404; }
		%s
	}
}`

// startNginx runs nginx with the configuration that configure writes for its address, and returns that address.
func startNginx(t *testing.T, configure func(*net.TCPAddr) string) *net.TCPAddr {
	t.Helper()
	program, err := exec.LookPath("nginx")
	if err != nil {
		chrome.Missing(t, `no nginx on PATH: install it, on Debian with "apt install nginx-light", and add /usr/sbin`)
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	webtest.Must(t, err)
	defer listener.Close()
	socket, err := listener.File()
	webtest.Must(t, err)
	defer socket.Close()

	folder, address := t.TempDir(), listener.Addr().(*net.TCPAddr)
	webtest.Must(t, os.WriteFile(filepath.Join(folder, "nginx.conf"), []byte(configure(address)), 0o600))
	nginx := exec.Command(program, "-p", folder, "-c", "nginx.conf", "-e", "stderr")
	// It inherits the socket, so there is no start to wait for and no race for the port.
	nginx.Env, nginx.ExtraFiles, nginx.Stderr = []string{"NGINX=3;"}, []*os.File{socket}, t.Output()
	webtest.Must(t, nginx.Start())
	t.Cleanup(func() {
		_ = nginx.Process.Signal(os.Interrupt) // which stops its worker too
		_ = nginx.Wait()
	})
	return address
}

// behindNginx returns a site, and its public address under a subpath. With strip, nginx takes the subpath off.
func behindNginx(t *testing.T, strip bool) (site *webtest.Site, public string) {
	t.Helper()
	startNginx(t, func(address *net.TCPAddr) string {
		public = fmt.Sprintf("http://school.test:%d/coins", address.Port)
		site = webtest.Listen(t, webtest.PublicURL(public))
		direct, err := url.Parse(site.URL)
		webtest.Must(t, err)
		upstream := "http://127.0.0.1:" + direct.Port()
		if strip {
			upstream += "/"
		}
		return fmt.Sprintf(stockNginx, address, "location /coins/ { proxy_pass "+upstream+"; }")
	})
	return site, public
}

// behindTheRecipe runs the manual's nginx recipe without TLS, and returns a visitor and the recipe's log file.
func behindTheRecipe(t *testing.T, upstream string, connections int) (visitor *webtest.Visitor, logFile string) {
	t.Helper()
	manual, err := os.ReadFile("../../../docs/it/hosting.md")
	webtest.Must(t, err)
	logFile = filepath.Join(t.TempDir(), "error.log")
	recipe := string(regexp.MustCompile(`(?s)ssl_certificate_key .*?;(.*?)\n}`).FindSubmatch(manual)[1])
	recipe = strings.NewReplacer("http://127.0.0.1:8080", upstream, "/var/log/nginx/error.log", logFile).Replace(recipe)
	address := startNginx(t, func(address *net.TCPAddr) string {
		config := fmt.Sprintf(stockNginx, address, recipe)
		return strings.Replace(config, "events {}", fmt.Sprintf("events { worker_connections %d; }", connections), 1)
	})
	return webtest.Visit(t, "http://"+address.String()), logFile
}

func TestTheNginxRecipeLogsRunningOutOfConnectionsButNotARestart(t *testing.T) {
	t.Parallel()
	const tooFew = 3 // for nginx's own two, the visitor's and the upstream's
	for connections, want := range map[int]string{100: `^$`, tooFew: "worker_connections are not enough"} {
		visitor, logFile := behindTheRecipe(t, "http://unix:"+filepath.Join(t.TempDir(), "stopped"), connections)
		webtest.Equal(t, "it failed", visitor.Get("/coins/live/SECRET").Status >= http.StatusInternalServerError, true)
		log, err := os.ReadFile(logFile)
		if err != nil || !regexp.MustCompile(want).Match(log) {
			t.Errorf("with %d connections, the log is %q, %v", connections, log, err)
		}
	}
}

func TestTheNginxRecipeTakesASchoolDomainsCookies(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t, webtest.PublicURL("https://school.example/coins"))
	visitor, _ := behindTheRecipe(t, strings.NewReplacer(webtest.Host, "127.0.0.1", "/coins", "").Replace(site.URL), 100)
	visitor.Header.Set("Cookie", "portal="+strings.Repeat("x", 24<<10))
	webtest.Equal(t, "status", visitor.Get("/coins/").Status, http.StatusOK)
}

func TestStreamsPassANginxThatStripsTheSubpath(t *testing.T) {
	t.Parallel()
	site, public := behindNginx(t, true)
	class := site.Class(site.Teacher("teacher@school.example"), 0, nil)
	student := webtest.Visit(t, strings.Replace(public, "school.test", "127.0.0.1", 1))
	door := public + "/j/" + path.Base(class.Door)
	webtest.Equal(t, "where joining leads", student.Get(door).Press("join", 1).URL.String(), door)

	stream, err := student.Client.Get(door + "/events")
	webtest.Must(t, err)
	defer stream.Body.Close()
	class.Reach("rules")
	for lines := bufio.NewScanner(stream.Body); !strings.Contains(lines.Text(), `data-step="rules"`); {
		if !lines.Scan() {
			t.Fatalf("the stream ended: %v", lines.Err())
		}
	}
}

func TestAWholeLessonStaysUnderItsSubpathAndAsksNobodyElse(t *testing.T) {
	t.Parallel()
	browser := chrome.Launch(t)
	site, public := behindNginx(t, false)
	var mu sync.Mutex
	requested := map[string]bool{}
	open := func(size chrome.Size, address string) *chrome.Tab {
		tab := browser.Tab(size)
		webtest.Must(t, chromedp.Listen(tab.Context, func(event any) {
			if sent, ok := event.(*network.EventRequestWillBeSent); ok {
				mu.Lock()
				defer mu.Unlock()
				requested[sent.Request.URL] = true
			}
		}))
		return tab.Open(address)
	}
	href := func(tab *chrome.Tab, selector string) string {
		return chrome.Eval[string](tab, fmt.Sprintf("document.querySelector(%q).href", selector))
	}

	link, err := site.Accounts.FirstRunLink(t.Context())
	webtest.Must(t, err)
	console := open(chrome.Laptop, public+link.Path())
	console.Type("#email", "teacher@school.example")
	console.Type("#password", "twenty-one coins")
	console.Click("main button.primary")
	console.Click(`main a[href$="/sessions/new"]`)
	console.Await("#title")
	console.Click("main button.primary")
	console.AwaitStep("lobby")
	board := open(chrome.OldProjector, href(console, `a[href*="/board/"]`))
	phone := open(chrome.Phone, public)
	phone.Type("#code", board.Text(".code"))
	phone.Click("main button")
	phone.Click("[name=join]")
	phone.AwaitStep("lobby")

	press := func(action string) {
		revision := chrome.Eval[string](console, `document.querySelector("[name=revision]").value`)
		console.Script(fmt.Sprintf(`document.querySelector(%q).click()`, webtest.Button("action", action)))
		console.Await(`[name=revision]:not([value="` + revision + `"])`)
	}
	for _, place := range sessiontest.Steps()[1:] {
		step := place.ID
		for press("next"); !console.Has("[data-step=" + step + "]"); {
			press("next") // a clock is stopped by a second press
		}
		board.AwaitStep(step)
		phone.AwaitStep(step)
		switch {
		case place.Kind == lesson.Play:
			phone.Await(webtest.Button("take", 3))
			pile := phone.Text("[data-pile] b")
			phone.Click(webtest.Button("take", 3))
			phone.Await(`[data-pile]:not([data-pile="` + pile + `"])`)
		case place.Timed():
			phone.Click("#seat-second")
			phone.Await("#seat-second[aria-pressed=true]")
		}
	}
	console.Open(public + "/sessions")

	mu.Lock()
	defer mu.Unlock()
	if len(requested) < 20 {
		t.Errorf("only %d addresses were seen", len(requested))
	}
	for address := range requested {
		if !strings.HasPrefix(address, public) && !strings.HasPrefix(address, "data:") {
			t.Errorf("the browser asked for %s", address)
		}
	}
}
