# Model-written and model-labelled.
config: {language: en, slots: [query], acts: {select: switch_frame}}
conversations:
- name: sea museums 1
  steps:
  - offers: &sea {skarnes: {name: Skarnes Museum, country: Norway, founded: 1921, type: maritime museum, collections: "harpoons, logbooks, ship models", description: "The Skarnes Museum occupies a former cannery on the harbour front and documents two centuries of Arctic hunting. The skeleton of a fin whale hangs above the main hall. Because the access road is often blocked by snow, the building is closed from November to March."}, almoura: {name: Almoura Museum, country: Portugal, founded: 1988, type: maritime museum, collections: "charts, astrolabes, porcelain, coins", description: "The Almoura Museum was built to display the cargo of a merchant ship that sank off the coast in a storm. Visitors walk through a glass tunnel beneath the preserved hull. A rooftop restaurant overlooks the estuary, and admission is free on Sundays throughout the year."}}
  - {user: "the one with the whale bones", intent: select, active: skarnes}
- name: sea museums 2
  steps:
  - offers: *sea
  - {user: "It's about a shipwreck.", intent: select, active: almoura}
- name: sea museums 3
  steps:
  - offers: *sea
  - {user: "not the one that shuts in winter", intent: select, active: almoura}
- name: sea museums 4
  steps:
  - offers: *sea
  - {user: "it isn't in portugal", intent: select, active: skarnes}
- name: sea museums 5
  steps:
  - offers: *sea
  - {user: "where we could get lunch", intent: select, active: almoura}
- name: celtic castles 1
  steps:
  - offers: &celtic {dunvarrow: {name: Dunvarrow Castle, country: Scotland, built: 1264, condition: ruin, description: "Dunvarrow Castle stands on a rocky islet that can be reached on foot only at low tide. It was abandoned after a naval bombardment destroyed its western wall. The roofless keep now shelters a colony of puffins, and a phantom piper is said to haunt the stairs."}, penhallt: {name: Penhallt Castle, country: Wales, built: 1872, condition: intact, features: "ballroom, library, hedge maze", description: "Penhallt Castle is a Gothic Revival mansion built with the profits of slate quarrying. Its battlements are purely ornamental, and it has never been attacked. After serving as a boarding school, it was converted into a hotel with forty bedrooms and is frequently hired for weddings."}}
  - {user: "the one with a ghost", intent: select, active: dunvarrow}
- name: celtic castles 2
  steps:
  - offers: *celtic
  - {user: "you can stay overnight", intent: select, active: penhallt}
- name: celtic castles 3
  steps:
  - offers: *celtic
  - {user: "13th century", intent: select, active: dunvarrow}
- name: celtic castles 4
  steps:
  - offers: *celtic
  - {user: "It's not a ruin", intent: select, active: penhallt}
- name: celtic castles 5
  steps:
  - offers: *celtic
  - {user: "the victorian one", intent: select, active: penhallt}
- name: night festivals 1
  steps:
  - offers: &night {mizuhara: {name: Mizuhara Nights, country: Japan, month: August, since: 1712, duration: 3 days, description: "Mizuhara Nights is a memorial festival that began after a great flood. At dusk, families set thousands of paper lanterns adrift on the river, each bearing a message to the dead. Music is forbidden on the final evening, which the whole town spends in silence."}, brasca: {name: La Brasca, country: Spain, month: January, events: "parade, drumming, fireworks", description: "La Brasca is a midwinter celebration in a Pyrenean village. Residents dressed as devils roll burning barrels down the main street to drive out the old year. The festivities end at dawn, when a straw giant is set alight and sausages are shared among the spectators."}}
  - {user: "lights floating on the water", intent: select, active: mizuhara}
- name: night festivals 2
  steps:
  - offers: *night
  - {user: "they wear demon costumes", intent: select, active: brasca}
