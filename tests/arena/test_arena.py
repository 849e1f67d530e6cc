import json
import os
import shlex
import sys
from dataclasses import replace

import pytest

from overcall_bots.arena import (
    BoardResult,
    CommandEngine,
    DealFileError,
    EngineFaultError,
    Estimate,
    Player,
    TableResult,
    boards_of,
    losses,
    play_match,
    read_boards,
    seeded_boards,
    summarise,
)
from overcall_protocol.formats import read_records
from overcall_protocol.rules import PASS, Auction, Board, Deal, Play, parse_call, parse_calls, score_ns
from overcall_protocol.wire.engine import Decision
from tests.support.command import overcall, printed

DEAL = "N:K32.432.A432.432 654.765.8765.765 AJT.AKQ.KQJT.AKQ Q987.JT98.9.JT98"
# Made-up tricks: North and South take nine in every strain, East and West four.
LINE = f"{DEAL}\t{'9999944444' * 2}"


def opener(bid, **fields):
    """Bids this as dealer, otherwise passes, and plays its highest legal card."""

    def decide(request):
        auction = Auction.of(request.dealer, request.calls)
        if not auction.is_over:
            return Decision(call=PASS if request.calls else parse_call(bid), **fields)
        play = Play.of(auction.contract, request.cards)
        return Decision(
            card=play.legal_cards(request.hand if play.turn is request.seat else request.dummy)[0]
        )

    return Player(bid, decide)


@pytest.fixture
def deals(tmp_path):
    path = tmp_path / "deals.tsv"
    path.write_text(f"{LINE}\n" * 4)
    return path


def test_a_match_is_scored_as_bid_and_punished(deals):
    results = play_match(opener("3NT"), opener("P"), read_boards(deals, 2))

    # Board 1: North makes 400. Board 2: East, not vulnerable, is five down for 250, or 1100 doubled.
    assert [(result.imps, result.punished_imps) for result in results] == [(9, 9), (-6, -15)]
    report = summarise(results)
    assert (report.as_bid, report.punished) == (Estimate(1.5, 7.5), Estimate(-3, pytest.approx(12)))
    assert [(group.name, group.net, group.examples) for group in report.patterns] == [
        ("opening: 3NT, not P", 3, (2,))
    ]


def test_several_processes_give_the_same_results(deals):
    match = opener("3NT"), opener("2S"), read_boards(deals)
    heard = []

    assert play_match(*match, jobs=2, on_board=heard.append) == play_match(*match)
    assert len(heard) == 4


def test_an_unsolved_deal_is_solved(tmp_path):
    (tmp_path / "deal").write_text(DEAL)

    (result,) = play_match(opener("7NT"), opener("P"), read_boards(tmp_path / "deal"))

    assert (result.open.tricks, result.open.score_ns) == (13, 1520)


def test_real_play_shows_each_engine_only_its_own_view():
    (board,), requests = seeded_boards(1, 1), []
    plain = opener("1NT", alert=True, explanation="odd")
    spy = Player("spy", lambda request: requests.append(request) or plain.engine(request))

    (result,) = play_match(spy, spy, [board], real_play=True)

    assert len(result.open.cards) == 52
    assert result.open.tricks == Play.of(result.open.contract, result.open.cards).declarer_tricks
    for request in requests:
        assert request.hand == board.deal[request.seat]
        assert request.dummy == (board.deal[result.open.contract.dummy] if request.cards else None)
        theirs = [
            at for at in range(len(request.calls)) if request.dealer.after(at).side is not request.seat.side
        ]
        assert request.alerts == dict.fromkeys(theirs, "odd")


def test_a_seeded_board_depends_only_on_seed_and_number():
    assert seeded_boards(1, 3)[2:] == seeded_boards(1, 1, first=3) != seeded_boards(2, 1, first=3)


