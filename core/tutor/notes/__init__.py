"""The teaching notes in `assets/notes/`: one for each idea of school maths and science.

A small model cannot check its own science. So cases, definitions and answers come from here.
"""
