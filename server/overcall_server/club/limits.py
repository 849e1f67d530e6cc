"""What one guest, one address and everybody together may use. docs/server.md has the table."""

import logging
import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from overcall_server.addresses import Address, read_networks
from overcall_server.refusals import Code, RefusedError
from overcall_server.settings import Settings
from overcall_server.tuning import open_file_limit

MINUTE, HOUR = 60, 3600
_QUIET_SECONDS = 60
_FIRST_SWEEP = 1024
_FULL_SECONDS = 5
log = logging.getLogger(__name__)


class LimitError(RefusedError):
    """A refusal because a limit was reached. The same request may pass after `retry_after` seconds."""

    def __init__(self, code: Code, message: str, retry_after: float) -> None:
        super().__init__(code, message)
        self.retry_after = math.ceil(retry_after * 100) / 100


class Breaches:
    """Counts how often each limit is met. It logs each once a minute, so a flood cannot fill the disk."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self._quiet_until: dict[str, float] = {}

    def note(self, limit: str, who: object) -> None:
        self.counts[limit] += 1
        if (now := time.monotonic()) >= self._quiet_until.get(limit, 0):
            self._quiet_until[limit] = now + _QUIET_SECONDS
            log.warning("the limit %s stopped %s (%d in all)", limit, who, self.counts[limit])


class Allowance:
    """A rate limit: so much in a period for each account. It may be used at once, and comes back evenly.

    The account None is never refused. A cost may be more than is left, and the debt is then waited off.
    """

    def __init__(self, name: str, amount: float, period: float, code: Code, words: str, breaches: Breaches):
        self._name, self._code, self._words, self._breaches = name, code, words, breaches
        self._period, self._seconds_each = period, period / amount
        self._whole_at: dict[str, float] = {}
        self._sweep_at = _FIRST_SWEEP

    def __len__(self) -> int:
        return len(self._whole_at)

    def take(self, account: str | None, cost: float = 1) -> None:
        """Charge the cost if at least one unit is left, or else raise LimitError."""
        if account is None:
            return
        owed = self._whole_at.get(account, 0) - time.monotonic()
        if owed > 0 and (wait := owed + self._seconds_each - self._period) > 0:
            self._breaches.note(self._name, account)
            raise LimitError(self._code, f"{self._words}; try again in {in_words(wait)}", wait)
        self.charge(account, cost)

    def charge(self, account: str | None, cost: float) -> None:
        if account is None:
            return
        now = time.monotonic()
        self._whole_at[account] = max(self._whole_at.get(account, 0), now) + cost * self._seconds_each
        if len(self._whole_at) >= self._sweep_at:
            self._whole_at = {key: at for key, at in self._whole_at.items() if at > now}
            self._sweep_at = max(_FIRST_SWEEP, 2 * len(self._whole_at))

    @contextmanager
    def spending(self, account: str | None, cost: float = 1) -> Iterator[None]:
        """Take it, and give it back if the block fails, so that trying again in an outage costs nothing."""
        self.take(account, cost)
        try:
            yield
        except Exception:
            self.charge(account, -cost)
            raise


class Quota:
    """A limit on how many each account may hold at a time. The account None is never refused."""

    def __init__(self, name: str, most: int, code: Code, words: str, breaches: Breaches) -> None:
        self.most = most
        self.total = 0
        self._name, self._code, self._words, self._breaches = name, code, words, breaches
        self._held: Counter[str] = Counter()

    def __len__(self) -> int:
        return len(self._held)

    def check(self, held: int, who: object) -> None:
        """Raise LimitError unless there is room for one more beside `held`, which is counted elsewhere."""
        if held >= self.most:
            self._breaches.note(self._name, who)
            raise LimitError(self._code, self._words, _FULL_SECONDS)

    def held_by(self, account: str) -> int:
        return self._held[account]

    def enter(self, account: str | None) -> None:
        """Count one more for the account, or raise LimitError. On success, `leave` must follow."""
        if account is not None:
            self.check(self._held[account], account)
            self._held[account] += 1
        self.total += 1

    def leave(self, account: str | None) -> None:
        self.total -= 1
        if account is not None:
            self._held[account] -= 1
            if not self._held[account]:
                del self._held[account]


class Limits:
    """All of a server's limits. One that can be set has its setting's name, here, in logs and in metrics."""

    def __init__(self, settings: Settings) -> None:
        self.breaches = Breaches()
        self.refusals: Counter[str] = Counter()
        """Of every kind, by code."""
        self.proxies = read_networks(settings.trusted_proxies)
        self.greeting_seconds = settings.greeting_seconds
        self.commands_per_second = settings.commands_per_second
        # These two are counted in the database.
        self.wrong_codes_from_an_address = settings.address_wrong_codes_per_hour
        self.wrong_codes = settings.wrong_codes_per_hour

        def quota(name: str, code: Code, words: str) -> Quota:
            return Quota(name, getattr(settings, name), code, words, self.breaches)

        def allowance(name: str, period: float, code: Code, words: str) -> Allowance:
            return Allowance(name, getattr(settings, name), period, code, words, self.breaches)

        # The database, the engines and the pages need files too, and a refusal needs one to be heard.
        files = open_file_limit()
        spare = min(files // 8, 1024)
        self.connections = quota("max_connections", "server_full", "the server is full at the moment")
        self.connections.most = min(self.connections.most, files - spare)
        self.most_open = min(files - spare // 2, 2 * self.connections.most + 1024)
        """Connections of either kind, past which one is closed before its request is read."""
        crowded = "too many connections are open from your network"
        self.sockets = quota("max_address_connections", "too_many_connections", crowded)
        self.http_connections = quota("max_address_connections", "too_many_connections", crowded)
        self.guests = quota(
            "max_guest_connections", "too_many_connections", "you have too many windows open; close some"
        )
        self.tm_connections = quota(
            "max_tm_connections", "too_many_connections", "too many programs are connected"
        )
        self.tables = quota("max_tables", "server_full", "the server has no room for another table just now")
        self.people = quota("max_table_people", "table_crowded", "this table has no room for anybody else")
        self.new_guests = allowance(
            "address_guests_per_hour", HOUR, "too_many_guests", "many new players have come from your network"
        )
        self.guest_tables = allowance(
            "guest_tables_per_hour", HOUR, "too_many_tables", "you have opened a great many tables"
        )
        self.address_tables = allowance(
            "address_tables_per_hour", HOUR, "too_many_tables", "your network has opened a great many tables"
        )
        self.chat = allowance("guest_chat_per_minute", MINUTE, "too_much_chat", "you are chatting too fast")
        self.uploads = allowance(
            "guest_uploads_per_hour", HOUR, "too_many_uploads", "you have sent a great many files"
        )
        self.upload_seconds = allowance(
            "address_upload_seconds_per_hour",
            HOUR,
            "too_many_uploads",
            "the files from your network have taken long to read",
        )
        self.order_seconds = allowance(
            "address_order_seconds_per_hour",
            HOUR,
            "too_many_orders",
            "the deals that your network has ordered have taken long to find",
        )
        self.requests = allowance(
            "address_requests_per_minute", MINUTE, "too_many_requests", "your network is asking for too much"
        )

    def admit_socket(self, address: Address) -> None:
        """Count a new socket, or raise LimitError. On success, `sockets.leave` must follow."""
        self.connections.check(self.sockets.total, address)
        self.sockets.enter(address.account)


def in_words(seconds: float) -> str:
    if seconds <= 1:
        return "a moment"
    return f"{math.ceil(seconds)} seconds" if seconds < 90 else f"{math.ceil(seconds / MINUTE)} minutes"
