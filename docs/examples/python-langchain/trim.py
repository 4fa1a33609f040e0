"""Runs LangChain's trim_messages."""
import json
import sys

from langchain_core.messages import convert_to_openai_messages, trim_messages

for request in map(json.loads, sys.stdin):
    kept = trim_messages(
        request["messages"], max_tokens=request["maxTokens"], token_counter="approximate", **request["options"]
    )
    print(json.dumps({"messages": convert_to_openai_messages(kept)}))
