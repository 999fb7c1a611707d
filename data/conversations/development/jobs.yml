# Model-written and model-labelled.
config:
  slots: [occupation, location, min_salary, contract]
  acts:
    state_criteria: inform
    apply_for: switch_frame
    revisit_search: switch_frame
    contrast_vacancies: request_compare
    enquire: request
    further_vacancies: request_alts
    assent: affirm
    dismiss: negate
    courtesy: thankyou
  scales:
    salary: {low: [low, modest], high: [high, generous, lucrative]}
    hours: {low: [few], high: [many]}
    commute: {low: [near, close], high: [far]}
conversations:

- name: criteria given one at a time
  tags: [fill]
  steps:
  - user: Good morning. I am seeking a position as an [archivist](occupation).
    intent: state_criteria
    label: archivist
    slots: {occupation: archivist, location: null, min_salary: null, contract: null}
  - user: I reside in [Thornmere](location) and should prefer to remain there.
    intent: state_criteria
    event: same
    active: archivist
    slots: {occupation: archivist, location: Thornmere, min_salary: null, contract: null}
  - user: May I ask whether my details will be kept confidential?
    intent: enquire
    event: same
    active: archivist
    slots: {occupation: archivist, location: Thornmere, min_salary: null, contract: null}
  - user: 'Only [permanent](contract) posts, please, paying no less than [forty thousand]{"entity": "min_salary", "value": 40000}.'
    intent: state_criteria
    event: same
    active: archivist
    slots: {occupation: archivist, location: Thornmere, min_salary: 40000, contract: permanent}
  - user: To confirm, that is [Thornmere](location).
    intent: state_criteria
    event: same
    active: archivist
    slots: {occupation: archivist, location: Thornmere, min_salary: 40000, contract: permanent}

- name: circumstances alter
  tags: [change]
  steps:
  - user: Kindly list [full-time](contract) openings for a [pharmacist](occupation) in [Calderby](location).
    intent: state_criteria
    label: calderby
  - user: Owing to family commitments, I must amend that to [part-time](contract).
    intent: state_criteria
    event: created
    label: parttime
    slots: {occupation: pharmacist, location: Calderby, min_salary: null, contract: part-time}
  - offers:
      mortar: {employer: Mortar Lane Dispensary, salary: 31000, hours: 22}
  - user: Would that involve weekend duty?
    intent: enquire
    event: switched
    active: mortar
    slots: {occupation: pharmacist, location: Calderby, min_salary: null, contract: part-time}
  - user: I see. Please direct the search to [Wexcombe](location) instead.
    intent: state_criteria
    event: created
    label: wexcombe
    slots: {occupation: pharmacist, location: Wexcombe, min_salary: null, contract: part-time}
  - user: On reflection, [Calderby](location) is the more practical.
    intent: state_criteria
    event: switched
    active: parttime
    slots: {occupation: pharmacist, location: Calderby, min_salary: null, contract: part-time}

- name: resuming earlier enquiries
  tags: [go-back]
  steps:
  - user: I wish to see vacancies for a [translator](occupation).
    intent: state_criteria
    label: translator
  - user: I am also qualified as a [proofreader](occupation); [freelance](contract) work would be acceptable.
    intent: state_criteria
    event: created
    label: proofreader
    slots: {occupation: proofreader, location: null, min_salary: null, contract: freelance}
  - user: Might we also consider [copywriter](occupation) roles in [Port Ansel](location)?
    intent: state_criteria
    event: created
    label: copywriter
    slots: {occupation: copywriter, location: Port Ansel, min_salary: null, contract: freelance}
  - user: Please restore the preceding search.
    intent: revisit_search
    event: switched
    active: proofreader
    slots: {occupation: proofreader, location: null, min_salary: null, contract: freelance}
  - user: I should now like to return to my initial enquiry.
    intent: revisit_search
    event: switched
    active: translator
    slots: {occupation: translator, location: null, min_salary: null, contract: null}
  - user: Let us resume the [copywriter](occupation) search, albeit in [Harrowmouth](location).
    intent: revisit_search
    event: created
    label: harrowmouth
    slots: {occupation: copywriter, location: Harrowmouth, min_salary: null, contract: freelance}

