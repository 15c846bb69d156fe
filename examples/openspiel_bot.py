"""OpenSpiel's search bot at a Hearts table: pip install open-spiel, then python openspiel_bot.py [MATCHES]."""

import sys

import pyspiel

import tapete

RULES = {"passing": False}
HEARTS = pyspiel.load_game("hearts", {"pass_cards": False, "qs_breaks_hearts": False})
CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]  # in the order of OpenSpiel's actions


class OpenSpielBot:
    """It holds a C++ object, which cannot be pickled."""

    def __init__(self, simulations=200):
        evaluator, choice = pyspiel.RandomRolloutEvaluator(1, 0), pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
        self.bot = pyspiel.ISMCTSBot(0, evaluator, 10.0, simulations, -1, choice, False, False)

    def choose(self, turn):
        """OpenSpiel needs every hand. The notes give made-up ones that fit, and its search deals them again."""
        table, moves = tapete.Table.from_notes(turn.notes), turn.moves
        hands = [table.hand(seat) + [card for mover, card in moves if mover == seat] for seat in range(4)]
        state = HEARTS.new_initial_state()
        state.apply_action(0)  # no pass
        for card in [card for one_each in zip(*hands, strict=True) for card in one_each] + [card for _, card in moves]:
            state.apply_action(CARDS.index(card))
        return CARDS[self.bot.step(state)]


if __name__ == "__main__":
    bot = tapete.agent("hearts", OpenSpielBot(), name="ismcts")
    n = sys.argv[1] if sys.argv[1:] else 20
    print(tapete.simulate("hearts", n, rules=RULES, seats=[bot, "novice", "novice", "novice"], stop_after=1).summary())
