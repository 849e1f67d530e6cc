"""What the generator's tests share."""

from functools import cache

import numpy as np

from overcall_bots.bidding import Bidder
from overcall_bots.generator.conditions import Conditions
from overcall_bots.generator.filling import fill
from overcall_bots.generator.script import read_script
from overcall_bots.generator.sieve import Sieve, Tally
from overcall_protocol.wire.orders import Order


@cache
def bidder():
    return Bidder(":memory:")


def reports(**fields):
    return list(fill(Order(**fields), bidder))


def boards(**fields):
    """The boards of an order that must be filled."""
    *earlier, last = reports(**fields)
    assert last.kind == "progress", last
    return [each for each in earlier if each.kind == "dealt"]


def refusal(**fields):
    last = reports(**fields)[-1]
    assert last.kind == "refused"
    return last


def sifted(script, count, seed=1):
    """At least so many deals as masks, without the cost of making boards, and the script's frequency."""
    conditions, tally, kept = Conditions(), Tally(), []
    read_script(script, conditions)
    sieve = Sieve(conditions, np.random.PCG64(seed), tally)
    while sum(map(len, kept)) < count:
        kept.append(sieve.batch())
    deals = np.concatenate(kept)
    return deals, len(deals) / tally.tried * sieve.share
