# Model-written and model-labelled.
config: {language: en, slots: [query], acts: {select: switch_frame}}
conversations:
- name: drift 1
  steps:
  - offers: &drift {a: {name: Cold Drift, year: 1998, country: Canada, genre: thriller, runtime: 104 min, description: "Cold Drift is a 1998 Canadian thriller film about the crew of an orbital mining station who lose contact with Earth. As their oxygen runs low, the chief engineer begins to suspect sabotage. It was shot in a disused grain elevator and later gained a cult following on home video."}, b: {name: The Cold Drift, year: 2016, country: Norway, genre: thriller, description: "The Cold Drift is a 2016 Norwegian thriller film in which a fishing trawler becomes trapped in pack ice north of Svalbard. The captain and her estranged brother must lead the survivors to land on foot. Based on true events, it was the highest-grossing domestic release of its year."}}
  - {user: "It's set in space.", intent: select, active: a}
- name: drift 2
  steps:
  - offers: *drift
  - {user: "the one where the boat gets stuck", intent: select, active: b}
- name: drift 3
  steps:
  - offers: *drift
  - {user: "not the one about miners", intent: select, active: b}
- name: drift 4
  steps:
  - offers: *drift
  - {user: "it isnt a true story", intent: select, active: a}
- name: drift 5
  steps:
  - offers: *drift
  - {user: "the scandinavian film pls", intent: select, active: b}
- name: table 1
  steps:
  - offers: &table {a: {name: A Table for Nine, year: 2004, country: Italy, genre: comedy, language: Italian, description: "A Table for Nine is an Italian comedy film about a widowed chef who tries to save his bankrupt restaurant by hiring former convicts as waiters. The story unfolds during the week before a feared critic is due to visit. It was later adapted into a stage musical."}, b: {name: Table Nine, year: 2019, country: Australia, genre: comedy, runtime: 92 min, rating: M, description: "Table Nine is an Australian comedy film following a group of strangers seated together at a wedding reception, who gradually discover that each of them once dated the groom. Much of the dialogue was improvised. The film received poor reviews but became popular after its release on streaming services."}}
  - {user: "ex prisoners serving food", intent: select, active: a}
- name: table 2
  steps:
  - offers: *table
  - {user: "They're all exes of the guy getting married", intent: select, active: b}
- name: table 3
  steps:
  - offers: *table
  - {user: "theres no wedding in mine", intent: select, active: a}
- name: table 4
  steps:
  - offers: *table
  - {user: "I had to watch it with subtitles", intent: select, active: a}
- name: table 5
  steps:
  - offers: *table
  - {user: "Not the restaurant one.", intent: select, active: b}
- name: harbour 1
  steps:
  - offers: &harbour {a: {name: Harbour Watch, year: 1984, country: United Kingdom, genre: crime drama, seasons: 7, description: "Harbour Watch is a British television series about customs officers who pursue smugglers in a declining Cornish port. Each episode presents a self-contained case. The programme was broadcast on Sunday evenings for seven years, and its brass band theme tune reached the top ten of the singles chart."}, b: {name: Harbor Watch, year: 2021, country: United States, genre: crime drama, seasons: 1, episodes: 8, description: "Harbor Watch is an American television series in which a newspaper reporter investigates corruption in the Baltimore dockworkers' union after her father disappears. The plot is told across two timelines. Despite critical acclaim, the show was cancelled after a single season, leaving its central mystery without a resolution."}}
  - {user: "the 80s show", intent: select, active: a}
- name: harbour 2
  steps:
  - offers: *harbour
  - {user: "a journalist is looking for her dad", intent: select, active: b}
- name: harbour 3
  steps:
  - offers: *harbour
  - {user: "the one that didn't get cancelled", intent: select, active: a}
- name: harbour 4
  steps:
  - offers: *harbour
  - {user: "it ended on a cliffhanger and im still mad", intent: select, active: b}
- name: harbour 5
  steps:
  - offers: *harbour
  - {user: "nothing to do with smugglers", intent: select, active: b}
