"""From what a file says to what happened: the auction outranks the tags, and the play outranks the result."""

from dataclasses import replace

from overcall_protocol.formats.draft import Draft, Located
from overcall_protocol.formats.record import PASSED_OUT, CallNote, HandRecord, Hands
from overcall_protocol.formats.values import Result
from overcall_protocol.rules import (
    SEATS,
    Auction,
    Card,
    Contract,
    Hand,
    IllegalActionError,
    Play,
    Seat,
    Side,
    score_ns,
)

_NO_HANDS: Hands = (None,) * 4


def settle(draft: Draft) -> HandRecord | None:
    """The record, or None if there is no board to keep. Contradictions go into the draft's warnings."""
    if draft.names_transcript and not (draft.fault or draft.hands):
        draft.fault = Located("it has a transcript, but no deal", draft.line)
    if draft.fault:
        return None
    if not any(draft.hands or ()) and not (draft.calls or draft.contract or draft.board):
        return None
    if draft.hands is None and not (draft.board and (draft.calls or draft.contract)):
        if draft.calls or draft.contract:
            draft.fault = Located("it has neither a deal nor a number", draft.line)
        return None
    _straighten_columns(draft)
    auction = _auction(draft)
    name, declarer = _contract(draft, auction)
    contract = Contract.parse(name, declarer) if name and declarer and name != PASSED_OUT else None
    play = _play(draft, contract)
    tricks = None if name == PASSED_OUT else _tricks(draft, name, declarer, play)
    if name == PASSED_OUT:
        _check_nothing_was_made(draft)
    calls = auction.calls if auction else ()
    return HandRecord(
        board=draft.board,
        dealer=draft.dealer,
        vulnerable=draft.vulnerable,
        hands=draft.hands or _NO_HANDS,
        players=tuple(draft.players),
        calls=calls,
        notes=tuple(
            CallNote(position, made.alert, made.explanation)
            for position, made in enumerate(draft.calls[: len(calls)])
            if made.alert or made.explanation
        ),
        cards=play.cards if play else (),
        contract=name,
        declarer=declarer,
        tricks=tricks,
        score_ns=0 if name == PASSED_OUT else _score(draft, contract, declarer, tricks),
        event=draft.texts.get("event", ""),
        site=draft.texts.get("site", ""),
        date=draft.texts.get("date", ""),
        scoring=draft.texts.get("scoring", ""),
        tags=tuple(draft.tags.items()),
        commentary=tuple(draft.commentary),
        transcript=draft.transcript,
        prepared=draft.prepared,
    )


def _check_nothing_was_made(draft: Draft) -> None:
    if draft.score and (points := draft.score.value.points):
        draft.warn(draft.score.line, f"the score is given as {points}, but the board was passed out")
    for result, line in draft.results:
        if result.tricks:
            draft.warn(line, "a result is given, but the board was passed out")


def _straighten_columns(draft: Draft) -> None:
    """Put each card in its holder's column, since some programs write a trick from its leader."""
    if not (draft.cards and draft.first_column and draft.hands and all(draft.hands)):
        return
    columns = [draft.hands[draft.first_column.value.after(turns).number] or () for turns in range(4)]
    warned = False
    for start in range(0, len(draft.cards), 4):
        row = draft.cards[start : start + 4]
        if all(card is None or card in held for (card, _), held in zip(row, columns, strict=False)):
            continue
        gap = Located[Card | None](None, row[0].line)
        placed = [next((said for said in row if said.value in held), gap) for held in columns]
        one_each = sum(said is not gap for said in placed) == sum(said.value is not None for said in row)
        if one_each:
            draft.cards[start : start + 4] = placed
            if not warned:
                draft.warn(
                    gap.line, "cards are in the wrong columns, and are read as played by their holders"
                )
            warned = True


def _auction(draft: Draft) -> Auction | None:
    if not draft.calls:
        return None
    if draft.dealer is None:
        draft.warn(draft.calls[0].line, "the dealer is not known, so the calls are left out")
        return None
    auction = Auction(draft.dealer)
    for made in draft.calls:
        try:
            auction = auction.after(made.call)
        except IllegalActionError as error:
            draft.warn(made.line, f"{error}; the calls from there on are left out")
            break
    return auction


def _contract(draft: Draft, auction: Auction | None) -> tuple[str | None, Seat | None]:
    stated, declarer = draft.contract, draft.declarer
    if auction is None or not auction.is_over:
        return _stated_contract(draft, auction)
    reached = auction.contract
    name = str(reached) if reached else PASSED_OUT
    if stated and stated.value != name:
        draft.warn(stated.line, f"the contract is given as {stated.value}, but the auction makes it {name}")
    if reached is None:
        return name, None
    if declarer and declarer.value.irregular and declarer.value.seat is reached.dummy:
        return name, reached.dummy
    if declarer is None or declarer.value.seat is reached.declarer:
        return name, reached.declarer
    given = declarer.value.seat
    clash = (
        f"the declarer is given as {given.full_name}, but the auction makes it {reached.declarer.full_name}"
    )
    if _play_bears_out(draft, replace(reached, declarer=given), reached):
        draft.warn(declarer.line, f"{clash}; the opening lead shows that the auction is wrong")
        return name, given
    draft.warn(declarer.line, clash)
    return name, reached.declarer


