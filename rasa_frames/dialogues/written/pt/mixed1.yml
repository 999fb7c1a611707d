# Model-written and model-labelled.
config:
  language: pt
  slots: [product, budget, dish, destination, month, pet, event, guests, city, days, size]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: notebook pra faculdade
  steps:
  - {user: 'oi to precisando de um [notebook](product) pra facul', intent: search, label: note}
  - {user: 'até uns [5 mil](budget)', intent: search, event: same, active: note}
  - offers:
      aspire: {name: Acer Aspire 5, price: 2799, ram_gb: 8, screen_in: 15.6, weight_kg: 1.8}
      ideapad: {name: Lenovo IdeaPad 1, price: 1999, ram_gb: 4, screen_in: 14, weight_kg: 1.4}
      nitro: {name: Acer Nitro V, price: 4699, ram_gb: 16, screen_in: 15.6, weight_kg: 2.3}
  - {user: 'gostei do acer', intent: select, event: ambiguous}
  - {user: 'o nitro', intent: select, event: switched, active: nitro}
  - {user: 'roda autocad de boa?', intent: ask, event: same, active: nitro}
  - {user: 'parcela em 8x sem juros?', intent: ask, event: same, active: nitro}
  - {user: 'o de 4gb nem pensar, trava só de olhar', intent: reject, event: referenced, referenced: [ideapad]}
  - {user: 'tem mais opção?', intent: more}
  - offers:
      vivobook: {name: Asus Vivobook, price: 3299, ram_gb: 16, screen_in: 16, weight_kg: 1.9}
      book: {name: Samsung Galaxy Book4, price: 3899, ram_gb: 8, screen_in: 15.6, weight_kg: 1.5}
      dell: {name: Dell Inspiron 13, price: 4950, ram_gb: 16, screen_in: 13.3, weight_kg: 1.2}
  - {user: 'pego dois busão por dia com ele nas costas entao bora no mais leve', intent: select, event: switched, active: dell}
  - {user: 'vish tela minúscula, esse não', intent: reject, event: referenced, referenced: [dell]}
  - {user: 'e o primeiro dessa lista, vem com windows?', intent: ask, event: switched, active: vivobook}
  - {user: 'compara ele com o samsung pra mim', intent: compare, event: referenced, referenced: [vivobook, book]}
  - {user: 'o lenovo legion tá quanto', intent: ask, event: ambiguous}
  - {user: 'deixa, vou de asus msm', intent: select, event: same, active: vivobook}
  - {user: 'vlw demais', intent: chat, event: same, active: vivobook}
- name: almoço por entrega
  steps:
  - {user: 'bom dia, qual a [marmita](dish) de hj', intent: search, label: marmita}
  - offers:
      feijoada: {name: Feijoada Completa, price: 32, side: couve, calories: 980}
      frango: {name: Frango Grelhado, price: 22, side: legumes, calories: 450}
      parme: {name: Bife à Parmegiana, price: 35, side: fritas, calories: 1100}
      tilapia: {name: Tilápia Assada, price: 29, side: purê, calories: 520}
  - {user: 'me vê a menos calórica q eu to de dieta', intent: select, event: switched, active: frango}
  - {user: 'dá pra trocar o acompanhamento por purê?', intent: ask, event: same, active: frango}
  - {user: 'a 4 tem espinha?', intent: ask, event: switched, active: tilapia}
  - {user: 'ah então não quero', intent: reject, event: referenced, referenced: [tilapia]}
  - {user: 'qual vem mais, a feijoada ou a parmegiana', intent: compare, event: referenced, referenced: [feijoada, parme]}
  - {user: 'quer saber, segunda eu começo a dieta kkkk manda a que vem com fritas', intent: select, event: switched, active: parme}
  - {user: 'demora mto?', intent: ask, event: same, active: parme}
  - {user: 'e de [sobremesa](dish) tem oq', intent: search, event: created, label: doce}
  - offers:
      pudim: {name: Pudim de Leite, price: 9, calories: 310}
      mousse: {name: Mousse de Maracujá, price: 8, calories: 240}
      bolo: {name: Bolo de Pote, price: 12, calories: 390}
  - {user: 'um açaí', intent: select, event: ambiguous}
  - {user: 'poxa. pode ser o pudim entao', intent: agree, event: switched, active: pudim}
  - {user: 'não não, o de maracujá', intent: reject, event: switched, active: mousse}
  - {user: 'é feito aí mesmo?', intent: ask, event: same, active: mousse}
  - {user: 'fecha a parmegiana e o mousse', intent: add, event: referenced, referenced: [parme, mousse]}
  - {user: 'isso', intent: agree, event: same, active: mousse}
