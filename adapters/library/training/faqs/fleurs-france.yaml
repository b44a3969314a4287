entries:
- question: "Livrez-vous le jour même ?"
  answer: "Oui, à Lyon et Paris pour une commande avant 13 h. Ailleurs, le lendemain."
  messages: |
    j'ai oublié son anniv c'est ce soir, lyon 3
    possible pour demain à brest
    heure limite pour aujourdhui
    urgent bouquet cet aprem
    same day in paris?
- question: "Et le dimanche ?"
  answer: "Nous livrons le dimanche matin, mais pas les jours fériés."
  messages: |
    le 14 juillet vous passez?
    livraison dimanche
    pour le déjeuner dominical chez mamie c bon?
    vous tournez le 1er mai
    jour ferié ok?
- question: "Puis-je choisir l'heure ?"
  answer: "Vous choisissez matin ou après-midi, sans heure précise."
  messages: |
    à 19h pile svp
    elle part du boulot à midi faut que ça arrive avant
    creneaux
    plutot le matin possible
    kann ich die uhrzeit wählen
- question: "Que se passe-t-il si personne n'est là ?"
  answer: "Le livreur appelle, puis laisse le bouquet à un voisin."
  messages: |
    et si elle est sortie
    destinataire absent
    je sais pas si ma mere sera chez elle
    vous le laissez dehors si ça répond pas?
    si pas personne maison quoi faire
- question: "Puis-je joindre un mot ?"
  answer: "Oui, une carte gratuite de 200 caractères, signée ou anonyme."
  messages: |
    je veux pas qu'elle sache que c moi
    ajouter petit message
    la carte est payante?
    écrire bon rétablissement dessus
    puedo poner una nota
- question: "Combien de temps tiennent les fleurs ?"
  answer: "Sept jours garantis, sinon nous renvoyons un bouquet sur photo."
  messages: |
    tout fané au bout de 2 jours
    roses arrivées tête en bas toutes molles
    ça dure combien
    garantie fraicheur
    très déçue, reçu mardi et jeudi les pétales tombent
- question: "Comment entretenir le bouquet ?"
  answer: "Recoupez les tiges, changez l'eau tous les deux jours et évitez le soleil."
  messages: |
    faut couper les queues?
    eau à changer quand
    astuce pour les garder belles
    près de la fenêtre c ok
    entretient
- question: "Quelles sont les tailles ?"
  answer: "Câlin, 12 tiges, 29 €. Tendresse, 20 tiges, 42 €. Folie, 35 tiges, 65 €."
  messages: |
    j'ai 30 balles
    le plus gros c combien
    nb de fleurs dans le moyen
    calin ou tendresse quelle diff
    vos tarifs
- question: "Faites-vous le deuil ?"
  answer: "Oui, gerbes et couronnes avec ruban, livrées à la cérémonie sous 48 h."
  messages: |
    enterrement vendredi
    mon oncle est décédé je voudrais envoyer qqch à l'église
    couronne avec ruban
    obseques collegue
    funeral wreath
- question: "Faites-vous les mariages ?"
  answer: "Non, ni bouquet de mariée ni décor de salle."
  messages: |
    je me marie en juin devis?
    centres de table pour la noce
    boutonnières témoins
    arche fleurie ceremonie laique
    bouquet mariée
- question: "D'où viennent les fleurs ?"
  answer: "Du Var et d'Anjou, uniquement de saison."
  messages: |
    c'est importé du kenya?
    fleurs françaises?
    pourquoi pas de pivoines en décembre
    provenance
    je veux du local pas d'avion
- question: "Le vase est-il fourni ?"
  answer: "Non, il est en option à 12 €."
  messages: |
    le pot sur la photo est inclus?
    elle a rien pour les mettre
    prix vase
    rajouter un vase
    vaso incluso?
- question: "Existe-t-il un abonnement ?"
  answer: "Oui, un bouquet par quinzaine à 25 €, sans engagement."
  messages: |
    des fleurs régulièrement pour l'accueil du cabinet
    formule récurrente
    abo on peut arreter quand on veut?
    faire plaisir à maman toute l'année
    tous les 15j c combien
- question: "Puis-je modifier ou annuler ?"
  answer: "Oui, depuis votre compte jusqu'à la veille à 17 h."
  messages: |
    me suis trompé d'adresse
    on a rompu annulez tout
    decaler à jeudi
    faute dans mon message je peux corriger?
    anuler commande
- question: "Le bouquet sera-t-il comme sur la photo ?"
  answer: "Les couleurs sont respectées, mais certaines variétés peuvent changer."
  messages: |
    photo contractuelle?
    vous remplacez des fleurs?
    il y a des tulipes au lieu des renoncules de l'image
    exactement pareil que sur le site?
    ce sera bien rose comme affiché
unanswered: |
  frais de port
  vous livrez en belgique
  ça a été livré ou pas?
  il est 16h et toujours rien
  la carte était pas dans le colis
  qui m'a envoyé ce bouquet
  idée de texte pour condoléances
  vase arrivé cassé
  hauteur du vase
  toxique pour les chats?
  sans pollen vous avez
  fleurs séchées
  ajouter des chocolats
  paypal?
  débité deux fois
  facture au nom de ma société
  code promo
  boutique où
  numéro de tel
  prix d'une couronne
  abonnement prélevé quel jour
  le bouton annuler marche pas
  ateliers floraux
  signification roses jaunes
  vos fleurs sont traitées aux pesticides?
  emballage recyclable?
  livraison en réanimation autorisée?
  je peux composer tige par tige
  livreur désagréable
  carte cadeau
  supprimer mes données
  qui êtes vous
  programme fidélité
  remboursé sous combien de temps
  les blanches
  bah non
  c'est pour elle
  bonsoir
  resto sympa à lyon
  stage de 3e
  do you take amex
  habt ihr luftballons
  quanto costa la consegna
  je suis horticulteur et j'aimerais vous proposer mes dahlias
  mot de passe oublié
