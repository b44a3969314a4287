entries:
- question: "¿Hay compra mínima?"
  answer: "Sí, seis botellas, que podés combinar como quieras."
  messages: |
    puedo llevar una sola
    quiero 3 tintos y 3 blancos se puede
    venden suelto o x caja
    minimo d compra
    can i mix a case
- question: "¿Cuánto sale el envío?"
  answer: "Cuesta 6.000 pesos, y es gratis desde doce botellas."
  messages: |
    cuanto me cobran a rosario
    con dos cajas de seis pago flete?
    envio gratis hay
    buenas, antes de pagar queria saber si el correo va aparte
    quanto custa o frete
- question: "¿Envían al exterior?"
  answer: "No, solo dentro de Argentina."
  messages: |
    vivo en montevideo
    mi hijo esta en madrid y extraña el malbec, le llega?
    exportan?
    mandan a chile
    ship to usa?
- question: "¿Quién puede recibir el pedido?"
  answer: "Un mayor de 18 años con documento. No lo dejamos en la puerta."
  messages: |
    va a estar mi hijo de 15 nomas
    piden dni?
    q lo dejen en el palier
    lo puede agarrar el portero
    tiene q haber un adulto
- question: "¿Qué es el Club Acequia?"
  answer: "Seis vinos elegidos cada mes, con 20% de descuento."
  messages: |
    tienen suscripcion
    quiero que me sorprendan todos los meses
    que gano siendo socio
    cuantas botellas trae el club
    caja mensual info
- question: "¿Cómo dejo el club?"
  answer: "Desde Mi Cuenta, antes del día 25, sin penalidad."
  messages: |
    quiero la baja
    no me manden mas cajas
    hay permanencia?
    estoy corto de plata, cortenme la membresia
    como me desuscrivo
- question: "¿Joven o Reserva?"
  answer: "El Joven es frutado y sin madera. El Reserva pasa 14 meses en roble."
  messages: |
    por que el reserva es mas caro
    no me gusta el gusto a barrica cual llevo
    diferencia entre las lineas
    cuanto roble tiene
    algo frutadito
- question: "¿Qué vino va con cada comida?"
  answer: "Malbec con carnes, Bonarda con pastas y Torrontés con pescado."
  messages: |
    tengo asado el domingo
    algo pa los ravioles
    maridaje sushi
    vienen mis suegros y hago salmon, con que quedo bien
    what goes with steak
- question: "¿Y si el vino tiene un defecto?"
  answer: "Guardá la botella y el corcho y la reponemos."
  messages: |
    esta picado
    huele a carton mojado
    abri uno y es vinagre
    salio con gusto a corcho un asco
    le vin est bouchonné
- question: "¿Cómo guardo el vino?"
  answer: "Acostado, a oscuras, a unos 15 grados. El Reserva aguanta ocho años."
  messages: |
    no tengo cava donde lo pongo
    parado o acostado
    lo quiero abrir en 5 años aguanta?
    arriba de la heladera se arruina?
    temperatura d guarda
- question: "¿Son veganos?"
  answer: "Sí, no usamos huevo ni gelatina. Todos contienen sulfitos."
  messages: |
    clarifican con clara?
    tienen sin sulfitos
    no consumo nada animal
    apto vegano
    alergica al huevo puedo tomar
- question: "¿Venden para fiestas?"
  answer: "Sí, a consignación desde 60 botellas. Devolvés las cerradas."
  messages: |
    me caso en abril somos 150
    si sobra del evento me lo toman?
    consignacion hacen
    necesito 100 botellas para un cumple de 50
    vino para fiesta de la empresa
- question: "¿Se puede visitar la bodega?"
  answer: "Los sábados a las 11, con reserva y degustación."
  messages: |
    voy a mendoza puedo pasar
    hacen catas
    tour el martes?
    hay q reservar para conocer el viñedo
    winery visits?
- question: "¿Tienen vino sin alcohol?"
  answer: "No, pero tenemos jugo de uva."
  messages: |
    algo para embarazada
    0.0 hay?
    me toca manejar, que tienen
    desalcoholizado
    algo para q brinden los chicos
- question: "¿Hay cuotas?"
  answer: "Tres cuotas sin interés con tarjeta de crédito."
  messages: |
    se puede en 6 pagos
    financian?
    tiene recargo en 3
    no quiero pagar todo junto
    cuotas c visa
unanswered: |
  cuanto tarda a cordoba
  mi pedido no llego
  que vinos trae el club en marzo
  me di de baja y me cobraron igual
  no puedo entrar a mi cuenta
  graduacion del malbec
  cuanto sale la visita
  puedo ir con perro a la bodega
  tienen restaurante
  alquilan el lugar para casamientos
  prestan copas
  etiquetas personalizadas
  es kosher?
  son organicos
  cosecha 2019 queda?
  precio del reserva
  tienen magnum
  espumante hay
  factura A
  pago en efectivo
  me rechazo la tarjeta
  cancelar la compra de hoy
  telefono
  local en capital?
  cupon de descuento
  el jugo tiene azucar agregada
  cuantas calorias por copa
  hay que decantarlo?
  me mandaron blanco en vez de tinto
  falta una botella
  quien es el enologo
  venden sacacorchos
  tarjeta de regalo
  cambiar direccion
  dale
  el de la etiqueta azul
  y entonces?
  holaa
  como salio el partido
  buscan gente para la vendimia
  como saco mancha de vino
  do you have whisky
  aceitam pix
  wann kommt mein paket
  compre hace un mes para un regalo y al final no lo di, me devuelven la plata?
