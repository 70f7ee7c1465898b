package browser

import (
	"testing"

	"lastcoin/internal/e2e/chrome"
)

func TestMain(m *testing.M) { chrome.Main(m) }
