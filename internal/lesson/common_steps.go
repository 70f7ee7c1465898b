package lesson

import (
	"fmt"
	"time"

	"lastcoin/internal/i18n"
	"lastcoin/internal/words"
)

// These build the steps that read alike in every lesson.

// Opening returns the lobby and the rules.
func Opening() []Step {
	return []Step{{
		ID: "lobby", Kind: Lobby, Name: i18n.M("Lobby"),
		Caption: Caption{Title: words.LobbyTitle.With(), Lead: words.LobbyLead.With()},
		Prompt: Prompt{
			Ask:     i18n.M("Wait for the room."),
			Advice:  i18n.M("Put the board on the projector. Students scan the code and tap Join."),
			OnPaper: i18n.M("Put the board on the projector. Give each pair act one’s sheet of slips."),
			InTwos:  i18n.M("Put the board on the projector. Students sit in twos, open the address and tap Two of us. Anyone left over taps Just me."),
		},
	}, {
		ID: "rules", Kind: Intro, Name: i18n.M("Rules"), Entry: i18n.M("Show the rules"),
		Caption: Caption{Title: words.RulesTitle.With()},
		Prompt: Prompt{
			Ask:     i18n.M("Any questions about the rules?"),
			Advice:  i18n.M("Partners are drawn at random, and need not sit together. Give no hints."),
			OnPaper: i18n.M("Show how a slip is marked. Give no hints."),
			InTwos:  i18n.M("Two on a device play each other, and the screen shows whose turn it is. Give no hints."),
		},
	}}
}

// PlayStep returns the step in which an act is played.
func PlayStep(a ActPlan, clock time.Duration, advice i18n.Message) Step {
	step := Step{
		ID: fmt.Sprint("act", a.Act.Number()), Kind: Play, Clock: clock,
		Name: a.Act.Title(), Entry: a.Act.StartLabel(),
		Caption: Caption{Title: a.Title},
		Prompt:  Prompt{Ask: i18n.M("Let them play."), Advice: advice, OnPaper: actTexts[a.Act].onPaper},
	}
	if a.Act == 0 {
		step.Entry = i18n.M("Draw pairs and start act one")
	}
	return step
}

// TraysStep returns the step that follows an act's bell.
func TraysStep(act Act, lead words.Phrase, prompt Prompt) Step {
	return Step{
		ID: fmt.Sprint("trays", act.Number()), Kind: Trays,
		Name: actTexts[act].trays, Entry: actTexts[act].stop,
		Caption: Caption{Lead: lead}, Prompt: prompt, Checks: []Check{WrongPlayerAhead(act)},
	}
}

// PenSteps gives IDs and names to rungs, the steps in which the pen adds to an act's chart.
// Each gets lead as its caption's lead. After the last rung, the class looks back over its own turns.
func PenSteps(act Act, id string, name i18n.Message, lead words.Phrase, rungs []Step) []Step {
	for i := range rungs {
		rung := &rungs[i]
		rung.ID, rung.Kind, rung.Entry = fmt.Sprint(id, i+1), Pen, i18n.M("Let the pen answer")
		rung.Name, rung.Caption.Lead = i18n.M("{name}, {nth} of {all}", name, i+1, len(rungs)), lead
	}
	last := &rungs[len(rungs)-1]
	rungs[0].Entry, last.Entry = i18n.M("Start the pen"), i18n.M("Let the pen finish")
	last.Prompt.OnPaper = i18n.M("Hand the slips back. Give them a minute to find where a game was won or thrown away.")
	last.Prompt.Advice = i18n.M("Once the ink is dry, each phone shows its own turns. Give them a minute to find where a game was won or thrown away.")
	if act > 0 {
		last.Prompt.Advice = i18n.M("Each phone now shows act two’s turns. Give them a minute to find where a game was won or thrown away.")
	}
	return rungs
}

// PredictionSteps return the vote on who wins the next act, and its result.
// The titles are for the board; the answer is for the teacher.
func PredictionSteps(next Act, asking, result words.Phrase, answer i18n.Message) []Step {
	return []Step{{
		ID: "predict", Kind: Predict, Clock: 45 * time.Second, Name: i18n.M("Prediction"), Entry: i18n.M("Start the prediction"),
		Caption: Caption{Title: asking, Lead: words.PredictAsk.With()},
		Prompt: Prompt{
			Ask:     i18n.M("No hints."),
			Advice:  i18n.M("Students choose a seat on their phones. The split stays hidden until the bell."),
			OnPaper: i18n.M("Let them think, then count hands for each seat. Closed eyes stop copying."),
			InTwos:  i18n.M("Two on a device answer one at a time, while the other looks away. The split stays hidden until the bell."),
		},
	}, {
		ID: "predicted", Kind: Split, Name: i18n.M("The room’s prediction"), Entry: i18n.M("Stop the prediction early"),
		Caption: Caption{Title: result},
		Prompt: Prompt{
			Ask:    i18n.M("No discussion yet."),
			Advice: actTexts[next].settles,
			Answer: answer,
		},
	}}
}

// Question is one of the debrief's questions.
type Question struct {
	Ask     words.Phrase
	Exhibit Exhibit
	Answer  i18n.Message
	Checks  []Check
}

// Closing returns a step for each of the debrief's questions, and the last board.
func Closing(takeaway Caption, questions ...Question) []Step {
	var steps []Step
	for page, q := range questions {
		name := i18n.M("Debrief, {nth} of {all}", page+1, len(questions))
		steps = append(steps, Step{
			ID: "debrief", Page: page, Kind: Debrief, Name: name, Entry: name,
			Caption: Caption{Title: words.DebriefTitle.With()}, Question: q.Ask, Exhibit: q.Exhibit,
			Prompt: Prompt{Answer: q.Answer}, Checks: q.Checks,
		})
	}
	steps[0].Entry = i18n.M("Start the debrief")
	return append(steps, Step{
		ID: "ended", Kind: End, Name: i18n.M("The end"), Entry: i18n.M("Show the takeaway"), Caption: takeaway,
		Prompt: Prompt{Ask: i18n.M("That’s the lesson."), Advice: i18n.M("Leave the last board up while the class packs away.")},
	})
}
