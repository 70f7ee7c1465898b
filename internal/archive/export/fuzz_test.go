package export

import (
	"encoding/csv"
	"strings"
	"testing"

	"lastcoin/internal/words"
)

func FuzzText(f *testing.F) {
	for _, seed := range []string{"Year 9", `"=A1`, "a;=A1,+2", "3 mai", "007", "＝1", "VRAI"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		title := words.Tidy(typed)
		cell := text(title, Comma)
		read, err := csv.NewReader(strings.NewReader(cell)).Read()
		if err != nil || len(read) != 1 || strings.ReplaceAll(read[0], "'", "") != strings.ReplaceAll(title, "'", "") {
			t.Fatalf("%q is read back as %q, %v", title, read, err)
		}
		for part := range strings.SplitSeq(cell, ";") { // as a spreadsheet that expects semicolons would
			if strings.IndexAny(strings.TrimLeft(part, `" `), "=+-@") == 0 {
				t.Errorf("%q can become the formula %q", title, part)
			}
		}
	})
}