- name: passagem aérea
  steps:
  - {user: 'quero passagem pra [Recife](destination) em [novembro](month)', intent: search, label: recife}
  - offers:
      gol: {name: Gol 1642, price: 689, departure: '05:40', stops: 1, baggage: só de mão}
      azul: {name: Azul 4210, price: 1120, departure: '10:15', stops: 0, baggage: mala despachada}
      latam: {name: Latam 3376, price: 540, departure: '23:50', stops: 2, baggage: só de mão}
  - {user: 'o direto', intent: select, event: switched, active: azul}
  - {user: 'criança de 2 anos paga inteira?', intent: ask, event: same, active: azul}
  - {user: 'tá salgado hein, não dá', intent: reject, event: referenced, referenced: [azul]}
  - {user: 'o das 5h40 para onde?', intent: ask, event: switched, active: gol}
  - {user: 'duas escalas com criança deus me livre, tira esse da latam', intent: reject, event: referenced, referenced: [latam]}
  - {user: 'e se for pra [Maceió](destination)', intent: search, event: created, label: maceio}
  - offers:
      tarde: {name: Latam 3644, price: 830, departure: '14:30', stops: 0, baggage: só de mão}
      noite: {name: Azul 2718, price: 760, departure: '19:05', stops: 1, baggage: mala despachada}
  - {user: 'somando a bagagem qual dos dois compensa', intent: compare, event: referenced, referenced: [tarde, noite]}
  - {user: 'reserva o de 760 pra mim?', intent: ask, event: switched, active: noite}
  - {user: 'chega q horas', intent: ask, event: same, active: noite}
  - {user: 'pera, minha mãe não vai conseguir buscar a gente lá. volta pra [Recife](destination)', intent: go_back, event: switched, active: recife}
  - {user: 'vai o da gol mesmo, fazer o quê', intent: select, event: switched, active: gol}
  - {user: 'consigo sentar na primeira fileira?', intent: ask, event: same, active: gol}
  - {user: 'blz', intent: agree, event: same, active: gol}
- name: loja de animais
  steps:
  - {user: 'vcs tem [ração](product)?', intent: search, label: racao}
  - {user: 'é pra [gato](pet)', intent: search, event: same, active: racao}
  - offers:
      gsalmao: {name: Golden Castrados, price: 72, flavor: salmão, weight_kg: 3}
      gfilhote: {name: Golden Filhotes, price: 31, flavor: frango, weight_kg: 1}
      whiskas: {name: Whiskas Adulto, price: 149, flavor: carne, weight_kg: 10}
      royal: {name: Royal Canin Indoor, price: 198, flavor: peru, weight_kg: 4}
  - {user: 'a de filhote pode tirar, ele já é um senhor', intent: reject, event: referenced, referenced: [gfilhote]}
  - {user: 'quero a de salmão', intent: search, event: switched, active: gsalmao}
  - {user: 'serve pra um gato de 10 anos?', intent: ask, event: same, active: gsalmao}
  - {user: 'pq a royal é tão mais cara que essa', intent: compare, event: referenced, referenced: [royal, gsalmao]}
  - {user: 'o saco maior vence quando', intent: ask, event: switched, active: whiskas}
  - {user: 'hmm volta na que eu tava', intent: go_back, event: switched, active: gsalmao}
  - {user: 'coloca 2 pacotes', intent: add, event: same, active: gsalmao}
  - {user: 'ah preciso de [areia](product) tbm', intent: search, event: created, label: areia}
  - offers:
      pipicat: {name: Pipicat Clássica, price: 18, material: argila, weight_kg: 4}
  - {user: 'pode ser', intent: agree, event: switched, active: pipicat}
  - {user: 'segura bem o cheiro?', intent: ask, event: same, active: pipicat}
  - {user: 'e aquela de sílica, quanto é', intent: ask, event: ambiguous}
  - {user: 'tranquilo, fica a pipicat', intent: select, event: same, active: pipicat}
  - {user: 'o frajola agradece rs', intent: chat, event: same, active: pipicat}
