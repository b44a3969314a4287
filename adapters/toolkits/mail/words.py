"""The words of a request about mail that say how to search, and not what for. Model-written."""

from functools import cache
from typing import Literal, TypeAlias, get_args

from core.language.english.terms import FILLER
from core.privacy.words import TITLES, folded_words

Role: TypeAlias = Literal[
    "unread",
    "from",  # A sender's name may follow.
    "wrote",  # A sender's name stands somewhere near.
    "mine",  # With one of "wrote": the user is the sender.
    "about",
    "since",
    "before",
    "latest",
    "ordinal",  # In order, parted by semicolons.
    "attachment",
    "reply",
    "everyone",
    "myself",
    "and",
    "saying",  # The text of a new mail follows.
    "other",
]

# Spellings are parted by spaces, and the words of a phrase by underscores.
_WORDS: dict[str, dict[Role, str]] = {
    "en": {
        "unread": "unread new unseen unopened not_read haven_t_read missed",
        "from": "from with by",
        "wrote": """send sends sent write writes wrote written say says said replied replies
            answered emailed mailed want wants wanted asked""",
        "mine": "i_sent i_send i_wrote i_write i_say i_said i_replied my_sent sent_folder",
        "about": "about regarding concerning mentioning mentions subject titled",
        "since": "since after",
        "before": "before until",
        "latest": "last latest newest recent",
        "ordinal": "first 1st top; second 2nd; third 3rd; fourth 4th; fifth 5th; sixth; seventh",
        "attachment": "attachment attachments attached pdf",
        "reply": "reply answer respond write_back",
        "everyone": "all everyone everybody",
        "myself": "me myself",
        "and": "and",
        "saying": "that saying asking telling",
        "other": """mail mails email emails e message messages inbox mailbox thread conversation
            check search find show list read open summarise summarize summary gist anything
            something anyone anybody someone received receive arrived arrive come came comes yet
            recently lately today number many draft drafts looks fine great perfect ahead yep
            thanks quick quickly still again back heard hear waiting ones whats exactly folder
            notify alert ping watch soon whenever arrives""",
    },
    "de": {
        "unread": "ungelesen ungelesene ungelesenen ungelesenes neu neue neuen neues",
        "from": "von vom mit",
        "wrote": """geschrieben schreibt schrieb geschickt schickt gesendet gesendete gesendeten
            gesagt sagt geantwortet antwortet gemailt gemeldet meldet wollte""",
        "mine": "habe_ich hab_ich gesendete gesendeten",
        "about": "über wegen bezüglich betreff zum zur thema",
        "since": "seit",
        "before": "bis",
        "latest": "letzte letzten letzter neueste neuesten neuste zuletzt",
        "ordinal": "erste ersten; zweite zweiten; dritte dritten; vierte vierten; fünfte fünften",
        "attachment": "anhang anhänge anlage angehängt angehängten",
        "reply": "antworte antwort antworten beantworte beantworten zurückschreiben",
        "everyone": "alle allen",
        "myself": "mich mir",
        "and": "und",
        "saying": "dass ob",
        "other": """nachricht nachrichten post posteingang postfach verlauf mailverlauf unterhaltung
            such suche suchen finde finden zeig zeige zeigen lies lesen vorlesen öffne fass fasse
            zusammen zusammenfassen prüfe schau gibt gibts gab bekommen erhalten gekommen kam steht
            drin bitte mal schon kannst irgendwas jemand nummer viele schreib schreibe schreiben
            schick schicke schicken sende senden abschicken absenden ab raus entwurf entwirf ja gut
            wer wann passt danke worum geht sag gib bescheid sobald benachrichtige melde kommt""",
    },
    "es": {
        "unread": "nuevo nuevos nueva nuevas sin_leer no_leídos no_leído pendientes",
        "from": "de del con",
        "wrote": """escribió escrito escribe escriba envió enviado enviados mandó mandado dijo dice
            respondió respondido contestó contestado quiere quería envié mandé escribí""",
        "mine": "envié mandé escribí he_enviado he_escrito enviados",
        "about": "sobre acerca asunto respecto",
        "since": "desde",
        "before": "antes hasta",
        "latest": "último última últimos reciente",
        "ordinal": "primero primer primera; segundo segunda; tercero tercer; cuarto; quinto",
        "attachment": "adjunto adjuntos adjunta",
        "reply": "responde respóndele responder respuesta contesta contéstale contestar",
        "everyone": "todos",
        "myself": "mí",
        "and": "y",
        "saying": "que diciendo diciéndole",
        "other": """correo correos electrónico electrónicos mensaje mensajes bandeja entrada buzón
            hilo conversación busca buscar encuentra muestra muéstrame lee léeme léelo leer abre
            resume resúmeme resumen revisa llegado llegó recibido recibí algún alguno alguna alguien
            favor puedes número cuántos envía envíalo envíale enviar manda mándalo mándale escríbele
            borrador redacta vale perfecto gracias dime avísame
            llegue llega""",
    },
    "fr": {
        "unread": "nouveau nouveaux nouvel nouvelle nouvelles neuf non_lu non_lus",
        "from": "de d du avec",
        "wrote": "écrit envoyé envoyés dit répondu veut voulait",
        "mine": "j_ai_envoyé j_ai_écrit ai_je_envoyé ai_je_écrit mails_envoyés messages_envoyés",
        "about": "sur sujet propos concernant objet",
        "since": "depuis",
        "before": "avant",
        "latest": "dernier dernière derniers récent",
        "ordinal": "premier première; deuxième second; troisième; quatrième; cinquième",
        "attachment": "pièce pièces jointe jointes joint",
        "reply": "réponds répond répondre réponse",
        "everyone": "tous",
        "myself": "moi",
        "and": "et",
        "saying": "pour_dire pour_lui_dire disant que qu",
        "other": """courriel courriels courrier boîte réception fil échange échanges discussion
            cherche chercher trouve retrouve montre lis lire ouvre résume résumé vérifie regarde
            reçu reçus arrivé quelque chose quelqu quoi quel quels plaît stp peux numéro combien
            envoie envoyer écris brouillon rédige prépare oui parfait merci ça va vas cet
            préviens avertis dis quand dès reçois arrive""",
    },
    "it": {
        "unread": "nuovo nuova nuove nuovi novità non_lette non_letti da_leggere",
        "from": "da dal dalla dall di del della con",
        "wrote": "scritto scrive mandato inviato inviata inviate detto dice risposto vuole voleva",
        "mine": "ho_scritto ho_mandato ho_inviato posta_inviata",
        "about": "su sul sulla sull sullo riguardo oggetto proposito",
        "latest": "ultimo ultima ultime recente",
        "ordinal": "prima primo; seconda secondo; terza terzo; quarta quarto; quinta quinto",
        "attachment": "allegato allegati allegata",
        "reply": "rispondi rispondigli rispondile rispondere risposta",
        "everyone": "tutti",
        "myself": "me",
        "and": "e",
        "saying": "che dicendo",
        "other": """posta messaggio messaggi casella arrivo conversazione scambio cerca trova mostra
            mostrami leggi leggimi leggila apri riassumi riassumimi riassunto controlla ricevuto
            arrivata arrivato arrivate qualcosa qualche qualcuno cosa favore puoi numero quante
            invia inviala invialo manda mandala mandalo scrivi bozza prepara sì perfetto grazie
            avvisami dimmi quando appena arriva""",
    },
    "nl": {
        "unread": "ongelezen nieuw nieuwe nieuws",
        "from": "van met",
        "wrote": """geschreven schreef schrijft gestuurd stuurde stuurt gemaild mailde mailt gezegd
            zei zegt geantwoord gereageerd verzonden wilde""",
        "mine": "heb_ik verzonden",
        "about": "over betreffende onderwerp",
        "since": "sinds",
        "latest": "laatste nieuwste",
        "ordinal": "eerste; tweede; derde; vierde; vijfde",
        "attachment": "bijlage bijlagen",
        "reply": "antwoord beantwoord antwoorden beantwoorden reageer",
        "everyone": "iedereen allen",
        "myself": "mij mezelf",
        "and": "en",
        "saying": "dat",
        "other": """mailtje mailtjes bericht berichten post postvak gesprek mailwisseling zoek vind
            toon laat zien lees vat samen samenvatting kijk ontvangen gekregen binnen binnengekomen
            staat alsjeblieft even kun nummer hoeveel stuur verstuur verzend schrijf concept prima
            goed bedankt welke waarschuw weten zodra wanneer binnenkomt""",
    },
    "pt": {
        "unread": "novo novos nova novas novidades não_lidos não_lido não_lidas por_ler",
        "from": "de do da com",
        "wrote": """escreveu escreve escrever enviou mandou disse diz respondeu quer queria enviei
            mandei escrevi enviados""",
        "mine": "enviei mandei escrevi enviados",
        "about": "sobre assunto respeito",
        "since": "desde",
        "before": "antes",
        "latest": "último última últimos recente",
        "ordinal": "primeiro primeira; segundo; terceiro terceira; quarto; quinto",
        "attachment": "anexo anexos anexado",
        "reply": "responde responda responder resposta",
        "everyone": "todos",
        "myself": "mim",
        "and": "e",
        "saying": "que dizendo dizer",
        "other": """correio mensagem mensagens caixa entrada conversa procura procure busca encontra
            mostra mostre lê leia ler abre abra resume resuma resumo verifica vê chegou recebi algum
            alguma algo alguém coisa favor pode podes número quantos envia envie enviar manda mande
            escreva rascunho sim perfeito obrigado obrigada pra pro avisa avise chegar""",
    },
    "ru": {
        "unread": "новые новое новых нового новая непрочитанные непрочитанных непрочитанное",
        "from": "от из с со",
        "wrote": """написал написала написали писал писала пишет напишет прислал прислала прислали
            ответил ответила ответит сказал сказала отправил отправила отправлял отправленные""",
        "mine": "я отправленные",
        "about": "о об про насчёт поводу теме",
        "before": "до",
        "latest": "последнее последнем последние последнего свежее",
        "ordinal": "первое первый первом; второе второй втором; третье третий; четвёртое; пятое",
        "attachment": "вложение вложении вложения",
        "reply": "ответь ответьте ответить ответ",
        "everyone": "всем",
        "myself": "мне себе",
        "and": "и",
        "saying": "что",
        "other": """письмо письма писем письме почта почту почте сообщение сообщения входящие ящик
            переписка переписку имейл найди поищи покажи прочитай прочти открой перескажи кратко
            проверь пришло пришли приходило приходили нибудь какие пожалуйста номер сколько отправь
            отправляй пошли напиши черновик составь отлично спасибо это мои мою моей
            моё сообщи скажи дай знать придёт""",
    },
}


