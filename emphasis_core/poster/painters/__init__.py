"""A Scene in, a file out. Painters never wrap or fit, so every format shows the same poster."""
