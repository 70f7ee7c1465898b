package e2e_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
)

// everythingAbout returns the text of every page, picture and file that has a class's counts, by URL.
func everythingAbout(class *Class) map[string]string {
	urls := []string{class.Board, class.Console + "/view", "/export/summary.csv", "/export/check.csv", fmt.Sprint("/sessions/compare?show=all&id=", class.ID)}
	for _, page := range []string{"/results", "/results?show=all", "/notes", "/paper", "/summary.csv", "/check.csv"} {
		urls = append(urls, class.Console+page)
	}
	for _, picture := range class.Teacher.Get(class.Console + "/slides?show=all").Find(`img[src*=".svg"]`).EachIter() {
		urls = append(urls, picture.AttrOr("src", ""))
	}
	texts := map[string]string{}
	for _, address := range urls {
		texts[address] = class.Teacher.Get(address).Text("body")
	}
	return texts
}

// checkUnseen fails if a change of mind shows anywhere.
func checkUnseen(t *testing.T, class *Class, changeMind func()) {
	t.Helper()
	before := everythingAbout(class)
	changeMind()
	for address, text := range everythingAbout(class) {
		if text != before[address] {
			t.Errorf("%s shows a change of mind", address)
		}
	}
}

func TestAnOpenPredictionShowsOnlyHowManyAnswered(t *testing.T) {
	inBothLessons(t, 3, "predict", func(t *testing.T, _ *Site, class *Class, _ askedLesson) {
		predicted := func() string {
			return strings.Trim(csvColumns(t, class.Teacher.Get(class.Console+"/summary.csv"), "predicted_first", "predicted_second"), ",|")
		}
		class.Phone(0).Press("seat", "first")
		checkUnseen(t, class, func() { class.Phone(0).Press("seat", "second") })
		class.Teacher.Get(class.Console+"/results?show=all").Says("1 of 3 answered", "held back until the bell")
		Equal(t, "while it is open", predicted(), "")
		class.Reach("predicted")
		Equal(t, "after the bell", predicted(), "0,1")

		class.Press("reopen")
		checkUnseen(t, class, func() { class.Phone(0).Press("seat", "first") })
		Equal(t, "reopened", predicted(), "")
		class.Press("end", "end")
		Equal(t, "ended while open", predicted(), "1,0")
	})
}

func TestAVoteThatIsAskedAgainShowsOnlyHowManyAnswered(t *testing.T) {
	inBothLessons(t, 3, "rung3", func(t *testing.T, _ *Site, class *Class, l askedLesson) {
		class.Press("ask")
		class.Phone(0).Press("answer", l.next)
		class.Press("ask", "ask")
		checkUnseen(t, class, func() { class.Phone(0).Press("answer", l.wrong) })
	})
}

func checkFile(t *testing.T, class *Class) string {
	t.Helper()
	return csvColumns(t, class.Teacher.Get("/export/check.csv"), "asked", "answered", "right")
}

func TestAnOpenCheckShowsNoMarksUntilItLapses(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 3, nil)
		class.Reach("ended") // from where a session's counts are stored
		class.Press("check")
		for student := range 3 {
			class.Phone(student).Press("answer", "first")
		}
		checkUnseen(t, class, func() { class.Phone(0).Press("answer", "second") })
		class.Press("pause")
		site.Stop()
		site.Start()
		Equal(t, "while it is open", checkFile(t, class), "3,0,|3,3,|3,0,")
		time.Sleep(25 * time.Hour)
		Equal(t, "once abandoned", checkFile(t, class), "3,0,0|3,3,2|3,0,0")
	})
}

func TestOnlyTheySeeTheirMarksIfFewerThanThreeAnswered(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		teacher, query := site.Teacher("teacher@school.example"), url.Values{"show": {"all"}}
		takeCheck := func(answering int) *Class {
			class := site.Class(teacher, 4, nil)
			class.Reach("debrief")
			class.Press("check")
			for student := range answering {
				class.Phone(student).Press("answer", "second")
			}
			class.Press("bell", "bell")
			query.Add("id", fmt.Sprint(class.ID))
			return class
		}
		few := takeCheck(2)
		few.Phone(0).Says("You got 1 of 3")
		picture := teacher.Get(teacher.Get(few.Console + "/slides").Link(`a[href$="_check.svg"]`))
		for _, page := range []*Page{few.Projector(), few.Press(), picture, teacher.Get(few.Console + "/results?show=all")} {
			Equal(t, "marks in "+page.URL.Path, page.Says("2 of 4 answered", "than three").Has("[data-right], [data-score]"), false)
		}
		few.Press("end", "end")
		site.Stop()
		site.Start()
		for range 2 { // counted, and then as stored
			Equal(t, "check.csv", checkFile(t, few), "4,0,|4,2,|4,0,")
		}

		takeCheck(3)
		pooled := teacher.Get("/sessions/compare?"+query.Encode()).Says("5 of 8 answered", "than three")
		Equal(t, "pooled", [2]int{pooled.Number("[data-topic='2']", "data-right"), pooled.Number("[data-topic='2']", "data-answered")}, [2]int{2, 3})
	})
}
