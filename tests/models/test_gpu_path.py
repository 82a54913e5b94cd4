"""As much of a GPU's path as a CPU can run: a Qwen3 from a folder, in NF4 that is never repacked,
with an adapter."""

import copy
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import torch
from peft import LoraConfig, get_peft_model
from torch.overrides import TorchFunctionMode
from transformers import AutoModelForCausalLM, AutoTokenizer, Phi3Config

from core.engine import Message, Prompt, Sampling
from core.errors import ModelError, TooLong
from models.hub import fetch
from models.local.batching import BatchingEngine
from models.local.loading import can_batch, load_engine
from models.local.logits import read_rows
from models.local.plain import PlainEngine
from models.local.sizing import GB, Device, Shape
from tests.conftest import SMALL_MODEL
from tests.tiny_model import tiny_qwen

PROMPTS = [Prompt([Message("user", "Why is ice cold? " * times)]) for times in (1, 3, 40)]


class Card(Device):
    """It says "cuda" to Meno, and "cpu" to transformers."""

    @property
    def placement(self):
        return {"dtype": self.dtype, "device_map": {"": "cpu"}}


@pytest.fixture(scope="module")
def tokenizer():
    return AutoTokenizer.from_pretrained(fetch(SMALL_MODEL))


@pytest.fixture(scope="module")
def folder(tmp_path_factory, tokenizer):
    folder = tmp_path_factory.mktemp("qwen")
    # Like the real one: tied, in shards, and with more rows than its tokenizer has tokens.
    model = tiny_qwen(len(tokenizer) + 64, tie_word_embeddings=True).bfloat16()
    model.save_pretrained(folder, max_shard_size="1MB")
    tokenizer.save_pretrained(folder)
    lora = LoraConfig(r=4, target_modules="all-linear", init_lora_weights=False)
    get_peft_model(copy.deepcopy(model), lora).save_pretrained(folder / "adapter")
    return folder


@pytest.fixture(params=[torch.bfloat16, torch.float16])
def card(request, monkeypatch):
    card = Card("cuda", "A card", request.param, 12 * GB, 12 * GB, 2 * GB)
    monkeypatch.setattr(Device, "best", lambda: card)
    monkeypatch.setattr("bitsandbytes.nn.modules.has_avx512bf16", lambda: False)
    return card


def test_a_batch_in_nf4_is_within_rounding_of_the_plain_computation(folder, card):
    def scores(engine):
        with ThreadPoolExecutor(len(PROMPTS)) as pool:
            each = pool.map(lambda prompt: engine.score(prompt, " It takes heat."), PROMPTS)
            return [chance for chances in each for chance in chances]

    plain = load_engine(str(folder), plain=True)
    with closing(load_engine(str(folder), adapter=folder / "adapter")) as engine:
        assert scores(engine) == pytest.approx(scores(plain), abs=0.2)
        base, tuned = (each.generate(PROMPTS[0], Sampling(4)) for each in (engine, engine.tuned))
    assert base and tuned and base != tuned


def test_the_size_worked_out_for_the_weights_is_what_they_take(folder, card):
    model = load_engine(str(folder), plain=True)._model
    matrices = [each for each in model.parameters() if each.dim() == 2]
    scales = [each.quant_state.absmax for each in matrices if hasattr(each, "quant_state")]
    assert Shape.of(model.config).weight_bytes == sum(each.nbytes for each in matrices + scales)


def batching(model, tokenizer):
    return BatchingEngine(model, tokenizer, "tiny", "none", 1000, 64)


def plain(model, tokenizer):
    return PlainEngine(model, tokenizer, "tiny", "none")


@pytest.mark.parametrize("start", [batching, plain])
def test_logits_that_are_not_finite_are_an_error_and_never_a_reply(tokenizer, start):
    model = tiny_qwen(len(tokenizer))
    model.model.embed_tokens.weight.data[tokenizer.encode(" cold")] = torch.inf
    with closing(start(model, tokenizer)) as engine:
        for ask in (
            lambda: engine.generate(PROMPTS[0], Sampling(2)),
            lambda: engine.generate(PROMPTS[0], Sampling(2, temperature=0.7)),
            lambda: engine.score(PROMPTS[0], " Heat."),
            lambda: engine.weigh(PROMPTS[0], [" Yes", " No"]),
        ):
            with pytest.raises(ModelError, match="infinities or NaN"):
                ask()
        assert engine.generate(Prompt([Message("user", "Hello")]), Sampling(2))


def test_phi_is_batched_within_the_context_whose_positions_never_change(tokenizer):
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 4}
    rope = {"rope_type": "longrope", "short_factor": [1.0] * 4, "long_factor": [8.0] * 4}
    config = Phi3Config(
        **sizes,
        vocab_size=len(tokenizer),
        num_hidden_layers=2,
        initializer_range=0.2,
        max_position_embeddings=512,
        original_max_position_embeddings=128,
        sliding_window=1024,
        rope_parameters=rope,
    )
    model = AutoModelForCausalLM.from_config(config).eval()
    expected = plain(model, tokenizer).score(PROMPTS[1], " It takes heat.")
    assert can_batch(config)
    with closing(batching(model, tokenizer)) as engine:
        assert engine.score(PROMPTS[1], " It takes heat.") == pytest.approx(expected, abs=1e-3)
        with pytest.raises(TooLong):
            engine.score(PROMPTS[2], " Yes")
    config.sliding_window = 511
    assert not can_batch(config)


def test_a_whole_pass_comes_to_the_host_in_one_copy():
    class Counting(TorchFunctionMode):
        def __torch_function__(self, function, types, args=(), kwargs=None):
            calls.append(function.__name__)
            return function(*args, **(kwargs or {}))

    calls, logits = [], torch.randn(30, 100, generator=torch.Generator().manual_seed(0))
    with Counting():
        rows = read_rows(logits, logits[:, :8], [[], [7], [1, 2]] * 10)
    copies = {"tolist", "item", "cpu", "numpy", "__int__", "__bool__", "__float__"}
    assert [name for name in calls if name in copies] == ["tolist"]
    assert [row.best for row in rows] == logits.argmax(dim=1).tolist()
    assert rows[2].asked == pytest.approx(logits[2].log_softmax(0)[1:3].tolist(), abs=1e-5)