def _play_bears_out(draft: Draft, given: Contract, reached: Contract) -> bool:
    """Whether the lead favours the tags' declarer. Some archives drop an auction's opening passes."""
    if not _lead_fits(draft, given):
        return False
    # A whole trick in columns fits any leader, so then only the Play tag tells who led.
    named = draft.first_column is not None and draft.first_column.value is given.declarer.after()
    return not _lead_fits(draft, reached) or (named and given.declarer.side is not reached.declarer.side)


def _lead_fits(draft: Draft, contract: Contract) -> bool:
    """Whether there is an opening lead against this declarer, from a hand that is known to hold it."""
    leader = contract.declarer.after()
    lead, hand = _next_card(draft, Play.of(contract), leader), _whole_hands(draft)[leader]
    return lead is not None and hand is not None and lead.value in hand


def _whole_hands(draft: Draft) -> dict[Seat, Hand | None]:
    hands = zip(SEATS, draft.hands or _NO_HANDS, strict=True)
    return {seat: Hand(cards) if cards and len(cards) == 13 else None for seat, cards in hands}


def _stated_contract(draft: Draft, unfinished: Auction | None) -> tuple[str | None, Seat | None]:
    stated, highest = draft.contract, unfinished.highest if unfinished else None
    declarer = draft.declarer.value.seat if draft.declarer else None
    if stated is None:
        return None, declarer
    passed_out = stated.value == PASSED_OUT
    if highest and (passed_out or _bid_of(stated.value).bid < highest):
        draft.warn(stated.line, f"the contract is given as {stated.value}, but {highest} was bid")
    if declarer is None and draft.first_column:
        # PBN's play section starts with the opening leader.
        declarer = draft.first_column.value.after(3)
    return stated.value, None if passed_out else declarer


def _bid_of(name: str) -> Contract:
    """A contract of this level and strain, for where its declarer does not matter."""
    return Contract.parse(name, Seat.NORTH)


def _play(draft: Draft, contract: Contract | None) -> Play | None:
    known = [said for said in draft.cards if said.value]
    if not known:
        return None
    if contract is None:
        draft.warn(known[0].line, "the cards played are left out, as there is no contract and declarer")
        return None
    if any(cards and len(cards) < 13 for cards in draft.hands or ()):
        draft.warn(known[0].line, "the cards played are left out, as this is an end position")
        return None
    play, fault = _replay(draft, contract)
    if len(play.cards) == len(known) or (fault is None and draft.cards_stopped):
        return play
    if fault is None:
        line = next(
            said.line for said in (*known, known[-1]) if said.value not in play.cards or said is known[-1]
        )
        fault = Located(f"{play.turn.full_name}'s card to trick {len(play.finished) + 1} is not given", line)
    draft.warn(fault.line, f"{fault.value}; the cards from there on are left out")
    return play


def _next_card(draft: Draft, play: Play, turn: Seat) -> Located[Card | None] | None:
    """What the file has for the hand on turn: next in order, or in that hand's column."""
    place = len(play.cards)
    if draft.first_column:
        place += (turn.number - draft.first_column.value.number) % 4 - place % 4
    return draft.cards[place] if place < len(draft.cards) else None


def _replay(draft: Draft, contract: Contract) -> tuple[Play, Located[str] | None]:
    """The play as far as it is known and legal, and what was illegal."""
    play, hands = Play.of(contract), _whole_hands(draft)
    while (said := _next_card(draft, play, turn := play.turn)) and said.value:
        card, hand = said.value, hands[turn]
        if hand is None and any(other and card in other for other in hands.values()):
            return play, Located(f"{turn.full_name} does not hold {card}", said.line)
        try:
            play = play.after(card, hand)
        except IllegalActionError as error:
            return play, Located(str(error), said.line)
    return play, None


def _tricks(draft: Draft, name: str | None, declarer: Seat | None, play: Play | None) -> int | None:
    least, most = (play.declarer_tricks, play.declarer_tricks + play.tricks_left) if play else (0, 13)
    tricks = least if least == most else None
    for result, line in draft.results:
        stated = _declarers_total(result, name, declarer)
        if stated is None:
            continue
        if result.ruled and 0 <= stated <= 13:
            return stated
        if not least <= stated <= most:
            possible = least if least == most else f"{least} to {most}"
            source = "the play gives declarer" if play else "declarer can take"
            draft.warn(line, f"the result is given as {stated} tricks, but {source} {possible}")
        elif tricks is None:
            tricks = stated
        elif stated != tricks:
            draft.warn(line, f"the result is given as {stated} tricks here, and as {tricks} with the board")
    return tricks


def _declarers_total(result: Result, name: str | None, declarer: Seat | None) -> int | None:
    if result.relative:
        return _bid_of(name).tricks_needed + result.tricks if name else None
    if result.side is None:
        return result.tricks
    if declarer is None:
        return None
    return result.tricks if result.side is declarer.side else 13 - result.tricks


def _score(draft: Draft, contract: Contract | None, declarer: Seat | None, tricks: int | None) -> int | None:
    stated = None
    if draft.score and (side := draft.score.value.side or (declarer.side if declarer else None)):
        stated = draft.score.value.points * (1 if side is Side.NS else -1)
    if contract is None or tricks is None or draft.vulnerable is None:
        return stated
    score = score_ns(contract, draft.vulnerable, tricks)
    if draft.score and stated != score:
        draft.warn(
            draft.score.line,
            f"the score is given as NS {stated}, but {contract} with {tricks} tricks is NS {score}",
        )
    return score
