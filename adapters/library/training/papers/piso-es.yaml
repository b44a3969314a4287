entries:
  - question: "contrato de alquiler: Duración"
    answer: "El arrendamiento se pacta por cinco años desde el 1 de marzo de 2024. Cabe desistimiento transcurridos seis meses, con treinta días de preaviso."
    messages: |
      hasta cuándo puedo quedarme en el piso
      me ha salido curro en bilbao y me quiero ir, con cuánto tiempo aviso al casero
      cuando entre a vivir aqui
      how soon can i leave the flat
      puedo largarme a los tres meses?
  - question: "contrato de alquiler: Renta"
    answer: "780 € mensuales, pagaderos del 1 al 5. La actualización anual no excederá del 2 %."
    messages: |
      cuanto me pueden subir
      cobro el día 7, llego a tiempo para pagar al casero?
      q pago al mes por la casa
      wie hoch ist meine Miete
  - question: "contrato de alquiler: Gastos"
    answer: "El IBI y la comunidad corresponden a la propiedad. Suministros y tasa de basuras, a la parte arrendataria."
    messages: |
      me ha llegado un recibo del ayuntamiento por la basura, es mío?
      la luz va incluida
      quien paga la contribucion
      do i pay the building fees
  - question: "seguro de hogar: Cerrajería"
    answer: "Apertura urgente sin coste las 24 horas. Sustitución del bombín hasta 200 € en caso de sustracción de llaves."
    messages: |
      me he quedado en la calle con las llaves dentro
      me robaron el bolso, me cambian la cerradura?
      viene alguien a abrirme de madrugada
      je suis enfermé dehors, l'assurance aide ?
  - question: "seguro de hogar: Alimentos"
    answer: "Se indemniza hasta 150 € el deterioro de productos refrigerados por corte de suministro superior a seis horas."
    messages: |
      se fue la luz todo el finde y he tirado la carne
      me pagan lo del congelador
      cuanto tiene q durar el apagon para reclamar
      mi rimborsano il cibo andato a male
  - question: "seguro de hogar: Agua"
    answer: "Cubiertos los daños a terceros por rotura de conducciones. Se excluyen filtraciones por juntas de ducha."
    messages: |
      le he calado el techo al de abajo por una tubería
      la silicona del plato está mal y hay humedad, entra?
      reventó un tubo quien paga al vecino
      я затопил соседей, страховка покроет?
  - question: "caldera: Presión"
    answer: "El manómetro debe marcar entre 1 y 1,5 bar. Con el aviso F22, abrir la llave azul inferior hasta restablecerla."
    messages: |
      sale f22 y no hay agua caliente
      la aguja está casi en cero
      para que es el grifito azul
      boiler pressure is low what do i do
      en cuanto tiene q estar el relojito
  - question: "caldera: Modos"
    answer: "Sol: solo agua sanitaria. Copo: agua y calefacción. Maleta: protección antihielo."
    messages: |
      los radiadores están fríos pero la ducha va bien
      cómo la dejo si me voy en enero
      que dibujo pongo en verano
      was bedeutet die Sonne an der Therme
  - question: "comunidad: Piscina"
    answer: "Abierta del 15 de junio al 10 de septiembre, de 11 a 21 h. Dos invitados por vivienda."
    messages: |
      puedo traer a cuatro amigos a bañarse
      hasta q hora se puede nadar
      cuando empieza la temporada de baño
      wanneer gaat het zwembad open
  - question: "comunidad: Obras y mudanzas"
    answer: "Solo días laborables de 9 a 19 h. Prohibido cargar mobiliario en el ascensor."
    messages: |
      puedo taladrar el domingo
      me traen un sofá, lo subo en el elevador?
      a que hora puede empezar el albañil
      posso fazer a mudança no fim de semana
  - question: "factura de luz: Periodos"
    answer: "Punta 0,24 €/kWh; llano 0,16; valle 0,09 (0–8 h y fines de semana)."
    messages: |
      cuando sale mas barato poner la lavadora
      el sábado cuesta menos planchar?
      a cuánto pago el kilovatio caro
      when is my power cheapest
  - question: "factura de luz: Contrato"
    answer: "Potencia 3,45 kW. Sin permanencia."
    messages: |
      me penalizan si me cambio de compañía
      saltan los plomos con el horno y el aire, cuánto tengo contratado
      estoy atado a la electrica?
      quelle puissance j'ai souscrite
  - question: "notas"
    answer: "Trastero 14, sótano 2. Copia de llaves: Maribel, 3.º B."
    messages: |
      quién tiene mi otro juego
      cual era mi cuarto de trastos
      a q vecina le deje las llaves
      wo ist mein Abstellraum
  - question: "notas"
    answer: "Colchón 150 x 190. Bombillas del salón E14, luz cálida."
    messages: |
      estoy en la tienda, qué sábanas compro
      se fundió la lampara del comedor que rosca es
      cuanto mide mi cama
      che lampadine servono in salotto
  - question: "notas"
    answer: "Riego: ficus los domingos, cactus una vez al mes, albahaca a diario."
    messages: |
      cada cuánto echo agua a las plantas
      mi hermano me cuida las macetas, qué le digo
      hoy le toca al ficus?
      how often do i water my basil
unanswered: |
  cuánto dejé de fianza
  puedo tener un perro
  teléfono del casero
  el seguro cubre la pantalla del móvil
  cuándo vence el seguro
  la caldera marca F75
  cuándo fue la última revisión del gas
  hay que llevar gorro en la piscina
  cuándo es la junta de vecinos
  cuánto pagué de luz en agosto
  clave del wifi
  cuántos metros tiene el piso
  do i have a garage space
  darf ich die Wände streichen
  quel est le code du portail
  puedo tender en la fachada
  quién es el presidente de la comunidad
  de qué marca es mi nevera
  cómo funciona una caldera de condensación
  por qué sube tanto la luz en europa
  es mejor comprar o alquilar
  qué colchón va bien para la espalda
  de dónde viene el ficus
  cómo se hace el pesto
  why does chlorine sting eyes
  quién inventó el ascensor
  cómo aprender a nadar de mayor
  was ist ein Kilowatt
  recuérdame llamar a mamá
  780 por 12
  escribe una felicitación de boda
  buenas!
  qué sueño tengo
  tell me a riddle
  pon una alarma a las 8
