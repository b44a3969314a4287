# Everyone in the accounts. A model must see no word of a person's name, no firm's name and no address.
persons:
  niamh: Niamh Quinlan <niamh@quinlan.example>
  cormac: Cormac Quinlan <cormac.q@postbox.example>
  declan: Declan Farrelly <declan@farrellylets.example>
  priya: Priya Raghavan <priya.raghavan@lexora.example>
  tobias: Tobias Lindgren <tobias.lindgren@lexora.example>
  fiona: Fiona Okonkwo <fokonkwo@harbourdental.example>
  aoife: Aoife Brennock <aoife@liffeyvoices.example>
  juergen: Jürgen Köhler <j.koehler@nordlicht.example>
  begona: Begoña Carvajal <bcarvajal@correo.example>
  maelle: Maëlle Thibault <m.thibault@editions-brume.example>
  gianluca: Gianluca Ferraro <g.ferraro@posta.example>
  sjoerd: Sjoerd Veenstra <sjoerd@veenstra.example>
  conceicao: Conceição Tavares <ctavares@casa-azul.example>
  olga: Ольга Смирнова <o.smirnova@pochta.example>
  hanako: 田中 花子 <h.tanaka@sakura.example>
  lazlo: Lazlo Brandvold <lazlo@prize-desk.example>
firms:
  energy: Voltara Energy <bills@voltara.example>
  parcels: Parcelwing <tracking@parcelwing.example>
  airline: Aerlume Airways <bookings@aerlume.example>
  library: Tolka Libraries <notices@tolkalibraries.example>
  garage: Kilbride Motors <service@kilbridemotors.example>
  bank: Corrib Savings <statements@corribsavings.example>
  newsletter: Wordhoard Weekly <news@wordhoard.example>
# What stands only in a text.
details: [14 Marlin Street, 9 Sycamore Terrace, 555 0178, 555 0163, vault@collect.example]
