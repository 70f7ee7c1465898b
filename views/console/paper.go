package console

import (
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/views/paper"
)

// asksHands reports whether the console has the form for a show of hands.
func (v View) asksHands() bool { return v.Board.OnPaper() && paper.AsksHands(v.ConsoleView) }

// takesSlips reports whether a class with no devices may have games to enter at the step shown.
func (v View) takesSlips() bool {
	return v.Board.OnPaper() && v.Progress.Drawn() && v.Board.Step.Kind < lesson.Debrief && !v.asksHands()
}

// awaitsSlips reports whether entering games comes before moving on.
func (v View) awaitsSlips() bool {
	step := v.Board.Step
	empty := step.Kind == lesson.Trays && v.Board.Acts[step.Act].OnPaper == 0
	return v.deskLink().usable() && v.Progress.Armed == "" && (v.timing() || empty)
}

func (v View) deskLink() control {
	path := paper.ForAct(paper.Path(v.ID), v.Board.Step.Act, v.Progress)
	return control{id: "to-desk", label: i18n.M("Enter games"), path: path}.when(v.takesSlips() && !v.Preview)
}

func (v View) slipsLink() control {
	path := paper.SlipsPath(v.ID)
	if v.Preview {
		path = paper.PreviewSlipsPath
	}
	return control{id: "to-slips", label: i18n.M("Print slips"), path: path}.when(v.Board.OnPaper())
}
