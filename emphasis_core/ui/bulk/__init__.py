"""The Bulk page: upload a table, see how it was read, and download its posters."""
