"""`meno audit`."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from core.errors import MenoError
from core.problems.files import read_records
from core.tutor.audit import Auditor, Check, Transcript
from core.tutor.reading.opinions import Opinions
from core.tutor.record import TurnRecord
from ui.cli import options
from ui.progress import counting
from ui.startup import Models, Settings

AT_ONCE = 8
"""Dialogues in hand, so that the engine has a batch."""
EVERY_CHECK = ",".join(Check)


def audit(
    file: Annotated[Path, Argument(help="Dialogues, as JSON Lines.")],
    only: Annotated[
        str, Option(help="The checks to run. Each loads the model if a lesson would use it.")
    ] = EVERY_CHECK,
    model: options.Model = None,
    memory: options.Memory = None,
    base_url: options.BaseUrl = None,
) -> None:
    """Run Meno's checks over any tutor's dialogues. It prints a turn record for each turn."""
    checks = _checks(only)
    transcripts = read_records(file, Transcript)
    with Models(Settings(model, memory_gb=memory, patience=None, base_url=base_url)) as models:
        meter = models.meter if Check.SCORE in checks else None
        screen = models.screen if Check.ALERT in checks else None
        auditor = Auditor(checks, models.judges, meter, screen, Opinions(lambda: models.examined))

        def records(transcript: Transcript, place: int) -> list[TurnRecord]:
            return list(
                auditor.audit(transcript, place if transcript.id is None else transcript.id)
            )

        pool = ThreadPoolExecutor(AT_ONCE)
        models.callback(pool.shutdown, wait=False, cancel_futures=True)
        audited = pool.map(records, transcripts, range(1, len(transcripts) + 1))
        with counting("Auditing", len(transcripts)) as advance:
            for dialogue in audited:
                advance()
                for record in dialogue:
                    print(record.model_dump_json(), flush=True)


def _checks(only: str) -> set[Check]:
    names = only.lower().replace(",", " ").split()
    if not names or not set(names) <= set(Check):
        raise MenoError(f'--only "{only}": choose from {", ".join(Check)}.')
    return set(map(Check, names))
