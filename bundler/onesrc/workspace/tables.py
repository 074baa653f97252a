"""Typed access to a TOML file, with messages that name the file, the key and the fix."""

import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, TypeVar

from onesrc.errors import InputError, newer_format
from onesrc.workspace.files import read_text
from onesrc.workspace.text import did_you_mean

FORMAT_VERSION = 1
MAX_CONFIG_BYTES = 1 << 20

_Value = TypeVar("_Value")
_Word = TypeVar("_Word", bound=str)


class TomlTable:
    """One table of a configuration file. Each getter gives None for an absent key."""

    def __init__(self, values: dict[str, Any], file: Path, prefix: str = "") -> None:
        self.values = values
        self.file = file
        self._prefix = prefix

    def __iter__(self) -> Iterator[str]:
        return iter(self.values)

    def error(self, key: str, complaint: str) -> InputError:
        return InputError(f"{self.file}: {self._prefix}{key} {complaint}")

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self.values:
            if key not in keys:
                name = self._prefix + key
                raise InputError(f"{self.file}: unknown key {name!r}{did_you_mean(key, keys)}")

    def _typed(self, key: str, kind: type[_Value], description: str) -> _Value | None:
        value = self.values.get(key)
        if value is None or type(value) is kind:
            return value
        quoted = " in quotes" if isinstance(value, str) else ""
        raise self.error(key, f"must be {description}, not {_shorten(value)}{quoted}")

    def flag(self, key: str) -> bool | None:
        return self._typed(key, bool, "true or false")

    def flag_or(self, key: str, default: bool) -> bool:
        value = self.flag(key)
        return default if value is None else value

    def text(self, key: str) -> str | None:
        value = self._typed(key, str, "text in quotes")
        return None if value is None else self._checked_text(key, value)

    def texts(self, key: str) -> list[str] | None:
        """A list of strings. A lone string counts as a list of one."""
        value = self.values.get(key)
        if value is None:
            return None
        items = value if isinstance(value, list) else [value]
        if not all(isinstance(item, str) for item in items):
            raise self.error(key, f'must be a list such as ["a", "b"], not {_shorten(value)}')
        return [self._checked_text(key, item) for item in items]

    def _checked_text(self, key: str, value: str) -> str:
        if not value.strip():
            raise self.error(key, "is empty; give it a value or remove it")
        if any(character < " " for character in value):
            raise self.error(key, "holds a control character; in a path, write / instead of \\")
        return value.strip()

    def choice(self, key: str, choices: Collection[_Word]) -> _Word | None:
        value = self.text(key)
        if value is None:
            return None
        for choice in choices:
            if choice == value:
                return choice
        raise self.error(key, f"cannot be {value!r}{did_you_mean(value, choices)}")

    def count(self, key: str, most: int = 10**9) -> int | None:
        value = self._typed(key, int, "a whole number")
        if value is not None and not 1 <= value <= most:
            raise self.error(key, f"must be from 1 to {most:,}, not {_shorten(value)}")
        return value

    def fraction(self, key: str) -> float | None:
        value = self.values.get(key)
        if value is None:
            return None
        if type(value) not in (int, float) or not 0 <= value <= 1:
            raise self.error(key, f"must be from 0 to 1, such as 1e-6, not {_shorten(value)}")
        return float(value)

    def table(self, key: str) -> "TomlTable":
        """A nested table, empty when absent."""
        values = self._typed(key, dict, f"a table, written [{self._prefix}{key}]")
        return TomlTable(values or {}, self.file, f"{self._prefix}{key}.")


def read_table(file: Path) -> TomlTable:
    """Parse a configuration file, refusing one of a newer format than this release knows."""
    import tomllib

    text = read_text(file, MAX_CONFIG_BYTES)
    try:
        table = TomlTable(tomllib.loads(text), file)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{file} is not valid TOML: {_explain(str(error), text)}") from error
    version = table.count("version") or FORMAT_VERSION
    if version > FORMAT_VERSION:
        raise newer_format(file, version, FORMAT_VERSION)
    return table


def path_from(folder: Path, text: str) -> Path:
    """Make a configured path absolute. Either slash separates folders, and ~ is the home folder."""
    return Path(os.path.abspath(folder / os.path.expanduser(text.replace("\\", "/"))))


def _explain(message: str, text: str) -> str:
    """Add to the parser's message the line at fault, and the likely cause."""
    place = re.search(r"at line (\d+), column (\d+)", message)
    if place is None:
        return message
    line = text.split("\n")[int(place[1]) - 1]
    culprit = line[int(place[2]) - 1 :][:1]
    if not culprit.isascii():
        message += f"; U+{ord(culprit):04X} {culprit!r} may stand only inside plain quotes"
    elif "\\" in line:
        message += "; in a path, write / instead of \\"
    return f"{message}\n    {line[:200]}"


def _shorten(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."
