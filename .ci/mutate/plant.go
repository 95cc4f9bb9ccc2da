package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// fault is one operator put in the place of another.
type fault struct {
	id       int // from 1
	file     *source
	at       token.Position
	from, to token.Token
	switched bool // at run time; any other, such as one in a constant's declaration, needs its own build
	outcome  outcome
}

func (f *fault) String() string {
	return fmt.Sprintf("%s:%d:%d: %s to %s", f.file.path, f.at.Line, f.at.Column, f.from, f.to)
}

// alone is the fault's file with no other change. The spaces keep a-+b from becoming a++b.
func (f *fault) alone() string {
	return f.file.text[:f.at.Offset] + " " + f.to.String() + " " + f.file.text[f.at.Offset+len(f.from.String()):]
}

// swap is a fault, and the function of the package fault that can switch it on.
type swap struct {
	to       token.Token
	function string
}

var (
	negations = map[token.Token]token.Token{
		token.EQL: token.NEQ, token.NEQ: token.EQL,
		token.LSS: token.GEQ, token.GEQ: token.LSS,
		token.GTR: token.LEQ, token.LEQ: token.GTR,
	}
	boundaries = map[token.Token]swap{
		token.LSS: {token.LEQ, "Less"}, token.LEQ: {token.LSS, "AtMost"},
		token.GTR: {token.GEQ, "More"}, token.GEQ: {token.GTR, "AtLeast"},
	}
	arithmetic = map[token.Token]swap{
		token.ADD: {token.SUB, "Plus"}, token.SUB: {token.ADD, "Minus"},
		token.MUL: {token.QUO, "Times"}, token.QUO: {token.MUL, "Over"}, token.REM: {token.MUL, "Rest"},
	}
	counts = map[token.Token]token.Token{token.INC: token.DEC, token.DEC: token.INC}
)

// planter rewrites files so that each holds all its faults, and lists them.
type planter struct {
	*source // the one being rewritten
	faults  []*fault
}

// plant returns the text of a file with a switch for each fault.
func (p *planter) plant(file *source) string {
	p.source = file
	head := p.between(file.tree.FileStart, file.tree.Name.End())
	body := p.within(file.tree, file.tree.Name.End(), file.tree.FileEnd, false)
	return head + fmt.Sprintf("; import _fault %q", module+"/"+switches) + body + "\nvar _ = _fault.On\n"
}

// within rewrites the children of a node, and copies the text around them.
func (p *planter) within(node ast.Node, from, to token.Pos, fixed bool) string {
	var out strings.Builder
	ast.Inspect(node, func(child ast.Node) bool {
		if child == node || child == nil {
			return true
		}
		if !isPlanted(child) && !p.needsConstants(child) {
			return true
		}
		out.WriteString(p.between(from, child.Pos()) + p.rewrite(child, fixed || p.needsConstants(node)))
		from = child.End()
		return false
	})
	return out.String() + p.between(from, to)
}

func isPlanted(node ast.Node) bool {
	switch node.(type) {
	case *ast.BinaryExpr, *ast.UnaryExpr, *ast.IncDecStmt:
		return true
	}
	return false
}

// needsConstants reports whether what is inside a node must be known to the compiler.
func (p *planter) needsConstants(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.GenDecl:
		return node.Tok == token.CONST
	case *ast.ArrayType:
		return true
	case *ast.KeyValueExpr: // an index in an array
		return isPlanted(node.Key) && p.info.Types[node.Key].Value != nil
	case *ast.BinaryExpr, *ast.UnaryExpr:
		return p.info.Types[node.(ast.Expr)].Value != nil
	}
	return false
}

