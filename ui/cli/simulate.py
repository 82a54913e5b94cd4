"""`meno simulate`."""

import sys
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from core.errors import MenoError
from core.problems.files import decoded, read_bytes
from core.research.simulation.batch import Batch
from core.research.simulation.content import GRADE, Content, content_of, outlined, samples
from core.research.simulation.discussion import MAX_TURNS, TURNS, Setup
from core.research.simulation.experience import Experience, assumed
from core.research.simulation.lesson import CodedLesson
from core.research.simulation.strategy import EPSILON, StrategyMethod
from core.research.simulation.transcripts import read_lessons, read_scheme
from ui.cli import options
from ui.progress import counting
from ui.startup import Models, Settings

if TYPE_CHECKING:
    from core.research.simulation.comparison import Comparison

MAX_LESSONS = 1_000
COMPARED_LESSONS = 8
SWEEP = [step / 20 for step in range(1, 11)]

Run = Callable[[StrategyMethod, float], Iterator[CodedLesson]]


def simulate(
    topic: Annotated[str, Option(help="What the class discusses. Default: sample lessons.")] = "",
    notes: Annotated[Path | None, Option(help="Lesson notes, as a text file.")] = None,
    grade: Annotated[int, Option(min=1, max=12, help="With --topic or --notes.")] = GRADE,
    fit: Annotated[
        Path | None, Option(help="Coded lessons to learn from: JSON Lines, CSV or xlsx.")
    ] = None,
    scheme: Annotated[
        Path | None, Option(help="With --fit: a table that defines the codes, CSV or xlsx.")
    ] = None,
    lessons: Annotated[
        int | None, Option(min=1, max=MAX_LESSONS, help="Default: 1, or 8 in a comparison.")
    ] = None,
    turns: Annotated[int, Option(min=1, max=MAX_TURNS, help="Lines in each lesson.")] = TURNS,
    method: Annotated[
        StrategyMethod, Option(case_sensitive=False, help="How each move is chosen.")
    ] = StrategyMethod.EPSILON_GREEDY,
    epsilon: Annotated[
        list[float] | None,
        Option(help=f"The chance of a random move. Default: {EPSILON}. --compare takes several."),
    ] = None,
    compare: Annotated[
        bool, Option("--compare", help="Set the four methods against --fit's lessons.")
    ] = False,
    sweep: Annotated[
        bool, Option("--sweep", help="Set ε from 0.05 to 0.5 against --fit's lessons.")
    ] = False,
    out: Annotated[
        Path | None, Option(help="A folder for the lessons, table and plots. A rerun resumes.")
    ] = None,
    seed: options.Seed = 0,
    as_json: Annotated[
        bool, Option("--json", help="Print each lesson, or each row of a comparison, as JSON.")
    ] = False,
    model: options.Model = None,
    memory: options.Memory = None,
    base_url: options.BaseUrl = None,
) -> None:
    """Simulate a class discussion. It can compare the methods with real lessons."""
    comparing = compare or sweep
    epsilons = sorted({*(epsilon or [EPSILON]), *(SWEEP if sweep else [])})
    if not all(0 <= each <= 1 for each in epsilons):
        raise MenoError("--epsilon is a chance, from 0 to 1.")
    if len(epsilons) > 1 and not comparing:
        raise MenoError("Give --epsilon once, or add --compare.")
    if not fit and (comparing or scheme):
        raise MenoError("--compare, --sweep and --scheme need coded lessons. Give them with --fit.")
    text = decoded(str(notes), read_bytes(notes)) if notes else ""
    contents = [content_of(topic, text, grade)] if topic or notes else samples()
    count = lessons or (COMPARED_LESSONS if comparing else 1)
    real = read_lessons(str(fit), read_bytes(fit)) if fit else []
    codes = read_scheme(str(scheme), read_bytes(scheme)) if scheme else None
    settings = [(method, epsilons[0])]
    comparison = None
    if comparing:
        from core.research.simulation.comparison import Comparison

        comparison = Comparison(real, codes, count, turns, seed)
        experience, out = comparison.experience, out or Path("simulation")
        settings = [(StrategyMethod.EPSILON_GREEDY, each) for each in epsilons]
        settings[:0] = [
            (each, 0) for each in StrategyMethod if compare and each is not settings[0][0]
        ]
    else:
        experience = Experience.of(real, codes) if real else assumed()
    kept = _folder(out / "lessons") if out else None
    print(f"Codes: {experience.provenance}.", file=sys.stderr)

    with Models(Settings(model, memory_gb=memory, base_url=base_url)) as models:
        contents = [outlined(content, models.teacher) for content in contents]
        scorer = models.proxy
        with counting("Discussing", len(settings) * count * turns) as advance:
            batch = Batch(experience, models.teacher, scorer, advance, kept)

            def run(method: StrategyMethod, epsilon: float) -> Iterator[CodedLesson]:
                return batch.lessons(_setups(contents, count, method, epsilon, turns, seed))

            if comparison and out:
                _compare(comparison, run, settings, out, as_json)
            else:
                for lesson in run(*settings[0]):
                    print(lesson.model_dump_json() if as_json else _script(lesson, experience))
                    sys.stdout.flush()


def _setups(
    contents: list[Content],
    count: int,
    method: StrategyMethod,
    epsilon: float,
    turns: int,
    seed: int,
) -> list[Setup]:
    return [
        Setup(
            content=each, method=method, epsilon=epsilon, turns=turns, seed=seed * MAX_LESSONS + n
        )
        for n, each in enumerate(islice(cycle(contents), count))
    ]


def _compare(
    comparison: "Comparison",
    run: Run,
    settings: list[tuple[StrategyMethod, float]],
    out: Path,
    as_json: bool,
) -> None:
    from ui.cli.comparison_report import report

    epsilons = [epsilon for method, epsilon in settings if method is StrategyMethod.EPSILON_GREEDY]
    rated = [comparison.rated(*each, list(run(*each))) for each in settings]
    baselines = [comparison.markov(epsilon) for epsilon in sorted({0, *epsilons})]
    report([comparison.ceiling, *rated, *baselines], out, as_json)


def _script(lesson: CodedLesson, experience: Experience) -> str:
    lines = (
        f"{each.speaker}: {each.text}  [{experience.scheme[each.code or ''].name}]\n"
        for each in lesson.utterances
    )
    return "".join(lines)


def _folder(path: Path) -> Path:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MenoError(f"Cannot make the folder {path}: {error.strerror}.") from error
    return path
