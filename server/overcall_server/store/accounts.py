"""The server's key, its guests, and the bidding systems that they add."""

import secrets
import time

from sqlalchemy import Delete, Executable, bindparam, delete, insert, update
from sqlmodel import col, select

from overcall_protocol.dealing import Signer, sha256_hex
from overcall_protocol.errors import OvercallError
from overcall_protocol.wire.engine import SystemInfo
from overcall_protocol.wire.views import Person
from overcall_server.store.address import DatabaseError
from overcall_server.store.committer import Write
from overcall_server.store.database import Database
from overcall_server.store.models import PlayerRow, SecretRow, SystemOwnerRow, SystemRow, is_storable
from overcall_server.store.spare_tokens import PLAYER_WITH_SPARE_TOKEN

_ADD_PLAYER = insert(PlayerRow)
_PLAYER_WITH_TOKEN = select(PlayerRow.id, PlayerRow.name).where(PlayerRow.token_hash == bindparam("hash"))


async def signer(database: Database) -> Signer:
    """The key that this database's servers have always signed with."""
    while not (kept := await database.read(lambda session: session.get(SecretRow, "signing_key"))):
        new = database.insert_if_new(SecretRow).values(name="signing_key", value=secrets.token_hex(32))
        await database.write(new)
    try:
        return Signer(kept.value)
    except OvercallError:
        raise DatabaseError("the server's signing key is damaged; restore a backup of its database") from None


async def register(database: Database, name: str) -> tuple[Person, str]:
    """A new guest and their token. A token is 256 random bits, so one plain hash is enough to hide it."""
    person, token = Person(id=secrets.token_hex(8), name=name), secrets.token_urlsafe(32)
    row = {"id": person.id, "name": name, "token_hash": sha256_hex(token), "created_at": time.time()}
    await database.commit(Write([(_ADD_PLAYER, row)]))
    return person, token


async def recognise(database: Database, token: str, new_name: str | None) -> Person | None:
    rows = await database.rows(_PLAYER_WITH_TOKEN, hash=sha256_hex(token))
    rows = rows or await database.rows(PLAYER_WITH_SPARE_TOKEN, hash=sha256_hex(token))
    if not rows:
        return None
    [(player_id, name)] = rows
    if new_name and new_name != name:
        await database.write(update(PlayerRow).where(col(PlayerRow.id) == player_id).values(name=new_name))
    return Person(id=player_id, name=new_name or name)


async def system_text(database: Database, name: str) -> str | None:
    if not is_storable(name):
        return None
    row = await database.read(lambda session: session.get(SystemRow, name))
    return row.text if row else None


async def systems_of(database: Database, player_id: str) -> list[SystemInfo]:
    query = (
        select(SystemRow.name, SystemRow.title)
        .join(SystemOwnerRow)
        .where(SystemOwnerRow.player_id == player_id)
    )
    rows = await database.read(lambda session: session.exec(query).all())
    # Each database has its own idea of alphabetical order.
    return [SystemInfo(name=name, title=title) for name, title in sorted(map(tuple, rows))]


async def keep_system(database: Database, owner_id: str | None, system: SystemInfo, text: str) -> None:
    """Store a bidding system. Its name holds the hash of its text, so doing so twice changes nothing.

    In its owner's list it takes the place of their earlier edits, whose texts stay for those who play them.
    """
    title = system.title.replace("\0", "")
    statements: list[Executable] = [
        database.insert_if_new(SystemRow).values(name=system.name, title=title, text=text)
    ]
    if owner_id:
        any_edit = col(SystemOwnerRow.system).startswith(f"{system.name.partition('@')[0]}@", autoescape=True)
        statements += [
            _disowning(owner_id).where(any_edit),
            database.insert_if_new(SystemOwnerRow).values(player_id=owner_id, system=system.name),
        ]
    await database.write(*statements)


async def forget_system(database: Database, owner_id: str, name: str) -> None:
    """Take a system out of this player's list, if it is there. Its text stays for those who play it."""
    await database.write(_disowning(owner_id).where(col(SystemOwnerRow.system) == name))


def _disowning(owner_id: str) -> Delete:
    return delete(SystemOwnerRow).where(col(SystemOwnerRow.player_id) == owner_id)
