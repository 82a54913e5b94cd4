"""The 8-bit kernel that runs the 4-bit weights on a CPU."""

import pytest
import torch

from core.engine import Message, Prompt
from models.hub import fetch
from models.local.loading import read_tokenizer
from models.local.plain import PlainEngine
from models.local.sizing import Device
from models.local.weights.int8 import Int8Linear
from models.local.weights.kernels import agrees_with_plain_matmul, dynamic, onednn, weights_only
from models.local.weights.quantising import in_nf4
from tests.conftest import SMALL_MODEL


@pytest.fixture
def weight():
    torch.manual_seed(0)
    return torch.randn(100, 256)


@pytest.fixture(params=[onednn, dynamic, weights_only])
def kernel(request):
    return request.param


def test_a_kernel_passes_the_trial_that_a_wrong_or_failing_one_does_not(kernel):
    def failing(codes, scales):
        raise RuntimeError("no such kernel")

    assert agrees_with_plain_matmul(kernel, "cpu")
    assert not agrees_with_plain_matmul(lambda codes, scales: kernel(codes, scales * 1.1), "cpu")
    assert not agrees_with_plain_matmul(failing, "cpu")


def test_a_few_huge_inputs_do_not_drown_the_rest(weight, kernel):
    x = torch.randn(5, 256)
    x[:, 7] = 100
    weight[:, 7] = 0
    exact = x @ weight.T + 1
    error = Int8Linear(weight, torch.ones(100), kernel)(x) - exact
    assert error.norm() < 0.2 * exact.norm()


def test_a_result_does_not_depend_on_the_rest_of_the_batch(weight, kernel):
    layer, x = Int8Linear(weight, None, kernel), torch.randn(4, 256)
    x[1:] *= 1000
    assert torch.allclose(layer(x[:1]), layer(x)[:1], atol=1e-4)


def test_a_pass_that_wants_no_logits_gives_none(weight, kernel):
    assert Int8Linear(weight, None, kernel)(torch.empty(1, 0, 256)).shape == (1, 0, 100)


def test_a_real_model_scores_as_bitsandbytes_own_layers_do(engine):
    question = Prompt([Message("user", "Why does ice melt?")]), " It takes in heat."
    folder = fetch(SMALL_MODEL)
    theirs = PlainEngine(in_nf4(folder, Device.best()), read_tokenizer("", folder), "", "")
    assert engine.score(*question) == pytest.approx(theirs.score(*question), abs=0.6)
