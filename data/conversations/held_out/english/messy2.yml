# Model-written and model-labelled.
config:
  slots: [region, activity, people, month]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'hikes with a bad knee'
  tags: [messy, outdoors]
  steps:
  - {user: 'any good [hikes](activity) round [tahoe](region)', intent: find, label: tahoe}
  - offers:
      eagle: {trail_id: 10293, name: "Eagle Notch via Granite Steps", length_mi: 7.8, elevation_gain_ft: 2400, difficulty: hard, route_type: out and back, features: [views, scramble], dogs_allowed: false, rating: 4.8}
      mirror: {trail_id: 10877, name: "Mirror Pond Boardwalk", length_mi: 1.4, elevation_gain_ft: 40, difficulty: easy, route_type: loop, features: [birding, wildflowers], dogs_allowed: false, rating: 4.1}
      casc: {trail_id: 11420, name: "Whitlock Creek Trail", length_mi: 4.2, elevation_gain_ft: 650, difficulty: moderate, route_type: out and back, features: [waterfall, forest], dogs_allowed: true, rating: 4.6}
      mine: {trail_id: 11985, name: "Old Silver Mine Road", length_mi: 5.5, elevation_gain_ft: 900, difficulty: moderate, route_type: loop, features: [historic site, forest], dogs_allowed: true, rating: 4.3}
      rim: {trail_id: 12004, name: "Desperation Rim Traverse", length_mi: 14.6, elevation_gain_ft: 3800, difficulty: hard, route_type: point to point, features: [views, lake], dogs_allowed: false, rating: 4.9}
  - {user: 'whats the parking like for the waterfall one', intent: question, event: switched, active: casc}
  - {user: 'i had knee surgery 4 months ago, second one in three years, so im kinda slow', intent: smalltalk, event: same, active: casc}
  - {user: 'so def not desperation rim lmao', intent: refuse, event: referenced, active: casc, referenced: [rim]}
  - {user: 'maybe just the shortest', intent: choose, event: switched, active: mirror}
  - {user: 'eh thats barely a walk. the moderate one', intent: choose, event: ambiguous, active: mirror, referenced: [casc, mine]}
  - {user: 'moderate and a loop', intent: choose, event: switched, active: mine}
  - {user: 'is it muddy rn', intent: question, event: same, active: mine}
  - {user: 'my buddy wants to know if eagel notch needs a permit', intent: question, event: switched, active: eagle}
  - {user: 'tbh [kayaking](activity) would be easier on the knee, whatcha got', intent: find, event: created, label: kayak}
  - offers:
      sunr: {product_code: "KY-SR", title: "Sunrise Paddle with Coffee & Pastries", starts: "05:45", duration_min: 120, price: {amount: 68, currency: USD}, guided: true}
      clear: {product_code: "KY-CB", title: "Clear-Bottom Kayak Tour of Boulder Cove", starts: "10:00", duration_min: 90, price: {amount: 115, currency: USD}, guided: true}
      rent: {product_code: "KY-RT", title: "Tandem Rental, Self-Guided", starts: "09:00", duration_min: 240, price: {amount: 55, currency: USD}, guided: false}
      moon: {product_code: "KY-FM", title: "Full Moon Float", starts: "20:30", duration_min: 100, price: {amount: 82, currency: USD}, guided: true}
  - {user: 'cheapest one that has a guide', intent: choose, event: switched, active: sunr}
  - {user: 'wait 5:45 AM?? hell no', intent: refuse, event: referenced, active: sunr, referenced: [sunr]}
  - {user: 'ok so my cousin did something like this in florida and wouldnt shut up about it for a year, gimme the clear bottom thing so i can be annoying too', intent: choose, event: switched, active: clear}
  - {user: 'do they give u a dry bag', intent: question, event: same, active: clear}
  - {user: 'the last one, is that only once a month', intent: question, event: switched, active: moon}
  - {user: 'hm. pull the [hikes](activity) back up', intent: resume, event: switched, active: tahoe}
  - {user: 'number 4 i mean 3', intent: choose, event: switched, active: casc}
  - {user: 'yep thats the one', intent: agree, event: same, active: casc}
  - {user: 'and for the day after ill do that tandem rental', intent: choose, event: switched, active: rent}
  - {user: 'cool. first weekend off in like 5 weeks', intent: smalltalk, event: same, active: rent}
