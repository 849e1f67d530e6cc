"""A member's devices: signing one in and out, and knowing it again by its token or by a lesser key."""

import secrets
import time
from collections.abc import Collection, Sequence
from typing import Any, Literal

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    Row,
    String,
    Table,
    delete,
    func,
    insert,
    literal,
    select,
    update,
)

from overcall_protocol.dealing import sha256_hex
from overcall_protocol.wire.club_commands import Revoke
from overcall_protocol.wire.club_views import DeviceView, LinkView, MemberPage
from overcall_protocol.wire.views import Person
from overcall_server.duplicate.actor import Actor, Device
from overcall_server.members import register
from overcall_server.members.rows import DEVICES, FORMER_GUESTS, LINKS, MEMBERS, PLAYERS, SYSTEM_OWNERS
from overcall_server.members.sign_in_links import DAY
from overcall_server.refusals import RefusedError

MOST_DEVICES = 30
_IDS_IN_A_QUERY = 5000
_LISTED_AFTER_SIGNING_OUT_SECONDS = 90 * DAY

Use = Literal["cookie", "feed"]
"""What a lesser key is for. One that is overheard gives away no token, and signing out ends it too."""

_SIGNED_IN = DEVICES.c.signed_out_at.is_(None)
_ACTORS = (
    select(DEVICES.c.id, DEVICES.c.label, DEVICES.c.member_id, PLAYERS.c.name, MEMBERS.c.role)
    .select_from(DEVICES.join(MEMBERS).join(PLAYERS))
    .where(_SIGNED_IN)
)


def lesser_key(token: str, use: Use) -> str:
    return sha256_hex(f"overcall {use} {token}")[:40]


def with_token(connection: Connection, token: str) -> Actor | None:
    return _actor(connection, DEVICES.c.token_hash == sha256_hex(token))


def with_key(connection: Connection, key: str, use: Use) -> Actor | None:
    return _actor(connection, DEVICES.c[f"{use}_hash"] == sha256_hex(key))


def at_device(connection: Connection, device_id: str) -> Actor | None:
    """Its member as they stand now, or None if it has been signed out."""
    return _actor(connection, DEVICES.c.id == device_id)


def _actor(connection: Connection, known: ColumnElement[bool]) -> Actor | None:
    row = connection.execute(_ACTORS.where(known)).first()
    if row is None:
        return None
    holders = frozenset() if row.role == "member" else _key_holders(connection, row.member_id, row.id)
    person, device = Person(id=row.member_id, name=row.name), Device(row.id, row.label)
    return Actor(person, row.role, device, key_holders=holders)


def _key_holders(connection: Connection, director: str, device_id: str) -> frozenset[str]:
    """Who else could have signed this device in: anybody whose link has signed in a director or a manager."""
    theirs = select(DEVICES).where(DEVICES.c.member_id == director).order_by(DEVICES.c.signed_in_at)
    if device_id in _surely_own(connection.execute(theirs).all()):
        return frozenset()
    by_another = DEVICES.c.issued_by != DEVICES.c.member_id
    issuers = select(DEVICES.c.issued_by).join(MEMBERS).where(MEMBERS.c.role != "member", by_another)
    return frozenset(connection.scalars(issuers)) - {director}


def _surely_own(devices: Sequence[Row[Any]]) -> set[str]:
    """Of one member's devices, oldest first, those that nobody else could have got without signing them out.

    They are the oldest, any from a link of the server's command, and any that was added from these alone.
    """
    own = {next(each.id for each in devices if each.signed_out_at is None)}
    for device in devices:
        at = device.issued_at
        present = {each.id for each in devices if each.signed_in_at <= at <= (each.signed_out_at or at)}
        if device.issued_by is None or (device.issued_by == device.member_id and present and present <= own):
            own.add(device.id)
    return own


def standings(connection: Connection, device_ids: Collection[str]) -> dict[str, tuple[str, str]]:
    """The role and the name of each of these devices' members, unless the device has been signed out."""
    ids = sorted(device_ids)
    pages = (ids[at : at + _IDS_IN_A_QUERY] for at in range(0, len(ids), _IDS_IN_A_QUERY))
    rows = (row for page in pages for row in connection.execute(_ACTORS.where(DEVICES.c.id.in_(page))))
    return {row.id: (row.role, row.name) for row in rows}


