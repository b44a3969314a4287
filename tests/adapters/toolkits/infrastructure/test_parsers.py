"""Secrets, build files, filter words and stack entries."""

import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from adapters.toolkits.infrastructure.buildfiles import dockerfile_stages, make_targets
from adapters.toolkits.infrastructure.compose.ports import port_of
from adapters.toolkits.infrastructure.compose.traced import Traced
from adapters.toolkits.infrastructure.compose.variables import Usage, Variables
from adapters.toolkits.infrastructure.folders import File
from adapters.toolkits.infrastructure.host import is_this_machine
from adapters.toolkits.infrastructure.options import StackEntry
from adapters.toolkits.infrastructure.redaction import command_line, redacted


def file(text):
    return File(Path("file"), text.encode())


def soup(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=25).map("".join)


@pytest.mark.parametrize(
    "command",
    [
        *("app --password sesame", "app --db-password=sesame", "app -token sesame"),
        *("env PGPASSWORD=sesame psql", "java -Dspring.datasource.password=sesame"),
        *(
            "psql postgres://ann:sesame@db/x",
            "app redis://:sesame@cache",
            "app amqp://a:s@/sesame@q",
        ),
        *("mysql -uroot -psesame", "redis-cli -h x -a sesame", "redis-server --requirepass sesame"),
        *(
            "curl -u ann:sesame x",
            "curl -H Authorization: Bearer sesame",
            "curl x?a=1&api_key=sesame",
        ),
        *(
            "docker login -u ann -p sesame",
            "app ann:sesame@tcp(db)/x",
            "app --opts=a=1,secret=sesame",
        ),
        *('app {"apiKey":"sesame"}', "jupyter --NotebookApp.token=sesame", "app --auth sesame"),
        "git clone https://sesamesesamesesame@git.example/x",
    ],
)
def test_a_secret_is_taken_out_of_a_command_and_of_a_log(command):
    for shown in (command_line(command.split()), command_line(["sh", "-c", command])):
        assert "sesame" not in shown
        assert "(hidden)" in shown
    assert "sesame" not in redacted(f"12:00 ran {command}\nnext")


@pytest.mark.parametrize(
    "command",
    [
        *("postgres -p 5432 -D /var/lib/data", "python -m http.server 8000", "app --author ann"),
        *(
            "llm --max-tokens 100 --tokenizer fast",
            "curl http://localhost:8080/a@b",
            "keycloak start",
        ),
        *("app --no-password --port 80", "node --inspect=0.0.0.0:9229 passport.js"),
    ],
)
def test_an_ordinary_command_is_left_alone(command):
    assert command_line(command.split()) == command


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        (r'"{\"password\":\"S\",\"a\":1}"', r'"{\"password\":#,\"a\":1}"'),
        (r"{\\\"token\\\": \\\"a S\\\"} ok", r"{\\\"token\\\": #} ok"),
        (r"{\"password\":\"a\\\" S\"} ok", r"{\"password\":#} ok"),
        (r'{"password" : "ab\"S", "a": 1}', '{"password" : #, "a": 1}'),
        ("signingKey=S encryptionKey: S dbPwd=S ok", "signingKey=# encryptionKey: # dbPwd=# ok"),
        ("postgres://me@corp.com:S@db/a", "postgres://me@corp.com:#@db/a"),
        ("password  =  S ok", "password  =  # ok"),
        ("DB_PASSWORD\tS --token  S ok", "DB_PASSWORD\t# --token  # ok"),
        ("'password' => 'S', env['TOKEN'] = 'S'", "'password' => #, env['TOKEN'] = #"),
        ("password=b'a S' ok", "password=# ok"),
        ('password = "a S\nok', "password = #\nok"),
        ("token=a,password: S ok", "token=# # ok"),
        ("passwords: [a, S] ok", "passwords: # ok"),
        ('Cookie: a="b"; sid=S ok', "Cookie: # ok"),
        ("<db:password a='b'>a S</db:password>", "<db:password a='b'>#</db:password>"),
        ("<token><![CDATA[<S]]></token>", "<token>#]]></token>"),
        ("IDENTIFIED BY 'a'' S'; ok", "IDENTIFIED BY #; ok"),
        ("identified with sha2 by 'S'; PASSWORD('S')", "identified with sha2 by #; PASSWORD(#)"),
        ("smbclient -U bob%S //nas", "smbclient -U bob%# //nas"),
        ("usage: login <password> <host>, identified by name", None),
        ("monkey=1 keyboard: us http://me@host:8080/a@b", None),
    ],
)
def test_a_named_secret_goes_in_any_notation_and_the_rest_stays(line, shown):
    secret = re.sub(r"\bS\b", "sesame", line)

    assert redacted(secret) == (shown or line).replace("#", "(hidden)")


