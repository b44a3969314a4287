"""The home-lab walk-through, with its commands, settings and messages taken from the page."""

import os
import re
import shlex
import subprocess

from bot.config.settings import settings_from
from tests.adapters.library.samples import pdf
from tests.fakes.docker_engine import FakeDocker
from tests.servers import eventually
from tests.walkthroughs import section

PAGE = section("telegram.md", "A home lab, from start to end")
OWNER, PARTNER = 11111111, 22222222


def follow(sordino, block, **stdin):
    """Runs the block's lines. Returns the process of the last, if that is ``sordino up``."""
    for line in block.splitlines():
        program, *arguments = shlex.split(line)
        if program != "sordino":
            subprocess.run(["sh", "-c", line], cwd=sordino.folder, check=True)
        elif arguments == ["up"]:
            return sordino.start("up")[0]
        else:
            done = sordino.run(*arguments, stdin=stdin.get(arguments[0], ""))
            assert done.returncode == 0, done.stdout + done.stderr
    return None


def test_the_owner_runs_the_lab_and_the_partner_reads_its_manuals(sordino, model, telegram):
    _install, make_the_bot, let_in, start = PAGE.blocks("sh")
    home = sordino.folder / "user"
    (stack := home / "stacks/media").mkdir(parents=True)
    (stack / "compose.yaml").write_text("services: {jellyfin: {image: jellyfin/jellyfin}}")
    (home / "manuals").mkdir()
    manual = "# Coffee machine\n\nTo descale the coffee machine, run it with citric acid."
    (home / "manuals/coffee.md").write_text(manual)
    model_url = sordino.settings.pop("LLM_BASE_URL")
    del sordino.settings["TELEGRAM_BOT_TOKEN"], sordino.settings["N8N_SERVICE_TOKEN"]
    cache = settings_from(os.environ).sordino_cache
    sordino.settings |= {"HOME": home, "SORDINO_CACHE": cache}

    def answer_to(user, text, **file):
        before = len(telegram.texts(user))
        if file:
            telegram.send_file(user, **file, caption=text)
        else:
            telegram.send(user, text)
        return eventually(lambda: telegram.texts(user)[before:], 120)[0]

    with FakeDocker() as docker:
        docker.add("jellyfin")
        sordino.settings["DOCKER_HOST"] = docker.url
        answers = ["2", model_url, "", "", "y", telegram.token, str(OWNER), "n", "n", "Tokyo", "n"]
        first = follow(sordino, make_the_bot, init="\n".join(answers) + "\n")
        assert f"Your Telegram id is {PARTNER}" in answer_to(PARTNER, "hello")
        assert first.stop() == 0
        follow(sordino, let_in)
        (sordino.folder / "sordino.yaml").write_text(*PAGE.blocks("yaml"))
        follow(sordino, start)

        # Of a row that describes its message, the words in quotes are sent.
        said = [re.sub(r'.*"(.+)"', r"\1", row[0]).strip("`") for row in PAGE.rows()]
        tools, containers, restart, descale, caption, spoken, seen, link = said
        assert "container_restart" in answer_to(OWNER, tools)
        assert "container_restart" not in answer_to(PARTNER, tools)
        assert "jellyfin" in answer_to(OWNER, containers)
        answer_to(PARTNER, restart)
        assert docker.actions == []
        assert "Restarted jellyfin" in answer_to(OWNER, restart)
        eventually(lambda: "coffee.md" in answer_to(PARTNER, descale), 120)
        router = pdf("To reset the router, hold its button for ten seconds.")
        assert "router.pdf" in answer_to(OWNER, caption, name="router.pdf", content=router)
        assert "at 09:00 (Asia/Tokyo): swap the disk" in answer_to(OWNER, spoken)
        assert "hold its button" in answer_to(OWNER, seen)
        assert "/link " in answer_to(OWNER, link)
