"""SemEval-2020 Task 10: its metric, and the measurements made with them."""
