"""An organiser stays the organiser, whatever happens to the server's database or the browser's storage."""

import shutil

import pytest
from playwright.async_api import expect

from tests.browser.visitors import on_lan
from tests.support.command import printed
from tests.support.members import Hall
from tests.support.processes import free_ports
from tests.support.servers import running_server

pytestmark = pytest.mark.asyncio(loop_scope="module")

WHO = "async () => (await load('net/connection.js')).connection.welcome.player.id"


@pytest.fixture
def serve(tmp_path):
    """Servers one after another at one address, each on the database that is named."""
    [port] = free_ports(1)
    return lambda name: running_server(tmp_path, port=port, db=str(tmp_path / name))


async def organises(visitor, address):
    await visitor.page.goto(address)
    await visitor.panel("The plan").wait_for()
    return await visitor.page.evaluate(
        """async () => {
          const { connection } = await load("net/connection.js");
          const { events } = await connection.request({ type: "list_events" });
          return events.some(({ organiser }) => organiser.id === connection.welcome.player.id);
        }"""
    )


async def drop_in(visitor, url):
    await visitor.page.goto(url)
    await visitor.request("list_tables")
    await visitor.page.goto(f"{url}/verify")


async def test_the_role_outlasts_another_database_an_older_backup_and_cleared_storage(serve, visit, tmp_path):
    async with serve("club.db"):
        pass
    shutil.copy(tmp_path / "club.db", tmp_path / "older.db")
    async with serve("club.db") as url:
        olga = await visit(on_lan(url))
        address = await olga.create_event("Olga", "Club pairs")
    for name in ("other.db", "older.db"):
        async with serve(name):
            await drop_in(olga, on_lan(url))

    async with serve("club.db"):
        assert await organises(olga, address)

        await olga.page.goto(on_lan(url) + "/verify")
        await olga.page.evaluate("localStorage.clear()")
        assert await organises(olga, address)
        assert await olga.page.evaluate("document.cookie") == ""


async def test_the_one_token_that_the_first_release_kept_is_taken_up(serve, visit):
    async with serve("club.db") as url, Hall(url) as hall:
        [organiser] = await hall.entries()
        olga = await visit(f"{url}/verify")
        await olga.page.evaluate(
            "token => localStorage['overcall/1 token'] = JSON.stringify(token)", organiser.token
        )
    async with serve("other.db"):
        await drop_in(olga, url)

    async with serve("club.db"):
        assert await organises(olga, f"{url}/event/{organiser.event['id']}")


async def test_the_operators_link_gives_the_role_and_a_bad_link_takes_none_away(serve, visit, tmp_path):
    async with serve("club.db") as url, Hall(url) as hall:
        [organiser] = await hall.entries()
        address = f"{url}/event/{organiser.event['id']}"
        link = printed("organiser", address, "--db", tmp_path / "club.db").splitlines()[-1]
        olga = await visit(address)
        olga.page.on("dialog", lambda question: question.accept())
        assert not await organises(olga, address)

        await olga.page.goto(f"{url}/verify")
        assert await organises(olga, link)

        for damaged in (link[:-5], f"{link}%20and%20so%20on"):
            await olga.page.goto(f"{url}/verify")
            assert await organises(olga, damaged)
            await expect(olga.page.locator("#notices")).to_contain_text(
                "does not know the player in that link"
            )


@pytest.mark.parametrize("cleared", [False, True], ids=["by name", "known only to the cookie"])
async def test_a_link_warns_of_what_it_replaces_and_there_is_a_way_back(serve, visit, cleared):
    async with serve("club.db") as url, Hall(url) as hall:
        [organiser] = await hall.entries()
        link = f"{url}/event/{organiser.event['id']}#token={organiser.token}"
        bob, questions = await visit(url), []
        own = await bob.create_event("Bob", "Club pairs")
        await bob.page.wait_for_function(
            "async () => (await (await fetch('/identity')).json()).tokens.length"
        )

        async def follow(answer):
            await bob.page.goto(f"{url}/verify")
            if cleared:
                await bob.page.evaluate("localStorage.clear()")
            bob.page.once("dialog", lambda asked: questions.append(asked.message) or getattr(asked, answer)())
            await organises(bob, link)
            return await bob.page.evaluate(WHO) == organiser.id

        assert [await follow("dismiss"), await follow("accept")] == [False, True]
        assert ["any event that you organise" in question for question in questions] == [True, True]

        await bob.press("Settings", f"Switch back to {'the earlier player' if cleared else 'Bob'}")
        await bob.button("Run an event").wait_for()
        assert await organises(bob, own)
        assert await bob.page.evaluate(WHO) != organiser.id
        await bob.press("Settings")
        await expect(bob.button("Switch back to Olga")).to_be_visible()
