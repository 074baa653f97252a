"""All that is known of the program at one moment, and the questions that rewrites ask of it.

The answers stay true while rewrites only copy code and add variables through `new_variable`.
"""

import ast
from functools import cached_property

from onesrc.bundle.base import syntax
from onesrc.bundle.optimize.known.hazards import Hazard, Hazards
from onesrc.bundle.optimize.known.heat import Heat
from onesrc.bundle.optimize.known.names import Names
from onesrc.bundle.optimize.known.survey import Survey, Use, Variable
from onesrc.bundle.optimize.known.values import UNKNOWN, KnownValue, KnownValues


class Facts:
    def __init__(self, names: Names, hazards: Hazards) -> None:
        self.names, self.hazards, self.tree = names, hazards, names.tree
        self.survey = Survey(names)
        self.variables = self.survey.variables

    @cached_property
    def values(self) -> KnownValues:
        return KnownValues(self.names, self.survey, self.hazards)

    @cached_property
    def heat(self) -> Heat:
        return Heat(self.survey)

    def repeats(self, use: Use) -> bool:
        """Whether this place may be reached many times."""
        return use.body in self.heat.hot or (use.loops > 0 and use.body in self.heat.live)

    def new_variable(self, owner: ast.AST, *spellings: str, value: KnownValue = UNKNOWN) -> str:
        """The caller has to bind it before any read."""
        name = self.names.new(owner, *spellings)
        self.variables[name] = Variable()
        self.values.add(name, value)
        return name

    def path_of(self, node: ast.AST) -> str:
        """The builtin or imported thing that an expression merely names; otherwise ""."""
        value = self.values.of(node)
        if value.kind != "external":
            return ""
        while isinstance(node, ast.Attribute) and self.values.of(node.value).kind == "external":
            node = node.value
        return value.subject if self.is_pure(node) else ""

    def is_pure(self, node: ast.AST) -> bool:
        """Whether evaluating this can neither fail nor run any code."""
        if isinstance(node, ast.Name):
            variable = self.variables[node.id]
            is_builtin = not variable.bindings and self.values.of(node).kind == "external"
            return variable.always_bound or is_builtin
        if isinstance(node, ast.Attribute):
            return syntax.is_load(node) and self._is_fixed_member(node) and self.is_pure(node.value)
        if isinstance(node, ast.UnaryOp):
            return isinstance(node.operand, ast.Constant) and self.values.of(node) is not UNKNOWN
        return isinstance(node, ast.Constant)

    def _is_fixed_member(self, node: ast.Attribute) -> bool:
        owner = self.values.of(node.value)
        if owner.kind == "container":
            return hasattr(owner.subject, node.attr)
        return self.is_field(node) or (
            owner.kind in ("instance", "class") and self.values.of(node) is not UNKNOWN
        )

    def is_field(self, node: ast.Attribute) -> bool:
        """Whether this is a settled field of an object of a plain class."""
        owner = self.values.of(node.value)
        return owner.kind == "instance" and node.attr in owner.subject.fields

    def is_stable(self, node: ast.AST) -> bool:
        """Whether this is pure, and no call or other expression can change what it gives."""
        root = node
        while isinstance(root, ast.Attribute):
            root = root.value
        return self.is_pure(node) and (not isinstance(root, ast.Name) or self.is_steady(root.id))

    def is_steady(self, name: str) -> bool:
        """Whether only a statement of the running function can rebind a variable."""
        variable = self.variables[name]
        return (
            not variable.is_written_from_inside
            and not variable.is_written_by_walrus
            and (not variable.is_shared or self._is_fixed_while_others_run(name))
        )

    def _is_fixed_while_others_run(self, name: str) -> bool:
        bindings, owner = self.variables[name].bindings, self.names.owner(name)
        if len(bindings) <= 1 and not any(binding.loops for binding in bindings):
            return True
        body = bindings[0].body
        return (
            Hazard.THREADS not in self.hazards
            and not isinstance(owner, ast.GeneratorExp)
            and not body.is_generator
            and not self.variables[name].is_read_by_generator
        )
