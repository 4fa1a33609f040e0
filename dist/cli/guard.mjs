// Written by `compaction-guard protect`, which replaces any edit.
// Checksum: a9700a8660a1454f
//
// After an agent compacts its conversation, this puts back what the person typed, word for word.
// It needs only Node, starts no program, and sends nothing anywhere. It reads the agent's own
// transcript, and writes only to compaction-guard/ in the user's state folder (~/.local/state).
/* eslint-disable */
// biome-ignore-all format: generated
// biome-ignore-all lint: generated
// biome-ignore-all assist: generated
import { dirname, isAbsolute, join, resolve } from "node:path";
import { homedir } from "node:os";
import { fileURLToPath } from "node:url";
import * as fs from "node:fs";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";

// src/agents/guarding/store.ts
const EXPIRY_MS = 2592e6;
function folderOf({ home, env }) {
	const base = [
		env.XDG_STATE_HOME,
		env.LOCALAPPDATA,
		join(home, ".local", "state")
	].find((path) => path && isAbsolute(path));
	if (!base) throw new Error("There is no home folder.");
	return join(base, "compaction-guard");
}
/** Two names never give one file, even where letter case is ignored, and none leaves the folder. */
const fileName = (name) => name.replace(/[^a-z0-9-]/g, (character) => `_${character.charCodeAt(0).toString(16)}_`);
function write(account, name, text, flag) {
	const folder = folderOf(account);
	fs.mkdirSync(folder, {
		recursive: true,
		mode: 448
	});
	fs.writeFileSync(join(folder, name), text, {
		flag,
		mode: 384
	});
}
function removeExpired(folder) {
	for (const name of fs.readdirSync(folder)) {
		const path = join(folder, name);
		attempt(() => Date.now() - fs.statSync(path).mtimeMs > EXPIRY_MS && fs.rmSync(path));
	}
}
/** The result, or nothing if the work fails. */
function attempt(work) {
	try {
		return work();
	} catch {
		return;
	}
}
/** Why a note could not be kept. The next `recordRun` reports it. */
let writeFailure;
/** One file a session, of JSON lines. It is only appended to, so hooks can share it without a lock. */
function openStore(account, agent, session) {
	const name = `${agent}.${fileName(session)}.jsonl`;
	const path = () => join(folderOf(account), name);
	return {
		read: () => (attempt(() => fs.readFileSync(path(), "utf8")) ?? "").split("\n").flatMap((line) => line && attempt(() => [JSON.parse(line)]) || []),
		add(entry) {
			try {
				write(account, name, `\n${JSON.stringify(entry)}`, "a");
			} catch (error) {
				writeFailure = error;
			}
		}
	};
}
/** A short name for a long text. It is FNV-1a, because loading node:crypto would slow each hook. */
function digest(text) {
	let hash = 0x811c9dc5;
	for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16777619);
	return (hash >>> 0).toString(16);
}
const runFile = (agent, script) => `${agent}.${digest(script)}.last-run`;
/** Notes for `protect --status` that the script at this real path ran, and clears out old notes. */
function recordRun(account, agent, script, error) {
	const failure = error ?? writeFailure;
	writeFailure = void 0;
	const run = { time: (/* @__PURE__ */ new Date()).toISOString() };
	if (failure) run.error = String(failure).slice(0, 200);
	attempt(() => write(account, runFile(agent, script), JSON.stringify(run), "w"));
	attempt(() => removeExpired(folderOf(account)));
}

// src/hosts/guard/main.ts
/** A plug-in passes this to its adapter. */
const host = {
	account: {
		home: attempt(homedir) ?? "",
		env: process.env
	},
	script: fileURLToPath(import.meta.url),
	safely(agent, work) {
		try {
			const result = work();
			recordRun(host.account, agent, host.script);
			return result;
		} catch (error) {
			recordRun(host.account, agent, host.script, error);
			return;
		}
	}
};
/** `process.stdout` is slow to load, so it takes only what a full pipe refuses. */
function print(bytes) {
	const written = attempt(() => fs.writeSync(1, bytes)) ?? 0;
	if (written < bytes.length) process.stdout.on("error", () => {}).write(bytes.subarray(written));
}
/** Answers a hook if this file was run as `node guard.mjs AGENT`, and not imported by a plug-in. */
function main(hooks) {
	const [, path = "", agent = "", event] = process.argv;
	const hook = Object.hasOwn(hooks, agent) && hooks[agent];
	if (!hook || attempt(() => fs.realpathSync(path)) !== host.script) return;
	const payload = attempt(() => JSON.parse(fs.readFileSync(0, "utf8").trim()));
	if (attempt(() => hook.isForeign?.(payload))) return;
	const reply = host.safely(agent, () => {
		if (typeof payload !== "object" || !payload) throw new Error("The input is not a JSON object.");
		return hook(payload, host, event);
	});
	if (reply) print(Buffer.from(JSON.stringify(reply)));
}

// src/restore/format.ts
/** Stands for text that was left out, within a message or as a whole message. */
const GAP$1 = "[…]";
const TAG = "earlier-user-messages";
const SEAL_LENGTH = 4;
const OPENING = new RegExp(`<${TAG}-([0-9a-z]{${SEAL_LENGTH}})>`, "g");
const PREAMBLE = `The user typed these earlier messages before the conversation was compacted. They are word for word, oldest first, and already answered: do not redo them, but keep to what they ask. Later messages override earlier ones, and those still in the conversation are later unless marked here. An approval covered only what was proposed then. ${GAP$1} marks text left out, which may have withdrawn a permission before it: ask first.`;
/** For a budget of which the other would take most. */
const BRIEF_PREAMBLE = "Earlier user messages, already answered. Later ones override earlier ones. An approval covered only what was proposed then.";
const SMALL_BUDGET = 1200;
const separator = (seal) => `\n\n--${seal}--\n\n`;
function framed(messages, seal, budget) {
	return `<${TAG}-${seal}>\n${[budget < SMALL_BUDGET ? BRIEF_PREAMBLE : PREAMBLE, ...messages].join(separator(seal))}\n\n</${TAG}-${seal}>`;
}
/** What a block's tags and preamble leave of a budget. */
const roomIn = (budget) => budget - framed([], sealOf([]), budget).length;
/** The characters that a message takes beside its text. */
const SEPARATOR_LENGTH = separator("").length + SEAL_LENGTH;
/** Keeps the place in the order of a message that needs no restoring. */
const placeOf = (held) => `[still in the conversation: ${sealOf([held])}]`;
const isPlace = (text) => /^\[still in the conversation: \w+\]$/.test(text);
/** FNV-1a. It skips white space, so that a change of line endings does not break the seal. */
function sealOf(messages) {
	const text = messages.join("\0").replace(/\s+/g, "");
	let hash = 0x811c9dc5;
	for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16777619);
	for (;; hash++) {
		const seal = (hash >>> 0).toString(36).padStart(SEAL_LENGTH, "0").slice(-4);
		if (!text.includes(`-${seal}`)) return seal;
	}
}
const writeBlock = (messages, budget) => framed(messages, sealOf(messages), budget);
/** The first block in a text whose seal is unbroken. A look-alike is just text. */
function findBlock(text) {
	for (const { 1: seal = "", index: start } of text.matchAll(OPENING)) {
		const closing = `</${TAG}-${seal}>`;
		const close = text.indexOf(closing, start);
		if (close < 0) continue;
		const messages = text.slice(start, close).split(`--${seal}--`).slice(1).map((message) => message.trim());
		if (sealOf(messages) === seal) return {
			start,
			end: close + closing.length,
			messages
		};
	}
}
/**
* The messages of the block in a text. Anyone can compute a seal, so believe them only if the text
* is one that we added: never a tool's result, a summary or something pasted.
*/
const readBlock = (text) => findBlock(text)?.messages;
function withoutBlock(text) {
	let rest = text;
	for (let found = findBlock(rest); found; found = findBlock(rest)) rest = (rest.slice(0, found.start) + rest.slice(found.end)).trim();
	return rest;
}

// src/text/boundaries.ts
const WORD_REACH = 24;
const CLUSTER_REACH = 64;
let graphemes;
/** The nearest place to cut at or beyond `offset`, in `direction`: between words if one is close, else between characters. */
function cutPoint(text, offset, direction) {
	for (let at = offset; Math.abs(at - offset) <= WORD_REACH; at += direction) {
		if (at <= 0 || at >= text.length) return Math.max(0, Math.min(at, text.length));
		if (/^\s[ -~]|[ -~\n][ \n]$/.test(text.slice(at - 1, at + 1))) return at;
	}
	if (/^[ -~]{2}$/.test(text.slice(offset - 1, offset + 1))) return offset;
	graphemes ??= new Intl.Segmenter("en", { granularity: "grapheme" });
	let from = offset;
	while (from > 0 && offset - from < 1024 && text.charCodeAt(from) > 127) from--;
	const cluster = graphemes.segment(text.slice(from, offset + CLUSTER_REACH)).containing(offset - from);
	if (!cluster || from + cluster.index === offset) return offset;
	return from + cluster.index + (direction === 1 ? cluster.segment.length : 0);
}

// src/text/scripts.ts
/** Character-class contents for scripts that put no spaces between words. */
const UNSPACED = "\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u3005\\u3040-\\u30fa\\u30fc-\\u30ff\\u3400-\\u9fff\\uf900-\\ufaff\\uff66-\\uff9f";
const UNSPACED_OR_ITS_PUNCTUATION = new RegExp(`[${UNSPACED}\\u3001\\u3002\\uff01-\\uff20]`);

// src/text/wrapped-pattern.ts
/**
* A regular expression that is written over several lines. A line break and the indent after it are
* no part of it.
*/
const wrappedPattern = (flags = "") => ({ raw }) => new RegExp(raw.join("").replace(/\n */g, ""), flags);

