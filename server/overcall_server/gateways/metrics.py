"""The figures at /metrics. They are read from plain counters when asked for, and cost play nothing."""

from collections.abc import Iterator, Mapping
from importlib.metadata import version
from typing import get_args

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from overcall_server.club.club import Club
from overcall_server.store.damage import Kind
from overcall_server.tables.machine import table_facts

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_Figures = float | Mapping[str, float] | Mapping[tuple[str, str], float]


class Metrics(Collector):
    """The Prometheus collector. Labels are the server's or the operator's, so no guest can add a series."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._release = version("overcall")
        self._registry = CollectorRegistry()
        self._registry.register(self)
        ProcessCollector(registry=self._registry)

    def text(self) -> bytes:
        return generate_latest(self._registry)

    def collect(self) -> Iterator[Metric]:
        yield _gauge("info", "The release that is running", {self._release: 1}, "release")
        yield from self._people()
        yield from self._play()
        yield from self._storage()
        yield from self._bots()
        if cluster := self._club.cluster:
            yield _gauge("nodes", "Servers that are up on this database", len(cluster.nodes_up))
            yield _gauge("units", "Tables and events that this server owns", len(cluster.ownership.units))
            yield _counter("units_taken", "Times that it became an owner", cluster.ownership.taken)
            yield _counter("relayed_commands", "Commands passed on to another server", cluster.relayed)
        if feed := self._club.feed:
            yield _gauge("feed_connected", "Whether the feed reaches its broker", feed.connected)
            yield _gauge("feed_backlog", "Views and results that wait for the feed", feed.backlog)
            yield _counter("feed_published", "Messages sent on the feed", feed.published)
            yield _counter("feed_results_dropped", "Results that the feed gave up", feed.results_dropped)

    def _people(self) -> Iterator[Metric]:
        limits = self._club.limits
        kinds = {"websocket": limits.sockets.total, "http": limits.http_connections.total}
        kinds["table_manager"] = limits.tm_connections.total
        yield _gauge("connections", "Open connections", kinds, "kind")
        yield _gauge("connections_limit", "The most WebSockets that are let in", limits.connections.most)
        yield _gauge("guests", "Guests who are connected", len(limits.guests))
        yield _counter("refusals", "Refused commands and requests", limits.refusals, "code")
        yield _counter("limit_breaches", "Times that a limit was met", limits.breaches.counts, "limit")

    def _play(self) -> Iterator[Metric]:
        activity = self._club.activity
        events = activity.facts
        actions = {"call": events[table_facts.Called.kind], "card": events[table_facts.Played.kind]}
        boards = {
            "finished": events[table_facts.Ended.kind] - activity.abandoned,
            "abandoned": activity.abandoned,
        }
        yield _gauge("tables", "Tables in memory", self._club.tables_in_memory)
        yield _gauge("events", "Duplicate events in memory", len(self._club.events))
        yield _counter("tables_opened", "New tables", events[table_facts.Opened.kind])
        yield _counter("actions", "Calls and cards, by people and by bots", actions, "kind")
        yield _counter("boards", "Boards that ended", boards, "end")
        yield _counter("voids", "Deals voided for want of a seed", activity.voids)
        yield _counter(
            "stand_ins", "Times that a bot stood in for a person", events[table_facts.StoodIn.kind]
        )
        yield _counter(
            "bot_failures", "Times that a table waited for a failed bot", events[table_facts.BotFailed.kind]
        )

    def _storage(self) -> Iterator[Metric]:
        database = self._club.database
        counts = database.counts
        yield _gauge("database_available", "0 while play is paused", database.available)
        yield _counter("database_outages", "Times that play was paused", counts.outages)
        aside = {kind: database.set_aside.counts[kind] for kind in get_args(Kind)}
        yield _gauge("set_aside", "Found damaged since the server started", aside, "kind")
        yield _counter("commits", "Commits to the database", counts.commits)
        yield _counter("commit_seconds", "Time spent in them", counts.seconds_committing)
        yield _counter("writes", "Confirmed writes, of which many can share a commit", counts.writes)
        yield _counter("write_failures", "Writes that were not confirmed", counts.failures)

    def _bots(self) -> Iterator[Metric]:
        advisor = self._club.advisor
        pool = advisor.thinkers
        waiting = {lane.name.lower(): count for lane, count in pool.waiting.items()}
        running = {lane.name.lower(): pool.running[lane] for lane in pool.waiting}
        yield _gauge("engines", "This machine's thinking engines", pool.size)
        yield _gauge("bot_jobs_waiting", "Jobs that wait for an engine", waiting, "lane")
        yield _gauge("bot_jobs_running", "Jobs that an engine has", running, "lane")
        yield _counter("bot_tries", "Tries at a job", pool.outcomes, "place", "outcome")
        pacer = pool.pacer
        efforts = {(lane.name.lower(), effort): count for (lane, effort), count in pacer.moves.items()}
        given_up = {lane.name.lower(): amount for lane, amount in pacer.given_up.items()}
        late = {lane.name.lower(): pacer.late[lane] for lane in pacer.given_up}
        yield _counter("bot_moves", "Calls and cards of our own bots", efforts, "lane", "effort")
        yield _counter("bot_effort_given_up", "What their efforts fell short of 1", given_up, "lane")
        yield _counter("bot_moves_late", "Those that came after their time", late, "lane")
        moves = {
            (name, outcome): count
            for name, plugin in advisor.plugins.items()
            for outcome, count in plugin.outcomes.items()
        }
        yield _counter("plugin_moves", "Moves asked of plug-in engines", moves, "engine", "outcome")
        yield _counter("questions_turned_away", "Questions refused for too many waiting", advisor.turned_away)
        if remote_workers := pool.remote_workers:
            yield _gauge("broker_connected", "Whether jobs can reach the broker", remote_workers.connected)
            yield _gauge("workers", "Workers that take jobs", remote_workers.workers)
            yield _gauge("worker_slots", "Their slots", remote_workers.slots)
            yield _gauge("worker_free_slots", "Their free slots", remote_workers.free_slots)
            yield _counter(
                "worker_stray_messages", "Late, doubled or unreadable ones", remote_workers.stray_messages
            )


def _gauge(name: str, meaning: str, figures: _Figures, *labels: str) -> Metric:
    return _filled(GaugeMetricFamily(f"overcall_{name}", meaning, labels=labels), figures)


def _counter(name: str, meaning: str, figures: _Figures, *labels: str) -> Metric:
    return _filled(CounterMetricFamily(f"overcall_{name}", meaning, labels=labels), figures)


def _filled(family: GaugeMetricFamily | CounterMetricFamily, figures: _Figures) -> Metric:
    if not isinstance(figures, Mapping):
        family.add_metric([], figures)
        return family
    for key, figure in figures.items():
        family.add_metric([key] if isinstance(key, str) else key, figure)
    return family
