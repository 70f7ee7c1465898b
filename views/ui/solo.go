package ui

import (
	"fmt"

	"lastcoin/internal/nim"
)

// SoloPath returns the path at which anyone can play v against the computer.
func SoloPath(v nim.Variant) string {
	switch v {
	case nim.Coins:
		return "/solo"
	case nim.Flags:
		return "/solo?rules=flags"
	}
	last := "loses"
	if v.LastWins {
		last = "wins"
	}
	return fmt.Sprintf("/solo?rules=custom&max=%d&last=%s&start=%d", v.MaxTake, last, v.Start)
}
