"""`overcall fit`: fit the bots' judgement again."""

import math
import os
from pathlib import Path
from typing import Annotated

import typer

from overcall_protocol.errors import OvercallError, quoted
from overcall_server.cli.bot_options import Jobs


def fit(
    out: Annotated[Path, typer.Option(help="Where to write the weights, after each round.")] = Path(
        "fitted.npz"
    ),
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same fit.")] = 1,
    deals: Annotated[
        int | None,
        typer.Option(min=2, help="Deals to learn from. [default: all that come solved with Overcall]"),
    ] = None,
    rounds: Annotated[int, typer.Option(min=1, help="Rounds of self-play and learning.")] = 4,
    boards: Annotated[int, typer.Option(min=50, help="Boards bid in each round.")] = 4000,
    jobs: Jobs = None,
) -> None:
    """Fit the trick estimate and the worth of calls to double-dummy results and self-play."""
    from overcall_bots.fit import fit_judgement, solved_deals
    from overcall_server.cli.processes import job_count, spreading

    if out.is_dir() or not os.access(out if out.exists() else out.parent, os.W_OK):
        raise OvercallError(f"cannot write {quoted(out, 200)}")
    with spreading(job_count(jobs)) as spread:
        for done in fit_judgement(solved_deals(deals, spread), seed, rounds, boards, spread):
            done.model.save(out)
            gain = (
                "" if math.isnan(done.gain) else f", {done.gain:+.3f} IMPs a decision on this round's choices"
            )
            print(f"Round {done.number} of {rounds}: trick loss {done.trick_loss:.3f}{gain}", flush=True)
    print(f"Wrote {out}. The bots use it when OVERCALL_BIDDING_MODEL names it.")
