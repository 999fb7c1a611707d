# What `rasa-frames init` writes into a bot in Italian. Model-written; ../en/starters.yml explains the keys.

switch_frame:
  plain:
    - torna indietro
    - torna al precedente
    - torna al primo
    - torniamo al secondo
    - possiamo tornare a quello di prima?
    - riportami a quello che avevamo prima
    - ripassa a quello iniziale
    - torna alla mia prima ricerca
    - torna alla mia ultima richiesta
    - riprendi da dove eravamo rimasti
    - riprendiamo quello precedente
    - recupera quello di prima
  task:
    - torna a {task}
    - torniamo a {task} di prima
    - riprendi {task}
  value:
    - torna a {value}
    - torniamo a quello con {value}
    - ritorna a {value}
    - possiamo tornare a {value}?
  both:
    - torna a {task} con {value}
    - torniamo a {task} per {value}

request_compare:
  plain:
    - confrontali
    - confronta i due
    - confronta il primo e il secondo
    - confronta questo con il precedente
    - fai un confronto
    - che differenza c'è tra i due?
    - in cosa è diverso da quello di prima?
    - mettili a confronto
  value:
    - confronta {value} e {other}
    - confronta questo con {value}

list_frames:
  plain:
    - di cosa abbiamo parlato?
    - cosa abbiamo visto finora?
    - elenca tutto quello di cui abbiamo parlato
    - fammi un riepilogo
    - riassumi questa conversazione
    - ricordami cosa abbiamo visto
    - cosa ho chiesto finora?
    - riepiloga quello che abbiamo fatto

affirm:
  plain:
    - sì
    - sì, grazie
    - sì certo
    - certo
    - va bene
    - procedi
    - sì, procedi
    - fallo

negate:
  plain:
    - "no"
    - no, grazie
    - nah
    - per niente
    - no, non farlo
    - lascia stare
    - no, lascia perdere
    - meglio di no

answers:
  affirm: [sì, "sì, grazie", sì certo]
  negate: ["no", "no, grazie", nah]

comparing: [confronta, confrontare, confronto, paragona]
first: il primo

unmarked:
  amount-of-money: [50 euro, 200 €]
  duration: [3 giorni, 2 ore]
  number: ["8", "12"]
  time: [la settimana scorsa, domani]

declined: Va bene, lascio stare.
