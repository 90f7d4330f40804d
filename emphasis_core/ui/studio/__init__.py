"""The studio page, a module for each part of it."""
