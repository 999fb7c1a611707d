# Model-written and model-labelled.
config: {language: en, slots: [query], acts: {select: switch_frame}}
conversations:
- name: iron 1
  steps:
  - offers: &iron {a: {name: Iron Valleys, year: 1994, country: Germany, genre: economic board game, players: 3-5, description: "Iron Valleys is a board game in which players found railway companies, lay track across the Alps and trade shares in one another's firms. It contains no element of chance. A full session commonly lasts five hours, and the winner is the investor with the greatest personal fortune."}, b: {name: Iron Valley, year: 2018, country: Sweden, genre: simulation, platform: PC, description: "Iron Valley is a video game about constructing automated factories on an alien planet. The player links mines and furnaces with conveyor belts while defending them from giant insects that are attracted by pollution. It spent four years in early access and supports a large library of community modifications."}}
  - {user: "the one with trains and stocks", intent: select, active: a}
- name: iron 2
  steps:
  - offers: *iron
  - {user: "big bugs attack your base", intent: select, active: b}
- name: iron 3
  steps:
  - offers: *iron
  - {user: "It isn't a board game.", intent: select, active: b}
- name: iron 4
  steps:
  - offers: *iron
  - {user: "i got it on steam", intent: select, active: b}
- name: iron 5
  steps:
  - offers: *iron
  - {user: "not the factory one", intent: select, active: a}
- name: lantern 1
  steps:
  - offers: &lantern {a: {name: Last Lantern, year: 2012, country: United States, genre: cooperative, players: 1-4, description: "Last Lantern is a cooperative board game in which lighthouse keepers try to guide ships to safety before a storm destroys the coast. All participants win or lose together. The box includes a battery-powered tower that casts a real beam across the map, and rules for solitaire play."}, b: {name: The Last Lanterns, year: 2016, country: Russia, genre: party game, players: 6-14, duration: 20 min, description: "The Last Lanterns is a social deduction game set in a village infiltrated by vampires. Each participant receives a secret role, and the group votes every round to banish one suspect. It relies heavily on bluffing and requires a moderator, who directs the action while the others close their eyes."}}
  - {user: "you have to lie to your friends", intent: select, active: b}
- name: lantern 2
  steps:
  - offers: *lantern
  - {user: "I can play it alone.", intent: select, active: a}
- name: lantern 3
  steps:
  - offers: *lantern
  - {user: "doesnt have vampires", intent: select, active: a}
- name: lantern 4
  steps:
  - offers: *lantern
  - {user: "the one for a big group", intent: select, active: b}
- name: lantern 5
  steps:
  - offers: *lantern
  - {user: "not co-op", intent: select, active: b}
- name: moss 1
  steps:
  - offers: &moss {a: {name: Mossy Hollow, year: 2019, country: Canada, genre: life simulation, platform: Switch, description: "Mossy Hollow is a video game in which the player inherits a neglected farm, grows vegetables and befriends the residents of a nearby town. Twelve characters can be courted and married. The game has no combat or time limits and was created by a single developer over five years."}, b: {name: Moss Hollow Knights, year: 2015, country: Japan, genre: action role-playing, description: "Moss Hollow Knights is a video game in which a cursed swordsman explores a ruined underground kingdom. It is known for its punishing difficulty and its thirty boss battles, which demand precise dodging and parrying. The story is conveyed almost entirely through inscriptions and the descriptions of collected items."}}
  - {user: "the relaxing one", intent: select, active: a}
- name: moss 2
  steps:
  - offers: *moss
  - {user: "It's really hard.", intent: select, active: b}
- name: moss 3
  steps:
  - offers: *moss
  - {user: "theres no farming in it", intent: select, active: b}
- name: moss 4
  steps:
  - offers: *moss
  - {user: "one person made the whole thing", intent: select, active: a}
- name: moss 5
  steps:
  - offers: *moss
  - {user: "Not the one with all the bosses", intent: select, active: a}
