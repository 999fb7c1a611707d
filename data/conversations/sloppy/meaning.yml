# Model-written and model-labelled.
config:
  slots: [animal, service, item, town]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request, weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'adopting a dog'
  tags: [meaning]
  steps:
  - {user: 'we want to adopt a [dog](animal)', intent: find, label: g}
  - offers:
      a1: {id: "A-5512", name: "Biscuit", breed: "Beagle", age: "10 weeks", description: "Still teething and not yet house-trained.", url: "https://rescue.example.org/a/5512"}
      a2: {id: "A-5340", name: "Duchess", breed: "Labrador", age: "13 years", description: "Grey muzzle, sleeps most of the day.", url: "https://rescue.example.org/a/5340"}
      a3: {id: "A-5477", name: "Rocket", breed: "Border Collie", age: "3 years", description: "Needs hours of running, never tires.", url: "https://rescue.example.org/a/5477"}
      a4: {id: "A-5498", name: "Willow", breed: "Lurcher", age: "4 years", description: "Hides from strangers and startles easily.", url: "https://rescue.example.org/a/5498"}
      a5: {id: "A-5501", name: "Captain", breed: "Terrier", age: "6 years", description: "Lost his sight in an accident, navigates by smell.", url: "https://rescue.example.org/a/5501"}
  - {user: 'omg the puppy', intent: choose, event: switched, active: a1}
  - {user: 'how''s the old girl''s health', intent: question, event: switched, active: a2}
  - {user: 'would the shy one cope with kids', intent: question, event: switched, active: a4}
  - {user: 'hubby wants the hyper one for his jogs', intent: choose, event: switched, active: a3}
  - {user: 'no. my heart says the blind lad', intent: choose, event: switched, active: a5}
  - {user: 'or the pregnant one, we could take her', intent: choose, event: ambiguous, active: a5}
  - {user: 'im crying at my desk lol', intent: smalltalk, event: same, active: a5}
- name: 'holiday care'
  tags: [meaning]
  steps:
  - {user: 'need [pet sitting](service) for my [cat](animal) in august', intent: find, label: g}
  - offers:
      a1: {provider_id: 881, title: "Whisker Manor", per_night: "£58", summary: "Chandeliers, velvet beds and salmon served on china."}
      a2: {provider_id: 882, title: "Stay-Put Sitters", per_night: "£40", summary: "A carer moves into your house while you are away."}
      a3: {provider_id: 883, title: "Meadow Cattery", per_night: "£19", summary: "On a working farm among fields, miles from any road."}
      a4: {provider_id: 884, title: "Nurse Jo's", per_night: "£35", summary: "Insulin injections and tablets given by qualified staff."}
      a5: {provider_id: 885, title: "PurrView Pods", per_night: "£27", summary: "Webcam streams to your phone around the clock."}
  - {user: 'go on then whats the posh one like', intent: question, event: switched, active: a1}
  - {user: 'the place out in the countryside sounds nice', intent: choose, event: switched, active: a3}
  - {user: 'the one where i can watch her from abroad, does it cost extra', intent: question, event: switched, active: a5}
  - {user: 'she hates travelling so the live-in option', intent: choose, event: switched, active: a2}
  - {user: 'oh wait shes diabetic now, the medical one', intent: choose, event: switched, active: a4}
  - {user: 'the one by the seaside', intent: choose, event: ambiguous, active: a4}
