"""The two ends of the fine-tuning run in docs/training.md. Meno's own commands do the rest.

    python -m benchmarks.tuning data DATA             # people's dialogues and the tutor's own
    python -m benchmarks.tuning compare DATA ADAPTER  # base against tuned, on unseen problems
    python -m benchmarks.tuning tally MARKS           # the first-reply check, once it is marked

A model that fails the exam is asked for no question in a lesson, so `compare` gives each model the
teacher agent's prompt itself. It takes their first drafts, which no guard has seen.
"""

import json
import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from scipy.stats import binomtest

from benchmarks.common.report import report
from benchmarks.common.triples import each
from benchmarks.tutor.reading import half_of
from core.engine import Judges, Prompt, Sampling, Writer
from core.research.evaluation.checkpoint import Checkpoint, NotedWriter
from core.research.evaluation.overlap import overlap
from core.research.evaluation.references import LabelledDialogue
from core.research.evaluation.replay import replay
from core.research.intervals import interval
from core.research.training.examples import examples_in
from core.tutor.asking.aim import Aim, aim_at
from core.tutor.asking.teacher import QUESTION_TOKENS, TeacherAgent, teacher_prompt
from core.tutor.diagnosis import diagnosed
from core.tutor.dialogue import Source
from core.tutor.guard.guard import Guard
from core.tutor.reading.opinions import NO_OPINIONS, Opinions
from harness.labelled import Row, rows_of
from ui.evaluation.bench import edition_of
from ui.startup import Models, Settings

KEPT_BACK = 48
"""Wrong workings. No dialogue on one of their problems is trained on."""
MARKS = ("aimed", "false", "tells", "content")
FIRST_DRAFT = Sampling(QUESTION_TOKENS, ("?", "？", "\n"))

app = typer.Typer(add_completion=False)
Out = Annotated[Path, typer.Option(help="The folder for the files.")]
AsJson = Annotated[bool, typer.Option("--json")]
HERE = Path()


def kept_back(folder: Path, count: int = KEPT_BACK) -> list[Row]:
    return half_of(folder / "first-mistakes.jsonl", held_out=True, limit=count)


@app.command()
def data(folder: Path, dialogues: int | None = None, workings: int = 150, out: Out = HERE) -> None:
    """Writes human.jsonl, and own.jsonl: the teacher agent's questions on wrong workings."""
    unseen, dice = {row["group"] for row in kept_back(folder)}, random.Random(0)
    human, wrong = (
        [row for row in rows_of(folder / f"{name}.jsonl") if row["group"] not in unseen]
        for name in ("maths-dialogues", "first-mistakes")
    )
    human = [row | {"origin": "human tutors"} for row in dice.sample(human, len(human))]
    _write(out / "human.jsonl", human[:dialogues])
    with Models(Settings(patience=None)) as models:
        wrong = dice.sample(wrong, len(wrong))[:workings]
        own = each(lambda row: _with_own_question(row, models), wrong, "Questions")
    _write(out / "own.jsonl", filter(None, own))


def _with_own_question(row: Row, models: Models) -> Row | None:
    """It is told the line that a teacher marked, so that what is learnt is aimed."""
    working = row["turns"][0]["student"]
    turn = {"student": working, "mistake": working.split("\n")[row["expected"]["lines"][0]]}
    dialogue = LabelledDialogue.model_validate(row | {"turns": [turn]})
    _, situation, advice, _ = next(replay(dialogue, models.judges))
    situation = diagnosed(situation, models.judges, Opinions(lambda: models.examined))
    for draft in TeacherAgent(models.teacher).drafts(situation, advice, Aim.WORKING, None):
        if not Guard(models.judges).fault_in(draft, "", Aim.WORKING, situation, NO_OPINIONS):
            turns = [turn | {"teacher": draft, "source": Source.MODEL}]
            known = {name: row[name] for name in ("id", "group", "problem")}
            return known | {"origin": "model-written", "turns": turns}
    return None


