# German. Model-written. docs/languages.md explains each key, and ../en/words.yml is the model.
# Umlauts are folded, so each word is also spelt with ae, oe and ue.
compounds: true
comma_relatives: true

cues:
  the: [der, die, das, den, dem, des, diese, dieser, dieses, diesen, diesem, jene, jener, jenes, jenen,
    jenem, derjenige, diejenige, dasjenige, denjenigen, demjenigen, diejenigen, mein, meine, meiner,
    meines, meinen, meinem, unser, unsere, unserer, unseres, unseren, unserem, dein, deine, deinen,
    deinem, euer, eure, euren, am, im, vom, zum, zur, beim, ins, ans, aufs, fürs, fuers, hr, dr, prof,
    der|die|das|den|dem (ohne),
    der|die|das|den|dem (darüber|darueber|darunter|drüber|drueber|drunter|danach|dahinter|daneben),
    der|die|das|den|dem (biologische*|scharfe*|vegane*|vegetarische*|wasserdichte*|möblierte*|elektrische*|kabellose*|klappbare*|gebrauchte*|barrierefreie*|stornierbare*|reduzierte*|beheizte*)]
  a: [ein, eine, einen, einem, einer, eines, ne, nen, nem, ner, n, irgendein*]
  offer: [option, angebot, angebots, ergebnis, treffer, paket, deal, vorschlag, vorschlags, artikel,
    eintrag, ding, dings, teil, empfehlung, produkt, modell, variante, version, möglichkeit,
    moeglichkeit, alternative, sorte, typ, herr, frau, dame, mann, person, firma, anbieter, marke,
    hotel, hotels, unterkunft, wohnung, apartment, haus, auto, wagen, fahrzeug, laptop, notebook, handy,
    gerät, geraet, restaurant, lokal, laden, kurs, kurses, job, stelle, ticket, tarif, vertrag, reise,
    film, lied, buch, rezept, gericht, titel, kandidat, kandidatin, kandidaten, versicherung, konto,
    karte, objekt, inserat, anzeige, praxis, arzt, ärztin, aerztin, veranstaltung, rad, fahrrad, bike,
    exemplar, position, der|die|das|den|dem (ohne),
    der|die|das|den|dem (darüber|darueber|darunter|drüber|drueber|drunter|danach|dahinter|daneben),
    der|die|das|den|dem (biologische*|scharfe*|vegane*|vegetarische*|wasserdichte*|möblierte*|elektrische*|kabellose*|klappbare*|gebrauchte*|barrierefreie*|stornierbare*|reduzierte*|beheizte*)]
  timed: [flug, flieger, zug, bus, fähre, faehre, verbindung, vorstellung, sitzung, slot, termin,
    fahrt, tour, führung, fuehrung, zeit]
  ones: [optionen, angebote, angeboten, ergebnisse, ergebnissen, treffern, pakete, paketen, deals,
    vorschläge, vorschlaege, vorschlägen, vorschlaegen, einträge, eintraege, dinger, sachen,
    teile, produkte, produkten, modelle, modellen, varianten, möglichkeiten, moeglichkeiten,
    nummern, hotels, wohnungen, kurse, kursen, tarife, tarifen, flüge, fluege, flügen, fluegen,
    züge, zuege, zügen, zuegen, termine, terminen, autos, geräte, geraete, geräten, geraeten,
    räder, raeder, rädern, raedern, restaurants, verbindungen]
  goal: [suche, suchen, gesucht, suchte, suchanfrage*, anfrage, anfragen, abfrage, suchlauf,
    suchkriterien, kriterien, filter, filtern, einstellungen, plan, idee, gefragt, angefragt,
    wollte, wollten, wunsch, wünsche, wuensche, wünschen, wuenschen, vorgaben, angaben,
    anforderungen, parameter]
  list: [liste, listen, ergebnisse, ergebnissen, ergebnisliste, trefferliste, runde, auswahl,
    übersicht, uebersicht, schwung]
  page: [seite, seiten]
  numbered: [nummer, nummern, "#", nr, nr., no., num, option, optionen, angebot, vorschlag,
    ergebnis, treffer, variante, artikel, paket, suche, position, pos, punkt, buchstabe]
  with: [mit, m., hat, haben, hatte, inklusive, inkl, inkl., samt, einschließlich, enthält, enthaelt,
    bietet, namens, heißt, wo, der, die, das, welche, welcher, welches, für, fuer, um, bei, kostet,
    kosten, nahe, ab, via, per, zu]
  verb: [hat, haben, hatte, hätte, haette, enthält, enthaelt, bietet, kostet, kosten, klingt,
    klingen, sieht, scheint, wirkt, gefällt, gefaellt, gefallen, dauert, liegt, wiegt, erlaubt]
  of: [von, vom, aus, in, im, auf, an, am, zu, zum, zur, beim, davon, nach, über, ueber, des, ins]
  source: [aus, von, vom]
  any: [irgendwas, irgendetwas, etwas, was mit, was ohne, jemand, jemanden, irgendwer, irgendwo,
    egal welche*, alles was]
  and: [und, u, u., "&", "+", plus, sowie, und auch, und dann, und noch, zusammen mit, als auch]
  or: [oder, od, "/", vs, vs., versus, gegen, gegenüber, gegenueber, bzw, bzw., beziehungsweise,
    verglichen mit, im vergleich zu, im vergleich mit, noch]
  than: [als]
  reason: [weil]
  because: [weil, denn, wenn, falls, obwohl, während, waehrend, solange, sofern, damit, dass,
    deshalb, deswegen, daher, ob, dann]
  subject: [ich, wir, du, man, wir sind|wären|waeren|kommen zu, wir sind|wären|waeren, sind wir,
    mein|meine|unser|unsere sohn|tochter|kind|kleine|kleiner|jüngste|jüngster|älteste|ältester|große|großer|enkel|enkelin|hund|katze ist|wird]
  but: [aber, nur, jedoch, allerdings, sondern, diesmal, dieses mal, bloß]
  except: [außer, ausgenommen, abgesehen von, abgesehen vom, bis auf, mit ausnahme von,
    mit ausnahme vom, mit ausnahme, statt, anstatt, anstelle, anstelle von, anstelle vom,
    aber nicht, nur nicht, bloß nicht, minus]
  deny: [nicht, nich, net, ned, nciht, nicht mehr, nie, niemals, nichts, nix, kein, keine, keiner,
    keines, keinen, keinem, keins, weder, keinesfalls, auf keinen fall, auf gar keinen fall,
    ungern, gar nicht, eher nicht, lieber nicht, doch nicht, nicht zu, nicht so, nicht allzu,
    nicht ganz so]
  without: [ohne, frei von, "null", verbietet]
  "no": [nein, nee, neee, nö, noe, nope, ne, "no"]
  drop: [streich, streiche, streichen, vergiss, vergessen, entfern, entferne, entfernen, lösch, loesch,
    lösche, loesche, löschen, loeschen, überspring*, ueberspring*, ignorier*, verwirf, verwerfen, raus,
    rausnehmen, weg, weg mit, raus mit, weglassen, ausschließen, aussortieren, ausblenden, hasse,
    ablehnen, knicken, hasst, hassen]
  out: [fällt raus, faellt raus, fällt weg, faellt weg, fallen raus, fallen weg, ist raus, ist weg,
    sind raus, sind weg, kann raus, kann weg, können raus, koennen raus, können weg, koennen weg,
    fliegt raus, fliegt weg, fliegen raus, fliegen weg, scheidet aus, scheiden aus, fällt flach,
    faellt flach, nicht in frage, nicht infrage, nichts für mich, nichts fuer mich, nichts für uns,
    nichts fuer uns, nix für mich, nix fuer mich, nix für uns, nix fuer uns, nein danke,
    nicht mein ding, nicht mein fall, nicht mein geschmack, nicht meins, geht nicht, geht nichts,
    passt nicht, passt nichts, taugt nicht, taugt nichts, geht gar nicht, keine option, kein interesse,
    gehen nicht, passen nicht, gefallen nicht, taugen nicht, gefällt mir nicht, gefaellt mir nicht,
    gefällt uns nicht, gefaellt uns nicht, gefallen mir nicht, gefallen uns nicht, passt mir nicht,
    passt uns nicht, passen mir nicht, passen uns nicht, ist nix, ist nichts, sind nix, sind nichts,
    zu teuer, zu klein, zu groß, zu weit, zu laut, zu lang, zu lange, zu kurz, zu spät, zu spaet,
    zu früh, zu frueh, zu schwer, zu alt, zu langsam, zu schwach, zu eng, zu dunkel, zu knapp,
    zu hässlich, zu haesslich, raus, rausnehmen, weglassen,
    fällt|faellt|fallen|ist|sind|fliegt|fliegen|kann|können leider|dann|also|damit|schon|auch|wohl|eh|sowieso|definitiv|direkt|gleich|schonmal raus|weg|flach,
    scheidet|scheiden leider|dann|also|damit|schon|auch|wohl|eh|sowieso|definitiv aus,
    fällt|fallen|ist|sind für|fuer mich|uns raus|weg|flach]
  too: [viel zu, mir zu, uns zu, ist zu, sind zu, etwas zu, bisschen zu, echt zu, leider zu,
    einfach zu]
  correction: [sorry, sry, entschuldigung, pardon, warte, wart, moment, halt stopp, stopp, stop,
    nein warte, ach nein, ach nee, ach ne, ich meine, ich mein, ich meinte, meine ich, meinte ich,
    meinte, gemeint, ups, oops, hoppla, quatsch, korrektur, korrigiere, vertippt, verschrieben,
    tippfehler, besser gesagt, oder besser, oder lieber, oder doch, doch lieber, lieber, eher, doch,
    eigentlich, stattdessen, anders überlegt, anders ueberlegt, umentschieden, mein fehler, "*", äh,
    aeh, ähm, aehm, warte mal, wait]
  aside: [wollte erst, wollte schon, wollte gerade, wollte zuerst, wollte eigentlich, dachte erst,
    dachte zuerst, hätte fast, haette fast, hätte beinahe, haette beinahe, ich weiß, kenne schon,
    erst dachte ich]
  accept: [nehm, nehme, nehmen, nehmt, nimm, nimmst, buche, buchen, kauf, kaufe, kaufen, bestell,
    bestelle, bestellen, reservier, reserviere, reservieren, wähl, waehl, wähle, waehle, wählen,
    waehlen, auswählen, auswaehlen, entscheide, entschieden, will, möchte, moechte, möchten, moechten,
    hätte gern, haette gern, hätte gerne, haette gerne, hätten gern, haetten gern, hätten gerne,
    haetten gerne, bevorzuge, gib mir, her mit, zeig mir, zeige mir, klingt gut, klingt super,
    klingt toll, klingen gut, klingen super, klingen toll, hört sich gut an, hoert sich gut an,
    sieht gut aus, perfekt, passt, gefällt mir, gefaellt mir, mag, gekauft, gebucht, hinzufügen,
    hinzufuegen, füg, fueg, füge, fuege, pack, packe, leg, lege, behalte, behalten, interessiert,
    bestätige*, bestaetige*, anmelden, melde, erzähl, erzaehl, erzähle, erzaehle, mehr zu, mehr über,
    mehr ueber, details, soll es sein, solls sein, wirds, miete wir, mieten wir, merk, merke, merken,
    notier, notiere, speicher, speichere, zuschlagen, her damit, tendiere, favorit, wird es, gönn,
    gönne]
  it: [es, das, der, die, den, dem, dies, diese, dieser, dieses, diesen, diesem, ihn, ihm, er,
    dort, da, dessen, dazu, darüber, darueber]
  them: [denen, deren, sie, ihnen]
  both: [beide, beiden, beides, beider, alle beide]
  all: [alle, alles, allen, allem, allesamt, jede, jeder, jedes, jeden, sämtliche*, saemtliche*,
    keiner davon, keiner von, keines davon, keines von, keins, keine davon, keinen davon, nichts,
    nix, ganze liste]
  rest: [rest, restliche, restlichen, übrige, uebrige, übrigen, uebrigen, alle anderen, allen anderen,
    alles andere, die anderen, verbleibenden,
    anderen|andern|übrigen|uebrigen|restlichen|verbleibenden beiden,
    beiden anderen|andern|übrigen|uebrigen|restlichen|verbleibenden, übriggebliebenen, verbliebenen,
    die|den anderen|andern beiden]
  other: [andere, anderer, anderes, anderen, anderem, andre, andrer, andres, andren, alternative, übrig,
    uebrig, verbleibende, restlichen, übrigen, uebrigen, verbleibenden, die anderen]
  more: [weitere, weiteres, weiteren, weiterer, noch ein, noch eine, noch einen, noch eins,
    noch mehr, noch was, was anderes, etwas anderes, sonst, alternativen, ähnliche*, aehnliche*,
    mehr optionen, mehr angebote, mehr auswahl, sowas]
  back: [zurück, zurueck, zurückgehen, zurueckgehen, zurückkommen, zurueckkommen, zurückkehren,
    zurueckkehren, retour, wieder, nochmal, nochmals, noch mal, noch einmal, erneut,
    wiederherstellen, bleib bei, bleib beim, bleibe bei, bleibe beim, bleiben bei, bleiben beim,
    bleiben wir bei, bleiben wir beim, von vorhin]
  previous: [vorherig*, vorig*, vorhergehend*, vorangegangen*, davor, zuvor, rückgängig,
    rueckgaengig, zuletzt, von eben, von gerade, gerade eben, letzte änderung, letzte aenderung,
    noch davor]
  earlier: [vorhin, vorher, früher, frueher, von vorhin, von vorher, von früher, von frueher,
    alte, alten, vor, bisherig*, damals]
  step: [schritt, schritte, schritten, stufe, stufen, x]
  twice: [zweimal, zwei mal]
  origin: [ursprünglich*, urspruenglich*, anfänglich*, anfaenglich*, anfangs, anfang, beginn,
    zuerst, am anfang, vom anfang, zum anfang, von anfang, zu beginn, zu anfang, ganz am anfang,
    als erstes, angefangen, original, originale, originalen, ausgangssuche, ausgangspunkt]
  ever: [ganz, von allen, insgesamt, überhaupt, ueberhaupt, bisher, bislang, bis jetzt, aller]
  shown: [gezeigt*, angezeigt*, aufgelistet, vorgeschlagen*, empfohlen*, angeboten, erwähnt*,
    erwaehnt*, genannt*, gefunden*, geschickt, gesehen, angeschaut, angesehen]
  mine: [mein, meine, meiner, meines, meinen, meinem, unser, unsere, unserer, unseres, unseren,
    unserem]
  next: [nächste, naechste, nächster, naechster, nächstes, naechstes, nächsten, naechsten,
    nächstem, naechstem, folgende, folgender, folgendes, folgenden, danach, dahinter]
  above: [über, ueber, überm, ueberm, vor, vorm, davor, darüber, darueber, drüber, drueber,
    oberhalb, oberhalb von]
  below: [unter, unterm, nach, hinter, darunter, drunter, danach, dahinter, unterhalb,
    unterhalb von]
  beside: [neben, daneben]
  from_end: [von unten, von hinten, vom ende]
  from_start: [von oben, von vorn, von vorne]
  through: [bis, "-", bis zum, bis zur]
  top: [top]
  same: [gleiche, gleichen, gleicher, gleiches, gleichem, selbe, selben, derselbe, dieselbe,
    dasselbe, denselben, demselben, dieselben, derselben, genauso, wie vorher, wie vorhin,
    wie zuvor, wie bei, wie beim, wie für, wie fuer, wie in, wie eben, wie gehabt, übernimm,
    uebernimm, übernehmen, uebernehmen, beibehalten, identisch*]
  change: [wie wäre es mit, wie waere es mit, wie wär es mit, wie waer es mit, wie wärs mit,
    wie waers mit, was ist mit, wie siehts mit, wie siehts in, wie sieht es mit, wie sieht es in,
    und wenn, was wenn, probier*, versuch*, stattdessen, lieber, änder, aender, ändere, aendere,
    ändern, aendern, wechsel, wechsle, wechseln, erhöh*, erhoeh*, mach, auch, eigentlich, doch]
  ask: ["?", was, wie, wann, wo, wer, welche, welcher, welches, welchen, welchem, warum, wieso,
    wieviel, wieviele, woher, wohin, worin]
  is: [ist, is, isses, ists, sind, war, waren, wäre, waere, wär, waer, wären, waeren, kann,
    können, koennen, könnte, koennte, würde, wuerde, wird, hat, gibt, gibts, gibt es, darf]
  most: [meiste, meisten, mehr, höchste, hoechste, höchsten, hoechsten, höchster, hoechster,
    höchstes, hoechstes, höchstem, hoechstem, höher, hoeher, höhere, hoehere, höheren, hoeheren,
    höherer, hoeherer, höherem, hoeherem, hohe, hoher, hohem, hohen, maximale, maximalen,
    maximaler, viele, vielen, top]
  least: [wenigste, wenigsten, weniger, wenig, niedrigste, niedrigsten, niedrigster, niedrigstes,
    niedrigstem, niedriger, niedrigere, niedrigeren, niedrige, niedrigen, geringste, geringsten,
    geringster, geringstem, geringer, geringere, geringeren, minimale, minimalen]
  under: [unter, weniger als, unterhalb von, vor, "<"]
  over: [über, ueber, mehr als, höher als, hoeher als, oberhalb von, nach, ">"]
  at_most: [höchstens, hoechstens, bis, bis zu, bis max, bis maximal, maximal, max, max.,
    nicht mehr als, nicht über, nicht ueber, innerhalb, innerhalb von, spätestens, spaetestens,
    "<="]
  at_least: [mindestens, mind, mind., min, minimum, wenigstens, ab, nicht unter,
    nicht weniger als, frühestens, fruehestens, ">="]
  or_less: [oder weniger, oder drunter, oder darunter, oder billiger, oder günstiger,
    oder guenstiger, oder früher, oder frueher, max, maximal, höchstens, hoechstens]
  or_more: [oder mehr, oder drüber, oder drueber, oder darüber, oder darueber, oder höher,
    oder hoeher, oder besser, oder später, oder spaeter, aufwärts, aufwaerts, und mehr, "+", plus]
  around: [etwa, ungefähr, ungefaehr, ca, ca., circa, zirka, rund, um die, so um, knapp, fast,
    "~", oder so, gegen]
  between: [zwischen, zw]
  cents: [cent, ct, rappen]
  per: [pro, "/", je, im, die, am]
  gratis: [gratis, kostenlos*, kostenfrei*, umsonst]
  am: [früh, frueh]
  pm: [nachts]
  oclock: [uhr]
  half_to: [halb]
  past_hour: [nach]
  to_hour: [vor]
  quarter_past: [viertel nach]
  quarter_to: [viertel vor, dreiviertel]
  morning: [morgens, vormittag, vormittags, am morgen, am vormittag, in der früh, in der frueh,
    vormittags*, morgenzug, morgenflug, morgentermin, morgenkurs, frühzug, fruehzug, frühflug,
    fruehflug, vormittagstermin]
  afternoon: [nachmittag, nachmittags, am nachmittag, nachmittags*, nachmittagstermin, nachmittagszug,
    nachmittagsflug, nachmittagskurs, nachmittagsvorstellung]
  evening: [abend, abends, am abend, heute abend, abendzug, abendflug, abendtermin, abendkurs,
    abendvorstellung]
  noon: [mittag, mittags]
  midnight: [mitternacht]
  weekend: [wochenende, wochenenden]
  idle: [stock, etage, stockwerk, og, tag, nacht, woche, monat, jahr, hälfte, haelfte, klasse, hand,
    meinung, blick, hilfe, versuch, frage, besuch, rate, zahlung, kind, geburtstag, sprache, gang,
    chance, reihe, linie, semester, quartal, stunde, eindruck, beratung, behandlung, untersuchung,
    lieferung, bestellung, inspektion, wartung, reinigung, umtausch, rücksendung, lektion, einheit,
    probestunde, gepäckstück, schlüssel, fahrer, wohnsitz, halbjahr, lehrjahr, impfung, monatsrate,
    abbuchung, rechnung]

  piece: [stück, stk, flasche, flaschen, packung, packungen, pack, päckchen, dosen, kisten, kästen,
    kartons, gläser, becher, tüten, beutel, säcke, portionen, karten, tickets, exemplare, paar, sets,
    rollen, sträuße, tafeln, einheiten]