- name: 'food'
  tags: [meaning]
  steps:
  - {user: '[food](item) for my [dog](animal) pls', intent: find, label: g}
  - offers:
      a1: {sku: "DF-1180", name: "Harbour Catch Salmon & Cod", price: 32.99, pack: {kg: 6}}
      a2: {sku: "DF-2204", name: "Green Bowl Lentil & Pea, 100% Plant Based", price: 36.5, pack: {kg: 5}}
      a3: {sku: "DF-3019", name: "Trim & Light Reduced Calorie Turkey", price: 28.0, pack: {kg: 7}}
      a4: {sku: "DF-4471", name: "Grub Club Cricket & Mealworm Protein", price: 41.0, pack: {kg: 4}}
      a5: {sku: "DF-5530", name: "Gentle Digest Lamb & Rice", price: 34.25, pack: {kg: 6}}
  - {user: 'he goes mad for fish so that', intent: choose, event: switched, active: a1}
  - {user: 'ew is the bug one for real', intent: question, event: switched, active: a4}
  - {user: 'is the vegan stuff even ok for them', intent: question, event: switched, active: a2}
  - {user: 'vet called him a chonk so the diet one i guess', intent: choose, event: switched, active: a3}
  - {user: 'actually hes had the runs all week, the one for dodgy tummies', intent: choose, event: switched, active: a5}
  - {user: 'get the venison', intent: choose, event: ambiguous, active: a5}
- name: 'training'
  tags: [meaning]
  steps:
  - {user: 'I look for [training](service) in [Malmö](town)', intent: find, label: g}
  - offers:
      a1: {class_id: "T1", name: "Quiet Please", fee: "900 kr", about: "Stops barking and howling."}
      a2: {class_id: "T2", name: "Loose Lead", fee: "750 kr", about: "No more pulling on walks."}
      a3: {class_id: "T3", name: "Agility Starter", fee: "1100 kr", about: "Jumps, tunnels and weave poles."}
      a4: {class_id: "T4", name: "Home Alone", fee: "1300 kr", about: "For separation anxiety."}
      a5: {class_id: "T5", name: "Rocket Recall", fee: "850 kr", about: "Returns to the whistle every time."}
  - {user: 'neighbours complain of the noise, so the course for this', intent: choose, event: switched, active: a1}
  - {user: 'the obstacle course is ok for small dogs?', intent: question, event: switched, active: a3}
  - {user: 'more important is that one for when he drags me down the street', intent: choose, event: switched, active: a2}
  - {user: 'and the one for panic when I go to work, how many weeks', intent: question, event: switched, active: a4}
  - {user: 'I decide: the one so he comes back when I call', intent: choose, event: switched, active: a5}
  - {user: 'also I want the swimming lessons', intent: choose, event: ambiguous, active: a5}
- name: 'small pets'
  tags: [meaning]
  steps:
  - {user: 'what [small pets](animal) have yous got for rehoming', intent: find, label: g}
  - offers:
      a1: {ref: "S-01", name: "Noodle", species: "Corn snake", fee: 30}
      a2: {ref: "S-02", name: "Kiwi", species: "Budgerigar", fee: 15}
      a3: {ref: "S-03", name: "Clover", species: "Lop rabbit", fee: 45}
      a4: {ref: "S-04", name: "Morticia", species: "Tarantula", fee: 20}
      a5: {ref: "S-05", name: "Bubbles", species: "Goldfish", fee: 3}
      a6: {ref: "S-06", name: "Pip", species: "Hamster", fee: 10}
  - {user: 'the wee bunny', intent: choose, event: switched, active: a3}
  - {user: 'does the bird talk', intent: question, event: switched, active: a2}
  - {user: 'who gave up the spider and can u blame them', intent: question, event: switched, active: a4}
  - {user: 'my son wants the reptile god help me', intent: choose, event: switched, active: a1}
  - {user: 'compromise, the one that lives in water', intent: choose, event: switched, active: a5}
  - {user: 'nah the pony', intent: choose, event: ambiguous, active: a5}