- name: turbo 1
  steps:
  - offers: &turbo {a: {name: Turbo Coast, year: 1987, country: Japan, genre: racing, platform: arcade, description: "Turbo Coast is a racing game in which the player drives a convertible along seaside highways, reaching checkpoints before a timer expires. The deluxe cabinet featured a steering wheel and a hydraulic seat. Its synthesiser soundtrack, selected from an on-screen radio, is regarded as a classic of the period."}, b: {name: Turbo Coast Critters, year: 2003, country: France, genre: racing, players: 1-4, description: "Turbo Coast Critters is a kart racing game starring cartoon animals, who hinder one another with coconuts, jellyfish and other thrown items. Up to four people can compete on a split screen. Although reviewers considered it derivative, it sold well among families and was bundled with a console."}, c: {name: Turbo Coast Rally, year: 2021, country: Finland, genre: racing, platform: PC, description: "Turbo Coast Rally is a driving simulator featuring licensed cars on gravel, mud and snow stages. It models tyre wear and mechanical damage in detail, and a co-driver reads pace notes aloud. An update added support for virtual reality headsets, and the game hosts an annual professional championship."}}
  - {user: "I used to put so many quarters in that", intent: select, active: a}
- name: turbo 2
  steps:
  - offers: *turbo
  - {user: "you chuck stuff at each other", intent: select, active: b}
- name: turbo 3
  steps:
  - offers: *turbo
  - {user: "the realistic off road one", intent: select, active: c}
- name: turbo 4
  steps:
  - offers: *turbo
  - {user: "It works in VR.", intent: select, active: c}
- name: turbo 5
  steps:
  - offers: *turbo
  - {user: "eighties", intent: select, active: a}
- name: tide 1
  steps:
  - offers: &tide {a: {name: Black Tide Bounty, year: 2007, country: Italy, genre: dice game, players: 2-6, description: "Black Tide Bounty is a push-your-luck game in which pirate captains roll dice to plunder merchant ships in the Caribbean. A player may continue rolling for more treasure but loses everything on a third skull. It is sold in a small tin and takes about fifteen minutes to play."}, b: {name: Black Tide, year: 1981, country: United States, genre: wargame, players: 2, duration: 6 hours, description: "Black Tide is a wargame simulating submarine attacks on Atlantic convoys between 1940 and 1943. One side records its movements secretly on paper while the other searches a hexagonal map with destroyers. The game includes eight hundred cardboard counters and a sixty-page rulebook, and has long been out of print."}}
  - {user: "the WWII one", intent: select, active: b}
- name: tide 2
  steps:
  - offers: *tide
  - {user: "quick little game about looting", intent: select, active: a}
- name: tide 3
  steps:
  - offers: *tide
  - {user: "no pirates", intent: select, active: b}
- name: tide 4
  steps:
  - offers: *tide
  - {user: "You can only find it second hand now.", intent: select, active: b}
- name: tide 5
  steps:
  - offers: *tide
  - {user: "its not about submarines", intent: select, active: a}
- name: echo 1
  steps:
  - offers: &echo {a: {name: Echo Ward, year: 2001, country: Japan, genre: survival horror, platform: console, description: "Echo Ward is a survival horror game in which a nurse searches an abandoned psychiatric hospital for her missing sister. Ammunition is scarce, and the undead patients are viewed from fixed camera angles. It has four possible endings and was censored in several countries because of its gore."}, b: {name: Echo Warden, year: 2020, country: Poland, genre: survival horror, players: 1-4, description: "Echo Warden is an online horror game set in a flooded cave system. Explorers are stalked by a blind creature that hears them through their real microphones, forcing teams to whisper. The game includes no weapons and became popular after clips of it were shared widely by live streamers."}}
  - {user: "the monster can hear you talk", intent: select, active: b}
- name: echo 2
  steps:
  - offers: *echo
  - {user: "zombies in an asylum", intent: select, active: a}
- name: echo 3
  steps:
  - offers: *echo
  - {user: "saw it on twitch", intent: select, active: b}
- name: echo 4
  steps:
  - offers: *echo
  - {user: "It's not an online game.", intent: select, active: a}
- name: echo 5
  steps:
  - offers: *echo
  - {user: "the one with multiple endings", intent: select, active: a}
