"""The queue of messages that the safety reader has yet to read. A full disk does not stop it."""

from contextlib import suppress

from core.domain.lesson import Incoming
from core.errors import StorageError
from core.store.database import Database

_REMOVE = "DELETE FROM unread_messages WHERE lesson_id = ? AND sender_id = ? AND text = ?"


class Unread:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved = database.unsaved

    def add(self, message: Incoming) -> None:
        if message in self._unsaved.read or message in self.of(message.lesson_id):
            return
        # A lesson that has been deleted meanwhile gets no row.
        sql = "INSERT INTO unread_messages SELECT id, ?, ?, ? FROM dialogues WHERE id = ?"
        try:
            self._database.change(
                sql, message.sender_id, message.text, message.question, message.lesson_id
            )
        except StorageError:
            self._unsaved.unread.append(message)

    def of(self, lesson_id: str) -> list[Incoming]:
        sql = "SELECT * FROM unread_messages WHERE lesson_id = ? ORDER BY rowid"
        stored = [Incoming(**row) for row in self._database.rows(sql, lesson_id)]
        in_memory = [each for each in self._unsaved.unread.copy() if each.lesson_id == lesson_id]
        return [each for each in stored + in_memory if each not in self._unsaved.read]

    def lessons(self) -> list[str]:
        rows = self._database.rows("SELECT DISTINCT lesson_id FROM unread_messages")
        return [row["lesson_id"] for row in rows]

    def remove(self, message: Incoming) -> None:
        """While the disk is full it is remembered, since the page sends it again and again."""
        self._unsaved.read.add(message)
        with suppress(ValueError):
            self._unsaved.unread.remove(message)
        with suppress(StorageError):
            self.strike_off()

    def strike_off(self) -> None:
        """Deletes the words of what has been read."""
        for message in self._unsaved.read.copy():
            self._database.change(_REMOVE, message.lesson_id, message.sender_id, message.text)
            if self._database.trouble is None:
                self._unsaved.read.discard(message)