idioms: [eine sekunde, eine moment, eine augenblick, eine minute, einen sekunde, einen moment,
  einen augenblick, einen minute, erst mal, erst einmal, zuerst mal, zuerst einmal, aus erster hand,
  aus zweiter hand, second hand, last minute, letzten endes, eine letzte frage, eine andere frage,
  ne letzte frage, ne andere frage, letzte frage, bin wieder da, bin zurück, bin zurueck,
  bin gleich zurück, bin gleich zurueck, geld zurück, geld zurueck, hin und zurück, hin und zurueck,
  hallo nochmal, danke nochmal, nochmal danke, nächste woche, naechste woche, letzte woche, diese woche,
  nächsten monat, naechsten monat, nächsten sommer, naechsten sommer, letzten monat, letzten sommer,
  nächstes jahr, naechstes jahr, nächstes mal, naechstes mal, nächstes wochenende, naechstes wochenende,
  letztes jahr, letztes mal, letztes wochenende, alles klar, alles gut, alles gute, alles bestens,
  alles in ordnung, das wars, das wäre alles, das waere alles, das ist alles, das war alles,
  kein problem, kein ding, kein stress, kein thema, kein plan, keine ahnung, keine sorge, keine eile,
  nicht schlecht, nicht übel, nicht uebel, nicht sicher, nicht schlimm, warum nicht, macht nichts,
  weiß nicht, weiß noch nicht, auf jeden fall, auf jeden fälle, auf jeden faelle, auf alle fall,
  auf alle fälle, auf alle faelle, vor allem, unter anderem, zum beispiel, zum glück, zum glueck,
  zum schluss, im moment, im prinzip, im grunde, im voraus, am besten gleich, ein bisschen, ein wenig,
  ein paar, vielen dank, vielen lieben dank, besten dank, guten tag, guten morgen, guten abend,
  schönen tag, schoenen tag, schönen abend, schoenen abend, bis dann, bis später, bis spaeter, bis bald,
  bis morgen, auf wiedersehen, ach so, na gut, na ja, also gut, in ordnung, ich denke, ich glaube,
  denke ich, glaube ich, glaub ich, tut mir leid, oder nicht, so weit, wie gesagt, was für, was fuer,
  und zwar, nur noch, immer noch, noch frei, bei mir,
  jeden|jede|jedes|alle tag|tage|nacht|woche|wochen|monat|monate|jahr|jahre|morgen|abend|mal,
  erste*|zweite*|dritte*|letzte* mal, alles inklusive|inkl|inbegriffen|dabei|drin, im|zum vergleich,
  alles in allem, mein*|unser* jüngste*|älteste*|kleine|kleiner|kleinen|große|großer|großen,
  beste|besten|schnellste|schnellsten|einfachste|einfachsten|günstigste weg|art|methode|zahlungsart,
  wie am besten, andere|anderen farbe|farben|größe|größen|sorten, gar nicht schlecht|übel,
  nicht verkehrt, geht|gehts das|es|der|die auch|noch billiger|günstiger|schneller]