def test_taking_out_one_secret_does_not_uncover_another():
    assert redacted("client_secret=sesame", ["secret"]) == "client_(hidden)=(hidden)"
    assert redacted("a sesame-seed b", ["sesame-s", "me-seed"]) == "a (hidden) b"
    assert "sesame" not in command_line(["app", "--auth", "Bearer", "sesame"])


MAKEFILE = """\
URL := http://example.com:80
A = b:c
.PHONY: build test
ifeq ($(A),b:c)
endif

##@ Building
# Builds all
# of it
.PHONY: build
build: deps \\
    more
\techo not: a target
test lint: build ## Checks it
test: FLAGS = -v
%.o: %.c
$(BIN): main.go
define RECIPE
inner: no
endef

# A stray remark

db/migrate:: ; true
"""
DOCKERFILE = """\
# syntax=docker/dockerfile:1
ARG VERSION=3.12
from --platform=$BUILDPLATFORM python:${VERSION}-slim as base
ARG PORT=8000
ENV METRICS 9100
RUN <<EOF
FROM not-a-stage
EOF
EXPOSE $PORT \\
  # a remark
  ${METRICS}/udp ${OTHER:-53}
FROM alpine AS unrelated
EXPOSE 1
FROM base
USER app
CMD ["serve", "--fast"]
"""


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_build_files_as_people_write_them(saved):
    base, _, last = dockerfile_stages(file(saved(DOCKERFILE)))

    assert make_targets(file(saved(MAKEFILE))) == {
        "build": "Builds all of it",
        "test": "Checks it",
        "lint": "Checks it",
        "db/migrate": "",
    }
    assert (base.name, base.base) == ("base", "python:3.12-slim")
    assert (last.ports, last.user) == (["8000", "9100/udp", "53"], "app")
    assert last.command == ("serve", "--fast")


@given(soup("FROM ", "as ", "<<a", "ENV ", "CMD ", *"a:=${\\\n#[ "))
def test_any_text_reads_as_a_build_file(text):
    assert all(name in text for name in make_targets(file(text)))
    assert len(dockerfile_stages(file(text))) <= text.count("FROM")


@given(soup("${A", "${B", ":-", " #", "\r\n", "80", *"AB=$+}\"'\n:"))
def test_every_traced_piece_stands_where_it_says(text):
    variables = Variables(Usage())
    variables.load(source := file(f"A=1\nB={text}"), [])

    for value in variables.values.values():
        offset = 0
        for length, place in value.pieces:
            written = source.text[place.start : place.end] if place else "$"
            assert value[offset : offset + length] == written
            offset += length
        assert offset == len(value)


@given(soup("80", "0", "70000", ":", "-", "/", "udp", "[", "]", "::1", "127.0.0.1"))
def test_a_port_entry_is_valid_or_refused(text):
    with suppress(ValueError):
        port = port_of(Traced(text))
        assert all(0 < number < 2**16 for number in (*port.targets, *port.hosts))


@pytest.mark.parametrize(
    ("member", "mend"),
    [
        ({"gates": [{"tcp": 70000}]}, "a port from 1 to 65535"),
        ({"gates": [{"http": "localhost/health"}]}, "a whole URL"),
        ({"gates": [{"tcp": 1, "docker": True}]}, "give one of"),
        ({"gates": [{"tcp": 1, "status": 200}]}, "only with http"),
        ({"depends_on": ["absent"]}, "add it to the members"),
        ({"project": "db"}, "a member twice"),
    ],
)
def test_a_wrong_stack_entry_says_how_to_mend_it(member, mend):
    with pytest.raises(ValidationError, match=mend):
        StackEntry(name="shop", members=["db", {"project": "api"} | member])


def test_only_this_machine_s_own_addresses_are_local():
    assert all(map(is_this_machine, ["localhost", "127.0.0.2", "::1", "::ffff:127.0.0.1"]))
    assert not any(map(is_this_machine, ["203.0.113.9", "db.example", "localhost.example"]))