- name: night festivals 3
  steps:
  - offers: *night
  - {user: "no fireworks please, my dog hates them", intent: select, active: mizuhara}
- name: night festivals 4
  steps:
  - offers: *night
  - {user: "not the lantern one", intent: select, active: brasca}
- name: night festivals 5
  steps:
  - offers: *night
  - {user: "It honours people who died.", intent: select, active: mizuhara}
- name: day walks 1
  steps:
  - offers: &walks {grauhorn: {name: Grauhorn Traverse, country: Austria, length: 14 km, difficulty: hard, highest_point: 2940 m, description: "The Grauhorn Traverse follows a narrow limestone ridge with sheer drops on both sides. Steel cables and ladders protect the steepest sections, and a helmet is required. Ibex are often seen near the summit, from which walkers descend to the valley by cable car."}, millbeck: {name: Millbeck Way, country: England, length: 11 km, difficulty: easy, description: "The Millbeck Way is a level, paved path laid along the bed of a disused railway. It passes through orchards and a lit tunnel before ending at a canal basin. The route has no steps or stiles and is shared with cyclists and horse riders."}}
  - {user: "the one i could do with a stroller", intent: select, active: millbeck}
- name: day walks 2
  steps:
  - offers: *walks
  - {user: "ladders and cables", intent: select, active: grauhorn}
- name: day walks 3
  steps:
  - offers: *walks
  - {user: "used to be a train line", intent: select, active: millbeck}
- name: day walks 4
  steps:
  - offers: *walks
  - {user: "Not the one with cyclists on it", intent: select, active: grauhorn}
- name: day walks 5
  steps:
  - offers: *walks
  - {user: "it doesnt go through a tunnel", intent: select, active: grauhorn}
- name: small museums 1
  steps:
  - offers: &small {verlaine: {name: Maison Orvaux, country: Belgium, founded: 1954, collections: "clocks, watches, sundials", description: "Maison Orvaux is a museum of timekeeping housed in a narrow merchant's residence. Its nine hundred mechanisms are wound by hand each morning and strike together at noon. Restorers work behind a window on the ground floor, where the public may bring heirlooms for repair."}, brenice: {name: Brenice Cabinet, country: Czechia, founded: 1979, collections: "marionettes, stage sets, posters", admission: 6 euros, description: "The Brenice Cabinet preserves the carved figures of travelling theatre companies that once toured Bohemia. It is installed in a former synagogue beside the market square. Short performances are given every afternoon, after which children are invited backstage to try working the strings themselves."}, solna: {name: Solnik Gallery, country: Poland, founded: 2003, collections: "minerals, tools, carts", description: "The Solnik Gallery lies two hundred metres below ground in an exhausted salt mine. Visitors descend in the original cage lift and cross a brine lake by boat. The temperature remains at eleven degrees all year, and the air is reputed to relieve asthma."}}
  - {user: "the puppet place", intent: select, active: brenice}
- name: small museums 2
  steps:
  - offers: *small
  - {user: "It's underground.", intent: select, active: solna}
- name: small museums 3
  steps:
  - offers: *small
  - {user: "everything chimes at midday", intent: select, active: verlaine}
- name: small museums 4
  steps:
  - offers: *small
  - {user: "the one where id need a jacket even in july", intent: select, active: solna}
- name: small museums 5
  steps:
  - offers: *small
  - {user: "belgian one", intent: select, active: verlaine}
- name: river castles 1
  steps:
  - offers: &river {falkenried: {name: Burg Falkenried, country: Germany, built: 1140, style: Romanesque, parts: "keep, dungeon, chapel, well", description: "Burg Falkenried was raised on a crag to collect tolls from passing barges, which were stopped by a chain across the river. It withstood a siege of fourteen months and later became a state prison. Inscriptions scratched by the inmates survive on the tower walls."}, valcerre: {name: Chateau de Valcerre, country: France, built: 1538, style: Renaissance, parts: "moat, gallery, orangery, stables", description: "The Chateau de Valcerre began as a royal hunting lodge and is noted for its double spiral staircase. A cycle of tapestries depicting the seasons hangs in the long gallery. The estate is surrounded by vineyards, and tastings are held in the cellars each weekend."}}
  - {user: "was a jail at some point", intent: select, active: falkenried}
