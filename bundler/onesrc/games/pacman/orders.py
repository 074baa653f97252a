"""Reading a player's line, with the official referee's leniencies and refusals."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from onesrc.games.pacman.maze import Cell, Maze
from onesrc.games.pacman.pacs import Pac

TRIMMED = "".join(map(chr, range(33)))
BLANKS = r"[ \t\v\f]+"
LINE_SEPARATOR = re.compile("[\x85\u2028\u2029]")
OPENING = re.compile(rf"(?ai)(MOVE|SPEED|SWITCH|WAIT|MSG){BLANKS}(\d+)")
MESSAGE = rf"(?:{BLANKS}(?P<message>.*))?"
ARGUMENTS = {
    "MOVE": re.compile(rf"(?a){BLANKS}(?P<x>-?\d+){BLANKS}(?P<y>-?\d+){MESSAGE}"),
    "SWITCH": re.compile(rf"(?ai){BLANKS}(?P<kind>ROCK|PAPER|SCISSORS){MESSAGE}"),
    "SPEED": re.compile(MESSAGE),
    "WAIT": re.compile(MESSAGE),
}
FORMS = "MOVE id x y, SPEED id, SWITCH id ROCK|PAPER|SCISSORS or WAIT id"
QUOTED_LENGTH = 60


class Order(NamedTuple):
    verb: str
    target: Cell | None = None
    kind: str = ""
    message: str = ""


def read_orders(line: str, team: Sequence[Pac], maze: Maze) -> tuple[dict[Pac, Order], str | None]:
    """Return the orders on a line, and its fault if it has one. Orders before a fault stand."""
    orders: dict[Pac, Order] = {}
    for piece in line.split("|"):
        piece = piece.strip(TRIMMED)
        if piece and (fault := _read_piece(piece, team, maze, orders)):
            return orders, f"{fault}; got {piece[:QUOTED_LENGTH]!r}"
    return orders, None


def _read_piece(
    piece: str, team: Sequence[Pac], maze: Maze, orders: dict[Pac, Order]
) -> str | None:
    """Enter one command in `orders`, or say what is wrong with it."""
    opening = OPENING.match(piece)
    if not opening or LINE_SEPARATOR.search(piece):
        return f"expected {FORMS}"
    verb, pac_id = opening[1].upper(), _integer(opening[2])
    if pac_id >= len(team):
        return f"the pacs are numbered 0 to {len(team) - 1}"
    pac = team[pac_id]
    if not pac.alive:
        return None
    if pac in orders and orders[pac].verb != "WAIT":
        return f"pac {pac_id} already has an order"
    arguments = ARGUMENTS[verb].fullmatch(piece, opening.end()) if verb in ARGUMENTS else None
    if not arguments:
        return f"expected {FORMS}"
    target = None
    if verb == "MOVE":
        target = x, y = _integer(arguments["x"]), _integer(arguments["y"])
        if not (0 <= x < maze.width and 0 <= y < maze.height):
            return f"the target is outside the {maze.width} by {maze.height} maze"
    kind = arguments["kind"].upper() if verb == "SWITCH" else ""
    orders[pac] = Order(verb, target, kind, arguments["message"] or "")
    return None


def _integer(text: str) -> int:
    """Like `int`, which refuses thousands of digits. A long number stays far out of range."""
    if len(text) < 10:
        return int(text)
    magnitude = int(text.lstrip("-0")[:9] or "0")
    return -magnitude if text[0] == "-" else magnitude
