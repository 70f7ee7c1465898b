package picture

import (
	"encoding/base64"
	"fmt"

	"github.com/a-h/templ"

	"lastcoin/internal/i18n"
	"lastcoin/internal/words"
	"lastcoin/static"
	"lastcoin/views/board"
)

var (
	figtree     = fontFaces("Figtree", "300 900", "figtree-latin-ext-wght", "figtree-latin-wght")
	caveat      = fontFaces("Caveat", "700", "caveat-latin-ext-700", "caveat-latin-700")
	patrickHand = fontFaces("Patrick Hand", "700", "patrick-hand-vietnamese-400", "patrick-hand-latin-ext-400", "patrick-hand-latin-400")
	arefRuqaa   = fontFaces("Aref Ruqaa", "700", "aref-ruqaa-arabic-700", "aref-ruqaa-latin-700")
)

func fontFaces(family, weights string, files ...string) (faces string) {
	for _, file := range files {
		faces += fmt.Sprintf("@font-face{font-family:%s;font-weight:%s;src:url(data:font/woff2;base64,%s)}",
			family, weights, base64.StdEncoding.EncodeToString(static.Content("fonts/"+file+"-normal.woff2")))
	}
	return faces
}

// sans returns the typefaces for all but the pen. Figtree is for Latin letters, and has only some of Vietnamese's.
func sans(book *words.Book) string {
	const standIns = "'Segoe UI', Arial, sans-serif"
	if book.Vietnamese() || book.Language().Script != i18n.Latin {
		return standIns
	}
	return "Figtree, " + standIns
}

// fonts embeds the typefaces for viewers that honour them. The pen's, which is large, comes only with the pen.
func fonts(v board.View, caption board.Caption) templ.Component {
	faces, hand := figtree, caveat
	switch script := v.Words.Language().Script; {
	case script == i18n.Arabic:
		faces, hand = "", arefRuqaa
	case script == i18n.Chinese:
		faces, hand = "", ""
	case v.Words.Vietnamese():
		faces, hand = "", patrickHand
	}
	if caption.Note != "" || v.Page == nil && v.Exhibit().Figure.Beats > 0 {
		faces += hand
	}
	return templ.Raw("<style>" + faces + "</style>")
}
