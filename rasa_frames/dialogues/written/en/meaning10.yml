# Model-written and model-labelled.
config:
  language: en
  slots: [kind]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: family sagas
  steps:
  - {user: 'looking for a [family saga](kind)', intent: search, label: s}
  - offers:
      a: {title: The Salt Ledger, description: "The Salt Ledger is a 1987 novel by Maren Oakhurst. It follows three generations of herring merchants in Norway. The firm collapses after the eldest son gambles away its fleet. The book was adapted for radio in 1994."}
      b: {title: A House of Quinces, description: "A House of Quinces is a 2009 novel by Ilir Dervani. It traces an Albanian family through the communist years. The narrator is a midwife who records every birth in a secret notebook. It has been translated into eleven languages."}
  - {user: 'the one told by a woman who delivers babies', intent: select, event: switched, active: b}
- name: soul singles
  steps:
  - {user: 'trying to find an old [soul song](kind)', intent: search, label: s}
  - offers:
      a: {title: Leave the Porch Light, description: "Leave the Porch Light is a song by American singer Odessa Pike. It was released in 1966 on a small Memphis label. The lyric is addressed to a husband serving overseas. It peaked at number nine on the R&B chart."}
      b: {title: Sweet Arithmetic, description: "Sweet Arithmetic is a song by the vocal group the Delmonts. It was issued in 1983 as their comeback single. The arrangement features a drum machine and a long saxophone solo. It later became a favourite at weddings."}
  - {user: 'it was from the sixties', intent: select, event: switched, active: a}
- name: fish stews
  steps:
  - {user: 'i fancy making a [fish stew](kind)', intent: search, label: s}
  - offers:
      a: {title: Caldera de Brume, description: "Caldera de Brume is a stew from the western Mediterranean. Monkfish and mussels are simmered with fennel and saffron. Fishermen originally cooked it on deck. It is ladled over toasted bread."}
      b: {title: Panela Dourada, description: "Panela Dourada is a stew of the Brazilian coast. Snapper is poached in coconut milk with lime and peppers. It is traditionally prepared in a black clay pot. Rice is the usual accompaniment."}
  - {user: 'with the coconut', intent: select, event: switched, active: b}
- name: heist films
  steps:
  - {user: 'find me a [heist film](kind)', intent: search, label: s}
  - offers:
      a: {title: Nine Minutes Flat, description: "Nine Minutes Flat is a 2004 crime film directed by Paul Renshaw. A gang of students plans to rob a Macau casino. Their scheme depends on a citywide blackout. It earned twice its budget."}
      b: {title: The Tuesday Club, description: "The Tuesday Club is a 2016 comedy directed by Anita Sole. Four retired men tunnel into a London bank vault. They are undone by a forgotten hearing aid. The script draws on a real case."}
  - {user: 'i remember a bunch of old guys digging their way in', intent: select, event: switched, active: b}
- name: detective novels
  steps:
  - {user: 'any good [detective novels](kind)', intent: search, label: s}
  - offers:
      a: {title: Death at Low Water, description: "Death at Low Water is a mystery by Cecily Thorne, published in 1934. Inspector Haddow investigates a body found on a tidal causeway. The solution turns on an altered timetable. It was the author's third book."}
      b: {title: The Quiet Lodger, description: "The Quiet Lodger is a mystery by Rupert Ashgrove, published in 1938. An amateur sleuth looks into a poisoning at a boarding house. Every resident confesses in turn. A stage version ran for two years."}
  - {user: 'cecily somebody wrote it', intent: select, event: switched, active: a}
- name: cakes
  steps:
  - {user: 'need a [cake recipe](kind) for sunday', intent: search, label: s}
  - offers:
      a: {title: Abbess Torte, description: "Abbess Torte is a dense cake from Austria. It is made with ground hazelnuts and dark chocolate. Apricot jam separates its two layers. Nuns are said to have sold it to pilgrims."}
      b: {title: Harbour Loaf, description: "Harbour Loaf is a plain cake from Cornwall. Currants are soaked overnight in strong tea. The batter contains no butter or oil. Slices are often toasted on the following day."}
  - {user: 'not the chocolate one, the other', intent: select, event: switched, active: b}
