# English. Model-written. docs/languages.md explains each key. Every value is read as text.
# The longest phrase at a place wins, and has only the classes that list that very phrase.
# Numbers, ordinals, months, weekdays and currencies come from libraries.

cues:
  # What a phrase is made of.
  the: [the, that, this, my, our, your, these, those, da, teh, tha, ur, dat]
  a: [a, an, some, any, another]
  offer: [one, option, offer, result, package, deal, choice, suggestion, item, listing, pick, thing,
    recommendation, place, product, model, entry, match, version, kind, type, guy, lot, lady, bloke,
    chap, woman, man, person, firm, company, provider, brand, quote, hotel, resort, apartment, car,
    laptop, phone, restaurant, course, job, ticket, post, role, position, vacancy, plan, trip, unit,
    venue, spot, movie, film, song, recipe, dish, title, candidate, alternative, bundle, service,
    policy, account, card, property, shop, store, clinic, doctor, tutor, gig, event, thingy]
  timed: [flight, train, bus, coach, ferry, show, showing, screening, session, slot, appointment,
    class, lesson, departure, sailing, tour, time, showtime]
  ones: [ones, options, offers, results, packages, deals, choices, suggestions, items, listings, things,
    places, products, models, guys, people, folks, quotes, stuff, numbers, nos, hotels, plans,
    bags, boxes, packs, packets, bottles, tins, pairs, tubs, jars, copies, tickets, units, pieces]
  goal: [search, searches, searched, searching, query, request, requested, requirements, criteria,
    filter, filters, settings, plan, idea, asked, asked for, ask for, wanted, looked for, preferences,
    wishes, enquiry, inquiry, parameters, setup, lookup, was looking for, were looking for,
    were looking at, was looking at, when i said, where i said, what i said]
  list: [list, lists, results, batch, set, lot, bunch, round]
  page: [page, pages, pg, screen]
  numbered: [number, numbers, "#", nr, num, no., nos, option, options, opt, item, items, offer, choice,
    result, package, deal, search, quote, numero]
  with: [with, w/, w, wit, wiv, has, have, got, had, having, including, includes, include, incl, comes with, come with,
    featuring, allows, offering, does, do, takes, called, named, about, by, where, who, which, via, that, thats,
    whos, whose, costs, costing, priced, for, at, near, close to, rated]
  verb: [do, does, has, have, got, had, includes, include, comes with, come with, takes, allows, costs, looks, looked,
    seems, seemed, sounds, sounded]
  of: [of, from, in, on, among, amongst, out of, outta, off, to, into, onto, about]
  source: [from, out of, outta, off]
  any: [whichever, whoever, whatever, anyone, anything, any one, anybody, anywhere, something, somewhere,
    someone, somebody, wherever, who else, which ever, whatevers, whichevers, any that, any which,
    any thats]

  # Joining, denying and correcting.
  and: [and, "&", n, plus, as well as, "+", along with, and also, and then, nd]
  or: [or, nor, /, vs, v, versus, against, compared to, compared with, stack up against, stack up to, compare to, compare with,
    next to each other]
  than: [than]
  reason: [because, cos, coz, cuz, cause, bc, since]
  because: [because, cos, coz, cuz, cause, bc, since, so, when, if, while, unless, although, as long as, then]
  subject: [i, im, ill, id, ive, we, weve, were, he, she, hes, shes, theyre]
  but: [but, only, though, tho, this time, however, just make, and make, and change, now with, albeit]
  except: [except, except for, apart from, other than, besides, aside from, bar, excluding, minus,
    rather than, instead of, but not, just not, save for, leave out, leaving out, leaving, only not, unlike]
  deny: [not, dont, doesnt, didnt, wont, isnt, arent, wasnt, cant, cannot, never, aint, do not, does not,
    is not, dont mean, didnt mean, nothing, none, neither, no to, no way, not keen on, not fussed on,
    dont need, do not need, no need for]
  waive: [dont need, do not need, no need for]
  without: [without, w/o, non, lacks, lacking, avoids, avoiding, sans, with no, has no, free of, zero]
  "no": ["no", nope, nah, na, naw]
  drop: [scratch, skip, forget, forget about, drop, remove, hate, dislike, rule out, cross off, cross out,
    pass on, lose, bin, ditch, scrap, get rid of, discard, delete, kill, axe, nix, exclude, ignore, strike,
    decline, reject, take off, take out, knock off, never mind, nevermind, nvm, avoid, chuck out, dump, hide]
  out: [is out, are out, no good, not for me, not for us, wont do, wont work, doesnt work, dont work,
    can go, is a no, are a no, no thanks, no thx, sucks, off the list, off the table, is rubbish,
    not what i want, no chance, too much, too many]
  too: [too, way too]
  correction: [sorry, sry, soz, wait, no wait, actually, actualy, i mean, i meant, meant, mean, oops, whoops,
    make that, make it, scratch that, scrap that, forget that, correction, rather, or rather, my bad, hang on,
    hold on, typo, on second thought, on second thoughts, second thoughts, changed my mind, "*", instead,
    i lied, excuse me, wanted to say, meant to say, er, erm, ah no, strike that, ignore that, now i think]
  aside: [going to say, gonna say, was going to, was gonna, about to say, i know, already know,
    i thought, was leaning, almost, nearly picked, tempted by, tempted to, ive seen,
    already seen, already have, already got, used to, was about to]
  prefer: [prefer, prefers, i prefer, id prefer, preferred]
  accept: [take, book, buy, buying, order, reserve, choose, select, pick, go with, going with, go for,
    sold, sounds good, sounds great, looks good, looks better, sounds better, seems better, looks nicer, looks great,
    perfect, will do, it is, i want, id like, i like, add,
    i prefer, id prefer, prefer, prefers, give me, gimme, ill get, ill have, sign me up, go ahead, lets do, do it, grab, keep,
    purchase, works, love, interested, confirm, apply, hire, tell me, more about, details, show me, lock in,
    chuck in, throw in, pop in, wants, get me, put, pop, chuck, throw, stick, toss,
    keen|set|settle|settled|settling on]

  # Pointing without describing.
  it: [it, its, that, thats, this, him, her]
  them: [them, they, these, those, em, theyre, theirs]
  both: [both, either, neither, the pair]
  all: [all, every, everything, everyone, each, none, nothing, any of, the lot, the whole lot, whole list,
    all of them, them all, em all]
  rest: [rest, others, everything thats left, that are left, still left, whats left, remaining ones, other ones, everything else, all the others]
  other: [other, who else, alternative, remaining, thats left, one left, left over]
  more: [another, else, more options, other options, alternatives, any other, different, any more, similar,
    like that, like this, like it, something like]
  back: [back, return, returning, revisit, resume, restore, pull up, bring up, reopen, reload, go to,
    while ago, way up, up there, we had, stick with, stick to, after all, remind me, recall,
    from before, from earlier, earlier on, again, once more]
  previous: [previous, previously, prev, prior, preceding, before this, just before, undo, revert, rewind,
    had before, was before, were before, just had, just now, last change, said before, most recent,
    before that, before it, before that one, before this one, further back, even earlier,
    step back, a step back, one step back, one back, back one]
  earlier: [earlier, before, old, from before, from earlier]
  step: [step, steps, times, ago, x, qty, quantity]
  twice: [twice]
  origin: [original, originally, initial, initially, beginning, the start, the very start, at first, started with,
    started, began, began with, begin with, start with, outset, to square one, first asked, first said, first wanted,
    first told, first thing]
  ever: [very, overall, so far, altogether, in total, ever, today, across, out of everything,
    of everything, weve seen, youve shown]
  shown: [showed, shown, listed, suggested, recommended, offered, mentioned, found, proposed, gave, presented,
    sent, saw, looked at, former, latter]
  mine: [my, our]
  next: [next, following, after that, after it, after this, after that one, after this one]
  above: [above, before, before that, before it, before that one, before this one,
    on top of, just before, up from, one up, preceding, ahead of, prior to]
  below: [below, after, under, underneath, beneath, down from, one down, following]
  beside: [next to, beside, adjacent to]
  from_end: [from the bottom, from bottom, from the end, from end, from last, from the last, to last,
    to the last, up from the bottom, from the back]
  from_start: [from the top, from top, down from the top, down the list]
  through: [through, thru, to, into, onto, till, until, "-", up to]
  top: [top]
  same: [same, like before, as before, as for, as with, as in, like for, like in, keep,
    reuse, copy, use, using, i gave, i had, we had, i set, i used, we used, i said, i mentioned,
    i told, identical, matching, i specified]
  change: [what about, how about, try, instead, rather, make it, make that, change, switch, what if,
    actually, raise, increase, bump, also, as well, check, look at, wb]
  ask: ["?", what, whats, how, hows, when, whens, where, wheres, which, who, whos, why]
  is: [is, are, was, were, does, do, did, can, could, would, will, has, isnt, doesnt]

  # Amounts and times.
  most: [most, more, highest, higher, high, greatest, maximum, max, top, lots of, loads of]
  least: [least, less, lowest, lower, low, fewest, fewer, minimum]
  under: [under, below, less than, lower than, fewer than, before, sub, "<", beneath]
  over: [over, above, more than, greater than, higher than, after, past, ">", exceeding]
  at_most: [at most, up to, no more than, not more than, not over, within, max, maximum, by, no later than,
    "<="]
  at_least: [at least, no less than, not less than, min, minimum, starting at, no earlier than, ">="]
  or_less: [or less, or under, or below, or cheaper, or fewer, and under, and below, max, tops, or earlier]
  or_more: [or more, or over, or above, or higher, or better, and up, and over, and above, "+", plus, or later,
    onwards]
  around: [around, about, roughly, approx, approximately, ish, "~", or so, odd, nearly, almost, circa,
    closest to, nearest to, just under, just over]
  between: [between, btwn]
  plus_half: [and a half]
  cents: [cent, cents, p, pence]
  per: [per, /, a, an, each]
  gratis: [free, no cost, no charge]
  am: [am, a.m, a.m.]
  pm: [pm, p.m, p.m.]
  oclock: [oclock, o clock]
  half_past: [half past, half]
  past_hour: [past]
  to_hour: [to]
  quarter_past: [quarter past, quarter after]
  quarter_to: [quarter to, quarter till]
  morning: [morning, in the morning, mornings]
  afternoon: [afternoon, in the afternoon, arvo, afternoons]
  evening: [evening, in the evening, tonight, at night, evenings]
  noon: [noon, midday]
  midnight: [midnight]
  weekend: [weekend]
  # After a position, these are no offer: "the first floor".
  idle: [floor, time, times, day, night, week, month, year, weekend, summer, winter, half, name, class, hand,
    party, opinion, thought, thoughts, minute, aid, try, attempt, question, visit, payment, instalment,
    child, kid, baby, birthday, anniversary, language, grade, gear, chance, resort, hour, bit, part, way]

