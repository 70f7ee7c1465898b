package phone

import (
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/words"
)

var news = map[session.Origin]words.Key{
	session.Odd:       words.HouseOdd,
	session.Late:      words.HouseLate,
	session.Deserted:  words.HouseLeft,
	session.Stranded:  words.HouseAlone,
	session.Rematched: words.NewPartner,
}

var whyNoGames = map[session.NoGames]words.Key{
	session.JoinedAfterPlay:   words.RecordLate,
	session.PartnerMovedOn:    words.HouseLeft,
	session.PartnerChanged:    words.RecordParted,
	session.PartnerNeverMoved: words.RecordPartnerIdle,
	session.NeverMoved:        words.RecordIdle,
}

func (v View) atTable() bool { return v.Table.Cue.Game > 0 }

func (v View) won() bool { return v.Table.Play.Winner() == v.Table.Player }

// mood is the class, with its leading space, that colours the whole screen.
func (v View) mood() string {
	switch {
	case v.Duo != nil:
		return v.duoMood()
	case !v.atTable():
		return ""
	case v.Clock.Paused():
		return " game"
	case v.Table.MyTurn():
		return " game go"
	case v.Table.Play.Over() && v.won():
		return " game win"
	case v.Table.Play.Over():
		return " game loss"
	default:
		return " game"
	}
}

// drying is the class, with its leading space, of a step at which the pen finishes and the student's turns follow.
func (v View) drying() string {
	if v.Step.Explains > 0 {
		return " drying"
	}
	return ""
}

func doorLead(v *session.DoorView) words.Key {
	return pick(v.Returning, words.JoinBack, pick(v.Devices == session.SharedDevices, words.JoinTwoLead, words.JoinLead))
}

func (v View) pauseNote() string {
	if v.Clock.Paused() {
		return v.Words.Say(words.Paused)
	}
	return ""
}

func (v View) gameNumber() int {
	if v.Table.Play.Over() {
		return v.Won + v.Lost
	}
	return v.Won + v.Lost + 1
}

func (v View) gameLine() string {
	return v.Words.Say(pick(v.Table.Player == lesson.First, words.GameFirst, words.GameSecond), v.gameNumber())
}

func (v View) headline() string {
	switch t := v.Table; {
	case v.Clock.Paused():
		return v.Words.Say(words.Paused)
	case t.Play.Over():
		return v.Words.Say(pick(v.won(), words.YouWon, words.YouLost))
	case t.MyTurn():
		return v.Words.Say(words.YourTurn)
	default:
		return v.Words.Say(pick(t.House, words.HouseTurn, words.PartnersTurn))
	}
}

// lastMove says what has just happened at the table.
func (v View) lastMove() string {
	t, say := v.Table, v.Words.Say
	mine := t.Play.Mover() != t.Player
	switch told, isNews := news[t.News]; {
	case t.Offer:
		return say(words.HouseOffer)
	case t.Play.Played() == 0 && isNews:
		return say(told)
	case t.Play.Played() == 0:
		return v.Words.Text(v.Plan.HowToPlay[2])
	case t.Play.Over():
		return say(pick(mine, words.YouTookLast, pick(t.House, words.HouseLast, words.PartnerLast)))
	default:
		return say(pick(mine, words.YouTook, pick(t.House, words.HouseTook, words.PartnerTook)), v.move(t.Play.Start, t.Play.LastMove()))
	}
}

func (v View) choice() words.Key {
	if !v.Prediction.Given() {
		return words.ChoseNothing
	}
	return pick(v.Prediction.Picks.Has(int(lesson.First)), words.ChoseFirst, words.ChoseSecond)
}

// judged reports whether any of the student's turns are shown against the traps.
func (v View) judged() bool { return v.Judges(0) }

// lookUp reports whether the class is still working out the chart on the board.
func (v View) lookUp() bool {
	return v.Step.ShowsChart() && !v.Step.Previous().Reveals.Explained(v.Step.Act)
}

// looking is the class, with its leading space, of a screen whose heading is "Look up".
func (v View) looking() string {
	if v.lookUp() && len(v.Asking) == 0 && (v.Duo == nil || !v.Duo.Private) {
		return " looking"
	}
	return ""
}

func (v View) recordHeading() (title, lead string) {
	say := v.Words.Say
	lead = say(words.Score, v.Won, v.Lost)
	if v.lookUp() {
		return say(words.LookUp), lead
	}
	if v.judged() {
		lead = v.chancesTaken()
	}
	return say(pick(v.Step.Kind == lesson.End, words.Thanks, pick(v.judged(), words.TurnsTitle, words.RecordTitle))), lead
}

func (v View) chancesTaken() string {
	switch taken, chances := v.Chances(); {
	case len(v.Games) == 0:
		return ""
	case chances == 0:
		return v.Words.Say(words.TurnsNoChances)
	default:
		return v.Words.Say(words.TurnsSummary, taken, chances)
	}
}

func (v View) outcome(g session.OwnGame) string {
	return v.Words.Say(pick(g.Finished, pick(g.Won, words.RecordWon, words.RecordLost), words.RecordOpen))
}

// story says where a finished game was won or thrown away.
func (v View) story(g session.OwnGame) string {
	turn, found := g.TurningPoint()
	switch {
	case !found:
		return v.Words.Say(pick(g.Won, words.TurnsGift, words.TurnsNoChance))
	case g.Won:
		return v.Words.Say(words.TurnsWonAt, lesson.Spoken(turn.Faced), v.move(turn.Faced, turn.Move), lesson.Spoken(turn.Left()))
	default:
		return v.Words.Say(words.TurnsLostAt, lesson.Spoken(turn.Faced),
			v.move(turn.Faced, turn.Move), v.move(turn.Faced, turn.Best), lesson.Spoken(turn.Best.From(turn.Faced)))
	}
}

// move returns what stands in a phrase for a move in a game that has the position p.
func (v View) move(p lesson.Position, m lesson.Move) any {
	said := lesson.NotationOf(p).Say(m)
	if phrase, isPhrase := said.(words.Phrase); isPhrase {
		return v.Words.Text(phrase)
	}
	return said
}

// marks gives each verdict its look and its name.
var marks = map[lesson.Verdict]struct {
	class string
	name  words.Key
}{
	lesson.LeftTrap: {"good", words.TurnsLeft},
	lesson.Missed:   {"missed", words.TurnsMissed},
	lesson.Trapped:  {"stuck", words.TurnsTrapped},
}

func pick(condition bool, yes, no words.Key) words.Key {
	if condition {
		return yes
	}
	return no
}
