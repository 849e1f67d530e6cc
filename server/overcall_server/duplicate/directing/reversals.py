"""Reversing a ruling: its record no longer counts, and whatever can be put back is."""

from collections.abc import Iterator, Mapping

from overcall_protocol.dealing import Signer
from overcall_protocol.dealing.rulings import Adjustment, ExtraTime, LateEntry, Reversal, Substitution
from overcall_protocol.wire import directing_commands as cmd
from overcall_protocol.wire.views import Player
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.directing import board_rulings, knowledge, substitutes
from overcall_server.duplicate.directing.signing import require_version_2, ruled, ruled_on
from overcall_server.duplicate.directing.state import MadeRuling
from overcall_server.duplicate.entries import entrant_of
from overcall_server.duplicate.fold import fold
from overcall_server.duplicate.line_up import bot_in
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine.state import Table
from overcall_server.tables.machine.table_facts import Order

_PLAY_STANDS = "the play stands, and you can give a score"
_ANOTHER_STANDS = "the score does not change, since another ruling has given it"
# What happens while the board is still on its table, and what happens once it is not.
_ON_A_BOARD = {
    "take_back": ("the calls and cards are put back", _PLAY_STANDS),
    "play_on": ("the claim is disputed again", _PLAY_STANDS),
    "rule_claim": ("the claim is disputed again", "both sides get an average until you give a score"),
    "cancel_board": ("it is played after all", "both sides get a plain average"),
}


def is_known_to(event: Event, director: Actor, made: MadeRuling) -> bool:
    """A ruling that is held tells of its board. So it is not for a director who could still take a seat."""
    if made.number or made.board is None or made.table is None:
        return True
    return director.id in event.exposed and knowledge.may_know(event, director, made.board, made.table)


def effect_of_reversing(event: Event, made: MadeRuling) -> str | None:
    """What reversing a ruling would do, in words, or None if it cannot be reversed."""
    draft = made.draft
    if made.id not in event.directing.standing or made.what == "put_back" or event.public.terms.version == 1:
        return None
    if made.what in _ON_A_BOARD:
        at_once, later = _ON_A_BOARD[made.what]
        later = _ANOTHER_STANDS if _is_overruled(event, made) else later
        if made.number:
            return f"{later.capitalize()}."
        return f"If the table has not moved on, {at_once}. Otherwise {later}."
    match draft:
        case Reversal():
            undone = event.directing.rulings[draft.ruling - 1]
            return "The ruling counts again." if undone.what in ("adjust", "penalty") else None
        case ExtraTime():
            has_time = event.stage == "round" and draft.round == event.round_number
            return "The table loses that time." if has_time else None
        case Substitution():
            holds = made.director and event.places.get(draft.enters, (0,))[0] == draft.pair
            return "The earlier player gets the place back." if holds and event.is_under_way else None
        case LateEntry():
            bots = "Bots take the places, and all" if event.is_under_way else "All"
            return f"{bots} of that pair's boards count as they were played."
        case Adjustment() if _is_overruled(event, made):
            return f"{_ANOTHER_STANDS.capitalize()}."
    return "The penalty is lifted." if made.what == "penalty" else "The score before it counts again."


def _is_overruled(event: Event, made: MadeRuling) -> bool:
    """Whether a ruling that gave a table its score has been replaced by another."""
    scores = (
        each
        for each in reversed(event.directing.standing.values())
        if isinstance(each, Adjustment) and (each.board, each.table) == (made.board, made.table)
    )
    last = next(scores, None)
    if made.what == "rule_claim":
        return last is not None and last.award is not None
    return isinstance(made.draft, Adjustment) and last != made.draft


def reverse(
    event: Event, director: Actor, command: cmd.Reverse, tables: Mapping[str, Table], signer: Signer
) -> Iterator[event_facts.EventFact]:
    require_version_2(event)
    made = next(iter(event.directing.rulings[command.ruling - 1 :]), None)
    if made is None or not is_known_to(event, director, made):
        raise RefusedError("unknown_ruling", "that is not one of the rulings in your list")
    if effect_of_reversing(event, made) is None:
        raise RefusedError("not_now", "that ruling has been reversed already, or has no effect left to undo")
    if made.order is not None and made.board and made.table and made.what in _ON_A_BOARD and not made.number:
        board_rulings.require_no_order(event, made.table)
        order = Order(
            number=event.seq,
            action="put_back",
            player=director.person,
            text=command.reason,
            board=made.board,
            undoes=made.order,
        )
        if not board_rulings.obstacle(event, made.table, order, tables):
            yield event_facts.Ordered(table=made.table, order=order, reverses=made.id)
            return
    yield ruled(event, "reverse", Reversal(ruled_on(event), 1, made.id), director.person, command.reason)
    for leaves, player in _places_given_back(event, made):
        yield (fact := substitutes.substituted(event, leaves, player, signer, director.id, command.reason))
        event = fold(event, fact, event.clock.seen_at)


def _places_given_back(event: Event, made: MadeRuling) -> Iterator[tuple[str, Player]]:
    """Who leaves, and who comes in their place."""
    draft = made.draft
    if isinstance(draft, LateEntry) and event.is_under_way:
        for place, holder in enumerate(event.pairs[draft.pair - 1].players):
            if not holder.bot:
                yield holder.id, bot_in(draft.pair, place, event.options.bots)
    elif isinstance(draft, Substitution):
        pair, place = event.places[draft.enters]
        player = next(each.player for each in reversed(event.replaced) if each.player.id == draft.leaves)
        if player.bot:
            player = bot_in(pair, place, player.bot)
        else:
            entrant = entrant_of(event, player.id)
            player = Player(id=entrant.id, name=entrant.name)
        substitutes.check_newcomer(event, player, pair, place)
        yield draft.enters, player
