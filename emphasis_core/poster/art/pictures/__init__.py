"""The bundled pictures and icons, and drawing them in a poster's inks."""

from emphasis_core.poster.art.pictures.drawing import Mode, draw_icon, draw_picture, picture_svg
from emphasis_core.poster.art.pictures.library import PictureInfo, pictures

__all__ = ["Mode", "PictureInfo", "draw_icon", "draw_picture", "picture_svg", "pictures"]
