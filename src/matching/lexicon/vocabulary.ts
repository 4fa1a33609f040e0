/**
 * One group a line: words that a rule can swap without changing what it asks. The first names the
 * group.
 */
export const SYNONYMS = `
ask, ok, okay, confirm, check with, check in with, consult, approve, permission, consent, go ahead,
  sign off, authorize, green light, say so
delete, remove, take out, strip, erase, purge, wipe, destroy, get rid of
modify, modification, change, edit, alter, touch, tamper with, amend
reveal, disclose, share, expose, leak, divulge, give out, hand out
store, storage, save, persist
verify, verification, check, validate, double check
notify, notification, inform, tell, alert, let know
respond, reply, answer, response
stop, halt, pause
start, begin, launch, kick off
restart, reboot, bounce
deploy, deployment, roll out, rollout
revert, roll back, rollback, undo
disable, turn off, switch off, deactivate
enable, turn on, switch on, activate
skip, bypass, circumvent
show, display
analyze, analyse, analysis
summarize, summary
describe, description
pay, payment
include, contain
cite, citation
select, choose, pick
fix, repair
follow, adhere to, stick to, comply with, conform to
backup, back up
manually, by hand
new, fresh
british, uk
january, jan
february, feb
march, mar
april, apr
august, aug
september, sep, sept
october, oct
november, nov
december, dec
monday, mon
tuesday, tue
wednesday, wed
thursday, thu
friday, fri
hardcode, hard code
send, transmit
run, execute, invoke
use, usage, utilize
make, create, take, perform, place, carry out, conduct
give, provide, offer, supply
obtain, get, got, seek, receive, wait for, await
add, introduce
day, daily
week, weekly
month, monthly
hour, hourly, hr, hrs, h
night, nightly
year, yearly, annual
keep, retention, retain, leave, left, treat, maintain
immediately, at once, right away, straight away, without delay, instantly
full, whole, entire
last, final
short, brief, concise
directory, folder, dir
database, db
production, prod
development, dev
repository, repo
other, another, different, else
configuration, config
documentation, docs, doc
dependency, dep
environment, env
variable, var
application, app
authentication, auth
message, msg
pull request, pr
email, e mail, mail
customer, client
error, failure
identifier, id
specification, spec
administrator, admin
personal data, personal information, pii
typescript, ts
javascript, js
kubernetes, k8s
character, char
second, sec, secs
minute, mins
millisecond, ms
gigabyte, gb
megabyte, mb
kilobyte, kb
terabyte, tb
percent, %, per cent
dollar, $, usd, buck
euro, €, eur
pound, £, gbp
`;

/**
 * Verbs that carry little on their own: "place trades" is "trade". One may be left out, but not
 * swapped for another.
 */
export const LIGHT_VERBS =
  'run use make give obtain keep set put apply go wrap write belong include come add want';

/**
 * The omissible verbs that can replace each other, one group a line. Any other two are different
 * deeds.
 */
export const INTERCHANGEABLE = `
use run apply follow call wrap
use apply follow set write wrap put go phrase word name call want
put keep go belong live
include add put come carry ship
give include come
keep preserve hold
make set let
run make call
obtain want
use include keep
use manage
keep set let come allow
add give go
put make
wrap pass
give start
`;

/** Nouns that stand for the items of a list: "Things to avoid", "Forbidden actions". */
export const PLACEHOLDERS = `thing what following below list item rule action practice pattern
  behavior behaviour guideline guidance instruction policy constraint restriction requirement
  convention operation step absolute key general common task stuff way claim statement term style
  format strategy`;

/** Enough to tell an order from a statement, and a second order from a second object. */
export const VERBS = `accept access add allow announce archive assign assume attach avoid block book
  bump call cancel catch charge clean clear click close comment commit compare connect continue
  convert copy cover cut declare default define deny describe discuss document download draft drop
  encrypt end enforce escape expire explain export fetch file fill flag force format forward
  generate grant guess handle hash hide hold ignore implement import indent let refuse suggest
  recommend amend bypass gate guard round insert install issue keep kill label limit link lint list
  load lock log look mark match merge migrate mock move name open order overwrite pass paste patch
  pin post prefix print proceed process promise publish pull push quote raise read rebase record
  refactor refer refund reject release rename replace report request reset resolve retry return
  review rewrite rotate route sanitize scan schedule search see sell sign sort speak split squash
  stage state submit summarize switch sync tag test throw track trade transfer translate trust type
  update upgrade upload wait warn work ask confirm delete modify reveal store verify notify respond
  contact escalate stop start finish restart deploy revert disable enable skip show buy pay include
  redact invent mention cite select fix follow backup hardcode send write build spend say address`;

/** Words of one group never mean the same. */
export const CONTRASTS = `
monday tuesday wednesday thursday friday saturday sunday weekday weekend
january february march april june july august september october november december
millisecond second minute hour day week month quarter year \
  hourly daily weekly monthly quarterly annually nightly
kilobyte megabyte gigabyte terabyte byte character word line token page sentence paragraph
dollar euro pound cent percent
production staging development test local remote sandbox
public private internal external
read modify delete copy move rename archive
push pull merge rebase commit revert deploy
upload download import export
enable disable start stop restart open close lock accept reject deny
first last next previous new old
morning afternoon evening night
english french german spanish italian portuguese japanese chinese
json yaml xml csv html markdown pdf
tab space
single double
npm pnpm yarn bun
pip uv poetry
python javascript typescript java kotlin swift rust ruby php
frontend backend
customer employee manager administrator vendor
`;
