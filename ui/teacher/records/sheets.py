"""A report as tables. They are whole, where the page shows only the top of each list."""

from collections.abc import Callable, Iterable

from core.domain.outcome import Outcome
from core.domain.people import Student
from core.marking.judgement import Verdict
from core.records import findings
from core.records.findings import Quote
from core.records.reports import Report
from core.spreadsheet import Table
from core.tutor.socrule import STAGES
from ui.teacher.markup import WORDS
from ui.teacher.records.wording import TERMS, mark_of, name_of, subject_of

MOST_REVEALS = 100


def lessons(report: Report) -> Table:
    yield (
        *("Student", "Date", "Problem", "Outcome", "Turns", "Right answers", "Wrong or not known"),
        *("Closing question", "Closing answer", "Closing mark"),
    )
    place = {student.id: number for number, student in enumerate(report.students)}
    for work in sorted(report.work, key=lambda work: place[work.student.id]):
        closing = work.closing
        yield (
            *(_name(work.student), work.day, subject_of(work), TERMS["outcomes"][work.outcome]),
            work.turns,
            sum(answer.verdict is Verdict.CORRECT for answer in work.answers),
            sum(answer.missed for answer in work.answers),
            closing.problem.question if closing else None,
            closing.answer if closing and work.quotable else None,
            mark_of(closing) if closing else None,
        )
    for student in report.absent:
        yield (_name(student), None, None, "No lessons", *[None] * 6)


def problems(report: Report) -> Table:
    yield (
        *("Problem", "Students", *(TERMS["outcomes"][outcome] for outcome in Outcome)),
        *("Median turns to solve", "Asked the closing question", "Got it right"),
    )
    for column in report.columns:
        tally = column.tally
        yield (
            name_of(column.problem) if column.problem else TERMS["own"],
            *(len(tally.work), *map(tally.count, Outcome)),
            *(tally.usual_turns, tally.closings, tally.closings_right),
        )


def misconceptions(report: Report) -> Table:
    yield "Problem", "Wrong answer", "What may lie behind it", "Students", "Who", "Their words"
    for idea in findings.wrong_ideas(report.work):
        who = (len(idea.students), _names(idea.students), _words(idea.quotes))
        yield name_of(idea.problem), idea.answer, idea.belief, *who


def stuck(report: Report) -> Table:
    yield "Problem", "Question", "Stage", "Tried it", "Missed it", "Who", "Their words"
    for hard in findings.hard_questions(report.work):
        who = (len(hard.students), _names(hard.students), _words(hard.quotes))
        yield name_of(hard.problem), hard.question, STAGES[hard.stage].name, hard.asked, *who


def replies(report: Report) -> Table:
    yield "Student", "Date", "Problem", "Turn", "Meno's reply", "Reading", "Give-away"
    for work, reply in findings.reveals(report.work)[:MOST_REVEALS]:
        said = (reply.turn, reply.text, reply.reading, round(reply.give_away, 2))
        yield _name(work.student), work.day, subject_of(work), *said


def conversations(report: Report) -> Table:
    yield "Date", "Problem", "Turn", "Student's message", "Verdict", "Meno's reply"
    for work in report.work:
        if not work.quotable:
            yield work.day, subject_of(work), None, TERMS["withheld"], None, None
            continue
        for number, exchange in enumerate(report.lessons[work.lesson_id].exchanges, start=1):
            turn = exchange.turn
            verdict = WORDS["verdicts"][turn.judgement.verdict] if turn and turn.student else None
            reply = turn.reply.text if turn else None
            yield work.day, subject_of(work), number, exchange.text, verdict, reply


Sheets = dict[str, Callable[[Report], Table]]
OF_CLASS: Sheets = {
    each.__name__: each for each in (lessons, problems, misconceptions, stuck, replies)
}
OF_STUDENT: Sheets = {each.__name__: each for each in (lessons, misconceptions, conversations)}


def _name(student: Student) -> str:
    return student.name + " (simulated)" * student.simulated


def _names(students: Iterable[Student]) -> str:
    return ", ".join(map(_name, students))


def _words(quotes: Iterable[Quote]) -> str:
    return "\n".join(f"{quote.student.name}: {quote.text}" for quote in quotes)
