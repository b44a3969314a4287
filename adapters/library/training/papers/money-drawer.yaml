entries:
  - question: "account terms: Overdraft"
    answer: "Arranged limit £750. The first £100 is interest-free; above that 34.9%."
    messages: |
      how far can i go into the red
      im 60 quid under will it cost me
      rate when im overdrawn
      wie hoch ist mein Dispo
  - question: "account terms: Cash"
    answer: "Withdrawals to £400 daily. Abroad, 2.75% plus £1.50 per transaction."
    messages: |
      most i can get from an atm
      need 900 in notes for the plasterer, can i take it out in one go
      fee for getting euros from a machine
      cuánto cobran por sacar en el extranjero
  - question: "credit card: Promotion"
    answer: "0% on transferred balances until 31 October. The offer is withdrawn if a payment is missed."
    messages: |
      when does the interest free bit end
      forgot to pay the visa this month do i lose the deal
      am i charged on the debt i moved over
      jusqu'à quand le taux zéro
  - question: "credit card: Rewards"
    answer: "0.5% cashback, 1% at supermarkets, credited each January. Gambling and cash are excluded."
    messages: |
      what do i earn on groceries
      when do i get the money back bonus
      do lottery tickets count
      quando arriva il cashback
  - question: "credit card: Statement"
    answer: "Produced on the 9th; due on the 28th. Minimum 3% or £25."
    messages: |
      least i can pay on the card
      what day must the card be paid
      when does the bill come out
      до какого числа платить по кредитке
  - question: "savings bond"
    answer: "£8,000 at 4.4%, maturing 2 December 2027. Early closure forfeits 180 days' interest."
    messages: |
      when can i touch my savings
      boiler died and i need the locked money, whats the hit
      how much did i put away
      wanneer komt mijn spaargeld vrij
  - question: "pension statement: Contributions"
    answer: "Member 5%, employer 7%. Fund value at 5 April: £61,240."
    messages: |
      how big is my retirement pot
      what does work chip in
      how much of my wage goes to pention
      quanto tenho na reforma
  - question: "pension statement: Projection"
    answer: "Estimated income at 67: £11,900 a year. Benefits may be drawn from 57, a quarter tax-free."
    messages: |
      what will i live on when im old
      earliest i can retire
      can i take a lump without tax
      ab wann komme ich an die Rente
  - question: "pension statement: Nomination"
    answer: "Death benefits: Alex Marr 70%, Josie Marr 30%."
    messages: |
      who gets my pension if i die
      is josie down for anything
      did i name alex as benificiary
      quién hereda mi plan de pensiones
  - question: "life policy"
    answer: "Level sum of £200,000 until 2044. Premium £14.20. No surrender value."
    messages: |
      what does the family get if i drop dead
      can i cash in the life insurance
      whats the 14.20 every month
      mon assurance décès finit quand
  - question: "life policy: Exclusions"
    answer: "No benefit is payable for death arising from private aviation, motor racing or climbing above 4,000 m."
    messages: |
      doing kilimanjaro, does my life cover hold
      i want flying lessons is that a problem for the policy
      when wont they pay out
      vale se corro in pista
  - question: "notes"
    answer: "Lent Danny £600 in Feb, repaying 50 a month. Owe Mum 200 for the flights."
    messages: |
      how much did my mate borrow
      what do i need to give mum back
      what did danny agree to pay monthly
      сколько я должен маме
  - question: "notes"
    answer: "Budget: food 320, fuel 110, going out 90, holiday pot 150."
    messages: |
      what do i allow myself for groceries
      spent 120 at the pub this month am i over
      how much do i set aside for trips
      wie viel plane ich fürs Tanken ein
  - question: "notes"
    answer: "Birth certificates and deeds: grey box under the stairs. Payslips are online only."
    messages: |
      where are the house papers
      need my birth cert for a form where is it
      do i have wage slips on paper
      waar ligt mijn geboorteakte
unanswered: |
  whats my balance
  my sort code
  how do i freeze my card
  whats my credit limit
  does the card include travel insurance
  can i add to the bond
  what fees does my pension charge
  which funds am i invested in
  how much state pension will i get
  does the life policy pay for cancer
  has danny paid this month
  whats my tax code
  wie ist mein Schufa-Score
  cuánto gané el año pasado
  où est mon chéquier
  how much student loan is left
  when does my debit card expire
  what did i spend on clothes
  what is inflation
  how do index funds work
  snowball or avalanche for debt
  who invented the atm
  is lending to friends a bad idea
  how high is kilimanjaro
  was ist eine Anleihe
  odds of winning the lottery
  qué es bitcoin
  how do banks make money
  4.4% of 8000
  remind me to check the post
  write a birthday note for josie
  money is boring
  flip a coin
  buonasera
  split 84 three ways
