# Model-written and model-labelled.
config:
  language: pt
  slots: [city, product, role, service, course]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: tênis de corrida
  steps:
  - {user: 'oi to procurando [tenis de corrida](product)', intent: search, label: tenis}
  - offers:
      corre: {name: Olympikus Corre 4, price: 499.9, color: laranja, weight_g: 215, rating: 4.8}
      wave: {name: Mizuno Wave Rider, price: 899.9, color: preto, weight_g: 280, rating: 4.6}
      nimbus: {name: Asics Nimbus, price: 1199.9, color: azul, weight_g: 305, rating: 4.7}
      fila: {name: Fila Racer, price: 349.9, color: preto, weight_g: 240, rating: 4.2}
  - {user: 'quero o preto', intent: select, event: ambiguous}
  - {user: 'o mizuno', intent: select, event: switched, active: wave}
  - {user: 'a primeira troca eh gratis?', intent: ask, event: same, active: wave}
  - {user: 'e o de R$ 499,90 tem no 41?', intent: ask, event: switched, active: corre}
  - {user: 'o mais caro nem pensar kkkk', intent: reject, event: referenced, referenced: [nimbus]}
  - {user: 'qual a diferença dos dois pretos', intent: compare, event: referenced, referenced: [wave, fila]}
  - {user: 'vcs tem [meia](product) tb?', intent: search, event: created, label: meia}
  - offers:
      kit: {name: Kit Cano Curto, price: 39.9, color: branco, pairs: 3}
      comp: {name: Meia de Compressão, price: 79.9, color: cinza, pairs: 1}
  - {user: 'deixa pra la, volta pros [tenis de corrida](product)', intent: go_back, event: switched, active: tenis}
  - {user: 'vou levar o mais leve msm', intent: select, event: switched, active: corre}
- name: vagas de emprego
  steps:
  - {user: 'bom dia tem vaga de [auxiliar administrativo](role)?', intent: search, label: auxiliar}
  - offers:
      horizonte: {name: Construtora Horizonte, salary: 2400, work_mode: presencial, location: Osasco, contract: CLT}
      pagali: {name: PagAli, salary: 3100, work_mode: remoto, location: São Paulo, contract: PJ}
      vida: {name: Clínica Vida, salary: 2150, work_mode: híbrido, location: Guarulhos, contract: CLT}
  - {user: 'a q paga mais pede ingles?', intent: ask, event: switched, active: pagali}
  - {user: 'so tenho o segundo grau completo, serve?', intent: ask, event: same, active: pagali}
  - {user: 'a de osasco n da, mto longe', intent: reject, event: referenced, referenced: [horizonte]}
  - {user: 'e a hibrida sao qts dias no escritorio', intent: ask, event: switched, active: vida}
  - {user: 'tem mais vagas?', intent: more, event: same, active: vida}
  - offers:
      rota: {name: Rota Sul Transportes, salary: 2700, work_mode: presencial, location: Barueri, contract: CLT}
      saber: {name: Colégio Saber, salary: 1900, work_mode: presencial, location: Santo André, contract: temporário}
  - {user: 'queria saber se a primeira dessas tem vale refeição', intent: ask, event: switched, active: rota}
  - {user: 'compara a da clinica com a do colegio pfv', intent: compare, event: referenced, referenced: [vida, saber]}
  - {user: 'olha conversei aqui com meu marido e com bebe pequeno nao compensa sair de casa, entao me candidata na remota', intent: select, event: switched, active: pagali}
  - {user: 'obg, vc salvou minha vida', intent: chat, event: same, active: pagali}
