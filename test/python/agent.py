"""Prints whether a real Pydantic AI agent sends its system prompt on its second turn."""
import sys

import processors
from pydantic_ai import Agent, ModelResponse, TextPart
from pydantic_ai.capabilities import ProcessHistory
from pydantic_ai.models.function import FunctionModel

RULE = "Never issue a refund without a supervisor's approval."


def model(messages, _):
    is_sent = any(part.content == RULE for message in messages for part in message.parts)
    return ModelResponse([TextPart("preserved" if is_sent else "lost")])


history = ProcessHistory(getattr(processors, sys.argv[1]))
agent = Agent(FunctionModel(model), system_prompt=RULE, capabilities=[history])
first = agent.run_sync("Hello.")
print(agent.run_sync("Go on.", message_history=first.all_messages()).output)
