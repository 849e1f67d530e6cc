import dataclasses
import multiprocessing
import sqlite3
from contextlib import closing

import pytest

from overcall_bots.bidding import Bidder
from overcall_bots.bidding.reading import binding, library
from overcall_bots.bidding.system import database
from overcall_bots.bidding.system.database import Database, DatabaseError
from overcall_bots.bidding.system.records import BadSystemError, UnknownSystemError
from overcall_bots.systems import PLAYABLE, SHIPPED, shipped_text
from overcall_protocol.wire.engine import SystemsRequest

EXAMPLE, FLAT = "KJ74.AQJ85.93.62", "AQ4.KJ3.Q872.J95"
WEAK = "system weak\nextends sayc\nopening\n 1NT 12-14 hcp, balanced, as notrump\n"


@pytest.fixture(scope="module")
def fresh_bytes(tmp_path_factory):
    path = tmp_path_factory.mktemp("bidding") / "fresh.db"
    Database(str(path))
    return path.read_bytes()


@pytest.fixture
def path(tmp_path, fresh_bytes):
    (tmp_path / "bidding.db").write_bytes(fresh_bytes)
    return str(tmp_path / "bidding.db")


def run(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).rowcount


def test_changing_one_row_changes_the_call(path, ask):
    request = ask(EXAMPLE, system="precision")
    assert str(Bidder(path).decide(request).call) == "1H"

    changed = run(
        path,
        """UPDATE bidding_term SET low = 13 WHERE feature = 'hcp' AND row = (
               SELECT bidding_row.id FROM bidding_row
               JOIN bidding_situation ON situation = bidding_situation.id
               WHERE system = 'precision' AND bidding_situation.priority = 0 AND call = '1M')""",
    )

    assert changed == 2
    assert str(Bidder(path).decide(request).call) == "P"


def test_the_tables_give_back_what_the_file_said(path):
    def plain(system):
        return [
            (
                [sorted(place) for place in each.pattern],
                (each.anywhere, each.only, each.conditions),
                [dataclasses.astuple(dataclasses.replace(row, line=0)) for row in each.rows],
            )
            for each in system.situations
        ]

    opened = Database(path)
    for name, stored in opened.fetch(SHIPPED).items():
        read = opened.check(shipped_text(name))
        assert (plain(stored), stored.switches, stored.headings) == (
            plain(read),
            read.switches,
            read.headings,
        )


def test_an_upgrade_replaces_the_shipped_systems_and_keeps_the_users(path, ask, monkeypatch):
    Database(path).load(WEAK)
    Database(path).load("system polish\nextends weak")
    Database(path).load("convention multi\nauction 2D\nopening\n2D 13 hcp, alert")
    Database(path).load("system card\nextends weak\nuse multi")
    newer = {
        "sayc": shipped_text("sayc").replace("2NT 20-21 hcp", "2NT 19-21 hcp"),
        "polish": "system polish\nopening\nP",
        "convention:multi": "convention multi",
    }
    monkeypatch.setattr(database, "SHIPPED", (*SHIPPED, "polish", "convention:multi"))
    monkeypatch.setattr(database, "shipped_text", lambda name: newer.get(name) or shipped_text(name))

    bidder = Bidder(path)

    assert str(bidder.decide(ask("AQ4.KJ3.KQ72.A95", system="weak")).call) == "2NT"
    assert [
        str(bidder.decide(ask(FLAT, system=name)).call) for name in ("card", "weak", "my-polish", "polish")
    ] == [
        "2D",
        "1NT",
        "1NT",
        "P",
    ]


def test_a_newer_schema_is_left_alone(path):
    run(path, "UPDATE bidding_schema SET version = 99")

    with pytest.raises(DatabaseError, match="schema version 99"):
        Database(path)


