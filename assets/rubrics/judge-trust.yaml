# How each judge model agreed with people. `python -m benchmarks.judge --record` writes this file.
[]