- name: fox 1
  steps:
  - offers: &fox {a: {name: The Paper Fox, year: 2009, country: Japan, genre: animation, runtime: 97 min, description: "The Paper Fox is a hand-drawn animated film about a lonely schoolgirl whose origami animals come alive at night. They guide her through a spirit world in search of her late grandmother. The backgrounds were painted in watercolour, and production took six years at a small studio in Kyoto."}, b: {name: Paper Foxes, year: 2014, country: Ireland, genre: animation, description: "Paper Foxes is a stop-motion animated film in which a family of foxes forges banknotes in order to buy their forest before it is cleared for a motorway. The puppets were made from felt and wire. It features nine original songs and was followed by a Christmas special."}, c: {name: Fox and Paper, year: 1976, country: Czechoslovakia, genre: animation, runtime: 24 min, description: "Fox and Paper is an animated short film without dialogue, in which a government clerk is slowly buried under the forms that he stamps. Regarded as a satire on bureaucracy, it was banned shortly after its premiere and was not shown publicly again until a restored print appeared in 1991."}}
  - {user: "the anime", intent: select, active: a}
- name: fox 2
  steps:
  - offers: *fox
  - {user: "they print fake money to save the woods", intent: select, active: b}
- name: fox 3
  steps:
  - offers: *fox
  - {user: "Nobody talks in it.", intent: select, active: c}
- name: fox 4
  steps:
  - offers: *fox
  - {user: "the one that got banned", intent: select, active: c}
- name: fox 5
  steps:
  - offers: *fox
  - {user: "little girl misses her grandma", intent: select, active: a}
- name: guest 1
  steps:
  - offers: &guest {a: {name: The Winter Guestroom, year: 1963, country: United Kingdom, genre: horror, format: black and white, description: "The Winter Guestroom is a gothic horror film about a governess who arrives at a remote manor and hears a drowned child singing behind the walls. The film relies on sound and shadow rather than violence. It was adapted from a Victorian novella and is often listed among the finest ghost stories."}, b: {name: Guestroom, year: 2022, country: United States, genre: horror, runtime: 88 min, description: "Guestroom is a found-footage horror film in which four college students rent a lakeside cabin and discover hidden cameras in every room. They are subsequently hunted by the masked owner. Noted for its graphic violence, the film earned forty times its budget and has spawned two sequels."}}
  - {user: "haunted mansion", intent: select, active: a}
- name: guest 2
  steps:
  - offers: *guest
  - {user: "the slasher with the creepy airbnb host", intent: select, active: b}
- name: guest 3
  steps:
  - offers: *guest
  - {user: "It doesn't have ghosts.", intent: select, active: b}
- name: guest 4
  steps:
  - offers: *guest
  - {user: "not found footage, i hate those", intent: select, active: a}
- name: guest 5
  steps:
  - offers: *guest
  - {user: "it was a book originally", intent: select, active: a}
- name: round 1
  steps:
  - offers: &round {a: {name: One Last Round, year: 1979, country: United States, genre: sports drama, runtime: 118 min, description: "One Last Round is a sports drama film about an ageing heavyweight boxer who returns to the ring to pay for his daughter's surgery. He conceals from his trainer that he is going blind. The film was shot on location in Detroit and won two awards for its editing."}, b: {name: The Last Round, year: 2011, country: South Africa, genre: sports drama, description: "The Last Round is a sports drama film about a teenage caddie who secretly enters a whites-only golf tournament during apartheid. A retired groundskeeper coaches him on the course by night. The film opened a festival in Durban and has since been widely used in school history lessons."}}
  - {user: "the boxing movie", intent: select, active: a}
- name: round 2
  steps:
  - offers: *round
  - {user: "It deals with racial segregation", intent: select, active: b}
- name: round 3
  steps:
  - offers: *round
  - {user: "hes losing his eyesight", intent: select, active: a}
- name: round 4
  steps:
  - offers: *round
  - {user: "no not the seventies one", intent: select, active: b}
- name: round 5
  steps:
  - offers: *round
  - {user: "golf", intent: select, active: b}
