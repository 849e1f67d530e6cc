"""`overcall fit`: fit the bots' judgement again."""

import math
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from overcall_cli.bot_options import Jobs, check_writable
from overcall_protocol.errors import OvercallError


def fit(
    out: Annotated[Path, typer.Option(help="Where to write the weights, after each round.")] = Path(
        "fitted.npz"
    ),
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same fit.")] = 1,
    deals: Annotated[
        int | None,
        typer.Option(min=2, help="Solved deals to learn from. [default: all that come solved with Overcall]"),
    ] = None,
    rounds: Annotated[int, typer.Option(min=1, help="Rounds of self-play and learning.")] = 10,
    boards: Annotated[int, typer.Option(min=50, help="Boards bid in each round.")] = 12000,
    jobs: Jobs = None,
) -> None:
    """Fit the bots' judgement to solved deals and self-play. The defaults made the shipped weights."""
    from overcall_bots.bidding.choosing.model import INPUTS
    from overcall_bots.fit import first_model, fit_judgement, solved_deals
    from overcall_cli.processes import job_count, spreading

    check_writable(out)
    if not find_spec("optax"):
        raise OvercallError(
            "fitting needs JAX and Optax; install Overcall with its extra, as overcall[fit], "
            "or in a checkout run: uv sync --extra fit"
        )
    with spreading(job_count(jobs)) as spread:
        model = first_model(solved_deals(deals, spread), seed)
        for done in fit_judgement(model, seed, rounds, boards, spread):
            done.model.save(out, INPUTS)
            gain = (
                "" if math.isnan(done.gain) else f", {done.gain:+.3f} IMPs a decision on this round's choices"
            )
            print(f"Round {done.number} of {rounds}: trick loss {done.trick_loss:.3f}{gain}", flush=True)
    print(f"Wrote {out}. The bots use it when OVERCALL_BIDDING_MODEL names it.")
