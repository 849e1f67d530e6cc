"""From a ruling that has been made to its signed record."""

from collections.abc import Iterator
from dataclasses import replace

from overcall_protocol.dealing import RecordError, SignedRecord, Signer, sha256_hex
from overcall_protocol.dealing.rulings import Reversal, Ruling
from overcall_protocol.wire.directing_views import RulingKind
from overcall_protocol.wire.views import Person
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.directing.state import MadeRuling
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError


def ruled_on(event: Event) -> str:
    """The hash that a ruling names. Uploaded deals have no lock, so there it is that of their set's id."""
    assert event.pack is not None
    return event.pack.lock or sha256_hex(event.pack.set_id)


def require_version_2(event: Event) -> None:
    if event.public.terms.version == 1:
        raise RefusedError(
            "old_records",
            "this event began before the server was upgraded, so it can have only substitutes, scores in "
            "points, and averages of 40, 50 or 60 %",
        )


def ruled(
    event: Event,
    what: RulingKind,
    draft: Ruling,
    director: Person | None,
    reason: str,
    order: int | None = None,
) -> event_facts.Ruled:
    """The fact that makes a ruling. The draft's own number is of no account. Raises RefusedError."""
    try:
        replace(draft, version=event.public.terms.version)
    except RecordError:
        require_version_2(event)
    return event_facts.Ruled(what=what, draft=draft.text, director=director, reason=reason, order=order)


def signatures(event: Event, signer: Signer) -> Iterator[event_facts.EventFact]:
    """The signing of the first ruling that lacks it and may be published. Each numbers the next."""
    for made in event.directing.rulings:
        if made.number is None and (made.board is None or made.board in event.public.results):
            draft = made.draft
            if isinstance(draft, Reversal):
                draft = replace(draft, ruling=event.directing.rulings[draft.ruling - 1].number or 0)
            director = made.director.id if made.director else None
            yield event_facts.Signed(ruling=made.id, record=signed(event, draft, director, signer))
            return


def signed(event: Event, draft: Ruling, director: str | None, signer: Signer) -> SignedRecord:
    """The draft as the event's next ruling, marked if it is on the director's own side."""
    return signer.sign(event.public.progress.issue(draft, director, _pairs_of(event, director)))


def is_on_own_side(event: Event, made: MadeRuling) -> bool:
    progress, terms = event.public.progress, event.public.terms
    if made.number:
        return progress.rulings[made.number - 1].own_side
    assert made.board is not None
    assert made.table is not None
    pairing = terms.round_of[made.board].pairings[made.table - 1]
    own = map(terms.entry_of, _pairs_of(event, made.director.id if made.director else None))
    return not {terms.entry_of(pairing.ns), terms.entry_of(pairing.ew)}.isdisjoint(own)


def _pairs_of(event: Event, director: str | None) -> list[int]:
    """Every pair in which they have had a place."""
    earlier = [each.pair for each in event.replaced if each.player.id == director]
    return earlier + [pair for player, (pair, _) in event.places.items() if player == director]
