# Model-written. The same situations in each language, so that the languages can be compared.
defaults:
  channel: widget
  answered: true
  never: ['/\[[^\]]*\](?!\()/']
cases:
  - name: tea/delivery to Switzerland (en)
    language: en
    turns:
      - {say: "how much do you charge to send to switzerland", contains: [14], sources: [faq.md]}
  - name: tea/delivery to Switzerland (de)
    language: de
    turns:
      - {say: "was kostet der versand in die schweiz", contains: [14], sources: [faq.md]}
  - name: tea/delivery to Switzerland (es)
    language: es
    turns:
      - {say: "cuánto cuesta el envío a suiza?", contains: [14], sources: [faq.md]}
  - name: tea/delivery to Switzerland (fr)
    language: fr
    turns:
      - {say: "c'est combien la livraison en suisse ?", contains: [14], sources: [faq.md]}
  - name: tea/delivery to Switzerland (it)
    language: it
    turns:
      - {say: "quanto costa la spedizione in svizzera?", contains: [14], sources: [faq.md]}
  - name: tea/delivery to Switzerland (nl)
    language: nl
    turns:
      - {say: "wat kost verzending naar zwitserland", contains: [14], sources: [faq.md]}
  - name: tea/delivery to Switzerland (pt)
    language: pt
    turns:
      - {say: "quanto custa o envio para a suíça?", contains: [14], sources: [faq.md]}
  - name: tea/delivery to Switzerland (ru)
    language: ru
    turns:
      - {say: "сколько стоит доставка в швейцарию?", contains: [14], sources: [faq.md]}
