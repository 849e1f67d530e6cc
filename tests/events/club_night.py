"""One long event on a real server process, with all that each identity was sent."""

import asyncio
import itertools
import json
import re
import time
from contextlib import suppress
from functools import partial
from unittest.mock import MagicMock

import pytest
from starlette.routing import Route
from websockets.asyncio.client import ClientConnection, connect

from overcall_protocol.client import CommandRefusedError, link
from overcall_server.gateways.app import create_app
from tests.events.leaks import Heard
from tests.support.members import Shown
from tests.support.players import UNHURRIED, Guests, first_legal
from tests.support.servers import ServerProcess, execute
from tests.support.web import http_client

TABLES, ROUNDS, BOARDS_A_ROUND = 10, 6, 3
BOARDS = range(1, ROUNDS * BOARDS_A_ROUND + 1)
OPTIONS = UNHURRIED | {
    "movement": "mitchell",
    "tables": TABLES,
    "rounds": ROUNDS,
    "boards_per_round": BOARDS_A_ROUND,
    "seconds_per_board": None,
    "break_seconds": 0,
}
CRASH_BOARD, SUBSTITUTION_BOARD, ADJUSTED_BOARD = 5, 11, 2
# One table waits on a round's first, middle and last board in turn, until all the others have finished.
HELD_BOARDS = (1, 8, 18)


