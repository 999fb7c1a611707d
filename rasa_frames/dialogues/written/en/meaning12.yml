# Model-written and model-labelled.
config:
  language: en
  slots: [kind]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: time travel films
  steps:
  - {user: 'theres a [time travel movie](kind) i want to rewatch', intent: search, label: s}
  - offers:
      a: {title: Again Monday, description: "Again Monday is a 1993 fantasy comedy. A traffic warden relives the same day hundreds of times. She uses the repetition to master the trumpet. The film was shot in Leeds. It was later remade in Korea."}
      b: {title: The Grandfather Clause, description: "The Grandfather Clause is a 2012 thriller. A detective is sent to 1930 to prevent a kidnapping. He discovers that the victim is his own ancestor. The film was shot in Prague. Its ending divided critics."}
  - {user: 'shes stuck in a loop', intent: select, event: switched, active: a}
- name: chicken dishes
  steps:
  - {user: 'got thighs in the fridge, need a [chicken recipe](kind)', intent: search, label: s}
  - offers:
      a: {title: Poulet du Cure, description: "Poulet du Cure is a braise from Burgundy. The meat is cooked with white wine and tarragon. Cream is stirred in at the end. It was traditionally a Sunday dish."}
      b: {title: Manok sa Gabi, description: "Manok sa Gabi is a braise from the Philippines. The meat is marinated in soy sauce and cane vinegar. Bay leaves and whole peppercorns season the pot. It keeps well without refrigeration."}
  - {user: 'soy and vinegar', intent: select, event: switched, active: b}
- name: disco
  steps:
  - {user: 'a [disco song](kind) for mums party', intent: search, label: s}
  - offers:
      a: {title: Mirror Me, description: "Mirror Me is a 1977 single by Donna Fontaine. The album version runs for sixteen minutes. It was recorded in Munich with synthesisers. It is regarded as a forerunner of techno."}
      b: {title: Roll On Saturday, description: "Roll On Saturday is a 1979 single by the Baxter Family. The group consisted of five siblings from Detroit. The song started a craze at skating rinks. Its bass line has been widely sampled."}
  - {user: 'the band were all brothers and sisters', intent: select, event: switched, active: b}
- name: psychological thrillers
  steps:
  - {user: 'need a [thriller](kind) for the beach', intent: search, label: s}
  - offers:
      a: {title: Before You Wake, description: "Before You Wake is a 2015 novel by Tess Garland. A woman emerges from a coma unable to recognise her husband. She finds warnings in her own handwriting. It was a bestseller in thirty countries."}
      b: {title: The Perfect Help, description: "The Perfect Help is a 2018 novel by Claire Dunne. A wealthy couple hire a nanny with forged references. Chapters alternate between mother and employee. Dunne formerly worked as a barrister."}
  - {user: 'dodgy babysitter', intent: select, event: switched, active: b}
- name: cheeses
  steps:
  - {user: 'what was that [cheese](kind) we had', intent: search, label: s}
  - offers:
      a: {title: Saint-Orsin, description: "Saint-Orsin is a soft cheese from the Loire valley. It is made from goat's milk and rolled in ash. Each piece is shaped like a pyramid. It ripens for three weeks."}
      b: {title: Old Fellgate, description: "Old Fellgate is a hard cheese from Cumbria. It is made from ewe's milk and bound in cloth. The wheels mature in a disused slate mine. It has a nutty flavour."}
  - {user: 'grey on the outside and pointy, goats i think', intent: select, event: switched, active: a}
- name: film noir
  steps:
  - {user: 'classic [film noir](kind)', intent: search, label: s}
  - offers:
      a: {title: Rain on Fifth, description: "Rain on Fifth is a 1946 film directed by Otto Lindner. An insurance clerk helps a singer fake her death. Veronica Shaw plays the singer. Censors forced a change to the ending."}
      b: {title: The Crooked Mile, description: "The Crooked Mile is a 1950 film directed by Jack Moreno. A boxer refuses to throw a fight and goes on the run. Robert Kane plays the boxer. It was filmed on location in San Francisco."}
  - {user: 'lindner directed it, or linder, something like that', intent: select, event: switched, active: a}
