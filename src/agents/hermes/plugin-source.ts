import { OWN_MARK } from '../guarding/own-file.js';

/** `note` writes what `openStore` reads, so that a session which never compacts starts no Node. */
export const pluginSource = (
  script: string,
): string => String.raw`# ${OWN_MARK}. After a compaction, it puts back what the person typed.
# Hermes logs an error of a plug-in, and goes on.
import json
import os
import re
import subprocess
import time
from pathlib import Path

SCRIPT = ${JSON.stringify(script)}
EXPIRY_SECONDS = 30 * 24 * 60 * 60
NOT_PEOPLE = ("subagent", "cron", "webhook", "curator")


def folder():
    bases = [os.environ.get("XDG_STATE_HOME"), os.environ.get("LOCALAPPDATA"), Path.home() / ".local/state"]
    return Path(next(base for base in bases if base and os.path.isabs(base)), "compaction-guard")


def note(session, entry):
    if not session:
        return
    folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    name = re.sub("[^a-z0-9-]", lambda found: "_%x_" % ord(found[0]), session)
    private = lambda path, flags: os.open(path, flags, 0o600)
    with open(folder() / f"hermes.{name}.jsonl", "a", opener=private) as file:
        file.write("\n" + json.dumps(entry))
    for path in folder().glob("hermes.*"):
        if time.time() - path.stat().st_mtime > EXPIRY_SECONDS:
            path.unlink(missing_ok=True)


def text_of(content):
    if isinstance(content, list):
        return "\n\n".join(part["text"] for part in content if isinstance(part, dict) and part.get("text"))
    return content if isinstance(content, str) else ""


def on_prompt(session_id="", user_message="", platform="", **_):
    if platform not in NOT_PEOPLE:
        note(session_id, {"prompt": text_of(user_message)})


def on_subagent(child_session_id="", parent_session_id="", **_):
    note(child_session_id, {"parent": parent_session_id})


def on_request(request, session_id="", platform="", api_mode="", **_):
    key = "input" if "input" in request else "messages"
    messages = list(request[key])
    texts = [(message.get("role"), text_of(message.get("content"))) for message in messages]
    is_subagent = platform == "subagent"
    if not is_subagent and not any("[CONTEXT COMPACTION" in text for role, text in texts if role != "tool"):
        return None
    held = [] if is_subagent else [text for role, text in texts if role == "user"]
    question = json.dumps({"session": session_id, "held": held})
    answer = subprocess.run(
        ["node", SCRIPT, "hermes"], input=question, capture_output=True, encoding="utf-8", timeout=10, check=True
    )
    block = json.loads(answer.stdout or "{}").get("block")
    if not block:
        return None
    # It joins the first user message, because some models refuse two in a row.
    index = next(index for index, (role, text) in enumerate(texts) if role == "user" and text)
    content = messages[index]["content"]
    if isinstance(content, str):
        content = block + "\n\n" + content
    else:
        kind = {} if api_mode == "bedrock_converse" else {"type": "input_text" if key == "input" else "text"}
        # Tool results must come first in their message.
        results = [part for part in content if part.get("type") == "tool_result" or "toolResult" in part]
        content = [*results, {**kind, "text": block}, *(part for part in content if part not in results)]
    messages[index] = {**messages[index], "content": content}
    return {"request": {**request, key: messages}}


def register(ctx):
    ctx.register_hook("pre_llm_call", on_prompt)
    ctx.register_hook("subagent_start", on_subagent)
    ctx.register_middleware("llm_request", on_request)
`;