- name: ward 1
  steps:
  - offers: &ward {a: {name: Night Ward, year: 2017, country: South Korea, genre: medical drama, episodes: 16, description: "Night Ward is a television series about a gifted surgeon who is demoted to a rural emergency room after exposing a bribery scandal. There she falls in love with a paramedic who is secretly the heir to the hospital group. Its finale set a ratings record for cable television."}, b: {name: The Night Ward, year: 2002, country: New Zealand, genre: sitcom, seasons: 4, description: "The Night Ward is a television sitcom set in an understaffed veterinary clinic in Dunedin. It is presented as a mock documentary, with the employees frequently addressing the camera. A running joke concerns a foul-mouthed parrot whose owner never returns to collect it. An American remake was abandoned."}}
  - {user: "the kdrama", intent: select, active: a}
- name: ward 2
  steps:
  - offers: *ward
  - {user: "the one with the swearing bird", intent: select, active: b}
- name: ward 3
  steps:
  - offers: *ward
  - {user: "It's not a comedy.", intent: select, active: a}
- name: ward 4
  steps:
  - offers: *ward
  - {user: "they treat animals", intent: select, active: b}
- name: ward 5
  steps:
  - offers: *ward
  - {user: "i dont mean the one with the surgeon", intent: select, active: b}
- name: crown 1
  steps:
  - offers: &crown {a: {name: Crown of Salt, year: 2015, country: United States, genre: fantasy, seasons: 5, description: "Crown of Salt is a fantasy television series in which three island kingdoms wage war for control of the last sea dragons. An exiled princess learns forbidden magic to reclaim her throne. It was among the most expensive productions of its time, although the final season was widely criticised by fans."}, b: {name: The Salt Crown, year: 2008, country: Poland, genre: historical drama, episodes: 6, language: Polish, description: "The Salt Crown is a historical miniseries about a merchant family that controls the royal salt mines in the fourteenth century. Two brothers become rivals when plague reaches their city. Several scenes were filmed underground in genuine medieval tunnels, and university historians advised on the costumes and dialogue."}}
  - {user: "dragons!", intent: select, active: a}
- name: crown 2
  steps:
  - offers: *crown
  - {user: "the one without any magic", intent: select, active: b}
- name: crown 3
  steps:
  - offers: *crown
  - {user: "everybody hated how it ended", intent: select, active: a}
- name: crown 4
  steps:
  - offers: *crown
  - {user: "It takes place during the Black Death.", intent: select, active: b}
- name: crown 5
  steps:
  - offers: *crown
  - {user: "its not polish", intent: select, active: a}
- name: vault 1
  steps:
  - offers: &vault {a: {name: The Quiet Vault, year: 1967, country: France, genre: heist, runtime: 121 min, description: "The Quiet Vault is a heist film about three thieves who tunnel from the sewers into a Marseille jeweller's shop. The robbery is shown in a half-hour sequence with no music. The gang is ultimately destroyed by an informer, and none of its members lives to sell the diamonds."}, b: {name: Quiet Vault, year: 2013, country: United Kingdom, genre: heist, description: "Quiet Vault is a heist comedy in which residents of a retirement home rob the bank that lost their pensions. They use a weekly bingo outing as an alibi and escape on mobility scooters. The film was a surprise commercial success and was nominated for best ensemble cast."}, c: {name: Vault Zero, year: 2023, country: Singapore, genre: heist, runtime: 109 min, description: "Vault Zero is a heist thriller about a teenage hacker who is blackmailed into stealing cryptocurrency from a floating casino during a typhoon. The story is presented in real time and edited to resemble a single continuous shot. It was released directly to streaming in more than eighty countries."}}
  - {user: "old folks robbing a bank", intent: select, active: b}
- name: vault 2
  steps:
  - offers: *vault
  - {user: "the bitcoin one", intent: select, active: c}
- name: vault 3
  steps:
  - offers: *vault
  - {user: "They all die at the end.", intent: select, active: a}
- name: vault 4
  steps:
  - offers: *vault
  - {user: "french, from the sixties", intent: select, active: a}
- name: vault 5
  steps:
  - offers: *vault
  - {user: "looks like its all done in one take", intent: select, active: c}
- name: blue 1
  steps:
  - offers: &blue {a: {name: Deep Blue Year, year: 2018, country: United Kingdom, genre: documentary, episodes: 6, description: "Deep Blue Year is a nature documentary series that follows a humpback whale and her calf on their migration from Tonga to Antarctica. The crew used drones and suction-mounted cameras over three years. Its closing episode, on plastic pollution, prompted a parliamentary debate about disposable packaging."}, b: {name: A Year in the Blue, year: 2006, country: Greece, genre: documentary, runtime: 84 min, description: "A Year in the Blue is a documentary film about the last sponge divers of a small Aegean island. It combines interviews with archive footage to describe the injuries and emigration that emptied the community. The film has no narrator, and its score consists of folk songs performed by the villagers."}}
  - {user: "the wildlife one", intent: select, active: a}
