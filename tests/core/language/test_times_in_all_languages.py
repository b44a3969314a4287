"""Model-written time phrases, said on Wednesday 5 March 2025 at 14:00."""

from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.toolkits.timing import resolve
from core.language.english.language import ENGLISH
from core.language.grammar import CODES
from core.language.time_reading import lexicon
from core.language.time_reading.grammar import RULES
from core.language.time_reading.reading import read_date, read_period, read_shift, read_time
from core.language.time_reading.sentences import find_periods, split_period, split_time
from core.language.time_reading.tables import TABLES
from core.language.times import Unclear

ZONE = ZoneInfo("Europe/Berlin")
NOW = datetime(2025, 3, 5, 14, tzinfo=ZONE).timestamp()


def outcome(words, code):
    try:
        timing = resolve(read_time(words, code), NOW, ZONE, ENGLISH)
    except Unclear:
        return "asks"
    if timing.recurrence:
        return timing.recurrence.label
    return f"{datetime.fromtimestamp(timing.first, ZONE):%m-%d %H:%M}"


def cases(table):
    return [
        (phrase[:2], phrase[3:], meant)
        for meant, phrases in table.items()
        for phrase in (" ".join(one.split()) for one in phrases.split("|"))
    ]


TIMES = {
    "03-06 07:30": """de morgen um halb acht | nl morgen om half acht | de morgen früh um halb 8
        | es mañana a las siete y media | fr demain à sept heures et demie | fr demain 7h30
        | it domani alle sette e mezza | pt amanhã às sete e meia | pt amanhã às 7h30
        | ru завтра в половине восьмого | ru завтра в полвосьмого | en tomorrow at half seven
        | en tomorrow at seven thirty | de morgen 7.30 Uhr | nl morgenochtend om 7u30
        | es mañana por la mañana a las 7:30 | it domattina alle 7,30 | ru завтра в 7.30 утра
        | de Donnerstag morgen um 7 Uhr 30 | de tomorrow um 7:30 | de tomorrow at 7:30 am""",
    "03-06 07:01": "fr demain à 7h01 | fr demain à sept heures une minute | de morgen 7 Uhr 1",
    "03-06 06:30": "de morgen um 6:30 | fr demain à 6h30 | ru завтра в 6:30 | pt amanhã 6h30",
    "03-05 19:45": """de heute Abend um Viertel vor acht | nl vanavond om kwart voor acht
        | es esta tarde a las ocho menos cuarto | fr ce soir à huit heures moins le quart
        | it stasera alle otto meno un quarto | pt quinze para as oito da noite
        | ru без четверти восемь вечера | en a quarter to eight tonight | en 07:45 in the evening
        | de abends um 7:45 | fr dix-neuf heures quarante-cinq | it alle diciannove e quarantacinque
        | de um neunzehn Uhr fünfundvierzig | ru в девятнадцать сорок пять""",
    "03-05 17:25": """de fünf vor halb sechs | nl vijf voor half zes | en twenty-five past five
        | ru двадцать пять минут шестого | es a las cinco y veinticinco""",
    "03-05 14:15": """fr dans un quart d'heure | de in einer Viertelstunde | nl over een kwartier
        | es dentro de un cuarto de hora | it tra un quarto d’ora | pt daqui a quinze minutos
        | ru через четверть часа | en in a quarter of an hour | de Für 15 Minuten""",
    "03-05 14:30": """fr dans une demi-heure | de in einer halben Stunde | nl over een half uur
        | es en media hora | it fra mezz'ora | pt em meia hora | ru через полчаса""",
    "03-05 15:30": """fr dans une heure et demie | fr dans 1h30 | de in anderthalb Stunden
        | de in 1,5 Stunden | nl over anderhalf uur | es en hora y media | it tra un'ora e mezza
        | pt daqui a uma hora e meia | ru через полтора часа | ru через час 30 минут""",
    "03-05 15:00": "ru через час | ru в 3 часа дня | fr 15 heures | fr 15h | nl 15 uur",
    "03-07 09:00": """ru через 2 дня в 9 | de übermorgen | es pasado mañana | fr après-demain
        | pt na sexta-feira | es el viernes 7 a las 9 | de Fr. 9 Uhr | ru в пятницу утром
        | nl vrijdagochtend | it venerdì mattina | de am Freitagmorgen | fr le 7 à 9h""",
    "04-03 09:00": """de am 3.4. | de am dritten April | fr le 3/4 | es el tres de abril
        | it il 3 aprile | nl op 3-4 | pt dia 3 de abril | ru 3-го апреля | ru третьего апреля
        | ru 3 апреля 2025 года | en the first Thursday of April | en 3.4.2025""",
    "03-21 09:00": """de am einundzwanzigsten | ru двадцать первого числа | en the twenty-first
        | fr le vingt et un mars | it il ventuno marzo | nl eenentwintig maart | es el 21""",
    "03-11 12:00": """de nächste Woche Dienstag mittags | fr mardi prochain à midi
        | es el martes de la semana que viene al mediodía | ru в следующий вторник в полдень
        | pt terça que vem ao meio-dia | it martedì prossimo a mezzogiorno""",
    "03-06 13:00": "de morgen Mittag um 1 | es mañana a la una del mediodía | ru завтра в час дня",
    "03-06 02:00": "ru в 2 часа ночи | es a las 2 de la madrugada | de heute Nacht um 2",
    "03-06 00:00": "en this evening at 12 | fr à minuit | es a las 12 de la noche",
    "03-06 07:00": "ru завтра в 9 по Москве | fr demain à 6h heure de London | de morgen 7 Uhr MEZ",
    "03-12 14:00": "en a week from today | de heute in einer Woche | ru через неделю",
    "every weekday at 09:00": """ru каждый будний день в 9 | ru по будням в 9 | de werktags um 9
        | fr du lundi au vendredi à 9h | es de lunes a viernes a las 9 | nl elke werkdag om 9 uur
        | it ogni giorno feriale alle 9 | pt todos os dias úteis às 9 | en weekdays at 9
        | de jeden Montag bis Freitag um 9 | en every morning on weekdays""",
    "every day at 20:00": """de jeden Abend um 8 | fr tous les soirs à 8 heures | pt todo dia às 20h
        | es todas las noches a las 8 | it tutte le sere alle 8 | nl dagelijks om 20.00 uur
        | ru каждый день в 8 вечера""",
    "every Monday, Thursday at 09:00": """de montags und donnerstags | es los lunes y jueves
        | fr tous les lundis et jeudis | it ogni lunedì e giovedì | nl elke maandag en donderdag
        | pt às segundas e quintas | ru по понедельникам и четвергам""",
    "every 2 hours": """de alle zwei Stunden | fr toutes les 2 heures | es cada dos horas
        | it ogni 2 ore | nl om de twee uur | pt a cada duas horas | ru каждые 2 часа""",
    "every 30 minutes": "ru каждые полчаса | en every half hour | de jede halbe Stunde",
    "every 2 days at 09:00": "de jeden zweiten Tag | en every second day | nl om de dag",
    "every month on day 15 at 09:00": """de am 15. jedes Monats | fr le 15 de chaque mois
        | es el 15 de cada mes | it il 15 di ogni mese | nl elke 15e van de maand
        | pt dia 15 de cada mês | ru 15 числа каждого месяца | pt todo dia 15
        | ru каждое 15 число""",
    "asks": """de morgen um 5 | it domani alle 6:30 | fr 2 heures | es de 2 horas | ru 2 дня
        | de 10.10 | de half eight tomorrow | nl tomorrow at half eight | de jeden zweiten Montag
        | en 10 to 11 | en in 5 | en -3 days | en in a few minutes | es el viernes 15
        | de übernächsten Montag | de morgen um 9 oder 10 | de jeden Tag bis Freitag
        | fr lundi en huit | fr tous les jours sauf le dimanche | ru в пятницу в 2 ночи
        | es a las 12 de la mañana | de um 15 Uhr morgens | de morgen am 7. März
        | it lunedì scorso | nl morgen niet om 9 | pt das 9 às 10 | es 3/4/2025 o 4/3/2025""",
}


