import pytest


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    """A lesson saves its work beside the notebook."""
    monkeypatch.chdir(tmp_path)
