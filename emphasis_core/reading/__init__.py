"""A text in, its Document out."""