def _stop_words(code: str) -> tuple[str, ...]:
    # Here, since the package takes long to import, and most deployments have no mailbox.
    from bm25s import stopwords

    own = {
        "de": stopwords.STOPWORDS_GERMAN,
        "es": stopwords.STOPWORDS_SPANISH,
        "fr": stopwords.STOPWORDS_FRENCH,
        "it": stopwords.STOPWORDS_ITALIAN,
        "nl": stopwords.STOPWORDS_DUTCH,
        "pt": stopwords.STOPWORDS_PORTUGUESE,
        "ru": stopwords.STOPWORDS_RUSSIAN,
    }
    return (*stopwords.STOPWORDS_EN_PLUS, *FILLER, *TITLES, *own.get(code, ()))


def _phrases(spellings: str) -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(folded_words(one)) for one in spellings.split())


class Words:
    """One language's, and the English ones, since a model may translate."""

    def __init__(self, code: str) -> None:
        tables = [_WORDS[one] for one in {code, "en"} if one in _WORDS]
        self._roles: dict[tuple[str, ...], set[Role]] = {}
        for role in get_args(Role):
            for phrase in _phrases(" ".join(table.get(role, "") for table in tables)):
                self._roles.setdefault(phrase, set()).add(role)
        self.ordinals = {
            word: number
            for table in tables
            for number, spellings in enumerate(table["ordinal"].split(";"), 1)
            for word in folded_words(spellings)
        }
        self.common = frozenset(folded_words(" ".join(_stop_words(code))))

    def roles(self, words: list[str]) -> list[set[Role]]:
        """Of each folded word, alone or as part of a phrase."""
        found: list[set[Role]] = [set() for _ in words]
        for start in range(len(words)):
            for end in range(start + 1, min(start + 3, len(words)) + 1):
                for roles in found[start:end]:
                    roles |= self._roles.get(tuple(words[start:end]), set())
        return found


words_of = cache(Words)
