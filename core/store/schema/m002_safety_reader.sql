-- What the safety screen made of each message: none, doubtful or clear.
ALTER TABLE messages ADD COLUMN concern TEXT NOT NULL DEFAULT 'none';
UPDATE messages SET concern = 'clear'
WHERE id IN (SELECT message_id FROM replies WHERE alert = 'safety');

-- Messages that the safety reader has yet to read, whether or not the lesson accepted them.
CREATE TABLE unread_messages (
    lesson_id TEXT NOT NULL REFERENCES dialogues (id) ON DELETE CASCADE,
    sender_id TEXT NOT NULL,
    text TEXT NOT NULL,
    question TEXT NOT NULL -- what it answers
);
CREATE INDEX unread_messages_by_lesson ON unread_messages (lesson_id);
