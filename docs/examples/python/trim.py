"""Keeps the system messages and the newest turns that fit, and summarizes the rest."""
import json
import sys

request = json.load(sys.stdin)
system = [message for message in request["messages"] if message["role"] == "system"]
turns = [message for message in request["messages"] if message["role"] != "system"]


def tokens(messages):
    return sum(len(message["content"] or "") for message in messages) // 4


old = []
while turns and (tokens(system + turns) > request["maxTokens"] or turns[0]["role"] == "tool"):
    old.append(turns.pop(0))

# Your model call goes here. Without a summary, it is safer to fail than to drop the history.
if request["summarizer"] != "works":
    sys.exit("no summary")
summary = {"role": "user", "content": f"Summary {request['round']} of the earlier turns."}

json.dump({"messages": system + [summary] + turns, "summarized": old, "summary": summary["content"]}, sys.stdout)
