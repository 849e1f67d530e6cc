import json
import subprocess
import sys
from collections import Counter
from itertools import pairwise
from statistics import mean

import numpy as np
import pytest

from overcall_protocol.dealing import deal_from_seeds
from overcall_protocol.dealing.audit import AuditReport, audit_deals, audit_shuffler, battery, shufflers
from overcall_protocol.dealing.audit.tally import Tally
from overcall_protocol.dealing.shuffle import FRESH_PACK, dealt, shuffled_pack
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import Deal, Suit

PACKS = [shuffled_pack("server", "client", nonce) for nonce in range(400)]
DEALS = [dealt(pack) for pack in PACKS]


def having(outcome, report):
    return {test.name for test in report.tests if test.outcome == outcome}


def test_the_server_s_dealer_passes():
    report = audit_shuffler()

    assert (report.verdict, report.deals, len(having("pass", report))) == ("pass", 20_000, 10)
    assert report.p_value == min(1, 10 * min(test.p_value for test in report.tests))


@pytest.mark.parametrize(
    ("shuffler", "deals", "tests"),
    [
        ("cut", 100, {"neighbour_pairs", "kept_neighbours", "repeated_deals", "board_to_board", "patterns"}),
        ("hand:60", 100, {"neighbour_pairs", "kept_neighbours"}),
        ("riffle:7", 20_000, {"neighbour_pairs", "kept_neighbours"}),
        ("sattolo", 1_000, {"positions"}),
        ("swap-any", 1_000, {"positions"}),
        ("byte-modulo", 10_000, {"positions"}),
    ],
)
def test_a_faulty_shuffler_fails_the_tests_that_see_its_fault(shuffler, deals, tests):
    report = audit_shuffler(shuffler, deals)

    assert (report.verdict, report.p_value < 0.001) == ("fail", True)
    assert having("fail", report) >= tests
    assert report.summary.startswith("Fails:")


def test_each_p_value_is_spread_evenly_under_fair_dealing():
    rng = np.random.default_rng(1)
    p_values = {}
    for _ in range(200):
        tally = Tally()
        tally.add_packs(rng.permuted(shufflers.sorted_packs(150), axis=1))
        for test in battery.judge(tally).tests:
            p_values.setdefault(test.name, []).append(test.p_value)

    assert set(p_values.pop("repeated_deals")) == {1}
    for name, found in p_values.items():
        assert 8 <= sum(p < 0.1 for p in found) <= 34, name
        # The worst of four seats, times four, is even only in its tail.
        assert name in ("patterns", "points") or 0.42 < mean(found) < 0.6, name


@pytest.mark.parametrize("name", ["fair", "cut", "hand:3", "riffle:3", "sattolo", "swap-any", "byte-modulo"])
def test_a_shuffler_keeps_every_card_and_follows_its_seed(name):
    [packs], [again], [other] = (shufflers.shuffled(name, 50, seed) for seed in (1, 1, -1))

    assert (np.sort(packs) == np.arange(52)).all()
    assert (packs == again).all()
    assert (packs != other).any()


def test_the_faults_are_the_ones_named():
    [cut], [sattolo] = (shufflers.shuffled(name, 500, 1) for name in ("cut", "sattolo"))
    [modulo] = shufflers.shuffled("byte-modulo", 20, 1)

    assert (np.diff(cut.astype(int)) % 52 == 1).all()
    assert set(cut[:, 0]) == set(range(52))
    assert (sattolo != np.arange(52)).all()
    for pack, picks in zip(modulo, shufflers.generator(1).integers(256, size=(20, 52)), strict=True):
        left = list(range(52))
        assert list(pack) == [left.pop(byte % len(left)) for byte in picks]


def test_fair_is_the_code_that_deals_a_board():
    seeds = shufflers.generator(1).bytes(64).hex()

    [[pack]] = shufflers.shuffled("fair", 1, 1)

    assert dealt([FRESH_PACK[number] for number in pack]) == deal_from_seeds(seeds[:64], seeds[64:], 1)


