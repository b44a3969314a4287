"""Open-Meteo's forecast and geocoder on loopback. Its today is Wednesday 4 March 2026."""

from datetime import date, timedelta

from tests.fakes.site import FakeSite, query_of

_COUNTRIES = {"US": "United States", "FR": "France", "IE": "Ireland", "IT": "Italy"}
_COUNTRIES |= {"PL": "Poland", "RU": "Russia"}
_TOWNS = [
    ("Paris", "Île-de-France", "FR", 2_100_000),
    ("Paris", "Texas", "US", 25_000),
    ("Limerick", "Munster", "IE", 90_000),
    ("Limerick", "Pennsylvania", "US", 18_000),
    ("Springfield", "Illinois", "US", 114_000),
    ("Springfield", "Missouri", "US", 167_000),
    ("Springfield", "New Jersey", "US", None),
    ("Springfield Gardens", "New York", "US", 30_000),
    ("New York", "New York", "US", 8_800_000),
    ("Rome", "Lazio", "IT", 2_300_000),
    ("Roma", "Texas", "US", 10_000),
    ("Warsaw", "Masovia", "PL", 1_700_000),
    ("Warszawa", "Ohio", "US", None),
    ("Moscow", "Moscow", "RU", 10_400_000),
]
_TRANSLATIONS = {
    "it": {"Rome": "Roma", "Italy": "Italia"},
    "pl": {"Warsaw": "Warszawa", "Masovia": "Mazowieckie", "Poland": "Polska"},
    "ru": {"Moscow": "Москва", "Russia": "Россия"},
}


class FakeOpenMeteo(FakeSite):
    def __init__(self):
        super().__init__()
        self.missing = set()
        """The daily figures that are null."""
        self.today, self.codes = date(2026, 3, 4), (3, 61, 0, 95)
        self.pages |= {"/v1/search": self._search, "/v1/forecast": self._forecast}

    def _search(self, request):
        """Names are matched, and given, in one language only."""
        query = query_of(request)
        words = _TRANSLATIONS.get(query.get("language", "en"), {})

        def said(name):
            return words.get(name, name)

        results = [
            {"name": said(name), "latitude": number, "longitude": -number, "admin1": said(region)}
            | {"country": said(_COUNTRIES[code]), "country_code": code}
            | ({"population": people} if people else {})
            for number, (name, region, code, people) in enumerate(_TOWNS)
            if said(name).lower().startswith(query["name"].lower())
        ]
        return 200, {"generationtime_ms": 0.5} | ({"results": results} if results else {})

    def _forecast(self, request):
        query = query_of(request)
        days = range(int(query.get("forecast_days", 7)))
        if len(days) > 16:
            return 400, {"error": True, "reason": "Forecast days is invalid."}

        def degrees(celsius):
            return celsius * 1.8 + 32 if query.get("temperature_unit") == "fahrenheit" else celsius

        figures = {
            "weather_code": [self.codes[day % 4] for day in days],
            "temperature_2m_min": [degrees(day - 0.4) for day in days],
            "temperature_2m_max": [degrees(day + 10) for day in days],
            "precipitation_probability_max": [5 * day for day in days],
            "wind_speed_10m_max": [10 if query.get("wind_speed_unit") == "mph" else 16.1]
            * len(days),
        }
        daily = {
            name: [None] * len(days) if name in self.missing else figures[name]
            for name in query["daily"].split(",")
        }
        dates = [str(self.today + timedelta(day)) for day in days]
        now = {"time": "2026-03-04T09:00", "temperature_2m": degrees(5), "weather_code": 2}
        return 200, {"current": now, "daily": {"time": dates, **daily}}
