"""The files that came with a message: speech becomes its text, and the rest go to a toolkit."""

from dataclasses import replace

from core import frames
from core.errors import FileRefused
from core.messages import Upload
from core.privacy.restore import restore_everywhere
from core.toolkit import Received, Toolkit
from core.turn.scope import TurnScope


def listen(scope: TurnScope, toolkit: Toolkit) -> None:
    """From here on the turn goes as if the words had been typed."""
    request, progress = scope.turn.request, scope.turn.progress
    speech = next((upload for upload in request.files if upload.is_speech), None)
    if speech is None:
        return
    if progress.messages:
        words = {"text": restore_everywhere(progress.messages[0].content, scope.vault)}
    elif toolkit.transcribe is None:
        raise FileRefused("I cannot listen to voice messages here. Please type your message.")
    else:
        scope.trace.emit(frames.phase("listening", "Listening to the voice message"))
        with scope.trace.meter.timing("speech"), scope.records.open_upload(speech) as content:
            heard = toolkit.transcribe(content).strip()
        if not heard:
            raise FileRefused("I heard no words in that. Please try again, or type your message.")
        progress.notify(f"I heard: {heard}")
        field = "input" if speech.is_quoted else "text"
        words = {field: f"{getattr(request, field)}\n{heard}".strip()}
    others = tuple(upload for upload in request.files if upload is not speech)
    typed = request.model_copy(update={"files": others, **words})
    scope.turn = replace(scope.turn, request=typed)


def take_in(scope: TurnScope, toolkit: Toolkit) -> list[Received]:
    """A bad file is reported and the others go on. Raises FileRefused if all were bad."""
    request = scope.turn.request
    if scope.access.is_guest:
        raise FileRefused("Guests cannot send files.")
    if request.in_group:
        raise FileRefused("Send me files in a private chat: they are kept for you alone.")
    scope.trace.emit(frames.phase("files", "Reading the file"))
    received, refusals = [], []
    for upload in request.files:
        try:
            taken = _offer(scope, toolkit, upload)
            received.append(replace(taken, report=f"{upload.name}: {taken.report}"))
        except FileRefused as refusal:
            refusals.append(refusal)
            if len(request.files) > 1:
                scope.turn.progress.notify(f"{upload.name}: {refusal}")
    if not received:
        raise refusals[0]
    return received


def _offer(scope: TurnScope, toolkit: Toolkit, upload: Upload) -> Received:
    for purpose, intake in toolkit.intakes.items():
        if upload.purpose in (None, purpose):
            with scope.trace.meter.timing("files"), scope.records.open_upload(upload) as content:
                if received := intake(scope.context, upload, content):
                    return received
    if not toolkit.intakes:
        raise FileRefused("Files are switched off here.")
    if upload.purpose == "health":
        raise FileRefused("That is no Apple Health or Garmin export, nor a CSV of health figures.")
    raise FileRefused(
        "I cannot read that kind of file. I take text, Markdown, PDF, DOCX, HTML and CSV, "
        "and Apple Health and Garmin exports."
    )
