package java

import (
	"cmp"
	"fmt"
	"slices"

	"gridstep/engine/internal/syntax"
)

// method is a function while it gets its probes.
type method struct {
	*rewriter
	function *syntax.Function
	frame    string // the name of its local GridstepFrame
	start    int    // the token after which its probes begin
	hasThis  bool
	scope    []local // by slot
	targets  []breakTarget
}

// breakTarget is a loop, a switch or a labelled statement that we are in.
type breakTarget struct {
	labels []string
	kind   syntax.Kind
}

// probeFunction wraps a body in try, since only a finally can run at each of its ends.
func (r *rewriter) probeFunction(function *syntax.Function, around []*method) *method {
	m := &method{rewriter: r, function: function, frame: fmt.Sprintf("$frame%d", function.From), start: function.To}
	m.hasThis = function.Name != "static" && !r.Has(function.Type, "static")
	if function.IsLambda {
		m.hasThis = len(around) > 0 && around[len(around)-1].hasThis && around[len(around)-1].start < function.From
	}
	body := function.Body
	if body == nil || body.Kind != syntax.Block || function.IsLambda && !r.rich {
		return m
	}
	statements := body.List
	switch slices.IndexFunc(statements, m.callsConstructor) {
	case -1:
		m.start = body.From
	case 0:
		m.start, statements = statements[0].To-1, statements[1:]
	default: // no try may stand around it
		return m
	}

	probes := ""
	if m.hasThis {
		probes = m.declare("this", true)
	}
	for _, param := range function.Params {
		probes += m.declare(param.Declarators[0].Name, true)
	}
	name := cmp.Or(function.Name, "lambda")
	r.after[m.start] += fmt.Sprintf(`final %s %s=new %[1]s("%[3]s",%d);try{%[2]s%[5]s.entered();`, frameClass, m.frame, name, function.Line, probes)
	m.list(statements)
	r.before[body.To-1] += fmt.Sprintf("}catch(final java.lang.Throwable %s$){%[1]s.threw(%[1]s$);throw %[1]s$;}finally{%[1]s.leave();}", m.frame)
	return m
}

func (m *method) callsConstructor(s *syntax.Stmt) bool {
	open := m.Partner(s.To - 2)
	return s.Kind == syntax.Expression && m.Is(open, "(") && m.Is(open-1, "this", "super")
}

func (m *method) list(statements []*syntax.Stmt) {
	outer := len(m.scope)
	for _, s := range statements {
		if s.Kind == syntax.Case { // a jump to it passes over the values of the block's variables
			for slot := outer; slot < len(m.scope); slot++ {
				m.scope[slot].hasValue = false
			}
		}
		m.statement(s)
	}
	m.scope = m.scope[:outer]
}

// branch gives a body braces, and probes of its own at the start.
func (m *method) branch(s *syntax.Stmt, probes string) {
	switch {
	case s == nil:
	case s.Kind == syntax.Block:
		m.after[s.From] += probes
		m.list(s.List)
	default:
		m.before[s.From] += "{" + probes
		m.list([]*syntax.Stmt{s})
		m.after[s.To-1] += "}"
	}
}

func (m *method) statement(s *syntax.Stmt) {
	first, target := s.From, breakTarget{} // nothing may come between a label and its loop
	for ; s.Kind == syntax.Label && s.Body != nil; s = s.Body {
		target.labels = append(target.labels, m.At(s.From).Text)
	}
	target.kind = s.Kind
	m.targets = append(m.targets, target)
	defer func() { m.targets = m.targets[:len(m.targets)-1] }()

	switch s.Kind {
	case syntax.Block:
		m.list(s.List)
	case syntax.Expression, syntax.Declare:
		m.simple(s, first)
	case syntax.Return:
		m.before[first] += m.at(s.Line, s.Expr) + ".runs();"
		m.expression(s.Expr, s.Lambdas)
	case syntax.Throw:
		m.before[first] += m.at(s.Line, s.Expr) + ";"
	case syntax.Break, syntax.Continue:
		m.before[first] += m.at(s.Line) + m.jump(s)
	case syntax.If:
		m.before[first] += m.at(s.Line, s.Cond) + ";"
		assigned := m.frame + m.expression(s.Cond, s.Lambdas)
		m.branch(s.Body, assigned+".held();")
		if m.branch(s.Else, assigned+".fell();"); s.Else == nil {
			m.after[s.To-1] += "else{" + assigned + ".fell();}"
		}
	case syntax.While, syntax.Do, syntax.For:
		m.loop(s, first)
	case syntax.ForEach:
		m.forEach(s, first)
	case syntax.Switch:
		m.choice(s, first)
	case syntax.Case:
		m.branch(s.Body, "")
	case syntax.Try:
		m.try(s, first)
	case syntax.Guarded:
		m.branch(s.Body, "")
	default: // nothing runs, or we cannot tell what
	}
}

