package session

import (
	"maps"
	"time"

	"lastcoin/internal/address"
	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
)

// Frame is what every screen knows.
type Frame struct {
	Plan    *lesson.Plan
	Step    *lesson.Step
	Seen    lesson.Reveal // what may be shown at the step
	Words   *words.Book
	Clock   Clock
	Devices Devices
}

// OnPaper reports whether the class has no devices, so that nothing should speak of them.
func (f Frame) OnPaper() bool { return f.Devices == NoDevices }

// Clock is the countdown of the step shown. It is zero unless that step awaits its bell.
type Clock struct {
	Ends time.Time     // while running
	Held time.Duration // left, while paused
}

// Running reports whether the clock is counting down.
func (c Clock) Running() bool { return !c.Ends.IsZero() }

// Paused reports whether the teacher or an outage has stopped the clock.
func (c Clock) Paused() bool { return c.Held > 0 }

// Open reports whether the bell is still to come.
func (c Clock) Open() bool { return c.Running() || c.Paused() }

// Left returns the time to the bell.
func (c Clock) Left(now time.Time) time.Duration {
	if c.Running() {
		return max(c.Ends.Sub(now), 0)
	}
	return c.Held
}

func (s *Session) frame(step *lesson.Step, seen lesson.Reveal) Frame {
	info := &s.info
	f := Frame{Plan: info.Plan, Step: step, Seen: seen, Words: s.words, Devices: info.Devices}
	switch {
	case step != info.Reached:
	case info.Running() && s.heldAt.IsZero():
		f.Clock.Ends = info.wallTime(info.Deadline)
	case info.open():
		f.Clock.Held = info.Deadline - info.playTime(s.heldAt)
	}
	return f
}

// BoardView is what the projector shows: counts, and only those that the step
// shown has revealed. Its only game is the [Example].
type BoardView struct {
	Frame
	Title    string // which the lobby shows
	Code     Code
	Address  address.Known
	Joinable bool
	BellDue  bool // a timed step is open, whichever step is shown
	Students int
	lesson.Counts
	Predictions
	Vote    *VoteView    // nil unless one is on the board
	Check   *CheckView   // likewise
	Page    *lesson.Page // likewise
	Example *ExampleView // likewise
}

// Findings returns where the counts disagree with the solver, as far as that bears on the step.
func (v *BoardView) Findings() []lesson.Finding {
	if v.Page != nil || v.Example != nil {
		return nil
	}
	return v.Plan.Findings(v.Step, v.Counts)
}

// Covered reports whether an aside stands in front of the step.
func (v *BoardView) Covered() bool { return v.Check != nil || v.Page != nil || v.Example != nil }

// MayPool reports whether the board shows counts that earlier classes can be added to.
func (v *BoardView) MayPool() bool {
	return v.Step.ShowsTurns() || v.Page != nil && v.Page.Aside == lesson.CurveAside
}

// Prompt returns the teacher's part in the step, or in the page or the class's game that covers it.
func (v *BoardView) Prompt() lesson.Prompt {
	switch {
	case v.Page != nil:
		return v.Page.Prompt
	case v.Example != nil && v.Example.ByClass:
		return v.Example.prompt()
	}
	return v.Frame.Prompt()
}

// SeenAt returns what may be shown at a step. A session that is ended early
// shows a step that it never reached, and must reveal no more for that.
func (p Progress) SeenAt(step *lesson.Step) lesson.Reveal {
	return lesson.Earlier(step, p.Reached).Reveals
}

// Invites reports whether the board shows the QR code, and the URL to type.
func (v *BoardView) Invites() bool { return v.Step.Kind == lesson.Lobby && !v.OnPaper() }

// Board returns the projector's view.
func (s *Session) Board() BoardView {
	step, seen := s.info.Shown, s.info.SeenAt(s.info.Shown)
	if page := s.info.page(); page != nil {
		return s.pageBoard(step, seen, page)
	}
	v := s.BoardAt(step, seen)
	v.Example, v.Vote, v.Check = s.example(), s.voteShown(), s.checkView()
	return v
}

// Boards returns every board that the class has been shown, in order. A closed vote
// follows its step, and the check the debrief. So do the tree and the curve, once they are on offer.
// Laptops get mirrored, so the boards still to come are there only if all is set.
func (s *Session) Boards(all bool) (boards []BoardView) {
	steps := s.info.visited()
	if all {
		steps = s.info.Plan.Steps
	}
	lastQuestion := lesson.Earlier(s.info.Reached, s.info.Plan.LastQuestion())
	for _, step := range steps {
		seen := s.info.SeenAt(step)
		if all {
			seen = step.Reveals
		}
		board := s.BoardAt(step, seen)
		boards = append(boards, board)
		if s.info.Rounds[step.ID].Stage.Closed() {
			board.Vote = s.voteView(step, step)
		}
		if step == lastQuestion && s.info.CheckStage().Closed() {
			board.Check = &CheckView{CheckTally: s.checkTally()}
		}
		if board.Vote != nil || board.Check != nil {
			boards = append(boards, board)
		}
		if step.Kind == lesson.Debrief && (step.Next().Kind != lesson.Debrief || !all && step == s.info.Reached) {
			for _, page := range s.info.Plan.AllPages() {
				boards = append(boards, s.pageBoard(s.info.Plan.LastQuestion(), seen, &page))
			}
		}
	}
	return boards
}

// pageBoard returns the board with a page in front of the step. No other board is given the curves.
func (s *Session) pageBoard(step *lesson.Step, seen lesson.Reveal, page *lesson.Page) BoardView {
	v := s.BoardAt(step, seen)
	v.Page, v.Earlier = page, s.info.Pool.earlier()
	for act := range lesson.Act(len(v.Acts)) {
		if seen.Explained(act) {
			v.Acts[act].Curve = maps.Clone(s.tallies[act].Curve)
		}
	}
	return v
}

// BoardAt returns what the projector would show at a step, with the counts as they stand.
func (s *Session) BoardAt(step *lesson.Step, seen lesson.Reveal) BoardView {
	v := BoardView{
		Frame:       s.frame(step, seen),
		Title:       s.info.Title,
		Code:        s.info.Code,
		Address:     s.info.Address,
		Joinable:    s.turnAway(false) == nil,
		BellDue:     s.info.open(),
		Students:    len(s.seated),
		Predictions: s.predictions(),
	}
	for act := range lesson.Act(len(s.tallies)) {
		v.Acts = append(v.Acts, s.tally(act, seen.Charted(act)))
	}
	if !seen.Split {
		v.Split = [2]int{}
	}
	if step.ShowsChart() || step.Kind == lesson.Debrief { // which speaks of the charts
		v.Earlier = s.info.Pool.earlier()
	}
	return v
}
