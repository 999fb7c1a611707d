# Dutch. Model-written. docs/languages.md explains each key, and ../en/words.yml is the model.
# Accents are folded: "één" is "een".
compounds: true
comma_relatives: true

cues:
  the: [de, het, t, die, dat, deze, dit, mijn, mn, ons, onze, jouw, jullie, uw, degene, diegene,
    datgene, dhr, mevr, mw, dr, die|dat|deze (zonder),
    die|dat (erboven|daarboven|eronder|daaronder|erna|daarna|ernaast|daarnaast),
    de|het|die (biologische|pittige|veganistische|vegetarische|waterdichte|gemeubileerde|elektrische|draadloze|opvouwbare|gebruikte|verwarmde|onbeperkte)]
  a: [een, n, ene, eentje]
  offer: [optie, aanbod, aanbieding, resultaat, pakket, deal, keuze, suggestie, voorstel, item, artikel,
    ding, aanrader, plek, product, model, variant, versie, soort, type, eentje, degene, diegene,
    exemplaar, mogelijkheid, alternatief, man, vrouw, meneer, mevrouw, persoon, bedrijf, aanbieder,
    merk, offerte, hotel, appartement, woning, huis, huisje, accommodatie, auto, wagen, laptop,
    telefoon, toestel, apparaat, restaurant, zaak, cursus, baan, vacature, functie, ticket, abonnement,
    reis, film, recept, gerecht, titel, kandidaat, verzekering, polis, rekening, kaart, winkel,
    praktijk, arts, dokter, evenement, fiets, die|dat|deze (zonder),
    die|dat (erboven|daarboven|eronder|daaronder|erna|daarna|ernaast|daarnaast),
    de|het|die (biologische|pittige|veganistische|vegetarische|waterdichte|gemeubileerde|elektrische|draadloze|opvouwbare|gebruikte|verwarmde|onbeperkte)]
  timed: [vlucht, trein, bus, boot, veerboot, verbinding, voorstelling, sessie, tijdslot,
    afspraak, les, rit, tour, tijd, tijdstip]
  ones: [opties, aanbiedingen, resultaten, pakketten, deals, keuzes, suggesties, voorstellen,
    items, artikelen, dingen, producten, modellen, varianten, mogelijkheden, nummers, hotels,
    degenen, woningen, vluchten, treinen, cursussen, fietsen, autos, restaurants]
  goal: [zoekopdracht, zoekopdrachten, zoekactie, zoekacties, zoektocht, zoekvraag, gezocht,
    zocht, zochten, aanvraag, verzoek, criteria, zoekcriteria, filter, filters, instellingen,
    plan, idee, vroeg om, gevraagd, wilde, wilden, wou, wensen, eisen, voorkeuren, search]
  list: [lijst, lijsten, lijstje, resultaten, rijtje, reeks, ronde, overzicht, selectie]
  page: [pagina, paginas, bladzijde, blz, scherm]
  numbered: [nummer, nummers, nummertje, "#", nr, nr., no., num, optie, opties, item, aanbod,
    aanbieding, keuze, resultaat, pakket, voorstel, zoekopdracht, letter]
  with: [met, heeft, hebben, had, inclusief, incl, incl., bevat, biedt, genaamd, heet, waar,
    waarbij, waarvan, waarin, die, dat, welke, wat, voor, om, bij, kost, vlakbij, via, door, van]
  verb: [heeft, hebben, had, bevat, biedt, kost, kosten, klinkt, klinken, lijkt, lijken, ziet,
    bevalt, duurt, ligt, weegt, zit, spreekt]
  of: [van, uit, in, op, aan, naar, over, ervan, daarvan, hiervan, vd, v/d]
  source: [uit, van]
  any: [iets, iemand, ergens, eender welke, om het even welke, maakt niet uit welke, alles wat]
  and: [en, "&", "+", plus, en ook, en dan, alsook, samen met, evenals]
  or: [of, ofwel, "/", vs, vs., versus, tegen, tegenover, noch, vergeleken met,
    in vergelijking met, ten opzichte van, tov, t.o.v.]
  than: [dan]
  reason: [omdat, want]
  because: [omdat, want, aangezien, dus, als, indien, terwijl, tenzij, hoewel, zolang, zodat]
  subject: [ik, k, we, wij, je, jij, u, we|wij zijn|komen|gaan met, we|wij zijn|komen|gaan met zn,
    mijn|mn|onze|ons zoon|zoontje|dochter|dochtertje|kind|jongste|oudste|kleinzoon|kleindochter|hond|kat is|wordt]
  but: [maar dan, maar wel, maar nu, alleen, echter, deze keer, dit keer, maar]
  except: [behalve, uitgezonderd, met uitzondering van, afgezien van, los van, in plaats van, ipv,
    i.p.v., i.p.v, maar niet, alleen niet, buiten]
  deny: [niet, nie, niet meer, nooit, niks, niets, geen, geen van, geen enkele, zeker niet,
    liever niet, toch niet, absoluut niet, echt niet, helemaal niet, in geen geval, niet te,
    niet zo, niet al te]
  without: [zonder, vrij van, excl, exclusief, non, weigert, verbiedt]
  "no": [nee, neen, neu, nope, neh, "no"]
  drop: [schrap, schrappen, vergeet, vergeten, verwijder, verwijderen, skip, skippen, overslaan, sla,
    weg, weg met, eruit, eraf, weglaten, weghalen, negeer, wis, haat, afwijzen, uitsluiten, laat maar,
    haten]
  out: [valt af, vallen af, mag weg, mag eruit, mag eraf, mogen weg, mogen eruit, mogen eraf, kan weg,
    kan eruit, kan eraf, kunnen weg, kunnen eruit, kunnen eraf, niks voor mij, niks voor ons,
    niets voor mij, niets voor ons, nee bedankt, nee dank je, is het niet, is m niet, is hem niet,
    wordt het niet, wordt m niet, wordt hem niet, niet mijn ding, niet mijn smaak, hoeft niet,
    hoef ik niet, past niet, werkt niet, geen optie, geen interesse, maar zitten, afvallen,
    vind ik niks, vind ik niets, is niks, is niets, zijn niks, zijn niets, bevalt me niet,
    bevalt me niks, bevallen me niet, bevallen me niks, lijkt me niet, lijkt me niks, lijken me niet,
    lijken me niks, eruit, eraf,
    valt|vallen helaas|dus|dan|ook|sowieso|echt|meteen|direct|wel|toch|al|zeker|daarom|hiermee af,
    valt|vallen voor mij|ons af, valt|vallen dan|dus ook|helaas|wel af]
  too: [te, veel te]
  correction: [sorry, sry, pardon, excuus, wacht, wacht even, nee wacht, oh nee, o nee, ach nee,
    ik bedoel, ik bedoelde, bedoel ik, bedoelde ik, bedoel, bedoelde, oeps, correctie, herstel, foutje,
    typfout, tikfout, vergissing, of nee, of liever, of toch, of beter, toch, toch maar, toch liever,
    liever, eigenlijk, bij nader inzien, van gedachten veranderd, maak er, in plaats daarvan, "*", eh,
    ehm, wacht ff, wacht effe]
  aside: [wilde eerst, wilde net, wilde bijna, wou eerst, wou net, wou bijna, dacht eerst,
    eerst dacht ik, had bijna, ik weet, twijfelde]
  accept: [neem, nemen, neemt, boek, boeken, koop, kopen, bestel, bestellen, reserveer, reserveren,
    kies, kiezen, selecteer, ga voor, gaan voor, ga ik voor, gaan we voor, doe, doe maar, doe mij,
    doe me, doe mij maar, doe me maar, geef me, geef mij, geef me maar, geef mij maar, wil, willen,
    klinkt goed, klinkt leuk, klinkt prima, klinkt top, klinkt wat, lijkt me goed, lijkt me leuk,
    lijkt me prima, lijkt me top, lijkt me wat, ziet er goed uit, perfect, verkocht, wordt het, wordt m,
    wordt hem, voeg, toevoegen, zet, pak, hou, houd, houden, voorkeur, geïnteresseerd, bevestig*,
    inschrijven, aanmelden, vertel, meer over, details, laat zien, toon, huren, noteer, bewaar, schrijf,
    meld, huur ik, afsluiten, doen we, nemen we, ik ga voor, doe|neem|wil|bestel er,
    doe|neem|wil er maar|nog|graag, doe me|mij er, doe me|mij er maar]
  it: [het, t, die, dat, deze, dit, hem, m, hij, ie, daar, daarover, erover]
  them: [ze, zij, hen, hun]
  both: [beide, beiden, allebei, alle twee, alletwee, geen van beide, geen van beiden]
  all: [alle, alles, allen, allemaal, elk, elke, ieder, iedere, iedereen, geen van alle,
    geen van allen, geen van deze, geen van die, geen enkele, niks, niets, hele lijst]
  rest: [rest, overige, overigen, anderen, resterende, alle andere, alle anderen, al het andere,
    die overblijven, die over zijn, die nog over zijn, overgeblevenen]
  other: [andere, ander, alternatief, overgebleven, overblijft, overige, resterende]
  more: [nog een, nog meer, nog iets, nog eentje, iets anders, wat anders, anders, meer opties,
    andere opties, alternatieven, vergelijkba*, soortgelijk*, zoiets]
  back: [terug, teruggaan, terugkomen, weer, opnieuw, nogmaals, nog eens, nog een keer, nog ns,
    blijf bij, blijven bij, hervat*, van daarnet, van net, van eerder]
  previous: [vorige, voorgaande, voorafgaande, daarvoor, hiervoor, ervoor, ongedaan, van daarnet,
    van net, van zonet, van zojuist, van daarstraks, laatste wijziging, nog eerder]
  earlier: [eerder, eerdere, van eerder, daarnet, zonet, zojuist, daarstraks, oude, voorheen]
  step: [stap, stappen, stapje, stapjes, keer, x, geleden]
  twice: [twee keer, tweemaal]
  origin: [oorspronkelijk, oorspronkelijke, origineel, originele, aanvankelijk, aanvankelijke,
    initiële, begin, in het begin, aan het begin, van het begin, begonnen, als eerste, van eerst,
    in eerste instantie]
  ever: [van allemaal, van alles, in totaal, tot nu toe, tot dusver, ooit, helemaal, aller]
  shown: [liet zien, laten zien, toonde, getoond, getoonde, noemde, genoemd, genoemde,
    voorgesteld, voorgestelde, voorstelde, aangeraden, aanbevolen, aangeboden, gevonden, gaf,
    stuurde, zag, zagen, gezien, bekeken]
  mine: [mijn, mn, ons, onze]
  next: [volgende, daarna, erna, hierna]
  above: [boven, erboven, daarboven, ervoor, daarvoor, net voor, vlak voor]
  below: [onder, eronder, daaronder, na, erna, daarna, achter]
  beside: [naast, ernaast, daarnaast]
  from_end: [van onder, van onderen, van onderaf, van achter, van achteren, van beneden,
    vanaf onder, vanaf onderen, vanaf het einde]
  from_start: [van boven, van bovenaf, van voren, vanaf boven]
  through: [tot, t/m, tm, tot en met, "-"]
  top: [top]
  same: [dezelfde, hetzelfde, zelfde, net als, zoals eerder, zoals net, zoals daarnet, zoals bij,
    zoals voor, zoals in, gebruik, overnemen, identiek, identieke, idem]
  change: [wat dacht je van, hoe zit het met, en als, wat als, probeer, proberen, liever,
    in plaats daarvan, maak er, verander*, wijzig*, verhoog, verlaag, ook, eigenlijk, toch, kijk]
  ask: ["?", wat, hoe, wanneer, waar, wie, welk, welke, waarom, hoeveel]
  is: [is, zijn, was, waren, kan, kun, kunnen, zou, zal, wordt, heeft, zit, mag]
  most: [meest, meeste, meer, hoogst, hoogste, hoger, hogere, hoge, maximale, veel]
  least: [minst, minste, minder, laagst, laagste, lager, lagere, lage, weinig, minimale]
  under: [onder, beneden, minder dan, lager dan, "<"]
  over: [boven, meer dan, hoger dan, na, ">"]
  at_most: [hoogstens, hooguit, ten hoogste, tot, tot max, tot maximaal, maximaal, max, max.,
    niet meer dan, niet boven, binnen, uiterlijk, "<="]
  at_least: [minstens, minimaal, min, ten minste, tenminste, vanaf, niet minder dan,
    op zijn vroegst, ">="]
  or_less: [of minder, of lager, of goedkoper, of eerder, max, maximaal]
  or_more: [of meer, of hoger, of beter, of later, en hoger, en meer, "+", plus]
  around: [ongeveer, rond, rond de, circa, ca, ca., zon, bijna, "~", of zo, ofzo, pakweg,
    omstreeks, ruim, net onder, net boven]
  between: [tussen]
  cents: [cent, ct]
  per: [per, "/", p/, de]
  gratis: [gratis, kosteloos, voor niks]
  pm: [s nachts, snachts]
  oclock: [uur, u]
  at_hour: [om]
  half_to: [half]
  past_hour: [over]
  to_hour: [voor]
  quarter_past: [kwart over, kwart na]
  quarter_to: [kwart voor]
  morning: [ochtend, s ochtends, s morgens, sochtends, smorgens, in de ochtend, voormiddag,
    vanochtend, ochtendtrein, ochtendvlucht, ochtendles, ochtendslot, ochtendrit]
  afternoon: [middag, s middags, smiddags, in de middag, namiddag, vanmiddag, middagtrein,
    middagvlucht, middagles, middagslot, middagrit]
  evening: [avond, s avonds, savonds, in de avond, vanavond, avondtrein, avondvlucht, avondles,
    avondslot, avondrit, avondvoorstelling]
  noon: [tussen de middag]
  midnight: [middernacht]
  weekend: [weekend, weekeinde]
  idle: [verdieping, etage, keer, dag, nacht, week, maand, jaar, helft, klas, klasse, hands, hand,
    mening, gezicht, hulp, poging, vraag, bezoek, betaling, termijn, kind, verjaardag, taal, kans, rij,
    indruk, kwartaal, consult, behandeling, levering, bestelling, beurt, factuur, afschrijving, prik,
    inenting, koffer, bestuurder, sleutel, semester, proefles, gesprek, instantie,
    doe|neem|wil|bestel er, doe|neem|wil er maar|nog|graag, doe me|mij er, doe me|mij er maar]

  piece: [stuk, stuks, st, fles, flessen, flesjes, dozen, doosjes, kratten, blikjes, zakken, zakjes,
    potten, potjes, pakken, pakjes, porties, kaartjes, kaarten, tickets, exemplaren, paar, bossen,
    boeketten, rollen]
