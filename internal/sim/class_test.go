package sim_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
	"lastcoin/internal/sim"
)

// rehearsal is a class in a bare lesson, on a clock of its own.
type rehearsal struct {
	*session.Session
	t      testing.TB
	class  *sim.Class
	moment session.Moment
}

func rehearse(t testing.TB, settings session.Settings, seed uint64) *rehearsal {
	m := session.Moment{Now: time.UnixMilli(1e12), Rand: rand.New(rand.NewPCG(seed, 0)), Connected: func(session.StudentID) bool { return true }}
	r := &rehearsal{Session: session.Restore(session.NewInfo(1, "", settings, m.Now, m.Rand), nil), t: t, moment: m}
	var err error
	r.class, err = sim.Enrol(r.Session, m.Now, m.Rand)
	must(t, err)
	return r
}

func must(t testing.TB, err error) {
	if err != nil {
		t.Helper()
		t.Fatal(err)
	}
}

// The two ways in which a teacher who never touches their phone reaches a bell.
func (r *rehearsal) fastForward() { must(r.t, r.class.FastForward(r.Session, r.moment)) }

func (r *rehearsal) watch() {
	for r.Info().Running() {
		must(r.t, r.class.Play(r.Session, r.moment))
		r.moment.Now = r.moment.Now.Add(sim.Beat)
		r.Settle(r.moment)
	}
}

func (r *rehearsal) finish(toTheBell func(*rehearsal)) session.Results {
	for r.Info().Reached.Before(r.Info().Plan.First(lesson.Debrief).Previous()) {
		must(r.t, r.Control(session.Next, r.moment))
		toTheBell(r)
	}
	return r.Results()
}

func percent(part, rest int) float64 { return 100 * float64(part) / float64(part+rest) }

// figure is something measured of a class, with its value in the sample room.
type figure struct {
	name           string
	sample, margin float64
	of             func(session.Results) float64 // NaN where the class gives no value
}

func figures() []figure {
	all := []figure{
		{"act 1, finished games", 46, 0.2 * 46, func(r session.Results) float64 { return float64(r.Acts[0].Games()) }},
		{"act 2, finished games", 41, 0.2 * 41, func(r session.Results) float64 { return float64(r.Acts[1].Games()) }},
		{"act 2, % won by the first mover", percent(31, 10), 10, func(r session.Results) float64 { return percent(r.Acts[1].Wins[0], r.Acts[1].Wins[1]) }},
		{"% who would move first", percent(8, 21), 10, func(r session.Results) float64 { return percent(r.Split[0], r.Split[1]) }},
		{"predictions", 29, 3, func(r session.Results) float64 { return float64(r.Split[0] + r.Split[1]) }},
	}
	for act, strip := range [2][]struct{ pile, won, lost int }{
		{{21, 18, 28}, {17, 7, 19}, {13, 4, 29}, {9, 0, 37}, {5, 0, 46}},
		{{21, 1, 27}, {17, 0, 40}, {13, 0, 41}, {9, 0, 41}, {5, 0, 41}},
	} {
		for _, sample := range strip {
			name := fmt.Sprintf("act %d, %% of turns won at %d", act+1, sample.pile)
			all = append(all, figure{name, percent(sample.won, sample.lost), 10, func(r session.Results) float64 {
				column := r.Acts[act].Faced[lesson.Piles(sample.pile)]
				return percent(column.Won, column.Lost)
			}})
		}
	}
	return all
}

// With -v this prints the classmates' figures.
func TestPreviewsResembleTheSampleRoom(t *testing.T) {
	for _, way := range []struct {
		name      string
		previews  uint64
		toTheBell func(*rehearsal)
	}{{"fast-forwarded", 200, (*rehearsal).fastForward}, {"watched", 20, (*rehearsal).watch}} {
		t.Run(way.name, func(t *testing.T) {
			var classes []session.Results
			for seed := range way.previews {
				classes = append(classes, rehearse(t, sessiontest.Settings(), seed).finish(way.toTheBell))
			}
			for _, f := range figures() {
				mean := 0.0
				for _, class := range classes {
					mean += f.of(class) / float64(len(classes))
				}
				t.Logf("%-32s %5.1f (sample %4.1f)", f.name, mean, f.sample)
				if math.IsNaN(mean) || math.Abs(mean-f.sample) > f.margin {
					t.Errorf("%s: %.1f is not within %.1f of %.1f", f.name, mean, f.margin, f.sample)
				}
			}
		})
	}
}

