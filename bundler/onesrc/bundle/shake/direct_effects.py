"""What a single node does, whichever globals turn out to be observable."""

import ast

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.shake import known
from onesrc.bundle.shake.parts import runs_with_module

# These act only on their operands. Left out are `raise`, `assert`, and any syntax still to come.
_MODELLED = stdlib.names(
    "AnnAssign Assign AsyncFor AsyncFunctionDef AsyncWith AugAssign Await BinOp BoolOp Break Call "
    "ClassDef Compare Constant Continue Delete Dict DictComp ExceptHandler Expr For FormattedValue "
    "FunctionDef GeneratorExp Global If IfExp JoinedStr Lambda List ListComp Match MatchAs "
    "MatchMapping MatchOr MatchSequence MatchSingleton MatchStar MatchValue Name NamedExpr "
    "Nonlocal ParamSpec Pass Return Set SetComp Slice Starred Subscript Try TryStar Tuple TypeVar "
    "TypeVarTuple UnaryOp While With Yield YieldFrom alias arg arguments comprehension keyword "
    "match_case withitem"
)
_PUNCTUATION = ast.expr_context, ast.operator, ast.boolop, ast.cmpop, ast.unaryop
# Through any other special attribute, code may reach what it neither names nor is given.
_PLAIN_SPECIAL_ATTRIBUTES = stdlib.names(
    "__contains__ __doc__ __getitem__ __init__ __iter__ __len__ __name__ __next__ __qualname__"
)
# Frames lead to any global, and `register` tells every base of an abstract class.
_FAR_REACHING_ATTRIBUTES = stdlib.names("ag_frame cr_frame gi_frame register tb_frame")
_RECEIVES_CLASS = "__class_getitem__", "__init_subclass__", "__new__"


def has_direct_effect(program: Program, module: Module, node: ast.AST) -> bool:
    """False only if this node does nothing but work on its operands and bind its own variables."""
    if symbol := module.scopes.symbol_at.get(node):
        assigns_global = symbol.is_global and not syntax.is_load(node)
        if assigns_global and module.scopes.scope_at[node].outside_comprehensions.kind != "module":
            return True
        if isinstance(node, ast.alias) and symbol.scope.kind == "function":
            return len(symbol.bindings) > 1  # Uses of such a variable are not followed.
    if type(node).__name__ in _MODELLED:
        return False
    match node:
        case ast.Attribute(owner, name, context):
            stays_local = isinstance(context, ast.Load) or _is_local_object(module, owner)
            return _reaches_far(name) or not stays_local
        case ast.MatchClass(kwd_attrs=attributes):
            return any(map(_reaches_far, attributes))
        case ast.Import() | ast.ImportFrom():
            imports = (program.import_at(module, alias) for alias in node.names)
            return not runs_with_module(module, node) and not (
                _imports_only_pure_modules(node) and all(found.is_external for found in imports)
            )
    return not isinstance(node, _PUNCTUATION)


def _reaches_far(attribute: str) -> bool:
    if syntax.is_dunder(attribute):
        return attribute not in _PLAIN_SPECIAL_ATTRIBUTES
    return attribute in _FAR_REACHING_ATTRIBUTES


def _imports_only_pure_modules(node: syntax.ImportStatement) -> bool:
    """By the text alone, so that an import in a dead function loads no file."""
    if isinstance(node, ast.ImportFrom):
        return not node.level and known.is_pure_import(node.module or "")
    return all(known.is_pure_import(alias.name) for alias in node.names)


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
