"""The files and the page that a club sends on, from a running server."""

import asyncio
import csv
import html
import re
from dataclasses import replace

import pytest

from overcall_protocol.formats import read_records
from overcall_protocol.wire.event_views import LogLine, Schedule
from overcall_server.duplicate.exports.printout import Printout
from overcall_server.duplicate.exports.report import played_at
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError
from tests.dealing.signed_events import HOWELL, TEAMS, adjustment, make_event
from tests.duplicate.directed_events import directed
from tests.duplicate.published import CLUB, STARTED_AT, publish
from tests.duplicate.results_site import ResultsSite
from tests.support.engines import SOLVING_ENGINE, requests_in
from tests.support.members import Hall
from tests.support.servers import running_server
from tests.support.waiting import eventually
from tests.support.web import http_client

# Each player has one suit, so the solver is quick and trumps take every trick.
SUITS = ("AKQJT98765432...", ".AKQJT98765432..", "..AKQJT98765432.", "...AKQJT98765432")
LESSON = "".join(
    f'[Board "{number}"]\n[Dealer "N"]\n[Vulnerable "NS"]\n[Deal "{first}:{" ".join(SUITS)}"]\n\n'
    for number, first in ((4, "N"), (6, "E"), (9, "S"))
)


@pytest.fixture
async def hall(tmp_path):
    engine = (*SOLVING_ENGINE, str(tmp_path / "orders"))
    async with running_server(tmp_path, engine_command=engine) as url, Hall(url) as hall:
        yield hall


def words(markup):
    return " ".join(html.unescape(re.sub(r"<(?!/?span).*?>", " ", markup)).split())


def boards_on(page):
    sections = re.findall(r'id="board-(\d+)">(.*?)</section>', page, re.DOTALL)
    return {int(number): re.sub("</?span.*?>|\ufe0e", "", words(markup)) for number, markup in sections}


def solved(folder):
    return [request["deal"] for request in requests_in(folder) if request["kind"] == "analyse"]


async def finished_lesson(hall):
    (olga,) = await hall.entries(boards_per_round=1, break_seconds=0)
    await olga.send("prepare_event", text=LESSON)
    await olga.send("start_event")
    await olga.stage("finished")
    return f"events/{olga.event['id']}"


async def test_a_running_event_gives_only_the_boards_that_every_table_has_finished(hall):
    olga, ann = await hall.entries("Ann", rounds=1, boards_per_round=3)
    event = f"events/{olga.event['id']}"
    assert "There are no results yet." in (await hall.get(f"{event}/print")).text
    await olga.send("prepare_event", text=LESSON)
    await olga.send("start_event")
    await ann.take_seat()
    await olga.until(lambda: 3 in (olga.you["progress"] or {}).values())

    for name in ("usebio.xml", "deals.pbn"):
        assert (await hall.get(f"{event}/{name}")).json()["code"] == "not_revealed"
    assert boards_on((await hall.get(f"{event}/print")).text) == {}
    await ann.play_board()
    await olga.until(lambda: olga.event["revealed"])
    xml, pbn, page = [await hall.get(f"{event}/{name}") for name in ("usebio.xml", "deals.pbn", "print")]

    site = ResultsSite(xml.content)
    assert site.texts("BOARD_NUMBER") == ["4"]
    assert [record.board for record in read_records(pbn.content, pytest.fail)] == [4]
    assert list(boards_on(page.text)) == [4]
    assert site.texts("EVENT_DESCRIPTION") == ["Pairs (still in play)"]
    assert "not final" in page.text
    assert {name for name in site.texts("PLAYER_NAME") if not name.endswith(" (bot)")} == {"Ann"}
    assert xml.headers["content-type"] == "application/xml; charset=utf-8"
    assert olga.event["id"] not in xml.text + pbn.text


async def test_the_page_has_tricks_and_par_and_its_visitors_share_one_solving(hall, tmp_path):
    event = await finished_lesson(hall)

    pages = await asyncio.gather(*(hall.get(f"{event}/print") for _ in range(4)))
    again = await hall.get(f"{event}/print")

    boards = boards_on(again.text)
    assert {page.text for page in pages} == {again.text}
    assert list(boards) == [4, 6, 9]
    assert len(solved(tmp_path)) == 3
    assert "♣ ♦ ♥ ♠ NT N 0 13 0 13 0 S 0 13 0 13 0 E 13 0 13 0 0 W 13 0 13 0 0 Par +2210 7♠ NS =" in boards[4]
    assert "Par −1510 7♠ EW =" in boards[6]
    assert "unproven" in again.text


