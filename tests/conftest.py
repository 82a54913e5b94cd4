from contextlib import closing

import pytest
from hypothesis import settings

import models  # noqa: F401 (sets transformers up for offline use, before any test imports it)

settings.register_profile("seeded", derandomize=True, deadline=None)
settings.load_profile("seeded")

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="session")
def judges():
    from models.judges import LocalJudges

    return LocalJudges()


@pytest.fixture(scope="session")
def engine():
    from models.local.loading import load_engine

    with closing(load_engine(SMALL_MODEL, cache_gb=0.5)) as engine:
        yield engine
