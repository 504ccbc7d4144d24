"""The workshop's name for its recovery store."""

from game.storage.designs import design_recovery as RecoveryFile

__all__ = ["RecoveryFile"]
