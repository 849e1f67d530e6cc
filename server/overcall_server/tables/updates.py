"""The `Update` frames of one change, as JSON, for as many viewers as ask."""

from collections.abc import Iterable

from overcall_server.tables import events as ev
from overcall_server.tables.memo import Memo
from overcall_server.tables.notices import hears, notice_json
from overcall_server.tables.state import Table
from overcall_server.tables.view import Scene


class Updates:
    __slots__ = ("_notices", "_scene", "_table")

    def __init__(self, table: Table, events: Iterable[tuple[int, ev.Event]], memo: Memo) -> None:
        self._table = table
        self._scene = Scene(table, memo)
        self._notices = [(event, notice_json(seq, event)) for seq, event in events]

    def if_news(self, viewer: str) -> str | None:
        """None if no event is for this viewer."""
        heard = self._heard_by(viewer)
        return self._frame(viewer, heard, "false") if heard else None

    def on_arrival(self, viewer: str, *, snapshot: bool) -> str:
        return self._frame(viewer, self._heard_by(viewer), "true" if snapshot else "false")

    def _heard_by(self, viewer: str) -> str:
        table = self._table
        return ",".join([notice for event, notice in self._notices if hears(table, event, viewer)])

    def _frame(self, viewer: str, heard: str, snapshot: str) -> str:
        return (
            f'{{"type":"update","seq":{self._table.seq},"snapshot":{snapshot},"events":[{heard}],'
            f'"view":{self._scene.shown_to(viewer)}}}'
        )
