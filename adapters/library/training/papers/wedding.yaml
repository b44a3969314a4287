entries:
  - question: "venue contract: Capacity"
    answer: "The Barn seats 110; 150 for an evening reception. Music shall cease at 23.30."
    messages: |
      how many can we invite
      mum added 20 cousins so were at 125 for dinner, will they fit
      when does the party have to stop
      bis wann darf die Band spielen
  - question: "venue contract: Restrictions"
    answer: "Petal confetti only. Sky lanterns and naked flames are forbidden; sparklers on the terrace."
    messages: |
      can people throw glitter
      real candles on tables?
      we want a sparkler photo where can we do it
      se puede tirar arroz
  - question: "venue contract: Cancellation"
    answer: "More than six months before: deposit forfeited. Thereafter 75% of the £5,200 hire."
    messages: |
      what do we lose if we call it off
      how much is the barn
      pulling out 2 months before cost?
      on perd combien si on annule
  - question: "venue contract: Access"
    answer: "Suppliers may enter from 9.00. All effects must be removed by 11.00 the following day."
    messages: |
      when can the florist get in
      can we leave decorations overnight
      what time to clear up sunday
      da che ora possiamo allestire
  - question: "caterer's quote: Menu"
    answer: "Three courses at £54 a head; under-tens £18; suppliers £15. Final numbers 21 days prior."
    messages: |
      what do kids meals cost
      when do they need the headcount
      price to feed the band
      сколько стоит ужин на человека
  - question: "caterer's quote: Drinks"
    answer: "Corkage £9 per bottle of wine. Own spirits are not permitted."
    messages: |
      can we bring our own booze
      uncle wants to supply his homemade whisky
      fee for opening our prosecco
      mogen we eigen wijn meenemen
  - question: "photographer: Coverage"
    answer: "Eight hours from preparations. Additional hours £140. No video."
    messages: |
      how long is she with us on the day
      will she film the vows
      cost to keep her for the late dancing
      a fotógrafa também filma
  - question: "photographer: Delivery"
    answer: "About 500 edited images within eight weeks. Raw files are not released. Gallery stays online one year."
    messages: |
      when do we get our pics
      can we have the unedited ones
      how long do we have to download
      wann kommen die Fotos
  - question: "registrar's letter"
    answer: "Ceremony at 14.00 on 17 July. Two witnesses are required. Readings must be free of religious content."
    messages: |
      can gran read a psalm
      how many people sign with us
      what time do we actually get married
      cuántos testigos necesitamos
  - question: "registrar's letter: Notice"
    answer: "Both parties attend at least 29 days before with passport and proof of address. A decree is needed if previously married."
    messages: |
      what do we take to the town hall
      im divorced any extra paperwork
      latest we can do the legal bit
      quels papiers pour la mairie
  - question: "bridal receipt"
    answer: "Gown £1,350, balance £450 on collection. Fittings 2 May and 20 June; bring shoes."
    messages: |
      what do i still owe on the dress
      when do i try it on again
      shoud i take my heels
      quando è la prova dell'abito
  - question: "planning notes"
    answer: "Keep Uncle Ray away from Dad's table. Nana near the door, away from speakers."
    messages: |
      who cant sit together
      where did we want grandma
      doing the seating, anything to remember
      куда посадить бабушку
  - question: "planning notes"
    answer: "Rings: Theo. Speeches: Dad, Theo, then Isla, five minutes each."
    messages: |
      whos carrying the bands
      order of toasts
      how long can my sister isla talk
      wer hat die Ringe
  - question: "planning notes"
    answer: "Ten rooms held at the Fleece until 1 June, code BARN17. Coach back at 23.45."
    messages: |
      where can guests sleep
      how does everyone get back after
      aunt asks for the hotel discount word
      onde ficam os convidados
unanswered: |
  is there parking at the barn
  can our dog be at the ceremony
  what if it rains
  is there a vegan main
  do they charge to cut the cake
  what does the photographer cost in total
  is an album included
  how do i change my surname
  when is the suit ready
  whats our first dance
  who hasnt replied yet
  what flowers did we pick
  was kostet der DJ
  a qué hora viene la peluquera
  on part quand en lune de miel
  my ring size
  did we buy wedding insurance
  how much is a room at the fleece
  why do brides wear white
  how to calm nerves before a speech
  prosecco vs cava
  what is a raw file
  where does confetti come from
  how to learn a waltz
  was schenkt man zur Silberhochzeit
  whats in season in july flower wise
  origen de la luna de miel
  how to pose for photos
  54 x 96
  help me write vows
  remind me to post invites
  im so nervous
  think of a hashtag for us
  danke schön
  make a checklist template
