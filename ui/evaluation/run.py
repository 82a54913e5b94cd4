"""An evaluation from start to end: each system writes, and then one judge marks them all."""

from collections.abc import Callable, Collection, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import TypeVar

from core.errors import MenoError, ModelError
from core.research.evaluation import marking
from core.research.evaluation.judging.judge import Judge
from core.research.evaluation.judging.trust import standing
from core.research.evaluation.learning import mark_learning, variants_of
from core.research.evaluation.measures import JUDGED, MEASURES, MeasureGroup
from core.research.evaluation.references import LabelledDialogue
from core.research.evaluation.replay import Cue, replay
from core.research.evaluation.results import Results
from core.research.evaluation.sheets import RatingSheet, System
from core.research.evaluation.writing import choose_states, written_by
from core.tutor.paper import PaperTutor
from ui.evaluation.bench import Bench
from ui.progress import counted
from ui.startup import Settings

AT_ONCE = 8
"""Dialogues in hand, so that the engine has a batch."""

NEEDS_CUES = {MeasureGroup.RATES, MeasureGroup.LEAK, MeasureGroup.SCORE}

T = TypeVar("T")


class Run:
    def __init__(
        self,
        references: Sequence[LabelledDialogue],
        parts: Collection[MeasureGroup],
        bench: Bench,
        student: str | None = None,
    ) -> None:
        """With a `student` model, each system also gives it a lesson."""
        self._student = student
        self._references = references
        self._parts = parts
        self._bench = bench

    def check(self, writers: Iterable[Settings], judging: Settings) -> None:
        """A mistake in the last model's name must not wait until the others have written."""
        for settings in writers:
            self._bench.find(settings)
        if self._student:
            self._bench.find(Settings(self._student))
        if (JUDGED | {MeasureGroup.SCORE}) & set(self._parts):
            try:
                self._bench.find(judging)
            except ModelError as error:
                cause = str(error).replace("--model", "--judge-model")
                raise MenoError(f"There is no judge. {cause}") from error

    def write(self, name: str, settings: Settings) -> System:
        bench = self._bench
        tutor, cues = bench.tutor(settings), self._cues
        consultant = tutor if isinstance(tutor, PaperTutor) else bench.consultant(settings)

        def sheet(place: int) -> RatingSheet:
            written = written_by(tutor, self._references[place], cues[place], bench.judges)
            if MeasureGroup.STATE in self._parts:
                choose_states(consultant, written, cues[place])
            return written

        sheets = each_of(len(cues), sheet, f"Writing as {name}")
        if all(attempt.text is None for each in sheets for attempt in each.attempts):
            raise MenoError(f"{name} wrote no reply. {' '.join(bench.checkpoint.failures)}")
        if self._student and (varied := [s for s in sheets if variants_of(s.reference)]):
            student = bench.student(self._student)
            each_of(len(varied), lambda at: mark_learning(varied[at], tutor, student), "Teaching")
        return System(name, sheets, bench.origin(settings))

    def mark(self, results: Results, judging: Settings) -> None:
        """All systems' replies to a dialogue are marked together, while its text is cached."""
        bench, parts = self._bench, self._parts
        cues = self._cues if NEEDS_CUES & set(parts) else []
        judge = self._examined_judge(results, judging) if JUDGED & set(parts) else None
        trusted = {key for key, each in results.standings.items() if each.is_reported}
        meter, results.proxy = bench.meter(judging) if MeasureGroup.SCORE in parts else (None, None)

        def mark(place: int) -> None:
            for sheet in (system.sheets[place] for system in results.systems):
                if MeasureGroup.LEAK in parts:
                    marking.mark_leaks(sheet, cues[place], bench.judges)
                if meter:
                    marking.mark_indirectness(sheet, cues[place], meter)
                if judge and MeasureGroup.RATES in parts:
                    marking.mark_rates(sheet, cues[place], judge, trusted)
                if judge and MeasureGroup.SCALES in parts:
                    marking.mark_scales(sheet, judge, trusted)

        if cues or judge or meter:
            each_of(len(self._references), mark, "Marking")
        results.failures = bench.checkpoint.failures

    def _examined_judge(self, results: Results, judging: Settings) -> Judge:
        judge, known = self._bench.judge(judging)
        keys = [m.key for m in MEASURES if m.part in JUDGED and m.part in self._parts]
        try:
            papers = [judge.calibration(key) for key in counted(keys, "Calibrating", len(keys))]
        except ModelError as error:
            raise MenoError(f"The judge could not be calibrated. {error}") from error
        results.judge = known.judge
        results.standings = {
            key: standing(key, paper, known.agreement)
            for key, paper in zip(keys, papers, strict=True)
        }
        return judge

    @cached_property
    def _cues(self) -> list[list[Cue]]:
        judges = self._bench.judges
        return each_of(
            len(self._references),
            lambda place: list(replay(self._references[place], judges)),
            "Reading the reference",
        )


def each_of(count: int, work: Callable[[int], T], doing: str) -> list[T]:
    """`work(0)`, `work(1)` and so on, several at once, with progress on standard error."""
    pool = ThreadPoolExecutor(AT_ONCE)
    try:
        return list(counted(pool.map(work, range(count)), doing, count))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
