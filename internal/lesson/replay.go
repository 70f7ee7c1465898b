package lesson

// Replay plays moves, written as [ParseMove] reads them, on a game that a URL holds.
// It stops at the first move that cannot be read or played.
func Replay[G interface{ Play(Move) (G, error) }](game G, moves []string) (G, error) {
	for _, text := range moves {
		m, err := ParseMove(text)
		if err != nil {
			return game, err
		}
		if game, err = game.Play(m); err != nil {
			return game, err
		}
	}
	return game, nil
}
