"""What the files and the audit say of boards: their dates, and how many were abandoned."""

import re
import time
from datetime import UTC, datetime, timedelta

import pytest

from overcall_protocol.dealing import deal_from_seeds
from tests.support.members import ONE_BOARD, Hall
from tests.support.players import UNHURRIED


def deals(count):
    return "".join(f'[Deal "{deal_from_seeds("a", "b", number)}"]\n\n' for number in range(count))


@pytest.fixture
async def hall(club):
    async with Hall(club) as hall:
        yield hall


@pytest.fixture
def another_day(monkeypatch):
    """Puts this process in a zone where the date is not Greenwich's, and gives that date."""
    now = datetime.now(UTC)
    hours = -14 if now.hour < 12 else 14
    with monkeypatch.context() as patch:
        patch.setenv("TZ", f"CLUB{-hours:+}")
        time.tzset()
        yield (now + timedelta(hours=hours)).date()
    time.tzset()


@pytest.mark.one_database
async def test_files_are_dated_in_the_servers_own_zone(hall, another_day):
    olga, ann = await hall.started("Ann", **ONE_BOARD)
    await ann.play_board()
    await olga.stage("finished")

    files = [
        await hall.get(f"{path}/pbn") for path in (f"events/{olga.event['id']}", f"boards/{ann.board['id']}")
    ]

    assert all(f'[Date "{another_day:%Y.%m.%d}"]' in file.text for file in files)
    assert all(f'"overcall-{another_day}-' in file.headers["content-disposition"] for file in files)


@pytest.mark.one_database
async def test_files_of_one_day_have_names_of_their_own_that_tell_what_they_are(hall):
    names = []
    for _ in range(2):
        [olga] = await hall.entries(title='Zoë\'s "pairs"; 二')
        file = await hall.get(f"events/{olga.event['id']}/standings.csv")
        names.append(file.headers["content-disposition"])

    assert len(set(names)) == 2
    for name in names:
        assert re.fullmatch(
            r'attachment; filename="overcall-[-\d]{15}-zoe-s-pairs-\w{4}-standings.csv"', name
        )


async def test_the_audit_counts_abandoned_boards_only_if_they_were_shuffled(hall):
    host = await hall.member("Teacher")
    await host.send("create_table", seat="S", options=UNHURRIED)
    await host.send("prepare", text=deals(2))
    for seat in "NEW":
        await host.send("add_bot", seat=seat)
    counted = []
    for ended in range(3):
        if ended == 2:
            await host.send("commit", set=(await host.until(lambda: host.table["dealing"]))["set"], hash=None)
        await host.until(lambda: host.board and not host.board["outcome"])
        await host.send("abandon")
        counted.append((await hall.get("audit")).json()["abandoned"])
        await host.send("ready")

    assert counted == [0, 0, 1]


async def test_the_audit_leaves_out_the_boards_that_a_lesson_did_not_reach(hall):
    olga, ann = await hall.entries("Ann", rounds=1, boards_per_round=3)
    await olga.send("prepare_event", text=deals(3))
    await olga.send("start_event")
    await ann.take_seat()
    await olga.send("end_event")
    await olga.stage("finished")

    assert "abandoned" in (await hall.get(f"events/{olga.event['id']}/results.csv")).text
    assert (await hall.get("audit")).json()["abandoned"] == 0


@pytest.mark.one_database
@pytest.mark.parametrize("count", [257, 600])
async def test_an_upload_of_too_many_deals_is_told_the_true_limit(hall, count):
    host = await hall.member("Teacher")
    await host.send("create_table")

    refusal = await host.ask("prepare", text=deals(count))

    assert refusal["code"] == "bad_deals"
    assert "the limit is 256" in refusal["message"]
    assert (await host.send("prepare", text=deals(256)))["prepared"]["boards"] == 256
