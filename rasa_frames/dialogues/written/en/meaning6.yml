# Model-written and model-labelled.
config:
  language: en
  slots: [category, budget, month, age, length, cuisine, size, destination]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: off licence
  steps:
  - {user: 'need [wine](category) for a dinner party', intent: search, label: wine}
  - {user: '[30 a bottle](budget) tops', intent: search, event: same, active: wine}
  - offers:
      pros: {name: Valdobbiadene Prosecco, price: 15, abv: 11, description: "Fine, lively mousse with notes of pear."}
      malbec: {name: Catena Malbec, price: 18, abv: 14, description: "Inky and full-bodied, from vineyards high above Mendoza."}
      saut: {name: Chateau Laville Sauternes, price: 27, abv: 13.5, description: "Honeyed and luscious, for the end of the meal."}
      zero: {name: Leitz Eins-Zwei-Zero, price: 9, abv: 0, description: "A still Riesling with the alcohol gently removed."}
  - {user: 'the big argentinian red', intent: select, event: switched, active: malbec}
  - {user: 'should i let it breathe', intent: ask, event: same, active: malbec}
  - {user: 'we need some bubbly for the toast so add that', intent: add, event: switched, active: pros}
  - {user: 'nobody ever drinks the sticky sweet stuff, leave it', intent: reject, event: referenced, referenced: [saut]}
  - {user: 'and the one my pregnant friend can have', intent: select, event: switched, active: zero}
  - {user: 'screw top?', intent: ask, event: same, active: zero}
  - {user: 'what [spirits](category) have you got', intent: search, event: created, label: spirits}
  - offers:
      laph: {name: Laphroaig Select, price: 29, abv: 40, description: "An Islay single malt full of peat and seaweed."}
      olmeca: {name: Olmeca Altos Plata, price: 28, abv: 38, description: "Distilled from blue agave in Jalisco."}
      bail: {name: Baileys Original, price: 16, abv: 17, description: "Irish dairy cream with cocoa and vanilla."}
  - {user: 'smoky scotch for me', intent: select, event: switched, active: laph}
  - {user: 'is the tequila decent enough to sip', intent: ask, event: switched, active: olmeca}
  - {user: 'and a bottle of the gin', intent: select, event: ambiguous}
  - {user: 'no gin?? baileys then', intent: select, event: switched, active: bail}
- name: garden centre
  steps:
  - {user: 'show me [garden tools](category)', intent: search, label: tools}
  - offers:
      felco: {name: Felco No. 2, price: 52, warranty: lifetime, description: "One-handed bypass blades for stems up to 25 mm."}
      blow: {name: Stihl BGA 45, price: 119, warranty: 2 years, description: "A cordless jet of air clears paths of autumn debris."}
      xact: {name: Fiskars Xact, price: 44, warranty: 5 years, description: "Pulls dandelions out by the root while you stand upright."}
      rotak: {name: Bosch Rotak 34, price: 135, warranty: 3 years, description: "Trims grass to five heights and collects the clippings."}
  - {user: 'the lawnmower', intent: select, event: switched, active: rotak}
  - {user: 'how long is the cable', intent: ask, event: same, active: rotak}
  - {user: 'is the leaf blower very loud', intent: ask, event: switched, active: blow}
  - {user: 'i will give that a miss then', intent: reject, event: referenced, referenced: [blow]}
  - {user: 'I am 78 and cannot kneel any more so the weeding contraption would be a godsend', intent: select, event: switched, active: xact}
  - {user: 'will it manage 2 inch thistles in clay', intent: ask, event: same, active: xact}
  - {user: 'and the ones for pruning my roses', intent: select, event: switched, active: felco}
  - {user: 'now [seeds](category) please', intent: search, event: created, label: seeds}
  - offers:
      giant: {name: Atlantic Giant, price: 3.5, sow: April, description: "Huge orange pumpkins that win prizes."}
      meadow: {name: Meadow Mix, price: 4.2, sow: March, description: "Poppies and cornflowers rich in nectar for pollinators."}
      sungold: {name: Sungold F1, price: 3.9, sow: February, description: "Very sweet cherry tomatoes on tall vines."}
      roma: {name: San Marzano, price: 2.8, sow: February, description: "Fleshy plum tomatoes for sauce."}
  - {user: 'the grandchildren want to grow their own for halloween, so those', intent: select, event: switched, active: giant}
  - {user: 'do the bee friendly ones come back every year', intent: ask, event: switched, active: meadow}
  - {user: 'a packet of the tomatoes', intent: select, event: ambiguous}
  - {user: 'Sungold', intent: select, event: switched, active: sungold}
  - {user: 'greenhouse or outside?', intent: ask, event: same, active: sungold}