- name: blue 2
  steps:
  - offers: *blue
  - {user: "Not the whales", intent: select, active: b}
- name: blue 3
  steps:
  - offers: *blue
  - {user: "its about men who dive for a living", intent: select, active: b}
- name: blue 4
  steps:
  - offers: *blue
  - {user: "the one that talks about trash in the ocean", intent: select, active: a}
- name: blue 5
  steps:
  - offers: *blue
  - {user: "there weren't any interviews in it", intent: select, active: a}
- name: tuesday 1
  steps:
  - offers: &tuesday {a: {name: Always Tuesday, year: 1995, country: United States, genre: romance, rating: PG, description: "Always Tuesday is a romantic comedy about a postal worker who relives the same day until he delivers a love letter that was lost forty years earlier. In the process he falls for the recipient's granddaughter, a florist. The film performed modestly in cinemas but became a television staple."}, b: {name: Every Other Tuesday, year: 2012, country: India, genre: romance, runtime: 151 min, language: Hindi, description: "Every Other Tuesday is a romantic drama about two commuters who meet on a Mumbai train while both are engaged to other people. Their families oppose the relationship because of their different religions. The soundtrack, which includes a large dance number in the monsoon rain, sold several million copies."}}
  - {user: "time loop", intent: select, active: a}
- name: tuesday 2
  steps:
  - offers: *tuesday
  - {user: "I mean the Bollywood movie", intent: select, active: b}
- name: tuesday 3
  steps:
  - offers: *tuesday
  - {user: "the main guy is a mailman", intent: select, active: a}
- name: tuesday 4
  steps:
  - offers: *tuesday
  - {user: "not the one where they meet on a train", intent: select, active: a}
- name: tuesday 5
  steps:
  - offers: *tuesday
  - {user: "their parents are against it", intent: select, active: b}
- name: dust 1
  steps:
  - offers: &dust {a: {name: Red Dust Road, year: 1956, country: United States, genre: western, runtime: 95 min, description: "Red Dust Road is a western film in which a disgraced sheriff escorts a cattle drive across Arizona while being pursued by the outlaws he once rode with. It ends with a gunfight in an abandoned mission. The picture was one of its studio's earliest widescreen colour releases."}, b: {name: Dust Road, year: 2010, country: Australia, genre: action, description: "Dust Road is a post-apocalyptic action film about a mute mechanic who drives a tanker of drinking water across the outback, decades after the collapse of civilisation. She is chased by a motorcycle cult. The stunts were performed without computer effects, and more than sixty vehicles were destroyed during filming."}}
  - {user: "cowboys", intent: select, active: a}
- name: dust 2
  steps:
  - offers: *dust
  - {user: "its after the end of the world", intent: select, active: b}
- name: dust 3
  steps:
  - offers: *dust
  - {user: "It isn't a western.", intent: select, active: b}
- name: dust 4
  steps:
  - offers: *dust
  - {user: "the one where she cant speak", intent: select, active: b}
- name: dust 5
  steps:
  - offers: *dust
  - {user: "no motorcycles in the one i saw", intent: select, active: a}
- name: signal 1
  steps:
  - offers: &signal {a: {name: Dead Signal House, year: 2020, country: Germany, genre: spy drama, seasons: 3, description: "Dead Signal House is an espionage series set in divided Berlin in 1974. A translator at a listening post realises that the double agent she has been ordered to identify is her own husband. The series was praised for its slow pacing and its detailed reconstruction of period interiors."}, b: {name: Signal House, year: 1999, country: Canada, genre: spy comedy, seasons: 2, episodes: 40, description: "Signal House is a children's television series about twins who find that their boarding school is a training centre for secret agents. Each week they foil a villain using gadgets built by the janitor. Viewers could solve codes shown during the credits and send in their answers to win prizes."}}
  - {user: "the cold war one", intent: select, active: a}
