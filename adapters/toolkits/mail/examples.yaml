# Model-written requests, by tool and language, one a line.
search_mail:
  en: |
    any new mail?
    do I have unread emails
    check my inbox
    anything new in my email this morning?
    did the landlord write?
    has Marta emailed me back yet
    show me the mails from the school
    find the email with the flight confirmation
    what did Tom send last week
    search my mail for invoice
    anything from the bank?
    how many unread messages are in my inbox
    did I get an email from Amazon yesterday
    list today's emails
    who emailed me today
    is there a mail about the insurance renewal
    look for emails from jane@example.com
    chek my emials
    have I heard back from the recruiter
    what's in my mailbox
    emails from Priya since Monday
    did the tickets arrive by email
    which mails did I send to the accountant
    got any mail from Dr Okafor?
    what came in overnight in my inbox
    unread mail from work please
    did anyone reply to my email about the flat
    anything come in from the council?
    has the garage been in touch
    did I ever get a mail from the tax people
    any word from Sarah yet
    was there an email about the school trip
    who's written to me this week
    any emails i havent read
    have i got mail
    pull up the emails about the mortgage
    has my order confirmation come through to my inbox
    what mail came while I was away
    did the vet send anything
    and from Jonas?
    only the unread ones
  de: |
    habe ich neue Mails?
    gibt es ungelesene E-Mails
    schau mal in meinen Posteingang
    hat der Vermieter geschrieben?
    such die Mail mit der Rechnung
    was hat mir Jonas letzte Woche geschickt
    ist was von der Schule gekommen
    zeig mir die Mails von gestern
    hat Frau Weber schon geantwortet
    wer hat mir heute gemailt
    ist Post vom Finanzamt im Postfach
    hat sich die Werkstatt per Mail gemeldet
    irgendwas neues im postfach?
    kam eine mail wegen der klassenfahrt
    welche mails hab ich noch nicht gelesen
  es: |
    ¿tengo correos nuevos?
    revisa mi bandeja de entrada
    hay algún correo sin leer
    ¿me ha escrito el casero?
    busca el correo de la factura
    qué me mandó Lucía la semana pasada
    muéstrame los emails de ayer
    ha llegado algo del banco al correo
    ¿ya contestó Pablo a mi email?
    correos de la escuela
    ¿me llegó algo del ayuntamiento?
    ha escrito el taller
    tengo algún email del seguro
    quién me ha escrito esta semana
    hay mails nuevos
  fr: |
    j'ai des nouveaux mails ?
    regarde ma boîte de réception
    des courriels non lus ?
    est-ce que le propriétaire m'a écrit
    cherche le mail avec la facture
    qu'est-ce que Camille m'a envoyé la semaine dernière
    montre-moi les mails d'hier
    j'ai reçu un mail de la banque ?
    Julien a répondu à mon mail ?
    qui m'a écrit aujourd'hui
    j'ai reçu quelque chose des impôts ?
    le garage m'a envoyé un mail ?
    du nouveau dans mes mails
    y a-t-il un mail sur la sortie scolaire
    quels mails je n'ai pas lus
  it: |
    ho nuove email?
    controlla la posta
    ci sono mail non lette
    mi ha scritto il padrone di casa?
    cerca la mail con la fattura
    cosa mi ha mandato Giulia la settimana scorsa
    mostrami le email di ieri
    è arrivata una mail dalla banca?
    Marco ha risposto alla mia mail?
    chi mi ha scritto oggi
    mi è arrivato qualcosa dal comune?
    l'officina mi ha mandato una mail?
    novità nella posta
    c'è una mail sulla gita scolastica
    quali email non ho ancora letto
  nl: |
    heb ik nieuwe mail?
    kijk even in mijn inbox
    zijn er ongelezen mails
    heeft de verhuurder gemaild?
    zoek de mail met de factuur
    wat heeft Sanne vorige week gestuurd
    laat de mailtjes van gisteren zien
    is er iets van de bank binnengekomen
    heeft Daan al op mijn mail gereageerd
    wie heeft me vandaag gemaild
    heb ik iets van de belastingdienst gehad
    heeft de garage nog gemaild
    nog nieuwe mailtjes?
    is er een mail over het schoolreisje
    welke mails heb ik nog niet gelezen
  pt: |
    tenho emails novos?
    vê a minha caixa de entrada
    tem algum e-mail não lido
    o senhorio escreveu?
    procura o email com a fatura
    o que a Beatriz me mandou na semana passada
    mostra os emails de ontem
    chegou algum email do banco?
    o João já respondeu ao meu email?
    quem me escreveu hoje
    recebi alguma coisa das finanças?
    a oficina mandou algum email
    há novidades no meu email
    chegou algum email sobre a excursão
    quais emails ainda não li
  ru: |
    есть новые письма?
    проверь мою почту
    покажи непрочитанные письма
    хозяин квартиры писал?
    найди письмо со счётом
    что прислала Ольга на прошлой неделе
    покажи вчерашние письма
    пришло что-нибудь от банка на почту?
    Игорь ответил на моё письмо?
    кто мне сегодня писал на почту
    мне приходило что-то из налоговой?
    из автосервиса писали?
    что нового в почте
    было письмо про экскурсию?
    какие письма я ещё не читал