- name: garden 1
  steps:
  - offers: &garden {a: {name: Tiled Gardens, year: 2017, country: Portugal, genre: abstract, players: 2-4, description: "Tiled Gardens is a board game in which players draft coloured ceramic pieces and arrange them into mosaics for a palace courtyard. Points are awarded for symmetry and deducted for waste. It won several family game awards and has sold more than two million copies in thirty languages."}, b: {name: Wild Gardens, year: 2020, country: New Zealand, genre: card game, players: 1-5, duration: 60 min, description: "Wild Gardens is a card game in which players plant flowers to attract bees, moths and butterflies over four seasons. Each of the cards depicts a real species and includes a scientific fact. The game was developed with a botanical museum and is packaged entirely without plastic."}}
  - {user: "making pretty patterns", intent: select, active: a}
- name: garden 2
  steps:
  - offers: *garden
  - {user: "the pollinator one", intent: select, active: b}
- name: garden 3
  steps:
  - offers: *garden
  - {user: "It doesn't use cards", intent: select, active: a}
- name: garden 4
  steps:
  - offers: *garden
  - {user: "not the mosaic thing", intent: select, active: b}
- name: garden 5
  steps:
  - offers: *garden
  - {user: "the award winner", intent: select, active: a}
- name: star 1
  steps:
  - offers: &star {a: {name: Starward Dominion, year: 1996, country: United States, genre: strategy, platform: DOS, description: "Starward Dominion is a turn-based strategy game in which the player leads one of ten species in colonising a galaxy. Victory can be achieved through conquest, research or election by an interstellar senate. Its diplomacy system was highly influential, and volunteers continue to publish unofficial patches for modern computers."}, b: {name: Starward Courier, year: 2022, country: Argentina, genre: adventure, description: "Starward Courier is a narrative game about a truck driver who delivers parcels between remote asteroids, accompanied by a talking cat. The player chooses replies in radio conversations and repairs the vehicle between jobs. It can be finished in three hours and was praised for its treatment of grief and loneliness."}}
  - {user: "you build an empire", intent: select, active: a}
- name: star 2
  steps:
  - offers: *star
  - {user: "the short sad one", intent: select, active: b}
- name: star 3
  steps:
  - offers: *star
  - {user: "I don't want the strategy game", intent: select, active: b}
- name: star 4
  steps:
  - offers: *star
  - {user: "dropping off packages", intent: select, active: b}
- name: star 5
  steps:
  - offers: *star
  - {user: "there was no cat in mine", intent: select, active: a}
- name: word 1
  steps:
  - offers: &word {a: {name: Say When, year: 1985, country: Canada, genre: party game, players: 2-8, description: "Say When is a trivia game in which players guess the dates of historical events and inventions, then bet chips on whose answer is closest. The original edition contained three thousand questions. It was adapted into a daytime television quiz that ran for two years in the late 1980s."}, b: {name: Say What You Drew, year: 2009, country: Netherlands, genre: party game, description: "Say What You Drew is a party game in which each player sketches a phrase on an erasable pad and passes it to a neighbour, who must guess its meaning. The message becomes increasingly distorted as it travels around the table. Most groups choose to ignore the scoring rules entirely."}, c: {name: Say No More, year: 2018, country: United Kingdom, genre: party game, age: 18+, description: "Say No More is a party game in which players complete sentences using cards printed with obscene or offensive phrases. A rotating judge selects the funniest combination. The game began as a free download, and several large retailers have declined to stock it following complaints from their customers."}}
  - {user: "the rude one for adults", intent: select, active: c}
- name: word 2
  steps:
  - offers: *word
  - {user: "like telephone but with doodles", intent: select, active: b}
- name: word 3
  steps:
  - offers: *word
  - {user: "You need to know your history.", intent: select, active: a}
- name: word 4
  steps:
  - offers: *word
  - {user: "the dutch game", intent: select, active: b}
- name: word 5
  steps:
  - offers: *word
  - {user: "fill in the blanks", intent: select, active: c}
- name: delve 1
  steps:
  - offers: &delve {a: {name: Emberdelve, year: 2017, country: United States, genre: dungeon crawl, players: 1-4, description: "Emberdelve is a campaign board game in which mercenaries fight through ninety linked scenarios. Players permanently alter the map with stickers and open sealed envelopes as the story advances. The box weighs ten kilograms and contains over a hundred unpainted miniatures, whose production was financed by a crowdfunding campaign."}, b: {name: Emberdelve Pocket, year: 2021, country: South Korea, genre: dungeon crawl, platform: mobile, description: "Emberdelve Pocket is a free-to-play game in which the player builds a deck of spells while descending through randomly generated floors. Death restarts the run from the beginning. It was criticised for frequent advertisements and for selling loot boxes, which were later removed in some European markets."}}
  - {user: "the huge heavy box", intent: select, active: a}
