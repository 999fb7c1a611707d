# Model-written and model-labelled.
config:
  language: pt
  slots: [product, budget, area, day, guests, pet]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: internet fibra
  steps:
  - {user: 'boa tarde, quais planos vcs tem pra [Contagem](area)?', intent: search, label: contagem}
  - offers:
      leve: {name: Fibra Leve, price: 79.90, speed: 200 mega, contract: sem fidelidade, description: "Wi-Fi básico incluso"}
      familia: {name: Fibra Família, price: 109.90, speed: 500 mega, contract: 12 meses, description: "Com app de filmes e séries"}
      gamer: {name: Fibra Gamer, price: 149.90, speed: 700 mega, contract: 12 meses, description: "IP fixo e baixa latência"}
      total: {name: Combo Total, price: 219.90, speed: 1 giga, contract: 24 meses, description: "TV com 120 canais e telefone"}
  - {user: 'o de 500 tem taxa de instalação?', intent: ask, event: switched, active: familia}
  - {user: 'pega bem no segundo andar? aqui é sobrado', intent: ask, event: same, active: familia}
  - {user: 'e no total fica quanto na primeira fatura', intent: ask, event: same, active: familia}
  - {user: 'esse com tv pode tirar, ninguém assiste aqui', intent: reject, event: referenced, referenced: [total]}
  - {user: 'qual a diferença dele pro gamer, do família digo', intent: compare, event: referenced, referenced: [familia, gamer]}
  - {user: 'meu filho ta aqui buzinando no meu ouvido q precisa de ip fixo, vai esse então', intent: select, event: switched, active: gamer}
  - {user: 'qual a multa se eu cancelar', intent: ask, event: same, active: gamer}
  - {user: 'vixe, não dá não', intent: reject, event: referenced, referenced: [gamer]}
  - {user: 'moro de aluguel, melhor o sem fidelidade', intent: select, event: switched, active: leve}
  - {user: 'instala essa semana ainda?', intent: ask, event: same, active: leve}
  - {user: 'pode ser', intent: agree, event: same, active: leve}
  - {user: 'vlw moça', intent: chat, event: same, active: leve}
- name: pet shop
  steps:
  - {user: 'oii tem [ração](product)?', intent: search, label: racao}
  - {user: 'é pra [cachorro](pet)', intent: search, event: same, active: racao}
  - offers:
      filhote: {name: Patudo Filhotes, price: 62, flavor: frango, weight: 3 kg, description: "Grão pequeno, até 12 meses"}
      adulto: {name: Patudo Adulto, price: 139, flavor: carne, weight: 15 kg, description: "Para todas as raças"}
      derma: {name: VitaCão Derma, price: 198, flavor: salmão, weight: 10 kg, description: "Para pele sensível, sem corantes"}
      senior: {name: Bom Amigo Sênior, price: 115, flavor: cordeiro, weight: 7 kg, description: "Ajuda nas articulações"}
  - {user: 'me vê a patudo', intent: select, event: ambiguous}
  - {user: 'a do sacão de 15kg', intent: select, event: switched, active: adulto}
  - {user: 'tem frango na composição? ele se coça todo com frango', intent: ask, event: same, active: adulto}
  - {user: 'então essa não, quero a de pele sensível', intent: reject, event: switched, active: derma}
  - {user: 'dura quanto tempo pra um vira lata de 7 kg', intent: ask, event: same, active: derma}
  - {user: 'a de cordeiro é a partir de qual idade', intent: ask, event: switched, active: senior}
  - {user: 'bota uma dessa e uma da vitacão, tenho uma velhinha tb', intent: add, event: referenced, referenced: [senior, derma]}
  - {user: 'aproveitando, preciso de [petisco](product)', intent: search, event: created, label: petisco}
  - offers:
      bifinho: {name: Bifinho Macio, price: 9, flavor: carne, weight: 60 g}
      dental: {name: Palito Dental, price: 21, flavor: menta, weight: 110 g}
      biscoito: {name: Biscoito da Horta, price: 16, flavor: abóbora, weight: 200 g}
  - {user: 'o do meio pq o bafo tá brabo kkkk', intent: add, event: switched, active: dental}
  - {user: 'pode dar todo dia?', intent: ask, event: same, active: dental}
  - {user: 'bifinho e biscoito não precisa', intent: reject, event: referenced, referenced: [bifinho, biscoito]}
  - {user: 'o thor agradece 🐶', intent: chat, event: same, active: dental}
