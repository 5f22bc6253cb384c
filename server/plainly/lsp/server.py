"""Puts the features together, and runs them on standard input and output."""

import gc
import logging
import os
import sys
from importlib.metadata import version
from typing import BinaryIO, NoReturn

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from plainly import progress
from plainly.lsp.features import code_actions, commands, grades, hover, llm, sync
from plainly.lsp.features.configuration import Configuration
from plainly.lsp.features.diagnostics import Diagnostics
from plainly.lsp.progress import EditorProgress
from plainly.lsp.protocol import Protocol
from plainly.lsp.session import Session
from plainly.project.workers import tune_for_parsing

# A thread that wants Python's lock back waits this long. At the default of 5 ms, a check that
# shares the process with a rewrite spends most of its time waiting.
_SWITCH_SECONDS = 0.0005


def serve() -> NoReturn:
    protocol_output = _claim_stdout()
    logging.basicConfig(format="%(levelname)s %(name)s: %(message)s")
    # It warns of each request that ended before the editor cancelled it.
    logging.getLogger("pygls").setLevel(logging.ERROR)
    tune_for_parsing()
    gc.set_threshold(10_000)  # That tuning is for a short run, and lets garbage pile up.
    sys.setswitchinterval(_SWITCH_SECONDS)
    server = _server()
    server.start_io(stdout=protocol_output)
    assert isinstance(server.protocol, Protocol)
    # A normal exit would wait for a running download or rewrite. Neither leaves half a file.
    os._exit(0 if server.protocol.was_shut_down else 1)


def _server() -> LanguageServer:
    server = LanguageServer("plainly", version("plainly"), protocol_cls=Protocol)
    session = Session(server)
    configuration, diagnostics = Configuration(session), Diagnostics(session)

    @server.feature(types.INITIALIZE)
    def initialize(params: types.InitializeParams) -> None:
        shown = EditorProgress(session)
        progress.report_with(shown)
        progress.notify_with(shown.notify)
        configuration.start_with(params.initialization_options)

    sync.register(session, configuration, diagnostics)
    commands.register(session, configuration)
    code_actions.register(session)
    llm.register(session)
    hover.register(session)
    grades.register(session)
    return server


def _claim_stdout() -> BinaryIO:
    """From here on, whatever a library prints goes to standard error, even from C."""
    own = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return own
