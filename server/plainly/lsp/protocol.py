"""The places where plainly departs from pygls's handling of the protocol."""

import asyncio
from typing import Any

import attrs
import msgspec
from cattrs import Converter
from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol

GRADES = "plainly/grades"
REWRITES = "plainly/rewrites"


@attrs.define
class GradesParams:
    text_document: types.TextDocumentIdentifier


@attrs.define
class RewritesParams:
    text_document: types.TextDocumentIdentifier
    range: types.Range


@attrs.define
class _Request:
    id: int | str
    method: str
    jsonrpc: str


@attrs.define
class _GradesRequest(_Request):
    params: GradesParams


@attrs.define
class _RewritesRequest(_Request):
    params: RewritesParams


_OWN_REQUESTS = {GRADES: _GradesRequest, REWRITES: _RewritesRequest}


class Protocol(LanguageServerProtocol):
    def __init__(self, server: LanguageServer, converter: Converter) -> None:
        super().__init__(server, converter)
        # We keep the text ourselves (see `text`). pygls would also keep a future for each edit.
        for method in (
            types.TEXT_DOCUMENT_DID_OPEN,
            types.TEXT_DOCUMENT_DID_CHANGE,
            types.TEXT_DOCUMENT_DID_CLOSE,
        ):
            del self.fm.builtin_features[method]

    @property
    def was_shut_down(self) -> bool:
        return self._shutdown

    def end_task_with_request(self) -> None:
        """For a command's handler, which pygls leaves running when the editor cancels it."""
        task, request = asyncio.current_task(), self._request_futures.get(self.msg_id or 0)
        if task and request:
            request.add_done_callback(lambda _: task.cancel())
        elif task:
            task.cancel()

    def get_message_type(self, method: str) -> type[Any] | None:
        return _OWN_REQUESTS.get(method) or super().get_message_type(method)

    def notify(self, method: str, params: Any | None = None) -> None:
        """Unlike pygls's, it also takes plain values."""
        self._send_data({"jsonrpc": self.VERSION, "method": method, "params": params})

    def _send_data(self, data: Any) -> None:
        """Lets `msgspec.Raw` through, so that a worker can encode thousands of diagnostics."""
        assert self.writer
        body = msgspec.json.encode(self._converter.unstructure(data))
        self.writer.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
