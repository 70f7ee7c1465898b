package challenge

import (
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/manypiles"
)

var copying = &Proof{
	Lead: i18n.M("Play both sides, and show that whoever leaves two equal piles cannot lose."),
	missed: func(left lesson.Position) i18n.Message {
		return i18n.M("That leaves {piles}, which are not equal.", left)
	},
	Tasks: []Task{{
		From: lesson.Piles(5, 5), AnyMove: true,
		Ask:   i18n.M("The piles are equal. Make a move, and try to keep them so."),
		Shows: i18n.M("A move changes one pile only, so every move makes equal piles unequal."),
	}, {
		Ask:   i18n.M("Now be your partner. Make the piles equal again."),
		Shows: i18n.M("The same take from the other pile is always possible."),
	}, {
		From:  lesson.Piles(2, 7),
		Ask:   i18n.M("There is no move to copy here. Make the piles equal."),
		Shows: i18n.M("From any unequal piles, take the difference from the larger."),
	}, {
		From: lesson.Piles(3, 3),
		Ask:  i18n.M("You leave equal piles every time. Why do you get the last coin?"),
		Choices: []Choice{
			{i18n.M("I move second, and the second mover always wins."), i18n.M("From unequal piles it is the first mover who wins.")},
			{i18n.M("I take more coins than my partner."), i18n.M("When you copy, you both take the same number.")},
			{Text: i18n.M("Two empty piles are equal, and my partner can never leave equal piles.")},
		},
		Shows: i18n.M("The piles shrink until both are empty, and only the copier can leave them so."),
	}},
}

var mending = &Proof{
	Lead:    i18n.M("Each pile is split into groups of 4, 2 and 1. Show that whoever gives every group a twin cannot lose."),
	Grouped: true,
	missed: func(left lesson.Position) i18n.Message {
		return i18n.M("That leaves {piles}, where a group of {size} has no twin.", left, manypiles.Lone(left)[0])
	},
	Tasks: []Task{{
		From: lesson.Piles(1, 4, 5), AnyMove: true,
		Ask:   i18n.M("Every group has a twin. Make a move, and try to keep it so."),
		Shows: i18n.M("A move changes the groups of one pile only, so it always leaves some group alone."),
	}, {
		Ask:   i18n.M("Now be your partner. Give every group a twin again."),
		Shows: i18n.M("That time it could be mended. The rest of the argument shows that it always can."),
	}, {
		From: lesson.Piles(2, 6, 3),
		Ask:  i18n.M("Here a 4, a 2 and a 1 are all alone. Which pile must you change?"),
		Choices: []Choice{
			{i18n.M("Pile {pile}", "A"), cannotGrow},
			{Text: i18n.M("Pile {pile}", "B")},
			{i18n.M("Pile {pile}", "C"), cannotGrow},
		},
		Shows: i18n.M("Change a pile that holds the largest lone group. There always is one."),
	}, {
		Ask:   i18n.M("Do it: give every group a twin."),
		Shows: i18n.M("Drop each lone size that the pile has, and keep one of each lone size that it lacks."),
	}, {
		From: lesson.Piles(4, 2, 1),
		Ask:  i18n.M("Why are there always enough coins for the groups that you must keep?"),
		Choices: []Choice{
			{Text: i18n.M("The group that I break up is larger than all the smaller sizes together.")},
			{i18n.M("I can move coins over from another pile."), i18n.M("A move only takes coins, and from one pile.")},
			{i18n.M("I always change the largest pile."), i18n.M("From 3, 4, 5 the only move that mends it changes the smallest pile.")},
		},
		Shows: i18n.M("So the pile always shrinks, and mending is a legal move."),
	}},
}

var cannotGrow = i18n.M("That pile would have to grow to give the 4 a twin.")
