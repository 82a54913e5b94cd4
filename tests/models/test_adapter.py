"""Serving an adapter, against peft's own forward pass."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from peft import LoraConfig, get_peft_model
from transformers import AutoTokenizer

from core.engine import Message, Prompt, Sampling
from core.errors import ModelError
from models.hub import fetch
from models.local.batching import BatchingEngine
from models.local.plain import PlainEngine
from models.local.weights.adapter import Adapter
from tests.conftest import SMALL_MODEL
from tests.tiny_model import tiny_qwen

PROMPTS = [Prompt([Message("user", said)]) for said in ("Why is the sky blue?", "Why is ice cold?")]
ANSWER = " Because of the air."


@pytest.fixture(scope="module")
def tokenizer():
    return AutoTokenizer.from_pretrained(fetch(SMALL_MODEL))


def adapted(tokenizer, folder, **options):
    lora = LoraConfig(r=4, lora_alpha=8, target_modules="all-linear", init_lora_weights=False)
    vars(lora).update(options)
    model = get_peft_model(tiny_qwen(len(tokenizer)), lora)
    model.save_pretrained(folder, save_embedding_layers=False)
    return model


@pytest.mark.parametrize("batched", [True, False])
def test_an_adapter_changes_its_own_writing_and_nothing_else(tokenizer, tmp_path, batched):
    merged = PlainEngine(adapted(tokenizer, tmp_path).merge_and_unload(), tokenizer, "", "")
    base = PlainEngine(tiny_qwen(len(tokenizer)), tokenizer, "", "")
    model, adapter = tiny_qwen(len(tokenizer)), Adapter(tmp_path)
    adapter.attach(model)
    engine = (
        BatchingEngine(model, tokenizer, "", "", 2000, 256, adapter=adapter)
        if batched
        else PlainEngine(model, tokenizer, "", "", adapter)
    )

    def written(*writers):
        jobs = [(writer, prompt) for writer in writers for prompt in PROMPTS]
        with ThreadPoolExecutor(len(jobs)) as pool:
            return list(pool.map(lambda job: job[0].generate(job[1], Sampling(6)), jobs))

    with closing(engine):
        # The same prompts, in one batch and then from the cache.
        together = written(engine.tuned, engine)
        assert together == written(engine.tuned, engine) == written(merged, base)
        assert together[:2] != together[2:]
        scores = engine.score(PROMPTS[0], ANSWER)
    assert scores == pytest.approx(base.score(PROMPTS[0], ANSWER), abs=1e-3)


def test_an_adapter_for_another_model_is_refused(tokenizer, tmp_path):
    adapted(tokenizer, tmp_path)
    with pytest.raises(ModelError, match="does not fit this model"):
        Adapter(tmp_path).attach(tiny_qwen(len(tokenizer), hidden_size=32))


@pytest.mark.parametrize("kind", [{"use_dora": True}, {"init_lora_weights": "pissa"}])
def test_a_kind_of_adapter_that_would_be_served_wrongly_is_refused(tokenizer, tmp_path, kind):
    adapted(tokenizer, tmp_path, **kind)
    with pytest.raises(ModelError, match="plain LoRA"):
        Adapter(tmp_path)


def test_a_folder_with_no_adapter_is_refused(tmp_path):
    with pytest.raises(ModelError, match="does not hold a finished LoRA adapter"):
        Adapter(tmp_path)
