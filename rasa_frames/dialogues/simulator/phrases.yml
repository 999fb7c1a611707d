# What simulated users say. Model-written. <rule> expands a rule, {a|b} picks one, $x is filled in
# by the simulator, and @ is any word: a real one, or an invented one.

opener: ["<aside>", "<aside>", "<aside>", ok, okay, well, hmm, so, right, oh, alright, um, ah, cool, great, fine, hey, listen, sorry,
  actually, honestly, wait, hold on, nice, awesome, good, thanks, ugh, wow, "@", "@ @", hm ok, lol,
  i see, got it, in that case, you know, tell you what, to be honest, "<idiom>", "<aside>"]
closer: ["<aside>", please, pls, thanks, then, maybe, i think, i guess, if possible, if you can, for me, for us,
  now, real quick, "@", "@ @", ok, lol, "<aside>", "<aside>", thank you, if that works, "<idiom>"]
idiom: [hang on a second, give me a second, one sec, first of all, first things first, at last,
  on second thoughts, one last thing, i'm back, just a second, first off, last question, no worries]
aside:
  - "my {@|boss|friend|partner|team|sister} {is|was|gets|seems} {@|picky|busy|excited|very @}"
  - "{i|we} {really|just|never|always|} {need|love|hate|want|like} {@|a @|to @|my @|this @}"
  - "{it|this|that} is {for a|my|our|quite a|the} {@|@ @|surprise|present|big day}"
  - "{i|we} {have|had|got} {a|some|no|lots of} {@|@ @|time|plans} {before|after|with|in} {the|my} @"
  - "{the|my|our} @ {@|was @|is too @|will @ the @}"
  - "{i|we} {can't|don't|won't} {wait|know|mind|care|@}"
  - "{my|our} {last|first|previous|old|second|other} {<one>|car|phone|job|hotel} {@|was @|broke|had @}"
  - "{|it's our |this is my |a |for a }{first|second|third|last} {@|@ @|@ btw}"
  - "@ @ {the|a|and|to|of} @ @"
  - "{you|that} {are|is|have been} {@|so helpful|the best|a star}"
stray: [keep, use, like, same, only, but, again, back, before, already, old, was, other, else, something,
  all, each, both, take, order, works, try, change, also, too, not, never, with, near, where, and, or, than,
  most, more, one, place, plan, list, options, my, our, it, that, there, today, next, start, return, want,
  need, get, have, let, know, time, good, really, just, still, from, about, number, idea, pick, check]
chatter:
  - "{my|our} {last|old|own} @ {cost|was} {200|1500|$2,600|99} {lol|in total|}"
  - "{i|we} {did|got|came} {@|a @} on the {2nd|3rd|first} {once|last year|}"
  - "<aside>"
  - "<idiom>"
  - "<idiom>, <aside>"
  - "{thanks|thank you|cheers|many thanks|ta|much appreciated}{| a lot| so much| again| for that| for the options}"
  - "{hello|hi|hey there|good morning|bye|goodbye|see you|talk soon}"
  - "{that was|this is|it's} {my|our|the} {first|second|third|last} {@|go|attempt|visit}"
  - "{i will|i'll|we'll} {be back|come back|return|get back to you|check again} {later|soon|in a bit|tomorrow}"
  - "{let me|i need to|i have to} {think about it|ask my @|check with the others|sleep on it} {first|}"
  - "{you're|that's} the {best|greatest|quickest|nicest}"
  - "{they all|those|these|both} {look|sound} {good|nice|@}, thanks"

value: ["$v", "$v", "{to|in|for|from|at|with|on|by|near} $v", "{to|in|for|from|at|with} $v", "@ $v", "$v @",
  "{a|some|the} $v {@|}", "{the|my|our|} $slot {is|should be|of|will be|} $v"]
quantity: ["$v", "{for|under|around|about|up to|at most|below|max|only|within} $v", "$v {@|max|or so|at most|of us}",
  "{no more than|less than|not over|at least} $v", "{the|my|our|} $slot {is|of|will be|} $v", "for $v", "@ $v"]
fill:
  - "$x"
  - "$x"
  - "{i|we} {want|need|would like|are after|am looking for|prefer} {something|a @|one|a $thing|} $x"
  - "{find|show|get|give} {me|us} {something|a $thing|options|anything|@} $x"
  - "{do you have|is there|got|can you find|what do you have|are there} {anything|any|something|a $thing|} $x{?|}"
  - "{it's|it will be|it has to be|that would be|it should be|make it|let's say|probably} $x"
  - "{i'd like to|can i|i want to|help me|we plan to} {book|buy|order|reserve|get|@|take|go} {a $thing|something|} $x"
  - "{search|look|searching|looking} {for|} $x"
  - "{also|and|oh and|plus|forgot to add,|by the way} $x"
  - "@ {@|} $x"
  - "{yes|yeah|no|sure|nope}, $x"
  - "$x {would be|is|sounds} {good|fine|best|perfect|great|ok}"
change:
  - "<fill>"
  - "<fill>"
  - "{what|how} about $x{?|| instead| then}"
  - "{try|check|let's try|can we try|could you check|let's see|let's do|look at|now try} $x{| instead| too| as well| then}"
  - "{change|switch|move|set|update} {it|that|the $slot|the search|} to $x"
  - "{make it|make that|let's make it|better make it|scrap that,|never mind,|forget it,} $x"
  - "{what if|suppose|and if} {i|we|it} {go|did|was|were|said|chose|@} $x{?|}"
  - "{i'd|we'd|i would} rather {have|do|go|@} $x"
  - "{and|or|now|then|maybe|next|ok} $x{?|}"
  - "{same|the same|same thing|same again|again|same search|all the same} {but|only|except|} $x"
  - "{raise|lower|increase|drop|push|bring} {it|the $slot|that} {up|down|} to $x"
  - "{no|nah|not those|none of those|too @|not that one|don't like it|not good}, {try|what about|} $x"
  - "{my|our|the} {last|first|previous|old|other} @ {was|had|@} $x {and|so} {i want that|let's do that|@ @}"
  - "{another|a new|one more|a second|a different|a last} {search|try|idea|option|@}{,|:|} $x"
  - "{is there|are there|do you have} {a|any|} {cheaper|better|other|different} {one|option|ones|$thing} $x"
  - "{i changed my mind|plans changed|my mistake|i meant|correction|i was wrong before}, $x"
correct: ["not $old, $x", "$x, not $old", "$x instead of $old", "$x rather than $old",
  "{forget|scrap|never mind} $old, {try|do|} $x", "{change|switch|swap} $old {to|for} $x", "from $old to $x"]
drop: ["{any|no particular|whatever|never mind the|forget the|remove the} $slot", "$slot {doesn't matter|is open|is flexible}"]
repeat: ["{yes|right|yep|correct|as i said|like i told you|still|again}{,|} $x", "<fill>"]

back: [go back to, back to, return to, let's go back to, take me back to, can we go back to, switch back to,
  bring back, pull up, revisit, restore, resume, reopen, let's return to, i want to go back to, jump back to,
  show me, show, let's look at, go to, switch to, i prefer, let's stick with, i'd like to see, open, load,
  continue with, back to, go back to, what about, "@", "@ @ to", remind me of, use, let's do, give me]
surely_back: [go back to, back to, return to, let's go back to, take me back to, can we go back to,
  switch back to, bring back, pull up, revisit, restore, resume, reopen, let's return to, jump back to]
again: ["", "", "", " again", " from before", " from earlier", " we had", " once more", " after all", " we looked at"]
search: [search, search, search, query, request, plan, idea, criteria, results, options, list, filters, "@", $thing]
sure_search: [search, search, search, query, request, criteria, filters, requirements, settings, plan, idea]
goal_by_value: ["$x", "$x", "{the|my|our|that} $x <search>", "the <search> {for|with|in|to} $x",
  "{when|where} {it was|i said|we had|i asked for} $x", "what {i asked|we had|you had|you found} for $x",
  "the {earlier|previous|old|other} $x <search>"]
previous_goal: ["{the|my|our} {previous|prior|last|earlier|preceding|other|old} <sure_search>",
  "{the|my} {previous|last} <sure_search>", "the <sure_search> {before this|before this one|from before|just before|before}",
  "what {i|we} {had|asked for|wanted|were looking for|searched} {before|previously|just before|earlier}",
  "{the|my} {previous|earlier|prior} {@|$thing}"]
previous_one: ["the {previous|last|other|earlier} one", "the one before{| this}"]
as_before: ["{same|the same|for the same|with the same|within my|on our|keeping the} $slot"]
object: ["{no|nah|hmm|sorry|} $r {is|seems} {too @|no good|not for me|too much}", "{i|we} {can't|don't want to|won't} {do|take|afford|@} $r",
  "{not|no, not} $r", "$r {won't work|doesn't work|won't do}"]
commit: ["{let's|i'll|please|we want to|i would like to|can i|go ahead and|} $v {|now}"]
undo: [go back, back, undo again, go back again, back again, undo once more, undo, undo that, go back one step, previous, take me back, revert that, one step back,
  can we go back, undo the last change, back up, let's go back, as it was before]
goal_before: ["the {search|query} before that", "{further back|even earlier|back again|undo again}"]
first_goal: ["{my|the|our} {original|initial|first|very first|earliest} <sure_search>",
  "{my|our} {original|initial|first} {@|$thing}", "the {beginning|start}", "where {we|i} {started|began}",
  "what {i|we} {asked for|wanted|said|searched for|had|told you} {first|at first|originally|at the start|in the beginning|initially|at the very start}",
  "the first thing {i|we} {asked for|wanted|said}", "the <sure_search> {i|we} {started|began} with",
  "the original{| one}"]
nth_goal: ["{the|my|our} $n <sure_search>", "the $n thing i {asked for|searched for}"]
numbered_goal: ["search {number|#|} $n"]
start_task: ["{do|make|start|pay|send|@|i want to @|can i @} {the|a|my|another|a new|one more} $task {for|to|with|of|} $x{| again}",
  "{do|pay|check|@|i need to @} {the|my|a} $x $task", "$task $x{| again}", "{how much|what|when} {did|have|was} i $task $x"]
task_goal: ["{the|my|that} {earlier|previous|last|other|} $task", "the $task {from before|from earlier}"]
but: ["{, but|but|, only|, except|and|,|, this time|but now} {make it|with||for|change it to|} $x"]

one: [one, one, one, one, one, one, option, $thing, offer, deal, result, choice, "<noun>", package, suggestion, place]
position: ["the $n <one>", "the $n <one>", "the $n", "$n <one>", "$n", "{that|your} $n <one>", "the $n <one> {on the list|in the list|there|of those|of these}"]
numbered: ["{number|option|#|no.|item|choice|nr} $n"]
position_in: ["the $n $x <one>", "the $n $x <one>", "the $n <one> {in|for|from|of|to} $x", "the $n $x",
  "the $n {of|from|in} the $x {options|results|list|ones|search}", "$x, the $n <one>"]
first_ever: ["the very first <one>{| you showed me| you suggested| you listed| we saw| you @| you @ @ with}",
  "the very first{| <one>}",
  "the first <one> {you showed me|you showed|you suggested|you mentioned|you offered|you gave me|you found} {at the start|today|at the very beginning|originally|of all}",
  "the first <one> {of all|overall|ever|from the beginning}", "{the|your} {original|initial} {offer|suggestion|option}"]
by_name: ["$x", "$x", "the $x", "the $x", "the $x <one>", "{the|those} $x <noun>", "that $x {<one>|}", "the <one> {called|named} $x"]
by_value: ["the $x <one>", "the $x <one>", "the <one> {with|for|at|that has|that is|that's|which has|on|in} $x", "the $x", "that $x <one>", "$x <one>", "<one> with $x"]
by_flag: ["the <one> {with|with|that has|which has|that comes with|including|that includes} {|a|free|the} $x", "the $x <one>",
  "whichever {one|} has $x", "{one|} with $x"]
by_no_flag: ["the <one> {without|with no|that has no|without the|without a} $x", "the {no|non} $x <one>", "{one|} without $x"]
by_scale: ["the $x <one>", "the $x <one>", "the $x", "$x <one>", "the $x of {them|those|the two|these}", "whichever is $x"]
by_amount: ["the <one> with the $x", "the $x <one>"]
scale_in: ["the $s $x <one>", "the $s {<one>|} {in|for|from|of} $x", "the $s of the $x {ones|options}"]
scale_ever: ["the $x {<one>|} {of all|overall|so far|of everything|you showed me so far|we've seen|across all searches}"]
in_goal: ["$x $r", "$r {in|for|from} $x", "$r from the $x {search|list|results}"]
of_goal: ["the $x {one|option|offer|deal|package}", "the {one|option|offer} {in|for|from} $x", "that $x {one|option}"]
the_other: ["the other <one>", "the other one", "the other", "the remaining one"]
next_offer: ["the next <one>", "the one after that", "the following one"]
previous_offer: ["the previous {one|option|offer}", "the one before{| this}", "the one {i|we} {had|looked at|saw} before"]
this: [it, it, it, that, this, that one, this one, "{this|that} <one>"]
both: [both, both of them, the two, "{these|those} two", "both {options|@}", either of them]
all: [them, these, those, all of them, all of these, the options, each of them, "these {options|@}", them all]

pick:
  - "$r"
  - "$r"
  - "{i'll|we'll|i will|let's|i'd like to|i want to|can i|we would like to} {take|have|get|book|go with|go for|choose|pick|buy|try|@|do} $r"
  - "{book|reserve|order|select|choose|pick|take|buy|get me|give me|@|add|go with|go for} $r"
  - "{i|we} {like|prefer|want|love|choose|fancy|meant|mean|am leaning towards|am interested in} $r"
  - "$r {sounds|looks|seems|is} {good|great|best|perfect|fine|right|better|@|interesting}"
  - "$r {it is|will do|works|works for me|then|for sure|suits us|wins}"
  - "{show me|let me see|open|let's look at|what about|how about|and|back to|go back to|switch to} $r"
  - "{yes|yeah|ok|sure|great|no|no wait}, $r"
  - "@ {@|} $r {@|}"
  - "{my|our} @ {says|loves|wants|keeps @ about|@} $r{| so that one|, so go with that}"
  - "{i like|i want|} $r{,|} {book|take|reserve|@} it"
accept:
  - "{i'll|we'll|let's|i'd like to|i want to|please|go ahead and|can you} {take|book|buy|order|reserve|get|go with|confirm|do} <this>"
  - "{book|reserve|order|take|buy} <this>{| for me| now}"
  - "<this> {sounds|looks|is} {good|great|perfect|fine|ideal}"
  - "{i|we} {like|want|love} <this>"
  - "{that one|this one|sold|sign me up|go ahead|let's do it|deal|perfect|sounds good|i'm in|works for me}"
"yes": ["{yes|yeah|yep|sure|ok|okay|absolutely|of course|yup|definitely|alright|fine|@|why not|great|correct}{|| please|!}"]
"no": ["{no|nope|nah|no thanks|not really|i don't think so|no way|@|not now|pass}"]
topic: ["@", "@", "@ @", $field, $field, $field, "the $field", "the @", "a @"]
question:
  - "{does|do|will|would} $r {have|include|come with|offer|allow|need|@|support} <topic>{?|}"
  - "{is|was} $r {@|any good|available|near <topic>|still there|good for @|far|@ @|cheap|expensive|big|long}{?|}"
  - "{what|how} {is|are|about|was|'s} <topic> {of|for|on|in|at|with|like at} $r{?|}"
  - "{how much|how long|how big|where|when|what @|how @} {is|was|does} $r{| cost| take| @}{?|}"
  - "{tell me|can you tell me|i'd like to know|i want to hear} {more|} about $r"
  - "{more|details|info|more info|more details} {on|about|for} $r"
  - "{is there|are there|any|can i get} <topic> {at|in|with|for|on} $r{?|}"
  - "$r{,| -|:} {does it have|is there|what about|what's|has it got} <topic>{?|}"
  - "{and|what about|how about|and with|and for|and on} $r{?|}"
  - "{how's|what's|what about} the {@|$field} {on|in|at|for} $r{?|}"
  - "$r {got|have|has} {a|any|} @{?|}"
  - "{is|was} $r @{| @}{?|}"
  - "{can|could} {i|we} @ {@|} $r{?|}"
  - "{what's|how's|} <topic> {for|of|on|in} $r{?|}"
  - "{and|so|} $r{,|} {is|are} <topic> {included|extra|@} {there|in it|with that}{?|}"
check: ["{is|was} $r {|really|also|still|for} $v{?|}", "{does|will} $r {have|cost|take|work for|come in} $v{?|}"]
bare_question:
  - "{is there|are there|any|is|what about|how about|and} <topic>{| included| available}{?|}"
  - "{what's|what is|what are|how's|how is} <topic>{| like}{?|}"
  - "{how much|how long|when|where|what @|how many @|how @|which @}{?|}"
  - "{tell me more|more details|more info|go on|what's included|details please}"
  - "{do you|can i|can we|do i|how do i|could you} @ {@|the @|with @|my @}{?|}"
  - "{is|are} <topic> {extra|free|@}{?|}"
more:
  - "{anything|something|what|got anything|do you have anything|is there anything} {else|different|other than that|$s}{?|}"
  - "{show me|give me|any|are there|i want|let me see} {more|other|some other|different|$s} {options|ones|@|results|choices}{?|}"
  - "{more|next|others|alternatives|another one|keep looking|is that all|is that it|what are the alternatives}{?|}"
  - "{none of these|not these|i don't like them|too @|that's too expensive}, {what else is there|anything else|more please}"
more_like: ["{anything|something} {like|similar to|other than|besides|better than} $r{?|}"]
reject:
  - "{not|no, not|definitely not|anything but|please not|never|no|@ @} $r"
  - "{i|we} {don't|do not|really don't} {want|like|need|fancy|@} $r{| either}"
  - "{forget|drop|skip|remove|scratch|rule out|lose|discard|cross off|@|no to} $r"
  - "$r {is|seems|looks} {too @|too expensive|too small|out|no good|not for me|awful|@|not what i want}"
  - "$r {won't do|doesn't work|can go|is a no}"
  - "{i|we} @ $r {and|once and|,} {@ @|never again|it was @}"
reject_all: ["{none|neither} of {them|those|these}{| work| @}", "{i|we} don't like {any of them|those|these|either}", neither, none]
prefer: ["not $a, $r", "$r, not $a", "{forget|skip|i don't want} $a, {i'll take|give me|let's do|show me} $r",
  "$r {instead of|rather than} $a", "$a is {too @|no good|not for me}{,|.} {i'll take|let's go with|what about} $r"]
compare:
  - "$a {vs|v|or|and} $b"
  - "{compare|can you compare|please compare|contrast|weigh up|put side by side} $a {and|with|to|against|vs} $b"
  - "$a {vs|versus|or|vs.|against|and} $b{?|}"
  - "{what's|what is|any|show me} {the|} {difference|differences} between $a and $b{?|}"
  - "{which|what} {is|one is|has} {$s|better|the $s|<topic>}{,|:|} $a or $b{?|}"
  - "{is|was|would} $a {$s|better|any @|more @} than $b{?|}"
  - "how {does|do|would} $a {compare|stack up|measure up|differ} {to|with|against|from} $b{?|}"
  - "{i can't decide|i'm torn|help me choose|deciding} between $a and $b"
  - "@ $a @ $b"
compare_one: ["{compare|how does it compare|and compared|how is that compared} {with|to} $b{?|}", "{is it|is that} {$s|better} than $b{?|}",
  "{versus|vs|and against} $b{?|}"]
compare_set:
  - "{compare|can you compare|side by side|show me a comparison of|weigh up} $r"
  - "{what's|what is} the difference between $r{?|}"
  - "how do $r {compare|differ|stack up}{?|}"
  - "which of $r {is $s|has <topic>|is @|@ @}{?|}"
compare_bare: ["which {one|} is {$s|the $s|better|best|@}{?|}", "which {one|$thing|} {has|comes with|offers} <topic>{?|}",
  "{compare|what's the difference|how do they differ|side by side please|pros and cons}{?|}"]
ask_set: ["{do|does|are|is} $r {have|include|@} <topic>{?|}", "{tell me about|show me|what about|how much are|details on} $r"]
source: ["$x", "the $x <search>", "{my|the|our} $x {@|one|$thing}", "$x"]
borrow:
  - "{the|} same $slot {as|as for|as in|as with|like} $r"
  - "{use|keep|reuse|copy|take|with|using} the $slot {from|of|i gave for|we had for|i set for|i used for|i said for|i mentioned for} $r"
  - "{with|use|at} $r's $slot"
  - "$slot {like|as in|as for|identical to|matching} $r"
borrow_back: ["{with|use|using|at|keep} {the|my|our} $slot {from before|i had before|from earlier|i said before}",
  "{with|use|using|at} {the|my|our} {previous|earlier|old} $slot"]
borrow_first: ["{with|use|using|at} {the|my|our} {original|initial} $slot", "{with|use} the $slot {i|we} {started with|gave at first}"]
of_goal_all: ["the $x {ones|options|offers|results}", "{both|the two|all the} $x {ones|options|@}", "the {ones|options} {in|for|from} $x"]
side_question: ["{how much|what} would {it|that} {be|cost|@}", "{what|which} {is|are} <topic>", "what {do you have|is there|can i get}", "<topic>?"]
borrowing: ["$b {but|, but|and|, only|,|but now|, this time} $x", "{try|what about|now|let's do|search||} $x{,| but| and|} $b"]

# Real words, since the tracker knows how common a word is.
word: [mum, dog, weekend, work, money, house, party, kitchen, garden, friend, school, holiday, morning, weather,
  phone, office, wedding, neighbour, budget, parking, delivery, colour, size, problem, story, music, coffee,
  water, door, winter, family, team, boss, idea, lunch, knees, traffic, reviews, photos, refund, deposit,
  insurance, lovely, terrible, busy, tired, broke, fussy, happy, awful, decent, proper, quick, easy, handy, noisy,
  clean, safe, worried, sick, funny, smart, keen, paying, driving, moving, staying, waiting, cooking, arrive,
  cancel, deliver, bring, carry, afford, manage, forgot, heard, loves, hates, broke, fits, lasts, survive]
noun: [guys, band, crowd, business, outfit, fellow, class, room, box, machine, game, book, card, job, plan,
  group, club, house, bag, bike, chair, lamp, jacket, boots, vacancy, plumber, teacher, table, tool, kit]
quality: [prickly, cosy, sturdy, romantic, scary, fluffy, spicy, sad, funny, shiny, vintage, wooden, heated,
  sporty, fancy looking, healthy, relaxing, portable, foldable, modern, striped, rustic, magnetic, "@", "@"]
feature: [hot tub, sea view, nice smell, beginners, small dogs, bad knees, long walks, a war, a kidnapping, privacy,
  rainy days, night shifts, "@", "@ @", "a @", "a @ @"]
by_meaning: ["the $x <one>", "the $x <one>", "the $x one", "{something|somewhere|anything} $x", "$x one"]
by_feature: ["the <one> {with|for|about|that has|that's good for} $x", "{something|whichever is|one that's} {|good} for $x",
  "the one {where|that|which} @ {the|a|} $x", "the @ {about|with} $x"]
subject_by_quality: ["{the|the|that} $x <one>", "the $x {one|thing|ones}"]
subject_by_feature: ["the <one> {with|for|about|that has|that's good for} $x", "the one {that|which} @ {the|a|} $x"]
statement: ["{it|that} {is|was} {about|@ by|@ in|for} $x", "{@|a @} @ {the|a|in|} $x", "{i think|i guess|pretty sure} {it|she|he|they} @ $x",
  "$x", "$x @", "{i|we} {need|want|have} $x", "{my|our} @ {needs|has|likes} $x"]
by_trait: ["the $x <one>", "the <one> {with|that has|that does|for} $x", "$x", "{i need|i want|it has to have} $x",
  "$x {sounds|would be} {good|@|nice}", "{something|whichever} with $x"]
stranger: ["the $x", "the $x", "$x", "the $x <one>", "that $x <one>"]
retraction: ["$a, {no|no wait|sorry|no sorry|wait|oops|i mean|actually|no actually|scratch that,|make that} $r",
  "$a {no|no wait|sorry|no sorry|oops|i mean} $r", "$a. {sorry,|wait,|no,|} i meant $r",
  "{was going to say|i was thinking|i thought} $a but {actually|} $r", "$a... {actually|on second thought|no} $r"]
meant: ["no{,|} i {meant|mean} $r", "{sorry|no|wrong one}, i meant $r", "not that one, $r", "no not <this>, {i want|i meant|} $r"]
exclusion: ["not $a", "{anything|anyone|any|whichever} {but|except} $a", "{just|definitely|} not $a", "i don't want $a",
  "{it's|it is} not $a"]
exclusion_of_two: ["not $a or $b", "neither $a nor $b", "{anything|any} {but|except} $a {or|and} $b"]
relative: ["the one {right|just|||} $w $a"]
bound: ["the <one> {that's|that is|} $x", "{whichever is|something|anything} $x", "the $x <one>", "$x"]
with_order: ["the $s $x <one>", "the $s <one> {with|that has} $x", "the $s of the $x ones", "of the $x ones{,|} the $s"]
on_page: ["the $n <one> {on|from} $p", "$p, the $n <one>", "{number|#} $k {on|from} $p"]
set_of_two: ["$a and $b", "$a and $b", "$a {&|+|plus|n} $b", "both $a and $b"]
set_but: ["{all|everything|all of them|every one} {but|except|apart from|other than} $a"]
set_with: ["the $x ones", "{all|both} the $x ones", "the ones {with|that have} $x", "{everything|anything} with $x"]
set_bound: ["{everything|anything|the ones|all the ones} $x"]
set_range: ["the {first|top} $k", "{numbers|options|} 1 {through|thru} $k", "1-$k"]
add: ["{add|add|i'll take|get me|put in|keep|save|@|i want|can i have|and|also|} $r{|| please| to my @| too| as well}"]
add_some: ["{add|i'll take|get me|} {two|three|2|3|a couple} of $r", "$r {x2|x 3}"]
variant: ["{add|i'll take|get me|i want} {it|that|this one} in $x", "{add|and} {one|another} in $x", "in $x please"]
refinement: ["{like that|like this one|same|something similar|that|the same thing} but {in|} $x",
  "{anything|got anything|what else do you have|show me others} in $x"]
timetable: ["{when|what time} is the {first|last} {train|bus|ferry|tram}{| in the morning| home}"]
idle: ["{we're|i'm|it's|i live} on the {first|second|third|2nd|top} floor{|, is there a @}",
  "{is|are} {the|your} @ open on the {first|second|last} {sunday|monday|day}",
  "{the|my|our} {last|first} {guy|<noun>|place} {we had|i had|i bought|we used} {was @|@ a @}{|, do they @}",
  "{can i|could we|do you} @ {2|3|4|two|three} {@|<noun>|times|people}", "{is there|can we get} a @ for {2|3|4}",
  "{my|the} {order|ref|@} is {ab|x|zq}{-|}{2|3|12|4417}", "{i have|we have|there are} {2|3|two|three} {@|<noun>|kids}{|, is that ok}",
  "{we arrive|i leave|it's due|my @ is} on the {2nd|3rd|1st}", "{who|what} is the {first|second} {band|game|teacher|room|group|table} {of|in} the @"]
steps_back: ["go back {two|2} {steps|searches}", "undo twice", "{two|2} {steps|searches} back"]
complaint: ["too {@|much|far|expensive}", "{can't|won't|not} @ {@|that|the @}", "{i|we} {hate|don't like} @", "{that's|it's} {@|awful|too @}"]
bare_place: ["$n", "$n", "$n please", "{ok|um|i'll take|go with|let's do} $n"]
prose: ["A @ @ for the @, with @ and a @ that is @ in the @.", "It @ all of the @ and is @ with @ on the @."]
subject_question: ["{is|was} the $x {@|any good|available|ok for @}{?|}", "{does|will|can} the $x {have @|come with @|need a @}{?|}",
  "{how much|how long|where|when|why} is the $x{?|}", "the $x, {is|does} it @{?|}", "what does the $x @{?|}"]
side_topic: ["{is there|do you do|what about|any|can i get} $x{?|}", "{does it|do they} {have|do} $x{?|}"]
surprise: ["$x{?!|??|!!} {what do you get for that|why so much|is that right|does that include @}", "{what do i get|what's included} for $x"]
plain_pick: ["$r", "$r", "$r", "{i'll take|i want|give me|go with|let's do|add|show me|what about|i meant|@} $r", "$r {please|then|sounds good}"]
reject_the_rest: ["{keep|i like|leave} $a{,| and} {drop|lose|remove} the {rest|others}", "$a {is fine|looks good}, but the others are out"]
remark: ["<this> {is|sounds|seems} {ok|@|too @|great}", "{i|we} {like|love|don't mind|@} <this>", "{the|that|your} <one> {is|looks} @",
  "{something|anything|one} $s", "the {first|last|other|$s} <one> {was|is} @", "{no|not} {@|the @|that}", "<bare_question>", "{they|both|those} @"]
outside_name: [Canada, Ireland, Spain, Chicago, Leeds, Visa, Amex, Android, Windows, Christmas, Easter, Spanish, EU, UK, VAT, USB]
about_it_and_a_name: ["{does|will|can} <this> {work|@} {with|in|on|for} $x{?|}", "{is|was} <this> {near|from|made in|ok for} {the|} $x{?|}"]
about_the_seller: ["{do|can|will} you {ship|deliver|@|send it} {to|in|for|with|before} $x{| @}{?|}", "{can|could|do} {i|we} {pay|@} {with|by|in|from} $x{?|}",
  "do you {have|take|accept|@} {a @ in|} $x{?|}", "{what is|what's|how is|where is} your {@|} {@|policy|service|shop}{?|}"]
they_question: ["{do|will} they {have|include|allow|do|@} <topic>{?|}", "{are|were} {they|these|those} {@|any good|available|near <topic>}{?|}",
  "{how much|where|what @} are {they|these|those}{?|}"]
mention: ["{my|our} @ {had|@} $r {once|years ago|lol}", "{ha|lol|funny}, $r {reminds me of|was} {my|a} @"]
reject_but_like: ["{i like|we love|keep} $a{,| but} $r {is out|is a no|can go|is too @}", "$a {is fine|looks good} but {not|drop} $r"]
reject_trait: ["{no|not|nothing with|i hate|we can't do} $x", "$x {no way|is out|won't do|is no good}"]
yes_with: ["{yes|ok|yeah}{,|} {and|book|with|@} {a|the|} $x", "yes, {i|we} love $x"]
