package lesson

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lastcoin/internal/grundy"
	"lastcoin/internal/i18n"
	"lastcoin/internal/typed"
)

// Takes returns the moves so far, as [Game.PlayTakes] reads them.
func (g Game) Takes() string {
	var takes []string
	for turn := range g.Turns() {
		takes = append(takes, g.Written(turn.Move))
	}
	return strings.Join(takes, " ")
}

var (
	digits = regexp.MustCompile(`\d+`)
	letter = regexp.MustCompile(`\pL`)
)

// PlayTakes returns the game after moves that someone has typed, such as "3 1 2",
// "312", "A2, b1" or "2A 1B". It fails with an [i18n.Refusal] that names the take at fault.
func (g Game) PlayTakes(text string) (Game, error) {
	text = strings.ToUpper(typed.Fold(text))
	// Every take removes a coin, so it is enough to read one more take than there are coins.
	for _, take := range g.Notation().take.FindAllString(text, g.Position().Total()+1) {
		move, err := g.readMove(take)
		if err != nil {
			return g, err
		}
		g, _ = g.Play(move) // readMove has checked it
	}
	return g, nil
}

// ReadGame is [Game.PlayTakes] for the whole of an act's game. Even a forced last
// take must be there: without it, a take left out earlier would change the winner unnoticed.
func (p *Plan) ReadGame(act Act, text string) (Game, error) {
	g, err := p.NewGame(act).PlayTakes(text)
	if pile, found := g.startsWithPile(typed.Fold(text)); found {
		return g, i18n.Refuse(i18n.M("Take 1 is {pile}, which looks like a pile. Type how many were taken on each turn, such as 2 1 2.", pile))
	}
	switch {
	case err != nil || g.Over():
		return g, err
	case g.Played() == 0:
		return g, i18n.Refuse(i18n.M("There are no takes here. Enter the game from its first take."))
	default:
		return g, i18n.Refuse(g.Notation().unfinished(g))
	}
}

// startsWithPile finds a list of the piles that were left, such as "18 17 15",
// whose digits would otherwise be read as takes.
func (g Game) startsWithPile(text string) (pile int, found bool) {
	numbers := digits.FindAllString(text, 2)
	if g.Notation().NamesPiles || len(numbers) < 2 || len(numbers[0]) != 2 {
		return 0, false
	}
	pile, _ = strconv.Atoi(numbers[0]) // two digits
	next, _ := strconv.Atoi(numbers[1])
	reaches := func(from, to int) bool { return Legal(g.Rules, Piles(from), Move{Take: from - to}) }
	start := g.Start.Total()
	return pile, (pile == start || reaches(start, pile)) && reaches(pile, next)
}

// readMove reads the game's next move, and checks it.
func (g Game) readMove(take string) (Move, error) {
	nth, faced := g.Played()+1, g.Position()
	name, number := letter.FindString(take), digits.FindString(take)
	quoted := fmt.Sprintf("%.8s", name+number)
	var why i18n.Message
	var m Move
	if name != "" {
		m.Pile = int([]rune(name)[0] - 'A')
	}
	m.Take, _ = strconv.Atoi(number) // too large a number comes back as the largest
	switch several := g.Notation().NamesPiles; {
	case g.Over():
		why = i18n.M("Take {nth} is {typed}, but the game ended with take {last}.", nth, quoted, nth-1)
	case several && (name == "" || number == ""):
		why = i18n.M("Take {nth} is {typed}, but a take needs a pile and a number, such as B2.", nth, quoted)
	case number == "":
		why = i18n.M("Take {nth} is {typed}, but a take is a number.", nth, quoted)
	case m.Pile >= faced.Len():
		why = i18n.M("Take {nth} is {typed}, but the piles are {letters}.", nth, quoted, i18n.And(pileNames(faced)))
	case g.Allows(m):
		return m, nil
	case m.Take == 0:
		why = i18n.M("Take {nth} is {typed}, but a player must take at least 1.", nth, quoted)
	case !g.Rules.Allows(m.Take):
		why = i18n.M("Take {nth} is {typed}, but the rules allow only {takes}.", nth, quoted, i18n.Or(g.AllowedTakes()))
	case several:
		why = i18n.M("Take {nth} is {typed}, but pile {letter} had {left} left.", nth, quoted, name, faced.Pile(m.Pile))
	default:
		why = i18n.M("Take {nth} is {typed}, but the pile had only {left} left.", nth, quoted, faced.Total())
	}
	return Move{}, i18n.Refuse(why)
}

// AllowedTakes lists the takes that the rules allow anywhere in the game, smallest first.
func (g Game) AllowedTakes() (takes []int) {
	for take := 1; take <= slices.Max(g.Start.Piles()); take++ {
		if g.Rules.Allows(take) {
			takes = append(takes, take)
		}
	}
	return takes
}

func pileNames(p Position) (names []string) {
	for pile := range p.Len() {
		names = append(names, grundy.PileName(pile))
	}
	return names
}
