"""What a single node does, whichever globals turn out to be observable."""

import ast

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.shake.parts import runs_with_module

# Through these, code can reach what it neither names nor is given.
_REFLECTIVE_ATTRIBUTES = stdlib.names(
    "__builtins__ __closure__ __defaults__ __delattr__ __dict__ __globals__ __setattr__ "
    "__subclasses__ register"
)
_RECEIVES_CLASS = "__class_getitem__", "__init_subclass__", "__new__"


def does_work(program: Program, module: Module, node: ast.AST) -> bool:
    """Whether this node may take noticeable time."""
    if isinstance(node, ast.Call):  # `float("inf")` and the like are as good as literals.
        path = program.path_of(module, node.func)
        small = path in stdlib.IMMUTABLE_RESULTS or (path.startswith("builtins.") and not node.args)
        return not (small and all(isinstance(each, ast.Constant) for each in node.args))
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):  # As in `[0] * size`.
        return not all(
            isinstance(getattr(side, "value", None), int | float)
            for side in (node.left, node.right)
        )
    return isinstance(node, syntax.Loop | ast.comprehension)


def has_direct_effect(program: Program, module: Module, node: ast.AST) -> bool:
    """Whether this node has an effect by itself: it raises, imports or writes to shared state."""
    symbol = module.scopes.symbol_at.get(node)
    assigns_global = symbol and symbol.is_global and not syntax.is_load(node)
    if assigns_global and module.scopes.scope_at[node].outside_comprehensions.kind != "module":
        return True
    match node:
        case ast.Raise() | ast.Assert():
            return True
        case ast.Attribute(owner, name, context):
            return name in _REFLECTIVE_ATTRIBUTES or not (
                isinstance(context, ast.Load) or _is_local_object(module, owner)
            )
        case ast.Import() | ast.ImportFrom() if not runs_with_module(module, node):
            source = getattr(node, "module", None) or node.names[0].name
            if getattr(node, "level", 0) or not stdlib.is_pure_import(source):
                return True
            return not all(program.import_at(module, alias).is_external for alias in node.names)
        case ast.BinOp(_, ast.Div() | ast.FloorDiv() | ast.Mod(), ast.Constant(0)):
            return True
        case ast.Subscript(ast.List([]) | ast.Tuple([]) | ast.Dict([])):
            return True
        case ast.Call(ast.Name("int"), [ast.Constant(str(text))]):
            return not text.strip().lstrip("+-").isdigit()
    return False


def _is_local_object(module: Module, owner: ast.expr) -> bool:
    """Whether this is `self`, or a function just defined: never a global function or class."""
    symbol = module.scopes.symbol_at.get(owner)
    if symbol is None or symbol.scope.kind != "function" or len(symbol.bindings) != 1:
        return False
    binding, method = symbol.bindings[0], symbol.scope.node
    if isinstance(binding, syntax.Function):
        return not binding.decorator_list
    return (
        isinstance(method, syntax.Function)
        and module.scopes.scope_at[method].kind == "class"
        and method.name not in _RECEIVES_CLASS
        and all(isinstance(decorator, ast.Attribute) for decorator in method.decorator_list)
        and syntax.parameters(method.args)[:1] == [binding]
    )
