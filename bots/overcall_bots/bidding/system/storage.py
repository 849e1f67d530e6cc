"""Writes systems into the tables and reads them back, within the caller's transaction."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count, groupby
from typing import Any

from sqlalchemy import Connection, RowMapping, Table, func, select

from overcall_bots.bidding.system.records import Force, Row, Situation, Switch, System, Term, Terms
from overcall_bots.bidding.system.schema import (
    CONDITIONS,
    HEADINGS,
    PATTERN_CALLS,
    ROWS,
    SITUATIONS,
    SWITCHES,
    SYSTEMS,
    TERMS,
)

_ROW_FIELDS = ("call", "label", "alert", "optional", "never", "role", "role_suit", "understood", "penalties")


def write_systems(connection: Connection, sources: Mapping[System, str], *, shipped: bool) -> None:
    """Add each system, or replace the one of its name. One comes after any that it extends."""
    clear_systems(connection, [system.name for system in sources])
    situation_ids, row_ids = (
        count((connection.scalar(select(func.max(table.c.id))) or 0) + 1) for table in (SITUATIONS, ROWS)
    )
    held = set(connection.scalars(select(SYSTEMS.c.name)))
    new: dict[Table, list[dict[str, Any]]] = {
        each: [] for each in (SYSTEMS, HEADINGS, SWITCHES, SITUATIONS, PATTERN_CALLS, CONDITIONS, ROWS, TERMS)
    }
    changed: list[dict[str, Any]] = []
    for system, source in sources.items():
        name = system.name
        head = {
            "name": name,
            "title": system.title,
            "extends": system.extends,
            "shipped": shipped,
            "source": source,
        }
        (changed if name in held else new[SYSTEMS]).append(head)
        new[HEADINGS] += (
            {"system": name, "keyword": word, "value": value} for word, value in system.headings.items()
        )
        new[SWITCHES] += (
            {"system": name, "priority": rank, **each._asdict()} for rank, each in enumerate(system.switches)
        )
        for rank, situation in enumerate(system.situations):
            key = next(situation_ids)
            flags = {"anywhere": situation.anywhere, "exclusive": situation.only}
            new[SITUATIONS].append({"id": key, "system": name, "priority": rank, **flags})
            for place, calls in enumerate(situation.pattern):
                new[PATTERN_CALLS] += ({"situation": key, "place": place, "call": call} for call in calls)
            new[CONDITIONS] += _ranges(situation.conditions, situation=key)
            for priority, row in enumerate(situation.rows):
                row_key, fields = next(row_ids), {field: getattr(row, field) for field in _ROW_FIELDS}
                new[ROWS].append(
                    {"id": row_key, "situation": key, "priority": priority, "force": str(row.force), **fields}
                )
                for number, terms in enumerate(row.alternatives):
                    new[TERMS] += _ranges(terms, row=row_key, alternative=number)
    for table, values in new.items():
        if values:
            connection.execute(table.insert(), values)
    for head in changed:
        connection.execute(SYSTEMS.update().where(SYSTEMS.c.name == head["name"]).values(head))


def clear_systems(connection: Connection, names: Collection[str]) -> None:
    """Delete all that hangs on these systems."""
    situations = select(SITUATIONS.c.id).where(SITUATIONS.c.system.in_(names))
    connection.execute(
        TERMS.delete().where(TERMS.c.row.in_(select(ROWS.c.id).where(ROWS.c.situation.in_(situations))))
    )
    for table in (ROWS, CONDITIONS, PATTERN_CALLS):
        connection.execute(table.delete().where(table.c.situation.in_(situations)))
    for table in (SITUATIONS, HEADINGS, SWITCHES):
        connection.execute(table.delete().where(table.c.system.in_(names)))


def _ranges(terms: Terms, **keys: int) -> Iterator[dict[str, Any]]:
    for number, clause in enumerate(terms):
        for place, term in enumerate(clause):
            fields = term._asdict()
            del fields["suits"]
            suit, other_suit = (*term.suits, "", "")[:2]
            yield {**keys, "clause": number, "place": place, "suit": suit, "other_suit": other_suit, **fields}


def fetch_systems(connection: Connection, names: Collection[str]) -> dict[str, System]:
    """Those of these systems that the tables have, as they are now."""

    def grouped(table: Table, key: str, *order: str) -> dict[Any, list[RowMapping]]:
        query, owner = select(table), table if "system" in table.c else SITUATIONS
        if table is not owner:
            query = query.select_from((table.join(ROWS) if table is TERMS else table).join(SITUATIONS))
        groups = defaultdict(list)
        for each in connection.execute(
            query.where(owner.c.system.in_(names)).order_by(*table.c[order])
        ).mappings():
            groups[each[key]].append(each)
        return groups

    patterns = grouped(PATTERN_CALLS, "situation", "place", "call")
    conditions = grouped(CONDITIONS, "situation", "clause", "place")
    rows = grouped(ROWS, "situation", "priority", "id")
    terms = grouped(TERMS, "row", "alternative", "clause", "place")
    situations = grouped(SITUATIONS, "system", "priority", "id")
    switches, headings = grouped(SWITCHES, "system", "priority"), grouped(HEADINGS, "system", "keyword")

    def situation(found: RowMapping) -> Situation:
        return Situation(
            tuple(tuple(each["call"] for each in place) for place in _split(patterns[found["id"]], "place")),
            found["anywhere"],
            found["exclusive"],
            _terms(conditions[found["id"]]),
            tuple(_row(row, terms[row["id"]]) for row in rows[found["id"]]),
        )

    heads = connection.execute(
        select(*SYSTEMS.c["name", "title", "extends", "shipped"]).where(SYSTEMS.c.name.in_(names))
    )
    return {
        name: System(
            name,
            title,
            extends,
            tuple(map(situation, situations[name])),
            tuple(Switch(*map(each.__getitem__, Switch._fields)) for each in switches[name]),
            {each["keyword"]: each["value"] for each in headings[name]},
            shipped,
        )
        for name, title, extends, shipped in heads
    }


def _split(found: Sequence[RowMapping], key: str) -> list[list[RowMapping]]:
    return [list(group) for _, group in groupby(found, lambda each: each[key])]


def _row(row: RowMapping, terms: Sequence[RowMapping]) -> Row:
    alternatives = tuple(map(_terms, _split(terms, "alternative"))) or ((),)
    return Row(
        alternatives=alternatives, force=Force(row["force"]), **{name: row[name] for name in _ROW_FIELDS}
    )


def _terms(found: Sequence[RowMapping]) -> Terms:
    return tuple(
        tuple(
            Term(
                each["feature"],
                tuple(filter(None, (each["suit"], each["other_suit"]))),
                each["low"],
                each["high"],
                each["soft"],
                each["relative"],
                each["private"],
            )
            for each in clause
        )
        for clause in _split(found, "clause")
    )