positions:
  "1": [erstere*, oberste*, obere, oberen, oberer, oberes, ganz oben, allererste*, vorderste*]
  "-1": [letzte, letzter, letztes, letzten, letztem, lezte, lezten, letztere*, unterste*, untere,
    unteren, unterer, unteres, ganz unten, allerletzte*, hinterste*, am ende]
  "-2": [vorletzt*, zweitletzt*]
  "-3": [drittletzt*, vorvorletzt*]
  "0": [mittlere, mittlerer, mittleres, mittleren, mittlerem, mitte, mittelste*, in der mitte]
  "2": [zwote*]
  "5": [fuenfte*]

position_suffixes: [".", te, ten, ter, tes, tem, ste, sten]

numbers: {anderthalb tausend: 1500, eineinhalb tausend: 1500, zwo: 2, fuenf: 5, zwoelf: 12, dutzend: 12, fuenfzig: 50, zehner: 10, fuffi: 50,
  hunni: 100, hundert: 100, tausend: 1000, elfhundert: 1100, zwölfhundert: 1200,
  dreizehnhundert: 1300, vierzehnhundert: 1400, fünfzehnhundert: 1500, sechzehnhundert: 1600,
  siebzehnhundert: 1700, achtzehnhundert: 1800, neunzehnhundert: 1900}

