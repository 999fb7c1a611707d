# Model-written and model-labelled.
config:
  language: pt
  slots: [genero, plataforma, destino, peso, produto, orcamento]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'Jogo pro fim de semana'
  tags: [games]
  steps:
  - {user: 'eae tem algum [rpg]{"entity": "genero", "value": "RPG"} bom em promo', intent: find, label: rpg}
  - {user: 'pra [ps5]{"entity": "plataforma", "value": "PS5"}', intent: find, event: same, active: rpg}
  - {offers: {
      cinz: {product_id: "UP4410-0091", name: "Reino das Cinzas: Edição Definitiva", price: "R$ 149,90", discount_pct: 50, size_gb: 92, user_score: 4.8, features: ["dublado", "mundo aberto"]},
      sert: {product_id: "UP7723-0014", name: "Lendas do Sertão", price: "R$ 39,99", discount_pct: 20, size_gb: 6, user_score: 4.5, features: ["dublado", "cooperativo local"]},
      neon: {product_id: "UP1902-0337", name: "Crônicas de Neon II", price: "R$ 249,50", discount_pct: 15, size_gb: 71, user_score: 4.2, features: ["legendado", "combate por turnos"]},
      abis: {product_id: "UP3058-0120", name: "O Chamado do Abismo", price: "R$ 79,90", discount_pct: 75, size_gb: 38, user_score: 3.9, features: ["legendado", "multijogador online"]}}}
  - {user: 'esse de 75% off ta barato assim pq, eh bugado?', intent: question, event: switched, active: abis}
  - {user: 'por turno nem a pau', intent: refuse, event: referenced, active: abis, referenced: [neon]}
  - {user: 'vou no dublado', intent: choose, event: ambiguous, active: abis, referenced: [cinz, sert]}
  - {user: 'o dublado q ocupa menos espaço', intent: choose, event: switched, active: sert}
  - {user: 'da pra jogar sem net?', intent: question, event: same, active: sert}
  - {user: 'meu salario so cai no quinto dia util kkkk', intent: smalltalk, event: same, active: sert}
  - {user: 'qual tem mais hrs de jogo o primeiro ou o ultimo', intent: weigh_up, event: referenced, active: sert, referenced: [cinz, abis]}
  - {user: 'ah qr saber, manda o de maior nota', intent: choose, event: switched, active: cinz}
  - {user: 'e de [corrida](genero) tem oq', intent: find, label: corr, event: created, active: corr}
  - {offers: {
      kart: {product_id: "UP5100-0042", name: "Capivara Kart Turbo", price: "R$ 59,90", discount_pct: 40, size_gb: 9, user_score: 4.6, features: ["tela dividida"]},
      rali: {product_id: "UP6281-0205", name: "Rali Extremo: Rota dos Andes", price: "R$ 199,00", discount_pct: 30, size_gb: 64, user_score: 4.3, features: ["suporte a volante"]}}}
  - {user: 'o de 199 conto roda a 60fps?', intent: question, event: switched, active: rali}
  - {user: 'hmm nao, o outro', intent: choose, event: switched, active: kart}
  - {user: 'perai 1 min o ifood chegou', intent: smalltalk, event: same, active: kart}
  - {user: 'volta la nos [rpgs]{"entity": "genero", "value": "RPG"} pfv', intent: resume, event: switched, active: rpg}
  - {user: 'o quarto, ops o segundo', intent: choose, event: switched, active: sert}
  - {user: 'fecha o do sertao e o da capivara juntos', intent: add, event: referenced, active: sert, referenced: [sert, kart]}
  - {user: 'vlw mano nota 10', intent: smalltalk, event: same, active: sert}
