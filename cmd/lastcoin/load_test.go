//go:build unix

package main

import (
	"context"
	"database/sql"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
)

// busySchool is four classes at once: one playing each lesson, one predicting and one
// joining. It notes everything that the server acknowledges.
type busySchool struct {
	*installation
	teacher                           *Visitor
	playing, playingPiles, predicting *Class
	turn                              atomic.Int64 // spreads the taps over the students

	mu    sync.Mutex
	noted receipts
}

type receipts struct {
	moves       []move
	predictions []prediction
	joins       []join
}

type (
	move struct {
		session             int64
		student, game, turn int
		made                lesson.Move
	}
	prediction struct{ student, nth, seat int }
	join       struct {
		student *Visitor
		door    string
	}
)

func newBusySchool(p *installation) *busySchool {
	teacher, _ := p.setUp()
	s := &busySchool{installation: p, teacher: teacher, playing: p.class(teacher, 80), predicting: p.class(teacher, 10)}
	s.playingPiles = Remote(p.t, p.URL).Class(teacher, 40, url.Values{"lesson": {"many"}})
	s.playing.Reach("act1")
	s.playingPiles.Reach("act2")
	s.predicting.Reach("predict")
	return s
}

// work keeps the server busy until stop is called. It returns once a move, a
// prediction and a join have each been acknowledged, so the phones have carried on.
func (s *busySchool) work() (stop func()) {
	s.t.Helper()
	s.playing.Press("extend")
	s.playingPiles.Press("extend")
	s.predicting.Press("extend")
	lobby := s.class(s.teacher, 0)

	ctx, cancel := context.WithTimeout(s.t.Context(), time.Minute)
	var working, started sync.WaitGroup
	for _, tap := range []func() bool{s.moveOnPile, s.moveOnPile, s.moveOnPiles, s.predict, func() bool { return s.join(lobby.Door) }} {
		started.Add(1)
		working.Go(func() {
			acknowledged := sync.OnceFunc(started.Done)
			defer acknowledged()
			for ctx.Err() == nil {
				if tap() {
					acknowledged()
				}
			}
		})
	}
	stop = func() {
		cancel()
		working.Wait()
	}
	s.t.Cleanup(stop)
	started.Wait()
	Must(s.t, ctx.Err())
	return stop
}

// try is a request that a dying server may fail, which makes its status 0.
func try(v *Visitor, address string, form url.Values) (status int, body string) {
	request, _ := http.NewRequest(http.MethodGet, address, nil)
	if form != nil {
		request, _ = http.NewRequest(http.MethodPost, address, strings.NewReader(form.Encode()))
		request.Header = http.Header{"Content-Type": {"application/x-www-form-urlencoded"}, "Hx-Request": {"true"}}
	}
	client := *v.Client
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := client.Do(request)
	if err != nil {
		return 0, ""
	}
	defer response.Body.Close()
	read, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(read)
}

var hiddenField = regexp.MustCompile(`type="hidden" name="(\w+)" value="(\d+)"`)

// tap has a class's next student send their form with name=value, as a page's script does. It returns the form's numbers.
// Each student predicts from one page. Moves are sent by several goroutines, so each comes from a page of its own.
func (s *busySchool) tap(class *Class, name, value string) (student int, hidden map[string]int, acknowledged bool) {
	number := int(s.turn.Add(1))
	student, page := number%len(class.Students), name
	if name == "take" {
		page += strconv.Itoa(number)
	}
	_, view := try(class.Students[student], class.Door+"/view", nil)
	form, hidden := url.Values{name: {value}, "page": {page}, "number": {strconv.Itoa(number)}}, map[string]int{"number": number}
	for _, field := range hiddenField.FindAllStringSubmatch(view, -1) {
		form.Set(field[1], field[2])
		hidden[field[1]], _ = strconv.Atoi(field[2])
	}
	_, view = try(class.Students[student], class.Door, form)
	return student, hidden, strings.Contains(view, `data-applied="`+strconv.Itoa(number)+`">`)
}

