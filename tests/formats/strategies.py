"""Legal games, and records that know any part of them."""

import random
from dataclasses import replace

from hypothesis import strategies as st

from overcall_protocol.formats import CallNote, HandRecord
from overcall_protocol.formats.record import UNPROVEN
from overcall_protocol.rules import PACK, PASS, SEATS, Board, Claim, Deal, Game, Hand, Vulnerability

AWKWARD = [
    *(
        "#",
        "##",
        "?",
        "??.?",
        "!",
        "Alert",
        "alert. ",
        "&#124;",
        "&#",
        "\\",
        '"',
        '"]',
        "{",
        "}",
        ";",
        "%",
        "=",
    ),
    *(
        "|",
        ",",
        "|mc|13|",
        "pg",
        "\n",
        "\r",
        "\n\n",
        " ",
        "\x00",
        "\x1a",
        "\x1b[2J",
        "\ufeff",
        "\u2028",
        "\xa0",
    ),
    *('"]\n[Deal "N:- - - -"]', "Prepared deal: unproven", "handviewer.html?lin=", "♠", "Zoë", "李"),
]
texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=4), max_size=3).map("".join)


def random_game(seed, finished=True):
    """It is played out, claimed or passed out or, unless `finished`, perhaps left at any point."""
    chance = random.Random(seed)
    pack = chance.sample(PACK, 52)
    deal = Deal(tuple(Hand(frozenset(pack[start::4])) for start in range(4)))
    game = Game.of(
        Board(chance.randint(1, 99), chance.choice(SEATS), chance.choice(list(Vulnerability))), deal
    )
    stop, claim = 999 if finished else chance.choice((0, 3, 20, 999, 999)), chance.randint(0, 90)
    while not game.is_over and len(game.auction.calls) + len(game.cards) < stop:
        if game.play is None:
            call = PASS if chance.random() < 0.5 else chance.choice(game.auction.legal_calls()[:7])
            game = game.after_call(game.decider, call)
        elif len(game.cards) == claim:
            tricks = game.play.declarer_tricks + chance.randint(0, game.play.tricks_left)
            game = game.after_claim(Claim(game.contract.declarer, tricks))
        else:
            game = game.after_card(game.decider, chance.choice(game.legal_cards()))
    return game


@st.composite
def whole_records(draw):
    game = random_game(draw(st.integers(0, 2**32)), finished=False)
    noted = [position for position in range(len(game.auction.calls)) if position % 3 == 0][:3]
    record = HandRecord.from_game(
        game,
        players=[draw(texts) for _ in SEATS],
        notes=[CallNote(position, draw(st.booleans()), draw(texts)) for position in noted],
        event=draw(texts),
        site=draw(texts),
        date=draw(st.sampled_from(("", "2026.01.31", "2015.09.??"))),
        scoring=draw(st.sampled_from(("", "IMP", "MP;MP1"))),
        tags=draw(st.sampled_from(((), (("Room", "Closed"),), (("Room", "Open"), ("Stage", "A|B=C"))))),
        prepared=draw(st.booleans()),
    )
    comments = st.lists(
        texts.map(lambda text: text.strip("\n")).filter(lambda text: text not in ("", UNPROVEN)), max_size=2
    )
    return replace(record, commentary=tuple(draw(comments)))


@st.composite
def records(draw):
    record = draw(whole_records())
    unknown = draw(st.sets(st.sampled_from(("board", "vulnerable", "hands", "calls", "dealer", "cards"))))
    if "board" in unknown:
        record = replace(record, board=None)
    if "vulnerable" in unknown:
        record = replace(record, vulnerable=None)
    if "hands" in unknown:
        kept = draw(st.sets(st.sampled_from(range(4)), min_size=record.board is None, max_size=2))
        record = replace(record, hands=tuple(record.hands[n] if n in kept else None for n in range(4)))
    if unknown & {"calls", "dealer"}:
        record = replace(record, calls=(), notes=(), dealer=None if "dealer" in unknown else record.dealer)
    return replace(record, cards=()) if "cards" in unknown else record
