"""Scenes as the pages of a tagged vector PDF, each at its true size."""

from emphasis_core.poster.painters.pdf.document import CREATOR, PdfWriter, to_pdf

__all__ = ["CREATOR", "PdfWriter", "to_pdf"]
