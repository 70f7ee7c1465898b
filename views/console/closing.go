package console

import (
	"fmt"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
)

const closingID = "closing"

// closingMenu returns the one control for what a teacher can add from the debrief on.
func (v View) closingMenu() control {
	return control{id: closingID, widget: closingChoices(v, v.waysToClose())}.when(v.Progress.MayClose())
}

func (v View) waysToClose() []control {
	return usable(v.button(session.Check), v.button(session.Tree), v.button(session.Curve), v.exampleButton(session.StartExample))
}

// pageTools go with a page of the tree or the curve. A class with too few games for its curve is offered a pool.
func (v View) pageTools() []control {
	page := v.Board.Page
	pool, _ := v.poolButtons()
	tooFew := page.Aside == lesson.CurveAside && !v.Board.Acts[page.Number].Reach().Known
	return []control{pool.when(tooFew).or(v.closingMenu()), v.button(session.Return)}
}

// seatButtons enter the class's choice of seat.
func (v View) seatButtons() []control {
	return []control{v.exampleButton(session.MoveFirst), v.exampleButton(session.MoveSecond)}
}

func (v View) opponentButton() control {
	return v.exampleButton(session.PlayVolunteer).or(v.exampleButton(session.PlayComputer))
}

// scene names what is on the board. An answer or a menu has it in its ID, and so closes when the board moves on.
func (v View) scene() string {
	scene := fmt.Sprint(v.Board.Step.Index, v.Progress.Aside())
	switch b := v.Board; {
	case b.Page != nil:
		return fmt.Sprint(scene, b.Page.Number)
	case b.Example != nil && b.Example.ByClass:
		return fmt.Sprint(scene, b.Example.Start, "-", b.Example.Play.Played())
	}
	return scene
}
