"""The reply's words: feedback, an answer to the student's question, and Meno's own question."""
