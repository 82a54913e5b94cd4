-- What a teacher has typed into a form and not saved yet.
CREATE TABLE unsaved_forms (
    teacher_id INTEGER NOT NULL REFERENCES teachers (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    subject TEXT NOT NULL, -- JSON: the problem or assignment as it was when the form was opened
    typed TEXT NOT NULL, -- JSON: the boxes that differ from that
    PRIMARY KEY (teacher_id, name)
);
