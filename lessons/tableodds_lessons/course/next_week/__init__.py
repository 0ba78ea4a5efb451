"""Where will Martin be next week? The transition matrix, its powers, and periods."""
