import hashlib
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from plainly.errors import PlainlyError
from plainly.storage.downloads import Download, fetch

CONTENT = b"weights" * 1000
DIGEST = hashlib.sha256(CONTENT).hexdigest()


class Host(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        self.send_response(self.server.status)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAINLY_CACHE_DIR", str(tmp_path / "cache"))


@pytest.fixture
def host():
    with ThreadingHTTPServer(("127.0.0.1", 0), Host) as server:
        server.requests, server.status, server.body = 0, 200, CONTENT
        server.download = Download(
            "the model", f"http://127.0.0.1:{server.server_port}/m.bin", DIGEST
        )
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def unreachable():
    with socket.socket() as bound:  # Ours, and not listening.
        bound.bind(("127.0.0.1", 0))
        yield Download("the model", f"http://127.0.0.1:{bound.getsockname()[1]}/m.bin", DIGEST)


def test_runs_at_once_download_once_and_show_progress(host, capsys):
    with ThreadPoolExecutor() as pool:
        paths = list(pool.map(fetch, [host.download] * 4))
    assert {path.read_bytes() for path in paths} == {CONTENT}
    assert host.requests == 1
    assert "Downloading the model" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("status", "body", "message"),
    [
        (200, CONTENT[::-1], "is not the expected file"),
        (200, CONTENT[:10], "the connection failed"),
        (404, CONTENT, "HTTP status 404"),
    ],
    ids=["wrong", "cut", "absent"],
)
def test_a_bad_download_leaves_nothing_behind(host, status, body, message):
    host.status, host.body = status, body
    with pytest.raises(PlainlyError, match=message):
        fetch(host.download)
    host.status, host.body = 200, CONTENT
    assert fetch(host.download).read_bytes() == CONTENT


def test_what_a_killed_run_left_is_not_used(host, tmp_path):
    partial = tmp_path / "cache/downloads" / f"{DIGEST[:16]}.partial"
    partial.mkdir(parents=True)
    (partial / "m.bin").write_bytes(CONTENT[:10])
    assert fetch(host.download).read_bytes() == CONTENT


def test_with_no_network_the_message_leads_to_a_folder_that_works(unreachable, tmp_path):
    with pytest.raises(PlainlyError, match=r"the model is missing.*m\.bin.*setup --from FOLDER"):
        fetch(unreachable)
    (tmp_path / "m.bin").write_bytes(CONTENT)
    fetch(unreachable, supplied=tmp_path)
    assert fetch(unreachable).read_bytes() == CONTENT


def test_a_supplied_file_is_checked_too(unreachable, tmp_path):
    (tmp_path / "m.bin").write_bytes(b"other")
    with pytest.raises(PlainlyError, match="is not the expected file"):
        fetch(unreachable, supplied=tmp_path)
