# The English that rasa_frames knows. A file of this shape, named by the option `cues`, adds to
# it; with `replace: true` it takes its place. Every value is read as text.

cues:
  # The network was trained on these classes, so a file can add words to them but no new class.
  back: [back, again, return, returning, earlier, before, revisit, resume, restore, revert, undo,
    pull up, bring up, reopen, reload, rewind, go to, while ago, way up, up there, from above,
    we had, already, stick with, stick to, after all, old, remind me, recall, remember, was, were]
  previous: [previous, previously, prior, preceding, before this, one before, just before, undo,
    one step, a step, had before, was before, were before, just had, just now, last change,
    search before, from before, said before, revert, most recent]
  before_that: [before that, before it, further back, even earlier, one more back, another step]
  next: [next, following, after that, after it, after this, below that, below it]
  origin: [original, originally, initial, initially, very first, beginning, the start, at first,
    started with, started, began with, begin with, start with, outset, square one, earliest search,
    first asked, first said, first wanted, first told, first thing, oldest]
  goal: [search, searches, searched, searching, query, request, requested, requirements, criteria,
    filter, filters, settings, plan, plans, idea, asked, ask for, wanted, looked for, looking for,
    preferences, wishes, enquiry, inquiry, parameters, specs, i said, we said, told you, setup,
    results, list, options, offers, ones]
  offer: [one, option, offer, result, package, deal, choice, suggestion, item, listing, pick,
    recommendation, showed, shown, listed, suggested, recommended, offered, mentioned, found,
    proposed, gave me, place, product, model, entry, match, hotel, resort, flight, apartment, car,
    laptop, phone, restaurant, course, job, ticket]
  mine: [my, our, i, we]
  ever: [very first, of all, overall, so far, altogether, in total, ever, today, everything,
    all of them, across, anywhere, whole, you showed, you've shown, you have shown, you listed,
    you suggested, you offered, you mentioned, you gave, you recommended, you found, you proposed,
    we've seen, i've seen, any of]
  it: [it, its, it's, that, that's, this, there, they]
  that_one: [that one, this one, that option, this option, that offer, this offer, current]
  other: [the other, other one, other option, the alternative, remaining, one that's left,
    one left]
  more: [another, others, else, more options, other options, alternatives, any other, different,
    anything, something, any more]
  both: [both, either, the two, these two, those two, each, all, these, those, them, they, none,
    neither]
  same: [same, like before, as before, as for, as with, as in, like for, like the, like in, keep,
    reuse, copy, use, using, i gave, i had, we had, i set, i used, we used, i said, i mentioned,
    i told, from the, identical, match, matching, as the]
  but: [but, except, only, though, this time, however, just make, and make, and change, now with]
  accept: [take, book, buy, buying, order, reserve, choose, select, pick, go with, going with, go for,
    sold, sounds good, sounds great, looks good, perfect, will do, it is, i want, i'd like, i like,
    i prefer, give me, gimme, i'll get, i'll have, sign me up, go ahead, let's do, do it, cart,
    purchase, works, love, interested, confirm, apply, rent, hire, deal, tell me, more about,
    details]
  change: [what about, how about, try, instead, rather, make it, make that, change, switch, what if,
    actually, raise, lower, increase, bump, also, too, as well, check, look at]
  deny: [not, "no", don't, dont, doesn't, won't, isn't, without, never, nope, nah, scratch, skip,
    forget, drop, remove, hate, dislike, rule out, cross, pass, none, neither, nor, lacks, lacking, w/o,
    non, minus, excluding]
  with: [with, without, w/, w/o, that has, which has, that had, which had, having, including, includes,
    that comes, that offers, featuring, that allows, that's, that is, which is, that does,
    that doesn't, where, near, close to, whichever, with no, offering]
  and: [and, or, vs, v, "&", versus, than, against, compared, between, nor, over]
  ask: ["?", what, what's, whats, how, how's, is, are, does, do, can, could, would, when, where, which]
  the: [the, that, this, my, our, your]
  most: [most, more]
  least: [least, less]
  too: [too, so, how, very, quite, bit, as]
  than: [than]
  numbered: [number, "#", nr, num, option, item, offer, choice, result, package, deal, search]

# Phrases whose words point at nothing.
idioms: [a second, one second, just a sec, one sec, one moment, one minute, a minute, per second,
  second thought, second thoughts, second opinion, second hand, second-hand, secondhand,
  second floor, first floor, third floor, fourth floor, top floor, first class, second class,
  first-class, third party, third-party, first of all, first off, first things first, first time,
  second time, third time, last time, first name, last name, first day, last day, first night,
  last night, first week, second week, third week, last week, first month, last month, first year,
  last year, last weekend, last summer, last winter, first half, second half, last minute,
  last-minute, at last, last try, last question, first question, second question, one last,
  last thing, first aid, first come, but first, first let me, first i, first tell, first can,
  safety first, second that, battery last, it last, to last, will last, they last, be back,
  be right back, i'm back, im back, i am back, we're back, get back to you, come back later,
  call back, call me back, money back, cash back, back pain, back home, back door, back seat,
  welcome back, way back home, flight back, fly back, return flight, return policy, return date,
  return ticket, return it, thanks again, hi again, hello again, say that again, next week,
  next month, next year, next day, next to, next time, next weekend, how long, how far, how big,
  as long as, long weekend, so long, no longer, at least, at most, the other day, other hand,
  other than, each other, my other half, all right, that's all, after all this, no problem,
  no worries, not bad, why not, not sure, all the best, best regards, one more thing, no one,
  one way, one-way, middle of, middle name, top up, on top, same day, same time, for the first time]

positions:
  "1": [first, former, top one, top option, top result, at the top]
  "2": [second]
  "3": [third]
  "4": [fourth]
  "5": [fifth]
  "6": [sixth]
  "7": [seventh]
  "8": [eighth]
  "9": [ninth]
  "10": [tenth]
  "11": [eleventh]
  "12": [twelfth]
  "-1": [last, final, latter, bottom]
  "-2": [second to last, second last, second-to-last, next to last, penultimate, last but one,
    second from the bottom, 2nd to last, 2nd last]
  "-3": [third to last, third last, third from the bottom]
  "0": [middle]
position_suffixes: [st, nd, rd, th]

numbers: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
  ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16,
  seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50,
  sixty: 60, seventy: 70, eighty: 80, ninety: 90}
