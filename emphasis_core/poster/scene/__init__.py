"""What the painters draw."""
