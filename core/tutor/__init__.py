"""One turn of a lesson, from the student's message to a checked reply."""
