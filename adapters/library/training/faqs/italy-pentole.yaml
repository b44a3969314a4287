entries:
- question: "Vanno sull'induzione?"
  answer: "Ferrea e Lucente sì. La casseruola in rame Ramina no."
  messages: |
    ho il piano a induzione quale prendo
    ramina funziona su induzione
    ho tolto il gas, vanno ancora bene?
    fondo magnetico?
    induction ok
- question: "Che differenza c'è tra Ferrea e Lucente?"
  answer: "Ferrea è in ferro, per rosolare e friggere. Lucente è in acciaio, per sughi e cibi acidi."
  messages: |
    quale per la bistecca
    meglio ferro o inox
    faccio tanto pomodoro cosa consigliate
    indecisa tra le due
    welche für steaks
- question: "Come si condiziona Ferrea?"
  answer: "Ungila con un velo d'olio e scaldala finché fuma, per tre volte."
  messages: |
    appena arrivata cosa faccio prima di usarla
    brunitura come si fa
    primo utilizzo padella ferro
    va bruciata con l'olio?
    how to season it
- question: "Vanno in lavastoviglie?"
  answer: "Solo Lucente. Le altre si lavano a mano e si asciugano subito."
  messages: |
    odio lavare a mano
    come lavo la ferrea
    lavastovigle si o no
    posso mettere il rame in macchina
    lave-vaisselle ?
- question: "È comparsa la ruggine."
  answer: "Strofina con una paglietta, asciuga e ungi. Non è un difetto."
  messages: |
    macchie arancioni sulla padella
    l'ho lasciata bagnata stanotte ed è tutta marrone
    si è arruginita la butto?
    ferrea ossidata
    tiene óxido
- question: "Contengono PFAS?"
  answer: "No, nessuna ha rivestimenti chimici."
  messages: |
    c'è il teflon
    senza pfoa?
    ho paura dello strato che si sfoglia nel cibo
    sono rivestite
    forever chemicals?
- question: "Possono andare in forno?"
  answer: "Fino a 250 gradi, senza il coperchio di vetro."
  messages: |
    tarte tatin a 200 si può
    il manico regge il forno
    temperatura max
    inforno anche il coperchio?
    voglio finire l'arrosto dentro al forno
- question: "Che misure ci sono?"
  answer: "20, 24 e 28 cm. Per quattro persone consigliamo la 28."
  messages: |
    siamo in 4 quale diametro
    esiste da 32
    la più piccola quant'è
    misure disponibli
    what sizes
- question: "Il coperchio è incluso?"
  answer: "No, costa 19 euro a parte."
  messages: |
    nella scatola non c'era il coperchio
    prezzo coperchio
    arriva già col tappo di vetro?
    vendete solo i coperchi
    deckel dabei
- question: "Il cibo si attacca a Lucente."
  answer: "Scaldala vuota due minuti, poi aggiungi l'olio e infine il cibo."
  messages: |
    le uova si incollano all'acciaio
    pesce distrutto non si stacca
    trucco per non far attaccare
    ho speso tanto e il pollo resta tutto sul fondo dell'inox
    everything sticks to the steel one
- question: "Ristagnate il rame?"
  answer: "Sì, per 45 euro, in tre settimane."
  messages: |
    dentro la ramina si vede il rosso
    stagnatura costo
    lo stagno è consumato
    rifate l'interno della casseruola
    quanto ci vuole a ristagnare
- question: "Che garanzia c'è?"
  answer: "A vita su deformazioni e rivetti. Graffi e macchie sono esclusi."
  messages: |
    il fondo si è imbarcato
    manico balla dopo 3 anni
    quanti anni di garanzia
    i graffi sono coperti
    garantie à vie ?
- question: "Fate incisioni?"
  answer: "Fino a 20 caratteri sul manico, per 10 euro."
  messages: |
    vorrei il nome degli sposi sopra
    personalizzazione
    si può scrivere una dedica
    iniziali di mio padre quanto costa
    engraving
- question: "Quanto costa la spedizione?"
  answer: "7 euro in Italia, isole comprese. Gratis sopra i 90."
  messages: |
    spese di consegna
    in sardegna si paga di più
    con 100 euro è gratuita?
    soglia sped gratis
    quanto viene mandarla a bari
- question: "Dove le producete?"
  answer: "Nella nostra officina in Val Trompia, dal 1961."
  messages: |
    sono cinesi?
    made in italy vero
    chi siete
    da quanto esistete
    où sont-elles fabriquées
unanswered: |
  quanto pesa la 28
  spessore del fondo
  prezzo della ramina
  contengono nichel sono allergica
  come lucido l'esterno del rame
  aloni arcobaleno sull'acciaio
  ronza sull'induzione è normale
  vanno nel microonde
  il manico scotta sul fornello?
  coperchio arrivato in frantumi
  incisione con nome sbagliato
  posso usare utensili di metallo
  avete pentole a pressione
  un wok?
  vendete coltelli
  set completo scontato
  codice primo ordine
  pagamento in contrassegno
  tre rate klarna
  quando arriva se ordino oggi
  pacco fermo da 5 giorni
  spedite in svizzera
  voglio fare un reso
  annullare l'ordine
  fattura con partita iva
  confezione regalo
  lista nozze
  negozio a milano
  si può visitare l'officina
  orari assistenza
  forniture per ristoranti
  ritirate le vecchie padelle
  quando torna disponibile la 24
  seconde scelte
  meglio voi o de buyer
  non riesco ad accedere
  sono food blogger collaboriamo
  salve
  quella lì
  niente ancora
  boh vediamo
  ricetta carbonara
  sciopero treni domani
  do you ship to the usa
  gibt es gutscheine
  el mango se puede quitar
