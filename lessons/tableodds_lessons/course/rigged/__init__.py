"""Is this deck rigged? A test by simulation, and its two errors."""