def sighting(connection: Connection, device_id: str) -> Executable | None:
    """The write that notes that this device has come, unless it was noted within the hour."""
    now, this = time.time(), DEVICES.c.id == device_id
    stale = connection.scalar(select(DEVICES.c.seen_at < now - 3600).where(this))
    return update(DEVICES).where(this).values(seen_at=now) if stale else None


def sign_in(connection: Connection, link: Row[Any], label: str) -> str:
    """Add a device for the link's member, and return its token. Raises RefusedError."""
    token, now, theirs = secrets.token_urlsafe(32), time.time(), DEVICES.c.member_id == link.member_id
    if (connection.scalar(select(func.count()).where(theirs, _SIGNED_IN)) or 0) >= MOST_DEVICES:
        raise RefusedError("not_now", f"this member has {MOST_DEVICES} devices; sign some of them out first")
    long_gone = DEVICES.c.signed_out_at < now - _LISTED_AFTER_SIGNING_OUT_SECONDS
    connection.execute(delete(DEVICES).where(theirs, long_gone))
    row = {
        "id": secrets.token_hex(8),
        "member_id": link.member_id,
        "token_hash": sha256_hex(token),
        "cookie_hash": sha256_hex(lesser_key(token, "cookie")),
        "feed_hash": sha256_hex(lesser_key(token, "feed")),
        "label": label or "Unnamed device",
        "issued_by": link.issued_by,
        "issued_at": link.issued_at,
        "signed_in_at": now,
        "seen_at": now,
    }
    connection.execute(insert(DEVICES), row)
    return token


def adopt_guest(connection: Connection, member_id: str, guest_id: str) -> None:
    """Make a guest's boards, results and cards the member's. Signed records keep the guest's id."""
    if connection.execute(select(FORMER_GUESTS).where(FORMER_GUESTS.c.player_id == guest_id)).first():
        return
    connection.execute(insert(FORMER_GUESTS).values(player_id=guest_id, member_id=member_id))
    owners = SYSTEM_OWNERS.c
    had = select(owners.system).where(owners.player_id == member_id)
    cards = select(literal(member_id, String), owners.system).where(
        owners.player_id == guest_id, owners.system.not_in(had)
    )
    connection.execute(insert(SYSTEM_OWNERS).from_select(["player_id", "system"], cards))


def revoke(connection: Connection, member_id: str, command: Revoke) -> None:
    """Raises RefusedError."""
    register.member(connection, member_id)
    if command.device is None:
        chosen = [LINKS.c.id == command.link] if command.link else []
        connection.execute(delete(LINKS).where(LINKS.c.member_id == member_id, *chosen))
    if command.link is None:
        chosen = [DEVICES.c.id == command.device] if command.device else []
        theirs = update(DEVICES).where(DEVICES.c.member_id == member_id, _SIGNED_IN, *chosen)
        connection.execute(theirs.values(signed_out_at=time.time()))


def page_of(connection: Connection, member_id: str) -> MemberPage:
    """Raises RefusedError."""

    def issued(table: Table, newest: ColumnElement[Any], *conditions: ColumnElement[bool]) -> list[Any]:
        named = select(table, PLAYERS.c.name).outerjoin(PLAYERS, PLAYERS.c.id == table.c.issued_by)
        rows = connection.execute(
            named.where(table.c.member_id == member_id, *conditions).order_by(newest.desc())
        )
        return [
            row._asdict() | {"issued_by": row.issued_by and {"id": row.issued_by, "name": row.name or ""}}
            for row in rows
        ]

    now = time.time()
    lately = _SIGNED_IN | (DEVICES.c.signed_out_at > now - _LISTED_AFTER_SIGNING_OUT_SECONDS)
    return MemberPage(
        member=register.member(connection, member_id),
        devices=tuple(map(DeviceView.model_validate, issued(DEVICES, DEVICES.c.signed_in_at, lately))),
        links=tuple(map(LinkView.model_validate, issued(LINKS, LINKS.c.issued_at, LINKS.c.expires_at > now))),
    )
