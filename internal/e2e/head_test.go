package e2e_test

import (
	"net/http"
	"testing"

	. "lastcoin/internal/e2e/webtest"
)

func TestHeadAnswersAsGetDoes(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		class := site.Class(teacher, 1, nil)
		icon := teacher.Get("/").Link("link[rel=icon]")
		for _, visitor := range []*Visitor{teacher, site.Visitor()} {
			for _, address := range []string{"/", "/healthz", "/solo", "/nowhere", icon, class.Door, class.Board, class.Console, class.Console + "/strip.csv"} {
				head, get := visitor.Send(http.MethodHead, address, nil), visitor.Get(address)
				Equal(t, address+": status", head.Status, get.Status)
				Equal(t, address+": where it leads", head.URL.String(), get.URL.String())
				Equal(t, address+": type", head.Header.Get("Content-Type"), get.Header.Get("Content-Type"))
			}
		}
		stream := site.Visitor().Send(http.MethodHead, class.Board+"/events", nil)
		Equal(t, "a stream's type", stream.Header.Get("Content-Type"), "text/event-stream")
		Equal(t, "a stream was opened", stream.Header.Get("X-Accel-Buffering") != "", false)
	})
}
