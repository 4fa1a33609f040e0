// Each word of the lexicon, with its stem where that differs. Do not edit: run
// npx vitest run test/matching/stems.test.ts --update
export const LEXICON_STEMS = `
a abort about above:abov absolute:absolut absolutely:absolut accept acceptable:accept access
accommodation:accommod accompany:accompani according:accord account across action activate:activ
ad:add add address adhere:adher adjust admin administrator:administr admit advance:advanc advert
advice:advic advisable:advis advise:advis advised:advis after afternoon again against agent
agree:agre agreed:agre agreement ahead aim airfare:airfar alert all allergic:allerg allergy:allergi
allow allowance:allow allowed:allow allows:allow alone:alon along already:alreadi also alter
although altogether:altogeth always:alwai am amend american an analyse:analys analysis:analysi
analyze:analyz and annotate:annot annotation:annot announce:announc annual annually:annual
anonymize:anonym another:anoth answer any:ani anybody:anybodi anyone:anyon anything:anyth
anytime:anytim anywhere:anywher apart apologize:apolog apology:apolog app appear append
applicant:applic application:applic apply:appli appointment:appoint appropriate:appropri
approve:approv approximately:approxim apr april archive:archiv are:ar argument around arrange:arrang
arrival:arriv as aside:asid ask asked:ask asks:ask assign assist assistant:assist assume:assum
assure:assur at attach attempt attendance:attend attorney:attornei attribute:attribut aud aug august
australian auth authentication:authent authorize:author available:avail avoid avoided:avoid
avoiding:avoid avoids:avoid await away:awai back backend backup bad ban banned:ban bans:ban
barred:bar barring:bar be because:becaus been before:befor beforehand began:begin begin behalf
behavior behaviour:behavior behind being:be belong below best better beyond big bigger bill birth
black block book booking:book both bother bounce:bounc bounds:bound break brief bring british btw
buck budget bug build bump bun business:busi but buy:bui by bypass byte c cad cadence:cadenc call
caller can canadian cancel candidate:candid cap capped:cap caps:cap capture:captur car
carefully:careful carry:carri case cases:case catch cc cease:ceas ceiling:ceil celsius:celsiu censor
cent certain change:chang char character:charact charge:charg chat cheap cheaper check checker child
chinese:chines choose:choos circumstances:circumst circumvent:circumv citation:citat cite claim
clarified:clarifi clarity:clariti claude:claud clean clear clearance:clearanc clearly:clear click
client clinician clobber clone close code colder come commence:commenc comment commit common
communicate:commun compare:compar compatibility:compat compatible:compat compensation:compens
complete:complet complimentary:complimentari comply:compli compulsory:compulsori concise:concis
conclude:conclud concurrency:concurr concurrent:concurr conduct confidential:confidenti config
configuration:configur confirm confirmed:confirm conform connect consent consider:consid
consistency:consist constraint consult contact contain continue:continu control convenient:conveni
convention:convent conversation:convers converse:convers convert copy:copi cost could counsel
courteous:courteou cover create:creat credential:credenti credit critical:critic csv curse:curs
cursing:curs customer:custom cut cycle:cycl daily:daili data database:databas date day:dai db de
deactivate:deactiv deadline:deadlin dec december:decemb decided:decid declare:declar decline:declin
deduct default defect define:defin definition:definit degree:degre deidentify:deidentifi delay:delai
delete:delet deliver:deliv delivery:deliveri demanded:demand deny:deni dep departure:departur
dependency:depend deploy:deploi deployment:deploy describe:describ description:descript
destroy:destroi detail dev development:develop dial did different:differ dir direct directed:direct
directly:direct directory:directori disable:disabl disallowed:disallow discard disclose:disclos
discontinue:discontinu discouraged:discourag discretion:discret discuss dispatch display:displai
dispose:dispos divulge:divulg do dob doc dock docs:doc doctor document documentation:document
dodge:dodg does:doe doing:do dollar don'ts:don't done donts:dont dosage:dosag dose double:doubl down
download draft drop drug due duplicate:duplic during:dure e each echo edit effort either
elapsed:elaps eliminate:elimin else:els email emergency:emerg emphasised:emphas emphasized:emphas
employee:employe enable:enabl encouraged:encourag encrypt end enforce:enforc english enquire:enquir
ensure:ensur entire:entir entry:entri env environment:environ erase:eras error escalate:escal
escape:escap especially:especi essential:essenti establish established:establish eur euro evade:evad
eval evaluation:evalu even evening:even event eventually:eventu ever every:everi everything:everyth
examine:examin example:exampl exceed:exce exceeding:exceed exceeds:exce except excepting:except
exception:except exceptions:except excess excluding:exclud exclusively:exclus execute:execut exit
expand expected:expect expects:expect expense:expens experiment:experi expiration:expir expire:expir
expiry:expiri explain explained:explain explanation:explan explicit explicitly:explicit export
expose:expos express external:extern fa fabricate:fabric facing:face factor fail failure:failur
family:famili far faster favor favour:favor feasible:feasibl feb february:februari fee feel fetch
fewer figure:figur file fill final financial:financi finding:find fine finish fire firm first fiscal
fix flag flight floor fly folder follow following:follow font for forbade:forbad forbid forbidden
forbids:forbid force:forc forget form formal format forward free freeze:freez french
frequency:frequenc fresh fri friday:fridai from front frontend frowned:frown full function
funds:fund future:futur fyi g gate gb gbp general:gener generally:gener generate:gener german get
gets:get gigabyte:gigabyt give go going:go gone good got grant greater green guarantee:guarante
guard guess guidance:guidanc guideline:guidelin h had halt hand handle:handl handoff happen hard
hardcode:hardcod has:ha hash have he header heading:head headline:headlin heavier help her here
hey:hei hide higher highest him hint his:hi hit hold host hotel hotter hour hourly:hourli
however:howev hr hrs:hr html human hyperlink i id idea ideally:ideal identifier:identifi
identify:identifi idle:idl if ignore:ignor image:imag immediately:immedi implement import
important:import impute:imput in inactive:inact inactivity:inact inbound include:includ
including:includ incoming:incom incorrect indent indicated:indic inexpensive:inexpens info inform
information:inform initially:initi inquire:inquir insert inside:insid insisted:insist insists:insist
inspect install:instal instance:instanc instantly:instant instead instruct instructed:instruct
instruction:instruct instructions:instruct instructs:instruct interface:interfac interfere:interfer
internal:intern interval:interv into intro introduce:introduc introduction:introduct invent
invoice:invoic invoke:invok is issue:issu it it's:it italian item its:it itself jan january:januari
japanese:japanes java javascript job js json judgement judgment july:juli june just k kb keep
key:kei kg kick kid kill kilo kilobyte:kilobyt kilogram kilometer:kilomet kilometre:kilometr kind km
know kotlin kubernetes:kubernet label laid:lai land language:languag lapse:laps large:larg larger
largest last later launch lawyer lay:lai lb lbs:lb lead leak least leave:leav left length less let
let's:let library:librari lift light lighter limit limited:limit limits:limit line link lint linter
list listen listing:list live load local localize:local lock lockout lodging:lodg log long longer
longest look lose lower lowest machine:machin made:make mail main maintain make manage:manag
manager:manager_ mandated:mandat mandatory:mandatori manually:manual mar march mark markdown mask
match matter max maximum may:mai maybe:mayb mb me mean meant measurement:measur meddle:meddl
medication:medic medicine:medicin meeting:meet megabyte:megabyt mention mentioned:mention merge:merg
mess message:messag meter method metre:metr mg might migrate:migrat milligram millisecond min
minimise:minim minimize:minim minimum minor mins:min minute:minut mock modification:modif
modify:modifi mon monday:mondai monetary:monetari money:monei month monthly:month more morning:morn
most mostly:mostli move ms msg much must mute my name narrower:narrow necessarily:necessari
necessary:necessari need needed:need needs:need neither never new newer next nice night
nightly:night no nobody:nobodi none nor normally:normal not notation:notat note noted:note
nothing:noth notification:notif notify:notifi nov november:novemb now nowhere:nowher npm number
obligatory:obligatori obscure:obscur obtain occasionally:occasion occur oct october:octob of off
offer offsite:offsit often oh ok okay:okai old older omit on once:onc one:on one's:on ones:on
ongoing:ongo only:onli onto open opened:open operate:oper operation:oper opposed:oppos opt
optional:option optionally:option or oral order original:origin other otherwise:otherw ought our out
outbound outgoing:outgo outline:outlin output outside:outsid over overwrite:overwrit own
package:packag page paragraph parallel parameter:paramet parcel part party:parti pass passed:pass
passphrase:passphras password past paste:past patch pattern pause:paus pay:pai payment pdf
penalty:penalti people:peopl per percent perform perhaps:perhap permissible:permiss
permission:permiss permit permitted:permit permitting:permit persist person personal:person phone
photo php phrase physician pick picture:pictur pii pin ping pip place plain plan please:pleas pls:pl
plus:plu plz pnpm po poetry:poetri point pointed:point policy:polici polite:polit
portuguese:portugues possible:possibl post posting:post pound pr practical:practic practice:practic
precede:preced preceded:preced precedes:preced prefer preferably:prefer preferred:prefer
prefers:prefer prefix prerequisite:prerequisit present preserve:preserv prevent previous:previou
price primary:primari print prior private:privat probably:probabl problem proceed:proce process prod
production:product profanity:profan professional:profession prohibited:prohibit prohibition:prohibit
prohibitions:prohibit prohibits:prohibit project promise:promis promised:promis promote:promot
propose:propos provide:provid provided:provid public publish pull purchase:purchas purge:purg push
put python quarter quarterly:quarter question quit quiz quizzes:quizz quotation:quotat quote:quot
raise:rais rank rarely:rare rate rather reach read readability:readabl really:realli reason
reasons:reason rebase:rebas reboot recap receive:receiv recommend recommendation:recommend
recommended:recommend recommends:recommend reconcile:reconcil record redact redirect refactor refer
reference:refer refrain refresh refund refuse:refus regarding:regard regardless reimburse:reimburs
reiterated:reiter reject relative:rel release:releas relocate:reloc remain remains:remain
remember:rememb reminded:remind remote:remot remove:remov rename:renam renew repair rephrase:rephras
replace:replac replicate:replic reply:repli repo report repository:repositori req request
requested:request require:requir required:requir requirement:requir requires:requir
reservation:reserv reserve:reserv reserved:reserv reset resolve:resolv respectful:respect respond
response:respons rest restart restricted:restrict restriction:restrict result retain
retention:retent retrieve:retriev retry:retri return reveal revert review revise:revis revoke:revok
reword rewrite:rewrit rid right ring roll rollback rollout rotate:rotat roughly:rough round
route:rout ruby:rubi rule ruled:rule run rust s safety:safeti said salary:salari same sandbox
sanitize:sanit saturday:saturdai save say:sai says:sai scan schedule:schedul scrub search sec second
secret secs:sec security:secur see seek seldom select sell send sense:sens sentence:sentenc sep sept
september:septemb serve:serv server set settle:settl shall share she shift ship shipment short
shorter shortest should show shut sidestep sign signature:signatur silence:silenc simple:simpl
simply:simpli simultaneous:simultan since:sinc single:singl site skip slot slower smaller smallest
so sole solely:sole solicit solve:solv somebody:somebodi someone:someon something:someth
sometimes:sometim soon sorry:sorri sort source:sourc space spanish speak spec specific:specif
specification:specif specified:specifi speculate:specul spell spend split spoil spoiler spoken:speak
squash staff stage staging:stage stall standing:stand start state stated:state statement
statistic:statist stay:stai stays:stai steer step stick still stipulated:stipul stop storage:storag
store straight strategy:strategi stressed:stress strict strictly:strict string strip strive stuff
style subject submission:submiss submit subtract such suggest suggested:suggest suggestion:suggest
suggests:suggest sum summarize:summar summary:summari sunday:sundai supplier supply:suppli support
supposed:suppos sure suspend swear swift switch sync system tab table:tabl tag take talk taller
tamper task tb telephone:telephon tell tells:tell temp temporarily:temporari temporary:temporari
tend terabyte:terabyt term terminate:termin test text than thanks:thank that that's:that the their
them then theory:theori there there's:there thereabouts:thereabout these they:thei thing third
this:thi those though through throughout throw thu thumb thursday:thursdai ticket tie till time
timeout times:time title:titl to token told:tell top tops:top touch toward towards:toward track
trade transfer translate:translat transmit trash travel treat trial tries:tri trigger trip trust try
ts tue tuesday:tuesdai turn tweak two type typed:type typeface:typefac typescript typically:typic ui
uk unacceptable:unaccept under undo unfamiliar unit unknown unless unnecessary:unnecessari
unrecognized:unrecogn unsubscribe:unsubscrib unsuccessful:unsuccess until up update:updat
upgrade:upgrad upload upon upper urge:urg urgent url us usage:usag usd use:us used:us user
user's:user using:us usually:usual utilize:util uv validate:valid var variable:variabl
vehicle:vehicl vendor verbal verification:verif verify:verifi very:veri via view visible:visibl
visit wage wait walk want wants:want warmer warn warned:warn warns:warn was:wa way:wai we wed
wednesday:wednesdai week weekday:weekdai weekend weekly:weekli weigh weight welcome:welcom well were
what whatsoever:whatsoev when whenever:whenev where whereas:wherea wherever:wherev which while who
whole whom whose wide widen wider width will wipe wish with withdraw within without word
wording:word work working:work workplace:workplac would wrap write wrong wrote:write xml yaml yarn
yeah year yearly:yearli yes:ye yet you your
`;
