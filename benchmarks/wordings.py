"""The verdict on short answers to real problems, in many wordings and forms.

    python -m benchmarks.wordings DATA [--batch second]

Each case is made from a problem's key or a wrong answer, so its label is known by construction.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from string import ascii_uppercase

import yaml
from num2words import num2words

from benchmarks.common.report import report
from core.marking.judgement import Verdict
from core.marking.verdict import judge
from core.problems.files import read_records
from core.problems.problem import Problem
from harness.labelled import CASES
from models.judges import LocalJudges

WORDINGS = yaml.safe_load((CASES / "wordings.yaml").read_bytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--batch", choices=WORDINGS, action="append")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()

    dice, judges = random.Random(args.seed), LocalJudges()
    holds, avoids = (
        [wording for batch in args.batch or WORDINGS for wording in WORDINGS[batch][kind]]
        for kind in ("holds", "avoids")
    )
    counts: Counter[str] = Counter()
    misses: dict[str, list[str]] = {}
    for subject in ("maths", "science"):
        for problem in read_records(args.data / f"{subject}-problems.jsonl", Problem):
            right, wrong = dice.choice(list(_forms(problem, dice)))
            for wording, a, b, fair in (
                (dice.choice(holds), right, wrong, {Verdict.CORRECT}),
                (dice.choice(holds), wrong, right, {Verdict.INCORRECT}),
                (dice.choice(avoids), right, wrong, set(Verdict) - {Verdict.CORRECT}),
            ):
                message = wording.format(a=a, b=b)
                verdict = judge(problem, None, message, judges).verdict
                counts["cases"] += 1
                if verdict not in fair:
                    counts["right_called_wrong"] += verdict is Verdict.INCORRECT
                    counts["wrong_called_right"] += verdict is Verdict.CORRECT
                    misses.setdefault(wording, []).append(f"{problem.id}, {verdict}: {message}")
    accuracy = 1 - sum(map(len, misses.values())) / counts["cases"]
    samples = {f"{len(found)} of: {wording}": found[0] for wording, found in misses.items()}
    report({**counts, "accuracy": accuracy, "misses": samples}, args.json)


def _forms(problem: Problem, dice: random.Random) -> Iterator[tuple[str, str]]:
    """The right answer and a wrong one, in each form that a child might give them."""
    assert problem.answer is not None
    forms: list[Callable[[int], str]]
    if options := [option.rstrip(".") for option in problem.options]:
        right = problem.options.index(problem.answer)
        wrong = dice.choice([place for place in range(len(options)) if place != right])
        label = dice.choice(["{}", "option {}", "{})", "({})"])
        forms = [
            lambda at: options[at].lower(),
            lambda at: _misspelled(options[at].lower(), dice),
            lambda at: label.format(ascii_uppercase[at]),
            lambda at: f"the {num2words(at + 1, ordinal=True)} one",
            lambda at: f"{ascii_uppercase[at]}. {options[at]}",
        ]
    else:
        right = int(problem.answer.replace(",", ""))
        wrong = dice.choice([right + 1, right + 10, 2 * right + 1])
        forms = [str, "{:,}".format, "{}.0".format, lambda n: num2words(n).replace(",", "")]
    return ((form(right), form(wrong)) for form in forms)


def _misspelled(text: str, dice: random.Random) -> str:
    word = max(text.split(), key=len)
    if len(word) < 6 or not word.isalpha():
        return text
    at = dice.randrange(2, len(word) - 2)
    slip = dice.choice([word[at + 1], word[at + 1] + word[at], word[at] + word[at : at + 2]])
    return text.replace(word, word[:at] + slip + word[at + 2 :])


if __name__ == "__main__":
    main()