- name: 'Frete da lojinha'
  tags: [shipping]
  steps:
  - {user: 'bom dia qnt fica o frete de [2kg]{"entity": "peso", "value": "2 kg"} pra [recife]{"entity": "destino", "value": "Recife"}', intent: find, label: rec}
  - {offers: {
      pac: {id: 1, company: "Correios", service: "PAC", price: "38.70", delivery_days: 9, cutoff: "17:00", dropoff: "agência"},
      sedex: {id: 2, company: "Correios", service: "SEDEX", price: "92.40", delivery_days: 3, cutoff: "16:00", dropoff: "agência"},
      jad: {id: 13, company: "Jadlog", service: "Rodoviário Econômico", price: "34.15", delivery_days: 11, cutoff: "15:00", dropoff: "ponto parceiro"},
      azul: {id: 15, company: "Azul Cargo", service: "Amanhã Aéreo", price: "128.00", delivery_days: 1, cutoff: "11:30", dropoff: "balcão do aeroporto"},
      log: {id: 31, company: "Loggi", service: "Coleta Expressa", price: "47.90", delivery_days: 6, cutoff: "13:00", dropoff: "coleta no endereço"}}}
  - {user: 'pode ser pelos correios msm', intent: choose, event: ambiguous, active: rec, referenced: [pac, sedex]}
  - {user: 'o mais em conta dos correios', intent: choose, event: switched, active: pac}
  - {user: 'esse de 47,90 eles vem buscar aqui ne?', intent: question, event: switched, active: log}
  - {user: 'eh minha segunda venda so, to perdidinha rs', intent: smalltalk, event: same, active: log}
  - {user: 'tira jadlog e azul, fica tudo longe p mim', intent: refuse, event: referenced, active: log, referenced: [jad, azul]}
  - {user: 'dos q sobraram o mais rapido', intent: choose, event: switched, active: sedex}
  - {user: 'tem seguro?', intent: question, event: same, active: sedex}
  - {user: 'compensa o sedex em vez da loggi?', intent: weigh_up, event: referenced, active: sedex, referenced: [sedex, log]}
  - {user: 'tenho outro pacote igual so q pra [poa]{"entity": "destino", "value": "Porto Alegre"}', intent: find, label: poa, event: created, active: poa}
  - {offers: {
      bus: {id: 22, company: "Buslog", service: "Encomenda de Ônibus", price: "29.50", delivery_days: 4, cutoff: "19:00", dropoff: "rodoviária"},
      lat: {id: 12, company: "LATAM Cargo", service: "Éfácil", price: "74.30", delivery_days: 2, cutoff: "12:00", dropoff: "balcão do aeroporto"},
      tot: {id: 27, company: "Total Express", service: "Padrão", price: "36.80", delivery_days: 5, cutoff: "14:30", dropoff: "ponto parceiro"}}}
  - {user: 'o q da pra postar ate as 7 da noite', intent: choose, event: switched, active: bus}
  - {user: 'e o de 5 dias tem rastreio', intent: question, event: switched, active: tot}
  - {user: 'ah nao, quero o da fedex', intent: choose, event: ambiguous, active: tot}
  - {user: 'dps vejo isso, me mostra dnv o de [recife]{"entity": "destino", "value": "Recife"}', intent: resume, event: switched, active: rec}
  - {user: 'vai o de coleta q ai nem saio de casa', intent: choose, event: switched, active: log}
  - {user: 'isso, pd gerar', intent: agree, event: same, active: log}
  - {user: 'obg!! ate segunda', intent: smalltalk, event: same, active: log}
- name: 'Perfume e creme'
  tags: [beauty]
  steps:
  - {user: 'boas, ando a procura de um [perfume](produto) ate [100€]{"entity": "orcamento", "value": "100"}', intent: find, label: perf}
  - {offers: {
      figo: {ean: "5601240018823", name: "Figueira Brava Eau de Parfum", brand: "Casa do Sal", notes: ["figo", "cedro"], volume_ml: 50, price: 64.5},
      laran: {ean: "5601240020147", name: "Água de Colónia Flor de Laranjeira", brand: "Botica Lusa", notes: ["néroli", "limão"], volume_ml: 200, price: 27.9},
      noite: {ean: "5609981003356", name: "Noite em Sintra Intenso", brand: "Maré Alta", notes: ["baunilha", "âmbar"], volume_ml: 75, price: 89}}}
  - {user: 'o de baunilha nao, enjoa me logo', intent: refuse, event: referenced, active: perf, referenced: [noite]}
  - {user: 'ha mais?', intent: others, event: same, active: perf}
  - {offers: {
      came: {ean: "5603370041102", name: "Camélia do Norte Eau de Toilette", brand: "Douro Velho", notes: ["camélia", "chá verde"], volume_ml: 100, price: 52},
      bris: {ean: "5603370041775", name: "Brisa dos Açores", brand: "Ilhéu", notes: ["sal marinho", "ananás"], volume_ml: 30, price: 34.99},
      alfa: {ean: "5607712090038", name: "Alfazema da Serra Extrato", brand: "Herdade Nova", notes: ["alfazema", "almíscar"], volume_ml: 60, price: 96}}}
  - {user: 'o do meio aguenta o dia td?', intent: question, event: switched, active: bris}
  - {user: '30ml e mt pouco, antes o de 100', intent: choose, event: switched, active: came}
  - {user: 'ja e o terceiro q compro este ano, q vergonha', intent: smalltalk, event: same, active: came}
  - {user: 'qual e mais fresco, o camelia ou aquele de figo de ha bocado', intent: weigh_up, event: referenced, active: came, referenced: [figo, came]}
  - {user: 'o de 96 euros traz amostras?', intent: question, event: switched, active: alfa}
  - {user: 'ja agora preciso tb de [creme de rosto](produto)', intent: find, label: creme, event: created, active: creme}
  - {offers: {
      dia: {ean: "5605500712204", name: "Creme de Dia Hidratante FPS 30", brand: "Termas da Beira", skin: "pele seca", volume_ml: 50, price: 18.75},
      gel: {ean: "5605500712891", name: "Gel-Creme Matificante com Niacinamida", brand: "Pura Derme", skin: "pele oleosa", volume_ml: 40, price: 14.2},
      reti: {ean: "5605500713430", name: "Creme Reparador com Retinol", brand: "Oliva Lab", skin: "pele seca", volume_ml: 50, price: 41}}}
  - {user: 'o de pele seca mas sem ser o do retinol', intent: choose, event: switched, active: dia}
  - {user: 'e testado em animais?', intent: question, event: same, active: dia}
  - {user: 'os outros dois podes esquecer', intent: refuse, event: referenced, active: dia, referenced: [gel, reti]}
  - {user: 'e voltando atras, afinal quero a agua de colonia', intent: choose, event: switched, active: laran}
  - {user: 'ya essa msm', intent: agree, event: same, active: laran}
  - {user: 'obrigada, 5 estrelas', intent: smalltalk, event: same, active: laran}
