"""Opens `rasa shell` on the trained bot, with its action server running for just that long."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from ruamel.yaml import YAML

BOT = Path(__file__).resolve().parent
LOG = BOT / "servers.log"
HOST = "127.0.0.1"
START_SECONDS = 120
STOP_SECONDS = 5


def main() -> int:
    endpoints = YAML(typ="safe").load(BOT / "endpoints.yml")
    port = urlsplit(endpoints["action_endpoint"]["url"]).port or 80
    if is_listening(port):
        sys.exit(
            f"Port {port} is taken, so the action server cannot start. Stop what is using it, "
            f"or name another port in {BOT / 'endpoints.yml'}."
        )
    # Being killed, or losing the terminal, must stop the servers too.
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, lambda number, _: sys.exit(128 + number))
    # A process started from a script's background job inherits an ignored Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    serve = ("rasa_sdk", "--actions", "actions", "-p", str(port))
    with LOG.open("w") as log, running(*serve, stdout=log, stderr=log) as actions:
        deadline = time.monotonic() + START_SECONDS
        while not is_listening(port):
            if actions.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"The action server did not start:\n{LOG.read_text()}")
            time.sleep(0.1)
        print('Loading the bot. Try "a week in Rome for two, up to 2500"; "/stop" ends the chat.')
        # The shell is a server too, and by default listens on every interface.
        chat = ("rasa", "shell", "-i", HOST, "-p", str(free_port()))
        # Rasa's libraries print a screenful of deprecation warnings, which would bury the chat.
        with running(*chat, stderr=log) as shell:
            if (status := shell.wait()) > 0:
                print(LOG.read_text(), file=sys.stderr)
            return status


@contextmanager
def running(*module: str, **streams: Any) -> Iterator[subprocess.Popen[bytes]]:
    environment = {"RASA_TELEMETRY_ENABLED": "false", **os.environ, "SANIC_HOST": HOST}
    process = subprocess.Popen([sys.executable, "-m", *module], cwd=BOT, env=environment, **streams)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(STOP_SECONDS)
        except (subprocess.TimeoutExpired, KeyboardInterrupt):
            process.kill()
            process.wait()


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