multipliers: {k: 1000, tausend: 1000, tsd: 1000, million: 1000000, millionen: 1000000,
  mio: 1000000}

units:
  time:
    "1": [minute, minuten]
    "60": [stunde, stunden, std]
    "1440": [tag, tage, tagen, nacht, nächte, naechte, nächten, naechten, übernachtung,
      uebernachtung, übernachtungen, uebernachtungen, tägig*, taegig*]
    "10080": [woche, wochen, wöchig*, woechig*]
    "43800": [monat, monate, monaten]
    "525600": [jahr, jahre, jahren]
  mass:
    "1": [gramm]
    "1000": [kilogramm]
  data:
    "1000": [gigabyte]
  length:
    "10": [zentimeter, zentimetern]
    "1000": [metern]
    "1000000": [kilometer, kilometern]
  volume:
    "1000": [litern]

currencies:
  EUR: [euro, euros, öcken, oecken]
  USD: [dollar, dollars]
  GBP: [pfund]
  CHF: [franken]

months: [[jänner], [], [maerz], [], [], [], [], [], [], [], [], []]

weekdays: [[montags], [dienstags], [mittwochs], [donnerstags], [freitags], [samstags, sonnabend],
  [sonntags]]

measures:
  price:
    names: [preis, kosten, miete, gebühr, gebuehr, betrag, beitrag, summe, kaltmiete, warmmiete]
    words: [preis, preise, preises, preisen, preislich, kostet, kosten, wie viel, wieviel,
      wie teuer, miete, kaltmiete, warmmiete, gebühr, gebuehr, gebühren, gebuehren, betrag,
      beitrag, budget, geld, zahlen, bezahlen, gesamtpreis]
    low: [billig, günstig, guenstig, preiswert, erschwinglich, bezahlbar, preisgünstig,
      preisguenstig, kostengünstig, kostenguenstig, beste* preis]
    high: [teuer, kostspielig, hochpreisig]
  duration:
    names: [dauer, laufzeit, nächte, naechte, tage, wochen, stunden, minuten, monate, fahrzeit]
    words: [dauer, dauert, wie lang, wie lange, laufzeit, fahrzeit, flugzeit, reisezeit,
      lieferzeit, länge, laenge, nächte, naechte, nächten, naechten, tage, tagen, wochen, stunden,
      minuten, monate, monaten]
    low: [kurz, schnell]
    high: [lang, langsam]
  rating:
    names: [bewertung, note, wertung]
    words: [bewertung, bewertungen, bewertet, bewertete, bewerteten, bewerteter, bewertetes, note,
      rating, rezensionen, qualität, qualitaet, sterne, sternen]
    low: [schlecht, schlechtest* bewertet*]
    high: [gut, bestbewertet*, best* bewertet*, besser bewertet*, top bewertet*]
  stars:
    names: [sterne, kategorie]
    words: [stern, sterne, sternen]
    high: [luxuriös, luxurioes, nobel, edel]
  popularity:
    names: [beliebtheit]
    words: [beliebtheit, stimmen]
    high: [beliebt, populär, populaer, meistverkauft*]
  weight:
    names: [gewicht]
    words: [gewicht, wiegt, wiegen, wie schwer]
    low: [leicht]
    high: [schwer]
  size:
    names: [größe, groeße, fläche, flaeche, wohnfläche, wohnflaeche, qm, zoll, volumen]
    words: [größe, groeße, wie groß, fläche, flaeche, wohnfläche, wohnflaeche, qm, quadratmeter,
      quadratmetern, zoll, bildschirm, display, platz, volumen, kapazität, kapazitaet]
    low: [klein, kompakt, winzig]
    high: [groß, geräumig, geraeumig, riesig]
  height:
    names: [höhe, hoehe]
    words: [höhe, hoehe, wie hoch]
    low: [niedrig]
    high: [hoch]
  width:
    names: [breite]
    words: [breite, wie breit]
    low: [schmal, dünn, duenn]
    high: [breit]
  distance:
    names: [entfernung, distanz, reichweite, kilometerstand]
    words: [entfernung, entfernt, wie weit, distanz, reichweite, kilometerstand, laufleistung, km,
      kilometer, kilometern]
    low: [nah, zentral, am nächsten, am naechsten, nächstgelegen*, naechstgelegen*]
    high: [weit]
  speed:
    names: [geschwindigkeit, tempo]
    words: [geschwindigkeit, tempo, mbit, kmh, wie schnell]
    low: [langsam]
    high: [schnell]
  power:
    names: [leistung, ps]
    words: [leistung, ps, watt, kw]
    low: [schwach]
    high: [stark, kräftig, kraeftig, leistungsstark]
  noise:
    names: [lautstärke, lautstaerke]
    words: [lautstärke, lautstaerke, lärm, laerm, db, dezibel]
    low: [leise, ruhig]
    high: [laut]
  age:
    names: [alter]
    words: [wie alt]
    low: [neu, jung]
    high: [alt]
  year:
    names: [jahr, baujahr, erstzulassung]
    words: [baujahr, jahrgang, erstzulassung, erschienen]
    low: [alt]
    high: [neu, jung, aktuell, modern]
  time:
    names: [datum, zeit, uhrzeit, beginn, abfahrt, abflug, termin]
    words: [datum, uhrzeit, wann, um wie viel uhr, abfahrt, abflug, start, startet, beginnt,
      fängt, faengt, fährt, faehrt, fliegt, losgeht]
    low: [früh, frueh, bald]
    high: [spät, spaet]
  arrival:
    names: [ankunft, ende]
    words: [ankunft, ankommt, ankommen, landet, endet]
  salary:
    names: [gehalt, lohn]
    words: [gehalt, lohn, bezahlung, verdienst, bezahlt, zahlt]
    high: [lukrativ, bestbezahlt*, best* bezahlt*]
  experience:
    names: [erfahrung]
    words: [erfahrung, berufserfahrung]
    high: [erfahren]
  people:
    names: [personen, gäste, gaeste, erwachsene, plätze, plaetze, teilnehmer]
    words: [person, personen, leute, leuten, gäste, gaeste, gästen, gaesten, erwachsene,
      erwachsenen, plätze, plaetze, plätzen, plaetzen, sitze, sitzen, sitzer, teilnehmer,
      teilnehmern, pers]
  children:
    names: [kinder]
    words: [kind, kinder, kindern]
  origin:
    names: [abflugort, startort, von]
    words: [abflugort, flughafen, startort]
  memory:
    names: [speicher, arbeitsspeicher, datenvolumen]
    words: [speicher, speicherplatz, arbeitsspeicher, ram, datenvolumen, festplatte, gb]
  bedrooms:
    names: [zimmer, schlafzimmer, betten]
    words: [zimmer, zimmern, schlafzimmer, schlafzimmern, betten, räume, raeume, räumen, raeumen]
  stops:
    names: [umstiege, stopps]
    words: [umstieg, umstiege, umstiegen, umsteigen, zwischenstopp, zwischenstopps, stopps,
      zwischenlandung*]
    low: [direktflug, direktverbindung, direktzug, direkte, direkten, direkter, nonstop]
  colour:
    names: [farbe, farben]
    words: [farbe, farben]
  wifi:
    names: [wlan]
    words: [wlan, w-lan, wifi, internet]
  pets:
    names: [haustiere, hunde, tiere]
    words: [haustier*, hund, hunde, hunden, katze, katzen, tiere, hundefreundlich*,
      tierfreundlich*]
  parking:
    names: [parkplatz, stellplatz, parken]
    words: [parkplatz, parkplätze*, parkplaetze*, stellplatz, parken, garage, tiefgarage]
  delivery:
    names: [lieferung, versand]
    words: [lieferung, versand, versandkosten, liefert, geliefert, porto]
  stock:
    names: [bestand, lager, verfügbar, verfuegbar, vorrätig, vorraetig]
    words: [auf lager, vorrätig, vorraetig, verfügbar*, verfuegbar*, lieferbar*, bestand]
  location:
    names: [lage, ort, stadt, stadtteil, adresse]
    words: [lage, ort, stadt, stadtteil, viertel, gegend, adresse, standort, liegt]
  breakfast:
    names: [frühstück, fruehstueck]
    words: [frühstück, fruehstueck]
  pool:
    names: [schwimmbad]
    words: [pool, schwimmbad, swimmingpool]
  waterproof:
    names: [wasserdicht]
    words: [wasserdicht*, wasserfest*]
  warranty:
    names: [garantie]
    words: [garantie, gewährleistung, gewaehrleistung]
  discount:
    names: [rabatt]
    words: [rabatt, reduziert*, ermäßigung, ermaeßigung, nachlass]
  vegetarian:
    names: [vegetarisch]
    words: [vegetarisch*, veggie, fleischlos*]
  balcony:
    names: [balkon]
    words: [balkon]
  garden:
    names: [garten]
    words: [garten]
  lift:
    names: [aufzug, fahrstuhl]
    words: [aufzug, fahrstuhl, lift]
  furnished:
    names: [möbliert, moebliert]
    words: [möbliert*, moebliert*, möbel, moebel, möbeln, moebeln]
  floor:
    names: [etage, stockwerk]
    words: [etage, stock, stockwerk, og]
  direct:
    names: [direkt]
    words: [direkte, direkten, direkter, direktflug, direktverbindung, nonstop]
  refund:
    names: [stornierbar, erstattung]
    words: [stornierbar*, stornierung, storno, stornieren, erstattung, erstattbar*]
  battery:
    names: [akku, batterie]
    words: [akku, akkulaufzeit, batterie]
  online:
    names: [online]
    words: [online, remote, homeoffice]
  organic: {words: [bio, öko, biologisch*, ökologisch*]}
  spicy: {words: [scharf*, schärfe, pikant*]}
  vegan: {words: [vegan*]}
  calories:
    words: [kalorie*, kcal]
    low: [leicht, kalorienarm]
  protein: {words: [eiweiß, protein*]}
  sugar: {words: [zucker]}
  alcohol:
    words: [alkohol*, prozent]
    low: [leicht]
    high: [stark]
  outdoor: {words: [draußen, terrasse, außenbereich, biergarten]}
  aircon: {words: [klima, klimaanlage, klimatisiert*]}
  heating: {words: [heizung, beheizt*]}
  kitchen: {words: [küche, kueche]}
  bathrooms: {words: [bad, bäder*, badezimmer*]}
  view: {words: [blick, aussicht, meerblick, seeblick]}
  beach: {words: [strand*, meer]}
  centre: {words: [zentrum, innenstadt]}
  gym: {words: [fitness*, fitnessstudio]}
  sauna: {words: [sauna, wellness, spa]}
  accessible: {words: [barrierefrei*, rollstuhl*]}
  luggage: {words: [gepäck, koffer, kofferraum]}
  insurance: {words: [versichert*]}
  deductible: {words: [selbstbeteiligung, selbstbehalt]}
  coverage: {words: [deckung*, deckungssumme]}
  deposit: {words: [kaution, anzahlung]}
  interest: {words: [zins, zinsen, zinssatz, rendite]}
  cashback: {words: [bonus, prämie, cashback]}
  contract: {words: [bindung, vertragslaufzeit, mindestlaufzeit]}
  unlimited: {words: [unbegrenzt*, flatrate]}
  certificate: {words: [zertifikat, zertifiziert*]}
  trial: {words: [probestunde, probezeit, probetraining]}
  sales:
    words: [verkauft*, verkäufe]
    high: [meistverkauft*, bestseller]
  pages:
    words: [seitenzahl]
    high: [dick]
  mileage: {words: [kilometerstand, laufleistung, gelaufen, gefahren]}
  range: {words: [reichweite]}
  consumption:
    words: [verbrauch*, stromverbrauch]
    low: [sparsam]
  automatic: {words: [automatik*]}
  electric: {words: [elektrisch*]}
  wireless: {words: [kabellos*]}
  foldable: {words: [klappbar*, faltbar*]}
  suction: {words: [saugkraft, saugleistung]}
  camera: {words: [kamera, megapixel]}
  load: {words: [traglast, zuladung, belastbar*]}
  capacity: {words: [fassungsvermögen, fasst, füllmenge]}
  length: {words: [länge]}
  depth: {words: [tiefe], low: [flach, seicht], high: [tief]}
  thickness: {words: [dicke], low: [dünn], high: [dick]}
  difficulty:
    words: [schwierigkeit*, niveau]
    low: [leicht]
    high: [schwierig, schwer, anspruchsvoll]
  elevation: {words: [höhenmeter*]}
  places: {words: [restplätze, freie|freien plätze|plätzen]}
  guide: {words: [geführt*]}
  meals: {words: [mittagessen, verpflegung, abendessen]}
  installation: {words: [montage, aufbau, installation]}
  used: {words: [gebraucht*, generalüberholt*]}
  vaccinated: {words: [geimpft*]}
  neutered: {words: [kastriert*, sterilisiert*]}
  brand: {words: [hersteller]}
  material: {words: [material]}
  private: {words: [einzelunterricht, privat*]}
  flavour: {words: [geschmack]}

