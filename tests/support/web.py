"""Asking a test's server over HTTP."""

import httpx
from prometheus_client.parser import text_string_to_metric_families


def port_of(url):
    return int(url.rpartition(":")[2])


def http_client(url, address=None):
    """With `address`, it comes as if from there through a proxy on this machine."""
    headers = {"X-Forwarded-For": address} if address else {}
    # The servers speak plain HTTP, and loading the certificates costs as much as starting one.
    return httpx.AsyncClient(base_url=url, headers=headers, trust_env=False, verify=False, timeout=120)


async def metrics(url):
    """Each sample at /metrics, by its name without `overcall_`, or by that and its labels' values."""
    async with http_client(url) as http:
        text = (await http.get("/metrics")).raise_for_status().text
    samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    return {
        " ".join([sample.name.removeprefix("overcall_"), *sample.labels.values()]): sample.value
        for sample in samples
    }
