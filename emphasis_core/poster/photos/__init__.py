"""Users' pictures: decoding, cropping, finding room for text, and keeping that text readable."""
