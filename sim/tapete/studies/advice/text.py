"""The words that advice and reviews share."""

from collections.abc import Mapping
from typing import Any

from tapete.studies.core.wording import players_called


def points(size: float) -> str:
    digits = f"{size:,.0f}" if size >= 15 or size == round(size) else f"{size:.1f}" if size >= 1 else f"{size:.2g}"
    return f"{digits} point{'s' * (digits != '1')}"


def outcome(provenance: Mapping[str, Any]) -> str:
    """Completes "the chance of"."""
    return "coming out ahead" if provenance["sides"] > 1 else "winning"


def meaning(provenance: Mapping[str, Any]) -> str:
    rivals = {1: "", 2: ", against the other side's"}.get(provenance["sides"], ", against the others' mean")
    more = ", with what the game's page says that `search` adds" if provenance["has_own_worth"] else ""
    return f"Points are this deal's score{rivals}{more}; more is better."


def played_by(provenance: Mapping[str, Any]) -> str:
    return f"imagined deals, played out by {players_called(provenance['rollout'])}"
