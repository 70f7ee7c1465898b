package selfpaced

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
)

// VariantParam holds the run's [lesson.Plan.Variant].
const VariantParam = "variant"

// ErrDamaged refuses a query that no run could have led to.
var ErrDamaged = i18n.Error("the moves in this address could not have been played, so part of it may be missing")

func gamesParam(act lesson.Act) string    { return fmt.Sprint("act", act.Number()) }
func picksParam(poll *lesson.Poll) string { return "to." + poll.ID }

// Query returns all of a run. Homework stores it, so its names never change.
// A game is the student's own moves, from which the computer's follow.
func (r Run) Query() url.Values {
	query := url.Values{"step": {r.page()}, "deal": {strconv.Itoa(r.deal)}}
	if r.Plan.Variant != "" {
		query.Set(VariantParam, r.Plan.Variant)
	}
	if r.Step.Page > 0 && !r.Checking {
		query.Set("page", strconv.Itoa(r.Step.Page))
	}
	for act, games := range r.games {
		for nth, game := range games {
			var moves []string
			for _, turn := range game.Review(Seat(nth), false).Turns() {
				moves = append(moves, game.Written(turn.Move))
			}
			query.Add(gamesParam(act), strings.Join(moves, "."))
		}
	}
	for _, poll := range polls(r.Plan) {
		if picks := r.picks[poll.ID]; picks != 0 {
			query.Set(picksParam(poll), strconv.FormatInt(int64(picks), 10))
		}
	}
	if len(r.handedIn) > 0 {
		query.Set("done", strings.Join(slices.Sorted(maps.Keys(r.handedIn)), "."))
	}
	return query
}

// Read is the inverse of [Run.Query]. An empty query is the plan's beginning.
func Read(plan *lesson.Plan, query url.Values) (r Run, err error) {
	deal, _ := strconv.ParseUint(query.Get("deal"), 10, 8) // any will do
	r = Begin(plan, uint8(deal))
	for _, step := range plan.Steps {
		if r.Step = step; step.Kind == lesson.Play {
			if r, err = r.readGames(query[gamesParam(step.Act)]); err != nil {
				return r, ErrDamaged
			}
		}
	}
	for _, poll := range polls(plan) {
		if text := query.Get(picksParam(poll)); text != "" {
			picks, err := strconv.ParseInt(text, 10, len(r.AnswerTo(poll).Choices)+1)
			if err != nil || picks < 0 || !poll.Several && picks&(picks-1) != 0 {
				return r, ErrDamaged
			}
			r.picks = with(r.picks, poll.ID, lesson.Picks(picks))
		}
	}
	for page := range strings.FieldsFuncSeq(query.Get("done"), isDot) {
		if r = r.at(page, 0); r.Step == nil || !r.Asking() || !r.MayGoOn() {
			return r, ErrDamaged
		}
		r.handedIn = with(r.handedIn, page, true)
	}
	page, _ := strconv.Atoi(query.Get("page"))
	if r = r.at(cmp.Or(query.Get("step"), plan.Steps[0].ID), page); r.Step == nil {
		return r, ErrDamaged
	}
	return r, nil
}

func isDot(r rune) bool { return r == '.' }

// at returns the run on the page that a query names. Its Step is nil if there is none.
func (r Run) at(id string, page int) Run {
	if r.Step, r.Checking = r.Plan.Step(id, page), id == checkPage; r.Checking {
		r.Step = r.Plan.Last().Previous()
	}
	return r
}

func (r Run) readGames(games []string) (_ Run, err error) {
	for nth, moves := range games {
		if nth > 0 && !r.MayPlayAgain() {
			return r, ErrDamaged
		} else if nth > 0 {
			r = r.Again()
		}
		if r, err = lesson.Replay(r, strings.FieldsFunc(moves, isDot)); err != nil {
			return r, err
		}
	}
	return r, nil
}

// polls lists every poll that a run of the plan meets.
func polls(plan *lesson.Plan) (all []*lesson.Poll) {
	for _, step := range plan.Steps {
		if poll := pollAt(plan, step); poll != nil {
			all = append(all, poll)
		}
	}
	return append(all, plan.Check[:]...)
}
