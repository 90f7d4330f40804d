"""What users keep: drafts, design files and share links, in every released version."""