# Phrases whose words point at nothing.
idioms: [a second, one second, just a sec, one sec, one moment, one min, one minute, a minute, per second,
  second-hand, secondhand, first-class, third-party, first of all, first off, first things first,
  last-minute, at last, one last, last thing, first come, but first, first let me, first i, first tell,
  first can, safety first, second that, battery last, it last, to last me, will last, they last, be back,
  be right back, im back, i am back, were back, get back to you, come back later, call back, call me back,
  money back, cash back, back pain, back home, back door, back seat, welcome back, flight back, fly back,
  return flight, return policy, return date, return ticket, return it, thanks again, hi again, hello again,
  say that again, next week, next month, next year, next day, next time, next weekend, next door,
  long weekend, so long, no longer, the other day, other hand, each other, every other,
  other half, all right, thats all, at all, no problem, no worries, not bad, why not, not sure, no idea,
  all the best, best regards, one more thing, no one, one way, one-way, middle name, top up, on top,
  same day, same time, in the first place, a lot, thanks a lot, side by side, head to head, all day,
  all night, all good, dont mind, dont care, dont know, doesnt matter, cant wait, cant decide, cant choose,
  no rush, feel free, for one, this time round, right now, of course, kind of, sort of, as soon as, a bit,
  go on, one day, i think, i guess, last but not least, final answer, i beg your pardon,
  cant go wrong, cant say no, cant say no to, cant beat, cant fault, cant resist, cant argue, not gonna lie,
  not going to lie, dont hate, wouldnt mind, wouldnt say no, no doubt, no contest, no brainer, never tried,
  never had, not too bad, dont laugh, dont judge, both of us, all of us, both of you, both ways]

