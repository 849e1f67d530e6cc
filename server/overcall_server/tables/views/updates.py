"""The `Update` frames of one change, as JSON, for as many viewers as ask."""

from collections.abc import Iterable

from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.state import Table
from overcall_server.tables.views.notices import hears, notice
from overcall_server.tables.views.view import Fields, TableViews, encode


class Updates:
    """What each viewer is sent after one change to a table."""

    __slots__ = ("_notices", "_table", "_views")

    _views: TableViews

    def __init__(
        self,
        table: Table,
        facts: Iterable[tuple[int, table_facts.TableFact]],
        before: "Updates | None" = None,
    ) -> None:
        self._table, self._views = table, TableViews(table, before._views if before else None)
        self._notices = [(fact, notice(seq, fact)) for seq, fact in facts]

    def heard_by(self, viewer: str) -> list[Fields]:
        return [told for fact, told in self._notices if hears(self._table, fact, viewer)]

    def frame(self, viewer: str, heard: list[Fields], snapshot: bool = False) -> str:
        view = self._views.shown_to(viewer)
        update = {
            "type": "update",
            "seq": self._table.seq,
            "snapshot": snapshot,
            "events": heard,
            "view": view,
        }
        return encode(update).decode()