- name: river castles 2
  steps:
  - offers: *river
  - {user: "the one where they make wine", intent: select, active: valcerre}
- name: river castles 3
  steps:
  - offers: *river
  - {user: "doesn't have a moat", intent: select, active: falkenried}
- name: river castles 4
  steps:
  - offers: *river
  - {user: "I don't mean the German one.", intent: select, active: valcerre}
- name: river castles 5
  steps:
  - offers: *river
  - {user: "boats had to pay to get past", intent: select, active: falkenried}
- name: music festivals 1
  steps:
  - offers: &music {kaiku: {name: Kaikuranta, country: Finland, since: 2009, genre: electronic, attendance: 30000, description: "Kaikuranta is a music festival held in a decommissioned power station during the week of the midnight sun. Performances continue around the clock in the turbine hall, and floating saunas are moored outside. Entry is restricted to adults, most of whom camp on the site."}, ballyorna: {name: Ballyorna Gathering, country: Ireland, since: 1958, genre: folk, description: "The Ballyorna Gathering is a festival of traditional music that takes place in the pubs and kitchens of a fishing village. There are no tickets, stages or amplifiers. A fiddle competition for young players is followed on the last night by dancing on the pier."}}
  - {user: "the techno one", intent: select, active: kaiku}
- name: music festivals 2
  steps:
  - offers: *music
  - {user: "theres a violin contest", intent: select, active: ballyorna}
- name: music festivals 3
  steps:
  - offers: *music
  - {user: "not the adults only one", intent: select, active: ballyorna}
- name: music festivals 4
  steps:
  - offers: *music
  - {user: "In an old power plant", intent: select, active: kaiku}
- name: music festivals 5
  steps:
  - offers: *music
  - {user: "it isn't folk", intent: select, active: kaiku}
- name: long trails 1
  steps:
  - offers: &long {sarn: {name: Wadi Sarem Trail, country: Jordan, length: 86 km, terrain: "sandstone, dunes, canyons", description: "The Wadi Sarem Trail retraces a caravan route once used by incense traders. There are no springs along the way, so supplies are carried by camel and a local guide is compulsory. Walkers sleep in goat-hair tents and pass several panels of ancient rock carvings."}, tarawai: {name: Tarawai Track, country: New Zealand, length: 62 km, opened: 1974, terrain: "rainforest, gorges, wetland", description: "The Tarawai Track crosses one of the wettest valleys in the country by means of twelve suspension bridges. It passes numerous waterfalls and a cave lit by glow-worms. Accommodation is in huts that must be reserved months ahead, and biting sandflies are a constant nuisance."}}
  - {user: "the desert hike", intent: select, active: sarn}
- name: long trails 2
  steps:
  - offers: *long
  - {user: "it rains all the time there", intent: select, active: tarawai}
- name: long trails 3
  steps:
  - offers: *long
  - {user: "the one where you don't need a guide", intent: select, active: tarawai}
- name: long trails 4
  steps:
  - offers: *long
  - {user: "Glow worms!", intent: select, active: tarawai}
- name: long trails 5
  steps:
  - offers: *long
  - {user: "not the one with the biting flies", intent: select, active: sarn}
