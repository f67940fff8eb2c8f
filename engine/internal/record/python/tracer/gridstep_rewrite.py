"""Puts probes into the syntax tree of the student's program. Every node keeps its line."""

import ast
import re
import sys
from typing import Any, Iterator, List, Optional, Set

# The names through which the probes reach the tracer. Each function has a FRAME of its own.
FRAME, TRACER, CELLS, MANY_CELLS = "_gridstep_frame", "_gridstep", "_gridstep_cells", "_gridstep_many_cells"

# Built-in functions that change nothing and print nothing.
HARMLESS = frozenset(
    "abs all any bin bool chr dict divmod enumerate float format frozenset hash id int isinstance len list max min "
    "ord pow range repr reversed round set slice sorted str sum super tuple type zip".split()
)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def load(name: str) -> ast.expr:
    return ast.Name(name, ast.Load())


def call(owner: str, method: str, *args: Any) -> ast.expr:
    nodes = [arg if isinstance(arg, ast.AST) else ast.Constant(arg) for arg in args]
    return ast.Call(ast.Attribute(load(owner), method, ast.Load()), nodes, [])


def probe(at: ast.AST, method: str, *args: Any) -> ast.stmt:
    return placed(ast.Expr(call(FRAME, method, *args)), at)


def placed(node: Any, at: Any) -> Any:
    node.lineno = node.end_lineno = at.lineno
    node.col_offset = node.end_col_offset = 0
    return node


def own_nodes(nodes: List[Any]) -> Iterator[Any]:
    """The nodes in the order of the source, without the insides of inner scopes."""
    for node in nodes:
        yield node
        if not isinstance(node, FUNCTIONS + COMPREHENSIONS + (ast.ClassDef, ast.Lambda)):
            yield from own_nodes(list(ast.iter_child_nodes(node)))


def bound_names(nodes: List[Any], context: type = ast.Store) -> List[str]:
    names = []
    for node in own_nodes(nodes):
        if isinstance(node, ast.Name) and isinstance(node.ctx, context):
            names.append(node.id)
        elif type(node).__name__ in ("MatchAs", "MatchStar", "MatchMapping"):
            names.append(getattr(node, "name", None) or getattr(node, "rest", None))
    return [name for name in names if name]


def parameters(args: ast.arguments) -> List[str]:
    listed = getattr(args, "posonlyargs", []) + args.args + [args.vararg] + args.kwonlyargs + [args.kwarg]
    return [arg.arg for arg in listed if arg]


def dotted(node: ast.expr) -> str:
    """The text of a or self.grid, and nothing for any other expression."""
    if isinstance(node, ast.Attribute):
        start = dotted(node.value)
        return start and start + "." + node.attr
    return node.id if isinstance(node, ast.Name) else ""