func (s *busySchool) moveOnPile() bool {
	return s.move(s.playing, lesson.Move{Take: 1 + int(s.turn.Load()%5/4)})
}

func (s *busySchool) moveOnPiles() bool {
	return s.move(s.playingPiles, lesson.Move{Pile: int(s.turn.Load() / 7 % 3), Take: 1})
}

func (s *busySchool) move(class *Class, m lesson.Move) bool {
	student, cue, acknowledged := s.tap(class, "take", m.String())
	return acknowledged && note(s, &s.noted.moves, move{class.ID, student, cue["game"], cue["turn"], m})
}

func (s *busySchool) predict() bool {
	seat := int(s.turn.Load() / 7 % 2)
	student, seen, acknowledged := s.tap(s.predicting, "seat", []string{"first", "second"}[seat])
	return acknowledged && note(s, &s.noted.predictions, prediction{student, seen["number"], seat + 1})
}

func (s *busySchool) join(door string) bool {
	student := s.visitor()
	defer student.Client.CloseIdleConnections()
	try(student, door, nil)
	status, _ := try(student, door, url.Values{"join": {"1"}})
	return status == http.StatusSeeOther && note(s, &s.noted.joins, join{student, door})
}

func note[T any](s *busySchool, list *[]T, receipt T) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	*list = append(*list, receipt)
	return true
}

func (s *busySchool) receipts() receipts {
	s.mu.Lock()
	defer s.mu.Unlock()
	return receipts{slices.Clone(s.noted.moves), slices.Clone(s.noted.predictions), slices.Clone(s.noted.joins)}
}

// database opens the running server's database for reading, and checks that it is sound.
func (p *installation) database() *sql.DB {
	p.t.Helper()
	db, err := sql.Open("sqlite", "file:"+filepath.Join(p.data(), "lastcoin.db")+"?mode=ro&_pragma=busy_timeout(5000)")
	Must(p.t, err)
	var verdict string
	var orphans int
	Must(p.t, db.QueryRow(`SELECT integrity_check, (SELECT count(*) FROM pragma_foreign_key_check) FROM pragma_integrity_check`).Scan(&verdict, &orphans))
	Equal(p.t, "the integrity check", verdict, "ok")
	Equal(p.t, "rows without a parent", orphans, 0)
	return db
}

// check fails the test for each receipt that the running server does not honour.
func (s *busySchool) check(r receipts) {
	s.t.Helper()
	db := s.database()
	defer db.Close()
	for _, m := range r.moves {
		var stored lesson.Move
		err := db.QueryRow(`
			SELECT pile_index, take FROM turns WHERE session_id = ?1 AND number = ?4 AND game_id = (
				SELECT games.id FROM games JOIN pairs ON pairs.session_id = ?1 AND pairs.id = pair_id
				WHERE games.session_id = ?1 AND ?2 IN (student_a, student_b) ORDER BY games.id LIMIT 1 OFFSET ?3 - 1)`,
			m.session, m.student, m.game, m.turn).Scan(&stored.Pile, &stored.Take)
		if err != nil || stored != m.made {
			s.t.Fatalf("%+v is stored as %+v (%v)", m, stored, err)
		}
	}
	for _, p := range r.predictions {
		var nth, seat int
		err := db.QueryRow(`
			SELECT pages ->> '$[0].applied', picks FROM answers JOIN receipts USING (session_id)
			WHERE session_id = ? AND student_id = ? AND sender = student_id`, s.predicting.ID, p.student).Scan(&nth, &seat)
		if err != nil || nth < p.nth || nth == p.nth && seat != p.seat {
			s.t.Fatalf("%+v is stored as choice %d, of seat %d (%v)", p, nth, seat, err)
		}
	}
	for _, j := range r.joins {
		Equal(s.t, "what a student who joined is shown", j.student.Get(j.door).Step(), "lobby")
		j.student.Client.CloseIdleConnections()
	}
}

func (r receipts) since(earlier receipts) receipts {
	return receipts{r.moves[len(earlier.moves):], r.predictions[len(earlier.predictions):], r.joins[len(earlier.joins):]}
}
