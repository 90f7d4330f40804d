"""A Document and its scores in, the words to emphasise and their heatmap out."""