positions:
  "1": [former, at the top, top of the list, topmost]
  "-1": [last, final, latter, bottom, at the end, end of the list, bottom of the list, end one]
  "-2": [next to last, next-to-last, penultimate, last but one, second-to-last, second-last]
  "-3": [last but two, antepenultimate]
  "0": [middle, mid, centre one, center one]
position_suffixes: [st, nd, rd, th]
numbers: {couple: 2, dozen: 12, fiver: 5, tenner: 10}
multipliers: {hundred: 100, thousand: 1000, k: 1000, grand: 1000, million: 1000000, mil: 1000000}
# Each unit in the smallest of its kind, so that "two weeks" matches `nights: 14`.
units:
  time: {"1": [minute, minutes, min, mins], "60": [hour, hours, hr, hrs, h], "1440": [day, days, night, nights],
    "10080": [week, weeks, wk, wks], "20160": [fortnight], "43800": [month, months, mth, mths],
    "525600": [year, years, yr, yrs, year old, years old, yr old, year-old]}
  mass: {"1": [g, gram, grams], "1000": [kg, kilo, kilos]}
  data: {"1": [mb], "1000": [gb, gig, gigs], "1000000": [tb, terabyte]}
  length: {"1": [mm], "10": [cm], "1000": [m, metre, metres, meter, meters], "1000000": [km]}
  volume: {"1": [ml], "10": [cl], "1000": [l, litre, litres, liter, liters]}