- name: delve 2
  steps:
  - offers: *delve
  - {user: "its on my phone", intent: select, active: b}
- name: delve 3
  steps:
  - offers: *delve
  - {user: "the one without ads", intent: select, active: a}
- name: delve 4
  steps:
  - offers: *delve
  - {user: "I backed it on Kickstarter.", intent: select, active: a}
- name: delve 5
  steps:
  - offers: *delve
  - {user: "doesn't come with miniatures", intent: select, active: b}
- name: hop 1
  steps:
  - offers: &hop {a: {name: Puddle Hopper, year: 1992, country: Japan, genre: platformer, platform: handheld, description: "Puddle Hopper is a side-scrolling platform game starring a frog who swings from ledges by his tongue to rescue his kidnapped tadpoles. It was released on cartridge with monochrome graphics and used passwords in place of saved games. Surviving boxed copies now fetch high prices among collectors."}, b: {name: Puddle Hoppers, year: 2021, country: Denmark, genre: platformer, players: 2, description: "Puddle Hoppers is a three-dimensional platform game about two siblings who are shrunk to the size of ants in their back garden. They are tied together with a shoelace and must coordinate every jump. The game cannot be played alone, and its scenery was scanned from handmade clay models."}}
  - {user: "the retro black and white one", intent: select, active: a}
- name: hop 2
  steps:
  - offers: *hop
  - {user: "You need a partner for it.", intent: select, active: b}
- name: hop 3
  steps:
  - offers: *hop
  - {user: "you dont play as a frog", intent: select, active: b}
- name: hop 4
  steps:
  - offers: *hop
  - {user: "where the kids turn tiny", intent: select, active: b}
- name: hop 5
  steps:
  - offers: *hop
  - {user: "it's 2D", intent: select, active: a}
- name: case 1
  steps:
  - offers: &case {a: {name: The Gaslight Files, year: 1983, country: United Kingdom, genre: deduction, players: 1-6, description: "The Gaslight Files is a tabletop game in which players investigate ten murders in Victorian London using a street map, a directory and facsimile newspapers. Clues are read aloud from booklets. Because each case has a single fixed solution, it can be played only once by the same group."}, b: {name: The Neon Files, year: 2019, country: France, genre: deduction, duration: 90 min, description: "The Neon Files is a tabletop game set in Hong Kong in 2090, where players investigate crimes committed by androids. A companion app is required to question suspects and scan evidence against a countdown. New cases are released as downloads, and an editor allows fans to write their own."}}
  - {user: "the cyberpunk one", intent: select, active: b}
- name: case 2
  steps:
  - offers: *case
  - {user: "It's set in the 1800s", intent: select, active: a}
- name: case 3
  steps:
  - offers: *case
  - {user: "the one that doesnt need an app", intent: select, active: a}
- name: case 4
  steps:
  - offers: *case
  - {user: "Not London.", intent: select, active: b}
- name: case 5
  steps:
  - offers: *case
  - {user: "you read old newpapers for hints", intent: select, active: a}
- name: league 1
  steps:
  - offers: &league {a: {name: Touchline Boss, year: 2004, country: United Kingdom, genre: sports, platform: PC, description: "Touchline Boss is a football management game in which the player negotiates transfers, sets tactics and answers to the club's board. Matches are reported through text commentary and cannot be controlled directly. Its statistical database was so extensive that several professional teams licensed it for scouting purposes."}, b: {name: Blueline Brawl, year: 1993, country: Canada, genre: sports, players: 1-4, description: "Blueline Brawl is an ice hockey game played with teams of three and no referees. Skaters can start fistfights, shatter the glass and set the puck on fire with a charged shot. The league withdrew its licence before release, so all of the teams and athletes are fictional."}}
  - {user: "soccer", intent: select, active: a}
