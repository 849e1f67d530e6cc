"""People for tests: real clients that sit at a table and play."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from overcall_protocol.client import Client, CommandRefusedError

UNHURRIED = {"rest_seconds": None, "idle_seconds": None, "away_seconds": None}


def first_legal(view):
    """Opens the bidding, and otherwise passes or plays the first card that it may."""
    if view.legal.calls:
        return "P" if view.board.calls else "1NT"
    return view.legal.cards[0]


class Guests(AsyncExitStack):
    """Connects clients to one server, and closes them all at the end."""

    def __init__(self, url):
        super().__init__()
        self.url = url

    async def connect(self, name=None, **arguments):
        return await self.enter_async_context(
            Client(self.url, name=name, **{"keep_files": False} | arguments)
        )

    def start(self, work):
        """Run something beside the test, until the clients are closed."""
        task = asyncio.create_task(work)
        self.callback(task.cancel)
        return task

    async def table(self, seats="NESW", systems=None, **options):
        """A client for each of these seats, with bots in the rest, once the first board is dealt."""
        players = {seat: await self.connect(seat) for seat in seats}
        host = players[seats[0]]
        await host.create_table(seat=seats[0], options=UNHURRIED | options, systems=systems or {})
        for seat in seats[1:]:
            await players[seat].join(host.view.id, seat=seat)
        for seat in sorted(set("NESW") - set(seats)):
            await host.send("add_bot", seat=seat)
        for player in players.values():
            await player.wait_for(lambda view: view.board)
        return players


async def make_moves(players, count=None, until=lambda board: board.outcome, choose=first_legal):
    """Have the people in `players` move in turn: `count` times, or until the board is as wanted."""
    watcher = next(iter(players.values()))
    while count != 0:
        board = (
            await watcher.wait_for(lambda view: until(view.board) or _mover(view.board) in players)
        ).board
        if until(board):
            break
        mover = players[_mover(board)]
        view = await mover.wait_for(lambda view, step=board.step: view.board.step >= step)
        if view.legal.calls:
            await mover.send("call", call=choose(view))
        else:
            await mover.send("play", card=choose(view))
        await watcher.wait_for(lambda view, step=board.step: view.board.step > step)
        count = count and count - 1
    await caught_up(players.values(), watcher)


def _mover(board):
    if board.request or board.turn is None:
        return None
    return board.declarer if board.declarer and board.turn is board.declarer.partner else board.turn


async def caught_up(clients, leader):
    step = leader.view.board.step
    for client in clients:
        await client.wait_for(lambda view: view.board and view.board.step >= step)


async def play_out(clients, boards=1):
    """Every client plays that many boards. Returns each one's checked boards."""

    async def play(client):
        return [board async for board in client.play_boards(first_legal, boards=boards)]

    return await asyncio.gather(*map(play, clients))


async def refusal(client, command, **fields):
    with pytest.raises(CommandRefusedError) as refused:
        await client.send(command, **fields)
    assert len(str(refused.value)) > 10
    return refused.value.code