@pytest.mark.parametrize(
    ("first", "second", "kind", "stage", "pattern"),
    [
        ("1H P 2H/10", "1H P 4H/10", "missed game", "response, uncontested", "1M (P): 2M, not 4M"),
        ("1H P 4H/9", "1H P 2H/9", "overbid to game", "response, uncontested", "1M (P): 4M, not 2M"),
        ("1H P 4H/12", "1H P 6H/12", "missed slam", "response, uncontested", "1M (P): 4M, not 6M"),
        ("1C P 5C/10", "1C P 3NT/9", "wrong strain", "response, uncontested", "1m (P): 5m, not 3NT"),
        ("1H 1S/8", "1H 1S 2H/8", "sold out", "response, contested", "1M (1oM): P, not 2M"),
        ("2H/8", "2H X/8", "doubled a making contract", "overcall or double", "(2M): X, not P"),
    ],
)
def test_a_loss_is_named(first, second, kind, stage, pattern):
    board = Board.standard(1)

    def table(text):
        calls, tricks = text.split("/")
        auction = Auction.of(board.dealer, parse_calls(f"{calls} P P P"))
        score = score_ns(auction.contract, board.vulnerable, int(tricks))
        return TableResult(auction.calls, (), auction.contract, int(tricks), score, score)

    result = BoardResult(board, Deal.parse(DEAL), table(first), table(second))

    assert losses.kind(result) == kind
    assert (losses.stage(result), losses.pattern(result)) == (stage, pattern)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("import sys; sys.exit('no licence')", "ended with status 1, saying 'no licence'"),
        (r"import sys; sys.exit('TypeError: no hand\n  at bid\n\nNode.js v20')", "'TypeError: no hand'"),
        ("input(); print('hello')", "not a JSON object"),
        ("""input(); print('{"id": "9", "call": "P"}')""", "not that id"),
        ("""input(); print('{"id": "1", "call": "XX"}')""", "only an opponent's double can be redoubled"),
        ("""input(); print('{"id": "1", "call": "8C"}')""", "'8C' is not a call"),
        ("""input(); print('{"id": "1"}')""", "its answer has no call"),
        ("""input(); print('{"error": {"code": "busy", "message": "later"}}')""", "refused with 'busy'"),
    ],
)
def test_a_faulty_engine_is_named_with_the_board(deals, script, cause):
    faulty = Player("theirs", CommandEngine([sys.executable, "-S", "-c", script]))

    with pytest.raises(EngineFaultError, match=f"theirs failed on board 1: .*{cause}"):
        play_match(faulty, opener("P"), read_boards(deals))


def test_an_engine_that_hangs_or_is_missing(deals, tmp_path):
    hanging = CommandEngine([sys.executable, "-S", "-c", "input(); input()"], timeout=0.2)

    with pytest.raises(EngineFaultError, match="no answer in"):
        play_match(Player("slow", hanging), opener("P"), read_boards(deals), jobs=2)
    with pytest.raises(EngineFaultError, match="cannot start"):
        play_match(Player("gone", CommandEngine([str(tmp_path / "gone")])), opener("P"), read_boards(deals))


def test_a_process_that_dies_ends_the_match(deals):
    with pytest.raises(EngineFaultError, match="died with status 3"):
        play_match(Player("crash", lambda _: os._exit(3)), opener("P"), read_boards(deals), jobs=2)