- name: barbearia
  steps:
  - {user: 'fala mano, tem horário [sexta](day)?', intent: search, label: sexta}
  - offers:
      maquina: {name: Corte Máquina, price: 30, duration: 20 min, barber: Juninho}
      degrade: {name: Degradê Navalhado, price: 50, duration: 40 min, barber: Rafa}
      patrao: {name: Combo Patrão, price: 85, duration: 70 min, barber: Seu Nilton, description: "Cabelo e barba com toalha quente"}
  - {user: 'quero com o rafa', intent: select, event: switched, active: degrade}
  - {user: 'sobrancelha ta inclusa?', intent: ask, event: same, active: degrade}
  - {user: 'se eu atrasar uns 20 min perco a vez?', intent: ask, event: same, active: degrade}
  - {user: 'e o de 85 vem oq', intent: ask, event: switched, active: patrao}
  - {user: 'deixa quieto, volta pro anterior', intent: go_back, event: switched, active: degrade}
  - {user: 'pera, vê pra [sábado](day) como tá', intent: search, event: created, label: sabado}
  - offers:
      tesoura: {name: Social na Tesoura, price: 45, duration: 35 min, barber: Caio}
      nevou: {name: Platinado, price: 130, duration: 150 min, barber: Dedé, description: "Descoloração e matização"}
  - {user: 'platinado nem a pau, minha mulher me mata', intent: reject, event: referenced, referenced: [nevou]}
  - {user: 'o social é que horas', intent: ask, event: switched, active: tesoura}
  - {user: 'cedo demais slk. volta pras opções de [sexta](day)', intent: go_back, event: switched, active: sexta}
  - {user: 'blz o navalhado msm', intent: agree, event: switched, active: degrade}
  - {user: 'aceita pix nele?', intent: ask, event: same, active: degrade}
  - {user: 'tmj', intent: chat, event: same, active: degrade}
- name: marmitas congeladas
  steps:
  - {user: 'queria ver as [marmitas](product) da semana', intent: search, label: marmitas}
  - offers:
      escond: {name: Escondidinho de Carne Seca, price: 24, calories: 510, description: "Com purê de mandioca"}
      frango: {name: Frango Fit, price: 19, calories: 340, description: "Batata-doce e brócolis"}
      moqueca: {name: Moqueca de Banana, price: 22, calories: 390, description: "Vegana, com arroz integral"}
      tilapia: {name: Tilápia Grelhada, price: 27, calories: 290, description: "Legumes no vapor"}
  - {user: 'a menos calórica vem quantas gramas?', intent: ask, event: switched, active: tilapia}
  - {user: 'tem espinha?', intent: ask, event: same, active: tilapia}
  - {user: 'coloca 3 dela', intent: add, event: same, active: tilapia}
  - {user: 'e as duas primeiras tb, uma de cada', intent: add, event: referenced, referenced: [escond, frango]}
  - {user: 'banana na comida eu passo rs', intent: reject, event: referenced, referenced: [moqueca]}
  - {user: 'mostra o resto do cardápio', intent: more, event: same, active: tilapia}
  - offers:
      strog: {name: Estrogonofe Leve, price: 23, calories: 450, description: "Feito com iogurte"}
      panq: {name: Panqueca de Espinafre, price: 20, calories: 360, description: "Recheio de ricota"}
      feij: {name: Feijoada Magra, price: 26, calories: 540, description: "Com couve e farofa"}
  - {user: 'manda a lasanha', intent: add, event: ambiguous}
  - {user: 'ué jurava q tinha. então a última', intent: select, event: switched, active: feij}
  - {user: 'vai direto no microondas ne', intent: ask, event: same, active: feij}
  - {user: 'estrogonofe ou panqueca, qual tem mais proteína', intent: compare, event: referenced, referenced: [strog, panq]}
  - {user: 'consegue incluir o strogonof pra mim?', intent: ask, event: switched, active: strog}
  - {user: 'isso', intent: agree, event: same, active: strog}