@pytest.mark.parametrize(("code", "words", "meant"), cases(TIMES))
def test_a_time_is_read_or_asked_about(code, words, meant):
    assert outcome(words, code) == meant


def test_in_a_turn_of_another_language_a_time_is_the_same_or_asked_about():
    # English has a meaning of its own for "half 8", and none for "half acht".
    readable = [(words, meant) for _, words, meant in cases(TIMES) if meant != "asks"]
    results = [(words, meant, outcome(words, "en")) for words, meant in readable]
    assert [one for one in results if one[2] not in (one[1], "asks")] == []
    assert sum(result == "asks" for *_, result in results) < len(results) / 20


@pytest.mark.parametrize(
    ("code", "words", "meant"),
    [
        ("de", "morgen um 5; abends", "03-06 17:00"),
        ("fr", "demain à 5 heures; 17h", "03-06 17:00"),
        ("ru", "в пятницу в 2 ночи; в субботу в 02:00", "03-08 02:00"),
    ],
)
def test_an_answer_completes_a_time(code, words, meant):
    assert outcome(words, code) == meant


@pytest.mark.parametrize(
    ("code", "text", "what", "when"),
    [
        ("de", "morgen um halb acht Ann anrufen", "Ann anrufen", "morgen um halb acht"),
        ("de", "Ann morgen um 9 anzurufen", "Ann anzurufen", "morgen um 9"),
        ("de", "Ann um 9 anrufen", "Ann anrufen", "um 9"),
        ("de", "morgen Ann um 9 anrufen", "Ann anrufen", "morgen um 9"),
        ("de", "morgen um 9 an den Müll", "den Müll", "morgen um 9"),
        ("de", "den Preis um 5 Euro erhöhen", "den Preis um 5 Euro erhöhen", ""),
        ("de", "übernächsten Montag um 9 zahlen", "übernächsten Montag um 9 zahlen", ""),
        ("de", "to call Ann tomorrow at 9:30", "call Ann", "tomorrow at 9:30"),
        ("nl", "om Ann morgen om 9 uur te bellen", "Ann te bellen", "morgen om 9 uur"),
        ("nl", "de was over een uur ophangen", "de was ophangen", "over een uur"),
        ("es", "llamar a Ana mañana a las 9", "llamar a Ana", "mañana a las 9"),
        ("es", "en 10 minutos que saque la pizza", "saque la pizza", "en 10 minutos"),
        ("es", "la cita de mañana a las 9", "la cita de mañana a las 9", ""),
        ("fr", "d'appeler Anne dans un quart d'heure", "appeler Anne", "dans un quart d'heure"),
        ("fr", "demain à 9h d'appeler mon père", "appeler mon père", "demain à 9h"),
        ("fr", "appeler Anne avant 9h", "appeler Anne avant 9h", ""),
        ("it", "di chiamare Anna domani alle 9", "chiamare Anna", "domani alle 9"),
        ("pt", "de ligar para a Ana amanhã às 9h", "ligar para a Ana", "amanhã às 9h"),
        ("ru", "позвонить завтра в 9 маме", "позвонить маме", "завтра в 9"),
        ("ru", "вечером в 8 выпить таблетку", "выпить таблетку", "вечером в 8"),
        ("ru", "зайти в 5 кабинет", "зайти в 5 кабинет", ""),
        ("ru", "бегать каждый день до пятницы", "бегать", "каждый день до пятницы"),
        ("en", "llamar a Ana mañana a las 9", "llamar a Ana", "mañana a las 9"),
        ("es", "comprar las 3 entradas mañana", "comprar las 3 entradas", "mañana"),
        ("fr", "demain 11 heures appeler Luc", "appeler Luc", "demain 11 heures"),
        ("en", "to watch Saturday Night Live at 11pm", "watch Saturday Night Live", "at 11pm"),
        ("nl", "elke dag om 7 uur een briefing", "een briefing", "elke dag om 7 uur"),
        ("de", "jeden Tag um 7 Uhr ein Briefing", "ein Briefing", "jeden Tag um 7 Uhr"),
        ("fr", "tous les jours à 7h un résumé", "un résumé", "tous les jours à 7h"),
        ("fr", "demain à midi une pizza", "une pizza", "demain à midi"),
        ("es", "cada día a las 7 horas un resumen", "un resumen", "cada día a las 7 horas"),
        ("it", "ogni giorno alle 7 un riepilogo", "un riepilogo", "ogni giorno alle 7"),
        ("pt", "todo dia às 7h um resumo", "um resumo", "todo dia às 7h"),
        ("ru", "в 7 часов одну таблетку", "одну таблетку", "в 7 часов"),
        ("de", "um 8 Uhr eine halbe Tablette", "eine halbe Tablette", "um 8 Uhr"),
        ("nl", "morgen om een brood te kopen", "een brood te kopen", "morgen"),
        ("nl", "om een brood te kopen om 9 uur", "een brood te kopen", "om 9 uur"),
        ("nl", "morgen om één lunchen", "lunchen", "morgen om één"),
        ("nl", "morgen om half een lunchen", "lunchen", "morgen om half een"),
        ("fr", "à sept heures un quart appeler Luc", "appeler Luc", "à sept heures un quart"),
        ("en", "to call Domingo", "call Domingo", ""),
        ("en", "to give the film a 7", "give the film a 7", ""),
        ("en", "to print tomorrow's agenda", "print tomorrow's agenda", ""),
    ],
)
def test_a_text_comes_apart_into_what_and_when(code, text, what, when):
    assert split_time(text, code) == (what, when)