func (m *method) simple(s *syntax.Stmt, first int) {
	m.before[first] += m.at(s.Line, s.Span) + ";"
	probes := ""
	if m.Join(syntax.Span{From: max(s.From, s.To-5), To: s.To}, "") == ".start();" {
		m.before[first] += m.frame + ".startsThread();"
		probes = ".awaitThread()"
	}
	probes += m.effects(s)
	m.after[s.To-1] += m.frame + probes + ".ran();"
}

func (m *method) jump(s *syntax.Stmt) string {
	for _, target := range slices.Backward(m.targets) {
		isLeft := slices.Contains(target.labels, m.Text(s.Expr))
		if s.Expr.IsEmpty() {
			isLeft = slices.Contains([]syntax.Kind{syntax.For, syntax.ForEach, syntax.While, syntax.Do, syntax.Switch}, target.kind)
		}
		if isLeft && target.kind == syntax.ForEach && s.Kind == syntax.Break {
			return ".breaks();"
		} else if isLeft {
			break
		}
	}
	return ".ran();"
}

// loop puts the steps into the condition. Each probe there is joined to a constant, so that javac
// still knows which variables have a value when the test holds, and when it falls.
func (m *method) loop(s *syntax.Stmt, first int) {
	outer, line, counters := len(m.scope), s.Line, ""
	m.before[first] += m.at(line, s.Head) + ";"
	if s.Kind == syntax.Do {
		line = m.At(s.Head.From - 2).Line
	}
	if s.Init != nil && s.Init.Kind == syntax.Expression {
		m.before[s.Init.To-1] += "," + m.frame + m.effects(s.Init) + ".go()"
	} else if s.Init != nil {
		counters = m.effects(s.Init)
	}
	if !s.Post.IsEmpty() {
		m.before[s.Post.From] += m.at(line, s.Post) + ","
		m.before[s.Post.To] += "," + m.frame + m.expression(s.Post, s.Lambdas) + ".go()"
	}
	begin := m.at(line, s.Cond) + counters
	if m.rich && !m.mayBeConstant(s.Cond) && !m.Has(s.Cond, "instanceof") {
		m.after[s.Cond.From-1] += "(" + begin + ".go()||true)&&("
		assigned := m.frame + m.expression(s.Cond, s.Lambdas)
		m.before[s.Cond.To] += ")&&(" + assigned + ".held()||true)||" + assigned + ".fell()&&false"
		m.branch(s.Body, "")
	} else if s.Kind == syntax.Do {
		m.branch(s.Body, m.at(s.Line, s.Cond)+".ran();")
	} else {
		m.branch(s.Body, begin+m.expression(s.Cond, s.Lambdas)+".held();")
	}
	m.scope = m.scope[:outer]
}

func (m *method) forEach(s *syntax.Stmt, first int) {
	outer, again := len(m.scope), m.at(s.Line)
	m.before[first] += m.at(s.Line, s.Expr) + ";"
	probes := m.expression(s.Expr, s.Lambdas)
	if s.Decl != nil && len(s.Decl.Declarators) == 1 {
		probes += m.declare(s.Decl.Declarators[0].Name, true)
	}
	m.branch(s.Body, again+probes+".held();")
	m.scope = m.scope[:outer]
	m.after[s.To-1] += again + ".ranOut();"
}

func (m *method) choice(s *syntax.Stmt, first int) {
	m.before[first] += m.at(s.Line, s.Cond) + ".runs();"
	assigned := m.expression(s.Cond, s.Lambdas)
	for _, label := range s.Body.List {
		if label.Kind == syntax.Case && label.Body == nil && assigned != "" {
			m.after[label.To-1] += m.frame + assigned + ";"
		} else if label.Kind == syntax.Case && assigned != "" {
			m.before[label.Body.From] += "{" + m.frame + assigned + ";"
			defer func() { m.after[label.To-1] += "}" }()
		}
	}
	m.list(s.Body.List)
}

func (m *method) try(s *syntax.Stmt, first int) {
	outer, probes := len(m.scope), ""
	if !s.Head.IsEmpty() {
		m.before[first] += m.at(s.Line, s.Head) + ";"
		for rest := s.Head; !rest.IsEmpty(); rest.From = m.Find(rest, ";") + 1 {
			if equals := m.Find(rest, "=", ";"); m.Is(equals, "=") {
				probes += m.declare(m.At(equals-1).Text, true)
			}
		}
		probes = m.frame + probes + ".ran();"
	}
	m.branch(s.Body, probes)
	m.scope = m.scope[:outer]
	for _, handler := range s.List {
		probes = ""
		if m.Is(handler.From, "catch") { // the exception may have cut a statement in half
			probes = fmt.Sprintf("%s.caught().busyAt(%d,%d)%s.ran();", m.frame, handler.Line, outer, m.allValues())
		}
		m.branch(handler.Body, probes)
	}
}
