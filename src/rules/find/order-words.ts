// The words by which a sentence is told to be an order without being parsed.
import { wrappedPattern } from '../../text/wrapped-pattern.js';

const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** Verbs that open an order and hardly ever a description. */
export const PLAIN_VERBS = wordSet(`
  abort accept acknowledge adapt add adhere adjust aim allow analyse analyze annotate announce
  append apply approve ask assign assume attach avoid be begin bring choose cite clarify collect
  combine communicate compare compile configure confirm consider consolidate consult continue
  convert create cross-reference decide declare define delegate delete deny deprecate derive
  describe detect determine disable discuss double-check eliminate emit enable encrypt enforce
  ensure escalate evaluate examine exclude execute explain expose extend extract favor favour
  find finish follow gather generate get give go hide identify ignore implement include indent
  inform inject insert inspect install introduce investigate invoke isolate keep leave let locate
  maintain make mention migrate minimise minimize modify move notify obey obtain omit optimize
  organize pick prefer prefix prepare prepend preserve prevent prioritize proceed promote propose
  protect provide publish put re-run rebase recommend redact reduce refactor refer refrain refuse
  regenerate register reject rely remember remove rename reproduce require rerun reserve resolve
  respect respond restore restrict reuse revert rewrite rotate sanitize say seek select send
  simplify skip specify squash stay stick stop submit suggest summarize take tell thank think
  throw translate treat trust try understand use validate verify wait warn wrap write`);

/** Verbs that are nouns too: "Run the tests", but "Run times are long". */
export const NOUN_VERBS = wordSet(`
  answer assert await bump call catch change check clean clear close commit copy cover deploy
  drop edit escape fail fetch fix focus handle hold initialize limit lint look mark match measure
  merge offer open pass pin place present print pull push quote raise reach read replace reply
  reset retry return run save separate set share ship show sign sort split start store switch
  update upgrade watch work`);

/** These open the name of a thing as often as an order: "Mock server", "Test files". */
export const MOSTLY_NOUNS = wordSet(`
  access batch block branch build cache cap capture comment debug default design document draft end
  export flag force format gate group guard import label link list load lock log map mirror mock
  name
  order pair parse plan point post record reference release report request review route scan
  scope search stage state stub sync tag target test track`);

/** What follows the subject of a description. */
export const FINITE_VERBS = wordSet(`
  are can come comes contain contains does fail fails follow follows go goes happen happens has
  have include includes is live lives may might provide provides require requires run runs take
  takes use uses was were will would`);

/** After one of these, the word before it is a verb, whether or not it is listed. */
export const OBJECT_OPENERS = wordSet('the a an all any every each your it them its their both');

/** These stand before an object too, and are no verbs. */
export const FUNCTION_WORDS = wordSet(`
  about above across after against all also although among and are as at because before behind
  below between beyond both but by can despite did during each either else even for from half
  have hence here how however if in inside instead into just like may might not note now of on
  once one only or otherwise outside over per see since so than that then there therefore though
  through thus to today under unless unlike until via were what when whenever where whereas
  wherever whether which while why will with within without would yet`);

/** German orders: a modal, a polite or plain imperative, or an infinitive that ends a note. */
export const GERMAN_ORDER = wrappedPattern('iu')`
  \b(?:soll(?:st|en|te|test|ten)?|musst|darf(?:st)?|dürfen|verboten|verbot|untersagt|bitte|stets)\b|
  : keine?n?\s|^\p{L}+n sie\b|\b(?:ist|sind) .{0,80}\bzu \p{L}+en\W*$|
  ^(?:(?:be)?nutze|verwende|vermeide|bevorzuge|schreibe?|führe|füge|halte?|achte|beachte|prüfe|
    überprüfe|erstelle|ändere|lösche|entferne|frage?|lies|gib|nimm|lege?|lass|stelle|setze|teste|
    starte|folge|dokumentiere|aktualisiere|formatiere|committe|pushe|antworte)\s|
  ^(?!.*\b(?:wir|zu|zum|die|kann|können|werden)\b).*\s
    \p{L}{0,12}(?:wenden|nutzen|meiden|führen|fügen|halten|achten|prüfen|stellen|ändern|löschen|
    schreiben|ieren|committen|pushen|mergen|testen|setzen)(?: \([^()]*\))?[.!]?$`;

/** Japanese orders: a duty, a preference, or a verb in the plain form that ends a note. */
export const JAPANESE_ORDER = wrappedPattern()`
  必須|推奨|厳禁|不可|なければな[らり]|必要があ[るり]|[てで]は(?:いけ|な[らり])|
  (?:[をにで].{0,30}(?:[すせ]る|します|使う|行う|書く|従う|保つ|置く|付ける|つける|用いる)|
    を.{0,20}(?:使用|利用|実行|付与|適用|優先|確認|追加|更新)|[わかがさたらめれけえ]ない|こと)
  [。.]?(?:[（(][^（(]{0,200})?$`;
