package console

import (
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/views/paper"
	"lastcoin/views/ui"

	"github.com/a-h/templ"
)

// control is one thing to press: a button, a link, or a widget that draws itself.
// The zero control is one that cannot be used now, and is not shown.
type control struct {
	id            string
	label, detail i18n.Message
	name, value   string // what a button posts
	armed         bool   // it waits for its second press
	path          string // where a link leads
	newTab        bool
	widget        templ.Component
}

func (c control) usable() bool { return c.id != "" }

// when returns the control if the condition holds, and otherwise the zero control.
func (c control) when(condition bool) control {
	if !condition {
		return control{}
	}
	return c
}

// or returns the control if it is usable, and otherwise the other.
func (c control) or(other control) control {
	if c.usable() {
		return c
	}
	return other
}

// The labels are neutral: the class reads them on the board's toolbar.
var labels = map[session.Action]i18n.Message{
	session.Next:     i18n.M("Next"),
	session.Back:     i18n.M("Back"),
	session.Pause:    i18n.M("Pause"),
	session.Resume:   i18n.M("Resume"),
	session.Extend:   i18n.M("+30 s"),
	session.Bell:     i18n.M("Ring the bell"),
	session.Reopen:   i18n.M("One more minute"),
	session.PairUp:   i18n.M("Pair them up"),
	session.Ask:      i18n.M("Ask the room"),
	session.Check:    lesson.CheckAside.Name(),
	session.Tree:     lesson.TreeAside.Name(),
	session.Curve:    lesson.CurveAside.Name(),
	session.Return:   i18n.M("Back to the lesson"),
	session.Lock:     i18n.M("Close joining"),
	session.Unlock:   i18n.M("Open joining"),
	session.NewCode:  i18n.M("New code"),
	session.Drop:     i18n.M("Drop unused seats"),
	session.LeaveOut: i18n.M("Leave out"),
	session.PutBack:  i18n.M("Put back"),
	session.End:      i18n.M("End session"),
	session.Cancel:   i18n.M("Cancel"),
}

// confirmations say what an action's second press will do.
var confirmations = map[session.Action]i18n.Message{
	session.Next:    i18n.M("Press Next again to stop the clock."),
	session.Bell:    i18n.M("Press it again to ring the bell now."),
	session.NewCode: i18n.M("Press it again to empty the lobby and change the links."),
	session.End:     i18n.M("Press it again to end the session for good."),
}

// button returns the control for the first of actions that is allowed. So Pause and Resume are one control.
func (v View) button(actions ...session.Action) control {
	for _, action := range actions {
		if v.Allows(action) {
			return control{
				id: "do-" + string(action), name: "action", value: string(action),
				label: v.label(action), detail: v.detail(action), armed: v.Progress.Armed == action,
			}
		}
	}
	return control{}
}

// detail stands under a button's label.
func (v View) detail(action session.Action) i18n.Message {
	switch {
	case action == session.Reopen:
		step, _ := v.Progress.Reopenable()
		return step.Name
	case action == session.Check && v.Progress.CheckStage() == session.Unasked:
		return i18n.M("Three questions, {time}", ui.Minutes(v.Clocks[session.CheckClock]))
	}
	return i18n.Message{}
}

// choosingLabels are for the controls that are offered until the class has chosen its seat.
var choosingLabels = map[session.ExampleAction]i18n.Message{
	session.MoveFirst:     i18n.M("The class moves first"),
	session.MoveSecond:    i18n.M("The class moves second"),
	session.AnotherStart:  i18n.M("Another start"),
	session.PlayVolunteer: i18n.M("Play a volunteer"),
	session.PlayComputer:  i18n.M("Play the computer"),
}

// exampleButton returns a control of the game on the board.
func (v View) exampleButton(action session.ExampleAction) control {
	c := control{id: "example-" + string(action), name: "control", value: string(action)}
	open := v.Board.Example != nil
	begun, choosing := open && v.Board.Example.Begun(), open && v.Board.Example.Choosing()
	switch {
	case !v.Progress.OffersExample():
	case action == session.StartExample && !open && v.Progress.MayClose():
		c.label = lesson.GameAside.Name()
	case action == session.StartExample && !open:
		c.label = i18n.M("Play a game on the board")
	case action == session.StartExample && begun:
		c.label = i18n.M("Start again")
	case action == session.UndoExample && begun:
		c.label = i18n.M("Take back")
	case action == session.CloseExample && open && v.Board.Example.ByClass:
		c.label = labels[session.Return]
	case action == session.CloseExample && open:
		c.label = i18n.M("Show the rules")
	case choosing && action == session.PlayComputer && !v.Board.Example.Volunteer:
	case choosing && action == session.PlayVolunteer && v.Board.Example.Volunteer:
	case choosing:
		c.label = choosingLabels[action]
	}
	return c.when(!c.label.IsZero())
}

// poolButtons offer a small class more turns to see the pattern in. Either may be the zero control.
func (v View) poolButtons() (first, second control) {
	button := func(value string, label i18n.Message) control {
		return control{id: "pool-" + value, name: "pool", value: value, label: label}.when(v.Board.MayPool())
	}
	school := button("school", i18n.M("Pool with the school’s classes")).when(v.SchoolPoolable)
	switch {
	case len(v.Board.Earlier) > 0:
		return button("off", i18n.M("Show this class alone")), control{}
	case v.Poolable:
		return button("on", i18n.M("Pool with my earlier classes")), school
	}
	return school, control{}
}

// page returns a link to one of the session's other pages, which a preview does not have.
func (v View) page(name string, label i18n.Message) control {
	return control{id: "to-" + name, label: label, path: ui.SessionPath(v.ID) + "/" + name}.when(!v.Preview)
}

func (v View) boardLink() control {
	return control{id: "to-board", label: i18n.M("Open the board"), path: BoardPath(v.ID, v.Secrets, v.Owned), newTab: true}.when(!v.Preview)
}

func (v View) resultsLink() control {
	return control{id: "to-results", label: i18n.M("See the results"), path: v.Results}.when(v.Progress.Drawn())
}

func (v View) addressLink() control {
	c := control{id: "to-address", label: i18n.M("Phones cannot connect?"), path: ui.SessionPath(v.ID) + "?address=change"}
	return c.when(v.Board.Invites() && !v.FixedAddress && !v.Preview)
}

// pages returns the links that wait under the console's More.
func (v View) pages() []control {
	preparing := !v.Progress.Drawn() && !v.Progress.Closed
	return []control{
		v.boardLink(),
		v.resultsLink().when(!v.Preview),
		v.page("settings", i18n.M("Clocks and words")).when(preparing),
		v.page("share", i18n.M("Add a co-teacher")).when(preparing && v.Owned),
		control{id: "to-plan", label: i18n.M("Lesson plan"), path: ui.SessionPlanPath(v.ID)}.when(preparing && !v.Preview),
		v.page("notes", i18n.M("Notes to print")),
		v.page("slides", i18n.M("Pictures for slides")),
		control{id: "to-paper", label: i18n.M("Games on paper"), path: paper.Path(v.ID)}.when(!v.Preview),
		control{id: "to-phone", label: i18n.M("Student page"), path: ui.JoinPath(v.Secrets.Code), newTab: true}.when(v.hasSeats() && !v.Preview),
		control{id: "to-worksheet", label: i18n.M("Worksheet of challenges"), path: ui.WorksheetPath}.when(v.Board.Step.Kind == lesson.End && v.Progress.Drawn()),
		v.addressLink(),
	}
}
