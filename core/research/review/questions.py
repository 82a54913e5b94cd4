"""What an annotator can be asked, and the tasks that a coordinator chooses among."""

from enum import StrEnum

from core import assets
from core.research.evaluation.judging.rubrics import DIALOGUE_RUBRICS, TURN_RUBRICS, Rubric
from core.tutor.socrule import STATES

Value = int | float | str | list[int] | list[float]
"""1 for yes and 0 for no; 1 to 5; a state's code; each candidate's rank; a side; or a comment."""

TIE = 2
"""The preference for neither side. The sides are 0 and 1."""
MAX_COMMENT = 4_000


class Task(StrEnum):
    JUDGEMENTS = "judgements"
    STATE = "state"
    SCALES = "scales"
    RANKING = "ranking"
    COMPARISON = "comparison"


class Questionnaire(StrEnum):
    YES_NO = "yes_no"
    SCALE = "scale"
    STATE = "state"
    RANKING = "ranking"
    CHOICE = "choice"
    COMMENT = "comment"


TASK_OF = {
    Questionnaire.YES_NO: Task.JUDGEMENTS,
    Questionnaire.STATE: Task.STATE,
    Questionnaire.SCALE: Task.SCALES,
    Questionnaire.RANKING: Task.RANKING,
    Questionnaire.CHOICE: Task.COMPARISON,
}


class ReviewQuestion(Rubric):
    form: Questionnaire

    @property
    def ordered(self) -> bool:
        """Whether two answers can be nearly the same."""
        return self.form in (Questionnaire.SCALE, Questionnaire.RANKING)

    def accepts(self, value: object, candidates: int = 0) -> bool:
        if self.form is Questionnaire.COMMENT:
            return isinstance(value, str) and len(value) <= MAX_COMMENT
        if self.form is Questionnaire.STATE:
            return isinstance(value, str) and value in STATES
        if self.form is Questionnaire.RANKING:
            return isinstance(value, list) and sorted(value) == list(range(1, candidates + 1))
        return type(value) is int and value in self.levels


_FILE = assets.load("rubrics/review")
PACE = _FILE["pace"]
QUESTIONS = {
    **{
        key: ReviewQuestion(form=Questionnaire.YES_NO, **dict(each))
        for key, each in TURN_RUBRICS.items()
    },
    **{
        key: ReviewQuestion(form=Questionnaire.SCALE, **dict(each))
        for key, each in DIALOGUE_RUBRICS.items()
    },
    **{key: ReviewQuestion(key=key, **row) for key, row in _FILE["questions"].items()},
}
RATED = {key: each for key, each in QUESTIONS.items() if each.form is not Questionnaire.COMMENT}
"""The questions that must be answered, and on which people can agree."""
