entries:
  - question: "regolamento condominiale: Cortile"
    answer: "È vietata la sosta dei veicoli, salvo carico e scarico per 20 minuti. Il gioco è consentito dalle 16 alle 19."
    messages: |
      posso lasciare la macchina sotto casa dentro
      i bimbi quando possono scendere col pallone
      ho la spesa pesante, entro un attimo con l'auto?
      can i park in the courtyard
  - question: "regolamento condominiale: Facciata"
    answer: "Non è ammessa l'installazione di unità esterne o parabole sul fronte strada. Tende solo di colore verde."
    messages: |
      dove non posso mettere il motore del condizionatore
      vorrei un tendone a righe rosse
      antenna satellitare sul balcone davanti ok?
      welche Farbe darf die Markise haben
  - question: "verbale assemblea: Tetto"
    answer: "Deliberato il rifacimento della copertura. Quota interno 8: 2.340 € in quattro rate da aprile."
    messages: |
      quanto mi tocca per i lavori
      non ero alla riunione, che hanno deciso sul tetto
      si puo pagare un po alla volta
      cuánto me toca pagar por el tejado
  - question: "verbale assemblea: Riscaldamento"
    answer: "Impianto attivo dal 15 ottobre, ore 6–9 e 16–22."
    messages: |
      quando accendono i termosifoni
      perché a mezzogiorno i caloriferi sono gelati
      la sera a che ora spengono
      когда включат отопление
  - question: "mutuo: Condizioni"
    answer: "Tasso fisso 3,1%, durata 25 anni. Addebito di 612 € l'ultimo giorno del mese."
    messages: |
      quanto mi prende la banca ogni mese
      se sale l'euribor pago di piu?
      per quanti anni sono indebitato
      what interest am i on
  - question: "mutuo: Sospensione"
    answer: "In caso di perdita dell'impiego le rate sono sospendibili fino a dodici mesi, una sola volta."
    messages: |
      mi hanno licenziato e non riesco a pagare casa
      posso mettere in pausa la rata
      l'ho già fermato una volta, posso rifarlo?
      je peux suspendre mon prêt
  - question: "mutuo: Estinzione"
    answer: "Il rimborso anticipato, anche parziale, non comporta penali. Importo minimo 2.000 €."
    messages: |
      ho ereditato qualcosa, posso abbassare il debito
      costa chiudere prima
      posso versare 500 euro extra
      kan ik boetevrij aflossen
  - question: "macchina caffè: Decalcificazione"
    answer: "Con spia arancione fissa avviare il ciclo di 25 minuti. Non impiegare aceto."
    messages: |
      luce arancio sulla macchinetta
      posso togliere il calcare con l'aceto
      quanto dura la pulizia
      orange light on my espresso maker
  - question: "macchina caffè: Macinatura"
    answer: "Regolare la manopola solo a macine in funzione. Per erogazione lenta scegliere un numero più alto."
    messages: |
      il caffè esce a gocce
      quando posso girare la rotellina
      come lo faccio piu grosso
      der Kaffee tröpfelt nur
  - question: "ricette: Ragù di nonna"
    answer: "600 g manzo, 200 g salsiccia, un bicchiere di latte alla fine. Quattro ore a fuoco minimo."
    messages: |
      quanta carne prendo per il sugo
      quanto lo faceva andare la nonna
      cos'è che si aggiunge per ultimo
      quanto tempo cozinha o ragu da avó
  - question: "ricette: Tiramisù"
    answer: "500 g mascarpone, 4 uova, savoiardi, niente liquore. Riposo di una notte. Per otto."
    messages: |
      il mio dolce al cucchiaio è alcolico?
      ho ospiti domani, lo preparo già stasera?
      per quante persone viene
      how many eggs in my tiramisu
  - question: "appunti: Idraulico"
    answer: "12 marzo: sostituzione sifone e miscelatore cucina, 165 €. Manodopera garantita un anno."
    messages: |
      il rubinetto nuovo perde già, torna gratis?
      quanto ho speso per il lavello
      quando e venuto il tecnico dell acqua
      combien a coûté le plombier
  - question: "appunti"
    answer: "Umido lunedì e venerdì, carta mercoledì, vetro nella campana in piazza."
    messages: |
      dove butto le bottiglie
      quando porto giù gli avanzi
      che giorno i cartoni
      qué día sacan el papel
  - question: "appunti"
    answer: "Contatore gas nel sottoscala, terzo da sinistra. Autolettura entro il 25."
    messages: |
      qual è il mio contatore
      entro quando mando i numeri del metano
      dove vado a leggere il gas
      wo ist mein Gaszähler
unanswered: |
  posso tenere un cane in condominio
  numero dell'amministratore
  quando è la prossima assemblea
  quanti millesimi ho
  quale ditta rifà il tetto
  quanto capitale mi resta da pagare
  il mutuo include una polizza vita
  la macchinetta non monta il latte
  la ricetta delle polpette di nonna
  quanto ho pagato l'elettricista
  quando ritirano la plastica
  importo dell'ultima bolletta gas
  when is the lift being repaired
  wie hoch ist die Müllsteuer
  où sont les plans de l'appartement
  posso aprire un b&b
  chi pulisce le scale
  codice del cancello
  meglio fisso o variabile in generale
  chi ha inventato il tiramisù
  differenza tra arabica e robusta
  cos'è il calcare
  come si ricicla il vetro
  come funziona un condizionatore
  what is the euribor
  quanti caffè al giorno fanno male
  come si diventa idraulico
  qué es el mascarpone
  2340 diviso 4
  ricordami il dentista
  scrivi gli auguri a zia
  buongiorno
  che noia oggi
  sing me something
  timer di dieci minuti