class ClubNight:
    """`run` plays it. Eight of its twelve players are in pairs, and four have a bot for partner."""

    def __init__(self, folder):
        self.folder, self.heard, self.boards, self.watched = folder, [], {}, []
        self.server = ServerProcess(
            folder, "--set", "address_requests_per_minute=1000000", db=str(folder / "club.db")
        )
        self._cues = {}
        self._table_ids = {}

    async def run(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(link, "connect", partial(connect, create_connection=self._tapped_connection()))
            async with (
                self.server,
                Guests(self.server.url) as guests,
                http_client(self.server.url) as self._http,
            ):
                await self._gather(guests)
                await self._play()
                await self._collect()
        [(self.private_key,)] = execute(
            self.folder / "club.db", "SELECT value FROM secret WHERE name = 'signing_key'"
        )
        return self

    def _tapped_connection(self):
        heard = self.heard

        class Tapped(ClientConnection):
            identity = None

            def __init__(self, *arguments, **options):
                super().__init__(*arguments, **options)
                self._shown = Shown()

            async def recv(self, decode=None):
                text = await super().recv(decode)
                self.identity = self.identity or json.loads(text)["player"]["id"]
                whole = self._shown.read(text) if text.startswith('{"type":"event"') else None
                if whole:
                    del whole["patch"]
                kept = json.dumps(whole, separators=(",", ":"), ensure_ascii=False) if whole else text
                heard.append(Heard(self.identity, time.time(), kept))
                return text

        return Tapped

    async def _gather(self, guests):
        def arrive(name):
            return guests.connect(
                name, keep_files=True, folder=self.folder / name, on_update=self._note_table
            )

        self.players = [await arrive(f"player{number}") for number in range(12)]
        self.organiser, self.substitute, self.onlooker = [
            await arrive(name) for name in ("organiser", "substitute", "onlooker")
        ]
        self.everybody = [*self.players, self.organiser, self.substitute, self.onlooker]
        self.slow, self.leaver = self.players[-1], self.players[0]
        self.event_id = await self.organiser.create_event(options=OPTIONS)
        for number, player in enumerate(self.players):
            partner = "bot" if number >= 8 else self.players[number - 1].player.id if number % 2 else None
            await player.enter_event(f"{self.server.url}/event/{self.event_id}", partner=partner)
        await self.onlooker.join_event(self.event_id)
        # What does not change from before the deal tells nothing of it.
        self._unchanged = {(await self._http.get(path)).text for path in ("/api/schema", "/")}
        await self.organiser.send("admit")
        await self.organiser.send("start_event")
        await self.substitute.enter_event(self.event_id)

    def _note_table(self, update):
        self._table_ids[update.view.sitting.round, update.view.sitting.table] = update.view.id

    async def _play(self):
        self._cues = {(self.slow, board): self._snoop for board in HELD_BOARDS}
        self._cues[self.players[4], CRASH_BOARD] = self._crash
        self._cues[self.leaver, SUBSTITUTION_BOARD] = self._direct

        async def play(client):
            async def choose(view):
                if cue := self._cues.pop((client, view.board.number), None):
                    await cue(view)
                return first_legal(view)

            self.boards[client] = [board async for board in client.play_event(choose)]

        async with asyncio.TaskGroup() as group:
            for client in self.everybody:
                group.create_task(play(client))
        assert self._cues == {}

    async def _crash(self, view):
        """This table is in the middle of a board and of a round. The others are wherever they have got to."""
        await self.server.kill()
        await self.server.start()

    async def _direct(self, view):
        send = self.organiser.send
        await send("substitute", player=self.leaver.player.id, by=self.substitute.player.id)
        self.left_from = (view.board.number, view.sitting.table, view.seat)
        line = (await send("get_traveller", board=ADJUSTED_BOARD)).traveller.lines[0]
        score = -7600 if line.points["ns"] > TABLES - 1 else 7600
        await send("adjust", board=ADJUSTED_BOARD, table=1, score_ns=score, reason="A revoke")

    async def _snoop(self, view):
        """While this table waits, everybody tries everything."""
        organiser, held, number = self.organiser, view.sitting.table, view.sitting.round

        def others_are_done(event):
            progress = organiser.place.progress if event.round and event.round.number == number else None
            return progress and all(done == BOARDS_A_ROUND for at, done in progress.items() if at != held)

        await organiser.wait_for_event(others_are_done)
        # The organiser ends at the table that waits, and watches the rest of its round.
        for table in sorted(range(1, TABLES + 1), key=held.__eq__):
            await organiser.send("watch", table=table)
            await organiser.send("go_to_table", table=table)
            self.watched += [(board, table) for board in view.sitting.boards]
        await self.slow.call_director()
        await organiser.director.talk("Take your time", player=self.slow.player.id)
        for position, made in enumerate(view.board.calls):
            if made.seat.side is not view.seat.side:
                await self.slow.ask(position)
        await organiser.director.leave_table()
        tables = [self._table_ids[number, table] for table in range(1, TABLES + 1)]
        for client in self.everybody:
            for command, fields in self._questions(client, view.sitting, tables):
                with suppress(CommandRefusedError):
                    await client.send(command, **fields)
        await self._poll(tables, view.sitting.boards)

    def _questions(self, client, sitting, tables):
        yield from ((command, {}) for command in ("list_boards", "list_tables", "list_events"))
        yield from (("get_card", {"pair": pair}) for pair in (sitting.ns, sitting.ns % TABLES + 1))
        for board in sitting.boards:
            yield from ((command, {"board": board}) for command in ("get_traveller", "get_records"))
        if client is not self.organiser:
            yield from ((command, {"table": sitting.table}) for command in ("watch", "go_to_table"))
            yield from (
                ("join", {"table": each, "after": 0}) for each in tables if each != client.place.table
            )

    async def _poll(self, tables, boards):
        """Ask every route that the server has. A board's id follows from the lock's set."""
        set_id = self.onlooker.event.dealing.set
        ids = {f"{set_id}-{board}-{table}": board for board in boards for table in (1, 6, TABLES)}
        values = {
            "{event}": [self.event_id],
            "{table}": tables,
            "{board}": ids,
            "{board:int}": [*boards, boards[-1] + 1],
            "{pair:int}": range(1, 2 * TABLES + 1),
            "{position:int}": [0],
            "{page:path}": ["standings"],
            "{system}": ["sayc"],
            "{side}": ["ns", "ew"],
            "{key}": [(await self._http.get("/api/server")).json()["public_key"]],
            "{series}": ["none"],
            "{member}": [self.onlooker.player.id],
            "{name:path}": ["js/addresses.js"],
        }
        for route in create_app(MagicMock(), None, ()).routes:
            blanks = re.findall(r"\{.*?\}", route.path)
            for filling in (
                itertools.product(*(values[each] for each in blanks)) if isinstance(route, Route) else ()
            ):
                answer = await self._http.get(re.sub(r"\{.*?\}", "{}", route.path).format(*filling))
                assert answer.status_code in (200, 307, 400, 403, 404, 503), (route.path, answer.text)
                if answer.text not in self._unchanged:
                    board = ids.get(filling[0]) if filling else None
                    self.heard.append(Heard(self.onlooker.player.id, time.time(), answer.text, board))

    async def _collect(self):
        organiser = self.organiser
        self.verdicts = [await client.verify_event() for client in (self.leaver, self.substitute)]
        for name in ("transcript", "pbn"):
            (self.folder / f"event.{name.replace('transcript', 'json')}").write_bytes(
                await organiser.export_event(name)
            )
        self.transcript = json.loads((self.folder / "event.json").read_bytes())
        self.played = {}
        for board in BOARDS:
            for line in (await organiser.send("get_traveller", board=board)).traveller.lines:
                self.played[board, line.table] = (await self._http.get(f"/api/boards/{line.review}")).json()
