"""Everything on a poster that is neither text nor a photo."""
