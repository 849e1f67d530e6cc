"""Convention cards: each switch, what is refused, a teacher's own convention, and a pair with no card."""

import pytest

from benchmarks.bidding.cards import findings
from overcall_bots.bidding import Bidder
from overcall_bots.bidding.system.records import BadSystemError
from overcall_bots.systems import CONVENTIONS, SHIPPED, shipped_text
from overcall_protocol.rules import parse_calls
from overcall_protocol.wire.engine import CardsRequest, ExplainRequest, Systems, SystemsRequest
from tests.support.command import overcall, printed

# A hand and an auction for each switch, with the call when it is on and when it is off.
SWITCHES = {
    "stayman": ("KQ84.A973.J5.Q62", "1NT P", "2C", "3NT"),
    "transfers": ("KJ8742.83.972.95", "1NT P", "2H", "2S"),
    "texas": ("KQJ874.83.A72.95", "1NT P", "4H", "2H"),
    "minor-transfers": ("84.83.Q98742.953", "1NT P", "3C", "2S"),
    "smolen": ("AQ874.KJ83.97.Q5", "1NT P 2C P 2D P", "3H", "3S"),
    "puppet-stayman": ("AQ4.KJ83.AK7.KJ5", "2NT P 3C P", "3D", "3H"),
    "lebensohl": ("84.83.KQ9874.J53", "1NT 2S", "2NT", "P"),
    "run-out": ("J874.T983.972.95", "1NT X", "XX", "P"),
    "jacoby-2nt": ("KJ84.A3.KQ72.Q53", "1S P", "2NT", "2D"),
    "splinters": ("KJ84.A973.KJ72.5", "1S P", "4C", "2NT"),
    "drury": ("KJ7.83.AJ72.Q953", "P P 1S P", "2C", "3S"),
    "bergen": ("KJ74.83.A972.953", "1S P", "3C", "2S"),
    "inverted-minors": ("84.K83.AQJ72.J53", "1D P", "2D", "3D"),
    "weak-jump-shifts": ("QJ9874.83.972.J5", "1D P", "2S", None),
    "new-minor-forcing": ("AQJ74.K83.Q72.95", "1C P 1S P 1NT P", "2D", None),
    "checkback": ("AQJ74.K83.Q72.95", "1C P 1S P 1NT P", "2C", None),
    "fourth-suit": ("AKJ74.873.KQ.Q53", "1D P 1S P 2C P", "2H", None),
    "forcing-notrump": ("K84.A83.KJ72.953", "1S P", "1NT", "3S"),
    "semi-forcing-notrump": ("K84.A83.KJ72.953", "1S P", "1NT", "3S"),
    "weak-twos": ("KQJ874.83.J72.95", "", "2S", "P"),
    "ogust": ("KQJ874.83.972.95", "2S P 2NT P", "3D", "3S"),
    "strong-twos": ("AKQJ84.A3.A72.95", "", "2S", "1S"),
    "benjamin": ("AKQJ84.A3.A72.95", "", "2C", "1S"),
    "gambling-3nt": ("84.83.AKQJ872.95", "", "3NT", None),
    "blackwood": ("KJ74.A83.Q872.95", "1S P 3S P 4NT P", "5D", None),
    "key-card-1430": ("QJ74.A83.K872.95", "1S P 3S P 4NT P", "5C", "5D"),
    "key-card-3014": ("KJ74.Q83.KQ72.95", "1S P 3S P 4NT P", "5D", "5C"),
    "dopi": ("KJ74.A83.A872.95", "1S P 3S P 4NT 5C", "5D", None),
    "gerber": ("AQ4.K83.AJ72.Q53", "1NT P 4C P", "4S", None),
    "negative-doubles": ("84.KJ83.Q72.K953", "1D 1S", "X", None),
    "responsive-doubles": ("84.K83.KJ72.QJ53", "1H X 2H", "X", None),
    "support-doubles": ("84.KQ3.AQ872.K53", "1D P 1H 1S", "X", None),
    "michaels": ("KQ874.AJ983.2.95", "1D", "2D", "1S"),
    "unusual-notrump": ("4.83.KQJ72.AJ953", "1S", "2NT", None),
    "two-suiter-defence": ("KJ74.AQ83.J72.95", "1S 2NT", "3D", None),
    "landy": ("KQ874.AJ83.Q72.5", "1NT", "2C", None),
    "cappelletti": ("KQ874.AJ83.Q72.5", "1NT", "2D", None),
    "dont": ("KQ874.AJ83.Q72.5", "1NT", "2H", None),
    "lebensohl-over-weak-twos": ("84.983.QJ872.953", "2S X P", "2NT", "3D"),
}
FLANNERY = """convention flannery
title Flannery
about 2D shows four spades and five hearts.
auction 2D 2H

opening
  2D "Flannery" 11-15 hcp, 4 S, 5 H, alert, forcing, as flannery

after @flannery
  2S 4+ S
  2H
"""
FIVE_FOUR = "KJ74.AQJ85.K3.62"