- name: aquecedores em Portugal
  steps:
  - {user: 'Boa noite, ando à procura de um [aquecedor](product), a casa está um gelo', intent: search, label: aquec}
  - {user: 'não queria passar dos [150 euros](budget)', intent: search, event: same, active: aquec}
  - offers:
      brasa: {name: Calora Brasa, price: 59, type: a óleo, power: 2000 W, description: "Com rodas e termóstato"}
      mini: {name: Calora Mini, price: 24, type: cerâmico, power: 1200 W, description: "Próprio para casa de banho"}
      estrela: {name: Estrela Mural, price: 139, type: convetor, power: 1500 W, description: "Controlo pelo telemóvel"}
  - {user: 'o que dá para ligar pelo telemóvel gasta muito?', intent: ask, event: switched, active: estrela}
  - {user: 'é preciso furar a parede?', intent: ask, event: same, active: estrela}
  - {user: 'pois, o senhorio não deixa. esse fica de fora', intent: reject, event: referenced, referenced: [estrela]}
  - {user: 'compare-me os dois Calora sff', intent: compare, event: referenced, referenced: [brasa, mini]}
  - {user: 'fico com o mais potente', intent: select, event: switched, active: brasa}
  - {user: 'pode ficar ligado 24 horas?', intent: ask, event: same, active: brasa}
  - {user: 'e o Calora Max, tem em loja?', intent: ask, event: ambiguous}
  - {user: 'devo ter visto noutro sítio. mantenho o Brasa', intent: select, event: same, active: brasa}
  - {user: 'já agora, [desumidificadores](product) têm?', intent: search, event: created, label: desum}
  - offers:
      seco: {name: ArSeco 12L, price: 129, tank: 2 litros, description: "Modo de secagem de roupa"}
  - {user: 'sim, parece-me bem', intent: agree, event: switched, active: seco}
  - {user: 'obrigadíssima e continuação', intent: chat, event: same, active: seco}
- name: buffet infantil
  steps:
  - {user: 'Olá! orçamento de festa infantil pra [40 pessoas](guests)', intent: search, label: quarenta}
  - offers:
      pipoca: {name: Pacote Pipoca, price: 2400, duration: 3 horas, description: "Salgadinhos, bolo e cama elástica"}
      circo: {name: Pacote Circo, price: 3900, duration: 4 horas, description: "Show de mágico e algodão-doce"}
      reino: {name: Reino Encantado, price: 5600, duration: 5 horas, description: "Jantar, fotógrafo e personagens"}
  - {user: 'a Alice é doida por mágico, acho que vai ter que ser esse', intent: select, event: switched, active: circo}
  - {user: 'servem pipoca durante o show?', intent: ask, event: same, active: circo}
  - {user: 'criança de até 5 anos conta como pagante?', intent: ask, event: same, active: circo}
  - {user: 'o mais em conta já vem com decoração?', intent: ask, event: switched, active: pipoca}
  - {user: 'me manda um comparativo dos três pra eu mostrar pro meu marido', intent: compare, event: referenced, referenced: [pipoca, circo, reino]}
  - {user: 'gente minha sogra convidou meio mundo, agora são [70 pessoas](guests)', intent: search, event: created, label: setenta}
  - offers:
      quintal: {name: Festa no Quintal, price: 4300, duration: 4 horas, description: "Ao ar livre, com oficina de slime"}
      balada: {name: Baladinha Neon, price: 6100, duration: 4 horas, description: "DJ e pista de LED"}
      parque: {name: Super Parque, price: 7800, duration: 5 horas, description: "Tirolesa e piscina de bolinhas"}
  - {user: 'nem o 2 nem o 3, muito salgado pro meu bolso', intent: reject, event: referenced, referenced: [balada, parque]}
  - {user: 'no do quintal como faz se chover', intent: ask, event: switched, active: quintal}
  - {user: 'parcela em quantas x', intent: ask, event: same, active: quintal}
  - {user: 'é esse, pode reservar', intent: select, event: same, active: quintal}
  - {user: 'ufa, uma coisa a menos', intent: chat, event: same, active: quintal}
