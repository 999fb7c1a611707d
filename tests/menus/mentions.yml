# Model-written and model-labelled. After `buttons`, each message under `picks` taps the title
# beside it, and none under `others` taps anything.
- language: en
  buttons: [Sol, Luna, Terra]
  picks: {"luna": Luna, "luna please": Luna, "I would like luna": Luna, "ok, luna then": Luna,
    "luna is fine": Luna, "thanks! the second one please": Luna, "luna, thanks": Luna,
    "can I get luna?": Luna, "we'll have terra": Terra, "luna for me": Luna,
    "I'd like to go with sol": Sol, "let's try terra": Terra, "hmmm lunaaa": Luna,
    "luna pleaseee": Luna, "great, I'll take luna": Luna, "the second would be great": Luna,
    "I think I'll go for the last one": Terra, "no, luna": Luna, "actually terra": Terra,
    "luna it is": Luna, "go with 2": Luna, "2 it is": Luna, "I'm going with the third": Terra,
    "the last one you showed": Terra, "second from the top": Luna, "the second on the list": Luna,
    "luna 👍": Luna, "luna works for me": Luna, "hi, 2 please": Luna, "I choose option 3": Terra,
    "make it luna": Luna, "sol, no wait, terra": Terra, "the luna one": Luna, "I said luna": Luna,
    "gimme luna": Luna, "nr 2": Luna}
  others: ["luna was great", "help, luna", "luna help", "help luna", "thanks luna",
    "thank you, Luna", "hi luna", "I'm Luna", "this is Luna", "did I order luna?", "luna was fine",
    "the second was great", "compare luna", "check luna", "luna is awesome", "I love luna",
    "luna said so", "luna came", "luna again", "luna already", "luna never", "luna?",
    "luna is available", "luna info", "good luna", "luna did", "luna has", "wow luna", "ugh luna",
    "luna 👎", "luna is better than sol", "I had luna", "we were second", "luna isn't",
    "luna doesn't work", "luna is not fine", "no luna", "not luna", "bye luna", "luna, sorry",
    "stop luna", "luna or something", "should I take luna", "will I get luna?", "my luna",
    "luna looked good", "2 hours", "at 2", "by 2", "for 2", "in 2", "2 more", "just a second",
    "first help", "the first was", "luna too", "from luna", "about luna", "luna no", "luna, no",
    "cancel luna", "luna, wait", "wait, luna?", "2 weeks", "2 of them"]
- language: de
  buttons: [Margherita, Vier Käse, Salami Spezial, Zurück]
  picks: {"margarita": Margherita, "die Margherita bitte": Margherita,
    "ich hätte gern die Vier Käse": Vier Käse, "vier kaese": Vier Käse,
    "vier kase bitte": Vier Käse, "die dritte": Salami Spezial, "Nummer 2": Vier Käse,
    "die zweite nehme ich": Vier Käse, "dann nehme ich die erste, danke": Margherita,
    "salami": Salami Spezial, "zurueck": Zurück, "kann ich die Margherita haben?": Margherita,
    "1, nein warte, 3": Salami Spezial, "ich würde gerne die erste nehmen": Margherita,
    "die erste klingt gut": Margherita, "für mich die mit Salami": Salami Spezial,
    "zwei": Vier Käse, "ich möchte die Salami Spezial bestellen": Salami Spezial,
    "nicht die erste, die zweite": Vier Käse}
  others: ["die Margherita war super", "Hilfe, Margherita", "danke Margherita",
    "ich bin Margherita", "ich hatte die zweite", "was kostet die Margherita", "keine Salami",
    "ohne Salami", "ich habe die erste bestellt", "um 2", "für 2", "eine Sekunde",
    "ich bin gleich zurück", "Geld zurück", "die Margherita kommt", "leider Margherita",
    "zwei Personen", "vergleiche die erste"]
