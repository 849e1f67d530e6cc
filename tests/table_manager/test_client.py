"""`overcall tm-client` at scripted managers, which share no code with the protocol module."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field

import pytest

from overcall_bots.tm_client import connect, play_session, take_seat
from overcall_protocol.rules import Board, Card, Deal, Game, Seat, parse_call
from overcall_protocol.wire.engine import Decision
from tests.support.command import overcall
from tests.table_manager.imitations import VERBS

N, E, S, W = Seat
# South has nothing to say on the first, and opens 2C on the second.
WEAK = Deal.parse("N:AKQ2.AK2.KQ2.A32 JT9.QJT9.AJT.KQJ 876.876.9876.T98 543.543.543.7654")
STRONG = Deal.parse("N:876.876.9876.T98 JT9.QJT9.AJT.KQJ AKQ2.AK2.KQ2.A32 543.543.543.7654")
TIMING = "Timing - N/S : this board  00:01,  total  0:00:01.  E/W : this board  00:01,  total  0:00:01."


def written(hand):
    return " ".join(
        f"{suit} {' '.join(held) or '-'}." for suit, held in zip("SHDC", str(hand).split("."), strict=True)
    )


@dataclass
class ScriptedManager:
    """Seats one client in South. The other three pass, unless `opening` is theirs to make, and play low."""

    spell: object = str
    timing: bool = True
    heard: list = field(default_factory=list)
    games: list = field(default_factory=list)

    def run(self, script, client):
        """What `client(port)` gives, while `script(self)` is the manager."""
        with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as threads:
            listener.settimeout(60)
            serving = threads.submit(self._serve, listener, script)
            result = client(listener.getsockname()[1])
            serving.result()
            return result

    def _serve(self, listener, script):
        self.connection, _ = listener.accept()
        self.connection.settimeout(120)
        self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with self.connection, self.connection.makefile("rb") as self.lines:
            script(self)

    def say(self, text):
        self.connection.sendall(self.spell(text).encode("latin-1") + b"\r\n")

    def hear(self, pattern):
        data = self.lines.readline()
        assert re.fullmatch(rb"[ -~]+\r\n", data), data
        self.heard.append(data[:-2].decode())
        found = re.fullmatch(pattern, self.heard[-1])
        assert found, f"{self.heard[-1]!r} is not {pattern!r}"
        return found

    def wait_for_close(self):
        with suppress(ConnectionError):
            self.lines.read()

    def seat(self):
        team = self.hear('Connecting "(.*)" as (South|ANYPL) using protocol version 18')[1]
        self.say(f'South ("{team}") seated')
        self.hear("South ready for teams")
        self.say(f'Teams : N/S : "{team}" E/W : "Others"')
        self.hear("South ready to start")

    def deal(self, number, deal):
        self.say("Start of board")
        self.hear("South ready for deal")
        self.say(f"Board number {number}. Dealer North. Neither vulnerable.")
        self.hear("South ready for cards")
        self.say(f"South's cards : {written(deal[S])}")

    def board(self, number, deal, opening=None):
        self.deal(number, deal)
        game = Game.of(Board.standard(1), deal)
        while not game.auction.is_over:
            game = game.after_call(game.auction.turn, parse_call(self.call(game, opening or {})))
        while not game.is_over:
            game = game.after_card(game.decider, self.card(game))
            if len(game.cards) == 1 and game.contract.dummy is not S:
                self.hear("South ready for dummy")
                self.say(f"Dummy's cards : {written(deal[game.contract.dummy])}")
        self.games.append(game)
        if self.timing:
            self.say(TIMING)

    def call(self, game, opening):
        turn = game.auction.turn
        if turn is S:
            words = self.hear(r"South (passes|doubles|redoubles|bids \d(?:[CDHS]|NT))(?: Alert\..*)?")[1]
            return {verb: call for call, verb in VERBS.items()}.get(words) or words[5:]
        self.hear(f"South ready for {turn.full_name}'s bid")
        call, _, remark = opening.get(len(game.auction.calls), "P").partition(" ")
        self.say(f"{turn.full_name} {VERBS.get(call) or f'bids {call}'} {remark}".strip())
        return call

    def card(self, game):
        play = game.play
        name, is_dummy = play.turn.full_name, play.turn is play.contract.dummy
        if play.decider is S:
            if not play.current.cards:
                self.say(f"{'Dummy' if is_dummy else name} to lead")
            return Card.parse(self.hear(rf"{name} plays ([2-9TJQKA][SHDC])")[1])
        self.hear(f"South ready for {'dummy' if is_dummy else name}'s card to trick {len(play.finished) + 1}")
        self.say(f"{name} plays {str(game.legal_cards()[-1])[::-1]}")
        return game.legal_cards()[-1]


def four_boards(manager):
    manager.seat()
    manager.board(1, WEAK)
    manager.board(2, WEAK, {0: "7NT Alert. a gamble"})
    manager.board(0, WEAK, {1: "7C Alert. très fort", 3: "P Infos. nothing"})
    manager.board(7, STRONG, {4: "P"})
    manager.say("End of session")


def tm_client(*arguments):
    return lambda port: overcall(
        "tm-client", "--port", port, "--seat", "south", "--level", "fast", *arguments
    )


def test_our_bot_passes_out_is_dummy_defends_and_declares_and_exits_with_0():
    manager = ScriptedManager()

    ran = manager.run(four_boards, tm_client("--team", 'Zoë "Z"'))

    assert (ran.status, ran.err) == (0, "")
    assert [game.contract and game.contract.declarer for game in manager.games] == [None, N, E, S]
    assert manager.heard[0] == """Connecting "Zoe 'Z'" as South using protocol version 18"""
    assert any(line.startswith("South bids 2C Alert. ") for line in manager.heard)
    slam = manager.games[1]
    assert ran.out.splitlines()[:3] == [
        "Seated South.",
        "Board 1: passed out",
        f"Board 2: 7NT by North, {slam.tricks} tricks, North-South {slam.score_ns:+}",
    ]


def quickly(requests, alerts="all"):
    """A client with no thought in it, which opens a strong hand and alerts every call."""

    def decide(fields):
        requests.append(dict(fields, alerts=dict(fields["alerts"])))
        if "cards" not in fields:
            opens = fields["hand"].hcp > 20 and len(fields["calls"]) == 2
            return Decision(call="2C" if opens else "P", alert=True, explanation="words")
        deal = STRONG if fields["hand"] == STRONG[S] else WEAK
        return Decision(
            card=Game.of(Board.standard(1), deal, fields["calls"], fields["cards"]).legal_cards()[0]
        )

    def client(port):
        with connect("127.0.0.1", port, 120) as manager:
            return list(play_session(manager, take_seat(manager, "Us", None), decide, alerts))

    return client


@pytest.mark.parametrize(
    "habits",
    [
        pytest.param({"timing": False}, id="no timing"),
        pytest.param({"spell": str.upper}, id="capitals"),
        pytest.param({"spell": lambda text: f"{text.lower().rstrip('.')}."}, id="full stops"),
        pytest.param({"spell": lambda text: f"\n {text.replace(' ', '  ')} "}, id="blank lines and spaces"),
        pytest.param({"spell": lambda text: text.replace("Dummy to", "North to")}, id="dummy by its seat"),
    ],
)
def test_managers_may_differ(habits):
    manager = ScriptedManager(**habits)

    boards = manager.run(four_boards, quickly([]))

    assert [board.number for board in boards] == [1, 2, 0, 7]
    assert [board.play for board in boards] == [game.play for game in manager.games]


@pytest.mark.parametrize(
    ("alerts", "alerted"), [("all", {"passes", "bids"}), ("bids", {"bids"}), ("none", set())]
)
def test_the_bot_alerts_where_it_may_and_heeds_only_its_opponents_alerts(alerts, alerted):
    manager, requests = ScriptedManager(), []

    manager.run(four_boards, quickly(requests, alerts))

    assert {line.split()[1] for line in manager.heard if line.endswith(" Alert. words")} == alerted
    assert {text for request in requests for text in request["alerts"].values()} == {"très fort", "nothing"}


def saying(*lines, after):
    def script(manager):
        if after == "greeting":
            manager.hear("Connecting.*")
        else:
            manager.seat()
            manager.deal(1, WEAK)
            manager.hear("South ready for North's bid")
        for line in lines:
            manager.say(line)
        if lines:
            manager.wait_for_close()

    return script


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (saying("South is already seated", after="greeting"), "refused the bot: 'South is already seated'"),
        (saying("No\x1b[2J way", after="greeting"), "refused the bot: 'No [2J way'"),
        (saying(after="greeting"), "went away while its answer to the request for a seat was due"),
        (saying(after="deal"), "went away while North's call was due"),
        (saying("Hello?", after="deal"), "'Hello?' is not a line of the Table Manager protocol"),
        (saying("West passes", after="deal"), "sent 'West passes' while North's call was due"),
        (saying("North doubles", after="deal"), "breaks the rules: only an opponent's"),
        (saying("North passes", "East passes", "Illegal bid", after="deal"), "refused the bot's move"),
        (saying("x" * 5000, after="deal"), "a line of more than 4096 bytes"),
        (saying("", after="deal"), "fell silent while North's call was due"),
        (
            saying("North bids 7NT", *("East passes", "West passes", "East plays 8S"), after="deal"),
            "East played S8, from another hand",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_manager_at_fault_gets_one_clear_line(script, message):
    ran = ScriptedManager().run(script, tm_client("--timeout", 2 if "silent" in message else 120))

    assert (ran.status, len(ran.err.splitlines())) == (2, 1)
    assert message in ran.err


def test_the_session_may_end_in_the_middle_of_a_board():
    assert ScriptedManager().run(saying("End of session.", after="deal"), tm_client()).status == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [((), "cannot reach a manager at '127.0.0.1' port"), (("--system", "nonsense"), "nonsense")],
)
def test_a_closed_port_or_an_unknown_system_is_one_line(arguments, message):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        ran = tm_client(*arguments)(closed.getsockname()[1])

    assert (ran.status, len(ran.err.splitlines())) == (2, 1)
    assert message in ran.err