- name: 'gear for the dog'
  tags: [meaning]
  steps:
  - {user: 'show me [accessories](item) for a [dog](animal)', intent: find, label: g}
  - offers:
      a1: {id: "g_7001", title: "Drizzle Waterproof Jacket", price: "$34.00"}
      a2: {id: "g_7002", title: "Halo LED Collar", price: "$18.00"}
      a3: {id: "g_7003", title: "Roam GPS Tag", price: "$59.00"}
      a4: {id: "g_7004", title: "Arctic Gel Cooling Mat", price: "$27.00"}
      a5: {id: "g_7005", title: "Crash-Tested Seat Belt Harness", price: "$46.00"}
      a6: {id: "g_7006", title: "Poultry Flavor Toothpaste Kit", price: "$9.00"}
  - {user: 'the raincoat', intent: choose, event: switched, active: a1}
  - {user: 'that light up thingy is it rechargeable', intent: question, event: switched, active: a2}
  - {user: 'he keeps escaping so the tracker', intent: choose, event: switched, active: a3}
  - {user: 'the thing for hot summer days does it go in the freezer', intent: question, event: switched, active: a4}
  - {user: 'uh let''s do the one for car rides', intent: choose, event: switched, active: a5}
  - {user: 'no wait the one for his stinky breath', intent: choose, event: switched, active: a6}
  - {user: 'and the chew toy I''ll take that', intent: choose, event: ambiguous, active: a6}
- name: 'vets'
  tags: [meaning]
  steps:
  - {user: '[vet](service) near [Durban](town) asap', intent: find, label: g}
  - offers:
      a1: {place_id: "ChIJ81a", name: "Berea Animal Hospital", consult: "R650", info: "Open 24 hours, 365 days."}
      a2: {place_id: "ChIJ82b", name: "Dr Naidoo Mobile Practice", consult: "R800", info: "House calls only."}
      a3: {place_id: "ChIJ83c", name: "Paws for All", consult: "R120", info: "Non-profit run on donations, for low-income owners."}
      a4: {place_id: "ChIJ84d", name: "Lotus Veterinary", consult: "R720", info: "Acupuncture and herbal remedies."}
      a5: {place_id: "ChIJ85e", name: "ScreenVet", consult: "R250", info: "Video consultation by app."}
  - {user: 'the one that never closes', intent: choose, event: switched, active: a1}
  - {user: 'eish no transport, rather the one who comes to me', intent: choose, event: switched, active: a2}
  - {user: 'do i qualify for the charity one', intent: question, event: switched, active: a3}
  - {user: 'is the alternative medicine place any good', intent: question, event: switched, active: a4}
  - {user: 'lets just do the online one for now', intent: choose, event: switched, active: a5}
  - {user: 'or the horse specialist', intent: choose, event: ambiguous, active: a5}
- name: 'grooming'
  tags: [meaning]
  steps:
  - {user: '[grooming](service) for my very scruffy boy', intent: find, label: g}
  - offers:
      a1: {code: "GR-N", name: "Claw Clip", price: 12, minutes: 10}
      a2: {code: "GR-B", name: "Shampoo and Blow Dry", price: 30, minutes: 45}
      a3: {code: "GR-F", name: "Flea and Tick Treatment", price: 24, minutes: 20}
      a4: {code: "GR-D", name: "De-shedding Undercoat Rake", price: 38, minutes: 50}
      a5: {code: "GR-S", name: "Calming Massage with Lavender", price: 45, minutes: 30}
  - {user: 'he rolled in something. the bath', intent: choose, event: switched, active: a2}
  - {user: 'does the pedicure hurt them', intent: question, event: switched, active: a1}
  - {user: 'hes scratching loads, do the parasite one', intent: choose, event: switched, active: a3}
  - {user: 'the one that stops fur getting all over my sofa', intent: choose, event: switched, active: a4}
  - {user: 'lol is the relaxing spa thing serious', intent: question, event: switched, active: a5}
  - {user: 'book the teeth cleaning', intent: choose, event: ambiguous, active: a5}
