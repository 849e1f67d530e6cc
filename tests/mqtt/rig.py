"""A server's engines, real workers and hand-driven ones, around one broker."""

import asyncio
import json
from contextlib import AsyncExitStack

import aiomqtt

from overcall_server.engines import messages
from overcall_server.engines.advisor import Advisor
from overcall_server.engines.pool import EnginePool
from overcall_server.engines.remote_workers import RemoteWorkers
from overcall_server.engines.worker import Worker
from overcall_server.mqtt.broker import read_broker
from overcall_server.mqtt.link import cancel
from tests.support.engines import LOCAL_ENGINE, QUICK_ENGINE
from tests.support.waiting import eventually


async def ready(advisor, workers=1):
    await eventually(lambda: advisor.thinkers.remote_workers.workers == workers)


class Rig(AsyncExitStack):
    def __init__(self, broker, folder):
        super().__init__()
        self.broker, self.folder = broker, folder

    def server(self, *, overflow=False, url=None, **login):
        remote_workers = RemoteWorkers(read_broker(url or self.broker.url("server"), **login))
        self.push_async_callback(remote_workers.close)
        pool = EnginePool(LOCAL_ENGINE, 1, remote_workers, overflow=overflow)
        self.push_async_callback(pool.close)
        return Advisor(pool, pool, 0.01, system_text=None)

    def worker(self, name="worker", slots=1, url=None, command=None):
        """A real one in this process. Returns the folder for its `orders`."""
        folder = self.folder / name
        folder.mkdir()
        command = command or (*QUICK_ENGINE, str(folder / "orders"))
        worker = Worker(read_broker(url or self.broker.url("worker")), command, slots)
        self.push_async_callback(cancel, asyncio.create_task(worker.run(asyncio.Event())))
        return folder

    async def puppet(self, name="puppet", **announced):
        client = await self.enter_async_context(self.broker.client("worker"))
        puppet = Puppet(client, name, announced)
        await client.subscribe(f"overcall/jobs/{name}/+")
        tasks = [asyncio.create_task(puppet.listen()), asyncio.create_task(puppet.beat())]
        self.push_async_callback(cancel, *tasks)
        # aiomqtt can swallow a cancellation that comes just as a message is sent.
        self.callback(setattr, puppet, "silent", True)
        return puppet


class Puppet:
    """A worker that announces itself and answers pings, and leaves its `jobs` to the test."""

    def __init__(self, client, name, announced):
        self.client, self.name, self.silent, self.jobs = client, name, False, asyncio.Queue()
        own = {"protocol": messages.PROTOCOL, "release": messages.RELEASE, "host": "stage"}
        self.announced = own | {"slots": 1, "free": 1, "held": {}} | announced

    async def beat(self):
        while not self.silent:
            await self.client.publish(f"overcall/workers/{self.name}", json.dumps(self.announced))
            await asyncio.sleep(0.05)

    async def listen(self):
        try:
            async for message in self.client.messages:
                job = json.loads(message.payload) | {"server": message.topic.value.rpartition("/")[2]}
                if job["kind"] == "ping":
                    await self.answer(job)
                else:
                    self.jobs.put_nowait(job)
        except aiomqtt.MqttError:
            pass

    async def answer(self, job, raw=None, **fields):
        payload = json.dumps({"id": job["id"], **fields}) if raw is None else raw
        await self.client.publish(f"overcall/answers/{job['server']}/{self.name}", payload)
