"""How much room a player has, on big integers."""

from collections.abc import Sequence

from solutions.tron.board import EVEN, STRIDE, Bits, Position, around

# a1k0n's fit: 55 for a cell and 194 for each of its neighbours, which counts an inner edge twice.
EDGE_WEIGHT = 7


def reach(head: Bits, free: Bits) -> Bits:
    """Return the free cells, other than `head`, that a path from `head` can get to."""
    front = head
    rest = free = free & ~head
    while front:
        front = (front << 1 | front >> 1 | front << STRIDE | front >> STRIDE) & rest
        rest ^= front
    return free ^ rest


def sealed(head: Bits, rivals: Bits, free: Bits) -> bool:
    """Return whether none of the heads in `rivals` can get to a cell that `head` can."""
    return not around(rivals) & reach(head, free)


def rival_distances(position: Position) -> dict[int, int]:
    """Return the steps from the mover to each rival that it can get to, nearest first."""
    distances: dict[int, int] = {}
    rivals = position.living()[1:]
    front, rest, steps = position.heads[position.mover], position.free, 0
    while front and len(distances) < len(rivals):
        front = around(front)
        steps += 1
        for seat in rivals:
            if front & position.heads[seat]:
                distances.setdefault(seat, steps)
        front &= rest
        rest ^= front
    return distances


def territories(heads: Sequence[Bits], free: Bits) -> list[Bits]:
    """Return the free cells that each head reaches first. Ties go to the earlier head."""
    owned = [0] * len(heads)
    fronts = list(heads)
    while any(fronts):
        for player, front in enumerate(fronts):
            if front:
                front = (front << 1 | front >> 1 | front << STRIDE | front >> STRIDE) & free
                free ^= front
                owned[player] |= front
                fronts[player] = front
    return owned


def duel_territories(first: Bits, second: Bits, free: Bits) -> tuple[Bits, Bits]:
    """Return `territories((first, second), free)` at less than half the cost.

    Waves on opposite colours can share one integer, since the colour of a cell and the number of
    the wave tell whose it is. If the heads have one colour, `first` takes its first step early.
    """
    early = 0
    if bool(first & EVEN) == bool(second & EVEN):
        first = early = around(first) & free
        free ^= early
    colour = ~EVEN if second & EVEN else EVEN  # of the cells that `first` takes in even waves
    front, rest, odd = first | second, free, 0
    while front:
        front = (front << 1 | front >> 1 | front << STRIDE | front >> STRIDE) & rest
        rest ^= front
        odd |= front
        front = (front << 1 | front >> 1 | front << STRIDE | front >> STRIDE) & rest
        rest ^= front
    reached = free ^ rest
    mine = reached & (odd ^ colour)
    return mine | early, reached ^ mine


def worth(territory: Bits) -> int:
    """Score cells and inner edges. Edges favour compact land, and so make a player hug walls."""
    edges = (territory & territory >> 1).bit_count() + (territory & territory >> STRIDE).bit_count()
    return territory.bit_count() + EDGE_WEIGHT * edges


def checkerboard_bound(head: Bits, region: Bits) -> int:
    """Return the most moves from `head` in `region`, given that a path alternates colours."""
    same, other = _colours(head, region)
    return min(2 * other, 2 * same + 1)


def _colours(head: Bits, region: Bits) -> tuple[int, int]:
    same = (region & (EVEN if head & EVEN else ~EVEN)).bit_count()
    return same, region.bit_count() - same


def usable(head: Bits, free: Bits) -> tuple[int, Bits]:
    """Return an upper bound on the moves from `head`, and the rooms that a path so long would use.

    Cut cells split a region into a tree of rooms (its biconnected components). A path cannot come
    back through one, so it uses one chain of rooms, and obeys the checkerboard bound in each.
    Cost: one depth-first search, about a microsecond a cell; it recurses up to 600 calls deep.
    """
    depths: dict[Bits, int] = {}
    beyond: dict[Bits, tuple[int, Bits]] = {}  # by cut cell: the best chain that hangs from it

    def explore(here: Bits, depth: int) -> tuple[int, Bits]:
        """Return the least depth that the subtree touches, and its cells not yet in a room."""
        depths[here] = lowest = depth
        pending = here
        for step in (here >> STRIDE, here << STRIDE, here >> 1, here << 1):
            if step in depths:
                lowest = min(lowest, depths[step])
            elif step & free:
                touched, cells = explore(step, depth + 1)
                if touched < depth:
                    lowest = min(lowest, touched)
                    pending |= cells
                else:
                    beyond[here] = max(beyond.get(here, (0, 0)), best_chain(here, cells))
        return lowest, pending

    def best_chain(entrance: Bits, room: Bits) -> tuple[int, Bits]:
        same, other = _colours(entrance, room)
        best = checkerboard_bound(entrance, room), room
        for door in [door for door in beyond if door & room]:
            moves, rooms = beyond.pop(door)
            if bool(door & EVEN) == bool(entrance & EVEN):
                moves += 2 * min(same, other)
            else:
                moves += 2 * min(same, other - 1) + 1
            best = max(best, (moves, room | rooms))
        return best

    explore(head, 0)
    return beyond.get(head, (0, 0))
