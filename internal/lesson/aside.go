package lesson

import (
	"slices"

	"lastcoin/internal/i18n"
	"lastcoin/internal/words"
)

// Aside is something that the teacher can put on the board in front of a step. It is not
// a step, so Next alone never meets it. Its name is stored, and never changes.
type Aside string

// The asides. Each is offered from the debrief on, and the game at the rules too.
const (
	CheckAside Aside = "check"
	TreeAside  Aside = "tree"  // a small pile's game tree
	CurveAside Aside = "curve" // each act's learning curve
	GameAside  Aside = "game"  // a game played on the board
)

// Name names the aside for teachers.
func (a Aside) Name() i18n.Message { return asideNames[a] }

var asideNames = map[Aside]i18n.Message{
	CheckAside: i18n.M("The check"),
	TreeAside:  i18n.M("The tree"),
	CurveAside: i18n.M("How far back did we think?"),
	GameAside:  i18n.M("The class against the computer"),
}

// Page is one board of the tree or the curve. Next and Back turn the pages.
type Page struct {
	Aside   Aside
	Number  int // from 0; the curve has a page for each act
	Caption Caption
	Prompt  Prompt
}

// Pages returns an aside's pages. The check and the game have none, nor has a tree that the lesson lacks.
func (p *Plan) Pages(a Aside) []Page {
	switch a {
	case TreeAside:
		return p.Tree
	case CurveAside:
		return curvePages(p.Acts)
	default:
		return nil
	}
}

// AllPages returns the tree's pages, and then the curve's.
func (p *Plan) AllPages() []Page { return slices.Concat(p.Pages(TreeAside), p.Pages(CurveAside)) }

func curvePages(acts []ActPlan) (pages []Page) {
	for _, a := range acts {
		prompt := Prompt{Ask: i18n.M("What changed?"), Answer: i18n.M("A rule reaches further back than anyone can look ahead.")}
		if int(a.Act) < len(acts)-1 { // only the last act is played with its rule known
			prompt = Prompt{
				Ask: i18n.M("Where did we start to find the winning move, and why there?"),
				Advice: i18n.Sentences(
					i18n.M("How often they found the winning move, as the end came closer. The shade is what random play would find."),
					i18n.M("A hollow point rests on fewer than {n} chances.", FewChances)),
				Answer: i18n.M("Most people are sure of the move only near the end. Further back, they miss it more often."),
			}
		}
		pages = append(pages, Page{CurveAside, int(a.Act), Caption{Title: words.CurveTitle.With()}, prompt})
	}
	return pages
}