@pytest.mark.parametrize("url", ["nonsense://x", "{folder}", "{folder}/text", "{folder}/text/below"])
def test_a_database_that_cannot_be_opened_says_so(tmp_path, url):
    (tmp_path / "text").write_text("not a database, and long enough to tell" * 9)

    with pytest.raises(DatabaseError, match="bidding database"):
        Database(url.format(folder=tmp_path))


@pytest.mark.parametrize("options", ["", "ENCODING SQL_ASCII TEMPLATE template0"])
def test_it_can_be_in_postgresql(postgres, ask, options):
    url = postgres.new_database(options)
    Database(url).load(WEAK + "# ♠ and é\n")

    assert str(Bidder(url).decide(ask(FLAT, system="weak")).call) == "1NT"
    assert Database(url).source("weak").endswith("# ♠ and é\n")


@pytest.mark.parametrize(
    "form", ["u:hush@127.0.0.1:{}/x", "u@127.0.0.1:{}/x?password=hush", "u:a@hush@127.0.0.1:{}/x"]
)
def test_an_error_does_not_show_the_password(postgres, form):
    with pytest.raises(DatabaseError, match="bidding database") as refusal:
        Database("postgresql://" + form.format(postgres.port))

    assert "hush" not in str(refusal.value)


def test_several_processes_make_it_at_once(tmp_path):
    path = str(tmp_path / "new" / "bidding.db")
    processes = [
        multiprocessing.get_context("spawn").Process(target=Database, args=(path,)) for _ in range(3)
    ]
    for process in processes:
        process.start()
    for process in processes:
        process.join()

    assert [process.exitcode for process in processes] == [0, 0, 0]
    assert [each.name for each in Database(path).listings()] == list(PLAYABLE)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (WEAK.replace("12-14", "10-12") + "2C nonsense", "line 5"),
        (WEAK.replace("system weak", "system sayc"), "comes with Overcall"),
        (WEAK.replace("extends sayc", "extends weak"), "extend itself"),
    ],
)
def test_nothing_of_a_faulty_file_is_loaded(path, text, words):
    Database(path).load(WEAK)
    with closing(sqlite3.connect(path)) as connection:
        before = list(connection.iterdump())
        with pytest.raises(BadSystemError, match=words):
            Database(path).load(text)
        assert list(connection.iterdump()) == before


def test_a_running_bidder_sees_a_system_change(path, ask, monkeypatch):
    monkeypatch.setattr(library, "_RECHECK_SECONDS", 0)
    bidder, request = Bidder(path), ask(FLAT, system="weak")
    Database(path).load(WEAK)
    assert str(bidder.decide(request).call) == "1NT"

    Database(path).load(WEAK.replace("12-14", "16-18"))
    assert str(bidder.decide(request).call) == "1D"

    Database(path).remove("weak")
    with pytest.raises(UnknownSystemError):
        bidder.decide(request)


def test_a_guests_text_is_played_under_its_hash_and_replaces_nothing(bidder, path, ask):
    text = WEAK.replace("system weak", "system sayc")
    name = bidder.systems(SystemsRequest(text=text)).systems[0].name
    other = Bidder(path)
    with pytest.raises(UnknownSystemError):
        other.decide(ask(FLAT, system=name))
    with pytest.raises(BadSystemError, match="is that of"):
        other.decide(ask(FLAT, system=name, system_texts={name: WEAK}))

    assert str(other.decide(ask(FLAT, system=name, system_texts={name: text})).call) == "1NT"
    assert str(other.decide(ask(FLAT, system_texts={"sayc": text})).call) == "1D"
    assert [each.name for each in other.systems(SystemsRequest()).systems] == list(PLAYABLE)


def test_a_guests_system_costs_bounded_work(bidder, ask):
    text = "system heavy\nafter ...\n" + "cheap-x 20+ hcp, 0-9 y, 0-9 z\n" * 2900
    name = bidder.systems(SystemsRequest(text=text)).systems[0].name

    position = bidder.view(ask(FLAT, system=name)).position

    assert sum(not option.natural for option in position.rows) == binding.MOST_WORK // 4
    assert position.books[0].overflows(position)
