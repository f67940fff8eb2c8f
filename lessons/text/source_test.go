package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// keysIn returns the expressions directly under a node that stand where a key belongs.
func keysIn(node ast.Node) []ast.Expr {
	var keys []ast.Expr
	switch node := node.(type) {
	case *ast.CallExpr:
		name, _ := node.Fun.(*ast.Ident)
		if selector, ok := node.Fun.(*ast.SelectorExpr); ok {
			name = selector.Sel
		}
		if name != nil && (name.Name == "Msg" || name.Name == "T") && len(node.Args) > 0 {
			keys = node.Args[:1]
		}
	case *ast.CompositeLit:
		if kind, ok := node.Type.(*ast.SelectorExpr); !ok || kind.Sel.Name != "Command" {
			break
		}
		for _, element := range node.Elts {
			if field, ok := element.(*ast.KeyValueExpr); ok && slices.Contains([]string{"Title", "Toolbar"}, field.Key.(*ast.Ident).Name) {
				keys = append(keys, field.Value)
			}
		}
	}
	return keys
}

func TestEveryLiteralKeyInTheSourceExists(t *testing.T) {
	english, files, checked := catalogue(t, English), token.NewFileSet(), 0
	check := func(node ast.Node) bool {
		keys := keysIn(node)
		// Titles also reach their commands through helpers.
		if literal, ok := node.(*ast.BasicLit); ok && strings.HasPrefix(literal.Value, `"command.`) && literal.Value != `"command.zoom"` {
			keys = append(keys, literal)
		}
		for _, expr := range keys {
			if literal, ok := expr.(*ast.BasicLit); ok {
				checked++
				key, _ := strconv.Unquote(literal.Value)
				if _, found := english[key]; !found && key != "" {
					t.Errorf("%s: the catalogue lacks %s", files.Position(literal.Pos()), key)
				}
			}
		}
		return true
	}
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || entry.Name() == ".git"):
			return fs.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err == nil {
			ast.Inspect(file, check)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	if checked < 100 {
		t.Errorf("only %d keys were found in the source", checked)
	}
}
