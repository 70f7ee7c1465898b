package e2e_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	. "lastcoin/internal/e2e/webtest"
)

var manyPiles = url.Values{"lesson": {"many"}}

// heaps is a position as these tests know it. They use none of the lesson's code.
type heaps [3]int

func heapsOn(phone *Page) (h heaps) {
	for i, coins := range strings.Fields(phone.Find("[data-piles]").AttrOr("data-piles", "")) {
		h[i], _ = strconv.Atoi(coins)
	}
	return h
}

func (h heaps) isTrap() bool { return h[0]^h[1]^h[2] == 0 }

// choose plays well two times in three once few coins are left, and otherwise at random.
func (h heaps) choose(rng *rand.Rand) (move string, left heaps) {
	var all, winning []heaps
	for pile, coins := range h {
		for keep := range coins {
			next := h
			next[pile] = keep
			if all = append(all, next); next.isTrap() {
				winning = append(winning, next)
			}
		}
	}
	if len(winning) > 0 && len(all) < 10 && rng.IntN(3) > 0 {
		all = winning
	}
	left = all[rng.IntN(len(all))]
	for pile := range h {
		if h[pile] != left[pile] {
			move = fmt.Sprintf("%c%d", 'A'+pile, h[pile]-left[pile])
		}
	}
	return move, left
}

// scorecard is one act's counts, kept by the players themselves.
type scorecard struct {
	wins                                 [2]int
	faced                                map[heaps][2]int // won and lost
	unfinished, turns, chances, leftTrap int
}

func (r *scorecard) add(game []heaps) {
	winner := (len(game) - 1) % 2
	r.wins[winner]++
	for turn, faced := range game {
		count := r.faced[faced]
		count[(turn+winner)%2]++
		r.faced[faced] = count
		r.turns++
		if !faced.isTrap() {
			r.chances++
			if turn == len(game)-1 || game[turn+1].isTrap() {
				r.leftTrap++
			}
		}
	}
}

// playPiles has every pair play so many games, and then a third of them begin another. It
// knows only what each phone shows, and tells partners by who sees a move: one pair plays at a time.
func playPiles(t *testing.T, phones []*Stream, rng *rand.Rand, games int) *scorecard {
	t.Helper()
	const move = ".rows [name=take]:not([disabled])"
	counts := &scorecard{faced: map[heaps][2]int{}}
	for round := 0; round <= games; round++ {
		openers := slices.DeleteFunc(slices.Clone(phones), func(phone *Stream) bool { return !phone.View().Has(move) })
		if round == games {
			openers = openers[:len(openers)/3]
		}
		for _, mover := range openers {
			var game []heaps
			for {
				faced := heapsOn(mover.View())
				take, left := faced.choose(rng)
				before := map[*Stream]*Page{}
				for _, phone := range phones {
					before[phone] = phone.View()
				}
				mover.View().Press("take", take)
				reached := slices.DeleteFunc(slices.Clone(phones), func(phone *Stream) bool { return phone == mover || phone.View() == before[phone] })
				Equal(t, "other phones that a move reached", len(reached), 1)
				Equal(t, "the partner's piles after "+take, heapsOn(reached[0].View()), left)
				if game, mover = append(game, faced), reached[0]; left == (heaps{}) {
					counts.add(game)
					break
				}
				if round == games {
					counts.unfinished++
					break
				}
			}
		}
		time.Sleep(BetweenGames)
	}
	return counts
}

func TestThirtyPhonesPlayManyPilesAndEveryCountAgreesWithTheirOwn(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		r := &replay{Class: site.Class(site.Teacher("teacher@school.example"), 0, manyPiles), t: t}
		for student := range 30 {
			r.phones = append(r.phones, r.Join().Watch())
			r.Students[student].Header.Set("HX-Request", "true")
		}
		rng := rand.New(rand.NewPCG(13, 1))
		play := func(act string, clock time.Duration) *scorecard {
			r.Reach(act)
			counts := playPiles(t, r.phones, rng, 2)
			time.Sleep(clock)
			checkTrays(t, r.Projector(), counts.wins[0], counts.wins[1])
			return counts
		}

		one := play("act1", 4*time.Minute)
		r.Reach("grid1")
		checkGrid(t, r.Projector(), one)
		two := play("act2", 5*time.Minute)
		r.Reach("table2")
		checkSunk(t, r.Projector(), two)
		r.Reach("predict")
		for student, phone := range r.phones[1:] {
			phone.View().Press("seat", []string{"first", "first", "second"}[student%3])
		}
		time.Sleep(46 * time.Second)
		three := play("act3", 4*time.Minute)
		r.Reach("ended")

		acts := []*scorecard{one, two, three}
		results := r.Teacher.Get(r.Console + "/results")
		for i, tray := range results.Find("[data-tray]").EachIter() {
			Equal(t, "a tray in the results", tray.AttrOr("data-count", ""), strconv.Itoa(acts[i/2].wins[i%2]))
		}
		Equal(t, "trays in the results", results.Find("[data-tray]").Length(), 6)
		r.checkPilesExports(acts)
	})
}

