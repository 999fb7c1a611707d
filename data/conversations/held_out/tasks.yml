# Model-written and model-labelled.
config:
  language: en
  tasks:
    appointment: {slots: [doctor, day, time], form: appointment_form, intents: [book_appointment], words: [visit, booking, consultation]}
    refill: {slots: [medicine, branch], form: refill_form, intents: [request_refill], words: [prescription, meds, renewal]}
    test: {slots: [test_type, day], form: test_form, intents: [book_test], words: [lab, screening]}
    search: {slots: [specialty, area], form: search_form, intents: [find_specialist], words: [specialist, results], read_only: true}
  acts: {resume: switch_frame, thanks: thankyou}
conversations:
- name: booking interrupted by a refill
  steps:
  - {user: 'hi need to see [dr okafor](doctor) on [tuesday](day)', intent: book_appointment}
  - {action: appointment_form, form: appointment_form, label: okafor}
  - {set: {requested_slot: time}}
  - {user: 'oh wait before i forget im out of [metformin](medicine)', intent: request_refill}
  - {action: refill_form, form: refill_form, label: metformin}
  - {set: {requested_slot: branch}}
  - {user: '[mill road](branch) same as always', intent: inform, active: metformin}
  - {action: refill_form, form: null}
  - {set: {requested_slot: null}}
  - {action: action_submit, set: {medicine: null, branch: null}}
  - {user: 'ok now lets finish the appt', intent: resume, event: switched, active: okafor}
  - {action: appointment_form, form: appointment_form}
  - {set: {requested_slot: time}}
  - {user: '[4pm](time), i have to be back at work by 5', intent: inform, active: okafor}
  - {action: appointment_form, form: null}
  - {set: {requested_slot: null}}
  - {action: action_submit, set: {doctor: null, day: null, time: null}}
  - {user: 'sorry can the refill go to [northgate](branch) instead', intent: resume, slots: {medicine: metformin, branch: northgate}}
  - {action: refill_form, form: refill_form}
  - {form: null}
  - {action: action_submit, set: {medicine: null, branch: null}}
  - {user: 'what time did i say for [dr okafor](doctor)', intent: resume, event: switched, active: okafor}

- name: two refills and a test
  steps:
  - {user: 'refill [lisinopril](medicine) at [high street](branch)', intent: request_refill}
  - {action: refill_form, form: refill_form, label: lisinopril}
  - {form: null}
  - {action: action_submit, set: {medicine: null, branch: null}}
  - {user: 'and my [ventolin](medicine) too, [riverside](branch) for that', intent: request_refill}
  - {action: refill_form, form: refill_form, label: ventolin}
  - {form: null}
  - {action: action_submit, set: {medicine: null, branch: null}}
  - {user: 'also due a [cholesterol](test_type) check [friday](day)', intent: book_test}
  - {action: test_form, form: test_form, label: cholesterol}
  - {form: null}
  - {action: action_submit, set: {test_type: null, day: null}}
  - {user: 'pull up the first prescription', intent: resume, event: switched, active: lisinopril}
  - {user: 'ugh no the other one', intent: resume, event: switched, active: ventolin}
  - {user: 'yep thats right ty', intent: thanks, event: same}
  - {user: 'and the lab?', intent: resume, event: switched, active: cholesterol}
  - {user: 'what about my appointment from before', intent: resume, event: ambiguous}

- name: searching and then booking
  steps:
  - {user: 'any [dermatologist](specialty) near [oakwood](area)', intent: find_specialist}
  - {action: search_form, form: search_form, label: derm}
  - {form: null}
  - {action: action_submit, set: {specialty: null, area: null}}
  - {user: 'find me a [physio](specialty) in [eastfield](area)', intent: find_specialist}
  - {action: search_form, form: search_form, label: physio}
  - {form: null}
  - {action: action_submit, set: {specialty: null, area: null}}
  - {user: 'book [dr lindqvist](doctor)', intent: book_appointment}
  - {action: appointment_form, form: appointment_form, label: lindqvist}
  - {set: {requested_slot: day}}
  - {user: 'my back is killing me so [tomorrow](day)', intent: inform, active: lindqvist}
  - {action: appointment_form, set: {requested_slot: time}}
  - {user: 'hang on show me those [dermatologists](specialty) again', intent: resume, event: switched, active: derm}
  - {user: 'and the [eastfield](area) list', intent: resume, event: switched, active: physio}
  - {user: 'k carry on with the booking', intent: resume, event: switched, active: lindqvist}
  - {action: appointment_form, form: appointment_form}
  - {set: {requested_slot: time}}
  - {user: 'the earlier the better, [8am](time)?', intent: inform, active: lindqvist}

