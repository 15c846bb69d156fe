"""Shortcuts to positions that would take many deals to reach by play."""


def set_totals(table, totals):
    """Give a new table these running totals, one for each seat."""
    table._match.state.totals[: len(totals)] = totals
