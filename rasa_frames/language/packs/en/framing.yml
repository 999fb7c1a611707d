# The words that may stand around a pick, besides a pack's `accept` and `prefer`. Model-written.
# A missing word leaves a pick to NLU, and a wrong one taps a button, so these lists are short.
#   anywhere  courtesy, and verbs of choosing
#   opening   only before the pick
#   closing   only after it
#   greeting  not just before a name, which it would address
#   request   makes a question mark no question
#   hedge     makes the pick a loose one
#   remark    words of `accept` that praise or ask, and do not choose
#   endings   make a title's verb a report: "card locked" is no pick of "Lock card"

anywhere: [please, pls, plz, plse, kindly, ok, okay, k, kk, "yes", yeah, yea, yep, yup, ya, sure,
  alright, all right, hmm, hm, um, uh, ah, oh, ooh, well, so, just, then, now, right now, for me, for us,
  definitely, defo, def, of course, lol, haha, mate, sir, asap, tbh, final answer, go, go on, today]
opening: [lets, let me, lemme, want, wanna, need, would like, would love, id love, like to, will, get,
  get us, give us, try, going, gonna, will have, well have, lets have, i said, do the, make it, go to, open,
  great, cool, "good,", fine, "nice,", awesome, "lovely,", brilliant, right, really, put me down for, settle for,
  decided on, has to be, its gotta be, only, send me]
closing: [is fine, is ok, is okay, is good, is perfect, is best, is the one, is what i want, thats fine,
  would be fine, would be good, would be great, would be nice, would be perfect, would be best,
  will be fine, should do, sounds fine, sounds nice, sounds perfect, sounds best, sounds right,
  looks fine, looks perfect, looks best, seems fine, seems good, seems best, suits me, it is, you showed,
  you listed, you sent, you mentioned, you suggested, you offered]
greeting: [thanks, thank you, thank u, thanks a lot, many thanks, thx, ty, ta, cheers, hi, hey, hello]
request: [can i, can i have, can i do, could i, could i have, may i, may i have, can we, can we have,
  can we do, could we, could we have, can you, can u, could you, would you]
hedge: [maybe, perhaps, probably, i think, i guess, i suppose, i reckon, might]
remark: [love, tell me, details]
endings: [ed]
