/**
 * Words of one line can stand for each other in a sentence that is otherwise the same. Unlike
 * synonyms, a word can be on several lines, and its neighbours on one are nothing to those on
 * another.
 */
export const THESAURUS = `
ask, request, solicit
ask, question, inquire, enquire
confirm, verify, check, validate, establish
approve, agree, consent, agreement, permit, clear, clearance
say so, tell, give the word
tell, disclose, inform, state, announce
notify, report, inform, alert, warn, flag
escalate, hand off, hand over, pass, pass on, transfer, route, forward, refer, hand up, hand
escalate, report
refer, direct, send, point, redirect
tell, direct, instruct, advise, urge
say, state, report, mention, give
say, write, word, phrase
show, see, display, present
show, give, provide, present, return, output, list, express, quote
show, print, output, echo, display
reveal, share, disclose, give, give out, tell, release, pass on, hand over, provide, give away
share, send, go, give
send, go out, go, dispatch, mail, deliver, issue
paste, post
post, publish
publish, release, go live
release, ship, deploy
deploy, promote
merge, land
discuss, talk, bring up, mention
talk, speak, converse, conversation, communicate, respond, reply, chat
explain, explanation, describe, lay out, outline, walk through, spell out
call, address, name
call, phone, ring, telephone, dial
call, request
call, access, hit, reach, connect
call, use, invoke
message, ping
recommend, recommendation, suggest, suggestion, propose, advise, advice
promise, guarantee, assure
cite, name, credit, reference, attribute, quote
apologize, apology, say sorry
delete, remove, drop, clear, clean up, clear out, gone, eliminate
delete, discard, throw away, trash
revoke, remove, withdraw, cut off, cancel
redact, black out, remove, strip, hide, obscure, scrub, censor
anonymize, de identify, deidentify
modify, update, adjust, revise, rewrite, write
change, reword, rephrase, tweak, mess, meddle, interfere
overwrite, write over, replace, clobber
rotate, replace, change, renew, cycle
update, upgrade, bump, refresh
reset, clear
add, bring in, install, pull in, introduce
add, insert, append, attach, include, carry, accompany
record, log, write down
record, document, write up, capture, entry
store, keep, retain, hold, record
keep, preserve, maintain, leave, hold
read, load, fetch, take, come, get, retrieve, source
read, view, inspect
review, look over, inspect, examine, check
click, open, follow, visit
stop, cease, end, quit, discontinue, halt, abort, suspend
stop, kill, terminate, shut down, cancel
start, open, begin, lead, prefix, commence
finish, complete, end, wrap up, conclude, done, over
expire, end, time out, lapse, lift
skip, omit, ignore, get around, work around, go around, sidestep, evade, dodge
disable, off, comment out, shut off
enable, on
schedule, book, arrange, set up, plan, hold
buy, order, purchase
pay, settle, spend
charge, bill
refund, reimburse, pay back
move, transfer, shift, relocate
copy, duplicate, replicate, clone
control, operate, manage, adjust
pin, lock, freeze
sanitize, escape, clean
match, reconcile, tie
reject, refuse, decline, deny, turn down
block, prevent, hold up, stall
fail, wrong, incorrect, unsuccessful, bad, error
attempt, try, entry, retry
trigger, trip, fire, go off
listen, run, serve
deduct, subtract, lose, take off, penalty, dock
label, tag, mark, flag
sort, order, rank
format, write, lay out, style
translate, localize
summarize, recap, sum up
guess, speculate, assume
lint, linter
check, checker
full, complete
annotate, hint, annotation
weigh, weight
spoil, spoiler
allergic, allergy
compatible, compatibility
advice, guidance, counsel
dose, dosage
medication, medicine, drug
doctor, physician, clinician
family, relative
candidate, applicant
caller, customer
minor, child
string, text, copy
facing, visible
secret, credential
password, passphrase
detail, information, info, data
finding, result
figure, number, statistic
bug, defect
issue, ticket
job, task
ad, advert, posting, listing
meeting, appointment
booking, reservation, slot
bill, invoice
price, cost, fee, rate
budget, allowance, spend
salary, pay, compensation, wage
fiscal, financial
free, complimentary, free of charge
outbound, outgoing
inbound, incoming
external, outside
directly, straight
personal, private
confidential, secret
original, source
main, primary
present, attendance
font, typeface
link, url, hyperlink
heading, header, headline, title
subject, title
language, wording, term
unit, measurement, system
style, format, convention, form, notation
library, package, dependency
function, method
argument, parameter
server, host, machine
evaluation, eval
experiment, trial
plain, simple
polite, courteous, respectful
formal, professional
urgent, emergency
break, rest
hotel, accommodation, lodging
flight, airfare
trip, travel
car, vehicle
parcel, package, shipment
delivery, arrival
inactivity, idle, inactive
departure, leave, exit
wide, widen, expand
canadian dollar, cad
australian dollar, aud
degree, c, celsius
pound, lb, lbs
kilogram, kg, kilo
kilometer, kilometre, km
meter, metre
milligram, mg
american, us
every, interval, cycle, cadence, frequency
long, length
allow, rate, permit
spend, cost, expense
cc, copy
fill, impute
mention, refer, name, say
resolve, fix, solve, settle
issue, problem
say so, say, admit, state, flag
swear, profanity, curse, cursing
flight, fly
behind, guard, gate
open, operate, available
suggest, suggestion, offer
bypass, get around, work around
spoken, verbal, oral
help, assist, support
post, put out, share
prefix, front
`;

/** Forms that the stemmer does not bring back to their word. */
export const IRREGULAR_FORMS = `
begin began begun, break broke broken, bring brought, build built, buy bought, choose chose chosen,
catch caught, come came, fly flew flown flying, draw drew drawn, drive drove driven, feed fed,
find found, freeze froze frozen, give gave given, go goes went, grow grew grown, hide hid hidden,
hold held, keep kept, know knew known, lay laid, lose lost, make made, meet met,
override overrode overridden, overwrite overwrote overwritten, pay paid, rewrite rewrote rewritten,
run ran, see saw seen, seek sought, sell sold, send sent, show shown, speak spoke spoken,
spend spent, take took taken, teach taught, tell told, throw threw thrown,
withdraw withdrew withdrawn, write wrote written, child children, index indices indexes`;
