"""The turn: abilities, one or two steps, eating, and the end of the game."""

from collections.abc import Mapping

from onesrc.games.pacman.generator import Position, generate, reading_order
from onesrc.games.pacman.maze import LONGEST_ROUTE, Cell, Maze
from onesrc.games.pacman.orders import Order, read_orders
from onesrc.games.pacman.pacs import KINDS, Incident, Pac, advance, victims
from onesrc.games.pacman.picture import describe, draw_blocks, draw_maze, draw_pacs, draw_pellets
from onesrc.rules import Frame, Game, Outcome, Reply, Setting, Settings, Silence, State, rank

SEATS = (0, 1)
LAST_TURN = 200
SUPER_PELLET = 10
BOOST_TURNS = 6
COOLDOWN_TURNS = 10
BRONZE = 3  # Brings kinds, abilities and fog.
SILVER = 4  # Lists dead pacs.


class Pacman(Game):
    title = "Pac-Man"
    settings = (Setting("league", 4, range(1, 5), "1 Wood 2, 2 Wood 1, 3 Bronze, 4 Silver and up"),)
    fog = True
    turn_ms = 50

    def start(self, seed: int, players: int, settings: Settings) -> "PacmanState":
        league = int(settings["league"])
        return PacmanState(generate(seed, league), league)


