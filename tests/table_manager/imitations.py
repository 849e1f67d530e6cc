"""Scripted Table Manager clients, with the habits that other people's programs are described as having.

They share no code with the protocol module. Each insists on the one exact spelling of every line, and on
getting no line that it has not counted on, so finishing a session shows that the manager kept in step.
"""

import asyncio
import re
from dataclasses import dataclass, field

from overcall_protocol.rules import Auction, Card, Hand, Play, Seat, parse_call

SEAT = "North|East|South|West"
HAND = r" ".join(rf"{suit} ((?:[2-9TJQKA] )*[2-9TJQKA]|-)\." for suit in "SHDC")
CLOCKS = r"this board  \d\d:\d\d,  total  \d+:\d\d:\d\d\."
VERBS = {"P": "passes", "X": "doubles", "XX": "redoubles"}


class HungUpError(Exception):
    pass


@dataclass
class Seen:
    """A board as the program was told it."""

    heading: str
    hand: Hand
    auction: Auction
    remarks: dict = field(default_factory=dict)
    play: Play | None = None
    dummy: Hand | None = None


class Plain:
    """Keeps to the letter of the protocol. `calls` gives its call, and any remark, from the board so far."""

    team = "Plain"
    settings = {}  # noqa: RUF012
    """What its seat needs."""
    ending = b"\r\n"
    reads_timing = True

    def __init__(self, port, seat, team=None, calls=lambda _: "P"):
        self.port, self.seat, self.choose_call = port, seat and Seat(seat), calls
        self.team = self.team if team is None else team
        self.heard, self.boards = [], []

    async def __aenter__(self):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        return self

    async def __aexit__(self, *_):
        self.writer.close()

    def say(self, text):
        self.writer.write(self.spell(text).encode() + self.ending)

    def tell(self, text):
        self.say(f"{self.seat.full_name} {text}")

    def spell(self, text):
        return text

    async def line(self):
        try:
            data = await self.reader.readline()
        except ConnectionError:
            data = b""
        if not data:
            raise HungUpError
        assert re.fullmatch(rb"[ -~]+\r\n", data), data
        self.heard.append(data[:-2].decode())
        return self.heard[-1]

    async def hear(self, pattern):
        found = re.fullmatch(pattern, await self.line())
        assert found, f"{self.heard[-1]!r} is not {pattern!r}"
        return found

    async def rest(self):
        """All that comes before the manager closes."""
        lines = []
        try:
            while True:
                lines.append(await self.line())
        except HungUpError:
            return lines

    def greet(self):
        seat = self.seat.full_name if self.seat else "ANYPL"
        self.writer.write(
            f'Connecting "{self.team}" as {seat} using protocol version 18'.encode() + self.ending
        )

    async def sit(self):
        self.greet()
        self.seat = Seat.parse((await self.hear(rf'({SEAT}) \("[^"]*"\) seated'))[1])
        return self

    async def begin(self):
        self.tell("ready for teams")
        self.teams = (await self.hear(r'Teams : N/S : "([^"]*)" E/W : "([^"]*)"')).groups()
        self.tell("ready to start")

    async def play_session(self):
        await self.begin()
        while (await self.hear("Start of board|End of session"))[0] == "Start of board":
            await self.play_board()
        assert await self.rest() == []
        return self.boards

    async def take_hand(self):
        self.tell("ready for deal")
        heading = await self.hear(
            rf"Board number \d+\. Dealer ({SEAT})\. (Neither|N/S|E/W|Both) vulnerable\."
        )
        self.tell("ready for cards")
        hand = await self.hear_hand(self.seat.full_name)
        self.boards.append(Seen(heading[0], hand, Auction(Seat.parse(heading[1]))))
        return self.boards[-1]

    async def hear_hand(self, whose):
        return Hand.parse(".".join((await self.hear(f"{whose}'s cards : {HAND}")).groups()))

    async def play_board(self):
        board = await self.take_hand()
        await self.bid(board)
        while board.play and not board.play.is_over:
            await self.next_card(board)
        if self.reads_timing:
            await self.hear(f"Timing - N/S : {CLOCKS}  E/W : {CLOCKS}")

    async def bid(self, board):
        while not board.auction.is_over:
            turn = board.auction.turn
            if turn is self.seat:
                call, _, remark = self.choose_call(board).partition(" ")
                self.say_call(VERBS.get(call) or f"bids {call}", remark)
            else:
                self.tell(f"ready for {turn.full_name}'s bid")
                call = await self.hear_call(board, turn)
            board.auction = board.auction.after(parse_call(call))
        board.play = board.auction.contract and Play.of(board.auction.contract)

    def say_call(self, words, remark):
        self.tell(f"{words} {remark}".strip())

    async def hear_call(self, board, turn):
        made = r"(passes|doubles|redoubles|bids [1-7](?:[CDHS]|NT))"
        words, remark = (
            await self.hear(rf"{turn.full_name} {made}(?: (Alert\.(?: .+)?|Infos\. .+))?")
        ).groups()
        if remark:
            board.remarks[len(board.auction.calls)] = remark
        return {verb: call for call, verb in VERBS.items()}.get(words) or words.removeprefix("bids ")

    async def next_card(self, board):
        play = board.play
        turn, dummy = play.turn, play.contract.dummy
        if play.decider is self.seat:
            if not play.current.cards:
                await self.hear(f"{'Dummy' if turn is dummy else turn.full_name} to lead")
            card = play.legal_cards(board.dummy if turn is dummy else board.hand)[0]
            self.say(f"{turn.full_name} plays {self.spell_card(card)}")
        else:
            self.tell(f"ready for {self.name_of(turn, dummy)}'s card to trick {len(play.finished) + 1}")
            card = Card.parse((await self.hear(rf"{turn.full_name} plays ([2-9TJQKA][SHDC])"))[1])
        board.play = play.after(card)
        if board.dummy is None and self.seat is not dummy:
            self.tell("ready for dummy")
            board.dummy = await self.hear_hand("Dummy")

    def spell_card(self, card):
        return str(card)[::-1]

    def name_of(self, turn, dummy):
        return "dummy" if turn is dummy else turn.full_name


