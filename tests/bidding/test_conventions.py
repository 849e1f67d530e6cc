"""Textbook hands make the textbook call. The hands and the calls are model-labelled."""

import pytest

SAYC = [
    ("one notrump", "AQ4.KJ3.KQ72.J95", "", "1NT"),
    ("two notrump", "AQ4.KJ3.KQ72.AQ5", "", "2NT"),
    ("the higher of two five-card suits", "AJ742.KQ863.K4.2", "", "1S"),
    ("diamonds with four-four in the minors", "A4.K83.KJ72.Q952", "", "1D"),
    ("clubs with three-three", "AJ42.K83.KJ7.J95", "", "1C"),
    ("strong two", "AKQJ42.AK3.AQ.K5", "", "2C"),
    ("weak two", "KQJ942.83.Q72.95", "", "2S"),
    ("pre-empt", "4.83.KQJ9742.952", "", "3D"),
    ("no weak two in fourth seat", "KQJ942.83.Q72.95", "P P P", "P"),
    ("Stayman", "KQ42.A83.J972.95", "1NT P", "2C"),
    ("Stayman, no major", "AQ4.KJ3.KQ72.J95", "1NT P 2C P", "2D"),
    ("Stayman, both majors", "AQ42.KJ32.KQ7.J9", "1NT P 2C P", "2H"),
    ("Stayman over two notrump", "KQ42.983.J972.95", "2NT P", "3C"),
    ("transfer", "42.J9832.972.953", "1NT P", "2D"),
    ("transfer after a double", "AQ4.KJ3.KQ72.J95", "1NT P 2D X", "2H"),
    ("transfer opposite an overcall", "QJ832.42.972.953", "1D 1NT P", "2H"),
    ("choice of games", "AQ4.KJ3.KQ72.J95", "1NT P 2D P 2H P 3NT P", "4H"),
    ("Gerber", "KQ.K3.AKQJ72.K52", "1NT P", "4C"),
    ("Gerber, two aces", "AQ4.AJ3.K872.Q95", "1NT P 4C P", "4S"),
    ("waiting", "742.983.J972.953", "2C P", "2D"),
    ("feature", "KQJ942.83.K72.95", "2S P 2NT P", "3D"),
    ("single raise", "K42.Q83.Q972.953", "1S P", "2S"),
    ("limit raise", "K842.A83.K972.95", "1S P", "3S"),
    ("Jacoby 2NT", "KQ42.A83.KQ72.95", "1S P", "2NT"),
    ("Jacoby 2NT, shortness", "AJ9753.K42.3.AJ4", "1S P 2NT P", "3D"),
    ("splinter", "KQ42.A832.KJ72.5", "1S P", "4C"),
    ("four-card majors up the line", "KJ42.Q832.K7.953", "1C P", "1H"),
    ("reverse", "A4.AQ83.AKJ72.95", "1D P 1S P", "2H"),
    ("jump rebid in notrump", "AQ4.KJ3.AQ72.K95", "1D P 1S P", "2NT"),
    ("fourth suit forcing", "A42.AKJ83.Q72.95", "1D P 1H P 1S P", "2C"),
    ("fourth suit, support", "KQ53.Q42.AJ943.4", "1D P 1H P 1S P 2C P", "2H"),
    ("Blackwood, one ace", "K842.A83.K972.95", "1S P 3S P 4NT P", "5D"),
    ("Blackwood, two aces missing", "KQJ753.KQ2.AKQ.4", "1S P 3S P 4NT P 5D P", "5S"),
    ("Blackwood, one ace missing", "AQJ753.KQ2.AQ4.4", "1S P 3S P 4NT P 5D P", "6S"),
    ("overcall", "AQJ42.K83.972.95", "1D", "1S"),
    ("notrump overcall", "AQ4.KJ3.KQ72.J95", "1D", "1NT"),
    ("weak jump overcall", "KQJ942.83.972.95", "1D", "2S"),
    ("takeout double", "AQ42.KJ83.7.K952", "1D", "X"),
    ("takeout double of a weak two", "AQ42.3.KJ83.KJ52", "2H", "X"),
    ("a bust answers a takeout double", "8742.983.972.953", "1D X P", "1S"),
    ("a trump stack passes it", "42.83.KQJT92.K53", "1D X P", "P"),
    ("negative double", "42.KQ83.972.AJ53", "1D 1S", "X"),
    ("penalty double of one notrump", "AQ4.KQJT3.A72.K5", "1NT", "X"),
    ("penalty double of their overcall", "KJ4.QT83.A72.J53", "1D 1NT", "X"),
    ("cue raise", "KQ4.A832.K72.953", "1S 2D", "3D"),
    ("a jump raise in competition is weak", "Q842.83.K972.953", "1S 2D", "3S"),
    ("cue raise of an overcall", "KQ4.A832.K72.953", "1D 1S P", "2D"),
    ("Michaels", "KQ942.AJ983.7.95", "1D", "2D"),
    ("unusual notrump", "4.83.KQ972.AJ953", "1S", "2NT"),
    ("balancing double", "K942.3.A872.Q952", "1H P P", "X"),
    ("balancing notrump", "K94.KJ3.A872.J95", "1H P P", "1NT"),
    ("reopening double", "AQ942.3.KJ8.K952", "1S 2H P P", "X"),
    ("an invitation is accepted in notrump", "AQ4.KJ32.K72.A95", "1NT P 2NT P", "3NT"),
    ("a minimum declines it", "AJ4.KJ32.Q72.KJ5", "1NT P 2NT P", "P"),
    ("a maximum with a fit accepts", "AQ4.KJ32.K72.A95", "1NT P 2H P 2S P 2NT P", "4S"),
    ("five spades after Stayman, no fit", "AJ.KJ3.K8742.A95", "1NT P 2C P 2D P 3S P", "3NT"),
    ("five spades after Stayman, a fit", "AJ4.KJ3.K872.A95", "1NT P 2C P 2D P 3S P", "4S"),
    ("no leap opposite a transfer", "AJ4.KJ32.K72.A95", "1NT P 2D 2S", "3H"),
    ("Gerber over a rebid", "AJ4.Q832.KQ2.A95", "1D P 1S P 1NT P 4C P", "4S"),
    ("Gerber over a jump rebid", "AJ4.AQ3.KQ72.K95", "1D P 1S P 2NT P 4C P", "4S"),
    ("Gerber for kings", "AJ4.KJ32.K72.A95", "1NT P 4C P 4S P 5C P", "5S"),
    ("4NT over a rebid of 2NT invites", "AQ742.K83.Q7.J95", "1S P 2C P 2NT P 4NT P", "P"),
    ("a stop in 5NT", "K4.AQ83.KQJ2.K95", "1C P 1H P 3H P 4NT P 5D P 5S P", "5NT"),
    ("grand slam force, two honours", "KQ42.A8.QJ72.953", "1S P 3S P 5NT P", "7S"),
    ("grand slam force, one honour", "AJT2.K8.QJ72.953", "1S P 3S P 5NT P", "6S"),
    ("a control at the five level", "K842.A8.QJ72.953", "1S P 3S P 5D P", "5S"),
    ("a control above game", "AQ742.K83.Q7.Q95", "1S P 2NT P 4S P 5C P", "5H"),
    ("a splinter in their suit", "AQ742.K83.Q7.Q95", "1S 2D 4D P", "4S"),
    ("a splinter opposite an overcall", "AQJ42.83.J72.953", "1D 1S P 4D P", "4S"),
    ("a cue raise at the four level", "AQ742.K83.Q7.Q95", "1S 3D 4D P", "4S"),
    ("a cue raise at the five level", "AQ742.K83.Q7.Q95", "1S 3D 5D P", "5S"),
    ("a flat bust answers Michaels", "742.Q83.J972.K53", "3H 4H P", "4S"),
    ("Michaels over a pre-empt", "742.Q832.J97.K53", "3C 4C P", "4H"),
    ("unusual over a raise", "742.Q83.J972.K53", "1S P 2S 2NT P", "3D"),
    ("unusual over two suits", "Q742.83.J972.K53", "1H P 1S 2NT P", "3D"),
    ("unusual in the balancing seat", "Q742.83.J972.K53", "1H P 2H P P 2NT P", "3D"),
    ("unusual at the four level", "742.Q83.J972.K53", "4S 4NT P", "5D"),
    ("a strong two does not sell out", "AK4.AK3.AQ72.K95", "2C 2S P P", "2NT"),
    ("nor after the waiting bid", "74.AKQ3.AKQ2.AK5", "2C P 2D 2S", "X"),
    ("nor does a bust after opener's pass", "742.Q83.J972.953", "2C P 2D 2S P P", "X"),
    ("a splinter in a new minor", "AQ742.K83.Q7.Q95", "1S 2H 4C P", "4S"),
    ("a try over their game", "K842.83.QJ72.953", "1S P 2S 4H 5D P", "5S"),
    ("a maximum accepts five of the major", "K842.A8.KJ72.953", "1S P 3S P 5S P", "6S"),
    ("a minimum passes it", "K842.Q83.KQ7.953", "1S P 3S P 5S P", "P"),
    ("a pre-empt leaves 3NT alone", "4.KQJ9832.972.95", "3H P 3NT P", "P"),
    ("a minimum doubler leaves 1NT alone", "AQ42.KJ83.7.K952", "1D X P 1NT P", "P"),
    ("a double after a redouble is for penalties", "Q8742.AK3.K7.J95", "1S X XX 2C P P X P", "P"),
]
PRECISION = [
    ("Gerber over the balanced positive", "K42.Q83.KJ72.A95", "1C P 1NT P 4C P", "4H"),
    ("strong club", "AQ4.KJ3.KQ72.Q95", "", "1C"),
    ("one notrump", "AQ4.KJ3.K872.J95", "", "1NT"),
    ("two clubs", "A4.K83.72.AQJ952", "", "2C"),
    ("two diamonds", "AQ42.KJ83.7.K952", "", "2D"),
    ("a short diamond", "AQ4.K83.72.K9542", "", "1D"),
    ("negative", "742.Q83.J972.953", "1C P", "1D"),
    ("positive", "AQ742.K83.J97.95", "1C P", "1S"),
    ("balanced positive", "AQ74.K83.J97.952", "1C P", "1NT"),
    ("values over interference", "Q74.K83.J972.952", "1C 1S", "X"),
    ("Stayman after the negative", "KQ42.Q83.9872.95", "1C P 1D P 1NT P", "2C"),
    ("asking over two clubs", "KQ42.A83.KJ72.95", "2C P", "2D"),
    ("a range that follows the opening", "KQ4.A83.J972.953", "1NT P", "P"),
]
TWO_OVER_ONE = [
    ("forcing notrump", "42.A83.KQ972.Q53", "1S P", "1NT"),
    ("a three-card limit raise waits", "K42.A8.K9732.J53", "1S P", "1NT"),
    ("a three-card minor", "AQ742.K83.KJ7.95", "1S P 1NT P", "2D"),
    ("game force", "42.A83.AKQ72.Q53", "1S P", "2D"),
    ("a new suit after 1NT is to play", "AQ742.K83.Q7.Q95", "1S P 1NT P 2C P 2H P", "P"),
    ("an invitation after 1NT", "K4.A832.KJ72.J95", "1S P 1NT P 2C P", "2NT"),
    ("the rest is SAYC", "KQ42.A83.J972.95", "1NT P", "2C"),
]