- name: 'cat stuff'
  tags: [meaning]
  steps:
  - {user: '[supplies](item) for new [kitten](animal)', intent: find, label: g}
  - offers:
      a1: {asin: "B0C1TREE", name: "Sisal Tower with Three Perches", price: 64.9}
      a2: {asin: "B0C2FONT", name: "Ripple Water Fountain", price: 25.9}
      a3: {asin: "B0C3LITT", name: "Self-Cleaning Litter Box", price: 229.0}
      a4: {asin: "B0C4CARR", name: "Airline-Approved Soft Carrier", price: 39.0}
      a5: {asin: "B0C5FEED", name: "Timed Kibble Dispenser", price: 48.5}
  - {user: 'the climbing thing', intent: choose, event: switched, active: a1}
  - {user: 'the robot toilet, is it loud', intent: question, event: switched, active: a3}
  - {user: 'need the bag for taking her on the plane', intent: choose, event: switched, active: a4}
  - {user: 'the drinking one needs filters?', intent: question, event: switched, active: a2}
  - {user: 'i do long shifts so the automatic feeder', intent: choose, event: switched, active: a5}
  - {user: 'and the laser pointer', intent: choose, event: ambiguous, active: a5}
- name: 'walkers'
  tags: [meaning]
  steps:
  - {user: '[dog walking](service) in [Brighton](town)', intent: find, label: g}
  - offers:
      a1: {id: 61, name: "Sandy Paws", rate: 14, blurb: "Off-lead along the shore and in the waves."}
      a2: {id: 62, name: "Timber Trails", rate: 16, blurb: "Woodland rambles under oak and beech."}
      a3: {id: 63, name: "Just Us", rate: 22, blurb: "Solo outings, never with other dogs."}
      a4: {id: 64, name: "Lark Walks", rate: 15, blurb: "Out at dawn, home before breakfast."}
      a5: {id: 65, name: "Bore Da Bow Wow", rate: 13, blurb: "Run by a retired police constable."}
  - {user: 'beach one!', intent: choose, event: switched, active: a1}
  - {user: 'do the forest lot towel him off after', intent: question, event: switched, active: a2}
  - {user: 'hes a bit of a git in groups so the private one', intent: choose, event: switched, active: a3}
  - {user: 'is the ex copper insured', intent: question, event: switched, active: a5}
  - {user: 'the early morning one actually', intent: choose, event: switched, active: a4}
  - {user: 'the one that takes them up mountains', intent: choose, event: ambiguous, active: a4}
- name: 'horse on loan'
  tags: [meaning]
  steps:
  - {user: 'Looking for a [horse](animal) to loan for my granddaughter', intent: find, label: g}
  - offers:
      a1: {ad_id: "H-3301", name: "Pickle", monthly: "£90", text: "Miniature, barely waist high."}
      a2: {ad_id: "H-3318", name: "Sovereign", monthly: "£320", text: "Took first place at the nationals three years running."}
      a3: {ad_id: "H-3342", name: "Maple", monthly: "£150", text: "Nothing frightens her. Ideal for those who have never ridden."}
      a4: {ad_id: "H-3377", name: "Bandit", monthly: "£110", text: "Bucks, bites and unlatches gates."}
      a5: {ad_id: "H-3390", name: "Hope", monthly: "£100", text: "Seized from neglectful owners, now recovered."}
  - {user: 'Could she actually sit on the tiny one?', intent: question, event: switched, active: a1}
  - {user: 'Why is the champion being let go', intent: question, event: switched, active: a2}
  - {user: 'Dare I ask about the naughty one', intent: question, event: switched, active: a4}
  - {user: 'She has fallen for the rescue with the sad past.', intent: choose, event: switched, active: a5}
  - {user: 'Her mother insists on the safe beginner''s mount, so that.', intent: choose, event: switched, active: a3}
  - {user: 'Most helpful, thank you.', intent: smalltalk, event: same, active: a3}
  - {user: 'One last thing, is the prizewinner a mare?', intent: question, event: switched, active: a2}
  - {user: 'Oh blow it, the dinky one. We shall keep him as a pet.', intent: choose, event: switched, active: a1}
