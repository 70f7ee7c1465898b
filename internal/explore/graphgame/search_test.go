package graphgame_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lastcoin/internal/explore/graphgame"
)

// These tests state each game's rules afresh, on a graph that is really cut up as
// play goes on. They share nothing with the package's way of listing or judging moves.

// table is a position. Edges are kept in both directions, unless they are arrows.
type table struct {
	vertices map[string]int // with their weights or numbers
	edges    map[string]int // "AB", with their weights or owners
	path     string         // where the token has been, and is
	odd      string
	played   int
}

func (t table) token() string { return t.path[len(t.path)-1:] }

func (t table) then() table {
	return table{maps.Clone(t.vertices), maps.Clone(t.edges), t.path, t.odd, t.played + 1}
}

func (t table) neighbours(v string) (near []string) {
	for edge := range t.edges {
		if edge[:1] == v {
			near = append(near, edge[1:])
		}
	}
	return near
}

func (t table) remove(v string) {
	delete(t.vertices, v)
	maps.DeleteFunc(t.edges, func(edge string, _ int) bool { return strings.Contains(edge, v) })
}

func (t table) removeLone() {
	maps.DeleteFunc(t.vertices, func(v string, _ int) bool { return t.neighbours(v) == nil })
}

func (t table) hasTriangle(owner int) bool {
	for edge, mark := range t.edges {
		for v := range t.vertices {
			if mark == owner && t.edges[edge[:1]+v] == owner && t.edges[edge[1:]+v] == owner {
				return true
			}
		}
	}
	return false
}

// cycle returns the vertices of the cycle that the token has just closed, if it has.
func (t table) cycle() string { return t.path[strings.Index(t.path, t.token())+1:] }

// moves returns what each move leaves, by the move's name.
func (t table) moves(game string) map[string]table {
	moves := map[string]table{}
	step := func(name, to string) table {
		next := t.then()
		next.path += to
		moves[name] = next
		return next
	}
	switch game {
	case "grim", "transversal":
		for v := range t.vertices {
			if t.neighbours(v) != nil {
				step(v, "").remove(v)
				moves[v].removeLone()
			}
		}
	case "kayles":
		for v := range t.vertices {
			next := step(v, "")
			for _, w := range append(t.neighbours(v), v) {
				next.remove(w)
			}
		}
	case "edge-nim":
		for _, v := range t.neighbours(t.token()) {
			for left := range t.edges[t.token()+v] {
				next := step(fmt.Sprint(v, ":", t.edges[t.token()+v]-left), v)
				next.edges[t.token()+v], next.edges[v+t.token()] = left, left
			}
		}
	case "vertex-nim":
		at, near := t.token(), t.neighbours(t.token())
		targets := near
		if near == nil {
			targets = []string{at}
		}
		for _, v := range targets {
			for left := range t.vertices[at] {
				next := step(fmt.Sprint(v, ":", t.vertices[at]-left), v)
				if next.vertices[at] = left; left > 0 {
					continue
				}
				next.remove(at)
				for _, a := range near {
					for _, b := range near {
						if a != b {
							next.edges[a+b] = 1
						}
					}
				}
			}
		}
	case "geography", "loops", "parity":
		for _, v := range t.neighbours(t.token()) {
			if game == "loops" || game == "parity" && t.cycle() == "" || game == "geography" && !strings.Contains(t.path, v) {
				step(v, v)
			}
		}
	case "triangle":
		for edge, owner := range t.edges {
			if edge[0] < edge[1] && owner == 0 && !t.hasTriangle(1) && !t.hasTriangle(2) {
				next := step(edge, "")
				next.edges[edge], next.edges[edge[1:]+edge[:1]] = t.played%2+1, t.played%2+1
			}
		}
	}
	return moves
}

// solve returns a Sprague-Grundy value, a length, or for the first side 1 for a win and -1 for a loss.
func (t table) solve(game string) int {
	var values []int
	for _, next := range t.moves(game) {
		values = append(values, next.solve(game))
	}
	wantsMore := t.played%2 == 0
	switch game {
	case "transversal":
		if wantsMore = !wantsMore; values == nil {
			return t.played
		}
	case "triangle":
		if values == nil {
			return score(t.hasTriangle(1)) - score(t.hasTriangle(2))
		}
	case "parity":
		if wantsMore = !strings.Contains(t.odd, t.token()); values == nil {
			return 1 - 2*(t.greatestOn(t.cycle())%2)
		}
	default:
		mex := 0
		for slices.Contains(values, mex) {
			mex++
		}
		return mex
	}
	if wantsMore {
		return slices.Max(values)
	}
	return slices.Min(values)
}