def is_text(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and type(node.value).__name__ in ("Str", "Constant")


class Scope:
    def __init__(self, function: Any, outer: Optional["Scope"], key: int) -> None:
        self.outer, self.key = outer, key
        body = function.body if function else []
        nodes = list(own_nodes(body))
        self.globals = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
        shared = {name for node in nodes if isinstance(node, ast.Nonlocal) for name in node.names}
        self.locals = set(bound_names(body) + (parameters(function.args) if function else [])) - self.globals - shared
        self.has_finally = any(getattr(node, "finalbody", None) for node in nodes)

    def owner(self, name: str) -> int:
        """The key of the function that has the variable, or 0 for the module."""
        if name in self.locals:
            return self.key
        return self.outer.owner(name) if self.outer and name not in self.globals else 0


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        self.scope = Scope(None, None, 0)
        self.functions = 0
        self.unseen: List[Set[str]] = []  # the variables of the comprehensions and lambdas that we are in
        self.in_lambda = False
        rebound, defined = set(), set()
        for node in ast.walk(tree):
            if isinstance(node, FUNCTIONS) and not node.decorator_list:
                defined.add(node.name)
            elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
                rebound.add(node.id)
            elif isinstance(node, ast.arg):
                rebound.add(node.arg)
            elif isinstance(node, ast.alias):
                rebound.add(node.asname or node.name)
        self.unwatched = (HARMLESS | defined) - rebound

    # Statements

    def block(self, statements: List[ast.stmt]) -> List[ast.stmt]:
        return [new for old in statements for new in self.statement(old)]

    def step(self, at: Any, kind: str, names: List[str]) -> List[ast.stmt]:
        """The probes that tell the new values of names, and then the step."""
        text = "%s %d\n" % (kind, at.lineno)
        if names and all(self.scope.owner(name) == self.scope.key for name in names):
            return [probe(at, "assign", name, load(name)) for name in names[:-1]] + [
                probe(at, "assign_and_step", names[-1], load(names[-1]), text)
            ]
        assigned = [probe(at, "assign_in", self.scope.owner(name), name, load(name)) for name in names]
        return assigned + [probe(at, "step", text)]

    def statement(self, node: Any) -> List[ast.stmt]:
        if isinstance(node, FUNCTIONS):
            return [self.function(node)]
        if isinstance(node, ast.ClassDef):
            self.methods(node)
            return [node, probe(node, "assign_in", self.scope.key, node.name, load(node.name))]
        if isinstance(node, (ast.Global, ast.Nonlocal)) or is_text(node) or type(node).__name__ == "TypeAlias":
            return [node]
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            return [node] if getattr(node, "module", "") == "__future__" else [node, probe(node, "imported")]
        if isinstance(node, (ast.Break, ast.Continue)):
            return self.step(node, "s", []) + [node]
        if isinstance(node, ast.Return):
            return self.leave(node)
        if hasattr(node, "body") or hasattr(node, "cases"):
            self.compound(node)
            return [node]
        if isinstance(node, ast.AnnAssign):
            if node.value is None:
                return [node]
            node.target, node.value = self.visit(node.target), self.visit(node.value)
            return [node] + self.step(node, "s", bound_names([node.target]))
        targets = [node.target] if isinstance(node, ast.AugAssign) else getattr(node, "targets", [])
        names = bound_names(targets)
        gone = [probe(node, "forget", self.scope.owner(name), name) for name in bound_names(targets, ast.Del)]
        return [self.generic_visit(node)] + gone + self.step(node, "s", names)

    def leave(self, node: ast.Return) -> List[ast.stmt]:
        method = "step" if self.scope.has_finally else "step_and_leave"
        text = "s %d\n" % node.lineno
        if node.value is None:
            return [probe(node, method, text), node]
        node.value = call(FRAME, method, text, self.visit(node.value))
        return [node]

    def compound(self, node: Any) -> None:
        if isinstance(node, (ast.If, ast.While, ast.For, ast.AsyncFor)):
            names = bound_names([node.target]) if hasattr(node, "target") else []
            for field in ("test", "target", "iter"):
                if hasattr(node, field):
                    setattr(node, field, self.visit(getattr(node, field)))
            node.body = self.step(node, "t", names) + self.block(node.body)
            node.orelse = self.step(node, "f", []) + self.block(node.orelse)
        elif isinstance(node, (ast.With, ast.AsyncWith)):
            names = bound_names([item.optional_vars for item in node.items if item.optional_vars])
            node.items = [self.visit(item) for item in node.items]
            node.body = self.step(node, "s", names) + self.block(node.body)
        elif hasattr(node, "cases"):
            node.subject = self.visit(node.subject)
            for case in node.cases:
                case.guard = case.guard and self.visit(case.guard)
                case.body = self.step(case.pattern, "t", bound_names([case.pattern])) + self.block(case.body)
        else:
            node.body, node.orelse, node.finalbody = map(self.block, (node.body, node.orelse, node.finalbody))
            for handler in node.handlers:
                handler.body = [probe(handler, "recover")] + self.step(handler, "s", []) + self.block(handler.body)

    def methods(self, node: ast.ClassDef) -> None:
        """The statements of a class's own body make no steps."""
        for inner in own_nodes(node.body):
            if isinstance(inner, FUNCTIONS):
                self.function(inner)
            elif isinstance(inner, ast.ClassDef):
                self.methods(inner)

    def function(self, node: Any) -> ast.stmt:
        self.functions += 1
        scope = self.scope = Scope(node, self.scope, self.functions)
        docstring = node.body[:1] if is_text(node.body[0]) else []
        body = self.block(node.body[len(docstring) :])
        self.scope = scope.outer

        header = node
        if node.decorator_list and sys.version_info < (3, 8):  # which give the decorator's line
            header = placed(ast.Pass(), node)
            header.lineno = node.decorator_list[-1].lineno + 1
        names = parameters(node.args)
        about = (scope.key, node.name, "e %d\n" % header.lineno, tuple(names))
        enter = ast.Assign([ast.Name(FRAME, ast.Store())], call(TRACER, "enter", about, *map(load, names)))
        end = [probe(node, "leave")]
        body = [placed(ast.Try(body, [], [], end), node)] if scope.has_finally else body + end
        node.body = docstring + [placed(enter, header)] + body
        return node

    # Expressions

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        if not (isinstance(node.func, ast.Name) and node.func.id in self.unwatched):
            node.func = call(TRACER, "watch", node.func)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        if isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)
        owner = self.chain(node.value, "w ") if isinstance(node.value, ast.Subscript) else self.visit(node.value)
        node.value = call(TRACER, "watch_fields", owner)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        return self.chain(node, "i ")

    def chain(self, node: ast.Subscript, event: str) -> ast.expr:
        """Turns a[i][j] into CELLS["i a", a, i, j], which can be read, assigned to and deleted alike."""
        start: Any = node
        indices: List[Any] = []
        while isinstance(start, ast.Subscript):
            indices.insert(0, self.index(start.slice))
            start = start.value
        name = dotted(start)
        if any(name.split(".")[0] in names for names in self.unseen):
            name = ""
        key = ast.Tuple([ast.Constant(name and event + name), self.visit(start)] + indices, ast.Load())
        node.value = load(MANY_CELLS if self.unseen else CELLS)
        node.slice = key if sys.version_info >= (3, 9) else ast.Index(key)
        return node

    def index(self, node: Any) -> ast.expr:
        if type(node).__name__ == "Index":
            return self.visit(node.value)
        if isinstance(node, ast.Slice):
            return call(TRACER, "span", *[part and self.visit(part) for part in (node.lower, node.upper, node.step)])
        if isinstance(node, ast.Tuple) or type(node).__name__ == "ExtSlice":
            return ast.Tuple([self.index(part) for part in getattr(node, "elts", None) or getattr(node, "dims", [])], ast.Load())
        return self.visit(node)

    def visit_NamedExpr(self, node: Any) -> ast.expr:
        node.value = self.visit(node.value)
        if self.in_lambda:
            return node
        return call(FRAME, "assign_in", self.scope.owner(node.target.id), node.target.id, node)

    def visit_Yield(self, node: Any) -> ast.expr:
        self.generic_visit(node)
        if self.unseen:
            return node
        node.value = call(FRAME, "pause", "s %d\n" % node.lineno, node.value)
        return call(FRAME, "resume", node)

    visit_YieldFrom = visit_Await = visit_Yield

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        was, self.in_lambda = self.in_lambda, True
        self.unseen.append(set(parameters(node.args)))
        node.body = self.visit(node.body)
        self.unseen.pop()
        self.in_lambda = was
        return node

    def visit_ListComp(self, node: Any) -> ast.expr:
        self.unseen.append(set(bound_names([loop.target for loop in node.generators])))
        self.generic_visit(node)
        self.unseen.pop()
        return node

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    def visit_Constant(self, node: ast.expr) -> ast.expr:
        return node


def compile_with_probes(source: bytes, filename: str) -> Any:
    try:
        tree = ast.parse(source, filename)
    except (SyntaxError, ValueError):  # an old code page with no coding line, which the plain build mends alike
        tree = ast.parse(re.sub("\ufffd+", "?", source.decode("utf-8", "replace")), filename)
    tree.body = Rewriter(tree).block(tree.body)
    return compile(ast.fix_missing_locations(tree), filename, "exec", dont_inherit=True)
