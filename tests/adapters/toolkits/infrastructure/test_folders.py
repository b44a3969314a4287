"""Which folders are projects, and that bad or far-reaching files do no harm."""

import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.toolkits.infrastructure.compose.project import load_project
from adapters.toolkits.infrastructure.folders import MAX_FILE_BYTES, Folders
from tests.adapters.toolkits.infrastructure.site import publishing

ALIASES = "x-0: &a0 [a, a, a, a]\n" + "".join(
    f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
DOUBLING = "A0=aaaaaaaa\n" + "".join(f"A{n}=$A{n - 1}$A{n - 1}\n" for n in range(1, 60))


def test_projects_are_found_three_levels_down_and_told_apart(site, tmp_path):
    for name in (
        *("shop/compose.yaml", "shop/db/compose.yaml", "tool/Makefile", "tool/docs/Makefile"),
        *("tool/deploy/compose.yml", "work/api/Dockerfile", "play/api/docker-compose.yml"),
        *("a/b/c/compose.yaml", "a/b/d/e/compose.yaml", "node_modules/x/Makefile", ".x/Makefile"),
    ):
        site.write(name, "")
    (tmp_path / "compose.yaml").touch()
    (site.root / "link").symlink_to(tmp_path)

    found, was_cut = Folders([site.root, site.root / "shop"]).search()

    assert list(found) == ["c", "deploy", "play/api", "shop", "tool", "work/api"]
    assert not was_cut
    assert list(Folders([site.root / "shop"]).search()[0]) == ["shop"]


def test_a_name_that_is_unknown_or_fits_two_is_refused(site, refusal):
    site.write("work/api/Makefile", "")
    site.write("play/api/Makefile", "")

    assert refusal(site.project, "api") == "Which one do you mean: play/api, work/api?"
    assert refusal(site.project, "../..").endswith("There are: play/api, work/api.")


def test_nothing_leads_outside_the_folders(site, tmp_path, refusal):
    (outside := tmp_path / "outside").mkdir()
    (outside / "compose.yaml").write_text(publishing("4242:1", service="leaked"))
    (outside / ".env").write_text("LEAKED=4242")
    (outside / "Dockerfile").write_text("FROM leaked\nleaked:")
    uses = publishing("${LEAKED:-1}:1")
    site.write("include/compose.yaml", "include: [../../outside/compose.yaml]")
    site.write("chosen/compose.yaml", uses)
    site.write("chosen/.env", f"COMPOSE_FILE={outside}/compose.yaml")
    extends = f"{{file: {outside}/compose.yaml, service: leaked}}"
    site.write("extends/compose.yaml", f"services:\n  a: {{image: a, extends: {extends}}}")
    site.write("envs/in.yaml", uses + f"    env_file: {outside}/.env\n    build: {outside}")
    site.write("envs/compose.yaml", f"include: [{{path: in.yaml, env_file: {outside}/.env}}]")
    site.write(
        "moved/compose.yaml", f"include: [{{path: ../envs/in.yaml, project_directory: {outside}}}]"
    )
    links = site.write("links/compose.yaml", uses)
    targets = {"compose.override.yaml": "compose.yaml", "Makefile": "Dockerfile"}
    for name in (".env", ".env.example", "Dockerfile", *targets):
        (links / name).symlink_to(outside / targets.get(name, name.removesuffix(".example")))
    site.engine.compose(outside, "labelled")

    for project in ("include", "chosen", "extends", "envs", "moved", "links"):
        inspected = site.call("project_inspect", project=project)
        seen = inspected + site.call("dockerfile_inspect", project=project)
        assert "lies outside the project folders" in inspected
        assert "leaked" not in seen
        assert "4242" not in seen
    assert "lies outside" in refusal(site.call, "make_targets_list", project="links")
    assert "no project named outside" in refusal(site.project, "outside")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("compose.yaml", "services:\n\ta: {password: hunter2}", "line 2: not valid YAML"),
        ("compose.yaml", "services: *hunter2", "line 1: not valid YAML"),
        ("compose.yaml", "# hunter2", "compose.yaml is empty"),
        ("compose.yaml", "- hunter2", "must start with a section"),
        ("compose.yaml", b"\x01\x02\xff", "not valid YAML"),
        ("compose.yaml", "a: &a [*a]", "an anchor holds itself"),
        ("compose.yaml", ALIASES, "more than 50,000 values"),
        ("compose.yaml", "#" * (MAX_FILE_BYTES + 1), "larger than the limit of 1 MB"),
        ("compose.yaml", "include: [compose.yaml]", "includes itself"),
        ("compose.yaml", "include: [absent.yaml]", "absent.yaml cannot be read"),
        ("compose.yaml", "services: {a: {extends: b}, b: {extends: a}}", "in a circle"),
        ("compose.yaml", publishing("70000:1"), "Entry 1 of the ports of db"),
        ("compose.yaml", publishing("1:1", "hunter2:1:1"), "Entry 2 of the ports of db"),
        ("compose.yaml", publishing("${hunter2:1"), "line 5: a malformed variable"),
        ("compose.yaml", publishing("1:1") + "    image: b", "line 6: this key is given twice"),
        ("compose.yaml", publishing("1:1") + "    env_file: x.env", "x.env, which db needs"),
        (".env", DOUBLING, "expand to more than the limit"),
        (".env", 'A=1\nB="hunter2', "line 2: write NAME=value"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_a_bad_file_is_named_with_its_cause_and_hides_no_other_project(site, name, content, cause):
    site.write("bad/compose.yaml", publishing("1:1"))
    site.write(f"bad/{name}", content)
    site.write("good/compose.yaml", publishing("2:2"))

    assert cause in site.project("bad").problems[0]
    assert "hunter2" not in site.call("project_diagnose", project="bad")
    assert "Errors in the files of `bad` may hide ports" in site.call("detect_port_conflicts")


def test_a_named_pipe_is_not_waited_for(site):
    os.mkfifo(site.write("a/compose.yaml", publishing("1:1")) / ".env")

    assert site.project("a").problems == (".env is not a regular file.",)


_KEYS = st.sampled_from(
    [
        *("services", "a", "ports", "env_file", "path", "build", "context", "extends", "service"),
        *("file", "include", "depends_on", "environment", "profiles", "published", "<<", "name"),
    ]
)
_TAGS = st.sampled_from(["", "", "!override ", "!reset "])
_VALUES = st.recursive(
    st.sampled_from(["a", "1:1", "~", "''", "compose.yaml", "'${A}'", '"\\0"']),
    lambda inner: st.builds(
        str.__add__,
        _TAGS,
        st.lists(inner, max_size=2).map(lambda items: f"[{', '.join(items)}]")
        | st.dictionaries(_KEYS, inner, max_size=3).map(
            lambda pairs: "{" + ", ".join(f"{key}: {item}" for key, item in pairs.items()) + "}"
        ),
    ),
    max_leaves=6,
)


@given(st.lists(st.tuples(_TAGS, _KEYS, _VALUES), min_size=2, max_size=2), _KEYS, _VALUES)
def test_values_of_any_shape_give_a_project_with_valid_ports(tmp_path_factory, twice, key, value):
    (folder := tmp_path_factory.getbasetemp() / "shapes").mkdir(exist_ok=True)
    (folder / "compose.yaml").touch()
    documents = [f"services: {tag}{{a: {{{own}: {item}}}}}" for tag, own, item in twice]
    text = "\n---\n".join([*documents, f"{key}: {value}"])
    drafts = {(folder / "compose.yaml").resolve(): text.encode()}

    project = load_project(Folders([folder], drafts), "any", folder)

    assert {port.hosts for s in project.services.values() for port in s.ports} <= {range(1, 2)}


def test_hundreds_of_included_files_are_all_read(site):
    for number in range(230):
        port = 31_003 if number == 229 else 31_000 + number
        site.write(f"lab/apps/{number}.yaml", publishing(f"{port}:80", service=f"app{number}"))
    site.write("lab/compose.yaml", f"include: {[f'apps/{n}.yaml' for n in range(230)]}")

    assert len(site.project("lab").services) == 230
    assert "lab/app229" in site.call("detect_port_conflicts")


def test_files_that_include_each_other_twice_over_come_to_an_end(site, monkeypatch):
    monkeypatch.setattr("adapters.toolkits.infrastructure.compose.loader.MOST_FILES", 300)
    for number in range(18):
        site.write(f"lab/{number}.yaml", f"include: [{number + 1}.yaml, {number + 1}.yaml]")
    site.write("lab/compose.yaml", "include: [0.yaml]")

    assert "what could be read" in site.call("detect_port_conflicts")
