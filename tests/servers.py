"""Real Rasa processes on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import requests
from rasa_sdk import Tracker

from rasa_frames import Frames

ROOT = Path(__file__).parent.parent
START_SECONDS = 300


def environment():
    return {**os.environ, "RASA_TELEMETRY_ENABLED": "false", "SANIC_HOST": "127.0.0.1"}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def rasa(bot, *arguments, check=True):
    """Runs a `rasa` command in a bot's folder. Its whole output is in `.stdout`."""
    done = subprocess.run(
        [sys.executable, "-m", "rasa", *map(str, arguments)],
        cwd=bot,
        env=environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == 0 or not check, done.stdout[-6000:]
    return done


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    log: Path


@contextmanager
def _serve(bot, arguments, port, health):
    log = Path(bot) / f"server-{port}.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [sys.executable, *map(str, arguments), "-p", str(port)],
            cwd=bot,
            env=environment(),
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    server = Server(f"http://127.0.0.1:{port}", process, log)
    try:
        deadline = time.monotonic() + START_SECONDS
        while not _answers(server.url + health):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()[-6000:]
            time.sleep(0.2)
        yield server
    finally:
        process.kill()
        process.wait()


def _answers(url):
    try:
        return requests.get(url, timeout=5).ok
    except requests.RequestException:
        return False


def action_server(bot):
    return _serve(bot, ["-m", "rasa_sdk", "--actions", "actions"], free_port(), "/health")


def write_endpoints(bot, actions=None, **stores):
    """An endpoints file for an action server and, say, `tracker_store={...}`."""
    content = {"action_endpoint": {"url": f"{actions.url}/webhook"}} if actions else {}
    path = Path(bot) / f"endpoints-{uuid.uuid4().hex[:8]}.yml"
    path.write_text(json.dumps(content | stores))
    return path


def rasa_server(bot, endpoints, model="models"):
    arguments = ["-m", "rasa", "run", "-i", "127.0.0.1", "--enable-api", "--connector", "rest"]
    return _serve(bot, [*arguments, "--endpoints", endpoints, "-m", model], free_port(), "/status")


class Chat:
    """One conversation over REST."""

    def __init__(self, server, sender=None):
        self.server, self.sender = server, sender or uuid.uuid4().hex
        self.messages = []

    def say(self, text):
        """The bot's reply as text. `messages` holds it whole, with its buttons."""
        body = {"sender": self.sender, "message": text}
        reply = requests.post(f"{self.server.url}/webhooks/rest/webhook", json=body, timeout=120)
        reply.raise_for_status()
        self.messages = reply.json()
        return "\n".join(message.get("text", "") for message in self.messages)

    def post(self, path, body):
        url = f"{self.server.url}/conversations/{self.sender}/{path}"
        reply = requests.post(url, json=body, timeout=120)
        reply.raise_for_status()
        return reply.json()

    @property
    def buttons(self):
        return [button for message in self.messages for button in message.get("buttons", [])]

    @property
    def tracker(self):
        url = f"{self.server.url}/conversations/{self.sender}/tracker"
        return requests.get(url, timeout=120).json()

    @property
    def slots(self):
        return self.tracker["slots"]

    @property
    def frames(self):
        return Frames.of(Tracker.from_dict(self.tracker))