- name: passeios em Portugal
  steps:
  - {user: 'Boa tarde, que passeios têm em [Lagos](city)?', intent: search, label: lagos}
  - offers:
      grutas: {name: Grutas de Caiaque, price: 35, duration_h: 2.5, start: "09:30", description: "Com guia e colete"}
      golfinhos: {name: Rota dos Golfinhos, price: 42.5, duration_h: 1.5, start: "11:00", description: "Em lancha, com bióloga a bordo"}
      sol: {name: Veleiro ao Pôr do Sol, price: 60, duration_h: 3, start: "18:30", description: "Inclui espumante"}
      jipe: {name: Serra de Jipe, price: 78, duration_h: 7, start: "08:30", description: "Almoço incluído"}
  - {user: 'o dos golfinhos dá para miúdos de 3 anos?', intent: ask, event: switched, active: golfinhos}
  - {user: 'o mais demorado não, eles não aguentam', intent: reject, event: referenced, referenced: [jipe]}
  - {user: 'e o das 18h30 parte de onde?', intent: ask, event: switched, active: sol}
  - {user: 'já agora, e em [Tavira](city)?', intent: search, event: created, label: tavira}
  - offers:
      ria: {name: Ria de Barco Solar, price: 28, duration_h: 2, start: "10:00", description: "Observação de aves"}
      salinas: {name: Visita às Salinas, price: 12, duration_h: 1, start: "16:00", description: "Percurso a pé"}
  - {user: 'qual dos dois é melhor c/ crianças?', intent: compare, event: referenced, referenced: [ria, salinas]}
  - {user: 'afinal prefiro [Lagos](city), mostre outra vez', intent: go_back, event: switched, active: lagos}
  - {user: 'marque o de 42,50€ sff', intent: select, event: switched, active: golfinhos}
  - {user: 'fixe, oxalá esteja sol', intent: chat, event: same, active: golfinhos}
- name: pet shop
  steps:
  - {user: 'preciso de [ração pra gato](product)', intent: search, label: racao}
  - offers:
      miau: {name: Miau Premium, flavor: salmão, weight_kg: 3, price: 89.9, life_stage: adultos}
      bigode: {name: Bigodinho, flavor: frango, weight_kg: 1, price: 27.5, life_stage: filhotes}
      felis: {name: Felis Natural, flavor: peru, weight_kg: 7.5, price: 215, life_stage: castrados}
      ronron: {name: Ronron, flavor: carne, weight_kg: 10, price: 132, life_stage: adultos}
      vital: {name: Vital Cat, flavor: atum, weight_kg: 1.5, price: 64, life_stage: idosos}
  - {user: 'a de salmao tem corante?', intent: ask, event: switched, active: miau}
  - {user: 'e a de 7,5kg vence qdo', intent: ask, event: switched, active: felis}
  - {user: 'eh q tenho 4 gatos, acaba rapidinho rs', intent: chat, event: same, active: felis}
  - {user: 'a de carne eles nao comem de jeito nenhum', intent: reject, event: referenced, referenced: [ronron]}
  - {user: 'poe no carrinho a de filhote e a ultima', intent: add, event: referenced, referenced: [bigode, vital]}
  - {user: 'add a miau tbm', intent: add, event: switched, active: miau}
  - {user: 'chega ate segunda?', intent: ask, event: same, active: miau}
  - {user: 'blz agora me mostra [areia](product)', intent: search, event: created, label: areia}
- name: salão de beleza
  steps:
  - {user: 'oii queria marcar [escova](service)', intent: search, label: escova}
  - offers:
      ju: {name: Juliana, day: sexta, time: "10:00", price: 70, rating: 4.5}
      rafa: {name: Rafael, day: sexta, time: "18:00", price: 95, rating: 4.9}
      bia: {name: Beatriz, day: sábado, time: "08:30", price: 80, rating: 4.7}
      cida: {name: Cida, day: terça, time: "14:00", price: 55, rating: 4.4}
  - {user: 'pode ser o horario de sexta', intent: select, event: ambiguous}
  - {user: 'c o rafael', intent: select, event: switched, active: rafa}
  - {user: 'ele demora qto tempo +-?', intent: ask, event: same, active: rafa}
  - {user: 'a de 55 reais ja inclui lavagem?', intent: ask, event: switched, active: cida}
  - {user: 'com a juliana nao, ja fiz e n curti', intent: reject, event: referenced, referenced: [ju]}
  - {user: 'ai amiga terça n vai rolar, troca pro sabado', intent: select, event: switched, active: bia}
  - {user: 'da ultima vez paguei no pix, ainda aceita?', intent: ask, event: same, active: bia}
  - {user: 'fechouu brigada', intent: chat, event: same, active: bia}
