"""A gettext catalogue for each language, and what is made of it for pages and paper."""