- name: espaço para festa
  steps:
  - {user: 'Boa tarde! Procuro espaço pra [festa de 15 anos](event), umas [80 pessoas](guests)', intent: search, label: oitenta}
  - offers:
      ipe: {name: Chácara Ipê, price: 4500, capacity: 120, buffet: false, highlight: piscina}
      cristal: {name: Salão Cristal, price: 9800, capacity: 100, buffet: true, highlight: pista de led}
      terraco: {name: Terraço Paulista, price: 14000, capacity: 90, buffet: true, highlight: vista panorâmica}
      gremio: {name: Grêmio do Bairro, price: 2200, capacity: 85, buffet: false, highlight: churrasqueira}
  - {user: 'Os sem buffet eu dispenso, não quero ter trabalho', intent: reject, event: referenced, referenced: [ipe, gremio]}
  - {user: 'Ela viu a pista de led aqui do meu lado e já tá gritando, vai ter que ser esse', intent: select, event: switched, active: cristal}
  - {user: 'O DJ tá incluso?', intent: ask, event: same, active: cristal}
  - {user: 'Tem algum terraço ou área aberta pros fumantes nele?', intent: ask, event: same, active: cristal}
  - {user: 'Só por curiosidade, o de 14 mil inclui bebida?', intent: ask, event: switched, active: terraco}
  - {user: 'Fora da minha realidade', intent: reject, event: referenced, referenced: [terraco]}
  - {user: 'Refiz a lista e deu [150 pessoas](guests), socorro', intent: search, event: created, label: cento}
  - offers:
      villa: {name: Villa Jardim, price: 13200, capacity: 180, buffet: true, highlight: gazebo}
      casarao: {name: Casarão Jardim, price: 11500, capacity: 160, buffet: true, highlight: escadaria}
      galpao: {name: Galpão 22, price: 15900, capacity: 300, buffet: true, highlight: palco}
  - {user: 'O Jardim tem data em maio?', intent: ask, event: ambiguous}
  - {user: 'O casarão', intent: select, event: switched, active: casarao}
  - {user: 'Me manda um comparativo dos três', intent: compare, event: referenced, referenced: [villa, casarao, galpao]}
  - {user: 'E no último, até que horas pode ter som?', intent: ask, event: switched, active: galpao}
  - {user: 'Quero agendar visita no primeiro e no segundo', intent: add, event: referenced, referenced: [villa, casarao]}
  - {user: 'Obrigada, vou conversar com o pai dela', intent: chat, event: same, active: galpao}