read_mail:
  en: |
    what did Marta say about the boiler?
    read me the latest email
    summarise the thread with the landlord
    open the mail from the school
    what does the email from the bank say
    read the second email
    what did Tom write in his last mail
    give me the gist of my unread emails
    what does Priya want in her email
    what's in the attachment Jonas sent
    how much is the invoice in the mail from the plumber
    read that mail to me
    according to the airline's email, when is check-in
    summarize my email conversation with Sarah
    what did the recruiter reply
    what time did Ben suggest in his email
    tl;dr of the mail from HR
    what's the tracking number in the shipping email
    open the first mail
    what was the last thing I wrote to the accountant
    catch me up on the emails about the wedding
    what does the pdf attached to that email say
    wat did the dentist's email say
    did Anna mention a price in her mail
    read Lena's message from yesterday
    what is that email about
    what does the insurance one say
    open the one from Tom
    what's the one about the tickets about
    read the top one
    tell me more about the third one
    what does she want
    what did he write
    show me the whole mail
    how much is the quote the roofer emailed
    what was the total on the invoice they sent me
    which gate is in my flight confirmation email
    how much do I owe Ben, he mailed me about it
    when did the school say the trip is, it was in an email
    where do I pick up my order, check my mail
    what's the booking reference the hotel sent
    what price did Sarah offer
    what is the landlord asking for
    what did the garage quote me
    what does Lena say I should wear
    check my email for the door code
    find Tom's email and tell me where we meet
    look in my mail, how long is the offer valid
    what did we decide in the emails about the roof
    sum up the mails with the architect
    whats jonas email about
    when is Anna arriving according to her mail
    what's the deadline in the mail from the editor
    how much is the gas bill in my inbox
    did Ben say in his mail what to bring
    what did I answer to Sarah
    read me the email about the refund
  de: |
    was hat Marta wegen der Heizung geschrieben?
    lies mir die letzte Mail vor
    fass den Mailverlauf mit dem Vermieter zusammen
    öffne die Mail von der Schule
    was steht in der E-Mail von der Bank
    lies die zweite Mail
    was steht im Anhang von Jonas
    worum geht es in der Mail von Frau Weber
    welchen Termin schlägt Tim in seiner Mail vor
    was hat die Versicherung geantwortet
    was steht in der von der Versicherung
    mach die von Tim auf
    was will sie denn
    was schreibt der Vermieter
    was möchte Frau Weber von mir
    wie hoch ist die Rechnung, die mir gemailt wurde
    wann kommt Lena laut ihrer Mail an
    such die Mail von Jonas, wo treffen wir uns?
    wie viel verlangt die Werkstatt in der Mail
    schau in meinen Mails nach, wo das Paket liegt
    worauf haben wir uns in den Mails zum Dach geeinigt
    bis wann soll ich laut der email antworten
  es: |
    ¿qué dijo Marta sobre la caldera?
    léeme el último correo
    resume el hilo con el casero
    abre el correo de la escuela
    qué dice el email del banco
    lee el segundo correo
    qué pone en el adjunto de Pablo
    de qué trata el correo de Lucía
    qué hora propone Javier en su correo
    qué me respondió el seguro
    qué dice el del seguro
    abre el de Javier
    ¿y qué quiere?
    qué me cuenta Lucía en su correo
    cuánto es la factura que me mandaron por correo
    cuándo llega Pablo según su email
    busca el mail del hotel y dime a qué hora es la entrada
    cuánto pide el taller en el correo
    mira en mi correo dónde recojo el paquete
    en qué quedamos en los correos sobre el tejado
    qué me ha escrito el casero
  fr: |
    qu'a dit Marta à propos de la chaudière ?
    lis-moi le dernier mail
    résume l'échange de mails avec le propriétaire
    ouvre le mail de l'école
    que dit le courriel de la banque
    lis le deuxième mail
    qu'y a-t-il dans la pièce jointe de Julien
    de quoi parle le mail de Camille
    quelle date propose Hugo dans son mail
    qu'a répondu l'assurance
    que dit celui de l'assurance
    ouvre celui de Hugo
    qu'est-ce qu'elle veut
    que me propose Camille dans son mail
    quel est le montant de la facture reçue par mail
    quand arrive Julien d'après son message
    retrouve le mail de l'hôtel, c'est à quelle heure l'arrivée ?
    combien demande le garage dans son mail
    regarde dans mes mails où récupérer le colis
    qu'a-t-on décidé dans les mails sur le toit
    qu'est-ce que le propriétaire m'a écrit
  it: |
    cosa ha scritto Marta sulla caldaia?
    leggimi l'ultima mail
    riassumi lo scambio di email con il padrone di casa
    apri la mail della scuola
    cosa dice l'email della banca
    leggi la seconda mail
    cosa c'è nell'allegato di Marco
    di cosa parla la mail di Giulia
    che orario propone Luca nella sua mail
    cosa ha risposto l'assicurazione
    cosa dice quella dell'assicurazione
    apri quella di Luca
    e cosa vuole?
    cosa mi chiede Giulia nella mail
    quant'è la bolletta che mi hanno mandato per email
    quando arriva Marco secondo la sua mail
    cerca la mail dell'albergo, a che ora è il check-in?
    quanto chiede l'officina nella mail
    guarda nella posta dove ritiro il pacco
    cosa abbiamo deciso nelle mail sul tetto
    che mi ha scritto Luca, dove ci vediamo?
  nl: |
    wat schreef Marta over de ketel?
    lees de laatste mail voor
    vat de mailwisseling met de verhuurder samen
    open de mail van school
    wat staat er in de mail van de bank
    lees de tweede mail
    wat staat er in de bijlage van Daan
    waar gaat het mailtje van Sanne over
    welke datum stelt Bram voor in zijn mail
    wat heeft de verzekering geantwoord
    wat staat er in die van de verzekering
    open die van Bram
    wat wil ze
    wat vraagt Sanne in haar mail
    hoe hoog is de rekening die ze gemaild hebben
    wanneer komt Daan aan volgens zijn mail
    zoek de mail van het hotel, hoe laat kan ik inchecken?
    hoeveel moet ik Bram betalen volgens zijn mailtje
    kijk in mijn mail waar het pakket ligt
    wat hebben we afgesproken in de mails over het dak
    wat schrijft de verhuurder
  pt: |
    o que a Marta disse sobre a caldeira?
    lê o último email para mim
    resume a troca de emails com o senhorio
    abre o email da escola
    o que diz o e-mail do banco
    leia o segundo email
    o que tem no anexo do João
    do que trata o email da Beatriz
    que horário o Pedro sugere no email
    o que a seguradora respondeu
    o que diz o da seguradora
    abre o do Pedro
    e o que ela quer?
    o que a Beatriz me pede no email
    qual é o valor da fatura que me mandaram por email
    quando chega o João segundo o email dele
    procura o email do hotel, a que horas é o check-in?
    quanto pede a oficina no email
    vê no meu email onde levanto a encomenda
    o que ficou decidido nos emails sobre o telhado
    o que me escreveu o senhorio
  ru: |
    что Марта написала про котёл?
    прочитай последнее письмо
    перескажи переписку с хозяином квартиры
    открой письмо из школы
    что в письме от банка
    прочитай второе письмо
    что во вложении от Игоря
    о чём письмо Ольги
    какое время Павел предлагает в письме
    что ответила страховая
    а что в том, что от страховой
    открой то, что от Павла
    и чего она хочет?
    что пишет Игорь
    какая сумма в счёте, который прислали на почту
    когда приезжает Павел, судя по письму
    найди письмо из гостиницы, во сколько заезд?
    сколько просит автосервис в письме
    посмотри в почте, где забрать посылку
    о чём договорились в переписке про крышу
    о чём меня просит Марта в письме
