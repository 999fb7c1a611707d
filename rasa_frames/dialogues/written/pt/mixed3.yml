# Model-written and model-labelled.
config:
  language: pt
  slots: [destination, category, product, city, instrument, subject]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: passagem de ônibus
  steps:
  - {user: 'oi queria passagem pra [Curitiba](destination) sexta', intent: search, label: curitiba}
  - offers:
      cometa: {name: Cometa, seat: convencional, departure: "07:00", price: 89}
      penha: {name: Penha, seat: executivo, departure: "13:30", price: 119}
      cata: {name: Catarinense, seat: semileito, departure: "18:45", price: 145}
      garcia: {name: Garcia, seat: leito cama, departure: "23:50", price: 239}
  - {user: 'o das 23:50 chega que horas?', intent: ask, event: switched, active: garcia}
  - {user: 'dão cobertor?', intent: ask, event: same, active: garcia}
  - {user: 'o executivo tem tomada', intent: ask, event: switched, active: penha}
  - {user: '7 da manhã não rola pra mim', intent: reject, event: referenced, referenced: [cometa]}
  - {user: 'o terceiro para muito no caminho?', intent: ask, event: switched, active: cata}
  - {user: 'qual demora menos, penha ou catarinense', intent: compare, event: referenced, referenced: [penha, cata]}
  - {user: 'e pra [Joinville](destination) tem?', intent: search, event: created, label: joinville}
  - offers:
      itape: {name: Itapemirim, seat: executivo, departure: "10:20", price: 132}
      brasil: {name: Brasil Sul, seat: leito, departure: "22:10", price: 265}
  - {user: 'o de 132 sai de qual rodoviária', intent: ask, event: switched, active: itape}
  - {user: 'ainda tem janela no segundo?', intent: ask, event: switched, active: brasil}
  - {user: 'ah não, esse tá caro demais', intent: reject, event: referenced, referenced: [brasil]}
  - {user: 'volta pra [Curitiba](destination) pfv', intent: go_back, event: switched, active: curitiba}
  - {user: 'no da catarinense posso levar duas malas', intent: ask, event: switched, active: cata}
  - {user: 'dá pra remarcar depois?', intent: ask, event: same, active: cata}
  - {user: 'fecha o da garcia então', intent: select, event: switched, active: garcia}
- name: pizza de domingo
  steps:
  - {user: 'boa noite, quais pizzas [salgadas](category) vcs tem hj', intent: search, label: salgada}
  - offers:
      calabresa: {name: Calabresa, price: 42, topping: calabresa e cebola}
      frango: {name: Frango com Catupiry, price: 51, topping: frango desfiado e requeijão}
      portuguesa: {name: Portuguesa, price: 54, topping: presunto e ovo}
      camarao: {name: Camarão Especial, price: 79, topping: camarão e alho}
  - {user: 'a de frango é com catupiry de verdade?', intent: ask, event: switched, active: frango}
  - {user: 'vai ervilha na portuguesa?', intent: ask, event: switched, active: portuguesa}
  - {user: 'dá pra tirar?', intent: ask, event: same, active: portuguesa}
  - {user: 'camarão nem pensar, sou alérgico', intent: reject, event: referenced, referenced: [camarao]}
  - {user: 'a mais barata vem com queijo?', intent: ask, event: switched, active: calabresa}
  - {user: 'tem mais sabor?', intent: more}
  - offers:
      queijos: {name: Quatro Queijos, price: 56, topping: gorgonzola e provolone}
      baiana: {name: Baiana, price: 47, topping: linguiça moída e pimenta}
      horta: {name: Da Horta, price: 49, topping: abobrinha e berinjela}
  - {user: 'a segunda é mto ardida?', intent: ask, event: switched, active: baiana}
  - {user: 'vish então essa não, as crianças não comem', intent: reject, event: referenced, referenced: [baiana]}
  - {user: 'a de abobrinha é vegana?', intent: ask, event: switched, active: horta}
  - {user: 'qual é mais leve, a da horta ou a de quatro queijos', intent: compare, event: referenced, referenced: [queijos, horta]}
  - {user: 'essa de 56 tem quantos pedaços', intent: ask, event: switched, active: queijos}
  - {user: 'e com borda fica quanto', intent: ask, event: same, active: queijos}
  - {user: 'voltando na de frango', intent: go_back, event: switched, active: frango}
  - {user: 'manda uma de frango e uma calabresa', intent: add, event: referenced, referenced: [frango, calabresa]}