- name: league 2
  steps:
  - offers: *league
  - {user: "you can punch people", intent: select, active: b}
- name: league 3
  steps:
  - offers: *league
  - {user: "It's basically a spreadsheet.", intent: select, active: a}
- name: league 4
  steps:
  - offers: *league
  - {user: "not the management sim", intent: select, active: b}
- name: league 5
  steps:
  - offers: *league
  - {user: "the one from the 90s", intent: select, active: b}
- name: river 1
  steps:
  - offers: &river {a: {name: River of Kings, year: 2002, country: Germany, genre: strategy, players: 2-5, description: "River of Kings is a board game set in ancient Egypt, in which players assign workers to quarry stone and raise pyramids. The annual flood of the Nile determines how much grain is available to feed them. It was among the earliest designs to use the worker placement mechanism."}, b: {name: River of Jarls, year: 2015, country: Iceland, genre: strategy, description: "River of Jarls is a board game in which Norse clans sail longships inland to raid monasteries and seize territory. Battles are resolved with hidden cards, and warriors who die gloriously earn additional points. An expansion introduced gods and giants, along with components for a fifth player."}, c: {name: River of Silk, year: 2011, country: Taiwan, genre: strategy, players: 3-4, description: "River of Silk is a board game about merchants who carry tea and porcelain along the Grand Canal of imperial China. Goods are bought in open auctions, and players may bribe officials or negotiate loans. The game is noted for its metal coins and a board printed on cloth."}}
  - {user: "vikings", intent: select, active: b}
- name: river 2
  steps:
  - offers: *river
  - {user: "the pharaoh one", intent: select, active: a}
- name: river 3
  steps:
  - offers: *river
  - {user: "There's bidding in it.", intent: select, active: c}
- name: river 4
  steps:
  - offers: *river
  - {user: "you score for getting your guys killed", intent: select, active: b}
- name: river 5
  steps:
  - offers: *river
  - {user: "has a fabric board", intent: select, active: c}
- name: beat 1
  steps:
  - offers: &beat {a: {name: Pulse Floor, year: 1999, country: Japan, genre: rhythm, platform: console, description: "Pulse Floor is a rhythm game in which players step on the arrows of a pressure-sensitive mat in time with pop songs. A workout mode estimates the calories burned. The game was adopted by some schools for physical education and gave rise to a competitive freestyle dancing scene."}, b: {name: Pulse Forge, year: 2020, country: Sweden, genre: rhythm, rating: Mature, description: "Pulse Forge is a first-person shooter in which attacks deal more damage when fired on the beat of a heavy metal soundtrack. The player fights demons through seven regions of hell. Vocals are added to the music only while the highest score multiplier is being maintained."}}
  - {user: "the one thats good exercise", intent: select, active: a}
- name: beat 2
  steps:
  - offers: *beat
  - {user: "the fps", intent: select, active: b}
- name: beat 3
  steps:
  - offers: *beat
  - {user: "You don't shoot anything.", intent: select, active: a}
- name: beat 4
  steps:
  - offers: *beat
  - {user: "lots of guitars and screaming", intent: select, active: b}
- name: beat 5
  steps:
  - offers: *beat
  - {user: "not the dancing one lol", intent: select, active: b}
- name: wobble 1
  steps:
  - offers: &wobble {a: {name: Wobbly Penguins, year: 2006, country: Germany, genre: children's game, age: 4+, description: "Wobbly Penguins is a dexterity game in which children take turns stacking wooden birds on a tilting iceberg. Whoever causes the pile to collapse must take the fallen pieces. No reading or counting is required, and therapists have recommended it for the development of fine motor skills."}, b: {name: Wandering Piglets, year: 1978, country: France, genre: children's game, players: 2-4, age: 5+, description: "Wandering Piglets is a memory game in which children turn over tiles to find matching pairs and lead their pigs home before the wolf arrives. A spinner determines how far the wolf advances. It has remained in print continuously and is a common fixture in nursery school classrooms."}}
  - {user: "you balance things till they fall", intent: select, active: a}
- name: wobble 2
  steps:
  - offers: *wobble
  - {user: "gotta remember where stuff is", intent: select, active: b}
