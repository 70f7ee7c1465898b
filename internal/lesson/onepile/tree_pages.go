package onepile

import (
	"slices"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
)

// What the board says around the tree.
var (
	treeTitle  = phrases.Define(words.Closing, "tree.title", "Every game from {pile}", "pile")
	treeLead   = phrases.Define(words.Closing, "tree.lead", "Each circle shows how many are left. Each line is a move.")
	treeColour = phrases.Define(words.Closing, "tree.colours", "A circle takes the colour of whoever can win from there.")
	treeLeaves = phrases.Define(words.Closing, "tree.leaves", "Where a game ends, we know who won.")
	treeKeep   = phrases.Define(words.Closing, "tree.keep", "Keep the move that wins. Strike out any that loses.")
	treeTrap   = phrases.Define(words.Closing, "tree.trap", "No move wins here. It is a trap.")

	treeChooses = [2]words.Key{
		phrases.Define(words.Closing, "tree.first-chooses", "The first mover chooses"),
		phrases.Define(words.Closing, "tree.second-chooses", "The second mover chooses"),
	}
	treeWins = [2]words.Key{
		phrases.Define(words.Closing, "tree.first-wins", "From {pile}, the first mover wins", "pile"),
		phrases.Define(words.Closing, "tree.second-wins", "From {pile}, the second mover wins", "pile"),
	}

	mergedTitle = phrases.Define(words.Closing, "tree.merged.title", "Equal piles slide together")
	mergedNote  = phrases.Define(words.Closing, "tree.merged.note", "However you got there, the same pile has the same answer.")
	stripTitle  = phrases.Define(words.Closing, "tree.strip.title", "The tree becomes our strip")
	stripNote   = phrases.Define(words.Closing, "tree.strip.note", "One column for each pile is all we need.")
)

// The tree's labels, by player: of a level that they move on, and of a game that they won.
var (
	TreeMovers = [2]words.Key{
		phrases.Define(words.Closing, "tree.first", "First mover"),
		phrases.Define(words.Closing, "tree.second", "Second mover"),
	}
	TreeWinners = [2]words.Key{
		phrases.Define(words.Closing, "tree.first-won", "1st"),
		phrases.Define(words.Closing, "tree.second-won", "2nd"),
	}
)

// treePages is the tree's script. Each page's question is one that the next page answers.
func (v Variant) treePages() []lesson.Page {
	root := v.Tree()
	pages := []lesson.Page{{
		Caption: lesson.Caption{Title: treeTitle.With(root.Pile), Lead: treeLead.With()},
		Prompt: lesson.Prompt{
			Ask:    i18n.M("How many different games are there, and who wins each?"),
			Advice: i18n.M("A course calls this a game tree. Any circle, with everything below it, is a subgame."),
			Answer: i18n.M("{games}: one for each 0. Its level says who moved last.", v.Games(root.Pile)),
		},
	}, {
		Caption: lesson.Caption{Title: words.Rung1Title.With(), Lead: treeColour.With(), Note: treeLeaves.With()},
	}}
	for depth := root.Pile - 1; depth >= 0; depth-- {
		level := slices.DeleteFunc(root.Level(depth), func(n *Node) bool { return n.Pile == 0 })
		pages[len(pages)-1].Prompt = v.askLevel(level)
		pages = append(pages, lesson.Page{Caption: solvedLevel(level)})
	}
	solved := &pages[root.PageOf(root)]
	solved.Caption.Title = treeWins[root.Winner].With(root.Pile)
	solved.Prompt = lesson.Prompt{
		Ask:    i18n.M("Why solve circles that good play never reaches?"),
		Advice: i18n.M("Strategies that choose a best move in every subgame are subgame-perfect. Backward induction finds them."),
		Answer: i18n.M("A move is bad only because of what would follow it. And partners slip."),
	}
	pages = append(pages, lesson.Page{
		Caption: lesson.Caption{Title: mergedTitle.With(), Lead: treeLead.With(), Note: mergedNote.With()},
		Prompt: lesson.Prompt{
			Ask:    i18n.M("Where have we seen this row before?"),
			Advice: i18n.M("Equal piles start the same subgame, so each needs solving only once."),
			Answer: i18n.M("At the end of the strip."),
		},
	}, lesson.Page{
		Caption: lesson.Caption{Title: stripTitle.With(), Lead: words.StripCount.With(), Note: stripNote.With()},
		Prompt: lesson.Prompt{
			Ask:    i18n.M("How many games would the tree from {start} hold?", v.Start),
			Advice: i18n.M("Take guesses first."),
			Answer: i18n.Verbatim(v.Games(v.Start)),
		},
	})
	for i := range pages {
		pages[i].Aside, pages[i].Number = lesson.TreeAside, i
	}
	return pages
}

func solvedLevel(level []*Node) lesson.Caption {
	c := lesson.Caption{Title: treeChooses[level[0].Mover()].With(), Lead: treeColour.With(), Note: treeTrap.With()}
	if slices.ContainsFunc(level, func(n *Node) bool { return !n.IsTrap() }) {
		c.Note = treeKeep.With()
	}
	return c
}

// levelAdvice goes with the question about each level, from the lowest up. A small tree stops short of the last.
var levelAdvice = [maxTreePile]i18n.Message{
	i18n.M("Start with the smallest subgames, at the bottom."),
	i18n.M("Once a subgame is solved, only its colour matters."),
	i18n.M("A strategy is a move for every circle on a player’s levels, even those that the game never reaches."),
	i18n.M("Have them try every take aloud."),
	i18n.M("Let them answer before the pen does."),
}

// askLevel asks about a level before the pen solves it.
func (v Variant) askLevel(level []*Node) lesson.Prompt {
	var piles []int
	var answers []i18n.Message
	for pile := maxTreePile; pile > 0; pile-- {
		if !slices.ContainsFunc(level, func(n *Node) bool { return n.Pile == pile }) {
			continue
		}
		answer := i18n.M("From {pile}, no move wins.", pile)
		if take := v.WinningTake(pile); take > 0 {
			answer = i18n.M("From {pile}, take {take}.", pile, take)
		}
		piles, answers = append(piles, pile), append(answers, answer)
	}
	ask := i18n.M("What should the first mover do from {piles}?", i18n.Or(piles))
	if level[0].Mover() == lesson.Second {
		ask = i18n.M("What should the second mover do from {piles}?", i18n.Or(piles))
	}
	return lesson.Prompt{Ask: ask, Advice: levelAdvice[v.TreePile()-1-level[0].Depth], Answer: i18n.Sentences(answers...)}
}
