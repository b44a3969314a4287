"""The default name model itself. The first run downloads it into the user's cache."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import platformdirs
import pytest

from adapters.detection.detector import load_detector, name_model_check
from adapters.detection.options import DetectionOptions
from core.privacy.spans import Detector
from tests.adapters.detection import examples
from tests.adapters.detection.marking import marked_by
from tests.benchmarks.detection_scoring import things_masked

pytestmark = pytest.mark.models

CACHE = Path(platformdirs.user_cache_dir("sordino"))

BEYOND_THE_RULES = [
    "did ‹PER tuhiwai› win again?",
    "the prize went to ‹PER ngata okonjo› last year",
    "‹PER Baptiste› scored twice against Lyon",
    "i think ‹PER mark› is right about the bill",
    "Mail ‹PER Reed›, ‹PER Graves› and ‹PER Stone› the minutes",
    "Wann kommt ‹PER Henrike› morgen vorbei?",
    "¿Quién llamó a ‹PER Itziar› ayer?",
    "envoie un message à ‹PER maëlys› ce soir",
    "scrivi a ‹PER gianmarco› e digli che arrivo",
    "heeft ‹PER wietske› al gebeld",
    "marca um almoço com o ‹PER vasco› amanhã",
    "назначь встречу с ‹PER тимуром› на завтра",
    "Доставка: ‹ADDR пер. Садовый, д. 4, кв. 12›",
    "Billing address: ‹PER Noelle Martinsson›\n‹ADDR 12 Mill Lane, Leeds›",
    "Je suis née le ‹DOB 23/06/1991›.",
    "Liga-me para o ‹PHONE 935550218›.",
    "remind me tomorow",
    "Send it to ‹ADDR Rose Cottage, 27 Tanner Row, York YO1 6JB›",
    "Send to ‹PER Grace Hill›, ‹ADDR 4 The Green, Otley LS21 1AB›",
    "quanto custa o envio para a suica?",
    "how much is postage to france",
    "quanto custa o envio para a suíça?",
    "a book by ‹PER anatole france›",
    "Pothos and Philodendron are toxic. Is a Monstera safe?",
    "I switched from Lexapro to Zoloft last month.",
    "Remind me to take Yasmin pills at nine.",
    "Remind me to call ‹PER Yasmin› at nine.",
    "My father has Parkinson's.",
    "Mrs ‹PER Parkinson› has a cold.",
    "Is ‹PER Lucy› safe?",
    "My father has ‹PER David›'s car.",
    "‹PER Anna›'s disease is getting worse.",
    "my ‹PER Emma› starts school on Monday",
    "Is the Billy bookcase deep enough for records?",
    "stop_grace_period: 30s",
    "Should I buy a Dyson or a Miele?",
    "Newtonsoft.Json 13.0.1.0 could not be loaded.",
]


@pytest.fixture(scope="module")
def detector() -> Detector:
    return load_detector(DetectionOptions(), use_model=True, cache=CACHE)


@pytest.mark.parametrize("example", [*examples.ALL, *BEYOND_THE_RULES], ids=ascii)
def test_exactly_what_is_personal_is_marked(detector: Detector, example: str) -> None:
    assert marked_by(detector, example) == example


def test_a_name_at_the_very_end_of_a_log_is_found(detector: Detector) -> None:
    log = "".join(f"12:00:{n % 60:02} INFO request {n} took {n % 97} ms\n" for n in range(2500))
    example = log + BEYOND_THE_RULES[1]

    assert marked_by(detector, example) == example


def test_many_threads_share_the_model(detector: Detector) -> None:
    work = [f"{number}: {BEYOND_THE_RULES[1]}" for number in range(32)]

    with ThreadPoolExecutor(32) as pool:
        assert list(pool.map(lambda example: marked_by(detector, example), work)) == work


@pytest.mark.usefixtures("detector")
def test_doctor_sees_the_prepared_model() -> None:
    assert name_model_check(DetectionOptions(), CACHE).verdict == "ok"


def test_most_medicines_diseases_and_products_that_training_never_saw_stay_readable(
    detector: Detector,
) -> None:
    outcomes = things_masked(detector)

    assert sum(outcomes) <= 0.25 * len(outcomes)
