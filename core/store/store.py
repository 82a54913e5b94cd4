"""The classroom's tables. Nothing here asks who wants them: `TeacherAccess` does."""

from pathlib import Path

from core.store.alerts import Alerts
from core.store.classes import Assignments, Classes
from core.store.database import Database
from core.store.learning.answers import UnaidedAnswers
from core.store.learning.corrections import Corrections
from core.store.learning.pilots import Pilots
from core.store.lessons import Lessons
from core.store.replies import Replies
from core.store.students import Students
from core.store.teachers import Forms, Teachers
from core.store.unread import Unread


class Store:
    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)
        self.teachers = Teachers(self.database)
        self.classes = Classes(self.database)
        self.assignments = Assignments(self.database)
        self.students = Students(self.database)
        self.lessons = Lessons(self.database)
        self.replies = Replies(self.database)
        self.alerts = Alerts(self.database)
        self.forms = Forms(self.database)
        self.unread = Unread(self.database)
        self.answers = UnaidedAnswers(self.database)
        self.corrections = Corrections(self.database)
        self.pilots = Pilots(self.database)
