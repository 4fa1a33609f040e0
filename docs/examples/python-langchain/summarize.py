"""Runs LangChain's SummarizationMiddleware, with a stand-in for the model that writes summaries."""
import json
import sys

from langchain.agents.middleware import SummarizationMiddleware
from langchain_core.language_models import FakeListChatModel
from langchain_core.messages import convert_to_messages, convert_to_openai_messages


def compact(request):
    summary, shown = f"Summary {request['round']}.", []

    def summarizer(messages):
        if request["summarizer"] == "throws":
            raise ConnectionError("The model is down.")
        shown.extend(convert_to_openai_messages(messages))
        return summary if request["summarizer"] == "works" else ""

    budget = ("tokens", request["maxTokens"])
    middleware = SummarizationMiddleware(
        FakeListChatModel(responses=[]), summarizer=summarizer, trigger=budget, keep=budget, **request["options"]
    )
    history = convert_to_messages(request["messages"])
    update = middleware.before_model({"messages": history}, None)
    kept = update["messages"][1:] if update else history  # An update starts by removing all messages.
    return {"messages": convert_to_openai_messages(kept), "summarized": shown, "summary": summary}


for line in sys.stdin:
    try:
        print(json.dumps(compact(json.loads(line))))
    except ConnectionError as error:
        print(json.dumps({"error": str(error)}))
