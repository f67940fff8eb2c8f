package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridstep/engine/internal/dev/strength/mutant"
)

// change is one mutant: a token of a program, and what stands in its place.
type change struct {
	File, Place, From, To string
}

// rivalNames is how many other variables may stand in for one: those declared last.
const rivalNames = 2

var comparisons = map[token.Token]struct {
	orders int
	rivals []token.Token
}{
	token.LSS: {mutant.Less, []token.Token{token.LEQ, token.GTR, token.NEQ}},
	token.LEQ: {mutant.Less | mutant.Equal, []token.Token{token.LSS, token.GEQ, token.EQL}},
	token.GTR: {mutant.Greater, []token.Token{token.GEQ, token.LSS, token.NEQ}},
	token.GEQ: {mutant.Greater | mutant.Equal, []token.Token{token.GTR, token.LEQ, token.EQL}},
	token.EQL: {mutant.Equal, []token.Token{token.NEQ, token.LEQ, token.GEQ}},
	token.NEQ: {mutant.Less | mutant.Greater, []token.Token{token.EQL, token.LSS, token.GTR}},
}

// rewriter turns programs into ones that hold all their mutants. A program imports nothing, and
// computes with int and bool alone.
type rewriter struct {
	changes []change

	positions *token.FileSet
	source    string
	scope     *types.Scope
	info      types.Info
}

func (w *rewriter) file(path string) (string, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	w.source, w.positions = string(source), token.NewFileSet()
	file, err := parser.ParseFile(w.positions, filepath.Base(path), source, 0)
	if err != nil {
		return "", err
	}
	w.info = types.Info{Uses: map[*ast.Ident]types.Object{}}
	checked, err := new(types.Config).Check("programs", w.positions, []*ast.File{file}, &w.info)
	if err != nil {
		return "", err
	}
	w.scope = checked.Scope()
	text := "package programs\n\nimport \"gridstep/engine/internal/dev/strength/mutant\"\n"
	for _, declaration := range file.Decls {
		text += "\n" + w.node(declaration) + "\n"
	}
	return text, nil
}

// add records a mutant, and returns its number.
func (w *rewriter) add(at token.Pos, from, to any) int {
	position := w.positions.Position(at)
	w.changes = append(w.changes, change{position.Filename, position.String(), fmt.Sprint(from), fmt.Sprint(to)})
	return len(w.changes) - 1
}

func (w *rewriter) between(from, to token.Pos) string {
	return w.source[w.positions.Position(from).Offset:w.positions.Position(to).Offset]
}

func (w *rewriter) node(node ast.Node) string {
	written := w.between(node.Pos(), node.End())
	switch n := node.(type) {
	case *ast.ArrayType:
		return written
	case *ast.BasicLit:
		return fmt.Sprintf("mutant.Either(%d, mutant.Either(%d, %s, %[3]s+1), %[3]s-1)",
			w.add(n.Pos(), written, written+"-1"), w.add(n.Pos(), written, written+"+1"), written)
	case *ast.Ident:
		return w.name(n)
	case *ast.BinaryExpr:
		return w.binary(n)
	case *ast.UnaryExpr:
		if n.Op == token.NOT {
			return fmt.Sprintf("mutant.Flip(%d, !%s)", w.add(n.Pos(), "!", "nothing"), w.node(n.X))
		}
	case *ast.IncDecStmt:
		return w.addTo(n.X, "1", n.TokPos, n.Tok, n.Tok == token.INC)
	case *ast.AssignStmt:
		return w.assignment(n)
	case *ast.BranchStmt:
		other := map[token.Token]token.Token{token.BREAK: token.CONTINUE, token.CONTINUE: token.BREAK}[n.Tok]
		return fmt.Sprintf("if mutant.Active == %d { %s }; %s", w.add(n.Pos(), n.Tok, other), other, n.Tok)
	case *ast.ForStmt, *ast.FuncDecl, *ast.FuncLit:
		return w.children(node, true)
	}
	return w.children(node, false)
}

// children rewrites what is inside a node. If counted, its body takes a step each time it runs.
func (w *rewriter) children(parent ast.Node, counted bool) string {
	var text strings.Builder
	done := parent.Pos()
	ast.Inspect(parent, func(child ast.Node) bool {
		if child == parent || child == nil {
			return true
		}
		if _, isSignature := child.(*ast.FuncType); isSignature {
			return false
		}
		inner := w.node(child)
		if _, isBody := child.(*ast.BlockStmt); isBody && counted {
			inner = "{ mutant.Step(); " + inner[1:]
		}
		text.WriteString(w.between(done, child.Pos()) + inner)
		done = child.End()
		return false
	})
	return text.String() + w.between(done, parent.End())
}