class PacmanState(State):
    def __init__(self, position: Position, league: int) -> None:
        self.league = league
        self.maze = Maze(position.rows)
        self.pacs = [
            Pac(owner, id_, cell, KINDS[id_ % 3] if league >= BRONZE else "NEUTRAL")
            for id_, twins in enumerate(zip(*position.teams, strict=True))
            for owner, cell in enumerate(twins)
        ]
        self.teams = self.pacs[0::2], self.pacs[1::2]
        # Cell -> the line that lists its pellet, in reading order.
        self.super_pellets = {
            (x, y): f"{x} {y} {SUPER_PELLET}\n"
            for x, y in sorted(position.super_pellets, key=reading_order)
        }
        taken = {pac.cell for pac in self.pacs} | set(self.super_pellets)
        self.pellets = {(x, y): f"{x} {y} 1\n" for x, y in self.maze.floor if (x, y) not in taken}
        self.scores = [0, 0]
        self.faults: list[str | None] = [None, None]
        self.turns = 0
        self.ending = ""  # Why the game is over, once it is.
        self._incidents: list[Incident] = []  # Of the last turn.

    def prompts(self) -> Mapping[int, str]:
        return {} if self.ending else {seat: self._prompt(seat) for seat in SEATS}

    def _prompt(self, seat: int) -> str:
        seen = self._seen(seat)
        pacs = [
            f"{pac.id} {int(pac.owner == seat)} {pac.cell[0]} {pac.cell[1]} "
            f"{pac.kind if pac.alive else 'DEAD'} {pac.boost} {pac.cooldown}\n"
            for pac in self._listed(seen)
        ]
        pellets = [self.pellets[cell] for cell in seen if cell in self.pellets]
        pellets += self.super_pellets.values()
        lines = [f"{self.scores[seat]} {self.scores[1 - seat]}\n"]
        lines += [f"{len(pacs)}\n", *pacs, f"{len(pellets)}\n", *pellets]
        if self.turns == 0:
            maze = self.maze
            lines[:0] = [f"{maze.width} {maze.height}\n", *(f"{row}\n" for row in maze.rows)]
        return "".join(lines)

    def _seen(self, seat: int | None) -> Mapping[Cell, object]:
        """Return the cells that a seat sees, as keys, in the order that they are listed to it."""
        if seat is None or self.league < BRONZE:
            return self.maze.neighbours
        sight = self.maze.sight
        return {cell: None for pac in self.teams[seat] if pac.alive for cell in sight(pac.cell)}

    def _listed(self, seen: Mapping[Cell, object]) -> list[Pac]:
        return [p for p in self.pacs if (p.cell in seen if p.alive else self.league >= SILVER)]

    def play(self, replies: Mapping[int, Reply]) -> None:
        self.turns += 1
        self._incidents = []
        orders: dict[Pac, Order] = {}
        for seat in SEATS:
            reply = replies[seat]
            if isinstance(reply, Silence):
                self.faults[seat] = reply.reason
            else:
                given, self.faults[seat] = read_orders(reply, self.teams[seat], self.maze)
                orders |= given
        for pac in self._living():
            self._obey(pac, orders.get(pac, Order("WAIT")))
        self._step()
        if not self.ending and any(len(pac.route) == LONGEST_ROUTE for pac in self._living()):
            for pac in self._living():
                if not pac.boost:
                    pac.route = (pac.cell,)
            self._step()
        if not self.ending:
            for pac in self._living():
                pac.boost, pac.cooldown = max(pac.boost - 1, 0), max(pac.cooldown - 1, 0)
                pac.back, pac.at = pac.at, 0

    def _living(self) -> list[Pac]:
        return [pac for pac in self.pacs if pac.alive]

    def _obey(self, pac: Pac, order: Order) -> None:
        pac.route, pac.message = (pac.cell,), order.message
        if order.target is not None:
            pac.route = self.maze.route(pac.cell, order.target)[: 3 if pac.boost else 2]
        elif self.league >= BRONZE and not pac.cooldown:
            if order.verb == "SPEED":
                pac.boost, pac.cooldown = BOOST_TURNS, COOLDOWN_TURNS
            elif order.verb == "SWITCH" and order.kind != pac.kind:
                pac.kind, pac.cooldown = order.kind, COOLDOWN_TURNS

    def _step(self) -> None:
        living = self._living()
        for pac in advance(living):
            block = Incident("block", pac, pac.route[pac.at + 1])
            if block not in self._incidents:  # With a boost it tries twice.
                self._incidents.append(block)
        for pac in victims(living):
            pac.alive = False
            self._incidents.append(Incident("death", pac, pac.cell))
        for pac in self._living():
            if self.pellets.pop(pac.cell, None):
                self.scores[pac.owner] += 1
            elif self.super_pellets.pop(pac.cell, None):
                self.scores[pac.owner] += SUPER_PELLET
                self._incidents.append(Incident("super pellet", pac, pac.cell))
        self._check_end()

    def _check_end(self) -> None:
        out = {
            seat: self.faults[seat] or "no pac is left"
            for seat in SEATS
            if self.faults[seat] or not any(pac.alive for pac in self.teams[seat])
        }
        left = self._points_left()
        if out:
            self.ending = " ".join(f"Player {seat} is out: {why}." for seat, why in out.items())
            # The official referee stops at the last turn before it can pay this bonus.
            if len(out) == 1 and self.turns < LAST_TURN:
                self.scores[1 if 0 in out else 0] += left
        elif left == 0:
            self.ending = "Every pellet is eaten."
        elif abs(self.scores[0] - self.scores[1]) > left:
            self.ending = "The pellets left cannot close the gap."
        elif self.turns == LAST_TURN:
            self.ending = "The turns have run out."

    def _points_left(self) -> int:
        return len(self.pellets) + SUPER_PELLET * len(self.super_pellets)

    def outcome(self) -> Outcome:
        high, low = max(self.scores), min(self.scores)
        result = "A draw," if high == low else f"Player {self.scores.index(high)} wins"
        return Outcome(
            ranks=rank(self.scores),
            scores=tuple(self.scores),
            faults=tuple(self.faults),
            summary=f"{result} {high} to {low}. {self.ending}",
            data={"turns": self.turns, "pacs": len(self.teams[0]), "floor": len(self.maze.floor)},
        )

    def frame(self, seat: int | None = None) -> Frame:
        seen = self._seen(seat)
        sees_all = seat is None or self.league < BRONZE
        knows_deaths = sees_all or self.league >= SILVER  # Else only those on its own side.
        pellets = [cell for cell in self.pellets if cell in seen]
        points = len(pellets) + SUPER_PELLET * len(self.super_pellets)
        is_public = {"block": sees_all, "death": knows_deaths, "super pellet": True}
        known = [each for each in self._incidents if is_public[each.kind] or each.pac.owner == seat]
        shapes = draw_maze(self.maze, seen) + draw_pellets(pellets, self.super_pellets)
        shapes += draw_blocks(known)
        shapes += draw_pacs(self.pacs if seat is None else self._listed(seen), seat)
        standings = [f"{score} points" for score in self.scores]
        for side, team in enumerate(self.teams):
            if knows_deaths or side == seat:
                standings[side] += f", {sum(pac.alive for pac in team)} of {len(team)} pacs"
        return Frame(
            self.maze.width,
            self.maze.height,
            shapes,
            caption=" ".join([*map(describe, known), self.ending]).strip(),
            facts={"Points left" if sees_all else "Points in sight": points},
            seats=standings,
            events=[incident.kind for incident in known],
        )
