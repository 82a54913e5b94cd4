"""The two ends of the fine-tuning run in docs/training.md. Meno's own commands do the rest.

    python -m benchmarks.tuning banks DATA        # writes train-bank.jsonl and test-bank.jsonl
    python -m benchmarks.tuning copying REFERENCE REPLIES...

DATA holds maths-problems.jsonl and science-problems.jsonl. REPLIES are the files that
`meno evaluate REFERENCE` writes, which keep each first draft and the plan's own words.
"""

import argparse
import json
import random
import statistics
from pathlib import Path
from typing import Any

from benchmarks.report import report
from core.problems.bank import starter_bank
from core.research.evaluation.overlap import overlap
from core.research.evaluation.references import read_dialogues

DRAWN = {"starter": (30, 6), "maths": (22, 5), "science": (10, 4)}
"""Problems to train on, and to test on."""
TRIED = 2
"""The last problems of each file, on which the commands were tried out beforehand."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("job", choices=["banks", "copying"])
    parser.add_argument("source", type=Path)
    parser.add_argument("replies", type=Path, nargs="*")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.job == "banks":
        _write_banks(args.source)
    else:
        report({path.stem: _copying(args.source, path) for path in args.replies}, args.json)


def _write_banks(data: Path) -> None:
    english = (each for each in starter_bank().values() if each.language == "en")
    banks = {"starter": [each.model_dump(mode="json", exclude_none=True) for each in english]}
    banks |= {name: _lines(data / f"{name}-problems.jsonl")[:-TRIED] for name in list(DRAWN)[1:]}
    dice, train, test = random.Random(0), [], []
    for name, (learnt, tested) in DRAWN.items():
        drawn = dice.sample(banks[name], learnt + tested)
        train += drawn[:learnt]
        test += drawn[learnt:]
    groups = [{each.get("group", each["id"]) for each in side} for side in (train, test)]
    assert not set.intersection(*groups)
    for name, side in (("train", train), ("test", test)):
        dice.shuffle(side)
        Path(f"{name}-bank.jsonl").write_text("".join(json.dumps(each) + "\n" for each in side))


def _copying(reference: Path, replies: Path) -> dict[str, float]:
    said = {each.id: each.turns for each in read_dialogues(reference)}
    pairs = [
        (turn, theirs.teacher)
        for dialogue in _lines(replies)
        for turn, theirs in zip(dialogue["turns"], said[dialogue["id"]], strict=False)
        if turn.get("planned") and theirs.teacher
    ]
    return {
        "turns": len(pairs),
        "rougeL_of_the_plan_alone": statistics.mean(
            _rouge_l(turn["planned"], theirs) for turn, theirs in pairs
        ),
        "first_drafts_that_are_the_plans_words": statistics.mean(
            turn["first_draft"] == turn["planned"] for turn, _ in pairs
        ),
        "references_that_are_the_plans_words": statistics.mean(
            theirs == turn["planned"] for turn, theirs in pairs
        ),
    }


def _rouge_l(reply: str, reference: str) -> float:
    score, count = overlap(reply, reference)["rougeL"]
    return 100 * score / count


def _lines(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


if __name__ == "__main__":
    main()
