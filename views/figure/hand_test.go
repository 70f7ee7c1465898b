package figure_test

import (
	"testing"

	"lastcoin/internal/words"
	"lastcoin/views/chart"
	"lastcoin/views/figure"
)

func TestThePenWritesLatinLargerThanPrintAndArabicSmaller(t *testing.T) {
	const width, height, size = 140, 64, 50
	book := words.Stock(words.Game{})
	if pen, printed := figure.Write(book, "armadilha", width, height, size), chart.Fit("armadilha", width, height, size); pen.Size <= printed.Size {
		t.Errorf("a long word is written at %d, and printed at %d", pen.Size, printed.Size)
	}
	if pen := figure.Write(book, "فخ", width, height, size); pen.Size >= size {
		t.Errorf("Arabic is written at %d", pen.Size)
	}
}
