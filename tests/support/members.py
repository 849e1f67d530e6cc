"""People in an event who speak the protocol by hand, so that a test decides every step that they take."""

import asyncio
import itertools
import json
import secrets
from contextlib import AsyncExitStack, suppress

import jsonpatch
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from overcall_protocol.dealing import Slot, seed_commitment
from tests.support.web import http_client

UNHURRIED = dict.fromkeys(("seconds_per_board", "rest_seconds", "idle_seconds", "away_seconds"))
ONE_BOARD = {"rounds": 1, "boards_per_round": 1}


class Shown:
    """Puts an event together from its patches."""

    def __init__(self):
        self._whole = {}

    def read(self, text):
        """The frame, and beside an event's patch, all that it leaves the follower with."""
        if (frame := json.loads(text))["type"] == "event":
            jsonpatch.apply_patch(self._whole, json.loads(text)["patch"], in_place=True)
            frame |= json.loads(json.dumps(self._whole))
        return frame


class Member:
    """`event` and `you` are as the last event frame left them, `table` is the last table's view."""

    def __init__(self, socket):
        self.socket, self.frames = socket, []
        self.event = self.you = self.table = self.id = self.token = None
        self._ids, self._news = itertools.count(), asyncio.Event()

    async def listen(self):
        shown = Shown()
        with suppress(ConnectionClosed):
            async for text in self.socket:
                self.frames.append(frame := shown.read(text))
                if frame["type"] == "event":
                    self.event, self.you = frame["view"], frame["you"]
                elif frame["type"] in ("update", "left"):
                    self.table = frame.get("view")
                self._news.set()

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not (found := condition()):
                self._news.clear()
                await self._news.wait()
        return found

    async def ask(self, kind, **fields):
        sent, seen = {"type": kind, "id": f"{id(self)}-{next(self._ids)}", **fields}, len(self.frames)
        await self.socket.send(json.dumps(sent))
        return await self.until(
            lambda: next((f for f in self.frames[seen:] if f.get("id") == sent["id"]), None)
        )

    async def send(self, kind, **fields):
        reply = await self.ask(kind, **fields)
        assert reply["type"] != "error", reply
        return reply

    async def refusal(self, kind, **fields):
        reply = await self.ask(kind, **fields)
        assert reply["type"] == "error", reply
        assert len(reply["message"]) > 10
        return reply["code"]

    async def stage(self, stage, number=None):
        await self.until(
            lambda: self.event["stage"] == stage and (not number or self.round["number"] == number)
        )

    @property
    def round(self):
        return self.event["round"]

    @property
    def board(self):
        return self.table and self.table["board"]

    @property
    def log(self):
        return [line["type"] for line in self.event["log"]]

    async def commit(self):
        await self.until(lambda: "event_commit" in self.you["commands"])
        self.set, self.seed = self.event["dealing"]["set"], secrets.token_hex(32)
        promise = seed_commitment(self.set, Slot.parse(self.you["slot"]), self.seed)
        await self.send("event_commit", set=self.set, hash=promise)

    async def give_seed(self):
        await self.commit()
        await self.until(lambda: "event_seed" in self.you["commands"])
        await self.send("event_seed", set=self.set, seed=self.seed)

    async def take_seat(self):
        await self.until(lambda: self.you["table"])
        await self.send("join", table=self.you["table"])
        await self.until(lambda: self.board)

    async def turn(self):
        """Waits until they may move, or the board is over."""
        legal = lambda: self.table["legal"]  # noqa: E731
        await self.until(lambda: legal()["calls"] or legal()["cards"] or self.board["outcome"])

    async def play_board(self):
        """Pass, and play the first legal card, to the end of the board that is on the table."""
        while await self.turn() or not self.board["outcome"]:
            if self.table["legal"]["calls"]:
                await self.send("call", call="P")
            else:
                await self.send("play", card=self.table["legal"]["cards"][0])


class Hall(AsyncExitStack):
    """Connects members to one server, and closes them all at the end."""

    def __init__(self, url):
        super().__init__()
        self.url = url

    async def member(self, name=None, event=None, headers=None, **hello):
        address = self.url.replace("http", "ws") + "/ws"
        socket = await self.enter_async_context(connect(address, proxy=None, additional_headers=headers))
        member = Member(socket)
        self.callback(asyncio.create_task(member.listen()).cancel)
        welcome = await member.send("hello", name=name, **hello)
        member.welcome = welcome
        member.id, member.token = welcome["player"]["id"], welcome["token"]
        if event:
            await member.send("join_event", event=event)
        return member

    async def entries(self, *names, wishes=None, **options):
        """An organiser who does not play, and these entrants, each admitted with a bot for a partner."""
        organiser = await self.member("Olga")
        await organiser.send("create_event", options=UNHURRIED | {"admit_all": True} | options)
        players = [await self.member(name, organiser.event["id"]) for name in names]
        for player in players:
            await player.send("enter", **{"partner": "bot"} if wishes is None else wishes)
        await organiser.until(lambda: len(organiser.event["entrants"]) == len(names))
        return organiser, *players

    async def started(self, *names, **options):
        """The same, once the first round is open and everybody who has a table has a board."""
        organiser, *players = await self.entries(*names, **options)
        await organiser.send("start_event")
        await asyncio.gather(*(player.give_seed() for player in players))
        for player in players:
            await player.stage("round")
            if player.you["table"]:
                await player.take_seat()
        await organiser.until(lambda: organiser.event["stage"] != "dealing")
        return organiser, *players

    async def get(self, path, member=None):
        headers = {"authorization": f"Bearer {member.token}"} if member else {}
        async with http_client(self.url) as http:
            return await http.get(f"/api/{path}", headers=headers)
