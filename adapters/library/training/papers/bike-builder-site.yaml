entries:
  - question: "Our story"
    answer: "Begun in 2016 by a former courier. Frames are welded in Taiwan and assembled by six staff in Bristol."
    messages: |
      where are these made
      how big is the company
      who started it
      wo werden die Räder gebaut
  - question: "Mule cargo bike: Load"
    answer: "The box carries 90 kg or three children to age seven. Riders from 155 to 198 cm."
    messages: |
      can it take my twins and the shopping
      im 5 foot 2 will i reach
      max weight up front
      cuántos niños caben
  - question: "Mule cargo bike: Battery"
    answer: "630 Wh, giving 50–80 km. Removable; full charge in five hours from a household socket."
    messages: |
      how far does it go
      i live on the third floor with no plug in the shed, how would i charge
      time to fill from empty
      quelle autonomie
  - question: "Mule cargo bike: Size"
    answer: "Length 255 cm, width 68 cm, 46 kg. May be kept outdoors under a cover."
    messages: |
      will it get through my 75cm gate
      no garage is that a problem
      how heavy is the thing
      сколько весит грузовой велосипед
  - question: "Wren folder"
    answer: "£1,690. Folds in 15 seconds to luggage-rack size. Belt drive, three speeds."
    messages: |
      got something i can take on the train
      sick of oily trousers, any without a chain
      price of the small one
      quante marce ha la pieghevole
  - question: "Wren folder: Legal"
    answer: "Assistance ends at 25 km/h. No licence or registration is needed. Minimum rider age 14."
    messages: |
      how fast is it
      do i need plates or a permit
      can my 12 year old ride one
      heb ik een rijbewijs nodig
  - question: "Finding us: Test rides"
    answer: "Forty-five minutes, free, Wednesday to Saturday. Photo identification is held. Children's helmets provided."
    messages: |
      can i try before buying
      what do i bring to the demo
      can the kids come along for a spin
      posso experimentar antes
  - question: "Terms: Lead time"
    answer: "Built to order in four to six weeks. Delivered fully assembled, mainland only."
    messages: |
      how soon would i have it
      do i need to put it together
      im on the isle of skye ferry side, do you send to islands
      wie lange ist die Lieferzeit
  - question: "Terms: Guarantee"
    answer: "Frame ten years, motor and battery two. Not transferable. Void if the speed limiter is altered."
    messages: |
      bought mine second hand am i covered
      motor died after 18 months
      what if i chip it to go faster
      cuánta garantía tiene el cuadro
  - question: "Terms: Finance"
    answer: "Twelve or 24 interest-free instalments with 10% down. Employer cycle schemes are accepted."
    messages: |
      cant afford it in one go
      do you do cycle to work
      deposit for monthly paymnts
      on peut payer en plusieurs fois
  - question: "Terms: Returns"
    answer: "Within 30 days and under 50 km. Collection costs £70."
    messages: |
      changed my mind after a week
      ive done 200k on it can it go back
      is sending back free
      можно ли вернуть велосипед
  - question: "Workshop"
    answer: "First service at 500 km is free. Thereafter £85. Other makes are not accepted."
    messages: |
      will you fix my raleigh
      cost of a tune up
      when is the first checkup due
      riparate anche altre marche
  - question: "Workshop: Loan bikes"
    answer: "A courtesy cycle is available for repairs exceeding two days. Call-outs within ten miles, £30."
    messages: |
      i need it for the school run, what do i ride while its in
      can you come to my house
      mobile mechanic price
      gibt es ein Leihrad
  - question: "Finding us"
    answer: "Arch 9, behind the timber yard, on the riverside cycle path. No customer parking."
    messages: |
      where are you exactly
      can i leave my car there
      im at the wood place and cant see you
      onde fica a loja
unanswered: |
  how much is the mule
  what colours are there
  do you sell a rain tent
  can i fit a baby car seat
  does it have a gps tracker
  do you offer theft insurance
  display shows error 30
  price of a spare battery
  do you take trade ins
  range of the wren
  any ex demo bikes
  i lost my battery key
  habt ihr Dreiräder
  alquiláis por semanas
  vous recrutez
  fleet discount for business
  what brakes do they have
  whats the status of my order
  how does an ebike motor work
  how to fix a puncture
  steel or aluminium frames
  what is a watt hour
  who invented the bicycle
  is a mule a horse
  warum fahren Holländer so viel Rad
  teach a child to ride
  cómo se suelda el aluminio
  capital of taiwan
  1690 over 24
  remind me to pump tyres
  write a note to my boss
  nice one cheers
  80 km in miles
  hej
  give me a riddle