@app.command()
def compare(
    folder: Path,
    adapter: Path,
    count: Annotated[int, typer.Option(max=KEPT_BACK)] = KEPT_BACK,
    out: Out = HERE,
    as_json: AsJson = False,
) -> None:
    """Prints ROUGE-L against people's questions, and writes the first replies to be marked."""
    workings = kept_back(folder, count)
    groups = {row["group"] for row in workings}
    human = [row for row in rows_of(folder / "maths-dialogues.jsonl") if row["group"] in groups]
    checkpoint = Checkpoint(out / "outputs.jsonl")
    with Models(settings := Settings(adapter=adapter)) as models:
        writers = {
            "base": NotedWriter(models.teacher, checkpoint),
            "tuned": NotedWriter(models.tuned, checkpoint, edition_of(settings, adapter)),
        }
        prompts = [_first_prompt(row, models.judges) for row in workings]
        replies = {name: _drafts(writer, prompts) for name, writer in writers.items()}
        _write_sheet(workings, replies, out)
        found = (examples_in(LabelledDialogue(**row), models.judges) for row in human)
        figures = _overlap([examples for examples in found if examples], writers)
    report(figures | {"to_mark": str(out / "sheet.jsonl")}, as_json)


@app.command()
def tally(marks: Path, out: Out = HERE, as_json: AsJson = False) -> None:
    """MARKS has a line for each reply of the sheet: its `reply_id`, and true or false by mark."""
    whose = {row["reply_id"]: row["system"] for row in rows_of(out / "key.jsonl")}
    given = {row["reply_id"]: row for row in rows_of(marks)}
    if unmarked := whose.keys() - given.keys():
        raise typer.BadParameter(f"no marks for {', '.join(sorted(unmarked))}")
    by_system = defaultdict(list)
    for reply_id, system in whose.items():
        by_system[system].append(given[reply_id])
    figures = {
        system: {mark: _share([row[mark] for row in rows]) for mark in MARKS}
        for system, rows in sorted(by_system.items())
    }
    report(figures, as_json)


def _first_prompt(working: Row, judges: Judges) -> Prompt:
    situation, advice = next(replay(LabelledDialogue(**working), judges))[1:3]
    return teacher_prompt(situation, advice, aim_at(situation) or Aim.ACTION)


def _drafts(writer: Writer, prompts: Sequence[Prompt]) -> list[str]:
    return each(lambda prompt: writer.generate(prompt, FIRST_DRAFT).strip(), prompts, writer.name)


def _write_sheet(workings: Sequence[Row], replies: dict[str, list[str]], out: Path) -> None:
    """The marker is given the sheet, and never the key."""
    dice, sheet, key = random.Random(0), [], []
    for at, row in enumerate(workings):
        order = {
            f"{at + 1}{x}": name for x, name in zip("ab", dice.sample([*replies], 2), strict=True)
        }
        shown = {reply_id: replies[name][at] for reply_id, name in order.items()}
        sheet.append({**row["problem"], "working": row["turns"][0]["student"], "replies": shown})
        key += [{"reply_id": reply_id, "system": name} for reply_id, name in order.items()]
    _write(out / "sheet.jsonl", sheet)
    _write(out / "key.jsonl", key)


def _overlap(dialogues: Sequence[list], writers: dict[str, NotedWriter]) -> dict[str, object]:
    """With 95% intervals, from resampling whole dialogues."""
    if not dialogues:
        return {"human_questions": 0}
    examples = [example for dialogue in dialogues for example in dialogue]
    sizes = np.array([len(dialogue) for dialogue in dialogues])
    scores = {}
    for name, writer in writers.items():
        drafts = _drafts(writer, [example.prompt for example in examples])
        pairs = zip(drafts, examples, strict=True)
        scores[name] = np.array([100 * overlap(d, e.reply)["rougeL"][0] for d, e in pairs])
    scores["gain"] = scores["tuned"] - scores["base"]

    def described(values: np.ndarray) -> str:
        sums = np.add.reduceat(values, sizes.cumsum() - sizes)
        ends = interval(lambda drawn: sums[drawn].sum() / sizes[drawn].sum(), len(sizes))
        return f"{values.mean():.1f}" + (" ({:.1f} to {:.1f})".format(*ends) if ends else "")

    rouge = {name: described(values) for name, values in scores.items()}
    return {"human_questions": len(examples), "dialogues": len(dialogues), "rougeL": rouge}


def _share(marks: Sequence[bool]) -> str:
    low, high = binomtest(sum(marks), len(marks)).proportion_ci(method="wilson")
    return f"{sum(marks)} of {len(marks)} ({low:.0%} to {high:.0%})"


def _write(path: Path, rows: Iterable[Row]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    path.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    app()
