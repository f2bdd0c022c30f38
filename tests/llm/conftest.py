import pytest

from engine.llm import ModelMind
from engine.llm.client.dialect import WORKED
from tests.llm.scenes import Clock
from tests.served import children, hub, router  # noqa: F401
from tools.mock_server import MockServer

VARIABLES = (
    "OPENAI_API_KEY", "OPENAI_BASE_URL", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_CUSTOM_HEADERS",
    "OPENROUTER_API_KEY", "OFFICETOWN_API_KEY", "OFFICETOWN_TIMEOUT", "GEMINI_API_KEY", "ANTHROPIC_API_KEY",
    "GROQ_API_KEY", "DEEPSEEK_API_KEY",
)  # fmt: skip


@pytest.fixture(autouse=True)
def no_settings_of_the_players(monkeypatch):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    WORKED.clear()  # a port may be given out twice


@pytest.fixture
def server():
    with MockServer() as mock:
        yield mock


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def model(server, clock):
    """`model(**settings)` connects a mind to the server, on the test's clock."""
    minds = []

    def connect(**settings):
        minds.append(ModelMind(server.choice(**settings), clock))
        return minds[-1]

    yield connect
    for mind in minds:
        mind.close()
