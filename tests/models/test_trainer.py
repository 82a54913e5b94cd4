"""The token tree against one plain pass for each turn, and the loop's checkpoints."""

import random
from itertools import islice

import pytest
import torch
from transformers import AutoTokenizer

from core.errors import MenoError
from core.research.training.settings import Tuning
from models.hub import fetch
from models.training.base import Base
from models.training.trainer import Trainer
from models.training.tree import ATTENTION, BLOCK, Tokens, summed_loss, trees
from tests.conftest import SMALL_MODEL
from tests.tiny_model import tiny_qwen

VOCABULARY = 100


def lessons(count):
    dice = random.Random(0)

    def words(length):
        return dice.choices(range(VOCABULARY), k=length)

    preamble, dialogues = words(BLOCK - 20), []
    for _ in range(count):
        first = Tokens(preamble + words(30), words(6))
        second = Tokens(first.prompt + first.reply + words(20), words(5))
        reworded = Tokens(first.prompt[:-8] + words(12), words(4))
        dialogues.append([first, second, reworded])
    return dialogues


def test_a_tree_gives_the_loss_and_gradients_of_the_replies_alone_for_far_fewer_tokens():
    turns = [turn for dialogue in lessons(3) for turn in dialogue]
    plain, branching = tiny_qwen(VOCABULARY), tiny_qwen(VOCABULARY)
    branching.set_attn_implementation(ATTENTION)
    expected = 0
    for prompt, reply in turns:
        labels = torch.tensor([[-100] * len(prompt) + reply])
        expected += len(reply) * plain(torch.tensor([prompt + reply]), labels=labels).loss
    [tree] = trees(turns, enough=10_000)
    loss = summed_loss(branching, tree)
    (expected + loss).backward()
    assert loss.item() == pytest.approx(expected.item(), rel=1e-5)
    for ours, theirs in zip(branching.parameters(), plain.parameters(), strict=True):
        torch.testing.assert_close(ours.grad, theirs.grad, atol=1e-3, rtol=1e-3)
    assert len(tree.tokens) < sum(len(turn.prompt) for turn in turns) / 4
    unshared = sum(summed_loss(plain, each).item() for each in trees(turns, enough=0))
    assert unshared == pytest.approx(expected.item(), rel=1e-5)


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    tiny_qwen(VOCABULARY).save_pretrained(folder)
    AutoTokenizer.from_pretrained(fetch(SMALL_MODEL)).save_pretrained(folder)
    return Base(str(folder))


@pytest.fixture
def trainer(base, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    *learnt, held_out = lessons(4)

    def start(name, learning_rate=0.01):
        (tmp_path / name).mkdir(exist_ok=True)
        tuning = Tuning(epochs=2, batch=4, learning_rate=learning_rate)
        return Trainer(base, tuning, learnt, [held_out], tmp_path / name)

    return start


def test_a_stopped_run_goes_on_to_the_same_result_and_only_as_the_same_run(trainer, monkeypatch):
    whole = trainer("whole")
    list(whole.train())
    monkeypatch.setattr("models.training.trainer.CHECKPOINT_EVERY", 0)
    list(islice(trainer("stopped").train(), 2))
    with pytest.raises(MenoError, match="other dialogues or settings"):
        trainer("stopped", learning_rate=0.02)
    resumed = trainer("stopped")
    assert len(list(resumed.train())) == whole.steps - 2
    assert resumed.losses == pytest.approx(whole.losses)
    assert resumed.held_out_losses == pytest.approx(whole.held_out_losses)


def test_saving_memory_does_not_change_what_is_learnt(trainer, monkeypatch):
    roomy = list(trainer("roomy").train())
    monkeypatch.setattr(Base, "_activation_bytes", lambda _: 2**60)
    assert list(trainer("tight").train()) == pytest.approx(roomy, rel=1e-3)