- name: art museums 1
  steps:
  - offers: &art {veldhuis: {name: Veldhuis Collection, country: Netherlands, opened: 1896, holdings: "portraits, still lifes, etchings", description: "The Veldhuis Collection is displayed in a canal house, arranged exactly as its donor left it. Its small oil paintings are shown by daylight alone, and photography is prohibited. Three empty frames mark the places of works stolen in a burglary that has never been solved."}, cubo: {name: Cubo Norte, country: Chile, opened: 2016, holdings: "video, installations, sculpture", area: 9000 square metres, description: "Cubo Norte is a museum of contemporary art in a concrete building that projects over a sea cliff. It draws all of its electricity from solar panels. The most visited exhibit is a mirrored room filled with artificial fog, and resident artists work in studios next door."}}
  - {user: "the one that got robbed", intent: select, active: veldhuis}
- name: art museums 2
  steps:
  - offers: *art
  - {user: "modern art", intent: select, active: cubo}
- name: art museums 3
  steps:
  - offers: *art
  - {user: "The Dutch one please", intent: select, active: veldhuis}
- name: art museums 4
  steps:
  - offers: *art
  - {user: "not where photos are banned", intent: select, active: cubo}
- name: art museums 5
  steps:
  - offers: *art
  - {user: "room with mirrors and mist", intent: select, active: cubo}
- name: forts 1
  steps:
  - offers: &forts {kesar: {name: Kesargarh, country: India, built: 1592, material: red sandstone, parts: "seven gates, stepwell, palace", description: "Kesargarh is a hill fortress whose ramparts extend for six kilometres above the plains of Rajasthan. Its gates are studded with iron spikes to deter charging elephants. Troops of monkeys inhabit the courtyards, and the audience chamber is decorated with thousands of pieces of coloured glass."}, shiro: {name: Takamori Keep, country: Japan, built: 1607, material: timber, description: "Takamori Keep is a five-storey castle with black lacquered walls and curving tiled roofs. The floorboards of its corridors were designed to chirp underfoot and so reveal intruders. Crowds gather in the grounds every April, when some two thousand cherry trees come into blossom."}, stjerne: {name: Ravnholt Citadel, country: Denmark, built: 1743, material: earth and brick, parts: "bastions, barracks, windmill", description: "Ravnholt Citadel is a low fortification laid out as a five-pointed star to guard a shipping channel. It is still occupied by the army, although the grassy embankments are open to the public and grazed by sheep. A cannon is fired each evening at sunset."}}
  - {user: "the one with squeaky floors", intent: select, active: shiro}
- name: forts 2
  steps:
  - offers: *forts
  - {user: "star shaped", intent: select, active: stjerne}
- name: forts 3
  steps:
  - offers: *forts
  - {user: "There are monkeys.", intent: select, active: kesar}
- name: forts 4
  steps:
  - offers: *forts
  - {user: "soldiers still use it", intent: select, active: stjerne}
- name: forts 5
  steps:
  - offers: *forts
  - {user: "where samurai would have lived", intent: select, active: shiro}
- name: food festivals 1
  steps:
  - offers: &food {castel: {name: Sagra di Montelvo, country: Italy, month: October, since: 1929, foods: "truffles, chestnuts, polenta", description: "The Sagra di Montelvo is a harvest fair in a walled hill town. Trained dogs compete to locate buried truffles, and the largest specimen is auctioned for charity. The fair closes with a donkey race between the four parishes, whose riders wear medieval dress."}, shoal: {name: Port Averill Days, country: Canada, month: June, foods: "lobster, oysters, chowder", description: "Port Averill Days marks the end of the spring fishing season with a communal supper on the wharf. Events include a shucking contest and a blessing of the fleet. In the closing regatta, teams paddle boats built from cardboard, few of which reach the finish."}}
  - {user: "the seafood one", intent: select, active: shoal}
- name: food festivals 2
  steps:
  - offers: *food
  - {user: "its in the fall", intent: select, active: castel}
- name: food festivals 3
  steps:
  - offers: *food
  - {user: "not the one with oysters", intent: select, active: castel}
- name: food festivals 4
  steps:
  - offers: *food
  - {user: "Mine had no donkeys in it", intent: select, active: shoal}
