"""Small questions about syntax trees, and small edits to them."""

import ast
from collections.abc import Callable, Iterator
from typing import TypeGuard, TypeVar

Function = ast.FunctionDef | ast.AsyncFunctionDef
Definition = Function | ast.ClassDef
ImportStatement = ast.Import | ast.ImportFrom
Try = ast.Try | ast.TryStar
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
Loop = ast.For | ast.AsyncFor | ast.While

Node = TypeVar("Node", bound=ast.AST)


def is_dunder(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


def is_private(name: str) -> bool:
    """Whether a class body would mangle this name."""
    return name.startswith("__") and not name.endswith("__")


def text_of(node: ast.AST | None) -> str | None:
    """The value of a string literal."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value
    return None


def is_load(node: ast.AST) -> bool:
    """Whether this is a name, attribute or the like that is read, and not a target."""
    return isinstance(getattr(node, "ctx", None), ast.Load)


def is_docstring(statement: ast.stmt) -> TypeGuard[ast.Expr]:
    return isinstance(statement, ast.Expr) and text_of(statement.value) is not None


def parameters(arguments: ast.arguments) -> list[ast.arg]:
    every = *arguments.posonlyargs, *arguments.args, arguments.vararg, *arguments.kwonlyargs
    return [parameter for parameter in (*every, arguments.kwarg) if parameter]


def defaults(arguments: ast.arguments) -> list[ast.expr]:
    return [value for value in (*arguments.defaults, *arguments.kw_defaults) if value]


def annotations(function: Function) -> list[ast.expr]:
    every = *(parameter.annotation for parameter in parameters(function.args)), function.returns
    return [annotation for annotation in every if annotation]


def blocks(node: ast.AST) -> Iterator[list[ast.stmt]]:
    """The lists of statements directly inside a statement or a module, in source order."""
    if isinstance(body := getattr(node, "body", None), list):
        yield body
    for clause in (*getattr(node, "handlers", ()), *getattr(node, "cases", ())):
        yield clause.body
    for name in "orelse", "finalbody":
        if block := getattr(node, name, None):
            yield block


def statements(node: ast.AST) -> Iterator[ast.stmt]:
    """Every statement inside a node, at any depth, in source order."""
    pending = [statement for block in blocks(node) for statement in block][::-1]
    while pending:
        statement = pending.pop()
        yield statement
        pending += [inner for block in blocks(statement) for inner in block][::-1]


def rewrite_statements(node: ast.AST, rewrite: Callable[[ast.stmt], list[ast.stmt]]) -> None:
    """Replace each statement under `node`, innermost first. A block that must exist gets `pass`."""
    for block in list(blocks(node)):
        before = list(block)
        for statement in before:
            rewrite_statements(statement, rewrite)
        block[:] = [new for statement in before for new in rewrite(statement)]
        optional = isinstance(node, ast.Module) or block is getattr(node, "orelse", None)
        if before and not block and not optional:
            block.append(ast.copy_location(ast.Pass(), before[0]))


def replace_child(parent: ast.AST, old: ast.AST, new: ast.AST) -> None:
    for name, value in ast.iter_fields(parent):
        if value is old:
            setattr(parent, name, new)
        elif isinstance(value, list) and old in value:
            value[value.index(old)] = new


def located(node: Node, origin: ast.AST) -> Node:
    """Give a new tree the position of the code that it replaces."""
    for inner in ast.walk(node):
        if not getattr(inner, "lineno", 0):
            ast.copy_location(inner, origin)
    return node


def template(text: str) -> list[ast.stmt]:
    """Parse code of the bundler's own. It gets no position, since no source file holds it."""
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if hasattr(node, "lineno"):
            vars(node).update(lineno=0, end_lineno=0)
    return tree.body


def ignoring(error: str, statement: ast.stmt) -> ast.stmt:
    guard = template(f"try: pass\nexcept {error}: pass")[0]
    vars(guard)["body"] = [statement]
    return located(guard, statement)


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def assign(name: str, value: ast.expr) -> ast.Assign:
    return ast.Assign([ast.Name(name, ast.Store())], value, lineno=0)


def literal(value: str | int | float | bool | None) -> ast.expr:
    """A constant as the parser would give it, with a sign as an operator."""
    if isinstance(value, int | float) and repr(value).startswith("-"):
        return ast.UnaryOp(ast.USub(), ast.Constant(-value))
    return ast.Constant(value)
