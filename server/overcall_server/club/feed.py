"""The public feed: what anybody may see at the listed tables, and their results, on a broker."""

import asyncio
import logging
from collections import deque
from collections.abc import Sequence
from itertools import islice

from overcall_server.mqtt.broker import Broker
from overcall_server.mqtt.link import Link, Post, stay_connected
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.state import Table
from overcall_server.tables.views.view import table_view
from overcall_server.tasks import cancel

RESULTS_KEPT = 1000
# No guest has this id, so it is never a player's, nor that of a spectator who is shown all hands.
_NOBODY = ""
# Together these hold the feed to 400 messages a second, however busy the tables are.
_BATCH, _PAUSE_SECONDS = 20, 0.05
_CLOSING_SECONDS = 3
_ONLINE, _OFFLINE = b'{"online":true}', b'{"online":false}'
log = logging.getLogger(__name__)


class Feed:
    """Publishes the listed tables to the broker. Create it in its event loop, and `close` it there.

    A table only leaves its latest state here. Views are made and sent later, as fast as the broker takes
    them, so a slow broker costs the feed some states in between, and the tables nothing.
    """

    def __init__(self, broker: Broker, public_key: str) -> None:
        self.connected = False
        self.published = 0
        self.results_dropped = 0
        # The name outlasts a restart, so that a server can clear away what it left behind.
        self._club = f"feed/{public_key[:16]}"
        self._status = f"{self._club}/status"
        self._tables: dict[str, Table] = {}
        self._changed: dict[str, None] = {}
        self._retained: set[str] = set()
        self._of_others: set[str] = set()
        """The tables that other servers on this database have published."""
        self._results: deque[Table] = deque()
        self._wake = asyncio.Event()
        self._closing = False
        log.info("feed: listed tables are published under %s/%s", broker.root, self._club)
        offline = Post(self._status, _OFFLINE, retained=True)
        self._task = asyncio.create_task(stay_connected(broker, "feed", self._converse, lambda _: offline))

    @property
    def backlog(self) -> int:
        return len(self._changed) + len(self._results)

    def note(self, table: Table, facts: Sequence[tuple[int, table_facts.TableFact]]) -> None:
        """Queue a listed table's new state, and any result, for publishing."""
        if not table.options.listed:
            if table.id in self._tables:
                # Its id is an invitation from now on, so not even an earlier result may give it away.
                self._results = deque(ended for ended in self._results if ended.id != table.id)
                self.forget(table.id)
            return
        if table.host is None:
            self.forget(table.id)
            return
        self._tables[table.id] = table
        self._mark(table.id)
        if (
            table.board
            and not table.live_board
            and any(isinstance(fact, table_facts.Ended) for _, fact in facts)
        ):
            self._results.append(table)
            if len(self._results) > RESULTS_KEPT:
                self._results.popleft()
                self.results_dropped += 1

    def forget(self, table_id: str) -> None:
        """Take a table off the feed, until something happens at it again."""
        self._tables.pop(table_id, None)
        self._changed.pop(table_id, None)
        if table_id in self._retained:
            self._mark(table_id)

    async def close(self) -> None:
        """Send the last results and clear every table, if the broker takes that within moments."""
        self._closing = True
        for table_id in list(self._tables):
            self.forget(table_id)
        self._wake.set()
        if self.connected:
            await asyncio.wait([self._task], timeout=_CLOSING_SECONDS)
        await cancel(self._task)

    def _mark(self, table_id: str) -> None:
        self._changed[table_id] = None
        self._wake.set()

    async def _converse(self, link: Link) -> None:
        online = Post(self._status, _ONLINE, retained=True)

        def correct_status(post: Post) -> None:
            # The will of an earlier connection can come after this one's greeting.
            if post.topic == self._status and post.payload == _OFFLINE and not post.retained:
                link.send(online)
                # Or it is another server's. Any that is still up publishes its own tables again.
                self._clear(*self._of_others)

        await link.listen(self._club, correct_status)
        await link.listen(f"{self._club}/tables", self._hear_of_table)
        link.send(online)
        # The broker may have forgotten everything.
        self._changed = dict.fromkeys([*self._tables, *self._retained])
        self.connected = True
        try:
            while self.backlog or not self._closing:
                self._wake.clear()
                if not self.backlog:
                    await self._wake.wait()
                await self._send_batch(link)
                await asyncio.sleep(0 if self._closing else _PAUSE_SECONDS)
        finally:
            self.connected = False

    def _hear_of_table(self, post: Post) -> None:
        table_id = post.last_level
        if post.retained and post.payload:
            self._clear(table_id)
        elif post.payload:
            self._of_others.add(table_id)
        else:
            self._of_others.discard(table_id)
            if table_id in self._tables:
                self._mark(table_id)

    def _clear(self, *table_ids: str) -> None:
        """Take these off the feed, but for those that this server has."""
        self._retained.update(table_ids)
        self._of_others.difference_update(table_ids)
        for table_id in table_ids:
            self._mark(table_id)

    async def _send_batch(self, link: Link) -> None:
        """Publish a batch. A result or a clearing stays queued until the broker has acknowledged it."""
        results = list(islice(self._results, _BATCH // 2))
        cleared: set[str] = set()
        for table in results:
            link.send(Post(f"{self._club}/results/{table.id}", _shown(table)))
        for _ in range(_BATCH - len(results)):
            if not self._changed:
                break
            del self._changed[table_id := next(iter(self._changed))]
            if latest := self._tables.get(table_id):
                self._retained.add(table_id)
                cleared.discard(table_id)
            else:
                cleared.add(table_id)
            link.send(Post(f"{self._club}/tables/{table_id}", _shown(latest) if latest else b"", True))
            self.published += 1
            await asyncio.sleep(0)
        await link.flush()
        self.published += len(results)
        self._retained.difference_update(cleared)
        sent = set(map(id, results))
        while self._results and id(self._results[0]) in sent:
            self._results.popleft()


def _shown(table: Table) -> bytes:
    view = table_view(table, _NOBODY).model_dump_json(exclude={"legal", "seat"})
    return f'{{"seq":{table.seq},"view":{view}}}'.encode()
