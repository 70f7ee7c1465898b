package session

import (
	"slices"
	"time"

	"lastcoin/internal/lesson"
)

// Action is one of the teacher's controls.
type Action string

// The teacher's controls, by the values their buttons post.
const (
	Next     Action = "next"
	Back     Action = "back"
	Pause    Action = "pause"
	Resume   Action = "resume"
	Extend   Action = "extend"
	Bell     Action = "bell"
	Reopen   Action = "reopen"
	PairUp   Action = "pair"
	Ask      Action = "ask" // opens a vote, or closes it
	Check    Action = "check"
	Tree     Action = Action(lesson.TreeAside)
	Curve    Action = Action(lesson.CurveAside)
	Return   Action = "return" // from the tree or the curve to the step
	Lock     Action = "lock"
	Unlock   Action = "unlock"
	NewCode  Action = "newcode"
	Drop     Action = "drop"     // unused seats
	LeaveOut Action = "leaveout" // the games of pairs that flood the counts
	PutBack  Action = "putback"  // every game that was left out
	End      Action = "end"
	Cancel   Action = "cancel" // an action that waits for its second press

	UseEach   = usePrefix + Action(DeviceEach)
	UseShared = usePrefix + Action(SharedDevices)
	UseNone   = usePrefix + Action(NoDevices)
)

// overtaken is armed in place of Next when the bell rings between Next's two
// presses. It blocks Next for a moment, or the second press would skip a step.
const overtaken Action = "overtaken"

// Actions lists every control.
var Actions = []Action{Next, Back, Pause, Resume, Extend, Bell, Reopen, PairUp, Ask, Check, Tree, Curve, Return, Lock, Unlock, NewCode, Drop, LeaveOut, PutBack, End, Cancel, UseEach, UseShared, UseNone}

const (
	extension     = 30 * time.Second
	extraTime     = time.Minute
	confirmWait   = 10 * time.Second
	overtakenWait = 2 * time.Second
)

// Steer runs a teacher's command, which was given on a page that showed revision. It is refused if the
// bell or another page has moved the lesson on since. The page's own earlier commands do not count,
// so it need not wait for their outcome.
func (s *Session) Steer(page string, revision int, m Moment, command func() error) error {
	s.Settle(m)
	if revision != s.info.Revision && (page == "" || page != s.info.SteeredBy) {
		return ErrStale
	}
	if err := command(); err != nil {
		return err
	}
	s.update(func(info *Info) { info.SteeredBy = page })
	return nil
}

// Already reports whether the lesson is as an action would leave it, so that nothing needs doing.
func (p Progress) Already(action Action) bool {
	switch action {
	case Pause:
		return p.paused()
	case Resume:
		return p.Running()
	case Lock, Unlock:
		return p.Locked == (action == Lock)
	case Tree, Curve:
		return p.Aside() == lesson.Aside(action)
	case Return:
		return p.Aside() == ""
	case Cancel:
		return p.Armed == "" || p.Armed == overtaken
	}
	return false
}

// Control carries out a teacher's action.
func (s *Session) Control(action Action, m Moment) error {
	s.Settle(m)
	if !s.allows(action, m) {
		return ErrNotNow
	}
	arming := s.needsSecondPress(action) && s.info.Armed != action
	at := m.Now
	if s.info.Closed { // a correction must not bring an old class back to the slides
		at = s.info.Active
	}
	if !arming {
		s.perform(action, m)
	}
	s.update(func(info *Info) {
		info.acted(at)
		if arming {
			info.Armed, info.ArmedUntil = action, m.Now.Add(confirmWait)
		}
	})
	return nil
}

// acted records a teacher's action. It raises the revision, so that forms from before it are stale.
func (p *Progress) acted(at time.Time) {
	p.Revision++
	p.SteeredBy = ""
	p.Active = at
	p.disarm()
}