- name: 'campsites, chatty retiree'
  tags: [messy, outdoors]
  steps:
  - {user: 'Good morning. My wife and I would like to go [camping](activity) in [Cornwall](region)', intent: find, label: corn}
  - {user: 'in [June](month) ideally, before the schools break up', intent: find, event: same, active: corn}
  - offers:
      trev: {site_ref: "CW/0113", name: "Trevanion Farm Touring & Camping Park", per_night: "£26.00", pitches: 85, facilities: [electric hook-up, showers, farm shop], beach_km: 3.2, review_score: 8.8}
      gull: {site_ref: "CW/0240", name: "Gull Rock Clifftop Campsite", per_night: "£19.50", pitches: 30, facilities: [showers, fire pits], beach_km: 0.3, review_score: 9.1}
      sands: {site_ref: "CW/0391", name: "Golden Sands Holiday Village", per_night: "£44.00", pitches: 320, facilities: [electric hook-up, showers, swimming pool, kids club], beach_km: 0.8, review_score: 7.6}
      orch: {site_ref: "CW/0458", name: "Polwhele Orchard (Adults Only)", per_night: "£32.00", pitches: 12, facilities: [electric hook-up, showers, fishing lake], beach_km: 9.0, review_score: 9.6}
  - {user: 'We have been going since 1985,, our first tent cost 26 pounds would you believe', intent: smalltalk, event: same, active: corn}
  - {user: 'Which ever is nearest the beach please', intent: choose, event: switched, active: gull}
  - {user: 'Is it very windy there', intent: question, event: same, active: gull}
  - {user: 'Maureen says she must have electric for her hairdryer so the least expensive with electric', intent: choose, event: switched, active: trev}
  - {user: 'Not the holiday village thankyou we have done our time with those', intent: refuse, event: referenced, active: trev, referenced: [sands]}
  - {user: 'Do I need my own rod at pollwheel', intent: question, event: switched, active: orch}
  - {user: 'It is a long drive mind. What have you in [Norfolk](region)', intent: find, event: created, label: norf}
  - offers:
      mill: {site_ref: "NF/0022", name: "Windmill Meadow", per_night: "£22.00", pitches: 40, facilities: [electric hook-up, showers, bike hire], beach_km: 6.5, review_score: 8.9}
      staithe: {site_ref: "NF/0107", name: "Hickling Staithe Waterside Camping", per_night: "£29.00", pitches: 25, facilities: [electric hook-up, canoe hire, pub], beach_km: 7.1, review_score: 9.3}
      dunes: {site_ref: "NF/0185", name: "Seal Dunes Eco Camp", per_night: "£17.00", pitches: 18, facilities: [compost toilets], beach_km: 0.2, review_score: 8.2}
      hall: {site_ref: "NF/0266", name: "Barsham Hall Walled Garden", per_night: "£38.00", pitches: 15, facilities: [electric hook-up, showers, tea room], beach_km: 12.0, review_score: 9.5}
      pine: {site_ref: "NF/0319", name: "Pinewoods Caravan & Camping", per_night: "£29.00", pitches: 150, facilities: [electric hook-up, showers, laundry], beach_km: 1.1, review_score: 8.0}
  - {user: 'The one at £29', intent: choose, event: ambiguous, active: norf, referenced: [staithe, pine]}
  - {user: 'Beg pardon. With the pub, naturally', intent: choose, event: switched, active: staithe}
  - {user: 'One moment there is someone at the door', intent: smalltalk, event: same, active: staithe}
  - {user: 'It was a parcel for number 3', intent: smalltalk, event: same, active: staithe}
  - {user: 'Now then. Maureen has seen the words tea room and I am overruled', intent: choose, event: switched, active: hall}
  - {user: 'Are the bikes at the first one electric', intent: question, event: switched, active: mill}
  - {user: 'I keep thinking about that adults only place you showed me earlier. Lets have that', intent: choose, event: switched, active: orch}
  - {user: 'What time may we arrive', intent: question, event: same, active: orch}
  - {user: 'Could I just see the [Norfolk](region) list once more to be sure', intent: resume, event: switched, active: norf}
  - {user: 'the one with the best score', intent: choose, event: switched, active: hall}
  - {user: 'Yes that will do nicely. Regards Keith', intent: agree, event: same, active: hall}