- name: a parent books for two
  steps:
  - {user: 'appointment for my son w [dr chen](doctor) [monday](day) [9am](time)', intent: book_appointment}
  - {action: appointment_form, form: appointment_form, label: chen}
  - {form: null}
  - {action: action_submit, set: {doctor: null, day: null, time: null}}
  - {user: 'another one for me, [dr abara](doctor) [thursday](day) at [2pm](time)', intent: book_appointment, slots: {doctor: dr abara, day: thursday}}
  - {action: appointment_form, form: appointment_form, label: abara}
  - {form: null}
  - {action: action_submit, set: {doctor: null, day: null, time: null}}
  - {user: 'he needs more [cetirizine](medicine), [northgate](branch)', intent: request_refill}
  - {action: refill_form, form: refill_form, label: cetirizine}
  - {form: null}
  - {action: action_submit, set: {medicine: null, branch: null}}
  - {user: 'argh school run. can the [monday](day) one be [11am](time)', intent: resume, slots: {doctor: dr chen, time: 11am}}
  - {action: appointment_form, form: appointment_form}
  - {form: null}
  - {action: action_submit, set: {doctor: null, day: null, time: null}}
  - {user: 'now the one with [abara](doctor)', intent: resume, event: switched, active: abara}
  - {user: 'fine leave that. his meds, which shop was it', intent: resume, event: switched, active: cetirizine}
  - {user: 'n remind me when my own appointment is, not his', intent: resume, event: switched, active: abara}

- name: terse
  steps:
  - {user: '[thyroid](test_type) test', intent: book_test}
  - {action: test_form, form: test_form, label: thyroid}
  - {set: {requested_slot: day}}
  - {user: 'refill [levothyroxine](medicine)', intent: request_refill}
  - {action: refill_form, form: refill_form, label: levo}
  - {set: {requested_slot: branch}}
  - {user: 'back', intent: resume, event: switched, active: thyroid}
  - {action: test_form, form: test_form}
  - {set: {requested_slot: day}}
  - {user: '[weds](day)', intent: inform, active: thyroid}
  - {action: test_form, form: null}
  - {set: {requested_slot: null}}
  - {action: action_submit, set: {test_type: null, day: null}}
  - {user: 'refill now', intent: resume, event: switched, active: levo}
  - {action: refill_form, form: refill_form}
  - {set: {requested_slot: branch}}
  - {user: '[riverside](branch)', intent: inform, active: levo}
  - {action: refill_form, form: null}
  - {set: {requested_slot: null}}
  - {action: action_submit, set: {medicine: null, branch: null}}
  - {user: 'the test', intent: resume, event: switched, active: thyroid}
  - {user: 'no meds', intent: resume, event: switched, active: levo}

- name: typos
  steps:
  - {user: 'can i get my [sertraline](medicine) refiled at [mill road](branch)', intent: request_refill}
  - {action: refill_form, form: refill_form, label: sertraline}
  - {form: null}
  - {action: action_submit, set: {medicine: null, branch: null}}
  - {user: 'wanna see [dr moreau](doctor) [fri](day) [10:30](time)', intent: book_appointment}
  - {action: appointment_form, form: appointment_form, label: moreau}
  - {form: null}
  - {action: action_submit, set: {doctor: null, day: null, time: null}}
  - {user: 'is ther a [counsellor](specialty) in [westbury](area)', intent: find_specialist}
  - {action: search_form, form: search_form, label: counsellor}
  - {form: null}
  - {action: action_submit, set: {specialty: null, area: null}}
  - {user: 'go bak to my perscription', intent: resume, event: switched, active: sertraline}
  - {user: 'ok n the apointment', intent: resume, event: switched, active: moreau}
  - {action: appointment_form, form: appointment_form}
  - {user: 'mkae it [11:15](time)', intent: inform}
  - {action: appointment_form, form: appointment_form}
  - {form: null}
  - {action: action_submit, set: {doctor: null, day: null, time: null}}
  - {user: 'that serach i did, show it agian', intent: resume, event: switched, active: counsellor}