variants:
  automatik: [automatikgetriebe]
  lila: [lilane*, lilafarben*]
  rosa: [rosane*, rosafarben*]
  orange: [orangene*, orangefarben*]
  silber: [silbern*, silberfarben*]
  gold: [golden*, goldfarben*]
  holz: [hölzern*]
  leder: [ledern*]
rank_prefixes: {zweit: 2, dritt: 3, viert: 4}
lists:
  basket: [warenkorb, warenkorbs, korb, einkaufswagen]
  shortlist: [merkliste, merkzettel, favoriten, wunschliste, engere wahl, engere auswahl,
    engeren wahl, engeren auswahl, gemerkt*]

irregular:
  gut: [besser, beste, bessere, besten, besseren, bester, besserer, bestes, besseres, bestem]
  teuer: [teurer, teuerst*, teure*, teurst*]
  groß: [größer*, größt*, große*, größt*, groeßer*, groeßt*, große*, groeßt*]
  hoch: [hohe*, höchst*, höher*, höchst*, hohe*, hoechst*, hoeher*, hoechst*]
  nah: [näher, nächstliegend*, nähere*, nächstliegend*, naeher, naechstliegend*, naehere*,
    naechstliegend*]
  kurz: [kürzer*, kürzest*, kurze*, kürzest*, kuerzer*, kuerzest*, kurze*, kuerzest*]
  lang: [länger*, längste*, lange*, längste*, laenger*, laengste*, lange*, laengste*]
  alt: [älter, ältest*, ältere*, ältest*, alte, ältest*, alten, ältest*, aelter, aeltest*,
    aeltere*, aeltest*, alte, aeltest*, alten, aeltest*]
  stark: [stärker*, stärkst*, starke*, stärkst*, staerker*, staerkst*, starke*, staerkst*]
  weit: [weiter weg, weitest*, weiter entfernt*, weitest* entfernt*]
  jung: [jünger*, jüngst*, junge, jüngst*, juenger*, juengst*, junge, juengst*]
  schwach: [schwächer*, schwächst*, schwaecher*, schwaechst*]