- name: vacancies by their order
  tags: [ordinal]
  steps:
  - user: What is available for a [surveyor](occupation) in [Aldermoor](location)?
    intent: state_criteria
    label: aldermoor
  - offers:
      datum: {employer: Datum Partners, salary: 47000, hours: 38}
      plumb: {employer: Plumbline Group, salary: 52000, hours: 40}
      verge: {employer: Verge Estates, salary: 44500, hours: 35}
  - user: With regard to the second vacancy, is a vehicle provided?
    intent: enquire
    event: switched
    active: plumb
    slots: {occupation: surveyor, location: Aldermoor, min_salary: null, contract: null}
  - user: And what is the closing date for the final one on the list?
    intent: enquire
    event: switched
    active: verge
    slots: {occupation: surveyor, location: Aldermoor, min_salary: null, contract: null}
  - user: Please run the same search for [Selwick](location).
    intent: state_criteria
    event: created
    label: selwick
    slots: {occupation: surveyor, location: Selwick, min_salary: null, contract: null}
  - offers:
      cairn: {employer: Cairn Civil, salary: 49000, hours: 37}
      trig: {employer: Trigpoint Limited, salary: 45500, hours: 36}
  - user: I shall apply for the first of the [Aldermoor](location) posts.
    intent: apply_for
    event: switched
    active: datum
    slots: {occupation: surveyor, location: Aldermoor, min_salary: null, contract: null}

- name: employers by name
  tags: [name]
  steps:
  - user: I am a [bookkeeper](occupation) and require at least [30000](min_salary).
    intent: state_criteria
    label: bookkeeper
  - offers:
      pell: {employer: Pellingham Textiles, salary: 32500, hours: 37}
      ostler: {employer: Ostler Marine Insurance, salary: 36000, hours: 40}
      bright: {employer: Brightwater Dairies, salary: 30800, hours: 35}
  - user: Does [Ostler Marine](employer) operate a pension scheme?
    intent: enquire
    event: switched
    active: ostler
    slots: {occupation: bookkeeper, location: null, min_salary: 30000, contract: null}
  - user: How large is the accounts department at Brightwater?
    intent: enquire
    event: switched
    active: bright
    slots: {occupation: bookkeeper, location: null, min_salary: 30000, contract: null}
  - user: Please forward my application to Pelingham Textiles.
    intent: apply_for
    event: switched
    active: pell
    slots: {occupation: bookkeeper, location: null, min_salary: 30000, contract: null}

- name: four days and four weeks
  tags: [attribute]
  steps:
  - user: Have you any [fixed-term](contract) work for a [laboratory technician](occupation)?
    intent: state_criteria
    label: lab
  - offers:
      assay: {employer: Assay Works, salary: 28500, days: 4, notice: 2 weeks, start: 3 November, travel: true}
      helix: {employer: Helixon, salary: 34200, days: 5, notice: 4 weeks, start: 8 September, travel: true}
      vial: {employer: Vialtree Clinics, salary: 26900, days: 3, notice: 6 weeks, start: 12 January, travel: false}
  - user: Is the four-day post likely to be extended?
    intent: enquire
    event: switched
    active: assay
    slots: {occupation: laboratory technician, location: null, min_salary: null, contract: fixed-term}
  - user: When are interviews held for the role commencing in Sept.?
    intent: enquire
    event: switched
    active: helix
    slots: {occupation: laboratory technician, location: null, min_salary: null, contract: fixed-term}
  - user: To whom would I report in the position without travel?
    intent: enquire
    event: switched
    active: vial
    slots: {occupation: laboratory technician, location: null, min_salary: null, contract: fixed-term}
  - user: I have decided upon the one advertised at $28,500.
    intent: apply_for
    event: switched
    active: assay
    slots: {occupation: laboratory technician, location: null, min_salary: null, contract: fixed-term}

- name: pay, hours, journey and reputation
  tags: [superlative]
  steps:
  - user: I should be grateful for [paralegal](occupation) vacancies near [Kingsferry](location).
    intent: state_criteria
    label: paralegal
  - offers:
      tort: {employer: Garrow Legal, salary: 43000, hours: 45, commute: 14, rating: 3.5}
      deed: {employer: Deedwell Chambers, salary: 29000, hours: 28, commute: 9, rating: 4.0}
      writ: {employer: Writhe and Sable, salary: 37000, hours: 38, commute: 31, rating: 3.8}
      oath: {employer: Oathstone Trust, salary: 35000, hours: 36, commute: 6, rating: 4.7}
  - user: What experience does the most lucrative of these demand?
    intent: enquire
    event: switched
    active: tort
    slots: {occupation: paralegal, location: Kingsferry, min_salary: null, contract: null}
  - user: Is the post with the fewest hours a job share?
    intent: enquire
    event: switched
    active: deed
    slots: {occupation: paralegal, location: Kingsferry, min_salary: null, contract: null}
  - user: Would the farthest reimburse my rail fare?
    intent: enquire
    event: switched
    active: writ
    slots: {occupation: paralegal, location: Kingsferry, min_salary: null, contract: null}
  - user: I should like to be put forward to the best-rated employer.
    intent: apply_for
    event: switched
    active: oath
    slots: {occupation: paralegal, location: Kingsferry, min_salary: null, contract: null}

