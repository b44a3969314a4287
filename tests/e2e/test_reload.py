"""Saving sordino.yaml beside a gateway and a worker that run as processes of their own."""

from tests.e2e.deployment import Deployment
from tests.servers import eventually


def shop(title, reply):
    return {"widget": {"title": title}, "rules": [{"match": "opening hours", "reply": reply}]}


def test_every_process_takes_up_a_saved_file_and_tells_of_a_broken_one(
    tmp_path, model, redis_server
):
    def in_force():
        title = sordino.http.get("/static/options.json").json()["title"]
        return title, sordino.say("opening hours")

    def refused():
        return sordino.http.get("/console/api/overview").json()["refused_configuration"]

    with Deployment(tmp_path, model) as sordino:
        sordino.settings |= {"REDIS_URL": redis_server.url, "RATE_LIMIT_PER_MINUTE": 0}
        gateway, _ = sordino.start("gateway", "worker")
        assert in_force() == ("Sordino", "echo: opening hours")

        sordino.configure(**shop("Fern", "From 9 to 17."))
        eventually(lambda: in_force() == ("Fern", "From 9 to 17."))

        # A fault that only a worker can find.
        api = {"name": "shop", "openapi": "gone.json", "operations": []}
        sordino.configure(**shop("Moss", "Never."), apis=[api])
        eventually(lambda: "configuration_refused" in gateway.output)
        assert "there is no such file" in eventually(refused)[0]
        assert "The saved configuration was refused." in sordino.run("doctor").stdout
        assert in_force() == ("Fern", "From 9 to 17.")

        upstream = {"name": "other", "base_url": f"{model.url}/v1"}
        sordino.configure(**shop("Moss", "Always."), proxy={"upstreams": [upstream]})
        eventually(lambda: in_force() == ("Moss", "Always.") and not refused())
        assert sordino.http.get("/proxy/other/v1/models").status_code == 200
