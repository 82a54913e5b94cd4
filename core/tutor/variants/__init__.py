"""The same problem on other numbers, for worked examples, practice and checks."""
