entries:
- question: ¿Cómo pido cita?
  answer: Por teléfono o en nuestra web, con al menos un día de antelación.
  messages: |
    quiero una cita para el martes
    teneis hueco mañana
    necesito reservar hora
- question: ¿Cómo cambio o anulo mi cita?
  answer: Avísenos con 24 horas y no se cobra nada.
  messages: |
    no puedo ir el jueves
    cancelar cita
    puedo pasar mi cita a otro dia
- question: ¿Cuánto cuesta una limpieza?
  answer: La limpieza dental cuesta 50 euros y dura 40 minutos.
  messages: |
    precio limpieza
    cuanto vale quitar el sarro
    how much is a cleaning
- question: ¿Hacen ortodoncia invisible?
  answer: Sí, con alineadores, desde 2.400 euros. El primer estudio es gratis.
  messages: |
    poneis invisalign
    quiero enderezar mis dientes sin brackets
- question: ¿Aceptan seguros?
  answer: Trabajamos con Adeslas y Sanitas.
  messages: |
    tengo sanitas me cubre
    vais con mutuas
- question: ¿Puedo pagar a plazos?
  answer: Financiamos hasta 24 meses sin intereses.
  messages: |
    se puede financiar
    pagar poco a poco cada mes
- question: ¿Atienden urgencias?
  answer: Sí, el mismo día. Llame antes de venir.
  messages: |
    me duele muchisimo una muela necesito ir ya
    se me ha roto un diente hoy
- question: ¿Cuál es el horario?
  answer: De lunes a viernes, de 9 a 20.
  messages: |
    abris los sabados
    hasta que hora estais
- question: ¿Dónde están?
  answer: En la calle Mayor 8, junto al metro Sol.
  messages: |
    direccion de la clinica
    como llego
- question: ¿Atienden a niños?
  answer: Sí, desde los tres años.
  messages: |
    puedo llevar a mi hija de 5 años
    dentista infantil
unanswered: |
  cuanto cuesta un implante
  haceis blanqueamiento
  hay parking cerca
  puedo pagar con bizum
  necesito un justificante para el trabajo
  que pasta de dientes recomiendan
  hablan ingles
  quiero mis radiografias
  puedo comer despues del empaste
  vale gracias
  busco trabajo de higienista
  teneis alguna oferta
  me han cobrado de mas la limpieza
  llevo media hora esperando mi cita
  se me ha perdido un alineador
  mi seguro ha rechazado la factura