multiples: {m: 1000000}
currencies:
  USD: [dollar, dollars, buck, bucks]
  GBP: [pound, pounds, quid]
  EUR: [euros]
  JPY: [yen]
  INR: [rupee, rupees]
  CHF: [franc, francs]
months: [[], [], [], [], [], [], [], [], [sept], [], [], []]
weekdays: [[mondays], [tues, tuesdays], [weds, wednesdays], [thur, thurs, thursdays], [fridays],
  [saturdays], [sundays]]

# A measure is what a field tells. `names` find the field by its name, the likeliest first, in every
# language; users name it by those too, or by `words`. `low` and `high` are the ends of its scale.
measures:
  price:
    names: [price, cost, fare, fee, rent, amount, total, premium, tuition, rate, charge, budget, monthly,
      limit, cap, spend, ceiling, usd, eur, gbp]
    words: [how much, costs, costing, priced, charges, money, pcm, pay]
    low: [cheap, affordable, inexpensive, economical, best price, better price]
    high: [expensive, pricey, pricy, costly, dear, spendy]
  speed: {names: [speed, mbps, mph, kph], words: [meg, megs], low: [slow], high: [fast, quick]}
  duration:
    names: [duration, length, night, day, week, minute, min, hour, hr, month, runtime, term, page, eta, wait]
    words: [how long, hrs, mins]
    low: [short, quick, fast, brief]
    high: [long, slow, lengthy]
  rating:
    names: [rating, score, rated, review, star, quality]
    words: [reviewed]
    low: [bad, worst rated, worst reviewed]
    high: [good, top rated, top-rated, nice, best rated, best-rated, best reviewed]
  stars: {names: [star, category], high: [fancy, luxurious, posh]}
  popularity: {names: [popularity, review, vote, sold, sale], high: [popular]}
  weight: {names: [weight, kg, kilo, lb, gram, g], words: [weigh, weighs, how heavy], low: [light], high: [heavy]}
  size:
    names: [size, area, screen, display, sqm, sqft, sq, m2, square, capacity, volume, litre, liter, inch,
      storage, seat, bedroom, room, gb, ml, width, diameter]
    words: [how big, square foot, square feet]
    low: [small, little, compact, tiny]
    high: [big, large, spacious, roomy]
  height: {names: [height], low: [short], high: [tall]}
  width: {names: [width], low: [narrow, slim], high: [wide]}
  depth: {names: [depth], low: [shallow], high: [deep]}
  thickness: {names: [thickness, depth], low: [thin, slim], high: [thick]}
  distance:
    names: [distance, km, mile, mi, commute, walk, mileage, range, metre, meter]
    words: [how far, away]
    low: [close, near]
    high: [far, distant]
  power: {names: [power, watt, hp, bhp, kw, strength, abv], low: [weak], high: [strong, powerful]}
  noise: {names: [noise, db], low: [quiet], high: [loud, noisy]}
  age: {names: [age], words: [how old, year old, years old, yr old, year-old], low: [new, young], high: [old]}
  year: {names: [year, released, published, built], low: [old], high: [new, recent, young, late]}
  time:
    names: [date, time, start, departure, depart, departs, leaves, slot, available, when]
    words: [what time, leave, leaving, starts, starting, timing]
    low: [early, soon]
    high: [late]
  arrival: {names: [arrival, arrive, arrives, end, ends, finish], words: [gets in, arriving, lands, getting in]}
  salary: {names: [salary, wage, pay], words: [paid, paying, pays], high: [lucrative, best paid, best paying, well paid]}
  experience: {names: [experience], high: [experienced, senior]}
  people: {names: [people, person, adult, guest, party, traveller, traveler, passenger, group, seat, seater,
    headcount, pax, sleeps]}
  children: {names: [child, children, kid]}
  origin: {names: [origin, departure, leaving, departing, airport]}
  memory: {names: [ram, memory, storage, gb, tb, disk, data, capacity], words: [gig, gigs]}
  bedrooms: {names: [bedroom, bed, room, br]}
  stops: {names: [stop, layover, connection, change, transfer]}
  colour: {names: [color, colour, shade]}
  wifi: {names: [wifi, internet, wlan], words: [wi-fi]}
  pets: {names: [pet, dog, cat]}
  parking: {names: [parking, garage]}
  delivery: {names: [delivery, shipping, postage], words: [delivers, ships]}
  stock: {names: [stock, availability, available]}
  location: {names: [location, neighbourhood, neighborhood, district, town, city, address]}
  # These are what bots call their fields. Other packs say how users do.
  breakfast: {names: [breakfast]}
  pool: {names: [pool]}
  waterproof: {names: [waterproof]}
  warranty: {names: [warranty, guarantee]}
  discount: {names: [discount, sale, reduced]}
  vegetarian: {names: [vegetarian, veggie]}
  balcony: {names: [balcony]}
  garden: {names: [garden]}
  lift: {names: [elevator, lift]}
  furnished: {names: [furnished]}
  floor: {names: [floor, storey]}
  direct: {names: [direct, nonstop]}
  refund: {names: [refundable, refund, cancellation]}
  battery: {names: [battery]}
  online: {names: [online, remote]}
