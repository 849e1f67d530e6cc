"""Getting an organiser's role back: `overcall organiser`, and the cookie behind a browser's tokens."""

import asyncio

import pytest

from tests.support.command import overcall
from tests.support.members import Hall
from tests.support.servers import execute
from tests.support.web import http_client


async def test_the_operators_link_makes_anybody_the_organiser_while_the_server_runs(club, db):
    async with Hall(club) as hall:
        [olga] = await hall.entries(title="Tuesday pairs")
        event = olga.event["id"]
        await hall.entries(title="Lesson")

        listed = await asyncio.to_thread(overcall, "organiser", "--db", db)
        ran = await asyncio.to_thread(overcall, "organiser", f"{club}/event/{event}/standings", "--db", db)

        assert [line.split("  ")[2] for line in listed.out.splitlines()[:2]] == [
            f"'{title}', organised by 'Olga'" for title in ("Lesson", "Tuesday pairs")
        ]
        assert "#token" not in listed.out
        page, _, token = ran.out.splitlines()[-1].partition("#token=")
        assert (ran.status, page) == (0, f"{club}/event/{event}")
        for each in (token, olga.token):
            again = await hall.member(event=event, token=each)
            await again.send("announce", text="I am back")
            assert again.id == olga.id
        assert token not in str(execute(db, "SELECT name, value FROM secret"))
        by_its_start = overcall(
            "organiser", "--db", db, "--public-url", "https://club.example", "--", event[:6]
        )
        assert f"\nhttps://club.example/event/{event}#token=" in by_its_start.out
        local = overcall("organiser", "--db", db, "--", event)
        assert ["this computer only" in each.out for each in (local, by_its_start)] == [True, False]


@pytest.mark.one_database
async def test_the_command_names_what_it_cannot_find(club, db, tmp_path):
    unknown, missing = (
        overcall("organiser", "nothing", "--db", db),
        overcall("organiser", "--db", tmp_path / "x"),
    )

    assert (unknown.status, "has no event whose id begins with 'nothing'" in unknown.err) == (2, True)
    assert (missing.status, "there is no file" in missing.err) == (2, True)
    assert not (tmp_path / "x").exists()


@pytest.mark.one_database
async def test_the_cookie_goes_only_to_its_own_server_and_lets_nobody_in(club):
    async with http_client(club) as http:
        path = (await http.get("/identity")).headers["location"]
        behind_tls = {"authorization": "Bearer one.two", "x-forwarded-proto": "https"}
        cookie = (await http.put(path, headers=behind_tls)).headers["set-cookie"]
        read = await http.get(path, headers={"cookie": "overcall=one.two"})

        assert path == f"/identity/{(await http.get('/api/server')).json()['public_key']}"
        assert {"overcall=one.two", f"Path={path}", "HttpOnly", "SameSite=strict", "Secure"} < set(
            cookie.split("; ")
        )
        assert (read.json()["tokens"], "no-store" in read.headers["cache-control"]) == (["one", "two"], True)
        assert (await http.get(path, headers={"cookie": "overcall=<b>"})).json()["tokens"] == []
        assert (await http.put(path, headers={"authorization": "Bearer a; Path=/"})).status_code == 400
        assert (await http.put(f"/identity/{'0' * 64}", headers=behind_tls)).status_code == 404
