"""The problem types in `assets/problem_types/`: a lesson for each common kind of maths question.

A type has slots where its numbers go. It fits a problem whose own numbers, put in those slots, lead
to the teacher's key. So its words are checked once, and every sum in them is code's.
"""