- name: lullabies
  steps:
  - {user: 'looking for a [lullaby](kind)', intent: search, label: s}
  - offers:
      a: {title: Hush the Boats, description: "Hush the Boats is a traditional lullaby from Newfoundland. A mother promises that father will return with the morning catch. The tune is in waltz time. It was first written down in 1929."}
      b: {title: Silver Button, description: "Silver Button is a lullaby composed by Edith Marr. A child asks who sewed the moon onto the sky. It closed a nightly radio programme for twenty years. It is common in music boxes."}
  - {user: 'the dad is away fishing in it', intent: select, event: switched, active: a}
- name: noodles
  steps:
  - {user: 'teach me a [noodle dish](kind)', intent: search, label: s}
  - offers:
      a: {title: Yuki Men, description: "Yuki Men is a dish from Hokkaido. Wheat noodles are served in a steaming miso broth. Sweetcorn and butter are placed on top. The stock takes twelve hours."}
      b: {title: Baram Guksu, description: "Baram Guksu is a dish from Korea. Buckwheat noodles are served in an icy radish broth. Sliced pear and cucumber are placed on top. It is popular in high summer."}
  - {user: 'you eat it cold', intent: select, event: switched, active: b}
- name: science fiction novels
  steps:
  - {user: 'a [science fiction novel](kind) my brother went on about', intent: search, label: s}
  - offers:
      a: {title: The Inheritors of Tau, description: "The Inheritors of Tau is a 1969 novel by Lev Aronov. Passengers on a generation ship have forgotten that they are travelling. A heretic finds a window. It won a major genre award."}
      b: {title: Kindly, description: "Kindly is a 2021 novel by Mina Cho. An android carer is put on trial after its patient dies. The machine narrates its own defence. It was the author's debut."}
  - {user: 'its quite recent, only a few years old', intent: select, event: switched, active: b}
- name: board games
  steps:
  - {user: 'which [board game](kind) did we play at toms', intent: search, label: s}
  - offers:
      a: {title: Levee, description: "Levee is a cooperative board game designed by Marta Visser. Players work together to hold back a flood. Everyone loses if the town hall is submerged. A session lasts about an hour."}
      b: {title: Caravanserai, description: "Caravanserai is a competitive board game designed by Klaus Ebert. Players trade spices along desert routes. Bluffing and bribery are permitted. The box includes wooden camels."}
  - {user: 'we were all on the same team', intent: select, event: switched, active: a}
- name: eurovision entries
  steps:
  - {user: 'that [song contest entry](kind)', intent: search, label: s}
  - offers:
      a: {title: Ding Dang Day, description: "Ding Dang Day was Norway's entry in a 1985 song contest. It was performed by twins in yellow suits. The song received no points. It has since gained a cult following."}
      b: {title: Luz, description: "Luz was Portugal's entry in a 2011 song contest. It was performed barefoot by Ines Prado. The song won by a record margin. Her brother wrote the lyrics."}
  - {user: 'it scored zero lol', intent: select, event: switched, active: a}