- name: space films
  steps:
  - {user: 'whats that [sci fi movie](kind) called', intent: search, label: s}
  - offers:
      a: {title: Perihelion, description: "Perihelion is a 1979 science fiction film. A lone botanist tends a greenhouse aboard a failing freighter. Her only companion is a maintenance robot. The miniature effects won several awards."}
      b: {title: The Long Signal, description: "The Long Signal is a 2011 science fiction film. Two brothers pick up a transmission on their ranch in Nevada. The message appears to come from their own future. It was shot in nineteen days."}
  - {user: 'she was all alone growing plants on a spaceship', intent: select, event: switched, active: a}
- name: folk ballads
  steps:
  - {user: 'a [folk ballad](kind) my gran used to sing', intent: search, label: s}
  - offers:
      a: {title: Black Friday Morn, description: "Black Friday Morn is a ballad from County Durham. It commemorates a colliery explosion that killed seventy men. The words were first printed on a broadsheet. It is normally performed unaccompanied."}
      b: {title: Annie of the Sound, description: "Annie of the Sound is a ballad from the Hebrides. It tells of a seal who takes human form and marries a crofter. Collectors have noted twelve variants. Most recordings use a harp."}
  - {user: 'about a mining disaster', intent: select, event: switched, active: a}
- name: puzzle games
  steps:
  - {user: 'recommend a [puzzle game](kind)', intent: search, label: s}
  - offers:
      a: {title: Foldlands, description: "Foldlands is a puzzle video game released in 2018. Players crease a paper world to join distant paths. It was developed by two sisters in Finland. The game contains no text."}
      b: {title: Tock, description: "Tock is a puzzle video game released in 2020. Players rewind time to cooperate with their earlier selves. It began as a student project in Montreal. A level editor was added after launch."}
  - {user: 'the origami-ish one', intent: select, event: switched, active: a}
- name: war novels
  steps:
  - {user: 'I am after a [war novel](kind).', intent: search, label: s}
  - offers:
      a: {title: Mud and Larks, description: "Mud and Larks is a novel by Edwin Carrow. It concerns a stretcher bearer on the Somme in 1916. The story is told through letters to his sister. Carrow based it on his grandfather's papers."}
      b: {title: The Green Hours, description: "The Green Hours is a novel by Thomas Leland. It follows a helicopter pilot in Vietnam in 1968. Each chapter covers a single mission. The manuscript was rejected by twenty publishers."}
  - {user: 'The First World War one, please.', intent: select, event: switched, active: a}
- name: dumplings
  steps:
  - {user: 'how do i make [dumplings](kind)', intent: search, label: s}
  - offers:
      a: {title: Moon Purses, description: "Moon Purses are dumplings from northern China. The filling combines pork and garlic chives. They are steamed in bamboo baskets. Families prepare them together at the new year."}
      b: {title: Halushniki, description: "Halushniki are dumplings from the Carpathians. They are stuffed with potato and curd cheese. After boiling they are tossed with browned onion. Sour cream is served alongside."}
  - {user: 'the meatless ones', intent: select, event: switched, active: b}
- name: rock tracks
  steps:
  - {user: 'cant remember the name of this [rock song](kind)', intent: search, label: s}
  - offers:
      a: {title: Static Bride, description: "Static Bride is a song by the Scottish band Low Ceiling. It opens their second album, released in 1995. The singer wrote it during a bout of insomnia. Its video was filmed in an empty swimming pool."}
      b: {title: Gasoline Choir, description: "Gasoline Choir is a song by the Australian band Ute. It was released in 1997 and topped the national chart. The BBC refused to broadcast it because of its profanity. The band split up a year later."}
  - {user: 'it got banned from the radio for swearing', intent: select, event: switched, active: b}
- name: romantic comedies
  steps:
  - {user: '[romcom](kind) for tonight', intent: search, label: s}
  - offers:
      a: {title: Return to Sender Street, description: "Return to Sender Street is a 1998 romantic comedy. It stars Nina Calloway as a postal worker who answers undeliverable mail. The film is set in Chicago. Critics praised its supporting cast."}
      b: {title: Plus None, description: "Plus None is a 2019 romantic comedy. It stars Dev Malhotra as a caterer hired for his former girlfriend's wedding. Filming took place in Dublin. It was released directly to streaming."}
  - {user: 'the one with malhotra in it', intent: select, event: switched, active: b}
