"""Files and speech on their way through the queue to a toolkit."""

import io
import os
import zipfile

import pytest

from adapters.store.uploads import UploadTooLarge
from core.errors import FileRefused
from core.identity import Role
from core.runs import Source
from core.toolkit import Passage, Received, Toolkit


def reading(_context, upload, content):
    text = content.read().decode()
    if not text:
        raise FileRefused("It is empty.")
    return Received("read", (Passage(text, Source(title=upload.name)),))


def test_a_file_is_encrypted_while_it_waits_and_gone_once_it_is_read(each_house):
    each_house.use(Toolkit(intakes={"documents": reading}))
    run_id = each_house.send(files=[each_house.upload("a.txt", b"quokka")])
    assert "quokka" not in each_house.stored()
    assert "quokka" in each_house.decrypted()

    each_house.work()

    assert each_house.inbox.run(run_id).response == "a.txt: read"
    assert "quokka" not in each_house.decrypted()


def test_an_archive_of_many_chunks_can_be_read_in_any_order(house):
    parts = {name: os.urandom(400_000) for name in "abcd"}
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    found = {}

    def unpack(_context, _upload, content):
        found.update({name: zipfile.ZipFile(content).read(name) for name in "dacb"})
        return Received("unpacked")

    house.use(Toolkit(intakes={"health": unpack}))
    house.say(files=[house.upload("a.zip", packed.getvalue())])

    assert found == parts


def test_a_question_that_comes_with_a_file_is_answered_from_it_masked(house):
    house.use(Toolkit(intakes={"documents": reading}))

    run = house.say("Who wrote this?", files=[house.upload("a.txt", b"By ann@example.com")])

    assert "By [EMAIL_1]" in house.sent
    assert "ann@" not in house.sent
    assert run.metadata.sources == [Source(title="a.txt")]


def test_a_bad_file_is_reported_and_the_others_go_on(house):
    house.use(Toolkit(intakes={"documents": reading}))

    run = house.say(files=[house.upload("bad.txt", b""), house.upload("good.txt", b"x")])

    assert (run.response, run.notices) == ("good.txt: read", ["bad.txt: It is empty."])
    assert house.say(files=[house.upload("bad.txt", b"")]).error.code == "bad_file"


@pytest.mark.parametrize("sender", [{"role": Role.GUEST}, {"in_group": True}])
def test_no_file_is_taken_from_a_guest_or_in_a_group(house, sender):
    house.use(Toolkit(intakes={"documents": reading}))

    assert house.say(files=[house.upload("a.txt", b"x")], **sender).error.code == "bad_file"


def test_a_file_past_the_limit_leaves_nothing(house):
    before = house.decrypted()
    with pytest.raises(UploadTooLarge):
        house.upload("big.txt", b"x" * 11, limit=10)
    assert house.decrypted() == before


def test_speech_is_masked_like_typed_text(house):
    house.use(Toolkit(transcribe=lambda content, *_: content.read().decode()))

    run = house.say(files=[house.upload("v.ogg", b"Write to ann@example.com", is_speech=True)])

    assert run.metadata.masked_text == "Write to [EMAIL_1]"
    assert "ann@" not in house.sent
    assert run.notices == ["I heard: Write to ann@example.com"]


def test_forwarded_speech_is_read_and_not_obeyed(house):
    house.use(Toolkit(transcribe=lambda *_: "/forget"))
    note = house.upload("v.ogg", b"x", is_speech=True, is_quoted=True)

    run = house.say("What is this?", files=[note])

    assert run.metadata.masked_text == "What is this?"
    assert "/forget" in house.sent
