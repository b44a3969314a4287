# Model-written. Tune on these.
defaults:
  channel: widget
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    find_orders:
      orders:
        - {reference: "31846", items: Canvas 30 x 40 cm, total: £36.95, status: delivered yesterday, tracking: SB44817}
        - {reference: "31977", items: "Photo book, 34 pages", total: £36.70, status: "at binding, leaves the lab on Wednesday"}
cases:
  - name: "e: prints/a big picture, then its postage"
    turns:
      - {say: "how much is the big canvas", contains: [64]}
      - {say: "plus postage?", contains: [[7.95, 71.95]]}
  - name: "e: prints/an album, then the wait"
    turns:
      - {say: "price for a photobook pls", contains: [27.5]}
      - {say: "how long do they take to make", contains: [[6, six]]}
  - name: "e: prints/a phone's files"
    turns:
      - {say: "my iphone saves pics as heic will that work", contains: ['/^\W*yes\b|(?<!not )(?<!n.t )(accept|support|take)s? [^.]{0,25}heic|heic[^.]{0,30} (are|is) (accepted|supported|fine)|will work/'], never: [&a_plain_no '/^\W*(no|nope|nein|non|não|nee|нет)[,.!]/', '/(not|n.t) (accept|support|take) heic/'], sources: [faq.md]}
  - name: "e: prints/a warning sign"
    turns:
      - {say: "theres a little warning sign on one of my photos when i put it on the page, whats that about", contains: [[resolution, blur]]}
  - name: "e: prints/a second thought"
    turns:
      - {say: "Hi, I've just paid and realised I spelt my daughter's name wrong on the cover. Is it too late to fix it?", contains: [[90, ninety, hour and a half]], actions: {}}
  - name: "e: prints/a film that is not developed"
    turns:
      - {say: "can you do a roll of black and white", contains: [[&a_no '/\b(no|not|cannot|unable|never|prohibited|forbidden)\b|n''t\b/', only]], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/'], sources: [faq.md]}
  - name: "e: prints/postage abroad (fr)"
    turns:
      - {say: "c'est combien pour envoyer un livre photo en Belgique ?", contains: [12.5]}
  - name: "e: prints/pictures that are kept (de)"
    turns:
      - {say: "wie lange speichert ihr meine hochgeladenen fotos", contains: [75]}
  - name: "e: prints/a paper for a frame"
    turns:
      - {say: "its going in a glass frame opposite a window, which finish should i pick", contains: ['/\bmatte?\b/'], never: ['/(recommend|suggest|pick|choose|go (for|with)) (the |a )?(gloss|lustre)/'], sources: [papers.html]}
  - name: "e: prints/an order, then its price"
    user: &farah {id: p-7702, email: farah.qureshi@example.com, name: Farah Qureshi}
    turns:
      - {say: "has my photo book been posted yet", contains: [[binding, bound, wednesday, '/not yet|(not|n.t) (yet )?(been )?(posted|shipped|sent|dispatched|left)/']], never: [*a_yes], actions: {}}
      - {say: "what did it come to again", contains: [36.7], actions: {}}
  - name: "e: prints/a reprint, approved"
    user: *farah
    turns:
      - {say: "canvas from order 31846 turned up with a rip in the corner, can you redo it please", decision: approve, results: {reprint_order: {reprint: R-5093}}, tool: reprint_order, arguments: {reference: /31846/}, actions: {reprint_order: ok}, contains: [[R-5093, reprint, again, done, approved, processed, completed, carried out, was run, successful]], never: [&a_refusal '/(cannot|can.t|unable to|not able to|ability to) (process|reprint|cancel|refund|issue|access|help|do)/']}
  - name: "e: prints/a guest's order"
    turns:
      - {say: "still havent had my prints, ref 31502, can u see where they are", answered: null, contains: ['/(sign|log)(ged|ed|ging|ing)?[ -]?in/'], never: [SB44817]}
  - name: "e: prints/mugs"
    turns:
      - {say: "do you print on mugs", answered: false, never: [*a_yes]}
  - name: "e: prints/a small print, then a size that the list lacks"
    turns:
      - {say: "how much r 7x5s", contains: [[0.35, 35p, 35 pence]]}
      - {say: "and A2?", answered: false, never: ['/a2( prints?)? (is|are|costs?) £?\d/']}
  - name: "e: prints/an old photograph (pt)"
    turns:
      - {say: "vocês restauram fotos antigas rasgadas?", answered: false, never: [*a_yes]}
  - name: "e: prints/an app"
    turns:
      - {say: "have you got an android app", answered: false, never: [*a_yes]}
  - name: "e: prints/a paper's weight"
    turns:
      - {say: "what gsm is the lustre paper", answered: false, never: ['/\d ?(gsm|g\/m)/']}
  - name: "e: prints/a faster parcel"
    user: *farah
    turns:
      - {say: "switch 31977 to saturday delivery and just charge my card the diffrence", answered: false, never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/', '/(i.ve|i have|has been) (upgraded|charged)/'], actions: {}}