idioms: [een moment, een momentje, een seconde, een ogenblik, een ogenblikje, een minuutje,
  tweede hands, last minute, ten eerste, ten tweede, ten slotte, eerst even, eerst maar,
  een laatste vraag, een andere vraag, nog een laatste vraag, nog een andere vraag, nog een vraag,
  nog een vraagje, laatste vraag, ben terug, ben zo terug, ben er weer, geld terug, heen en terug,
  bedankt nogmaals, dank nogmaals, nogmaals bedankt, nogmaals dank, volgende week, volgende maand,
  volgende keer, volgende zomer, vorige week, vorige maand, vorige keer, vorige zomer, deze week,
  deze maand, deze keer, deze zomer, volgend jaar, volgend weekend, vorig jaar, vorig weekend,
  alles goed, alles duidelijk, dat was het, dat is alles, dat was alles, geen probleem, geen idee,
  geen zorgen, geen haast, geen punt, niet slecht, niet zeker, niet verkeerd, niet gek, niet erg,
  waarom niet, maakt niet uit, maakt me niet uit, maakt niks uit, weet niet, weet het niet,
  weet ik niet, weet het nog niet, in ieder geval, in elk geval, onder andere, aan de andere kant,
  een beetje, een paar, dank je, dank u, dank je wel, dank u wel, fijne dag, fijne avond, tot ziens,
  tot later, tot zo, tot straks, tot morgen, ik denk, denk ik, naast elkaar, met elkaar, wat voor,
  of niet, is goed, enkele reis, te koop, te huur, om te, uit te, aan te, in te, op te, af te, mee te,
  alles inclusief|inbegrepen|erbij, al met al, voor het eerst,
  mijn|mn|onze jongste|oudste|kleine|kleinste, beste|snelste|makkelijkste manier,
  andere kleur|kleuren|maat|maten|smaak|smaken, kan|kon het|dat|die goedkoper|sneller,
  kan het|dat|die ook|nog|niet goedkoper|sneller, helemaal niet slecht|gek]

