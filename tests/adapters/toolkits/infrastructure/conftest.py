import subprocess
import sys

import pytest

from core.tools.declaration import ToolError
from tests.adapters.toolkits.infrastructure.site import Site, quiet_port
from tests.fakes.docker_engine import FakeDocker

_LISTENER = (
    "import socket, sys; held = socket.create_server(('127.0.0.1', int(sys.argv[1]))); "
    "print(flush=True); sys.stdin.read()"
)


@pytest.fixture
def engine():
    with FakeDocker() as fake:
        yield fake


@pytest.fixture
def site(tmp_path, engine):
    return Site(tmp_path / "code", engine)


@pytest.fixture
def port():
    with quiet_port() as first:
        yield first


@pytest.fixture
def listen():
    """Starts a real process that listens on a port, and gives its pid."""
    started = []

    def start(port, *arguments, program=sys.executable, **environment):
        command = [program, "-ISc", "exec(input())", str(port), *arguments]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        started.append(process := subprocess.Popen(command, env=environment, **pipes))
        print(_LISTENER, file=process.stdin, flush=True)
        assert process.stdout.readline()
        return process.pid

    yield start
    for process in started:
        process.communicate()


@pytest.fixture
def refusal():
    def of(action, *arguments, **named):
        with pytest.raises(ToolError) as caught:
            action(*arguments, **named)
        return caught.value.message

    return of
