# Model-written and model-labelled.
config:
  slots: [genre, town, tickets, spend]
  acts:
    look_for_gigs: inform
    grab: switch_frame
    rewind: switch_frame
    face_off: request_compare
    gig_details: request
    keep_looking: request_alts
    hype: affirm
    pass: negate
    chatter: thankyou
  scales:
    start: {low: [early], high: [late]}
    capacity: {low: [small, tiny, cosy], high: [big, huge]}
    view: {low: [bad], high: [good]}
conversations:

- name: plans come together in the group chat
  tags: [fill]
  steps:
  - user: yooo any [indie](genre) stuff coming up??
    intent: look_for_gigs
    label: indie
    slots: {genre: indie, town: null, tickets: null, spend: null}
  - user: we're all in [Marrowgate](town)
    intent: look_for_gigs
    event: same
    active: indie
    slots: {genre: indie, town: Marrowgate, tickets: null, spend: null}
  - user: 'ok group chat has spoken, [five]{"entity": "tickets", "value": 5} tix'
    intent: look_for_gigs
    event: same
    active: indie
    slots: {genre: indie, town: Marrowgate, tickets: 5, spend: null}
  - offers:
      paper: {artist: Paper Otters, price: 32, capacity: 600}
  - user: omg wait is it all ages
    intent: gig_details
    event: switched
    active: paper
    slots: {genre: indie, town: Marrowgate, tickets: 5, spend: null}
  - user: oh also nobody's paying over [40](spend) each lol
    intent: look_for_gigs
    event: same
    active: paper
    slots: {genre: indie, town: Marrowgate, tickets: 5, spend: 40}

- name: people flake and tastes shift
  tags: [change]
  steps:
  - user: '[techno](genre) in [Voltham](town), [4](tickets) of us'
    intent: look_for_gigs
    label: techno
  - user: ugh someone flaked, [3](tickets)
    intent: look_for_gigs
    event: created
    label: three
    slots: {genre: techno, town: Voltham, tickets: 3, spend: null}
  - offers:
      strobe: {artist: Strobe Widow, price: 45, capacity: 1800}
  - user: ngl kinda feeling [drum and bass](genre) more rn
    intent: look_for_gigs
    event: created
    label: dnb
    slots: {genre: drum and bass, town: Voltham, tickets: 3, spend: null}
  - user: we could road trip to [Skelby](town)!! and we're up to [6](tickets) now somehow
    intent: look_for_gigs
    event: created
    label: skelby
    slots: {genre: drum and bass, town: Skelby, tickets: 6, spend: null}

- name: rewinding
  tags: [go-back]
  steps:
  - user: whats on for [jazz](genre)
    intent: look_for_gigs
    label: jazz
  - user: ooh or [soul](genre), like [60](spend) max
    intent: look_for_gigs
    event: created
    label: soul
    slots: {genre: soul, town: null, tickets: null, spend: 60}
  - user: orrr [funk](genre) over in [Pellbrook](town)
    intent: look_for_gigs
    event: created
    label: funk
    slots: {genre: funk, town: Pellbrook, tickets: null, spend: 60}
  - user: nvm, take me back one search
    intent: rewind
    event: switched
    active: soul
    slots: {genre: soul, town: null, tickets: null, spend: 60}
  - user: lol ok full circle, gimme the original search
    intent: rewind
    event: switched
    active: jazz
    slots: {genre: jazz, town: null, tickets: null, spend: null}
  - user: that [funk](genre) search again but in [Ashquay](town)
    intent: rewind
    event: created
    label: ashquay
    slots: {genre: funk, town: Ashquay, tickets: null, spend: 60}

- name: top of the list and down
  tags: [ordinal]
  steps:
  - user: '[metal](genre) shows in [Grimsworth](town) pls'
    intent: look_for_gigs
    label: grimsworth
  - offers:
      anvil: {artist: Anvil Sermon, price: 38, capacity: 900}
      crypt: {artist: Crypt Lantern, price: 27, capacity: 350}
      bog: {artist: Bog Tyrant, price: 52, capacity: 2400}
  - user: who's opening for no. 2
    intent: gig_details
    event: switched
    active: crypt
    slots: {genre: metal, town: Grimsworth, tickets: null, spend: null}
  - user: last one on there, standing or seats?
    intent: gig_details
    event: switched
    active: bog
    slots: {genre: metal, town: Grimsworth, tickets: null, spend: null}
  - user: k do [Ferrow](town)
    intent: look_for_gigs
    event: created
    label: ferrow
    slots: {genre: metal, town: Ferrow, tickets: null, spend: null}
  - offers:
      rust: {artist: Rust Communion, price: 33, capacity: 700}
      wolf: {artist: Wolfram Choir, price: 41, capacity: 1100}
  - user: yeah nah the first [Grimsworth](town) gig is the move
    intent: grab
    event: switched
    active: anvil
    slots: {genre: metal, town: Grimsworth, tickets: null, spend: null}