- name: aluguer de carro em Portugal
  steps:
  - {user: 'boas, queria alugar um carro em [Faro](city)', intent: search, label: faro}
  - {user: 'são [5 dias](days)', intent: search, event: same, active: faro}
  - offers:
      panda: {name: Fiat Panda, price: 95, gearbox: manual, fuel: gasolina, seats: 4}
      megane: {name: Renault Mégane, price: 180, gearbox: manual, fuel: gasóleo, seats: 5}
      leaf: {name: Nissan Leaf, price: 210, gearbox: automática, fuel: elétrico, seats: 5}
      jogger: {name: Dacia Jogger, price: 245, gearbox: manual, fuel: GPL, seats: 7}
  - {user: 'o de caixa automática se faz favor', intent: select, event: switched, active: leaf}
  - {user: 'o segundo condutor paga-se à parte?', intent: ask, event: same, active: leaf}
  - {user: 'epá não tenho onde o carregar, esquece', intent: reject, event: referenced, referenced: [leaf]}
  - {user: 'o a gasóleo traz via verde?', intent: ask, event: switched, active: megane}
  - {user: 'gasta mais ou menos que o panda', intent: compare, event: referenced, referenced: [megane, panda]}
  - {user: 'afinal os meus sogros também vêm, preciso do de 7 lugares', intent: search, event: switched, active: jogger}
  - {user: 'qual é a caução', intent: ask, event: same, active: jogger}
  - {user: 'e se levantar em [Lisboa](city)?', intent: search, event: created, label: lisboa}
  - offers:
      touran: {name: VW Touran, price: 330, gearbox: automática, fuel: gasóleo, seats: 7}
      vito: {name: Mercedes Vito, price: 460, gearbox: manual, fuel: gasóleo, seats: 9}
  - {user: 'a mercedes cabe num parque subterrâneo?', intent: ask, event: switched, active: vito}
  - {user: 'são ambos caríssimos, nenhum destes', intent: reject, event: referenced, referenced: [touran, vito]}
  - {user: 'volta lá ao dacia', intent: go_back, event: switched, active: jogger}
  - {user: 'está ótimo, sim', intent: agree, event: same, active: jogger}
- name: colchão novo
  steps:
  - {user: 'minha coluna ta pedindo socorro, quero um [colchão](product) [casal](size)', intent: search, label: casal}
  - offers:
      nuvem: {name: Nuvem Plus, price: 1890, firmness: macio, material: molas ensacadas, height_cm: 32}
      orto: {name: Ortopédico Pro, price: 1250, firmness: firme, material: espuma, height_cm: 20}
      natura: {name: Natural Sono, price: 3400, firmness: médio, material: látex, height_cm: 26}
  - {user: 'macio nao, afundo e acordo travado', intent: reject, event: referenced, referenced: [nuvem]}
  - {user: 'o de latex esquenta?', intent: ask, event: switched, active: natura}
  - {user: 'aguenta qts kg por pessoa', intent: ask, event: same, active: natura}
  - {user: 'ta bom, me ve o mais em conta', intent: agree, event: switched, active: orto}
  - {user: 'posso devolver com 26 dias de uso se nao acostumar?', intent: ask, event: same, active: orto}
  - {user: 'minha esposa ta falando pra pegar [queen](size)', intent: search, event: created, label: queen}
  - offers:
      hotel: {name: Hotel Premium, price: 2690, firmness: médio, material: molas ensacadas, height_cm: 35}
      rocha: {name: Postural Max, price: 1780, firmness: firme, material: espuma, height_cm: 24}
      duo: {name: Duo Conforto, price: 2150, firmness: firme, material: híbrido, height_cm: 28}
  - {user: 'o firme', intent: select, event: ambiguous}
  - {user: 'o do meio', intent: select, event: switched, active: rocha}
  - {user: 'dura o mesmo tanto q o duo?', intent: compare, event: referenced, referenced: [rocha, duo]}
  - {user: 'esse nao, ela quer o mais alto', intent: reject, event: switched, active: hotel}
  - {user: 'vem com a base box?', intent: ask, event: same, active: hotel}
  - {user: 'desfaz ai, quem paga sou eu kkk', intent: go_back, event: switched, active: rocha}
  - {user: 'no pix tem desconto', intent: ask, event: same, active: rocha}
  - {user: 'fechou', intent: agree, event: same, active: rocha}
