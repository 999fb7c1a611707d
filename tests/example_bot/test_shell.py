"""What `make shell` runs: the real `rasa shell`, through a terminal."""

import socket
import subprocess
import sys

import pexpect

from tests.servers import START_SECONDS, environment, free_port

PROMPT = "Your input ->"


def use_port(bot, port):
    (bot / "endpoints.yml").write_text(
        f"action_endpoint: {{url: 'http://127.0.0.1:{port}/webhook'}}"
    )
    return port


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def open_shell(bot):
    return pexpect.spawn(
        sys.executable,
        [str(bot / "shell.py")],
        env={**environment(), "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"},
        encoding="utf-8",
        timeout=START_SECONDS,
        dimensions=(50, 200),
    )


def test_holds_the_conversation_and_stops_the_action_server(travel_bot):
    port = use_port(travel_bot, free_port())
    with open_shell(travel_bot) as shell:

        def say(text, reply):
            shell.expect_exact(PROMPT)
            shell.sendline(text)
            shell.expect(reply, timeout=120)
            return shell.match

        second = say("a week in Rome for two, up to 2500", r"2\. (\w+ \w+),")[1]
        say("what about Oslo?", "Oslo for 2, 7 nights, up to €2500")
        say("go back to Rome", "Back to Rome")
        say("tell me about the second one", f"{second} is a ")
        say("book it", f"Shall I book {second} in Rome")
        say("yes", f"Booked: {second}")
        assert is_listening(port)
        say("/stop", pexpect.EOF)
        assert shell.wait() == 0
    assert not is_listening(port)


def test_ctrl_c_stops_the_action_server(travel_bot):
    port = use_port(travel_bot, free_port())
    with open_shell(travel_bot) as shell:
        shell.expect_exact("Loading the bot")
        assert is_listening(port)
        shell.sendintr()
        shell.expect(pexpect.EOF)
        assert shell.wait() == 130
    assert not is_listening(port)


def test_says_so_if_the_port_is_taken(untrained_bot):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = use_port(untrained_bot, other.getsockname()[1])
        command = [sys.executable, untrained_bot / "shell.py"]
        done = subprocess.run(command, capture_output=True, text=True, timeout=START_SECONDS)
    assert done.returncode == 1
    assert f"Port {port} is taken" in done.stderr and "endpoints.yml" in done.stderr
