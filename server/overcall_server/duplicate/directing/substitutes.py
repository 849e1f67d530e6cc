"""Decisions about one player taking another's place."""

from collections.abc import Iterator

from overcall_protocol.dealing import Signer
from overcall_protocol.dealing.rulings import Substitution
from overcall_protocol.wire import event_commands as cmd
from overcall_protocol.wire.views import Person, Player
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.directing.signing import ruled_on, signed
from overcall_server.duplicate.entries import entrant_of
from overcall_server.duplicate.line_up import bot_in
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError


def substitute(
    event: Event, director: str, command: cmd.Substitute, signer: Signer
) -> Iterator[event_facts.EventFact]:
    if command.player not in event.places:
        raise RefusedError("unknown_player", "that player has no place in a pair")
    pair, place = event.places[command.player]
    if command.by is None:
        player = bot_in(pair, place, command.level or event.options.bots)
        if player.id == command.player:
            raise RefusedError("not_now", "a bot has that place already")
    else:
        entrant = entrant_of(event, command.by)
        check_newcomer(event, entrant, pair, place)
        player = Player(id=entrant.id, name=entrant.name)
        if not entrant.admitted:
            yield event_facts.Entered(entrant=entrant.model_copy(update={"admitted": True}))
    yield substituted(event, command.player, player, signer, director, command.reason)


def drop_out(event: Event, person: Person, signer: Signer) -> Iterator[event_facts.EventFact]:
    if place := event.places.get(person.id):
        yield substituted(event, person.id, bot_in(*place, event.options.bots), signer, None)
    yield event_facts.StruckOut(player=person.id, by_organiser=False)


def take_kept_place(event: Event, person: Person, signer: Signer) -> Iterator[event_facts.EventFact]:
    pair, place = event.kept[person.id]
    check_newcomer(event, person, pair, place)
    bot, player = event.pairs[pair - 1].players[place], Player(id=person.id, name=person.name)
    yield substituted(event, bot.id, player, signer, None).model_copy(update={"late": True})


def check_newcomer(event: Event, newcomer: Person, pair: int, place: int) -> None:
    """Refuse a substitute who is playing, or who has seen this round's boards from another place."""
    if newcomer.id in event.places:
        raise RefusedError("not_now", f"{newcomer.name} is playing in pair {event.places[newcomer.id][0]}")
    if event.directing.booking_of(newcomer.id):
        raise RefusedError("not_now", f"{newcomer.name} is waiting to come in with a late pair")
    if pair in event.directing.booked:
        raise RefusedError("not_now", f"a late pair is about to take over pair {pair}")
    slot = event.slot_in_round(pair, place)
    if slot and event.exposed.get(newcomer.id, slot) != slot:
        seen = "sat elsewhere" if event.exposed[newcomer.id] else "watched"
        raise RefusedError(
            "hand_seen", f"{newcomer.name} has {seen} in this round, and must wait for the next"
        )


def substituted(
    event: Event, leaves: str, player: Player, signer: Signer, director: str | None, reason: str = ""
) -> event_facts.EventFact:
    pair, place = event.places[leaves]
    draft = Substitution(ruled_on(event), 1, event.round_number, pair, leaves, player.id)
    record = signed(event, draft, director, signer)
    return event_facts.Substituted(
        pair=pair, place=place, player=player, by_organiser=director is not None, record=record, reason=reason
    )
