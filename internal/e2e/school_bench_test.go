//go:build unix

package e2e_test

import (
	"testing"

	. "lastcoin/internal/e2e/webtest"
)

// BenchmarkSchool has one teacher share many small classes with the school, and co-teach one in ten with a colleague.
func BenchmarkSchool(b *testing.B) {
	site, sessions := Listen(b), ifShort(10, 10_000)
	teacher, colleague := site.Teacher(ownersEmail), site.Teacher(headsEmail)
	playedClass(site, teacher, "The first").Press("end", "end")
	fillHistory(b, site, sessions)
	for id := range int64(sessions) {
		Must(b, site.Store.ShareResults(b.Context(), id+1))
		if id%10 == 0 {
			Must(b, site.Store.AddCoTeachers(b.Context(), id+1, 2))
		}
	}
	class := playedClass(site, colleague, "The colleague's")
	for _, page := range []struct {
		name    string
		visitor *Visitor
		address string
	}{
		{"owner", teacher, site.URL + "/sessions"},
		{"co-teacher", colleague, site.URL + "/sessions"},
		{"school", colleague, site.URL + "/sessions?whose=school"},
		{"both", colleague, site.URL + "/sessions?whose=all"},
		{"search", colleague, site.URL + "/sessions?whose=all&q=ELEVES+groupe+7"},
		{"console", colleague, class.Console + "/view"},
	} {
		b.Run(page.name, func(b *testing.B) {
			before := processorTime(b)
			for b.Loop() {
				Must(b, drain(page.visitor, page.address))
			}
			reportProcessor(b, before)
		})
	}
}
