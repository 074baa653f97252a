"""A report as one self-contained HTML page, with no script. Its template is in assets/."""

from collections.abc import Iterable
from importlib.resources import files
from string import Template

from onesrc.arena.compare.plots import figure, html_text
from onesrc.arena.compare.report import Report, Table

MOST_COLUMNS_ON_A_PHONE = 3


def page(report: Report) -> str:
    return Template(_asset("page.html")).substitute(
        style=_asset("style.css"),
        subject=html_text(report.subject),
        sentence=html_text(report.sentence),
        notes="\n".join(f"<p>{html_text(note)}</p>" for note in report.notes),
        main_table="".join(map(_table, report.tables[:1])),
        plots="\n".join(map(figure, report.plots)),
        other_tables="\n".join(map(_table, report.tables[1:])),
    )


def _asset(name: str) -> str:
    return files("onesrc.arena.compare").joinpath("assets", name).read_text(encoding="utf-8")


def _table(table: Table) -> str:
    """A cell carries its heading, for phones, on which a wide table has a block for each row."""
    header = [*map(html_text, table.header)]
    rows = [[*map(html_text, cells)] for cells in table.rows]
    if table.commands:
        header.append("watch it")
        for cells, command in zip(rows, table.commands, strict=True):
            cells.append(f"<code>{html_text(command)}</code>")

    def row(cells: Iterable[str]) -> str:
        labelled = zip(header, cells, strict=True)
        return "".join(f'<td data-label="{name}">{cell}</td>' for name, cell in labelled)

    title = f"<h2>{html_text(table.title)}</h2>" if table.title else ""
    lines = ["".join(f"<th>{name}</th>" for name in header), *map(row, rows)]
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    kind = "wide" if len(header) > MOST_COLUMNS_ON_A_PHONE else "narrow"
    return f'{title}<div class="scroll"><table class="{kind}">{body}</table></div>'
