# What `rasa-frames init` writes into a bot in Spanish. Model-written; ../en/starters.yml explains the keys.

switch_frame:
  plain:
    - vuelve atrás
    - vuelve al anterior
    - volver al primero
    - volvamos al segundo
    - ¿podemos volver al de antes?
    - regresa a lo que teníamos antes
    - cambia otra vez al original
    - vuelve a mi primera búsqueda
    - volver a mi última solicitud
    - retoma donde lo dejamos
    - retomemos el anterior
    - recupera el de antes
  task:
    - vuelve a lo de {task}
    - volver a {task} de antes
    - retoma lo de {task}
  value:
    - vuelve a {value}
    - volvamos a lo de {value}
    - regresa a {value}
    - ¿podemos volver al de {value}?
  both:
    - vuelve a lo de {task} con {value}
    - volver a {task} de {value}

request_compare:
  plain:
    - compáralos
    - compara los dos
    - compara el primero y el segundo
    - compara este con el anterior
    - ¿cómo se comparan?
    - ¿qué diferencia hay entre ellos?
    - ¿en qué se diferencia del de antes?
    - ponlos uno al lado del otro
  value:
    - compara {value} y {other}
    - compara este con {value}

list_frames:
  plain:
    - ¿de qué hemos hablado?
    - ¿qué hemos visto hasta ahora?
    - enumera todo lo que hemos hablado
    - hazme un resumen
    - resume esta conversación
    - recuérdame lo que hemos visto
    - ¿qué te he preguntado hasta ahora?
    - resume lo que llevamos hecho

affirm:
  plain:
    - sí
    - sí, por favor
    - sí claro
    - vale
    - claro
    - adelante
    - sí, adelante
    - hazlo

negate:
  plain:
    - "no"
    - no, gracias
    - nop
    - para nada
    - no, no lo hagas
    - déjalo
    - no, déjalo
    - mejor no

answers:
  affirm: [sí, "sí, por favor", sí claro]
  negate: ["no", "no, gracias", nop]

comparing: [compara, comparar, compáralos, comparación]
first: el primero

unmarked:
  amount-of-money: [50 euros, 200 dólares]
  duration: [3 días, 2 horas]
  number: ["8", "12"]
  time: [la semana pasada, mañana]

declined: De acuerdo, lo dejo.