@pytest.mark.parametrize(
    ("system", "hand", "calls", "expected"),
    [
        pytest.param(system, *case, id=f"{system}: {name}")
        for system, cases in {"sayc": SAYC, "precision": PRECISION, "two-over-one": TWO_OVER_ONE}.items()
        for name, *case in cases
    ],
)
def test_the_textbook_call(bidder, ask, system, hand, calls, expected):
    assert str(bidder.decide(ask(hand, calls, system)).call) == expected


@pytest.mark.parametrize(
    ("hand", "calls", "vulnerable", "expected"),
    [
        pytest.param("QJ842.3.K9872.95", "1H 1S 4H", "ns", {"4S"}, id="a sacrifice"),
        pytest.param("A4.KQJT.A872.K95", "1S P 2H P 3H P 4H", "both", {"X"}, id="a penalty double"),
        pytest.param("742.983.J972.953", "5S P", "none", {"P"}, id="a bust passes a wild opening"),
        pytest.param("AQ4.KJ3.KQ72.J95", "1NT P 4S P", "none", {"P"}, id="partner's game stands"),
        pytest.param("AQ4.KJ3.KQ72.J95", "1NT P 7NT P", "none", {"P"}, id="nothing is left"),
        pytest.param("AQ742.K83.KJ7.95", "1S P 2S P P X XX P", "none", {"P"}, id="a redouble stands"),
        pytest.param("KQ42.A83.J97.952", "1NT P 2C P 3S P", "none", {"4S"}, id="an odd answer is natural"),
        pytest.param(
            "AJ9.7.AKT8765.K6", "1NT P", "none", {"4C", "6D", "6NT"}, id="no grand slam without the aces"
        ),
        pytest.param(
            "Q753.5.KJ53.KQ75", "3H 5H P", "none", {"5S", "6C", "6D", "6S"}, id="a cue bid asks for a suit"
        ),
        pytest.param(
            "J98.AT2.53.AK976", "1C P", "none", {"3C", "2NT"}, id="a flat hand does not leap to five"
        ),
        pytest.param("K842.Q83.KJ72.Q5", "4S P", "none", {"P"}, id="no slam opposite a pre-empt"),
    ],
)
def test_judgement_is_sensible(bidder, ask, hand, calls, vulnerable, expected):
    assert str(bidder.decide(ask(hand, calls, vulnerable=vulnerable)).call) in expected


def test_a_positive_response_keeps_two_notrump_forcing_after_stayman(bidder, ask):
    request = ask("A5.T53.QT54.Q983", "1C P 1NT P 2C P 2D P 2NT P", "precision")

    assert str(bidder.decide(request).call) != "P"
