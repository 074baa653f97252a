"""A report as one self-contained HTML page, with no script. Its template is in assets/."""

from collections.abc import Iterable
from importlib.resources import files
from string import Template

from onesrc.arena.compare.plots import figure, html_text
from onesrc.arena.compare.report import Report, Table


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
    def row(tag: str, cells: Iterable[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{html_text(cell)}</{tag}>" for cell in cells) + "</tr>"

    title = f"<h2>{html_text(table.title)}</h2>" if table.title else ""
    rows = [row("th", table.header), *(row("td", cells) for cells in table.rows)]
    return f'{title}<div class="scroll"><table>{"".join(rows)}</table></div>'
