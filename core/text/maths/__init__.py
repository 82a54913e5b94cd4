"""Maths as children and teachers write it: found in prose, parsed by a grammar, and never run."""
