"""Tables for practice, set up over the socket."""

from tests.support.players import UNHURRIED

# South has 16 points and four spades, and North 11 and four spades.
STAYMAN = """[Board "3"]
[Dealer "S"]
[Vulnerable "None"]
[Deal "N:KT74.KQ9.K63.T82 85.JT85.QT92.KQ7 AQJ2.A42.A87.J53 963.763.J54.A964"]
"""


async def bidding_table(south, north=None, deals=None, **options):
    """Bots sit in the other seats. Returns once the first board is dealt."""
    options = UNHURRIED | {"bidding_only": True, "silent_opponents": True} | options
    table = (await south.send("create_table", seat="S", options=options, systems={"ns": "sayc"}))["table"]
    if deals:
        await south.send("prepare", text=deals)
    if north:
        await north.send("join", table=table)
        await north.send("sit", seat="N")
    for seat in "EW" if north else "EWN":
        await south.send("add_bot", seat=seat)
    await south.until(lambda: south.board)
    return table


async def bid(*turns):
    """Each of these people makes their call, as soon as it is their turn."""
    for player, call in turns:
        await player.until(lambda player=player: player.table["legal"]["calls"])
        await player.send("call", call=call)


def calls_of(board):
    return " ".join(made["call"] for made in board["calls"])
