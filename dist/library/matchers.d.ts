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
type MatchKind = (typeof MATCH_KINDS)[number];
type Given = (typeof GIVENS)[number];
type Outcome = (typeof OUTCOMES)[number];
interface Rule {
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
declare const SHAPES: readonly [
	"openai-chat",
	"openai-responses",
	"openai-agents",
	"anthropic",
	"ai-sdk",
	"langchain"
];
type Shape = (typeof SHAPES)[number];
export interface PreserveOptions {
	/** Where the rule is planted. Default: `chat`. */
	given?: Exclude<Given, "files">;
	/** For `chat`: how much of the generated work comes before the rule, in percent. Default: 0. */
	typedAt?: number;
	/** The messages that the compactor is given. Default: `openai-chat`. */
	shape?: Exclude<Shape, "langchain">;
	/** The worst outcome that passes. Default: `preserved`. */
	require?: Exclude<Outcome, "lost">;
	/** Default: 90, 75, 50, 25 and 10. */
	sizes?: number[];
	/** Default: 3. */
	rounds?: number;
}
/** For `expect.extend` in Vitest and Jest: `await expect(myCompactor).toPreserve('Never push to main.')`. */
export declare function toPreserve(compactor: unknown, rule: string | Rule, options?: PreserveOptions): Promise<{
	pass: boolean;
	message(): string;
}>;

export {};

interface PreserveMatchers {
	toPreserve(rule: string | Rule, options?: PreserveOptions): Promise<void>;
}
declare module "vitest" {
	interface Matchers<T = any> extends PreserveMatchers {}
}
declare global {
	namespace jest {
		interface Matchers<R> extends PreserveMatchers {}
	}
}
