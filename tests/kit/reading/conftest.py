import pytest

from tableodds import Chain


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "é chain.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Chain.read(path, **options)

    return read
