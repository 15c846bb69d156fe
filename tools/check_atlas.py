"""Probe the games whose source has changed, and say whose committed results are outdated.

It notes what it finds beside them, so that reports need not probe again. Takes game ids; by default, all.
"""

import sys

from tapete.games import all_games, find_game
from tapete.report.published import ATLAS
from tapete.studies.behaviour import behaviour_of, source_digest
from tapete.studies.core.effort import read_effort

if __name__ == "__main__":
    outdated = False
    with read_effort({}).started() as context:
        for game in list(map(find_game, sys.argv[1:])) or all_games():
            if ATLAS.checked().get(game.id, {}).get("code") != source_digest(game):
                ATLAS.note_checked(game, behaviour_of(game, context))
            then, now = ATLAS.read(game.id).report.get("behaviour", {}), ATLAS.checked()[game.id]["behaviour"]
            changed = [part for part in now if now[part] != then.get(part)]
            print(f"{game.id}: outdated, in its {' and '.join(changed)}" if changed else f"{game.id}: fresh")
            outdated |= bool(changed)
    sys.exit(outdated)