- name: portáteis
  steps:
  - {user: 'ola, ando a procura de um [portátil](product) p a faculdade', intent: search, label: portatil}
  - offers:
      ideapad: {name: Lenovo IdeaPad 3, price: 479, ram_gb: 8, screen_in: 15.6, weight_kg: 1.7, description: "Teclado numérico"}
      zenbook: {name: Asus Zenbook, price: 1049, ram_gb: 16, screen_in: 14, weight_kg: 1.2, description: "Ecrã OLED"}
      victus: {name: HP Victus, price: 1299, ram_gb: 32, screen_in: 16.1, weight_kg: 2.4, description: "Para jogos, gráfica dedicada"}
      spin: {name: Acer Spin, price: 699, ram_gb: 16, screen_in: 13.3, weight_kg: 1.4, description: "Ecrã tátil com caneta"}
  - {user: 'o q traz caneta quanto aguenta de bateria?', intent: ask, event: switched, active: spin}
  - {user: 'vou p o terceiro ano de arquitetura, achas q chega?', intent: ask, event: same, active: spin}
  - {user: 'compara-me os de 16gb', intent: compare, event: referenced, referenced: [zenbook, spin]}
  - {user: 'o de jogos aquece mto?', intent: ask, event: switched, active: victus}
  - {user: 'o mais barato podes tirar, e fraquinho', intent: reject, event: referenced, referenced: [ideapad]}
  - {user: 'fico c o 4o', intent: select, event: switched, active: spin}
  - {user: 'enganei-me, queria dizer o zenbok', intent: select, event: switched, active: zenbook}
  - {user: 'da p pagar em 3 vezes?', intent: ask, event: same, active: zenbook}
- name: cursos de culinária
  steps:
  - {user: 'queria fazer um curso de [confeitaria](course)', intent: search, label: confeitaria}
  - offers:
      bolos: {name: Bolos Decorados, price: 680, hours: 24, period: noite, format: presencial}
      brig: {name: Brigadeiro Gourmet, price: 149, hours: 6, period: livre, format: online}
      prof: {name: Formação Profissional, price: 3200, hours: 160, period: manhã, format: presencial}
      choc: {name: Chocolate e Trufas, price: 420, hours: 12, period: tarde, format: presencial}
  - {user: 'o de 3.200 da certificado?', intent: ask, event: switched, active: prof}
  - {user: 'e o online fica disponivel por qto tempo', intent: ask, event: switched, active: brig}
  - {user: 'o da manha e o da tarde nao consigo, trabalho', intent: reject, event: referenced, referenced: [prof, choc]}
  - {user: 'dos dois primeiros qual compensa mais pra quem quer vender?', intent: compare, event: referenced, referenced: [bolos, brig]}
  - {user: 'e de [panificação](course) tem?', intent: search, event: created, label: paes}
  - offers:
      levain: {name: Fermentação Natural, price: 560, hours: 16, period: noite, format: presencial}
      pizza: {name: Pizzas e Focaccias, price: 310, hours: 8, period: noite, format: presencial}
  - {user: 'o mais em conta começa qdo?', intent: ask, event: switched, active: pizza}
  - {user: 'hmm volta naquele de bolos, vou nele', intent: go_back, event: switched, active: bolos}
  - {user: 'vlw, boa tarde pra vc', intent: chat, event: same, active: bolos}
