"""The reports and the notice as HTML. The dashboard and the printed page show the same."""

from datetime import date
from urllib.parse import urlencode

from core import assets
from core.domain.outcome import Outcome
from core.records import findings
from core.records.reports import Report, Scope
from ui.teacher.markup import html
from ui.teacher.records.wording import TERMS, mark_of, name_of, subject_of

PREFIX = "/teacher/records"
PROBLEMS_ACROSS = 6
"""As many as fit on upright paper."""


def class_html(report: Report) -> str:
    columns = report.columns
    starts = range(0, len(columns), PROBLEMS_ACROSS)
    return _html(
        "class",
        report,
        grids=[columns[start : start + PROBLEMS_ACROSS] for start in starts],
        hard=findings.hard_questions(report.work),
        reveals=findings.reveals(report.work),
    )


def student_html(report: Report, conversations: bool = False) -> str:
    return _html("student", report, student=report.students[0], conversations=conversations)


def notice_html(language: str, teacher: str, days: int | None, remote: bool) -> str:
    """`remote` says that the model runs on another server, to which messages are sent."""
    words = assets.load(f"wording/notice/{language}")
    return html(
        "records/notice", words=words, language=language, teacher=teacher, days=days, remote=remote
    )


def paper(title: str, body: str) -> str:
    """A page of its own, since Streamlit's frame cuts a printout off at the screen's height."""
    return html("records/paper", title=title, body=body)


def address(path: str, scope: Scope | None = None, **more: object) -> str:
    query = {name: v for name, v in ((scope._asdict() if scope else {}) | more).items() if v}
    return f"{PREFIX}/{path}?{urlencode(query)}".removesuffix("?")


def _day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def _html(template: str, report: Report, **values: object) -> str:
    return html(
        f"records/{template}",
        report=report,
        ideas=findings.wrong_ideas(report.work),
        TERMS=TERMS,
        Outcome=Outcome,
        day=_day,
        mark_of=mark_of,
        name_of=name_of,
        subject_of=subject_of,
        **values,
    )
