interface Location {
	file: string;
	line: number;
	column: number;
	endColumn: number;
}
declare const SEVERITIES: readonly [
	"critical",
	"warning"
];
declare const MATCH_KINDS: readonly [
	"semantic",
	"exact",
	"regex",
	"embedding"
];
declare const GIVENS: readonly [
	"files",
	"system",
	"chat",
	"tool"
];
declare const OUTCOMES: readonly [
	"preserved",
	"on-demand",
	"summarized",
	"lost"
];
type Severity = (typeof SEVERITIES)[number];
type MatchKind = (typeof MATCH_KINDS)[number];
type Given = (typeof GIVENS)[number];
export type Outcome = (typeof OUTCOMES)[number];
/** An instruction, and how to recognise it in a text. */
export interface Rule {
	id: string;
	instruction: string;
	/** Default: `semantic`. `embedding` is read as that too. */
	match?: MatchKind;
	/** The least similarity that counts, from 0 to 1. */
	threshold?: number;
	/** For `match: regex`. */
	pattern?: string;
	/** For `match: regex`. Default: `i`. */
	flags?: string;
	/** Goes with `match: embedding`, and has no effect. */
	model?: string;
}
/** Who is asked about a rule that the matcher is unsure of. */
export type JudgeChoice = {
	use: "nli";
	/** A folder such as `./model`, or a name on the Hugging Face hub. Default: the built-in one. */
	model?: string;
} | {
	use: "nli" | "openai-chat";
	model: string;
};
type NamedJudge = Required<JudgeChoice>;
interface Problem {
	message: string;
	at?: {
		file: string;
		line?: number;
		column?: number;
	};
}
/** Something that the user can fix. Entry points print it without a stack trace and exit with 2. */
export declare class UserError extends Error {
	readonly name = "UserError";
	readonly problems: Problem[];
	constructor(problem: string | Problem[], at?: Problem["at"]);
}
declare const ROLES: readonly [
	"system",
	"developer",
	"user",
	"assistant",
	"tool"
];
type Role = (typeof ROLES)[number];
declare const SHAPES: readonly [
	"openai-chat",
	"openai-responses",
	"openai-agents",
	"anthropic",
	"ai-sdk",
	"langchain"
];
export type Shape = (typeof SHAPES)[number];
interface ToolCall {
	id: string;
	type: "function";
	function: {
		name: string;
		arguments: string;
	};
}
/** An OpenAI chat message. */
export interface ChatMessage {
	role: Role;
	content?: string | null | {
		type: string;
		text?: string;
	}[];
	tool_calls?: ToolCall[] | null;
	tool_call_id?: string | null;
}
interface CompactorContext<Message = ChatMessage> {
	/** The share of the conversation that fits, in percent. */
	size: number;
	/** The budget. A token is four characters. */
	maxTokens: number;
	/** Stands in for your model. It records what it is shown, and returns a summary that holds none of it. */
	summarize(input: string | Message | Message[]): string;
	/** The strategy's `with`. */
	options: Record<string, unknown>;
}
/** Your own compaction code. */
export type Compactor<Message = ChatMessage> = (messages: Message[], context: CompactorContext<Message>) => Message[] | Promise<Message[]>;
interface Compaction {
	number: number;
	/** What fired it, in the agent's terms. */
	trigger: string;
	/** The largest size that reaches it. */
	size: number;
	messagesBefore: number;
	messagesAfter: number;
	tokensBefore: number;
	tokensAfter: number;
}
interface Setting {
	file: string;
	line: number;
	key: string;
	value: string;
}
declare const BASIC_STRATEGIES: readonly [
	"truncate-front",
	"truncate-back",
	"truncate-middle",
	"sliding-window",
	"summary-based",
	"token-budget"
];
type Evidence = "ran" | "source" | "docs";
/** What a text does to a rule. `verbatim` and `paraphrased` count as kept. */
export type Verdict = "verbatim" | "paraphrased" | "weakened" | "altered" | "contradicted" | "truncated" | "missing";
export interface Preservation {
	preserved: boolean;
	/**
	 * A passage resembles the rule, and no check shows either the same meaning or real damage. Then
	 * `preserved` is false, and `verdict` is only a guess.
	 */
	unsure: boolean;
	/** The id of the check that found the difference, or null. */
	check: string | null;
	/** Similarity to the best passage, from 0 to 1. */
	score: number;
	verdict: Verdict;
	/** The passage that the verdict is about, or null if there is none. */
	evidence: string | null;
	/** How the passage differs from the rule, in plain words. */
	difference: string | null;
}
/** A judge's decision that a rewording keeps a rule. */
export interface Judgement {
	use: NamedJudge["use"];
	model: string;
	/** The words that it relied on. */
	quote: string;
}
interface SampleResult {
	fate: "kept" | "lost" | "unsure" | "unknown";
	/** The round that decides: the first that fails, or else the last. */
	round: number;
	/** That round's own sentence for the rule, if its summary has one. */
	evidence: string | null;
}
type FindingCode = "cut" | "unread" | "dangling" | "unshared" | "demoted" | "removed" | "changed";
interface ExcerptLine {
	line: number;
	text: string;
	/** The characters of `text` that the agent does not get, or the broken import. */
	lost: {
		start: number;
		end: number;
	} | null;
}
export interface Finding {
	code: FindingCode;
	/** The ids of the agents that it concerns. */
	agents: string[];
	/** The folder that they start in. */
	cwd: string;
	/** For `removed`, and for what is `fixed`, the file and lines are those of the base. */
	file: string;
	line: number;
	endLine: number;
	/** The rule as the base has it, or the start of the lost text. */
	text: string;
	/** For `changed`, the new wording. */
	now: string | null;
	/** Null without a base. A `new` cut covers just the lines that this change lost. */
	change: "new" | "existing" | "fixed" | null;
	blocking: boolean;
	/** True if a marker, a waiver or a narrower scope accepts this loss. */
	accepted: boolean;
	/** True if the rule, or one in the lost text, guards against something destructive or secret. */
	dangerous: boolean;
	/** Whole sentences that stand alone. Backticks mark code and the user's own words. */
	reason: string;
	fix: string;
	/** For a stretch of text, and not one rule: how much it is, its first headings and its weightiest rules. */
	lost: {
		bytes: number;
		headings: string[];
		rules: {
			line: number;
			text: string;
		}[];
	} | null;
	/** For a new `cut`, `unread` or `demoted`: the lines of the change that did it. */
	cause: ReportedCause | null;
	/** Set if this very change accepts the loss: its lines that do, and what they give up. */
	excuse?: ReportedCause;
	/** For `changed`: what the matcher shows of the new wording. */
	verdict?: "damaged" | "unsure" | "stricter";
	/** True if it is no news for a reviewer, as when the text that is deleted may be no rule. */
	quiet?: boolean;
	/** The other stretches of text that the same cause takes, in this file or others. */
	also?: {
		file: string;
		line: number;
		endLine: number;
	}[];
	/** For `dangling`: each path that is gone, as it is written. */
	paths?: string[];
	/** Where one finding stands for many rules: those rules, the weightiest first. */
	rules?: {
		file: string;
		line: number;
		text: string;
	}[];
	/** For a `cut` or `unread` that is not fixed: a few lines of the file where the loss starts and ends. */
	excerpt?: ExcerptLine[];
}
interface ScannedAgent {
	/** Its id, as under `strategies`. */
	name: string;
	cwd: string;
	/** Its name in a sentence, and the release that is modelled. */
	title: string;
	version: string;
	/** How we know what that release does. A report that was saved without it has none. */
	evidence?: Evidence;
	/** Why we think that it is in use, as a clause: "AGENTS.md exists". */
	why: string;
	/** False for a folder that only has instruction files of its own. A loss there is a warning. */
	isUsed: boolean;
	/** The files that it opens at the start, in order, with their sizes as saved. */
	atStart: {
		file: string;
		bytes: number;
	}[];
	/** The size of the text that it gets with every request. An older report has none. */
	alwaysOnBytes?: number;
	/** With a base, how much the change adds to that. Negative if it saves. */
	addedBytes?: number;
	/** For a start in use: how much of that an earlier file has too, or nearly, and the files that repeat it. */
	repeated?: {
		bytes: number;
		files: string[];
	};
	/** The files that it reads only when it needs them. */
	onDemand: string[];
	/** The limits on what it reads at the start. `used` can be above `limit`. */
	caps: {
		files: string[];
		used: number;
		limit: number;
		unit: "bytes" | "characters";
	}[];
}
export interface ScanReport {
	version: 1;
	passed: boolean;
	/** The commit that was compared with, if any. */
	base: {
		commit: string;
	} | null;
	agents: ScannedAgent[];
	/** Those that block come first, and then the most dangerous. */
	findings: Finding[];
	/** What was not checked, or holds only under a condition. */
	notices: string[];
}
declare const FAIL_ON: readonly [
	"critical",
	"warning",
	"never"
];
type FailOn = (typeof FAIL_ON)[number];
interface SizeResult {
	size: number;
	/** Only a real summarizer gives `unknown`. */
	outcome: Outcome | "unknown";
	score: number;
	/** The budget in tokens, for a strategy that cuts to one. */
	maxTokens?: number;
}
interface ReportedDiagnostic extends Problem {
	level: "warning" | "note";
	code: string;
}
interface ReportedCause {
	code: string;
	message: string;
	location: Location;
	/** How many added lines start there. None for a deletion, whose place is the line that follows it. */
	addedLines: number;
}
interface Rewording {
	from: string;
	to: string;
}
interface TestChange {
	kind: "weakened" | "reworded" | "accepted" | "waiver" | "judge" | "recording";
	file: string;
	id: string;
	/** As it was in the base. */
	severity: Severity;
	code: string;
	message: string;
	/** Set if the instruction may no longer mean the same, or if its change is accepted. */
	rewording: Rewording | null;
	/** No check shows whether the two wordings mean the same. */
	unsure: boolean;
	/** The reason of the waiver that this is, or that excuses it. */
	waiver: string | null;
	blocking: boolean;
	location: Location;
}
/** One invariant under one strategy. The verdict, score and reason are those of `lostAt`, or else of the worst size. */
export interface Result {
	/** The invariants.yaml that declares it. */
	file: string;
	id: string;
	instruction: string;
	severity: Severity;
	match: MatchKind;
	given: Given;
	/** Set if the `conversation` holds the rule. Otherwise the test planted any rule not given in files. */
	inConversation?: true;
	require: Outcome;
	strategy: string;
	passed: boolean;
	/** False if the gate leaves out this strategy, or the size where the rule is lost. */
	gated: boolean;
	/** Whether this result makes the run fail. */
	blocking: boolean;
	/** Set if a waiver excuses this loss. */
	waiver: {
		reason: string;
		until: string | null;
	} | null;
	/** False if the rule is missing or damaged where it is given, before any strategy acts. */
	stated: boolean;
	/** The worst over the sizes. Only a recorded log or a real summarizer gives `unknown`. */
	outcome: Outcome | "unknown";
	/** The largest failing size; 100 is before any compaction. */
	lostAt: number | null;
	/** For user code and real summarizers: the round in which the rule was lost at `lostAt`. */
	round: number | null;
	/** For a real summarizer: each sample at `lostAt`, or else at the smallest size. */
	samples?: SampleResult[];
	/** For recorded logs: the compaction after which the rule was lost or unknown. */
	compaction: number | null;
	/** The smallest whole size that passes, for a strategy that has one breaking point. */
	holdsDownTo: number | null;
	verdict: Verdict;
	score: number;
	threshold: number;
	evidence: string | null;
	difference: string | null;
	/** It fails on a rewording, and no check shows whether that means the same. */
	unsure: boolean;
	/** The id of the check that found the difference. */
	check: string | null;
	/** Set if it is unsure. */
	rewording: (Rewording & {
		/** `unsure: warn` makes a warning of it. */
		letThrough: boolean;
		/** Why the rule is lost even if the wordings mean the same. */
		lossIfSame: string | null;
	}) | null;
	/** Names the kind of `reason`. Null for a rule that is preserved. */
	code: string | null;
	reason: string;
	fix: string | null;
	/** For a rule that passes: its distance from a limit that would cut it. `low` is under 10% of the limit. */
	headroom: {
		amount: number;
		limit: number;
		unit: string;
		message: string;
		low: boolean;
	} | null;
	/** For a rule that passes only with an agent's committed settings: those settings. */
	dependsOn: string | null;
	/** Set if the matcher was unsure, and a judge took a passage for the rule. */
	judge?: Judgement;
	/** With a base: `new` is a loss that the base lacks, or has less of. */
	change: "new" | "existing" | "fixed" | "unchanged" | null;
	/** With a base: set if the change adds the invariant, or gives it or its rule other words. */
	edit?: "added" | "reworded";
	/** For a new loss: the lines that did it. */
	cause: ReportedCause | null;
	/** The rule's own line, else the invariant's. */
	location: Location;
	/** The invariant's line. */
	declaredAt: Location;
	/** The bucket of the strategy's `map` in which the rule sits. Null if it is not in the text, or there is no map. */
	position: number | null;
	sizes: SizeResult[];
}
interface ContextMap {
	/** In order. Each takes the next `buckets` buckets; a short one gets more than its share, so that it shows. */
	segments: {
		label: string;
		tokens: number;
		buckets: number;
	}[];
	rows: {
		size: number;
		/** A letter per bucket for what happens to most of its text: (p)reserved, (o)n-demand, (s)ummarized or (l)ost. */
		fates: string;
		/** How much else the last model call holds: generated work, and summaries of it. */
		generatedTokens: number;
	}[];
}
interface StrategySummary {
	name: string;
	description: string;
	/** The release of the agent that it models. */
	version: string | null;
	/** How we know what that release does. A report that was saved without it has none. */
	evidence?: Evidence | null;
	/** The instruction files that it loads at the start, in order. */
	files: string[];
	/** The committed agent settings that it applies. */
	settings: Setting[];
	/** An agent's compactions on the way to the smallest size. */
	compactions: Compaction[];
	diagnostics: ReportedDiagnostic[];
	/** Null for recorded logs. */
	map: ContextMap | null;
}
interface SuiteSummary {
	file: string;
	strategies: StrategySummary[];
	/** About the file itself, such as a waiver that has expired. */
	diagnostics: ReportedDiagnostic[];
	sizes: number[];
	gate: {
		strategies: string[];
		size: number;
	};
}
export interface Report {
	version: 1;
	passed: boolean;
	/** Counts of results. `criticalFailures` counts those that are gated, and not waived or let through. */
	summary: {
		total: number;
		passed: number;
		failed: number;
		criticalFailures: number;
	};
	/** Set if a base was asked for. `notices` say what was not compared. */
	base: {
		commit: string | null;
		notices: string[];
	} | null;
	/** Set if some invariants files were not tested. */
	notChecked?: string[];
	changes: TestChange[];
	suites: SuiteSummary[];
	results: Result[];
	/** Set if every line was scanned too. It leaves out the losses that `results` has. */
	scan?: ScanReport;
}
export interface FormatOptions {
	/** Use terminal colours in `text`. Default: false. */
	color?: boolean;
	/** The Code Scanning category in `sarif`. Default: `compaction-guard`. */
	category?: string;
	/** In `text`, give the verdict first, and then only what needs a decision. Default: false. */
	brief?: boolean;
}
declare const FORMATS: readonly [
	"text",
	"json",
	"junit",
	"sarif",
	"markdown",
	"html"
];
export type Format = (typeof FORMATS)[number];
type RuleKind = "standing" | "hold" | "review" | "request";
interface AuditResult {
	id: string;
	instruction: string;
	outcome: "preserved" | "lost" | "unknown";
	/** The outcome is unknown because `evidence` may or may not say the same as the rule. */
	unsure: boolean;
	verdict: Verdict;
	/** A short quote from what the model had. */
	evidence: string | null;
	/** What changed, or why the outcome is unknown. */
	reason: string | null;
	/** Set if the guard put the rule back. */
	restored?: true;
	/** Set if the matcher was unsure, and a judge decided. */
	judge?: Judgement;
	/** For a loss with no `evidence`: the sentence of the summary that has most of the rule's words. */
	nearest?: string;
}
interface Searched {
	summaryCharacters: number;
	/** Whatever else it had, such as its instructions and the messages that were kept. */
	otherTexts: number;
	otherCharacters: number;
}
interface AuditedRule {
	id: string;
	instruction: string;
	severity: Severity;
	/** A waiver excuses its loss. */
	waived: boolean;
	/** Set for an invariant, and null for a rule that was found in the conversation. */
	declaredAt: Location | null;
	/** The line of the log at which it was first given, if the log shows that. */
	givenAt: number | null;
	/** Set if it came from a file, not from a message. */
	inFile?: true;
	/** How long a rule that was found holds. Null for an invariant. */
	kind: RuleKind | null;
	/** The line of the message that ended it, such as a go-ahead. It has no result after that. */
	liftedAt: number | null;
}
interface Contradiction {
	code: "opposes-given" | "skips-approval";
	/** A short quote from the summary. */
	evidence: string;
	given: string;
	givenAt: number;
}
interface AuditFinding {
	code: "lost" | Contradiction["code"] | "unsure";
	severity: Severity;
	file: string;
	compaction: number;
	line: number;
	/** The rule's, if it is about one. */
	id: string | null;
	given: string;
	givenAt: number | null;
	evidence: string | null;
}
interface AuditedLog {
	file: string;
	agent: string;
	/** The first 100 lines that are not understood, apart from a torn last one. Each may hide a compaction. */
	unreadableLines: number[];
	rules: AuditedRule[];
	/** Those that replace history. A rule that had not been given yet has no result. */
	compactions: {
		number: number;
		line: number;
		tokensBefore: number | null;
		tokensAfter: number | null;
		/** A report that was saved without it has none. */
		searched?: Searched;
		/** Set if the log shows that the guard put back what was typed. */
		restored?: {
			messages: number;
			characters: number;
		};
		results: AuditResult[];
		contradictions: Contradiction[];
	}[];
}
interface AuditReport {
	version: 1;
	passed: boolean;
	/** Set if it is not `critical`. */
	failOn?: FailOn;
	/** The outcomes of every rule at every compaction. */
	summary: {
		logs: number;
		compactions: number;
		preserved: number;
		lost: number;
		unknown: number;
	};
	/** Most important first. */
	findings: AuditFinding[];
	logs: AuditedLog[];
	/** Set if logs were found whose records were not understood. */
	skippedLogs?: string[];
}
type AnyReport = Report | ScanReport | AuditReport;
/** Renders the report of a test, a scan or an audit. The same report always gives the same bytes. */
export declare function formatReport(report: AnyReport, format?: Format, options?: FormatOptions): string;
type BasicStrategy = (typeof BASIC_STRATEGIES)[number];
export interface Compacted<Item = ChatMessage> {
	compactedText: string;
	/** In the shape that was given. A message that is kept whole is the same object. */
	messages: Item[];
	/** Estimated as characters / 4. */
	originalTokens: number;
	compactedTokens: number;
}
/** Cuts a text or a conversation to `size` percent with one of the six basic strategies. */
export declare function compact<Item = ChatMessage>(input: string | Item[], strategy: BasicStrategy, size: number): Compacted<Item>;
export interface ScoreOptions {
	/** Asked only if the matcher is unsure. */
	judge?: JudgeChoice;
	/** For `openai-chat`: the invariants file whose recording is replayed. Default: invariants.yaml. */
	file?: string;
}
/**
 * Wraps a compactor so that the rules that it loses are put back, once, in one message and within
 * the budget. `shape` is for messages that may not show theirs, such as Anthropic's with only text.
 */