- name: cartão de crédito
  steps:
  - {user: 'quero fazer um [cartão de crédito](product)', intent: search, label: cartao}
  - offers:
      zero: {name: Zero, annual_fee: 0, benefit: nenhum, min_income: 1500}
      gold: {name: Gold Mais, annual_fee: 240, benefit: cashback, min_income: 3000}
      plat: {name: Platinum Viagem, annual_fee: 540, benefit: milhas, min_income: 6000}
      black: {name: Black Infinite, annual_fee: 1200, benefit: sala VIP, min_income: 15000}
  - {user: 'o sem anuidade começa com quanto de limite', intent: ask, event: switched, active: zero}
  - {user: 'qts por cento volta no de cashback?', intent: ask, event: switched, active: gold}
  - {user: 'cai direto na fatura?', intent: ask, event: same, active: gold}
  - {user: 'o black não é pro meu bolso kkkk', intent: reject, event: referenced, referenced: [black]}
  - {user: 'as milhas do platinum expiram?', intent: ask, event: switched, active: plat}
  - {user: 'gastando 3 mil por mês compensa mais o gold ou o platinum', intent: compare, event: referenced, referenced: [gold, plat]}
  - {user: 'o primeiro funciona no exterior?', intent: ask, event: switched, active: zero}
  - {user: 'pode tirar esse, quero algum benefício', intent: reject, event: referenced, referenced: [zero]}
  - {user: 'tem como isentar a anuidade de 540?', intent: ask, event: switched, active: plat}
  - {user: 'e adicional paga?', intent: ask, event: same, active: plat}
  - {user: 'deixa eu ver o gold de novo', intent: go_back, event: switched, active: gold}
  - {user: 'o de viagem dá seguro tb?', intent: ask, event: switched, active: plat}
  - {user: 'vou de gold mesmo', intent: select, event: switched, active: gold}
- name: ar-condicionado do quarto
  steps:
  - {user: 'preciso de um [ar condicionado](product) pro quarto, tô derretendo', intent: search, label: ar}
  - offers:
      lg: {name: LG Dual Inverter, btu: 9000, price: 2299, type: split}
      consul: {name: Consul Compacto, btu: 7500, price: 1390, type: janela}
      midea: {name: Midea Xtreme, btu: 12000, price: 2590, type: split}
      philco: {name: Philco Move, btu: 11000, price: 2050, type: portátil}
      daikin: {name: Daikin EcoSwing, btu: 18000, price: 4480, type: split}
  - {user: 'o portátil faz mto barulho?', intent: ask, event: switched, active: philco}
  - {user: 'o de 12 mil btus é 220?', intent: ask, event: switched, active: midea}
  - {user: 'esquenta tbm ou só gela', intent: ask, event: same, active: midea}
  - {user: 'de janela o condomínio não deixa', intent: reject, event: referenced, referenced: [consul]}
  - {user: 'quanto o lg gasta de luz por mês mais ou menos', intent: ask, event: switched, active: lg}
  - {user: 'o mais potente serve pra quantos metros', intent: ask, event: switched, active: daikin}
  - {user: 'exagero pro meu quarto, esquece ele', intent: reject, event: referenced, referenced: [daikin]}
  - {user: 'me compara o 1 com o 3', intent: compare, event: referenced, referenced: [lg, midea]}
  - {user: 'o philco precisa de mangueira pra fora?', intent: ask, event: switched, active: philco}
  - {user: 'não curti não', intent: reject, event: referenced, referenced: [philco]}
  - {user: 'bora voltar pro lg', intent: go_back, event: switched, active: lg}
  - {user: 'já vem com instalação?', intent: ask, event: same, active: lg}
  - {user: 'o de 2590 tem desconto no pix', intent: ask, event: switched, active: midea}
  - {user: 'fechou, quero esse', intent: select, event: same, active: midea}
- name: passeios nas férias
  steps:
  - {user: 'quais passeios tem saindo de [Natal](city)?', intent: search, label: natal}
  - offers:
      buggy: {name: Buggy em Genipabu, price: 180, hours: 7}
      mergulho: {name: Mergulho em Maracajaú, price: 230, hours: 8}
      pipa: {name: Bate-volta Pipa, price: 90, hours: 11}
      city: {name: City Tour Histórico, price: 60, hours: 4}
  - {user: 'precisa saber nadar pro mergulho?', intent: ask, event: switched, active: mergulho}
  - {user: 'criança de 5 anos pode ir no buggy', intent: ask, event: switched, active: buggy}
  - {user: 'busca no hotel?', intent: ask, event: same, active: buggy}
  - {user: 'city tour eu dispenso', intent: reject, event: referenced, referenced: [city]}
  - {user: 'o mais demorado inclui almoço?', intent: ask, event: switched, active: pipa}
  - {user: 'depois vamos pra [João Pessoa](city), o que tem lá', intent: search, event: created, label: jampa}
  - offers:
      seixas: {name: Piscinas do Seixas, price: 85, hours: 3}
      jacare: {name: Pôr do Sol no Jacaré, price: 70, hours: 2}
      coqueirinho: {name: Quadriciclo em Coqueirinho, price: 210, hours: 5}
  - {user: 'o do por do sol sai que horas', intent: ask, event: switched, active: jacare}
  - {user: 'o primeiro depende da maré?', intent: ask, event: switched, active: seixas}
  - {user: 'e se chover devolvem o dinheiro?', intent: ask, event: same, active: seixas}
  - {user: 'tenho medo de quadriciclo, tô fora', intent: reject, event: referenced, referenced: [coqueirinho]}
  - {user: 'onde vê mais peixe, seixas ou maracajaú?', intent: compare, event: referenced, referenced: [seixas, mergulho]}
  - {user: 'me mostra de novo os de [Natal](city)', intent: go_back, event: switched, active: natal}
  - {user: 'no de pipa dá pra ver golfinho?', intent: ask, event: switched, active: pipa}
  - {user: 'reserva o buggy pra gente', intent: select, event: switched, active: buggy}
