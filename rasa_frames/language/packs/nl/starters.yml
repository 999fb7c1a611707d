# What `rasa-frames init` writes into a bot in Dutch. Model-written; ../en/starters.yml explains the keys.

switch_frame:
  plain:
    - ga terug
    - ga terug naar de vorige
    - terug naar de eerste
    - laten we teruggaan naar de tweede
    - kunnen we terug naar die van eerder?
    - breng me terug naar wat we eerst hadden
    - schakel terug naar de oorspronkelijke
    - ga terug naar mijn eerste zoekopdracht
    - terug naar mijn laatste aanvraag
    - ga verder waar we gebleven waren
    - pak de eerdere weer op
    - haal die van daarnet terug
  task:
    - ga terug naar {task}
    - terug naar {task} van eerder
    - hervat {task}
  value:
    - ga terug naar {value}
    - terug naar die met {value}
    - schakel terug naar {value}
    - kunnen we terug naar {value}?
  both:
    - ga terug naar {task} met {value}
    - terug naar {task} voor {value}

request_compare:
  plain:
    - vergelijk ze
    - vergelijk de twee
    - vergelijk de eerste en de tweede
    - vergelijk deze met de vorige
    - maak een vergelijking
    - wat is het verschil tussen die twee?
    - hoe verschilt deze van de eerdere?
    - zet ze naast elkaar
  value:
    - vergelijk {value} en {other}
    - vergelijk deze met {value}

list_frames:
  plain:
    - wat hebben we besproken?
    - wat hebben we tot nu toe bekeken?
    - noem alles op waar we het over hadden
    - geef me een samenvatting
    - vat dit gesprek samen
    - herinner me aan wat we gehad hebben
    - wat heb ik tot nu toe gevraagd?
    - vat samen wat we gedaan hebben

affirm:
  plain:
    - ja
    - ja graag
    - jazeker
    - jawel
    - prima
    - ga je gang
    - ja, ga door
    - doe maar

negate:
  plain:
    - nee
    - nee bedankt
    - neen
    - nee hoor
    - nee, niet doen
    - laat maar
    - nee, laat maar
    - liever niet

answers:
  affirm: [ja, ja graag, jazeker, jawel]
  negate: [nee, nee bedankt, neen, nee hoor]

comparing: [vergelijk, vergelijken, vergelijking]
first: de eerste

unmarked:
  amount-of-money: [50 euro, €200]
  duration: [3 dagen, 2 uur]
  number: ["8", "12"]
  time: [vorige week, morgen]

declined: Goed, dan laat ik het zo.