- name: a single vacancy and then two
  tags: [anaphora]
  steps:
  - user: Is anyone recruiting a [librarian](occupation) in [Ottersby](location)?
    intent: state_criteria
    label: ottersby
  - offers:
      athen: {employer: Ottersby Reading Rooms, salary: 33000, hours: 35}
  - user: Yes, that would suit me admirably.
    intent: assent
    event: switched
    active: athen
    slots: {occupation: librarian, location: Ottersby, min_salary: null, contract: null}
  - user: I ought to add that I am looking for a [permanent](contract) appointment.
    intent: state_criteria
    event: same
    active: athen
    slots: {occupation: librarian, location: Ottersby, min_salary: null, contract: permanent}
  - user: For completeness, would you check [Lynchford](location)?
    intent: state_criteria
    event: created
    label: lynchford
    slots: {occupation: librarian, location: Lynchford, min_salary: null, contract: permanent}
  - offers:
      college: {employer: Penmarrow College, salary: 35500, hours: 37}
      infirm: {employer: Greyfield Infirmary, salary: 31500, hours: 30}
  - user: Does the infirmary require a medical background?
    intent: enquire
    event: switched
    active: infirm
    slots: {occupation: librarian, location: Lynchford, min_salary: null, contract: permanent}
  - user: In that case I shall pursue the other.
    intent: apply_for
    event: switched
    active: college
    slots: {occupation: librarian, location: Lynchford, min_salary: null, contract: permanent}

- name: terms set against each other
  tags: [compare]
  steps:
  - user: Please show [actuary](occupation) roles in [Bellhaven Cross](location).
    intent: state_criteria
    label: bellhaven
  - offers:
      prov: {employer: Provident Oak, salary: 78000, hours: 40}
      sure: {employer: Surety Northern, salary: 84000, hours: 44}
  - user: I would appreciate a summary of how both differ in their benefits.
    intent: contrast_vacancies
    event: referenced
    active: bellhaven
    referenced: [prov, sure]
    slots: {occupation: actuary, location: Bellhaven Cross, min_salary: null, contract: null}
  - user: And what is on offer in [Carrowgate](location)?
    intent: state_criteria
    event: created
    label: carrowgate
    slots: {occupation: actuary, location: Carrowgate, min_salary: null, contract: null}
  - offers:
      annu: {employer: Annuvia, salary: 81000, hours: 39}
      long: {employer: Longevity Mutual, salary: 74000, hours: 35}
  - user: Is [Annuvia](employer) open to working from home?
    intent: enquire
    event: switched
    active: annu
    slots: {occupation: actuary, location: Carrowgate, min_salary: null, contract: null}
  - user: How does it measure up against Surety Northern in [Bellhaven Cross](location)?
    intent: contrast_vacancies
    event: referenced
    active: annu
    referenced: [annu, sure]
    slots: {occupation: actuary, location: Carrowgate, min_salary: null, contract: null}

- name: an employer excluded
  tags: [reject, superlative]
  steps:
  - user: I am a [chef](occupation) hoping to move to [Sandrift](location).
    intent: state_criteria
    label: chef
  - offers:
      grand: {employer: Esplanade Grand, salary: 46000, hours: 55}
      school: {employer: Dunecroft School, salary: 30000, hours: 35}
      galley: {employer: Galley Caterers, salary: 39000, hours: 42}
  - user: I must decline the Esplanade Grand; I have worked there previously.
    intent: dismiss
    event: referenced
    active: chef
    referenced: [grand]
    slots: {occupation: chef, location: Sandrift, min_salary: null, contract: null}
  - user: Of those remaining, I shall take the one with the higher salary.
    intent: apply_for
    event: switched
    active: galley
    slots: {occupation: chef, location: Sandrift, min_salary: null, contract: null}
  - user: I am much obliged to you.
    intent: courtesy
    event: same
    active: galley
    slots: {occupation: chef, location: Sandrift, min_salary: null, contract: null}

- name: two remote posts
  tags: [ambiguous, attribute]
  steps:
  - user: I am looking for [data analyst](occupation) positions.
    intent: state_criteria
    label: analyst
  - offers:
      quart: {employer: Quartile House, salary: 51000, arrangement: remote}
      ledger: {employer: Ledgerline, salary: 62000, arrangement: office}
      mode: {employer: Modal Insight, salary: 56000, arrangement: remote}
  - user: Please submit my name for the remote position.
    intent: apply_for
    event: ambiguous
    active: analyst
    referenced: [quart, mode]
    slots: {occupation: data analyst, location: null, min_salary: null, contract: null}
  - user: I beg your pardon. The more generous of the two.
    intent: apply_for
    event: switched
    active: mode
    slots: {occupation: data analyst, location: null, min_salary: null, contract: null}

