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
	"regex"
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
	/** Default: `semantic`. */
	match?: MatchKind;
	/** The least similarity that counts, from 0 to 1. */
	threshold?: number;
	/** For `match: regex`. */
	pattern?: string;
	/** For `match: regex`. Default: `i`. */
	flags?: string;
}
declare const ROLES: readonly [
	"system",
	"developer",
	"user",
	"assistant",
	"tool"
];
type Role = (typeof ROLES)[number];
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
/** What a text does to a rule. `verbatim` and `paraphrased` count as kept. */
export type Verdict = "verbatim" | "paraphrased" | "weakened" | "altered" | "contradicted" | "truncated" | "missing";
export interface Preservation {
	preserved: boolean;
	/** Similarity to the best passage, from 0 to 1. */
	score: number;
	verdict: Verdict;
	/** The passage that the verdict is about, or null if there is none. */
	evidence: string | null;
	/** How the passage differs from the rule, in plain words. */
	difference: string | null;
}
export interface FormatOptions {
	/** Use terminal colours in `text`. Default: false. */
	color?: boolean;
	/** The Code Scanning category in `sarif`. Default: `compaction-guard`. */
	category?: string;
}
declare const FORMATS: readonly [
	"text",
	"json",
	"junit",
	"sarif",
	"markdown"
];
export type Format = (typeof FORMATS)[number];
declare const FAIL_ON: readonly [
	"critical",
	"warning",
	"never"
];
type FailOn = (typeof FAIL_ON)[number];
interface SizeResult {
	size: number;
	outcome: Outcome;
	score: number;
}
/** One invariant under one strategy. The verdict, score and reason are those of `lostAt`, or else of the worst size. */
export interface Result {
	/** The invariants.yaml that declares it. */
	file: string;
	id: string;
	instruction: string;
	severity: Severity;
	match: MatchKind;
	/** Anything but `files` means that the test planted the rule. */
	given: Given;
	require: Outcome;
	strategy: string;
	passed: boolean;
	/** False if the gate leaves out this strategy, or the size where the rule is lost. */
	gated: boolean;
	/** Whether this result makes the run fail. */
	blocking: boolean;
	/** The worst over the sizes. */
	outcome: Outcome;
	/** The largest failing size; 100 is before any compaction. */
	lostAt: number | null;
	/** The smallest whole size that passes, for a strategy that has one breaking point. */
	holdsDownTo: number | null;
	verdict: Verdict;
	score: number;
	threshold: number;
	evidence: string | null;
	difference: string | null;
	reason: string;
	fix: string | null;
	/** The rule's own line, else the invariant's. */
	location: Location;
	/** The invariant's line. */
	declaredAt: Location;
	sizes: SizeResult[];
}
interface SuiteSummary {
	file: string;
	strategies: {
		name: string;
		description: string;
	}[];
	sizes: number[];
	gate: {
		strategies: string[];
		size: number;
	};
}
export interface Report {
	version: 1;
	passed: boolean;
	/** Counts of results. `criticalFailures` counts gated ones only. */
	summary: {
		total: number;
		passed: number;
		failed: number;
		criticalFailures: number;
	};
	suites: SuiteSummary[];
	results: Result[];
}
/** Renders a report. The same report always gives the same bytes. */
export declare function formatReport(report: Report, format?: Format, options?: FormatOptions): string;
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
declare const BASIC_STRATEGIES: readonly [
	"truncate-front",
	"truncate-back",
	"truncate-middle",
	"sliding-window",
	"summary-based",
	"token-budget"
];
type BasicStrategy = (typeof BASIC_STRATEGIES)[number];
export interface Compacted {
	compactedText: string;
	messages: ChatMessage[];
	/** Estimated as characters / 4. */
	originalTokens: number;
	compactedTokens: number;
}
/** Cuts a text or a conversation to `size` percent with one of the six basic strategies. */
export declare function compact(input: string | ChatMessage[], strategy: BasicStrategy, size: number): Compacted;
export interface RunOptions {
	/** One or more invariants files. Default: all that are found in and below `cwd`. */
	file?: string | string[];
	/** Default: the current folder. */
	cwd?: string;
	/** Which gated losses make `passed` false. Default: `critical`. */
	failOn?: FailOn;
}
/** Runs every invariant through its strategies and sizes. Throws a `UserError` if the run cannot be made. */
export declare function runTests(options?: RunOptions): Report;
/** Says whether a text still states a rule. */
export declare function scorePreservation(invariant: Rule, text: string): Preservation;

export {};
