# Portuguese. Model-written. docs/languages.md explains each key. Every value is read as text.
# The longest phrase at a place wins, and has only the classes that list that very phrase.
# Numbers, ordinals, months, weekdays and currencies come from libraries.

adjectives_follow: true
numbers: {dúzia: 12, catorze: 14, dezasseis: 16, dezassete: 17, dezanove: 19}
multipliers: {mil: 1000, k: 1000, milhão: 1000000, milhões: 1000000}
# Alone, "segunda", "quarta" and "quinta" are rather positions.
weekdays:
- [segunda feira, de segunda, a|o de segunda, até|toda|nesta|próxima|desde segunda, segunda que vem, segunda (de manhã),
  segunda (à|de tarde|noite)]
- [terça, terça feira]
- [quarta feira, de quarta, a|o de quarta, até|toda|nesta|próxima|desde quarta, quarta que vem, quarta (de manhã),
  quarta (à|de tarde|noite)]
- [quinta feira, de quinta, a|o de quinta, até|toda|nesta|próxima|desde quinta, quinta que vem, quinta (de manhã),
  quinta (à|de tarde|noite)]
- [sexta, sexta feira, de sexta, na sexta, a|o de sexta]
- []
- []

cues:
  # What a phrase is made of.
  the: [o, a, os, as, meu, meus, minha, minhas, seu, sua, teu, tua, nosso, nossa, nossos, nossas, do,
    da, dos, das, "no", na, nos, nas, ao, aos, pro, pra, pelo, pela, esse, essa, este, esta, aquele,
    aquela, desse, dessa, deste, desta, daquele, daquela, nesse, nessa, neste, nesta, naquele, naquela,
    esse aí, esse aqui, esse ali, esse lá, esse mesmo, esse mesma, essa aí, essa aqui, essa ali,
    essa lá, essa mesmo, essa mesma, este aí, este aqui, este ali, este lá, este mesmo, este mesma,
    esta aí, esta aqui, esta ali, esta lá, esta mesmo, esta mesma, aquele aí, aquele aqui, aquele ali,
    aquele lá, aquele mesmo, aquele mesma, aquela aí, aquela aqui, aquela ali, aquela lá, aquela mesmo,
    aquela mesma, esses, essas, estes, estas, aqueles, aquelas, desses, dessas, destes, destas,
    daqueles, daquelas, nesses, nessas, nestes, nestas, naqueles, naquelas, o de, o do, o da, o que,
    o q, a de, a do, a da, a que, a q, aquele de, aquele do, aquele da, aquele que, aquele q, aquela de,
    aquela do, aquela da, aquela que, aquela q, esse de, esse do, esse da, esse que, esse q, essa de,
    essa do, essa da, essa que, essa q, no de, no do, no da, no que, no q, na de, na do, na da, na que,
    na q, do de, do do, do da, do que, do q, da de, da do, da da, da que, da q, ao de, ao do, ao da,
    ao que, ao q, pro de, pro do, pro da, pro que, pro q, os de, os do, os da, os que, os q, as de,
    as do, as da, as que, as q, aqueles de, aqueles do, aqueles da, aqueles que, aqueles q, aquelas de,
    aquelas do, aquelas da, aquelas que, aquelas q, o das, a das, no das, na das, do das, da das, que o,
    que a, que os, que as, q o, q a, q os, q as, do que o, do que a, do que os, do que as, melhor o,
    melhor a, melhor os, melhor as, "o +", "a +", o que é, o que está, o que tá, o que fica, o q é,
    o q está, o q tá, o q fica, a que é, a que está, a que tá, a que fica, a q é, a q está, a q tá,
    a q fica, sr, sra, dona, dr, dra, prof,
    o|a (orgânic*|biológic*|picante|apimentad*|vegan*|vegetarian*|impermeável|mobiliad*|automátic*|elétric*|dobrável|usad*|reembolsável|ilimitad*)]
  a: [um, uma, uns, umas, algum, alguma]
  offer: [o de, o do, o da, o que, o q, a de, a do, a da, a que, a q, aquele de, aquele do, aquele da,
    aquele que, aquele q, aquela de, aquela do, aquela da, aquela que, aquela q, esse de, esse do,
    esse da, esse que, esse q, essa de, essa do, essa da, essa que, essa q, no de, no do, no da, no que,
    no q, na de, na do, na da, na que, na q, do de, do do, do da, do que, do q, da de, da do, da da,
    da que, da q, ao de, ao do, ao da, ao que, ao q, pro de, pro do, pro da, pro que, pro q, o das,
    a das, no das, na das, do das, da das, opção, opc, oferta, resultado, pacote, proposta, sugestão,
    item, artigo, produto, modelo, versão, tipo, coisa, lugar, local, sítio, hotel, pousada,
    apartamento, apê, apto, imóvel, carro, notebook, portátil, celular, telemóvel, aparelho,
    restaurante, curso, vaga, emprego, passagem, bilhete, plano, viagem, filme, música, receita, prato,
    candidato, alternativa, serviço, conta, cartão, loja, clínica, médico, médica, doutor, doutora,
    professor, professora, moço, moça, empresa, companhia, marca, anúncio, evento, o que é, o que está,
    o que tá, o que fica, o q é, o q está, o q tá, o q fica, a que é, a que está, a que tá, a que fica,
    a q é, a q está, a q tá, a q fica, aquele, aquela,
    o|a (orgânic*|biológic*|picante|apimentad*|vegan*|vegetarian*|impermeável|mobiliad*|automátic*|elétric*|dobrável|usad*|reembolsável|ilimitad*)]
  timed: [voo, trem, comboio, ônibus, autocarro, sessão, horário, consulta, aula, turma, saída,
    passeio]
  ones: [os de, os do, os da, os que, os q, as de, as do, as da, as que, as q, aqueles de,
    aqueles do, aqueles da, aqueles que, aqueles q, aquelas de, aquelas do, aquelas da, aquelas que,
    aquelas q, opções, ofertas, resultados, pacotes, propostas, sugestões, itens, produtos, modelos,
    coisas, lugares, hotéis, planos, números, voos]
  goal: [busca, buscas, pesquisa, pesquisas, procura, pedido, critérios, filtro, filtros, plano,
    ideia, preferências, pesquisei, procurei, busquei, pedi, estava procurando, estava vendo,
    estava buscando, tava procurando, tava vendo, tava buscando, procurava]
  list: [lista, listas, listagem, resultados, leva, grupo, lote]
  page: [página, páginas, pág]
  numbered: [nº, número, números, num, nro, nr, "n°", n.º, "#", opção, opções, opc, item, itens, oferta,
    resultado, pacote, busca, letra]
  with: [com, c, "c/", que, q, onde, cujo, cuja, para, pra, "p/", por, chamado, chamada, se chama,
    perto de, perto do, perto da, que é, tem, tenha, tinha, inclui, inclua, vem com, custa, custam,
    custava, aceita, aceite, oferece, possui, sai, fica]
  verb: [tem, tenha, tinha, inclui, inclua, vem com, custa, custam, custava, aceita, aceite,
    oferece, possui, sai, fica, parece, parecia]
  of: [do, da, dos, das, "no", na, nos, nas, ao, aos, pro, pra, pelo, pela, de, d, em, entre,
    dentre, sobre]
  source: [de, do, da]
  any: [qualquer, qualquer um, qualquer uma, qualquer coisa, qq, algo, alguém, alguma coisa]

  # Joining, denying and correcting.
  and: [e, "&", "+", e também, além de, além do, além da, junto com, e depois]
  or: [ou, nem, "/", vs, versus, x, contra, comparado com, comparado ao, comparado a, comparada com,
    comparada ao, comparada a, em relação a, em relação ao, ou então, a mais que]
  than: [que o, que a, que os, que as, q o, q a, q os, q as, do que o, do que a, do que os,
    do que as]
  reason: [porque, já que]
  because: [porque, pq, pois, já que, então, se, embora, enquanto, é que]
  subject: [eu, nós também, a gente, acho que, acho q, creio que, creio q, penso que, penso q, somos,
    seremos, seríamos, somos|estamos|vamos|iremos em]
  but: [mas, porém, só que, só q, desta vez, dessa vez, mas agora]
  except: [exceto, excepto, salvo, tirando, com exceção de, com exceção do, com exceção da, a não ser,
    em vez de, em vez do, em vez da, ao invés de, ao invés do, ao invés da, no lugar de, no lugar do,
    no lugar da, mas não, que não seja, sem ser,
    menos|fora (o|a|os|as|esse|essa|esses|essas|este|esta|aquele|aquela|ele|ela)]
  deny: [não, "n", naum, nunca, jamais, também não, nada de, não quero, não queremos, não gostei,
    não gosto, não curti, não me interessa, não serve, não é, não me agrada, n quero, n queremos,
    n gostei, n gosto, n curti, n me interessa, n serve, n é, n me agrada, nenhum, nenhuma, nada,
    nenhum dos dois, nenhuma das duas]
  without: [sem, "s/", livre de, que não tem, que não tenha, zero, proíbe, recusa]
  "no": [não, "n", naum, nope, nah, melhor não]
  drop: [descarta, descarte, descarto, descartar, tira, tire, tirar, remove, remova, remover, exclui,
    exclua, excluir, elimina, elimine, eliminar, apaga, apagar, esquece, esqueça, esquecer, ignora,
    ignore, retira, retire, retirar, risca, corta, pula, dispenso, odiei, detestei, deixa pra lá,
    deixa para lá, detesta, detesto, odeia, odeio, detestam, odeiam]
  out: [tá fora, está fora, nem pensar, não rola, não dá, não obrigado, não obrigada, de jeito nenhum,
    sem chance, descartado, descartada, descartados, descartadas, é horrível, é ruim, fora do orçamento,
    tá fora do orçamento, está fora do orçamento, nem a pau, nem morto, nem morta,
    não|n consigo|posso|rola|serve|dá pra|para mim, fica|ficam de fora, tão|estão fora,
    não pq|porque|que|q]
  too: [demasiado, demasiada, demasiados, demasiadas, demais, muito caro, muito cara, é muito caro,
    é muito cara, é demasiado]
  correction: [melhor o, melhor a, melhor os, melhor as, desculpa, desculpe, perdão, foi mal, espera,
    espere, pera, peraí, pera aí, calma, não espera, quer dizer, quis dizer, queria dizer, quero dizer,
    digo, aliás, ou melhor, na verdade, na real, na vdd, pensando bem, pensando melhor, mudei de ideia,
    errei, me enganei, enganei-me, corrigindo, ops, opa, minto, afinal, "*", perai, péra, aliás não]
  aside: [ia dizer, ia falar, ia escolher, ia pegar, ia querer, ia pedir, estava pensando,
    tava pensando, pensei, tinha pensado, já sei, já vi, já tenho, já conheço, quase escolhi,
    quase peguei]
  prefer: [prefiro, preferia]
  accept: [quero, qro, kero, queremos, queria, querer, gostaria, fico com, ficar com, ficamos com,
    vou com, vamos com, vou de, vamos de, bora de, escolho, prefiro, preferia, pego, pegar, levo, levar,
    reserva, reserve, reservar, reservo, compro, comprar, compra, fecha, fecho, fechar, fechado,
    pode ser, me vê, me dá, me manda, me mostra, me fala, me conta, manda, adiciona, adicione,
    adicionar, coloca, colocar, coloque, põe, bota, acrescenta, seleciono, confirmo, contratar, agenda,
    agendar, gostei, gosto, curti, adorei, amei, me interessa, interessa, perfeito, mostra, mostre,
    detalhes, mais detalhes, mais informações, mais info, fala mais, fale mais, saber mais, conta mais,
    opto por, abre, salva, guarda, marca pra mim, marca para mim, me serve, me agrada, me atende,
    marque, marcar, marco, agende, junta, junte, acrescente, bote, ponha, mete, meta, separa, separe,
    manda ver, me inscreve, inscreva, encomendo, peço, alugo, assino, assinar, contrato, vou querer,
    fechou, vou ficar com]

  # Pointing without describing.
  it: [esse, essa, este, esta, aquele, aquela, desse, dessa, deste, desta, daquele, daquela, nesse,
    nessa, neste, nesta, naquele, naquela, esse aí, esse aqui, esse ali, esse lá, esse mesmo,
    esse mesma, essa aí, essa aqui, essa ali, essa lá, essa mesmo, essa mesma, este aí, este aqui,
    este ali, este lá, este mesmo, este mesma, esta aí, esta aqui, esta ali, esta lá, esta mesmo,
    esta mesma, aquele aí, aquele aqui, aquele ali, aquele lá, aquele mesmo, aquele mesma,
    aquela aí, aquela aqui, aquela ali, aquela lá, aquela mesmo, aquela mesma, isso, isto, aquilo,
    disso, nisso, ele, ela, dele, dela, nele, nela, lá]
  them: [esses, essas, estes, estas, aqueles, aquelas, desses, dessas, destes, destas, daqueles,
    daquelas, nesses, nessas, nestes, nestas, naqueles, naquelas, eles, elas, deles, delas, neles,
    nelas, os]
  both: [nenhum dos dois, nenhuma das duas, ambos, ambas]
  all: [nenhum, nenhuma, nada, todo, toda, todos, todas, tudo, cada, cada um, cada uma]
  rest: [outros, outras, resto, restantes, os demais, as demais, todo o resto, os que sobraram,
    as que sobraram, que|q sobraram|sobram|restam|restaram|faltam|ficaram]
  other: [outro, outra, restante, o que sobrou, o que sobra, o que falta, a que sobrou, a que sobra,
    a que falta, outros, outras, restantes]
  more: [mais opções, outras opções, outra coisa, alternativas, diferente, diferentes, parecido,
    parecida, parecidos, parecidas, semelhante, semelhantes, similar]
  back: [volta, volte, voltar, voltamos, voltando, volto, voltemos, retoma, retomar, retome,
    retorna, retornar, retorne, recupera, recuperar, de novo, dnv, novamente, outra vez, de volta,
    atrás, pra trás, para trás, me lembra, rever]
  previous: [anterior, anteriores, anteriormente, desfaz, desfazer, logo antes, de agora há pouco,
    de há pouco, agora há pouco, há pouco]
  earlier: [antes, de antes, antes das, sai antes de, sai antes das, saia antes de, saia antes das,
    chega antes de, chega antes das, chegue antes de, chegue antes das, começa antes de,
    começa antes das]
  step: [passo, passos, vezes, etapa, etapas]
  twice: [duas vezes]
  origin: [original, originais, inicial, inicialmente, início, começo, princípio, começamos]
  ever: [de todos, de todas, de tudo, no total, no geral, até agora]
  shown: [mostrou, mostraste, mostrado, mostrada, mostrados, mostradas, sugeriu, indicou,
    recomendou, ofereceu, mencionou, falou, disse, mandou, passou, vimos, vi, apareceu, listou]
  mine: [meu, meus, minha, minhas, nosso, nossa, nossos, nossas]
  next: [seguinte, seguintes, próximo, próxima, a seguir]
  above: [acima, acima de, acima do, acima da, antes de, antes do, antes da, em cima de, em cima do,
    em cima da, antes, anterior a, anterior ao]
  below: [abaixo, depois, abaixo de, abaixo do, abaixo da, depois de, depois do, depois da,
    embaixo de, embaixo do, embaixo da, debaixo de, debaixo do, debaixo da, após, logo depois do,
    logo depois da, logo abaixo do, logo abaixo da, depois das]
  beside: [ao lado de, ao lado do, ao lado da, do lado de, do lado do, do lado da]
  from_end: [de baixo pra cima, de baixo para cima, de trás pra frente, de trás para frente,
    a contar do fim, a contar do final, a contar de baixo, contando do fim, contando do final,
    contando de baixo, a partir do fim, a partir do final, a partir de baixo]
  from_start: [de cima pra baixo, de cima para baixo, a contar de cima, contando de cima,
    a partir de cima]
  through: [ao, até, "-"]
  top: [top]
  same: [mesmo, mesma, mesmos, mesmas, igual, iguais, como antes, mantém, manter, mantenha, usa]
  change: [que tal, e se, tenta, tente, tentar, muda, mude, mudar, troca, trocar, troque, aumenta,
    também, vê, agora]
  ask: ["?", qual, quais, como, quando, quem, quanto, quanta, quantos, quantas, por que, qual é,
    cadê]
  is: [são, era, eram, tá, estão, estava, será, seria, há, pode, posso, tem, eh]

  # Amounts and times.
  most: [mais, maior, maiores, máximo, máxima, "o +", "a +"]
  least: [menos, menor, menores, mínimo, mínima]
  under: [menos de, abaixo de, abaixo dos, inferior a, antes de, antes das, antes do, "<",
    sai antes de, sai antes das, saia antes de, saia antes das, chega antes de, chega antes das,
    chegue antes de, chegue antes das, começa antes de, começa antes das]
  over: [mais de, acima de, acima dos, superior a, depois de, depois das, depois do, após, ">"]
  at_most: [no máximo, até, não mais de, não mais que, máximo, máx, que não passe de, "<="]
  at_least: [pelo menos, ao menos, no mínimo, mínimo, a partir de, a partir das, ">="]
  or_less: [ou menos, no máximo, pra baixo, para baixo]
  or_more: [ou mais, pra cima, para cima, em diante, "+"]
  around: [uns, umas, cerca de, por volta de, por volta das, em torno de, em torno das,
    aproximadamente, mais ou menos, quase, e pouco, e poucos, e tal, na faixa de, "~"]
  between: [entre]
  cents: [centavo, centavos, cêntimo, cêntimos]
  per: [por, ao, "/", a, o, cada]
  gratis: [grátis, gratuito, gratuita, gratuitos, gratuitas, de graça, sem custo]
  am: [da madrugada]
  oclock: [h, hs, hrs, em ponto]
  morning: [manhã, de manhã, da manhã, pela manhã]
  afternoon: [de tarde, da tarde, à tarde, pela tarde, o da tarde, a da tarde]
  evening: [de noite, da noite, o da noite, a da noite, noturno, noturna, hoje à noite]
  noon: [meio-dia, meio dia, o|a do meio dia, o|a do meio-dia]
  midnight: [meia-noite, meia noite]
  weekend: [fim de semana, final de semana, fds]
  at_hour: [o das, a das, no das, na das, do das, da das]
  and_half: [e meia]
  and_quarter: [e um quarto]

  # After a position, these are no offer.
  idle: [andar, piso, vez, vezes, dia, noite, semana, quinzena, mês, ano, metade, nome, classe, mão,
    opinião, minuto, tentativa, pergunta, visita, pagamento, parcela, filho, filha, aniversário, língua,
    hora, parte, fila, via, troca, devolução, revisão, entrega, compra, fatura, mensalidade, prestação,
    dose, vacina, mala, bagagem, condutor, motorista, chave, trimestre, semestre, série, grau, vista,
    habilitação]

  piece: [unidade, unidades, un, und, unid, peças, garrafa, garrafas, caixas, latas, sacos, potes,
    frascos, embalagens, porções, doses, bilhetes, ingressos, entradas, passagens, exemplares, cópias,
    pares, buquês, rolos, fatias, copos]
