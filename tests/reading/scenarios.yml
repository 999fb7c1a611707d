# Model-written and model-labelled. The offers are those of test_languages.py.
languages: [en, de, es, fr, it, pt, nl, ru, zh]
colours:
  en: [red, black]
  de: [rot, schwarz]
  es: [rojo, negro]
  fr: [rouge, noir]
  it: [rosso, nero]
  pt: [vermelho, preto]
  nl: [rood, zwart]
  ru: [красный, чёрный]
  zh: [红色, 黑色]
scenarios:
- meant: [Birch]
  texts: [the second one, den zweiten, el segundo, le deuxieme, il secondo, o segundo, de tweede, второй, 第二个]
- meant: [Dunmore]
  texts: [the last one, den letzten, el ultimo, le dernier, l'ultimo, o ultimo, de laatste, последний, 最后一个]
- meant: [Birch]
  texts: [the cheapest, den billigsten, el más barato, le moins cher, il meno caro, o mais barato, de goedkoopste,
    самый дешевый, 最便宜的]
- meant: [Cedar]
  texts: ["2, no sorry 3", "2, nein sorry 3", "el 2, no perdon el 3", "le 2, non pardon le 3", "il 2, anzi il 3",
    "o 2, alias o 3", "2, nee sorry 3", "2, нет, то есть 3", "第2个，不对，第3个"]
- meant: [Alder]
  texts: [the cheapest red one, den billigsten roten, el rojo mas barato, le rouge le moins cher,
    il rosso meno caro, o vermelho mais barato, de goedkoopste in rood, самый дешевый красный, 最便宜的红色的]
- meant: [Cedar]
  texts: ["the one for 1,500", "den für 1.500,00", el de 1.500, celui à 1 500, quello da 1.500, "o de 1.500,00",
    die van 1.500, за 1 500, 1500的那个]
- meant: [Birch]
  texts: [the one under 100, den unter 100, el de menos de 100, celui à moins de 100, quello sotto i 100,
    o de menos de 100, die onder de 100, который дешевле 100, 100以下的]
- meant: [Dunmore]
  texts: [the 2pm one, den um 14 Uhr, el de las 2 de la tarde, celui de 14h, quello delle 14, o das 14h,
    die van 14 uur, который в 14:00, 下午两点的]
- meant: [Birch, Cedar, Dunmore]
  texts: [not the first, nicht den ersten, el primero no, pas le premier, non il primo, o primeiro nao,
    niet de eerste, не первый, 不要第一个]
- meant: [Alder, Cedar]
  act: request_compare
  texts: [compare the first and the third, vergleich den ersten und den dritten, compara el primero y el tercero,
    compare le premier et le troisième, confronta il primo e il terzo, compara o primeiro e o terceiro,
    vergelijk de eerste en de derde, сравни первый и третий, 比较第一个和第三个]
- meant: [Alder, Birch]
  act: select_frames
  texts: [the first two, die ersten beiden, los dos primeros, les deux premiers, i primi due, os dois primeiros,
    de eerste twee, первые два, 前两个]
- meant: []
  act: thankyou
  texts: [one second, eine Sekunde, un segundo, une seconde, un secondo, um segundo, een seconde, секунду, 等一下]
- meant: [Cedar]
  texts: [the one with the fewest calories, den mit den wenigsten Kalorien, el que menos calorías tiene,
    le moins calorique, quello con meno calorie, o menos calórico, die met de minste calorieën,
    наименее калорийный, 热量最少的]
- meant: [Birch]
  texts: [the one without wifi, den ohne WLAN, el que no tiene wifi, celui sans wifi, quello senza wifi,
    o sem wifi, die zonder wifi, тот без вайфая, 没wifi的那个]
- meant: [Alder]
  texts: [the second cheapest, den zweitbilligsten, el segundo más barato, le deuxième moins cher,
    il secondo meno caro, o segundo mais barato, de op een na goedkoopste, второй по дешевизне, 第二便宜的]
- meant: [Cedar, Dunmore]
  act: select_frames
  texts: [the last two, die letzten beiden mal, los dos últimos, les deux derniers, gli ultimi due,
    os dois últimos, de laatste twee, последние два, 后两个]
- meant: [Alder, Cedar]
  act: select_frames
  texts: [1 and 3, 1 und 3, el 1 y el 3, le 1 et le 3, l'1 e il 3, o 1 e o 3, 1 en 3, 1 и 3, 1和3]
- meant: [Birch]
  act: select_frames
  texts: [3 of the second, 3 Stück vom zweiten, 3 unidades del segundo, 3 exemplaires du deuxième,
    3 pezzi del secondo, 3 unidades do segundo, 3 stuks van de tweede, второго 3 штуки, 第二个来3件]