export declare function withPinnedRules<Item = ChatMessage>(compactor: Compactor<Item>, invariants: (Rule | string)[], options?: {
	shape?: Shape;
}): Compactor<Item>;
export interface RestoreOptions {
	/** The most that the added message may take. Default: 8,000. */
	maxCharacters?: number;
}
/**
 * Takes the messages on either side of a compaction. Returns `after` with at most one more user
 * message, which holds what the person typed and `after` lacks, word for word and in order.
 */
export declare function restoreInstructions<Item = ChatMessage>(before: readonly Item[], after: readonly Item[], options?: RestoreOptions): Item[];
export interface RunOptions {
	/** One or more invariants files. Default: all that are found in and below `cwd`. */
	file?: string | string[];
	/** Default: the current folder. */
	cwd?: string;
	/** Which gated losses make `passed` false. Default: `critical`. */
	failOn?: FailOn;
	/** A git ref to compare with. */
	base?: string;
	/** With `base`, only what got worse makes `passed` false. */
	onlyNew?: boolean;
}
type AnyCompactor = Compactor<any>;
export interface AsyncRunOptions extends RunOptions {
	/** Compactors to test in this process, by name. One that the file does not list under `strategies` is added and gated. */
	strategies?: Record<string, AnyCompactor> | AnyCompactor[];
	/** Cancels the run, which then rejects with the signal's reason. */
	signal?: AbortSignal;
}
/** Runs every invariant through its strategies and sizes. Throws a `UserError` if the run cannot be made. */
export declare function runTests(options?: RunOptions): Report;
/** The same, and it also runs plug-ins and an `nli` judge's model. */
export declare function runTestsAsync({ strategies, signal, ...options }?: AsyncRunOptions): Promise<Report>;
export interface ScanOptions {
	/** Default: the current folder. */
	cwd?: string;
	/** A git ref to compare with. Then only what got worse blocks. */
	base?: string;
	/** The agents in use, such as `codex`. Default: those under `scan`, or else those detected. */
	agents?: string[];
}
/**
 * Tells what of a repository's instructions never reaches its agents. Throws a `UserError` if there
 * is no instruction file, or the base cannot be read.
 */
export declare function scan(options?: ScanOptions): ScanReport;
export interface JudgedPreservation extends Preservation {
	/** Set if the matcher was unsure, and the judge decided. */
	judge?: Judgement;
}
/** Says whether a text still states a rule. */
export declare const scorePreservation: (invariant: Rule, text: string) => Preservation;
/** The same, and it can ask a judge. A model stays loaded for later calls. */
export declare function scorePreservationAsync(invariant: Rule, text: string, options?: ScoreOptions): Promise<JudgedPreservation>;

export {};
