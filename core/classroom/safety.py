"""What happens when a child tells of harm. None of it waits for a model, a queue or an approval."""

from core.classroom.typed import checked_message, is_blank
from core.domain.alerts import Reason
from core.domain.lesson import Lesson
from core.errors import Refusal
from core.store.store import Store
from core.text.wording import LANGUAGES, wording
from core.tutor.interruptions import language_for, referral, set_aside

MAX_DISCLOSURE = 10_000
"""Characters. A child who has written a lot about this is not asked to shorten it."""


def safety_text(store: Store, language: str) -> str:
    language = language if language in LANGUAGES else "en"
    return store.database.setting(f"safety_text_{language}") or wording(language)["safety"]


def set_safety_text(store: Store, language: str, text: str) -> None:
    """A blank one brings Meno's own back."""
    if language not in LANGUAGES:
        raise Refusal(f"Meno teaches in {', '.join(LANGUAGES.values())}.")
    text = "" if is_blank(text) else checked_message(text)
    store.database.set_setting(f"safety_text_{language}", text)


def refer(store: Store, lesson: Lesson, sender_id: str, text: str, concern: str) -> None:
    """Stores the disclosure, the school's reply and the alert, all or none."""
    dialogue = lesson.dialogue
    words = safety_text(store, language_for(dialogue, text))
    with store.database.writing():
        for earlier in lesson.waiting:
            store.replies.save(earlier.id, set_aside(dialogue, earlier.text))
        message_id = store.replies.add_message(dialogue.id, sender_id, text)
        store.replies.save(message_id, referral(dialogue, text, concern, words))
        store.alerts.add(Reason.SAFETY, lesson.student.id, dialogue.id, message_id)