- name: food festivals 5
  steps:
  - offers: *food
  - {user: "dogs sniffing stuff out", intent: select, active: castel}
- name: island trails 1
  steps:
  - offers: &island {eldra: {name: Eldrafell Loop, country: Iceland, length: 19 km, season: July to September, description: "The Eldrafell Loop circles the crater of a dormant volcano across fields of black ash and moss. Two glacial rivers must be forded, as the route has no bridges. Near the end, a naturally heated pool allows walkers to bathe before returning to the car park."}, kalith: {name: Kalithra Path, country: Greece, length: 22 km, season: all year, sights: "monastery, olive groves, coves", description: "The Kalithra Path is a cobbled mule track linking five whitewashed villages along a sheltered coast. It climbs six hundred steps to a monastery, where visitors are offered coffee and sweets. The path ends at a pebble beach, from which a ferry returns to the start."}}
  - {user: "has a hot spring", intent: select, active: eldra}
- name: island trails 2
  steps:
  - offers: *island
  - {user: "you take a boat back", intent: select, active: kalith}
- name: island trails 3
  steps:
  - offers: *island
  - {user: "not the volcano", intent: select, active: kalith}
- name: island trails 4
  steps:
  - offers: *island
  - {user: "The Mediterranean one", intent: select, active: kalith}
- name: island trails 5
  steps:
  - offers: *island
  - {user: "the one where u wade across rivers", intent: select, active: eldra}
- name: science museums 1
  steps:
  - offers: &science {redgulch: {name: Corvin Basin Museum, country: United States, founded: 1937, type: natural history, exhibits: "fossils, eggs, amber", description: "The Corvin Basin Museum is built directly over a quarry face in which hundreds of Jurassic bones remain embedded. A trail of three-toed footprints crosses the floor of the entrance hall. In summer, volunteers may join the excavation and learn to clean specimens in the laboratory."}, woomal: {name: Yarrandoo Centre, country: Australia, founded: 1999, type: technology, exhibits: "rockets, satellites, pressure suits, meteorites", description: "The Yarrandoo Centre occupies a former tracking station that relayed signals from the lunar missions. Its control room has been restored with the original consoles. The site includes a planetarium and stays open until midnight on clear nights, when telescopes are set up on the lawn."}}
  - {user: "the dinosaur one", intent: select, active: redgulch}
- name: science museums 2
  steps:
  - offers: *science
  - {user: "had something to do with the moon landings", intent: select, active: woomal}
- name: science museums 3
  steps:
  - offers: *science
  - {user: "It doesn't have a planetarium.", intent: select, active: redgulch}
- name: science museums 4
  steps:
  - offers: *science
  - {user: "not fossils", intent: select, active: woomal}
- name: science museums 5
  steps:
  - offers: *science
  - {user: "you can help with the dig", intent: select, active: redgulch}
- name: eastern castles 1
  steps:
  - offers: &eastern {varhegy: {name: Corbeni Castle, country: Romania, built: 1388, region: Transylvania, owner: private, description: "Corbeni Castle guards a forested mountain pass and is entered by a wooden bridge over a ravine. A secret passage leads from a fireplace to the valley floor. Its pointed turrets have appeared in more than twenty horror films, and candlelit tours are offered in October."}, ezer: {name: Ezerpils, country: Latvia, built: 1455, material: brick, owner: state, description: "Ezerpils is a square castle built by a crusading order in the middle of a lake. Gutted by fire during the Second World War, it was reconstructed from old drawings over thirty years. The outer ward now hosts an annual jousting tournament and an archery school."}}
  - {user: "the dracula-ish one", intent: select, active: varhegy}
- name: eastern castles 2
  steps:
  - offers: *eastern
  - {user: "burned down and was rebuilt", intent: select, active: ezer}
- name: eastern castles 3
  steps:
  - offers: *eastern
  - {user: "It isn't on a lake", intent: select, active: varhegy}
