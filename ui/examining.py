"""Finds a model's exam results: those that come with Meno, those kept here, or by sitting it."""

import hashlib
import sys
from contextlib import suppress
from zipfile import BadZipFile

from platformdirs import user_cache_path
from pydantic import TypeAdapter

from core.engine import Inspectable, Model
from core.errors import ModelError
from core.probes import Probes
from core.trust import Band, ExaminedModel, Job
from core.tutor.exam import as_shipped, edition, sit_exam
from core.tutor.practice import reading_practice

_BANDS = TypeAdapter(dict[Job, Band])


def examined(model: Model, base_url: str | None) -> ExaminedModel:
    """A server's model always sits the exam, as a name says nothing of its weights there."""
    if not base_url and (shipped := as_shipped(model)):
        return shipped
    # A CPU would take half an hour over the practice cases.
    pupil = model if isinstance(model, Inspectable) and model.on_gpu else None
    digest = hashlib.sha256(repr((model.name, base_url, bool(pupil), edition())).encode())
    kept = user_cache_path("meno") / "exams" / f"{digest.hexdigest()[:16]}.json"
    with suppress(OSError, ValueError, BadZipFile):
        probes = Probes.read(kept.with_suffix(".npz")) if pupil else None
        return ExaminedModel(model, _BANDS.validate_json(kept.read_bytes()), probes)
    print(f"{model.name} is sitting Meno's exam. This happens once.", file=sys.stderr)
    try:
        probes = Probes.fitted(pupil, reading_practice()) if pupil else None
        bands = {job: each.band for job, each in sit_exam(model, probes).items() if each.band}
    except ModelError as error:
        print(f"It could not finish, so lessons follow the plan alone. {error}", file=sys.stderr)
        return ExaminedModel(model)
    with suppress(OSError):  # It is then sat again at the next start.
        kept.parent.mkdir(parents=True, exist_ok=True)
        if probes:
            probes.write(kept.with_suffix(".npz"))
        kept.write_bytes(_BANDS.dump_json(bands))
    return ExaminedModel(model, bands, probes)
