"""Train each game's `master` by its flags below, and put it in the package. Takes game ids; by default, all."""

import subprocess
import sys

from tapete.engine.net.weights import SUFFIX
from tapete.engine.players.trained import MASTER, players_folder
from tapete.files import write_file
from tapete.games import all_games, find_game

NAME = "candidate"
USUAL = "--start expert --variants"
FLAGS = {
    "cinquecento": f"{USUAL} -n 250k",
    "dracula": "--start search:budget=32 --variants -n 1000",
    "pyramid": "--start expert:solve=true --variants -n 2000",
}

if __name__ == "__main__":
    for game in list(map(find_game, sys.argv[1:])) or all_games():
        flags = FLAGS.get(game.id, USUAL).split()
        subprocess.run([sys.executable, "-m", "tapete", "train", game.id, "--name", NAME, *flags], check=True)
        trained = players_folder(game) / f"{NAME}{SUFFIX}"
        write_file(game.folder / "players" / f"{MASTER}{SUFFIX}", trained.read_bytes())
        trained.unlink()
