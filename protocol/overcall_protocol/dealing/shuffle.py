"""From seeds to cards: an HMAC-SHA256 stream drives Fisher-Yates by removal."""

import hmac
import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import TypeVar

from overcall_protocol.rules import Card, Deal, Hand, Rank, Suit

T = TypeVar("T")

# The order that Stake-style games start from, which is what lets their published vectors check ours.
FRESH_PACK = tuple(
    Card(suit, rank) for rank in Rank for suit in (Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES, Suit.CLUBS)
)


def word_stream(server_seed: str, client_seed: str, nonce: int) -> Iterator[int]:
    """The endless stream of these seeds, as 32-bit numbers. Both seeds are text, not decoded hex."""
    key = server_seed.encode()
    for block in count():
        yield from struct.unpack(">8I", hmac.digest(key, f"{client_seed}:{nonce}:{block}".encode(), "sha256"))


def draw(pool: Iterable[T], words: Iterator[int]) -> list[T]:
    """Empty the pool, one item for each word, keeping those that remain in their order."""
    left = list(pool)
    return [left.pop(next(words) * size >> 32) for size in range(len(left), 0, -1)]


def shuffled_pack(server_seed: str, client_seed: str, nonce: int) -> list[Card]:
    """The pack in the order that these seeds give, from the top."""
    return draw(FRESH_PACK, word_stream(server_seed, client_seed, nonce))


def dealt(pack: Sequence[Card]) -> Deal:
    """The deal that a pack gives, a card at a time from North."""
    return Deal(tuple(Hand(frozenset(pack[first::4])) for first in range(4)))


def deal_from_seeds(server_seed: str, client_seed: str, nonce: int) -> Deal:
    return dealt(shuffled_pack(server_seed, client_seed, nonce))
