"""The private viewer: one site, served on loopback or written to a folder."""