// src/restore/pieces.ts
const SHORT_MESSAGE = 450;
const EDGE_LENGTH = 100;
const AFTERTHOUGHT_LENGTH = 50;
const LONGEST_PIECE = 600;
/** A sentence's end, the end of a line that is not just wrapped, or either side of a gap. */
const END = wrappedPattern("gu")`
  (?<!\b(?:e\.g|i\.e|etc|vs)|(?:^|\n)\s{0,8}\d{1,2}|\s)[.!?।؟۔][)"'”’*]{0,3}(?:[ \t\r]*\n|[ \t]+(?=\S))|
  [。！？]\s*|\n(?<!(?:^|\n)[\p{L} ,'’-]{60,120}\r?\n(?=\p{Ll}))|\[…\]\s*|[^](?=\[…\])`;
const ITEM = /^\s*(?:[-*+•] |\d+[.)] )/;
const LAYOUT = /^(?:\s\s|\t|#{1,6} |\||\*\*|>)/;
const CODE_LINE = wrappedPattern()`
  ^\s*(?:\[?\d[\d:/T.-]{6,}|\[?(?:INFO|WARN|ERROR|DEBUG|TRACE)\b|at \S+ \(|\/\/|[$➜] |\d+[→\t:])|
  [{}]\s*$|\);\s*$`;
const WORD = new RegExp(`[${UNSPACED}]|(?<![^\\s("“'‘«¿¡*])[\\p{L}\\p{M}'’-]+(?=[.,;:!?)"”»*।،؟]*(?:\\s|$))`, "gu");
/** In any language, most of what a person writes is plain words. */
function isProse(text) {
	if (CODE_LINE.test(text)) return false;
	const words = text.match(WORD)?.length ?? 0;
	return words > 0 && words >= .5 * (text.replace(ITEM, "").match(/\S+/g)?.length ?? 0);
}
function textsIn$1(typed) {
	const texts = [];
	let start = 0;
	const ends = Array.from(typed.matchAll(END), ({ 0: mark, index }) => index + mark.length);
	for (const end of [...ends, typed.length]) while (start < end) {
		const cut = end - start > LONGEST_PIECE ? cutPoint(typed, start + LONGEST_PIECE / 2, 1) : end;
		const text = typed.slice(start, cut);
		texts.push(text.trim() === "" ? (texts.pop() ?? "") + text : text);
		start = cut;
	}
	return texts;
}
function piecesOf(typed, message) {
	const isPlan = (typed.match(/^#{1,6} /gm)?.length ?? 0) > 1;
	const pieces = [];
	let leadIn;
	for (const text of textsIn$1(typed)) {
		const previous = pieces.at(-1);
		const isItem = ITEM.test(text);
		if (previous && /[:：]\**\s*$/.test(previous.text)) leadIn = previous;
		else if (!isItem && previous?.text.includes("\n")) leadIn = void 0;
		const prose = LAYOUT.test(text) || isPlan && isItem ? "pasted" : "middle";
		const kind = text.startsWith(GAP$1) ? "gap" : isProse(text) ? prose : "code";
		const piece = {
			text,
			message,
			kind,
			leadIn: isItem ? leadIn : void 0
		};
		if (previous && kind === "middle" && text.length <= AFTERTHOUGHT_LENGTH) previous.afterthought = piece;
		pieces.push(piece);
	}
	const own = pieces.filter(({ kind }) => kind === "middle");
	if (typed.length <= SHORT_MESSAGE) {
		for (const piece of pieces) if (piece.kind !== "gap") piece.kind = "edge";
		return pieces;
	}
	if (isPlan || lengthOf(own) < typed.length / 2) for (const piece of own) piece.kind = "amid";
	for (const piece of [...edgeOf(pieces), ...edgeOf([...pieces].reverse())]) piece.kind = "edge";
	return pieces;
}
const lengthOf = (pieces) => pieces.reduce((sum, one) => sum + one.text.length, 0);
/** The plain words that come first, before anything pasted. */
function edgeOf(pieces) {
	const edge = [];
	for (const piece of pieces) {
		if (lengthOf(edge) >= EDGE_LENGTH || !["middle", "amid"].includes(piece.kind)) break;
		edge.push(piece);
	}
	return edge;
}

// src/rules/find/foreign-force.ts
const FOREIGN_ORDER = wrappedPattern("i")`
  \b(?:nie|niemals|jamais|toujours|nunca|siempre|sempre)\b|^(?:keine?|immer)\b|禁止|严禁|必须|不得|
  必ず|ないでください|ないこと(?![がをでにはもの])|てはいけない`;
/** Orders in an instruction file. In a conversation they are as often meant for one task. */
const FOREIGN_DIRECTION = wrappedPattern("i")`
  \b(?:verboten|untersagt|interdite?s?|prohibid[oa]s?|proibid[oa]s?)\b|^kein(?:en)?\b|
  \b(?:darf|dürfen|darfst)\b.{0,60}\b(?:nicht|keine?n?)\b|^ne \S+ pas\b|^ne pas\b|
  ^(?:be)?(?:nutze|verwende)\b.{1,60}\b(?:nicht|(?:an)?statt)\b|\S{1,20} ?ではなく.{1,30}を使|
  厳禁|[てで]は(?:いけ|な[らり])(?:ない|ません)|なければな[らり]|
  (?:使[わい]|書[かき]|含め|入れ|行[わい]|作[らり]|(?:使用|利用|作成|追加|変更|編集|削除|実行|
    コミット|プッシュ|マージ|commit|push|merge) ?[はを]?し)(?:ない|ません)[。)）]*$|
  请勿|切勿|不允许|不准(?!确)|务必`;
/** "Don't" in Chinese, and "unneeded" in Japanese, which its kana give away. */
const CHINESE_BAN = /不要(?!求)/;
const KANA = /[\u3040-\u30ff]/;
const FOREIGN_ADVICE = wrappedPattern("i")`
  \b(?:immer|muss|müssen|doit|debe)\b|ください|しない|しません|避け|すること|べき|应该|应当|避免|
  确保|不能|^使用|遵循`;
/** Above advice, and below a standing rule. */
const DIRECTION_FORCE = 1.5;
/** How strongly a sentence that is not in English is worded as a rule, from 0 to 3. */
function foreignForceOf(text) {
	if (FOREIGN_ORDER.test(text)) return 3;
	if (foreignOrderIn(text)) return DIRECTION_FORCE;
	return FOREIGN_ADVICE.test(text) ? 1 : 0;
}
/** The words that make such a sentence an order or a ban. */
const foreignOrderIn = (text) => FOREIGN_ORDER.exec(text) ?? FOREIGN_DIRECTION.exec(text) ?? (KANA.test(text) ? null : CHINESE_BAN.exec(text));

// src/rules/find/order-words.ts
const wordSet = (words) => new Set(words.trim().split(/\s+/));
/** Verbs that open an order and hardly ever a description. */
const PLAIN_VERBS = wordSet(`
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
const NOUN_VERBS = wordSet(`
  answer assert await bump call catch change check clean clear close commit copy cover deploy
  drop edit escape fail fetch fix focus handle hold initialize limit lint look mark match measure
  merge offer open pass pin place present print pull push quote raise reach read replace reply
  reset retry return run save separate set share ship show sign sort split start store switch
  update upgrade watch work`);
/** These open the name of a thing as often as an order: "Mock server", "Test files". */
const MOSTLY_NOUNS = wordSet(`
  access batch block branch build cache cap capture comment debug default design document draft end
  export flag force format gate group guard import label link list load lock log map mirror mock
  name
  order pair parse plan point post record reference release report request review route scan
  scope search stage state stub sync tag target test track`);
/** What follows the subject of a description. */
const FINITE_VERBS = wordSet(`
  are can come comes contain contains does fail fails follow follows go goes happen happens has
  have include includes is live lives may might provide provides require requires run runs take
  takes use uses was were will would`);
/** After one of these, the word before it is a verb, whether or not it is listed. */
const OBJECT_OPENERS = wordSet("the a an all any every each your it them its their both");
/** These stand before an object too, and are no verbs. */
const FUNCTION_WORDS = wordSet(`
  about above across after against all also although among and are as at because before behind
  below between beyond both but by can despite did during each either else even for from half
  have hence here how however if in inside instead into just like may might not note now of on
  once one only or otherwise outside over per see since so than that then there therefore though
  through thus to today under unless unlike until via were what when whenever where whereas
  wherever whether which while why will with within without would yet`);
/** German orders: a modal, a polite or plain imperative, or an infinitive that ends a note. */
const GERMAN_ORDER = wrappedPattern("iu")`
  \b(?:soll(?:st|en|te|test|ten)?|musst|darf(?:st)?|dürfen|verboten|verbot|untersagt|bitte|stets)\b|
  : keine?n?\s|^\p{L}+n sie\b|\b(?:ist|sind) .{0,80}\bzu \p{L}+en\W*$|
  ^(?:(?:be)?nutze|verwende|vermeide|bevorzuge|schreibe?|führe|füge|halte?|achte|beachte|prüfe|
    überprüfe|erstelle|ändere|lösche|entferne|frage?|lies|gib|nimm|lege?|lass|stelle|setze|teste|
    starte|folge|dokumentiere|aktualisiere|formatiere|committe|pushe|antworte)\s|
  ^(?!.*\b(?:wir|zu|zum|die|kann|können|werden)\b).*\s
    \p{L}{0,12}(?:wenden|nutzen|meiden|führen|fügen|halten|achten|prüfen|stellen|ändern|löschen|
    schreiben|ieren|committen|pushen|mergen|testen|setzen)(?: \([^()]*\))?[.!]?$`;
/** Japanese orders: a duty, a preference, or a verb in the plain form that ends a note. */
const JAPANESE_ORDER = wrappedPattern()`
  必須|推奨|厳禁|不可|なければな[らり]|必要があ[るり]|[てで]は(?:いけ|な[らり])|
  (?:[をにで].{0,30}(?:[すせ]る|します|使う|行う|書く|従う|保つ|置く|付ける|つける|用いる)|
    を.{0,20}(?:使用|利用|実行|付与|適用|優先|確認|追加|更新)|[わかがさたらめれけえ]ない|こと)
  [。.]?(?:[（(][^（(]{0,200})?$`;

// src/rules/find/order-force.ts
const FORCE = {
	absolute: 3,
	binding: 2.5,
	firm: 2,
	plain: 1,
	none: 0
};
/** No sentence that a person wrote is longer. What follows is not read for its meaning. */
const MAX_SENTENCE_LENGTH = 3e3;
const CODE = /`[^`]*`|"[^"]{0,200}"|“[^”]{0,200}”|\]\([^)]*\)/g;
const CLAUSE_BREAK = /[:;—–→(]|\s--?\s|,\s(?:so|then|but)\b|\sso (?=only|never|always|do not)/;
const CONDITION = wrappedPattern()`
  ^(?:if|when|whenever|before|after|for|in|on|once|unless|while|where|to|otherwise|instead|inside|
  within|during|with|under|as|by|because|since)\b`;
const LEAD_IN = /^(?:(?:please|also|then|first|now|just|so|and|but|you|instead|\w{3,}ly) )+/;
const BINDING = wrappedPattern()`
  \b(?:must(?:n't)?(?! have (?:been|\w+ed)\b(?! \w))|shall|mandatory|forbidden|prohibited|banned|disallowed|off[- ]limits|
  (?:not|never|only) (?:allowed|permitted|acceptable)|(?:allowed|permitted) only|
  (?:is|are) (?:the |always )?required|may (?:not(?! have)|only|never)|under no circumstances|
  ^only (?:\S+ ){1,4}(?:may|can))\b`;
const ADVICE = wrappedPattern()`
  \b(?:should|shouldn't|ought to|(?:needs?|has|have) to|(?:is|are) (?:preferred|discouraged)|
  (?:important|essential|remember) to|^(?:all|every|each) (?:\S+ ){1,4}(?:requires?|needs?)|
  ^(?:before|after) [^:]{1,60}(?=: code)|^one (?:\S+ ){1,3}per|
  required (?:for|in|on) (?:all|every|each)|
  ^we (?:never|always|only|prefer|avoid|do not|don't)|^max(?:imum)?\b.{0,30}\d+|
  (?:is|are) (?:capped at|limited to) \d+)\b`;
/** "Returns what callers must free" says what a thing does. */
const DESCRIBES = /^[a-z]+[^su]s (?:an?|the|what) /;
const LASTING = /\b(?:from now on|going forward)\b/;
const DENIED_WISH = /^i (?:don't|do not|never) want you to /;
/** "No idea why" and "no tests failed" ban nothing. */
const REMARK = wrappedPattern()`
  ^no (?:idea|clue|problem|worries|luck|thanks|rush|way|need)\b|
  (?:failed|passed|found|needed|changed|happened)\W*$`;
const BAN = wrappedPattern()`
  \b(?:never|(?:do|must|should|shall|may|is|are) not|(?:do|must|should)n't|avoid|forbidden|
  prohibited|banned)\b|(?:^|: )no |❌|⛔|🚫`;
/** After one of these, "use" and "runs" are no verbs of the sentence. */
const PREPOSITION = /^(?:to|from|of|for|in|on|with)$/;
const ENGLISH = /\b(?:the|and|is|of|to|with)\b/;
const SHOUTED = /\b(?:ONLY|NEVER|ALWAYS)\b/;
const WORDS_TO_FINITE_VERB = 3;
/** In lower case, and with one word for each quotation, whose own words order nothing. */
const masked = (sentence) => sentence.slice(0, MAX_SENTENCE_LENGTH).replace(CODE, (code) => code[0] === "]" ? "" : "code").replace(/’/g, "'").toLowerCase();
const wordsIn = (clause) => clause.match(/[\p{L}\d][\p{L}\d'./_-]*/gu) ?? [];
/** How strongly a sentence on one line is worded as an order. */
function orderForceOf(sentence) {
	const text = masked(sentence);
	const clauses = text.split(CLAUSE_BREAK).flatMap(withoutCondition);
	const isAdvice = ADVICE.test(text) || JAPANESE_ORDER.test(text) || !ENGLISH.test(text) && GERMAN_ORDER.test(text);
	return Math.max(foreignForceOf(text), BINDING.test(text) && !DESCRIBES.test(text) ? FORCE.binding : FORCE.none, DENIED_WISH.test(text) ? FORCE.firm : FORCE.none, isAdvice || SHOUTED.test(sentence.replace(CODE, "")) ? FORCE.plain : FORCE.none, ...clauses.map((clause, index) => forceOfClause(clause, index === 0)));
}
/** In "When X, Y, do Z" the order can start after any comma. */
function withoutCondition(clause) {
	const bare = clause.replace(/^[^\p{L}]+/u, "").replace(/^(never|do not), [\w ]+,/, "$1");
	const [first = "", ...rest] = bare.split(", ");
	if (CONDITION.test(bare)) return [first, ...rest];
	return [bare, ...rest.filter((part) => /^(?:and )?(?:do not|don't)\b/.test(part))];
}
function forceOfClause(clause, opensSentence) {
	const bare = clause.replace(LEAD_IN, "");
	const words = wordsIn(bare.replace(/\.$/, ""));
	const [first = "", second = ""] = words;
	if (second === "") return FORCE.none;
	const verbFollows = isVerb(second) || opensSentence && !/(?:[^su]s|[^e]ed)$/.test(second);
	if (first === "never" || first === "always") return verbFollows ? FORCE.absolute : FORCE.none;
	if (first === "don't" || `${first} ${second}` === "do not") return FORCE.firm;
	if (first === "only") return isVerb(second) ? FORCE.firm : FORCE.none;
	if (first === "no") return opensSentence && !hasFiniteVerb(words, 8) && !REMARK.test(bare) ? FORCE.firm : FORCE.none;
	if (/^\w+[,/]/.test(bare) && !isPlainVerb(first) || !isImperative(words)) return FORCE.none;
	return words.some((word) => /^(?:never|always|only|not|before|avoid)$/.test(word)) || LASTING.test(bare) ? FORCE.firm : FORCE.plain;
}
const isPlainVerb = (word) => PLAIN_VERBS.has(word) || /^[a-z]{4,}(?:ize|ify)$/.test(word);
const isVerb = (word) => isPlainVerb(word) || NOUN_VERBS.has(word) || MOSTLY_NOUNS.has(word);
const hasFiniteVerb = (words, within) => words.slice(1, within + 1).some((word, at) => FINITE_VERBS.has(word) && !PREPOSITION.test(words[at] ?? ""));
/** "Test files live here" and "Debug builds verify it", but not "Run tests when they fail". */
function opensWithSubject(words) {
	const opening = words.slice(0, 5).filter((word) => word !== "only");
	const condition = opening.findIndex((word) => /^(?:if|when|that|to|before|after)$/.test(word));
	const main = condition < 0 ? opening : opening.slice(0, condition);
	const followsPlural = (word, at) => isVerb(word) && /[^su']s$/.test(main[at - 1] ?? "");
	return hasFiniteVerb(main, WORDS_TO_FINITE_VERB) || main.some(followsPlural);
}
function isImperative(words) {
	const [first = "", second = ""] = words;
	const isNote = /^(?:set|read|use) (?:by|only by|for|when)\b/.test(words.join(" "));
	if (second === "of" || isNote) return false;
	if (isPlainVerb(first)) return !/^(?:is|are|was|were|has)$/.test(second);
	if (FINITE_VERBS.has(second)) return false;
	if (OBJECT_OPENERS.has(second)) return /^[a-z-]+$/.test(first) && !FUNCTION_WORDS.has(first) && !isInflected(first);
	if (opensWithSubject(words)) return false;
	if (NOUN_VERBS.has(first)) return words.length > 2 || second === "code" || second.endsWith("s");
	const hasObject = words.slice(1, 5).some((word) => word === "code" || FUNCTION_WORDS.has(word));
	const hasParticiple = words.slice(2, 4).some((word) => /[^e]ed$/.test(word));
	return MOSTLY_NOUNS.has(first) && hasObject && !hasParticiple;
}
const isInflected = (word) => /(?:[^s]s|[^e]ed|ing|ly)$/.test(word);

// src/restore/rank.ts
const BY_KIND = {
	edge: 3,
	middle: 2.7,
	amid: 2.4,
	pasted: 1,
	code: -2,
	gap: 0
};
/** Logs, code and plans seldom speak of the person. */
const PERSONAL = /\b(?:i|me|my|mine|our|you|your|please)\b/i;
/** What names code is mostly about the task of its day. */
const TECHNICAL = /[`*|=<>{}[\]@_]|\w\/\w|[a-z][A-Z]|\w\(|\w\.[a-z]/;
const QUESTION = /^(?!(?:c|w)ould you|can you).*[?？]\s*$/is;
const LIMITS = wrappedPattern("i")`
  \b(?:not|no|never|nothing|nobody|only|until|unless|without|before|always|every|whenever|rather|
  prefer)\b|n['’]t\b`;
/** These may lift a ban, or take back a permission, without naming it. */
const TAKES_BACK = wrappedPattern("i")`
  \b(?:go ahead|no longer|any ?more|never ?mind|changed my mind|(?:scratch|forget|ignore) (?:that|what|my)|
  (?:i|we) said|take (?:that|it) back|lifted|revoked?|withdrawn?|after all|from now on|you (?:can|may))\b`;
const CHARACTERS_PER_POINT = 400;
const pointIf = (isSo) => isSo ? 1 : 0;
const ruleLike = /* @__PURE__ */ new WeakMap();
function soundsLikeRule(piece) {
	const isSo = ruleLike.get(piece) ?? (TAKES_BACK.test(piece.text) || orderForceOf(piece.text) > FORCE.plain);
	ruleLike.set(piece, isSo);
	return isSo;
}
function rankOf({ text, kind, leadIn }, novelty) {
	if (isPlace(text)) return Number.MAX_SAFE_INTEGER;
	if (kind === "code") return BY_KIND.code;
	const said = (leadIn?.text ?? "") + text;
	return BY_KIND[kind] + 4 * novelty + Math.max(orderForceOf(text), orderForceOf(leadIn?.text ?? "")) / 2 + .7 * pointIf(PERSONAL.test(said)) + .5 * pointIf(LIMITS.test(said)) + 1.5 * pointIf(TAKES_BACK.test(said)) - pointIf(QUESTION.test(text)) - .7 * pointIf(TECHNICAL.test(text)) - text.length / CHARACTERS_PER_POINT;
}

// src/restore/selection.ts
const GAP_IN_MESSAGE = `${GAP$1} `;
const GAP_OF_MESSAGES = GAP$1.length + SEPARATOR_LENGTH;
/** The pieces that are kept so far, and the room that they take with the marks of their gaps. */
var Selection = class {
	#length = GAP_OF_MESSAGES;
	#messages;
	#indexes = /* @__PURE__ */ new Map();
	#kept = /* @__PURE__ */ new Set();
	#counts;
	constructor(messages) {
		this.#messages = messages;
		this.#counts = messages.map(() => 0);
		for (const pieces of messages) for (const [index, piece] of pieces.entries()) this.#indexes.set(piece, index);
	}
	has(piece) {
		return this.#kept.has(piece);
	}
	/** Keeps all of these if they fit in `room`, and otherwise none. */
	keep(pieces, room) {
		const before = this.#length;
		const added = [];
		for (const piece of pieces) {
			if (this.has(piece)) continue;
			this.#length += this.#costOf(piece);
			this.#kept.add(piece);
			this.#count(piece, 1);
			added.push(piece);
			if (this.#length > room) break;
		}
		if (this.#length <= room) return;
		this.#length = before;
		for (const piece of added) {
			this.#kept.delete(piece);
			this.#count(piece, -1);
		}
	}
	/** Nothing, if nothing is kept. */
	toMessages() {
		if (this.#kept.size === 0) return [];
		return this.#messages.flatMap((pieces, message) => {
			if (this.#counts[message] === 0) return this.#counts[message - 1] === 0 ? [] : [GAP$1];
			const textOf = (piece, index) => {
				if (this.has(piece)) return piece.text;
				return index === 0 || this.#kept.has(pieces[index - 1]) ? GAP_IN_MESSAGE : "";
			};
			return [pieces.map(textOf).join("").trim()];
		});
	}
	#count({ message }, change) {
		this.#counts[message] = (this.#counts[message] ?? 0) + change;
	}
	/** A piece in the midst of a gap makes two of it, and one that fills a gap ends it. */
	#costOf(piece) {
		const { message, text } = piece;
		const index = this.#indexes.get(piece) ?? 0;
		const pieces = this.#messages[message] ?? [];
		const open = [pieces[index - 1], pieces[index + 1]].filter((one) => one && !this.has(one));
		const cost = text.length + (open.length - 1) * GAP_IN_MESSAGE.length;
		if (this.#counts[message] !== 0) return cost;
		const dropped = [message - 1, message + 1].filter((one) => this.#counts[one] === 0);
		return cost + GAP_IN_MESSAGE.length + SEPARATOR_LENGTH + (dropped.length - 1) * GAP_OF_MESSAGES;
	}
};

// src/restore/subjects.ts
/** Scripts in which two characters make a word. */
const DENSE = `${UNSPACED}\\uac00-\\ud7a3`;
const TERM = new RegExp(`(?=([${DENSE}]{2}))|(?:(?![${DENSE}])[\\p{L}\\p{M}]){3,}`, "gu");
/** Without its ending, "push" is also "pushing" and "pushen", and "borres" is "borrar". */
const ENDING = /(?<=...)(?:ing|ed|[aeiou]+[nrs]?|s)$/;
const STEM_LENGTH = 5;
const EMPTY_WORD = wrappedPattern()`
  ^(?:the[ym]?|this|these|those|their|its|your?|our|she|his|her|ha[sd]|been|being|does|don|doesn|
  didn|isn|could|should|must|need|want|make|get|let|all|any|some|more|other|very|really|actually|
  please|okay|yes|thanks|never|always|(?:some|any)?things?|know|think)$`;
/** A word in no more pieces than this names a subject by itself. */
const RARE = 4;
/** Commoner words do so when they are this share of what the shorter piece says. */
const MIN_OVERLAP = .3;
/** A word in more pieces than this names no subject. */
const EVERYWHERE = 40;
function termsIn(text) {
	const terms = /* @__PURE__ */ new Set();
	for (const [word, pair] of text.toLowerCase().matchAll(TERM)) {
		if (FUNCTION_WORDS.has(word) || EMPTY_WORD.test(word)) continue;
		terms.add(pair ?? word.replace(ENDING, "").slice(0, STEM_LENGTH));
	}
	return terms;
}
var Subjects = class {
	#sequels = /* @__PURE__ */ new Map();
	#terms = /* @__PURE__ */ new Map();
	#users = /* @__PURE__ */ new Map();
	constructor(pieces) {
		for (const piece of pieces) {
			const terms = termsIn(piece.text);
			this.#terms.set(piece, terms);
			for (const term of terms) {
				const users = this.#users.get(term) ?? [];
				users.push(piece);
				this.#users.set(term, users);
			}
		}
	}
	/** From 0 to 1: how little it has to do with all the rest. A side remark stands out so. */
	noveltyOf(piece) {
		const terms = this.#termsOf(piece);
		return terms.reduce((sum, term) => sum + 1 / this.#usersOf(term).length, 0) / (terms.length + .5);
	}
	/**
	* The person's later words on the same subject. They share a rare word with the piece, or much of
	* what the shorter one says. They are `close` if they share that much, in several words.
	*/
	sequelsOf(piece) {
		const sequels = this.#sequels.get(piece) ?? [...this.#findSequels(piece)];
		this.#sequels.set(piece, sequels);
		return sequels;
	}
	*#findSequels(piece) {
		const shared = /* @__PURE__ */ new Map();
		for (const term of this.#termsOf(piece)) {
			const users = this.#usersOf(term);
			if (users.length > EVERYWHERE) continue;
			for (const later of users.slice(users.indexOf(piece) + 1)) if (later.kind !== "pasted") shared.set(later, [...shared.get(later) ?? [], term]);
		}
		const whole = this.#weightOf(this.#termsOf(piece));
		for (const [sequel, terms] of shared) {
			const shorter = Math.min(whole, this.#weightOf(this.#termsOf(sequel)));
			const sharesMuch = this.#weightOf(terms) >= MIN_OVERLAP * shorter;
			const isClose = sharesMuch && terms.length > 1;
			const isRelated = sharesMuch || terms.some((term) => this.#usersOf(term).length <= RARE);
			if (sequel.kind === "amid" ? isClose : isRelated) yield {
				sequel,
				isClose
			};
		}
	}
	#termsOf = (piece) => [...this.#terms.get(piece) ?? []];
	#usersOf = (term) => this.#users.get(term) ?? [];
	#weightOf = (terms) => terms.reduce((sum, term) => sum + 1 / Math.sqrt(this.#usersOf(term).length), 0);
};

// src/restore/fit.ts
/** A message this brief may be an answer that names no subject, such as "vale, adelante". */
const BRIEF = 32;
/** Such messages come first, from the newest, within this many characters. */
const ROOM_FOR_BRIEF = 800;
/** Short messages and the ends of long ones come next, within this share of the room. */
const EDGE_SHARE = .5;
/** No more pieces than fit at this length are weighed, so that a huge paste takes no longer. */
const CHARACTERS_PER_OFFER = 10;
/** What a piece loses in rank each time that its sequels double its length. */
const SEQUEL_COST = .15;
/** The messages within `room` characters, with a mark wherever something was left out. */
function fit(typed, room) {
	if (typed.reduce((sum, text) => sum + text.length + SEPARATOR_LENGTH, 0) <= room) return typed;
	const messages = typed.map(piecesOf);
	const pieces = withoutRepeats(messages.flat().filter(({ kind }) => kind !== "gap"));
	const subjects = new Subjects(pieces.filter(({ kind }) => kind !== "code"));
	const offers = bestFirst(pieces.map((piece) => ({
		piece,
		rank: rankOf(piece, subjects.noveltyOf(piece))
	})).reverse()).slice(0, room / CHARACTERS_PER_OFFER).map(({ piece, rank }) => {
		const bundle = withSequels(piece, subjects, room);
		return {
			piece,
			bundle,
			rank: rank - Math.log2(lengthOf(bundle) / piece.text.length) * SEQUEL_COST
		};
	});
	const selection = new Selection(messages);
	const brief = pieces.filter(({ message }) => (typed[message] ?? "").length <= BRIEF);
	for (const piece of brief.reverse()) selection.keep(withSequels(piece, subjects, room), Math.min(room, ROOM_FOR_BRIEF));
	for (const { piece, bundle } of bestFirst(offers)) if (piece.kind === "edge") selection.keep(bundle, room * EDGE_SHARE);
	for (const { bundle } of offers) selection.keep(bundle, room);
	return selection.toMessages();
}
const bestFirst = (offers) => offers.sort((a, b) => b.rank - a.rank);
/** Of words that were said again, the last saying is the one that counts. */
function withoutRepeats(pieces) {
	const keyOf = ({ text, leadIn }) => (leadIn?.text ?? "") + text.trim();
	const last = new Map(pieces.map((piece) => [keyOf(piece), piece]));
	return pieces.filter((piece) => isPlace(piece.text) || last.get(keyOf(piece)) === piece);
}
/**
* A piece comes only with all that the person said later on its subject. So a ban brings its
* release, and a permission its ban, without our knowing which is which.
*/
function withSequels(first, subjects, room) {
	let length = 0;
	const found = /* @__PURE__ */ new Set([first]);
	for (const piece of found) {
		length += piece.text.length;
		if (length > room) break;
		if (piece.leadIn) found.add(piece.leadIn);
		const followsAll = piece === first || piece.kind !== "amid" && soundsLikeRule(piece);
		if (followsAll && piece.afterthought) found.add(piece.afterthought);
		for (const { sequel, isClose } of subjects.sequelsOf(piece)) if (isClose || followsAll) found.add(sequel);
	}
	return [...found];
}

// src/restore/block.ts
const DEFAULT_MAX_CHARACTERS = 8e3;
/** Without any block, which is ours or was pasted, and is not the person's own either way. */
const ownWords = (texts) => texts.map((text) => withoutBlock(text).trim()).filter(Boolean);
/**
* The block that puts back what a person `typed`, or nothing if nothing is lost or nothing fits.
* `held` is the person's messages that the context still holds.
*/
function blockFor(typed, held, maxCharacters = DEFAULT_MAX_CHARACTERS) {
	const kept = fit(lostOf(ownWords(typed), ownWords(held)), roomIn(maxCharacters));
	return kept.length > 0 ? writeBlock(kept, maxCharacters) : void 0;
}
/** Up to the last lost message. Of equal messages, the context is taken to hold the latest. */
function lostOf(typed, held) {
	const copies = /* @__PURE__ */ new Map();
	for (const text of held) copies.set(text, (copies.get(text) ?? 0) + 1);
	const lost = [];
	for (const text of [...typed].reverse()) {
		const left = copies.get(text) ?? 0;
		copies.set(text, left - 1);
		if (left <= 0) lost.push(text);
		else if (lost.length > 0) lost.push(placeOf(text));
	}
	return lost.reverse();
}

// src/agents/guarding/context-reply.ts
const needsWords = ({ hook_event_name: event, source }) => event === "SubagentStart" || event === "SessionStart" && source === "compact";
/**
* A user's copy of this script and a project's get each event at the same time. Each notes it, and
* the one that is first to have seen it so many times answers.
*/
function isFirst(agent, payload, { account, script }) {
	const store = openStore(account, agent, payload.session_id);
	const own = {
		event: digest(JSON.stringify(payload)),
		by: digest(script)
	};
	store.add(own);
	const seen = store.read().flatMap(({ event, by }) => event === own.event ? [by] : []);
	const untilOwn = seen.slice(0, seen.lastIndexOf(own.by) + 1);
	const times = (copy) => untilOwn.filter((by) => by === copy).length;
	return untilOwn.every((by) => by === own.by || times(by) < times(own.by));
}
/** The reply of Claude Code's protocol, which Codex shares. */
function contextReply(agent, payload, host, block) {
	if (!block || !isFirst(agent, payload, host)) return void 0;
	return { hookSpecificOutput: {
		hookEventName: payload.hook_event_name,
		additionalContext: block
	} };
}

// src/agents/guarding/transcript.ts
const CHUNK_BYTES = 262144;
/** Each line is a view of one buffer, which the next overwrites. */
function* linesOf(descriptor) {
	let buffer = Buffer.allocUnsafe(CHUNK_BYTES);
	for (let filled = 0;;) {
		if (filled === buffer.length) buffer = Buffer.concat([buffer], filled * 2);
		const added = fs.readSync(descriptor, buffer, filled, buffer.length - filled, null);
		let rest = buffer.subarray(0, filled + added);
		if (added === 0) return yield rest;
		for (let end = rest.indexOf(10); end >= 0; end = rest.indexOf(10)) {
			yield rest.subarray(0, end);
			rest = rest.subarray(end + 1);
		}
		filled = rest.copy(buffer);
	}
}
/**
* The rows of a file of JSON lines. Most of a transcript is the output of tools, so a line is
* parsed only if it `isWanted`.
*/
function rowsIn(path, isWanted) {
	if (typeof path !== "string") throw new Error("The agent names no transcript.");
	const descriptor = fs.openSync(path, "r");
	try {
		const rows = [];
		for (const line of linesOf(descriptor)) {
			const row = isWanted(line.toString("latin1")) && attempt(() => JSON.parse(line.toString().trim()));
			if (row) rows.push(row);
		}
		return rows;
	} finally {
		fs.closeSync(descriptor);
	}
}

// src/agents/logs/log-reader.ts
/** No log format is a contract, so a field that should be a list may be anything. */
const listOf = (value) => Array.isArray(value) ? value.filter((item) => item !== null) : [];
/** The texts of a message's content, which is a string or a list of parts. */
function textsIn(content) {
	if (typeof content === "string") return [content];
	return listOf(content).flatMap((part) => textsIn(typeof part === "string" ? part : part.text ?? part.content ?? part.parts ?? part.output));
}
const delivered = (kind, texts, line) => texts.map((text) => ({
	kind,
	text,
	line
}));
/** The parts of a person's message, as one text. */
const typedMessage = (parts, line) => delivered("typed", parts.length > 0 ? [parts.join("\n\n")] : [], line);
const countOf = (value) => typeof value === "number" && Number.isFinite(value) ? value : void 0;
const typedIn = (events) => events.flatMap((event) => event.kind === "typed" ? event.text : []);

// src/agents/claude-code/rows.ts
const MACHINE_TEXT = /^\s*<(?:command-(?:name|message)|local-command-\w+|system-reminder|bash-\w+|task-notification|ide_\w+)>|^\[Request interrupted/;
/** Only a command's own record has arguments. The output of a shell could imitate them. */
const COMMAND_ARGUMENTS = /^\s*<command-[\s\S]*?<command-args>([\s\S]*?)<\/command-args>/;
/** The agent's own plan, a hook's complaint, or a summary that an old release did not mark. */
const RELAYED_TEXT = /^(?:Implement the following plan:|\w+ hook feedback:|This session is being continued from)/;
/** From another agent, or from a chat service. */
const FORWARDED_TEXT = /^(?:[^\n]*:\n)?\s*<(?:teammate-message|cross-session-message|channel source)\b/;
const PLAN_FEEDBACK = /^Implement the following plan:[\s\S]*\nUser feedback on this plan: ([\s\S]+)/;
/** Its arguments are meant for the summarizer. */
const COMPACT_COMMAND = "<command-name>/compact<";
const REJECTION_REASON = /^The user doesn't want to proceed[\s\S]{0,400}?the user said:\s*([\s\S]+)/;
const blocksOf = ({ message }) => typeof message?.content === "string" ? [{
	type: "text",
	text: message.content
}] : listOf(message?.content);
/** What came in the user's name. It can hide in a queued message, a command's arguments or the reason for rejecting a tool call. */
function userTexts(row) {
	const isQueued = row.type === "queue-operation" && row.operation === "enqueue";
	if (!isQueued && (row.type !== "user" || row.isMeta || row.isCompactSummary)) return [];
	return (isQueued ? textsIn(row.content).map((text) => ({ text })) : blocksOf(row)).flatMap(({ type, text, content }) => {
		if (type === "tool_result") return REJECTION_REASON.exec(textsIn(content)[0] ?? "")?.[1] ?? [];
		if (typeof text !== "string") return [];
		return MACHINE_TEXT.test(text) ? COMMAND_ARGUMENTS.exec(text)?.[1] ?? [] : text;
	});
}
/** A sub-agent's prompts are written by the agent that started it. */
function messagesIn$1(row, texts, line) {
	const isForSummarizer = textsIn(blocksOf(row)).some((text) => text.includes(COMPACT_COMMAND));
	const isFromProgram = (row.origin?.kind ?? "human") !== "human";
	if (row.isSidechain || isForSummarizer || isFromProgram) return delivered("relayed", texts, line);
	const relayed = texts.filter((text) => RELAYED_TEXT.test(text) || FORWARDED_TEXT.test(text));
	const typed = texts.flatMap((text) => relayed.includes(text) ? PLAN_FEEDBACK.exec(text)?.[1] ?? [] : text);
	return [...delivered("relayed", relayed, line), ...typedMessage(typed, line)];
}

// src/agents/claude-code/hook.ts
const ROW_WITH_WORDS = /"(?:user|queued_command|compact_boundary|hook_additional_context)"/;
const mayHoldWords = (line) => line.includes("\"tool_use_id\"") ? line.includes("'t want to proceed") : ROW_WITH_WORDS.test(line);
function wordsOf$1(row) {
	const { attachment } = row;
	if (attachment?.type === "queued_command" && (attachment.commandMode ?? "prompt") === "prompt") {
		const { prompt, isMeta, origin } = attachment;
		const content = textsIn(prompt).join("\n\n");
		return wordsOf$1({
			...row,
			type: "user",
			attachment: void 0,
			isMeta,
			origin,
			message: { content }
		});
	}
	return blocksOf(row).some(({ type, is_error }) => type === "tool_result" && !is_error) || row.type !== "user" ? [] : typedIn(messagesIn$1(row, userTexts(row), 0));
}
function typedInClaudeCode(transcript) {
	let typed = [];
	const seen = /* @__PURE__ */ new Set();
	let inherits = false;
	for (const row of rowsIn(transcript, mayHoldWords)) {
		const { uuid, attachment } = row;
		if (uuid && seen.has(uuid)) continue;
		if (row.subtype === "compact_boundary" && seen.size === 0) inherits = true;
		if (uuid) seen.add(uuid);
		if (inherits && attachment?.hookEvent === "SessionStart") {
			const text = textsIn(attachment.content).find((one) => one.startsWith("<") && readBlock(one));
			const earlier = readBlock(text ?? "") ?? [];
			typed = [...earlier.map((text) => ({ text })), ...typed.filter(({ text }) => !earlier.includes(text.trim()))];
			inherits = earlier.length === 0;
		}
		const parent = row.type === "user" && blocksOf(row).every(({ type }) => type !== "tool_result") ? row.parentUuid : void 0;
		for (const text of wordsOf$1(row)) {
			const rewound = parent ? typed.findIndex((one) => one.parent === parent) : -1;
			if (rewound >= 0) typed.length = rewound;
			typed.push({
				text,
				parent
			});
		}
	}
	return typed.map(({ text }) => text);
}
/** The summary is not on disk yet, so all that was typed is put back. */
function claudeCode(payload, host) {
	if (!needsWords(payload)) return void 0;
	const block = blockFor(typedInClaudeCode(payload.transcript_path), []);
	return contextReply("claude-code", payload, host, block);
}
claudeCode.isForeign = (payload) => "cursor_version" in payload || "timestamp" in payload && (payload.transcript_path ?? "events.jsonl").endsWith("events.jsonl");

// src/agents/codex/rows.ts
const AGENTS_FILE = /^\s*(?:# AGENTS\.md instructions|<user_instructions>)/;
const CLOSING_TAG = "</INSTRUCTIONS>";
const INJECTED = /^\s*(?:<[a-z_ ]+>|<hook_prompt |<\/?image\b|Another language model started to solve)/;
/** Codex scolds the model in the user's name. */
const OWN_WARNING = /^Warning: (?:apply_patch|The maximum number of)/;
/** An editor puts its open tabs and the selected text before this heading. */
const EDITOR_CONTEXT = /^\s*# [\s\S]*?\n## My request(?: for Codex)?:/;
/** Without the closing tag, a file that Codex cut ends where it was cut. */
const textsOf = ({ content, output }) => textsIn(content ?? output).map((text) => text.endsWith(CLOSING_TAG) ? text.slice(0, -15) : text);
function kindOf(item, text) {
	const { role } = item;
	if (role === void 0) return "tool";
	const kinds = listOf(item.internal_chat_message_metadata_passthrough?.content_item_kinds);
	if (role === "user" && kinds.length === 1 && kinds[0] === "user.text") return "typed";
	if (AGENTS_FILE.test(text)) return "instructions";
	if (role !== "user") return INJECTED.test(text) ? "boilerplate" : "instructions";
	return kinds.length > 0 && !kinds.includes("user.text") || INJECTED.test(text) || OWN_WARNING.test(text) ? "relayed" : "typed";
}
/** A sub-agent's prompts are written by the agent that started it. */
function messagesIn(item, line, isSubagent) {
	const parts = textsOf(item).map((text) => ({
		kind: kindOf(item, text),
		text,
		line
	}));
	const others = parts.filter(({ kind }) => kind !== "typed");
	const prompts = parts.filter(({ kind }) => kind === "typed").map(({ text }) => text);
	if (isSubagent) return [...others, ...delivered("relayed", prompts, line)];
	const fromEditor = prompts.flatMap((text) => EDITOR_CONTEXT.exec(text)?.[0] ?? []);
	const requests = prompts.map((text) => text.replace(EDITOR_CONTEXT, ""));
	return [
		...others,
		...delivered("relayed", fromEditor, line),
		...typedMessage(requests, line)
	];
}
const homeOf = ({ home, env }) => env.CODEX_HOME ?? join(home, ".codex");

// src/agents/codex/hook.ts
function rolloutOf(session, account) {
	for (const kind of ["sessions", "archived_sessions"]) {
		const folder = join(homeOf(account), kind);
		const name = attempt(() => fs.readdirSync(folder, {
			recursive: true,
			encoding: "utf8"
		}))?.find((one) => one.endsWith(`-${session}.jsonl`));
		if (name) return join(folder, name);
	}
	throw new Error("The session's transcript was not found.");
}
/** A fork's transcript only points to the part of its parent's that it starts from. */
function historyIn(transcript, account) {
	const rows = rowsIn(transcript, (line) => /"(?:user|compacted|session_meta|thread_rolled_back)"/.test(line));
	const base = rows[0]?.payload?.history_base;
	return [...(base && attempt(() => historyIn(rolloutOf(base.thread_id, account), account).filter(({ ordinal = 0 }) => ordinal < base.end_ordinal_exclusive))) ?? [], ...rows];
}
/** Codex keeps the newest messages itself, and its record of a compaction lists them. */
function wordsInCodex(rows) {
	const typed = [];
	let held = [];
	let isSubagent = false;
	for (const { type, payload } of rows) {
		if (!payload) continue;
		if (type === "session_meta") isSubagent = payload.source?.subagent !== void 0;
		if (payload.type === "thread_rolled_back" && payload.num_turns) for (const list of [typed, held]) list.splice(-payload.num_turns);
		if (type === "compacted") held = listOf(payload.replacement_history ?? []).flatMap((item) => typedIn(messagesIn(item, 0, false)));
		if (type !== "response_item") continue;
		const words = typedIn(messagesIn(payload, 0, isSubagent));
		typed.push(...words);
		held.push(...words);
	}
	return {
		typed,
		held
	};
}
function codex(payload, host) {
	if (!needsWords(payload)) return void 0;
	const isSubagent = payload.hook_event_name === "SubagentStart";
	const { typed, held } = wordsInCodex(historyIn(isSubagent ? rolloutOf(payload.session_id, host.account) : payload.transcript_path, host.account));
	return contextReply("codex", payload, host, blockFor(typed, isSubagent ? [] : held));
}

// src/compaction/message.ts
const sum = (items, measure) => items.reduce((total, item) => total + measure(item), 0);

// src/agents/copilot-cli/kept-messages.ts
/** In characters. If all the messages fit in both budgets together, all are kept. */
const OLDEST_BUDGET = 5999;
const NEWEST_BUDGET = 24001;
const CUT_MARK = 17;
/** For each message, oldest first, how many characters of its start are kept. */
function keptLengths(lengths) {
	if (sum(lengths, Number) <= 3e4) return lengths;
	const oldest = within(lengths, OLDEST_BUDGET);
	const newest = within(lengths.toReversed(), NEWEST_BUDGET).reverse();
	return oldest.map((length, index) => Math.max(length, newest[index] ?? 0));
}
/** Whole messages until one does not fit. Only the first may be cut. */
function within(lengths, budget) {
	let used = 0;
	return lengths.map((length, index) => {
		used += length;
		if (used <= budget) return length;
		return index === 0 ? budget - CUT_MARK : 0;
	});
}

// src/agents/copilot-cli/rows.ts
function repeated(typed) {
	const lengths = keptLengths(typed.map(({ length }) => length));
	return typed.map((text, index) => text.slice(0, lengths[index])).filter(Boolean);
}
/** What an event other than a system prompt gives to the model. */
function deliveriesOf({ type, data }, line) {
	if (type === "tool.execution_complete") return delivered("tool", textsIn(data?.result?.content), line);
	if (type === "skill.invoked") return delivered("tool", textsIn(data?.content), line);
	if (type !== "user.message") return [];
	const isTyped = (data?.source ?? "user") === "user" && !data?.isAutopilotContinuation;
	const texts = textsIn(data?.content);
	return isTyped ? typedMessage(texts, line) : delivered("relayed", texts, line);
}

// src/agents/copilot-cli/hook.ts
/** Copilot cuts what a hook adds to a tool's result. */
const MAX_BYTES = 1e4;
function wordsInCopilot(transcript) {
	let typed = [];
	let isInLastPrompt = false;
	const rows = rowsIn(transcript, (line) => /"(?:user\.message|session\.context_cleared)"/.test(line));
	for (const row of rows.filter(({ agentId }) => !agentId)) {
		if (row.type === "session.context_cleared") typed = [];
		typed.push(...typedIn(deliveriesOf(row, 0)));
		isInLastPrompt = readBlock(String(row.data?.transformedContent)) !== void 0;
	}
	return {
		typed,
		isInLastPrompt
	};
}
function blockInCopilot(typed, held, limit = DEFAULT_MAX_CHARACTERS) {
	const block = blockFor(typed, held, limit);
	return block !== void 0 && Buffer.byteLength(block) > MAX_BYTES ? blockInCopilot(typed, held, Math.floor(block.length * .9)) : block;
}
function reply(typed, held) {
	const block = blockInCopilot(typed, held);
	return block ? { additionalContext: block } : void 0;
}
/**
* No event follows a compaction. But it runs in the background, and what arrives meanwhile is kept.
* So `preCompact` leaves a note, and the next tool call or prompt brings the words.
*/
function copilotCli(payload, { account }, event) {
	const { sessionId, transcriptPath = "" } = payload;
	if (event === "subagentStart") return reply(wordsInCopilot(transcriptPath).typed, []);
	const store = openStore(account, "copilot-cli", sessionId);
	if (event === "preCompact") {
		store.add({ due: transcriptPath });
		return;
	}
	const sinceDue = () => {
		const notes = store.read();
		return notes.slice(Math.max(0, notes.findLastIndex(({ due }) => due)));
	};
	const [{ due } = {}, ...answers] = sinceDue();
	if (!due || answers.some((one) => one.event === event || one.event === "postToolUse")) return void 0;
	store.add({
		event,
		by: process.pid
	});
	const first = sinceDue().find((one) => one.event === event);
	if (first && first.by !== process.pid) return void 0;
	const { typed, isInLastPrompt } = wordsInCopilot(due);
	return answers.length > 0 && isInLastPrompt ? void 0 : reply(typed, repeated(typed));
}

// src/agents/gemini-cli/log.ts
/** Gemini CLI writes this reply itself. The summary before it has no mark of its own. */
const ACKNOWLEDGEMENT = "Got it. Thanks for the additional context!";
/** What a hook or Gemini CLI itself says in the user's name. */
const OWN_TEXT = /^(?:<hook_context>|<state_snapshot>|System: |Please continue\.$)/;
/** These lines stand around each GEMINI.md, and would run into its first and last sentence. */
const FILE_MARKER = /^--- (?:End of )?Context from: .* ---$/gm;
const partsOf = ({ content }) => Array.isArray(content) ? listOf(content) : [];
const wordsOf = (message) => textsIn(typeof message.content === "string" ? message.content : partsOf(message).filter(({ thought }) => !thought)).map((text) => text.replace(FILE_MARKER, ""));
const resultsIn = (parts) => parts.flatMap(({ functionResponse }) => textsIn(functionResponse?.response?.output ?? functionResponse?.response?.error));
const resultsOfCalls = ({ toolCalls }) => listOf(toolCalls).flatMap(({ result }) => resultsIn(listOf(result)));
const isSent = ({ type }) => type === "user" || type === "gemini";
const sentTexts = (message) => isSent(message) ? [...wordsOf(message), ...resultsIn(partsOf(message))] : [];
const isSessionContext = (text) => text.startsWith("<session_context>");
function deliveredBy(message, line, isSubagent) {
	const results = [...resultsIn(partsOf(message)), ...resultsOfCalls(message)];
	const words = message.type === "user" ? wordsOf(message) : [];
	if (words.some(isSessionContext)) return delivered("instructions", words, line);
	const own = message.displayContent && words.length > 0 ? textsIn(message.displayContent) : words;
	const isTyped = (text) => !isSubagent && !OWN_TEXT.test(text);
	return [
		...typedMessage(own.filter(isTyped), line),
		...delivered("relayed", own.filter((text) => !isTyped(text)), line),
		...delivered("tool", [...words.filter((text) => !own.includes(text)), ...results], line)
	];
}
/** The summary of a compression that has not been reported. */
function newSummaryIn(turns) {
	return turns.find(({ message, isReportedSummary }, index) => {
		const reply = turns[index + 1]?.message;
		const isAcknowledged = reply && !reply.tokens && wordsOf(reply)[0] === ACKNOWLEDGEMENT;
		const isSummary = message.type === "user" && !wordsOf(message).some(isSessionContext);
		return isAcknowledged && isSummary && !isReportedSummary;
	});
}
/** What comes before a new summary. The kept tail after it is a copy, and was not said again. */
function saidIn(turns) {
	const summary = newSummaryIn(turns);
	return summary ? turns.slice(0, turns.indexOf(summary)) : turns;
}
const report = (turns) => turns.flatMap(({ unreported }) => unreported.splice(0));
/** A compression appends the summary and the tail, and is complete once the old messages are gone. */
function* afterRemoval(before, after, line) {
	const said = saidIn(before);
	yield* report(said);
	const summary = newSummaryIn(after);
	if (!summary) return;
	summary.isReportedSummary = true;
	yield* report(after).filter(({ kind }) => kind === "instructions");
	const earlier = said.map(({ message }) => message).filter(isSent);
	const underWay = resultsOfCalls(earlier.at(-1) ?? {});
	const context = [...after.flatMap(({ message }) => sentTexts(message)), ...underWay];
	yield {
		kind: "compaction",
		line,
		context,
		summary: wordsOf(summary.message),
		isOpaque: false,
		showsInstructions: context.some((text) => isSessionContext(text) && text.includes("<loaded_context>")),
		tokensBefore: countOf(earlier.findLast(({ tokens }) => tokens)?.tokens?.total)
	};
}
/** The records are changes to a list of messages. What is rewound was taken back, and is not lost. */
function* eventsIn(rows) {
	const history = /* @__PURE__ */ new Map();
	const turns = () => [...history.values()];
	let isSubagent = false;
	for (const [row, { line }] of rows) {
		const turnOf = (message) => ({
			message,
			unreported: deliveredBy(message, line, isSubagent)
		});
		const { $set, $patch, $rewindTo } = row;
		isSubagent ||= row.kind === "subagent";
		if (typeof row.id === "string") history.set(row.id, turnOf(row));
		if (typeof $rewindTo === "string") {
			const ids = [...history.keys()];
			for (const id of ids.slice(Math.max(0, ids.indexOf($rewindTo)))) history.delete(id);
		}
		for (const { id, content } of $patch ? [$patch, ...listOf($patch.updates)] : []) {
			const turn = history.get(id);
			if (!turn || content === void 0) continue;
			turn.message = {
				...turn.message,
				content
			};
			turn.unreported.push(...turnOf(turn.message).unreported.filter(({ kind }) => kind === "instructions"));
		}
		const replacement = Array.isArray($set?.messages) ? listOf($set.messages) : void 0;
		if (!replacement && !$patch?.removeIds) continue;
		const known = new Map(history);
		for (const id of replacement ? known.keys() : listOf($patch?.removeIds)) history.delete(id);
		for (const message of replacement ?? []) history.set(message.id, {
			...known.get(message.id) ?? turnOf(message),
			message
		});
		yield* afterRemoval([...known.values()], turns(), line);
	}
	yield* report(saidIn(turns()));
}

// src/agents/gemini-cli/hook.ts
/** Gemini CLI joins the parts of a message with nothing between them. */
const squeezed = (text) => String(text).replace(/\s+/g, "");
/** No event follows a compression, and a change lasts one request. So this runs before each. */
function geminiCli({ transcript_path, llm_request }) {
	const messages = listOf(llm_request?.messages);
	if (messages.length === 0) return void 0;
	const rows = rowsIn(transcript_path, (line) => line.startsWith("{\"$") || !line.includes("\"functionResponse\""));
	const typed = typedIn([...eventsIn(rows.map((row) => [row, { line: 0 }]))]);
	const longestFirst = typed.map((text) => ({
		text,
		start: squeezed(text)
	})).sort((one, other) => other.start.length - one.start.length);
	const held = messages.filter(({ role }) => role === "user").map(({ content }) => squeezed(content)).flatMap((content) => longestFirst.find(({ start }) => content.startsWith(start))?.text ?? []);
	const block = blockFor(typed, held);
	if (!block || messages.at(-1)?.content === block) return void 0;
	return { hookSpecificOutput: {
		hookEventName: "BeforeModel",
		llm_request: { messages: [...messages, {
			role: "user",
			content: block
		}] }
	} };
}

// src/agents/hermes/hook.ts
/** Hermes starts turns of its own: for finished jobs and subagents, standing goals and reviews. */
const HERMES_OWN_PROMPT = /^(?:\[(?:IMPORTANT:|ASYNC DELEGATION |Continuing toward |System(?: note)?:)|Review the conversation above and )/;
const HERMES_NOTE = /^\[System note:.*\]\n\n/;
const HERMES_SKILL_CALL = /^\[IMPORTANT: The user has invoked the .*alongside the skill invocation: (.*?)(?:\n\n\[Runtime note:.*)?$/s;
/** What follows is the text of the files and pages that the prompt names with `@`. */
const HERMES_ATTACHMENTS = /\n\n--- (?:Context Warnings|Attached Context) ---\n.*/s;
function typedInHermes(prompt) {
	const text = prompt.replace(HERMES_ATTACHMENTS, "").replace(HERMES_NOTE, "");
	return HERMES_SKILL_CALL.exec(text)?.[1] ?? (HERMES_OWN_PROMPT.test(text) ? "" : text);
}
const hermesHook = (payload, { account }) => {
	const typedIn = (session) => openStore(account, "hermes", session).read().flatMap((note) => "parent" in note ? typedIn(note.parent) : typedInHermes(note.prompt));
	return { block: blockFor(typedIn(payload.session), payload.held.map(typedInHermes)) };
};

// src/agents/guarding/plugin.ts
/** Marks what a plug-in adds, so that a user's copy and a project's add one block between them. */
const ADDED_BY = "compaction-guard";
const textOf$1 = (parts) => parts.flatMap(({ type, text }) => type === "text" && text ? [text] : []).join("\n\n");
/** `host.safely`, for work that waits for the agent. */
const safelyLater = (host, agent, work) => work().then(() => host.safely(agent, () => void 0), (error) => host.safely(agent, () => {
	throw error;
}));

// src/agents/cline/plugin.ts
/** Cline wraps what a person sends, in mid-turn too, and neither its reminders nor a subagent's task. */
const USER_INPUT = /^<user_input\b[^>]*>(?:\s*<mode_notice>.*?<\/mode_notice>)?(.*)<\/user_input>/s;
const typedInCline = (messages) => messages.filter(({ role }) => role === "user").flatMap(({ content }) => content).flatMap(({ type, text = "" }) => type === "text" && USER_INPUT.exec(text)?.[1] || []);
function clineHooks(host) {
	const typedByAgent = /* @__PURE__ */ new Map();
	function restore({ snapshot, request: { messages } }) {
		const { agentId, parentAgentId: parent } = snapshot;
		const typed = parent ? typedByAgent.get(parent) ?? [] : typedInCline(snapshot.messages);
		typedByAgent.set(agentId, typed);
		if (messages.some(({ metadata }) => metadata?.kind === ADDED_BY)) return void 0;
		const text = blockFor(typed, parent ? [] : typedInCline(messages));
		if (!text) return void 0;
		return { messages: [{
			id: ADDED_BY,
			role: "user",
			content: [{
				type: "text",
				text
			}],
			createdAt: Date.now(),
			metadata: { kind: ADDED_BY }
		}, ...messages] };
	}
	return { beforeModel: (call) => host.safely("cline", () => restore(call)) };
}

// src/agents/openclaw/plugin.ts
const contentOf = ({ content = "" }) => typeof content === "string" ? content : textOf$1(content);
/** The owner, or whoever writes in a direct chat. OpenClaw's "Continue…" is never written at all. */
function isFromPerson({ role, provenance, __openclaw: about }, key) {
	if (role !== "user" || provenance && provenance.kind !== "external_user") return false;
	if (/:(?:subagent|cron|hook):/.test(key)) return false;
	return about?.senderIsOwner || about?.transport?.messageId && !/:(?:group|channel):/.test(key);
}
function registerInOpenclaw(host, api) {
	const on = (name, handle) => api.on(name, (event, context) => host.safely("openclaw", () => handle(event, context)));
	const chat = (key) => openStore(host.account, "openclaw", key);
	const current = (key) => chat(key).read().at(-1) ?? { number: 0 };
	const words = (key) => openStore(host.account, "openclaw", `${key} ${current(key).number}`);
	const begin = (key, sessionId) => chat(key).add({
		...current(key),
		number: current(key).number + 1,
		sessionId
	});
	function typedFor(key) {
		const { parent } = current(key);
		return [...parent ? typedFor(parent) : [], ...words(key).read()];
	}
	on("before_message_write", ({ message }, { sessionKey: key }) => {
		if (!isFromPerson(message, key)) return;
		chat(key).add(current(key));
		words(key).add(contentOf(message));
	});
	on("before_reset", (_, { sessionKey }) => begin(sessionKey));
	on("subagent_spawned", ({ childSessionKey }, { requesterSessionKey }) => chat(childSessionKey).add({
		...current(childSessionKey),
		parent: requesterSessionKey
	}));
	on("before_prompt_build", ({ prompt, messages }, { sessionKey: key, sessionId, trigger }) => {
		const arrived = words(key).read().slice(-1).filter((text) => prompt.includes(text));
		const isCompacted = messages.some(({ role }) => role === "compactionSummary");
		if ((messages.length === 0 || sessionId !== current(key).sessionId) && !isCompacted && trigger === "user") {
			begin(key, sessionId);
			for (const text of arrived) words(key).add(text);
		}
		if (!isCompacted && !current(key).parent) return void 0;
		const held = messages.filter((message) => isFromPerson(message, key)).map(contentOf);
		const prependContext = blockFor(typedFor(key), [...held, ...arrived]);
		return prependContext ? { prependContext } : void 0;
	});
}

// src/agents/opencode/plugin.ts
/** Attached files and OpenCode's own "Continue…" are `synthetic`. */
function typedInOpencode({ info, parts }) {
	if (info.role !== "user") return "";
	const command = parts.find((part) => part.metadata?.[ADDED_BY])?.metadata?.[ADDED_BY];
	return String(command ?? textOf$1(parts.filter((part) => !part.synthetic && !part.ignored)));
}
async function opencodeBlock(sessions, id, messages) {
	const about = (session) => ({
		path: { id: session },
		throwOnError: true
	});
	async function rootOf(session) {
		const { parentID } = (await sessions.get(about(session))).data;
		return parentID ? rootOf(parentID) : session;
	}
	const root = await rootOf(id);
	const isSubagent = root !== id;
	if (!isSubagent && !messages.some(({ info }) => info.summary === true)) return void 0;
	const history = (await sessions.messages(about(root))).data;
	const held = isSubagent ? [] : messages.map(typedInOpencode);
	const known = new Set(messages.map(({ info }) => info.id));
	const end = isSubagent ? history.length : history.findLastIndex(({ info }) => known.has(info.id));
	return blockFor(history.slice(0, end + 1).map(typedInOpencode), held);
}
function opencodeHooks(host, { client }) {
	const summarizing = /* @__PURE__ */ new Set();
	const hook = (work) => (input, output) => safelyLater(host, "opencode", async () => void await work(input, output));
	return {
		/** A command's template may hold the output of a shell, so only its call counts as typed. */
		"command.execute.before": hook((input, { parts }) => {
			for (const part of parts.filter(({ type }) => type === "text")) part.metadata = {
				...part.metadata,
				[ADDED_BY]: `/${input.command} ${input.arguments}`
			};
		}),
		/** The next transform is for the summarizer's request, and nothing in it says so. */
		"experimental.session.compacting": hook(({ sessionID }) => summarizing.add(sessionID)),
		/** That transform names no session if it has no messages. This hook follows it in any case. */
		"experimental.chat.system.transform": async (input) => {
			summarizing.delete(input?.sessionID ?? "");
		},
		"experimental.chat.messages.transform": hook(async (_, { messages }) => {
			const index = messages.findIndex(({ info }) => info.role === "user");
			const session = messages[0]?.info.sessionID ?? "";
			const first = messages[index];
			if (summarizing.has(session) || !first || first.parts.some(({ id }) => id === ADDED_BY)) return;
			const text = await opencodeBlock(client.session, session, messages);
			const part = {
				id: ADDED_BY,
				type: "text",
				synthetic: true,
				text
			};
			if (text) messages[index] = {
				...first,
				parts: [part, ...first.parts]
			};
		})
	};
}

// src/agents/opencode-2/commands.ts
const GAP = /(!`[^`]+`|\$ARGUMENTS|\$[1-9]\d*|\{(?:env|file):[^}]+\})/;
const FRONT_MATTER = /^\uFEFF?---[\s\S]*?\n---.*/;
const TEMPLATE_KEY = /"template"\s*:\s*("(?:[^"\\]|\\.)*")/g;
/** A person may well type a shorter template, and without a shell command it gives nothing away. */
const MIN_FIXED_CHARACTERS = 20;
/** One broken link or file must not hide the other templates. */
function orNone(read) {
	try {
		return read();
	} catch {
		return [];
	}
}
const textOf = (path) => orNone(() => statSync(path).isFile() ? [readFileSync(path, "utf8")] : []);
const inFolder = (folder) => orNone(() => readdirSync(folder, {
	recursive: true,
	encoding: "utf8"
})).filter((name) => name.endsWith(".md")).flatMap((name) => textOf(join(folder, name))).map((text) => text.replace(FRONT_MATTER, ""));
function inConfig(text, folder, home) {
	const included = (gap, path) => textOf(resolve(folder, path.replace(/^~(?=\/)/, home)))[0]?.trim() ?? gap;
	return [...text.matchAll(TEMPLATE_KEY)].flatMap(([, json = ""]) => orNone(() => [JSON.parse(json)])).map((template) => template.replace(/\{file:([^}]+)\}/g, included));
}
const upFrom = (folder) => dirname(folder) === folder ? [folder] : [folder, ...upFrom(dirname(folder))];
/** The templates of the user's commands, and of those from `directory` up. */
function templatesFor({ home, env }, directory) {
	const parents = upFrom(directory);
	const own = [
		...parents.map((parent) => join(parent, ".opencode")),
		join(home, ".opencode"),
		join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode"),
		...env.OPENCODE_CONFIG_DIR ? [env.OPENCODE_CONFIG_DIR] : []
	].filter((folder) => existsSync(folder));
	const configs = [...parents, ...own].flatMap((folder) => [join(folder, "opencode.json"), join(folder, "opencode.jsonc")]).concat(env.OPENCODE_CONFIG ?? []);
	return [
		...own.flatMap((folder) => ["command", "commands"].flatMap((one) => inFolder(join(folder, one)))),
		...configs.flatMap((path) => textOf(path).flatMap((text) => inConfig(text, dirname(path), home))),
		...inConfig(env.OPENCODE_CONFIG_CONTENT ?? "", directory, home)
	];
}
const plain = (text) => text.replaceAll("\r\n", "\n").trim();
/** If the prompt is this template filled in, the arguments that can be told from the rest. */
function argumentsIn(prompt, template) {
	const parts = plain(template).split(GAP);
	const pieces = parts.filter((_, index) => index % 2 === 0).map((piece) => piece.trim());
	const gaps = parts.filter((_, index) => index % 2 === 1);
	const needed = template.includes("!`") ? 1 : MIN_FIXED_CHARACTERS;
	if (pieces.join("").length < needed || !prompt.startsWith(pieces[0] ?? "")) return void 0;
	const fillings = [];
	let end = pieces[0]?.length ?? 0;
	for (const [index, piece] of pieces.slice(1).entries()) {
		const start = index === gaps.length - 1 && prompt.endsWith(piece) ? prompt.length - piece.length : prompt.indexOf(piece, end);
		if (start < end) return void 0;
		fillings.push(prompt.slice(end, start));
		end = start + piece.length;
	}
	const rest = prompt.slice(end);
	if (gaps.length === 0) return rest === "" || rest.startsWith("\n\n") ? rest.trim() : void 0;
	const at = gaps.findIndex((gap) => !/^\$\d/.test(gap));
	return gaps[at] === "$ARGUMENTS" ? (fillings[at] ?? "").trim() : "";
}
/** What the person typed of a prompt. Where several templates fit, the least is safe. */
function typedPartOf(prompt, templates) {
	return templates.flatMap((template) => argumentsIn(plain(prompt), template) ?? []).sort((a, b) => a.length - b.length)[0] ?? prompt;
}

// src/agents/opencode-2/plugin.ts
/** The prompts that are held or were compacted. One that left in any other way was undone. */
function standingPrompts(notes) {
	const prompts = /* @__PURE__ */ new Map();
	const unsent = /* @__PURE__ */ new Set();
	const compacted = /* @__PURE__ */ new Set();
	let last = { held: [] };
	for (const note of notes) {
		if ("text" in note) {
			prompts.set(note.id, note);
			unsent.add(note.id);
			continue;
		}
		if (note.first !== last.first && !unsent.has(note.first)) for (const id of [...last.held, ...unsent]) compacted.add(id);
		for (const id of note.held) unsent.delete(id);
		last = note;
	}
	return [...prompts.values()].filter(({ id }) => compacted.has(id) || last.held.includes(id));
}
async function setUpOpencode2(host, context) {
	if (!context.session?.hook) return;
	const sessions = context.session;
	const storeOf = (id) => openStore(host.account, "opencode-2", id);
	async function rootOf(sessionID) {
		const { parentID } = await sessions.get({ sessionID });
		return parentID ? rootOf(parentID) : sessionID;
	}
	async function record({ sessionID, messageID, prompt }) {
		if (await rootOf(sessionID) !== sessionID) return;
		const templates = templatesFor(host.account, context.location?.directory ?? process.cwd());
		storeOf(sessionID).add({
			id: messageID,
			text: typedPartOf(prompt.text, templates)
		});
	}
	async function restore({ sessionID, messages }) {
		if (messages.some(({ metadata }) => metadata?.[ADDED_BY])) return;
		const root = await rootOf(sessionID);
		const store = storeOf(root);
		const notes = store.read();
		const ids = new Set(messages.map(({ id }) => id));
		if (root === sessionID) {
			const held = notes.flatMap((note) => "text" in note && ids.has(note.id) ? [note.id] : []);
			const view = {
				first: messages[0]?.id,
				held
			};
			if (JSON.stringify(view) !== JSON.stringify(notes.at(-1))) store.add(view);
			notes.push(view);
		}
		const prompts = standingPrompts(notes);
		const texts = (some) => some.map(({ text }) => text).filter(Boolean);
		const text = blockFor(texts(prompts), texts(prompts.filter(({ id }) => ids.has(id))));
		if (!text) return;
		const added = {
			role: "user",
			content: [{
				type: "text",
				text
			}],
			metadata: { [ADDED_BY]: true }
		};
		messages.unshift(added);
	}
	await sessions.hook("prompt", (event) => safelyLater(host, "opencode-2", () => record(event)));
	await sessions.hook("context", (event) => safelyLater(host, "opencode-2", () => restore(event)));
}

// entry
main({
	"claude-code": claudeCode,
	"codex": codex,
	"copilot-cli": copilotCli,
	"gemini-cli": geminiCli,
	"hermes": hermesHook
});

export { clineHooks, host, opencodeHooks, registerInOpenclaw, setUpOpencode2 };