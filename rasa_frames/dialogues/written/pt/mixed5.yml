# Model-written and model-labelled.
config:
  language: pt
  slots: [destination, animal, city, service, product, exam, event_type]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: passagens aereas
  steps:
  - {user: 'oi queria passagem pra [Recife](destination)', intent: search, label: recife}
  - offers:
      gol1: {name: Gol 1520, departure: "05:40", price: 489, stops: 1}
      azul: {name: Azul 4102, departure: "10:15", price: 812, stops: 0}
      latam: {name: Latam 3378, departure: "15:30", price: 655, stops: 1}
      gol2: {name: Gol 1744, departure: "22:50", price: 530, stops: 2}
  - {user: 'o voo direto inclui mala?', intent: ask, event: switched, active: azul}
  - {user: 'da pra parcelar em 3x?', intent: ask, event: same, active: azul}
  - {user: 'vou no da gol', intent: select, event: ambiguous}
  - {user: 'o primeiro', intent: select, event: switched, active: gol1}
  - {user: 'o das 22:50 nem pensar', intent: reject, event: referenced, referenced: [gol2]}
  - {user: 'e pra [Maceió](destination) ta quanto', intent: search, event: created, label: maceio}
  - offers:
      m1: {name: Latam 3640, departure: "08:20", price: 940, stops: 0}
      m2: {name: Azul 2816, departure: "13:05", price: 870, stops: 1}
  - {user: 'vixe nenhum dos dois, mt caro', intent: reject, event: referenced, referenced: [m1, m2]}
  - {user: 'volta pra [Recife](destination)', intent: go_back, event: switched, active: recife}
  - {user: 'fecha o de 655', intent: select, event: switched, active: latam}
- name: pet shop
  steps:
  - {user: 'tem ração pra [cachorro](animal)?', intent: search, label: cachorro}
  - offers:
      golden: {name: Golden Fórmula, price: 159, flavor: frango, weight: 15 kg}
      premier: {name: Premier Sensível, price: 239, flavor: salmão, weight: 12 kg}
      pedigree: {name: Pedigree Nutrição, price: 98, flavor: carne, weight: 10 kg}
  - {user: 'a de salmao serve pra filhote', intent: ask, event: switched, active: premier}
  - {user: 'ele é vira lata, sem pedigree nenhum kkkk', intent: chat, event: same, active: premier}
  - {user: 'a de frango não, da coceira nele', intent: reject, event: referenced, referenced: [golden]}
  - {user: 'tem outras?', intent: more, event: same, active: premier}
  - offers:
      guabi: {name: Guabi Natural, price: 289, flavor: cordeiro, weight: 12 kg}
      bio: {name: Biofresh Junior, price: 320, flavor: peru, weight: 10 kg}
      magnus: {name: Magnus Todo Dia, price: 115, flavor: vegetais, weight: 20 kg}
  - {user: 'qual a validade do saco de 20kg', intent: ask, event: switched, active: magnus}
  - {user: 'qual tem mais proteina, guabi ou biofresh', intent: compare, event: referenced, referenced: [guabi, bio]}
  - {user: 'me ve a primeira dessas', intent: select, event: switched, active: guabi}
  - {user: 'chega até segunda?', intent: ask, event: same, active: guabi}
  - {user: 'pensando bem vou levar aquela premier msm', intent: select, event: switched, active: premier}
