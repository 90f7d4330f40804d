"""Recipes and labelled texts in, a saved model folder out. Only the command line imports this."""
