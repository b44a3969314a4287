"""A folder of projects and a fake engine, with the real toolkit before them."""

import socket
from contextlib import ExitStack, contextmanager

from adapters.toolkits.infrastructure.options import StackEntry
from adapters.toolkits.infrastructure.snapshot import Machine, Snapshot
from adapters.toolkits.infrastructure.toolkit import build
from core.identity import Role
from core.language.english.language import ENGLISH
from core.tools.context import ToolContext


@contextmanager
def quiet_port():
    """The first of nine free ones, below those that the system hands out.

    The tenth is held meanwhile, which keeps other processes of the tests off all ten.
    """
    for start in range(21_000, 30_000, 10):
        with ExitStack() as holding:
            try:
                holding.enter_context(socket.create_server(("127.0.0.1", start + 9)))
                for port in range(start, start + 9):
                    socket.create_server(("127.0.0.1", port)).close()
            except OSError:
                continue
            yield start
            return


def publishing(*ports, service="db"):
    listed = "".join(f"      - {port}\n" for port in ports)
    return f"services:\n  {service}:\n    image: alpine:3\n    ports:\n{listed}"


class Site:
    def __init__(self, root, engine):
        root.mkdir()
        self.root, self.engine, self.docker_host = root.resolve(), engine, engine.url
        self.stacks, self.settings, self.language = [], {}, ENGLISH

    def write(self, name, content):
        """Gives the folder of the project."""
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self.root / name.partition("/")[0]

    def stack(self, name, *members, **more):
        self.stacks.append(StackEntry(name=name, members=members, **more))

    def lose_docker(self):
        self.docker_host = f"{self.engine.url}.absent"

    @property
    def machine(self):
        return Machine([self.root], self.stacks, {"DOCKER_HOST": self.docker_host}, **self.settings)

    def toolkit(self, filter_model=None):
        return build(self.machine, filter_model)

    def project(self, name):
        with Snapshot(self.machine) as snapshot:
            return snapshot.project(name)

    def _tool(self, name):
        return next(tool for tool in self.toolkit().tools if tool.name == name)

    def call(self, tool, approved=None, **arguments):
        """Gives the reply of a result that has one."""
        context = ToolContext("run", Role.OPERATOR, approved=approved, language=self.language)
        result = self._tool(tool).run(context, arguments)
        return result.get("reply", result)

    def preview(self, tool, **arguments):
        context = ToolContext("run", Role.OPERATOR, language=self.language)
        return self._tool(tool).preview(context, arguments)

    def approve(self, tool, **arguments):
        return self.call(tool, self.preview(tool, **arguments), **arguments)