draft_mail:
  en: |
    draft a reply to Marta saying Thursday works
    draft an email to the landlord about the leak
    save a draft to Tom: I'll be late
    put a reply in my drafts, I'll send it myself
    prepare an email to the school that Leo is ill, don't send it yet
    write a draft to jane@example.com asking for the invoice
    draft a response to that mail
    make a draft for Priya thanking her for the flowers
    can you draft an answer to the second email, say no politely
    start an email to my accountant and leave it in drafts
    draft a mail to Ben about Saturday
    write back to her but only as a draft
    drafft a reply that I accept the offer
    save that as an email draft
    prepare a reply to the recruiter for me to check
    I need a draft to the gym cancelling my membership
    compose a draft to Dr Okafor asking for a new appointment
    draft a follow-up to Sarah
    get a reply ready for Jonas, but don't send
    create an email draft for the plumber
    draft a thank-you reply
    make the draft shorter
    change the draft to say Friday
    draft an email to Anna and Tom with the new address
    leave a draft in my mailbox for the bank about the fee
    write an email to Ben about the keys but don't send it
    just draft it, I want to read it first
    answer Lena that I can come, save it and don't send
  de: |
    entwirf eine Antwort an Marta, dass Donnerstag passt
    schreib einen Entwurf an den Vermieter wegen des Lecks
    speichere eine Mail an Jonas als Entwurf
    bereite eine Antwort vor, aber noch nicht senden
    leg einen Mailentwurf an die Schule an
    Entwurf an Frau Weber: ich komme später
    mach einen Antwortentwurf auf die zweite Mail
    formuliere eine Absage an Tim und leg sie in die Entwürfe
    mach den Entwurf kürzer
    setz eine Mail an die Bank auf, ich schicke sie selbst
    schreib Jonas, dass ich zusage, aber nur als Entwurf
  es: |
    redacta un borrador para Marta diciendo que el jueves me va bien
    prepara un correo al casero sobre la fuga, sin enviarlo
    guarda un borrador para Pablo
    haz un borrador de respuesta a ese correo
    deja en borradores un email para la escuela
    borrador para Lucía: llegaré tarde
    prepara una respuesta, ya la envío yo
    crea un borrador de correo para el banco
    acorta el borrador
    redacta una respuesta a Javier pero no la mandes
    escribe a Pablo que acepto, pero solo como borrador
  fr: |
    rédige un brouillon pour Marta disant que jeudi me convient
    prépare un mail au propriétaire pour la fuite, sans l'envoyer
    enregistre un brouillon pour Julien
    fais un brouillon de réponse à ce mail
    mets dans mes brouillons un mail pour l'école
    brouillon pour Camille : je serai en retard
    prépare une réponse, je l'enverrai moi-même
    crée un brouillon de courriel pour la banque
    raccourcis le brouillon
    rédige une réponse à Hugo mais ne l'envoie pas
    écris à Julien que j'accepte, mais juste en brouillon
  it: |
    prepara una bozza per Marta dicendo che giovedì va bene
    scrivi una bozza al padrone di casa sulla perdita
    salva una bozza di mail per Marco
    fai una bozza di risposta a quella mail
    metti nelle bozze una mail per la scuola
    bozza per Giulia: arrivo tardi
    prepara una risposta, la invio io
    crea una bozza di email per la banca
    accorcia la bozza
    scrivi una risposta a Luca ma non inviarla
    scrivi a Marco che accetto, ma solo come bozza
  nl: |
    maak een concept voor Marta dat donderdag goed is
    stel een mail op aan de verhuurder over het lek, nog niet versturen
    sla een conceptmail op voor Daan
    maak een conceptantwoord op die mail
    zet een mail aan school in mijn concepten
    concept aan Sanne: ik ben later
    zet een antwoord klaar, ik verstuur het zelf
    maak een concept voor de bank
    maak het concept korter
    schrijf een antwoord aan Bram maar verstuur het niet
    schrijf Daan dat ik meedoe, maar alleen als concept
  pt: |
    faz um rascunho para a Marta dizendo que quinta está bom
    prepara um email ao senhorio sobre a fuga, sem enviar
    salva um rascunho para o João
    cria um rascunho de resposta a esse email
    deixa nos rascunhos um email para a escola
    rascunho para a Beatriz: vou chegar tarde
    prepara uma resposta, eu mesmo envio
    crie um rascunho de e-mail para o banco
    encurta o rascunho
    escreve uma resposta ao Pedro mas não envies
    escreve ao João que aceito, mas só como rascunho
  ru: |
    составь черновик письма Марте, что четверг подходит
    подготовь письмо хозяину про протечку, пока не отправляй
    сохрани черновик для Игоря
    сделай черновик ответа на это письмо
    положи в черновики письмо в школу
    черновик Ольге: я опоздаю
    подготовь ответ, я сам отправлю
    создай черновик письма в банк
    сократи черновик
    напиши ответ Павлу, но не отправляй
    напиши Игорю, что я согласен, но только черновиком
