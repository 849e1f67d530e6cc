"""`overcall serve`: the server, until it is told to stop."""

from __future__ import annotations

import contextlib
from typing import TYPE_CHECKING, Annotated

import typer

from overcall_cli.service import (
    Assignments,
    LogLevel,
    MqttCa,
    MqttPasswordFile,
    MqttUrl,
    begin_service,
    stop_on_signal,
)

if TYPE_CHECKING:
    import asyncio

    from overcall_server.serving import Addresses
    from overcall_server.settings import Settings


def serve(
    host: Annotated[
        str | None,
        typer.Option(help="The address to listen on; 0.0.0.0 lets others in. [default: 127.0.0.1]"),
    ] = None,
    port: Annotated[int | None, typer.Option(help="0 picks a free one. [default: 8765]")] = None,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="A SQLite file, or a PostgreSQL URL. [default: a file in the data folder]"
        ),
    ] = None,
    node: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Join the other servers on this PostgreSQL, under this name."),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that people use, behind a proxy.")
    ] = None,
    engines: Annotated[
        int | None, typer.Option(help="How many bots can think at once. [default: the cores, up to 4]")
    ] = None,
    plugins: Annotated[
        list[str] | None,
        typer.Option(
            "--engine",
            metavar="NAME=COMMAND",
            help="Adds a bot that hosts can seat by name. May be repeated.",
        ),
    ] = None,
    tm_port: Annotated[
        int | None,
        typer.Option(help="Let Table Manager programs in on this port; 2000 is usual. [default: off]"),
    ] = None,
    tm_host: Annotated[
        str | None, typer.Option(help="That port's address. It has no login. [default: 127.0.0.1]")
    ] = None,
    mqtt: MqttUrl = None,
    mqtt_password_file: MqttPasswordFile = None,
    mqtt_ca: MqttCa = None,
    log_level: LogLevel = None,
    assignments: Assignments = None,
) -> None:
    """Run the server: the browser client at /, and the socket at /ws."""
    import asyncio

    settings = begin_service(
        assignments,
        log_level=log_level,
        host=host,
        port=port,
        db=db,
        node=node,
        public_url=public_url,
        engines=engines,
        plugins=plugins or None,
        tm_port=tm_port,
        tm_host=tm_host,
        mqtt=mqtt,
        mqtt_password_file=mqtt_password_file,
        mqtt_ca=mqtt_ca,
    )
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve_until_stopped(settings))


async def _serve_until_stopped(settings: Settings) -> None:
    import asyncio

    from overcall_server.serving import serving

    stop = stop_on_signal()
    await _try_plugins(settings, stop)
    if stop.is_set():
        return
    async with serving(settings, stop.set) as addresses:
        # A console that is paused must hold up no table.
        await asyncio.to_thread(_say_where, addresses, settings)
        await stop.wait()


async def _try_plugins(settings: Settings, stop: asyncio.Event) -> None:
    """Check that each plug-in engine answers, unless `stop` cuts that short. Raises OvercallError."""
    import asyncio

    from overcall_server.engines.plugins import require_answer
    from overcall_server.tasks import cancel

    async def try_each() -> None:
        for name, command in settings.plugins.items():
            await require_answer(name, command)

    tasks = asyncio.create_task(try_each()), asyncio.create_task(stop.wait())
    try:
        await next(asyncio.as_completed(tasks))
    finally:
        await cancel(*tasks)


def _say_where(addresses: Addresses, settings: Settings) -> None:
    import io

    import segno

    from overcall_server.store.address import database_url, place

    lines = [f"Overcall is at {addresses.local}", f"Games are kept in {place(database_url(settings.db))}"]
    if addresses.shared:
        lines.append(f"Others can join at {addresses.shared}")
        if addresses.shared.startswith("http://"):
            lines.append("That address is not encrypted, so use it only on a network that you trust.")
        if addresses.others:
            lines.append(
                f"If they cannot, open one of these and invite them from there: {' '.join(addresses.others)}"
            )
    elif settings.host in ("0.0.0.0", "::"):
        lines.append(
            "Others can join at this computer's address, which could not be found: it has no network."
        )
    else:
        lines.append("Only this computer can reach it. To let others in, add --host 0.0.0.0")
    if settings.plugins:
        lines.append(f"Hosts can seat these engines as bots: {', '.join(settings.plugins)}")
    if addresses.table_manager:
        lines.append("Table Manager programs can join at {} port {}".format(*addresses.table_manager))
        lines.append("First give each a seat: open a table, press Table, and choose Outside program")
    print(*lines, sep="\n", flush=True)
    if addresses.shared:
        picture = io.StringIO()
        segno.make(addresses.shared, micro=False).terminal(picture, compact=True)
        # A terminal that cannot show the blocks still has the address.
        with contextlib.suppress(UnicodeEncodeError):
            print(picture.getvalue(), end="", flush=True)
