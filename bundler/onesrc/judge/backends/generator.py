"""A command that prints the input for a seed."""

from dataclasses import dataclass

from onesrc.judge.tools import printed_by
from onesrc.workspace.commands import Command


@dataclass(frozen=True)
class GeneratorCommand:
    command: Command

    def generate(self, seed: int) -> str:
        """The seed replaces `{seed}`, or else becomes the last argument."""
        words = self.command
        if not any("{seed}" in word for word in words):
            words = (*words, "{seed}")
        return printed_by("generator", tuple(word.replace("{seed}", str(seed)) for word in words))
