"""Scenes as the pages of a tagged vector PDF, each at its true size."""

from emphasis_core.poster.painters.pdf.document import to_pdf

__all__ = ["to_pdf"]
