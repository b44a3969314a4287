"""English time phrases, with what each role is for."""

from core.language.time_reading.table import Table

TABLE = Table(
    numbers="""zero; one; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve;
        thirteen; fourteen; fifteen; sixteen; seventeen; eighteen; nineteen;
        twenty; thirty; forty; fifty; sixty; seventy; eighty; ninety""",
    ordinals="""first; second; third; fourth; fifth; sixth; seventh; eighth; ninth; tenth; eleventh;
        twelfth; thirteenth; fourteenth; fifteenth; sixteenth; seventeenth; eighteenth; nineteenth;
        twentieth; thirtieth""",
    compounds="TENS ONES",
    rows={
        "weekly": "mondays; tuesdays; wednesdays; thursdays; fridays; saturdays; sundays",
        "short_weekday": "; tues; weds; thur{,s}",
        "short_month": ";;;;;;;; sept",
    },
    words={
        # Lengths
        "seconds": "second{,s}, sec{,s}, s",
        "minutes": "minute{,s}, min{,s}, m",
        "hours": "hour{,s}, hr{,s}, h",
        "days": "day{,s}, d",
        "weeks": "week{,s}, wk{,s}, w",
        "months": "month{,s}",
        "years": "year{,s}, yr{,s}",
        "one": "a, an, another",  # Counts a unit, and is never an hour or a day.
        "half": "half",
        "quarter": "quarter{,s}",
        "in": "in, after",
        "from_now": "from now, from today, hence, time",
        "later": "later, after",
        "earlier": "earlier, sooner, before",
        "ago": "ago",  # Like later, earlier, next and last, it may come first or last.
        "plus": "plus, by",
        "minus": "minus",
        "by": "by",  # Later by an hour.
        # Hours. Other tables also have:
        #   h             marks a time by the 24-hour clock: 8h30
        #   hours_oclock  "hours" where it also means "o'clock": à 8 heures
        #   half_to       halb acht, which is 7:30
        #   and_minutes   ocho y diez
        #   less_minutes  ocho menos diez
        #   without       без десяти восемь
        #   or_morning    "tomorrow" where it also means "morning": heute Morgen
        "at": "at, @, around, at about, at around",
        "about": "about, around, approximately, roughly, exactly, precisely, sharp, ish",
        "oclock": "o'clock, oclock",
        "past": "past, after",
        "to": "to, till, before",
        "half_past": "half",  # Half eight, which is 8:30.
        "short_am": "a",
        "short_pm": "p",
        "noon": "noon, midday, noontime",
        "midnight": "midnight",
        "morning": "morning{,s}",
        "afternoon": "afternoon{,s}",
        "evening": "evening{,s}",
        "night": "night{,s}",
        "during": "in the, at, in",  # Before a part of the day.
        "zone_time": "time, standard time, daylight time",  # Or zone_of: heure de Paris.
        # Days
        "ereyesterday": "{the ,}day before yesterday",
        "yesterday": "yesterday",
        "today": "today, later today",
        "tomorrow": "tomorrow, tomorow, tommorow, tommorrow, tmr, tmrw",
        "overmorrow": "{the ,}day after tomorrow",
        "on": "on",
        "the": "the",
        "of": "of",  # And of_the_month, after a number: 15 числа.
        "nth": "st, nd, rd, th",  # Or nth_dot, where "5." is the fifth.
        "this": "this, this coming, coming",
        "next": "next",
        "last": "last, past",
        "and": "and, &",
        "through": "to, through, thru",
        "every": "every, each, once a, once an",  # Or every_few, only before a number.
        "other": "other",
        "workday": "weekday{,s}, week day{,s}, {work,working,business} day{,s}, workday{,s}",
        "weekend": "weekend",
        "weekends": "weekends",
        # Periods
        "now": "now, right now",
        "last_night": "last night",
        "within": "in, during, for, over",  # In March.
        "christmas_eve": "christmas eve, xmas eve",
        "christmas": "{christmas,xmas}{, day}",
        "new_years_eve": "new {years,year's} eve",
        "new_year": "new year, new {years,year's} day",
        "halloween": "halloween",
        "vague": """before, earlier, previous, prior, since, until, ending, easter,
            summer, winter, spring, autumn""",  # About a date, but do not settle it.
        # Stretches
        "since": "from, between",
        "until": "to, until, till, til, through, thru",
        "up_to": "and",  # Like until, but only after since.
        "lasting": "for, lasting",
        "all_day": "all day, {the ,}{whole,entire} day",
        "postpone": "postpone, delay, push, back",  # These two give a length its direction.
        "advance": "forward, up, advance",
        "following": "following",  # The week following the one just spoken of.
        "next_day": "next day",
        # Other tables have of_day or of_hour, which name a thing by its time: le rdv du 14.
        "series": "all, series, recurring, from now on",  # Every repeat of an event.
        # Around a time
        "filler": "at, starting, from",  # Before a piece of a time, like on, the, of and and.
        "for": "for, to",  # Before a whole time: an alarm for 7.
        "that": "to, that, about",  # Between the when and the what.
        "goes_on": "and, because, so, if",
        "limit": "until, till, except, but, between, or, before, after, through, ending",
        # "The slides for Friday at 5" says what, and then when.
        "owner": """for, of, until, till, by, before, after, from, since, except, the, my, our, a,
            last""",
        # Where such a word also joins the pieces of a time, its role is possessive: de mañana.
    },
    idioms={
        "this night": "tonight, tonite",
        "in the morning": "early morning, early in the morning",
        "every hour": "hourly",
        "every day": "daily, everyday",
        "every week": "weekly",
        "every 2 weeks": "fortnightly, every fortnight",
        "every month": "monthly",
        "every year": "yearly, annually",
        "every weekday": "weekdays, on weekdays",
        "2 weeks": "fortnight, a fortnight, a couple {of ,}weeks",
        "2 minutes": "a couple {of ,}minutes",
        "2 hours": "a couple {of ,}hours",
        "2 days": "a couple {of ,}days",
    },
)
