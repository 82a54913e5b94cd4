import gc
import os
from contextlib import closing

import pytest
from hypothesis import settings

import models  # noqa: F401 (sets transformers up for offline use, before any test imports it)
from harness.scripted import shared_judges
from ui import examining
from ui.startup import Models

settings.register_profile("seeded", derandomize=True, deadline=None)
settings.load_profile("seeded")

if "PYTEST_XDIST_WORKER" in os.environ:
    # Each worker has one core, and torch's threads spin while they wait for a core of their own.
    os.environ["OMP_NUM_THREADS"] = "1"

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


LONGEST = ("test_training_chain.py", "test_real_lesson.py", "test_nothing_is_lost.py")
NEED_A_MODEL = {"judges", "engine"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks the quick tests. Their files go last, so that both workers end together."""
    for item in items:
        is_core = item.nodeid.startswith("tests/core/") and "SMALL_MODEL" not in vars(item.module)
        if is_core and NEED_A_MODEL.isdisjoint(item.fixturenames):
            item.add_marker("quick")
    slow = {item.path for item in items if not item.get_closest_marker("quick")}
    items.sort(key=lambda item: (item.path.name not in LONGEST, item.path not in slow))


def pytest_collection_finish():
    """The imported libraries hold millions of objects, which every collection would walk again."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _apart_from_the_users_own_meno(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("MENO_")]:
            patch.delenv(name)
        patch.setenv("MENO_DATA", str(tmp_path_factory.mktemp("default-data")))
        patch.setattr(examining, "user_cache_path", lambda _: tmp_path_factory.mktemp("cache"))
        patch.setattr(Models, "judges", property(lambda _: shared_judges()))
        yield


@pytest.fixture(scope="session")
def judges():
    return shared_judges()


@pytest.fixture(scope="session")
def engine():
    from models.local.loading import load_engine

    with closing(load_engine(SMALL_MODEL, cache_gb=0.5)) as engine:
        yield engine


@pytest.fixture
def loaded_model(engine, monkeypatch):
    """A command that names the small model gets the one that is loaded already."""
    load = Models._local
    monkeypatch.setattr(
        Models, "_local", lambda self, name: engine if name == SMALL_MODEL else load(self, name)
    )
