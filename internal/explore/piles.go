package explore

import (
	"fmt"
	"strconv"
	"strings"

	"lastcoin/internal/explore/graphgame"
	"lastcoin/internal/grundy"
	"lastcoin/internal/i18n"
	"lastcoin/internal/typed"
)

// Piles is a game on piles in progress.
type Piles struct {
	Start, Now grundy.Position
	Chosen     grundy.Position // what the move being chosen would leave

	game   grundy.Analysis
	latest *grundy.Move
	turn   int
}

func newPiles(s grundy.Setup) *Piles {
	return &Piles{Start: s.Start, Now: s.Start, Chosen: s.Start, game: s.Analyse()}
}

func (p *Piles) Rules() (move, end string) {
	return grundy.Setup{Rules: p.game.Rules, Start: p.Start}.Lines()
}
func (p *Piles) Position() string { return p.Now.String() }
func (p *Piles) Over() bool       { return p.game.Over(p.Now) }
func (p *Piles) Begun() bool      { return p.Now != p.Start }
func (p *Piles) mover() int       { return p.turn }

// Note spells out a mixed base, which few readers will have met.
func (p *Piles) Note() string {
	if p.game.Base == nil {
		return ""
	}
	places := p.game.Base.Places(max(p.Start.Total(), p.game.Base[0]))
	return fmt.Sprintf("The places are worth %s, so a multiple of %d ends in a zero.", i18n.And(places), places[1])
}

// Steps returns a step for each button of a game that is played by buttons, and otherwise nil.
func (p *Piles) Steps() []grundy.Step { return p.game.Steps(p.Now) }

// Reach returns the most coins that each pile holds, now or after any one move.
func (p *Piles) Reach() grundy.Position { return p.game.Reach(p.Now) }

// JustTaken returns how many coins the latest move took from a pile.
func (p *Piles) JustTaken(pile int) int {
	if p.latest == nil {
		return 0
	}
	return max(p.latest.From.Pile(pile)-p.latest.To.Pile(pile), 0)
}

func (p *Piles) resume(a URL) error {
	if a.at != "" {
		at, err := p.game.Position(a.at)
		if err != nil {
			return err
		}
		if at.Len() != p.Start.Len() {
			return typed.Mistakef("It has a different number of piles.")
		}
		p.Now, p.Chosen = at, at
	}
	if a.turn == "2" {
		p.turn = 1
	}
	return nil
}

func (p *Piles) save(a *URL) {
	if p.Begun() {
		a.at = p.Now.String()
	}
	if p.turn == 1 && a.with == friend {
		a.turn = "2"
	}
}

var errUnreadableMove = typed.Mistakef("The move in this link could not be read. Choose it again.")

func (p *Piles) play(a URL) (string, error) {
	if p.IsBar() && a.move != "" {
		return p.bite(a.move)
	}
	if len(a.to) == 0 {
		return "", nil
	}
	to, err := p.readLeft(a.to)
	if err != nil {
		return "", err
	}
	if err := p.game.Check(grundy.Move{From: p.Now, To: to}); err != nil {
		p.Chosen = to
		return "", err
	}
	for move := range p.game.Choices(p.Now) {
		if move.To == to && (a.divide == "" || a.divide == strconv.Itoa(move.Divisor)) {
			return p.make(move), nil
		}
	}
	return "", errUnreadableMove
}

// IsBar reports whether the piles are the rows of Chomp's bar.
func (p *Piles) IsBar() bool { return p.game.Family == grundy.Chomp }

// SquareName returns the name of a square of the bar, such as B3. Its row and column count from 0.
func SquareName(row, column int) string { return fmt.Sprint(grundy.PileName(row), column+1) }

func (p *Piles) bite(square string) (string, error) {
	for row, length := range p.Now.Piles() {
		for column := range length {
			if !strings.EqualFold(SquareName(row, column), strings.TrimSpace(square)) {
				continue
			}
			move := grundy.Move{From: p.Now, To: p.Now.Bite(row, column)}
			if err := p.game.Check(move); err != nil {
				return "", err
			}
			return p.make(move), nil
		}
	}
	return "", typed.Mistakef("The bar has no square %s.", typed.Quote(square))
}

// readLeft reads the piles that a move leaves. It ignores the game's limits,
// so that a move past them is refused for the rule that it breaks.
func (p *Piles) readLeft(left []string) (grundy.Position, error) {
	if len(left) != p.Now.Len() {
		return p.Now, errUnreadableMove
	}
	var piles []int
	for _, text := range left {
		coins, err := strconv.ParseUint(strings.TrimSpace(text), 10, 8)
		if err != nil {
			return p.Now, errUnreadableMove
		}
		piles = append(piles, int(coins))
	}
	return grundy.NewPosition(piles...), nil
}

func (p *Piles) reply() string { return p.make(p.game.Reply(p.Now)) }

func (p *Piles) make(m grundy.Move) string {
	p.Now, p.Chosen, p.latest, p.turn = m.To, m.To, &m, 1-p.turn
	return pileMove(m).describe(graphgame.Past)
}

func (p *Piles) verdict() graphgame.Verdict {
	if value := p.game.Value(p.Now); value > 0 {
		return graphgame.Verdict{Outcome: graphgame.Win, Value: value}
	}
	return graphgame.Verdict{Outcome: graphgame.Lose}
}

func (p *Piles) choices() []Choice {
	var choices []Choice
	for m := range p.game.Choices(p.Now) {
		c := Choice{move: pileMove(m), verdict: graphgame.Verdict{Outcome: graphgame.Lose, Value: p.game.Value(m.To)}}
		if c.verdict.Value == 0 {
			c.Good, c.verdict.Outcome = true, graphgame.Win
		}
		choices = append(choices, c)
	}
	return choices
}

type pileMove grundy.Move

// Label is what the move leaves.
func (m pileMove) Label() string { return m.To.String() }

func (m pileMove) Order() string { return m.describe(graphgame.Order) }

func (m pileMove) write(a *URL) {
	for _, coins := range m.To.Piles() {
		a.to = append(a.to, strconv.Itoa(coins))
	}
	if m.Divisor > 0 {
		a.divide = strconv.Itoa(m.Divisor)
	}
}

// describe words a move, such as "took 2 from A and added 1 to B, leaving 3, 5".
func (m pileMove) describe(t graphgame.Tense) string {
	if m.Divisor > 0 {
		return fmt.Sprintf("%s by %d, leaving %v", t.Verb("Divide", "divided"), m.Divisor, m.To)
	}
	taken, added := grundy.Move(m).Changes()
	var parts []string
	for _, take := range taken {
		parts = append(parts, fmt.Sprintf("%d from %s", take.Coins, grundy.PileName(take.Pile)))
	}
	for _, add := range added {
		parts = append(parts, fmt.Sprintf("%s %d to %s", t.Verb("add", "added"), add.Coins, grundy.PileName(add.Pile)))
	}
	if m.From.Len() == 1 {
		parts = []string{strconv.Itoa(taken[0].Coins)}
	}
	return fmt.Sprintf("%s %s, leaving %v", t.Verb("Take", "took"), i18n.And(parts), m.To)
}