- name: summer camps
  steps:
  - {user: 'kids camps in [july](month)', intent: search, label: july}
  - offers:
      saddle: {name: Saddle Up, price: 320, days: 5, description: "Groom, muck out and learn to trot on gentle Shetlands."}
      stage: {name: Curtain Call, price: 210, days: 5, description: "Rehearse a musical and perform it for parents on Friday."}
      wild: {name: Wildwood, price: 180, days: 4, description: "Build shelters, light fires and forage in the forest."}
      bots: {name: Byte Builders, price: 290, days: 5, description: "Assemble Lego machines and program them in Scratch."}
  - {user: 'shes [9](age) btw', intent: search, event: same, active: july}
  - {user: 'she is horse mad so no contest', intent: select, event: switched, active: saddle}
  - {user: 'are helmets supplied', intent: ask, event: same, active: saddle}
  - {user: 'can i collect her early on friday', intent: ask, event: same, active: saddle}
  - {user: 'does the survival one still run if it rains', intent: ask, event: switched, active: wild}
  - {user: 'way too shy for drama', intent: reject, event: referenced, referenced: [stage]}
  - {user: 'her twin would want the robotics', intent: search, event: switched, active: bots}
  - {user: 'whats available in [august](month)', intent: search, event: created, label: aug}
  - offers:
      sail: {name: Young Skippers, price: 340, days: 5, description: "Tack and capsize in dinghies on the reservoir."}
      chef: {name: Mini Masterchefs, price: 230, days: 3, description: "Roll pasta, ice buns and bring dinner home."}
      ace: {name: Ace Academy, price: 195, days: 5, description: "Serves, volleys and a mini Wimbledon on the last day."}
  - {user: 'tennis', intent: select, event: switched, active: ace}
  - {user: 'do they need to be strong swimmers for the boat one', intent: ask, event: switched, active: sail}
  - {user: 'hmm no, make it cookery', intent: reject, event: switched, active: chef}
  - {user: 'sibling discount?', intent: ask, event: same, active: chef}
- name: documentaries
  steps:
  - {user: 'a good [feature length](length) documentary', intent: search, label: feature}
  - offers:
      solo: {name: Free Solo, year: 2018, minutes: 100, description: "Alex Honnold scales El Capitan without a rope."}
      octo: {name: My Octopus Teacher, year: 2020, minutes: 85, description: "A diver befriends a wild creature in a kelp forest."}
      jiro: {name: Jiro Dreams of Sushi, year: 2011, minutes: 81, description: "An 85-year-old master seeks perfection at his ten-seat Tokyo counter."}
      apollo: {name: Apollo 11, year: 2019, minutes: 93, description: "Restored footage follows Armstrong and Aldrin from launch to splashdown."}
      senna: {name: Senna, year: 2010, minutes: 106, description: "The life and fatal crash of Brazil's greatest racing driver."}
  - {user: 'moon landing', intent: select, event: switched, active: apollo}
  - {user: 'is there a narrator', intent: ask, event: same, active: apollo}
  - {user: 'i get vertigo just thinking about the climbing one, nope', intent: reject, event: referenced, referenced: [solo]}
  - {user: 'is the japanese chef one dubbed', intent: ask, event: switched, active: jiro}
  - {user: 'which will make me cry more, the formula 1 or the sea life one', intent: compare, event: referenced, referenced: [senna, octo]}
  - {user: 'go with the tentacles', intent: select, event: switched, active: octo}
  - {user: 'did it win anything', intent: ask, event: same, active: octo}
  - {user: 'maybe a [series](length) would be better', intent: search, event: created, label: series}
  - offers:
      dance: {name: The Last Dance, year: 2020, episodes: 10, description: "Michael Jordan and the Bulls chase a sixth title."}
      frozen: {name: Frozen Planet, year: 2011, episodes: 7, description: "David Attenborough visits the Arctic and Antarctic."}
      back: {name: Get Back, year: 2021, episodes: 3, description: "John, Paul, George and Ringo write an album and play a rooftop."}
  - {user: 'penguins and polar bears, yes', intent: agree, event: switched, active: frozen}
  - {user: 'would i enjoy the nba one if i dont follow sport', intent: ask, event: switched, active: dance}
  - {user: 'stick on the one about the cult', intent: select, event: ambiguous}
  - {user: 'ok the third', intent: select, event: switched, active: back}
  - {user: 'can i download it for a flight', intent: ask, event: same, active: back}
