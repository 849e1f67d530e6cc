"""For the Python client's tests: a small duplicate event, and what a client has kept."""

from overcall_protocol.dealing import read_receipt, read_transcript
from tests.support.players import UNHURRIED, first_legal

SMALL = UNHURRIED | {
    "tables": 2,
    "rounds": 2,
    "boards_per_round": 1,
    "admit_all": True,
    "break_seconds": 0,
    "seconds_per_board": None,
}


async def started(organiser, *players, **options):
    """An event in which each of the players has a bot for partner."""
    event = await organiser.create_event(options=SMALL | options)
    for player in players:
        await player.enter_event(event, partner="bot")
    await organiser.send("start_event")
    return event


async def play_through(client, choose=first_legal):
    return [board async for board in client.play_event(choose)]


def kept_in(folder):
    transcripts = [read_transcript(path.read_bytes()) for path in folder.glob("*.json")]
    return transcripts, [read_receipt(path.read_bytes()) for path in folder.glob("receipts/*.json")]
