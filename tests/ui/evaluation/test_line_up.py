"""Which systems an evaluation runs, and what it checks before the first one writes."""

import json

import numpy as np
import pytest
from safetensors.numpy import save_file

from core.errors import MenoError
from core.research.evaluation.checkpoint import Checkpoint
from core.research.evaluation.measures import MeasureGroup
from ui.evaluation.bench import Bench
from ui.evaluation.line_up import line_up
from ui.evaluation.run import Run
from ui.startup import MethodName, Models, Settings


@pytest.fixture
def adapter(tmp_path):
    (folder := tmp_path / "tuned").mkdir()
    config = {"r": 1, "lora_alpha": 1, "base_model_name_or_path": "school/base"}
    (folder / "adapter_config.json").write_text(json.dumps(config))
    weights = {f"model.layers.0.q.lora_{half}.weight": np.ones((1, 1), "f") for half in "AB"}
    save_file(weights, folder / "adapter_model.safetensors")
    return folder


def test_before_and_after_training_are_the_same_base_model(adapter):
    systems = line_up(Settings(), [None], ["none", adapter], [])
    assert [(each.model, each.adapter, name) for each, name in systems.items()] == [
        ("school/base", None, "meno"),
        ("school/base", adapter, "meno + tuned"),
    ]


def test_each_model_writes_once_by_each_method():
    systems = line_up(Settings(), ["a/one", "a/two", "a/one"], [], list(MethodName))
    assert list(systems.values()) == ["meno on one", "paper on one", "meno on two", "paper on two"]


def test_a_bad_consultant_is_refused_before_a_large_model_loads(tmp_path, judges, monkeypatch):
    monkeypatch.setattr(Models, "judges", judges)
    monkeypatch.setattr(Models, "teacher", property(pytest.fail))
    run = Run([], set(MeasureGroup), Bench(Checkpoint(tmp_path / "outputs.jsonl"), seed=0))
    with pytest.raises(MenoError, match=r"Cannot read .*missing\.json"):
        run.check([Settings(), Settings(consultant=tmp_path / "missing.json")], Settings())
