"""All that Meno holds of each student beside their lessons: skills, unaided answers and groups."""

from collections import Counter
from collections.abc import Collection, Iterator
from datetime import date

from core.classroom.learning.histories import Histories
from core.domain.people import Student
from core.learning.answers import UnaidedAnswer
from core.learning.history import LearningHistory
from core.learning.mastery import Help
from core.learning.remarks import ChildRemark
from core.problems.bank import starter_bank
from core.records.export import Fields, Hide, LeftOut, Purpose
from core.records.pseudonyms import Pseudonyms
from core.safety.phrases import screen
from core.store.problems import Bank
from core.store.store import Store
from core.store.upkeep.records import pseudonym, pseudonym_key, real_students


class LearningExport:
    """Gives the students one at a time, and counts what it has left out."""

    def __init__(self, store: Store, purpose: Purpose) -> None:
        self.left_out: Counter[LeftOut] = Counter()
        self.without_consent = 0
        self._store = store
        self._purpose = purpose
        self._is_named = purpose is Purpose.SCHOOL
        self._histories = Histories(store, Bank(store.database, starter_bank()))

    def students(
        self, class_ids: Collection[int] = (), since: date = date.min, until: date = date.max
    ) -> Iterator[Fields]:
        """The dates narrow the answers and remarks. Mastery is as it stands."""
        for student in real_students(self._store.database):
            if student.class_id is None or (class_ids and student.class_id not in class_ids):
                continue
            if self._purpose is Purpose.RESEARCH and not student.consent:
                self.left_out[LeftOut.NO_CONSENT] += 1
                continue
            self.without_consent += not (self._is_named or student.consent)
            history, names = self._histories.of(student), Pseudonyms(self._store, student.class_id)
            answers = [e for e in history.answers if e.text and since <= _day(e.at) <= until]
            remarks = [e for e in history.remarks if since <= _day(e.at) <= until]
            unread = {each.id for each in self._store.answers.unread(student.id)}
            withheld = {
                each.id
                for each in answers
                if not self._is_named
                and (each.private or each.id in unread or screen(each.text or ""))
            }
            self.left_out.update([LeftOut.DISCLOSURE] * len(withheld))
            yield self._about(student) | {
                "skills": _list_skills(history),
                "answers": [self._answer(e, names) for e in answers if e.id not in withheld],
                "remarks": [
                    self._remark(each, names)
                    for each in remarks
                    if each.key.answer_id not in withheld
                    and (self._is_named or not screen(each.words))
                ],
            }

    def _about(self, student: Student) -> Fields:
        store = self._store
        its_class = store.classes.get(student.class_id)
        assert its_class is not None
        arms = {p.id: store.pilots.arm(p.id, student.id) for p in store.pilots.of(its_class.id)}
        groups = [{"pilot": pilot, "group": arm} for pilot, arm in arms.items() if arm]
        if self._is_named:
            return {"student": student.name, "class": its_class.name, "groups": groups}
        key = pseudonym_key(store.database)
        return {
            "student": pseudonym(key, "student", student.id),
            "class": pseudonym(key, "class", its_class.id),
            "groups": groups,
        }

    def _answer(self, answer: UnaidedAnswer, names: Pseudonyms) -> Fields:
        text = answer.text or ""
        hide: Hide = str if self._is_named else names.of_answer(answer.problem, text)
        return {
            "day": _day(answer.at).isoformat(),
            "occasion": answer.occasion,
            "pilot": answer.pilot_id,
            "skills": answer.problem.skills,
            "question": hide(answer.problem.statement),
            "key": hide(answer.problem.answer or ""),
            "answer": hide(text),
            "verdict": answer.verdict,
            "teachers_verdict": answer.teachers_verdict,
        }

    def _remark(self, remark: ChildRemark, names: Pseudonyms) -> Fields:
        lesson = self._store.lessons.get(remark.lesson_id) if remark.lesson_id else None
        hider = names.of(lesson) if lesson else names.of_answer(remark.problem, remark.words)
        hide: Hide = str if self._is_named else hider
        return {
            "day": _day(remark.at).isoformat(),
            "kind": remark.key.kind,
            "skills": remark.skills,
            "words": hide(remark.words),
            "belief": remark.belief and hide(remark.belief),
            "struck": remark.struck,
        }


def _list_skills(history: LearningHistory) -> list[Fields]:
    rulings = {each.skill: each.right for each in history.observations if each.help is Help.RULING}
    return [
        {
            "skill": skill,
            "level": mastery.level,
            "chance": round(mastery.chance, 3),
            "unaided": mastery.unaided,
            "unaided_right": mastery.unaided_right,
            "helped": mastery.helped,
            "ruled_secure": rulings.get(skill),
        }
        for skill, mastery in history.skills.items()
    ]


def _day(moment: float) -> date:
    return date.fromtimestamp(moment)
