"""Which models of the roster can be published now, and why the others cannot."""

from dataclasses import dataclass

from multichannel_search.publishing.manifest import GradedSlate
from multichannel_search.publishing.slices import VOCABULARY
from multichannel_search.publishing.staging import Card, Staging
from multichannel_search.results.result import Result
from multichannel_search.runner.bench import Bench
from multichannel_search.runner.reasons import EARLIER_GRADE, what_is_owed
from multichannel_search.settings.settings import Settings

NOT_STAGED = "it is graded, but its card is not staged: materialize its `published_card`"


@dataclass(frozen=True)
class Eligibility:
    graded: GradedSlate
    """Of the models that have a current card."""
    cards: dict[str, Card]
    left_out: dict[str, str]

    @property
    def unstaged(self) -> list[str]:
        """The models that lack only what is free to make: their card, and perhaps new grades."""
        return [m for m, why in self.left_out.items() if why in (NOT_STAGED, EARLIER_GRADE)]

    def assets_owed(self, model: str) -> list[str]:
        """By one that is unstaged."""
        return ["judge_grades"] * (self.left_out[model] == EARLIER_GRADE) + ["published_card"]


def eligibility(bench: Bench, known: dict[str, list[Result]] | None = None) -> Eligibility:
    """`known` holds results of the whole slate that the caller has just read."""
    complete, cards, left_out = {}, {}, dict(bench.settings.unusable)
    for key, agent in bench.settings.roster.items():
        results = (known or {}).get(key) or bench.results(agent, bench.dataset.tasks)
        if owed := what_is_owed(bench, agent, results):
            left_out[key] = owed
        elif (card := staging(bench).get(graded_slate(bench, {key: results}))) is None:
            left_out[key] = NOT_STAGED
        elif card.refusal:
            left_out[key] = card.refusal
        else:
            complete[key], cards[key] = results, card
    return Eligibility(graded_slate(bench, complete), cards, left_out)


def staging(bench: Bench) -> Staging:
    return Staging(bench.home, bench.dataset.personas)


def graded_slate(bench: Bench, results: dict[str, list[Result]]) -> GradedSlate:
    settings = bench.settings
    agents = [settings.roster[key] for key in sorted(results)]
    return GradedSlate(
        dataset=settings.dataset,
        revision=bench.dataset.revision,
        slate=bench.dataset.slate_digest,
        task_ids=tuple(task.id for task in bench.dataset.tasks),
        judge=bench.judge_key,
        repeats=settings.repeats,
        vocabulary=vocabulary_of(settings),
        controls=tuple(agent.key for agent in agents if agent.mark == "control"),
        externals=tuple(agent.key for agent in agents if agent.mark == "external"),
        varied={agent.key: agent.variant.varied for agent in agents if agent.variant.varied},
        results={agent.key: tuple(results[agent.key]) for agent in agents},
    )


def vocabulary_of(settings: Settings) -> dict[str, tuple[str, ...]]:
    extra = {
        "shape": settings.file.publish.shapes,
        "difficulty": settings.file.publish.difficulties,
    }
    return {name: (*words, *extra[name]) for name, words in VOCABULARY.items()}
