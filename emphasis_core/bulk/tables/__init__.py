"""The file formats that tables come in, each read as records of cells."""
