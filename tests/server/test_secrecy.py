"""Every frame sent to each identity, held against "Who sees what" in docs/protocol.md.

The test keeps its own account of what each identity is entitled to. It searches the frames' raw text,
so a leak through any field, a new one too, is found.
"""

import json
import re
from contextlib import AsyncExitStack

import jsonschema

from overcall_protocol.rules import Deal, Seat
from overcall_protocol.wire.schema import protocol_schema
from tests.support.players import UNHURRIED
from tests.support.sockets import bare_socket
from tests.support.web import http_client


class Room(AsyncExitStack):
    def __init__(self, url):
        super().__init__()
        self.url, self.table = url, None
        self.sockets, self.entitled, self.played = {}, {}, set()
        self.evidence = []

    async def enter(self, name, *entitled, **join):
        token = self.sockets[name].welcome["token"] if name in self.sockets else None
        self.sockets[name] = await self.enter_async_context(bare_socket(self.url, name=name, token=token))
        self.sockets[name].filed = 0
        self.entitled.setdefault(name, set()).update(entitled)
        if self.table:
            await self.do(name, "join", table=self.table, **join)

    async def do(self, name, kind, *, expect="ok", **fields):
        """Send a command, and file every frame that it caused under what each identity may know by now."""
        reply = await self.sockets[name].send(kind, **fields)
        assert reply.get("code", reply["type"]) == expect, reply
        await self.file_frames()
        return reply

    async def file_frames(self):
        for name, socket in self.sockets.items():
            if socket.socket.close_code is None:
                await socket.send("list_boards")
            known = self.entitled[name] | self.played
            self.evidence += [(name, frozenset(known), frame) for frame in socket.frames[socket.filed :]]
            socket.filed = len(socket.frames)

    def show(self, secret, *names):
        for name in names or self.entitled:
            self.entitled[name].add(secret)

    def view(self, name):
        return self.sockets[name].update["view"]

    async def play(self, name):
        card = self.view(name)["legal"]["cards"][0]
        self.played.add(card)
        await self.do(name, "play", card=card)

    async def deal(self, people, **options):
        first = next(iter(people))
        for name, seat in people.items():
            await self.enter(name, seat)
            if name == first:
                self.table = (await self.do(name, "create_table", options=UNHURRIED | options))["table"]
            await self.do(name, "sit", seat=seat)
        for seat in set("NESW") - set(people.values()):
            await self.do(first, "add_bot", seat=seat)
        for name in people:
            dealing = (await self.sockets[name].wait_for(lambda view: view["dealing"]))["dealing"]
            await self.do(name, "commit", set=dealing["set"], hash=None)

    async def leaks(self, host, words=()):
        """End the board, learn its secrets from the published records, and search the evidence for them."""
        await self.sockets[host].send("abandon")
        async with http_client(self.url) as http:
            address = f"/api/boards/{self.view(host)['board']['id']}"
            deal = Deal.parse((await http.get(address)).json()["deal"])
            server_seed = (await http.get(f"{address}/transcript")).json()["records"][-1]["text"].split()[-1]
        found = []
        for name, known, frame in self.evidence:
            text = json.dumps(frame)
            found += [
                (name, secret) for secret in (*words, server_seed) if secret in text and secret not in known
            ]
            for seat in (seat for seat in Seat if seat not in known):
                cards = {str(card) for card in deal[seat]} - known
                if str(deal[seat]) in text or cards.intersection(re.findall(r"\b[SHDC][2-9TJQKA]\b", text)):
                    found.append((name, seat.value))
        return found


