"""`meno synthesize`."""

import hashlib
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

from platformdirs import user_cache_path
from typer import Argument, Option

from core.errors import MenoError
from core.problems.importing import read_file
from core.research.synthesis.journal import Journal
from core.research.synthesis.students import Persona
from core.research.synthesis.synthesis import Synthesiser, SynthesisRecipe, Way
from core.research.synthesis.tally import SynthesisTally
from core.tutor.planning.hint_plan import with_hints
from core.tutor.socrule import STATES
from ui.cli import options
from ui.cli.text_charts import bars
from ui.progress import counting
from ui.startup import Models, Settings


def synthesize(
    bank: Annotated[Path, Argument(help="A question bank, in any format that Meno imports.")],
    limit: Annotated[int | None, Option(min=1, help="Take only the first N problems.")] = None,
    method: Annotated[
        Way, Option(case_sensitive=False, help="`one-call` is the paper's, for strong models.")
    ] = SynthesisRecipe.way,
    students: Annotated[
        int, Option(min=1, max=len(Persona), help="Dialogues to try for each problem.")
    ] = SynthesisRecipe.students,
    seed: options.Seed = SynthesisRecipe.seed,
    batch: Annotated[int, Option(min=1, max=256, help="Problems in hand at once.")] = 16,
    model: options.Model = None,
    memory: options.Memory = None,
    base_url: options.BaseUrl = None,
) -> None:
    """Write Socratic dialogues on a bank's problems. It prints those that pass every check.

    If it is stopped, the same command goes on from where it was.
    """
    reading = read_file(bank)
    for remark in reading.skipped:
        print(f"Not read: {bank}, {remark}", file=sys.stderr)
    if not (problems := [*map(with_hints, reading.to_store()[:limit], reading.hints)]):
        raise MenoError(f"{bank} has no question that Meno can use.")
    recipe, tally = SynthesisRecipe(method, students, seed), SynthesisTally()
    run = hashlib.sha256(f"{bank.resolve()} {model} {base_url} {recipe}".encode()).hexdigest()
    journal = Journal(user_cache_path("meno") / f"synthesis-{run[:16]}.jsonl")
    if journal.done:
        print(f"Going on from an earlier run of {len(journal.done)} problems.", file=sys.stderr)
    with Models(Settings(model, memory_gb=memory, base_url=base_url)) as models:
        outcomes = Synthesiser(models.examined, models.judges, recipe).run(problems, journal, batch)
        models.callback(outcomes.close)
        with counting("Synthesising", len(problems)) as advance:
            for outcome in outcomes:
                advance()
                tally.add(outcome)
                for dialogue in outcome.dialogues:
                    print(dialogue.model_dump_json(exclude_none=True), flush=True)
    journal.discard()
    print(_report(tally, len(problems)), file=sys.stderr)


def _report(tally: SynthesisTally, problems: int) -> str:
    lines = [f"Dropped the {each.kind} {each.id!r}. {each.reason}" for each in tally.dropped]
    dropped = Counter(each.kind for each in tally.dropped)
    dialogues, turns = tally.lengths.total(), tally.states.total()
    lines.append(
        f"Problems: {problems} read, {dropped['problem']} dropped. "
        f"Dialogues: {dialogues} kept, {dropped['dialogue']} dropped."
    )
    if dialogues:
        coverage = tally.coverage
        lines += [
            f"Turns: {turns}, of which {tally.prepared} have the plan's words for want of a draft.",
            f"\nDialogues by their number of turns (mean {turns / dialogues:.1f})",
            bars({str(length): count for length, count in sorted(tally.lengths.items())}),
            f"\nTurns by state ({sum(map(bool, coverage.values()))} of {len(coverage)} covered)",
            bars({f"{code:<3} {STATES[code].name}": count for code, count in coverage.items()}),
        ]
    return "\n".join(lines)