func checkGrid(t *testing.T, board *Page, counts *scorecard) {
	t.Helper()
	for faced, want := range counts.faced {
		cell := fmt.Sprintf(`[data-position="%d %d"]`, faced[0], faced[1])
		Equal(t, cell, [2]int{board.Number(cell, "data-won"), board.Number(cell, "data-lost")}, want)
	}
}

func checkSunk(t *testing.T, board *Page, counts *scorecard) {
	t.Helper()
	merged := map[string][2]int{}
	for faced, count := range counts.faced {
		piles := slices.DeleteFunc(slices.Sorted(slices.Values(faced[:])), func(coins int) bool { return coins == 0 })
		name := strings.Trim(fmt.Sprint(piles), "[]")
		merged[name] = [2]int{merged[name][0] + count[0], merged[name][1] + count[1]}
	}
	Equal(t, "the table has 1, 1", board.Has(`[data-position="1 1"]`), true)
	for _, row := range board.Find("[data-position]").EachIter() {
		name := row.AttrOr("data-position", "")
		Equal(t, name, "["+row.AttrOr("data-won", "")+" "+row.AttrOr("data-lost", "")+"]", fmt.Sprint(merged[name]))
	}
}

func (r *replay) checkPilesExports(acts []*scorecard) {
	summary := "act,start,students,pairs,games,unfinished,turns,first_won,second_won,predicted_first,predicted_second,winning_turns,left_trap,rules\n"
	positions := "act,pile_a,pile_b,pile_c,trap,won,lost\n"
	for act, start := range []heaps{{6, 6}, {3, 4, 5}, {3, 5, 7}} {
		c := acts[act]
		summary += fmt.Sprintf("%d,%d,30,15,30,%d,%d,%d,%d,%s,%d,%d,piles\n", act+1, start[0]+start[1]+start[2],
			c.unfinished, c.turns, c.wins[0], c.wins[1], []string{",", ",", "20,9"}[act], c.chances, c.leftTrap)
		for n := (start[0]+1)*(start[1]+1)*(start[2]+1) - 1; n > 0; n-- {
			h := heaps{n / (start[2] + 1) / (start[1] + 1), n / (start[2] + 1) % (start[1] + 1), n % (start[2] + 1)}
			third, trap := map[bool]string{true: strconv.Itoa(h[2])}[act > 0], map[bool]int{true: 1}[h.isTrap()]
			positions += fmt.Sprintf("%d,%d,%d,%s,%d,%d,%d\n", act+1, h[0], h[1], third, trap, c.faced[h][0], c.faced[h][1])
		}
	}
	Equal(r.t, "summary.csv", r.columns("/summary.csv", 14), summary)
	Equal(r.t, "positions.csv", r.columns("/positions.csv", 7), positions)
}

// sentTo returns all that a phone has been sent: every view of its stream, its
// page, and each stylesheet and script that those lead to.
func sentTo(student *Visitor, page *Page, stream *Stream) string {
	var sent strings.Builder
	asset := regexp.MustCompile(`(?:href|src)="([^"]+\.(?:css|js))"|(?:from|import) "(\./[^"]+)"`)
	pages, seen := append(stream.Views(), page), map[string]bool{}
	for i := 0; i < len(pages); i++ {
		sent.WriteString(pages[i].Body)
		for _, found := range asset.FindAllStringSubmatch(pages[i].Body, -1) {
			if next, _ := pages[i].URL.Parse(found[1] + found[2]); !seen[next.Path] && !strings.Contains(next.Path, "/vendor/") {
				seen[next.Path] = true
				pages = append(pages, student.Get(next.String()))
			}
		}
	}
	return sent.String()
}

