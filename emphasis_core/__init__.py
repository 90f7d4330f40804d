"""Emphasis Studio: find the words that matter in a short text, and set them as a poster."""
