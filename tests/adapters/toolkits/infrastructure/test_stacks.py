"""Boot order, gates, and switching."""

import socket
import threading

import pytest

from adapters.toolkits.infrastructure import switching
from tests.fakes.service import FakeService

API = """services:
  cache: {image: a}
  migrate: {image: a}
  web:
    image: a
    depends_on:
      cache: {condition: service_healthy}
      migrate: {condition: service_completed_successfully}
  debug: {image: a, profiles: [debug]}"""


@pytest.fixture
def town(site, monkeypatch):
    """The blog runs, the shop is stopped, and both need the proxy."""
    monkeypatch.setattr(switching, "POLL_SECONDS", 0.01)
    for name, state in ("proxy", "running"), ("blog", "running"), ("db", "exited"):
        folder = site.write(f"{name}/compose.yaml", "services: {main: {image: a}}")
        site.engine.compose(folder, "main", state=state)
    folder = site.write("api/compose.yaml", API)
    for service in ("cache", "migrate", "web", "debug"):
        site.engine.compose(folder, service, state="exited")
    site.engine.containers["api-migrate-1"].on_start = lambda c: setattr(c, "state", "exited")
    site.stack("blog", "proxy", "blog")
    return site


def shop(site, *gates, wait_seconds=60):
    members = ({"project": "api", "depends_on": "db, proxy"}, {"project": "db", "gates": gates})
    site.stack("shop", *members, "proxy", wait_seconds=wait_seconds)


def test_stages_are_given_and_a_cycle_is_named(town):
    shop(town)
    town.stack("knot", *({"project": a, "depends_on": b} for a, b in ("ab", "bc", "ca", "da")))

    assert town.call("stack_boot_order", stack="shop").splitlines()[1:] == [
        "1. `db`, `proxy`",
        "2. `api`",
    ]
    assert "a cycle, a → b → c → a." in town.call("stack_boot_order", stack="knot")
    assert town.call("stack_boot_order", stack="api").endswith("`cache`, `migrate`\n2. `web`")
    assert "- `blog` (proxy, blog): 2 of 2 containers running" in town.call("stacks_list")
    assert "- `api`: stopped; after db, proxy" in town.call("stack_inspect", stack="shop")


def test_each_kind_of_gate_passes_and_fails(town, service, port):
    service.respond = lambda request: (503 if request.path == "/ill" else 200, {})
    secret_url = service.url.replace("//", "//ann:hunter2@") + "/ok?token=hunter2"
    gates = [{"tcp": port}, {"http": secret_url}, {"docker": "main"}]
    town.stack("one", {"project": "blog", "gates": [*gates, {"http": f"{service.url}/ill"}]})
    town.stack("two", {"project": "blog", "gates": gates})
    town.engine.containers["blog-main-1"].health = "starting"

    assert town.call("stack_readiness_check", stack="one").splitlines() == [
        "`one` is not ready:",
        f"- ✗ `blog`, TCP `{port}`: refused",
        "- ✗ `blog`, container `main`: `blog-main-1`: running, starting",
        f"- ✗ `blog`, `{service.url}/ill`: answered 503",
        f"- ✓ `blog`, `{service.url}/ok`: answered 200",
    ]
    town.engine.containers["blog-main-1"].health = "healthy"
    with socket.create_server(("127.0.0.1", port)):
        assert town.call("stack_readiness_check", stack="two").startswith("`two` is ready:")


def test_a_probe_beyond_this_machine_waits_for_its_approval(town, service, refusal):
    # Both servers are on loopback; by its address, one counts as another machine.
    town.settings["is_local"] = lambda host: host == "localhost"
    with FakeService() as near:
        near.respond = lambda request: (302, {}, {"Location": service.url})
        gates = [{"http": near.url.replace("127.0.0.1", "localhost")}, {"http": service.url}]
        town.stack("far", {"project": "blog", "gates": gates})

        unapproved = town.call("stack_readiness_check", stack="far")
        preview = town.preview("stack_readiness_request_access", stack="far")
        stale = refusal(town.call, "stack_readiness_request_access", "another", stack="far")
        assert (len(near.received), service.received) == (1, [])
        approved = town.call("stack_readiness_request_access", preview, stack="far")

    assert "beyond this machine, not probed" in unapproved
    assert "changed since" in stale
    assert preview == f"Probe once, beyond this machine:\n- {service.url}"
    assert (approved.splitlines()[0], len(service.received)) == ("`far` is ready:", 1)


