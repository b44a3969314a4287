entries:
- question: "¿Cuánto cuesta la consulta?"
  answer: "La primera cuesta 800 pesos y las de seguimiento 500."
  messages: |
    precio xfa
    cuanto cobran por ir la primera vez
    me alcanza con 600 para la revisión?
    costo d la cita
    how much is a visit
- question: "¿Cómo es la primera cita?"
  answer: "Dura una hora: historia clínica, medición de grasa y músculo, y tu plan."
  messages: |
    que me van a hacer
    nunca he ido al nutriólogo y me da nervios, cómo es
    cuánto tarda la primera
    me miden la grasa?
    salgo ese día con mi dieta?
- question: "¿Debo ir en ayunas?"
  answer: "Bastan tres horas sin comer. Trae ropa ligera y análisis recientes si tienes."
  messages: |
    puedo desayunar antes
    qué llevo
    tengo cita a las 5 como o no
    hay q llevar estudios
    con qué ropa voy
- question: "¿Atienden en línea?"
  answer: "Sí, por videollamada y al mismo precio."
  messages: |
    vivo en tijuana y no puedo ir
    consulta x zoom
    a distancia se puede
    es más barato virtual?
    can i do it remotely
- question: "¿Cuánto voy a bajar?"
  answer: "Lo habitual son de dos a cuatro kilos al mes. No garantizamos cifras."
  messages: |
    quiero perder 10 kg para mi boda en marzo
    en cuánto tiempo se ven resultados
    me aseguran que bajo?
    kilos por mes
    20 kilos en un mes se puede
- question: "¿Recetan pastillas o inyecciones?"
  answer: "No. Trabajamos solo con alimentación."
  messages: |
    manejan ozempic
    dan algo para quitar el hambre
    ponen mesoterapia
    es con medicamento?
    busco chochos para adelgazar
- question: "¿Atienden diabetes?"
  answer: "Sí, el programa Equilibrio es para diabetes e hipertensión, junto con tu médico."
  messages: |
    me salió el azúcar alta
    mi papá es hipertenso lo ven?
    qué es equilibrio
    soy diabetica tipo 2
    dieta para la presión
- question: "¿Atienden niños?"
  answer: "Desde los seis años, con un adulto presente."
  messages: |
    mi hijo de 9 tiene sobrepeso
    nutrición infantil
    ven bebés?
    puede ir sola mi hija de 15
    edad minima
- question: "¿Hay menús vegetarianos?"
  answer: "Adaptamos el plan a dietas vegetarianas, veganas y sin gluten."
  messages: |
    no como carne
    soy celiaca
    plan vegano tienen
    nada de origen animal se puede?
    je suis végétarienne
- question: "¿Qué es el plan Atleta?"
  answer: "Tres meses de nutrición deportiva por 2,900 pesos, con seis consultas."
  messages: |
    quiero ganar músculo
    voy a correr un maratón
    precio paquete deportistas
    hago crossfit y no rindo
    cuántas citas trae atleta
- question: "¿Cómo cambio mi cita?"
  answer: "Desde el enlace de confirmación, gratis hasta 24 horas antes. Después cuesta 200 pesos."
  messages: |
    no voy a poder el jueves
    reagendar
    me salió junta, la paso a otro día?
    cobran si cancelo hoy
    mover mi sita
- question: "¿Aceptan seguro?"
  answer: "No cobramos a aseguradoras, pero damos factura para tu reembolso."
  messages: |
    tengo gnp
    facturan?
    entra en gastos médicos
    necesito cfdi
    do you take insurance
- question: "¿Cada cuánto son las revisiones?"
  answer: "Cada dos semanas al inicio y mensuales desde el tercer mes."
  messages: |
    tengo que ir cada semana?
    cuándo me toca volver
    frecuencia de citas
    cuántas veces al mes
    viajo mucho, qué tan seguido hay que ir
- question: "¿Entregan comida preparada?"
  answer: "No, te damos recetas y la lista del súper."
  messages: |
    mandan los tuppers
    no sé cocinar ustedes la hacen?
    incluye los alimentos
    viene con recetario
    comida a domicilio
- question: "¿Dónde están?"
  answer: "En la colonia Americana de Guadalajara, con estacionamiento gratis."
  messages: |
    ubicación
    hay dónde dejar el carro
    tienen sucursal en cdmx
    por qué zona quedan
    wo ist die praxis
unanswered: |
  puedo cambiar el pollo por atún en mi menú
  me mareo con la dieta
  no me llegó mi plan al correo
  el link de la videollamada no abre
  cuántas unidades de insulina me pongo
  ustedes sacan sangre
  atienden embarazadas
  tengo insuficiencia renal me pueden ver
  tratan bulimia
  tienen psicóloga
  hacen manga gástrica
  qué creatina recomiendan
  puedo tomar cerveza el finde
  mi factura salió con rfc mal
  puedo pausar el plan atleta
  se lo puedo pasar a mi hermano
  quiero otra nutrióloga
  aceptan tarjeta
  meses sin intereses
  descuento si vamos dos
  abren sábado
  hasta qué hora están
  teléfono de recepción
  tienen cédula profesional
  hay elevador para silla de ruedas
  la báscula afecta el marcapasos
  dan pláticas a empresas
  certificado de regalo
  tienen app
  dan justificante para el trabajo
  borren mis datos
  puedo hacer prácticas ahí
  dejé mi suéter
  llevo 40 min en la sala de espera
  calorías de un tamal
  manejan keto
  rutina de gym incluida?
  buenas
  y entonces
  lo de ayer
  ya quedó gracias
  a qué hora juega chivas
  préstamos rápidos
  do you have english speaking staff
  vendete integratori
  me cobraron doble
