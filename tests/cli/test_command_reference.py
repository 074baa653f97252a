"""docs/commands.md names every command, argument and option, and none that does not exist."""

import re
from pathlib import Path

import click
import pytest

from onesrc.cli import main

PAGE = (Path(__file__).parents[2] / "docs/commands.md").read_text(encoding="utf-8")
SECTIONS = re.findall(r"(?ms)^### (\S+)\n(.*?)(?=^#)", PAGE)
ROOT = click.Context(main, info_name="onesrc", **main.context_settings)
NAMES = main.list_commands(ROOT)
OPTION = re.compile(r"(?<=[` ])--?[A-Za-z][\w-]*")


def option_rows(text):
    return [line.strip("| ").split(" | ") for line in text.splitlines() if line.startswith("| `-")]


SHARED = option_rows(PAGE.partition("\n## Shared options\n")[2])


def takers(cell):
    return re.findall(r"`(\w+)`", cell) + NAMES * ("every command" in cell)


def context_of(name):
    return ROOT if name == "onesrc" else click.Context(main.get_command(ROOT, name), ROOT, name)


def options_of(name):
    context = context_of(name)
    return [each for each in context.command.get_params(context) if isinstance(each, click.Option)]


def test_each_command_has_one_section():
    assert sorted(name for name, _ in SECTIONS) == sorted(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_a_section_opens_with_the_arguments(name):
    context = context_of(name)
    _, *arguments = context.command.collect_usage_pieces(context)  # The first is [OPTIONS].
    assert dict(SECTIONS)[name].lstrip().startswith(f"`{' '.join(['onesrc', name, *arguments])}`")


@pytest.mark.parametrize("name", ["onesrc", *NAMES])
def test_each_option_has_one_row_with_its_choices(name):
    rows = option_rows(dict(SECTIONS).get(name, ""))
    rows += [row for row in SHARED if name in takers(row[1])]
    listed = [(sorted(OPTION.findall(row[0])), row[-1]) for row in rows]
    options = [(sorted(each.opts + each.secondary_opts), each) for each in options_of(name)]
    assert sorted(names for names, _ in listed) == sorted(names for names, _ in options)
    for names, option in options:
        (meaning,) = (text for spelt, text in listed if spelt == names)
        assert ("Repeatable" in meaning) == option.multiple, names
        for choice in getattr(option.type, "choices", ()):
            assert f"`{choice}`" in meaning, names


def test_the_page_names_nothing_that_does_not_exist():
    commands = {name for row in SHARED for name in takers(row[1])}
    commands |= set(re.findall(r"`onesrc ([a-z]+)", PAGE))
    assert commands == {"onesrc", *NAMES}
    real = {word for name in commands for option in options_of(name) for word in option.opts}
    assert set(OPTION.findall(PAGE)) == real
