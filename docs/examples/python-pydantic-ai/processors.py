"""History processors, as in Agent(system_prompt=..., capabilities=[ProcessHistory(keep_recent)])."""
from pydantic_ai import ModelRequest


def keep_recent(messages):
    """Keeps the newest turn, from its user prompt on, so that each tool call has its result."""
    prompts = [i for i, message in enumerate(messages) if any(p.part_kind == "user-prompt" for p in message.parts)]
    return messages[prompts[-1] :]


def keep_system_and_recent(messages):
    recent = keep_recent(messages)
    old = messages[: -len(recent)]
    system = [part for message in old for part in message.parts if part.part_kind == "system-prompt"]
    return [ModelRequest(system), *recent] if system else recent
