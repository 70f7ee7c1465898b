package nim

// MaxSoloGames is how many games a [Solo] counts before its record starts afresh.
const MaxSoloGames = 999

// Solo is a visitor's run of games against the computer. It is a value.
type Solo struct {
	Variant Variant
	Past    Record // of the games before this one
	Game    Game
}

// Record is what finished games add up to.
type Record struct {
	Won, Lost int
	Faced     [MaxPile + 1]int // in how many lost games the visitor faced each pile
}

// NewSolo deals the game that follows past. If it is the computer's to open, it has done so.
func NewSolo(v Variant, past Record) Solo {
	return Solo{Variant: v, Past: past, Game: Game{Rules: v.Rules, Start: v.Start}}.answered()
}

// Seat returns the visitor's seat: first in the first game, and alternating after it.
func (s Solo) Seat() Seat { return Seat((s.Past.Won + s.Past.Lost) % 2) }

// Play returns the run after the visitor's take and the computer's answer.
func (s Solo) Play(take int) (Solo, error) {
	var err error
	s.Game, err = s.Game.Play(take)
	return s.answered(), err
}

func (s Solo) answered() Solo {
	if !s.Game.Over() && s.Game.Mover() != s.Seat() {
		s.Game, _ = s.Game.Play(s.Variant.HouseTake(s.Game.Pile())) // which is always legal
	}
	return s
}

// Thinking returns the run as it stood before the latest move, if that was the computer's.
func (s Solo) Thinking() (before Solo, found bool) {
	played := len(s.Game.Takes)
	if played == 0 || s.Game.Mover() != s.Seat() {
		return s, false
	}
	s.Game.Takes = s.Game.Takes[:played-1]
	return s, true
}

// Record counts every finished game, including this one if it is over.
func (s Solo) Record() Record {
	record := s.Past
	switch {
	case !s.Game.Over():
	case s.Game.Winner() == s.Seat():
		record.Won++
	default:
		record.Lost++
		for turn := range s.Game.Turns() {
			if turn.Seat == s.Seat() {
				record.Faced[turn.Pile]++
			}
		}
	}
	return record
}

// Next deals the game after this one, which must be over.
func (s Solo) Next() Solo {
	record := s.Record()
	if record.Won+record.Lost >= MaxSoloGames {
		record = Record{}
	}
	return NewSolo(s.Variant, record)
}
