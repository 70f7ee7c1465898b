package console

import (
	"slices"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/views/ui"
)

// layout says where each control stands in the dock, which is the row of controls on the
// console and on the toolbar. A place keeps its size when it is empty, so that no control moves.
//
// With its notices the console shows at most nine controls while More is closed, and the toolbar seven.
type layout struct {
	tools      []control // what this step needs besides Next
	back, next control
	main       string // the ID of the one obvious thing to press
	// Under More, from the foot up. The menu opens upward, so what comes and goes is at the top.
	session, pages, step, remedies []control
}

func (v View) consoleLayout() layout {
	l := layout{tools: v.consoleTools(), back: v.backPlace(), next: v.button(session.Next), pages: v.pages()}
	l.next.detail = v.whatNextDoes()
	if v.Board.Step.Kind == lesson.End {
		l.next = l.next.or(v.resultsLink())
	}
	l.main = l.next.id
	switch {
	case v.inLobby() && !v.BoardOpen && !v.Preview:
		l.main = v.boardLink().id
	case v.Allows(session.Resume) && v.Board.Example == nil && !l.next.armed:
		l.main = v.button(session.Resume).id
	case v.awaitsSlips():
		l.main = v.deskLink().id
	}
	var remedies []control
	for _, n := range v.notices() {
		remedies = append(remedies, n.remedy)
	}
	return v.withMore(l, remedies...)
}

func (v View) consoleTools() []control {
	switch example := v.Board.Example; {
	case v.inLobby():
		devices := control{id: "devices", widget: devicesMenu(v)}
		join := control{id: "copy-join-link", widget: copyJoinLink(v)}.when(v.Invitation.Site != "" && !v.Preview)
		return usable(v.boardLink(), devices, v.slipsLink().or(join))
	case v.Board.Page != nil:
		return v.pageTools()
	case example != nil && example.Choosing():
		return append(v.seatButtons(), v.opponentButton())
	case example != nil && example.Play.Over():
		return []control{v.exampleButton(session.StartExample), v.exampleButton(session.UndoExample)}
	case example != nil:
		return []control{{id: "takes", widget: takes(example.Play)}, v.exampleButton(session.UndoExample)}
	case v.timing():
		return usable(v.button(session.Pause, session.Resume), v.button(session.Extend), v.deskLink())
	}
	pool, _ := v.poolButtons()
	tools := usable(v.button(session.Resume), v.deskLink(), v.stepTool(), pool.when(v.Board.Step.Kind == lesson.Chart))
	return tools[:min(len(tools), 2)]
}

func (v View) toolbarLayout() layout {
	l := layout{back: v.backPlace(), next: v.button(session.Next)}
	l.pages = []control{{id: "to-console", label: i18n.M("Console"), path: ui.SessionPath(v.ID)}}
	l.main = l.next.id
	asking := control{id: "question", widget: question(v)}.when(v.hasQuestion())
	switch {
	case v.Board.Page != nil:
		l.tools = []control{asking, v.button(session.Return)}
	case v.Board.Example != nil && v.Board.Example.Choosing():
		l.tools = v.seatButtons()
	case v.Board.Example != nil:
		l.tools = []control{v.exampleButton(session.UndoExample), v.exampleButton(session.StartExample)}
	case v.timing():
		l.tools = []control{v.button(session.Pause, session.Resume), v.button(session.Extend)}
	default:
		l.tools = usable(asking, v.button(session.Resume).or(v.stepTool()))
	}
	return v.withMore(l)
}

// backPlace holds the way out of what is happening: of a first press of Next, of the game on the board, or of the step.
func (v View) backPlace() control {
	if v.Progress.Armed == session.Next {
		return v.button(session.Cancel)
	}
	return v.exampleButton(session.CloseExample).when(!v.Progress.Paging()).or(v.button(session.Back))
}

// stepTool returns the control that a teacher is likeliest to want at a step with no clock.
func (v View) stepTool() control {
	if v.Board.Step.Kind >= lesson.Debrief {
		return v.closingMenu()
	}
	reopens, _ := v.Progress.Reopenable()
	return v.button(session.Ask).
		or(v.button(session.Reopen).when(reopens == v.Board.Step.Previous())).
		or(v.exampleButton(session.StartExample))
}

// withMore puts under More every usable control that is not in the dock, nor among those shown elsewhere.
func (v View) withMore(l layout, elsewhere ...control) layout {
	shown := slices.Concat(l.tools, elsewhere, []control{l.back, l.next})
	if slices.ContainsFunc(l.tools, func(c control) bool { return c.id == closingID }) {
		shown = append(shown, v.waysToClose()...)
	}
	hideShown := func(controls ...control) []control {
		for i, c := range controls {
			controls[i] = c.when(!slices.ContainsFunc(shown, func(other control) bool { return other.id == c.id }))
		}
		return controls
	}
	firstPool, secondPool := v.poolButtons()
	l.session = usable(v.button(session.Lock, session.Unlock).when(v.hasSeats()), v.button(session.NewCode).when(v.hasSeats()), v.button(session.End))
	l.pages = usable(hideShown(l.pages...)...)
	l.step = usable(hideShown(
		v.button(session.Bell), v.button(session.Reopen), v.button(session.Extend), v.button(session.Resume),
		firstPool, secondPool, v.button(session.Back), v.button(session.Check), v.button(session.Tree), v.button(session.Curve),
		v.exampleButton(session.StartExample), v.exampleButton(session.CloseExample), v.exampleButton(session.AnotherStart), v.opponentButton(),
	)...)
	// These come and go with the state of the room at any moment, so each keeps its place.
	l.remedies = hideShown(v.button(session.PairUp), v.button(session.Drop), v.button(session.LeaveOut), v.button(session.PutBack))
	for len(l.remedies) > 0 && !l.remedies[len(l.remedies)-1].usable() {
		l.remedies = l.remedies[:len(l.remedies)-1]
	}
	return l
}

func usable(controls ...control) []control {
	return slices.DeleteFunc(controls, func(c control) bool { return !c.usable() })
}

// inLobby is false when the teacher is only looking back at it.
func (v View) inLobby() bool { return v.Board.Step.Kind == lesson.Lobby && !v.Progress.Drawn() }

// timing reports whether the step shown has a clock that is waiting for its bell.
func (v View) timing() bool { return v.Allows(session.Bell) && v.Progress.Shown == v.Progress.Reached }

// hasQuestion reports whether the step's prompt is something to ask the class.
func (v View) hasQuestion() bool {
	switch v.Board.Step.Kind {
	case lesson.Intro, lesson.Trays, lesson.Chart, lesson.Pen, lesson.Debrief:
		return true
	default:
		return v.Board.Covered()
	}
}

// armedUnderMore reports whether a control under More waits for its second press.
func (l layout) armedUnderMore() bool {
	return slices.ContainsFunc(slices.Concat(l.session, l.step), func(c control) bool { return c.armed })
}