# Phrases whose words point at nothing.
idioms: [um segundo, um segundinho, um momento, um minuto, um minutinho, um instante, em segunda mão,
  de segunda mão, segunda mão, primeiro de tudo, antes de tudo, antes de mais nada, antes de decidir,
  antes de fechar, em primeiro lugar, por último, última hora, uma última coisa, uma última pergunta,
  uma última dúvida, última coisa, última pergunta, última dúvida, mas primeiro, primeiro me diz,
  primeiro preciso, primeiro quero saber, primeiro deixa, já volto, volto já, volto depois,
  volto mais tarde, ida e volta, obrigado de novo, obrigado por tudo, obrigada de novo,
  obrigada por tudo, próxima semana, próxima mês, próxima ano, próxima vez, próximo semana, próximo mês,
  próximo ano, próximo vez, semana que vem, mês que vem, ano que vem, outro dia, por outro lado,
  outra pergunta, outra dúvida, é só isso, só isso, por isso, é tudo, tudo bem, tudo bom, tudo certo,
  de nada, mais nada, não sei, não importa, não faz mal, não tem problema, não tenho certeza,
  sem problema, sem dúvida, sem pressa, sem problemas, por que não, pois não, tanto faz, agora mesmo,
  por favor, por enquanto, por acaso, se faz favor, um pouco, bom dia, boa tarde, boa noite, até logo,
  até mais, até amanhã, com certeza, mais uma coisa, tá bom, tá bem, está bom, está bem,
  no fim das contas, no final das contas, afinal de contas, no fim, no final,
  todo|toda|todos|todas o|a|os|as dia|dias|noite|noites|semana|semanas|mês|meses|ano|anos|tempo|mundo|família|vida,
  todo mundo, tudo incluso|incluído, segundo ele|ela|vocês, quanto antes,
  meu|minha mais novo|nova|velho|velha, meu|minha filho|filha|irmão|irmã mais novo|nova|velho|velha,
  em 2|3|4|5|6|8|10|12 x, e não se fala mais nisso, melhor forma|maneira|jeito|modo|momento|época,
  outro|outra|outros|outras cor|cores|tamanho|tamanhos|sabor|sabores|medida|medidas|forma|formas|jeito,
  não é|tá|está|parece ruim|mau|má|mal, nada mal|mau, vem com tudo, inclui tudo,
  faz|fazem|fazer mais barato]

