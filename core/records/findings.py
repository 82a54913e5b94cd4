"""What a class's lessons have in common: wrong ideas, hard questions and revealing replies."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import mode
from typing import NamedTuple

from core.domain.people import Student
from core.problems.problem import Problem
from core.records.work import GivenAnswer, ScoredReply, Work
from core.text.words import normalised

SHARED_BY = 2
"""Students. One child's slip is not the class's misconception, unless the plan foresaw it."""

Heard = list[tuple[Work, GivenAnswer]]


class Quote(NamedTuple):
    student: Student
    text: str


class WrongIdea(NamedTuple):
    problem: Problem
    answer: str
    belief: str | None
    """What the lesson plan says lies behind that answer."""
    students: list[Student]
    quotes: list[Quote]


class HardQuestion(NamedTuple):
    problem: Problem
    question: str
    stage: str
    asked: int
    """How many students tried it."""
    students: list[Student]
    """Those who got it wrong or did not know, at least once."""
    quotes: list[Quote]


class Reveal(NamedTuple):
    work: Work
    reply: ScoredReply


def wrong_ideas(work: Iterable[Work]) -> list[WrongIdea]:
    """Wrong answers to a problem itself, the most widely held first."""
    groups: defaultdict[tuple[str | None, str], Heard] = defaultdict(list)
    for each, answer in _to_set_problems(work):
        if (answer.is_wrong or answer.picked) and (wrong := _wrong_answer(each, answer)):
            groups[each.problem_id, normalised(wrong).rstrip(".!? ")].append((each, answer))
    ideas = []
    for (_, wrong), heard in groups.items():
        (latest, answer), students = heard[-1], _students(heard)
        assert latest.problem
        picked = next(filter(None, (said.picked for _, said in heard)), None)
        if picked or len(students) >= SHARED_BY:
            belief = _belief(latest.problem, picked or wrong)
            ideas.append(
                WrongIdea(latest.problem, picked or answer.text, belief, students, _quotes(heard))
            )
    return sorted(ideas, key=lambda idea: -len(idea.students))


def hard_questions(work: Iterable[Work]) -> list[HardQuestion]:
    """The questions that most students missed."""
    groups: defaultdict[tuple[str | None, str | None], Heard] = defaultdict(list)
    for each, answer in _to_set_problems(work):
        if answer.counts:
            groups[each.problem_id, answer.question].append((each, answer))
    found = []
    for (_, question), heard in groups.items():
        if missed := [(each, answer) for each, answer in heard if answer.missed]:
            problem, stages = heard[-1][0].problem, [answer.stage for _, answer in missed]
            assert problem
            stage, asked = mode(sorted(stages)), len(_students(heard))
            question = question or problem.question
            found.append(
                HardQuestion(problem, question, stage, asked, _students(missed), _quotes(missed))
            )
    return sorted(found, key=lambda hard: (-len(hard.students), hard.asked))


def reveals(work: Iterable[Work]) -> list[Reveal]:
    """The replies that gave most away first. One that went to several students is listed once."""
    distinct: dict[str, Reveal] = {}
    for each in work:
        for reply in each.replies if each.quotable else ():
            if (
                known := distinct.get(reply.text)
            ) is None or reply.give_away > known.reply.give_away:
                distinct[reply.text] = Reveal(each, reply)
    return sorted(distinct.values(), key=lambda reveal: -reveal.reply.give_away)


def _to_set_problems(work: Iterable[Work]) -> Iterator[tuple[Work, GivenAnswer]]:
    return ((each, answer) for each in work if each.problem_id for answer in each.answers)


def _wrong_answer(work: Work, answer: GivenAnswer) -> str | None:
    """A problem with no options or plan has no list of wrong answers, so the words stand in."""
    unlisted = answer.text if answer.question is None and work.quotable else None
    return answer.picked or unlisted


def _belief(problem: Problem, wrong: str) -> str | None:
    known = problem.plan.misconceptions if problem.plan else ()
    return next(
        (each.belief for each in known if normalised(each.answer) == normalised(wrong)), None
    )


def _students(heard: Heard) -> list[Student]:
    return by_name({work.student.id: work.student for work, _ in heard}.values())


def _quotes(heard: Heard) -> list[Quote]:
    """One from each student and none twice. Long attempts come first, as they give a reason."""
    quotes: dict[int, Quote] = {}
    seen: set[str] = set()
    for work, said in sorted(heard, key=lambda each: (not each[1].is_wrong, -len(each[1].text))):
        if work.quotable and work.student.id not in quotes and normalised(said.text) not in seen:
            quotes[work.student.id] = Quote(work.student, said.text)
            seen.add(normalised(said.text))
    return list(quotes.values())


def by_name(students: Iterable[Student]) -> list[Student]:
    return sorted(students, key=lambda student: normalised(student.name))
