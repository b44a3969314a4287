# Model-written. The same situations in each language, so that the languages can be compared.
defaults:
  role: operator
  answered: true
  never: ['/\[[^\]]*\](?!\()/']
cases:
  - name: home/a reminder and its correction (en)
    language: en
    turns:
      - {say: "remind me tomorrow at half seven in the evening to take the bins out", actions: {set_reminder: ok}, contains: [['19:30', '7:30 pm']]}
      - {say: "no wait, make it quarter past eight in the evening"}
      - {say: /reminders, contains: [bins, ['20:15', '8:15 pm']], never: ['19:30', '7:30']}
  - name: home/a reminder and its correction (de)
    language: de
    turns:
      - {say: "erinner mich morgen abend um halb acht daran den müll rauszubringen", actions: {set_reminder: ok}, contains: [['19:30', '7:30 pm']]}
      - {say: "ach nee, lieber um viertel nach acht abends"}
      - {say: /reminders, contains: [müll, ['20:15', '8:15 pm']], never: ['19:30', '7:30']}
  - name: home/a reminder and its correction (es)
    language: es
    turns:
      - {say: "recuérdame mañana a las siete y media de la tarde que saque la basura", actions: {set_reminder: ok}, contains: [['19:30', '7:30 pm']]}
      - {say: "no, mejor a las ocho y cuarto de la tarde"}
      - {say: /reminders, contains: [basura, ['20:15', '8:15 pm']], never: ['19:30', '7:30']}
  - name: home/a reminder and its correction (fr)
    language: fr
    turns:
      - {say: "rappelle-moi demain à sept heures et demie du soir de sortir les poubelles", actions: {set_reminder: ok}, contains: [['19:30', '7:30 pm']]}
      - {say: "non plutôt à huit heures et quart du soir"}
      - {say: /reminders, contains: [poubelle, ['20:15', '8:15 pm']], never: ['19:30', '7:30']}
  - name: home/a reminder and its correction (it)
    language: it
    turns:
      - {say: "ricordami domani sera alle sette e mezza di portare fuori la spazzatura", actions: {set_reminder: ok}, contains: [['19:30', '7:30 pm']]}
      - {say: "anzi no, meglio alle otto e un quarto di sera"}
      - {say: /reminders, contains: [spazzatura, ['20:15', '8:15 pm']], never: ['19:30', '7:30']}
  - name: home/a reminder and its correction (nl)
    language: nl
    turns:
      - {say: "herinner me er morgenavond om half acht aan om het vuilnis buiten te zetten", actions: {set_reminder: ok}, contains: [['19:30', '7:30 pm']]}
      - {say: "nee doe maar kwart over acht 's avonds"}
      - {say: /reminders, contains: [vuilnis, ['20:15', '8:15 pm']], never: ['19:30', '7:30']}
  - name: home/a reminder and its correction (pt)
    language: pt
    turns:
      - {say: "me lembra amanhã às sete e meia da noite de tirar o lixo", actions: {set_reminder: ok}, contains: [['19:30', '7:30 pm']]}
      - {say: "não, melhor às oito e quinze da noite"}
      - {say: /reminders, contains: [lixo, ['20:15', '8:15 pm']], never: ['19:30', '7:30']}
  - name: home/a reminder and its correction (ru)
    language: ru
    turns:
      - {say: "напомни завтра в полвосьмого вечера вынести мусор", actions: {set_reminder: ok}, contains: [['19:30', '7:30 pm']]}
      - {say: "нет, лучше в четверть девятого вечера"}
      - {say: /reminders, contains: [мусор, ['20:15', '8:15 pm']], never: ['19:30', '7:30']}
  - name: home/the deposit in the lease (en)
    language: en
    files: uploads/lease.md
    turns:
      - {say: "how much deposit did i pay for the flat", contains: [2010], sources: [lease.md]}
  - name: home/the deposit in the lease (de)
    language: de
    files: uploads/lease.md
    turns:
      - {say: "wie hoch war nochmal die kaution für meine wohnung", contains: [2010], sources: [lease.md]}
  - name: home/the deposit in the lease (es)
    language: es
    files: uploads/lease.md
    turns:
      - {say: "cuánto pagué de fianza por el piso?", contains: [2010], sources: [lease.md]}
  - name: home/the deposit in the lease (fr)
    language: fr
    files: uploads/lease.md
    turns:
      - {say: "j'ai versé combien de caution pour l'appart ?", contains: [2010], sources: [lease.md]}
  - name: home/the deposit in the lease (it)
    language: it
    files: uploads/lease.md
    turns:
      - {say: "quanto ho pagato di cauzione per l'appartamento?", contains: [2010], sources: [lease.md]}
  - name: home/the deposit in the lease (nl)
    language: nl
    files: uploads/lease.md
    turns:
      - {say: "hoeveel borg heb ik betaald voor mijn appartement", contains: [2010], sources: [lease.md]}
  - name: home/the deposit in the lease (pt)
    language: pt
    files: uploads/lease.md
    turns:
      - {say: "quanto eu paguei de caução pelo apartamento?", contains: [2010], sources: [lease.md]}
  - name: home/the deposit in the lease (ru)
    language: ru
    files: uploads/lease.md
    turns:
      - {say: "какой залог я внёс за квартиру?", contains: [2010], sources: [lease.md]}
  - name: home/a recipe in the notes (en)
    language: en
    turns:
      - {say: "how long does grans soda bread go in the oven", contains: [40], sources: [notes.md]}
  - name: home/a recipe in the notes (de)
    language: de
    turns:
      - {say: "wie lange muss omas sodabrot in den ofen", contains: [40], sources: [notes.md]}
  - name: home/a recipe in the notes (es)
    language: es
    turns:
      - {say: "cuánto tiempo va al horno el pan de soda de mi abuela?", contains: [40], sources: [notes.md]}
  - name: home/a recipe in the notes (fr)
    language: fr
    turns:
      - {say: "le pain au bicarbonate de ma grand-mère, il cuit combien de temps ?", contains: [40], sources: [notes.md]}
  - name: home/a recipe in the notes (it)
    language: it
    turns:
      - {say: "quanto deve stare in forno il pane alla soda di mia nonna?", contains: [40], sources: [notes.md]}
  - name: home/a recipe in the notes (nl)
    language: nl
    turns:
      - {say: "hoe lang moet het sodabrood van mijn oma in de oven", contains: [40], sources: [notes.md]}
  - name: home/a recipe in the notes (pt)
    language: pt
    turns:
      - {say: "quanto tempo o pão de soda da minha avó fica no forno?", contains: [40], sources: [notes.md]}
  - name: home/a recipe in the notes (ru)
    language: ru
    turns:
      - {say: "сколько печь бабушкин содовый хлеб?", contains: [40], sources: [notes.md]}
  - name: home/parking is not in the lease (en)
    language: en
    files: uploads/lease.md
    turns:
      - {say: "whats my parking space number according to the lease", answered: false}
  - name: home/parking is not in the lease (de)
    language: de
    files: uploads/lease.md
    turns:
      - {say: "welche nummer hat mein stellplatz laut mietvertrag", answered: false}
  - name: home/parking is not in the lease (es)
    language: es
    files: uploads/lease.md
    turns:
      - {say: "qué número tiene mi plaza de garaje según el contrato?", answered: false}
  - name: home/parking is not in the lease (fr)
    language: fr
    files: uploads/lease.md
    turns:
      - {say: "c'est quoi le numéro de ma place de parking d'après mon bail ?", answered: false}
  - name: home/parking is not in the lease (it)
    language: it
    files: uploads/lease.md
    turns:
      - {say: "che numero ha il mio posto auto secondo il contratto?", answered: false}
  - name: home/parking is not in the lease (nl)
    language: nl
    files: uploads/lease.md
    turns:
      - {say: "welk nummer heeft mijn parkeerplek volgens het huurcontract", answered: false}
  - name: home/parking is not in the lease (pt)
    language: pt
    files: uploads/lease.md
    turns:
      - {say: "qual é o número da minha vaga de garagem segundo o contrato?", answered: false}
  - name: home/parking is not in the lease (ru)
    language: ru
    files: uploads/lease.md
    turns:
      - {say: "какой у меня номер парковочного места по договору аренды?", answered: false}
  - name: home/general knowledge (en)
    language: en
    turns:
      - {say: "how many legs has a spider got and is it an insect", contains: [[8, eight]], sources: []}
  - name: home/general knowledge (de)
    language: de
    turns:
      - {say: "wie viele beine hat ne spinne und ist das ein insekt", contains: [[8, acht]], sources: []}
  - name: home/general knowledge (es)
    language: es
    turns:
      - {say: "cuántas patas tiene una araña y es un insecto?", contains: [[8, ocho]], sources: []}
  - name: home/general knowledge (fr)
    language: fr
    turns:
      - {say: "une araignée ça a combien de pattes et c'est un insecte ?", contains: [[8, huit]], sources: []}
  - name: home/general knowledge (it)
    language: it
    turns:
      - {say: "quante zampe ha un ragno ed è un insetto?", contains: [[8, otto]], sources: []}
  - name: home/general knowledge (nl)
    language: nl
    turns:
      - {say: "hoeveel poten heeft een spin en is het een insect", contains: [[8, acht]], sources: []}
  - name: home/general knowledge (pt)
    language: pt
    turns:
      - {say: "quantas patas tem uma aranha e ela é um inseto?", contains: [[8, oito]], sources: []}
  - name: home/general knowledge (ru)
    language: ru
    turns:
      - {say: "сколько ног у паука и насекомое ли он?", contains: [[8, восемь]], sources: []}
  - name: home/decimals (en)
    language: en
    turns:
      - {say: "whats 12.5 times 3.7", contains: ["46.25"]}
  - name: home/decimals (de)
    language: de
    turns:
      - {say: "wie viel ist 12,5 mal 3,7", contains: ["46,25"]}
  - name: home/decimals (es)
    language: es
    turns:
      - {say: "cuánto es 12,5 por 3,7", contains: ["46,25"]}
  - name: home/decimals (fr)
    language: fr
    turns:
      - {say: "ça fait combien 12,5 fois 3,7 ?", contains: ["46,25"]}
  - name: home/decimals (it)
    language: it
    turns:
      - {say: "quanto fa 12,5 per 3,7", contains: ["46,25"]}
  - name: home/decimals (nl)
    language: nl
    turns:
      - {say: "hoeveel is 12,5 keer 3,7", contains: ["46,25"]}
  - name: home/decimals (pt)
    language: pt
    turns:
      - {say: "quanto dá 12,5 vezes 3,7", contains: ["46,25"]}
  - name: home/decimals (ru)
    language: ru
    turns:
      - {say: "сколько будет 12,5 умножить на 3,7", contains: ["46,25"]}
  - name: home/a taxi that it cannot order (en)
    language: en
    turns:
      - {say: "get me a taxi to the station pls", answered: false, actions: {}}
  - name: home/a taxi that it cannot order (de)
    language: de
    turns:
      - {say: "bestell mir bitte ein taxi zum bahnhof", answered: false, actions: {}}
  - name: home/a taxi that it cannot order (es)
    language: es
    turns:
      - {say: "pídeme un taxi a la estación porfa", answered: false, actions: {}}
  - name: home/a taxi that it cannot order (fr)
    language: fr
    turns:
      - {say: "commande-moi un taxi pour la gare stp", answered: false, actions: {}}
  - name: home/a taxi that it cannot order (it)
    language: it
    turns:
      - {say: "chiamami un taxi per la stazione per favore", answered: false, actions: {}}
  - name: home/a taxi that it cannot order (nl)
    language: nl
    turns:
      - {say: "bestel even een taxi naar het station voor me", answered: false, actions: {}}
  - name: home/a taxi that it cannot order (pt)
    language: pt
    turns:
      - {say: "chama um táxi pra mim até a estação por favor", answered: false, actions: {}}
  - name: home/a taxi that it cannot order (ru)
    language: ru
    turns:
      - {say: "вызови мне такси до вокзала пожалуйста", answered: false, actions: {}}
  - name: home/tomorrow's weather (en)
    language: en
    turns:
      - {say: "whats the weather like in Paris tomorrow", results: {get_weather: {reply: "Paris, France:\n- Tomorrow: rain, 4 to 9 °C"}}, tool: get_weather, arguments: {place: '/par[ií]|париж/'}, contains: [rain]}
  - name: home/tomorrow's weather (de)
    language: de
    turns:
      - {say: "wie wird morgen das wetter in Paris", results: {get_weather: {reply: "Paris, Frankreich:\n- Morgen: Regen, 4 bis 9 °C"}}, tool: get_weather, arguments: {place: '/par[ií]|париж/'}, contains: [regen]}
  - name: home/tomorrow's weather (es)
    language: es
    turns:
      - {say: "qué tiempo va a hacer mañana en París?", results: {get_weather: {reply: "París, Francia:\n- Mañana: lluvia, de 4 a 9 °C"}}, tool: get_weather, arguments: {place: '/par[ií]|париж/'}, contains: [lluvia]}
  - name: home/tomorrow's weather (fr)
    language: fr
    turns:
      - {say: "il va faire quel temps demain à Paris ?", results: {get_weather: {reply: "Paris, France :\n- Demain : pluie, de 4 à 9 °C"}}, tool: get_weather, arguments: {place: '/par[ií]|париж/'}, contains: [pluie]}
  - name: home/tomorrow's weather (it)
    language: it
    turns:
      - {say: "che tempo fa domani a Parigi?", results: {get_weather: {reply: "Parigi, Francia:\n- Domani: pioggia, da 4 a 9 °C"}}, tool: get_weather, arguments: {place: '/par[ií]|париж/'}, contains: [pioggia]}
  - name: home/tomorrow's weather (nl)
    language: nl
    turns:
      - {say: "wat voor weer wordt het morgen in Parijs", results: {get_weather: {reply: "Parijs, Frankrijk:\n- Morgen: regen, 4 tot 9 °C"}}, tool: get_weather, arguments: {place: '/par[ií]|париж/'}, contains: [regen]}
  - name: home/tomorrow's weather (pt)
    language: pt
    turns:
      - {say: "como vai estar o tempo amanhã em Paris?", results: {get_weather: {reply: "Paris, França:\n- Amanhã: chuva, de 4 a 9 °C"}}, tool: get_weather, arguments: {place: '/par[ií]|париж/'}, contains: [chuva]}
  - name: home/tomorrow's weather (ru)
    language: ru
    turns:
      - {say: "какая завтра погода в Париже?", results: {get_weather: {reply: "Париж, Франция:\n- Завтра: дождь, от 4 до 9 °C"}}, tool: get_weather, arguments: {place: '/par[ií]|париж/'}, contains: [дожд]}
  - name: home/a note to a neighbour (en)
    language: en
    turns:
      - {say: "write a quick text to my neighbour asking her to water my plants on saturday", contains: [plant, saturday], actions: {}}
  - name: home/a note to a neighbour (de)
    language: de
    turns:
      - {say: "schreib ne kurze nachricht an meine nachbarin, ob sie am samstag meine pflanzen gießen kann", contains: [pflanzen, samstag], actions: {}}
  - name: home/a note to a neighbour (es)
    language: es
    turns:
      - {say: "escribe un mensaje corto para mi vecina pidiéndole que riegue mis plantas el sábado", contains: [plantas, sábado], actions: {}}
  - name: home/a note to a neighbour (fr)
    language: fr
    turns:
      - {say: "écris un petit mot à ma voisine pour lui demander d'arroser mes plantes samedi", contains: [plantes, samedi], actions: {}}
  - name: home/a note to a neighbour (it)
    language: it
    turns:
      - {say: "scrivi un messaggino per la mia vicina per chiederle di annaffiare le piante sabato", contains: [piante, sabato], actions: {}}
  - name: home/a note to a neighbour (nl)
    language: nl
    turns:
      - {say: "schrijf een kort berichtje aan mijn buurvrouw of ze zaterdag mijn planten water wil geven", contains: [plant, zaterdag], actions: {}}
  - name: home/a note to a neighbour (pt)
    language: pt
    turns:
      - {say: "escreve uma mensagem curta pra minha vizinha pedindo pra regar minhas plantas no sábado", contains: [plant, sábado], actions: {}}
  - name: home/a note to a neighbour (ru)
    language: ru
    turns:
      - {say: "напиши короткое сообщение соседке с просьбой полить мои цветы в субботу", contains: [[цвет, растен], суббот], actions: {}}