position_suffixes: [o, a, "°"]
positions:
  "1": [primeiros, primeiras, o de cima, a de cima, de cima, o do topo, a do topo, primeirinho,
    primeirinha]
  "-1": [último, última, últimos, últimas, o de baixo, a de baixo, de baixo, o do fim, o do final,
    a do fim, a do final]
  "-2": [penúltimo, penúltima]
  "-3": [antepenúltimo, antepenúltima]
  "0": [o do meio, a do meio, no do meio, na do meio, do meio]
units:
  time:
    "1": [minuto, minutos]
    "60": [hora, horas]
    "1440": [dia, dias, noite, noites, diária, diárias]
    "10080": [semana, semanas]
    "43800": [mês, meses]
    "525600": [ano, anos]
  mass:
    "1": [grama, gramas]
    "1000": [quilo, quilos]
  data:
    "1000": [giga, gigas]
    "1000000": [tera, teras]
  length:
    "1000": [metro, metros]
    "1000000": [quilômetro, quilômetros]
  volume:
    "1000": [litro, litros]
currencies:
  BRL: [reais, real, conto, contos, pila]
  EUR: [euros]
  USD: [dólar, dólares]
  GBP: [libra, libras]
variants:
  branco: [branquinho, branquinha]
  preto: [pretinho, pretinha]
  vermelho: [vermelhinho, vermelhinha]
  azul: [azulzinho, azulzinha, azuis]
  verde: [verdinho, verdinha]
  amarelo: [amarelinho, amarelinha]
  cinza: [cinzento, cinzenta, cinzinha]
  prata: [prateado, prateada]
  marrom: [marrons]
