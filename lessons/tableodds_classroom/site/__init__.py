"""The course as a static JupyterLite site, which needs a browser and nothing else."""