- name: band names mangled by fans
  tags: [name]
  steps:
  - user: need some [pop punk](genre) in my life
    intent: look_for_gigs
    label: punk
  - offers:
      detention: {artist: Saturday Detention Club, price: 29, capacity: 800}
      marsh: {artist: Marshmallow Riot, price: 35, capacity: 1200}
      skate: {artist: Skatepark Philosophers, price: 24, capacity: 400}
  - user: NO WAY [Marshmallow Riot](artist) are touring?? is it the og lineup
    intent: gig_details
    event: switched
    active: marsh
    slots: {genre: pop punk, town: null, tickets: null, spend: null}
  - user: do the philosophers do a meet n greet
    intent: gig_details
    event: switched
    active: skate
    slots: {genre: pop punk, town: null, tickets: null, spend: null}
  - user: ok lock in detension club
    intent: grab
    event: switched
    active: detention
    slots: {genre: pop punk, town: null, tickets: null, spend: null}

- name: three days and three stages
  tags: [attribute]
  steps:
  - user: any [folk](genre) festivals, need [2](tickets) passes
    intent: look_for_gigs
    label: folk
  - offers:
      hay: {artist: Hayloft Gathering, price: 190, days: 3, stages: 6, date: 14 June, camping: true}
      fiddle: {artist: Fiddlehead Fest, price: 120, days: 2, stages: 3, date: 19 July, camping: false}
      ember: {artist: Emberfield, price: 1100, days: 7, stages: 9, date: 5 September, camping: true}
  - user: the three day one, can u bring ur own drinks
    intent: gig_details
    event: switched
    active: hay
    slots: {genre: folk, town: null, tickets: 2, spend: null}
  - user: $1,100?!! what do u even get with that one
    intent: gig_details
    event: switched
    active: ember
    slots: {genre: folk, town: null, tickets: 2, spend: null}
  - user: and the three stage one, who's headlining
    intent: gig_details
    event: switched
    active: fiddle
    slots: {genre: folk, town: null, tickets: 2, spend: null}
  - user: yolo, the sept one
    intent: grab
    event: switched
    active: ember
    slots: {genre: folk, town: null, tickets: 2, spend: null}

- name: with and without extras
  tags: [attribute]
  steps:
  - user: '[hip hop](genre) in [Lowmarket](town)'
    intent: look_for_gigs
    label: hiphop
  - offers:
      cipher: {artist: Cipher Kites, price: 48, afterparty: true}
      velvet: {artist: Velvet Ledger, price: 44, afterparty: false}
  - user: the one with the afterparty, when does it wrap up
    intent: gig_details
    event: switched
    active: cipher
    slots: {genre: hip hop, town: Lowmarket, tickets: null, spend: null}
  - user: 4am?? i have work lmao. the one without an afterparty pls
    intent: grab
    event: switched
    active: velvet
    slots: {genre: hip hop, town: Lowmarket, tickets: null, spend: null}

- name: earliest, cosiest, best view, priciest
  tags: [superlative]
  steps:
  - user: show me [synthpop](genre) gigs
    intent: look_for_gigs
    label: synth
  - offers:
      neon: {artist: Neon Orchard, price: 36, start: 18, capacity: 1500, view: 6}
      glass: {artist: Glass Arcade, price: 28, start: 21, capacity: 120, view: 7}
      chrome: {artist: Chrome Daisies, price: 95, start: 20, capacity: 9000, view: 3}
      tape: {artist: Tape Hiss Darlings, price: 54, start: 22, capacity: 2200, view: 9}
  - user: would the earliest be done before the buses stop
    intent: gig_details
    event: switched
    active: neon
    slots: {genre: synthpop, town: null, tickets: null, spend: null}
  - user: wheres the tiniest one at
    intent: gig_details
    event: switched
    active: glass
    slots: {genre: synthpop, town: null, tickets: null, spend: null}
  - user: is the priciest one vip or smth
    intent: gig_details
    event: switched
    active: chrome
    slots: {genre: synthpop, town: null, tickets: null, spend: null}
  - user: im like 5ft so whichever has the best view, book it
    intent: grab
    event: switched
    active: tape
    slots: {genre: synthpop, town: null, tickets: null, spend: null}

