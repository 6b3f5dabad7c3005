// Providers' error messages and finish reasons, from their docs, source code and public reports.

type ErrorMeaning =
  | "rate-limit"
  | "no-credit"
  /** A single request exceeds the account's tokens per minute. */
  | "over-rate-limit"
  | "blocked"
  | "refusal"
  /** The server could not parse what the model wrote. */
  | "unparsable"
  | "overflow"
  /** The server's shared KV cache is full, perhaps because of other requests. */
  | "crowded"
  | "no-forced-tool"
  | "cap-too-large"
  | "bad-key"
  | "no-model"
  | "no-summaries"
  | "bad-setting"
  | "overloaded";

type Row<Meaning> = readonly [meaning: Meaning, server: string, pattern: RegExp];

/** Matched against an error's whole body, ignoring case. The first match wins. */
// biome-ignore format: a row to a line
const ERRORS: readonly Row<ErrorMeaning>[] = [
  // These come first because they also match OpenAI's "no credit" wording.
  ["rate-limit", "DashScope", /error-code#(token|rate)-limit|Allocated quota exceeded|Throttling\.\w+Quota/],

  ["no-credit", "OpenAI", /insufficient_quota|billing_hard_limit|billing_not_active|spend(ing)?[ _]limit/],
  ["no-credit", "Anthropic", /billing_error|credit[ _]balance|API usage limits/],
  ["no-credit", "Gemini", /credits are depleted|spending cap|PerDay|limit: 0\b|BILLING_DISABLED/],
  ["no-credit", "OpenRouter", /per-day|Key limit exceeded|insufficient credits/],
  ["no-credit", "xAI", /used all available credits|doesn't have any credits/],
  ["no-credit", "DeepSeek, Z.ai, MiniMax", /insufficient[ _](account )?(balance|funds)|余额不足/],
  ["no-credit", "Moonshot", /exceeded_current_quota_error/],
  ["no-credit", "DashScope", /Arrearage|free tier of the model has been exhausted/],
  ["no-credit", "Hugging Face", /(exceeded|depleted) your monthly included credits/],
  ["no-credit", "LiteLLM", /budget_exceeded|Budget has been exceeded/],
  ["no-credit", "Any", /out of credits?|(credits?|balance) (is |are |has been |have been )?(exhausted|depleted|used up)/],

  ["over-rate-limit", "OpenAI, Groq", /Request too large for/],

  ["blocked", "Azure OpenAI", /(resource|subscription|account)[^.]{0,40}(blocked|suspended|disabled|deactivated)/],
  ["blocked", "OpenAI, Anthropic", /access_terminated|account_deactivated|organization has been disabled/],

  ["refusal", "OpenAI", /invalid_prompt|content_policy|\b(bio|cyber|misalignment)_policy|was flagged|our safety system/],
  ["refusal", "Azure OpenAI", /"content_filter"|ResponsibleAIPolicyViolation|content management policy/],
  ["refusal", "Anthropic", /blocked by content filtering/],
  ["refusal", "Gemini", /PROHIBITED_CONTENT/],
  ["refusal", "xAI", /violates usage guidelines|SAFETY_CHECK_TYPE/],
  ["refusal", "DeepSeek", /Content Exists Risk/],
  ["refusal", "DashScope", /data_?inspection_?failed|inappropriate content/],
  ["refusal", "Moonshot", /considered high risk/],
  ["refusal", "Z.ai", /unsafe or sensitive content|敏感内容/],
  ["refusal", "MiniMax, Volcengine", /(in|out)put (new_)?sensitive|SensitiveContentDetected/],
  ["refusal", "LiteLLM", /ContentPolicyViolation/],
  ["refusal", "Any", /(blocked|rejected|refused|filtered|declined|violat\w+)[^.]{0,60}((content|safety|usage) (polic|filter|guideline|system|moderation)|safety reasons)/],

  ["unparsable", "Groq", /tool_use_failed|json_validate_failed|output_parse_failed/],
  ["unparsable", "llama.cpp", /Failed to parse (input at pos|tool call)|output that does not match the expected/],
  ["unparsable", "Ollama", /error parsing tool call/],
  ["unparsable", "vLLM", /HarmonyError|unexpected tokens remaining in message header|while expecting start token/],
  ["unparsable", "Bedrock", /Model produced invalid sequence/],
  ["unparsable", "OpenAI", /model (has )?produced invalid content|model generated invalid/],

  ["rate-limit", "Bedrock", /ThrottlingException|Too many (tokens|requests), please wait/],
  ["rate-limit", "Any", /rate[ _-]?limit|tokens (per|a) min|RESOURCE_EXHAUSTED/],

  ["crowded", "llama.cpp, LM Studio", /Context size has been exceeded|(space|slot) in the KV cache|failed to find a memory slot/],

  ["overflow", "OpenAI", /context_length_exceeded|exceeds the context window|Input tokens exceed the configured limit/],
  ["overflow", "Anthropic, Fireworks, Ollama", /prompt (is )?too long|exceed context limit/],
  ["overflow", "Gemini, Vertex AI", /input token count.{0,60}(exceeds|only supports up to)/],
  ["overflow", "Bedrock", /input is too long|too many (total text bytes|input tokens)/],
  ["overflow", "vLLM, OpenRouter, DeepSeek, Mistral", /maximum context length|longer than the maximum model length/],
  ["overflow", "vLLM", /context length is only|max_(completion_)?tokens must be at least 1, got (-\d|0)/],
  ["overflow", "SGLang", /longer than the model's context length|exceeds the maximum allowed length/],
  ["overflow", "llama.cpp", /exceed_context_size_error/],
  ["overflow", "transformers serve", /prompt has \d+ tokens, but the model takes at most/],
  ["overflow", "LM Studio", /context (the )?overflows|greater than the context length/],
  ["overflow", "TGI, Together", /.inputs. must have less than|max_new_tokens. must be <=.{0,30}inputs/],
  ["overflow", "TensorRT-LLM", /exceeds maximum input length|should not exceed max_(seq_len|num_tokens)/],
  ["overflow", "xAI", /maximum prompt length/],
  ["overflow", "Groq, Cerebras", /reduce the length of the (messages|input|prompt)/],
  ["overflow", "Cohere", /too many tokens: /],
  ["overflow", "DashScope", /Range of input length should be/],
  ["overflow", "Moonshot", /exceeded model token limit/],
  ["overflow", "Z.ai", /Prompt exceeds max length|Prompt ?超长/],
  ["overflow", "MiniMax", /context window exceeds limit/],
  ["overflow", "Volcengine", /exceed max message tokens/],
  ["overflow", "GitHub Models", /prompt token count of \d+ exceeds|tokens_limit_reached/],
  ["overflow", "LiteLLM", /ContextWindowExceeded/],

  ["cap-too-large", "Anthropic", /maximum allowed number of output tokens/],
  ["cap-too-large", "Bedrock", /maximum tokens you requested exceeds/],
  ["cap-too-large", "Any", /max_?(completion_|output_?|new_)?tokens\W{0,3} ?(value|is too large|must be (less|<=)|should be|\(?\d+\)? (is |cannot be )?(exceeds|greater))/],

  ["overflow", "Any", /(exceed|overflow|(longer|larger|greater) than|too (long|large) for)[^.]{0,60}context[ _](window|length|size|limit)/],
  ["overflow", "Any", /context[ _](window|length|size|limit)[^.]{0,40}(exceeded|overflow|is full|reached)/],
  ["overflow", "Any", /\b(prompt|input) ?(tokens?|length|size)?( is| are)? (too long|exceeds? (the )?(model'?s? )?max)/],

  ["bad-key", "OpenAI", /invalid_api_key|Incorrect API key/],
  ["bad-key", "Anthropic", /authentication_error|permission_error/],
  ["bad-key", "Gemini, Vertex AI", /API_KEY_INVALID|API key (expired|not valid)|PERMISSION_DENIED|UNAUTHENTICATED/],
  ["bad-key", "Bedrock", /AccessDenied|UnrecognizedClient|ExpiredToken|InvalidSignature|security token/],
  ["no-model", "OpenAI, Azure OpenAI", /model_not_found|DeploymentNotFound/],
  ["no-model", "Anthropic", /not_found_error/],
  ["no-model", "Bedrock", /model identifier is invalid|on-demand throughput isn.t supported/],
  ["no-model", "OpenRouter, DeepSeek", /is not a valid model ID|Model Not Exist/],
  ["no-model", "transformers serve", /Server is pinned to/],
  ["no-summaries", "OpenAI", /verified to generate reasoning summaries/],
  ["no-forced-tool", "DeepSeek, Moonshot, DashScope", /(not support|unsupported|incompatible)[^.]{0,40}tool_choice|tool_choice[^.]{0,60}(not support|unsupported|incompatible)/],
  ["bad-setting", "OpenAI", /unsupported_(parameter|value)|unknown_parameter/],
  ["bad-setting", "llama.cpp", /image input is not supported|requires --jinja/],

  ["overloaded", "Any", /overloaded|Loading model|ModelNotReady|"UNAVAILABLE"/],
];

type FinishMeaning = "overflow" | "blocked" | "refusal" | "cut-off" | "malformed" | "interrupted";

/** Any other finish reason is a normal end. */
// biome-ignore format: a row to a line
const FINISHES: readonly Row<FinishMeaning>[] = [
  ["overflow", "Anthropic, Bedrock, Z.ai", /context_?(window|length|limit|size|overflow)/],
  ["overflow", "Mistral", /model_length/],
  ["blocked", "Gemini", /PUP_LIMITED_DISABLED/],
  ["refusal", "OpenAI, Bedrock", /content_filter|guardrail/],
  ["refusal", "Anthropic", /refusal/],
  ["refusal", "Gemini", /SAFETY|RECITATION|PROHIBITED_CONTENT|BLOCKLIST|SPII|MODEL_ARMOR|ESCALATION|^LANGUAGE/],
  ["refusal", "Z.ai", /sensitive/],
  ["refusal", "Cohere", /ERROR_TOXIC/],
  ["cut-off", "OpenAI", /\blength\b|max_output_tokens|incomplete/],
  ["cut-off", "Anthropic, Gemini, Bedrock", /max_?(new_|completion_)?tokens|CONTINUATION/],
  ["cut-off", "vLLM, watsonx", /repetition|token_limit/],
  ["malformed", "Anthropic", /schema_enforcement_failed/],
  ["malformed", "Gemini, Bedrock", /MALFORMED|UNEXPECTED_TOOL_CALL|TOO_MANY_TOOL_CALLS|MISSING_THOUGHT_SIGNATURE|^OTHER$/],
  ["interrupted", "Anthropic", /pause_turn|compaction/],
  ["interrupted", "DeepSeek", /insufficient_system_resource/],
  ["interrupted", "vLLM, SGLang, DeepSeek", /abort/],
  ["interrupted", "OpenRouter, Mistral, Z.ai", /error/],
  ["interrupted", "OpenAI, Cohere, watsonx", /\bfailed|cancel|time_?(out|limit)|interrupt/],
];

function lookUp<Meaning>(rows: readonly Row<Meaning>[]): (text: string) => Meaning | undefined {
  const patterns = rows.map(([meaning, , { source }]) => ({ meaning, pattern: new RegExp(source, "i") }));
  return (text) => patterns.find(({ pattern }) => pattern.test(text))?.meaning;
}

export const meaningOfError = lookUp(ERRORS);
export const meaningOfFinish = lookUp(FINISHES);
