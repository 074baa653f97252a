"""A command that prints the input for a seed."""

from dataclasses import dataclass

from onesrc.judge.content import Content
from onesrc.judge.tools import Tool


@dataclass(frozen=True)
class GeneratorCommand:
    tool: Tool

    def generate(self, seed: int) -> Content:
        """The seed replaces `{seed}`, or else becomes the last argument."""
        tool = self.tool if self.tool.names("{seed}") else self.tool.with_arguments("{seed}")
        return tool.filled("{seed}", str(seed)).printed()
