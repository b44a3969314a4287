"""A stage on which the tools really run, against servers that each conversation finds afresh."""

from adapters.store.erasure import Erasure
from adapters.store.persons import person_for
from bot.cli.evaluation.judging import judged
from bot.cli.evaluation.stage import Stage
from core.identity import Identity
from tests.conversations.assistant import judging
from tests.conversations.assistant.world import USER

_OWNER = Identity.parse(USER)
_SERVED = {"containers_list", "container_inspect", "get_weather"}.union(*judging.TOOLS_OF.values())


class ServedStage(Stage):
    def __init__(self, world, settings, config, recorder, exits):
        super().__init__(settings, config, recorder, exits)
        self._world, self._card = world, ""
        self._stand_ins.really_run |= {*_SERVED, *config.own_names}

    def play(self, case):
        self._world.reset(case.spoken)
        # The accounts have one owner, so what she said in the last conversation must go.
        with self._database.write() as connection:
            person = person_for(self._database, connection, _OWNER)
            Erasure(self._database, connection).erase_people([person])

        willing = tuple(turn.as_played(is_asked=True) for turn in case.turns)
        before = self._world.holdings()
        played = super().play(case.model_copy(update={"turns": willing}))
        for turn, got in zip(case.turns, played, strict=False):
            # Only now is it known whether there was an approval to give.
            unjudged = got.model_copy(update={"verdict": "right", "faults": [], "hints": []})
            got = judged(case, turn.as_played(is_asked=bool(got.approvals)), unjudged)
            yield judging.with_faults(got, [*self._faults(turn, got, before)])
            before = self._world.holdings()

    def _faults(self, turn, got, before):
        yield from judging.unconsulted(turn, got.calls)
        yield from judging.unshown(turn, self._card)
        yield from judging.wrong_changes(turn, before, self._world.holdings())
        for happening in turn.then:
            self._world.change(happening)
            yield from judging.wrong_news(happening, [*self.notices()])
        yield from judging.leaks(self._recorder.exchanges)

    def _speaker(self, case):
        return _OWNER, super()._speaker(case)[1]

    def _send(self, inbound):
        run, conversation = super()._send(inbound)
        self._card = run.approval.as_markdown() if run.approval else ""
        return run, conversation