# Names of lists that actions often give, and what users call them.
lists:
  basket: [basket, cart, bag, trolley]
  shortlist: [shortlist, short list, favourites, favorites, saved, wishlist]
irregular:
  good: [better, best]
  bad: [worse, worst]
  far: [farther, farthest, further, furthest]
  old: [older, oldest, elder, eldest]
  pricey: [pricier, priciest]
comparison_endings: [er, est]

# Words that describe nothing. The commonest words of a language count without being listed.
common: [about, after, all, also, am, been, before, being, best, better, apparently, personally, anymore, idc, keeps, loves, likes, wants, both, can, check, come, comes, could, did,
  does, else, get, gets, getting, give, go, goes, going, gonna, wanna, good, got, great, had, he, hello,
  help, here, hey, hi, him, his, how, id, ill, im, ive, into, just, know, let, lets, like, look, looks,
  looking, make, many, may, me, much, need, needs, nice, now, oh, ok, okay, k, kk, only, our, out, please,
  pls, plz, really, right, say, said, see, should, show, so, sounds, sound, seems, still, sure, tell, thank,
  thanks, thx, ty, ta, cheers, their, then, think, too, try, u, up, us, want, wanted, way, we, well, were,
  would, yeah, yea, yep, yup, "yes", ya, ye, compare, comparison, difference, differences, different, differ,
  included, available, hmm, hm, um, uh, ah, ooh, oof, ugh, lol, haha, lmao, omg, tbh, btw, imo, ngl, idk, maybe,
  probably, definitely, defo, def, honestly, basically, fine, cool, alright, awesome, lovely, brilliant, mate,
  man, bro, dude, sir, kindly, shall, might, must, guess, reckon, suppose, fancy, suits, suit, put, open,
  info, information, anyway, even, ever, quite, pretty, super, kinda, exactly, possible, asap, wed, youd, youre,
  youve, weve, says, something, whatever, decided, settle, stick, bit, ahead, mind, instead, yet, already,
  throw, pop, chuck, each, per, lemme, see, view, hear, play, watch, set, made, written, came, one, ones, uses, using, plain,
  there, itself, myself, always, with, via, til, aw, oooh, hahaha, ha, ew, wow, yay, eh, meh, yikes, gotta, gosh, god, jeez, welp, hmmm,
  anyways, literally, totally, obviously, obvs, obv, deffo, plez, innit, thankyou, thanx, pleez, bruh, fam, letter]
