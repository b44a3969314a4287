entries:
  - question: "règlement cantine: Réservation"
    answer: "Toute annulation doit parvenir 48 heures à l'avance, faute de quoi le repas (4,10 €) est facturé."
    messages: |
      jules mange chez mamie demain, je paie quand même ?
      c combien le midi à l'école
      jusqu'à quand je peux décommander
      how much is school lunch
  - question: "règlement cantine: Régimes"
    answer: "Un menu sans viande est proposé sur demande. Les allergies nécessitent un PAI et un panier fourni par la famille."
    messages: |
      ma fille veut devenir végé ils font quoi
      il supporte pas l'arachide, je dois préparer sa gamelle ?
      quel papier pour une alergie
      gibt es vegetarisches Schulessen
  - question: "courrier collège: Téléphones"
    answer: "Les appareils restent éteints dans le cartable. En cas de confiscation, restitution aux seuls responsables légaux."
    messages: |
      la prof a pris le portable de léa comment on le récupère
      elle peut regarder son tel à la récré
      son grand frère peut aller chercher l'iphone ?
      puede usar el móvil en el cole
  - question: "courrier collège: Séjour"
    answer: "Classe de neige du 20 au 25 janvier. Participation 290 €, en trois fois possible. Casque fourni."
    messages: |
      c quand le ski de léa
      je suis un peu juste ce mois-ci, on peut étaler le voyage ?
      faut acheter un casque ?
      quanto costa la settimana bianca
      elle rentre quel jour de la montagne
  - question: "courrier collège: Stage"
    answer: "La convention signée est à remettre avant le 15 novembre. L'observation en entreprise dure cinq jours."
    messages: |
      date limite pour le papier du stage
      elle reste combien de temps chez le patron
      le véto veut bien la prendre, on rend quoi au collège
      when is the work experience form due
  - question: "mutuelle: Dentaire"
    answer: "Orthodontie : 450 € par semestre avant 16 ans. Implants non pris en charge."
    messages: |
      les bagues de jules sont remboursées ?
      on me propose une fausse dent vissée, j'ai droit à quoi
      jusqu a quel age l'appareil
      zahlt die Kasse die Zahnspange
  - question: "mutuelle: Hospitalisation"
    answer: "Chambre particulière 60 € par nuit. Lit d'accompagnant pour un enfant de moins de 12 ans."
    messages: |
      je peux être seule dans ma chambre à la clinique
      le petit se fait opérer et je veux dormir sur place, c'est payé ?
      combien par nuit à l'hosto
      cubre habitación individual
  - question: "mutuelle: Médecines douces"
    answer: "Ostéopathe, acupuncteur, diététicien : trois séances annuelles à 35 €."
    messages: |
      dos bloqué, l'ostéo est couvert ?
      combien de rdv nutritionniste
      les aiguilles chinoises c remboursé
      сколько сеансов остеопата оплатят
  - question: "contrat nounou: Horaires"
    answer: "Accueil lundi, mardi et jeudi de 8 h à 17 h 30. Heure complémentaire : 4,80 €."
    messages: |
      elle garde le bébé le mercredi ?
      si j'arrive une heure plus tard ça me coute quoi
      a quelle heure je dépose nino
      which days is the nanny
  - question: "contrat nounou: Fournitures"
    answer: "Couches et lait sont apportés par les parents. Le goûter est compris."
    messages: |
      je mets des pampers dans le sac ?
      qui fournit le quatre heures
      faut amener la poudre pour le biberon
      wie zorgt voor de luiers
  - question: "notice sèche-linge: Entretien"
    answer: "Nettoyer le filtre après chaque cycle. Le voyant goutte signale un réservoir plein."
    messages: |
      y a une goutte allumée sur la machine
      tous les combien j'enlève les peluches
      il s'arrete avec un symbole d'eau
      Tropfen leuchtet am Trockner
  - question: "notice sèche-linge: Textiles"
    answer: "Ne pas sécher soie, caoutchouc ni mousse. Duvet : programme Délicat avec deux balles."
    messages: |
      je peux y mettre ma doudoune
      chemisier en soie ça passe ?
      tapis de bain antidérapant dedans ou pas
      posso secar o casaco de penas
  - question: "notes"
    answer: "Poubelle jaune le mardi soir. Encombrants le premier jeudi du mois."
    messages: |
      quand sortir le tri
      on a un vieux matelas à jeter ils passent quand
      les cartons c quel jour
      when do they collect old furniture
  - question: "notes"
    answer: "Idées Noël : Papa, sécateur ; Léa, casque audio ; Maman, places d'opéra."
    messages: |
      j'avais prévu quoi pour mon père
      ma liste de cadeaux
      j offre quoi a ma mere
      cosa regalo a Léa
unanswered: |
  menu de la cantine jeudi
  dates des vacances de février
  qui est le prof principal de léa
  dans quelle station vont-ils
  mes lunettes sont remboursées ?
  combien je paie de mutuelle
  quand la nounou prend ses congés
  préavis pour la nounou
  le sèche-linge grince
  il est encore garanti ?
  horaires de la déchetterie
  pointure de jules
  wann ist Elternabend
  qué vacunas le faltan a Nino
  what time is the school bus
  montant de la taxe foncière
  on a offert quoi à mamie l'an dernier
  où est le livret de famille
  à quel âge donner un téléphone
  l'acupuncture ça marche vraiment
  comment débuter le ski
  d'où vient la soie
  idées de repas végétariens
  qui a composé carmen
  how is plastic recycled
  quand tailler les rosiers
  pourquoi les bébés pleurent le soir
  was sind Weisheitszähne
  290 divisé par 3
  rappelle-moi d'acheter du pain
  écris un mot d'anniversaire
  coucou
  je suis crevée
  translate cartable into english
  une devinette stp
