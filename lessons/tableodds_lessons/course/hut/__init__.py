"""How long until a hut? Waiting times and their mean."""
