"""`meno train`."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import yaml
from rich.console import Console
from rich.progress import Progress
from typer import Argument, Option, Typer

from core.errors import MenoError, StorageError
from core.research.evaluation.references import read_dialogues
from core.research.training.card import Card, ComparedModel, DataFile
from core.research.training.examples import examples_in
from core.research.training.settings import Tuning
from ui.cli import options
from ui.cli.text_charts import curve
from ui.progress import counted
from ui.startup import MethodName, Models, Settings

if TYPE_CHECKING:
    from models.training.trainer import Trainer

train = Typer(help="Teach Meno from dialogues.", no_args_is_help=True)

Files = Annotated[
    list[Path], Argument(metavar="DIALOGUES...", help="JSON Lines, or the published SocratDataset.")
]
USUAL = Tuning()
T = TypeVar("T")


@train.command()
def teacher(
    files: Files,
    out: Annotated[Path, Option(help="The folder for the adapter.")] = Path("adapter"),
    epochs: Annotated[
        int, Option(min=1, max=1000, help="Passes over the dialogues.")
    ] = USUAL.epochs,
    learning_rate: Annotated[
        float, Option(max=1, help="The rate after the warm-up.")
    ] = USUAL.learning_rate,
    batch: Annotated[int, Option(min=1, help="Turns in one step.")] = USUAL.batch,
    held_out: Annotated[
        float, Option(max=0.5, help="The share of problems that is kept back.")
    ] = USUAL.held_out,
    rank: Annotated[int, Option(min=1, max=256, help="LoRA's rank.")] = USUAL.rank,
    seed: options.Seed = USUAL.seed,
    method: Annotated[
        MethodName, Option(case_sensitive=False, help="Whose prompts to train on.")
    ] = MethodName.MENO,
    model: options.Model = None,
) -> None:
    """Fine-tune the teacher with LoRA, for --adapter. It prints the adapter's card.

    If it is stopped, the same command goes on from its last checkpoint.
    """
    if not (learning_rate > 0 and held_out >= 0):
        raise MenoError("--learning-rate must be above 0, and --held-out cannot be below it.")
    tuning = Tuning(
        epochs=epochs,
        learning_rate=learning_rate,
        batch=batch,
        held_out=held_out,
        rank=rank,
        seed=seed,
    )
    read = {path: read_dialogues(path) for path in files}
    dialogues = [dialogue for each in read.values() for dialogue in each]
    data = tuple(DataFile.of(path, each) for path, each in read.items())
    _make_room(out)

    from core.research.training.split import split
    from models.training.base import Base
    from models.training.trainer import Trainer

    base, judges = Base(model), Models(Settings()).judges
    paper = method is MethodName.PAPER
    turns = [base.tokens(examples_in(each, judges, paper)) for each in _reading(dialogues)]
    if not any(turns):
        turns = [base.tokens(examples_in(each, judges, paper, prepared=True)) for each in dialogues]
        if not any(turns):
            raise MenoError(
                "These dialogues have no reply to learn from. A turn needs a `teacher` reply with "
                "a question about the problem that does not give its answer away."
            )
        print(
            "Every reply here is in a plan's words, so the model will only learn to copy plans. "
            "Add dialogues by people, or by a model that writes its own questions.",
            file=sys.stderr,
        )
    learnt, kept_back = split(dialogues, turns, held_out, seed)
    with _writing(out):
        trainer = Trainer(base, tuning, learnt.turns, kept_back.turns, out)
        _watch(trainer)
        trainer.save()
        replies = sum(bool(turn.teacher) for each in dialogues for turn in each.turns)
        card = Card(
            base_model=base.name,
            device=base.device.name,
            method=method,
            data=data,
            learnt=ComparedModel.of(learnt.problems, learnt.turns),
            held_out=ComparedModel.of(kept_back.problems, kept_back.turns),
            replies_left_out=replies - sum(map(len, turns)),
            settings=tuning,
            held_out_loss=tuple(round(loss, 4) for loss in trainer.held_out_losses),
            loss=tuple(round(loss, 4) for loss in trainer.losses),
        )
        facts = yaml.safe_dump(card.model_dump(mode="json", exclude={"loss"}), sort_keys=False)
        shown = f"{facts}\nTraining loss\n{curve(card.loss)}"
        (out / "card.json").write_text(card.model_dump_json(indent=1), encoding="utf-8")
        page = f"# A LoRA adapter for Meno's teacher\n\n```\n{shown}\n```\n"
        (out / "README.md").write_text(page, encoding="utf-8")
    print(shown)
    print(f"Serve it with --adapter {out}", file=sys.stderr)


@train.command()
def consultant(
    files: Files,
    out: Annotated[Path, Option(help="The file for the weights.")] = Path("consultant.json"),
) -> None:
    """Fit the choice of state, for --consultant. It learns from labels and corrections."""
    dialogues = [dialogue for path in files for dialogue in read_dialogues(path)]
    if out.exists():
        raise MenoError(f"{out} is there already. Move it, or give another --out.")

    from core.research.training.fitting import accuracies, cases_in, fitted
    from core.research.training.split import problem_numbers

    judges = Models(Settings()).judges
    found = [cases_in(dialogue, judges) for dialogue in _reading(dialogues)]
    cases = [case for each in found for case in each]
    if not cases:
        raise MenoError("No turn has a `state` or `corrected_state` from b2 to d33 to learn from.")
    with _writing(out):
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text(fitted(cases, judges).model_dump_json(), encoding="utf-8")
    numbers = zip(problem_numbers(dialogues, seed=0), found, strict=True)
    problems = [number for number, each in numbers for _ in each]
    print(f"Fitted to {len(cases)} turns, {sum(case.corrected for case in cases)} from annotators.")
    if len(set(problems)) > 1:
        before, after = accuracies(cases, problems)
        print(f"Right on problems left out of the fit: {after:.1%} (built-in table: {before:.1%}).")
    print(f"Serve it with --consultant {out}", file=sys.stderr)


def _make_room(out: Path) -> None:
    with _writing(out):
        out.mkdir(parents=True, exist_ok=True)
        names = {path.name for path in out.iterdir()}
    if names and not any(name.startswith("checkpoint.pt") for name in names):
        raise MenoError(f"{out} is not empty. Move it, or give another --out.")


def _reading(dialogues: Sequence[T]) -> Iterable[T]:
    return counted(dialogues, "Reading", len(dialogues))


def _watch(trainer: "Trainer") -> None:
    if trainer.losses:
        print(f"Going on from step {len(trainer.losses)} of {trainer.steps}.", file=sys.stderr)
    with Progress(console=Console(stderr=True)) as bar:
        task = bar.add_task("Training", total=trainer.steps, completed=len(trainer.losses))
        for loss in trainer.train():
            bar.update(task, advance=1, description=f"Training, loss {loss:.3f}")
            step = len(trainer.losses)
            if step % trainer.steps_an_epoch == 0 and trainer.held_out_losses:
                before, *_, now = trainer.held_out_losses
                bar.console.out(f"Step {step}: held-out loss {now:.3f}, from {before:.3f}.")
            elif not bar.console.is_terminal:  # A log gets no bar until the end.
                bar.console.out(f"Step {step} of {trainer.steps}: loss {loss:.3f}.")


@contextmanager
def _writing(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"Cannot write {out}: {error.strerror}.") from error
