"""Sets of cards, seats or ranks as the bits 0-62 of an int. `&` and `|` are intersection and union."""

from tapete.jit import kernel
from tapete.jit.intrinsics import count as count
from tapete.jit.intrinsics import either as either
from tapete.jit.intrinsics import highest as highest
from tapete.jit.intrinsics import lowest as lowest
from tapete.jit.intrinsics import member as member

IN_A_SET = 63


@kernel
def only(member: int) -> int:
    return 1 << member


@kernel
def has(items: int, member: int) -> bool:
    return items >> member & 1 != 0


@kernel
def without(items: int, others: int) -> int:
    return items & ~others


@kernel
def rest(items: int) -> int:
    """All but the lowest. Kernels walk a set with `while items: ...lowest(items)...; items = rest(items)`."""
    return items & (items - 1)


@kernel
def below(member: int) -> int:
    """Everything lower than `member`: `below(4)` is the four seats of a table."""
    return (1 << member) - 1


@kernel
def above(member: int) -> int:
    """Everything higher than `member`, as a mask to intersect with a set."""
    return -2 << member


@kernel
def prefer(items: int, wanted: int) -> int:
    """The wanted ones; all of them if none is wanted."""
    return either(items & wanted != 0, items & wanted, items)


@kernel
def spare(items: int, kept: int) -> int:
    """All but the kept ones; all of them if nothing else is there."""
    return prefer(items, ~kept)


def members(items: int) -> list[int]:
    """For Python, not kernels."""
    return [member for member, bit in enumerate(f"{int(items) & below(IN_A_SET):b}"[::-1]) if bit == "1"]
