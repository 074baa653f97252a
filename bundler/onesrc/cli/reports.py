"""How the arena's commands print a report, and the options that shape one."""

import json
import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from onesrc.workspace.text import terminal_safe

if TYPE_CHECKING:
    from onesrc.arena.compare.report import Report, Table

WIDEST_CELL = 48
NEVER_WRAPPED = 1 << 20  # Columns. A table is laid out alike on any terminal, and in a pipe.


def _parse_sprt(
    ctx: click.Context, param: click.Parameter, text: str | None
) -> tuple[float, float] | None:
    if text is None:
        return None
    try:
        elo0, elo1 = map(float, text.split(","))
    except ValueError:
        elo0 = elo1 = math.nan
    if not -1000 <= elo0 < elo1 <= 1000:
        raise click.BadParameter("give two Elo gains from -1000 to 1000, the lower first: 0,20")
    return elo0, elo1


def _check_alpha(ctx: click.Context, param: click.Parameter, alpha: float) -> float:
    if not 0.001 <= alpha < 0.5:
        raise click.BadParameter("give a rate from 0.001 to below 0.5")
    return alpha


sprt_option = click.option(
    "--sprt",
    metavar="ELO0,ELO1",
    callback=_parse_sprt,
    help="Test sequentially whether the second player gains ELO1 rather than ELO0.",
)
alpha_option = click.option(
    "--alpha",
    default=0.05,
    show_default=True,
    callback=_check_alpha,
    help="How often equal players may be called different.",
)


def show_report(report: "Report", as_json: bool) -> None:
    if as_json:
        show_json(report.data)
        return
    click.secho(terminal_safe(report.sentence), bold=True)
    for line in *report.notes, f"Conditions: {report.subject}.":
        click.echo(terminal_safe(line))
    for table in report.tables:
        click.echo("\n" + "\n".join(table_lines(table)))


def show_json(data: object) -> None:
    click.echo(json.dumps(_plain(data), allow_nan=False))


def table_lines(table: "Table", left: int = 1) -> Iterator[str]:
    """Align the first `left` columns to the left, and the others to the right."""
    from rich.console import Console
    from rich.table import Table as Grid
    from rich.text import Text

    grid = Grid.grid(padding=(0, 2))
    for column in range(len(table.header)):
        grid.add_column(justify="left" if column < left else "right")
    for row in table.header, *table.rows:
        grid.add_row(*(Text(_cell(text)) for text in row))  # As `Text`, a name is never markup.
    if table.title:
        yield terminal_safe(table.title)
    console = Console(width=NEVER_WRAPPED, height=1)  # A dumb terminal needs both, or it gets 80.
    commands = iter(["watch it", *table.commands] if table.commands else [])
    for line in console.render_lines(grid, pad=False):
        text = "".join(segment.text for segment in line)
        yield f"{text}  {terminal_safe(next(commands, ''))}".rstrip()


def _cell(text: str) -> str:
    text = " ".join(terminal_safe(text).split())
    half = WIDEST_CELL // 2
    return text if len(text) <= WIDEST_CELL else f"{text[: half - 3]}...{text[-half:]}"


def _plain(value: object) -> object:
    """Spell intervals out as objects, and write an unbounded limit as null."""
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
