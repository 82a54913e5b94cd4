"""What Meno does about a GPU before it loads anything, on mocks of torch's answers."""

import pytest
import torch
from transformers import Qwen3Config

from core.errors import ModelError
from models.local import card
from models.local.loading import DEFAULT_MODELS, choose_default, load_engine
from models.local.sizing import GB, Device

CU130 = "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120"
CU126 = "sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"


@pytest.fixture(autouse=True)
def cuda_build(monkeypatch):
    card._say_once.cache_clear()
    monkeypatch.setattr(torch.version, "cuda", "13.0")
    monkeypatch.setattr(torch.backends.cuda, "is_built", lambda: True)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)


def with_free(gb, kind="cuda"):
    return Device(kind, "A card", torch.float16, int(gb * GB), int(gb * GB), 2 * GB)


@pytest.mark.parametrize(
    ("capability", "built", "advice"),
    [
        ((8, 9), CU130, ""),
        ((13, 0), CU130, ""),
        ((6, 1), CU126, ""),
        ((6, 1), CU130, "+cu126"),
        ((7, 0), CU130, "+cu126"),
        ((12, 0), CU126, "+cu130"),
        ((5, 2), CU126, "any build"),
    ],
)
def test_a_card_that_torch_has_no_code_for_is_told_which_build_has(
    monkeypatch, capsys, capability, built, advice
):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda: "GeForce")
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda: capability)
    monkeypatch.setattr(torch.cuda, "get_arch_list", built.split)
    assert card.has_usable_card() == (not advice)
    said = capsys.readouterr().err
    assert advice in said if advice else not said


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        ("The NVIDIA driver on your system is too old (found version 12080).", "+cu126"),
        ("The NVIDIA driver on your system is too old (found version 11040).", "Update it"),
        ("Found no NVIDIA driver on your system.", ""),
    ],
)
def test_an_old_driver_is_named_once_and_no_driver_is_no_news(monkeypatch, capsys, error, advice):
    def fail():
        raise RuntimeError(error)

    monkeypatch.setattr(torch.cuda, "init", fail)
    assert [Device.best().kind for _ in range(2)] == ["cpu", "cpu"]
    said = capsys.readouterr().err
    assert said.count(advice) == 1 if advice else not said


def test_a_torch_without_cuda_beside_a_card_is_told_which_build_has_it(monkeypatch, capsys):
    monkeypatch.setattr(torch.backends.cuda, "is_built", lambda: False)
    monkeypatch.setattr("shutil.which", lambda name: name)
    assert not card.has_usable_card()
    assert "+cu126" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("free", "place", "default"), [(7.5, "cuda", "cuda"), (5.5, "cuda", "cpu"), (3.5, "cpu", "cpu")]
)
def test_a_card_gets_the_largest_default_that_fits(monkeypatch, free, place, default):
    monkeypatch.setattr(Device, "cpu", lambda: with_free(16, "cpu"))
    device, name = choose_default(with_free(free), None)
    assert (device.kind, name) == (place, DEFAULT_MODELS[default])


def test_a_model_too_large_is_refused_before_its_weights_are_downloaded(monkeypatch, tmp_path):
    def download_one(name, file):
        downloaded.append(file)
        Qwen3Config().save_pretrained(tmp_path)
        return tmp_path / file

    def download_all(name, allow_patterns, local_files_only=False, **_):
        if local_files_only:
            raise FileNotFoundError
        downloaded.extend(allow_patterns)

    downloaded = []
    monkeypatch.setattr("models.hub.hf_hub_download", download_one)
    monkeypatch.setattr("models.hub.snapshot_download", download_all)
    monkeypatch.setattr(Device, "best", lambda: with_free(5.5))
    with pytest.raises(ModelError, match="does not fit"):
        load_engine("school/large")
    assert downloaded == ["config.json"]
