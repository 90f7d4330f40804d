"""Files in and out: folders, names, encodings and safe writing."""
