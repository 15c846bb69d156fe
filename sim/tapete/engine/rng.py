"""Counter-based randomness: any match, deal or move can be played alone and gives the same result.

A seed's cards are promised never to change, so neither may `deal_key`, `draw` or `shuffle`.
"""

from tapete.jit import Array, kernel
from tapete.jit.intrinsics import mix

_SALT = 0x746170657465  # "tapete": keeps seed 0 away from mix(0) = 0
_DRAW_BITS = 31
_DRAW_RANGE = 1 << _DRAW_BITS


class Rng:
    counter: int


@kernel
def deal_key(seed: int, match: int, deal: int) -> int:
    return mix(mix(mix(seed ^ _SALT) + match) + deal)


@kernel
def key_for_cards(rng: Rng, key: int) -> None:
    rng.counter = mix(key)


@kernel
def key_for_move(rng: Rng, key: int, turn: int) -> None:
    rng.counter = mix(key + 1 + turn)


@kernel
def draw(rng: Rng, n: int) -> int:
    """A number from 0 to n - 1, each exactly as likely (Lemire's method), for n up to 2**31."""
    return scaled(rng, next_bits(rng), n)


@kernel
def next_bits(rng: Rng) -> int:
    """The slow half of a draw, for a caller that can start it before it knows n."""
    rng.counter += 1
    return mix(rng.counter) >> _DRAW_BITS


@kernel
def scaled(rng: Rng, bits: int, n: int) -> int:
    while True:
        product = bits * n
        remainder = product & (_DRAW_RANGE - 1)
        if remainder >= n or remainder >= _DRAW_RANGE % n:
            return product >> _DRAW_BITS
        bits = next_bits(rng)


@kernel
def shuffle(cards: Array[int], n: int, rng: Rng) -> None:
    """Shuffle the first n."""
    for i in range(n - 1, 0, -1):
        j = draw(rng, i + 1)
        cards[i], cards[j] = cards[j], cards[i]


@kernel
def fork(rng: Rng, other: Rng) -> None:
    """Start `other` on a stream of its own, as an imagined state's future shuffles need."""
    rng.counter += 1
    other.counter = mix(mix(rng.counter) ^ _SALT)
