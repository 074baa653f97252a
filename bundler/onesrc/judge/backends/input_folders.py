"""Seeds whose inputs are files in an in/ folder."""

from dataclasses import dataclass
from pathlib import Path

from onesrc.judge.backends.roles import InputMaker
from onesrc.judge.content import Content, file_chunks


@dataclass(frozen=True)
class InputFolders:
    """Inputs that were generated beforehand: that of seed 7 is 0007.txt."""

    folders: tuple[Path, ...]
    otherwise: InputMaker

    def file(self, seed: int) -> Path | None:
        paths = (folder / f"{seed:04}.txt" for folder in self.folders)
        return next((path for path in paths if path.is_file()), None)

    def generate(self, seed: int) -> Content:
        path = self.file(seed)
        return Content(file_chunks(path)) if path else self.otherwise.generate(seed)
