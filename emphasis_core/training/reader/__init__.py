"""Labelled flyer texts in, the model that `reading` runs out."""