- name: baby shop
  steps:
  - {user: 'what do i need for a [newborn](age)', intent: search, label: newborn}
  - offers:
      wrap: {name: Boba Wrap, price: 42, rating: 4.6, description: "Stretchy fabric holds your little one against your chest, hands free."}
      pebble: {name: Maxi-Cosi Pebble, price: 199, rating: 4.8, description: "Rear-facing crash protection with Isofix fittings."}
      cam: {name: VTech RM5764, price: 109, rating: 4.3, description: "See and hear the nursery from anywhere in the house."}
      yoyo: {name: Babyzen Yoyo, price: 420, rating: 4.7, description: "Four wheels, one-handed steering and a fold that fits an overhead locker."}
  - {user: 'the one we need for driving home from hospital', intent: select, event: switched, active: pebble}
  - {user: 'will it fit a 2016 golf', intent: ask, event: same, active: pebble}
  - {user: 'does the monitor work without wifi', intent: ask, event: switched, active: cam}
  - {user: 'my sister is giving us her pram so we dont need that', intent: reject, event: referenced, referenced: [yoyo]}
  - {user: 'love the idea of the sling', intent: select, event: switched, active: wrap}
  - {user: 'machine washable?', intent: ask, event: same, active: wrap}
  - {user: 'we also have a [2 year old](age)', intent: search, event: created, label: toddler}
  - offers:
      gate: {name: Lindam Sure Shut, price: 27, description: "A pressure-fit barrier for doorways and landings."}
      tripp: {name: Stokke Tripp Trapp, price: 219, description: "Brings your child up to the dinner table and adjusts as they grow."}
      potty: {name: BabyBjorn Smart Potty, price: 22, description: "A low, stable seat with a lift-out bowl."}
  - {user: 'he keeps making a run for the stairs so whatever stops that', intent: select, event: switched, active: gate}
  - {user: 'any drilling', intent: ask, event: same, active: gate}
  - {user: 'does the highchair have a tray', intent: ask, event: switched, active: tripp}
  - {user: 'basket the toilet training thing and the car seat from before', intent: add, event: referenced, referenced: [potty, pebble]}
  - {user: 'thanks youve been a big help', intent: chat, event: same, active: tripp}
- name: takeaway
  steps:
  - {user: 'craving [japanese](cuisine)', intent: search, label: japanese}
  - offers:
      ramen: {name: Tonkotsu Ramen, price: 13.5, kcal: 820, description: "Twelve-hour pork bone broth with a soft egg."}
      sashimi: {name: Sashimi Moriawase, price: 18, kcal: 310, description: "Uncooked slices of salmon, tuna and sea bream."}
      gyoza: {name: Yasai Gyoza, price: 6.5, kcal: 280, description: "Five pan-seared parcels of cabbage and shiitake."}
      katsu: {name: Chicken Katsu, price: 12, kcal: 940, description: "A panko-crumbed cutlet on rice with a mild sauce."}
  - {user: 'noodle soup', intent: select, event: switched, active: ramen}
  - {user: 'wont it go soggy on the way', intent: ask, event: same, active: ramen}
  - {user: 'ew no raw fish', intent: reject, event: referenced, referenced: [sashimi]}
  - {user: 'r the dumplings vegan', intent: ask, event: switched, active: gyoza}
  - {user: 'can i get the breaded schnitzel looking thing', intent: ask, event: switched, active: katsu}
  - {user: 'housemates want [lebanese](cuisine) now smh', intent: search, event: created, label: leb}
  - offers:
      fal: {name: Falafel Plate, price: 9, kcal: 640, description: "Deep-fried chickpea balls with pickles."}
      baba: {name: Baba Ghanoush, price: 5.5, kcal: 220, description: "Charred aubergine whipped with tahini, for scooping up with flatbread."}
      shish: {name: Lahm Meshwi, price: 15, kcal: 710, description: "Two skewers of marinated lamb from the charcoal grill."}
      bak: {name: Baklava, price: 4.5, kcal: 390, description: "Filo layered with pistachios and drenched in syrup."}
  - {user: 'the kebab for me', intent: select, event: switched, active: shish}
  - {user: 'halal?', intent: ask, event: same, active: shish}
  - {user: 'does it come with pickles', intent: ask, event: same, active: shish}
  - {user: 'add the eggplant dip n the sweet pastry', intent: add, event: referenced, referenced: [baba, bak]}
  - {user: 'how many do u get in 1', intent: ask, event: switched, active: fal}
  - {user: 'they changed their minds AGAIN, back to [japanese](cuisine)', intent: go_back, event: switched, active: japanese}
  - {user: 'potstickers pls', intent: select, event: switched, active: gyoza}