func (s *Session) allows(action Action, m Moment) bool {
	info := s.info
	if info.Closed && !action.corrects() {
		return false
	}
	switch action {
	case Next:
		return (info.Shown.Next() != nil || info.Aside() != "") && info.Armed != overtaken
	case Back:
		return info.Shown.Previous() != nil && !info.Running()
	case Pause:
		return info.Running()
	case Resume:
		return info.paused()
	case Extend, Bell:
		return info.open()
	case Reopen:
		_, ok := info.Reopenable()
		return ok && !info.checkIsUp() && !info.Paging()
	case Ask:
		return info.mayAsk()
	case Check:
		return info.mayCheck()
	case Tree, Curve:
		return info.mayShow(lesson.Aside(action))
	case Return:
		return info.page() != nil
	case PairUp:
		return s.playToCome() && len(s.waiting(m)) >= 2
	case Lock:
		return !info.Locked
	case Unlock:
		return info.Locked
	case NewCode, UseEach, UseShared, UseNone:
		return !info.Drawn()
	case Drop:
		return len(s.unusedSeats(m)) > 0
	case LeaveOut:
		return len(s.flooding()) > 0
	case PutBack:
		return slices.ContainsFunc(s.series, (*series).leftOut)
	case Cancel:
		return info.Armed != "" && info.Armed != overtaken
	}
	return action == End
}

func (s *Session) needsSecondPress(action Action) bool {
	if action == Next {
		return s.info.open() && s.info.Shown == s.info.Reached
	}
	return action == Bell || action == End || action == NewCode
}

// playToCome reports whether an act is under way, or has yet to start.
func (s *Session) playToCome() bool {
	step := s.info.Reached
	return step.Kind == lesson.Play || !step.Reveals.Begun(lesson.Act(len(s.tallies)-1))
}

// Reopenable returns the latest timed step, and whether it may have one more minute.
// It may not while an earlier step is shown. Nor may an act once the pen has
// started on it, since students would then know the traps.
func (p Progress) Reopenable() (step *lesson.Step, ok bool) {
	for step = p.Reached; !step.Timed(); step = step.Previous() {
		if step.Previous() == nil {
			return step, false
		}
	}
	spoilt := step.Kind == lesson.Play && p.Reached.Reveals.Inked(step.Act)
	return step, step != p.Reached && !p.Shown.Before(step) && !spoilt
}

func (s *Session) perform(action Action, m Moment) {
	now := s.info.playTime(m.Now)
	switch action {
	case Next:
		s.next(m)
	case Back:
		s.update((*Info).back)
	case Pause:
		s.update(func(info *Info) { info.stopClock(now) })
	case Resume:
		s.update(func(info *Info) { info.RunningSince, info.Shown = m.Now, info.Reached })
	case Extend:
		s.update(func(info *Info) { info.Deadline += extension })
	case Bell:
		s.ring(now)
	case Reopen:
		step, _ := s.info.Reopenable()
		s.openStep(step, extraTime, m)
		s.includeLatecomers(step)
	case PairUp:
		s.pairOff(s.waiting(m), Rematched, m)
	case Ask:
		s.toggleVote()
	case Check:
		s.showCheck(m)
	case Tree, Curve:
		s.update(func(info *Info) { info.show(lesson.Aside(action), 0) })
	case Return:
		s.update((*Info).putAway)
	case Lock, Unlock:
		s.update(func(info *Info) { info.Locked = action == Lock })
	case NewCode:
		s.emptyLobby()
		s.update(func(info *Info) { info.Secrets = newSecrets(m.Rand) })
	case Drop:
		s.dropUnused(m)
	case LeaveOut:
		s.setLeftOut(s.flooding(), true)
	case PutBack:
		s.setLeftOut(s.series, false)
	case UseEach, UseShared, UseNone:
		s.update(func(info *Info) { info.Devices = action.devices() })
	case End:
		s.close(m)
	case Cancel: // every action disarms
	}
}

func (info *Info) back() {
	if info.Paging() {
		info.turnPage(-1)
	} else {
		info.Shown = info.Shown.Previous()
	}
}

func (s *Session) next(m Moment) {
	info := s.info
	to, vote := info.Shown.Next(), s.voteShown()
	switch {
	case info.Paging():
		s.update(func(info *Info) { info.turnPage(1) })
	case info.Shown != info.Reached:
		s.update(func(info *Info) { info.Shown = to })
	case info.open():
		s.ring(info.playTime(m.Now))
	case info.VoteStage() == Open:
		s.toggleVote()
	case vote != nil && vote.MakesWay:
		s.setStage(vote.AskedAt.ID, PutAway)
	case info.checkIsUp():
		s.update((*Info).putAway)
	case to.Timed():
		if !info.Drawn() {
			s.draw(m)
		}
		s.openStep(to, info.Clocks[to.ID], m)
	default:
		s.update(func(info *Info) { info.Reached, info.Shown = to, to })
	}
}