- language: es
  buttons: [Plan Básico, Plan Familiar, Plan Premium, Hablar con un agente]
  picks: {"basico": Plan Básico, "el familiar por favor": Plan Familiar,
    "quiero el premiun": Plan Premium, "me quedo con el segundo": Plan Familiar,
    "la opción 3": Plan Premium, "el último": Hablar con un agente,
    "quiero hablar con un agente": Hablar con un agente, "vale, el primero, gracias": Plan Básico,
    "el 2 está bien": Plan Familiar, "el primero, no, perdón, el tercero": Plan Premium,
    "¿me das el familiar?": Plan Familiar, "agente": Hablar con un agente, "dos": Plan Familiar,
    "creo que el premium": Plan Premium, "voy a tomar el plan vasico": Plan Básico,
    "para mí el tercero": Plan Premium}
  others: ["el premium era genial", "ayuda, premium", "tengo el básico", "soy premium",
    "ya tengo el plan familiar", "¿cuánto cuesta el premium?", "no quiero el básico",
    "gracias agente", "un segundo", "a las 2", "somos 2", "para 2", "el plan",
    "compara el primero", "el básico no funciona", "el básico funciona"]
- language: zh
  buttons: [珍珠奶茶, 美式咖啡, 鲜榨橙汁, 人工客服]
  picks: {"珍珠奶茶": 珍珠奶茶, "我要美式咖啡": 美式咖啡, "第三个": 鲜榨橙汁, "就第二个吧": 美式咖啡, "最后一个": 人工客服, "奶茶": 珍珠奶茶,
    "来一杯橙汁，谢谢": 鲜榨橙汁, "2": 美式咖啡, "２": 美式咖啡, "二": 美式咖啡, "第一个，不对，第三个": 鲜榨橙汁, "请给我咖啡": 美式咖啡,
    "我选1": 珍珠奶茶, "珍珠奶茶就行": 珍珠奶茶, "我想要第二个": 美式咖啡, "那就美式咖啡吧": 美式咖啡, "2号": 美式咖啡, "选项3": 鲜榨橙汁}
  others: ["珍珠奶茶很好喝", "珍珠奶茶真好", "美式咖啡多少钱", "不要咖啡", "我买了咖啡", "我喝过奶茶", "谢谢人工客服", "第一次来", "等一下",
    "两个人", "有奶茶吗", "咖啡呢", "查奶茶", "两点", "我是第一个", "我已经订了第二个"]
- language: en
  buttons: [Margherita, Quattro Formaggi, Diavola, Hawaiian, Capricciosa]
  picks: {"margarita": Margherita, "margherita pls": Margherita, "the margarita": Margherita,
    "quatro formagi": Quattro Formaggi, "diavolo": Diavola, "hawaian": Hawaiian,
    "hawaii": Hawaiian, "capriciosa": Capricciosa, "caprichosa": Capricciosa,
    "a margarita please": Margherita}
  others: ["margaret", "marinara", "pepperoni", "margarita was cold", "hungarian"]
- language: en
  buttons: [Austria, Iceland, Slovakia, Maria, Subscribe, Activate card, Lock card, Enable alerts]
  picks: {}
  others: ["australia", "ireland", "slovenia", "marta", "unsubscribe", "deactivate card",
    "unlock card", "block card", "disable alerts", "reactivate card", "subscribed",
    "activated card", "locked card", "card locked", "unsubscibe"]
- language: en
  buttons: [Second class, First class, Sleeper]
  picks: {"first class": First class, "the third": Sleeper, "2": First class}
  others: ["first", "the second"]
- language: en
  buttons: ["9:00", "10:30", "14:00", "15:00"]
  picks: {"2pm": "14:00", "the second": "10:30", "the very last": "15:00"}
  others: ["2", "3", "11:00"]
- language: en
  buttons: [Room 3, Room 1, Room 2]
  picks: {"room 1": Room 1, "the second": Room 1}
  others: ["number 2", "room 4"]
- language: en
  buttons: [iPhone 14, iPhone 14 Pro, iPhone 15, Galaxy S23]
  picks: {"iphone 14": iPhone 14, "14 pro": iPhone 14 Pro, "2": iPhone 14 Pro, "galaxy": Galaxy S23}
  others: ["iphone", "iphone 2", "iphone 15 pro", "galaxy 3", "galaxy s24"]
- language: en
  buttons: [Pay $10, Pay $100, Large, Extra Large]
  picks: {"pay $100": Pay $100, "10 dollars": Pay $10, "large": Large}
  others: ["pay €100", "100 euros", "very large"]
- language: en
  buttons: [C, C++, "C#"]
  picks: {"c": C, "c++": C++, "c#": "C#", "#2": C++}
  others: []
- language: de
  buttons: [1. Hauptbahnhof, 2. Flughafen, 3. Altstadt]
  picks: {"zum Flughafen": 2. Flughafen, "2.": 2. Flughafen}
  others: ["am 2.", "nicht zum Flughafen"]