func (t table) greatestOn(cycle string) (greatest int) {
	for _, v := range cycle {
		greatest = max(greatest, t.vertices[string(v)])
	}
	return greatest
}

func score(won bool) int {
	if won {
		return 1
	}
	return 0
}

// randomGame returns one small game twice: as it is typed, and as a table.
func randomGame(random *rand.Rand, family *graphgame.Family) (graphgame.Form, table) {
	form, names := graphgame.Form{Game: family.Example.Game, Odd: "none"}, strings.Split("ABCDEF", "")[:3+random.IntN(4)]
	if slices.Contains([]string{"edge-nim", "vertex-nim", "triangle"}, form.Game) {
		names = names[:min(len(names), 4)] // a search with no memory is slow
	}
	t := table{vertices: map[string]int{}, edges: map[string]int{}, path: names[random.IntN(len(names))]}
	form.Start = t.path
	for i, v := range names {
		t.vertices[v] = 1 + random.IntN(2)
		if form.Game == "vertex-nim" {
			form.Weights += fmt.Sprint(t.vertices[v], " ")
		} else {
			t.vertices[v] = random.IntN(6)
			form.Numbers += fmt.Sprint(t.vertices[v], " ")
		}
		if random.IntN(2) == 0 {
			t.odd += v + " "
			form.Odd = t.odd
		}
		form.Graph += v + ", "
		for j, w := range names {
			needed := j == (i+1)%len(names) && (i == 0 || form.Game == "parity")
			if family.Arrows && (needed || random.IntN(4) == 0) {
				form.Graph, t.edges[v+w] = form.Graph+v+w+", ", 0
			} else if !family.Arrows && i < j && (needed || random.IntN(5) < 3) {
				weight, spelled := 0, ""
				if form.Game == "edge-nim" {
					weight = 1 + random.IntN(2)
					spelled = fmt.Sprint(weight)
				}
				form.Graph, t.edges[v+w], t.edges[w+v] = form.Graph+v+w+spelled+", ", weight, weight
			}
		}
	}
	return form, t
}

func TestEveryGameThatEndsAgreesWithANaiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, family := range graphgame.Families {
		for range 25 {
			if form, naive := randomGame(random, family); form.Game != "loops" {
				playAtRandom(t, random, read(t, form), naive)
			}
		}
	}
	// On four points the triangle race is always drawn, so this one is followed from its third move.
	game, naive := read(t, graphgame.Form{Game: "triangle", Graph: "complete:5"}), table{vertices: map[string]int{}, edges: map[string]int{}}
	for _, edge := range strings.Fields("AB AC AD AE BC BD BE CD CE DE") {
		naive.vertices[edge[:1]], naive.vertices[edge[1:]], naive.edges[edge], naive.edges[edge[1:]+edge[:1]] = 0, 0, 0, 0
	}
	for _, edge := range []string{"AB", "CD", "AC", "BC"} {
		options := game.Options(game.Start)
		game.Start = options[slices.IndexFunc(options, func(o graphgame.Option) bool { return game.Name(o.Move) == edge })].To
		naive = naive.moves("triangle")[edge]
	}
	playAtRandom(t, random, game, naive)
}

