import json
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from overcall_protocol.dealing import deal_from_seeds
from overcall_protocol.dealing.shuffle import FRESH_PACK, draw, word_stream
from overcall_protocol.rules import SEATS


def ours(vector):
    """What our stream gives, in the form and to the length of a published vector."""
    words = word_stream(vector["server_seed"], vector["client_seed"], vector["nonce"])
    count = len(vector["expected"])
    match vector["kind"]:
        case "cards":
            return [str(card)[::-1] for card in draw(FRESH_PACK, words)[:count]]
        case "picks":
            picks = draw(range(vector["first"], vector["first"] + vector["size"]), words)[:count]
            return sorted(picks) if vector["sorted"] else picks
        case "floats":
            return [word / 2**32 for word in islice(words, count)]
    stream = b"".join(word.to_bytes(4, "big") for word in islice(words, 200))
    if vector["kind"] == "bytes":
        return list(stream[vector["cursor"] :][:count])
    return [stream[32 * block :][:32].hex() for block in range(vector["first_round"], 25)][:count]


def test_the_35_published_vectors_match(corpus):
    vectors = json.loads((corpus / "data/dealing/public-vectors.json").read_text())["vectors"]

    assert len(vectors) == 35
    for vector in vectors:
        expected = sorted(vector["expected"]) if vector.get("sorted") else vector["expected"]
        if vector.get("tolerance"):
            expected = pytest.approx(expected, rel=0, abs=vector["tolerance"])
        assert ours(vector) == expected, vector["path"]


@pytest.mark.parametrize(("word", "order"), [(0, "abcd"), (2**32 - 1, "dcba"), (2**31, "cbda")])
def test_drawing_keeps_the_rest_in_order(word, order):
    assert "".join(draw("abcd", iter([word] * 4))) == order


@given(st.text(), st.text(), st.integers(0, 10**12))
def test_cards_go_round_the_table_from_north(server_seed, client_seed, nonce):
    cards = draw(FRESH_PACK, word_stream(server_seed, client_seed, nonce))

    deal = deal_from_seeds(server_seed, client_seed, nonce)

    assert all(card in deal[SEATS[place % 4]] for place, card in enumerate(cards))