send_mail:
  en: |
    email Marta that Thursday works
    send an email to the landlord about the leak
    reply to Tom: sounds good
    send the draft
    ok send that email
    write to jane@example.com that the parcel arrived
    reply to that mail and say I'll be there
    answer Priya's email with a yes
    mail the school that Leo is ill today
    shoot Ben an email asking about Saturday
    reply to all that the meeting is moved
    tell the accountant by email that I paid
    send a mail to Anna and Tom with the new address
    write back to her that I accept
    emial Sarah thanks for dinner
    respond to the second email, say no thanks
    let Jonas know by mail that I'm running late
    can you email the plumber and ask for a quote
    drop Dr Okafor an email to cancel Friday
    send me an email with the shopping list
    looks good, send it
    go ahead and send the reply
    send Lena a mail saying happy birthday
    reply saying I've paid the invoice
    please answer the recruiter that I'm interested
    e-mail bob@example.org: the keys are under the mat
    reply that Monday is fine
    write back and say thanks
    tell him I'll take it
    answer her that I can't make it
    reply to toms invoice mail and tell him it's paid
    get back to Lena and say 3pm works
    send it
  de: |
    schreib Marta eine Mail, dass Donnerstag passt
    schick dem Vermieter eine E-Mail wegen des Lecks
    antworte Jonas: klingt gut
    schick den Entwurf ab
    antworte auf die Mail, dass ich komme
    maile der Schule, dass Leo krank ist
    sende eine E-Mail an tim@example.de
    passt, schick sie ab
    antworte allen, dass der Termin verschoben ist
    sag Frau Weber per Mail Bescheid, dass ich bezahlt habe
    antworte ihr, dass ich leider nicht kann
    schreib ihm zurück, Montag geht
    schreib Tim, dass ich das Angebot annehme
  es: |
    escríbele un correo a Marta diciendo que el jueves me va bien
    manda un email al casero sobre la fuga
    responde a Pablo: me parece bien
    envía el borrador
    contesta a ese correo que allí estaré
    envía un correo a la escuela, Leo está enfermo
    mándale un mail a lucia@example.es
    perfecto, envíalo
    responde a todos que se cambia la reunión
    dile a Javier por correo que ya pagué
    respóndele que allí estaré
    contéstale que el lunes me viene bien
    escríbele a Lucía que acepto
  fr: |
    envoie un mail à Marta pour dire que jeudi me convient
    écris un courriel au propriétaire pour la fuite
    réponds à Julien : ça me va
    envoie le brouillon
    réponds à ce mail que je serai là
    envoie un mail à l'école, Léo est malade
    écris à camille@example.fr que le colis est arrivé
    parfait, envoie-le
    réponds à tous que la réunion est déplacée
    dis à Hugo par mail que j'ai payé
    réponds-lui que je ne peux pas venir
    dis-lui que lundi me va
    écris à Camille que c'est d'accord
  it: |
    manda una mail a Marta che giovedì va bene
    scrivi un'email al padrone di casa per la perdita
    rispondi a Marco: va bene
    invia la bozza
    rispondi a quella mail che ci sarò
    invia una mail alla scuola, Leo è malato
    scrivi a giulia@example.it che il pacco è arrivato
    perfetto, inviala
    rispondi a tutti che la riunione è spostata
    di' a Luca per email che ho pagato
    rispondile che non posso venire
    rispondigli che lunedì va bene
    scrivi a Giulia che porto io il vino
  nl: |
    mail Marta dat donderdag goed is
    stuur de verhuurder een mail over het lek
    antwoord Daan: klinkt goed
    verstuur het concept
    beantwoord die mail dat ik erbij ben
    mail de school dat Leo ziek is
    stuur een e-mail naar sanne@example.nl
    prima, verstuur maar
    antwoord iedereen dat de vergadering is verzet
    laat Bram per mail weten dat ik betaald heb
    antwoord haar dat ik niet kan
    mail hem terug dat maandag goed is
    schrijf Sanne dat ik meedoe
  pt: |
    manda um email à Marta dizendo que quinta está bom
    envia um e-mail ao senhorio sobre a fuga
    responde ao João: combinado
    envia o rascunho
    responde a esse email que estarei lá
    envie um email para a escola, o Leo está doente
    escreve para beatriz@example.pt que a encomenda chegou
    perfeito, pode enviar
    responde a todos que a reunião mudou
    avisa o Pedro por email que já paguei
    responde-lhe que não posso ir
    responde pra ele que segunda está bom
    escreve à Beatriz que aceito
  ru: |
    отправь Марте письмо, что четверг подходит
    напиши хозяину на почту про протечку
    ответь Игорю: договорились
    отправь черновик
    ответь на это письмо, что я буду
    отправь письмо в школу, что Лёва заболел
    напиши на olga@example.ru, что посылка пришла
    отлично, отправляй
    ответь всем, что встреча перенесена
    сообщи Павлу по почте, что я оплатил
    ответь ей, что я не смогу
    ответь ему, что в понедельник удобно
    напиши Марте, что я её встречу