@pytest.mark.parametrize(
    ("shuffler", "deals", "cause"),
    [
        ("wash", 100, "not a shuffler"),
        ("cut:2", 100, "not a shuffler"),
        ("hand", 100, "needs its repeats"),
        ("riffle:0", 100, "needs its repeats"),
        ("hand:1001", 100, "needs its repeats"),
        ("hand:٣", 100, "needs its repeats"),
        ("fair", 0, "from 1 to 1,000,000"),
        ("fair", 10**12, "from 1 to 1,000,000"),
    ],
)
def test_a_bad_name_or_number_gets_its_cause(shuffler, deals, cause):
    with pytest.raises(OvercallError, match=cause):
        audit_shuffler(shuffler, deals)


def test_deals_get_the_tests_that_need_no_order():
    report, ordered = audit_deals(iter(DEALS)), audit_deals(PACKS)

    assert report.verdict == ordered.verdict == "pass"
    assert having("not_applicable", report) == {"positions", "neighbour_pairs", "kept_neighbours"}
    assert len(having("pass", ordered)) == 10
    assert report.tests[3:] == ordered.tests[3:]
    assert having("not_applicable", audit_deals([*PACKS[1:], DEALS[0]])) == having("not_applicable", report)
    assert AuditReport.model_validate(json.loads(json.dumps(report.model_dump(mode="json")))) == report


def test_the_counts_are_those_of_the_hands_whatever_the_batch(monkeypatch):
    hands = [hand for deal in DEALS for hand in deal.hands]
    lengths = (sorted(map(hand.length, Suit), reverse=True) for hand in hands)
    staying = mean(
        sum(len(a.cards & b.cards) for a, b in zip(one.hands, two.hands, strict=True))
        for one, two in pairwise(DEALS)
    )
    whole = audit_deals(DEALS)
    monkeypatch.setattr(battery, "BATCH", 7)

    assert audit_deals(DEALS) == whole
    assert Counter({row.label: row.count for row in whole.points}) == Counter(str(hand.hcp) for hand in hands)
    patterns = Counter("-".join(map(str, pattern)) for pattern in lengths)
    assert Counter({row.label: row.count for row in whole.patterns}) == patterns
    assert whole.tests[4].detail.startswith(f"{staying:.2f} cards stay")


def north_south_stronger(deal):
    north, east, south, west = deal.hands
    return deal if north.hcp + south.hcp >= 17 else Deal((east, north, west, south))


def flat(deal):
    return all(0 < hand.length(suit) < 6 for hand in deal.hands for suit in Suit)


def no_strong_hand(deal):
    return max(hand.hcp for hand in deal.hands) <= 14


def with_cards_together(pack):
    """The two black aces go to one hand, whichever it is."""
    pack = list(pack)
    place, other = (pack.index(FRESH_PACK[-1]) + 4) % 52, pack.index(FRESH_PACK[-2])
    pack[place], pack[other] = pack[other], pack[place]
    return dealt(pack)


def spade_ace_north(deal):
    return Deal(tuple(sorted(deal.hands, key=lambda hand: FRESH_PACK[-2] not in hand)))


@pytest.mark.parametrize(
    ("test", "rigged"),
    [
        ("sides", lambda: map(north_south_stronger, DEALS)),
        ("patterns", lambda: filter(flat, DEALS)),
        ("points", lambda: filter(no_strong_hand, DEALS)),
        ("companions", lambda: map(with_cards_together, PACKS)),
        ("seats", lambda: map(spade_ace_north, DEALS)),
        ("board_to_board", lambda: (d for deal in DEALS for d in (deal, Deal(deal.hands[::-1])))),
        ("repeated_deals", lambda: [DEALS[0], DEALS[1], DEALS[0]]),
    ],
)
def test_each_test_of_deals_catches_its_rigging(test, rigged):
    report = audit_deals(rigged())

    assert report.verdict == "fail"
    assert test in having("fail", report)


@pytest.mark.parametrize("count", [0, 1, 2, 99])
def test_too_few_deals_get_no_verdict(count):
    report = audit_deals(DEALS[:count])

    assert (report.verdict, report.p_value, report.deals) == ("too_few", None, count)
    assert "Too few deals to judge" in report.summary


def test_dealing_and_the_command_line_do_not_load_numpy():
    script = "import sys, overcall_protocol.dealing, overcall_cli.audit; sys.exit('numpy' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