- name: signal 2
  steps:
  - offers: *signal
  - {user: "It's for kids", intent: select, active: b}
- name: signal 3
  steps:
  - offers: *signal
  - {user: "not the childrens show", intent: select, active: a}
- name: signal 4
  steps:
  - offers: *signal
  - {user: "she's married to the mole", intent: select, active: a}
- name: signal 5
  steps:
  - offers: *signal
  - {user: "it wasn't set in Berlin", intent: select, active: b}
- name: made 1
  steps:
  - offers: &made {a: {name: Made by Morning, year: 2014, country: United Kingdom, genre: reality, seasons: 9, description: "Made by Morning is a reality competition in which amateur bakers work overnight to stock a village shop with bread and pastries. Local customers vote on the results, and one contestant leaves each week. The programme is known for its gentle tone, and the winner receives only an engraved rolling pin."}, b: {name: Made by Monday, year: 2005, country: United States, genre: reality, description: "Made by Monday is a reality series in which a team of carpenters renovates a house over one weekend while its owners are away. The families are nominated by their neighbours. Production ended after several participants sued the network over leaking roofs, faulty wiring and increased property taxes."}, c: {name: Made to Measure Up, year: 2019, country: Brazil, genre: reality, seasons: 3, description: "Made to Measure Up is a reality competition for young fashion designers, who must sew carnival costumes from recycled materials. Each episode concludes with a runway parade before a panel of judges. The winner is awarded a cash prize and a year of employment with a leading samba school."}}
  - {user: "the home makeover show", intent: select, active: b}
- name: made 2
  steps:
  - offers: *made
  - {user: "they make clothes out of junk", intent: select, active: c}
- name: made 3
  steps:
  - offers: *made
  - {user: "the cozy baking one", intent: select, active: a}
- name: made 4
  steps:
  - offers: *made
  - {user: "There was a lawsuit about it.", intent: select, active: b}
- name: made 5
  steps:
  - offers: *made
  - {user: "its all in portuguese", intent: select, active: c}
- name: ridge 1
  steps:
  - offers: &ridge {a: {name: Letters from the Ridge, year: 1987, country: France, genre: war, runtime: 132 min, description: "Letters from the Ridge is a war film about a stretcher bearer in the trenches of 1916 who writes home on behalf of illiterate soldiers. He continues sending the letters after the men have died. The screenplay drew on authentic correspondence, and the film won the top prize at two festivals."}, b: {name: Over the Ridge, year: 2007, country: United States, genre: war, rating: R, description: "Over the Ridge is a war film about a helicopter pilot who is shot down in Vietnam and held in a jungle prison camp. He escapes by raft with the help of a guard. The production was troubled by floods, and the film failed to recover its costs at the box office."}}
  - {user: "the WW1 film", intent: select, active: a}
- name: ridge 2
  steps:
  - offers: *ridge
  - {user: "the one that flopped", intent: select, active: b}
- name: ridge 3
  steps:
  - offers: *ridge
  - {user: "not vietnam", intent: select, active: a}
- name: ridge 4
  steps:
  - offers: *ridge
  - {user: "A guy gets captured and breaks out.", intent: select, active: b}
- name: ridge 5
  steps:
  - offers: *ridge
  - {user: "anything but the one in the trenches", intent: select, active: b}
- name: encore 1
  steps:
  - offers: &encore {a: {name: Encore in Grey, year: 2001, country: Austria, genre: drama, language: German, description: "Encore in Grey is a drama film about a celebrated concert pianist who develops dementia while preparing for her farewell recital. Her adult son moves back to Vienna to care for her. The scenes are arranged out of chronological order to reflect her confusion, and most take place in one apartment."}, b: {name: No Encore, year: 1993, country: United Kingdom, genre: drama, runtime: 101 min, description: "No Encore is a drama film charting the rise and collapse of a fictional punk band formed by unemployed steelworkers in Sheffield. The group falls apart on tour as its singer becomes addicted to heroin. The actors played their own instruments and afterwards released an album in character."}}
  - {user: "she's losing her memory", intent: select, active: a}
- name: encore 2
  steps:
  - offers: *encore
  - {user: "the one with the drug problem", intent: select, active: b}
