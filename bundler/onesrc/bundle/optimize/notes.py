"""What the optimizer did, and what it left alone, for `--report`."""

import ast
from collections import Counter
from dataclasses import dataclass, field

from onesrc.bundle.load.source import Sources


@dataclass
class Notes:
    sources: Sources
    done: Counter[str] = field(default_factory=Counter)  # How often each rewrite was made.
    skipped: dict[str, str] = field(default_factory=dict)  # Rewrites ruled out, with the reason.
    # Calls in loops that stay calls, by their place in the sources: what is called, and why.
    not_inlined: dict[str, tuple[str, str]] = field(default_factory=dict)

    def place(self, node: ast.AST) -> str:
        return str(self.sources.place(node))

    def lines(self) -> list[str]:
        lines = ["optimized:" if self.done else "optimized: nothing"]
        lines += [f"{count:8,}  {what}" for what, count in self.done.items()]
        lines += [f"not done: {what}, because {why}" for what, why in self.skipped.items()]
        lines += ["calls in loops that were not inlined:"] * bool(self.not_inlined)
        lines += [f"  {place}: {name}: {why}" for place, (name, why) in self.not_inlined.items()]
        return lines

    def summary(self) -> dict[str, object]:
        return {
            "done": dict(self.done),
            "skipped": self.skipped,
            "not_inlined": [
                {"place": place, "name": name, "reason": why}
                for place, (name, why) in self.not_inlined.items()
            ],
        }
