package e2e_test

import (
	"fmt"
	"image"
	"image/draw"
	"net/http"
	"net/url"
	"path"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/session"
	"lastcoin/internal/web"
	"lastcoin/views/ui"
)

// scanBoard draws a board's QR code from its markup, and reads it as a camera would.
func scanBoard(t *testing.T, board *Page) string {
	t.Helper()
	const scale = 6
	side := board.Number(".qr rect", "width") * scale
	picture := image.NewGray(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Bounds(), image.White, image.Point{}, draw.Src)
	for _, stroke := range strings.Split(board.Find(".qr path").AttrOr("d", ""), "M")[1:] {
		var x, y, length int
		_, err := fmt.Sscanf(stroke, "%d %d.5h%d", &x, &y, &length)
		Must(t, err)
		draw.Draw(picture, image.Rect(x*scale, y*scale, (x+length)*scale, (y+1)*scale), image.Black, image.Point{}, draw.Src)
	}
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	Must(t, err)
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_PURE_BARCODE: true})
	Must(t, err)
	return result.GetText()
}

// classAt has a teacher whose browser is at origin create a session.
func classAt(site *Site, origin string) *Class {
	site.URL = origin
	return site.Class(site.Teacher(staffEmail), 0, nil)
}

func onLAN(address string) Option {
	return func(c *web.Config) { c.LAN = func() string { return address } }
}

func TestTheQRCodeLeadsWherePhonesCanGo(t *testing.T) {
	t.Parallel()
	lan := onLAN("http://192.168.1.20:8080")
	for name, c := range map[string]struct {
		teacherAt, projectorAt, want string
		options                      []Option
	}{
		"the configured address":     {"http://localhost:8080/coins", "http://maths-pc", "http://school.example/coins", []Option{lan, PublicURL("http://school.example/coins")}},
		"not a configured localhost": {"http://localhost:8080/coins", "http://localhost:8080", "http://192.168.1.20:8080/coins", []Option{lan, PublicURL("http://localhost:8080/coins")}},
		"the teacher's":              {"http://maths-pc:8080", "http://localhost:8080", "http://maths-pc:8080", []Option{lan}},
		"the projector's":            {"http://127.0.0.1:8080", "http://maths-pc:8080", "http://maths-pc:8080", []Option{lan}},
		"the machine's":              {"http://localhost:8080", "http://[::1]:8080", "http://192.168.1.20:8080", []Option{lan}},
	} {
		t.Run(name, func(t *testing.T) {
			Run(t, func(t *testing.T, site *Site) {
				class := classAt(site, c.teacherAt)
				link := scanBoard(t, site.Visitor().Get(c.projectorAt+"/board/"+path.Base(class.Board)))
				Equal(t, "the QR code", link, c.want+"/j/"+path.Base(class.Door))
				Equal(t, "where it leads", site.Visitor().Get(link).Press("join", 1).Step(), "lobby")
			}, append([]Option{NoPublicURL}, c.options...)...)
		})
	}
}

func TestTheConsoleAsksForAnAddressRatherThanShowLocalhost(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		site.URL = "http://localhost:8080"
		console := site.Teacher(staffEmail).Get("/sessions/new").Submit("main button.primary", nil)
		board := site.Visitor().Get(console.Link(`a[href*="/board/"]`)).Watch()
		Equal(t, "there is a QR code", board.View().Has(".qr"), false)
		give := func(address string) *Page {
			return console.Submit(".ask-address button", url.Values{"address": {address}})
		}
		Equal(t, "a loopback address", give("127.0.0.1:8080").Status, http.StatusUnprocessableEntity)
		class := site.ClassAt(give(" 192.168.1.20:8080/ "), 0)
		Equal(t, "still asking", class.Press().Has(".ask-address"), false)
		Settle()
		Equal(t, "the QR code", scanBoard(t, board.View()), "http://192.168.1.20:8080/j/"+path.Base(class.Door))
		homework := class.Teacher.Get(class.Console+"/homework").Submit("#set-homework button", nil)
		Equal(t, "the homework link", homework.Text("#homework-link"), "http://192.168.1.20:8080"+ui.HomeworkPath(session.Code(path.Base(class.Door))))
	}, NoPublicURL)
}

func TestTheAddressMovesWithTheLaptop(t *testing.T) {
	t.Parallel()
	const home, school, here = "http://192.168.1.20:8080", "http://10.4.0.7:8080", "http://localhost:8080"
	for name, c := range map[string]struct{ madeAt, typed, lanThen, lanNow, projectorAt, want string }{
		"seen in the browser":           {home, "", home, school, here, school},
		"typed":                         {here, home, home, school, here, school},
		"in a container":                {home, "", "", "", school, school},
		"a name goes along":             {"http://maths-pc:8080", "", home, school, here, "http://maths-pc:8080"},
		"typed, on a machine that sits": {home, school, home, home, home, school},
	} {
		t.Run(name, func(t *testing.T) {
			var lan atomic.Value
			lan.Store(c.lanThen)
			Run(t, func(t *testing.T, site *Site) {
				class := classAt(site, c.madeAt)
				if c.typed != "" {
					class.Teacher.Get(class.Console+"?address=change").Submit(".ask-address button", url.Values{"address": {c.typed}})
				}
				board, want := c.projectorAt+"/board/"+path.Base(class.Board), c.want+"/j/"+path.Base(class.Door)
				open := site.Visitor().Get(board).Watch()
				Settle()
				lan.Store(c.lanNow)
				time.Sleep(11 * time.Second)
				Equal(t, "the open board", scanBoard(t, open.View()), want)
				site.Stop()
				site.Start()
				Equal(t, "the board after a restart", scanBoard(t, site.Visitor().Get(board)), want)
			}, NoPublicURL, func(c *web.Config) { c.LAN = func() string { return lan.Load().(string) } })
		})
	}
}

func TestTheExplorersLinkWorksFromAnotherMachine(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		site.Visitor().Get("http://127.0.0.1:8080/explore").Says("http://192.168.1.20:8080/explore?")
	}, NoPublicURL, onLAN("http://192.168.1.20:8080"))
	Run(t, func(t *testing.T, site *Site) {
		page := site.Visitor().Get("http://127.0.0.1:8080/explore").Says("works only on this computer")
		Equal(t, "a link, with no other address known", page.Has("#share a"), false)
	}, NoPublicURL)
}

func TestTheConsoleAsksOnlyWhileTheBoardInvites(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := classAt(site, "http://localhost:8080")
		Equal(t, "asking in the lobby", class.Press().Has(".ask-address"), true)
		Equal(t, "asking at the rules", class.Press("next").Has(".ask-address"), false)
	}, PublicURL("http://localhost:8080"))
}
