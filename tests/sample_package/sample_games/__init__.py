"""A package that adds to tableodds through entry points alone."""
