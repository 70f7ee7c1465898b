package onepile

import "lastcoin/internal/lesson"

// The largest tree that can be read from the back row. It is the published rules' second trap.
const maxTreePile, maxTreeGames = 5, 13

// TreePile returns the pile whose game tree is drawn. Larger takes make more branches, and so a smaller pile.
func (r Rules) TreePile() int {
	pile := maxTreePile
	for r.Games(pile) > maxTreeGames {
		pile--
	}
	return pile
}

// Node is a position in a game tree.
type Node struct {
	Pile     int
	Depth    int           // how many moves led here
	Winner   lesson.Player // with perfect play from here
	Children []*Node       // by take, smallest first
}

// Tree returns the game tree of [Rules.TreePile], solved from its leaves up as the pen solves it.
func (r Rules) Tree() *Node { return r.grow(r.TreePile(), 0) }

func (r Rules) grow(pile, depth int) *Node {
	n := &Node{Pile: pile, Depth: depth}
	n.Winner = n.Mover().Other()
	if pile == 0 && !r.LastWins {
		n.Winner = n.Mover()
	}
	for left := range r.below(pile) {
		child := r.grow(left, depth+1)
		if n.Children = append(n.Children, child); child.Winner == n.Mover() {
			n.Winner = n.Mover()
		}
	}
	return n
}

// Mover returns the player who faces the node.
func (n *Node) Mover() lesson.Player { return lesson.Players[n.Depth%2] }

// IsTrap reports whether the mover loses.
func (n *Node) IsTrap() bool { return n.Winner != n.Mover() }

// Strikes reports whether nobody would choose the move to a child: it loses, and another wins.
func (n *Node) Strikes(child *Node) bool { return child.Winner != n.Winner }

// Level returns the nodes at a depth, from left to right.
func (n *Node) Level(depth int) (nodes []*Node) {
	if n.Depth == depth {
		return []*Node{n}
	}
	for _, child := range n.Children {
		nodes = append(nodes, child.Level(depth)...)
	}
	return nodes
}

// Games counts the different games from a pile, which are the leaves of its tree.
func (r Rules) Games(pile int) int64 {
	games := make([]int64, pile+1)
	games[0] = 1
	for from := range games {
		for left := range r.below(from) {
			games[from] += games[left]
		}
	}
	return games[pile]
}

// leavesPage follows the page with the unmarked tree. Each page after it solves one more level, up to the root.
const leavesPage = 1

// PageOf returns the page on which the pen marks a node of the tree whose root is n.
func (n *Node) PageOf(node *Node) int {
	if node.Pile == 0 {
		return leavesPage
	}
	return leavesPage + n.Pile - node.Depth
}

// MergedPage returns the page on which equal piles slide together. On the next, which is the last, they become the strip.
func (n *Node) MergedPage() int { return n.PageOf(n) + 1 }
