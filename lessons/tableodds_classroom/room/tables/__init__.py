"""Games across devices. It knows no server and no database: see ``hall``."""
