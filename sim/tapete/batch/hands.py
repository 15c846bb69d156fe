"""Reading the hands that a user gives some seats, and finding the places in the deck from which they are dealt."""

import functools
import itertools
from collections import Counter
from collections.abc import Mapping, Sequence

from tapete.batch.decks import Deck, read_cards
from tapete.engine import compiled
from tapete.engine.game import AnyGame
from tapete.engine.hands import Placed
from tapete.engine.match import Match, listed
from tapete.engine.settings import Options
from tapete.inputs import InputError, quoted, whole_number

Hands = Mapping[int, Deck] | Mapping[str, Deck]

_TRIALS = 200


def read_hands(game: AnyGame, options: Options, hands: Hands | None) -> tuple[Placed, ...]:
    """A seat's cards are the first that it is dealt, in the order given."""
    if hands is None:
        return ()
    if not isinstance(hands, Mapping):
        raise InputError(f"hands takes seats and their cards, as {{0: 'Qs As'}}, not {quoted(hands)}")
    pack, cards = game.text.PACK, listed(Match(game, options, 0, 0).pack())
    by_seat = {whole_number(seat, "a seat in hands", 0, options.seats - 1): hand for seat, hand in hands.items()}
    if len(by_seat) < len(hands):
        raise InputError("hands gives one seat twice")
    placed = []
    for seat, hand in sorted(by_seat.items()):
        wanted, places = read_cards(pack, cards, hand, "the hand"), places_of(game, options)[seat]
        if len(wanted) > len(places):
            raise InputError(f"seat {seat} is dealt {len(places)} cards, and its hand has {len(wanted)}")
        placed += [Placed(seat, card, place) for card, place in zip(wanted, places, strict=False)]
    if extra := Counter(each.card for each in placed) - Counter(cards):
        raise InputError(f"the hands have more of {' '.join(map(pack.name, extra))} than the pack has")
    Match(game, options, 0, 0, hands=tuple(placed)).start_deal()  # which refuses what the rules never deal
    return tuple(placed)


def require_hands(game: AnyGame) -> None:
    if not compiled.hand_address(game):
        raise InputError(
            f"tapete cannot read the hands of {game.id}: write its `hand` so that it compiles, as `legal` does"
        )


@functools.lru_cache(64)
def places_of(game: AnyGame, options: Options) -> list[list[int]]:
    """By seat, for a match's first deal. They are those whose card most often turns up in its hand."""
    require_hands(game)
    found, sizes = ([Counter[int]() for _ in range(options.seats)] for _ in range(2))
    for number in range(_TRIALS):
        (match := Match(game, options, 0, number)).start_deal()
        deck, copies = match.decks[0], Counter(match.decks[0])
        for seat in range(options.seats):
            hand = Counter(match.hand(seat)) & copies
            by_chance = {card: n * hand.total() / len(deck) for card, n in copies.items()}
            found[seat].update({place: round(100 * (hand[card] - by_chance[card])) for place, card in enumerate(deck)})
            sizes[seat][hand.total()] += 1
    usual = [size.most_common(1)[0][0] for size in sizes]
    return [sorted(place for place, _ in counts.most_common(n)) for counts, n in zip(found, usual, strict=True)]


def as_text(game: AnyGame, hands: Sequence[Placed]) -> dict[str, str]:
    """As run.json has them, and `read_hands` takes them."""
    by_seat = itertools.groupby(hands, lambda each: each.seat)
    return {str(seat): " ".join(game.text.PACK.name(each.card) for each in hand) for seat, hand in by_seat}
