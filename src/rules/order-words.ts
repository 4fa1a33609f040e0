// The words by which a sentence is told to be an order without being parsed.
const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** Verbs that open an order and hardly ever a description. */
export const PLAIN_VERBS =
  wordSet(`accept add adhere aim allow announce append apply ask assume attach
  avoid be begin bring choose cite clarify collect combine communicate compare confirm consider consult
  convert create declare define delegate delete deny deprecate derive describe disable discuss emit
  enable encrypt enforce ensure escalate exclude explain expose extend extract favor favour find finish
  follow generate get give go hide identify ignore implement include inject insert inspect install
  invoke keep leave let maintain make mention migrate minimize modify move notify omit organize prefer
  prefix prepend preserve prevent prioritize promote propose protect provide publish put rebase redact
  refactor refer refuse regenerate register reject rely remember remove rename reproduce require
  reserve resolve respect respond restore restrict reuse revert rewrite rerun re-run rotate sanitize
  say seek send skip specify squash stay stick stop submit suggest summarize take tell think throw
  treat trust try understand use validate verify wait warn wrap write`);

/** Verbs that are nouns too: "Run the tests", but "Run times are long". */
export const NOUN_VERBS =
  wordSet(`answer assert await bump call catch change check clean clear close
  commit copy cover deploy drop edit escape fail fetch fix focus handle hold initialize limit lint
  look mark match measure merge open pass pin place print pull push quote raise reach read replace
  reply reset retry return run save separate set share ship show sign sort split start store switch
  update upgrade watch work`);

/** These open the name of a thing as often as an order: "Mock server", "Test files". */
export const MOSTLY_NOUNS =
  wordSet(`access block branch build cache cap capture comment default design
  document end export flag force format gate group guard import link list load lock log mirror mock
  name order pair parse plan point post record reference release report request review route scan
  scope search stage state stub sync tag target test track`);

/** What follows the subject of a description. */
export const FINITE_VERBS =
  wordSet(`is are was were has have does can will would may might live lives
  use uses run runs contain contains include includes follow follows go goes come comes happen happens
  take takes require requires provide provides fail fails`);

/** After one of these, the word before it is a verb, whether or not it is listed. */
export const OBJECT_OPENERS = wordSet('the a an all any every each your it them its their both');

/** These stand before an object too, and are no verbs. */
export const FUNCTION_WORDS =
  wordSet(`about above across after against also although among and as at
  because before behind below between beyond both but by despite during each either else even for
  from half hence here how however if in inside instead into just like not note now of on once only or
  otherwise outside over per see since so than that then there therefore though through thus to today
  under unless unlike until via what when whenever where whereas wherever whether which while why with
  within without yet all are were can will would may might have did one`);