- name: encore 3
  steps:
  - offers: *encore
  - {user: "classical music", intent: select, active: a}
- name: encore 4
  steps:
  - offers: *encore
  - {user: "Its not about a pianist", intent: select, active: b}
- name: encore 5
  steps:
  - offers: *encore
  - {user: "early nineties i think", intent: select, active: b}
- name: doubt 1
  steps:
  - offers: &doubt {a: {name: Measure of Doubt, year: 2010, country: United States, genre: legal drama, seasons: 6, description: "Measure of Doubt is a legal drama series about a small Chicago firm that works to overturn wrongful convictions. Its founder earned his law degree while serving twelve years for a murder he did not commit. Many episodes concern inmates on death row, and several were inspired by real appeals."}, b: {name: A Measure of Doubt, year: 2023, country: Denmark, genre: legal drama, episodes: 5, description: "A Measure of Doubt is a miniseries about a farming town that sues a chemical manufacturer for poisoning its groundwater. Each episode is told from the viewpoint of a different witness, including a company scientist who leaks internal reports. The verdict is deliberately never revealed to the audience."}}
  - {user: "getting innocent people out of jail", intent: select, active: a}
- name: doubt 2
  steps:
  - offers: *doubt
  - {user: "the one with the whistleblower", intent: select, active: b}
- name: doubt 3
  steps:
  - offers: *doubt
  - {user: "It's not American.", intent: select, active: b}
- name: doubt 4
  steps:
  - offers: *doubt
  - {user: "not the poisoned water thing, the other", intent: select, active: a}
- name: doubt 5
  steps:
  - offers: *doubt
  - {user: "it ran for years", intent: select, active: a}
- name: tin 1
  steps:
  - offers: &tin {a: {name: My Tin Neighbour, year: 1986, country: United States, genre: science fiction, rating: PG, description: "My Tin Neighbour is a family film about a boy who hides a runaway military robot in his garage. The machine learns about human life by watching soap operas and helps him stand up to bullies. A line of toys based on the character outsold the film's own ticket receipts."}, b: {name: The Neighbours Above, year: 2017, country: Spain, genre: science fiction, runtime: 99 min, description: "The Neighbours Above is a satirical film in which stranded extraterrestrials are housed in a Madrid apartment block. The residents' association attempts to evict them until it learns that they can cure illness. Critics interpreted the story as an allegory of immigration, and the creature makeup won a national award."}}
  - {user: "the aliens one", intent: select, active: b}
- name: tin 2
  steps:
  - offers: *tin
  - {user: "doesnt have a robot", intent: select, active: b}
- name: tin 3
  steps:
  - offers: *tin
  - {user: "I had the action figure as a kid", intent: select, active: a}
- name: tin 4
  steps:
  - offers: *tin
  - {user: "kid gets picked on and finds a metal friend", intent: select, active: a}
- name: tin 5
  steps:
  - offers: *tin
  - {user: "Not the Spanish satire.", intent: select, active: a}
- name: hour 1
  steps:
  - offers: &hour {a: {name: The Final Hour Down, year: 1974, country: United States, genre: disaster, runtime: 140 min, description: "The Final Hour Down is a disaster film in which a volcano erupts beside a luxury Hawaiian resort on its opening night. A geologist whose warnings were ignored leads the guests toward the harbour. The lava effects were created with miniatures and dyed porridge, and received a special technical award."}, b: {name: Hour Down, year: 2015, country: Chile, genre: disaster, description: "Hour Down is a disaster film about subway passengers trapped beneath Santiago after an earthquake. As the tunnel slowly floods, an off-duty nurse must deliver a baby in the dark. The film was made in a purpose-built water tank, and part of its profits went to rescue charities."}, c: {name: Six Hours Down, year: 1997, country: Switzerland, genre: disaster, runtime: 90 min, description: "Six Hours Down is a television disaster film about a school party buried in a mountain hut by an avalanche. A retired guide and his elderly rescue dog set out to find them during a blizzard. It was originally broadcast in two parts and is repeated every winter."}}
  - {user: "woman gives birth on the metro", intent: select, active: b}
- name: hour 2
  steps:
  - offers: *hour
  - {user: "the snowy one", intent: select, active: c}
