package i18n

import (
	"bytes"
	"embed"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/chai2010/gettext-go/po"
)

//go:embed languages
var files embed.FS

// translated returns a language for each PO file, which is read only when that language is first used.
func translated() (all []*Language) {
	names, _ := fs.Glob(files, "languages/*.po") // the pattern is valid
	for _, name := range names {
		texts := sync.OnceValue(func() catalogue {
			data, _ := files.ReadFile(name) // it was just listed
			c, err := parseCatalogue(data)
			if err != nil {
				panic(name + ": " + err.Error()) // the file is part of the program
			}
			return c
		})
		all = append(all, NewLanguage(strings.TrimSuffix(path.Base(name), ".po"), func(s Source) string { return texts().Approved(s) }))
	}
	return all
}

// A catalogue is one language's translations.
type catalogue map[Source]translation

type translation struct {
	Text  string
	Fuzzy bool // Poedit's "Needs work" and Weblate's "Needs editing"
}

// parseCatalogue reads a PO file, with or without the byte-order mark that Windows editors add.
func parseCatalogue(data []byte) (catalogue, error) {
	file, err := po.Load(bytes.TrimPrefix(data, []byte("\ufeff")))
	if err != nil {
		return nil, err
	}
	c := make(catalogue, len(file.Messages))
	for _, m := range file.Messages {
		c[Source{m.MsgContext, m.MsgId}] = translation{m.MsgStr, m.GetFuzzy()}
	}
	return c, nil
}

// Approved returns a text's translation, or "" if there is none or it still needs work.
func (c catalogue) Approved(s Source) string {
	if t := c[s]; !t.Fuzzy {
		return t.Text
	}
	return ""
}