- name: preserves
  steps:
  - {user: 'id like a [preserve](kind) to make', intent: search, label: s}
  - offers:
      a: {title: Colonel's Relish, description: "Colonel's Relish is an English chutney. It uses unripe tomatoes left at the end of the season. Onions, sultanas and malt vinegar are added. Jars should mature for a month."}
      b: {title: Dulce de Otono, description: "Dulce de Otono is a Spanish fruit paste. Quinces are boiled with sugar until deep red. The paste sets firmly enough to slice. It is eaten with cheese."}
  - {user: 'the one for using up green tomatos', intent: select, event: switched, active: a}
- name: coming of age films
  steps:
  - {user: '[coming of age film](kind)', intent: search, label: s}
  - offers:
      a: {title: The Last Bus Home, description: "The Last Bus Home is a 2016 Irish film. A schoolboy forms a band to impress a classmate. The story takes place in 1984. The young cast played their own instruments."}
      b: {title: Saltwater Year, description: "Saltwater Year is a 2008 New Zealand film. A girl is sent to live with her grandfather, an oyster farmer. She slowly learns his language. It won the audience prize at Toronto."}
  - {user: 'not the one about the band, the other one', intent: select, event: switched, active: b}
- name: history books
  steps:
  - {user: 'I need a [history book](kind) for my father', intent: search, label: s}
  - offers:
      a: {title: The Great Mortality, description: "The Great Mortality is a 2003 study by Alison Reeve. It follows one Suffolk village through the plague of 1349. The evidence comes from manor court rolls. It includes twelve maps."}
      b: {title: Iron Threads, description: "Iron Threads is a 2010 study by David Mbeki. It describes the labourers who built Britain's railways in the 1840s. The evidence comes from letters and songs. It inspired a television series."}
  - {user: 'He mentioned the Middle Ages and the Black Death', intent: select, event: switched, active: a}
- name: metal songs
  steps:
  - {user: 'whats that [metal track](kind)', intent: search, label: s}
  - offers:
      a: {title: Anvil Sky, description: "Anvil Sky is a 1984 song by the English band Warhorse. Its lyric retells the myth of Icarus. Two guitarists trade solos in the middle section. It usually closes their concerts."}
      b: {title: Winter Throne, description: "Winter Throne is a 2004 song by the Finnish band Routa. It features a classically trained soprano and a full orchestra. The lyric concerns a frozen queen. It topped the chart in Germany."}
  - {user: 'greek guy who flew too close to the sun', intent: select, event: switched, active: a}
- name: street food
  steps:
  - {user: 'a [street snack](kind) i ate on holiday', intent: search, label: s}
  - offers:
      a: {title: Bolitas de Puerto, description: "Bolitas de Puerto are fritters sold in Caribbean ports. Salt cod is mixed with batter and hot pepper. They are deep-fried in small balls. Vendors serve them in paper cones."}
      b: {title: Pisang Bara, description: "Pisang Bara is a snack sold at Malaysian night markets. Ripe bananas are flattened and grilled over charcoal. They are drizzled with caramel. Vendors serve them on a leaf."}
  - {user: 'it was sweet, some sort of barbecued fruit', intent: select, event: switched, active: b}
- name: cartoons
  steps:
  - {user: 'a [cartoon series](kind) from when i was small', intent: search, label: s}
  - offers:
      a: {title: Captain Compost, description: "Captain Compost is an animated series first shown in 1991. A worm and his friends defend a vegetable garden. The villain is a mole named Doctor Grub. Each episode ends with a recycling tip."}
      b: {title: The Attic Gang, description: "The Attic Gang is an animated series first shown in 1989. Forgotten toys come alive above a family home. The villain is a cat named Duchess. One actor supplied all the voices."}
  - {user: 'the baddie was called duchess', intent: select, event: switched, active: b}
- name: romance novels
  steps:
  - {user: 'want a [romance](kind)', intent: search, label: s}
  - offers:
      a: {title: Terms and Conditions, description: "Terms and Conditions is a 2020 novel by Priya Lal. Two rival architects pretend to be engaged to win a contract. The deception unravels at a family wedding. It first appeared online."}
      b: {title: The Lambing Season, description: "The Lambing Season is a 2007 novel by Fiona Muir. A widowed vet returns to Orkney and meets her first love. They have not spoken for thirty years. It begins a series of five books."}
  - {user: 'fake dating, enemies to lovers', intent: select, event: switched, active: a}
- name: war films
  steps:
  - {user: 'looking for a [war film](kind)', intent: search, label: s}
  - offers:
      a: {title: Silent Fathoms, description: "Silent Fathoms is a 1982 film. A submarine crew lies stranded on the seabed as the air runs out. The set was built to actual size. The director's cut lasts four hours."}
      b: {title: The Wooden Choir, description: "The Wooden Choir is a 1963 film. Captured airmen use singing practice to mask the sound of digging. Only three reach Switzerland. Its march became a popular tune."}
  - {user: 'pows escaping from a camp', intent: select, event: switched, active: b}
- name: blues
  steps:
  - {user: 'an old [blues number](kind)', intent: search, label: s}
  - offers:
      a: {title: High Water Moan, description: "High Water Moan is a blues recorded by Blind Eli Turner in 1929. It describes the great Mississippi flood. Turner played slide guitar with a knife. Only two copies of the disc survive."}
      b: {title: Landlord Boogie, description: "Landlord Boogie is a blues recorded by Big Mabel Ross in 1954. It complains about overdue rent. An amplified harmonica leads the band. A British group later had a hit with it."}
  - {user: 'pre-war, late twenties', intent: select, event: switched, active: a}
- name: frozen desserts
  steps:
  - {user: 'any [frozen dessert](kind) recipes', intent: search, label: s}
  - offers:
      a: {title: Neve Rossa, description: "Neve Rossa is an ice from Sicily. Blood orange juice is frozen with sugar and scraped with a fork. It was once made with mountain snow. It contains no dairy."}
      b: {title: Shahi Matka, description: "Shahi Matka is an ice from Lucknow. Milk is reduced for hours and scented with cardamom. Chopped pistachios are folded in. It is set in small earthen pots."}
  - {user: 'pistachio', intent: select, event: switched, active: b}
- name: short stories
  steps:
  - {user: 'trying to track down a [short story](kind)', intent: search, label: s}
  - offers:
      a: {title: The Drawing, description: "The Drawing is a 1951 story by Harriet Cole. A town chooses one resident each year to be ignored by everyone. Readers cancelled subscriptions in protest. It is now widely anthologised."}
      b: {title: Small Change, description: "Small Change is a 1907 story by Anton Belik. A clerk finds a wallet and ruins himself searching for its owner. It is only six pages long. Belik was a country doctor."}
  - {user: 'ok so i read it years ago and all i remember is a man picks up someones lost money and wrecks his life trying to give it back', intent: select, event: switched, active: b}
- name: racing games
  steps:
  - {user: '[racing game](kind) for the switch', intent: search, label: s}
  - offers:
      a: {title: Trolley Dash, description: "Trolley Dash is a racing game released in 2019. Players steer shopping carts through supermarkets. Groceries can be thrown at opponents. Four people can share one screen."}
      b: {title: Gravel Line, description: "Gravel Line is a racing game released in 2022. It simulates rally driving with licensed cars. Damage carries over between stages. A former world champion advised the developers."}
  - {user: 'the realistic one that a real driver helped with', intent: select, event: switched, active: b}
- name: potato dishes
  steps:
  - {user: 'a [potato side](kind) for a roast', intent: search, label: s}
  - offers:
      a: {title: Gratin des Cimes, description: "Gratin des Cimes is a dish from Savoy. Thin slices are baked in cream and garlic. A whole washed-rind cheese melts on top. Ski resorts popularised it in the 1980s."}
      b: {title: Kerry Rumble, description: "Kerry Rumble is a dish from Ireland. Mash is beaten with kale and spring onions. A well of butter is made in the centre. A coin is hidden inside at Halloween."}
  - {user: 'they put money in it for luck or something', intent: select, event: switched, active: b}
- name: monster films
  steps:
  - {user: 'put on a [monster movie](kind)', intent: search, label: s}
  - offers:
      a: {title: It Came from the Dunes, description: "It Came from the Dunes is a 1955 film. Atomic tests produce scorpions the size of buses. The army makes its stand outside Phoenix. It was originally shown in 3D."}
      b: {title: Undertow, description: "Undertow is a 2006 film. A giant eel emerges from a polluted harbour in Busan. A family of shopkeepers hunts it down. It broke domestic box office records."}
  - {user: 'huge radioactive bugs in the desert', intent: select, event: switched, active: a}
- name: football anthems
  steps:
  - {user: 'a [football song](kind) from years back', intent: search, label: s}
  - offers:
      a: {title: This Is the Year, description: "This Is the Year is a 1990 single by the band Northern Line. The national squad sings on the chorus. Goalkeeper Terry Walsh performs a rap. It reached number one."}
      b: {title: Bring It Back, description: "Bring It Back is a 1998 single by comedians Dale and Finch. It lists decades of painful defeats. A brass band supplies the backing. Supporters still chant the refrain."}
  - {user: 'the goalie raps on it', intent: select, event: switched, active: a}
- name: cookbooks
  steps:
  - {user: 'which [cookbook](kind) should i get', intent: search, label: s}
  - offers:
      a: {title: One Ring, description: "One Ring is a 1961 cookbook by Katharine Bloom. It was written for lodgers with a single burner and little money. The tone is dry and humorous. It has no photographs."}
      b: {title: Sumac and Smoke, description: "Sumac and Smoke is a 2014 cookbook by Yosef Tamari. It gathers vegetable dishes from his Jerusalem restaurant. The recipes are known for long ingredient lists. It is lavishly photographed."}
  - {user: 'tamari''s', intent: select, event: switched, active: b}
- name: ballets
  steps:
  - {user: 'taking my niece to a [ballet](kind)', intent: search, label: s}
  - offers:
      a: {title: The Clockmaker's Bride, description: "The Clockmaker's Bride is a ballet first staged in Paris in 1872. A young man falls in love with a mechanical figure. The score includes a well-known mazurka. It remains a family favourite."}
      b: {title: Thaw, description: "Thaw is a ballet first staged in Saint Petersburg in 1913. It depicts a pagan spring ceremony. Its dissonant score provoked fighting in the audience. The original choreography is lost."}
  - {user: 'the one that didnt cause a riot', intent: select, event: switched, active: a}
- name: animal novels
  steps:
  - {user: 'a [childrens novel](kind) about an animal', intent: search, label: s}
  - offers:
      a: {title: Bracken's Road, description: "Bracken's Road is a 1958 novel by Joyce Ellery. A sheepdog is sold and walks four hundred miles back to her farm. She is helped by a travelling tinker. It has been filmed twice."}
      b: {title: Pit Star, description: "Pit Star is a 1976 novel by Owen Rees. A pony spends ten years hauling coal underground. A boy campaigns to bring him to the surface. The animal narrates the story."}
  - {user: 'dog finds its way home', intent: select, event: switched, active: a}
- name: bean dishes
  steps:
  - {user: 'cheap [bean recipe](kind)', intent: search, label: s}
  - offers:
      a: {title: Sabbath Crock, description: "Sabbath Crock is a dish from New England. White beans are baked overnight with molasses and salt pork. Puritan households prepared it a day ahead. It is served with brown bread."}
      b: {title: Ewa Pupa, description: "Ewa Pupa is a dish from Lagos. Black-eyed beans are stewed in palm oil with scotch bonnets. Dried crayfish deepens the flavour. It is served with fried plantain."}
  - {user: 'the nigerian one', intent: select, event: switched, active: b}
- name: synth pop
  steps:
  - {user: 'ive got a [synth pop song](kind) stuck in my head', intent: search, label: s}
  - offers:
      a: {title: Telephone Glass, description: "Telephone Glass is a 1982 single by the Sheffield duo Modern Hours. It is a cover of an obscure soul record. The vocal was captured in one take. It was their only hit."}
      b: {title: Satellite Heart, description: "Satellite Heart is a 1984 single by the Hamburg trio Kino Blau. Its verses are sung in German. The lyric mourns Laika, the first dog in orbit. It charted across Europe."}
  - {user: 'part of it isnt in english', intent: select, event: switched, active: b}
- name: musical films
  steps:
  - {user: 'an old [movie musical](kind)', intent: search, label: s}
  - offers:
      a: {title: Top Floor Please, description: "Top Floor Please is a 1936 musical film. A bellboy is mistaken for a count. Freddie Lane performs a tap routine on roller skates. The number required ninety takes."}
      b: {title: County Fair Sweetheart, description: "County Fair Sweetheart is a 1954 musical film. A farm girl enters a singing contest to pay the mortgage. Doris Vale's songs were dubbed by another performer. It was shot in widescreen."}
  - {user: 'the actress wasnt really the one singing', intent: select, event: switched, active: b}
- name: audio dramas
  steps:
  - {user: 'any [audio drama](kind) worth hearing', intent: search, label: s}
  - offers:
      a: {title: Station Eleven North, description: "Station Eleven North is a fiction podcast launched in 2016. It takes the form of voicemails left by a missing park ranger. Episodes last ten minutes. It was created by Dana Whitfield."}
      b: {title: The Pembertons, description: "The Pembertons is a radio serial launched in 1951. It follows life on a dairy farm. More than nineteen thousand episodes have aired. It was created by Godfrey Lyle."}
  - {user: 'told through phone messages', intent: select, event: switched, active: a}
- name: tarts
  steps:
  - {user: 'help me pick a [tart](kind) to bake', intent: search, label: s}
  - offers:
      a: {title: Tarte des Demoiselles, description: "Tarte des Demoiselles is a French pastry. Pears are caramelised beneath a sheet of dough. It reputedly arose from an innkeeper's blunder in 1898. It is served warm."}
      b: {title: Keys Tart, description: "Keys Tart is a Florida dessert. Lime juice sets a filling of condensed milk. The base is made of crushed crackers. Sponge divers are credited with the recipe."}
  - {user: 'supposedly invented by accident', intent: select, event: switched, active: a}
- name: literary novels
  steps:
  - {user: 'a [literary novel](kind) that was in the papers', intent: search, label: s}
  - offers:
      a: {title: Ducks at Evening, description: "Ducks at Evening is a 2019 novel by Lucia Ferrand. It records the thoughts of an Ohio baker over one day. The text is a single sentence of nine hundred pages. A small press published it."}
      b: {title: The Tenants, description: "The Tenants is a 2019 novel by Kwame Ansah. Twelve residents of one Glasgow building narrate in turn. Their stories converge on the night of an eviction. It shared a national prize."}
  - {user: 'massive book with no full stops', intent: select, event: switched, active: a}
