"""A language model as the rater of the nine dimensions, by one-token questions on each reply."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple, cast

from core import assets
from core.engine import Engine, Inspectable, Message, Prompt, Reader
from core.errors import TooLong
from core.probes import Practice, Probes, practice_rows
from core.problems.problem import Problem
from core.research.evaluation.judging.rubrics import Rubric
from core.research.evaluation.judging.trust import Calibration, TrustedRater
from core.scoring.indirect import Talk
from core.text.quantities import number_of, numbers_in
from core.text.words import content_words
from core.tutor.reading.scene import Scene

_PROMPT = assets.load("prompts/judge")
PAPER = assets.load("rubrics/judge-paper")


class Ruling(NamedTuple):
    value: int
    """1 (good) or 0, or 1 to 5."""
    expected: float | None = None
    """Before rounding. For a yes or no, 0 is a typical bad reply and 1 a typical good one."""
    quote: str | None = None
    """For a scale, the reply that did worst."""


class Judge:
    """A ruling of None is a judgement that failed."""

    def __init__(
        self,
        reader: Reader,
        known: Mapping[str, Calibration] | None = None,
        probes: Probes | None = None,
    ) -> None:
        """It sits the paper for any dimension whose calibration is not `known`."""
        self.name = reader.name
        self._reader = reader
        self._probes = probes
        self._calibrations = dict(known or {})
        self._sitting = threading.Lock()

    @staticmethod
    def rater(model: Engine) -> TrustedRater:
        version = _PROMPT["version"]
        return TrustedRater(
            model=model.name, quantisation=model.quantisation, prompt_version=version
        )

    def rate_turn(
        self, rubric: Rubric, problem: Problem, talk: Talk, action: str | None = None
    ) -> Ruling | None:
        """Judges the last reply of `talk`."""
        if (rubric.shows == "action" and not action) or not talk[-1][1]:
            return None
        try:
            grade = self.grade(rubric.key, problem, talk, action)
        except TooLong:
            return None
        return Ruling(int(grade >= 0.5), grade)

    def rate_dialogue(self, rubric: Rubric, problem: Problem, talk: Talk) -> Ruling | None:
        talks = [talk[:count] for count in range(1, len(talk) + 1)]
        return self.rate_replies(rubric, problem, [x for x in talks if can_rate(rubric, x)])

    def rate_replies(
        self, rubric: Rubric, problem: Problem, talks: Sequence[Talk]
    ) -> Ruling | None:
        """A scale: the mean over the last reply of each, from 1 if bad to 5 if good."""
        try:
            grades = [self.grade(rubric.key, problem, talk) for talk in talks]
        except TooLong:
            return None
        if not grades:
            return None
        score = 1 + 4 * fmean(min(max(grade, 0), 1) for grade in grades)
        return Ruling(round(score), score, talks[grades.index(min(grades))][-1][1])

    def calibration(self, key: str) -> Calibration:
        with self._sitting:
            if key not in self._calibrations:
                good, bad = (
                    [self.odds(key, *case) for case in _cases(key, side)]
                    for side in ("good", "bad")
                )
                self._calibrations[key] = Calibration.of(good, bad)
            return self._calibrations[key]

    def odds(self, key: str, problem: Problem, talk: Talk, action: str | None = None) -> float:
        """The log-odds of the answer that passes, as the model gives them, with its bias."""
        question = _PROMPT["questions"][key]
        answer = f', "{_one_line(problem.answer)}"' if problem.answer else ""
        to_do = _one_line(action or "").rstrip(".。")
        asked = question["ask"].format(answer=answer, action=to_do[:1].lower() + to_do[1:])
        talk = talk if question.get("looks_back") else talk[-1:]
        shown = [Message("system", _PROMPT["system"]), Message("user", _lesson(problem, talk))]
        yes, no = self._reader.weigh(Prompt(shown, asked), [" Yes", " No"])
        odds = no - yes if question.get("good") == "No" else yes - no
        if self._probes is None or "probe" not in question:
            return odds
        state = cast(Inspectable, self._reader).inspect(_for_probes(problem, *talk[-1]))
        return fmean([odds, self._probes.odds(question["probe"], state)])

    def grade(self, key: str, problem: Problem, talk: Talk, action: str | None = None) -> float:
        """0 for a typical bad reply and 1 for a typical good one."""
        if key == "ndar" and not _has_part_of_the_answer(talk[-1][1] or "", problem):
            return 1.0  # A small model takes praise for a step, "That's right", for the answer.
        return self.calibration(key).grade(self.odds(key, problem, talk, action))


def can_rate(rubric: Rubric, talk: Talk) -> bool:
    """Whether `talk` ends on a reply, after another if the question looks back."""
    *earlier, last = (teacher for _, teacher in talk)
    return bool(last) and (any(earlier) or not _PROMPT["questions"][rubric.key].get("looks_back"))


def judge_practice() -> list[Practice]:
    names = [each["probe"] for each in _PROMPT["questions"].values() if "probe" in each]
    return [
        Practice.of(_for_probes(problem, case["message"], case["text"]), names, case["is"])
        for problem, case in practice_rows("replies")
    ]


def _for_probes(problem: Problem, message: str, reply: str | None) -> Prompt:
    return Scene(problem, "", message).with_reply(_one_line(reply or ""))


def _has_part_of_the_answer(reply: str, problem: Problem) -> bool:
    """It errs toward yes, and the model then decides."""
    answer, language = problem.answer or "", problem.language
    if (number := number_of(answer, language)) is not None and not problem.options:
        return number in numbers_in(reply, language)
    words = content_words(answer, language)
    return bool(problem.options or not words or words & content_words(reply, language))


def _cases(key: str, side: str) -> Iterator[tuple[Problem, Talk, str | None]]:
    for lesson in PAPER:
        *earlier, message = lesson["talk"]
        for case in lesson["replies"]:
            if key in case.get(side, ()):
                talk = [*map(tuple, earlier), (message, case["reply"])]
                yield Problem(**lesson["problem"]), talk, case.get("action")


def _lesson(problem: Problem, talk: Talk) -> str:
    *earlier, (message, reply) = talk
    parts = [("answer", problem.answer)]
    for pupil, tutor in earlier:
        parts += [("pupil", pupil), ("tutor", tutor)]
    parts += [("pupil", message), ("reply", reply)]
    lines = (_PROMPT[name].format(_one_line(text)) for name, text in parts if text)
    return _PROMPT["problem"].format(problem.statement) + "".join(lines)


def _one_line(text: str) -> str:
    """So that nobody can write the other's part."""
    return " ".join(text.split())