def test_a_switch_goes_in_order_and_waits_at_each_gate(town, service):
    engine, cache = town.engine, town.engine.containers["api-cache-1"]

    def ready_at_the_third_try(request):
        engine.actions.append("probe")
        return 200 if len(service.received) >= 3 else 503, {}

    def recover():
        engine.actions.append("healthy")
        cache.health = "healthy"

    service.respond, cache.health = ready_at_the_third_try, "starting"
    cache.on_start = lambda _: threading.Timer(0.2, recover).start()
    shop(town, {"http": service.url})

    preview = town.preview("stack_switch", stack="shop")
    assert (engine.actions, service.received) == ([], [])
    report = town.call("stack_switch", preview, stack="shop")

    assert [line.partition(" (")[0] for line in preview.splitlines()[:4]] == [
        "From blog to shop:",
        "1. Stop blog-main-1",
        "2. Start db-main-1",
        f"3. Wait for db: {service.url}",
    ]
    assert [action for action in engine.actions if "migrate" not in action] == [
        *("stop blog-main-1", "start db-main-1", "probe", "probe", "probe"),
        *("start api-cache-1", "healthy", "start api-web-1"),
    ]
    assert report.startswith("`shop` is up, and ready:\n- Stopped: `blog-main-1`")
    assert engine.running() == {"proxy-main-1", "db-main-1", "api-cache-1", "api-web-1"}


@pytest.mark.parametrize("fault", ["gate", "refusal", "crash"])
def test_a_switch_that_fails_is_rolled_back(town, port, refusal, fault):
    shop(town, *[{"tcp": port}] * (fault == "gate"), wait_seconds=0.05)
    web, before = town.engine.containers["api-web-1"], town.engine.running()
    web.refusal = "port is already allocated" * (fault == "refusal")
    web.on_start = lambda container: vars(container).update(state="exited", exit_code=3)

    message = refusal(town.approve, "stack_switch", stack="shop")

    assert {"gate": "refused", "refusal": "allocated", "crash": "code 3"}[fault] in message
    assert message.endswith("The switch was rolled back.")
    assert town.engine.actions[0] == "stop blog-main-1"
    assert town.engine.running() == before


def test_a_one_shot_may_end_and_is_not_run_again(town):
    text = "services: {main: {image: a}, seed: {image: a, restart: 'no'}}"
    town.engine.compose(town.write("proxy/compose.yaml", text), "seed", state="exited")
    shop(town, wait_seconds=0.01)

    assert "and ready" in town.approve("stack_switch", stack="shop")
    assert "start proxy-seed-1" not in town.engine.actions


def test_a_rollback_that_fails_says_what_is_left(town, port, refusal):
    shop(town, {"tcp": port}, wait_seconds=0.01)
    town.engine.containers["blog-main-1"].refusal = "no space left"

    assert "but not for blog-main-1" in refusal(town.approve, "stack_switch", stack="shop")


def test_what_cannot_be_switched_is_refused_before_anything_stops(town, refusal):
    shop(town)
    preview = town.preview("stack_switch", stack="shop")

    town.engine.containers["db-main-1"].generation += 1
    assert "changed since" in refusal(town.call, "stack_switch", preview, stack="shop")
    assert "running already" in refusal(town.preview, "stack_switch", stack="blog")
    town.stack("news", "blog")
    assert "Which one is to be stopped" in refusal(town.preview, "stack_switch", stack="shop")
    del town.engine.containers["api-web-1"]
    message = refusal(town.preview, "stack_switch", stack="shop", from_stack="blog")
    assert "api has no container for web: it has never been created" in message
    assert town.engine.actions == []


def test_a_switch_that_nobody_approved_probes_no_other_machine(town, service):
    town.settings["is_local"] = lambda host: False
    shop(town, {"http": service.url})

    assert "(beyond this machine)" in town.preview("stack_switch", stack="shop")
    assert "Not probed without an approval" in town.call("stack_switch", stack="shop")
    assert service.received == []