// rewrite lists a node's faults, and puts in their switches unless the node is fixed at compile time.
func (p *planter) rewrite(node ast.Node, fixed bool) string {
	switch node := node.(type) {
	case *ast.IncDecStmt:
		id, x := p.add(node.TokPos, node.Tok, counts[node.Tok], true), p.rewrite(node.X, false)
		return fmt.Sprintf("func() { if _fault.On(%d) { %s%s } else { %s%s } }()", id, x, counts[node.Tok], x, node.Tok)
	case *ast.UnaryExpr:
		if (node.Op == token.ADD || node.Op == token.SUB) && p.canCalculate(node, node.OpPos, node.Op, fixed) {
			return p.calculate(node, node.OpPos, node.Op, "0", p.rewrite(node.X, p.needsConstants(node)))
		}
	case *ast.BinaryExpr:
		inner := p.needsConstants(node)
		if _, compares := negations[node.Op]; compares {
			return p.compare(node, fixed || inner)
		}
		if _, calculates := arithmetic[node.Op]; calculates && p.canCalculate(node, node.OpPos, node.Op, fixed) {
			return p.calculate(node, node.OpPos, node.Op, p.rewrite(node.X, inner), p.rewrite(node.Y, inner))
		}
	}
	return p.within(node, node.Pos(), node.End(), fixed)
}

func (p *planter) compare(node *ast.BinaryExpr, fixed bool) string {
	x, y := p.rewrite(node.X, fixed), p.rewrite(node.Y, fixed)
	written := fmt.Sprintf("%s %s %s", x, node.Op, y)
	if boundary, ordered := boundaries[node.Op]; ordered {
		if id := p.add(node.OpPos, node.Op, boundary.to, !fixed); !fixed {
			written = fmt.Sprintf("_fault.%s(%d, %s, %s)", boundary.function, id, x, y)
		}
	}
	if id := p.add(node.OpPos, node.Op, negations[node.Op], !fixed); !fixed {
		return fmt.Sprintf("((%s) != _fault.On(%d))", written, id)
	}
	return written
}

// canCalculate reports whether a call can stand for some arithmetic. If not, it lists the fault for a build of its own.
func (p *planter) canCalculate(node ast.Expr, at token.Pos, op token.Token, fixed bool) bool {
	value := p.info.Types[node]
	basic, isBasic := value.Type.Underlying().(*types.Basic)
	switch {
	case isBasic && basic.Info()&types.IsString != 0:
		return false // strings cannot be subtracted
	case fixed, !isBasic, basic.Info()&(types.IsComplex|types.IsUntyped) != 0, value.Value != nil && p.typeArgument(node) == "":
		p.add(at, op, arithmetic[op].to, false)
		return false
	}
	return true
}

func (p *planter) calculate(node ast.Expr, at token.Pos, op token.Token, x, y string) string {
	id := p.add(at, op, arithmetic[op].to, true)
	return fmt.Sprintf("_fault.%s%s(%d, %s, %s)", arithmetic[op].function, p.typeArgument(node), id, x, y)
}

// typeArgument is an expression's type in brackets, or "" if the type has no name at that place.
func (p *planter) typeArgument(node ast.Expr) string {
	want := p.info.TypeOf(node)
	name := types.TypeString(want, func(other *types.Package) string {
		if other == p.pkg {
			return ""
		}
		return other.Name()
	})
	if got, err := types.Eval(p.positions, p.pkg, node.Pos(), name); err != nil || !got.IsType() || !types.Identical(got.Type, want) {
		return ""
	}
	return "[" + name + "]"
}

func (p *planter) add(at token.Pos, from, to token.Token, switched bool) (id int) {
	id = len(p.faults) + 1
	p.faults = append(p.faults, &fault{id: id, file: p.source, at: p.positions.Position(at), from: from, to: to, switched: switched})
	return id
}

// inOrder lists the faults as they stand in the files.
func (p *planter) inOrder() []*fault {
	return slices.SortedStableFunc(slices.Values(p.faults), func(a, b *fault) int {
		return cmp.Or(cmp.Compare(a.file.path, b.file.path), a.at.Offset-b.at.Offset)
	})
}