lists:
  basket: [carrinho, cesta, cesto, sacola]
  shortlist: [favoritos, salvos, guardados, lista de desejos]

measures:
  price:
    names: [preço, valor, custo, tarifa, aluguel, renda, mensalidade, orçamento, taxa]
    words: [preço, preços, valor, custo, tarifa, aluguel, renda, mensalidade, orçamento, taxa,
      quanto custa, quanto custam, quanto é, quanto fica, quanto sai, quanto tá, quanto está, custa,
      custam, cobra, dinheiro, pagar, custe, qto custa, qto é, qto fica, qto sai]
    low: [barato, barata, baratos, baratas, baratinho, baratinha, econômico, econômica, econômicos,
      econômicas, acessível, em conta, melhor preço]
    high: [caro, cara, caros, caras, salgado, salgada]
  duration:
    names: [duração, prazo, noite, dia, semana, minuto, hora, meses, página]
    words: [duração, prazo, noite, noites, dia, dias, semana, semanas, minuto, minutos, hora, horas,
      meses, página, páginas, dura, demora, tempo, quanto tempo, demoram, demore, dure]
    low: [curto, curta, curtos, curtas, rápido, rápida, rápidos, rápidas, breve, rapidinha, curtinho,
      curtinha, chega antes, chegue antes]
    high: [longo, longa, longos, longas, demorado, demorada, demorados, demoradas, lento, lenta,
      lentos, lentas]
  rating:
    names: [avaliação, nota, classificação, pontuação, estrela]
    words: [avaliação, nota, notas, classificação, pontuação, estrela, estrelas, avaliações,
      avaliado, avaliada, avaliados, avaliadas]
    low: [pior, piores, pior avaliado, pior avaliada, pior avaliados, pior avaliadas]
    high: [melhor, melhores, melhor avaliado, melhor avaliada, melhor avaliados, melhor avaliadas,
      melhor classificado, melhor classificada, melhor classificados, melhor classificadas,
      bem avaliado, bem avaliada, bem avaliados, bem avaliadas, bem classificado, bem classificada,
      bem classificados, bem classificadas, mais bem avaliado, mais bem avaliada,
      mais bem avaliados, mais bem avaliadas, mais bem classificado, mais bem classificada,
      mais bem classificados, mais bem classificadas]
  stars:
    names: [estrela, categoria]
    words: [estrela, estrelas, categoria]
    high: [luxuoso, luxuosa, luxuosos, luxuosas, chique]
  popularity:
    names: [popularidade, voto, venda]
    words: [popularidade, voto, votos, venda, vendas, avaliações]
    high: [popular, populares, vendido, vendida, vendidos, vendidas]
  weight:
    names: [peso]
    words: [peso, pesa]
    low: [leve, leves, levinho, levinha]
    high: [pesado, pesada, pesados, pesadas]
  size:
    names: [tamanho, área, metragem, tela, ecrã, capacidade, polegada]
    words: [tamanho, área, metragem, tela, ecrã, capacidade, polegada, polegadas, espaço,
      metros quadrados]
    low: [pequeno, pequena, pequenos, pequenas, compacto, compacta, compactos, compactas, menor,
      menores, pequeninho, pequeninha, pequeninhos, pequeninhas, menorzinho, menorzinha]
    high: [grande, grandes, espaçoso, espaçosa, espaçosos, espaçosas, amplo, ampla, amplos, amplas,
      maior, maiores, grandão, maiorzinho, maiorzinha]
  height:
    names: [altura]
    words: [altura]
    low: [baixo, baixa, baixos, baixas]
    high: [alto, alta, altos, altas]
  width:
    names: [largura]
    words: [largura]
    low: [estreito, estreita, estreitos, estreitas, fino, fina]
    high: [largo, larga, largos, largas]
  distance:
    names: [distância, quilometragem]
    words: [distância, quilometragem, quilômetros, rodado, rodada, km, kms]
    low: [perto, mais próximo, mais próxima, mais próximos, mais próximas, central, pertinho]
    high: [longe, distante, distantes, afastado, afastada, afastados, afastadas]
  speed:
    names: [velocidade]
    words: [velocidade, mega, megas]
    low: [lento, lenta, lentos, lentas]
    high: [rápido, rápida, rápidos, rápidas, veloz]
  power:
    names: [potência]
    words: [potência, cavalos, cv]
    low: [fraco, fraca, fracos, fracas]
    high: [potente, potentes, forte, fortes]
  noise:
    names: [ruído, barulho]
    words: [ruído, barulho]
    low: [silencioso, silenciosa, silenciosos, silenciosas, tranquilo, tranquila, tranquilos,
      tranquilas]
    high: [barulhento, barulhenta, barulhentos, barulhentas]
  age:
    names: [idade]
    words: [idade]
    low: [novo, nova, novos, novas, jovem]
    high: [velho, velha, velhos, velhas, antigo, antiga, antigos, antigas]
  year:
    names: [ano, vintage, safra]
    words: [ano, vintage, safra]
    low: [velho, velha, velhos, velhas, antigo, antiga, antigos, antigas]
    high: [novo, nova, novos, novas, recente, recentes, moderno, moderna, modernos, modernas]
  time:
    names: [horário, hora, partida, saída]
    words: [horário, hora, partida, saída, sai, parte, começa, que horas, saia, comece]
    low: [cedo, cedinho, sai antes, saia antes, começa antes, parte antes]
    high: [tarde]
  arrival:
    names: [chegada]
    words: [chegada, chega, chegue, pousa, termina]
    low: [chega antes, chegue antes, termina antes]
  salary:
    names: [salário, remuneração, ordenado]
    words: [salário, remuneração, ordenado, paga, pagam]
    high: [melhor pago, melhor paga, mais bem pago, mais bem paga]
  experience:
    names: [experiência]
    words: [experiência]
    high: [experiente, experientes]
  people:
    names: [pessoa, adulto, hóspede, passageiro]
    words: [pessoa, pessoas, adulto, adultos, hóspede, hóspedes, passageiro, passageiros, lugares,
      viajantes]
  children:
    names: [criança]
    words: [criança, crianças, filhos, miúdos]
  origin:
    names: [origem, aeroporto]
    words: [origem, aeroporto]
  memory:
    names: [memória, armazenamento]
    words: [memória, armazenamento, ram, gigas, dados]
  bedrooms:
    names: [quartos, dormitório]
    words: [quartos, dormitório, dormitórios, camas, assoalhadas, suítes]
  stops:
    names: [escala, parada, conexão, paragem]
    words: [escala, escalas, parada, paradas, conexão, paragem, conexões, paragens, baldeação]
    low: [direto, direta, diretos, diretas, directo, directa]
  colour:
    names: [cor]
    words: [cor, cores]
  wifi:
    names: [wifi]
    words: [wifi, wi-fi, internet]
  pets:
    names: [animais]
    words: [animais, pet, pets, animal, cachorro, cachorros, cão, cães, gato, gatos]
  parking:
    names: [estacionamento, garagem]
    words: [estacionamento, garagem, vaga de garagem]
  delivery:
    names: [entrega, frete, envio, portes]
    words: [entrega, frete, envio, portes]
  stock:
    names: [estoque, disponibilidade]
    words: [estoque, disponibilidade, stock, disponível, disponíveis]
  location:
    names: [localização, bairro, cidade, endereço, morada, zona]
    words: [localização, bairro, cidade, endereço, morada, zona]
  breakfast:
    names: [desjejum]
    words: [desjejum, café da manhã, pequeno-almoço, pequeno almoço, café]
  pool:
    names: [piscina]
    words: [piscina]
  waterproof:
    names: [impermeável]
    words: [impermeável, prova d'água, prova de água, resistente à água]
  warranty:
    names: [garantia]
    words: [garantia]
  discount:
    names: [desconto, promoção]
    words: [desconto, promoção, promo, em oferta]
  vegetarian:
    names: [vegetariano]
    words: [vegetariano, vegetariana, vegetarianos, vegetarianas]
  balcony:
    names: [varanda, sacada]
    words: [varanda, sacada, terraço]
  garden:
    names: [jardim, quintal]
    words: [jardim, quintal]
  lift:
    names: [elevador]
    words: [elevador]
  furnished:
    names: [mobiliado, mobilado]
    words: [mobiliado, mobilado, mobiliada, mobilada]
  floor:
    names: [andar, piso]
    words: [andar, piso]
  direct:
    names: [direto]
    words: [direto, direta, diretos, diretas, directo, directa]
  refund:
    names: [reembolso, reembolsável, cancelamento]
    words: [reembolso, reembolsável, cancelamento, devolução]
  battery:
    names: [bateria, autonomia]
    words: [bateria, autonomia]
  online:
    names: [remoto]
    words: [remoto, remota, online, a distância, ead, home office]
  organic: {words: [orgânic*, biológic*, bio]}
  spicy: {words: [picante*, apimentad*]}
  vegan: {words: [vegan*]}
  calories:
    words: [caloria*, calóric*, kcal]
    low: [leve, light]
  protein: {words: [proteína*, proteic*]}
  sugar: {words: [açúcar]}
  alcohol:
    words: [álcool, alcoólic*, graus]
    low: [fraco, fraca]
    high: [forte]
  outdoor: {words: [esplanada, ao ar livre, área externa, terraço]}
  aircon: {words: [ar condicionado, ar-condicionado]}
  heating: {words: [aquecimento, aquecid*]}
  kitchen: {words: [cozinha]}
  bathrooms: {words: [banheiro*, casa|casas de banho]}
  view: {words: [vista]}
  beach: {words: [praia]}
  centre: {words: [centro]}
  gym: {words: [academia, ginásio]}
  sauna: {words: [sauna, spa]}
  accessible: {words: [acessibilidade, cadeira de rodas, cadeirante*]}
  luggage: {words: [bagage*, mala, malas, porta-malas]}
  insurance: {words: [seguro]}
  deductible: {words: [franquia, coparticipação]}
  coverage: {words: [cobertura, cobre]}
  deposit: {words: [caução, depósito]}
  interest: {words: [juros, rendimento, rende]}
  cashback: {words: [bônus, cashback]}
  contract: {words: [fidelidade, fidelização]}
  unlimited: {words: [ilimitad*]}
  certificate: {words: [certificad*, diploma]}
  trial: {words: [experimental]}
  sales: {words: [vendas]}
  pages:
    words: [páginas]
    high: [grosso, grossa, extenso, extensa]
  mileage:
    words: [quilometragem]
    high: [rodado, rodada]
  range: {words: [autonomia, alcance]}
  consumption:
    words: [consumo, consome, gasta]
    low: [eficiente*]
  automatic: {words: [automátic*]}
  electric: {words: [elétric*]}
  wireless: {words: [sem fio]}
  foldable: {words: [dobráve*]}
  suction: {words: [sucção]}
  camera: {words: [câmera, câmara]}
  load: {words: [carga, aguenta]}
  capacity: {words: [capacidade, cabe, cabem]}
  length: {words: [comprimento]}
  depth: {words: [profundidade], low: [raso, rasa], high: [profundo, profunda]}
  thickness: {words: [espessura], low: [fino, fina], high: [grosso, grossa]}
  difficulty:
    words: [dificuldade, nível]
    low: [fácil, fáceis]
    high: [difícil, difíceis, puxad*]
  elevation: {words: [desnível, altitude]}
  places: {words: [vagas]}
  guide: {words: [guia, guiad*]}
  meals: {words: [almoço, jantar, refeiç*]}
  installation: {words: [instalação, montagem]}
  used: {words: [usad*, seminov*, recondicionad*]}
  vaccinated: {words: [vacinad*]}
  neutered: {words: [castrad*, esterilizad*]}
  brand: {words: [fabricante]}
  material: {words: [material]}
  private: {words: [privad*, privativ*, particular*]}
  flavour: {words: [sabor]}

# Words that describe nothing. The commonest words of a language count without being listed.
common: [oi, olá, obrigado, obrigada, obg, brigado, valeu, vlw, pf, pfv, pfvr, ok, okay, blz, beleza,
  sim, ss, tá, bom, boa, ótimo, ótima, legal, show, massa, fixe, bacana, certo, claro, kk, kkk, kkkk,
  rs, rsrs, haha, hum, hmm, ah, oh, eh, ué, né, aí, daí, tipo, mano, pá, bora, talvez, realmente,
  definitivamente, exatamente, apenas, bastante, tão, tanto, mt, mto, muita, pouco, agora, ali, depois,
  sempre, tb, tbm, vc, vcs, você, vocês, tu, mim, lhe, sou, somos, estou, tô, estamos, estar, seja,
  tenho, temos, tens, tinha, faz, faço, podemos, poderia, podes, consegue, possível, preciso,
  precisamos, procuro, procurar, buscar, ver, vejo, veja, olha, olhar, saber, sei, dizer, diz, diga,
  fala, falar, acho, quer, vou, vamos, ir, dá, dar, deixa, fico, fica, ficar, vem, compara, compare,
  comparar, comparação, diferença, diferenças, info, informação, informações, incluso, inclusa,
  incluído, incluída, interessante, recomenda, compensa, vale, escolher, favor, assim, melhor, mesmo,
  mesma, qto, funciona, serve, esteja, possa, vir, oq, oque, cmg, msm, entao, ent, dps, hj, pls, gente,
  cara, véi, meu, amigo, eita, nossa, uai, infelizmente, sinceramente, honestamente, obviamente,
  diretamente, simplesmente, praticamente, sff, pff, pfvor, porfavor, obgd, obgda, qdo, qnd, qnto, qt,
  qts, td, tds, tmb, nd, cm, agr, vdd, mds, slk, aff, ne, existe, existem, têm, podem, consigo,
  conseguem, dão, vão, fazem, sabe, sabem, testar, experimentar, conhecer, teria, teriam, precisa,
  funcionam, servem, cabe, rapidinho, rapidão]
