"""Plain minimax over a two-seat match, with every card face up, to check the experts' endgames."""


def margin_after(match, move, seat):
    """By how much the seat's deal score beats the rival's, if both play their best after this move."""
    match = match.copy()
    match.apply(move)
    if match.deal_over:
        match.end_deal()
        mine, theirs = match.deal_scores[-1][seat], match.deal_scores[-1][1 - seat]
        return theirs - mine if match.game.lowest_wins else mine - theirs
    best = max if match.state.seat == seat else min
    return best(margin_after(match, reply, seat) for reply in match.legal())


def best_moves(match):
    margins = {move: margin_after(match, move, int(match.state.seat)) for move in match.legal()}
    return [move for move, margin in margins.items() if margin == max(margins.values())]
