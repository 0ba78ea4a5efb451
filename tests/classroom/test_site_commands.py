"""Building and serving. What needs the real parts is in tests/browser/site."""

import gzip
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from browser.jupyter_lab import CLASSROOM, served_site
from tableodds import InputError
from tableodds.cli import main
from tableodds_classroom.install.copying import fingerprint
from tableodds_classroom.site import building, fetching, parts, serving
from tableodds_lessons.work.zipping import zipped


def contents(folder):
    return {name: data for name, data in parts.read_folder(folder).items() if name[0] != "."}


def test_a_folder_with_other_files_is_refused_before_any_download(tmp_path, capsys):
    (tmp_path / "index.html").write_text("the school's own page")
    assert main(["site", str(tmp_path), "--cache", str(tmp_path / "cache")]) == 2
    assert "holds other files" in capsys.readouterr().err
    assert main(["site", str(tmp_path / "index.html")]) == 2
    assert "is a file" in capsys.readouterr().err
    assert contents(tmp_path) == {"index.html": b"the school's own page"}


def test_a_new_build_takes_back_only_its_own_unchanged_files(tmp_path):
    building.place(tmp_path, {"index.html": b"1", "teacher/notes.html": b"1", "old.js": b"1"})
    (tmp_path / "old.js").write_text("changed")
    (tmp_path / "mine.txt").write_text("mine")
    building.check_folder(tmp_path)
    assert building.place(tmp_path, {"index.html": b"2"}).kept == ["old.js"]
    assert contents(tmp_path) == {"index.html": b"2", "old.js": b"changed", "mine.txt": b"mine"}
    assert not (tmp_path / "teacher").exists()


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """Stand in for the place where Pyodide is published, with one part to fetch from there."""
    (tmp_path / "pins").write_text(f"{fingerprint(b'sound')}  pyodide-1.0/pyodide.mjs\n")
    (folder := tmp_path / "v1.0/full").mkdir(parents=True)
    monkeypatch.setattr(parts, "PINS", tmp_path / "pins")
    monkeypatch.setenv("PATH", "")  # so there is no npm
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv(fetching.MIRROR)
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        path = fetching.PYODIDE_URL.partition("/pyodide/")[2]
        monkeypatch.setattr(
            fetching, "PYODIDE_URL", f"http://127.0.0.1:{server.server_port}/{path}"
        )
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield folder
        server.shutdown()


def test_pyodide_comes_from_its_makers_with_no_npm(mirror, tmp_path):
    (mirror / "pyodide.mjs").write_bytes(b"sound")
    (found := parts.Parts(tmp_path / "cache")).fetch()
    assert found.read("pyodide") == {"pyodide.mjs": b"sound"}


@pytest.mark.parametrize(
    ("content", "why"), [(b"other", "not the expected file"), (None, "not found")]
)
def test_a_part_that_is_not_there_or_not_the_pinned_one_is_refused(
    mirror, tmp_path, capsys, content, why
):
    if content:
        (mirror / "pyodide.mjs").write_bytes(content)
    assert main(["site", str(tmp_path / "site"), "--cache", str(tmp_path / "cache")]) == 2
    assert why in capsys.readouterr().err
    assert (contents(tmp_path / "cache"), (tmp_path / "site").exists()) == ({}, False)


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"pyodide-1.0/pyodide.mjs": b"other", "../out.made": b""}, "lacks pyodide-1.0"),
        (None, "damaged"),
    ],
)
def test_a_file_of_parts_gives_only_what_is_pinned(mirror, tmp_path, files, why):
    (tmp_path / "parts.zip").write_bytes(zipped(files.items()) if files else b"PK\x03\x04cut")
    with pytest.raises(InputError, match=why):
        parts.Parts(tmp_path / "cache").unpack(tmp_path / "parts.zip")
    assert (contents(tmp_path / "cache"), (tmp_path / "out.made").exists()) == ({}, False)


def test_the_server_packs_scripts_and_keeps_hidden_files_back(tmp_path):
    script = b"let a;" * 1000
    building.place(site := tmp_path / "site", {"a.js": script, "1/index.html": b"one"})
    with served_site(site, tmp_path / "log") as address:

        def get(path):
            url = f"{address.replace(CLASSROOM, '127.0.0.1')}/{path}"
            return build_opener(ProxyHandler({})).open(
                Request(url, headers={"Accept-Encoding": "gzip"})
            )

        reply = get("a.js")
        assert reply.headers["Content-Type"] == "text/javascript"
        assert gzip.decompress(reply.read()) == script
        assert gzip.decompress(get("1").read()) == b"one"
        with pytest.raises(HTTPError, match="404"):
            get(building.RECORD)


def test_serving_explains_a_wrong_folder_and_a_taken_port(tmp_path, capsys):
    assert main(["serve", str(tmp_path)]) == 2
    assert "holds no site" in capsys.readouterr().err
    building.place(tmp_path, {})
    with serving.listen("127.0.0.1", 0)[0] as taken:
        port = taken.getsockname()[1]
        assert main(["serve", str(tmp_path), "--host=127.0.0.1", f"--port={port}"]) == 2
    assert "Try another --port" in capsys.readouterr().err