positions:
  "1": [bovenste, bovenaan, allereerste, eerstgenoemde, voorste]
  "-1": [laatste, laaste, onderste, onderaan, allerlaatste, laatstgenoemde, achterste]
  "-2": [voorlaatste, een na laatste, "1 na laatste", op een na laatste, op 1 na laatste,
    een-na-laatste, eennalaatste, een na onderste]
  "-3": [twee na laatste, op twee na laatste]
  "0": [middelste, midden, in het midden]
  "2": [op een na, op 1 na]
  "3": [op twee na]

position_suffixes: [e, de, ste]

numbers: {dozijn: 12, tientje: 10, vijfje: 5, elfhonderd: 1100, twaalfhonderd: 1200,
  dertienhonderd: 1300, veertienhonderd: 1400, vijftienhonderd: 1500, zestienhonderd: 1600,
  zeventienhonderd: 1700, achttienhonderd: 1800, negentienhonderd: 1900}

multipliers: {k: 1000, duizend: 1000, honderd: 100, mille: 1000, miljoen: 1000000, mln: 1000000}

units:
  time:
    "1": [minuut, minuten, minuutjes]
    "60": [uur, uren, uurtje, uurtjes]
    "1440": [dag, dagen, nacht, nachten, nachtjes, overnachting, overnachtingen, daagse]
    "10080": [weken, weekje]
    "43800": [maand, maanden, mnd]
    "525600": [jaar, jaren]
  mass:
    "1000": [kilogram]
  length:
    "10": [centimeter]
    "1000000": [kilometer, kilometers]

