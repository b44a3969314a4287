entries:
  - question: "lab manual: Lone working"
    answer: "Out-of-hours work requires a buddy check every hour. Hydrofluoric acid and liquid nitrogen are never handled alone."
    messages: |
      can i come in sunday by myself
      its 10pm nobody here and the dewar needs filling
      who has to know if i stay late
      darf ich nachts allein ins Labor
  - question: "lab manual: Spills"
    answer: "Rinse skin or eyes for 15 minutes. The spill kit is under the sink by door B. Over one litre, evacuate."
    messages: |
      splashed buffer in my eye
      dropped a big bottle of solvent what now
      wheres the absorbent stuff
      se me derramó ácido en la mano
  - question: "lab manual: Waste"
    answer: "Blades and needles: yellow tub. Chlorinated solvents: red can. Gels: blue drum."
    messages: |
      where does chloroform go
      used scalpel disposal
      where to chuck my agarose
      où jeter les aiguilles
  - question: "lab manual: Dress"
    answer: "Coat and spectacles at all benches. No shorts. Gloves off before touching door handles."
    messages: |
      its 35 degrees can i wear shorts
      do i need goggles just for pipetting
      gloves in the corridor door ok?
      нужен ли халат
  - question: "equipment: Confocal"
    answer: "Bookable in three-hour slots, 14 days ahead, at €25 per hour. Training by Yusuf is mandatory."
    messages: |
      who shows me the big microscope
      how far in advance can i reserve imaging
      what does scope time cost
      quanto costa il confocale
  - question: "equipment: Freezers"
    answer: "Minus 80: shelf 2 ours. If the alarm shows above minus 65, transfer to the spare in room 014."
    messages: |
      the -80 is beeping and warming up
      where do my samples go
      is there a backup freezer
      de vriezer geeft alarm
  - question: "equipment: Centrifuge"
    answer: "Balance to 0.1 g. Fixed rotor maximum 14,000 rpm. Leave the lid open after cold runs."
    messages: |
      how fast can i spin
      how close do tubes have to match
      done at 4 degrees, shut it or not
      qual a rotação máxima
  - question: "ordering: Procedure"
    answer: "Requests entered by Tuesday noon are placed that week. Above €1,000, three quotations are required."
    messages: |
      need antibodies soon when is the cutoff
      want a 2500 euro pump what paperwork
      missed tuesday will it still go out
      bis wann muss ich bestellen
  - question: "ordering: Receipt"
    answer: "Date and initial each container. Dry-ice parcels are unpacked at once. Delivery notes to Petra's tray."
    messages: |
      a frozen box just arrived for someone
      who gets the packing slip
      what do i write on a new bottle
      qué hago con el albarán
  - question: "data policy: Storage"
    answer: "Raw files go to the group share within a week and are kept ten years. Patient data may not enter cloud services."
    messages: |
      can i put clinical spreadsheets on dropbox
      where do i save my images
      can i delete stuff from 2022
      je peux mettre les données patients sur drive
  - question: "data policy: Authorship"
    answer: "Order is agreed before drafting. Supplying reagents alone merits acknowledgement only. Preprints are the default."
    messages: |
      he just gave us a plasmid does he go on the paper
      when do we decide whos first
      do we post on biorxiv
      кого включать в авторы
  - question: "data policy: Leaving"
    answer: "Notebooks remain with the institute. Hand over a sample inventory two weeks before departure."
    messages: |
      can i take my lab book to my next job
      contract ends soon what do i owe the group
      when is the list of my tubes due
      posso portare via il quaderno
  - question: "group notes"
    answer: "Meeting Mondays 9.30, seminar room 3. Journal club alternate Thursdays; the presenter brings cake."
    messages: |
      when is the weekly catchup
      im presenting a paper do i need to bake
      which room on monday
      wann ist Gruppenbesprechung
  - question: "group notes: Conferences"
    answer: "One meeting a year is funded, up to €1,400, if presenting. Posters are printed in the basement with two days' notice."
    messages: |
      will the lab pay for lisbon
      can i go just to listen on group money
      where do i get my A0 done
      onde imprimo o póster
unanswered: |
  how do i run the autoclave
  who washes the lab coats
  which grant number do i use
  where is the ethanol kept
  our pcr protocol
  is the confocal free tomorrow
  when were the pipettes calibrated
  how do i get a door badge
  can i work here while pregnant
  who pays open access fees
  when is my thesis committee
  yusufs extension
  wie viel Urlaub haben Doktoranden
  tenemos licencia de prism
  quand arrive ma commande
  how much server space do i get
  who presents next week
  where do dead batteries go
  how does confocal microscopy work
  boiling point of nitrogen
  what is a plasmid
  explain p values
  what is dry ice
  tips for a good poster
  was ist Peer Review
  easy cake recipe
  qué es un anticuerpo
  who discovered chloroform
  25 x 3 x 4
  shorten this abstract
  timer 45 min
  experiment failed again sigh
  tell me a chemistry pun
  hoi
  remind me to split cells