- name: picture books
  steps:
  - {user: 'a [picture book](kind) i had as a kid', intent: search, label: s}
  - offers:
      a: {title: Barnaby Stays Up, description: "Barnaby Stays Up is a picture book by Lotte Ferris. A bear cub refuses to hibernate because he wants to see snow. The illustrations are woodcuts. It has sold two million copies."}
      b: {title: Mrs Pim's Umbrella, description: "Mrs Pim's Umbrella is a picture book by Hugo Bell. A gust carries an elderly woman over the rooftops of Paris. The text is in rhyming couplets. Three sequels followed."}
  - {user: 'little animal who wouldnt go to sleep for the winter', intent: select, event: switched, active: a}
- name: cocktails
  steps:
  - {user: 'suggest a [cocktail](kind)', intent: search, label: s}
  - offers:
      a: {title: Night Porter, description: "The Night Porter is a stirred cocktail. It combines rye whiskey, coffee liqueur and bitters. A Boston hotel introduced it in 1952. It is garnished with orange peel."}
      b: {title: Lido Fizz, description: "The Lido Fizz is a shaken cocktail. It mixes gin, cucumber and lemon with egg white. It was created aboard an ocean liner in 1927. It is served in a tall glass."}
  - {user: 'the one invented on a ship', intent: select, event: switched, active: b}
- name: westerns
  steps:
  - {user: 'dad wants a [western](kind)', intent: search, label: s}
  - offers:
      a: {title: Dry Fork, description: "Dry Fork is a 1949 western shot in black and white. A widow defends her well against a cattle baron. It was directed by Amos Kerrigan. The final gunfight takes place in a dust storm."}
      b: {title: Six for Sonora, description: "Six for Sonora is a 1971 western filmed in Spain. A bounty hunter escorts a priest across the border. It was directed by Gino Baldassi. The score is known for its whistled theme."}
  - {user: 'the older of the two, from the 40s', intent: select, event: switched, active: a}
- name: memoirs
  steps:
  - {user: 'book club needs a [memoir](kind)', intent: search, label: s}
  - offers:
      a: {title: Steady Hands, description: "Steady Hands is a memoir by Farida Noor. It recounts her thirty years as a neurosurgeon in Karachi. Each chapter examines one of her mistakes. It appeared in 2015."}
      b: {title: The Slow Way Home, description: "The Slow Way Home is a memoir by Colm Devlin. After his wife's death he walked from Istanbul to Galway. A stray dog joined him in Bulgaria. It appeared in 2012."}
  - {user: 'by the brain doctor', intent: select, event: switched, active: a}
- name: dance hits
  steps:
  - {user: 'whats that [dance track](kind)', intent: search, label: s}
  - offers:
      a: {title: Higher Still, description: "Higher Still is a house single by Dutch producer Kees Vandal. It samples a gospel sermon. The record was a hit in Ibiza in 1999. A remix charted ten years later."}
      b: {title: Neon Rain, description: "Neon Rain is a single by the French duo Minuit. Its vocals are processed through a vocoder. It became popular after featuring in a Peugeot commercial. The duo never performed it live."}
  - {user: 'i know it from a car advert', intent: select, event: switched, active: b}
- name: curries
  steps:
  - {user: 'give me a [curry](kind) to cook', intent: search, label: s}
  - offers:
      a: {title: Stationmaster's Curry, description: "Stationmaster's Curry is an Anglo-Indian dish. Mutton is cooked slowly with potatoes and tamarind. It was served in railway dining cars. The flavour improves overnight."}
      b: {title: Hara Moti, description: "Hara Moti is a dish from Punjab. Chickpeas are simmered in a puree of spinach and mustard greens. It is finished with ginger and ghee. It is mainly eaten in winter."}
  - {user: 'think it had chick peas and spinnach', intent: select, event: switched, active: b}
- name: horror films
  steps:
  - {user: 'a [horror film](kind) my friend mentioned', intent: search, label: s}
  - offers:
      a: {title: Below the Frost, description: "Below the Frost is a 2007 horror film. Researchers in Antarctica thaw out a parasite. Paranoia spreads as their radio fails. The creature was realised with puppets."}
      b: {title: Little Agnes, description: "Little Agnes is a 2014 horror film. A couple inherit a porcelain doll that moves at night. A local priest refuses to enter their house. Two prequels have been made."}
  - {user: 'there was no doll in it', intent: select, event: switched, active: a}
- name: sitcoms
  steps:
  - {user: 'old british [sitcom](kind)', intent: search, label: s}
  - offers:
      a: {title: Mind the Step, description: "Mind the Step is a sitcom that ran from 1974 to 1979. It is set in a family firm of undertakers. Arthur Bellamy played the gloomy proprietor. Several early episodes are lost."}
      b: {title: Any Other Business, description: "Any Other Business is a sitcom that ran from 1991 to 1993. It follows a feuding parish council. Every episode takes place in the same village hall. It was cancelled after eighteen episodes."}
  - {user: 'they ran a funeral home', intent: select, event: switched, active: a}
- name: fantasy books
  steps:
  - {user: 'want a [fantasy book](kind)', intent: search, label: s}
  - offers:
      a: {title: The Ninth Bell, description: "The Ninth Bell is a fantasy novel by Sora Whitlock. A pickpocket is recruited to steal a god's name. The action unfolds in a city of canals. It opens a trilogy."}
      b: {title: Ashwright, description: "Ashwright is a fantasy novel by Daniel Okoro. Its magicians lose a memory with every spell they cast. The heroine gradually forgets the daughter she is trying to save. It is a standalone work."}
  - {user: 'where using magic makes you forget stuff', intent: select, event: switched, active: b}
- name: breads
  steps:
  - {user: 'id like to bake [bread](kind)', intent: search, label: s}
  - offers:
      a: {title: Drover's Round, description: "Drover's Round is an Irish bread. It is raised with soda and buttermilk. The dough needs no kneading and is ready in forty minutes. A cross is cut into the top."}
      b: {title: Nachtbrot, description: "Nachtbrot is a dark German bread. Rye flour is fermented for three days and flavoured with caraway. The loaf bakes overnight at low heat. It keeps for several weeks."}
  - {user: 'the quick one you dont have to knead', intent: select, event: switched, active: a}
- name: country songs
  steps:
  - {user: 'help me find a [country song](kind)', intent: search, label: s}
  - offers:
      a: {title: Mile Marker Ten, description: "Mile Marker Ten is a song recorded by Wade Tolliver in 1978. It describes a trucker's last run before retirement. Tolliver wrote it at a diner in Tulsa. It was his only number one."}
      b: {title: Your Half of the Closet, description: "Your Half of the Closet is a 1981 duet by Jolene Marsh and Buck Avery. It depicts a couple dividing their belongings. The singers were themselves divorcing at the time. It won an industry award."}
  - {user: 'a man and a woman sing it together and they were splitting up for real', intent: select, event: switched, active: b}
- name: documentaries
  steps:
  - {user: 'any [nature documentary](kind)', intent: search, label: s}
  - offers:
      a: {title: Ghost of the Ridge, description: "Ghost of the Ridge is a 2017 documentary. It follows a snow leopard raising two cubs in Ladakh. The crew spent four winters on location. Helen Strand provides the narration."}
      b: {title: Lanterns Below, description: "Lanterns Below is a 2021 documentary. It examines luminous creatures of the deep Pacific. Footage was captured from a two-seat submersible. The film has music but no narration."}
  - {user: 'glowing sea animals', intent: select, event: switched, active: b}
- name: musicals
  steps:
  - {user: 'which [musical](kind) was it', intent: search, label: s}
  - offers:
      a: {title: Bobbin Girls, description: "Bobbin Girls is a musical with a score by Leah Rosenthal. It dramatises a strike at a Massachusetts textile mill. The cast is entirely female. It opened on Broadway in 2003."}
      b: {title: Up She Goes, description: "Up She Goes is a musical with a score by Martin Quill. It concerns two brothers building the first hot air balloon. A full-size basket rises over the audience. It opened in London in 1988."}
  - {user: 'no men in the show at all', intent: select, event: switched, active: a}
- name: salads
  steps:
  - {user: '[salad](kind) ideas', intent: search, label: s}
  - offers:
      a: {title: Consul's Salad, description: "Consul's Salad is a composed dish from Belgium. It pairs chicory with pear, walnuts and blue cheese. The dressing is made with mustard. It is typically a winter starter."}
      b: {title: Meltemi Salad, description: "Meltemi Salad is a dish of the Greek islands. Watermelon is cubed and mixed with feta and mint. Olives are sometimes added. It is served very cold."}
  - {user: 'melon and some kind of salty cheese', intent: select, event: switched, active: b}
- name: dystopias
  steps:
  - {user: 'a [dystopian novel](kind) we read at school', intent: search, label: s}
  - offers:
      a: {title: The Allowance, description: "The Allowance is a 1962 novel by Vera Lindqvist. Citizens may speak only two hundred words a day. A clerk begins trading silence on the black market. The book was suppressed in several countries."}
      b: {title: High Ground, description: "High Ground is a 1994 novel by Marcus Ebo. Rising seas confine Londoners to the tops of tower blocks. A teenager builds a raft to find her father. It won a children's book prize."}
  - {user: 'people were limited in how much they could talk', intent: select, event: switched, active: a}
- name: animated films
  steps:
  - {user: 'an [animated film](kind) for the kids', intent: search, label: s}
  - offers:
      a: {title: Crumb, description: "Crumb is a 2005 stop-motion film. A mouse tries to save a village bakery from closure. Its clay figures took five years to animate. It was produced in Bristol."}
      b: {title: Kiko and the Wind, description: "Kiko and the Wind is a 1992 hand-drawn film. A girl befriends a storm spirit on her grandmother's island. The backgrounds were painted in watercolour. It was produced in Tokyo."}
  - {user: 'the japanese one', intent: select, event: switched, active: b}
- name: jazz albums
  steps:
  - {user: 'looking for a [jazz album](kind)', intent: search, label: s}
  - offers:
      a: {title: Blue Meridian, description: "Blue Meridian is a 1959 album by trumpeter Clifton Hayes. It was recorded in one night with a quintet. All six pieces are original compositions. Hayes died shortly before its release."}
      b: {title: Rooms, description: "Rooms is a 1975 album by pianist Ingrid Solberg. It documents an improvised solo concert in Zurich. The instrument was slightly out of tune. It remains her best-selling record."}
  - {user: 'came out in 59 or 60', intent: select, event: switched, active: a}
- name: pasta dishes
  steps:
  - {user: 'what [pasta](kind) can i do', intent: search, label: s}
  - offers:
      a: {title: Spaghetti del Faro, description: "Spaghetti del Faro is a Sicilian dish. Anchovies are melted in oil with raisins and capers. Toasted breadcrumbs replace grated cheese. It is associated with Lent."}
      b: {title: Rigatoni della Nonna Pia, description: "Rigatoni della Nonna Pia is an Umbrian dish. Sausage and porcini are cooked in cream. The mixture is baked under pecorino. It is served at harvest festivals."}
  - {user: 'had mushrooms and went in the oven', intent: select, event: switched, active: b}
- name: sports films
  steps:
  - {user: 'a feel good [sports movie](kind)', intent: search, label: s}
  - offers:
      a: {title: Against the Current, description: "Against the Current is a 2010 drama. A Syrian-born swimmer prepares to cross the English Channel. Her coach is a disgraced former champion. The lead actress performed her own stunts."}
      b: {title: Bottom of the Table, description: "Bottom of the Table is a 1996 comedy. A prison football side enters a regional cup. The governor secretly bets against them. Several professional players make cameos."}
  - {user: 'inmates playing soccer, yeah that', intent: select, event: switched, active: b}
- name: poetry
  steps:
  - {user: 'a [poetry collection](kind) as a gift', intent: search, label: s}
  - offers:
      a: {title: Field Notes for Leaving, description: "Field Notes for Leaving is a collection by Amara Osei. Its poems describe emigrating from Ghana to Toronto. Several mix English with Twi. It was published in 2018."}
      b: {title: Winter Inventory, description: "Winter Inventory is a collection by John Hallam. Its forty sonnets record his father's dementia. Hallam wrote them while working as a postman. It was published in 2001."}
  - {user: 'osei, thats the name i was after', intent: select, event: switched, active: a}
- name: christmas songs
  steps:
  - {user: 'that [christmas song](kind) in the shops', intent: search, label: s}
  - offers:
      a: {title: Tinsel Town Bus, description: "Tinsel Town Bus is a 1973 single by the glam band Rocket. A choir of schoolchildren joins the last chorus. It was recorded during an August heatwave. It re-enters the chart most years."}
      b: {title: One Less Stocking, description: "One Less Stocking is a 1957 ballad by crooner Vic Marlowe. The lyric concerns a first holiday spent alone. It is backed by strings and celesta. More than sixty artists have covered it."}
  - {user: 'has kids singing at the end', intent: select, event: switched, active: a}
- name: spy novels
  steps:
  - {user: 'got a [spy novel](kind)?', intent: search, label: s}
  - offers:
      a: {title: The Paper Crossing, description: "The Paper Crossing is a thriller by Alan Frayne. A forger is trapped in East Berlin as the wall goes up. His handler abandons him. Frayne had himself worked in intelligence."}
      b: {title: Soft Target, description: "Soft Target is a thriller by Yasmin Adler. A hacker uncovers a mole inside a Singapore bank. The story spans forty-eight hours. It was made into a television series."}
  - {user: 'the cold war one in germany', intent: select, event: switched, active: a}