none:
  en: |
    how do I write a good cold email
    what's a polite way to end an email
    what does bcc mean
    how does IMAP differ from POP3
    give me a template for an out-of-office message
    make this email sound more formal: hey, where is my money
    I get far too many emails
    who invented email
    what is your email address
    I never got the confirmation email for my order
    can I change the email on my account
    how long does air mail to Canada take
    how do I spot a phishing mail
    write a cover letter for a barista job
    what did Churchill say about democracy
    is there a draft in the NBA this year
    do you send a receipt by email
    how do I unsubscribe from your newsletter
    delete the spam from my mailbox
    mark all my emails as read
    archive everything from last year
    block this sender
    move those mails to the bin
    unsubscribe me from these promotional mails
    what does my lease say about pets
    what did Einstein write to Roosevelt
  de: |
    wie beende ich eine förmliche E-Mail
    ich habe keine Bestätigungsmail für meine Bestellung bekommen
    was hat Kant über die Freiheit geschrieben
    lösch die Werbemails
    markiere alle Mails als gelesen
  es: |
    cómo se escribe un correo formal
    cuál es vuestro correo de contacto
    borra los correos de publicidad
    marca todo como leído
  fr: |
    quelle formule de politesse pour finir un mail
    quelle est votre adresse e-mail
    supprime les mails de pub
    marque tous mes mails comme lus
  it: |
    come si scrive una mail formale
    qual è la vostra email
    elimina le mail di pubblicità
    segna tutte le mail come lette
  nl: |
    hoe sluit je een zakelijke mail af
    wat is jullie e-mailadres
    verwijder de reclamemails
    markeer alle mail als gelezen
  pt: |
    como escrever um email formal
    qual é o vosso email de contacto
    apaga os emails de publicidade
    marca todos os emails como lidos
  ru: |
    как написать деловое письмо
    какая у вас электронная почта
    удали рекламные письма
    отметь все письма прочитанными
