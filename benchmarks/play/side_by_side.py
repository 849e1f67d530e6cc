"""What a board costs our `strong` bot and another engine in CPU, and how the two fare in a paired match.

    python -m benchmarks.play.side_by_side --against "COMMAND" --log DIR [--boards 60]

It runs on Linux. Both engines are processes, which bid and play each board at two tables, so each holds all
four seats once. The command must be the engine's own process, and not one that starts it. Each board is added
to a log in DIR as it ends, so a run can be stopped and taken up again. Exit status 1 means that a target was
missed.
"""

import argparse
import sys
from contextlib import closing
from pathlib import Path

import numpy as np

from benchmarks.load.processes import Process
from benchmarks.logs import Log
from overcall_bots.arena import CommandEngine, Player, seeded_boards
from overcall_bots.arena.tables import play_board, request_for
from overcall_bots.masks import layout_of
from overcall_bots.play.solver import slips
from overcall_protocol.rules import Game, Side
from overcall_server.settings import Settings

MOST_CPU = 0.5
SEED = 2203


def given_away(result):
    """The tricks that the first team's cards gave away double dummy, and the second's."""
    tricks = [0, 0]
    for table, first in ((result.open, Side.NS), (result.closed, Side.EW)):
        if contract := table.contract:
            game, cards = Game.of(result.board, result.deal, table.calls), table.cards[:48]
            costs = slips(layout_of(result.deal), contract.bid.strain, contract.declarer.after(), cards)
            for card, cost in zip(cards, costs, strict=True):
                tricks[game.decider.side is not first] += cost
                game = game.after_card(game.decider, card)
    return tricks


def mean_and_error(figures):
    return np.mean(figures), np.std(figures, ddof=1) / len(figures) ** 0.5


def report(boards):
    ours, theirs = 0.75 * np.array([board["seconds"] for board in boards]).T
    ratio = ours.sum() / theirs.sum()
    ratio_error = mean_and_error(ours - ratio * theirs)[1] / theirs.mean()
    gain, error = mean_and_error([board["imps"] for board in boards])
    lost = np.array([board["given_away"] for board in boards])
    print(f"{len(boards)} boards")
    print(f"CPU seconds for three seats of a board: ours {ours.mean():.2f}, theirs {theirs.mean():.2f}")
    print(f"Ours / theirs: {ratio:.2f} +/- {ratio_error:.2f} (at most {MOST_CPU} is wanted)")
    print(f"Our IMPs a board: {gain:+.2f} +/- {error:.2f} (no less than 0 is wanted)")
    print(
        "Tricks given away double dummy at four seats: ours {:.2f}, theirs {:.2f};".format(
            *lost.mean(axis=0)
        ),
        "the difference {:+.2f} +/- {:.2f}".format(*mean_and_error(lost[:, 0] - lost[:, 1])),
    )
    return ratio <= MOST_CPU and gain >= 0


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--against", required=True, metavar="COMMAND")
    parser.add_argument("--log", type=Path, required=True, metavar="DIR")
    parser.add_argument("--boards", type=int, default=60)
    options = parser.parse_args()
    if options.boards < 2:
        sys.exit("an error needs two boards or more")
    log, boards = Log(options.log / "side-by-side.jsonl"), seeded_boards(SEED, options.boards)
    commands = Settings.model_fields["engine_command"].default, options.against
    with closing(CommandEngine(commands[0], 600)) as ours, closing(CommandEngine(commands[1], 600)) as theirs:
        players = Player("ours", ours, level="strong"), Player("theirs", theirs, level="strong")
        for engine in (ours, theirs):  # Loading is no part of the first board.
            engine(request_for(Game.of(boards[0].board, boards[0].deal), level="fast"))

        def cpu_seconds():
            return np.array([Process([engine.pid], []).cpu_seconds() for engine in (ours, theirs)])

        for board in (each for each in boards if each.board.number not in log.done):
            before = cpu_seconds()
            result = play_board(board, *players, real_play=True)
            seconds = (cpu_seconds() - before).round(3).tolist()
            log.add(
                board.board.number,
                {"seconds": seconds, "imps": result.imps, "given_away": given_away(result)},
            )
    return report([log.done[each.board.number] for each in boards])


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
