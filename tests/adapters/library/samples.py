"""Files as their programs write them, and a small library with model-labelled questions."""

import io

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject


def _names(**entries):
    return DictionaryObject(
        {
            NameObject(f"/{k}"): NameObject(v) if isinstance(v, str) else v
            for k, v in entries.items()
        }
    )


def pdf(*pages, password=None):
    """A page may be empty, and bytes are drawing commands."""
    writer = PdfWriter()
    font = _names(
        Type="/Font", Subtype="/Type1", BaseFont="/Helvetica", Encoding="/WinAnsiEncoding"
    )
    for text in pages:
        page = writer.add_blank_page(595, 842)
        page[NameObject("/Resources")] = _names(Font=_names(F1=font))
        if isinstance(text, str):
            lines = (f"<{line.encode('cp1252').hex()}> Tj T*" for line in text.splitlines())
            text = " ".join(lines).encode()
        (commands := DecodedStreamObject()).set_data(b"BT /F1 9 Tf 12 TL 40 800 Td %b ET" % text)
        page.replace_contents(commands)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-128")
    writer.write(written := io.BytesIO())
    return written.getvalue()


LEASE = (
    "Tenancy agreement for the flat at the old mill.\nThe rent is 940 euros a month, payable in "
    "advance on the first working day.\nA deposit of two months' rent is held in a bank account.",
    "Cats are allowed, but dogs and other animals need written consent.\nSmoking is forbidden "
    "anywhere in the building. The tenant may not sublet the flat.",
    "Either party may end this agreement with a notice period of eleven weeks.\nNotice must be "
    "given in writing. The keys are to be returned on the last day.",
)
HANDBOOK = """# Staff handbook

## Holidays
Everyone has 28 days of paid leave a year. Up to five unused days carry over until March.

## Sickness
Tell your team lead before ten if you are ill. From the fourth day we need a doctor's certificate.

## Expenses
Submit receipts within 30 days. Hotels are reimbursed up to 140 euros a night, meals up to 45 a day.

## Remote work
You may work from home three days a week. Working from abroad is limited to 20 days a year.

## Equipment
Laptops are replaced every four years. Report a lost or stolen device to the help desk at once.

## Office
The guest wifi password is marmalade-77. Bicycles go in the cellar, and there is no car park.
"""
FAQ = """<html><body><h2>Can I send something back?</h2><p>Unworn items can be returned within 45
days for a full refund.</p><h2>Shipping</h2><p>Delivery takes two to four working days and is free
above 60 euros. We ship to the EU and Norway.</p><h2>Payment</h2><p>We take credit cards, PayPal and
bank transfers.</p><h2>Opening hours</h2><p>The shop is open Tuesday to Saturday, 10 to 18.</p>"""
FAULTS = """code,meaning,remedy
E4012,Pump blocked,Clean the filter behind the lower flap
E4013,Door open,Close the door until it clicks
E5200,Heater failure,Call the service line
"""
GARDEN = """---
tags: [allotment]
---
Sow tomatoes indoors in March and plant them out after the last frost. Basil does well beside them.
"""
FILES = {
    "lease.pdf": pdf(*LEASE),
    "handbook.md": HANDBOOK.encode(),
    "faq.html": FAQ.encode(),
    "dishwasher faults.csv": FAULTS.encode(),
    "Garden.md": GARDEN.encode(),
    "bread.txt": b"Mix 500 g of flour, 350 g of water and 10 g of salt. Bake hot for 40 minutes.",
}

# Each with words of the passage that answers it.
QUESTIONS = {
    "What is the notice period in my lease?": "eleven weeks",
    "How much is the rent?": "940",
    "How big is the deposit?": "deposit",
    "Can I keep a pet in the flat?": "Cats",
    "Am I allowed to smoke?": "Smoking",
    "How do I terminate the tenancy?": "eleven weeks",
    "How many vacation days do I get?": "28 days",
    "Can I carry over leave to next year?": "28 days",
    "When do I need a sick note?": "certificate",
    "What is the limit for hotel costs?": "140",
    "What's the deadline for expense receipts?": "30 days",
    "How often can I work from home?": "three days",
    "Can I work from another country?": "abroad",
    "My laptop was stolen, what should I do?": "help desk",
    "what's the wifi password": "marmalade",
    "Remind me what the wifi password is": "marmalade",
    "Where can I park my bike?": "cellar",
    "What is your return policy?": "45",
    "Can I get my money back?": "refund",
    "How long does shipping take?": "two to four",
    "Do you deliver to Norway?": "Norway",
    "Do you accept PayPal?": "PayPal",
    "When are you open?": "Tuesday",
    "What does E4012 mean?": "Pump",
    "The dishwasher says the pump is blocked": "filter",
    "When should I sow tomatoes?": "March",
    "What do my notes say about basil?": "Basil",
    "Search my documents for subletting": "sublet",
    "How long do I bake the bread?": "40 minutes",
    "Summarize lease.pdf": "Tenancy",
}
UNRELATED = (
    *("What's the weather in Paris tomorrow?", "What was my resting heart rate last week?"),
    *("Remind me to pay the rent tomorrow at 9", "Remember that I have a cat", "What time is it?"),
    *("Search online whether that is normal", "Which ports are in use?", "Restart the shop stack"),
    *("What is the capital of Australia?", "Write a haiku about autumn", "What is 17 times 23?"),
    *("How many steps did I take yesterday?", "Tell me a joke", "Who won the World Cup in 2018?"),
    *("Explain recursion in Python", "Translate good morning into French", "Send me my radar"),
    *("Where is the parcel of mara@example.dk?", "How did I sleep this month?", "And last week?"),
    *("List my reminders", "Is the database container running?", "How do black holes form?"),
    *("Save a note that the rent is paid", "What day is it today?", "Recommend a good film"),
    *("How many days are there in a leap year?", "Will it rain on Saturday?", "Why?", "42"),
    *("What can you do?", "I had a long day at work", "How do I configure Sordino for Telegram?"),
    *("Wie hoch ist der Eiffelturm?", "Какая сегодня погода?", "What is my home town?"),
    *("Convert 30 euros to dollars", "Give me three names for a band", "Who is my wife?"),
    "Every weekday at 08:30 send my radar",
)