- name: misremembering
  steps:
  - {user: 'i need a [glucose](test_type) test on [saturday](day)', intent: book_test}
  - {action: test_form, form: test_form, label: glucose}
  - {form: null}
  - {action: action_submit, set: {test_type: null, day: null}}
  - {user: 'put me in with [dr haddad](doctor)', intent: book_appointment}
  - {action: appointment_form, form: appointment_form, label: haddad}
  - {set: {requested_slot: day}}
  - {user: 'can we go back to the refill i ordered', intent: resume, event: ambiguous, active: haddad}
  - {user: 'the [insulin](medicine) one', intent: resume, event: ambiguous, active: haddad}
  - {user: 'oh maybe i did that by phone. the blood work then', intent: resume, event: switched, active: glucose}
  - {user: 'do i have to fast before it', intent: ask_question, event: same}
  - {user: 'right, where were we with the doctor', intent: resume, event: switched, active: haddad}
  - {action: appointment_form, form: appointment_form}
  - {set: {requested_slot: day}}
  - {user: 'after the lab obv so [monday](day)', intent: inform, active: haddad}
  - {action: appointment_form, set: {requested_slot: time}}
  - {user: 'also that booking i made with [dr brennan](doctor), bring it up', intent: resume, event: ambiguous, active: haddad}

- name: chatty
  steps:
  - {user: 'Morning! My knee has been playing up again, is there an [orthopedist](specialty) anywhere round [hillcrest](area)?', intent: find_specialist}
  - {action: search_form, form: search_form, label: ortho}
  - {form: null}
  - {action: action_submit, set: {specialty: null, area: null}}
  - {user: 'Lovely. While I have you I am nearly out of [naproxen](medicine)', intent: request_refill}
  - {action: refill_form, form: refill_form, label: naproxen}
  - {set: {requested_slot: branch}}
  - {user: 'Last time I went there the queue was out the door but go on then, [high street](branch)', intent: inform, active: naproxen}
  - {action: refill_form, form: null}
  - {set: {requested_slot: null}}
  - {action: action_submit, set: {medicine: null, branch: null}}
  - {user: 'And the nurse said I should have a [vitamin d](test_type) test', intent: book_test}
  - {action: test_form, form: test_form, label: vitd}
  - {set: {requested_slot: day}}
  - {user: 'Let me ask my daughter when she is back from her holiday', intent: chitchat, active: vitd}
  - {user: 'Meanwhile could I see those doctors you found for me, I never wrote the names down', intent: resume, event: switched, active: ortho}
  - {user: 'She has just texted, so for that test we can do [thursday](day)', intent: resume, event: switched, active: vitd, slots: {test_type: vitamin d, day: thursday}}
  - {action: test_form, form: test_form}
  - {form: null}
  - {set: {requested_slot: null}}
  - {action: action_submit, set: {test_type: null, day: null}}
  - {user: 'Sorry to be a pest but about my tablets, could I collect them from [riverside](branch) after all', intent: resume, slots: {medicine: naproxen, branch: riverside}}

