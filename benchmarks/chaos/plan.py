"""Which faults a seed gives, and when."""

import math
from random import Random
from typing import NamedTuple

# How many of each there are in 1,000 boards.
KILLS = {"server": 24, "database": 20, "broker": 24, "worker": 24, "local engine": 50, "worker's engine": 50}
CUTS = {"command lost": 100, "answer lost": 150, "command late": 100, "cut": 60, "absence": 30}
PARTITIONS = {"freeze": 10, "database link": 10, "server link": 10}
FAULTS_OF_SEVERAL = {"drain": 10, **PARTITIONS}
OUTAGES = ("server", "database", *FAULTS_OF_SEVERAL)
# Cuts are aimed, or nearly all would fall on cards.
_AIMS = ("chat", "chat", "call", "call", "play", "commit", "seed", "ready", "alert", "configure", "ask_undo")
_AIMS += ("claim", "answer", "create_table", "join", "sit", "add_bot", "leave")
_AIMS += ("create_event", "enter", "start_event", "event_commit", "event_seed", "announce", "adjust", "pause")
_AIMS += ("call_director", "go_to_table", "take_back", "rule_claim", "penalise", "ask", "seat_late_pair")
_LONG_SECONDS = 12


class Kill(NamedTuple):
    """`delay` is from the start of its burst, `pause` is how long it stays dead, and `pick` chooses which.

    Every second one of a kind goes the `other_way`: a link is broken and not silent, PostgreSQL is shut down
    and not killed, and a server is started again without waiting for the others to take its games.
    """

    kind: str
    delay: float
    pause: float
    pick: int
    other_way: bool


class Burst(NamedTuple):
    """Kills that overlap, once `at` boards have been played."""

    at: float
    kills: list[Kill]


class Cut(NamedTuple):
    """It falls on the first command of the type `aim` that anybody sends once `at` boards have been played.

    A plain cut comes `delay` later. An absence lasts until the table has gone on by `events` without the
    client, or has stopped for it.
    """

    at: float
    kind: str
    aim: str
    delay: float
    events: int


class Plan(NamedTuple):
    bursts: list[Burst]
    cuts: list[Cut]


def plan_for(boards, seed, *, servers=1, sqlite=False, density=1, only=None):
    """However few the boards, it has every kind of fault, or those that `only` names."""
    chance = Random(f"faults {seed}")

    def moment():
        return chance.uniform(0, 0.9 * boards)

    def counted(rates):
        scale = density * boards / 1000
        kinds = [kind for kind in rates if only is None or kind in only]
        return [(kind, n) for kind in kinds for n in range(math.ceil(rates[kind] * scale))]

    rates = KILLS | FAULTS_OF_SEVERAL if servers > 1 else KILLS
    kills = [(kind, n) for kind, n in counted(rates) if not (sqlite and kind == "database")]
    chance.shuffle(kills)
    bursts = []
    for kind, n in kills:
        # One in ten outlasts the waits for a commitment and for a seed.
        pause = _LONG_SECONDS if n % 10 == 9 else chance.uniform(0, 1.5)
        if kind in PARTITIONS:
            # A server is given up after 5 s of silence, and finds that out by itself after 10.
            pause = chance.uniform(*((6, 8), (1, 6), (10, 14))[n % 3])
        if not bursts or chance.random() > 0.35:
            bursts.append(Burst(moment(), []))
        bursts[-1].kills.append(Kill(kind, chance.uniform(0, 1.5), pause, chance.randrange(1000), n % 2 == 1))
    cuts = []
    for kind, n in counted(CUTS):
        # The rules would not stop a remark from being made twice, so the first of each kind falls on one.
        aims = ("chat",) if n == 0 else ("play", "commit", "seed") if kind == "absence" else _AIMS
        delay, events = chance.uniform(0, 0.05), chance.choice((30, 150, 600))
        cuts.append(Cut(moment(), kind, chance.choice(aims), delay, events))
    return Plan(sorted(bursts), sorted(cuts))