PERIODS = {
    (("last_days", 7),): """es Mi pulso la semana pasada | de Schritte letzte Woche?
        | fr mon sommeil la semaine dernière | it i passi della settimana scorsa
        | nl mijn slaap vorige week | pt meu peso na semana passada | ru шаги за неделю
        | ru пульс на прошлой неделе | en mi pulso la semana pasada""",
    (("last_days", 30),): """fr les 30 derniers jours | es en los últimos treinta días
        | de in den letzten 30 Tagen | ru за последние 30 дней""",
    (("days_ago", 3),): """de vor drei Tagen | es hace tres días | fr il y a 3 jours
        | it tre giorni fa | nl 3 dagen geleden | pt há três dias | ru 3 дня назад""",
    (("month", 11), ("year", 0)): "de im November | ru в ноябре | it a novembre | fr en novembre",
    (("days_ahead", -1),): "fr mes pas d'hier | de Puls gestern | ru сколько шагов вчера",
    (("days_ahead", 1),): "de Wie wird das Wetter hier morgen? | es ¿Lloverá mañana?",
    (("this", "weekend"),): "de am Wochenende | ru погода на выходных | fr ce week-end",
}


@pytest.mark.parametrize(("code", "text", "meant"), cases(PERIODS))
def test_a_period_is_found_in_a_sentence(code, text, meant):
    assert find_periods(text, code) == [dict(meant)]


