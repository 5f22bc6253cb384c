"""An OpenAI-compatible server on loopback that replies as a test tells it to."""

import json
import queue
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

KEY = "sk-test-4f9a1c77d2"
PATIENCE_SECONDS = 120


class Request(NamedTuple):
    path: str
    headers: dict
    body: dict

    @property
    def system(self):
        return self.body["messages"][0]["content"]

    @property
    def user(self):
        return self.body["messages"][1]["content"]


def raw(body, status=200, **headers):
    def reply(handler):
        handler.send_response(status, f"Echo {KEY}")
        for name, value in {"Content-Length": len(body), **headers}.items():
            handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(body)

    return reply


def says(text, finish_reason="stop"):
    choice = {"message": {"role": "assistant", "content": text}, "finish_reason": finish_reason}
    return raw(json.dumps({"choices": [choice]}).encode())


def fails(status, **headers):
    return raw(json.dumps({"error": {"message": f"Bad key {KEY}"}}).encode(), status, **headers)


def hangs(handler):
    handler.server.waiting.put(True)
    handler.rfile.read(1)
    handler.server.hung_up.put(True)


def drips(start):
    def reply(handler):
        handler.wfile.write(start)
        while not handler.server.stopped.wait(0.05):
            handler.wfile.write(b" ")

    return reply


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(Request(self.path, dict(self.headers), body))
        replies = self.server.replies
        with suppress(ConnectionError):
            (replies.pop(0) if replies[1:] else replies[0])(self)

    def log_message(self, *_):
        pass


class MockLlm(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.environment = {
            "PLAINLY_LLM_URL": f"{self.origin}/v1",
            "PLAINLY_LLM_MODEL": "tiny",
            "PLAINLY_LLM_KEY": KEY,
        }
        self.stopped = threading.Event()
        self.waiting, self.hung_up = queue.SimpleQueue(), queue.SimpleQueue()
        self.will("")
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def will(self, *replies):
        """Each is a text or one of the functions above. The last one repeats."""
        self.replies = [says(each) if isinstance(each, str) else each for each in replies]
        self.requests = []

    def __exit__(self, *_):
        self.stopped.set()
        self.shutdown()
        self.server_close()
