"""Things that several drawings share. A standing thing has its feet at the origin, and a lying one its centre."""
