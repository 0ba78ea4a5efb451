"""Building and serving. What needs the real parts is in tests/browser/site."""

import gzip
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from browser.jupyter_lab import CLASSROOM, served_site
from tableodds.cli import main
from tableodds_classroom.install.copying import fingerprint
from tableodds_classroom.site import building, parts, serving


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
def one_part(tmp_path, monkeypatch):
    pins = tmp_path / "pins"
    pins.write_text(f"{fingerprint(b'sound')}  pyodide-1.0.tgz\n")
    monkeypatch.setattr(parts, "PINS", pins)
    return ["site", str(tmp_path / "site"), "--cache", str(tmp_path / "cache")]


def test_a_missing_tool_is_named_and_nothing_is_written(one_part, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert main(one_part) == 2
    assert "lacks pyodide-1.0.tgz. Fetching Pyodide needs npm" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_a_part_that_is_not_the_pinned_one_is_refused(one_part, tmp_path, monkeypatch, capsys):
    def fetch_another(_, folder):
        (folder / "pyodide-1.0.tgz").write_bytes(b"other")
        return ""

    monkeypatch.setattr(parts, "_run", fetch_another)
    assert main(one_part) == 2
    assert "not the expected file" in capsys.readouterr().err
    assert contents(tmp_path / "cache") == {}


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
