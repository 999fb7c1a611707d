# What `rasa-frames init` writes into a bot in German. Model-written; ../en/starters.yml explains the keys.

switch_frame:
  plain:
    - geh zurück
    - zurück zum vorherigen
    - zurück zum ersten
    - lass uns zum zweiten zurückgehen
    - können wir zum früheren zurück?
    - zurück zu dem, was wir vorher hatten
    - wechsle zurück zum ursprünglichen
    - zurück zu meiner ersten Suche
    - zurück zu meiner letzten Anfrage
    - mach da weiter, wo wir aufgehört haben
    - nimm doch wieder das von vorhin
    - hol das von vorher zurück
  task:
    - zurück zu {task}
    - nochmal zurück zu {task} von vorhin
    - weiter mit {task} von vorher
  value:
    - zurück zu {value}
    - doch wieder das mit {value} von vorhin
    - wechsle zurück zu {value}
    - können wir zu dem mit {value} zurück?
  both:
    - zurück zu {task} mit {value}
    - geh zurück zu {task} für {value}

request_compare:
  plain:
    - vergleiche sie
    - vergleich die beiden
    - vergleiche das erste und das zweite
    - vergleiche das mit dem vorherigen
    - wie schneiden sie im Vergleich ab?
    - was ist der Unterschied zwischen den beiden?
    - wie unterscheidet sich das vom früheren?
    - stell sie gegenüber
  value:
    - vergleiche {value} und {other}
    - vergleiche das mit {value}

list_frames:
  plain:
    - was haben wir besprochen?
    - was haben wir uns bisher angesehen?
    - zähl alles auf, worüber wir gesprochen haben
    - gib mir eine Zusammenfassung
    - fass das Gespräch zusammen
    - erinnere mich, was wir schon hatten
    - wonach habe ich bisher gefragt?
    - fass zusammen, was wir bisher gemacht haben

affirm:
  plain:
    - ja
    - ja bitte
    - ja gerne
    - jawohl
    - klar
    - mach das
    - ja, mach weiter
    - einverstanden

negate:
  plain:
    - nein
    - nein danke
    - nee
    - nö
    - nein, bitte nicht
    - lass es
    - nein, lass mal
    - lieber nicht

answers:
  affirm: [ja, ja bitte, ja gerne, jawohl]
  negate: [nein, nein danke, nee, nö]

comparing: [vergleich, vergleiche, vergleichen]
first: das erste

unmarked:
  amount-of-money: [50 Euro, 200 €]
  duration: [3 Tage, 2 Stunden]
  number: ["8", "12"]
  time: [letzte Woche, morgen]

declined: In Ordnung, ich lasse es.
