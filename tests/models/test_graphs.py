"""Replayed passes. A trace of torch's operations stands in for a CUDA graph: it too keeps the same
tensors, and runs none of the Python again."""

import copy
from contextlib import closing

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode, _disable_current_modes
from torch.utils._pytree import tree_map_only
from transformers import AutoTokenizer

from core.engine import Urgency
from models.hub import fetch
from models.local.batching import BatchingEngine
from models.local.layout import grouped, lay_out
from models.local.plain import PlainEngine
from models.local.request import Weighing
from models.local.runner import GPU_COSTS, Runner
from models.local.scheduler import Scheduler
from tests.conftest import SMALL_MODEL
from tests.models.test_engine import all_at_once
from tests.tiny_model import tiny_qwen


class Operations(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.calls = []

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        result = function(*args, **(kwargs or {}))
        self.calls.append((function, (args, kwargs or {}), result))
        return result


def traced(work):
    with Operations() as trace:
        work()
    # A graph cannot bring a number to the host.
    assert not {"item", "nonzero", "is_nonzero"} & {
        f.__name__.split(".")[0] for f, *_ in trace.calls
    }

    def replay():
        made = {}
        with _disable_current_modes():
            for function, given, result in trace.calls:
                args, kwargs = tree_map_only(torch.Tensor, lambda t: made.get(id(t), t), given)
                anew = function(*args, **kwargs)
                pairs = zip(result, anew, strict=True) if isinstance(anew, list | tuple) else None
                made.update({id(old): new for old, new in pairs or [(result, anew)]})

    return replay


def frozen(work):
    work()
    return lambda: None


def failing(work):
    raise RuntimeError("operation not permitted when stream is capturing")


@pytest.mark.parametrize("record", [traced, frozen, failing])
def test_replays_equal_the_plain_computation_or_step_aside(record, caplog):
    tokenizer = AutoTokenizer.from_pretrained(fetch(SMALL_MODEL))
    model = tiny_qwen(len(tokenizer))
    texts, scores = all_at_once(PlainEngine(model, tokenizer, "", ""))
    engine = BatchingEngine(copy.deepcopy(model), tokenizer, "", "", 2000, 32, record=record)
    with closing(engine):
        for _cold_then_cached in range(2):
            assert all_at_once(engine) == (texts, pytest.approx(scores, abs=1e-3))
    assert caplog.text.count("CUDA graphs are off") == (record is not traced)


def next_tokens_of_a_class(scheduler, last):
    """Thirty students who share a prompt of 100 tokens, and have ten of their own."""
    prompts = [[*range(100), *[100 + student] * 10, last] for student in range(30)]
    scheduler.requests = [Weighing(prompt, [0], Urgency.REPLY) for prompt in prompts]
    return scheduler.next_step()


def test_a_replayed_pass_takes_python_a_fiftieth_of_the_operations():
    counts = []
    for record in (None, traced):
        runner = Runner(tiny_qwen(200, num_hidden_layers=36), 8000, record)
        scheduler = Scheduler(8000, 2048, 0)
        for last in (0, 1):
            runner.run(next_tokens_of_a_class(scheduler, last))
        with Operations() as counted:
            runner.run(next_tokens_of_a_class(scheduler, 2))
        counts.append(len(counted.calls))
    assert counts[1] < counts[0] / 50


def test_a_prompt_that_a_class_shares_is_copied_once():
    scheduler = Scheduler(8000, 2048, 0)
    next_tokens_of_a_class(scheduler, 0)
    pieces = next_tokens_of_a_class(scheduler, 1)
    layout = lay_out(pieces, grouped(pieces, GPU_COSTS), torch.device("cpu"))
    assert [len(group.slots) for group in layout.groups] == [100 + 30 * 11]
