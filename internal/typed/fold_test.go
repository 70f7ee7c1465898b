package typed_test

import (
	"testing"

	"lastcoin/internal/typed"
)

func TestEveryKeyboardTypesTheSame(t *testing.T) {
	for text, want := range map[string]string{
		"ＭＹ５６，\u3000ｘ":         "MY56, x",
		"٠٥٩ ۰۵۹ ०५९ 𝟘𝟝𝟡":      "059 059 059 059",
		"\u200f1\u200b2\ufeff": "12",
		"2² ½ Жé":              "2² ½ Жé",
	} {
		if got := typed.Fold(text); got != want {
			t.Errorf("Fold(%q) = %q, want %q", text, got, want)
		}
	}
}