- name: same day for two errands
  steps:
  - {user: '[dr silva](doctor) [wednesday](day) [3pm](time) pls', intent: book_appointment}
  - {action: appointment_form, form: appointment_form, label: silva}
  - {form: null}
  - {action: action_submit, set: {doctor: null, day: null, time: null}}
  - {user: 'n an [iron](test_type) test [wednesday](day) while im there', intent: book_test}
  - {action: test_form, form: test_form, label: iron}
  - {form: null}
  - {action: action_submit, set: {test_type: null, day: null}}
  - {user: 'renew my [folic acid](medicine)', intent: request_refill}
  - {action: refill_form, form: refill_form, label: folic}
  - {set: {requested_slot: branch}}
  - {user: 'wait the [wednesday](day) visit, is that confirmed', intent: resume, event: switched, active: silva}
  - {user: 'sorry meant the test not the visit', intent: resume, event: switched, active: iron}
  - {action: test_form, form: test_form}
  - {user: 'push it to [friday](day)', intent: inform}
  - {action: test_form, form: test_form}
  - {form: null}
  - {set: {requested_slot: null}}
  - {action: action_submit, set: {test_type: null, day: null}}
  - {user: 'ok the one we didnt finish', intent: resume, event: switched, active: folic}
  - {action: refill_form, form: refill_form}
  - {set: {requested_slot: branch}}
  - {user: 'not [northgate](branch) again they lost it last time', intent: chitchat, active: folic}
  - {user: 'one sec who am i seeing at [3pm](time)', intent: resume, event: switched, active: silva}

- name: three refills for a relative
  steps:
  - {user: 'doing mums repeats. [warfarin](medicine) to [northgate](branch)', intent: request_refill}
  - {action: refill_form, form: refill_form, label: warfarin}
  - {form: null}
  - {action: action_submit, set: {medicine: null, branch: null}}
  - {user: 'next [omeprazole](medicine) [northgate](branch)', intent: request_refill}
  - {action: refill_form, form: refill_form, label: omeprazole}
  - {form: null}
  - {action: action_submit, set: {medicine: null, branch: null}}
  - {user: 'last one is [amlodipine](medicine), [mill road](branch)', intent: request_refill, slots: {medicine: amlodipine, branch: mill road}}
  - {action: refill_form, form: refill_form, label: amlodipine}
  - {form: null}
  - {action: action_submit, set: {medicine: null, branch: null}}
  - {user: 'she needs her [inr](test_type) done [monday](day)', intent: book_test}
  - {action: test_form, form: test_form, label: inr}
  - {form: null}
  - {action: action_submit, set: {test_type: null, day: null}}
  - {user: 'lemme double check the 2nd refill', intent: resume, event: switched, active: omeprazole}
  - {user: 'and the one i did before that', intent: resume, event: switched, active: warfarin}
  - {user: 'whichever one i sent to [mill road](branch), open that', intent: resume, event: switched, active: amlodipine}
  - {user: 'now her [tramadol](medicine) from earlier', intent: resume, event: ambiguous}

- name: same search in two places
  steps:
  - {user: 'looking for a [dentist](specialty)', intent: find_specialist}
  - {action: search_form, form: search_form}
  - {set: {requested_slot: area}}
  - {user: '[old town](area)', intent: inform}
  - {action: search_form, form: null, label: oldtown}
  - {set: {requested_slot: null}}
  - {action: action_submit, set: {specialty: null, area: null}}
  - {user: 'any [dentist](specialty) in [parkside](area) tho', intent: find_specialist, slots: {area: parkside}}
  - {action: search_form, form: search_form, label: parkside}
  - {form: null}
  - {action: action_submit, set: {specialty: null, area: null}}
  - {user: 'need my [codeine](medicine) renewed at [high street](branch)', intent: request_refill}
  - {action: refill_form, form: refill_form, label: codeine}
  - {form: null}
  - {action: action_submit, set: {medicine: null, branch: null}}
  - {user: 'who were the ones in [old town](area)', intent: resume, event: switched, active: oldtown}
  - {user: 'nah the other search was better', intent: resume, event: switched, active: parkside}
  - {user: 'cheers ill get back to you', intent: thanks, active: parkside}
  - {user: 'oh 1 more thing, that order for [codeine](medicine)', intent: resume, event: switched, active: codeine}