func TestNoByteSentToAPhoneGivesTheDiagonalOrTheTwinsAwayEarly(t *testing.T) {
	t.Parallel()
	secrets := []struct {
		until string // the step that may first send it
		sign  *regexp.Regexp
	}{
		{"rung4", regexp.MustCompile(`(?i)trap|class="(good|missed|stuck)"|best:`)},
		{"twins3", regexp.MustCompile(`(?i)(at|left) \d, \d, \d|class="(good|missed|stuck)"><b[^>]*>\d, \d, \d`)},
		{"act3", regexp.MustCompile(`(?i)\bgroup|data-size`)},
		{"ended", regexp.MustCompile(`/explore|/solo`)},
		{"never", regexp.MustCompile(`(?i)diagonal|equal|copy your|twin\b|binary|xor|nim-sum`)},
	}
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 2, manyPiles)
		phones := []*Stream{class.Phone(0).Watch(), class.Phone(1).Watch()}
		rng := rand.New(rand.NewPCG(13, 2))
		for step := ""; step != "ended"; class.Press(map[bool][]string{false: {"next"}}[step == "ended"]...) {
			if step = class.Phone(0).Step(); strings.HasPrefix(step, "act") {
				playPiles(t, phones, rng, 2)
				time.Sleep(time.Second)
			}
			sent := sentTo(class.Students[0], class.Phone(0), phones[0])
			if secrets[0].until == step {
				Equal(t, "the sign that is sought is there at "+step, secrets[0].sign.MatchString(sent), true)
				secrets = secrets[1:]
			}
			for _, secret := range secrets {
				Equal(t, "what is given away at "+step, secret.sign.FindString(sent), "")
			}
			if class.Press().Has(".where .clock") {
				class.Press("next") // stopping a clock early takes two presses
			}
		}
	})
}

func TestTheFirstLessonsPhoneLoadsNothingOfTheSecond(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 2, nil)
		stream := class.Phone(0).Watch()
		class.Reach("act1")
		class.Reach("ended")
		Equal(t, "what is sent of the rows", regexp.MustCompile(`rows-|\.rows\{|data-piles`).FindString(sentTo(class.Students[0], class.Phone(0), stream)), "")
	})
}

func TestAManyPilesPhoneOffersEveryLegalMoveAndNoOther(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		class := site.Class(site.Teacher("teacher@school.example"), 1, manyPiles)
		class.Reach("act2")
		time.Sleep(5 * time.Second) // for the computer, if it moves first
		phone := class.Phone(0)
		faced := heapsOn(phone)
		Equal(t, "moves", phone.Find("[name=take]:not([disabled])").Length(), faced[0]+faced[1]+faced[2])
		Equal(t, "a coin's name", phone.Find(Button("take", "B2")).AttrOr("aria-label", ""), "Take 2 from B")

		for _, take := range []string{"B5", "B0", "B-1", "D1", "B", ""} {
			form := url.Values{"take": {take}}
			for _, name := range []string{"game", "turn"} {
				form.Set(name, phone.Find("[name="+name+"]").AttrOr("value", ""))
			}
			class.Students[0].Post(class.Door, form)
			Equal(t, "the piles after take="+take, heapsOn(class.Phone(0)), faced)
		}
		class.Press("pause")
		Equal(t, "moves while paused", class.Phone(0).Has("[name=take]:not([disabled])"), false)
		class.Press("resume")

		faced[1] -= 2
		Equal(t, "the piles after B2", heapsOn(phone.Press("take", "B2").Says("You took 2 from B")), faced)
	})
}

// A class of two, so that the draw cannot change what the followed phone says.
func TestTheScreensSayWhatTheTranscriptsDoForManyPiles(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		tr := newTranscript(site.Class(site.Teacher("teacher@school.example"), 2, url.Values{"lesson": {"many"}, "title": {"Year 10"}}))
		phones, rng := []*Stream{tr.Phone(0).Watch(), tr.Phone(1).Watch()}, rand.New(rand.NewPCG(13, 3))
		tr.record(func(step string) {
			if step == "act1" {
				opener := slices.IndexFunc(phones, func(phone *Stream) bool { return phone.View().Has(Button("take", "A1")) })
				tr.pairs = [][2]int{{opener, 1 - opener}}
			}
			if step == "predict" {
				tr.Phone(tr.pairs[0][0]).Press("seat", "first")
			} else {
				playPiles(t, phones, rng, 4)
			}
		})
		tr.compare(t, "many")
	}, NoPublicURL)
}
