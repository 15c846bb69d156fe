"""Print the table in docs/tips.md: the atlas's found tips against the rulebooks', on a seed that no search used."""

from tapete.engine.players.found import FoundTips, on_trial
from tapete.games import all_games, claims_of
from tapete.markup import Section, markdown_table
from tapete.questions import Tip, wins
from tapete.report.published import ATLAS
from tapete.stats.verdicts import Verdict
from tapete.studies.core.effort import read_effort
from tapete.studies.core.wording import figure_row, with_interval
from tapete.studies.discovery.finding import finding

SEED, SECONDS = 5150, 6


def rulebook_s_follower(game, results):
    """A novice who follows each of the rulebook's tips that help."""
    knobs = {}
    for row in results.claims.tips:
        tip = claims_of(game)[row["id"]]
        if type(tip) is Tip and row["verdict"] == Verdict.HELPS and tip.kind == "tip" and not tip.rules:
            pairs = tip.follower("novice", tip.on).split(":")[1:] if "novice" in tip.followers else []
            knobs |= dict(pair.split("=") for pair in pairs)
    return ":".join(["novice", *map("=".join, knobs.items())])


def row_of(game, context):
    results, won = ATLAS.read(game.id), wins()
    if results.tips.table.is_empty():
        return {"game": game.id, "tips": "0"} | dict.fromkeys(("gain", "over the rulebook's", "of the way"), "")
    ours = FoundTips(game.id, "novice", tuple(results.tips.table["tip"]))
    with on_trial([ours]), finding(game, game.read_rules(), context.effort, context) as finder:
        labels = ["novice", rulebook_s_follower(game, results), ours.name, "expert"]
        arms = [finder.arm(label, "novice") for label in labels]
        sample = finder.measure([won], arms, 0, SECONDS)
        novice, written, found, expert = (sample.read(won, arm) for arm in arms)
    return {
        "game": game.id,
        "tips": str(len(ours.tips)),
        "gain": with_interval(figure_row(found - novice)),
        "over the rulebook's": with_interval(figure_row(found - written)),
        "of the way": f"{(found - novice).value / (expert - novice).value:.0%}",
    }


if __name__ == "__main__":
    with read_effort({"seed": SEED}).started() as context:
        rows = [row_of(game, context) for game in all_games()]
    print(markdown_table(Section("", rows, list(rows[0])[1:])).replace(" points", ""))
