"""Painters draw a Scene as a file. They never wrap or fit, so every format shows the same poster."""