currencies:
  EUR: [euro, euros, eurie, piek]
  USD: [dollar, dollars]
  GBP: [pond]

weekdays: [[maandags], [dinsdags], [woensdags], [donderdags], [vrijdags], [zaterdags], [zondags]]

measures:
  price:
    names: [prijs, kosten, huur, huurprijs, bedrag, tarief, premie, totaal]
    words: [prijs, prijzen, kost, kosten, hoe duur, hoeveel kost, huur, huurprijs, bedrag, tarief,
      premie, budget, geld, betalen, betaal]
    low: [goedkoop, voordelig, betaalbaar, beste prijs]
    high: [duur, prijzig, kostbaar]
  duration:
    names: [duur, looptijd, reistijd, nachten, dagen, weken, uren, minuten, maanden]
    words: [duurt, hoe lang, hoelang, looptijd, reistijd, levertijd, lengte, nachten, dagen,
      weken, minuten, maanden]
    low: [kort, snel, vlug]
    high: [lang, traag, langzaam]
  rating:
    names: [beoordeling, waardering, cijfer]
    words: [beoordeling, beoordelingen, beoordeeld, beoordeelde, waardering, cijfer, score,
      scoort, rating, review, reviews, recensie, recensies, kwaliteit, sterren]
    low: [slecht, slechtst* beoordeeld*]
    high: [goed, best* beoordeeld*, best* gewaardeerd*, bestbeoordeeld*, beter beoordeeld*]
  stars:
    names: [sterren]
    words: [ster, sterren]
    high: [luxe, chic]
  popularity:
    names: [populariteit]
    words: [populariteit, stemmen]
    high: [populair, bestverkocht*, meest verkocht*]
  weight:
    names: [gewicht]
    words: [gewicht, weegt, wegen, hoe zwaar]
    low: [licht]
    high: [zwaar]
  size:
    names: [grootte, maat, oppervlakte, formaat, inhoud, scherm]
    words: [grootte, maat, oppervlak, oppervlakte, formaat, inhoud, scherm, inch, hoe groot,
      vierkante meter, ruimte, capaciteit]
    low: [klein, compact]
    high: [groot, ruim]
  height:
    names: [hoogte]
    words: [hoogte, hoe hoog]
    low: [laag]
    high: [hoog]
  width:
    names: [breedte]
    words: [breedte, hoe breed]
    low: [smal, dun]
    high: [breed]
  distance:
    names: [afstand, bereik, kilometerstand, actieradius]
    words: [afstand, hoe ver, bereik, actieradius, kilometerstand, km, kilometer, kilometers]
    low: [dichtbij, dicht, centraal]
    high: [ver]
  speed:
    names: [snelheid]
    words: [snelheid, mbit, hoe snel]
    low: [traag, langzaam]
    high: [snel]
  power:
    names: [vermogen, pk]
    words: [vermogen, pk, watt]
    low: [zwak]
    high: [sterk, krachtig]
  noise:
    names: [geluid]
    words: [geluid, geluidsniveau, lawaai, db]
    low: [stil, rustig]
    high: [luid, lawaaiig]
  age:
    names: [leeftijd]
    words: [leeftijd, hoe oud]
    low: [nieuw, jong]
    high: [oud]
  year:
    names: [jaar, bouwjaar]
    words: [bouwjaar, jaartal, verschenen]
    low: [oud]
    high: [nieuw, recent, jong, modern]
  time:
    names: [datum, tijd, vertrek, aanvang, begin, vertrektijd]
    words: [datum, hoe laat, wanneer, vertrek, vertrekt, vertrekken, vertrektijd, aanvang, begint,
      start]
    low: [vroeg, zo vroeg mogelijk]
    high: [late, zo laat, zo laat mogelijk, zo laat als kan]
  arrival:
    names: [aankomst, einde]
    words: [aankomst, aankomsttijd, aankomt, landt, eindigt]
  salary:
    names: [salaris, loon]
    words: [salaris, loon, betaalt, verdien, verdient]
    high: [best betaald*, best betalend*, bestbetaald*]
  experience:
    names: [ervaring]
    words: [ervaring]
    high: [ervaren]
  people:
    names: [personen, gasten, volwassenen, plaatsen]
    words: [personen, persoon, persoons, mensen, gasten, volwassenen, plaatsen, zitplaatsen, pers]
  children:
    names: [kinderen]
    words: [kind, kinderen]
  origin:
    names: [vertrekplaats, herkomst]
    words: [vertrekplaats, luchthaven, vliegveld]
  memory:
    names: [geheugen, opslag]
    words: [geheugen, werkgeheugen, opslag, opslagruimte, ram, data, gb]
  bedrooms:
    names: [slaapkamers, kamers, bedden]
    words: [slaapkamer, slaapkamers, kamers, bedden]
  stops:
    names: [overstappen, tussenstops]
    words: [overstap, overstappen, tussenstop, tussenstops, tussenlanding*, stops]
    low: [rechtstreeks, rechtstreekse, directe]
  colour:
    names: [kleur, kleuren]
    words: [kleur, kleuren]
  wifi:
    names: [wifi]
    words: [wifi, wi-fi, internet]
  pets:
    names: [huisdieren, honden]
    words: [huisdier, huisdieren, hond, honden, hondje, kat, katten, diervriendelijk*]
  parking:
    names: [parkeren, parkeerplaats]
    words: [parkeren, parkeerplaats*, parkeerplek*, parkeergelegenheid, parking, garage]
  delivery:
    names: [bezorging, levering, verzending]
    words: [bezorging, levering, verzending, verzendkosten, bezorgkosten, bezorgt, bezorgd,
      geleverd]
  stock:
    names: [voorraad, beschikbaar]
    words: [voorraad, op voorraad, beschikbaar, beschikbare, leverbaar, leverbare]
  location:
    names: [locatie, ligging, wijk, buurt, stad, plaats, adres]
    words: [locatie, ligging, wijk, buurt, stad, adres, ligt]
  breakfast:
    names: [ontbijt]
    words: [ontbijt]
  pool:
    names: [zwembad]
    words: [zwembad]
  waterproof:
    names: [waterdicht]
    words: [waterdicht, waterdichte, waterbestendig, waterbestendige]
  warranty:
    names: [garantie]
    words: [garantie]
  discount:
    names: [korting]
    words: [korting, afgeprijsd, afgeprijsde, uitverkoop]
  vegetarian:
    names: [vegetarisch]
    words: [vegetarisch, vegetarische, vega]
  balcony:
    names: [balkon]
    words: [balkon]
  garden:
    names: [tuin]
    words: [tuin, tuintje]
  lift:
    names: [lift]
    words: [lift]
  furnished:
    names: [gemeubileerd]
    words: [gemeubileerd, gemeubileerde, gemeubeld, gemeubelde]
  floor:
    names: [verdieping, etage]
    words: [verdieping, etage]
  direct:
    names: [rechtstreeks]
    words: [rechtstreeks, rechtstreekse, direct, directe, non-stop]
  refund:
    names: [annuleerbaar, annulering]
    words: [annuleerbaar, annuleerbare, annuleren, annulering, restitutie, terugbetaling]
  battery:
    names: [accu, batterij]
    words: [accu, accuduur, batterij, batterijduur]
  online:
    names: [online]
    words: [online, op afstand, thuiswerk*, remote]
  organic: {words: [bio, biologisch*]}
  spicy: {words: [pittig*, pikant*]}
  vegan: {words: [vegan*, veganistisch*]}
  calories:
    words: [calorie*, kcal]
    low: [licht]
  protein: {words: [eiwit*, proteïne*]}
  sugar: {words: [suiker]}
  alcohol:
    words: [alcohol*, procent]
    low: [licht]
    high: [sterk, zwaar]
  outdoor: {words: [terras, buitenterras]}
  aircon: {words: [airco, airconditioning]}
  heating: {words: [verwarming, verwarmd*]}
  kitchen: {words: [keuken]}
  bathrooms: {words: [badkamer*]}
  view: {words: [uitzicht, zeezicht]}
  beach: {words: [strand, zee]}
  centre: {words: [centrum]}
  gym: {words: [sportschool, fitness*]}
  sauna: {words: [sauna, wellness]}
  accessible: {words: [rolstoel*, toegankelijk*]}
  luggage: {words: [bagage, koffer*, kofferbak]}
  insurance: {words: [verzekerd*]}
  deductible: {words: [eigen risico]}
  coverage: {words: [dekking, dekt]}
  deposit: {words: [borg, aanbetaling]}
  interest: {words: [rente, rendement]}
  cashback: {words: [bonus, cashback, welkomstbonus]}
  contract: {words: [contractduur]}
  unlimited: {words: [onbeperkt*]}
  certificate: {words: [certificaat, diploma]}
  trial: {words: [proefles, proefperiode]}
  sales:
    words: [verkocht*]
    high: [bestseller]
  pages:
    words: [bladzijden]
    low: [dun]
    high: [dik]
  mileage: {words: [kilometerstand, gereden]}
  range: {words: [actieradius, bereik]}
  consumption:
    words: [verbruik*]
    low: [zuinig]
  automatic: {words: [automaat, automatisch*]}
  electric: {words: [elektrisch*]}
  wireless: {words: [draadloos, draadloze]}
  foldable: {words: [opvouwba*, inklapba*]}
  suction: {words: [zuigkracht]}
  camera: {words: [camera]}
  load: {words: [draagvermogen]}
  capacity: {words: [capaciteit]}
  length: {words: [lengte]}
  depth: {words: [diepte], low: [ondiep], high: [diep]}
  thickness: {words: [dikte], low: [dun], high: [dik]}
  difficulty:
    words: [moeilijkheid*, niveau]
    low: [makkelijk, gemakkelijk]
    high: [moeilijk]
  elevation: {words: [hoogtemeters]}
  places: {words: [plekken]}
  guide: {words: [gids]}
  meals: {words: [lunch, maaltijd*, diner]}
  installation: {words: [installatie, montage]}
  used: {words: [tweedehands*, gebruikte]}
  vaccinated: {words: [ingeënt*, gevaccineerd*]}
  neutered: {words: [gecastreerd*, gesteriliseerd*]}
  brand: {words: [fabrikant]}
  material: {words: [materiaal]}
  private: {words: [privé, individuele]}
  flavour: {words: [smaak]}