@pytest.mark.parametrize(
    "data",
    [
        f"{LINE}\r\n".encode("utf-8-sig"),
        f"{LINE}\r\n\r\n".encode("utf-16"),
        LINE.lower().encode(),
        '"{}";"{}"'.format(*LINE.split("\t")).encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(deals, tmp_path, data):
    (tmp_path / "other").write_bytes(data)

    assert read_boards(tmp_path / "other") == read_boards(deals, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{LINE}\n{LINE}e", "line 2: .* is not a table"),
        (DEAL[:-1], "line 1: hand has 12 cards"),
        ("", "no deals"),
    ],
)
def test_a_faulty_file_gets_its_line(deals, text, cause):
    deals.write_text(text)

    with pytest.raises(DealFileError, match=cause):
        read_boards(deals)


def test_the_command_plays_our_engine_against_itself(deals):
    report = json.loads(printed("arena", "--deals", deals, "--json"))

    assert (report["boards"], report["as_bid"]) == (4, {"mean": 0, "error": 0})
    assert all(board["open"] == board["closed"] and board["open"]["declarer"] for board in report["results"])


def test_the_command_prints_the_score_and_the_losses(deals):
    deals.write_text(f"{DEAL}\t{'ddddd00000' * 2}\n" * 4)
    script = "import json, sys\nfor line in sys.stdin: print(json.dumps(json.loads(line) | {'call': 'P'}))"
    passer = shlex.join([sys.executable, "-uS", "-c", script])

    text = printed("arena", passer, "fast", "--deals", deals, "--jobs", 1)

    assert "Boards     4: 0 won, 4 lost, 0 flat" in text
    assert "opening: P, not 2m" in text
    assert DEAL in text


def test_two_engines_sit_as_one_pair(deals):
    seats = {"1C": set(), "2C": set()}

    def spy(bid):
        return Player(bid, lambda request: seats[bid].add(request.seat) or opener(bid).engine(request))

    results = play_match(replace(spy("1C"), partner=spy("2C")), opener("P"), read_boards(deals))

    assert seats == {"1C": {"N", "E"}, "2C": {"S", "W"}}
    assert [
        str(max(each.open.calls[0], each.closed.calls[0], key=lambda call: call != PASS)) for each in results
    ] == [*("1C", "1C", "2C", "2C")]


def test_engines_are_told_the_scoring_and_matchpoints_are_counted(deals):
    told = set()
    spy = Player("spy", lambda request: told.add(request.scoring) or opener("1NT").engine(request))

    results = play_match(spy, opener("1S"), read_boards(deals, 2), scoring="matchpoints")

    # Board 1: 150 beats 140. Board 2: both are three down.
    assert (told, summarise(results).matchpoints.mean) == ({"matchpoints"}, 75)


def test_a_match_is_written_as_pbn_and_played_again_from_it(deals, tmp_path):
    system, pbn = tmp_path / "odd.txt", tmp_path / "match.pbn"
    system.write_text('system odd\nextends sayc\nopening\n 1C "Any hand" 0+ hcp, alert\n')
    options = "fast", "fast", "--partner", "strong", "--system", system, "--jobs", 1, "--json"

    first = json.loads(printed("arena", *options, "--boards", 2, "--pbn", pbn))
    again = json.loads(printed("arena", *options, "--deals", pbn))
    warnings = []
    records = list(read_records(pbn, warnings.append))

    assert first["first"]["partner"] == "strong"
    assert again["results"] == first["results"]
    assert warnings == []
    assert [(list(map(str, each.calls)), each.score_ns) for each in records] == [
        (board[room]["calls"], board[room]["score_ns"])
        for board in first["results"]
        for room in ("open", "closed")
    ]
    assert records[0].players == ("fast", "fast", "strong", "fast")
    assert (records[0].notes[0].alert, records[0].notes[0].explanation) == (True, "Any hand")


def test_a_deal_from_pbn_keeps_its_dealer_and_vulnerability():
    text = f'[Board "9"]\n[Dealer "W"]\n[Vulnerable "All"]\n[Deal "{DEAL}"]\n'

    (only,) = boards_of(read_records(text, print))

    assert (only.board.number, only.board.dealer, only.board.vulnerable) == (1, "W", "both")


@pytest.mark.parametrize(
    ("text", "option", "cause"),
    [
        (f'[Board "1"]\n[Deal "{DEAL[:18]} - - -"]', "--timeout", "no deal with all four hands"),
        ("Dear members", "--timeout", "not PBN"),
        (LINE, "--pbn", "would overwrite"),
    ],
)
def test_the_wrong_file_is_named_and_kept(deals, text, option, cause):
    deals.write_text(text)
    ran = overcall("arena", "--deals", deals, option, deals if option == "--pbn" else 60)

    assert (ran.status, deals.read_text()) == (2, text)
    assert cause in ran.err


@pytest.mark.parametrize("option", ["--system", "--second-system"])
def test_the_boards_are_not_written_over_a_system(tmp_path, option):
    (file := tmp_path / "mine.txt").write_text(text := "system mine\nextends sayc\n")
    ran = overcall("arena", option, file, "--pbn", file, "--boards", 1)

    assert (ran.status, file.read_text()) == (2, text)
    assert "would overwrite" in ran.err