async def test_the_ranking_comes_first_and_a_bot_s_move_does_not_wait_for_all_the_boards(hall, tmp_path):
    event, orders = await finished_lesson(hall), tmp_path / "orders"
    (other,) = await hall.entries()
    orders.write_text("wait")

    async with http_client(hall.url) as http, http.stream("GET", f"/api/{event}/print") as page:
        pieces = page.aiter_text()
        assert "Ranking" in await anext(pieces)
        await eventually(lambda: solved(tmp_path))
        await other.send("start_event")
        await other.stage("round")
        orders.unlink()
        assert len(boards_on("".join([piece async for piece in pieces]))) == 3

    kinds = [request["kind"] for request in requests_in(tmp_path)]
    first, *_, last = (at for at, kind in enumerate(kinds) if kind == "analyse")
    assert "decide" in kinds[first:last]


async def test_without_an_engine_the_page_says_what_it_lacks_and_tries_again_later(hall, tmp_path):
    event = await finished_lesson(hall)
    (tmp_path / "orders").write_text("error-once")

    lacking, whole = [(await hall.get(f"{event}/print")).text for _ in range(2)]

    assert (len(boards_on(lacking)), lacking.count("Par "), "could not work out" in lacking) == (3, 0, True)
    assert (whole.count("Par "), "could not work out" in whole) == (3, False)


def test_an_event_that_was_set_up_days_ahead_is_dated_by_its_start():
    waiting = Event(id="e", created_at=STARTED_AT - 6 * 86400)
    scheduled = replace(waiting, schedule=Schedule(starts_at=STARTED_AT - 86400))
    started = replace(scheduled, log=(LogLine(at=STARTED_AT, type="start", text="It began."),))

    assert [CLUB.local(played_at(event)).day for event in (waiting, scheduled, started)] == [11, 16, 17]


async def test_each_event_has_a_key_of_its_own_in_both_csv_files(hall):
    events = [await finished_lesson(hall) for _ in range(2)]

    keys = []
    for event in events:
        texts = [(await hall.get(f"{event}/{name}.csv")).text for name in ("standings", "results")]
        keys.append({row["Event key"] for text in texts for row in csv.DictReader(text.splitlines())})

    assert [len(each) for each in keys] == [1, 1]
    assert keys[0] != keys[1]


async def unsolved_page(report, club=CLUB):
    async def refuse(_):
        raise RefusedError("engine_unavailable", "there is none")

    return "".join([piece async for piece in Printout(report, refuse, str, club).pieces()])


async def test_each_kind_of_line_on_the_page():
    endings = {(1, 1): ("2H X P P P", 7), (1, 2): ("P P P P", None), (2, 1): ("3NT P P P", 10)}
    endings[2, 2] = ("1C", "time")
    rulings = [adjustment(4, 3, 1, "score -100"), adjustment(4, 3, 2, "average 40 60")]
    event = make_event(ending=lambda *at: endings.get(at, ("", "time")), rulings=rulings, revealed=4)

    boards = boards_on(await unsolved_page(publish(event).report))

    assert {number: text.partition("MP EW ")[2] for number, text in boards.items()} == {
        1: "1 2 2♥× N −1 −100 0 2 3 4 Passed out 0 2 0",
        2: "1 2 3NT E +1 −430 1 1 3 4 Unfinished 50/50% 1 1",
        3: "5 1 Not played −100* 1 1 2 3 Not played 40/60%* 0.8 2 "
        "* 5 v 1: Adjusted by the director. * 2 v 3: Adjusted by the director.",
    }
    north = str(event.games[1, 1].deal).removeprefix("N:").split()[0].replace("T", "10").split(".")
    assert "".join(map("{}{}".format, "♠♥♦♣", (suit or "—" for suit in north))) in boards[1].replace(" ", "")
    assert "♠" not in boards[3]