comparison_endings: [e, e, ste, ste, er, er, ster, ster, es, es, stes, stes, em, em, stem, stem,
  ere, ere, este, este, eren, eren, esten, esten, erer, erer, ester, ester, eres, eres, estes,
  estes, erem, erem, estem, estem, en, en, sten, sten]

common: [ab, aber, ach, ah, aha, ahja, also, alles, bin, bist, bitte, bitteschön, bitteschoen, büdde,
  buedde, brauch, brauche, brauchen, braucht, bekomme, bekommen, bekommt, bleib, bleibe, bleiben,
  bleibt, cool, dabei, dafür, dafuer, daran, darauf, darin, drin, dran, drauf, danke, dankeschön,
  dankeschoen, dank, definitiv, denk, denke, denken, dich, dir, direkt, eben, echt, egal, eh, einfach,
  einmal, eher, erst, erstmal, etwa, etwas, euch, evtl, eventuell, find, finde, finden, findest, findet,
  fein, gar, gebe, geben, gib, gibt, geh, gehe, gehen, geht, gehts, genau, gerade, grad, gern, gerne,
  gleich, glaub, glaube, guck, gucke, gucken, gut, hab, habe, haben, habt, hast, hallo, halt, hätt,
  haett, hätte, haette, hätten, haetten, hey, hi, hm, hmm, hmmm, hört, hoert, ihre, ihren, ihrer, info,
  infos, information, informationen, interessant, irgendwie, ja, jaa, jap, jo, joa, jep, jup, jawohl,
  jetzt, kannst, könnt, koennt, könnte, koennte, könnten, koennten, könntest, koenntest, klar, klasse,
  komm, komme, kommen, kommt, kurz, lass, lasst, lassen, leider, lg, lol, haha, mach, mache, machen,
  macht, machst, mal, moin, muss, müssen, muessen, müsste, muesste, na, naja, natürlich, natuerlich,
  nett, nun, oh, ok, okay, oki, okey, prima, quasi, recht, richtig, ruhig, sag, sage, sagen, sagt,
  gesagt, schau, schaue, schauen, anschauen, ansehen, sehen, seh, sehe, sehr, servus, sicher, sogar,
  soll, sollen, sollte, sollten, solls, sowieso, spitze, super, such, tja, toll, top, total, trotzdem,
  tschüss, tschuess, tun, übrigens, uebrigens, unbedingt, uns, vergleich, vergleiche, vergleichen,
  unterschied, unterschiede, unterscheiden, unterscheidet, vielleicht, vllt, vlt, voll, wahrscheinlich,
  weiß, wissen, weiter, wirklich, wohl, wollen, willst, würd, wuerd, würde, wuerde, würden, wuerden,
  zeig, zeige, zeigen, zeigst, zeigt, ziemlich, zusammen, zwar, hin, her, hinzu, rein, enthalten,
  inbegriffen, möglich, moeglich, ehrlich, sofort, öffne, oeffne, öffnen, oeffnen, stimmt, thx, pls,
  mfg, uff, wow, oha, puh, hatten, hattest, gehabt, gab, genommen, wars, bisschen, bissl, schön, schoen,
  lieb, gemacht, los, jeweils, miteinander, sowohl, bereits, werd, werde, meinetwegen, tatsächlich,
  tatsaechlich, möglichst, moeglichst, benötige, benoetige, benötigen, benoetigen, benötigt, benoetigt,
  dr, prof, kannste, haste, willste, könnteste, koennteste, gibts, hätts, haetts, reicht, reichen,
  genügt, genuegt, lohnt, vorerst, zunächst, zunaechst, endlich, letztlich, schließlich, jedenfalls,
  ansonsten, außerdem, ebenfalls, wiederum, irgendwann, ungern, nehmen, nochma, allein, eigtl, eig,
  bzgl, wg, wegen, bezüglich, bezueglich, betreffend, laut, nämlich, naemlich, sagtest, meinst,
  empfiehlst, würdest, wuerdest, wüsste, wuesste, wisst, seid, sorry, alright, "yes", yep, nice, geil,
  mega, krass, bieten, zueinander, untereinander, denn, bedauerlicherweise, hoffentlich, offenbar,
  anscheinend, normalerweise, ehrlichgesagt, sowas, tuts, fürn, fuern, son, nem, sone, wieviel,
  brauchts, kriege, kriegt, krieg, taugt, taugen, funktioniert, eignet, geeignet, steht, stehen, sah,
  lieber, bitteee, nu, nich, gibs, dürfen]
