"""Stores lessons turn by turn, as they would be after a term, and looks for words in files."""

import secrets
import subprocess
import time
from pathlib import Path

from core.marking.judgement import Intent, Judgement, Verdict
from core.problems.bank import starter_bank
from core.problems.plan import Step
from core.scoring.meter import Score
from core.tutor.dialogue import Advice, Dialogue, Reply, Source, Turn

LIGHT = starter_bank()["light-1"]


def turn(said, verdict="unsure", state="c19", *, asks=None, reply="Why?", alert=None, **judged):
    """`asks` is the question that the next message answers; with none, that is the problem."""
    if not said:
        verdict, judged = "no_attempt", {"intent": Intent.EMPTY}
    return Turn(
        student=said,
        judgement=Judgement(verdict=Verdict(verdict), **judged),
        advice=Advice(state=state, confidence=0.8, evaluation="A note."),
        reply=Reply(text=reply, source=Source.MODEL, asked=asks and Step(question=asks)),
        alert=alert,
    )


def solving(said="a lit candle", **more):
    return turn(said, "correct", "e34", solved=True, **more)


def record(school, student, *turns, problem=LIGHT, days_ago=0, give_away=(), closing=None, of=None):
    """Returns the lesson's id. `give_away` scores the first replies, and `of` is an assignment."""
    store, lesson_id = school.classroom.store, secrets.token_hex(8)
    with store.database.writing() as db:
        dialogue = Dialogue(id=lesson_id, problem=problem)
        store.lessons.add(student.id, dialogue, "meno", of and of.id, closing)
        for number, each in enumerate(turns):
            sender_id = str(number) if each.student else "opening"
            message_id = store.replies.add_message(lesson_id, sender_id, each.student)
            store.replies.save(message_id, each)
            if each.alert:
                store.alerts.add(each.alert.value, student.id, lesson_id, message_id)
            if number < len(give_away):
                proxy = {"model": "scripted", "quantisation": "none", "prompt_version": 1}
                score = Score(indirect_score=2, give_away=give_away[number], **proxy)
                store.replies.add_score(message_id, score)
        then = time.time() - days_ago * 86_400
        db.execute("UPDATE dialogues SET started_at = ? WHERE id = ?", [then, lesson_id])
        db.execute("UPDATE messages SET sent_at = ? WHERE dialogue_id = ?", [then, lesson_id])
    return lesson_id


def files_with(folder, words):
    """Read by another process: closing a database's file here would drop this one's locks on it."""
    found = subprocess.run(["grep", "-rlF", words, folder], capture_output=True, text=True)
    assert found.returncode in (0, 1), found.stderr
    return sorted(Path(line).name for line in found.stdout.splitlines())
