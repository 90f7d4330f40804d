"""A table of texts in, many posters out."""