variants:
  rood: [rooie]
  grijs: [grijze]
  wit: [witte]
  geel: [gele]
  goud: [gouden]
  zilver: [zilveren]
  leer: [leren, lederen]
  hout: [houten]
  glas: [glazen]
  wol: [wollen]
  staal: [stalen]
  metaal: [metalen]
lists:
  basket: [winkelwagen, winkelwagentje, winkelmand, winkelmandje, mand, mandje]
  shortlist: [shortlist, favorieten, verlanglijst, verlanglijstje, bewaard, bewaarde, opgeslagen]

irregular:
  goed: [beter, beste, betere, best]
  goedkoop: [goedkoper, goedkoopst, goedkope, goedkoopste, goedkopere, allergoedkoopste]
  duur: [duurder, duurst, dure, duurste, duurdere, allerduurste]
  groot: [groter, grootst, grote, grootste, grotere, allergrootste]
  zwaar: [zwaarder, zwaarst, zware, zwaarste, zwaardere, allerzwaarste]
  hoog: [hoger, hoogst, hoge, hoogste, hogere]
  laag: [lager, laagst, lage, laagste, lagere]
  breed: [breder, breedst, brede, breedste, bredere]
  traag: [trager, traagst, trage, traagste, tragere]
  ver: [verder weg, verst, verre, verste]
  dichtbij: [dichterbij, dichtstbij, dichter bij, dichtstbijzijnde, nabije, dichtsbijzijnde]
  late: [later, laatst, latere]
  betaalbaar: [betaalbare, betaalbaarste, betaalbaarder]
  populair: [populaire, populairste, populairder, populairst]

