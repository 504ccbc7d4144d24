"""A boss winds up as its turn ends, and the blow falls as its next begins."""

from game.engine.phases import Phase
from game.engine.rulebook import Move
from game.rules.giants import events
from game.rules.giants.blows import blow_damage, blow_loss, blow_targets, hexes_marked, next_blow
from game.rules.giants.events import Log
from game.rules.giants.roster import is_won
from game.rules.giants.state import State, Step
from game.rules.giants.steps.choosing import Choosing
from game.rules.giants.steps.losses import put_out


def winds_up(state: State) -> bool:
    """As the actor's turn ends."""
    boss = state.actor
    able = boss.boss and not (boss.blow or boss.combined or boss.parked)
    return able and not is_won(state) and bool(blow_targets(state, boss))


class WindUp(Choosing):
    def options(self, state: State) -> list[Move]:
        return [Move(next_blow(state).value, enemy.letter) for enemy in blow_targets(state, state.actor)]

    def chosen(self, state: State, move: Move, log: Log) -> State:
        boss, target, blow = state.actor, state.unit(move.target or ""), next_blow(state)
        marks = hexes_marked(state, boss, target)
        log.append(events.WoundUp(boss.letter, blow, target.letter, marks, blow_damage(boss)))
        return state.with_unit(boss._replace(blow=blow, marks=marks), step=Step.END)


class Fall(Phase[State]):
    def move_on(self, state: State, log: Log) -> State:
        boss = state.actor
        assert boss.blow
        enemies = (enemy for enemy in state.enemies_of(boss) if enemy.at in boss.marks)
        caught = tuple(part.letter for enemy in enemies for part in state.parts_of(enemy))
        log.append(events.BlowFell(boss.letter, boss.blow, boss.marks, caught))
        for letter in caught:
            part = state.unit(letter)
            lost = blow_loss(state, boss, part)
            part = part._replace(sp=part.sp - lost)
            log.append(events.Struck(letter, boss.letter, lost, part.sp, part.guarding))
            state = state.with_unit(part) if part.sp else put_out(state, part, log)
        step = Step.END if is_won(state) else Step.ACTION
        return state.with_unit(boss._replace(blow=None, marks=()), step=step)