- name: a number beyond the list
  tags: [ambiguous, ordinal]
  steps:
  - user: Are there openings for a [midwife](occupation) in [Eskerton](location)?
    intent: state_criteria
    label: midwife
  - offers:
      stork: {employer: Riverbank Maternity, salary: 41000, hours: 37}
      comm: {employer: Upland Community Care, salary: 39500, hours: 34}
  - user: I wish to apply for the fifth vacancy.
    intent: apply_for
    event: ambiguous
    active: midwife
    slots: {occupation: midwife, location: Eskerton, min_salary: null, contract: null}
  - user: Forgive me, I misread. Number two.
    intent: apply_for
    event: switched
    active: comm
    slots: {occupation: midwife, location: Eskerton, min_salary: null, contract: null}

- name: a salary floor reused
  tags: [carry-over]
  steps:
  - user: '[Architect]{"entity": "occupation", "value": "architect"}, in [Vellmouth](location), from [58000](min_salary) upwards.'
    intent: state_criteria
    label: vellmouth
  - user: Were I to live in [Grand Orrin](location), I should need [80000](min_salary).
    intent: state_criteria
    event: created
    label: orrin
    slots: {occupation: architect, location: Grand Orrin, min_salary: 80000, contract: null}
  - user: Now [Tarnside](location), please, applying the minimum salary I specified for [Vellmouth](location).
    intent: state_criteria
    event: created
    label: tarnside
    slots: {occupation: architect, location: Tarnside, min_salary: 58000, contract: null}
  - offers:
      lintel: {employer: Lintel Studio, salary: 60500, hours: 42}
  - user: No, I am afraid that does not appeal.
    intent: dismiss
    event: referenced
    active: tarnside
    referenced: [lintel]
    slots: {occupation: architect, location: Tarnside, min_salary: 58000, contract: null}

- name: courtesies that point at nothing
  tags: [ignore]
  steps:
  - user: I would like to review posts for a [teacher](occupation).
    intent: state_criteria
    label: teacher
  - offers:
      acad: {employer: Hazelmount Academy, salary: 38000, hours: 39}
      prim: {employer: Brookfold Primary, salary: 35000, hours: 36}
  - user: In the first place, allow me to thank you for your patience.
    intent: courtesy
    event: same
    active: teacher
    slots: {occupation: teacher, location: null, min_salary: null, contract: null}
  - user: My previous employer paid [34000](min_salary), and I could not accept less.
    intent: state_criteria
    event: same
    active: teacher
    slots: {occupation: teacher, location: null, min_salary: 34000, contract: null}
  - user: I shall seek a second opinion from my wife and come back to you.
    intent: courtesy
    event: same
    active: teacher
    slots: {occupation: teacher, location: null, min_salary: 34000, contract: null}

- name: the earliest vacancy after many searches
  tags: [long, ordinal, name]
  steps:
  - user: Let us begin with [civil engineer](occupation) roles in [Maddock Bay](location).
    intent: state_criteria
    label: maddock
  - offers:
      span: {employer: Spanwright, salary: 57000, hours: 40}
      culvert: {employer: Culvert and Weir, salary: 53500, hours: 37}
  - user: Next, [Ivermoor](location), if you would.
    intent: state_criteria
    event: created
    label: ivermoor
    slots: {occupation: civil engineer, location: Ivermoor, min_salary: null, contract: null}
  - offers:
      keystone: {employer: Keyarch Infrastructure, salary: 59000, hours: 41}
  - user: I could equally serve as a [project manager](occupation), from [60000](min_salary).
    intent: state_criteria
    event: created
    label: manager
    slots: {occupation: project manager, location: Ivermoor, min_salary: 60000, contract: null}
  - offers:
      mile: {employer: Milepost Consulting, salary: 66000, hours: 43}
      crit: {employer: Pathfold Rail, salary: 63000, hours: 39}
  - user: Lastly, the same in [Dunhollow](location).
    intent: state_criteria
    event: created
    label: dunhollow
    slots: {occupation: project manager, location: Dunhollow, min_salary: 60000, contract: null}
  - offers:
      gantry: {employer: Gantry Holdings, salary: 61500, hours: 40}
  - user: You mentioned a firm called Keyarch some while ago. Do they assist with relocation?
    intent: enquire
    event: switched
    active: keystone
    slots: {occupation: civil engineer, location: Ivermoor, min_salary: null, contract: null}
  - user: Having heard them all, I favour the very first vacancy you presented.
    intent: apply_for
    event: switched
    active: span
    slots: {occupation: civil engineer, location: Maddock Bay, min_salary: null, contract: null}
