"""English, the language in which phrases are written."""

from core.language.phrases import Phrase


class English:
    code = "en"

    def say(self, phrase: Phrase) -> str:
        return str(phrase)


ENGLISH = English()
