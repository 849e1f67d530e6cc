"""The `Update` frames of one change, as JSON, for as many viewers as ask."""

from collections.abc import Iterable

from overcall_server.tables import events as ev
from overcall_server.tables.memo import Memo
from overcall_server.tables.notices import FOR_SOME, hears, notice_json
from overcall_server.tables.state import Table
from overcall_server.tables.view import Scene


class Updates:
    __slots__ = ("_for_all", "_notices", "_scene", "_table")

    def __init__(self, table: Table, events: Iterable[tuple[int, ev.Event]], memo: Memo) -> None:
        self._table = table
        self._scene = Scene(table, memo)
        self._notices = {notice_json(seq, event): event for seq, event in events}
        self._for_all = ",".join(self._notices)
        if not FOR_SOME.isdisjoint([event.kind for event in self._notices.values()]):
            self._for_all = ""

    def heard_by(self, viewer: str) -> str:
        """The notices for this viewer, between commas."""
        return self._for_all or ",".join(
            [notice for notice, event in self._notices.items() if hears(self._table, event, viewer)]
        )

    def frame(self, viewer: str, heard: str, snapshot: bool = False) -> str:
        return (
            f'{{"type":"update","seq":{self._table.seq},"snapshot":{"true" if snapshot else "false"},'
            f'"events":[{heard}],"view":{self._scene.shown_to(viewer)}}}'
        )
