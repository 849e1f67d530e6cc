import numpy as np
import pytest

from overcall_bots.bidding.estimate import INPUTS, preset_tricks
from overcall_bots.bidding.network import Model, fitted
from overcall_bots.fit import deals, fit_judgement, solved_deals, training
from overcall_protocol.errors import OvercallError


def test_the_stored_tricks_are_those_of_the_seeded_deals():
    known = deals.known_tricks()

    assert [known[0], known[-1]] == [deals.solve(1), deals.solve(len(known))]


def test_a_fit_is_repeatable_and_its_file_is_used(tmp_path, monkeypatch):
    first, again, other = (list(fit_judgement(solved_deals(30), seed, 2, 20))[-1].model for seed in (1, 1, 2))
    first.save(tmp_path / "mine.npz")
    monkeypatch.setenv("OVERCALL_BIDDING_MODEL", str(tmp_path / "mine.npz"))

    assert np.array_equal(first.worth.last, again.worth.last)
    assert not np.array_equal(first.worth.last, other.worth.last)
    assert np.allclose(fitted().tricks.last, first.tricks.last)


@pytest.mark.parametrize("content", [None, b"", b"text", b"PK\x03\x04", "swapped"])
def test_a_file_that_is_no_model_is_refused(tmp_path, monkeypatch, content):
    path = tmp_path / "mine.npz"
    if content == "swapped":
        Model(*reversed(fitted())).save(path)
    elif content is not None:
        path.write_bytes(content)
    monkeypatch.setenv("OVERCALL_BIDDING_MODEL", str(path))

    with pytest.raises(OvercallError, match="fit"):
        fitted()


def test_the_gradient_is_that_of_the_loss():
    rng = np.random.default_rng(1)
    network = training.widened(preset_tricks(), 6, 5, rng)._replace(
        second_offset=rng.normal(0, 0.1, 5), last=rng.normal(0, 0.1, (5, 4))
    )
    inputs, tricks = rng.normal(0, 0.3, (8, 5, INPUTS)), rng.integers(4, 10, (8, 5, 2))
    gradients = training._gradients(list(network), inputs, tricks, training.trick_loss)

    for array, gradient in zip(network, gradients, strict=True):
        before, step = training.trick_loss(network(inputs), tricks)[0], rng.normal(0, 1e-7, array.shape)
        array += step
        change = training.trick_loss(network(inputs), tricks)[0] - before
        assert change == pytest.approx((gradient * step).sum(), rel=0.01)
