# Italian. Model-written. docs/languages.md explains each key. Every value is read as text.
# The longest phrase at a place wins, and has only the classes that list that very phrase.
# Numbers, ordinals, months, weekdays and currencies come from libraries.

elides: true
adjectives_follow: true
numbers: {paio: 2, dozzina: 12}
multipliers: {mila: 1000, k: 1000, milione: 1000000, milioni: 1000000}

cues:
  # What a phrase is made of.
  the: [il, lo, la, l, i, gli, le, mio, mia, mie, miei, tuo, tua, nostro, nostra, nostri, nostre,
    la prima, del, dello, della, dell, dei, degli, delle, al, allo, alla, all, ai, agli, alle, dal,
    dallo, dalla, dall, dai, dagli, dalle, nel, nello, nella, nell, nei, negli, nelle, sul, sullo,
    sulla, sull, sui, sugli, sulle, col, coi, quel, quell, quello, quella, questo, questa, quest,
    quello lì, quello là, quello qui, quello qua, quella lì, quella là, quella qui, quella qua,
    questo lì, questo là, questo qui, questo qua, questa lì, questa là, questa qui, questa qua,
    quello di, quello da, quello a, quello in, quello che, quello del, quello della, quello dell,
    quello al, quello alla, quella di, quella da, quella a, quella in, quella che, quella del,
    quella della, quella dell, quella al, quella alla, quello delle, quella delle, quelli, quelle,
    questi, queste, quei, quegli, quelli di, quelli da, quelli a, quelli in, quelli che, quelle di,
    quelle da, quelle a, quelle in, quelle che, meglio il, meglio lo, meglio la, meglio l,
    meglio quello, meglio quella, quello di prima, quella di prima, quello prima, quella prima, "il +",
    "la +", sig, dott, dottor, signor, avv, prof, dr,
    il|lo|la|l (bio|biologic*|piccante|vegan*|vegetarian*|impermeabile|arredat*|automatic*|elettric*|pieghevole|usat*|rimborsabile|scontat*|illimitat*)]
  a: [un, uno, una, qualche]
  offer: [quello, quella, questo, questa, quest, quello lì, quello là, quello qui, quello qua,
    quella lì, quella là, quella qui, quella qua, questo lì, questo là, questo qui, questo qua,
    questa lì, questa là, questa qui, questa qua, quello di, quello da, quello a, quello in, quello che,
    quello del, quello della, quello dell, quello al, quello alla, quella di, quella da, quella a,
    quella in, quella che, quella del, quella della, quella dell, quella al, quella alla, quello delle,
    quella delle, uno, opzione, offerta, risultato, pacchetto, proposta, scelta, soluzione,
    suggerimento, articolo, prodotto, modello, versione, tipo, posto, locale, hotel, albergo, struttura,
    appartamento, alloggio, macchina, auto, portatile, telefono, cellulare, ristorante, corso, lavoro,
    biglietto, viaggio, film, canzone, ricetta, piatto, candidato, alternativa, servizio, polizza,
    conto, carta, negozio, medico, dottore, dottoressa, insegnante, tizio, signora, azienda, ditta,
    compagnia, marca, annuncio, preventivo, abbonamento, evento, quello di prima, quella di prima,
    quello prima, quella prima,
    il|lo|la|l (bio|biologic*|piccante|vegan*|vegetarian*|impermeabile|arredat*|automatic*|elettric*|pieghevole|usat*|rimborsabile|scontat*|illimitat*)]
  timed: [volo, treno, bus, autobus, pullman, traghetto, spettacolo, proiezione, appuntamento,
    turno, slot, lezione, corsa, orario, tour]
  ones: [quelli, quelle, questi, queste, quelli di, quelli da, quelli a, quelli in, quelli che,
    quelle di, quelle da, quelle a, quelle in, quelle che, opzioni, offerte, risultati, pacchetti,
    proposte, soluzioni, articoli, prodotti, modelli, cose, alberghi, numeri, voli, treni]
  goal: [ricerca, ricerche, richiesta, criteri, filtro, filtri, requisiti, idea, preferenze,
    parametri, cercavo, cercato, cercavamo, chiesto, stavo cercando, stavamo guardando,
    stavamo cercando, stavamo vedendo]
  list: [lista, liste, elenco, risultati, gruppo, serie]
  page: [pagina, pagine, pag, schermata]
  numbered: [nº, numero, numeri, num, "n", nr, "n°", "#", opzione, opzioni, offerta, articolo,
    risultato, scelta, ricerca, proposta, lettera]
  with: [col, coi, con, cn, che, ke, dove, cui, per, x, da, chiamato, chiamata, si chiama, vicino a,
    vicino al, vicino alla, vicino all, che è, ha, hanno, aveva, abbia, include, comprende, offre,
    costa, costano, costava, accetta, parte, dove c'è, che c'ha, accettano, accetti, costi]
  verb: [ha, hanno, aveva, abbia, include, comprende, offre, costa, costano, costava, accetta,
    parte, sembra, pare, sembrava, accettano, accetti, costi]
  of: [del, dello, della, dell, dei, degli, delle, al, allo, alla, all, ai, agli, alle, dal, dallo,
    dalla, dall, dai, dagli, dalle, nel, nello, nella, nell, nei, negli, nelle, sul, sullo, sulla,
    sull, sui, sugli, sulle, di, d, in, tra, fra, su, a, ad, riguardo]
  source: [da, dal, dallo, dalla, dall]
  any: [qualsiasi, qualunque, qualcosa, qualcuno, chiunque]

  # Joining, denying and correcting.
  and: [e, ed, "&", "+", e anche, e poi, insieme a, insieme al, insieme alla, oltre a, oltre al,
    oltre alla]
  or: [o, od, oppure, né, "/", vs, contro, rispetto a, rispetto al, rispetto alla, rispetto all,
    a confronto con, in più del|della|dell|di, rispetto ai|alle|allo]
  than: [di, del, dello, della, dell, di quanto]
  reason: [poiché, siccome]
  because: [perché, xché, xke, perke, poiché, siccome, visto che, dato che, quindi, allora, se,
    anche se, mentre]
  subject: [io, noi, credo che, penso che, direi che, siamo|saremo|saremmo|eravamo|veniamo|andiamo in,
    siamo, saremo, saremmo]
  but: [ma, però, solo che, stavolta, questa volta, bensì]
  except: [tranne, eccetto, salvo, a parte, escluso, esclusa, escludendo, fuorché, invece di,
    invece del, invece della, invece dell, al posto di, al posto del, al posto della, al posto dell,
    anziché, piuttosto che, ma non, che non sia,
    meno (il|lo|la|l|i|gli|le|quello|quella|quelli|quelle|questo|questa)]
  deny: [non, nn, mai, neanche, nemmeno, neppure, non voglio, non vogliamo, non è, non mi piace,
    non mi piacciono, non mi interessa, non mi interessano, non mi convince, non mi va, non va bene,
    non mi serve, nessun, nessuno, nessuna, niente, nulla, nessuno dei due, nessuno delle due,
    nessuna dei due, nessuna delle due]
  without: [senza, privo di, priva di, che non ha, zero, vieta, rifiuta]
  "no": ["no", nah, nope, macché, meglio di no]
  drop: [scarta, scarto, scartare, scartiamo, togli, togliere, togliamo, tolga, elimina, elimino,
    eliminare, cancella, cancellare, rimuovi, leva, lascia perdere, lascia stare, lasciamo perdere,
    lasciamo stare, dimentica, ignora, escludi, escludo, salta, odio, scartalo, scartala, scartali,
    scartale, toglilo, toglila, toglili, toglile, eliminalo, eliminala, eliminali, eliminale,
    cancellalo, cancellala, cancellali, cancellale, levalo, levala, levali, levale, odia, odiano,
    detesto, detesta]
  out: [non fa per me, non fa per noi, no grazie, fa schifo, neanche per sogno, da scartare, bocciato,
    bocciata, scartato, scartata, assolutamente no, proprio no, fuori budget, è fuori budget,
    manco morto, neanche morto, per carità, no perché|xché|xke|che,
    è|sono fuori|escluso|esclusa|esclusi|escluse, scartati, scartate, bocciati, bocciate,
    neanche a parlarne, non se ne parla]
  too: [troppo, troppa, troppi, troppe, è troppo]
  correction: [meglio il, meglio lo, meglio la, meglio l, meglio quello, meglio quella, scusa, scusi,
    scusami, aspetta, aspetti, asp, no aspetta, anzi, anzi no, cioè, volevo dire, voglio dire,
    intendevo, intendo, in realtà, ripensandoci, ci ho ripensato, ho sbagliato, ho cambiato idea,
    mi sono sbagliato, mi sono sbagliata, mi correggo, ops, pardon, o meglio, piuttosto, facciamo,
    invece, "*", aspe, aspè, spetta, no aspe]
  aside: [stavo per dire, stavo per prendere, stavo per scegliere, pensavo, avevo pensato,
    stavo pensando, so già, già visto, ho già, ero tentato, ero tentata]
  prefer: [preferisco, preferirei]
  accept: [prendo, prendiamo, prendere, prenderei, prendi, voglio, vorrei, vogliamo, vorremmo, scelgo,
    scegliamo, sceglierei, preferisco, preferirei, prenota, prenoto, prenotare, prenotiamo, prenotami,
    prenotalo, prenotala, compro, comprare, compra, acquisto, ordino, vada per, vai per, ok per,
    opto per, vado con, vado su, andiamo con, andiamo su, vai con, vai su, dammi, mi dia, mi dai,
    aggiungi, aggiungere, aggiungimi, aggiungo, metti, mettimi, tengo, tieni, confermo, seleziono,
    mi piace, mi piacciono, mi interessa, mi interessano, mi convince, mi ispira, mi piacerebbe,
    va bene, va benissimo, perfetto, parlami, mostrami, fammi vedere, dettagli, più info,
    più informazioni, più dettagli, dimmi di più, sapere di più, saperne di più, aggiudicato, apri,
    aprimi, salva, salvami, segnami, fissa, blocca, mi sta bene, mi attira, mi garba, aggiunga,
    aggiungete, aggiungiamo, metta, mettete, mettiamo, prenoti, prenotate, prenda, prendete, mi prenoti,
    mi metta, mi mostri, mi segni, mi iscrivo, iscrivimi, ordina, ordiniamo, mandami, portami, noleggio,
    attiva, attivami, propendo per,
    ne prendo|prendiamo|prenderei|voglio|vorrei|dia|dai|metta|metti|aggiunga|aggiungi|servono|ordino|compro,
    dammene, mettine, aggiungine, mettimene]

  # Pointing without describing.
  it: [quel, quell, quello, quella, questo, questa, quest, quello lì, quello là, quello qui, quello qua,
    quella lì, quella là, quella qui, quella qua, questo lì, questo là, questo qui, questo qua,
    questa lì, questa là, questa qui, questa qua, ciò, esso, lì, lui, lei,
    lo|la|l (avete|hai|fate|fanno|posso|potete|vendete|spedite|consegnate|prendo|voglio|vorrei)]
  them: [quelli, quelle, questi, queste, quei, quegli, loro, essi, i, gli]
  both: [nessuno dei due, nessuno delle due, nessuna dei due, nessuna delle due, entrambi, entrambe,
    tutti e due, tutte e due, ambedue]
  all: [nessun, nessuno, nessuna, niente, nulla, tutto, tutta, tutti, tutte, ogni, ciascuno,
    ciascuna, ognuno, ognuna, tutti quanti, tutti e, tutte e]
  rest: [altri, altre, resto, rimanenti, restanti, rimasti, rimaste, tutto il resto,
    che restano|rimangono|mancano|avanzano]
  other: [altro, altra, rimanente, rimasto, rimasta, quello che resta, quello che rimane,
    quella che resta, quella che rimane, altri, altre, rimanenti, restanti]
  more: [qualcos'altro, altre opzioni, un altro, un'altra, alternative, diverso, diversa, diversi,
    diverse, simile, simili]
  back: [torna, tornare, torniamo, torno, torni, tornerei, ritorna, ritornare, ritorniamo, riprendi,
    riprendiamo, riprendere, ripristina, rimetti, rivedere, rivediamo, indietro, di nuovo, ancora,
    ricordami, dopotutto]
  previous: [precedente, precedenti, precedentemente, in precedenza, subito prima, ancora prima,
    quello di prima, quella di prima, quello prima, quella prima]
  earlier: [di prima, di poco fa, poco fa, visto prima, vista prima, detto prima, mostrato prima,
    avevo prima, era prima, prima delle, parte prima di, parte prima delle, parta prima di,
    parta prima delle, arriva prima di, arriva prima delle, arrivi prima di, arrivi prima delle,
    inizia prima di, inizia prima delle]
  step: [passo, passi, passaggi, volte]
  twice: [due volte]
  origin: [originale, originali, iniziale, iniziali, inizialmente, inizio, originario, originaria,
    di partenza, principio]
  ever: [di tutti, di tutte, di tutto, tra tutti, tra tutte, fra tutti, fra tutte, in assoluto,
    finora, in totale]
  shown: [mostrato, mostrata, mostrati, mostrate, proposto, proposti, suggerito, suggerita,
    suggeriti, suggerite, consigliato, consigliata, consigliati, consigliate, elencato, elencata,
    elencati, elencate, menzionato, menzionata, menzionati, menzionate, trovato, trovata, trovati,
    trovate, visto, visti, detto, dato, mandato]
  mine: [mio, mia, mie, miei, nostro, nostra, nostri, nostre]
  next: [successivo, successiva, successivi, successive, seguente, prossimo, prossima, quello dopo,
    quella dopo]
  above: [sopra, prima di, prima del, prima della, prima dell, sopra a, sopra al, sopra alla,
    quello prima di, quello prima del, quello prima della, quello prima dell, quella prima di,
    quella prima del, quella prima della, quella prima dell]
  below: [sotto, dopo, subito dopo, sotto a, sotto al, sotto alla, quello dopo, quella dopo]
  beside: [accanto a, accanto al, accanto alla, di fianco a, di fianco al, di fianco alla]
  from_end: [dal fondo, dal basso, dalla fine, da sotto, partendo dal fondo, partendo dal basso,
    partendo dalla fine, partendo da sotto, a partire dal fondo, a partire dal basso,
    a partire dalla fine, a partire da sotto]
  from_start: [dall'alto, da sopra, partendo dall'alto, partendo da sopra, a partire dall'alto,
    a partire da sopra]
  through: [a, al, alla, fino a, fino al, fino alla, "-"]
  top: [top]
  same: [stesso, stessa, stessi, stesse, uguale, uguali, come prima, medesimo, medesima, idem,
    mantieni, usa]
  change: [e se, che ne dici, prova, proviamo, cambia, cambiamo, cambiare, invece, facciamo, fai,
    alza, aumenta, anche, guarda]
  ask: ["?", qual, quale, quali, qual è, come, com'è, quando, chi, quanto, quanta, quanti, quante,
    cosa, che cosa, dov'è, cos'è, cos, cos'ha, com, dov, quant]
  is: [sono, era, erano, sarà, sarebbe, c'è, ci sono, può, posso, puoi, ha, hanno]

  # Amounts and times.
  most: [più, di più, maggior, maggiore, maggiori, massimo, massima, "il +", "la +"]
  least: [meno, di meno, minor, minore, minori, minimo, minima]
  under: [meno di, sotto, sotto i, sotto ai, sotto gli, sotto le, inferiore a, inferiore ai,
    prima di, prima delle, prima del, "<", parte prima di, parte prima delle, parta prima di,
    parta prima delle, arriva prima di, arriva prima delle, arrivi prima di, arrivi prima delle,
    inizia prima di, inizia prima delle]
  over: [più di, sopra, sopra i, sopra ai, sopra gli, sopra le, oltre, superiore a, superiore ai,
    dopo, ">"]
  at_most: [al massimo, massimo, max, fino a, entro, non più di, non oltre, "<="]
  at_least: [almeno, minimo, a partire da, non meno di, ">="]
  or_less: [o meno, al massimo, massimo, max, in giù]
  or_more: [o più, in su, in poi, "+"]
  around: [circa, intorno a, intorno ai, attorno ai, più o meno, quasi, verso, sui, e qualcosa, "~"]
  between: [tra, fra]
  cents: [centesimi, cent]
  per: [a, al, all, alla, per, "/"]
  gratis: [gratis, gratuito, gratuita, gratuiti, gratuite, in omaggio, senza costi]
  oclock: [in punto]
  morning: [mattina, mattino, di mattina, di mattino, del mattina, del mattino, della mattina,
    della mattino, mattinata, stamattina]
  afternoon: [pomeriggio, di pomeriggio, del pomeriggio, pomeridiano, pomeridiana]
  evening: [sera, di sera, della sera, stasera, serale, serata, di notte]
  noon: [mezzogiorno]
  midnight: [mezzanotte]
  weekend: [weekend, week end, fine settimana]
  at_hour: [quello delle, quella delle, alle, delle ore, alle ore, ore, verso le, quello dell,
    quella dell]
  less_quarter: [meno un quarto]
  and_half: [e mezzo, e mezza]
  and_quarter: [e un quarto]

  # After a position, these are no offer.
  idle: [piano, volta, volte, giorno, notte, settimana, mese, anno, metà, nome, classe, mano, parere,
    minuto, tentativo, domanda, visita, pagamento, rata, figlio, figlia, compleanno, lingua, ora, fila,
    colazione, cosa, cambio, reso, tagliando, consegna, acquisto, fattura, bolletta, dose, vaccino,
    bagaglio, valigia, conducente, guidatore, chiave, trimestre, semestre, seduta, grado, vista,
    mensilità,
    ne prendo|prendiamo|prenderei|voglio|vorrei|dia|dai|metta|metti|aggiunga|aggiungi|servono|ordino|compro,
    dammene, mettine, aggiungine, mettimene]

  piece: [pezzo, pezzi, pz, unità, bottiglia, bottiglie, scatole, casse, lattine, buste, sacchi,
    vasetti, confezioni, pacchi, porzioni, biglietti, ingressi, copie, paia, mazzi, rotoli, fette]
# Phrases whose words point at nothing.
idioms: [un secondo, un attimo, un attimino, un momento, un minuto, un sec, secondo me, secondo te,
  secondo lei, secondo voi, secondo noi, a seconda, di seconda mano, seconda mano, prima di tutto,
  ma prima dimmi, ma prima devo, ma prima vorrei, ma prima voglio, ma prima fammi, ma prima però,
  prima dimmi, prima devo, prima vorrei, prima voglio, prima fammi, prima però, prima di decidere,
  prima di prenotare, prima di scegliere, prima di confermare, prima di pagare, prima o poi,
  per prima cosa, ultimo minuto, ultimo momento, un'ultima cosa, un'ultima domanda, ultima cosa,
  ultima domanda, torno subito, torno dopo, torno più tardi, andata e ritorno, grazie ancora,
  grazie mille, grazie di tutto, mille grazie, settimana prossima, volta prossima, prossima settimana,
  prossima mese, prossima anno, prossima volta, prossimo settimana, prossimo mese, prossimo anno,
  prossimo volta, mese prossimo, anno prossimo, l'altro giorno, l'altro ieri, tra l'altro, senz'altro,
  un'altra domanda, un'altra cosa, altra domanda, altra cosa, è tutto, tutto ok, tutto bene,
  tutto chiaro, tutto sommato, tutto a posto, di niente, di nulla, nient'altro, nessun problema,
  non male, niente male, non è male, non so, non lo so, non importa, non saprei, non fa niente,
  non c'è problema, perché no, fa lo stesso, è lo stesso, per favore, per piacere, per cortesia,
  per caso, per ora, d'accordo, un po, a dopo, a presto, buona sera, buona giornata, buona serata,
  alla fine, a questo punto, in fin dei conti, alla fin fine,
  tutto|tutta|tutti|tutte il|la|i|le|gli|l giorno|giorni|giornata|notte|notti|settimana|settimane|mese|mesi|anno|anni|tempo|famiglia|vita,
  tutto incluso|compreso, con|di|tra primo e secondo, primo secondo e,
  prima|seconda|terza|quarta|quinta media|elementare|superiore|liceo, il prima possibile,
  secondo mia|mio, prima che,
  mio|mia figlio|figlia|fratello|sorella maggiore|minore|piccolo|piccola|grande,
  e non se ne parla|parli più, una seconda casa|auto|macchina|sim|linea,
  modo|momento|periodo|maniera migliore, miglior modo|momento|periodo,
  altro|altra|altri|altre colore|colori|taglia|taglie|misura|misure|gusto|gusti|modo|modi, c'è tutto,
  include|comprende tutto, non è|sembra affatto|niente male, non sembra male, non mi dispiace,
  al più presto]

position_suffixes: [o, a, "°", "^"]
positions:
  "1": [la prima, in alto, in cima, quello in alto, quello in cima, quella in alto, quella in cima,
    primissimo, primissima]
  "-1": [ultimo, ultima, ultimi, ultime, in fondo, in basso, quello in fondo, quello in basso,
    quella in fondo, quella in basso]
  "-2": [penultimo, penultima]
  "-3": [terzultimo, terzultima, terz'ultimo, terz'ultima]
  "0": [in mezzo, di mezzo, nel mezzo, quello in mezzo, quello di mezzo, quello nel mezzo,
    quella in mezzo, quella di mezzo, quella nel mezzo]
units:
  time:
    "1": [minuto, minuti]
    "60": [ora, ore]
    "1440": [giorno, giorni, notte, notti, gg]
    "10080": [settimana, settimane]
    "43800": [mese, mesi]
    "525600": [anno, anni]
  mass:
    "1": [grammi, gr]
    "1000": [chilo, chili]
  data:
    "1000": [giga]
    "1000000": [tera]
  length:
    "1000": [metro, metri]
    "1000000": [chilometro, chilometri]
  volume:
    "1000": [litro, litri]
currencies:
  EUR: [euri]
  USD: [dollaro, dollari]
  GBP: [sterlina, sterline]
  CHF: [franchi]
variants:
  bianco: [bianchi, bianche]
  grigio: [grigi, grigie]
  argento: [argentato, argentata]
  oro: [dorato, dorata]
  arancione: [arancio]
lists:
  basket: [carrello, cestino]
  shortlist: [preferiti, salvati, lista dei desideri]

measures:
  price:
    names: [prezzo, costo, tariffa, importo, affitto, canone, spesa]
    words: [prezzo, costo, tariffa, importo, affitto, canone, spesa, prezzi, budget, quanto costa,
      quanto costano, quanto viene, quanto costava, costa, costano, costi, soldi, spendere]
    low: [economico, economica, economici, economiche, conveniente, convenienti, a buon mercato,
      miglior prezzo]
    high: [caro, cara, cari, care, costoso, costosa, costosi, costose]
  duration:
    names: [durata, notti, giorni, settimane, minuti, ore, mesi, pagine]
    words: [durata, notti, giorni, settimane, minuti, ore, mesi, pagine, dura, tempo, ci mette,
      quanto dura, quanto tempo, duri, impiega]
    low: [breve, brevi, corto, corta, corti, corte, veloce, veloci, rapido, rapida, rapidi, rapide,
      arriva prima, arrivi prima]
    high: [lungo, lunga, lunghi, lunghe, lento, lenta, lenti, lente]
  rating:
    names: [valutazione, voto, punteggio, recensioni, stelle]
    words: [valutazione, voto, punteggio, recensioni, stelle, valutazioni, voti, valutato, valutata,
      valutati, valutate, recensito, recensita, recensiti, recensite, giudizio]
    low: [peggior, peggiore, peggiori]
    high: [miglior, migliore, migliori, meglio valutato, meglio valutata, meglio valutati,
      meglio valutate, meglio recensito, meglio recensita, meglio recensiti, meglio recensite,
      più votato, più votata, più quotato, più quotata]
  stars:
    names: [stelle, categoria]
    words: [stelle, categoria, stella]
    high: [lussuoso, lussuosa, lussuosi, lussuose]
  popularity:
    names: [popolarità, vendite]
    words: [popolarità, vendite, recensioni]
    high: [popolare, popolari, venduto, venduta, venduti, vendute, gettonato, gettonata, gettonati,
      gettonate]
  weight:
    names: [peso]
    words: [peso, pesa]
    low: [leggero, leggera, leggeri, leggere]
    high: [pesante, pesanti]
  size:
    names: [dimensione, dimensioni, taglia, superficie, metratura, schermo, capacità, pollici, mq]
    words: [dimensione, dimensioni, taglia, superficie, metratura, schermo, capacità, pollici, mq,
      misura, spazio, metri quadri]
    low: [piccolo, piccola, piccoli, piccole, compatto, compatta, compatti, compatte, piccolino,
      piccolina, piccolini, piccoline, piccino, piccina, piccini, piccine]
    high: [grande, grandi, ampio, ampia, spazioso, spaziosa, spaziosi, spaziose, grosso, grossa,
      grossi, grosse, capiente, grandicello, grandicella]
  height:
    names: [altezza]
    words: [altezza]
    low: [basso, bassa, bassi, basse]
    high: [alto, alta, alti, alte]
  width:
    names: [larghezza]
    words: [larghezza]
    low: [stretto, stretta, stretti, strette, sottile, sottili]
    high: [largo, larga, larghi, larghe]
  distance:
    names: [distanza, chilometraggio]
    words: [distanza, chilometraggio, chilometri, dista, km]
    low: [vicino, vicina, vicini, vicine, centrale, centrali]
    high: [lontano, lontana, lontani, lontane, distante, distanti]
  speed:
    names: [velocità]
    words: [velocità, mega]
    low: [lento, lenta, lenti, lente]
    high: [veloce, veloci, rapido, rapida, rapidi, rapide]
  power:
    names: [potenza]
    words: [potenza, cavalli, cv]
    low: [debole, deboli]
    high: [potente, potenti, forte, forti]
  noise:
    names: [rumore]
    words: [rumore]
    low: [silenzioso, silenziosa, silenziosi, silenziose, tranquillo, tranquilla, tranquilli,
      tranquille]
    high: [rumoroso, rumorosa, rumorosi, rumorose]
  age:
    names: [età]
    words: [età]
    low: [nuovo, nuova, nuovi, nuove, giovane, giovani]
    high: [vecchi, vecchio, vecchia, vecchie, anziano, anziana]
  year:
    names: [anno, vintage, annata]
    words: [anno, vintage, annata]
    low: [vecchi, vecchio, vecchia, vecchie]
    high: [nuovo, nuova, nuovi, nuove, recente, recenti, moderno, moderna, moderni, moderne]
  time:
    names: [orario, partenza]
    words: [orario, partenza, parte, inizia, comincia, che ora, parta, inizi]
    low: [presto, mattiniero, mattiniera, parte prima, parta prima, inizia prima, inizi prima,
      comincia prima]
    high: [tardi]
  arrival:
    names: [arrivo]
    words: [arrivo, arriva, atterra, finisce, arrivi]
    low: [arriva prima, arrivi prima, finisce prima]
  salary:
    names: [stipendio, salario, retribuzione, ral]
    words: [stipendio, salario, retribuzione, ral, paga, pagato, pagata, pagati, pagate]
    high: [meglio pagato, meglio pagata, meglio pagati, meglio pagate, meglio retribuito,
      meglio retribuita, meglio retribuiti, meglio retribuite]
  experience:
    names: [esperienza]
    words: [esperienza]
    high: [esperto, esperta, esperti, esperte]
  people:
    names: [persone, adulti, ospiti, passeggeri, posti]
    words: [persone, adulti, ospiti, passeggeri, posti, persona, viaggiatori]
  children:
    names: [bambini]
    words: [bambini, bambino, bimbi, figli]
  origin:
    names: [provenienza, aeroporto]
    words: [provenienza, aeroporto]
  memory:
    names: [memoria, archiviazione]
    words: [memoria, archiviazione, ram, giga, dati]
  bedrooms:
    names: [camere, stanze, locali, vani]
    words: [camere, stanze, locali, vani, letti, camere da letto]
  stops:
    names: [scali, fermate, cambi]
    words: [scali, fermate, cambi, scalo, coincidenze]
    low: [diretto, diretta, diretti, dirette]
  colour:
    names: [colore]
    words: [colore, colori]
  wifi:
    names: [connessione]
    words: [connessione, wifi, wi-fi, internet]
  pets:
    names: [animali]
    words: [animali, cane, cani, gatto, gatti]
  parking:
    names: [parcheggio]
    words: [parcheggio, garage, posto auto]
  delivery:
    names: [consegna, spedizione]
    words: [consegna, spedizione]
  stock:
    names: [disponibilità, scorte]
    words: [disponibilità, scorte, disponibile, disponibili, magazzino]
  location:
    names: [zona, quartiere, città, indirizzo, posizione]
    words: [zona, quartiere, città, indirizzo, posizione]
  breakfast:
    names: [colazione]
    words: [colazione, prima colazione]
  pool:
    names: [piscina]
    words: [piscina]
  waterproof:
    names: [impermeabile]
    words: [impermeabile, impermeabili, resistente all'acqua]
  warranty:
    names: [garanzia]
    words: [garanzia]
  discount:
    names: [sconto]
    words: [sconto, scontato, scontata, scontati, scontate, in offerta, promozione, saldo]
  vegetarian:
    names: [vegetariano]
    words: [vegetariano, vegetariana, vegetariani, vegetariane]
  balcony:
    names: [balcone, terrazzo]
    words: [balcone, terrazzo, terrazza]
  garden:
    names: [giardino]
    words: [giardino]
  lift:
    names: [ascensore]
    words: [ascensore]
  furnished:
    names: [arredato]
    words: [arredato, arredata, arredati, arredate, ammobiliato, ammobiliata]
  floor:
    names: [piano]
    words: [piano]
  direct:
    names: [diretto]
    words: [diretto, diretta, diretti, dirette]
  refund:
    names: [rimborso, rimborsabile, cancellazione]
    words: [rimborso, rimborsabile, cancellazione, disdetta]
  battery:
    names: [batteria, autonomia]
    words: [batteria, autonomia]
  online:
    names: [remoto]
    words: [remoto, online, a distanza, smart working]
  organic: {words: [bio, biologic*]}
  spicy: {words: [piccant*]}
  vegan: {words: [vegan*]}
  calories:
    words: [calori*, kcal]
    low: [leggero, leggera]
  protein: {words: [protein*, proteic*]}
  sugar: {words: [zuccher*]}
  alcohol:
    words: [alcol*, gradazione, gradi]
    low: [leggero, leggera]
    high: [forte]
  outdoor: {words: [all'aperto, tavoli all'aperto|fuori, dehors, esterno, terrazza]}
  aircon: {words: [aria condizionata, climatizza*, condizionatore]}
  heating: {words: [riscaldamento, riscaldat*]}
  kitchen: {words: [cucina]}
  bathrooms: {words: [bagno, bagni]}
  view: {words: [vista]}
  beach: {words: [spiaggia, mare]}
  centre: {words: [centro]}
  gym: {words: [palestra]}
  sauna: {words: [sauna, spa]}
  accessible: {words: [accessibil*, sedia a rotelle]}
  luggage: {words: [bagagli*, valigi*, bagagliaio]}
  insurance: {words: [assicurazione]}
  deductible: {words: [franchigia]}
  coverage: {words: [copertura, massimale, copre]}
  deposit: {words: [cauzione, caparra, anticipo]}
  interest: {words: [tasso, interessi, taeg, rendimento]}
  cashback: {words: [bonus, cashback]}
  contract: {words: [vincolo, vincoli]}
  unlimited: {words: [illimitat*]}
  certificate: {words: [certificat*, attestato]}
  trial: {words: [di prova]}
  sales: {words: [vendite]}
  pages:
    words: [pagine]
    high: [voluminos*, corpos*]
  mileage:
    words: [chilometraggio]
    high: [chilometrat*]
  range: {words: [autonomia]}
  consumption:
    words: [consum*]
    low: [efficient*]
  automatic: {words: [automatic*]}
  electric: {words: [elettric*]}
  wireless: {words: [senza fili|filo]}
  foldable: {words: [pieghevol*]}
  suction: {words: [aspirazione]}
  camera: {words: [fotocamera]}
  load: {words: [portata, carico]}
  capacity: {words: [capienza, capacità]}
  length: {words: [lunghezza]}
  depth: {words: [profondità], high: [profondo, profonda]}
  thickness: {words: [spessore], low: [sottile], high: [spessa]}
  difficulty:
    words: [difficoltà, livello]
    low: [facile, facili]
    high: [difficile, difficili, impegnativ*]
  elevation: {words: [dislivello, altitudine]}
  places: {words: [posti liberi]}
  guide: {words: [guida, guidat*]}
  meals: {words: [pranzo, cena, pasti]}
  installation: {words: [installazione, montaggio]}
  used: {words: [usat*, ricondizionat*]}
  vaccinated: {words: [vaccinat*]}
  neutered: {words: [castrat*, sterilizzat*]}
  brand: {words: [produttore]}
  material: {words: [materiale]}
  private: {words: [privat*, individual*]}
  flavour: {words: [gusto, sapore]}

# Words that describe nothing. The commonest words of a language count without being listed.
common: [ciao, salve, buongiorno, buonasera, grazie, grz, pls, ok, okay, sì, dai, boh, beh, be, mah,
  ehm, uhm, mmm, ah, oh, eh, ahah, ahahah, vabbè, ecco, bene, benissimo, buono, buona, bello, bella,
  ottimo, certo, esatto, forse, magari, sicuramente, decisamente, davvero, proprio, comunque, cmq, pure,
  molto, tanto, abbastanza, poco, po, già, adesso, ora, poi, sempre, qui, qua, così, giusto, solo,
  soltanto, meglio, me, te, ce, ne, vi, noi, voi, lei, siamo, siete, sto, sta, stai, hai, abbiamo,
  avete, avevo, avevi, avere, possiamo, potrei, potresti, potrebbe, possibile, devo, serve, servono,
  bisogno, cerco, cerca, cerchiamo, cercare, vedere, vedo, vediamo, guardare, sapere, so, sai, dire,
  dimmi, dici, dica, direi, credo, penso, volevo, vuoi, fa, fare, faccio, fammi, va, vai, vado, andare,
  andiamo, viene, confronta, confrontare, confrontami, confronto, paragona, differenza, differenze,
  info, informazioni, incluso, inclusa, compreso, compresa, interessante, consigli, conviene, piace,
  senti, scegliere, funziona, speciale, fanno, faccia, possa, venire, nn, qnt, qst, qll, tt, tnx, raga,
  tipo, insomma, appunto, allora, sa, sapete, pensi, purtroppo, sfortunatamente, sinceramente,
  onestamente, ovviamente, direttamente, assolutamente, praticamente, effettivamente, eventualmente,
  gentilmente, cortesemente, subito, infatti, intanto, oppure, plz, perfavore, xfavore, pf, tvb, qnd,
  sn, anke, esiste, esistono, stiamo, stanno, possono, potete, potremmo, vanno, danno, dà, vengono,
  provare, conoscere, avrebbe, avrei, sarebbero, bisogna, basta, vuole, funzionano, vale]
