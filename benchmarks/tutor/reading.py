"""The consultant's reading: python -m benchmarks.tutor.reading DATA_FOLDER [--only PARTS]"""

import random
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer
from sklearn.metrics import f1_score

from benchmarks.common.report import report
from benchmarks.common.triples import each
from core.marking.judgement import Judgement, Verdict
from core.problems.plan import Step
from core.problems.problem import Kind, Problem
from core.tutor.reading.message import read
from core.tutor.reading.opinions import Opinions
from harness.labelled import CASES, Row, rows_of, short_cases
from ui.startup import Models, Settings

PARTS = "mistakes,reasons,intents,written,marks,short"


def half_of(file: Path, held_out: bool, limit: int, seed: int = 0) -> list[Row]:
    """A sample from every other group, in sorted order. Only the first half was tuned on."""
    rows = rows_of(file)
    groups = set(sorted({row["group"] for row in rows})[held_out::2])
    rows = [row for row in rows if row["group"] in groups]
    random.Random(seed).shuffle(rows)
    return sorted(rows[:limit], key=lambda row: row["group"])


@dataclass(frozen=True)
class Trial:
    models: Models
    data: Path
    held_out: bool
    limit: int

    def mistakes(self) -> Row:
        """A quote is right if it lies in a line that either teacher marked."""

        def outcome(row: Row) -> tuple[bool, bool]:
            working, marked = row["turns"][0]["student"], row["expected"]["lines"]
            quote = self._read(row["problem"], working).mistake
            found = any(quote and quote in working.split("\n")[line] for line in marked)
            return found, self._read(row["problem"], row["right_working"]).mistake is not None

        rows = half_of(self.data / "first-mistakes.jsonl", self.held_out, self.limit)
        found, blamed = map(sum, zip(*each(outcome, rows, "Mistakes"), strict=True))
        return {"workings": len(rows), "first_mistake_found": found, "right_ones_blamed": blamed}

    def reasons(self) -> Row:
        def outcome(row: Row) -> str:
            asked = Step(question=row["asked"]) if row["asked"] else None
            judgement = self._read(row, row["message"], asked, reached=bool(asked))
            return f"{row['label']} called {judgement.verdict} ({judgement.reasoning})"

        return self._tally(each(outcome, rows_of(CASES / "reasons-blind.jsonl"), "Reasons"))

    def intents(self) -> Row:
        def outcome(row: Row) -> str:
            return f"{row['intent']} read as {self._read(row, row['message']).intent}"

        return self._tally(each(outcome, rows_of(CASES / "intents-blind.jsonl"), "Intents"))

    def written(self) -> Row:
        def verdict(row: Row) -> Verdict:
            return self._read(row["problem"], row["turns"][0]["student"]).verdict

        rows = half_of(self.data / "student-answers.jsonl", self.held_out, 2 * self.limit)
        verdicts = each(verdict, rows, "Written answers")
        truth = [row["expected"]["correct"] for row in rows]
        f1 = f1_score(truth, [found is Verdict.CORRECT for found in verdicts], average="macro")
        return {"macro_f1": f1, **self._marked(truth, verdicts)}

    def marks(self) -> Row:
        rows = rows_of(CASES / "marks-blind.jsonl")
        verdicts = each(lambda row: self._read(row, row["message"]).verdict, rows, "Marks")
        return self._marked([row["right"] for row in rows], verdicts)

    def short(self) -> Row:
        """The held-out short answers that code alone calls right, as a lesson marks them."""

        def is_right(row: Row, message: str) -> bool:
            asked = Step(**row["asked"]) if "asked" in row else None
            problem, opinions = Problem(**row["problem"]), Opinions(lambda: self.models.examined)
            found = read(problem, asked, message, self.models.judges, opinions).judgement
            return found.verdict is Verdict.CORRECT

        def outcome(case: tuple[Row, str, str, Judgement]) -> str:
            row, label, message, _ = case
            truth = "right" if label in ("correct", "solved") else "wrong"
            return f"{truth} {'still' if is_right(row, message) else 'no longer'} called right"

        by_code = short_cases("held_out", self.models.judges)
        cases = [case for case in by_code if case[3].verdict is Verdict.CORRECT]
        return self._tally(each(outcome, cases, "Short answers"))

    def _read(
        self, fields: Row, message: str, asked: Step | None = None, reached: bool = False
    ) -> Judgement:
        shown = ("question", "answer", "options", "solution")
        kind = Kind.SELECT_ALL if fields.get("kind") == "select all" else None
        problem = Problem(**{name: fields[name] for name in shown if name in fields}, kind=kind)
        opinions = Opinions(lambda: self.models.examined)
        return read(problem, asked, message, self.models.judges, opinions, reached).judgement

    def _marked(self, truth: list[bool], verdicts: list[Verdict]) -> Row:
        pairs = zip(truth, verdicts, strict=True)
        return self._tally([f"{'right' if r else 'wrong'} called {found}" for r, found in pairs])

    def _tally(self, outcomes: list[str]) -> Row:
        return dict(sorted(Counter(outcomes).items()))


def main(
    data_folder: Path,
    only: str = PARTS,
    limit: Annotated[int, typer.Option(help="Workings; twice as many written answers.")] = 100,
    held_out: Annotated[bool, typer.Option("--held-out/--tuning")] = True,
    model: str | None = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    """First mistakes, reasons, intents, written answers and marks, each against its labels."""
    with Models(Settings(model=model)) as models:
        trial = Trial(models, data_folder, held_out, limit)
        for part in only.split(","):
            report({part: getattr(trial, part)()}, as_json)


if __name__ == "__main__":
    typer.run(main)
