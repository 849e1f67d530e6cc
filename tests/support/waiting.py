"""Waiting on a condition, and not on a clock."""

import asyncio
import inspect


async def eventually(look, wanted=bool):
    """Poll for something that no frame announces. Fails after a minute."""
    async with asyncio.timeout(60):
        while not wanted(await seen if inspect.isawaitable(seen := look()) else seen):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