// playAtRandom compares the moves, the answer and the computer's reply at every turn of one game.
func playAtRandom(t *testing.T, random *rand.Rand, game *graphgame.Game, naive table) {
	t.Helper()
	name := game.Example.Game
	for p := game.Start; ; {
		where := fmt.Sprintf("%+v at %+v", game.Form(), naive)
		verdict, want := game.Judge(p), naive.solve(name)
		got := verdict.Value
		if game.Answer == graphgame.Result || game.Answer == graphgame.Winner {
			got = int(verdict.Outcome) * (1 - 2*game.Mover(p, naive.played))
		}
		if got != want {
			t.Fatalf("%s: the answer is %d, want %d", where, got, want)
		}
		options, moves := game.Options(p), naive.moves(name)
		if len(options) != len(moves) {
			t.Fatalf("%s: %d moves, want %v", where, len(options), slices.Sorted(maps.Keys(moves)))
		}
		if len(options) == 0 {
			return
		}
		for _, o := range options {
			next, legal := moves[game.Name(o.Move)]
			if !legal {
				t.Fatalf("%s: %s is not a move", where, game.Name(o.Move))
			}
			best := next.solve(name) == want
			if game.Answer == graphgame.Grundy {
				best = want == 0 || next.solve(name) == 0
			}
			if o.Best != best {
				t.Fatalf("%s: %s is among the best: %t", where, game.Name(o.Move), o.Best)
			}
		}
		if reply := game.Reply(p); !reply.Best {
			t.Fatalf("%s: the computer plays %s", where, game.Name(reply.Move))
		}
		o := options[random.IntN(len(options))]
		p, naive = o.To, moves[game.Name(o.Move)]
	}
}

// forces reports whether the mover can win, or with win false must lose, within some moves.
func (t table) forces(v string, win bool, within int) bool {
	escapes := slices.ContainsFunc(t.neighbours(v), func(w string) bool { return (within > 0 && t.forces(w, !win, within-1)) == win })
	return escapes == win
}

func TestATokenOnArrowsAgreesWithASearchOfEveryShortGame(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 200 {
		form, naive := randomGame(random, graphgame.Find("loops"))
		game := read(t, form)
		places := game.Places()
		for v, place := range places {
			want := graphgame.Place{Outcome: graphgame.Draw, Moves: place.Moves, Next: place.Next}
			for within := game.Graph.Len(); within >= 0; within-- {
				if naive.forces(game.Graph.Names[v], true, within) {
					want.Outcome, want.Moves = graphgame.Win, within
				} else if naive.forces(game.Graph.Names[v], false, within) {
					want.Outcome, want.Moves = graphgame.Lose, within
				}
			}
			if place != want || place.Outcome != graphgame.Lose && places[place.Next].Outcome != -place.Outcome {
				t.Fatalf("%s from %s: got %+v, want %+v", form.Graph, game.Graph.Names[v], place, want)
			}
		}
	}
}

func TestWithNoCycleATokenOnArrowsAgreesWithMex(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 50 {
		graph := "AB"
		for range 14 {
			from := random.IntN(9)
			graph += fmt.Sprintf(" %c%c", 'A'+from, 'B'+from+random.IntN(9-from))
		}
		if got, want := verdict(t, "loops", graph).Outcome, verdict(t, "geography", graph).Outcome; got != want {
			t.Fatalf("%s: got %d, want %d", graph, got, want)
		}
	}
}

// strategies returns every way to fix an arrow from each of some vertices.
func (t table) strategies(vertices []string) []map[string]string {
	if len(vertices) == 0 {
		return []map[string]string{{}}
	}
	var all []map[string]string
	for _, rest := range t.strategies(vertices[1:]) {
		for _, to := range t.neighbours(vertices[0]) {
			rest[vertices[0]] = to
			all = append(all, maps.Clone(rest))
		}
	}
	return all
}

func TestAParityGameAgreesWithEveryPairOfFixedStrategies(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for range 150 {
		form, naive := randomGame(random, graphgame.Find("parity"))
		game := read(t, form)
		places, names := game.Places(), game.Graph.Names
		for start, place := range places {
			winner := place.Mover
			if place.Outcome == graphgame.Lose {
				winner = 1 - winner
			}
			if place.Mover != score(strings.Contains(naive.odd, names[start])) {
				t.Fatalf("%+v: %s has the wrong owner", form, names[start])
			}
			// Whatever else is fixed, the side that is said to win does so by the choices given.
			for _, fixed := range naive.strategies(names) {
				for v, p := range places {
					if p.Mover == winner && p.Next != graphgame.None {
						fixed[names[v]] = names[p.Next]
					}
				}
				for naive.path = names[start]; naive.cycle() == ""; naive.path += fixed[naive.token()] {
					if _, exists := naive.edges[naive.token()+fixed[naive.token()]]; !exists {
						t.Fatalf("%+v: the choice at %s is no arrow", form, naive.token())
					}
				}
				if naive.greatestOn(naive.cycle())%2 != winner {
					t.Fatalf("%+v: side %d is said to win from %s, but loses by %s", form, winner, names[start], naive.path)
				}
			}
		}
	}
}