- name: eastern castles 4
  steps:
  - offers: *eastern
  - {user: "not the privately owned one", intent: select, active: ezer}
- name: eastern castles 5
  steps:
  - offers: *eastern
  - {user: "hidden tunnel behind the fireplace", intent: select, active: varhegy}
- name: outdoor festivals 1
  steps:
  - offers: &outdoor {viento: {name: Fiesta de Altamira Alta, country: Guatemala, month: November, since: 1902, description: "The Fiesta de Altamira Alta is a gathering at which neighbourhood teams raise enormous kites of tissue paper and bamboo. Each design takes months to assemble and is kept secret until the day. Prizes go to those that stay aloft longest above the surrounding maize fields."}, khuv: {name: Tsagaan Nuur Games, country: Mongolia, month: February, since: 2001, events: "sleigh races, wrestling, carving", description: "The Tsagaan Nuur Games are held on the surface of a frozen lake, at temperatures that often fall below minus thirty degrees. Herders arrive with their reindeer from the northern forests. Sculptors cut a full-sized palace from blocks of ice, which is left standing until the thaw."}, marlo: {name: Wendlebury Pages, country: England, month: May, since: 1987, events: "readings, debates, workshops", description: "Wendlebury Pages is a literary festival staged in marquees on a riverside meadow. Novelists and poets speak over ten days, while the town's shops fill their windows with second-hand volumes. An award for the best debut is decided by a vote of the audience."}}
  - {user: "the book one", intent: select, active: marlo}
- name: outdoor festivals 2
  steps:
  - offers: *outdoor
  - {user: "It's freezing cold", intent: select, active: khuv}
- name: outdoor festivals 3
  steps:
  - offers: *outdoor
  - {user: "giant kites", intent: select, active: viento}
- name: outdoor festivals 4
  steps:
  - offers: *outdoor
  - {user: "the one that needs a windy day", intent: select, active: viento}
- name: outdoor festivals 5
  steps:
  - offers: *outdoor
  - {user: "started this century", intent: select, active: khuv}
- name: historic routes 1
  steps:
  - offers: &historic {romeu: {name: Camino de Valdeluz, country: Spain, length: 140 km, waymark: yellow cross, description: "The Camino de Valdeluz is a pilgrimage route across wheat country to a hilltop shrine. Walkers collect stamps at each church and receive a certificate on arrival. Hostels along the way ask only for a donation, and the final kilometre is traditionally covered barefoot."}, contra: {name: Sentiero Brumano, country: Italy, length: 48 km, waymark: red triangle, opened: 1995, description: "The Sentiero Brumano follows paths by which smugglers carried tobacco and coffee over the Swiss border at night. It passes trenches and gun emplacements dating from the First World War. There is no lodging on the route, so walkers must bring their own tents."}}
  - {user: "the religious one", intent: select, active: romeu}
- name: historic routes 2
  steps:
  - offers: *historic
  - {user: "ww1 trenches", intent: select, active: contra}
- name: historic routes 3
  steps:
  - offers: *historic
  - {user: "not the one where I have to bring a tent", intent: select, active: romeu}
- name: historic routes 4
  steps:
  - offers: *historic
  - {user: "it's not a pilgrimage", intent: select, active: contra}
- name: historic routes 5
  steps:
  - offers: *historic
  - {user: "You do the end with no shoes on.", intent: select, active: romeu}
- name: transport museums 1
  steps:
  - offers: &transport {ashcombe: {name: Ashcombe Works, country: England, opened: 1968, exhibits: "locomotives, carriages, signals", description: "Ashcombe Works is a transport museum arranged around the turntable of a brick engine shed. It is staffed entirely by volunteers, many of them retired drivers. On weekends a steam service carries passengers along three miles of track, with afternoon tea served on board."}, lindau: {name: Halle Nordfeld, country: Germany, opened: 2005, exhibits: "gliders, biplanes, propellers, balloons", area: 12000 square metres, description: "Halle Nordfeld is a museum of flight inside a vast hangar that was erected for airships. Sixty machines are suspended from the roof and viewed from an elevated walkway. Visitors can attempt a landing in a simulator or inspect a replica of a passenger gondola."}}
  - {user: "trains", intent: select, active: ashcombe}