multipliers: {hundred: 100, thousand: 1000, k: 1000, grand: 1000, million: 1000000}
number_joiners: [and, "-"]
# "two weeks" also matches 14.
multiples: {week: 7, weeks: 7, fortnight: 14, dozen: 12, tb: 1000}

months:
  - [january, jan]
  - [february, feb]
  - [march, mar]
  - [april, apr]
  - [may]
  - [june, jun]
  - [july, jul]
  - [august, aug]
  - [september, sept, sep]
  - [october, oct]
  - [november, nov]
  - [december, dec]

# Words that name the same field. They tell five stars from five days, and which slot to borrow.
fields:
  - [price, cost, budget, fare, fee, rent, amount, total, limit, cap, spend, money, premium, priced,
    dollar, euro, pound, buck, quid, usd, eur, gbp, $, €, £, salary, pay, ceiling, tuition]
  - [duration, length, night, day, week, minute, min, hour, hr, month, runtime, term]
  - [star, category]
  - [rating, rated, score, review, reviewed]
  - [people, person, adult, guest, party, traveller, traveler, passenger, group, seat, seater,
    headcount, pax]
  - [child, children, kid]
  - [origin, departure, leaving, departing, airport]
  - [date, when, timing]
  - [weight, kg, kilo, lb, gram]
  - [screen, display, inch, size]
  - [ram, memory, storage, gb, tb, disk, data, capacity]
  - [bedroom, bed, room, br]
  - [area, sqm, sqft, square]
  - [distance, km, mile, mileage, range, metre, meter]
  - [stop, layover, connection]
  - [wifi, wi-fi, internet, wlan]
  - [pet, dog, cat]
  - [parking, garage]
  - [location, neighbourhood, neighborhood, district, town, city]

# A scale orders the field whose name has the first of its `fields` words.
scales:
  - {fields: [price, cost, fare, fee, rent, amount, total, premium, tuition, rate, budget],
     low: [cheap, affordable, inexpensive, economical], high: [expensive, pricey, pricy, costly, dear]}
  - {fields: [duration, length, night, day, week, minute, hour, month, runtime, term, page],
     low: [short, quick, fast, brief], high: [long, slow, lengthy]}
  - {fields: [rating, score, review, star, category, quality],
     low: [bad], high: [good, top rated, top-rated, nice, fancy, luxurious, popular]}
  - {fields: [weight, kg], low: [light], high: [heavy]}
  - {fields: [size, area, screen, sqm, sqft, capacity, storage, seat, bedroom, room],
     low: [small, little, compact, tiny], high: [big, large, spacious, roomy]}
  - {fields: [distance, km, mile, commute], low: [close, near], high: [far, distant]}
  - {fields: [speed, mbps], low: [slow], high: [fast, quick]}
  - {fields: [year], low: [old], high: [new, recent, young]}
  - {fields: [age], low: [new, young], high: [old]}
  - {fields: [date, time, start, departure, depart, departs, leaves], low: [early, soon], high: [late]}
  - {fields: [salary, wage, pay], low: [worst paid], high: [best paid, best paying, lucrative]}
# These order whichever field is named beside them: "the lowest price", "the most stars".
amounts:
  low: [low, few, least, less, small, short, minimum, bad]
  high: [high, most, more, big, large, long, great, maximum, top, good]
irregular:
  good: [better, best]
  well: [better, best]
  bad: [worse, worst]
  far: [farther, farthest, further, furthest]
  little: [littler, littlest]
  old: [older, oldest, elder, eldest]
  many: [more, most]
  much: [more, most]
  pricey: [pricier, priciest]

# Too common to pick out a name by themselves.
common: [a, about, after, all, also, am, an, and, any, are, as, at, back, be, been, before, best, book,
  both, but, buy, by, can, check, come, could, day, de, did, do, does, else, first, for, free, from,
  get, give, go, going, good, got, great, had, has, have, he, hello, help, her, here, hey, hi, him, his,
  how, i, i'd, i'll, i'm, if, ill, im, in, into, is, it, it's, its, just, know, la, last, le, let,
  let's, lets, like, look, looks, make, many, may, me, mean, more, much, my, need, new, next, nice,
  "no", not, now, of, "off", oh, ok, okay, "on", one, only, or, other, our, out, over, place, please,
  pls, really, right, s, same, say, search, second, see, she, should, show, so, some, sorry, sounds,
  still, sure, take, tell, than, thank, thanks, that, that's, the, their, them, then, there, these,
  they, thing, think, third, this, those, time, to, too, try, up, us, very, wait, want, was, way, we,
  well, were, what, what's, when, where, which, who, why, will, with, without, would, yeah, "yes", you,
  your, u, ur, option, offer, again, compare, price, cost, near, include, included, available]
