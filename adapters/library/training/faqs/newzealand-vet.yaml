entries:
- question: "What does a consultation cost?"
  answer: "$78 for 15 minutes. Medicines and tests are extra."
  messages: |
    how much to see the vet
    checkup price
    is it under 100 just to have her looked at
    does the fee include meds
    was kostet die untersuchung
- question: "What do I do in an emergency?"
  answer: "Come straight in. Our duty vet is on site day and night, with a $160 surcharge after 6 pm."
  messages: |
    dog hit by car
    cat cant breathe help
    anyone there at 2am
    he just ate rat bait
    after hours fee
    mi perro está convulsionando
- question: "Which animals do you treat?"
  answer: "Cats, dogs, rabbits and guinea pigs. No birds, reptiles or farm animals."
  messages: |
    do you see bunnies
    my chook is poorly
    bearded dragon vet?
    got a lame ewe
    vous soignez les perroquets
- question: "When are vaccinations due?"
  answer: "At 8, 12 and 16 weeks, then yearly."
  messages: |
    new puppy when first jabs
    how often boosters
    kitten is 9 weeks no shots yet
    vax schedule
    last needle was 14 months ago is he due
- question: "Do you desex pets?"
  answer: "From five months. Cats cost $140 to $210 and dogs from $350."
  messages: |
    spay cost
    getting my tom snipped
    dont want her having puppies
    what age to neuter
    castração de gato
- question: "How do I prepare for surgery?"
  answer: "No food after 10 pm for cats and dogs, though water is fine. Drop off at 8 am."
  messages: |
    op tomorrow can he have brekkie
    fasting?
    what time do i bring her for the operation
    take water bowl away night before?
    nil by mouth from when
- question: "Do you microchip?"
  answer: "Yes, for $65 including national registration."
  messages: |
    chip price
    council says pup needs a chip
    want id implant in case she wanders
    do u register it on the database too
    chippen
- question: "Can I get a repeat prescription?"
  answer: "Order online two days ahead. We must have seen your pet in the last six months."
  messages: |
    running out of his thyroid pills
    refill without visit?
    need more apoquel
    repeat script
    same tablets again pls
- question: "Can I pay it off?"
  answer: "We take Afterpay up to $1,500. We do not run accounts."
  messages: |
    cant afford it all today
    payment plan
    afterpay?
    can u bill me next payday
    pagar a plazos
- question: "Do you deal with insurers?"
  answer: "You pay us first, and we send the notes for your claim."
  messages: |
    direct claim with southern cross?
    i have pet insurance do i pay upfront
    insurer wants clinical notes
    can you bill my policy
    how do claims work
- question: "What is the Paws Plan?"
  answer: "$39 a month covers vaccines, flea and worm treatment and two check-ups."
  messages: |
    wellness membership
    whats in the 39 dollar thing
    monthly package for routine care
    is flea stuff included in paws
    paws plan price
- question: "Do you put pets to sleep at home?"
  answer: "Yes, on weekdays for $320. Cremation can be arranged."
  messages: |
    i think its time for our old girl
    home euthanasia
    can we get his ashes back
    dont want his last moments to be at the clinic
    cost to put down
- question: "Do you clean teeth?"
  answer: "A scale and polish under anaesthetic starts at $480. Nurse dental checks are free."
  messages: |
    his breath is rank
    dental cost
    lots of tartar on my cat
    are they knocked out for teeth cleaning
    pulizia denti cane
- question: "Do you board or groom?"
  answer: "No, we offer neither."
  messages: |
    going away need a cattery
    poodle haircut
    can u mind my dog for the weekend
    kennels?
    wash and blow dry for spaniel
- question: "My pet is scared of the vet."
  answer: "Ask for a quiet slot and wait in your car until we text."
  messages: |
    my dog lunges at other dogs in waiting rooms
    nervous rescue
    cat freaks out at clinics
    can we stay outside till our turn
    he shakes as soon as we pull in, anything you can do
unanswered: |
  how much are the vaccinations
  is she out of surgery yet
  blood results back?
  he keeps licking his stitches
  when can the cone come off
  xray price
  do you do cruciate repairs
  change address on microchip
  chip wont scan
  missed a dose should i double
  return unused tablets
  cancel my paws plan
  insurer declined my claim
  which insurance is best
  when will the ashes be ready
  what food for a fat lab
  do you stock royal canin
  puppy school
  kittens for adoption
  my cat is missing
  export certificate for australia
  hip scoring
  physio or acupuncture
  video consult
  move my appointment to friday
  running late sorry
  where are you
  parking?
  gold card discount
  i was overcharged
  can i request a female vet
  work experience for my teen
  who owns the clinic
  can my dog donate blood
  dna breed test
  neighbours dog barks all day
  stop the reminder texts
  left our lead there
  donate old blankets
  kia ora
  its about bella
  same as before
  sweet as
  ferry times to picton
  avez-vous un ostéopathe
  sprechen sie deutsch
