# Niamh's calendar. days.py names the days. `titles` is what she would write in another language.
- {title: Window cleaner, day: today}
- title: Dentist
  titles: {de: Zahnarzt, es: Dentista, fr: Dentiste, it: Dentista, nl: Tandarts, pt: Dentista, ru: Стоматолог}
  day: tomorrow
  at: "10:30"
  minutes: 45
  location: Harbour Dental, 14 Marlin Street
  description: Check-up with Dr Okonkwo. Bring the insurance card.
- {title: Lunch with Priya, day: tomorrow, at: "13:00", location: The Fennel Tree}
- title: Car service
  titles: {de: Autowerkstatt, es: Revisión del coche, fr: Révision voiture, it: Tagliando auto, nl: Auto naar de garage, pt: Revisão do carro, ru: Техосмотр}
  day: in two days
  at: "08:30"
- {title: Budget review, day: in two days, at: "15:00", location: Room 4, attendees: [priya, tobias]}
- title: Choir
  titles: {de: Chorprobe, es: Coro, fr: Chorale, it: Coro, nl: Koor, pt: Coro, ru: Хор}
  day: next week's Tuesday
  at: "19:30"
  minutes: 90
  repeats: weekly
  location: St Canice's Hall
- {title: Swimming, day: next week's Thursday, at: "07:00", minutes: 45, repeats: weekly, that_day_at: "06:15"}
# 11:00 in Dublin.
- {title: Website kickoff, day: next week's Wednesday, at: "12:00", zone: Europe/Berlin, attendees: [juergen, maelle]}
- title: Haircut
  titles: {de: Friseur, es: Peluquería, fr: Coiffeur, it: Parrucchiere, nl: Kapper, pt: Cabeleireiro, ru: Стрижка}
  day: next week's Friday
  at: "16:00"
  minutes: 45
- {title: Mum's birthday, day: next week's Saturday, repeats: yearly}
- {title: Lisbon trip, day: a Monday in three weeks, days: 4}
