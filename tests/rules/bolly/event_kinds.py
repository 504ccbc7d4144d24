"""Every kind of event in Bolly, whichever module has it."""

import gc

from game.engine.rulebook import Event
from game.rules import rulebook_named
from game.rules.bolly import events
from game.rules.bolly.optional.on_foot import Ran

rulebook_named("bolly")
# attrs makes each class twice, and the first is a subclass too until it is collected.
gc.collect()


def _below(event):
    children = [
        child
        for child in event.__subclasses__()
        if child.__module__.startswith("game.rules.bolly") or child in vars(events).values()
    ]
    return {*children, *(kind for child in children for kind in _below(child))}


# Letting go is a kind of running. Any other event with kinds of its own never happens itself.
EVENTS = {event for event in _below(Event) if event is Ran or not event.__subclasses__()}
KINDS = {event.kind() for event in EVENTS}
