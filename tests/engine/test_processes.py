"""The processes that `analyse` and `fit` share their work among."""

import itertools
import multiprocessing
import os
import time

import pytest

from overcall_cli.processes import spreading
from overcall_protocol.errors import OvercallError


def test_results_come_in_order_before_all_the_work_is_read():
    with spreading(2) as spread:
        assert list(itertools.islice(spread(abs, itertools.count(0, -1)), 40)) == list(range(40))


def test_a_process_that_dies_is_an_error_and_not_a_hang():
    with pytest.raises(OvercallError, match="try --jobs 1"), spreading(2) as spread:
        list(spread(os._exit, [3]))


def test_work_under_way_ends_when_the_command_does():
    before = set(multiprocessing.active_children())

    def interrupted():
        with spreading(2) as spread:
            next(spread(time.sleep, [0, 3600, 3600]))
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert set(multiprocessing.active_children()) <= before