def test_periods_dates_and_shifts_are_read_whole():
    assert read_period("am Wochenende", "de") == {"this": "weekend"}
    assert read_period("la semaine prochaine", "en") == {"next_week": True}
    assert read_period("bald", "de") is None
    assert read_date("14 juillet 1789", "fr") == {"date": (1789, 7, 14)}
    assert read_date("hasta Navidad", "es") == {"date": (0, 12, 25)}
    assert read_date("vor 45 Tagen", "de") == {"delay": [(-45, "days")]}
    assert read_date("14.7.89", "de") is None
    assert read_shift("на час позже", "ru") == [(1, "hours")]
    assert read_shift("une demi-heure plus tôt", "fr") == [(-0.5, "hours")]
    assert read_shift("in einer Stunde", "de") == []


@pytest.mark.parametrize(
    ("code", "line", "parts"),
    [
        ("es", "Santo Domingo", ("Santo Domingo", "")),
        ("en", "Santo Domingo tomorrow", ("Santo Domingo", "tomorrow")),
        ("de", "Bad Ems am Freitag", ("Bad Ems", "am Freitag")),
        ("pt", "Natal", ("Natal", "")),
        ("pt", "Natal amanhã", ("Natal", "amanhã")),
    ],
)
def test_a_town_keeps_its_name_beside_a_day(code, line, parts):
    assert split_period(line, code) == parts


def test_every_language_has_a_table_whose_roles_the_reader_knows():
    assert set(TABLES) == set(CODES)
    known = {kind for rule in RULES for step in rule.steps for kind in step.kinds}
    known |= {*TABLES["en"].words, "possessive"}
    for table in TABLES.values():
        assert {*table.words, *table.rows} <= known


@pytest.mark.parametrize("code", CODES)
def test_every_number_word_counts_what_it_should(code):
    table = TABLES[code]
    unit = next(lexicon._spellings(table.words["minutes"]))
    spelled = [(word, n) for word, kind, n in lexicon._numbers(table) if kind == "spelled"]
    assert {n for _, n in spelled} == set(range(100))
    for word, n in spelled:
        assert read_shift(f"+{word} {unit}", code) == [(n, "minutes")], word


_FIGURES = "0 1 5 09 12 24 31 1030 2025 99999 1,5 3/4 0/0 24.12. 9:30 24:59 99:99 - , . ; İ ٣ ² ́"


def texts(code):
    words = sorted(" ".join(forms) for forms in lexicon._lexicon(code).phrases)
    roles = sorted(next(lexicon._spellings(text)) for text in TABLES[code].words.values())
    word = st.one_of(*map(st.sampled_from, (roles, words, _FIGURES.split())), st.text(max_size=3))
    return st.lists(word, max_size=6).map(lambda chosen: (" ".join(chosen), code))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.one_of(*map(texts, CODES)))
def test_any_words_give_a_time_ahead_or_a_question(case):
    for read in (read_period, read_date, read_shift, find_periods, split_period):
        read(*case)
    for words in (case[0], split_time(*case)[1]):
        with suppress(Unclear):
            assert resolve(read_time(words, case[1]), NOW, ZONE, ENGLISH).first > NOW


@pytest.mark.parametrize(
    "words", ["1 ", "1 day ", "Monday, ", "an hour and a half ", "tomorrow morning ", "at 5 to "]
)
def test_the_work_grows_no_faster_than_the_text(words):
    def meanings(times):
        chart = lexicon.parse(words * times, "en").chart
        return sum(len(found) for entry in chart for found in entry.values())

    assert meanings(100) < 2.2 * meanings(50)
