"""Fonts, shaping, direction and case."""