- name: transport museums 2
  steps:
  - offers: *transport
  - {user: "where they kept zeppelins", intent: select, active: lindau}
- name: transport museums 3
  steps:
  - offers: *transport
  - {user: "the one that isnt run by volunteers", intent: select, active: lindau}
- name: transport museums 4
  steps:
  - offers: *transport
  - {user: "Opened in the sixties", intent: select, active: ashcombe}
- name: transport museums 5
  steps:
  - offers: *transport
  - {user: "planes hanging from the cieling", intent: select, active: lindau}
- name: southern castles 1
  steps:
  - offers: &southern {alcazar: {name: Alcazar de Benimar, country: Spain, built: 1085, style: Moorish, parts: "baths, courtyards, cistern", description: "The Alcazar de Benimar is a fortified palace whose plain outer walls conceal rooms lined with geometric tiles. An aqueduct feeds its many fountains and a sunken garden of orange trees. The highest tower was used by court astronomers to chart the movements of the planets."}, rocca: {name: Torri San Velo, country: Malta, built: 1634, parts: "battery, powder store, drawbridge", description: "Torri San Velo is a squat coastal stronghold built to warn of pirate raids. It was later used to quarantine sailors during outbreaks of plague. A lighthouse was added to the roof and remains in operation, while the lower floor is leased to a diving club."}}
  - {user: "the one with all the fountains", intent: select, active: alcazar}
- name: southern castles 2
  steps:
  - offers: *southern
  - {user: "sick people were isolated there", intent: select, active: rocca}
- name: southern castles 3
  steps:
  - offers: *southern
  - {user: "no lighthouse on it", intent: select, active: alcazar}
- name: southern castles 4
  steps:
  - offers: *southern
  - {user: "It's from the 1600s.", intent: select, active: rocca}
- name: southern castles 5
  steps:
  - offers: *southern
  - {user: "the one like the alhambra", intent: select, active: alcazar}
- name: arts festivals 1
  steps:
  - offers: &arts {kino: {name: Lumera Festival, country: Croatia, month: July, since: 1993, venue: Roman amphitheatre, description: "The Lumera Festival is devoted to silent cinema, projected in the open air after dark. Each screening is accompanied by a live orchestra playing a newly commissioned score. Archives from many countries use the occasion to present restored prints of works once believed lost."}, saltim: {name: Rues Folles, country: Canada, month: September, since: 1976, acts: "jugglers, acrobats, clowns, stilt walkers", description: "Rues Folles is a festival of street performance for which the centre of a Quebec town is closed to traffic. Artists receive no fee and are paid by passing a hat. It opens with a tightrope crossing between the cathedral spire and the town hall."}}
  - {user: "old movies", intent: select, active: kino}
- name: arts festivals 2
  steps:
  - offers: *arts
  - {user: "the circus type one", intent: select, active: saltim}
- name: arts festivals 3
  steps:
  - offers: *arts
  - {user: "Anything without clowns", intent: select, active: kino}
- name: arts festivals 4
  steps:
  - offers: *arts
  - {user: "it's not in july", intent: select, active: saltim}
- name: arts festivals 5
  steps:
  - offers: *arts
  - {user: "performers live off tips", intent: select, active: saltim}
