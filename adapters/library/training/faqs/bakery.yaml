entries:
- question: Faites-vous des gâteaux sur commande ?
  answer: Oui, pour 6 à 60 personnes. Commandez trois jours à l'avance.
  messages: |
    je voudrais un gateau d'anniversaire pour samedi
    gâteau personnalisé possible
    combien de temps avant faut il commander
- question: Avez-vous du sans gluten ?
  answer: Un pain et deux gâteaux, mais des traces sont possibles.
  messages: |
    je suis coeliaque
    pain sans gluten?
    anything gluten free
- question: Livrez-vous ?
  answer: Dans Lyon seulement, pour 6 euros.
  messages: |
    livraison a domicile
    vous livrez à villeurbanne
    c'est combien la livraison
- question: Quels sont vos horaires ?
  answer: Du mardi au dimanche, de 7 h à 19 h.
  messages: |
    ouvert le lundi?
    vous fermez a quelle heure
- question: Acceptez-vous les tickets restaurant ?
  answer: Oui, ainsi que la carte dès 1 euro.
  messages: |
    je peux payer en cb
    ticket resto ok?
- question: Votre farine est-elle bio ?
  answer: Oui, elle vient d'un moulin de la Drôme.
  messages: |
    d'ou vient la farine
    c'est bio vos pains
- question: Comment conserver le pain ?
  answer: Dans un torchon, quatre jours. Il se congèle bien.
  messages: |
    je peux congeler la baguette
    le pain se garde combien de temps
- question: Proposez-vous des ateliers ?
  answer: Un cours de levain le premier samedi du mois, 55 euros.
  messages: |
    cours de boulangerie
    apprendre a faire du pain chez vous
unanswered: |
  vous avez des options vegan
  prix du croissant
  vous prenez des apprentis
  on peut manger sur place
  carte de fidélité?
  je veux annuler ma commande
  vous vendez du café
  il y avait un cheveu dans ma tarte
  merci bonne journée
  vous fournissez les restaurants
  ma livraison n'est pas arrivée
  le gâteau était trop sucré
  votre pain contient du sésame?
  l'atelier de samedi est annulé?