- name: wobble 3
  steps:
  - offers: *wobble
  - {user: "The one with no wolf, he scares my son", intent: select, active: a}
- name: wobble 4
  steps:
  - offers: *wobble
  - {user: "I played it back in the eighties", intent: select, active: b}
- name: wobble 5
  steps:
  - offers: *wobble
  - {user: "it isn't a stacking game", intent: select, active: b}
- name: city 1
  steps:
  - offers: &city {a: {name: Boomtown Planner, year: 2013, country: Finland, genre: city builder, platform: PC, description: "Boomtown Planner is a city-building game in which the player zones districts, sets taxes and designs road and bus networks for a modern metropolis. Managing congestion is the principal challenge. The game is open-ended, with no victory condition, and has received more than twenty paid expansions since its launch."}, b: {name: Frosttown Planner, year: 2018, country: Ukraine, genre: city builder, description: "Frosttown Planner is a city-building game about a settlement of refugees struggling to survive a new ice age. The player rations coal and food and must decide whether to permit measures such as child labour. If public discontent grows too high, the leader is overthrown and the campaign ends."}}
  - {user: "mostly you fix traffic jams", intent: select, active: a}
- name: city 2
  steps:
  - offers: *city
  - {user: "the one with awful moral choices", intent: select, active: b}
- name: city 3
  steps:
  - offers: *city
  - {user: "tons of DLC", intent: select, active: a}
- name: city 4
  steps:
  - offers: *city
  - {user: "Everyone is freezing.", intent: select, active: b}
- name: city 5
  steps:
  - offers: *city
  - {user: "its not a survival thing", intent: select, active: a}
- name: realm 1
  steps:
  - offers: &realm {a: {name: Realms of Ashvale Online, year: 2005, country: South Korea, genre: role-playing, platform: PC, description: "Realms of Ashvale Online is a massively multiplayer game in which guilds of elves and orcs besiege one another's castles. Access required a monthly subscription. At its peak it had three million accounts, but the population declined steadily and the servers were permanently closed at the end of 2017."}, b: {name: Tales of Ashvale, year: 1997, country: Japan, genre: role-playing, description: "Tales of Ashvale is a single-player game about an amnesiac thief who travels by airship with six companions to prevent the moon from falling. Battles are turn-based. Originally issued on three discs, it was remastered in 2020 with an orchestral score and a new English translation."}}
  - {user: "the mmo", intent: select, active: a}
- name: realm 2
  steps:
  - offers: *realm
  - {user: "hero can't remember who he is", intent: select, active: b}
- name: realm 3
  steps:
  - offers: *realm
  - {user: "They shut it down.", intent: select, active: a}
- name: realm 4
  steps:
  - offers: *realm
  - {user: "it didnt have a subscription", intent: select, active: b}
- name: realm 5
  steps:
  - offers: *realm
  - {user: "not the one that was remastered", intent: select, active: a}
- name: puzzle 1
  steps:
  - offers: &puzzle {a: {name: Prism Drop, year: 1989, country: Hungary, genre: puzzle, platform: home computer, description: "Prism Drop is a puzzle game in which falling gems must be rotated into rows of the same colour before they reach the top of the screen. The speed increases with each level. Written by a mathematics student, it became the subject of a lengthy international dispute over copyright."}, b: {name: Prism Island, year: 2016, country: United States, genre: puzzle, description: "Prism Island is a puzzle game in which the player wanders a deserted island and redirects beams of sunlight with mirrors to unlock ancient doors. It offers no instructions or hints. Audio recordings scattered around the landscape contain philosophical reflections on the nature of perception and knowledge."}, c: {name: Prism Letters, year: 2022, country: Ireland, genre: puzzle, platform: web, description: "Prism Letters is a puzzle game in which players have five attempts to unscramble a hidden word. One challenge is published each day and is identical for everyone. It spread rapidly as users posted their results on social media, and was bought by a newspaper within a year."}}
  - {user: "the daily one", intent: select, active: c}
- name: puzzle 2
  steps:
  - offers: *puzzle
  - {user: "matching jewels and it keeps getting faster", intent: select, active: a}
- name: puzzle 3
  steps:
  - offers: *puzzle
  - {user: "You walk around bouncing light off things.", intent: select, active: b}
