"""A language model as the rater of the nine dimensions."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from core import assets
from core.engine import Message, Prompt, Sampling, Scorer, Writer
from core.errors import TooLong
from core.problems.problem import Problem
from core.research.evaluation.rubrics import DIALOGUE_RUBRICS, TURN_RUBRICS, Rubric
from core.research.evaluation.tokens import words
from core.scoring.indirect import Talk

_PROMPT = assets.load("prompts/judge")
_YES_OR_NO, _ONE_TO_FIVE = _PROMPT["yes_or_no"], _PROMPT["one_to_five"]

LEAST_CHANCE = 0.01
"""When all the options together are less likely, the model was about to say something else."""
QUOTE_TOKENS = 12
SHORTEST_QUOTE = 3
"""Words. Fewer can be found in almost any lesson."""
_START = re.compile(r"[!-ɏ]{1,20}(?: [!-ɏ]{1,20})?|\S{1,2}")
"""Two words, or two Chinese characters: too little to pass for a quotation."""


class Ruling(NamedTuple):
    value: int
    """1 (good) or 0, or 1 to 5."""
    expected: float | None = None
    """The values' mean, weighted by their probabilities. None if the engine cannot score."""
    quote: str | None = None


class Judge:
    """A ruling of None is a judgement that failed."""

    version: int = _PROMPT["version"]

    def __init__(self, writer: Writer, scorer: Scorer | None = None) -> None:
        self.name = writer.name
        self.quantisation = scorer.quantisation if scorer else None
        self._writer = writer
        self._scorer = scorer

    def rate_turn(
        self, rubric: Rubric, problem: Problem, talk: Talk, action: str | None = None
    ) -> Ruling | None:
        """Judges the last reply of `talk`."""
        if (rubric.shows == "action" and not action) or not talk[-1][1]:
            return None
        question = _YES_OR_NO["questions"][rubric.key]
        ask = _YES_OR_NO["ask"].format(question=question["ask"].format(action=action))
        options = {word: int(word == question["good"]) for word in ("Yes", "No")}
        try:
            prompt = Prompt(_messages(problem, talk, ask), _YES_OR_NO["opening"])
            return self._choose(prompt, options)
        except TooLong:
            return None

    def rate_dialogue(self, rubric: Rubric, problem: Problem, talk: Talk) -> Ruling | None:
        """The model first quotes its evidence, and gives no score unless the teacher said that."""
        question = " ".join(filter(None, [rubric.question, rubric.note]))
        ask = _ONE_TO_FIVE["ask"].format(name=rubric.name, question=question)
        messages = _messages(problem, talk, ask)
        replies = [teacher for _, teacher in talk if teacher and teacher.strip()]
        try:
            if not replies or not (quote := self._quote(messages, replies)):
                return None
            opening = _ONE_TO_FIVE["opening"] + quote + _ONE_TO_FIVE["after_quote"]
            options = {str(value): value for value in rubric.levels}
            ruling = self._choose(Prompt(messages, opening), options)
        except TooLong:
            return None
        return ruling._replace(quote=quote) if ruling else None

    def _quote(self, messages: list[Message], replies: Sequence[str]) -> str | None:
        opening, text = _ONE_TO_FIVE["opening"], "".join(replies)
        # A character of three bytes may take three tokens.
        length = QUOTE_TOKENS * len(text.encode(errors="replace")) // len(text)
        for begun, temperature in self._tries(Prompt(messages, opening), replies):
            sampling = Sampling(length, ('"', "\n"), temperature)
            written = self._writer.generate(Prompt(messages, opening + begun), sampling)
            quote = (begun + written).strip('"“”\n \ufffd')
            if is_quotation(quote, replies):
                return quote
        return None

    def _tries(self, prompt: Prompt, replies: Sequence[str]) -> Iterator[tuple[str, float]]:
        """How each quotation is begun for the model, and its temperature.

        The second starts with the first words of the reply that the model was nearest to quoting.
        """
        yield "", 0.0
        if (scorer := self._scorer) is None:
            yield "", 0.7
        else:
            starts = dict.fromkeys(_START.findall(each)[0] for each in replies)
            yield max(starts, key=lambda start: np.mean(scorer.score(prompt, start))), 0.0

    def _choose(self, prompt: Prompt, options: dict[str, int]) -> Ruling | None:
        if self._scorer is None:
            written = self._writer.generate(prompt, Sampling(6))
            first = re.match(r"[\s*\"'(\[]*(\d+(?:[.,-]\d+)?|\w+)", written)
            value = options.get(first[1].capitalize()) if first else None
            return None if value is None else Ruling(value)
        chances = np.exp([sum(self._scorer.score(prompt, f" {option}")) for option in options])
        if not chances.sum() >= LEAST_CHANCE:
            return None
        values = list(options.values())
        return Ruling(values[chances.argmax()], float(np.average(values, weights=chances)))


def is_quotation(quote: str, replies: Sequence[str]) -> bool:
    """Whether one reply has these words in this order. The last may have been cut short."""
    quoted = words(quote)
    return bool(quoted) and any(
        quoted == said
        or (len(quoted) >= SHORTEST_QUOTE and f" {' '.join(quoted)}" in f" {' '.join(said)}")
        for said in map(words, replies)
    )


def _messages(problem: Problem, talk: Talk, ask: str) -> list[Message]:
    lesson = _PROMPT["problem"].format(problem=problem.statement)
    if problem.answer:
        lesson += _PROMPT["key"].format(answer=problem.answer)
    for pair in talk:
        for speaker, text in zip(("student", "teacher"), pair, strict=True):
            if text:  # On one line, so that nobody can write the other's part.
                lesson += _PROMPT[speaker].format(text=" ".join(text.split()))
    return [Message("system", _RUBRICS), Message("user", lesson + ask)]


def _rubrics() -> str:
    judgements = [
        _PROMPT["judgement"].format(name=each.name, good=each.levels[1], bad=each.levels[0])
        for each in TURN_RUBRICS.values()
    ]
    scales = []
    for each in DIALOGUE_RUBRICS.values():
        levels = (_PROMPT["level"].format(value=v, meaning=m) for v, m in each.levels.items())
        scales.append(_PROMPT["scale"].format(name=each.name, levels=" ".join(levels)))
    return _PROMPT["system"].format(judgements="\n".join(judgements), scales="\n".join(scales))


_RUBRICS = _rubrics()
