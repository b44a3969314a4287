entries:
  - question: "Quem somos"
    answer: "A casa, um antigo lagar de 1890, é gerida pela família Seixas desde 2009. Fala-se inglês e francês."
    messages: |
      quem são os donos
      o edifício era o quê antigamente
      o meu sogro só fala francês, alguém o entende?
      do you speak english
  - question: "Quem somos: A quinta"
    answer: "Doze hectares de olival biológico. Os hóspedes podem participar na apanha em novembro."
    messages: |
      dá para ajudar a colher azeitona
      qual o tamanho do terreno
      usam pesticidas nas oliveiras?
      wann ist die Olivenernte
  - question: "Quartos: Oliveira"
    answer: "Duplo no piso térreo, sem degraus, com duche adaptado. 85 € por noite."
    messages: |
      a minha mãe anda de cadeira de rodas, têm onde ela fique
      preço para um casal
      qual quarto nao tem escadas
      une chambre accessible ?
  - question: "Quartos: Casa do Forno"
    answer: "Alojamento independente para cinco, com cozinha e salamandra. Mínimo de três noites."
    messages: |
      somos dois adultos e três miúdos, cabemos?
      queria fazer as minhas refeições
      posso alugar a casinha só sabado
      tenéis algo con cocina
  - question: "Quartos: Comodidades"
    answer: "Todos dispõem de climatização. Não há televisores. Internet apenas na sala comum."
    messages: |
      tem ar condicionado
      preciso de trabalhar no quarto, apanha wifi?
      dá pra ver a bola na cama
      есть ли кондиционер
  - question: "Mesa: Manhã"
    answer: "Servido das 8h30 às 10h30, incluído na diária. Para saídas antecipadas prepara-se um cesto."
    messages: |
      o pequeno almoço paga-se à parte
      vamos sair às 6, ficamos sem comer?
      ate que horas o café da manhã
      is breakfast included
  - question: "Mesa: Jantar"
    answer: "Às sextas e sábados, menu único a 28 €, mediante reserva até ao meio-dia."
    messages: |
      chegamos terça à noite, servem comida?
      quanto custa jantar aí
      tenho de avisar para comer sábado
      si può cenare da voi
  - question: "Mesa: Azeite"
    answer: "Virgem extra, lata de 500 ml a 11 €. Venda só na receção, sem envios."
    messages: |
      mandam azeite pelo correio
      quanto é a lata
      onde compro o vosso óleo
      kan ik olijfolie kopen
  - question: "Condições: Sinal"
    answer: "Cobram-se 30% na reserva, reembolsáveis até 14 dias antes da chegada."
    messages: |
      tenho de pagar algo adiantado
      o meu filho adoeceu e era já amanhã, devolvem?
      até quando posso desistir
      kann ich kostenlos stornieren
  - question: "Condições: Animais"
    answer: "Admitem-se cães até 15 kg, com suplemento de 10 €. Trela obrigatória junto ao rebanho."
    messages: |
      posso levar o meu caniche
      tenho um pastor alemão, aceitam?
      o bicho paga
      can my dog run loose
  - question: "Condições: Horários"
    answer: "Entrada das 15h às 20h; depois, por cofre com código. Saída até às 11h."
    messages: |
      só chegamos à meia noite faz mal
      a que horas largo o quarto
      posso entrar logo depois de almoço
      à quelle heure est le départ
  - question: "Como chegar: Estrada"
    answer: "Ao km 42 da nacional, seguir 2 km em terra batida, transitável por ligeiros. O GPS indica erradamente a ribeira."
    messages: |
      é preciso jipe
      o maps mandou-me para um rio
      onde é que viro
      el camino está asfaltado
  - question: "Como chegar: Comboio"
    answer: "A estação fica a 14 km. Transporte por 15 €, a pedir na véspera. Não há autocarro."
    messages: |
      não conduzo, vão buscar-me?
      há camioneta até aí
      a que distancia fica o trem
      holt ihr uns vom Bahnhof ab
  - question: "Lazer"
    answer: "Tanque de água salgada, de maio a outubro, sem vigilância. Bicicletas cedidas sem custo."
    messages: |
      dá para nadar na páscoa em março
      alugam bikes
      a piscina tem cloro ou sal
      is there a lifeguard
unanswered: |
  têm vaga no próximo fim de semana
  fazem casamentos
  aceitam multibanco
  têm berço
  posso carregar o carro elétrico
  há massagens
  o jantar tem opção vegana
  quanto custa a casa do forno
  pode-se fumar
  vendem vales de oferta
  há passeios a cavalo
  deixei aí um casaco
  do rooms have hairdryers
  gibt es einen Wohnmobilstellplatz
  hacéis descuento por un mes
  qual a farmácia mais próxima
  estão a contratar
  têm lavandaria
  o que quer dizer virgem extra
  quantos anos vive uma oliveira
  como se curam azeitonas
  como funciona o gps
  o que visitar em lisboa
  como acender uma lareira
  is olive oil good for frying
  porque enjoam os cães no carro
  receita de migas
  was ist Agrotourismus
  85 vezes 4
  lembra-me de fazer a mala
  escreve um postal
  boa tarde
  estou cheio de fome
  say something nice
  conta uma anedota