- name: aluguer de carros
  steps:
  - {user: 'Boa tarde, preciso de alugar um carro em [Faro](city)', intent: search, label: faro}
  - offers:
      panda: {name: Fiat Panda, price: 22, transmission: manual, seats: 4}
      clio: {name: Renault Clio, price: 31, transmission: manual, seats: 5}
      yaris: {name: Toyota Yaris, price: 44, transmission: automática, seats: 5}
      jogger: {name: Dacia Jogger, price: 58, transmission: manual, seats: 7}
  - {user: 'Qual é a caução do automático?', intent: ask, event: switched, active: yaris}
  - {user: 'Paga-se mais por um segundo condutor?', intent: ask, event: same, active: yaris}
  - {user: 'O de 7 lugares é grande demais para nós', intent: reject, event: referenced, referenced: [jogger]}
  - {user: 'Pode comparar os dois mais baratos?', intent: compare, event: referenced, referenced: [panda, clio]}
  - {user: 'Fico com o Fiat', intent: select, event: switched, active: panda}
  - {user: 'Desculpe, enganei-me, não é o Fiat, é o Renault', intent: select, event: switched, active: clio}
  - {user: 'E se o levantar em [Lisboa](city)?', intent: search, event: created, label: lisboa}
  - offers:
      ibiza: {name: Seat Ibiza, price: 37, transmission: manual, seats: 5}
      leaf: {name: Nissan Leaf, price: 52, transmission: automática, seats: 5}
  - {user: 'Que autonomia tem o último?', intent: ask, event: switched, active: leaf}
  - {user: 'Deixe estar, voltemos à pesquisa de [Faro](city)', intent: go_back, event: switched, active: faro}
- name: internet em casa
  steps:
  - {user: 'quero colocar [internet fibra](service) aqui em casa', intent: search, label: fibra}
  - offers:
      leve: {name: Plano Leve, price: 79.90, speed: 200 mega, extras: instalação grátis}
      familia: {name: Plano Família, price: 109.90, speed: 500 mega, extras: Globoplay}
      gamer: {name: Plano Gamer, price: 149.90, speed: 700 mega, extras: IP fixo}
      turbo: {name: Plano Turbo, price: 199.90, speed: 1000 mega, extras: roteador mesh}
  - {user: 'o de 500 mega tem fidelidade?', intent: ask, event: switched, active: familia}
  - {user: 'e o mais rapido', intent: ask, event: switched, active: turbo}
  - {user: 'o sinal pega no segundo andar?', intent: ask, event: same, active: turbo}
  - {user: 'minha familia vive reclamando do wifi, n aguento mais', intent: chat, event: same, active: turbo}
  - {user: 'oq muda desse pro gamer', intent: compare, event: referenced, referenced: [turbo, gamer]}
  - {user: 'tira o mais barato da lista', intent: reject, event: referenced, referenced: [leve]}
  - {user: 'entao moça, conversei aqui com meu marido e como a gente ve muita novela vai ser o que vem com globoplay', intent: select, event: switched, active: familia}
  - {user: 'blz obg', intent: chat, event: same, active: familia}
- name: celulares
  steps:
  - {user: 'to procurando um [celular](product) bom e barato', intent: search, label: celular}
  - offers:
      a15: {name: Samsung Galaxy A15, price: 899, storage: 128 GB, battery: 5000 mAh, color: azul}
      moto: {name: Moto G54, price: 1199, storage: 256 GB, battery: 6000 mAh, color: verde}
      redmi: {name: Redmi 13C, price: 749, storage: 64 GB, battery: 4800 mAh, color: preto}
      a55: {name: Samsung Galaxy A55, price: 1999, storage: 256 GB, battery: 5000 mAh, color: rosa}
  - {user: 'o q tem mais bateria vem com carregador?', intent: ask, event: switched, active: moto}
  - {user: 'compara os dois samsung pra mim', intent: compare, event: referenced, referenced: [a15, a55]}
  - {user: 'o de 64gb n rola, enche rapidinho', intent: reject, event: referenced, referenced: [redmi]}
  - {user: 'quero o galaxy', intent: select, event: ambiguous}
  - {user: 'o a55', intent: select, event: switched, active: a55}
  - {user: 'vcs aceitam meu redmi velho na troca?', intent: ask, event: same, active: a55}
  - {user: 'eita nao passou no cartao, troca pelo azul', intent: select, event: switched, active: a15}
  - {user: 'tem desconto no pix', intent: ask, event: same, active: a15}
