-- Set on the earlier lesson that a student has gone back to, until they open another.
ALTER TABLE dialogues ADD COLUMN reopened_at REAL;
CREATE INDEX dialogues_reopened ON dialogues (student_id) WHERE reopened_at IS NOT NULL;
CREATE TRIGGER dialogue_version_dialogues_reopen AFTER UPDATE OF reopened_at ON dialogues
BEGIN UPDATE dialogues SET version = version + 1 WHERE id = NEW.id; END;

-- The teacher wrote it themselves, so the student's next message may answer it.
ALTER TABLE notes ADD COLUMN personal INTEGER NOT NULL DEFAULT 0;