// The twist is that the second mover leads act one, and the first mover act two.
func TestNineInTenPreviewsShowTheTwist(t *testing.T) {
	t.Parallel()
	const previews = 200
	for _, way := range []struct {
		name      string
		variant   onepile.Variant
		toTheBell func(*rehearsal)
	}{
		{"fast-forwarded", onepile.Coins, (*rehearsal).fastForward},
		{"watched", onepile.Coins, (*rehearsal).watch},
		{"flags", onepile.Flags, (*rehearsal).fastForward},
	} {
		settings, twists := sessiontest.Settings(), 0
		settings.Plan = way.variant.Plan()
		for seed := range uint64(previews) {
			acts := rehearse(t, settings, seed).finish(way.toTheBell).Acts
			if one, two := acts[0].Wins, acts[1].Wins; one[lesson.Second] > one[lesson.First] && two[lesson.First] > two[lesson.Second] {
				twists++
			}
		}
		t.Logf("%s: %d of %d", way.name, twists, previews)
		if twists < previews*9/10 {
			t.Errorf("%s: only %d of %d previews show the twist", way.name, twists, previews)
		}
	}
}

func TestAnIdleTeacherKeepsTheirPartnerAndHasGamesToLookBackOn(t *testing.T) {
	for seed := range uint64(5) {
		r := rehearse(t, sessiontest.Settings(), seed)
		r.finish((*rehearsal).watch)
		if house := r.Console(r.moment).Health.House; house > 0 {
			t.Errorf("seed %d: %d students were left to the computer", seed, house)
		}
		if phone := r.Phone(0); len(phone.Games) < 2 || phone.Prediction.Given() {
			t.Errorf("seed %d: the teacher has %d games and the picks %b", seed, len(phone.Games), phone.Prediction.Picks)
		}
	}
}

func TestAShortStallWaitDoesNotEmptyTheStrip(t *testing.T) {
	settings := sessiontest.Settings()
	settings.Clocks["stall"] = time.Second
	if pairs := rehearse(t, settings, 1).finish((*rehearsal).watch).Acts[onepile.ActTwo].Pairs; pairs != sim.Students/2 {
		t.Errorf("%d pairs played act two", pairs)
	}
}

func TestClassmatesLearnUnderAnyRules(t *testing.T) {
	variants := []onepile.Variant{onepile.Flags}
	for most := onepile.MinMaxTake; most <= onepile.MaxMaxTake; most++ {
		for _, lastWins := range []bool{false, true} {
			rules := onepile.Rules{MaxTake: most, LastWins: lastWins}
			starts := rules.Starts()
			variants = append(variants, onepile.Variant{Rules: rules, Start: starts[0]}, onepile.Variant{Rules: rules, Start: starts[len(starts)-1]})
		}
	}
	for _, variant := range variants {
		settings := sessiontest.Settings()
		settings.Plan = variant.Plan()
		acts := rehearse(t, settings, 1).finish((*rehearsal).fastForward).Acts
		if acts[0].Games() == 0 || acts[1].Games() == 0 {
			t.Errorf("%+v: %d and %d games finished", variant, acts[0].Games(), acts[1].Games())
		}
		if second := variant.Traps(variant.Start)[1]; acts[0].Faced[lesson.Piles(second)].Won > 0 {
			t.Errorf("%+v: someone escaped from %d", variant, second)
		}
		if share := percent(acts[1].Taken, acts[1].Chances-acts[1].Taken); share < 70 {
			t.Errorf("%+v: after the pen, only %.0f%% of chances were taken", variant, share)
		}
	}
}

func BenchmarkFastForwardThroughActOne(b *testing.B) {
	for b.Loop() {
		r := rehearse(b, sessiontest.Settings(), 1)
		for range sessiontest.Step("act1").Index {
			must(b, r.Control(session.Next, r.moment))
		}
		r.fastForward()
	}
}