- name: costume hire
  steps:
  - {user: 'fancy dress in a [large](size)', intent: search, label: large}
  - offers:
      pirate: {name: Captain Blacktide, price: 32, pieces: 5, description: "Tricorn hat, eyepatch, cutlass and a stuffed parrot."}
      elvis: {name: Vegas King, price: 38, pieces: 3, description: "A white rhinestone jumpsuit with a quiff wig and gold shades."}
      cowboy: {name: Dusty Outlaw, price: 28, pieces: 4, description: "Stetson, chaps, spurs and a holster."}
      knight: {name: Sir Galahad, price: 45, pieces: 6, description: "Imitation chainmail with a helmet and shield."}
  - {user: 'elvis obviously', intent: select, event: switched, active: elvis}
  - {user: 'what if i spill something on it', intent: ask, event: same, active: elvis}
  - {user: 'can you sit down in the suit of armour', intent: ask, event: switched, active: knight}
  - {user: 'did wild west last year', intent: reject, event: referenced, referenced: [cowboy]}
  - {user: 'ill be jack sparrow', intent: select, event: switched, active: pirate}
  - {user: 'boots included or do i wear my own', intent: ask, event: same, active: pirate}
  - {user: 'gf needs one in [small](size)', intent: search, event: created, label: small}
  - offers:
      cleo: {name: Queen of the Nile, price: 35, pieces: 4, description: "A pleated gold gown with a cobra headdress."}
      flap: {name: Charleston Girl, price: 30, pieces: 4, description: "A fringed dress, feather band and long pearls."}
      witch: {name: Midnight Hex, price: 24, pieces: 3, description: "Pointed hat, black cape and broomstick."}
  - {user: 'she says cleopatra', intent: select, event: switched, active: cleo}
  - {user: 'how short is the 1920s gatsby one', intent: ask, event: switched, active: flap}
  - {user: 'is the witch warmer than the egyptian? partys outside', intent: compare, event: referenced, referenced: [witch, cleo]}
  - {user: 'now she wants the mermaid', intent: select, event: ambiguous}
  - {user: 'midnight hex, done', intent: select, event: switched, active: witch}
- name: island excursions
  steps:
  - {user: 'day trips in [Iceland](destination)', intent: search, label: iceland}
  - offers:
      aurora: {name: Aurora Chase, price: 70, hours: 4, description: "Leave the city glow behind in search of green ribbons in the sky."}
      lagoon: {name: Blue Lagoon Comfort, price: 95, hours: 5, description: "Bathe in milky geothermal water with a silica mask."}
      whale: {name: Faxa Bay Safari, price: 85, hours: 3, description: "Sail out to meet humpbacks and minkes."}
      glacier: {name: Solheimajokull Trek, price: 120, hours: 9, description: "Strap on crampons and walk among blue crevasses."}
  - {user: 'northern lights are the whole reason were going', intent: select, event: switched, active: aurora}
  - {user: 'refund if its cloudy?', intent: ask, event: same, active: aurora}
  - {user: 'i get horribly seasick so whale watching is off', intent: reject, event: referenced, referenced: [whale]}
  - {user: 'how fit do you have to be for the ice hike', intent: ask, event: switched, active: glacier}
  - {user: 'yikes. the hot spring is more my speed', intent: select, event: switched, active: lagoon}
  - {user: 'towels provided?', intent: ask, event: same, active: lagoon}
  - {user: 'in spring we are in [Morocco](destination), anything there', intent: search, event: created, label: morocco}
  - offers:
      camel: {name: Agafay Caravan, price: 45, hours: 5, description: "Cross the desert on a dromedary at sunset."}
      balloon: {name: Atlas at Dawn, price: 190, hours: 4, description: "Float a thousand metres up in a wicker basket."}
      souk: {name: Secrets of the Souks, price: 25, hours: 3, description: "Haggle for rugs, lanterns and spices with a local."}
  - {user: 'hot air balloon!!', intent: select, event: switched, active: balloon}
  - {user: 'is there a weight limit on the camel ride', intent: ask, event: switched, active: camel}
  - {user: 'we love shopping so the market one too', intent: add, event: switched, active: souk}
  - {user: 'got others?', intent: more}
  - offers:
      surf: {name: Essaouira Waves, price: 60, hours: 10, description: "Board, wetsuit and a two-hour lesson on the Atlantic coast."}
  - {user: 'ok lets do it', intent: agree, event: switched, active: surf}
  - {user: 'hotel pickup?', intent: ask, event: same, active: surf}