func (w *rewriter) name(n *ast.Ident) string {
	if n.Name == "true" || n.Name == "false" {
		return fmt.Sprintf("mutant.Flip(%d, %s)", w.add(n.Pos(), n.Name, n.Name == "false"), n.Name)
	}
	isNumber := func(object types.Object) bool {
		_, isVariable := object.(*types.Var)
		return isVariable && object.Type() == types.Typ[types.Int]
	}
	used, text := w.info.Uses[n], n.Name
	if !isNumber(used) {
		return text
	}
	var rivals []types.Object
	inner := w.scope.Innermost(n.Pos())
	for scope := inner; scope != nil; scope = scope.Parent() {
		for _, name := range scope.Names() {
			_, seen := inner.LookupParent(name, n.Pos())
			if seen == scope.Lookup(name) && seen != used && isNumber(seen) {
				rivals = append(rivals, seen)
			}
		}
	}
	slices.SortFunc(rivals, func(a, b types.Object) int { return int(b.Pos() - a.Pos()) })
	for _, rival := range rivals[:min(len(rivals), rivalNames)] {
		text = fmt.Sprintf("mutant.Either(%d, %s, %s)", w.add(n.Pos(), n.Name, rival.Name()), text, rival.Name())
	}
	return text
}

func (w *rewriter) binary(n *ast.BinaryExpr) string {
	x, y := w.node(n.X), w.node(n.Y)
	call := func(function string, other token.Token) string {
		return fmt.Sprintf("mutant.%s(%d, %s, %s)", function, w.add(n.OpPos, n.Op, other), x, y)
	}
	switch n.Op {
	case token.LAND, token.LOR:
		// Negating both sides and the result turns either into the other, and keeps the short cut.
		id := w.add(n.OpPos, n.Op, token.LAND+token.LOR-n.Op)
		return fmt.Sprintf("mutant.Flip(%d, mutant.Flip(%[1]d, %s) %s mutant.Flip(%[1]d, %[4]s))", id, x, n.Op, y)
	case token.ADD, token.SUB:
		return fmt.Sprintf("(%s %s mutant.Either(%d, 1, -1)*%s)", x, n.Op, w.add(n.OpPos, n.Op, token.ADD+token.SUB-n.Op), y)
	case token.MUL:
		return call("Times", token.ADD)
	case token.QUO:
		return call("Divide", token.REM)
	case token.REM:
		return call("Remainder", token.QUO)
	}
	orders := fmt.Sprint(comparisons[n.Op].orders)
	for _, rival := range comparisons[n.Op].rivals {
		orders = fmt.Sprintf("mutant.Either(%d, %s, %d)", w.add(n.OpPos, n.Op, rival), orders, comparisons[rival].orders)
	}
	return fmt.Sprintf("mutant.Compare(%s, %s, %s)", x, y, orders)
}

// target leaves a plain variable as it is, since a call cannot be assigned to.
func (w *rewriter) target(expression ast.Expr) string {
	if name, ok := expression.(*ast.Ident); ok {
		return name.Name
	}
	return w.node(expression)
}

func (w *rewriter) addTo(target ast.Expr, amount string, at token.Pos, written token.Token, adds bool) string {
	operator := map[bool]string{true: "+=", false: "-="}[adds]
	return fmt.Sprintf("%s %s mutant.Either(%d, 1, -1)*(%s)", w.target(target), operator, w.add(at, written, "its opposite"), amount)
}

func (w *rewriter) assignment(n *ast.AssignStmt) string {
	if n.Tok == token.ADD_ASSIGN || n.Tok == token.SUB_ASSIGN {
		return w.addTo(n.Lhs[0], w.node(n.Rhs[0]), n.TokPos, n.Tok, n.Tok == token.ADD_ASSIGN)
	}
	var targets, values []string
	for _, target := range n.Lhs {
		targets = append(targets, w.target(target))
	}
	for _, value := range n.Rhs {
		values = append(values, w.node(value))
	}
	return strings.Join(targets, ", ") + " " + n.Tok.String() + " " + strings.Join(values, ", ")
}