class Ben(Plain):
    """Waits for ever without the timing line, repeats `ready to start`, and ends its lines with LF alone."""

    team = "BEN"
    ending = b"\n"

    async def play_board(self):
        await super().play_board()
        self.tell("ready to start")

    def spell(self, text):
        return text if text.endswith(".") else f"{text}."

    def say_call(self, words, remark):
        self.tell(f"{words}.{remark.replace('. ', '.', 1)}")

    def name_of(self, turn, dummy):
        return turn.full_name


class WBridge5(Plain):
    """Asks for any seat, adds text after the version, writes in capitals, and wants a pause before a lead."""

    team = "WBridge5"
    settings = {"pause_ms": 5}  # noqa: RUF012

    def greet(self):
        self.say(f'Connecting "{self.team}" as ANYPL using protocol version 18 (WBridge5 5.12)')

    def spell(self, text):
        return text if text.startswith("Connecting") else text.upper().replace(" FOR ", " for  ")

    def spell_card(self, card):
        return str(card)


class BridgeEnv(Plain):
    """Fails on the timing line, on an alert on a pass or a double, and on a team name that is not its own."""

    team = "bridge_env"
    settings = {"timing": False, "alerts": "bids"}  # noqa: RUF012
    reads_timing = False

    async def begin(self):
        await super().begin()
        assert self.teams[self.seat.number % 2] == self.team

    async def hear_call(self, board, turn):
        call = await super().hear_call(board, turn)
        assert call not in VERBS or len(board.auction.calls) not in board.remarks
        return call

    def spell_card(self, card):
        return str(card)[::-1].lower()