- name: laboratorio
  steps:
  - {user: 'preciso marcar um [ultrassom](exam)', intent: search, label: ultrassom}
  - offers:
      centro: {name: Unidade Centro, day: terça, time: "07:00", price: 140, distance: 8 km}
      savassi: {name: Unidade Savassi, day: quinta, time: "14:30", price: 185, distance: 2 km}
      pampulha: {name: Unidade Pampulha, day: sábado, time: "09:00", price: 160, distance: 13 km}
  - {user: 'a mais perto aceita unimed?', intent: ask, event: switched, active: savassi}
  - {user: 'precisa de jejum? da ultima vez ninguem avisou', intent: ask, event: same, active: savassi}
  - {user: 'terça eu nao consigo', intent: reject, event: referenced, referenced: [centro]}
  - {user: 'marca no sabado então', intent: select, event: switched, active: pampulha}
  - {user: 'tb tenho que fazer [mamografia](exam)', intent: search, event: created, label: mamo}
  - offers:
      barreiro: {name: Unidade Barreiro, day: quarta, time: "10:00", price: 210, distance: 15 km}
      lourdes: {name: Unidade Lourdes, day: sexta, time: "16:00", price: 250, distance: 3 km}
  - {user: 'pode ser a das 16h', intent: select, event: switched, active: lourdes}
  - {user: 'voltando no [ultrassom](exam) rapidinho', intent: go_back, event: switched, active: ultrassom}
  - {user: 'na pampulha tem estacionamento?', intent: ask, event: switched, active: pampulha}
- name: buffet infantil
  steps:
  - {user: 'boa noite! queria orçamento de [festa infantil](event_type)', intent: search, label: festa}
  - offers:
      pipoca: {name: Pacote Pipoca, price: 2200, guests: 30, attraction: pula-pula}
      circo: {name: Pacote Circo, price: 3800, guests: 50, attraction: palhaço}
      encanto: {name: Pacote Encanto, price: 5400, guests: 80, attraction: mágico}
      safari: {name: Pacote Safári, price: 7900, guests: 120, attraction: tirolesa}
  - {user: 'o pra 80 pessoas ja vem com bolo?', intent: ask, event: switched, active: encanto}
  - {user: 'servem pipoca e algodão doce nele?', intent: ask, event: same, active: encanto}
  - {user: 'o do palhaço não pelo amor de deus, ela morre de medo', intent: reject, event: referenced, referenced: [circo]}
  - {user: 'qts horas dura o mais em conta', intent: ask, event: switched, active: pipoca}
  - {user: 'salva o primeiro e o ultimo pra eu mostrar pro pai dela', intent: add, event: referenced, referenced: [pipoca, safari]}
  - {user: 'ele amou o da tirolesa, vai ser esse', intent: select, event: switched, active: safari}
  - {user: 'ai q emoção, é a primeira festa dela 🥹', intent: chat, event: same, active: safari}
- name: perfumaria
  steps:
  - {user: 'olá, ando à procura de um [perfume](product) para oferecer', intent: search, label: perfume}
  - offers:
      brisa: {name: Brisa do Tejo, price: 39, scent: cítrico, volume: 50 ml}
      ambar: {name: Noite de Âmbar, price: 85, scent: amadeirado, volume: 100 ml}
      jasmim: {name: Jardim Secreto, price: 54, scent: floral, volume: 75 ml}
      doce: {name: Doce Pecado, price: 29, scent: baunilha, volume: 30 ml}
  - {user: 'o floral é mt intenso?', intent: ask, event: switched, active: jasmim}
  - {user: 'e o do frasco maior?', intent: ask, event: switched, active: ambar}
  - {user: 'ela detesta baunilha, esquece esse', intent: reject, event: referenced, referenced: [doce]}
  - {user: 'entre o 1 e o 3 qual dura mais na pele', intent: compare, event: referenced, referenced: [brisa, jasmim]}
  - {user: 'levo o de 39€', intent: select, event: switched, active: brisa}
  - {user: 'os portes são grátis?', intent: ask, event: same, active: brisa}
  - {user: 'fixe, obrigado e boa noite', intent: chat, event: same, active: brisa}
