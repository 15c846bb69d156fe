"""Working out the last few tricks of a two-seat deal exactly, with both hands face up."""

from collections.abc import Callable
from typing import Annotated, Any

from tapete.engine.contract import DEAL_OVER, S
from tapete.engine.sets import lowest, only, rest
from tapete.jit import Array, copier, large_kernel, maker

UNBOUNDED = 1 << 32


def solver(
    kind: type[S],
    most_moves: int,
    choices: Callable[[S], int],
    apply: Callable[[S, int], int],
    margin: Callable[[S, int], int],
) -> Callable[[S, int, int], int]:
    """The kernel `outcome(position, move, floor)`: the mover's margin if both seats play their best after that move.

    Any margin under `floor` comes back as `floor`, and sooner. A position is a record of this `kind`, at most
    `most_moves` from the end of the deal; `choices` gives its moves as a set, and `margin` is a seat's at the end.
    """
    by_depth: Any = Annotated[Array[int], most_moves + 1]
    positions: Any = Annotated[Array[kind], most_moves + 1]  # type: ignore[valid-type]
    fields = {"at": positions, "untried": by_depth, "floor": by_depth, "ceiling": by_depth}
    new_line: Callable[[], Any] = maker(type("Line", (), {"__annotations__": fields}))
    copy = copier(kind)

    @large_kernel
    def outcome(position: S, move: int, floor: int) -> int:
        """Alpha-beta, with a stack in place of recursion."""
        line, me, depth = new_line(), position.seat, 0
        at, untried, floors, ceilings = line.at, line.untried, line.floor, line.ceiling
        copy(position, at[0])
        untried[0], floors[0], ceilings[0] = only(move), floor, UNBOUNDED
        while True:
            if untried[depth] and floors[depth] < ceilings[depth]:
                after = at[depth + 1]
                copy(at[depth], after)
                after.seat = apply(after, lowest(untried[depth]))
                untried[depth] = rest(untried[depth])
                if after.seat != DEAL_OVER:
                    depth += 1
                    untried[depth] = choices(after)
                    floors[depth], ceilings[depth] = floors[depth - 1], ceilings[depth - 1]
                    continue
                found = margin(after, me)
            else:
                found = floors[depth] if at[depth].seat == me else ceilings[depth]
                if depth == 0:
                    return int(found)
                depth -= 1
            if at[depth].seat == me:
                floors[depth] = max(floors[depth], found)
            else:
                ceilings[depth] = min(ceilings[depth], found)

    return outcome
