"""A server with its Table Manager port open, and hosts who open seats there."""

from contextlib import asynccontextmanager

from tests.support.players import UNHURRIED, Guests
from tests.support.servers import running_server
from tests.support.sockets import bare_socket
from tests.table_manager.imitations import Plain


class Rig(Guests):
    port: int

    async def host(self, programs, seat=None, bots="fast", settings=None, **options):
        """A host who has opened these seats to programs, with `bots` in any that are left.

        All that the host is told goes into its `notices`.
        """
        notices = []
        host = await self.connect("Host", on_update=lambda update: notices.extend(update.events))
        host.notices = notices
        await host.create_table(seat=seat, options=UNHURRIED | options)
        for place in "NESW":
            if place in programs:
                await host.send("invite_program", seat=place, **settings or {})
            elif bots and place != seat:
                await host.send("add_bot", seat=place, level=bots)
        return host

    async def program(self, seat, kind=Plain, **arguments):
        """Connected, and yet to say anything."""
        return await self.enter_async_context(kind(self.port, seat, **arguments))

    async def seated(self, seat, kind=Plain, **arguments):
        return await (await self.program(seat, kind, **arguments)).sit()

    async def refusal(self, seat, **arguments):
        program = await self.program(seat, **arguments)
        program.greet()
        [line] = await program.rest()
        program.writer.close()
        assert line.startswith("Refused: ")
        return line


@asynccontextmanager
async def with_port(folder, **settings):
    async with running_server(folder, **{"tm_port": 0} | settings) as url, Rig(url) as rig:
        async with bare_socket(url, name="Anybody") as bare:
            rig.port = bare.welcome["tm_port"]
        yield rig


async def parting(host, seat):
    """The notice of the program's leaving that seat."""

    def found(_=None):
        return [each for each in host.notices if each.type == "program_left" and each.seat == seat]

    await host.wait_for(found)
    return found()[-1]


async def at_first_call(program):
    """Take a seated program as far as its hand."""
    await program.begin()
    await program.hear("Start of board")
    return await program.take_hand()