- name: puzzle 4
  steps:
  - offers: *puzzle
  - {user: "anagrams in the browser", intent: select, active: c}
- name: puzzle 5
  steps:
  - offers: *puzzle
  - {user: "it was made behind the iron curtain", intent: select, active: a}
- name: shadow 1
  steps:
  - offers: &shadow {a: {name: Silent Eaves, year: 2000, country: Japan, genre: stealth, rating: Mature, description: "Silent Eaves is a stealth game in which a ninja infiltrates the castles of feudal warlords in order to assassinate them. The player crosses rooftops with a grappling hook and must hide the bodies of guards. A level editor was included in the original release but omitted from export versions."}, b: {name: Silent Thieves, year: 2019, country: Australia, genre: stealth, platform: Switch, rating: Everyone, description: "Silent Thieves is a comic stealth game in which a raccoon sneaks through a suburban neighbourhood stealing snacks and annoying the residents. Objectives appear on a handwritten list of pranks. The game contains no violence, and its piano accompaniment changes in response to the actions of the player."}}
  - {user: "you're an animal causing mischief", intent: select, active: b}
- name: shadow 2
  steps:
  - offers: *shadow
  - {user: "samurai times", intent: select, active: a}
- name: shadow 3
  steps:
  - offers: *shadow
  - {user: "Not the racoon", intent: select, active: a}
- name: shadow 4
  steps:
  - offers: *shadow
  - {user: "you dont assassinate anybody", intent: select, active: b}
- name: shadow 5
  steps:
  - offers: *shadow
  - {user: "the family friendly one", intent: select, active: b}
- name: stones 1
  steps:
  - offers: &stones {a: {name: Ring of Stones, year: 1972, country: Israel, genre: abstract strategy, players: 2, description: "Ring of Stones is an abstract game in which two opponents slide black and white marbles across a circular board, attempting to push each other off the edge. It has no theme or hidden information. A world championship is held annually, and computer programs have defeated the best humans since 2003."}, b: {name: Stones of Power, year: 1995, country: United States, genre: collectible card game, players: 2, duration: 30 min, description: "Stones of Power is a collectible card game in which duelling wizards summon creatures to reduce each other's life total. Cards are sold in randomised booster packs, and rare examples have been auctioned for large sums. Older sets are regularly retired from tournaments as new ones are printed."}}
  - {user: "kind of like chess or checkers", intent: select, active: a}
- name: stones 2
  steps:
  - offers: *stones
  - {user: "the one where you keep buying packs", intent: select, active: b}
- name: stones 3
  steps:
  - offers: *stones
  - {user: "There are no wizards.", intent: select, active: a}
- name: stones 4
  steps:
  - offers: *stones
  - {user: "i wasnt talking about the marble game", intent: select, active: b}
- name: stones 5
  steps:
  - offers: *stones
  - {user: "shoving balls off the side", intent: select, active: a}
- name: kitchen 1
  steps:
  - offers: &kitchen {a: {name: Kitchen Rush Hour, year: 2016, country: United Kingdom, genre: party video game, players: 1-4, description: "Kitchen Rush Hour is a video game in which chefs chop, fry and wash dishes against the clock in hazardous locations, including moving lorries and hot air balloons. Unattended pans catch fire. The game is played on a shared screen and has a reputation for causing arguments between couples."}, b: {name: Kitchen After Hours, year: 2020, country: Indonesia, genre: visual novel, description: "Kitchen After Hours is a visual novel about the owner of a late-night coffee shop who listens to the troubles of regular customers. The drinks served influence how their stories develop. It features pixel art, constant rain and a slow jazz soundtrack, and it is impossible to lose."}}
  - {user: "the chaotic one where everyone yells", intent: select, active: a}
- name: kitchen 2
  steps:
  - offers: *kitchen
  - {user: "You're a barista.", intent: select, active: b}
- name: kitchen 3
  steps:
  - offers: *kitchen
  - {user: "its mostly reading", intent: select, active: b}
- name: kitchen 4
  steps:
  - offers: *kitchen
  - {user: "not the coffee shop", intent: select, active: a}
- name: kitchen 5
  steps:
  - offers: *kitchen
  - {user: "stuff burns if you leave it", intent: select, active: a}
