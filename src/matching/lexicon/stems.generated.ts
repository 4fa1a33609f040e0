// Each word of the lexicon, with its stem where that differs. Do not edit: run
// npx vitest run test/matching/stems.test.ts --update
export const LEXICON_STEMS = `
a above:abov absolute:absolut absolutely:absolut accept acceptable:accept access according:accord
account across action activate:activ add address adhere:adher admin administrator:administr
advance:advanc advisable:advis advised:advis after afternoon against agent agreed:agre ahead aim
alert all allow allowed:allow allows:allow alone:alon already:alreadi also alter although
always:alwai am amend an analyse:analys analysis:analysi analyze:analyz and announce:announc annual
annually:annual another:anoth answer any:ani anybody:anybodi anyone:anyon anything:anyth
anytime:anytim anywhere:anywher apart app application:applic apply:appli appropriate:appropri
approve:approv approximately:approxim apr april archive:archiv are:ar as aside:asid ask asked:ask
asks:ask assign assistant:assist assume:assum at attach attempt aug august auth
authentication:authent authorize:author avoid avoided:avoid avoiding:avoid avoids:avoid await
away:awai back backend backup ban banned:ban bans:ban barred:bar barring:bar be because:becaus been
before:befor beforehand began:begin begin behalf behavior behaviour:behavior being:be belong below
best better beyond bigger block book both bother bounce:bounc bounds:bound brief british btw buck
budget build bump bun but buy:bui by bypass byte call can cancel cap capped:cap caps:cap
carefully:careful carry:carri case cases:case catch ceiling:ceil cent certain change:chang char
character:charact charge:charg cheaper check chinese:chines choose:choos circumstances:circumst
circumvent:circumv citation:citat cite claim clarified:clarifi clarity:clariti claude:claud clean
clear clearly:clear click client close code colder come comment commit common compare:compar
comply:compli compulsory:compulsori concise:concis conduct config configuration:configur confirm
confirmed:confirm conform connect consent consider:consid consistency:consist constraint consult
contact contain continue:continu convenient:conveni convention:convent convert copy:copi could cover
create:creat critical:critic csv customer:custom cut daily:daili data database:databas day:dai db
deactivate:deactiv dec december:decemb decided:decid declare:declar decline:declin default
define:defin delay:delai delete:delet demanded:demand deny:deni dep dependency:depend deploy:deploi
deployment:deploy describe:describ description:descript destroy:destroi dev development:develop did
different:differ dir directed:direct directory:directori disable:disabl disallowed:disallow
disclose:disclos discouraged:discourag discretion:discret discuss display:displai divulge:divulg do
doc docs:doc document documentation:document does:doe doing:do dollar don'ts:don't donts:dont
double:doubl down download draft drop during:dure e each edit effort elapsed:elaps else:els email
emphasised:emphas emphasized:emphas employee:employe enable:enabl encouraged:encourag encrypt end
enforce:enforc english ensure:ensur entire:entir env environment:environ erase:eras error
escalate:escal escape:escap especially:especi essential:essenti established:establish eur euro even
evening:even event eventually:eventu ever every:everi everything:everyth example:exampl exceed:exce
exceeding:exceed exceeds:exce except excepting:except exception:except exceptions:except excess
excluding:exclud exclusively:exclus execute:execut expected:expect expects:expect expire:expir
explain explained:explain explicit explicitly:explicit export expose:expos external:extern fail
failure:failur far faster favor favour:favor feasible:feasibl feb february:februari feel fetch fewer
file fill final fine finish firm first fix flag floor folder follow following:follow for
forbade:forbad forbid forbidden forbids:forbid force:forc forget format forward free french fresh
fri friday:fridai from frontend frowned:frown full fyi g gate gb gbp general:gener generally:gener
generate:gener german get gets:get gigabyte:gigabyt give go going:go good got grant greater green
guard guess guidance:guidanc guideline:guidelin h had halt hand handle:handl hard hardcode:hardcod
has:ha hash have he heavier her here hey:hei hide higher highest him his:hi hold hotter hour
hourly:hourli however:howev hr hrs:hr html i id idea ideally:ideal identifier:identifi if
ignore:ignor immediately:immedi implement import important:import in include:includ including:includ
indent indicated:indic inform information:inform initially:initi insert inside:insid insisted:insist
insists:insist install:instal instance:instanc instantly:instant instead instructed:instruct
instruction:instruct instructions:instruct instructs:instruct internal:intern into
introduce:introduc invent invoke:invok is issue:issu it it's:it italian item its:it jan
january:januari japanese:japanes java javascript js json judgement judgment july:juli june just k kb
keep key:kei kick kill kilobyte:kilobyt kind know kotlin kubernetes:kubernet label laid:lai larger
largest last later launch leak least leave:leav left less let let's:let light lighter limit
limited:limit limits:limit line link lint list live load local lock log long longer longest look
lower lowest made:make mail maintain make manage:manag manager:manager_ mandated:mandat
mandatory:mandatori manually:manual mar march mark markdown match matter max maximum may:mai
maybe:mayb mb me mean meant megabyte:megabyt mention mentioned:mention merge:merg message:messag
might migrate:migrat millisecond min minimise:minim minimize:minim minimum mins:min minute:minut
mock modification:modif modify:modifi mon monday:mondai month monthly:month more morning:morn most
mostly:mostli move ms msg much must my name narrower:narrow necessarily:necessari
necessary:necessari need needed:need needs:need neither never new newer next nice night
nightly:night no nobody:nobodi none nor normally:normal not note noted:note nothing:noth
notification:notif notify:notifi nov november:novemb now nowhere:nowher npm obligatory:obligatori
obtain occasionally:occasion oct october:octob of off offer often oh ok okay:okai old older on
once:onc one:on one's:on ones:on only:onli onto open opened:open operation:oper opposed:oppos
optional:option optionally:option or order other otherwise:otherw ought our out outside:outsid over
overwrite:overwrit page paragraph part pass passed:pass past paste:past patch pattern pause:paus
pay:pai payment pdf per percent perform perhaps:perhap permissible:permiss permission:permiss permit
permitted:permit permitting:permit persist personal:person php phrase pick pii pin pip place
please:pleas pls:pl plus:plu plz pnpm poetry:poetri point pointed:point policy:polici
portuguese:portugues possible:possibl post pound pr practical:practic practice:practic
precede:preced preceded:preced precedes:preced prefer preferably:prefer preferred:prefer
prefers:prefer prefix prerequisite:prerequisit preserve:preserv prevent previous:previou print prior
private:privat probably:probabl proceed:proce process prod production:product prohibited:prohibit
prohibition:prohibit prohibitions:prohibit prohibits:prohibit promise:promis promised:promis
provide:provid provided:provid public publish pull purge:purg push put python quarter
quarterly:quarter quote:quot raise:rais rarely:rare rather read readability:readabl really:realli
reason reasons:reason rebase:rebas reboot receive:receiv recommend recommended:recommend
recommends:recommend record redact refactor refer refrain refund refuse:refus regardless
reiterated:reiter reject release:releas remain remains:remain remember:rememb reminded:remind
remote:remot remove:remov rename:renam repair replace:replac reply:repli repo report
repository:repositori request requested:request require:requir required:requir requirement:requir
requires:requir reserved:reserv reset resolve:resolv respond response:respons restart
restricted:restrict restriction:restrict retain retention:retent retry:retri return reveal revert
review rewrite:rewrit rid right roll rollback rollout rotate:rotat roughly:rough round route:rout
ruby:rubi rule ruled:rule run rust s safety:safeti said sandbox sanitize:sanit saturday:saturdai
save say:sai says:sai scan schedule:schedul search sec second secs:sec security:secur see seek
seldom select sell send sense:sens sentence:sentenc sep sept september:septemb set shall share she
ship short shorter shortest should show sign simply:simpli since:sinc single:singl skip slower
smaller smallest so sole solely:sole somebody:somebodi someone:someon something:someth
sometimes:sometim soon sort space spanish speak spec specific:specif specification:specif
specified:specifi spend split squash stage staging:stage standing:stand start state stated:state
statement stay:stai stays:stai steer step stick still stipulated:stipul stop storage:storag store
straight strategy:strategi stressed:stress strict strictly:strict strip strive stuff style submit
such suggest suggested:suggest suggestion:suggest suggests:suggest summarize:summar summary:summari
sunday:sundai supply:suppli supposed:suppos sure swift switch sync tab table:tabl tag take taller
tamper task tb tell tells:tell temporarily:temporari tend terabyte:terabyt term test than
thanks:thank that that's:that the their them then theory:theori there there's:there
thereabouts:thereabout these they:thei thing this:thi those though through throughout throw thu
thumb thursday:thursdai till time times:time to token told:tell top tops:top touch toward
towards:toward track trade transfer translate:translat transmit treat tries:tri trust try ts tue
tuesday:tuesdai turn type typed:type typescript typically:typic uk unacceptable:unaccept under undo
unless unnecessary:unnecessari until up update:updat upgrade:upgrad upload upon upper us usage:usag
usd use:us used:us user user's:user using:us usually:usual utilize:util uv validate:valid var
variable:variabl vendor verification:verif verify:verifi very:veri via wait want wants:want warmer
warn warned:warn warns:warn was:wa way:wai we wed wednesday:wednesdai week weekday:weekdai weekend
weekly:weekli welcome:welcom well were what whatsoever:whatsoev when whenever:whenev where
whereas:wherea wherever:wherev which while who whole whom whose wider will wipe wish with within
without word work would wrap write wrote:write xml yaml yarn yeah year yearly:yearli yes:ye you your
`;
