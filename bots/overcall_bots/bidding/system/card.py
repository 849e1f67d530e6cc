"""Compiles a convention card: a system, those that it extends, and the conventions that they switch on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from overcall_bots.bidding.system.features import FEATURES, NO_CEILING
from overcall_bots.bidding.system.records import BadSystemError, Row, Situation, Switch, System, Term
from overcall_bots.systems import CONVENTIONS

RANGE = "notrump range"
"""In place of a convention's name, for the situation that a card's `notrump` line stands for."""
Conventions = Mapping[str, Sequence[System]]
"""By name, a convention and then those that it extends."""


def compiled(lineage: Sequence[System], conventions: Conventions) -> list[System]:
    """The same systems, each with the situations of its conventions put in among its own.

    Each one's `switches` become those whose rows it holds. Raises BadSystemError.
    """
    layers: list[list[Switch]] = []
    for place in reversed(range(len(lineage))):
        format_above = lineage[place - 1].format if place else 2
        switches = [each for each in lineage[place].switches if each.since <= format_above]
        layers = _switched(layers, switches, len(lineage[place].situations), conventions)
    return [_spliced(system, layer, conventions) for system, layer in zip(lineage, layers, strict=True)]


def provided(convention: Sequence[System]) -> set[str]:
    """The names by which another convention can need this one: its own, its ancestors' and its choice's."""
    return {name for each in convention for name in (each.short_name, *each.listed("choice"))}


def _switched(
    below: list[list[Switch]], switches: list[Switch], situations: int, conventions: Conventions
) -> list[list[Switch]]:
    """The conventions of each system, the extension first, once a further system has set its switches.

    One that replaces an inherited convention takes its place. An inherited one that is named again moves
    only to get ahead of some of the system's own `situations`, and it goes when what it needs goes.
    """
    dropped = {each.convention for each in switches if not each.used or each.place < situations}
    layers = [[], *([each for each in layer if each.convention not in dropped] for layer in below)]
    chosen: dict[str, System] = {}
    for switch in sorted((each for each in switches if each.used), key=_rank):
        convention = conventions[switch.convention][0]
        choice = _choice(switch, conventions)
        if (rival := chosen.setdefault(choice, convention)) is not convention:
            raise BadSystemError(
                f"{rival.title} and {convention.title} cannot be played together; choose one"
            )
        places = [
            (layer, at)
            for layer in layers
            for at, each in enumerate(layer)
            if _choice(each, conventions) == choice
        ]
        for layer, at in places:
            layer[at] = layer[at]._replace(convention=switch.convention)
        if not places:
            layers[0].append(switch)
    while lacking := _lacking(layers, conventions):
        name, needed = lacking
        if any(each.convention == name and each.used for each in switches):
            titles = (each[0].title for each in conventions.values() if needed in provided(each))
            raise BadSystemError(f"{conventions[name][0].title} needs {' or '.join(titles) or needed}")
        layers = [[each for each in layer if each.convention != name] for layer in layers]
    return layers


def _choice(switch: Switch, conventions: Conventions) -> str:
    return conventions[switch.convention][0].headings.get("choice", switch.convention)


def _rank(switch: Switch) -> tuple[int, int]:
    """The order on a `use` line makes no difference. A teacher's own convention goes before the shipped."""
    return switch.place, CONVENTIONS.index(switch.convention) if switch.convention in CONVENTIONS else -1


def _lacking(layers: list[list[Switch]], conventions: Conventions) -> tuple[str, str] | None:
    """A convention in use, and something that it needs and does not have."""
    used = [conventions[each.convention] for layer in layers for each in layer]
    present = {name for each in used for name in provided(each)}
    wants = ((each[0].short_name, needed) for each in used for needed in each[0].listed("needs"))
    return next((want for want in wants if want[1] not in present), None)


def _spliced(system: System, switches: list[Switch], conventions: Conventions) -> System:
    situations = list(system.situations)
    for switch in reversed(switches):
        situations[switch.place : switch.place] = _situations(*conventions[switch.convention])
    if notrump := system.headings.get("notrump"):
        situations.insert(0, _notrump_opening(notrump))
    return replace(system, situations=tuple(situations), switches=tuple(switches))


@lru_cache(maxsize=256)
def _situations(*convention: System) -> list[Situation]:
    """Cards share these objects, and with them all that has been worked out about their rows."""
    name = convention[0].short_name
    return [replace(situation, convention=name) for each in convention for situation in each.situations]


@lru_cache(maxsize=32)
def _notrump_opening(span: str) -> Situation:
    """What the line `notrump 12-14` is short for: `1NT 12-14 hcp, balanced, as notrump`."""
    low, high = map(int, span.split("-"))
    terms = (Term("hcp", (), low, high, FEATURES["hcp"].soft),), (Term("balanced", (), 1, NO_CEILING, 0),)
    return Situation((), False, False, (), (Row("1NT", (terms,), role="notrump"),), RANGE)