- name: primeiro violão
  steps:
  - {user: 'e aí, tô começando a tocar e queria um [violão](instrument)', intent: search, label: violao}
  - offers:
      giannini: {name: Giannini Start, strings: nylon, price: 399, colour: natural}
      tagima: {name: Tagima Dallas, strings: aço, price: 890, colour: preto}
      yamaha: {name: Yamaha C40, strings: nylon, price: 980, colour: mel}
      takamine: {name: Takamine GD11, strings: aço, price: 1990, colour: mogno}
  - {user: 'o c40 já vem regulado?', intent: ask, event: switched, active: yamaha}
  - {user: 'o preto liga na caixa?', intent: ask, event: switched, active: tagima}
  - {user: 'tem pra canhoto?', intent: ask, event: same, active: tagima}
  - {user: 'o mais em conta desafina muito?', intent: ask, event: switched, active: giannini}
  - {user: 'qual a diferença dos dois de nylon', intent: compare, event: referenced, referenced: [giannini, yamaha]}
  - {user: 'quase 2 mil não dá mano, sem chance', intent: reject, event: referenced, referenced: [takamine]}
  - {user: 'o número 2 vem com capa', intent: ask, event: switched, active: tagima}
  - {user: 'pensando bem deixa o tagima pra lá', intent: reject, event: referenced, referenced: [tagima]}
  - {user: 'volta naquele yamaha', intent: go_back, event: switched, active: yamaha}
  - {user: 'parcela em quantas x', intent: ask, event: same, active: yamaha}
  - {user: 'qnt fica o frete do de 399', intent: ask, event: switched, active: giannini}
  - {user: 'li umas avaliações ruins dele, desisti', intent: reject, event: referenced, referenced: [giannini]}
  - {user: 'vou levar o yamaha', intent: select, event: switched, active: yamaha}
- name: explicações de matemática
  steps:
  - {user: 'Boa tarde, procuro explicações de [Matemática](subject) para o meu filho', intent: search, label: mat}
  - offers:
      rita: {name: Rita Carvalho, price: 20, format: online, years: 5}
      nuno: {name: Nuno Teixeira, price: 28, format: ao domicílio, years: 12}
      centro: {name: Centro Saber Mais, price: 12, format: em grupo, years: 8}
      graca: {name: Graça Antunes, price: 35, format: em casa da explicadora, years: 30}
  - {user: 'A que tem mais experiência prepara para o exame nacional?', intent: ask, event: switched, active: graca}
  - {user: 'Em que zona mora?', intent: ask, event: same, active: graca}
  - {user: 'Quantos alunos há por turma no centro?', intent: ask, event: switched, active: centro}
  - {user: 'Em grupo não vale a pena, ele distrai-se logo', intent: reject, event: referenced, referenced: [centro]}
  - {user: 'O que vem ao domicílio cobra a deslocação?', intent: ask, event: switched, active: nuno}
  - {user: 'A primeira tem vaga às quartas?', intent: ask, event: switched, active: rita}
  - {user: 'Quem tem melhores avaliações, a Rita ou o Nuno?', intent: compare, event: referenced, referenced: [rita, nuno]}
  - {user: 'Os 35 euros da D. Graça são por hora?', intent: ask, event: switched, active: graca}
  - {user: 'Falei agora com ele e online não quer', intent: reject, event: referenced, referenced: [rita]}
  - {user: 'Voltemos ao Nuno, se faz favor', intent: go_back, event: switched, active: nuno}
  - {user: 'Passa recibo?', intent: ask, event: same, active: nuno}
  - {user: 'E a última, faz aula experimental?', intent: ask, event: switched, active: graca}
  - {user: 'Ficamos com o professor Teixeira, obrigada', intent: select, event: switched, active: nuno}
