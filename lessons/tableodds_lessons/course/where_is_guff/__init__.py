"""Where is Guff? Bayes's rule."""
