# What `rasa-frames init` writes into a bot in Portuguese. Model-written; ../en/starters.yml explains the keys.

switch_frame:
  plain:
    - volta atrás
    - volta para o anterior
    - voltar ao primeiro
    - vamos voltar ao segundo
    - podemos voltar ao de antes?
    - volta para o que tínhamos antes
    - muda de volta para o original
    - volta para a minha primeira pesquisa
    - voltar ao meu último pedido
    - retoma de onde paramos
    - vamos retomar o anterior
    - recupera o de antes
  task:
    - volta para {task}
    - voltar para {task} de antes
    - vamos retomar {task}
  value:
    - volta para {value}
    - vamos voltar ao de {value}
    - voltar para {value}
    - podemos voltar ao de {value}?
  both:
    - volta para {task} com {value}
    - voltar para {task} de {value}

request_compare:
  plain:
    - compara eles
    - compara os dois
    - compare o primeiro e o segundo
    - compara este com o anterior
    - faz uma comparação
    - qual é a diferença entre eles?
    - em que difere do de antes?
    - mostra os dois lado a lado
  value:
    - compara {value} e {other}
    - compare este com {value}

list_frames:
  plain:
    - sobre o que já falamos?
    - o que vimos até agora?
    - lista tudo o que conversamos
    - faz um resumo
    - resume esta conversa
    - relembra o que já vimos
    - o que eu pedi até agora?
    - recapitula o que fizemos

affirm:
  plain:
    - sim
    - sim, por favor
    - sim claro
    - claro
    - pode ser
    - vai em frente
    - sim, pode seguir
    - pode fazer

negate:
  plain:
    - não
    - não, obrigado
    - não, obrigada
    - de jeito nenhum
    - não, não faça isso
    - deixa para lá
    - não, deixa
    - melhor não

answers:
  affirm: [sim, "sim, por favor", sim claro]
  negate: [não, "não, obrigado", "não, obrigada"]

comparing: [compara, compare, comparar, comparação]
first: o primeiro

unmarked:
  amount-of-money: [50 reais, 200 euros]
  duration: [3 dias, 2 horas]
  number: ["8", "12"]
  time: [semana passada, amanhã]

declined: Tudo bem, deixo como está.
