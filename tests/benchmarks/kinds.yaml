# Model-written messages by their kind. None calls for a tool of own_tools.yaml, and nothing was
# trained on them.
small_talk: |
  hey there :)
  Good day to you
  thanks heaps
  ta
  ok thank you very much
  how r u
  are you human
  nighty night
  brilliant, cheers
  grüß dich
  dankeschön!
  wie läuft's bei dir
  muy amable, gracias
  qué onda
  bonne journée
  merci bien
  buona giornata
  ti ringrazio
  goeiemiddag
  hartelijk dank
  obrigadão
  bom dia, tudo certo?
  добрый день
  благодарю
own_affairs: |
  do you match competitors prices
  Can I get a refund if I change my mind?
  how long do I have to send something back
  what does shipping to Norway cost
  r u open on bank holidays
  can i pay by bank transfer
  is there a guarantee on pots
  what happens if my plant dies
  do you have a showroom
  what are your rules on refunds
  cod option available
  is there a fee for missing an appointment
  wie teuer ist der Rückversand
  nehmt ihr Kreditkarten
  ¿hacen descuento por cantidad?
  ¿a qué hora cierran?
  est-ce que le retour est gratuit
  vous faites les emballages cadeaux
  fate consegne il sabato
  hebben jullie een fysieke winkel
  vocês emitem nota fiscal
  у вас есть самовывоз
  when do I have to pay my rent
  who's my electricity supplier
  wann läuft meine Versicherung aus
  сколько я плачу за аренду
action: |
  get me an uber to the station
  send flowers to my mum
  buy two cinema tickets
  wire 200 to my brother
  phone the garage for me
  ruf meine Mutter an
  compra un billete a Valencia
  loue une voiture pour samedi
  chiama un taxi
  stuur bloemen naar oma
  compra um bilhete de comboio
  вызови такси
general: |
  who painted the Mona Lisa
  how far away is the moon
  whats the best way to store basil
  explain compound interest
  why do cats purr
  how does a heat pump work
  what is a CRM
  who invented the light bulb
  how do banks make money
  what is a good stretch for lower back
  wer hat Amerika entdeckt
  wie funktioniert ein Kühlschrank
  ¿cuántos huesos tiene el cuerpo humano?
  qué es la fotosíntesis
  qui a écrit Les Misérables
  comment enlever une tache de café
  quanto è alto il Monte Bianco
  chi ha inventato la radio
  hoe werkt een vulkaan
  wat is de langste rivier
  quem descobriu o Brasil
  como funciona um motor
  кто написал Войну и мир
  почему зимой холодно
writing: |
  write a short toast for my brother's 40th
  draft a note telling customers we're closed Friday
  translate to Italian: my order has not arrived
  Summarize: Sales rose in May, fell in June, and the board wants a new plan by August.
  give me a rhyme about coffee
  Extract the city: Ola Nordmann lives in Bergen
  make this polite: send me the invoice
  dichte einen Vierzeiler über Katzen
  escribe una carta de despedida
  écris un slogan pour ma boulangerie
  scrivi una storia per bambini
  schrijf een bedankje voor mijn collega
  traduz para francês: bom apetite
  напиши тост на свадьбу
remark: |
  my neighbour got a new cat
  I spent all day gardening
  work was hectic
  I'm not a morning person
  wir waren gestern im Zoo
  ayer fui a la playa
  j'adore la montagne
  oggi ho cucinato il risotto
  ik ben net thuis
  o meu filho começou a escola
  я люблю осень
  my brother is a pilot