- name: loja de instrumentos
  steps:
  - {user: 'to começando a tocar e queria um [violão](product) até [1500](budget)', intent: search, label: violao}
  - offers:
      estudo: {name: Sabiá Estudo, price: 420, strings: nylon, color: natural, description: "Braço confortável para iniciantes"}
      folk: {name: Tamoio Folk 41, price: 980, strings: aço, color: preto, description: "Elétrico, com afinador embutido"}
      bossa: {name: Sabiá Bossa, price: 1390, strings: nylon, color: mogno, description: "Tampo maciço, acompanha capa"}
  - {user: 'curti o pretão', intent: select, event: switched, active: folk}
  - {user: 'machuca mt o dedo?', intent: ask, event: same, active: folk}
  - {user: 'rola de tocar bossa nele ou fica estranho', intent: ask, event: same, active: folk}
  - {user: 'e o de nylon vem regulado?', intent: ask, event: ambiguous}
  - {user: 'o primeiro', intent: select, event: switched, active: estudo}
  - {user: 'nao nao, era o que vem com capa', intent: reject, event: switched, active: bossa}
  - {user: 'vale a diferença pro de 420?', intent: compare, event: referenced, referenced: [bossa, estudo]}
  - {user: 'tem versão canhoto', intent: ask, event: same, active: bossa}
  - {user: 'só por curiosidade, e [cavaquinho](product)?', intent: search, event: created, label: cavaco}
  - offers:
      roda: {name: Cavaco Roda de Samba, price: 560, strings: aço, color: mel}
      choro: {name: Cavaco Chorão, price: 1150, strings: aço, color: imbuia}
  - {user: 'hm não gostei de nenhum dos dois', intent: reject, event: referenced, referenced: [roda, choro]}
  - {user: 'quero o sabiá estudo, se eu desistir o preju é menor', intent: search, event: switched, active: estudo}
  - {user: 'chega em qts dias', intent: ask, event: same, active: estudo}
- name: redes artesanais
  steps:
  - {user: 'bom dia, vi as [redes](product) de vocês no insta', intent: search, label: redes}
  - offers:
      jeri: {name: Rede Jeri, price: 160, size: solteiro, color: amarela, description: "Algodão, tear manual"}
      sertao: {name: Rede Sertão, price: 290, size: casal, color: crua, description: "Varanda de crochê"}
      trilha: {name: Rede Trilha, price: 120, size: solteiro, color: verde, description: "Náilon com mosquiteiro"}
      cadeira: {name: Cadeira Suspensa Dengo, price: 210, size: individual, color: terracota, description: "Com almofadas"}
  - {user: 'a de casal aguenta quantos quilos?', intent: ask, event: switched, active: sertao}
  - {user: 'pode lavar na máquina', intent: ask, event: same, active: sertao}
  - {user: 'ela não fica amarela com o tempo não?', intent: ask, event: same, active: sertao}
  - {user: 'e a 4?', intent: ask, event: switched, active: cadeira}
  - {user: 'oxe, precisa de gancho no teto? o meu é de gesso', intent: ask, event: same, active: cadeira}
  - {user: 'volta aí na que eu tava vendo antes', intent: go_back, event: switched, active: sertao}
  - {user: 'painho vive indo pescar e volta todo picado, separa a com mosquiteiro pra ele', intent: add, event: switched, active: trilha}
  - {user: 'ela e a jeri são do mesmo comprimento?', intent: compare, event: referenced, referenced: [trilha, jeri]}
  - {user: 'fecha com todas menos a cadeira', intent: add, event: referenced, referenced: [jeri, sertao, trilha]}
  - {user: 'trabalho lindo o de vcs viu, parabéns', intent: chat, event: same, active: trilha}