- name: hour 3
  steps:
  - offers: *hour
  - {user: "nobody listens to the scientist", intent: select, active: a}
- name: hour 4
  steps:
  - offers: *hour
  - {user: "There's a dog in it.", intent: select, active: c}
- name: hour 5
  steps:
  - offers: *hour
  - {user: "earthquak", intent: select, active: b}
- name: parish 1
  steps:
  - offers: &parish {a: {name: The Marrow Parish Mysteries, year: 1996, country: United Kingdom, genre: mystery, seasons: 11, description: "The Marrow Parish Mysteries is a light-hearted detective series about a nun who solves murders in a picturesque village during the 1930s. She travels by bicycle and keeps bees at the convent. The show avoids depicting blood, and each story ends with the suspects gathered together over tea."}, b: {name: Marrow Parish, year: 2018, country: United States, genre: mystery, seasons: 2, rating: TV-MA, description: "Marrow Parish is a crime series in which an alcoholic state detective tracks a serial killer through the swamps of Louisiana. The investigation spans twenty years and uncovers a ritual cult. Reviewers noted its bleak atmosphere and disturbing imagery, while the blues soundtrack was issued separately on vinyl."}}
  - {user: "the dark gritty one", intent: select, active: b}
- name: parish 2
  steps:
  - offers: *parish
  - {user: "the sleuth is a nun", intent: select, active: a}
- name: parish 3
  steps:
  - offers: *parish
  - {user: "no serial killers thanks", intent: select, active: a}
- name: parish 4
  steps:
  - offers: *parish
  - {user: "The cop drinks too much.", intent: select, active: b}
- name: parish 5
  steps:
  - offers: *parish
  - {user: "i didnt mean the british village one", intent: select, active: b}
- name: office 1
  steps:
  - offers: &office {a: {name: Acting Mayor, year: 2013, country: Canada, genre: political comedy, seasons: 4, description: "Acting Mayor is a comedy series about a bus driver who is elected to lead a prairie town because of a misprint on the ballot. He relies on a sarcastic clerk to survive council meetings. The half-hour episodes were recorded before a live studio audience in Winnipeg."}, b: {name: Acting Minister, year: 2020, country: Sweden, genre: political thriller, episodes: 10, description: "Acting Minister is a thriller series about a junior politician who takes charge of the government after the prime minister is assassinated. She comes to believe that the security service was involved in the plot. The story covers ten consecutive days and was adapted from a bestselling trilogy of novels."}}
  - {user: "he wins the election by accident", intent: select, active: a}
- name: office 2
  steps:
  - offers: *office
  - {user: "the PM gets killed", intent: select, active: b}
- name: office 3
  steps:
  - offers: *office
  - {user: "you can hear people laughing at the jokes", intent: select, active: a}
- name: office 4
  steps:
  - offers: *office
  - {user: "It wasn't based on novels", intent: select, active: a}
- name: office 5
  steps:
  - offers: *office
  - {user: "the conspiracy one", intent: select, active: b}
- name: summer 1
  steps:
  - offers: &summer {a: {name: The Apricot Summer, year: 1982, country: Turkey, genre: coming-of-age, runtime: 96 min, description: "The Apricot Summer is a coming-of-age film about a city boy who is sent to his grandfather's orchard while his parents divorce. He befriends a seasonal worker and builds a projector from scrap. The cast consisted of non-professional actors, and the story is largely drawn from the director's own childhood."}, b: {name: Apricot Summers, year: 2021, country: Mexico, genre: coming-of-age, description: "Apricot Summers is a coming-of-age film about two girls who steal a van after graduation and drive to the Pacific coast to learn surfing. Their friendship turns into a romance along the way. The film was shot entirely on mobile phones and was financed through an online crowdfunding campaign."}}
  - {user: "the road trip", intent: select, active: b}
- name: summer 2
  steps:
  - offers: *summer
  - {user: "he stays on his grandpas farm", intent: select, active: a}
- name: summer 3
  steps:
  - offers: *summer
  - {user: "It's autobiographical.", intent: select, active: a}
- name: summer 4
  steps:
  - offers: *summer
  - {user: "not the one with the divorce", intent: select, active: b}
- name: summer 5
  steps:
  - offers: *summer
  - {user: "filmed on an iphone", intent: select, active: b}