async def test_no_frame_shows_anybody_more_than_they_may_see(club):
    async with Room(club) as room:
        # The pace keeps bots from playing a seat while it is empty.
        await room.deal({"north": "N", "east": "E", "south": "S", "west": "W"}, pace_ms=10_000)
        await room.enter("watcher")
        await room.enter("latecomer")

        room.show("first words", "north", "east", "west")
        await room.do("north", "call", call="1H", alert=True, explanation="first words")
        room.show("second words", "north", "east", "west")
        south_had = room.sockets["south"].update
        await room.do("north", "alert", position=0, explanation="second words")
        assert room.sockets["south"].update is south_had
        room.show("an aside", "watcher", "latecomer")
        await room.do("watcher", "chat", text="an aside")
        await room.do("east", "hint")
        await room.do("south", "explain")
        for name in ("east", "south", "west"):
            await room.do(name, "call", call="P")
        assert list(room.view("south")["board"]["hands"]) == ["S"]

        # The last pass is taken back, and East-West buy the contract. The lead faces dummy.
        await room.do("west", "ask_undo")
        for judge in ("north", "south"):
            await room.do(judge, "answer", accept=True)
        for name, call in (("west", "2C"), ("north", "P"), ("east", "P"), ("south", "P")):
            await room.do(name, "call", call=call)
        room.show("E")
        await room.play("north")
        await room.do("north", "ask_undo")
        await room.do("west", "answer", accept=True)
        assert list(room.view("watcher")["board"]["hands"]) == ["E"]
        await room.play("north")
        await room.play("west")

        # South changes seat as far as the table allows, and a spectator takes the place meanwhile.
        await room.do("south", "stand")
        await room.do("north", "step_away")
        await room.do("north", "come_back")
        await room.do("north", "stand")
        await room.do("south", "sit", seat="N", expect="hand_seen")
        await room.do("north", "sit", seat="S", expect="hand_seen")
        await room.do("north", "sit", seat="N")
        await room.do("south", "sit", seat="S")

        room.show("N", "west")
        await room.do("north", "claim", tricks=1)
        assert set(room.view("west")["board"]["hands"]) == set("NEW")
        assert room.view("south")["board"]["request"]["waiting"] == ["W", "S"]
        await room.enter("south", after=0)
        await room.enter("east")
        await room.do("west", "answer", accept=False)

        # Whoever takes declarer's seat now has not been shown the refused claim.
        await room.do("west", "stand")
        await room.do("latecomer", "sit", seat="W")
        room.show("W", "latecomer")
        room.show("second words", "latecomer")
        await room.do("north", "let_in", player=room.view("north")["booked"]["W"]["id"])
        room.show("W")
        await room.do("latecomer", "claim", tricks=13)
        await room.do("north", "answer", accept=False)
        await room.enter("watcher", after=3)

        assert await room.leaks("north", ["first words", "second words", "an aside"]) == []
        assert len(room.evidence) > 400
        frames = jsonschema.Draft202012Validator(
            {"$defs": protocol_schema()["$defs"], "$ref": "#/$defs/Frame"}
        )
        for _, _, frame in room.evidence[::7]:
            frames.validate(frame)


async def test_a_spectator_who_is_shown_all_hands_cannot_sit_and_the_players_are_told(club):
    async with Room(club) as room:
        await room.deal({"north": "N", "east": "E"})
        await room.enter("kibitzer")
        room.entitled["kibitzer"] |= set("NESW")
        await room.do("north", "configure", options={"spectators_see_all": True})

        assert room.view("east")["options"]["spectators_see_all"]
        assert set(room.view("kibitzer")["board"]["hands"]) == set("NESW")
        await room.do("north", "configure", options={"spectators_see_all": False})
        await room.do("kibitzer", "sit", seat="S", replace_bot=True, expect="hand_seen")
        assert room.view("east")["board"]["kibitzed"]
        await room.do("kibitzer", "leave")
        await room.enter("kibitzer")
        await room.do("kibitzer", "sit", seat="S", replace_bot=True, expect="hand_seen")
        await room.enter("newcomer")

        assert await room.leaks("north") == []


async def test_a_player_who_leaves_does_not_count_as_a_spectator_who_saw_all_hands(guests):
    north, east = (await guests.table("NE", spectators_see_all=True)).values()

    await east.send("leave")

    assert not (await north.wait_for(lambda view: view.seats["E"] is None)).board.kibitzed


async def test_the_search_finds_a_leak(club):
    async with Room(club) as room:
        await room.deal({"north": "N"})
        await room.enter("kibitzer")
        await room.do("north", "configure", options={"spectators_see_all": True})

        assert set(await room.leaks("north")) == {("kibitzer", seat) for seat in "NESW"}


async def test_a_board_is_not_served_before_it_is_over(guests, club):
    [south] = (await guests.table("S")).values()

    async with http_client(club) as http:
        for page in ("", "/transcript", "/pbn", "/lin", "/analysis", "/meanings", "/reasons/0"):
            reply = await http.get(f"/api/boards/{south.view.board.id}{page}")
            assert (reply.status_code, reply.json()["code"]) == (404, "unknown_board")
        assert (await http.get(f"/api/tables/{south.view.id}/boards")).json() == []
        assert (await http.get("/api/audit")).json()["audit"]["deals"] == 0


async def test_a_table_can_hide_what_a_human_partners_calls_mean(guests):
    players = await guests.table(hide_partner_meanings=True)
    assert (await players["S"].send("explain")).explained.next == {}
    await players["N"].send("call", call="1C")
    await players["S"].send("stand")
    await players["S"].send("sit", seat="S")

    assert (await players["S"].send("explain")).explained.meanings == (None,)
    for seat in "NEW":
        [meaning] = (await players[seat].send("explain")).explained.meanings
        assert meaning.explanation == "the meaning of 1C"