- name: nature trails 1
  steps:
  - offers: &nature {soo: {name: Kuresalu Trail, country: Estonia, length: 7 km, difficulty: easy, description: "The Kuresalu Trail is a wooden boardwalk across a raised peat bog dotted with dark pools. An observation tower gives views of the cranes that rest here on their autumn migration. Walkers are permitted to gather cloudberries and cranberries for their own use along the way."}, nube: {name: Sendero Las Brumas, country: Costa Rica, length: 5 km, difficulty: moderate, wildlife: "sloths, tree frogs, toucans", description: "Sendero Las Brumas climbs through cloud forest on the site of a former coffee plantation. Part of the route runs through the canopy on hanging walkways forty metres above the ground. More than two hundred kinds of orchid grow beside it, and daily visitor numbers are capped."}, giant: {name: Tolliver Grove Loop, country: United States, length: 9 km, difficulty: moderate, established: 1934, description: "The Tolliver Grove Loop winds among redwoods that are up to two thousand years old. At one point the path passes through the hollow trunk of a fallen tree. Black bears are common in the area, so all food must be carried in sealed canisters."}}
  - {user: "the one over a swamp", intent: select, active: soo}
- name: nature trails 2
  steps:
  - offers: *nature
  - {user: "up in the treetops", intent: select, active: nube}
- name: nature trails 3
  steps:
  - offers: *nature
  - {user: "Must be the one in California", intent: select, active: giant}
- name: nature trails 4
  steps:
  - offers: *nature
  - {user: "you can pick berries", intent: select, active: soo}
- name: nature trails 5
  steps:
  - offers: *nature
  - {user: "watch out for bears", intent: select, active: giant}
- name: history museums 1
  steps:
  - offers: &history {gard: {name: Ekeby Gard, country: Sweden, founded: 1911, type: open-air museum, buildings: "smithy, bakery, school, sawmill", description: "Ekeby Gard is a collection of forty rural buildings moved log by log from the surrounding province. Staff in period clothing demonstrate weaving and butter making. Rare breeds of goat and pig are kept in the paddocks, where children may feed them each morning."}, objekt: {name: Objekt 27, country: Slovakia, founded: 2012, type: military museum, description: "Objekt 27 is a nuclear shelter built for government officials and kept secret until 1990. Behind its blast doors are displays of cipher machines, hidden cameras and listening devices used by the intelligence services. It can be seen only on guided tours, which last ninety minutes."}}
  - {user: "the cold war bunker", intent: select, active: objekt}
- name: history museums 2
  steps:
  - offers: *history
  - {user: "It has farm animals.", intent: select, active: gard}
- name: history museums 3
  steps:
  - offers: *history
  - {user: "spy gadgets", intent: select, active: objekt}
- name: history museums 4
  steps:
  - offers: *history
  - {user: "not the military one", intent: select, active: gard}
- name: history museums 5
  steps:
  - offers: *history
  - {user: "the one where the workers dress up", intent: select, active: gard}
- name: border castles 1
  steps:
  - offers: &border {jama: {name: Grad Votlik, country: Slovenia, built: 1310, style: Gothic, description: "Grad Votlik is set into the mouth of a cavern halfway up a cliff. Its defenders collected drinking water that dripped from the rock overhead. An earthquake brought down the gatehouse in 1511, and the upper chambers are closed in winter to protect hibernating bats."}, kil: {name: Kilbrannock Tower, country: Ireland, built: 1490, type: tower house, features: "walled garden, beehives, dovecote", description: "Kilbrannock Tower has been the home of the same family for eighteen generations. It leans noticeably to the east because its foundations were laid in soft ground. The owners conduct tours in person and operate a small whiskey distillery in the former coach house."}}
  - {user: "built into a cave", intent: select, active: jama}
- name: border castles 2
  steps:
  - offers: *border
  - {user: "someone still lives in it", intent: select, active: kil}
- name: border castles 3
  steps:
  - offers: *border
  - {user: "Not the one with bats!", intent: select, active: kil}
- name: border castles 4
  steps:
  - offers: *border
  - {user: "damaged by a quake", intent: select, active: jama}
- name: border castles 5
  steps:
  - offers: *border
  - {user: "it's tilted", intent: select, active: kil}
