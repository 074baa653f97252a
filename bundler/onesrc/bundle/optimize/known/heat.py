"""Which functions may run many times, and which may call themselves. Calls are matched by name."""

import ast
from collections import defaultdict
from collections.abc import Iterable

from onesrc.bundle.base import syntax
from onesrc.bundle.optimize import trees
from onesrc.bundle.optimize.known.hazards import CATCH_ALL
from onesrc.bundle.optimize.known.names import spelling
from onesrc.bundle.optimize.known.survey import CodeBody, Survey


class Heat:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._named: defaultdict[str, list[CodeBody]] = defaultdict(list)  # By what mentions them.
        self._recursive: dict[CodeBody, bool] = {}
        module, *functions = survey.bodies.values()
        called_unseen = [body for body in functions if self._register(body)]
        self.live = self._reach([module, *called_unseen])
        in_loops = (
            callee
            for body in self.live
            for name, in_loop in body.mentions.items()
            if in_loop
            for callee in self._named.get(name, ())
        )
        calling_themselves = (body for body in self.live if body in self._callees(body))
        self.hot = self._reach([*called_unseen, *in_loops, *calling_themselves])

    def _register(self, body: CodeBody) -> bool:
        """Note what names a function. Returns whether it may be called where no name shows it."""
        node, parent = body.node, self._survey.parent[body.node]
        if not isinstance(node, syntax.Function):
            return True
        if isinstance(parent, ast.ClassDef):
            method = spelling(node.name)
            self._named[parent.name if method == "__init__" else "." + method].append(body)
            return syntax.is_dunder(method) and method not in ("__init__", "__str__", "__repr__")
        self._named[node.name].append(body)
        reads = self._survey.variables[node.name].reads
        return bool(node.decorator_list) or not all(
            getattr(self._survey.parent[read.node], "func", None) is read.node for read in reads
        )

    def _callees(self, body: CodeBody) -> list[CodeBody]:
        return [callee for name in body.mentions for callee in self._named.get(name, ())]

    def _reach(self, start: Iterable[CodeBody]) -> dict[CodeBody, None]:
        found = dict.fromkeys(start)
        pending = list(found)
        while pending:
            new = [callee for callee in self._callees(pending.pop()) if callee not in found]
            found |= dict.fromkeys(new)
            pending += dict.fromkeys(new)
        return found

    def recurses(self, body: CodeBody) -> bool:
        if body not in self._recursive:
            self._recursive[body] = body in self._reach(self._callees(body))
        return self._recursive[body]

    def catches_overflow(self) -> ast.AST | None:
        """A `try` that would catch the RecursionError of a recursive function under it."""
        for node in self._survey.tries:
            if any(map(_catches_recursion_error, node.handlers)):
                mentions = (
                    "." + each.attr if isinstance(each, ast.Attribute) else getattr(each, "id", "")
                    for each in trees.walk(node.body)
                )
                called = (body for name in mentions for body in self._named.get(name, ()))
                if any(map(self.recurses, self._reach(called))):
                    return node
        return None


def _catches_recursion_error(handler: ast.ExceptHandler) -> bool:
    return handler.type is None or any(
        getattr(each, "id", "") in (*CATCH_ALL, "RuntimeError") for each in ast.walk(handler.type)
    )
