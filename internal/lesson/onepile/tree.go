package onepile

import "lastcoin/internal/lesson"

// TreePile is the pile whose game tree is drawn. Under the published rules it is the second
// trap. However large the takes, it has at most 16 games, which fit side by side on a board.
const TreePile = 5

// Node is a position in a game tree.
type Node struct {
	Pile     int
	Depth    int           // how many moves led here
	Winner   lesson.Player // with perfect play from here
	Children []*Node       // by take, smallest first
}

// Tree returns the game tree of [TreePile], solved from its leaves up as the pen solves it.
func (r Rules) Tree() *Node { return r.grow(TreePile, 0) }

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

// The tree's pages. Between the leaves and the root, each page solves one more level.
const (
	WholePage  = 0
	LeavesPage = 1
	RootPage   = LeavesPage + TreePile
	MergedPage = RootPage + 1 // equal piles slide together
	StripPage  = RootPage + 2
)

// Page returns the page on which the pen marks the node.
func (n *Node) Page() int {
	if n.Pile == 0 {
		return LeavesPage
	}
	return RootPage - n.Depth
}