- name: corrections inside a form
  steps:
  - {user: '[allergy](test_type) screening [tuesday](day) please', intent: book_test}
  - {action: test_form, form: test_form, label: allergy}
  - {form: null}
  - {action: action_submit, set: {test_type: null, day: null}}
  - {user: 'id like a consultation with [dr novak](doctor)', intent: book_appointment}
  - {action: appointment_form, form: appointment_form, label: novak}
  - {set: {requested_slot: day}}
  - {user: '[friday](day), its to go over the test', intent: inform, active: novak}
  - {action: appointment_form, set: {requested_slot: time}}
  - {user: 'first thing, like [8:30](time)', intent: inform, active: novak}
  - {action: appointment_form, form: null}
  - {set: {requested_slot: null}}
  - {action: action_submit, set: {doctor: null, day: null, time: null}}
  - {user: 'actually change the screening to [monday](day)', intent: resume, slots: {test_type: allergy, day: monday}}
  - {action: test_form, form: test_form}
  - {form: null}
  - {action: action_submit, set: {test_type: null, day: null}}
  - {user: 'tests sorted, just wanna look at my booking with the doc one more time', intent: resume, event: switched, active: novak}

- name: everything left half-way
  steps:
  - {user: 'need a [podiatrist](specialty)', intent: find_specialist}
  - {action: search_form, form: search_form, label: podiatrist}
  - {set: {requested_slot: area}}
  - {user: 'actually just book me with [dr reyes](doctor)', intent: book_appointment}
  - {action: appointment_form, form: appointment_form, label: reyes}
  - {set: {requested_slot: day}}
  - {user: 'dunno my shifts yet. can u refill [gabapentin](medicine)', intent: request_refill}
  - {action: refill_form, form: refill_form, label: gabapentin}
  - {set: {requested_slot: branch}}
  - {user: 'which ones open late again?', intent: ask_question, active: gabapentin}
  - {user: 'got my rota! [dr reyes](doctor) can be [thursday](day)', intent: resume, event: switched, active: reyes, slots: {day: thursday}}
  - {action: appointment_form, form: appointment_form}
  - {set: {requested_slot: time}}
  - {user: 'hm go back to the very first thing i asked', intent: resume, event: switched, active: podiatrist}
  - {action: search_form, form: search_form}
  - {set: {requested_slot: area}}
  - {user: '[southbank](area)', intent: inform, active: podiatrist}
  - {action: search_form, form: null}
  - {set: {requested_slot: null}}
  - {action: action_submit, set: {specialty: null, area: null}}
  - {user: 'we never did the [gabapentin](medicine)', intent: resume, event: switched, active: gabapentin}
  - {action: refill_form, form: refill_form}
  - {set: {requested_slot: branch}}
  - {user: 'the one on [high street](branch)', intent: inform, active: gabapentin}
  - {action: refill_form, form: null}
  - {set: {requested_slot: null}}
  - {action: action_submit, set: {medicine: null, branch: null}}
  - {user: 'still owe u a time for my visit dont i', intent: resume, event: switched, active: reyes}

- name: two tests
  steps:
  - {user: 'book [urine](test_type) test for [monday](day)', intent: book_test}
  - {action: test_form, form: test_form, label: urine}
  - {form: null}
  - {action: action_submit, set: {test_type: null, day: null}}
  - {user: 'and an [ecg](test_type) on [thursday](day)', intent: book_test}
  - {action: test_form, form: test_form, label: ecg}
  - {form: null}
  - {action: action_submit, set: {test_type: null, day: null}}
  - {user: '[cardiologist](specialty) near [lakeview](area)?', intent: find_specialist}
  - {action: search_form, form: search_form, label: cardio}
  - {form: null}
  - {action: action_submit, set: {specialty: null, area: null}}
  - {user: 'my last test, what day was it', intent: resume, event: switched, active: ecg}
  - {user: 'not the [ecg](test_type), the other test', intent: resume, event: switched, active: urine}
  - {user: 'open the [xray](test_type) i booked', intent: resume, event: ambiguous}
  - {user: 'nvm. results for the heart doctor', intent: resume, event: switched, active: cardio}

