"""The widgets in Jupyter. Only this folder imports ipywidgets."""
