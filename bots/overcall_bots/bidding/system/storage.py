"""Writes a system into the tables and reads it back, within the caller's transaction."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from typing import Any

from sqlalchemy import Connection, RowMapping, Table, func, select

from overcall_bots.bidding.system.records import Force, Row, Situation, System, Term, Terms
from overcall_bots.bidding.system.schema import CONDITIONS, PATTERN_CALLS, ROWS, SITUATIONS, SYSTEMS, TERMS

_ROW_FIELDS = ("call", "label", "alert", "optional", "never", "role", "role_suit", "understood", "penalties")


def write_system(connection: Connection, system: System, source: str, *, shipped: bool) -> None:
    """Add the system, or replace the one of its name."""
    clear_system(connection, system.name)
    head = {"title": system.title, "extends": system.extends, "shipped": shipped, "source": source}
    if not connection.execute(SYSTEMS.update().where(SYSTEMS.c.name == system.name).values(head)).rowcount:
        connection.execute(SYSTEMS.insert().values(name=system.name, **head))
    situation_ids, row_ids = (
        count((connection.scalar(select(func.max(table.c.id))) or 0) + 1) for table in (SITUATIONS, ROWS)
    )
    new: dict[Table, list[dict[str, Any]]] = {
        each: [] for each in (SITUATIONS, PATTERN_CALLS, CONDITIONS, ROWS, TERMS)
    }
    for rank, situation in enumerate(system.situations):
        key = next(situation_ids)
        flags = {"anywhere": situation.anywhere, "exclusive": situation.only}
        new[SITUATIONS].append({"id": key, "system": system.name, "priority": rank, **flags})
        for place, calls in enumerate(situation.pattern):
            new[PATTERN_CALLS] += ({"situation": key, "place": place, "call": call} for call in calls)
        new[CONDITIONS] += _ranges(situation.conditions, situation=key)
        for priority, row in enumerate(situation.rows):
            row_key, fields = next(row_ids), {name: getattr(row, name) for name in _ROW_FIELDS}
            new[ROWS].append(
                {"id": row_key, "situation": key, "priority": priority, "force": str(row.force), **fields}
            )
            for number, terms in enumerate(row.alternatives):
                new[TERMS] += _ranges(terms, row=row_key, alternative=number)
    for table, values in new.items():
        if values:
            connection.execute(table.insert(), values)


def clear_system(connection: Connection, name: str) -> None:
    """Delete a system's situations, with all that hangs on them."""
    situations = select(SITUATIONS.c.id).where(SITUATIONS.c.system == name)
    connection.execute(
        TERMS.delete().where(TERMS.c.row.in_(select(ROWS.c.id).where(ROWS.c.situation.in_(situations))))
    )
    for table in (ROWS, CONDITIONS, PATTERN_CALLS):
        connection.execute(table.delete().where(table.c.situation.in_(situations)))
    connection.execute(SITUATIONS.delete().where(SITUATIONS.c.system == name))


def _ranges(terms: Terms, **keys: int) -> Iterator[dict[str, Any]]:
    for number, clause in enumerate(terms):
        for place, term in enumerate(clause):
            fields = term._asdict()
            del fields["suits"]
            suit, other_suit = (*term.suits, "", "")[:2]
            yield {**keys, "clause": number, "place": place, "suit": suit, "other_suit": other_suit, **fields}


def fetch_system(connection: Connection, name: str) -> System | None:
    """The system as the tables have it now."""
    head = connection.execute(
        select(SYSTEMS.c.title, SYSTEMS.c.extends).where(SYSTEMS.c.name == name)
    ).first()
    if head is None:
        return None

    def grouped(table: Table, key: str, *order: str) -> dict[Any, list[RowMapping]]:
        query = select(table)
        if table is not SITUATIONS:
            query = query.select_from((table.join(ROWS) if table is TERMS else table).join(SITUATIONS))
        groups = defaultdict(list)
        for each in connection.execute(
            query.where(SITUATIONS.c.system == name).order_by(*table.c[order])
        ).mappings():
            groups[each[key]].append(each)
        return groups

    patterns = grouped(PATTERN_CALLS, "situation", "place", "call")
    conditions = grouped(CONDITIONS, "situation", "clause", "place")
    rows = grouped(ROWS, "situation", "priority", "id")
    terms = grouped(TERMS, "row", "alternative", "clause", "place")
    situations = tuple(
        Situation(
            tuple(
                tuple(each["call"] for each in place) for place in _split(patterns[situation["id"]], "place")
            ),
            situation["anywhere"],
            situation["exclusive"],
            _terms(conditions[situation["id"]]),
            tuple(_row(row, terms[row["id"]]) for row in rows[situation["id"]]),
        )
        for situation in grouped(SITUATIONS, "system", "priority", "id")[name]
    )
    return System(name, head.title, head.extends, situations)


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