- name: same doctor twice
  steps:
  - {user: 'can i see [dr kaplan](doctor) [tuesday](day) at [10am](time)', intent: book_appointment}
  - {action: appointment_form, form: appointment_form, label: tue}
  - {form: null}
  - {action: action_submit, set: {doctor: null, day: null, time: null}}
  - {user: 'ill have to come back for the stitches so book [dr kaplan](doctor) again [saturday](day) [1pm](time)', intent: book_appointment, slots: {day: saturday, time: 1pm}}
  - {action: appointment_form, form: appointment_form, label: sat}
  - {form: null}
  - {action: action_submit, set: {doctor: null, day: null, time: null}}
  - {user: 'refill [flucloxacillin](medicine) @ [riverside](branch)', intent: request_refill}
  - {action: refill_form, form: refill_form, label: fluclox}
  - {form: null}
  - {action: action_submit, set: {medicine: null, branch: null}}
  - {user: 'back to the [10am](time)', intent: resume, event: switched, active: tue}
  - {user: 'oops i mean [saturdays](day)', intent: resume, event: switched, active: sat}
  - {user: 'is there parking at the back', intent: ask_question, event: same}
  - {user: 'n where am i picking up the antibiotics', intent: resume, event: switched, active: fluclox}
  - {user: 'show the second booking so i can screenshot it', intent: resume, event: switched, active: sat}
  - {user: '+ the 1st', intent: resume, event: switched, active: tue}

- name: a single errand so far
  steps:
  - {user: 'hey my [atorvastatin](medicine) ran out', intent: request_refill}
  - {action: refill_form, form: refill_form, label: statin}
  - {set: {requested_slot: branch}}
  - {user: 'can u bring up the specialists i looked at', intent: resume, event: ambiguous, active: statin}
  - {user: 'ah that was on the website lol. [mill road](branch)', intent: inform, active: statin}
  - {action: refill_form, form: null}
  - {set: {requested_slot: null}}
  - {action: action_submit, set: {medicine: null, branch: null}}
  - {user: 'find an [optician](specialty) in [oakwood](area)', intent: find_specialist}
  - {action: search_form, form: search_form, label: optician}
  - {form: null}
  - {action: action_submit, set: {specialty: null, area: null}}
  - {user: 'previous thing pls', intent: resume, event: switched, active: statin}
  - {user: 'same search as before but [hillcrest](area)', intent: resume, slots: {specialty: optician, area: hillcrest}}

- name: all four errands
  steps:
  - {user: '[gynecologist](specialty) around [westbury](area)', intent: find_specialist}
  - {action: search_form, form: search_form, label: gyn}
  - {form: null}
  - {action: action_submit, set: {specialty: null, area: null}}
  - {user: 'ok [dr ito](doctor) on [monday](day) [5pm](time)', intent: book_appointment}
  - {action: appointment_form, form: appointment_form, label: ito}
  - {form: null}
  - {action: action_submit, set: {doctor: null, day: null, time: null}}
  - {user: 'can i get a [smear](test_type) [friday](day)', intent: book_test}
  - {action: test_form, form: test_form, label: smear}
  - {form: null}
  - {action: action_submit, set: {test_type: null, day: null}}
  - {user: 'n more [microgynon](medicine)', intent: request_refill}
  - {action: refill_form, form: refill_form, label: pill}
  - {set: {requested_slot: branch}}
  - {user: 'forget the refill for a sec, i need to move my appointment to [tuesday](day)', intent: resume, slots: {doctor: dr ito, day: tuesday}}
  - {action: appointment_form, form: appointment_form}
  - {form: null}
  - {set: {requested_slot: null}}
  - {action: action_submit, set: {doctor: null, day: null, time: null}}
  - {user: 'what was the thing on [friday](day)', intent: resume, event: switched, active: smear}
  - {user: 'right. for the script use [high street](branch)', intent: resume, event: switched, active: pill, slots: {medicine: microgynon, branch: high street}}

