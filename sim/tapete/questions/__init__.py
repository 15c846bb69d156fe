"""The words in which a game declares its claims and its survey. Nothing here plays: the studies do."""

from tapete.questions.arms import DEAL, MATCH, Arm, Logs
from tapete.questions.best_of import at_best, largest_of
from tapete.questions.claims import (
    Above,
    Arithmetic,
    AtLeast,
    AtMost,
    Below,
    Can,
    Claim,
    Fact,
    Matchup,
    Never,
    Rises,
    Same,
    Sweep,
    Tip,
    Untested,
    Withdrawn,
    Within,
)
from tapete.questions.figures import Figure, Tally
from tapete.questions.findings import Erratum, OnClaim, OnSeats, OnStock
from tapete.questions.rows import Rows, deals, derived, matches, moves, winner_changes, wins
from tapete.questions.survey import Gauge, Ladder, Packs, Resource, Survey, Variant