- name: instant yes and then a pair
  tags: [anaphora]
  steps:
  - user: is there literally any [ska](genre) in [Dovermill](town)
    intent: look_for_gigs
    label: ska
  - offers:
      brass: {artist: Brass Pigeons, price: 18, capacity: 250}
  - user: YESSS
    intent: hype
    event: switched
    active: brass
    slots: {genre: ska, town: Dovermill, tickets: null, spend: null}
  - user: do i need id for it
    intent: gig_details
    event: same
    active: brass
    slots: {genre: ska, town: Dovermill, tickets: null, spend: null}
  - user: peek at [reggae](genre) too while ur there
    intent: look_for_gigs
    event: created
    label: reggae
    slots: {genre: reggae, town: Dovermill, tickets: null, spend: null}
  - offers:
      tide: {artist: Low Tide Roots, price: 26, capacity: 500}
      mango: {artist: Mango Frequency, price: 31, capacity: 750}
  - user: is mango frequency outdoors
    intent: gig_details
    event: switched
    active: mango
    slots: {genre: reggae, town: Dovermill, tickets: null, spend: null}
  - user: wb the other one
    intent: gig_details
    event: switched
    active: tide
    slots: {genre: reggae, town: Dovermill, tickets: null, spend: null}

- name: which gig wins
  tags: [compare]
  steps:
  - user: '[country](genre) in [Bramford Springs](town)'
    intent: look_for_gigs
    label: bramford
  - offers:
      dust: {artist: Dusty Almanac, price: 42, capacity: 1300}
      porch: {artist: Porchlight Sisters, price: 37, capacity: 650}
  - user: ahh i want both, stack em up against each other for me
    intent: face_off
    event: referenced
    active: bramford
    referenced: [dust, porch]
    slots: {genre: country, town: Bramford Springs, tickets: null, spend: null}
  - user: anything in [Coyle Creek](town) tho
    intent: look_for_gigs
    event: created
    label: coyle
    slots: {genre: country, town: Coyle Creek, tickets: null, spend: null}
  - offers:
      spur: {artist: Tin Spur, price: 30, capacity: 400}
      wagon: {artist: Wagonheart, price: 58, capacity: 3000}
  - user: be honest, [Wagonheart](artist) vs the porchlight show in [Bramford Springs](town), who's better live
    intent: face_off
    event: referenced
    active: coyle
    referenced: [wagon, porch]
    slots: {genre: country, town: Coyle Creek, tickets: null, spend: null}

- name: hard passes
  tags: [reject, anaphora]
  steps:
  - user: '[emo](genre) night anyone, under [35](spend)'
    intent: look_for_gigs
    label: emo
  - offers:
      fringe: {artist: Fringe Funeral, price: 22, capacity: 300}
      diary: {artist: Diary of Static, price: 30, capacity: 850}
      wilt: {artist: Wilted Prom, price: 26, capacity: 500}
  - user: hard pass on wilted prom, they were so bad last yr
    intent: pass
    event: referenced
    active: emo
    referenced: [wilt]
    slots: {genre: emo, town: null, tickets: null, spend: 35}
  - user: is the first one near a station
    intent: gig_details
    event: switched
    active: fringe
    slots: {genre: emo, town: null, tickets: null, spend: 35}
  - user: oof ok the other one then
    intent: grab
    event: switched
    active: diary
    slots: {genre: emo, town: null, tickets: null, spend: 35}

- name: two shows in one hall
  tags: [ambiguous]
  steps:
  - user: '[classical](genre) for my nan''s bday, [2](tickets) seats'
    intent: look_for_gigs
    label: classical
  - offers:
      quartet: {artist: Alderwood Quartet, price: 46, venue: Corvid Hall, date: 9 October}
      sinf: {artist: Sinfonia Borealis, price: 63, venue: Tollhouse Theatre, date: 16 October}
      consort: {artist: Meadow Consort, price: 39, venue: Corvid Hall, date: 21 November}
  - user: she loves [Corvid Hall](venue), get that one
    intent: grab
    event: ambiguous
    active: classical
    referenced: [quartet, consort]
    slots: {genre: classical, town: null, tickets: 2, spend: null}
  - user: oh oops. the oct one
    intent: grab
    event: switched
    active: quartet
    slots: {genre: classical, town: null, tickets: 2, spend: null}
  - user: ur a legend ty
    intent: chatter
    event: same
    active: quartet
    slots: {genre: classical, town: null, tickets: 2, spend: null}

