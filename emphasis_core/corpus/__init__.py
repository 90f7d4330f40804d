"""The labelled texts of SemEval-2020 Task 10: their format, and where they come from."""
