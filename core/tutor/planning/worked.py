"""A worked solution is already a ladder: each sum on the way to the answer is a step."""

import re
from dataclasses import dataclass

from core.problems.problem import Problem
from core.text.arithmetic import value_of
from core.text.quantities import number_of, numbers_in
from core.text.wording import wording
from core.text.words import content_words, sentences
from core.tutor.reading.workings import shown_as_sum

_SUM = re.compile(
    r"(?P<sum>[$(]{0,3}\.?\d[\d$.,%()+\-−*x×/÷ ]{1,60}?)"
    r" ?= ?\$?(?P<result>\.?\d(?:[\d,.]{0,20}\d)?)"
)
GAP = "___"
ENOUGH_WORDS = 2
LONGEST_GAP_LINE = 140


@dataclass(frozen=True)
class WorkedLine:
    line: str
    sum: str
    result: str
    gapped: str
    """The line without its sum or result."""

    def questions(self, drafted: str, problem: Problem) -> list[str]:
        """Ways to ask for the result, best first. The last is the bare sum."""
        language, words = problem.language, wording(problem.language)
        own, asked = content_words(self.gapped, language), content_words(drafted, language)
        questions, result = [], number_of(self.result, language)
        # The model's wording must come from this line, or the result may not answer it.
        if (
            len(asked - own - content_words(problem.question, language)) <= 1
            and len(asked & own) >= ENOUGH_WORDS
            and result not in numbers_in(drafted, language)
        ):
            questions.append(drafted)
        plain = "=" not in self.gapped and len(self.gapped) <= LONGEST_GAP_LINE
        if plain and len(own) >= ENOUGH_WORDS and result not in numbers_in(self.gapped, language):
            questions.append(words["gap_question"].format(line=self.gapped.rstrip(".。")))
        return [*questions, words["sum_question"].format(sum=shown_as_sum(self.sum))]


def worked_lines(problem: Problem) -> list[WorkedLine]:
    """The solution's lines that end on a true sum, other than those that reach the answer."""
    final = number_of(problem.answer or "", problem.language)
    lines = []
    for line in sentences(problem.solution or ""):
        for found in list(_SUM.finditer(line))[-1:]:
            result = number_of(found["result"], problem.language)
            if result not in (None, final) and value_of(found["sum"]) == result:
                gapped = line[: found.start()] + GAP + line[found.end() :]
                lines.append(WorkedLine(line, found["sum"], found["result"], gapped))
    return lines
