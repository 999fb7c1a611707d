# Model-written and model-labelled.
config:
  language: en
  slots: [kind]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: soups
  steps:
  - {user: 'its freezing, i want [soup](kind)', intent: search, label: s}
  - offers:
      a: {title: Ember Broth, description: "Ember Broth is a soup of southern Anatolia. Red lentils are boiled with carrot and cumin, then blended. Melted butter with paprika is poured on top. It is commonly eaten at breakfast. Lemon wedges accompany each bowl."}
      b: {title: Skipper's Bree, description: "Skipper's Bree is a soup of north-east Scotland. Smoked haddock is poached in milk with leeks. Mashed potato thickens the liquid. It first appears in a cookbook of 1890. Oatcakes accompany each bowl."}
  - {user: 'the fishy one', intent: select, event: switched, active: b}
- name: gothic novels
  steps:
  - {user: 'a [gothic novel](kind) please', intent: search, label: s}
  - offers:
      a: {title: Harrowmere, description: "Harrowmere is a novel first published in 1847. A governess hears weeping inside the walls of a moorland house. Its author, Eliza Penn, wrote under a male pseudonym. Her identity was revealed only after her death."}
      b: {title: The Wax Daughter, description: "The Wax Daughter is a novel first published in 1959. A grieving sculptor models a replica of his child. Its author, Conrad Vane, lived as a recluse in Louisiana. The ending is left deliberately unclear."}
  - {user: 'the writer was a woman pretending to be a man', intent: select, event: switched, active: a}
- name: rap singles
  steps:
  - {user: 'need the name of a [rap song](kind)', intent: search, label: s}
  - offers:
      a: {title: Corner Store Sermon, description: "Corner Store Sermon is a 1994 single by Brooklyn rapper K-Slate. It is built on a looped piano phrase. The verses pay tribute to his late mother. The track has no chorus."}
      b: {title: Receipts, description: "Receipts is a 2017 single by Atlanta rapper Lady Onyx. It attacks her former record label. A dance challenge made it popular online. It was certified triple platinum."}
  - {user: 'hes talking about his mom who passed', intent: select, event: switched, active: a}
- name: courtroom dramas
  steps:
  - {user: 'in the mood for a [courtroom drama](kind)', intent: search, label: s}
  - offers:
      a: {title: Reasonable Men, description: "Reasonable Men is a 1961 film directed by Sidney Falk. A naval officer is tried for abandoning his vessel. Nearly every scene is set in one room. It received three award nominations."}
      b: {title: Downstream, description: "Downstream is a 2000 film directed by Carla Jimenez. A rural lawyer sues a chemical company over a contaminated river. The case drags on for eleven years. Real residents appear as extras."}
  - {user: 'something about pollution and taking on a big corporation', intent: select, event: switched, active: b}
- name: puddings
  steps:
  - {user: 'show me a [dessert](kind)', intent: search, label: s}
  - offers:
      a: {title: Pavlina, description: "Pavlina is a chilled dessert of meringue and raspberries. It was named in honour of a Czech soprano. A hotel chef devised it in 1908. It must be assembled just before serving."}
      b: {title: Tinker's Pudding, description: "Tinker's Pudding is a hot dessert made from stale bread. The slices are soaked in custard and rum. It spread during wartime rationing. Nutmeg is grated over the crust."}
  - {user: 'named after an opera singer i believe', intent: select, event: switched, active: a}
- name: role playing games
  steps:
  - {user: 'an [rpg](kind) i played years ago', intent: search, label: s}
  - offers:
      a: {title: Crystal Requiem, description: "Crystal Requiem is a role-playing game released in 1996. Seven heroes travel by airship to restore a shattered moon. Combat is turn-based. The English translation is famously poor."}
      b: {title: Rustbelt, description: "Rustbelt is a role-playing game released in 2008. A courier crosses Ohio after a nuclear war. Players can finish it without killing anyone. It has fourteen endings."}
  - {user: 'post apocalyptic', intent: select, event: switched, active: b}
- name: sea adventures
  steps:
  - {user: 'any [adventure novels](kind) set at sea', intent: search, label: s}
  - offers:
      a: {title: The Black Pennant, description: "The Black Pennant is a novel by Horace Wynn. A cabin boy joins a pirate crew in the Caribbean. He later betrays them to the navy. It was serialised in a boys' magazine."}
      b: {title: Seventy Degrees North, description: "Seventy Degrees North is a novel by Karin Aune. A whaler becomes locked in the Arctic ice. The cook leads the survivors home on foot. The author drew on real logbooks."}
  - {user: 'the one without pirates', intent: select, event: switched, active: b}
- name: pop ballads
  steps:
  - {user: 'a [pop ballad](kind) for our first dance', intent: search, label: s}
  - offers:
      a: {title: Every Ordinary Day, description: "Every Ordinary Day is a 1986 song by Gloria Tennant. It was written for the closing credits of a film. The final verse has a celebrated key change. It spent five weeks at number one."}
      b: {title: Stay Till Morning, description: "Stay Till Morning is a 2014 song by Theo Marsh. He recorded it in his bedroom with an acoustic guitar. It was originally a proposal to his girlfriend. It has been streamed a billion times."}
  - {user: 'the 80s one', intent: select, event: switched, active: a}
- name: rice dishes
  steps:
  - {user: 'what [rice dish](kind) was i reading about', intent: search, label: s}
  - offers:
      a: {title: Zarrin Polo, description: "Zarrin Polo is a Persian dish. Basmati is layered with yoghurt, saffron and barberries. It is turned out to display a golden crust. It is customary at weddings."}
      b: {title: Arroz de Noche, description: "Arroz de Noche is a Valencian dish. Short grains are cooked in a wide pan with cuttlefish and its ink. The result is almost black. Garlic mayonnaise is offered at the table."}
  - {user: 'you flip it over and the bottom is all crispy', intent: select, event: switched, active: a}
- name: silent films
  steps:
  - {user: 'Could you find a [silent film](kind)?', intent: search, label: s}
  - offers:
      a: {title: The Paperhanger, description: "The Paperhanger is a 1924 comedy starring Lester Boyd. A clumsy decorator wrecks a millionaire's mansion. Boyd broke his wrist during the ladder sequence. The film runs for fifty minutes."}
      b: {title: Shadows of the Mill, description: "Shadows of the Mill is a 1922 drama starring Asta Reinholt. A miller's wife is accused of witchcraft. It was long believed to be lost. A print was discovered in an Argentine attic in 2008."}
  - {user: 'They thought it was gone for ever and then somebody found a copy.', intent: select, event: switched, active: b}
- name: popular science
  steps:
  - {user: 'good [science book](kind)?', intent: search, label: s}
  - offers:
      a: {title: The Hidden Web, description: "The Hidden Web is a 2019 book by biologist Ruth Amsel. It explains how fungi connect the trees of a forest. One chapter is devoted to truffle hunting. The author drew the diagrams herself."}
      b: {title: Borrowed Light, description: "Borrowed Light is a 2006 book by physicist Omar Siddiq. It describes the life and death of stars. The text avoids equations entirely. It grew out of a series of public lectures."}
  - {user: 'astronomy, no maths needed', intent: select, event: switched, active: b}
- name: protest songs
  steps:
  - {user: 'doing a project on a [protest song](kind)', intent: search, label: s}
  - offers:
      a: {title: Bread Before Roses Fade, description: "Bread Before Roses Fade is a song by Chilean guitarist Mateo Ruiz. He composed it while imprisoned in 1974. The words were smuggled out on cigarette papers. It is still sung at demonstrations."}
      b: {title: Whose River, description: "Whose River is a song by Canadian singer Joan Tremblay. She wrote it in 1971 to oppose a hydroelectric dam. The recording features only banjo and voice. Its royalties funded a legal challenge."}
  - {user: 'written in jail', intent: select, event: switched, active: a}
- name: sandwiches
  steps:
  - {user: 'famous [sandwich](kind) recipes', intent: search, label: s}
  - offers:
      a: {title: The Alderman, description: "The Alderman is a hot sandwich from Milwaukee. It stacks corned beef and sauerkraut on rye. A deli owner named Saul Brenner created it. It is pressed on a griddle."}
      b: {title: The Dockhand, description: "The Dockhand is a sandwich from New Orleans. Fried oysters are packed into a baguette with pickles. A cook named Marie Fontenot first sold it from a cart. Hot sauce is optional."}
  - {user: 'that guy saul came up with it', intent: select, event: switched, active: a}
- name: road movies
  steps:
  - {user: 'a [road movie](kind) i half saw on a plane', intent: search, label: s}
  - offers:
      a: {title: Two Tanks to Perth, description: "Two Tanks to Perth is a 2013 film. Estranged sisters drive across Australia with their father's ashes. Their camper van repeatedly breaks down. Much of the dialogue was improvised."}
      b: {title: Slow Lane, description: "Slow Lane is a 2002 film. An elderly farmer rides his tractor across Poland to see the sea. He picks up a runaway boy on the way. The lead had never acted before."}
  - {user: 'two women and an urn', intent: select, event: switched, active: a}
- name: operas
  steps:
  - {user: 'tickets for an [opera](kind)', intent: search, label: s}
  - offers:
      a: {title: La Vedova di Lucca, description: "La Vedova di Lucca is a comic opera in two acts by Ettore Salvi. A rich widow tests her suitors by posing as her maid. It premiered in Naples in 1816. It closes with a double wedding."}
      b: {title: Der Eisvogel, description: "Der Eisvogel is a tragic opera in four acts by Hans Morgner. A ferryman sells his voice to a river spirit. It premiered in Dresden in 1911. Both lovers drown in the finale."}
  - {user: 'whichever has the happy ending', intent: select, event: switched, active: a}
- name: graphic novels
  steps:
  - {user: 'recommend a [graphic novel](kind)', intent: search, label: s}
  - offers:
      a: {title: Night Shift Saints, description: "Night Shift Saints is a graphic novel by Rob Tanaka. Retired superheroes staff a hospital canteen. The art imitates cheap newsprint colour. It collects twelve issues."}
      b: {title: Pomegranate Street, description: "Pomegranate Street is a graphic novel by Leila Haddad. It recounts her childhood in Beirut during the civil war. The pages are drawn in charcoal. It was first published in French."}
  - {user: 'her own story of growing up in lebanon', intent: select, event: switched, active: b}
- name: pies
  steps:
  - {user: 'savoury [pie](kind) recipe', intent: search, label: s}
  - offers:
      a: {title: Poacher's Crown, description: "Poacher's Crown is a raised pie from Shropshire. It contains rabbit, bacon and prunes. The pastry is made with hot water and lard. It is eaten cold."}
      b: {title: Drayman's Pie, description: "Drayman's Pie is a pub dish from Yorkshire. Beef shin is braised in stout for three hours. It is covered with a puff pastry lid. Mushy peas are the usual side."}
  - {user: 'meat was cooked in beer', intent: select, event: switched, active: b}
- name: punk songs
  steps:
  - {user: 'whats the [punk song](kind) im thinking of', intent: search, label: s}
  - offers:
      a: {title: Dole Queue Disco, description: "Dole Queue Disco is the 1977 debut single by the Rejects of Hull. It mocks a careers adviser. The band paid for the pressing themselves. Original copies now fetch high prices."}
      b: {title: No Thanks, description: "No Thanks is a 1981 track by the Californian group Minor Damage. It lasts just forty-one seconds. The lyric rejects drink and drugs. It later appeared in a skateboarding game."}
  - {user: 'super short, under a minute', intent: select, event: switched, active: b}
- name: crime series
  steps:
  - {user: 'a [crime series](kind) to binge', intent: search, label: s}
  - offers:
      a: {title: Polar Night, description: "Polar Night is an Icelandic television series. A police chief investigates a killing in a town cut off by an avalanche. Sigrun Halls plays the lead. It ran for two seasons."}
      b: {title: The Laundry, description: "The Laundry is an American television series. A suburban accountant begins working for a cartel. Michael Dorsey plays the lead. It ran for six seasons."}
  - {user: 'nordic noir one where theyre snowed in', intent: select, event: switched, active: a}
- name: historical fiction
  steps:
  - {user: 'some [historical fiction](kind)', intent: search, label: s}
  - offers:
      a: {title: The Queen's Taster, description: "The Queen's Taster is a 2011 novel by Imogen Hart. It is set at the court of Henry VIII. A kitchen girl learns of a plot against Anne Boleyn. Each chapter begins with a period recipe."}
      b: {title: Lapis, description: "Lapis is a 2015 novel by Pieter Claes. It is set in Delft in the 1660s. A pigment seller goes blind and hides it from his customers. The book was shortlisted for two prizes."}
  - {user: 'tudor times', intent: select, event: switched, active: a}
- name: sauces
  steps:
  - {user: 'a [sauce](kind) for grilled veg', intent: search, label: s}
  - offers:
      a: {title: Salsa Brava Verde, description: "Salsa Brava Verde is an uncooked sauce from Uruguay. Parsley and oregano are chopped with garlic and vinegar. It is left to stand for a day. Cattle herders popularised it."}
      b: {title: Bumbu Senja, description: "Bumbu Senja is a warm sauce from Java. Roasted peanuts are pounded with palm sugar and chilli. Tamarind adds sourness. Street vendors make it to order."}
  - {user: 'the one that didnt have nuts in', intent: select, event: switched, active: a}
- name: disaster films
  steps:
  - {user: 'cheesy [disaster movie](kind)', intent: search, label: s}
  - offers:
      a: {title: Floor Ninety, description: "Floor Ninety is a 1975 disaster film. Party guests are trapped by a blaze in a new skyscraper. The architect leads them down a lift shaft. It was the year's highest-grossing release."}
      b: {title: Caldera, description: "Caldera is a 1997 disaster film. A geologist warns that a ski resort sits on an active volcano. The mayor ignores her to protect tourism. Scientists ridiculed its inaccuracies."}
  - {user: 'tall building on fire', intent: select, event: switched, active: a}
- name: paintings
  steps:
  - {user: 'i want a print of a [painting](kind) i saw', intent: search, label: s}
  - offers:
      a: {title: The Late Ferry, description: "The Late Ferry is an 1884 oil painting by Camille Roux. It shows passengers waiting in fog on the Seine. The Salon jury rejected it. It now hangs in Lyon."}
      b: {title: Interior with Lemons, description: "Interior with Lemons is a 1912 oil painting by Anna Holm. It shows a woman reading at a kitchen table. Thieves took it from a Copenhagen gallery in 1990. It was recovered nine years later."}
  - {user: 'the guide said it had been stolen once', intent: select, event: switched, active: b}
- name: reggae
  steps:
  - {user: 'play some [reggae](kind)', intent: search, label: s}
  - offers:
      a: {title: Mango Season, description: "Mango Season is a 1972 song by Desmond Clarke. It was produced by Winston Reid in Kingston. The lyric recalls a rural childhood. A melodica carries the main tune."}
      b: {title: Cold Brixton Morning, description: "Cold Brixton Morning is a 1979 song by Sister Pearl. It was produced by Dennis Lowe in London. The lyric describes homesickness. A dub version fills the B-side."}
  - {user: 'produced by winston something', intent: select, event: switched, active: a}
- name: breakfasts
  steps:
  - {user: '[brunch recipe](kind) pls', intent: search, label: s}
  - offers:
      a: {title: Cloud Cakes, description: "Cloud Cakes are thick pancakes that originated in Osaka. Whipped egg whites give them their height. They are cooked slowly inside metal rings. Syrup and berries are typical toppings."}
      b: {title: Sunrise Skillet, description: "Sunrise Skillet is a dish of Tunisian origin. Eggs are poached in a sauce of tomatoes and harissa. It is brought to the table in the pan. Diners scoop it up with flatbread."}
  - {user: 'eggs in spicy red sauce', intent: select, event: switched, active: b}
- name: young adult
  steps:
  - {user: 'my daughter wants a [ya book](kind) but forgot the title', intent: search, label: s}
  - offers:
      a: {title: Sixteen Summers, description: "Sixteen Summers is a 2013 novel by Kayla Brandt. Its heroine, Juniper, takes a job at a failing amusement park. She falls for the owner's son. A film version is in development."}
      b: {title: The Quiet Table, description: "The Quiet Table is a 2016 novel by Noor Rahman. Its heroine, Samira, joins a chess club after changing schools. She has a severe stammer. The book is widely taught in classrooms."}
  - {user: 'she says the girl in it stutters', intent: select, event: switched, active: b}
- name: biopics
  steps:
  - {user: 'find a [biopic](kind)', intent: search, label: s}
  - offers:
      a: {title: Tailwind, description: "Tailwind is a 2009 biographical film. It portrays aviator Bess Harlan, who vanished over the Atlantic. Emma Roake learned to fly for the role. The costumes won an Academy Award."}
      b: {title: The Remainder, description: "The Remainder is a 2014 biographical film. It portrays Anil Bose, a self-taught mathematician. Ravi Menon spent a year preparing for the role. It failed at the box office."}
  - {user: 'the one that got an oscar', intent: select, event: switched, active: a}
- name: classical pieces
  steps:
  - {user: 'a [classical piece](kind) i heard on the radio', intent: search, label: s}
  - offers:
      a: {title: Northern Elegy, description: "Northern Elegy is a work for cello and orchestra by Aino Lehto. It was completed in 1919. The composer dedicated it to her brother. A performance lasts about half an hour."}
      b: {title: Five Miniatures, description: "Five Miniatures is a piano work by Lucien Favre. It was completed in 1931. It was commissioned by a soloist who had lost his right arm. The music is played entirely by the left hand."}
  - {user: 'presenter said it was for a one armed pianist', intent: select, event: switched, active: b}
- name: biscuits
  steps:
  - {user: 'want to make [cookies](kind)', intent: search, label: s}
  - offers:
      a: {title: Pepper Hearts, description: "Pepper Hearts are thin Swedish biscuits. The dough is spiced with ginger and cloves. They are hung on trees in December. Breaking one into three pieces is considered lucky."}
      b: {title: Sospiri di Noto, description: "Sospiri di Noto are chewy Italian biscuits. They consist of almonds, sugar and egg white. No flour is used. They are handed out at christenings."}
  - {user: 'the flourless almond things', intent: select, event: switched, active: b}
- name: stage plays
  steps:
  - {user: 'our drama group needs a [play](kind)', intent: search, label: s}
  - offers:
      a: {title: The Reading, description: "The Reading is a 1955 play by Nora Quigley. Eleven relatives gather to hear a will. A power cut exposes their secrets. It is a staple of amateur theatre."}
      b: {title: Going Down, description: "Going Down is a 1998 play by Sam Adeyemi. A director and the employee she has just dismissed are stuck in a lift. It unfolds in real time. There is no interval."}
  - {user: 'just two people trapped in an elevator', intent: select, event: switched, active: b}
- name: indie songs
  steps:
  - {user: 'an [indie song](kind) with a cool video', intent: search, label: s}
  - offers:
      a: {title: Paper Lungs, description: "Paper Lungs is a 2006 single by the Canadian band Harbour Mice. Its video was shot in a single take and plays in reverse. The song features a glockenspiel. It reached number twelve."}
      b: {title: Wednesday Coat, description: "Wednesday Coat is a 2009 single by the Welsh band Tin Owls. Its video stars sock puppets in a laundrette. The chorus is whistled. It failed to chart."}
  - {user: 'everything goes backwards in the clip', intent: select, event: switched, active: a}
- name: travel writing
  steps:
  - {user: 'Some [travel writing](kind), please', intent: search, label: s}
  - offers:
      a: {title: Dust and Apricots, description: "Dust and Apricots is a 1965 book by Freya Dunmore. She cycled alone from Vienna to Kabul. The text is taken from her diaries. It has never gone out of print."}
      b: {title: Hard Seat, description: "Hard Seat is a 1988 book by Peter Lang. He spent a year crossing China by rail. It consists largely of conversations with passengers. Reviewers found it ill-tempered but funny."}
  - {user: 'The lady on the bicycle', intent: select, event: switched, active: a}
- name: hot drinks
  steps:
  - {user: 'a [hot drink](kind) for bonfire night', intent: search, label: s}
  - offers:
      a: {title: Orchard Wassail, description: "Orchard Wassail is a drink from Somerset. Cider is warmed with brandy and cinnamon. Roasted apples float in the bowl. It is shared on Twelfth Night."}
      b: {title: Atole Moreno, description: "Atole Moreno is a drink from Oaxaca. Milk is thickened with maize and flavoured with cacao. It is frothed with a wooden whisk. Children drink it on feast days."}
  - {user: 'the one with no booze', intent: select, event: switched, active: b}
- name: martial arts films
  steps:
  - {user: '[kung fu film](kind)', intent: search, label: s}
  - offers:
      a: {title: Iron Sparrow, description: "Iron Sparrow is a 1978 Hong Kong film. A noodle seller learns to fight from a drunken beggar. It made a star of Lau Wing. Outtakes play over the credits."}
      b: {title: The Jade Corridor, description: "The Jade Corridor is a 2003 Chinese film. A blind swordswoman guards an infant prince. It stars Mei Zhao. A duel in a bamboo grove took a month to shoot."}
  - {user: '2003 i think, early 2000s anyway', intent: select, event: switched, active: b}
- name: comic novels
  steps:
  - {user: 'cheer me up with a [funny novel](kind)', intent: search, label: s}
  - offers:
      a: {title: Tenure, description: "Tenure is a comic novel by Miriam Glass. A professor invents a medieval poet to save his career. Rival scholars begin discovering further works. It is told through footnotes and emails."}
      b: {title: The Mayor of Little Snoring, description: "The Mayor of Little Snoring is a comic novel by Giles Potter. A goat is elected after a clerical error. The village prospers under its rule. Potter wrote it at the age of eighty."}
  - {user: 'academic makes up a fake writer and it gets out of hand', intent: select, event: switched, active: a}
