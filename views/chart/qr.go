package chart

import (
	"fmt"
	"strings"

	qrcode "github.com/skip2/go-qrcode"
)

// QR is a QR code as one path, to be stroked one unit wide. Size includes the quiet zone.
type QR struct {
	Size int
	Path string
}

// NewQR encodes text.
func NewQR(text string) (QR, error) {
	code, err := qrcode.New(text, qrcode.Medium)
	if err != nil {
		return QR{}, fmt.Errorf("make a QR code: %w", err)
	}
	modules := code.Bitmap()
	var path strings.Builder
	for y, row := range modules {
		for x := 0; x < len(row); x++ {
			from := x
			for x < len(row) && row[x] {
				x++
			}
			if x > from {
				fmt.Fprintf(&path, "M%d %d.5h%d", from, y, x-from)
			}
		}
	}
	return QR{Size: len(modules), Path: path.String()}, nil
}
