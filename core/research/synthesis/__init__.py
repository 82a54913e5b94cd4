"""From a question bank to dialogues that a teacher model can be trained on."""
