/** Google's Gemini API. */
export const generateContent = {
  path: /:(generateContent|streamGenerateContent)/,
  reply({ tokens, text, call }, _body, url) {
    const part = call ? { functionCall: { name: call.name, args: call.input } } : { text };
    const reply = {
      candidates: [{ index: 0, content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
      usageMetadata: {
        promptTokenCount: tokens,
        candidatesTokenCount: 1,
        totalTokenCount: tokens + 1,
      },
    };
    return url.includes(':stream') ? [reply] : reply;
  },
};
