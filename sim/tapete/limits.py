"""The limits on what users may ask for, all far above real use."""

from tapete.inputs import whole_number

DEFAULT_N = 10_000
MAX_N = 10**12
MAX_MATCH = 10**15
MAX_SEED = 2**63 - 1
MAX_STOP_AFTER = 100_000
MAX_WORKERS = 1024
MAX_ENTRANTS = 16
MAX_DECKS = 1_000_000
MAX_DECKS_FILE = 300_000_000  # bytes
MAX_EXPERIMENT_FILE = 1_000_000
MAX_NOTES_FILE = 1_000_000
MAX_PLUGIN_FILE = 10_000_000
MAX_RECORD = 100_000  # bytes in the state of a plugin's game, which `search` keeps on the stack
MAX_VARIANTS = 1000
MAX_POSITIONS = 100_000_000  # for a solver, which then takes 2 GB
OBJECTS_BETWEEN_COLLECTIONS = 200_000  # in our own processes: importing and compiling make millions, and free few


def read_n(n: object) -> int:
    return whole_number(n, "n", 1, MAX_N)


def read_seed(seed: object) -> int:
    return whole_number(seed, "seed", 0, MAX_SEED)


def read_stop_after(deals: object) -> int | None:
    return None if deals is None else whole_number(deals, "stop_after", 1, MAX_STOP_AFTER)


def read_first(first: object) -> int:
    return whole_number(first, "first", 0, MAX_MATCH)
