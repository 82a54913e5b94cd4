-- The consultant's reading of each message, and a student's question that the reply put off.
ALTER TABLE replies ADD COLUMN reasoning TEXT;
ALTER TABLE replies ADD COLUMN mistake TEXT;
ALTER TABLE replies ADD COLUMN belief TEXT;
ALTER TABLE replies ADD COLUMN question TEXT;
ALTER TABLE replies ADD COLUMN waiting TEXT;

-- Plans that nobody approved were drafted without today's checks. Each is kept until it is replaced.
UPDATE problems SET status = 'waiting', trouble = NULL
WHERE json_extract(problem, '$.plan.drafted_by') IS NOT NULL;
DELETE FROM drafted_problems;
