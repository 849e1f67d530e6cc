import numpy as np
import pytest

from overcall_bots.bidding.choosing.model import INPUTS, fitted
from overcall_bots.fit import deals
from overcall_cli import fit
from overcall_protocol.errors import OvercallError
from tests.support.command import overcall, overcall_process


def test_the_stored_tricks_are_those_of_the_seeded_deals():
    known = deals.known_tricks()

    assert [known[0], known[-1]] == [deals.solve(1), deals.solve(len(known))]


def test_the_command_repeats_a_fit_and_its_file_is_used(tmp_path, monkeypatch):
    """JAX starts threads, after which a process must not fork. So it is kept out of this one."""

    def weights(name, seed, jobs):
        options = "--seed", seed, "--deals", 40, "--rounds", 2, "--boards", 50, "--jobs", jobs
        ran = overcall_process("fit", "--out", tmp_path / name, *options)
        assert ran.status == 0, ran.err
        monkeypatch.setenv("OVERCALL_BIDDING_MODEL", str(tmp_path / name))
        return fitted().worth.last

    first, again, other = weights("first", 1, 1), weights("again", 1, 2), weights("other", 2, 1)

    assert first.any()
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_without_the_extra_the_command_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setattr(fit, "find_spec", lambda name: None)
    ran = overcall("fit", "--out", tmp_path / "mine.npz")

    assert ran.status == 2
    assert "overcall[fit]" in ran.err


@pytest.mark.parametrize("content", [None, b"", b"text", b"PK\x03\x04"])
def test_a_file_that_is_no_model_is_refused(tmp_path, monkeypatch, content):
    path = tmp_path / "mine.npz"
    if content is not None:
        path.write_bytes(content)
    monkeypatch.setenv("OVERCALL_BIDDING_MODEL", str(path))

    with pytest.raises(OvercallError, match="is not a file that `overcall fit` wrote"):
        fitted()


def test_weights_for_other_inputs_are_refused(tmp_path, monkeypatch):
    fitted().save(tmp_path / "stale.npz", (INPUTS[1], INPUTS[0], *INPUTS[2:]))
    monkeypatch.setenv("OVERCALL_BIDDING_MODEL", str(tmp_path / "stale.npz"))

    with pytest.raises(OvercallError, match="fit it again"):
        fitted()
