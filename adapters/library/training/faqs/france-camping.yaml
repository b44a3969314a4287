entries:
- question: "Quand êtes-vous ouverts ?"
  answer: "Du 5 avril au 28 septembre."
  messages: |
    ouvert à la toussaint ?
    on peut venir en mars
    dates de la saison
    vous fermez quand pour l'hiver
    open in october?
- question: "Quel est le prix d'un emplacement ?"
  answer: "24 euros la nuit pour deux, 36 en juillet et août. L'électricité coûte 5 euros."
  messages: |
    tarif tente 2 pers
    c combien en aout avec la caravane
    supplément pour le courant
    une nuit en van en mai ça fait quoi
    was kostet ein stellplatz
- question: "Quelles locations proposez-vous ?"
  answer: "Le chalet Cigale pour quatre et le mobil-home Lavande pour six. Seul Lavande est climatisé."
  messages: |
    on est 5 et on a pas de tente
    y a la clim ?
    différence cigale lavande
    vous avez des bungalows
    combien de couchages dans le chalet
- question: "À quelle heure arriver et partir ?"
  answer: "Arrivée de 15 h à 20 h, départ avant 10 h."
  messages: |
    on sera là vers midi ça va
    heure du check out
    bouchons on arrive à 19h30
    faut rendre les clés quand
    hoe laat inchecken
- question: "Les chiens sont-ils admis ?"
  answer: "En laisse sur les emplacements, 4 euros la nuit. Pas dans les locations."
  messages: |
    on vient avec notre labrador
    toutou dans le chalet ?
    supplement chien
    je peux pas faire garder ma chienne elle peut venir
    hond toegestaan
- question: "Y a-t-il une piscine ?"
  answer: "Oui, chauffée, de 10 h à 19 h. Les shorts de bain sont interdits."
  messages: |
    l'eau du bassin est chaude en avril ?
    slip obligatoire ?
    horaires picine
    mon ado ne met que des bermudas pour nager
    is there a pool
- question: "Les draps sont-ils fournis ?"
  answer: "Non. Le kit draps et serviettes se loue 12 euros."
  messages: |
    faut amener son linge de lit
    serviettes sur place ?
    on vient en train on peut pas porter les draps
    prix kit linge
    bettwäsche dabei
- question: "Peut-on faire un barbecue ?"
  answer: "Au gaz seulement. Charbon et feux de camp sont interdits."
  messages: |
    grillades autorisées
    un petit feu le soir pour les chamallows
    j'ai un weber à charbon
    plancha gaz ok
    bbq
- question: "Y a-t-il du wifi ?"
  answer: "Gratuit près du bar uniquement."
  messages: |
    je dois télétravailler
    internet dans le mobil home ?
    wifi payant
    mes ados survivront pas sans connexion
    ça capte la wifi sur les emplacements
- question: "Et pour les enfants ?"
  answer: "Club gratuit pour les 5 à 12 ans, le matin, en juillet et août."
  messages: |
    mini club en juin ?
    ma fille a 3 ans elle peut participer
    de quoi occuper les petits
    animations gamins payantes ?
    kids club
- question: "Peut-on manger sur place ?"
  answer: "Le snack sert des pizzas le soir. Le pain se commande la veille."
  messages: |
    croissants et baguette le matin ?
    pas envie de cuisiner en arrivant
    y a un resto
    dépot de pain
    si può cenare lì
- question: "Puis-je annuler ?"
  answer: "L'acompte est remboursé jusqu'à 30 jours avant l'arrivée."
  messages: |
    on ne pourra pas venir finalement
    je récupère mes arrhes ?
    mon patron a supprimé mes congés, séjour dans 2 mois
    conditions anulation
    cancel our stay
- question: "Prenez-vous les chèques-vacances ?"
  answer: "Oui, papier et Connect, ainsi que la carte bancaire."
  messages: |
    ancv ok
    moyens de paiement
    je peux régler en cb
    j'ai des chèques de mon CE pour les vacances
    pay by card
- question: "La rivière est-elle loin ?"
  answer: "À 200 mètres par un sentier. La baignade n'est pas surveillée."
  messages: |
    accès à l'ardèche à pied
    maître nageur à la plage ?
    on est près de l'eau ?
    distance riviere
    wie weit zum fluss
- question: "Le camping est-il calme la nuit ?"
  answer: "Silence et barrière fermée de 23 h à 7 h."
  messages: |
    on peut rentrer en voiture à minuit
    j'ai le sommeil léger
    musique jusqu'à quelle heure
    couvre feu ?
    départ en voiture à 5h le portail est ouvert ?
unanswered: |
  il reste de la place du 8 au 15 août
  prix du lavande la semaine
  la clim fait un bruit énorme
  plus de courant sur le 42
  combien d'ampères
  quelle profondeur la piscine
  burkini accepté
  c'est quoi le code wifi
  j'ai perdu le badge de la barrière
  pizza sans gluten ?
  vous louez des canoës
  permis de pêche
  y a un véto dans le coin
  lit bébé à louer
  machine à laver
  vidange camping car
  emplacement à l'ombre possible
  on veut être à côté de nos amis
  taille des parcelles
  montant de la caution
  ménage fin de séjour
  taxe de séjour combien
  carte acsi
  bons caf vacaf
  sanitaires accessibles en fauteuil
  recharge voiture électrique
  gare la plus proche
  ma soeur peut passer la journée
  mineurs sans parents
  vous vendez des mobil homes
  emplacement à l'année
  job d'été
  doudou oublié dans le chalet
  pas reçu la confirmation
  douches froides ce matin
  beaucoup de moustiques ?
  numéro de l'accueil
  bjr
  comme l'an dernier
  et sinon
  d'accord je vois avec mon mari
  jour de marché à vallon
  résultat du tour
  kann man einen kühlschrank mieten
  is er een tennisbaan
  do you sell gas bottles
