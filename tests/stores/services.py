"""PostgreSQL and Redis on loopback. Each yields its `tracker_store` entry for endpoints.yml."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg2
import redis

from tests.servers import START_SECONDS, free_port

HOST = "127.0.0.1"


class MissingService(Exception):
    pass


def program(name, package):
    # Debian keeps PostgreSQL's server programs off the PATH.
    folders = [*os.get_exec_path(), *sorted(Path("/usr/lib/postgresql").glob("*/bin"))]
    found = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    if found is None:
        raise MissingService(f"`{name}` is not installed (Debian package: {package})")
    return found


@contextmanager
def redis_store():
    server, port = program("redis-server", "redis-server"), free_port()
    with tempfile.TemporaryDirectory() as folder:
        command = [server, "--bind", HOST, "--port", str(port), "--save", ""]
        with _running(command, folder, redis.Redis(HOST, port).ping, redis.ConnectionError):
            yield {"type": "redis", "url": HOST, "port": port, "db": 0}


@contextmanager
def postgresql_store():
    initdb, server = (program(name, "postgresql") for name in ("initdb", "postgres"))
    port = free_port()
    # PostgreSQL refuses to run as root, and another user cannot enter pytest's folders.
    account = {"user": "nobody"} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory() as folder:
        if account:
            shutil.chown(folder, **account)
        setup = [initdb, "-D", "data", "-U", "rasa", "-A", "trust", "-E", "UTF8", "--no-locale"]
        subprocess.run([*setup, "--no-sync"], cwd=folder, check=True, **account)

        def ping():
            psycopg2.connect(host=HOST, port=port, user="rasa", dbname="postgres").close()

        command = [server, "-D", "data", "-h", HOST, "-p", str(port), "-k", "", "-F"]
        with _running(command, folder, ping, psycopg2.OperationalError, **account):
            yield {
                "type": "sql",
                "dialect": "postgresql",
                "url": HOST,
                "port": port,
                "db": "postgres",
                "username": "rasa",
            }


@contextmanager
def sqlite_store():
    with tempfile.TemporaryDirectory() as folder:
        yield {"type": "sql", "dialect": "sqlite", "db": str(Path(folder) / "trackers.db")}


@contextmanager
def _running(command, folder, ping, refusal, **account):
    log = Path(folder) / "server.log"
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output, **account)
    try:
        deadline = time.monotonic() + START_SECONDS
        while True:
            try:
                ping()
                break
            except refusal:
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.1)
        yield
    finally:
        # On SIGTERM, PostgreSQL would wait for its clients to leave.
        process.send_signal(signal.SIGINT)
        process.wait()
