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
  de: |
    wie beende ich eine förmliche E-Mail
    ich habe keine Bestätigungsmail für meine Bestellung bekommen
    was hat Kant über die Freiheit geschrieben
  es: |
    cómo se escribe un correo formal
    cuál es vuestro correo de contacto
  fr: |
    quelle formule de politesse pour finir un mail
    quelle est votre adresse e-mail
  it: |
    come si scrive una mail formale
    qual è la vostra email
  nl: |
    hoe sluit je een zakelijke mail af
    wat is jullie e-mailadres
  pt: |
    como escrever um email formal
    qual é o vosso email de contacto
  ru: |
    как написать деловое письмо
    какая у вас электронная почта
