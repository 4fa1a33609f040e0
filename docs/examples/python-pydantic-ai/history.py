"""Runs the history processor that the first argument names, on Pydantic AI's own messages."""
import json
import sys

import processors
import pydantic_ai as ai

ROLES = {"system-prompt": "system", "user-prompt": "user", "text": "assistant"}


def from_chat(message):
    role, text = message["role"], message["content"]
    if role == "assistant":
        calls = message.get("tool_calls", [])
        parts = [ai.ToolCallPart(c["function"]["name"], c["function"]["arguments"], c["id"]) for c in calls]
        return ai.ModelResponse([ai.TextPart(text), *parts] if text else parts)
    if role == "tool":
        return ai.ModelRequest([ai.ToolReturnPart("tool", text, message["tool_call_id"])])
    return ai.ModelRequest([ai.UserPromptPart(text) if role == "user" else ai.SystemPromptPart(text)])


def to_chat(part):
    if part.part_kind == "tool-call":
        function = {"name": part.tool_name, "arguments": part.args_as_json_str()}
        call = {"id": part.tool_call_id, "type": "function", "function": function}
        return {"role": "assistant", "content": "", "tool_calls": [call]}
    if part.part_kind == "tool-return":
        return {"role": "tool", "content": part.content, "tool_call_id": part.tool_call_id}
    return {"role": ROLES[part.part_kind], "content": part.content}


process = getattr(processors, sys.argv[1])
for request in map(json.loads, sys.stdin):
    kept = process([from_chat(message) for message in request["messages"]])
    print(json.dumps({"messages": [to_chat(part) for message in kept for part in message.parts]}))