- name: 'stag weekend activities'
  tags: [messy, outdoors]
  steps:
  - {user: 'mate need [rafting](activity) in [queenstown](region) for [6](people) blokes', intent: find, label: raft}
  - offers:
      gorge: {id: "act_51a", name: "Devil's Gorge Whitewater Run", operator: "Rapid Bros", grade: 5, hours: 4.5, price_pp: "NZ$259", includes: [wetsuit, sauna]}
      scenic: {id: "act_62b", name: "Lazy Bend Scenic Drift", operator: "Kea Adventures", grade: 1, hours: 2, price_pp: "NZ$99", includes: [snacks]}
      heli: {id: "act_73c", name: "Heli-Raft Combo", operator: "Alpine Thrill Co", grade: 4, hours: 6, price_pp: "NZ$549", includes: [wetsuit, helicopter transfer, photos]}
      twin: {id: "act_84d", name: "Twin Bridges Half Day", operator: "Kea Adventures", grade: 3, hours: 4, price_pp: "NZ$179", includes: [wetsuit, BBQ lunch]}
  - {user: 'grade 5 baby lets gooo', intent: choose, event: switched, active: gorge}
  - {user: 'do u have to be able to swim. asking for the groom', intent: question, event: same, active: gorge}
  - {user: 'yeah nah ok. kea one but not the lazy one', intent: choose, event: switched, active: twin}
  - {user: 'out of interest whats the weight limit on the 549 one', intent: question, event: switched, active: heli}
  - {user: 'hes my 2nd best mate at most hes not worth a chopper haha', intent: refuse, event: referenced, active: heli, referenced: [heli]}
  - {user: 'whats there for [mountain biking](activity)', intent: find, event: created, label: mtb}
  - offers:
      gond: {id: "act_11e", name: "Gondola Downhill Day Pass", operator: "Skyway Park", level: advanced, hours: 8, price_pp: "NZ$145", includes: [lift pass]}
      vine: {id: "act_22f", name: "Vineyard Trail Ride", operator: "Pedal & Pour", level: beginner, hours: 5, price_pp: "NZ$165", includes: [bike, tastings, shuttle]}
      back: {id: "act_33g", name: "Macetown Backcountry Epic", operator: "Dirt Merchants", level: advanced, hours: 7, price_pp: "NZ$310", includes: [bike, guide, packed lunch]}
      skill: {id: "act_44h", name: "Jump Skills Clinic", operator: "Dirt Merchants", level: intermediate, hours: 2, price_pp: "NZ$89", includes: [bike, coach]}
      ebike: {id: "act_55i", name: "Lakeside E-Bike Cruise", operator: "Volt Tours", level: beginner, hours: 3, price_pp: "NZ$120", includes: [bike, helmet]}
      night: {id: "act_66j", name: "Night Forest Singletrack", operator: "Skyway Park", level: intermediate, hours: 2.5, price_pp: "NZ$135", includes: [bike, lights]}
  - {user: 'vinyard one obviously', intent: choose, event: switched, active: vine}
  - {user: 'how bout the pricier of the advanced ones', intent: choose, event: switched, active: back}
  - {user: 'last time davo rode a bike he lost 2 teeth', intent: smalltalk, event: same, active: back}
  - {user: 'so maybe the under 100 bucks one', intent: choose, event: switched, active: skill}
  - {user: 'jumps tho. scratch that. 5th', intent: choose, event: switched, active: ebike}
  - {user: 'oh and were [8](people) now, the brothers are coming', intent: find, event: created, label: mtb8}
  - offers:
      priv: {id: "act_77k", name: "Private Group Shuttle & Ride", operator: "Dirt Merchants", level: intermediate, hours: 5, price_pp: "NZ$199", includes: [bike, guide, van]}
      pubs: {id: "act_88l", name: "Historic Pubs Pedal", operator: "Pedal & Pour", level: beginner, hours: 4, price_pp: "NZ$110", includes: [bike, pint]}
  - {user: 'not the private one, the other', intent: choose, event: switched, active: pubs}
  - {user: 'sweet as lock it in', intent: agree, event: same, active: pubs}
  - {user: 'that raft trip with the bbq, they do vego?', intent: question, event: switched, active: twin}
  - {user: 'chuck in the bungy one too', intent: choose, event: ambiguous, active: twin}
  - {user: 'all good ur a legend', intent: smalltalk, event: same, active: twin}
- name: 'climbing course, nervous beginner'
  tags: [messy, outdoors]
  steps:
  - {user: 'um hi, [climbing](activity) courses in the [peak district](region) in [april](month)?', intent: find, label: apr}
  - offers:
      taster: {course: "Gritstone Taster", code: GT-01, date: "2026-04-04", days: 1, fee: 65, instructor: "Hannah Birtles", max_group: 8}
      lead: {course: "Learn to Lead Trad", code: LT-07, date: "2026-04-11", days: 3, fee: 340, instructor: "Owen Przybylski", max_group: 2}
      women: {course: "Women's Bouldering Weekend", code: WB-03, date: "2026-04-18", days: 2, fee: 130, instructor: "Mei Lin Chow", max_group: 6}
  - {user: 'ive climbed like 3 times, all indoors 😬', intent: smalltalk, event: same, active: apr}
  - {user: 'is the womens one ok if u come alone', intent: question, event: switched, active: women}
  - {user: 'or maybe just the 1 day one idk', intent: choose, event: switched, active: taster}
  - {user: 'omg i have exams. [may](month) instead', intent: find, event: created, label: may}
  - offers:
      wall: {course: "Wall to Crag Transition", code: WC-02, date: "2026-05-02", days: 2, fee: 155, instructor: "Hannah Birtles", max_group: 4}
      abs: {course: "Abseil Experience at Millers Viaduct", code: AB-09, date: "2026-05-10", days: 1, fee: 45, instructor: "Joe Tranter", max_group: 12}
      resc: {course: "Self-Rescue and Ropework", code: SR-05, date: "2026-05-24", days: 2, fee: 210, instructor: "Owen Przybylski", max_group: 3}
  - {user: 'hannahs one pls', intent: choose, event: switched, active: wall}
  - {user: 'r shoes included', intent: question, event: same, active: wall}
  - {user: 'how high is the absail', intent: question, event: switched, active: abs}
  - {user: 'nopenopenope not that', intent: refuse, event: referenced, active: abs, referenced: [abs]}
  - {user: 'u know what exams can wait, i want the bouldering weekend', intent: choose, event: switched, active: women}
  - {user: '100% gonna regret this', intent: smalltalk, event: same, active: women}
