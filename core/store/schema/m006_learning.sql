-- Mastery is not stored: it is worked out from lessons, unaided answers and the teacher's rulings.

CREATE TABLE pilots (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    other_class_id INTEGER REFERENCES classes (id) ON DELETE SET NULL, -- the comparison class
    phase TEXT NOT NULL,
    terms TEXT NOT NULL -- JSON: its title, seed, check questions, practice problems and dates
);

CREATE TABLE pilot_members (
    pilot_id INTEGER NOT NULL REFERENCES pilots (id) ON DELETE CASCADE,
    student_id INTEGER NOT NULL REFERENCES students (id) ON DELETE CASCADE,
    arm TEXT NOT NULL, -- tutor or comparison
    PRIMARY KEY (student_id, pilot_id)
);

CREATE TABLE unaided_answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    student_id INTEGER NOT NULL REFERENCES students (id) ON DELETE CASCADE,
    occasion TEXT NOT NULL, -- before, after, later or practice
    pilot_id INTEGER REFERENCES pilots (id) ON DELETE SET NULL,
    assignment_id INTEGER REFERENCES assignments (id) ON DELETE SET NULL,
    place INTEGER, -- in its check, from 0
    problem TEXT NOT NULL,
    at REAL NOT NULL, -- when it was answered, or until then when it was asked
    text TEXT,
    verdict TEXT,
    teachers_verdict TEXT,
    belief TEXT,
    unread INTEGER NOT NULL DEFAULT 0, -- by the safety reader
    private INTEGER NOT NULL DEFAULT 0, -- it may tell of harm
    on_screen INTEGER NOT NULL DEFAULT 0, -- the student's page shows it, and not their lesson
    UNIQUE (student_id, pilot_id, occasion, place)
);

-- The teacher's word on whether a student has a skill.
CREATE TABLE skill_rulings (
    student_id INTEGER NOT NULL REFERENCES students (id) ON DELETE CASCADE,
    skill TEXT NOT NULL,
    secure INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (student_id, skill)
);

-- The teacher's correction of a belief or question that Meno noted in a message or an answer.
CREATE TABLE amendments (
    student_id INTEGER NOT NULL REFERENCES students (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    message_id INTEGER REFERENCES messages (id) ON DELETE CASCADE,
    answer_id INTEGER UNIQUE REFERENCES unaided_answers (id) ON DELETE CASCADE,
    struck INTEGER NOT NULL,
    wording TEXT,
    UNIQUE (message_id, kind)
);
CREATE INDEX amendments_by_student ON amendments (student_id);

-- A row that names nobody asks only that the file be wiped.
CREATE TRIGGER unaided_answer_deleted AFTER DELETE ON unaided_answers
WHEN EXISTS (SELECT 1 FROM students WHERE id = OLD.student_id)
    AND NOT EXISTS (SELECT 1 FROM deletions WHERE NOT wiped)
BEGIN INSERT INTO deletions (wiped) VALUES (0); END;

CREATE TRIGGER student_version_unaided_answers_insert AFTER INSERT ON unaided_answers
BEGIN UPDATE students SET version = version + 1 WHERE id = NEW.student_id; END;

CREATE TRIGGER student_version_unaided_answers_update AFTER UPDATE ON unaided_answers
BEGIN UPDATE students SET version = version + 1 WHERE id = NEW.student_id; END;

CREATE TRIGGER student_version_skill_rulings_insert AFTER INSERT ON skill_rulings
BEGIN UPDATE students SET version = version + 1 WHERE id = NEW.student_id; END;

CREATE TRIGGER student_version_skill_rulings_delete AFTER DELETE ON skill_rulings
BEGIN UPDATE students SET version = version + 1 WHERE id = OLD.student_id; END;

CREATE TRIGGER student_version_pilots_update AFTER UPDATE ON pilots
BEGIN
    UPDATE students SET version = version + 1 WHERE class_id IN (NEW.class_id, NEW.other_class_id);
END;

CREATE TRIGGER student_version_pilots_delete AFTER DELETE ON pilots
BEGIN
    UPDATE students SET version = version + 1 WHERE class_id IN (OLD.class_id, OLD.other_class_id);
END;
