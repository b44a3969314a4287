"""``prepare_project``: one value changes, or nothing does."""

import socket
from pathlib import Path

import pytest

from adapters.toolkits.infrastructure import rewriting
from tests.adapters.toolkits.infrastructure.site import publishing

# In each, ‹P› is the value that must change and «P» one that must not.
AWKWARD = """\ufeff# «P» is for the café 🙂\r
x-base: &base   {image: "alpine:3"}\r
\r
services:\r
    db:   # the database\r
        <<: *base\r
        environment: {PASSWORD: hunter2, PORT: «P»}\r
        ports: [ '127.0.0.1:‹P›:«P»' , "«P»:«P»/udp" ]  # hunter2"""
FORMS = {
    "awkward": {"compose.yaml": AWKWARD},
    "plain": {"compose.yaml": publishing("‹P›:«P»")},
    "long": {"compose.yaml": publishing("target: «P»\n        published: ‹P›")},
    "default": {"compose.yaml": publishing('"${DB:-‹P›}:${DB:-«P»}"')},
    "empty": {"compose.yaml": publishing("${DB:-${OLD:-‹P›}}:1"), ".env": "DB=\n"},
    "dotenv": {
        "compose.yaml": publishing("${DB:-«P»}:«P»"),
        ".env": 'DB=«P»\r\nPASSWORD=hunter2\r\nexport DB="‹P›" # hunter2\r\n',
    },
    "chained": {"compose.yaml": publishing("$B"), ".env": "A=‹P›\nB=127.0.0.1:${A}:«P»"},
    "anchor": {"compose.yaml": "x-p: &p«P» '‹P›:1'\n" + publishing("*p«P»")},
    "override": {
        "compose.yaml": publishing("«P»:1"),
        "compose.override.yaml": "services:\n  db:\n    ports: !override [‹P›:2]",
    },
    "included": {"compose.yaml": "include: [db/x.yaml]", "db/x.yaml": publishing("‹P›:1")},
}


def filled(text, old, new):
    return text.replace("«P»", str(old)).replace("‹P›", str(new))