def card(bidder, *lines, base="sayc"):
    return bidder.library.adopt("\n".join(("system card", f"extends {base}", *lines)))[0]


def meaning(bidder, calls, **systems):
    return bidder.explain(ExplainRequest(calls=parse_calls(calls), systems=Systems(**systems))).meanings[-1]


def test_every_convention_with_rows_has_a_case(bidder):
    assert {each[0].short_name for each in bidder.library.catalogue() if each[0].situations} == set(SWITCHES)


@pytest.mark.parametrize("name", SWITCHES)
def test_a_switch_changes_a_call(bidder, ask, name):
    hand, calls, with_it, without_it = SWITCHES[name]

    on, off = (
        str(bidder.decide(ask(hand, calls, card(bidder, f"{word} {name}"))).call)
        for word in ("use", "without")
    )

    assert on == with_it != off
    assert without_it in (None, off)


def test_every_shipped_file_passes_the_check_of_a_users(bidder):
    for name in SHIPPED:
        assert bidder.library.database.check(shipped_text(name)).name == name


@pytest.mark.parametrize(
    ("span", "hand", "calls", "call"),
    [
        ("12-14", "AQ4.KJ3.Q872.J95", "", "1NT"),
        ("12-14", "AQ4.KJ3.KQ72.J95", "1D P 1S P", "1NT"),
        ("12-14", "K84.AQ3.Q872.J95", "1NT P", "2NT"),
        ("14-16", "AQ4.KJ3.KQ72.Q95", "1D P 1S P", "2NT"),
        ("16 to 18", "AQ4.KJ3.KQ72.K95", "", "1NT"),
    ],
)
def test_the_rest_of_the_bidding_follows_the_notrump_range(bidder, ask, span, hand, calls, call):
    assert str(bidder.decide(ask(hand, calls, card(bidder, f"notrump {span}"))).call) == call


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("use bergen, weak-jump-shifts", "Bergen raises and Weak jump shifts both want 3D after 1H"),
        ("use weak-jump-shifts\nuse bergen", "Bergen raises and Weak jump shifts both want 3D"),
        ("use landy, dont", "Landy and DONT cannot be played together"),
        ("use smolen\nwithout stayman", "Smolen needs Stayman"),
        ("use strong-twos, ogust", "Ogust needs Benjamin twos or Weak twos"),
        ("use staymen", "line 3: there is no convention 'staymen'; did you mean 'stayman'"),
        ("use landy\nwithout landy", "line 4: landy is named twice"),
        ("uses landy", "line 3: 'uses' comes before any situation; did you mean 'use'"),
        ("use landy and namyats", "no convention 'namyats'; one of your own must be loaded first"),
        ("use", "line 3: 'use' takes the names of conventions"),
        ("use landy\n2C 5+ C", "line 4: '2C' comes before any situation"),
        ("notrump 14-12", "line 3: a notrump range has two to four counts between 10 and 18"),
        ("notrump strong", "line 3: a notrump range"),
        ("needs stayman", "line 3: 'needs' does not belong in a system"),
        (
            "opening\n2C 11-15 hcp, 6+ C\n2D 4+ D\nuse benjamin",
            "Benjamin twos cannot be played with this system",
        ),
        ("format 2\nafter ...\n" + "cheap-x 20+ hcp, 0-9 y, 0-9 z\n" * 99, "too large: as an opening"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_card_that_cannot_be_played_is_refused_in_words(bidder, lines, words):
    with pytest.raises(BadSystemError, match=words):
        card(bidder, lines)


def test_an_inherited_convention_goes_with_what_it_needs(bidder):
    name = card(bidder, "without transfers, stayman", base="two-over-one")

    assert {"texas", "smolen"} <= set(bidder.library.book("two-over-one", {}).switches)
    assert {"texas", "smolen"}.isdisjoint(bidder.library.book(name, {}).switches)
    assert not meaning(bidder, "1NT P 4H", ns=name).alert


def test_a_card_describes_itself(bidder):
    name = card(
        bidder, "title Ours", "notrump 14-16", "use key-card-3014, lavinthal", "without gerber", base="acol"
    )

    cards = bidder.cards(CardsRequest(systems=Systems(ns=name, ew="precision")))

    used = {each.name for each in cards.ns.conventions}
    assert (cards.ns.title, cards.ns.base, cards.ns.notrump, cards.ns.own_rows) == (
        "Ours",
        "acol",
        (14, 16),
        0,
    )
    assert {"key-card-3014", "lavinthal", "stayman", "fourth-best"} <= used
    assert used.isdisjoint({"blackwood", "natural-discards", "gerber", "jacoby-2nt"})
    assert cards.ew.notrump == (13, 15)
    assert [each.name for each in cards.conventions] == list(CONVENTIONS)
    assert all(each.about.endswith(".") and each.example.endswith(".") for each in cards.conventions)


def test_a_teachers_convention_goes_on_a_card_and_travels_with_it(tmp_path, monkeypatch, bidder, ask):
    monkeypatch.setenv("OVERCALL_BIDDING_DB", str(tmp_path / "bidding.db"))
    monkeypatch.chdir(tmp_path)
    text = "system class\nextends sayc\nuse flannery\nwithout weak-twos\n"
    for name, written in {
        "flannery": FLANNERY,
        "class": text,
        "greedy": text.rpartition("without")[0],
    }.items():
        (tmp_path / f"{name}.txt").write_text(written)

    assert "there is no convention 'flannery'" in overcall("system", "check", "class.txt").err
    assert "Every row was reached." in printed("system", "test", "flannery.txt", "--deals", 250)
    assert printed("system", "load", "flannery.txt") == "Loaded flannery: 3 rows\n"
    assert "Flannery and Weak twos both want 2D" in overcall("system", "load", "greedy.txt").err
    printed("system", "load", "class.txt")
    assert "four spades and five hearts" in printed("system", "conventions", "class")
    assert "class names flannery" in overcall("system", "remove", "flannery").err

    teachers = Bidder()
    for request in SystemsRequest(name="class"), SystemsRequest(text=text):
        pinned = teachers.systems(request)
        asked = ask(FIVE_FOUR, system=pinned.systems[0].name, system_texts=pinned.texts)
        assert str(bidder.decide(asked).call) == "2D"
    with pytest.raises(BadSystemError, match="flannery is one convention"):
        teachers.systems(SystemsRequest(text=FLANNERY))


def test_nothing_is_alerted_or_explained_for_a_pair_with_no_card(bidder):
    for calls in ("1NT", "1NT P 2D", "2C", "1S P 2NT"):
        said = meaning(bidder, calls, ns="unstated")
        assert (said.explanation, said.alert, said.shows) == ("", False, None)
    assert "Overcall" in meaning(bidder, "1D 1S", ns="unstated").explanation


def test_such_a_pair_is_read_loosely_and_a_stand_in_still_bids(bidder, ask):
    def promised(calls):
        request = ExplainRequest(calls=parse_calls(calls), systems=Systems(ns="unstated"))
        return bidder.positions(request)[-1].right.promise.outline

    assert promised("1NT").hcp == (11, 18)
    assert promised("1S").shortest[3] == 4
    assert promised("1NT P 2D").shortest == (0, 0, 0, 0)
    stand_in = bidder.decide(ask("KQ84.A973.J5.Q62", "1NT P", "unstated"))
    assert (str(stand_in.call), stand_in.alert) == ("2C", True)


def test_random_cards_pass_no_force_and_leave_no_artificial_bid_in(bidder):
    for text, coverage in findings(bidder, cards=8, deals=40, seed=2):
        assert (text, dict(coverage.passed), dict(coverage.stranded)) == (text, {}, {})
        assert coverage.made