async def test_the_page_of_a_swiss_with_every_ruling():
    event = directed("Swiss pairs")

    page = await unsolved_page(publish(event).report)

    ranking, matches, rulings = map(words, re.split("Matches|Rulings", page.partition("<main>")[2])[:3])
    boards = boards_on(page)
    for _, _, _, pair, score in (line.split() for line in event.ranking.splitlines() if "rank all" in line):
        assert score in ranking.partition(f"Pair {pair} ")[2].partition("Pair ")[0]
    assert "% VPs Handicap With it Place" in ranking
    assert "Pair 2 LOU & MAX Came late, and has an average on boards 1-3" in ranking
    assert (ranking.count("Penalty of"), ranking.count("Penalty of 1.5 victory points")) == (1, 1)
    assert (matches.count(" v "), matches.count("Bye"), "the EBU's scale" in matches) == (9, 3, True)
    assert re.findall(r"Reversed: RULING (\d+)", rulings) == ["4", "11", "13"]
    assert "Weighted by the director: 70% of +400 and 30% of −50." in boards[1]
    assert "Split by the director: N-S get 60%; E-W get 50% of −430 and 50% of +100." in boards[1]
    assert "100/5%*" in boards[2]
    assert "The director ruled on a claim: 7 tricks" in boards[3]


async def test_a_mitchell_has_two_rankings_unless_it_has_one_winner():
    pages = [
        await unsolved_page(publish(directed(name, 8)).report)
        for name in ("cross-IMPs", "one-winner Mitchell")
    ]

    assert [re.findall("<caption>(.*?)<", page) for page in pages] == [
        ["North-South", "East-West"],
        ["Ranking"],
    ]
    assert all("4 tables" in page for page in pages)


@pytest.mark.parametrize("form", ["pairs", "teams", "Swiss pairs"])
@pytest.mark.parametrize("name", ["=1+1", "<b>é & '", '"><script>{{ 1 }}'], ids=ascii)
async def test_a_name_stays_text_on_the_page_and_no_number_is_on_it(form, name):
    event = directed(form) if "Swiss" in form else make_event(TEAMS if form == "teams" else HOWELL)
    report = publish(event, name=lambda _: name).report
    club = replace(CLUB, name=name, numbers={"p1a": "004123"})

    page = await unsolved_page(report, club)

    names = re.findall("<bdi>([^<]*)</bdi>", page)
    assert len(names) == page.count("<bdi>") >= 12
    assert set(map(html.unescape, names)) == {name}
    assert html.unescape(re.search("<title>([^<]*)</title>", page)[1]) == f"{name}, Tuesday 17 March 2026"
    assert "004123" not in page


async def test_a_late_pair_and_a_cancelled_board_reach_every_export_of_a_swiss(club):
    options = {"movement": "swiss", "rounds": 2, "boards_per_round": 1, "break_seconds": 600}
    async with Hall(club) as hall:
        olga, ann = await hall.started("Ann", **options)
        table = next(
            each["number"] for each in olga.round["tables"] if ann.you["pair"] in (each["ns"], each["ew"])
        )
        await olga.send("cancel_board", board=1, table=table, ns=60, ew=60, reason="A card was face up")
        await olga.stage("break", 2)
        lou = await hall.member("Lou", olga.event["id"])
        await lou.send("enter", partner="bot")
        await olga.send("seat_late_pair", player=lou.id)
        await olga.send("end_round")
        for player in (ann, lou):
            await player.stage("round", 2)
            player.table = None
            await player.take_seat()
        await asyncio.gather(ann.play_board(), lou.play_board())
        await olga.stage("finished")
        names = ("usebio.xml", "standings.csv", "pbn", "print")
        xml, standings, pbn, page = [await hall.get(f"events/{olga.event['id']}/{name}") for name in names]

    site = ResultsSite(xml.content)
    assert site.recomputed == site.published
    assert site.recomputed.ranking == {
        each["entry"]: (each["place"], each["score"]) for each in olga.event["standings"]
    }
    assert "A6060" in site.texts("SCORE")
    rows = csv.DictReader(standings.text.splitlines())
    missed = {row[each]: row["Boards missed"] for row in rows for each in ("Player 1", "Player 2")}
    assert (missed["Ann"], missed["Lou"]) == ("", "1")
    assert all("Came late, and has an average on board 1" in each.text for each in (xml, pbn, page))
    assert "A card was face up" in page.text
