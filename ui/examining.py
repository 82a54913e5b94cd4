"""Finds a model's exam results: those that come with Meno, those kept here, or by sitting it."""

import hashlib
import sys
from contextlib import suppress

from platformdirs import user_cache_path
from pydantic import TypeAdapter

from core.engine import Model
from core.errors import ModelError
from core.trust import Band, ExaminedModel, Job
from core.tutor.exam import edition, shipped_bands, sit_paper

_BANDS = TypeAdapter(dict[Job, Band])


def examined(model: Model, base_url: str | None) -> ExaminedModel:
    """A server's model always sits the exam, as a name says nothing of its weights there."""
    if not base_url and (shipped := shipped_bands(model.name)) is not None:
        return ExaminedModel(model, shipped)
    digest = hashlib.sha256(repr((model.name, base_url, edition())).encode()).hexdigest()
    kept = user_cache_path("meno") / "exams" / f"{digest[:16]}.json"
    with suppress(OSError, ValueError):
        return ExaminedModel(model, _BANDS.validate_json(kept.read_bytes()))
    print(f"{model.name} is sitting Meno's exam. This happens once.", file=sys.stderr)
    try:
        bands = {job: band for job in Job if (band := sit_paper(job, model).band)}
    except ModelError as error:
        print(f"It could not finish, so lessons follow the plan alone. {error}", file=sys.stderr)
        return ExaminedModel(model)
    with suppress(OSError):  # It is then sat again at the next start.
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(_BANDS.dump_json(bands))
    return ExaminedModel(model, bands)
