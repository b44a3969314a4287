"""The files that came with a message: speech becomes its text, and the rest go to a toolkit."""

from dataclasses import replace

from core.errors import FileRefused, NoTextInPicture
from core.language.phrases import Phrase
from core.messages import Upload
from core.privacy.restore import restore_everywhere
from core.toolkit import Received
from core.turn.language import in_their_language
from core.turn.scope import Answer, TurnScope


def take_in_files(scope: TurnScope) -> TurnScope:
    """The scope in which the turn goes on: speech is as if typed, and files have been read."""
    if speech := next((upload for upload in scope.request.files if upload.is_speech), None):
        others = tuple(upload for upload in scope.request.files if upload is not speech)
        typed = scope.request.model_copy(update={"files": others, **_heard(scope, speech)})
        scope = in_their_language(replace(scope, turn=replace(scope.turn, request=typed)))
    return replace(scope, received=_read_files(scope)) if scope.request.files else scope


def by_files(scope: TurnScope) -> Answer | None:
    """Reports on the files: as the answer if they came alone, and otherwise in notices."""
    if scope.received and not scope.request.text.strip():
        return Answer("\n".join(file.report for file in scope.received), agent="files")
    for file in scope.received:
        scope.progress.notify(file.report)
    return None


def _heard(scope: TurnScope, speech: Upload) -> dict[str, str]:
    """The field of the request that the words go into, with its new text."""
    if messages := scope.progress.messages:
        return {"text": restore_everywhere(messages[0].content, scope.vault)}
    if (transcribe := scope.toolkit.transcribe) is None:
        raise FileRefused(
            Phrase("I cannot listen to voice messages here. Please type your message.")
        )
    scope.enter_phase("listening", Phrase("Listening to the voice message"))
    with scope.trace.meter.timing("speech"), scope.records.open_upload(speech) as content:
        heard = transcribe(content, scope.options.language.code).strip()
    if not heard:
        raise FileRefused(
            Phrase("I heard no words in that. Please try again, or type your message.")
        )
    scope.progress.notify(Phrase("I heard: {words}", words=heard))
    field = "input" if speech.is_quoted else "text"
    return {field: f"{getattr(scope.request, field)}\n{heard}".strip()}


def _read_files(scope: TurnScope) -> tuple[Received, ...]:
    """A bad file is reported and the others go on. Raises FileRefused if all were bad."""
    request = scope.request
    if scope.access.is_guest:
        raise FileRefused(Phrase("Guests cannot send files."))
    if request.in_group:
        raise FileRefused(Phrase("Send me files in a private chat: they are kept for you alone."))
    scope.enter_phase("files", Phrase("Reading the file"))
    received, refusals = [], []
    for upload in request.files:
        try:
            taken = _offer(scope, upload)
            received.append(replace(taken, report=f"{upload.name}: {scope.say(taken.report)}"))
        except FileRefused as refusal:
            refusals.append(refusal)
            if len(request.files) > 1 or _is_beside_the_point(scope, refusal):
                scope.progress.notify(f"{upload.name}: {scope.say(refusal.message)}")
    if not (received or all(_is_beside_the_point(scope, r) for r in refusals)):
        raise refusals[0]
    return tuple(received)


def _is_beside_the_point(scope: TurnScope, refusal: FileRefused) -> bool:
    return isinstance(refusal, NoTextInPicture) and bool(scope.request.text.strip())


def _offer(scope: TurnScope, upload: Upload) -> Received:
    for purpose, intake in scope.toolkit.intakes.items():
        if upload.purpose in (None, purpose):
            with scope.trace.meter.timing("files"), scope.records.open_upload(upload) as content:
                if received := intake(scope.context, upload, content):
                    return received
    if not scope.toolkit.intakes:
        raise FileRefused(Phrase("Files are switched off here."))
    if upload.purpose == "health":
        raise FileRefused(
            Phrase("That is no Apple Health or Garmin export, nor a CSV of health figures.")
        )
    raise FileRefused(
        Phrase(
            "I cannot read that kind of file. I take text, Markdown, HTML, PDF, DOCX, XLSX, "
            "PPTX, OpenDocument, EPUB, CSV, EML, JPEG, PNG and TIFF, and Apple Health and Garmin "
            "exports."
        )
    )
