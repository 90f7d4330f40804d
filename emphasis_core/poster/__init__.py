"""An Emphasis and a Design in, one Scene out, which the painters turn into PNG, JPEG, PDF or SVG."""
