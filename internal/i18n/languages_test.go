package i18n_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lastcoin/internal/i18n"
)

var rewrite = flag.Bool("rewrite", false, "give each language's file exactly the messages that the source has now")

func TestEveryLanguageHasEveryMessagePlaceholderAndPluralForm(t *testing.T) {
	messages := extract(t)
	for _, m := range messages {
		if err := check(m, m.Text, i18n.English); err != nil {
			t.Errorf("%s: %q %v", m.where, m.Text, err)
		}
	}
	paths, _ := filepath.Glob("languages/*.po")
	for _, path := range paths {
		code := strings.TrimSuffix(filepath.Base(path), ".po")
		t.Run(code, func(t *testing.T) {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			translations, err := i18n.ParseCatalogue(data)
			if err != nil {
				t.Fatal(err)
			}
			if *rewrite {
				write(t, path, code, messages, translations)
			}
			language := i18n.NewLanguage(code, nil)
			for _, m := range messages {
				if translation := translations[m.Source]; translation.Fuzzy {
					t.Errorf("%q is marked fuzzy, so it would be shown in English", m.Text)
				} else if err := check(m, translation.Text, language); err != nil {
					t.Errorf("%q %v", m.Text, err)
				}
				delete(translations, m.Source)
			}
			for source := range translations {
				t.Errorf("%q is no longer used: run this test with -rewrite", source.Text)
			}
		})
	}
}

func TestAFileIsReadAsTranslatorsToolsSaveIt(t *testing.T) {
	const saved = `msgid ""
msgstr "Language: de\n"

#, fuzzy, python-brace-format
#| msgid "Take one"
msgid "Take two"
msgstr "Nimm eine"

msgid "Next"
msgstr ""
"Wei"
"ter"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Weg"

msgid "Back"
msgstr "Zurück"
`
	for name, file := range map[string]string{"plain": saved, "Windows": "\ufeff" + strings.ReplaceAll(saved, "\n", "\r\n")} {
		read, err := i18n.ParseCatalogue([]byte(file))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		path := filepath.Join(t.TempDir(), "de.po")
		var messages []message
		for source := range read {
			messages = append(messages, message{Source: source, where: "here"})
		}
		write(t, path, "de", messages, read)
		data, _ := os.ReadFile(path)
		rewritten, _ := i18n.ParseCatalogue(data)
		for text, want := range map[string]string{"Take two": "", "Next": "Weiter", "Back": "Zurück", "Gone": ""} {
			if source := (i18n.Source{Text: text}); read.Approved(source) != want || rewritten[source] != read[source] {
				t.Errorf("%s: %q is read as %v and rewritten as %v, want %q", name, text, read[source], rewritten[source], want)
			}
		}
	}
}

// check returns what is wrong with a text for m in a language.
func check(m message, text string, language *i18n.Language) error {
	if text == "" {
		return errors.New("has no translation")
	}
	if strings.Count(text, "{") != strings.Count(text, "}") {
		return fmt.Errorf("has a brace with no partner in %q", text)
	}
	for slot := range i18n.Slots(text) {
		if !slices.Contains(m.params, slot.Name()) {
			return fmt.Errorf("has no placeholder {%s}", slot.Name())
		}
		if forms := slot.Forms(); forms != 0 && forms != language.Plurals() {
			return fmt.Errorf("needs %d forms in {%s}", language.Plurals(), slot)
		}
	}
	for slot := range i18n.Slots(m.Text) {
		if slot.Forms() == 0 && !slices.Contains(i18n.Params(text), slot.Name()) {
			return fmt.Errorf("lacks {%s} in %q", slot, text)
		}
	}
	return nil
}

// write keeps the source's order, so that a translator meets each page's messages together.
func write(t *testing.T, path, code string, messages []message, translations i18n.Catalogue) {
	var file strings.Builder
	fmt.Fprintf(&file, "msgid \"\"\nmsgstr \"\"\n\"Language: %s\\n\"\n\"Content-Type: text/plain; charset=UTF-8\\n\"\n", code)
	quoted := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`).Replace
	for _, m := range messages {
		fmt.Fprintf(&file, "\n#. %s\n", m.where)
		if translations[m.Source].Fuzzy {
			file.WriteString("#, fuzzy\n")
		}
		if m.Context != "" {
			fmt.Fprintf(&file, "msgctxt \"%s\"\n", m.Context)
		}
		fmt.Fprintf(&file, "msgid \"%s\"\nmsgstr \"%s\"\n", quoted(m.Text), quoted(translations[m.Source].Text))
	}
	if err := os.WriteFile(path, []byte(file.String()), 0o644); err != nil {
		t.Fatal(err)
	}
}
