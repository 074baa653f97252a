"""Which contest a name, a problem's letter or a path means.

A workspace may hold thousands of contests, so the usual questions read only a few of their files.
"""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from onesrc.errors import InputError
from onesrc.workspace.contests import CONTEST_FILE, read_entry
from onesrc.workspace.tables import read_table

_LOOK_BYTES = 8192
_LETTER = r"[a-z]\d?|ex"  # Codeforces has E1 and E2, and AtCoder has had Ex.
_ROUND_AND_LETTER = rf"(?i)(.*[ _.-]|.*\d|)({_LETTER})"  # abc400_a, 2050B, or a.


def is_letter(word: str) -> bool:
    return bool(re.fullmatch(_LETTER, word, re.IGNORECASE))


class Catalogue:
    def __init__(self, root: Path, cases_folder: Path) -> None:
        self._root, self._folder = root, cases_folder

    def names(self) -> list[str]:
        try:
            return sorted(filter(self.has, os.listdir(self._folder)))
        except OSError:
            return []

    def has(self, name: str) -> bool:
        is_plain = name == os.path.basename(name) and name not in ("", ".", "..")
        return is_plain and os.path.isfile(self._file(name))

    def _file(self, name: str) -> str:
        return f"{self._folder}/{name}/{CONTEST_FILE}"

    def entries(self, names: Iterable[str]) -> dict[str, Path]:
        """Each contest's script. One contest's mistake must not get in the way of the others."""
        found = {}
        for name in names:
            with suppress(InputError):
                found[name] = read_entry(self._folder / name, self._root)
        return found

    def with_script(self, script: Path) -> list[str]:
        """The contests whose `entry` is this file."""
        for names in self._candidates(script, [script.parent]):
            entries = self.entries(names)
            if found := [name for name, entry in entries.items() if _same(entry, script)]:
                return found
        return []

    def with_folder(self, folder: Path, *, or_above: bool = False) -> list[str]:
        """The contests that have this folder, or whose script does. The root is no contest's."""
        places = [folder, *folder.parents] if or_above else [folder]
        places = [place for place in places if not self._root.is_relative_to(place)]
        for place in places:
            if _same(place.parent, self._folder) and self.has(place.name):
                return [place.name]
        for names in self._candidates(folder, places) if places else ():
            entries = self.entries(names)
            for place in places:
                if found := [name for name in entries if _same(entries[name].parent, place)]:
                    return found
        return []

    def _candidates(self, path: Path, folders: list[Path]) -> Iterable[list[str]]:
        """The contests whose script may be in one of `folders`: the likely ones, then the rest."""
        # `new` and `listen` put a script in a folder that has its contest's name.
        yield list(filter(self.has, dict.fromkeys((*path.parts, path.stem))))
        folders = [*folders, Path(os.path.realpath(path)).parent] if path.is_file() else folders
        if self._root in folders:
            yield self.names()
        else:
            steps = {f"{start}{folder.name}/" for folder in folders for start in "/\"'"}
            yield [name for name in self.names() if self._may_mention(name, {*steps, "../", "~/"})]

    def _may_mention(self, name: str, words: Iterable[str]) -> bool:
        """Whether a contest.toml may hold any of these words. This is far quicker than parsing."""
        try:
            with open(self._file(name), "rb", buffering=0) as file:
                data = file.read(_LOOK_BYTES).lower()
        except OSError:
            return False
        if len(data) == _LOOK_BYTES or not data.isascii() or b"\0" in data or b"\\" in data:
            return True
        return any(os.fsencode(word.lower()) in data for word in words)

    def by_letter(self, letter: str) -> str | None:
        """That problem of the newest round, or None if no contest is part of a round."""
        names = self.names()
        rounds = self._newest_rounds(names)
        if not rounds:
            return None
        members = {name: place for each in rounds for name, place in self._members(each, names)}
        typed = letter.lower()
        meant = [name for name, (_, own) in members.items() if typed in (own, own.rstrip("123"))]
        meant = [name for name in meant if members[name][1] == typed] or meant
        if len(meant) == 1:
            return meant[0]
        if meant:
            raise InputError(
                f"{letter!r} could mean {' or '.join(sorted(meant))}; give the whole name"
            )
        raise InputError(
            f"the newest round has no problem {letter!r}; it has {', '.join(members)}; "
            "for an older problem, give the whole name"
        )

    def newer_namesake(self, name: str) -> str | None:
        """If a contest's whole name is a letter: the newest round's problem, if it is another."""
        with suppress(InputError):
            if is_letter(name) and self.has(name) and (other := self.by_letter(name)) != name:
                return other
        return None

    def _newest_rounds(self, names: list[str]) -> set[str]:
        """The round of the problem that was created last. There are several only in a tie.

        A file's time of creation cannot be read everywhere, so the oldest file in a contest's
        folder stands for it. Changing a limit or adding a case then leaves an old round old.
        """
        changed = {name: os.stat(self._file(name)).st_mtime_ns for name in names}
        rounds: dict[int, set[str]] = {}
        newest = -1
        for name in sorted(names, key=changed.__getitem__, reverse=True):
            if changed[name] < newest:
                break
            if place := self._place(name):
                with os.scandir(self._folder / name) as files:
                    created = min(file.stat(follow_symlinks=False).st_mtime_ns for file in files)
                rounds.setdefault(created, set()).add(place[0])
                newest = max(newest, created)
        return rounds.get(newest, set())

    def _members(self, round_name: str, names: list[str]) -> Iterable[tuple[str, tuple[str, str]]]:
        for name in names:
            if (place := self._place(name, only=round_name)) and place[0] == round_name:
                yield name, place

    def _place(self, name: str, only: str = "") -> tuple[str, str] | None:
        """A contest's round and letter. A file that cannot be of the round `only` is not parsed."""
        match = re.fullmatch(_ROUND_AND_LETTER, name)
        round_name, letter = (match[1].rstrip(" _.-"), match[2]) if match else ("", None)
        with suppress(InputError):
            if only in name.lower() or self._may_mention(name, [only]):
                table = read_table(Path(self._file(name)))
                round_name = table.text("round") or round_name
                letter = table.text("letter") or letter
        return (round_name.lower(), letter.lower()) if letter else None


def _same(one: Path, other: Path) -> bool:
    try:
        return one == other or os.path.samefile(one, other)
    except OSError:
        return False
