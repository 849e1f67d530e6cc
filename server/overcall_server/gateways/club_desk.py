"""The reply to each command about the club. Its sender has been held to the command's rule already."""

import asyncio
from functools import partial
from typing import Any

from sqlalchemy import Connection

from overcall_protocol.wire import club_commands as cmd
from overcall_protocol.wire.club_views import Calendar, SignInLink
from overcall_protocol.wire.frames import Ok
from overcall_server.addresses import Address
from overcall_server.club.club import Club
from overcall_server.club.limits import LimitError, in_words
from overcall_server.duplicate.actor import Actor
from overcall_server.gateways.guards import FEED_PATH
from overcall_server.members import calendar, club_settings, devices, register, results, series, sign_in_links
from overcall_server.members.importing import import_roster
from overcall_server.members.roster import RosterError, read_roster
from overcall_server.refusals import RefusedError

_Fields = dict[str, Any]


class ClubDesk:
    """Serves one connection. `token` is the one with which it said hello."""

    def __init__(self, club: Club, address: Address, token: str) -> None:
        self._club = club
        self._database = club.database
        self._address = address
        self._token = token

    async def reply(self, actor: Actor, command: cmd.ClubCommand, key: str | None) -> Ok:
        """Raises OvercallError."""
        return Ok(id=command.id, **await self._fields(actor, command, key))

    async def _fields(self, actor: Actor, command: cmd.ClubCommand, key: str | None) -> _Fields:
        club, transact = self._club, self._database.transact
        match command:
            case cmd.SignIn():
                return await self._sign_in(actor, command)
            case cmd.IssueLinks():
                return {"links": await self._issue(actor, command)}
            case cmd.Revoke():
                member = command.member or actor.id
                await transact(partial(devices.revoke, member_id=member, command=command))
                await club.visitors.review()
            case cmd.ScheduleEvent():
                return {"event": await club.schedule_event(actor, command, key)}
            case cmd.ChangeSeries():
                await club.scheduler.change_series(actor, command)
            case cmd.ConfigureClub():
                settings = await transact(partial(club_settings.configure, command=command))
                await club.visitors.review()
                return {"club": settings}
            case cmd.ImportMembers():
                return await self._import(actor, command)
            case cmd.AddMember():
                return {"members": [await transact(partial(register.add, command=command))]}
            case cmd.ChangeMember():
                now = await transact(partial(register.change, manager=actor.id, command=command))
                await club.visitors.review()
                return {"members": [now]}
            case cmd.EraseMember():
                erasing = club.eraser.erase_member(actor.person, command.member, apply=command.apply)
                return {"erasure": await erasing}
            case cmd.EraseBefore():
                return {"erasure": await club.eraser.erase_before(command.day, apply=command.apply)}
            case _:
                return await self._database.read_plainly(partial(self._look_up, actor=actor, command=command))
        return {}

    def _look_up(self, connection: Connection, actor: Actor, command: cmd.ClubCommand) -> _Fields:
        damaged = self._database.set_aside
        match command:
            case cmd.GetCalendar():
                key = f"?key={devices.lesser_key(self._token, 'feed')}" if actor.role else ""
                events, weekly = calendar.coming(connection, actor.id, damaged), series.all_series(connection)
                return {
                    "calendar": Calendar(events=tuple(events), series=tuple(weekly), feed=FEED_PATH + key)
                }
            case cmd.ListPastEvents():
                return {"past": results.past_events(connection, command.before, damaged)}
            case cmd.GetLadder():
                return {"ladder": results.ladder(connection, command.series, actor.id, whole=command.whole)}
            case cmd.ListMembers():
                return {"members": register.everybody(connection, with_details=actor.role == "manager")}
            case cmd.GetMember():
                return {"page": devices.page_of(connection, command.member or actor.id)}
            case _:
                assert isinstance(command, cmd.ListResults)
                ids = register.ids_of(connection, register.member(connection, command.member or actor.id).id)
                return {"results": results.results_of(connection, ids, command.before, damaged)}

    async def _issue(self, actor: Actor, command: cmd.IssueLinks) -> list[SignInLink]:
        members = list(dict.fromkeys(command.members or [actor.id]))
        self._club.limits.chat.take(actor.id)
        fresh = await asyncio.to_thread(lambda: [sign_in_links.Secrets.fresh() for _ in members])

        def issue(connection: Connection) -> list[SignInLink]:
            return [
                sign_in_links.issue(connection, actor.id, *each) for each in zip(members, fresh, strict=True)
            ]

        return await self._database.transact(issue)

    async def _sign_in(self, actor: Actor, command: cmd.SignIn) -> _Fields:
        limits, secret, code_hash = self._club.limits, sign_in_links.secret_in(command.code), ""
        # This machine is limited too, since it may be a proxy that does not say for whom it has come.
        allowed = {str(self._address): limits.wrong_codes_from_an_address, "everybody": limits.wrong_codes}

        def require_a_try(connection: Connection) -> None:
            if wait := sign_in_links.wait_to_guess(connection, allowed):
                words = (
                    f"too many wrong codes have been tried; open your link, or try again in {in_words(wait)}"
                )
                raise LimitError("too_many_codes", words, wait)

        def is_known(connection: Connection) -> bool:
            return sign_in_links.link_with(connection, secret=secret or "") is not None

        def sign_in(connection: Connection) -> _Fields | None:
            if code_hash:
                require_a_try(connection)
            link = sign_in_links.link_with(connection, secret=secret or "", code_hash=code_hash)
            if link is None:
                sign_in_links.note_wrong_guess(connection, allowed if code_hash else {})
                return None
            if command.keep_boards and actor.role is None:
                devices.adopt_guest(connection, link.member_id, actor.id)
            token = devices.sign_in(connection, link, command.device)
            member = register.member(connection, link.member_id).model_copy(
                update={"number": None, "email": None}
            )
            return {"token": token, "members": [member]}

        try:
            if secret is None:
                code = sign_in_links.code_in(command.code)
                await self._database.read_plainly(require_a_try)
                code_hash = await asyncio.to_thread(sign_in_links.hash_of_code, code)
            # A wrong secret is not counted, so it must not cost a write.
            worth_it = secret is None or await self._database.read_plainly(is_known)
            if worth_it and (fields := await self._database.transact(sign_in)):
                return fields
        except LimitError:
            limits.breaches.note("address_wrong_codes_per_hour", self._address)
            raise
        what = "link" if secret else "code"
        raise RefusedError(
            "bad_code", f"that {what} is wrong, or has run out; a manager can give you a new one"
        )

    async def _import(self, actor: Actor, command: cmd.ImportMembers) -> _Fields:
        content = command.content
        try:
            async with self._club.uploads.turn(actor.id, self._address):
                roster = await asyncio.to_thread(
                    read_roster, content.encode() if isinstance(content, str) else content
                )
                run = self._database.transact if command.apply else self._database.read_plainly
                return {"roster": await run(partial(import_roster, roster=roster, apply=command.apply))}
        except RosterError as fault:
            raise RefusedError("bad_roster", str(fault)) from None
