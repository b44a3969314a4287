entries:
- question: "Whey concentrado ou isolado?"
  answer: "O concentrado tem 21 g de proteína por dose. O isolado tem 27 g e zero lactose."
  messages: |
    sou intolerante qual pego
    pq o iso é mais caro
    qnt de proteina por scoop
    leite me estufa, tem algum que nao
    which whey has no lactose
- question: "Como tomar creatina?"
  answer: "3 g por dia, em qualquer horário, mesmo sem treino."
  messages: |
    creatina antes ou dps do treino
    tomo no domingo tbm?
    quantas gramas
    comprei a creatina e nao sei usar
    dosis de creatina
- question: "O Trovão tem cafeína?"
  answer: "Sim, 200 mg por dose. Evite nas seis horas antes de dormir."
  messages: |
    treino 22h posso tomar o pré
    pre treino tira o sono?
    trovao tem estimulante
    quanto de cafeina
    sou sensivel a café, o trovão tem?
- question: "Tem proteína vegana?"
  answer: "Sim, a Raiz, de ervilha e arroz, sem soja."
  messages: |
    nao consumo nada animal
    proteina vegetal
    a raiz leva soja?
    minha namorada é vegana e quer um shake
    vegan protein?
- question: "Quais são os sabores?"
  answer: "Chocolate, morango, paçoca e neutro."
  messages: |
    tem baunilha
    queria sem gosto pra por em receita
    sabores do whey
    o de paçoca existe msm?
    welche sorten gibts
- question: "Os produtos têm laudo?"
  answer: "Cada lote é testado em laboratório independente. Veja pelo QR do pote."
  messages: |
    como sei q nao é farinha
    bate o rotulo?
    cade a analise do lote
    vi muita marca reprovada, vcs comprovam?
    laudos
- question: "Tem desconto no Pix?"
  answer: "Sim, 8%. No cartão, até seis vezes sem juros."
  messages: |
    a vista sai menos?
    parcela em qnts
    aceita pix
    da pra dividir em 4
    formas d pagamento
- question: "Quando o frete é grátis?"
  answer: "Acima de R$ 199 no Sul e Sudeste, e de R$ 299 nas outras regiões."
  messages: |
    deu 220 pra recife pago frete?
    quanto falta pro frete free
    sp entrega de graça?
    valor minimo pra nao pagar envio
    frete gratis nordeste
- question: "Meu pedido atrasou. E agora?"
  answer: "Após três dias úteis de atraso, reenviamos ou devolvemos o valor."
  messages: |
    era pra chegar segunda e nada
    parado em cajamar faz 10 dias
    passou do prazo mano
    acho q extraviou
    mi pedido está atrasado
- question: "Posso trocar um produto aberto?"
  answer: "Não. Só trocamos potes lacrados, em até 30 dias."
  messages: |
    odiei o sabor ja abri
    pedi morango sem querer ta fechado
    prazo de troca
    usei uma dose da pra trocar
    ganhei de presente, lacrado, queria outro
- question: "O pó empedrou. Estragou?"
  answer: "Não, é umidade. Quebre os grumos e guarde fechado, fora da geladeira."
  messages: |
    creatina virou pedra
    ta cheio de bolota no pote
    pré ficou duro posso usar
    onde guardo pra nao empelotar
    powder went clumpy
- question: "Grávidas e menores podem usar?"
  answer: "Só com orientação de médico ou nutricionista."
  messages: |
    meu filho tem 15 pode
    to amamentando
    gestante toma whey?
    tenho 17 e malho
    idade minima pra creatina
- question: "Vocês patrocinam atletas?"
  answer: "Abrimos inscrições todo março, na página Time Onça."
  messages: |
    tenho 30k no insta bora parceria
    luto jiu jitsu e busco apoio
    como virar embaixador
    patrocinio
    quero ser atleta da marca
- question: "Como ganho a coqueteleira?"
  answer: "Ela vem grátis na primeira compra."
  messages: |
    tem brinde?
    vem shaker
    sou cliente novo ganho algo
    o copo é de graça?
    segunda compra vem copo tb?
- question: "Vendem anabolizantes?"
  answer: "Não vendemos hormônios, SARMs nem remédios."
  messages: |
    tem dura
    vende bomba
    ostarine
    caneta de emagrecer tem
    testo injetavel
unanswered: |
  prazo pra manaus
  codigo de rastreio
  pix pago e nao confirmou
  cartao recusado
  qr do pote nao abre
  veio sem scoop
  lacre veio violado
  coqueteleira vaza
  trovão me deu formigamento
  creatina faz cair cabelo?
  creatina é creapure?
  whey tem gluten
  qual adoçante usa
  quantas doses rende o pote
  preço do isolado
  quando volta o de paçoca
  hipercalorico tem?
  barrinha de proteina
  monta uma dieta pra mim
  tenho pedra no rim posso tomar
  cai no antidoping?
  cancelar pedido
  nota fiscal
  loja fisica
  zap de vcs
  horario de atendimento
  cupom black friday
  atacado pra minha academia
  envia pra portugal
  assinatura mensal
  me inscrevi no time e ninguem respondeu
  mudar endereço
  validade do lote atual
  de quem é a marca
  blz
  o grandão
  e ai?
  ja mandei
  treino de perna bom
  vaga de emprego
  do you sell gym belts
  tienen colágeno
  wo ist mein konto
  comprei dois potes semana passada e só veio um na caixa
  whey com agua ou leite
