package i18n_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"lastcoin/internal/i18n"
	_ "lastcoin/internal/lesson/lessons" // each lesson defines its own phrases
	"lastcoin/internal/words"
)

// message is one text that translators are given.
type message struct {
	i18n.Source
	params []string // the placeholders that it may use
	where  string
}

// textArgument says which argument is the text, for each function that takes one.
var textArgument = map[string]int{"i18n.T": 1, "i18n.M": 0, "i18n.Error": 0, "ui.Rich": 0}

// extract lists the class's phrases, and then every message in the source. It fails the
// test for a text that is no constant, or that is not given a value for each placeholder.
func extract(t *testing.T) (all []message) {
	t.Helper()
	groups := map[words.Group]bool{}
	for _, entry := range words.Catalogue() {
		if !groups[entry.Group] {
			groups[entry.Group] = true
			all = append(all, message{entry.Group.Source(), nil, "A heading among the phrases that a teacher can reword"})
		}
		for _, source := range entry.Sources() {
			all = append(all, message{source, entry.Params, "The board or a phone: " + string(entry.Group)})
		}
	}
	const root = "../.."
	seen, files := map[string]bool{}, token.NewFileSet()
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != root && strings.ContainsAny(entry.Name()[:1], "._"):
			return filepath.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		where := strings.Replace(filepath.ToSlash(path)[len(root)+1:], "_templ.go", ".templ", 1)
		for node := range ast.Preorder(file) {
			if text := textOf(t, file, node, where); text != "" && !seen[text] {
				seen[text] = true
				all = append(all, message{i18n.Source{Text: text}, i18n.Params(text), where})
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// textOf returns "" unless node is a call that takes a text.
func textOf(t *testing.T, file *ast.File, node ast.Node, where string) string {
	call, isCall := node.(*ast.CallExpr)
	if !isCall {
		return ""
	}
	at, takesText := textArgument[nameOf(file, call.Fun)]
	if !takesText {
		return ""
	}
	text := constant(call.Args[at])
	switch values := len(call.Args) - at - 1; {
	case text == "":
		t.Errorf("%s: %s is given a text that is no constant", where, nameOf(file, call.Fun))
	case values != len(i18n.Params(text)):
		t.Errorf("%s: %q is given %d values", where, text, values)
	}
	return text
}

func nameOf(file *ast.File, function ast.Expr) string {
	switch function := function.(type) {
	case *ast.Ident:
		return file.Name.Name + "." + function.Name
	case *ast.SelectorExpr:
		if pkg, isName := function.X.(*ast.Ident); isName {
			return pkg.Name + "." + function.Sel.Name
		}
	}
	return ""
}

// constant returns the value of string literals joined by +, or else "".
func constant(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.BasicLit:
		text, _ := strconv.Unquote(expr.Value)
		return text
	case *ast.BinaryExpr:
		if left, right := constant(expr.X), constant(expr.Y); left != "" && right != "" {
			return left + right
		}
	}
	return ""
}
