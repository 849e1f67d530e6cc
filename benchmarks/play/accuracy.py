"""The tricks that our cards give away double dummy, in the very positions that other players faced.

    python -m benchmarks.play.accuracy FILE.jsonl --log DIR [--level fast] [--minutes 10]

Each table's result is added to a log in DIR as it ends, so a run can be stopped and taken up again.
The tables are taken in one fixed, shuffled order, which makes any part of a run a random sample.
"""

import argparse
import random
import sys
import time
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.costs import peak_memory, time_summary
from benchmarks.levels import DeafEngine
from benchmarks.logs import Log
from benchmarks.play.records import read_tables
from overcall_bots.arena.tables import request_for
from overcall_bots.engine import Engine
from overcall_bots.masks import layout_of
from overcall_bots.play.solver import card_values


def decisions(record, choose, only_leads):
    """For each choice of the named players: their role, their cost, ours, and our CPU seconds."""
    for game, played in record.positions():
        if game.cards and only_leads:
            return
        if game.decider in record.seats:
            started = time.process_time()
            card = choose(game)
            seconds = time.process_time() - started
            values = card_values(
                layout_of(game.deal, game.cards), game.contract.bid.strain, game.play.current
            )
            most = max(values.values())
            role = "declarer" if game.decider is game.contract.declarer else "defence"
            yield (
                role if game.cards else "lead",
                most - values[played],
                most - values[card],
                round(seconds, 4),
            )


def report(tables):
    """Errors come from resampling whole tables, since the cards of one table are not independent."""
    resampled = np.random.default_rng(0).integers(len(tables), size=(2000, len(tables)))
    print(f"{len(tables)} tables; tricks given away in 100 decisions")
    print(f"{'':10}{'decisions':>10}{'theirs':>8}{'ours':>16}{'ours / theirs':>18}")
    for part in ("declarer", "defence", "lead", "all"):
        sums = np.array(
            [
                np.sum([(0, 0, 0), *((1, *row[1:3]) for row in table if part in (row[0], "all"))], axis=0)
                for table in tables
            ]
        )
        count, theirs, ours = sums.sum(axis=0)
        counts, their_costs, our_costs = sums[resampled].sum(axis=1).T
        rate_error = np.std(our_costs / np.maximum(counts, 1))
        ratio_error = np.std(our_costs / np.maximum(their_costs, 1))
        if count:
            rates = f"{100 * theirs / count:8.1f}{100 * ours / count:8.1f} +/- {100 * rate_error:3.1f}"
            ratio = f"{ours / theirs:9.2f} +/- {ratio_error:.2f}" if theirs else ""
            print(f"{part:10}{count:10}{rates}{ratio}")
    seconds = [row[3] for table in tables for row in table]
    print(f"CPU seconds a decision: {time_summary(seconds)}")


def compare(ours, others, name):
    """Set this run against another in the same folder, on the tables that both have played."""
    rows = [
        (len(table), sum(row[2] for row in table) - sum(row[2] for row in others[line]))
        for line, table in ours.items()
        if line in others
    ]
    if len(rows) > 1:
        counts, extras = np.array(rows).T
        extra, error = 100 * np.array([extras.sum(), extras.std(ddof=1) * len(rows) ** 0.5]) / counts.sum()
        print(f"Against {name} on {len(rows)} tables: {extra:+.2f} +/- {error:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("--log", type=Path, required=True, metavar="DIR")
    parser.add_argument("--level", choices=("fast", "strong"), default="strong")
    parser.add_argument("--scoring", choices=("imps", "matchpoints"), default="imps")
    parser.add_argument("--tuning", action="store_true", help="use every fifth table, not the rest")
    parser.add_argument("--deaf", action="store_true", help="deal the layouts without regard to the auction")
    parser.add_argument("--leads", action="store_true", help="measure only the opening leads")
    parser.add_argument("--tables", type=int, help="stop after so many tables")
    parser.add_argument("--minutes", type=float, default=np.inf, help="stop after so much CPU time")
    options = parser.parse_args()
    engine = DeafEngine() if options.deaf else Engine()

    def choose(game):
        return engine.decide(request_for(game, level=options.level, scoring=options.scoring)).card

    def log_of(level, deaf):
        name = [options.file.stem, level, options.scoring, *["tuning"] * options.tuning, *["deaf"] * deaf]
        return Log(options.log / f"{'-'.join(name)}{'-leads' * options.leads}.jsonl")

    log = log_of(options.level, options.deaf)
    done = log.done
    records = read_tables(options.file, options.tuning)
    random.Random(0).shuffle(records)
    records = records[: options.tables]
    choose(next(records[0].positions())[0])  # Loading is no part of the first decision.
    for record in records:
        if record.line not in done and time.process_time() < 60 * options.minutes:
            log.add(record.line, list(decisions(record, choose, options.leads)))
    tables = [done[record.line] for record in records if record.line in done]
    if not tables:
        sys.exit("no table has been played yet")
    report(tables)
    for level, deaf in product(("fast", "strong"), (False, True)):
        if (level, deaf) != (options.level, options.deaf):
            compare(done, log_of(level, deaf).done, level + ", deaf" * deaf)
    print(f"Peak memory of this run: {peak_memory()} MB")


if __name__ == "__main__":
    main()