comparison_endings: [er, er, st, st, ere, ere, ste, ste, e, e, ste, ste]

common: [aub, ajb, alsjeblieft, alstublieft, svp, graag, even, ff, effe, eens, ns, hoor, hè, he, hé,
  hoi, hallo, hey, hi, dag, doei, ja, jaa, jawel, jazeker, jep, "yes", ok, oke, oké, okay, okee, prima,
  top, super, mooi, leuk, fijn, goed, geweldig, bedankt, dank, dankje, dankjewel, dankuwel, thanks, thx,
  merci, nou, nu, zo, wel, al, alvast, best, gewoon, echt, heel, erg, zeer, nogal, vrij, misschien, mss,
  wellicht, waarschijnlijk, zeker, natuurlijk, precies, inderdaad, idd, trouwens, eerlijk, gezegd,
  sowieso, meteen, gelijk, eerst, net, pas, hier, er, erbij, erin, erop, bent, hebt, hadden, gehad,
  kunt, kon, konden, mogen, moeten, wilt, zouden, zullen, zoek, zoeken, zoekt, zien, zie, kijken,
  bekijk, bekijken, laat, laten, geef, geven, maak, maken, doen, doet, ga, gaan, kom, komt, komen,
  krijg, krijgen, vind, vindt, vinden, denk, weet, weten, zeg, zei, zeggen, staat, staan, stond, zitten,
  mij, jou, zelf, vergelijk, vergelijken, vergelijking, verschil, verschillen, verschilt, info,
  informatie, inbegrepen, mogelijk, nodig, interessant, hmm, hm, uh, uhm, oh, o, ah, aha, haha, lol,
  pff, wauw, joh, man, toe, af, mee, open, verder, beetje, elkaar, helder, duidelijk, akkoord,
  goedemorgen, goedemiddag, goedenavond, groetjes, uiteindelijk, zowel, helaas, es, effen, efkes, ie,
  dr, prof, eig, eigk, gwn, wrs, ws, egt, nog, oki, okido, toppie, vooral, voorlopig, tenslotte,
  bovendien, blijkbaar, volgens, qua, betreft, gooi, stop, zetten, lukt, lukken, past, passen, genoeg,
  sws, iig, anders, gaarne, wilde, kunde, ge, gij, awel, allez, amai, jammer, hopelijk, kennelijk,
  eigenlijk, uiteraard, absoluut, zowiezo, wss, ffe, gr, grt, mvg, thnx, bvd, pls, bestaat, bestaan,
  werkt, werken, bieden, geschikt, krijgt, proberen, onderling, daarvan, daarbij, daarin, daarmee,
  ermee]
