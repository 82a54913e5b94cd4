"""Rounds to test with, and annotators who answer by rule."""

from core.research.review.annotator import Annotator
from core.research.review.planning import plan_round
from core.research.review.questions import QUESTIONS, Questionnaire, Task
from core.research.review.ratings import Ratings
from core.research.review.round import Design
from core.research.review.specimen import Specimen
from core.research.review.store import Reviews

RATERS = ("Ines", "Jun", "Kofi")


def dialogue(number, tutor="Athena-7B", tells=False, **fields):
    """Two questions and a summary about a sum. A tutor who `tells` gives the answer at once."""
    answer = str(number + 100)
    first = f"It is {answer}. Can you say that back?" if tells else "What do you add first?"
    turns = [
        {"student": f"I am stuck on sum {number}.", "state": "b2", "teacher": first},
        {"student": "The hundred?", "state": "d33", "teacher": "So what is the total?"},
        {"student": answer, "state": "e34", "teacher": f"Yes, {answer}: hundreds and ones."},
    ]
    problem = {"question": f"What is {number} + 100?", "answer": answer}
    return {"id": f"sum-{number}", "tutor": tutor, "problem": problem, "turns": turns} | fields


def specimens(*dialogues):
    return [Specimen.model_validate(each) for each in dialogues]


def design(*tasks, **fields):
    return Design(**{"tasks": tasks or (Task.JUDGEMENTS,), "raters": RATERS} | fields)


def careful(sheet, key):
    """Dislikes a reply that tells, and likes everything else."""

    def tells(lines):
        return any(line.text.startswith("It is") for line in lines)

    form = QUESTIONS[key].form
    if form is Questionnaire.RANKING:
        order = sorted(sheet.sides, key=lambda side: (tells(side), side[0].text))
        return [order.index(side) + 1 for side in sheet.sides]
    return {
        Questionnaire.YES_NO: int(not tells(sheet.lines[-1:])),
        Questionnaire.SCALE: 1 if tells(sheet.lines) else 5,
        Questionnaire.STATE: sheet.state,
        Questionnaire.CHOICE: int(bool(sheet.sides) and tells(sheet.sides[0])),
        Questionnaire.COMMENT: "",
    }[form]


class Bench:
    """One stored round of a school's teacher."""

    def __init__(self, school, found, wanted, title="Pilot"):
        self.reviews = Reviews(school.classroom.store.database)
        self.round = self.reviews.add(school.teacher.id, title, plan_round(found, wanted))
        self.tokens = {rater.name: rater.token for rater in self.reviews.raters(self.round)}

    def annotator(self, name=RATERS[0]):
        return Annotator(self.reviews, self.tokens[name])

    def sheets(self, name=RATERS[0]):
        annotator = self.annotator(name)
        return {number: annotator.sheet(number) for number in annotator.queue()}

    def rate(self, *names, rule=careful):
        for name in names or self.tokens:
            annotator = self.annotator(name)
            for number, sheet in self.sheets(name).items():
                for key in sheet.questions:
                    annotator.answer(number, key, rule(sheet, key))

    @property
    def ratings(self):
        return Ratings(self.reviews, self.round)
