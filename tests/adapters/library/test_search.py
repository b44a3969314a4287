"""What is recalled, in any script and across languages, and how much of it."""

import pytest

from adapters.library import readers
from adapters.library.index import Library
from adapters.library.recall import recall
from adapters.store.documents.records import Details, Place
from bot.config.settings import settings_from
from core.identity import Role
from core.language.search_words import search_words
from core.tools.context import ToolContext
from core.tools.occasion import Occasion
from tests.adapters.library.household import FLAT, PAPERS

pytestmark = pytest.mark.models

CHINESE = "# 停车\n地下车库每月收费三百元，访客可以免费停放两个小时。\n# 健身房\n健身房周一闭馆。"
JAPANESE = (
    "# 貸出\n図書は一人十冊まで、三週間借りることができます。\n# 複写\nコピーは一枚二十円です。"
)
RUSSIAN = """# Вода
Насос в колодце отключают на зиму до первых заморозков.
# Взносы
Членские взносы принимаются правлением до пятнадцатого июня."""


@pytest.fixture
def library(house):
    return Library(house.database, settings_from({}).sordino_cache)


@pytest.fixture
def recalled(library):
    def recalled(files, request, **occasion):
        for name in files.keys() - {d.details.title for d in library.records.all()}:
            reading = readers.read("markdown", files[name].encode())
            library.add(Place(name, shelf="guests"), Details(name), reading)
        library.tend()
        context = ToolContext(request, Role.GUEST, occasion=Occasion(**occasion))
        return recall(library, context, request)

    return recalled


@pytest.mark.parametrize(
    ("text", "question", "answer"),
    [
        (CHINESE, "请问把车停在车库里，一个月要交多少钱？", "三百元"),
        (JAPANESE, "図書は何冊まで借りられますか？", "十冊"),
        (RUSSIAN, "Когда платить членский взнос?", "пятнадцатого июня"),
        (RUSSIAN, "When is the membership fee due?", "пятнадцатого июня"),
        (FLAT, "Wie hoch ist die Kaution?", "270"),
    ],
    ids=["Chinese", "Japanese", "Russian", "across scripts", "compound"],
)
def test_a_passage_is_found_in_any_script(recalled, text, question, answer):
    [passage] = recalled({"rules.md": text}, question, kind="general")

    assert answer in passage.text


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Can I get a refund?", "30 days"),
        ("wie hoch ist meine kaution?", "1,325"),
        ("whats my landlords number", "900412"),
    ],
)
def test_a_question_in_other_words_gets_its_answer(recalled, question, answer):
    passages = recalled(PAPERS, question, model_size="small")

    assert any(answer in passage.text for passage in passages)


def test_a_small_model_gets_the_best_passage_whole_and_the_heart_of_the_next(recalled):
    question = "which parking space is mine"
    [whole] = recalled(PAPERS, question, kind="general")
    assert recalled(PAPERS, question, kind="general", model_size="small") == [whole]

    # Of two that fit alike, one comes second.
    twin = {"twin.md": whole.text.replace("animals", "pets")}
    papers = recalled(PAPERS | twin, question, kind="general", model_size="small")
    (brief,) = (one for one in papers if len(one.text) < len(whole.text) - 20)
    assert brief is papers[1]

    assert brief.text.startswith("Guests ma") and brief.text.endswith("belongs to the flat.")
    assert "Use of the property" in brief.heading + brief.before


@pytest.mark.parametrize(
    ("earlier", "new", "answer"),
    [
        ("how much is postage", "and to austria?", "9.90"),
        ("am I allowed a dog in my flat", "and who repairs the boiler?", "plumbing"),
    ],
)
def test_a_follow_up_keeps_its_subject_and_its_own_words_count_most(recalled, earlier, new, answer):
    assert answer in recalled(PAPERS, f"{earlier} {new}", new_words=new)[0].text


def test_a_request_for_a_tool_gets_no_passage_on_its_subject(recalled):
    request = "remind me tomorrow to buy a dog lead"

    assert recalled(PAPERS, request, kind="action", wanted=frozenset({"set_reminder"})) == []


@pytest.mark.parametrize(
    ("request_", "title", "extent"),
    [
        ("can you sum this pdf up for me", "", "file"),
        ("Worum geht es in dem Dokument?", "", "file"),
        ("fais-moi un résumé du document", "", "file"),
        ("an overview of lease.pdf please", "lease.pdf", "file"),
        ("Что в этом файле?", "", "file"),
        ("summary please", "", "whole"),
        ("What is the notice period in my lease?", "lease.pdf", "part"),
        ("does the handbook say anything on sick days", "handbook.md", "part"),
        ("Summarise the plot of Hamlet", "", "part"),
        ("what is the total rent for a year", "", "part"),
    ],
)
def test_a_request_about_a_whole_file_is_told_from_one_about_a_part(
    library, request_, title, extent
):
    assert library.intent.extent(request_, title) == extent


@pytest.mark.parametrize(
    ("request_", "subject"),
    [
        ("Search my documents for subletting", "subletting"),
        ("What do my notes say about basil?", "basil?"),
        ("Suche in meinen Dokumenten nach Untermiete", "Untermiete"),
        ("Search my notes for #allotment", "#allotment"),
        ("search my files", "search my files"),
    ],
)
def test_a_request_to_search_is_searched_by_its_subject(library, request_, subject):
    assert library.intent.subject(request_) == subject


@pytest.mark.parametrize(
    "forms",
    [
        "returned returns",
        "Katze Katzen",
        "взнос взносами",
        "Бостоне Boston",
        "车库 地下车库",
        "Kaution Mietkaution",
    ],
)
def test_the_forms_of_a_word_meet_in_the_index(forms):
    one, other = map(search_words, forms.split())

    assert one & other