- name: two unfinished bookings around a refill
  steps:
  - {user: 'book [dr farouk](doctor) for [friday](day)', intent: book_appointment}
  - {action: appointment_form, form: appointment_form, label: farouk}
  - {set: {requested_slot: time}}
  - {user: 'brb', intent: chitchat, active: farouk}
  - {user: 'ok im back. need [prednisolone](medicine) from [northgate](branch)', intent: request_refill}
  - {action: refill_form, form: refill_form, label: pred}
  - {form: null}
  - {set: {requested_slot: null}}
  - {action: action_submit, set: {medicine: null, branch: null}}
  - {user: 'do u do [lung function](test_type) tests', intent: book_test}
  - {action: test_form, form: test_form, label: lung}
  - {set: {requested_slot: day}}
  - {user: 'depends when im seeing the gp, can we do that first', intent: resume, event: switched, active: farouk}
  - {action: appointment_form, form: appointment_form}
  - {set: {requested_slot: time}}
  - {user: '[noon](time)', intent: inform, active: farouk}
  - {action: appointment_form, form: null}
  - {set: {requested_slot: null}}
  - {action: action_submit, set: {doctor: null, day: null, time: null}}
  - {user: 'great, pick up where i left off', intent: resume, event: switched, active: lung}
  - {action: test_form, form: test_form}
  - {set: {requested_slot: day}}
  - {user: '[friday](day) as well then', intent: inform, active: lung}
  - {action: test_form, form: null}
  - {set: {requested_slot: null}}
  - {action: action_submit, set: {test_type: null, day: null}}
  - {user: 'did the renewal go thru btw', intent: resume, event: switched, active: pred}

- name: three searches
  steps:
  - {user: '[pediatrician](specialty) [lakeview](area)', intent: find_specialist}
  - {action: search_form, form: search_form, label: ped}
  - {form: null}
  - {action: action_submit, set: {specialty: null, area: null}}
  - {user: 'how bout an [ent](specialty) in [southbank](area)', intent: find_specialist}
  - {action: search_form, form: search_form, label: ent}
  - {form: null}
  - {action: action_submit, set: {specialty: null, area: null}}
  - {user: 'book her a [hearing](test_type) test [tues](day)', intent: book_test}
  - {action: test_form, form: test_form, label: hearing}
  - {form: null}
  - {action: action_submit, set: {test_type: null, day: null}}
  - {user: 'any [speech therapist](specialty) in [parkside](area)', intent: find_specialist}
  - {action: search_form, form: search_form, label: speech}
  - {form: null}
  - {action: action_submit, set: {specialty: null, area: null}}
  - {user: 'can i see my original search', intent: resume, event: switched, active: ped}
  - {user: 'no no the one after it', intent: resume, event: switched, active: ent}
  - {user: 'hmm theyre all so far', intent: chitchat, active: ent}
  - {user: 'wheres the [neurologist](specialty) list u gave me', intent: resume, event: ambiguous}
  - {user: 'my bad. whats that i booked for her', intent: resume, event: switched, active: hearing}
  - {user: 'and the latest search one more time', intent: resume, event: switched, active: speech}

- name: one refill finished and one not
  steps:
  - {user: 'repeat of [ramipril](medicine) pls, [riverside](branch)', intent: request_refill}
  - {action: refill_form, form: refill_form, label: ramipril}
  - {form: null}
  - {action: action_submit, set: {medicine: null, branch: null}}
  - {user: 'plus [sumatriptan](medicine)', intent: request_refill}
  - {action: refill_form, form: refill_form, label: suma}
  - {set: {requested_slot: branch}}
  - {user: 'tbh i should see someone about the migraines, [dr walsh](doctor) [monday](day) [2:45](time)', intent: book_appointment}
  - {action: appointment_form, form: appointment_form, label: walsh}
  - {form: null}
  - {set: {requested_slot: null}}
  - {action: action_submit, set: {doctor: null, day: null, time: null}}
  - {user: 'theres still a refill hanging right? lets do it', intent: resume, event: switched, active: suma}
  - {action: refill_form, form: refill_form}
  - {set: {requested_slot: branch}}
  - {user: 'whats the difference between them', intent: ask_question, active: suma}
  - {user: 'wait where did the [ramipril](medicine) go to', intent: resume, event: switched, active: ramipril}
  - {user: 'ok flip back', intent: resume, event: switched, active: suma}
  - {action: refill_form, form: refill_form}
  - {set: {requested_slot: branch}}
  - {user: 'oh and the screening we set up, reopen it', intent: resume, event: ambiguous, active: suma}
  - {user: 'consultation* sorry', intent: resume, event: switched, active: walsh}