- name: counting past the end
  tags: [ambiguous, superlative]
  steps:
  - user: '[disco](genre) in [Starling Cross](town)??'
    intent: look_for_gigs
    label: disco
  - offers:
      mirror: {artist: Mirrorball Union, price: 34, capacity: 900}
      satin: {artist: Satin Comets, price: 21, capacity: 450}
  - user: fifth one, go go go
    intent: grab
    event: ambiguous
    active: disco
    slots: {genre: disco, town: Starling Cross, tickets: null, spend: null}
  - user: lmao i cant count. just the cheaper one
    intent: grab
    event: switched
    active: satin
    slots: {genre: disco, town: Starling Cross, tickets: null, spend: null}

- name: the ticket count from before
  tags: [carry-over]
  steps:
  - user: '[grunge](genre), [7](tickets) tickets, whole squad'
    intent: look_for_gigs
    label: grunge
  - user: and [opera](genre) just [1](tickets), dont judge me
    intent: look_for_gigs
    event: created
    label: opera
    slots: {genre: opera, town: null, tickets: 1, spend: null}
  - user: now [blues](genre), same number of tickets as the [grunge](genre) thing
    intent: look_for_gigs
    event: created
    label: blues
    slots: {genre: blues, town: null, tickets: 7, spend: null}
  - offers:
      delta: {artist: Muddy Lanterns, price: 25, capacity: 200}
  - user: ew no
    intent: pass
    event: referenced
    active: blues
    referenced: [delta]
    slots: {genre: blues, town: null, tickets: 7, spend: null}

- name: just vibes
  tags: [ignore]
  steps:
  - user: '[afrobeat](genre) gigs plsss'
    intent: look_for_gigs
    label: afro
  - offers:
      sun: {artist: Sunbird Assembly, price: 33, capacity: 800}
      palm: {artist: Palm Circuit, price: 40, capacity: 1400}
  - user: first of all ur way faster than the app
    intent: chatter
    event: same
    active: afro
    slots: {genre: afrobeat, town: null, tickets: null, spend: null}
  - user: havent been out since last summer, im so ready
    intent: chatter
    event: same
    active: afro
    slots: {genre: afrobeat, town: null, tickets: null, spend: null}
  - user: brb two secs, ill be right back
    intent: chatter
    event: same
    active: afro
    slots: {genre: afrobeat, town: null, tickets: null, spend: null}

- name: scrolling all the way up
  tags: [long, name]
  steps:
  - user: '[shoegaze](genre) in [Mistley Vale](town)'
    intent: look_for_gigs
    label: shoegaze
  - offers:
      blur: {artist: Lavender Undertow, price: 23, capacity: 300}
      haze: {artist: Slow Aquarium, price: 28, capacity: 450}
  - user: hm [house](genre)?
    intent: look_for_gigs
    event: created
    label: house
    slots: {genre: house, town: Mistley Vale, tickets: null, spend: null}
  - offers:
      piano: {artist: Basement Sunrise, price: 37, capacity: 1000}
  - user: try [Norcastle](town), [50](spend) a head
    intent: look_for_gigs
    event: created
    label: norcastle
    slots: {genre: house, town: Norcastle, tickets: null, spend: 50}
  - offers:
      disc: {artist: Kilowatt Twins, price: 49, capacity: 2600}
      deep: {artist: Deep Pantry, price: 31, capacity: 550}
  - user: last idea i swear, [garage rock](genre)
    intent: look_for_gigs
    event: created
    label: garage
    slots: {genre: garage rock, town: Norcastle, tickets: null, spend: 50}
  - offers:
      fuzz: {artist: Fuzz Janitors, price: 19, capacity: 180}
  - user: ok i scrolled up and that aquarium band is still calling my name, get those
    intent: grab
    event: switched
    active: haze
    slots: {genre: shoegaze, town: Mistley Vale, tickets: null, spend: null}