def contents(folder):
    files = (p for p in folder.rglob("*") if p.is_file() and rewriting.BACKUPS not in p.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def rival(site, port):
    site.engine.compose(
        site.write("shop/compose.yaml", publishing(f"{port}:1")), "db", ports={port: 1}
    )


@pytest.fixture
def blog(site, port, rival):
    return site.write("blog/compose.yaml", publishing(f"{port}:1")) / "compose.yaml"


@pytest.mark.usefixtures("rival")
@pytest.mark.parametrize("files", FORMS.values(), ids=FORMS)
def test_the_port_changes_where_it_is_set_and_no_other_byte(site, port, files):
    for name, text in files.items():
        folder = site.write(f"blog/{name}", filled(text, port, port))
    before = contents(folder)

    preview = site.preview("prepare_project", project="blog")
    assert contents(folder) == before
    report = site.call("prepare_project", preview, project="blog")

    assert contents(folder) == {n: filled(t, port, port + 1).encode() for n, t in files.items()}
    (backup,) = (folder / rewriting.BACKUPS).glob("*.bak")
    assert [backup.read_bytes()] == [before[name] for name in files if "‹P›" in files[name]]
    assert f"{port} → {port + 1}" in report
    assert "hunter2" not in preview + report
    assert site.call("detect_port_conflicts").startswith("No port conflicts")


@pytest.mark.usefixtures("rival")
@pytest.mark.parametrize("encoding", ["utf-16", "latin-1"])
def test_an_encoding_is_kept(site, port, encoding):
    text = "# café\n" + publishing("‹P›:1")
    folder = site.write("blog/compose.yaml", filled(text, port, port).encode(encoding))

    site.approve("prepare_project", project="blog")

    assert contents(folder) == {"compose.yaml": filled(text, port, port + 1).encode(encoding)}


def test_the_card_shows_the_diff_and_what_else_the_value_sets(site, port, rival):
    site.write("blog/compose.yaml", publishing("${DB}:${DB}") + "    environment: ['URL=db:$DB']")
    site.write("blog/.env", f"PASSWORD=hunter2\nDB={port}\n")

    *lines, fingerprints = site.preview("prepare_project", project="blog").splitlines()

    assert lines == [
        f"db: {port} → {port + 1}, away from shop/db (running)",
        "--- .env, line 2",
        f"- DB={port}",
        f"+ DB={port + 1}",
        "The same value also sets: environment of db, the port inside db",
    ]
    assert [len(word.strip(",")) for word in fingerprints.split()[3::2]] == [8, 8]


def test_the_card_names_every_service_that_is_handed_the_changed_file(site, port, rival):
    others = "  job: {image: a, env_file: [{path: ./.env}]}\n  cache: {image: a}\n"
    site.write("blog/compose.yaml", publishing(f"$PORT:{port}") + f"    env_file: .env\n{others}")
    folder = site.write("blog/.env", f"PORT={port}\n")
    site.write("wiki/compose.yaml", "services: {web: {image: a, env_file: ../blog/.env}}")

    assert site.preview("prepare_project", project="blog").splitlines()[-2] == (
        "The same value also sets: environment of db (env_file .env), "
        f"environment of job (env_file .env), environment of wiki/web (env_file {folder}/.env)"
    )


@pytest.mark.parametrize("runs_in", ["", "app", "db"])
def test_an_included_service_is_not_its_own_rival(site, port, refusal, runs_in):
    site.write("db/compose.yaml", publishing(f"{port}:1"))
    site.write("app/compose.yaml", "include: [../db/compose.yaml]")
    if runs_in:
        site.engine.compose(site.root / runs_in, "db", ports={port: 1})

    assert site.call("detect_port_conflicts").startswith("No port conflicts")
    assert "no port conflict" in refusal(site.preview, "prepare_project", project="db")


@pytest.mark.parametrize(("asked", "other"), [("blog", "app"), ("app", "blog")])
def test_a_shared_file_moves_for_all_who_read_it(site, blog, port, asked, other):
    site.write("app/compose.yaml", "include: [../blog/compose.yaml]")

    assert f"also sets: ports of {other}/db\n" in site.preview("prepare_project", project=asked)
    site.approve("prepare_project", project=asked)

    assert blog.read_text() == publishing(f"{port + 1}:1")
    assert site.call("detect_port_conflicts").startswith("No port conflicts")


def test_a_rival_that_would_move_along_is_seen_before_any_writing(site, port, refusal):
    site.write("db/compose.yaml", publishing(f"{port}:1"))
    site.write(
        "app/compose.yaml", "services: {x: {extends: {file: ../db/compose.yaml, service: db}}}"
    )

    assert "No one value would do" in refusal(site.preview, "prepare_project", project="db")


def test_a_range_moves_whole_and_of_two_own_services_one_moves(site, port, rival):
    own = f"  z: {{image: a, ports: ['{port + 3}:1']}}\n"
    text = publishing(f"{port}-{port + 1}:1-2", f"{port + 3}:3") + own
    path = site.write("blog/compose.yaml", text) / "compose.yaml"

    site.approve("prepare_project", project="blog")

    moved = text.replace(f"{port}-{port + 1}", f"{port + 4}-{port + 5}")
    assert path.read_text() == moved.replace(f"'{port + 3}", f"'{port + 6}")


def test_mode_and_link_survive_and_the_backup_is_private(site, blog):
    blog.rename(real := blog.with_name("real.yaml"))
    blog.symlink_to(real)
    real.chmod(0o640)

    site.call("prepare_project", project="blog")

    (backup,) = (blog.parent / rewriting.BACKUPS).glob("real.yaml.*")
    assert blog.is_symlink()
    assert [path.stat().st_mode & 0o777 for path in (real, backup)] == [0o640, 0o600]
    assert backup.with_name(".gitignore").read_text() == "*\n"


def test_a_file_or_a_machine_that_changed_since_the_proposal_is_refused(site, blog, port, refusal):
    original = blog.read_text()
    preview = site.preview("prepare_project", project="blog")

    with socket.create_server(("127.0.0.1", port + 1)):
        assert "changed since" in refusal(site.call, "prepare_project", preview, project="blog")
    blog.write_text(f"{original}# a remark\n")
    assert "changed since" in refusal(site.call, "prepare_project", preview, project="blog")

    assert blog.read_text() == f"{original}# a remark\n"


def test_a_change_that_does_not_verify_is_rolled_back(site, blog, port, refusal, monkeypatch):
    before, replace = contents(blog.parent), Path.replace

    def replace_as_the_port_is_taken(draft, path):
        site.engine.add("quicker", ports={port + 1: 1})
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", replace_as_the_port_is_taken)

    message = refusal(site.approve, "prepare_project", project="blog")

    assert "`quicker`" in message
    assert message.endswith("The change was rolled back.")
    assert contents(blog.parent) == before


def test_if_the_second_file_cannot_be_written_the_first_is_put_back(
    site, port, rival, refusal, monkeypatch
):
    site.write("blog/.env", f"DB={port}")
    folder = site.write("blog/compose.yaml", publishing("$DB:1", f"{port}:2"))
    before, replace, replaced = contents(folder), Path.replace, []

    def fail_the_second(draft, path):
        replaced.append(path)
        if len(replaced) == 2:
            raise OSError(28, "No space left on device")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", fail_the_second)

    message = refusal(site.approve, "prepare_project", project="blog")

    assert message.endswith("No space left on device. The change was rolled back.")
    assert contents(folder) == before


def test_a_backup_is_not_written_through_a_link(site, blog, tmp_path, refusal):
    (blog.parent / rewriting.BACKUPS).symlink_to(tmp_path)

    assert "Nothing was changed" in refusal(site.approve, "prepare_project", project="blog")
    assert not list(tmp_path.glob("*.bak"))


@pytest.mark.usefixtures("rival")
@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (publishing("1:1"), "no port conflict"),
        (publishing("${A:-«H»}${B:-0}:1"), "put together from several values"),
        ("services: {a: &a {image: a, ports: ['«P»:1']}, b: *a}", "No one value would do"),
        (publishing("«P»:1", "nonsense"), "Mend the files of blog first"),
    ],
)
def test_what_cannot_be_done_is_never_proposed(site, port, refusal, text, reason):
    site.write("blog/compose.yaml", filled(text, port, port).replace("«H»", str(port // 10)))

    assert reason in refusal(site.preview, "prepare_project", project="blog")
