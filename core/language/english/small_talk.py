"""Telling small talk and follow-ups from requests. Beyond greetings and thanks, English only."""

import re

from core.language.english.terms import FILLER
from core.language.words import without_values
from core.privacy.words import folded_words

# Longer messages are about something, and need not be searched for pleasantries.
_MAX_LENGTH = 400
_OCCASION = "morning|afternoon|evening|night|day|week|weekend|one|time|holidays?|trip"
_FINE = "good|great|nice|lovely|wonderful|beautiful|fantastic|pleasant|long|rough|busy|bad|awful"
# Matched against folded words with single spaces between them: "how's" is "how s".
_PHRASES = (
    r"(?:hi+|hello+|hey+|hiya|heya|howdy|yo|greetings|hola|bonjour|hallo|hej|ciao|salut|aloha)",
    rf"(?:(?:have|had|having|what|such|been) an? )?(?:{_FINE}) (?:{_OCCASION})",
    rf"(?:how (?:s|is|was|has|did)|enjoy|hope|rest of) (?:your|the rest of your) (?:{_OCCASION})",
    r"how (?:are|re|r|have|ve) (?:you|u|things|ya)(?: feeling| holding up| keeping)?",
    r"how (?:s|is) (?:it going|life|everything)|how do you (?:do|feel|work)|how goes it",
    r"^(?:what )?(?:nice|lovely|beautiful|awful) weather|(?:what|such) a (?:day|week)",
    r"call it a day|i (?:don t|do not) know|not sure|who knows",
    r"what ?s (?:up|new|happening|going on)(?: with you|$)|wh?ass?up|sup|long time no see",
    r"(?:thanks?|thx|ty|cheers|merci|gracias|danke|grazie|tak)(?: you)?(?: so much| very much)?"
    r"(?: a (?:lot|million|bunch|ton))?(?: for (?:all )?(?:your|the|being|that) \w+| for \w+ing)?",
    r"(?:much )?appreciated?|much obliged|you (?:re|are) welcome|my pleasure|made my day",
    r"(?:good ?)?bye|goodnight|farewell|cya|gtg|brb|ttyl",
    r"take (?:care|it easy)|sleep (?:well|tight)|(?:have|got|need) to (?:run|dash)$|right back",
    r"(?:see|catch|talk to|speak to) (?:you|ya)(?: next \w+| around)?",
    r"(?:talk|speak) (?:soon|later)|back to work|keep up the \w+ work|(?:hold|hang) on",
    r"(?:give me|just|wait) a (?:sec|second|minute|moment)|ignore (?:that|my last message)",
    r"(?:until|till) next time|sweet dreams|(?:signing|logging|heading) (?:off|out)|off to bed",
    r"(?:nice|good|great|pleased|glad|pleasure|fun) (?:to )?(?:meet|see|hear|talk|chat|know)\w*",
    r"(?:happy|merry) (?:new year|birthday|christmas|holidays|easter|\w+day)|(?:good|best of) luck",
    r"sorry|apologies|excuse me|pardon|my (?:bad|mistake|fault)|never ?mind|forget (?:it|that)",
    r"no (?:problem|worries|rush)|(?:makes?|made) sense|sounds? \w+|fair enough|of course|got it",
    r"i (?:see|agree|understand|guess|think so)|well done|(?:good|great|nice) (?:job|work|point)",
    r"(?:good|great|nice) (?:idea|question|answer|stuff|news)|that (?:s|is|was|will be) (?:all|it)",
    r"who (?:are|made|built|created|trained|programmed) you|what (?:are you|can you do)$",
    r"what(?: ?s| is) your (?:\w+ )?(?:name|purpose|age)$|how old are you",
    r"where (?:are you from|do you live)|what (?:do you do|have you been up to)",
    r"(?:tell me )?about yourself|introduce yourself|(?:should|do|can) i call you|my name is \w+",
    r"(?:your|a) favou?rite \w+(?: \w+$)?|meaning of life|(?:any)?(?:one|body) (?:there|home)",
    r"(?:are you|you (?:re|are)) (?:just |really )?(?:an? |the )?(?:real )?"
    r"(?:(?:chat|ro)?bot|human|person|ai|machine|computer|real|alive|awake|there|conscious|best)"
    r"(?: or (?:are you )?(?:an? )?\w+)?",
    r"do you (?:ever )?(?:love|enjoy|dream|sleep|eat|feel|believe in)(?: \w+){0,2}",
    r"do you (?:ever )?(?:like \w+(?: \w+)?|get \w+$|have (?:any |a )?"
    r"(?:feelings|hobbies|hobby|pets?|friends|family|name|emotions|dreams|siblings))",
    r"make me (?:laugh|smile)|cheer me up|(?:just )?(?:kidding|joking|saying hi|checking in)",
    r"(?:i m|i am|im|i feel|feeling) (?:feeling |so |very |really |a bit |a little |pretty )*"
    r"(?:bored|tired|sad|happy|lonely|sleepy|hungry|excited|stressed|back|down|done|exhausted)",
    r"(?:i )?(?:love|like|miss|missed|hate) (?:you|it|that)|you rock|(?:let s|wanna|want to) chat",
    r"(?:ha|he){2,}h?|lo+l|lmao|rofl|wo+w|o+h+|a+h+|hm+|u+m+|ugh|oops|yay|meh|phew|omg|aw+|whoa",
)
_PLEASANTRY = re.compile(rf"\b(?:{'|'.join(_PHRASES)})\b")
# Harmless beside a pleasantry or alone, but part of a request anywhere else.
_PADDING = """
    absolutely actually again agreed alright always amazing anyway anything assistant awesome bad
    best better bit bot brilliant buddy chat chatting clever congrats congratulations cool dear
    definitely dude else enough ever everyone everybody everything exactly excellent fantastic far
    fine folks friend fun funny glad goes great guys happy haven helped helpful helps hilarious hope
    huh indeed interesting isn k kind lately later lifesaver little lot lovely love man mate maybe
    morning evening afternoon night nah neat never nice nope nothing perfect pretty quite really
    right say said smart something soon sordino still super sure sweet talk talking team thing
    things think though thought today tomorrow tonight totally true u understood useful wanted
    welcome wonderful worked works ya yeah yep yet yourself yup
"""
_IDLE = FILLER | frozenset(_PADDING.split())
_FOLLOW_UP = re.compile(
    r"(?:(?:ok|okay|thanks|thank you|great|good|cool|so|but|now|please) )*"
    r"(?:and|also|(?:what|how) about|(?:do )?(?:the )?same|now (?:for|in|with)"
    r"|(?<!thanks )(?<!you )(?:try )?again"
    r"|(?:do|try|check|run) (?:it|that) again|once more|one more|another one|what if)\b"
)
_BACK_TO_YOU = re.compile(r"\b(?:(?:and|(?:how|what) about|same to) (?:you|yourself)|same here)$")
_QUESTION_WORDS = frozenset(("what", "when", "where", "which", "who", "whose", "why", "how"))
_REQUEST = re.compile(
    r"[?？]|\b(?:please|i (?:need|want)|(?:can|could|would) you)\b|(?:^|[.,!] )(?:wh\w+|how|is|are"
    r"|any|get|give|show|list|find|tell|check|look|search|set|turn|make|start|stop|run|save|call)\b",
    re.IGNORECASE,
)
_PERSON = re.compile(r"\[PER_\d+\]")
_ABOUT_YOU = re.compile(
    r"\b(?:are you|you (?:re|are|like|think|feel|be)|ask you|do you (?!know|have)\w+)\b"
    r"|^(?:what|which) (?:\w+ ){1,3}(?:can|do) you\b"
)
_OWN_MATTER = re.compile(r"\b(?:my|our|able to)\b")


def _plain(text: str) -> str:
    return " ".join(folded_words(text))


def is_small_talk(text: str) -> bool:
    """Whether nothing is left of the text once its pleasantries are taken out."""
    if len(text) > _MAX_LENGTH:
        return False
    nameless = _PERSON.sub(" you ", text)
    if without_values(nameless) != nameless:
        return False
    plain = _plain(nameless)
    # A name is chat in "hi, I am Bob", but alone it may be the answer to a question.
    if nameless != text and (not _PLEASANTRY.search(plain) or _FOLLOW_UP.match(plain)):
        return False
    plain = _BACK_TO_YOU.sub("hi", plain)
    if (lead := _FOLLOW_UP.match(plain)) and not _PLEASANTRY.search(plain, lead.end()):
        return False
    rest = _PLEASANTRY.sub(" ", plain).split()
    return _IDLE.issuperset(rest) and _QUESTION_WORDS.isdisjoint(rest[:1])
